"""The Brown (1966) lens model, in OpenCV's parameterisation.

An ideal pixel is where a pinhole camera with the same focal length and principal point would
record a ray.
"""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
import shapely
from numpy.polynomial import Polynomial

from wildsurvey.values import Floats

Coefficients = tuple[float, float, float, float, float]
"""Distortion coefficients in OpenCV's order: k1, k2, p1, p2, k3."""

_MAX_IDEAL_RADIUS = 3.0
"""In focal lengths: 72° from the optical axis."""
_RADIAL_STRETCH_RANGE = 0.15, 1.8
"""Bounds on radial over tangential magnification, within which OpenCV's inversion converges."""
_INVERSION_CRITERIA = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 200, 1e-4
_SEGMENTS_PER_FOCAL_LENGTH = 9
"""Chords of this length overstate a Phantom 4 RTK's footprint by about 0.3%."""


@dataclass(frozen=True)
class Lens:
    """Interior orientation, in pixels of the upright image measured from its top left corner.

    The polynomial folds back at a large radius. Beyond its valid radius, both conversions
    extrapolate linearly, so that a distant ground point never maps into the image.
    """

    focal_px: tuple[float, float]
    principal_px: tuple[float, float]
    coefficients: Coefficients

    @property
    def camera_matrix(self) -> Floats:
        """The 3 x 3 matrix from normalised coordinates to ideal pixels."""
        (focal_x, focal_y), (principal_x, principal_y) = self.focal_px, self.principal_px
        return np.array([[focal_x, 0, principal_x], [0, focal_y, principal_y], [0, 0, 1]], float)

    @property
    def max_segment_px(self) -> float:
        """Maximum length of a pixel segment that can be treated as straight on the ground."""
        return self.focal_px[0] / _SEGMENTS_PER_FOCAL_LENGTH

    def undistort(self, pixels: Floats) -> Floats:
        """Convert rows of recorded pixel x, y to ideal pixels."""
        if not len(pixels):
            return np.empty((0, 2))
        points, excess = self._clamp_radius(pixels, _find_valid_radii(self.coefficients)[1])
        ideal = cv2.undistortPoints(
            (points * self.focal_px + self.principal_px)[:, None],
            self.camera_matrix,
            np.array(self.coefficients, float),
            criteria=_INVERSION_CRITERIA,
        ).reshape(-1, 2)
        return np.asarray(ideal * excess * self.focal_px + self.principal_px)

    def distort(self, ideal_pixels: Floats) -> Floats:
        """Convert rows of ideal pixel x, y to recorded pixels."""
        if not len(ideal_pixels):
            return np.empty((0, 2))
        points, excess = self._clamp_radius(ideal_pixels, _find_valid_radii(self.coefficients)[0])
        distorted = cv2.projectPoints(
            np.column_stack([points, np.ones(len(points))]),
            np.zeros(3),
            np.zeros(3),
            np.eye(3),
            np.array(self.coefficients, float),
        )[0].reshape(-1, 2)
        return np.asarray(distorted * excess * self.focal_px + self.principal_px)

    def distort_shape(self, ideal_shape: shapely.Geometry) -> shapely.Geometry:
        """Convert a polygonal geometry from ideal to recorded pixels, curving its edges."""
        segmented_shape = shapely.segmentize(ideal_shape, self.max_segment_px / 2)
        shape = shapely.transform(segmented_shape, self.distort)
        return shapely.make_valid(shape, method="structure", keep_collapsed=False)

    def build_valid_region(self) -> shapely.Geometry:
        """Return the ellipse of recorded pixels within which the model can be inverted."""
        disc = shapely.Point(0, 0).buffer(_find_valid_radii(self.coefficients)[1])
        return shapely.transform(disc, lambda points: points * self.focal_px + self.principal_px)

    def _clamp_radius(self, pixels: Floats, max_radius: float) -> tuple[Floats, Floats]:
        """Return normalised points within `max_radius`, and the factors that restore them."""
        points = (np.asarray(pixels, float) - self.principal_px) / self.focal_px
        excess = np.maximum(np.linalg.norm(points, axis=1, keepdims=True) / max_radius, 1)
        return points / excess, excess


@lru_cache(64)
def _find_valid_radii(coefficients: Coefficients) -> tuple[float, float]:
    """Return the largest ideal and distorted radius of the model, in focal lengths."""
    k1, k2, _, _, k3 = coefficients
    distort_radius = Polynomial([0, 1, 0, k1, 0, k2, 0, k3])
    radii = np.linspace(0, _MAX_IDEAL_RADIUS, 1501)[1:]
    with np.errstate(divide="ignore"):
        stretch = distort_radius.deriv()(radii) * radii / distort_radius(radii)
    is_valid = (stretch > _RADIAL_STRETCH_RANGE[0]) & (stretch < _RADIAL_STRETCH_RANGE[1])
    radius = radii[np.logical_and.accumulate(is_valid)].max(initial=radii[0])
    return float(radius), float(distort_radius(radius))
