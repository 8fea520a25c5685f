"""Convert between image pixels and geographic coordinates."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
import pyproj
import shapely
from numpy.typing import ArrayLike
lazy import pandas as pd

from wildsurvey.geometry.lens import Lens
from wildsurvey.values import WGS84, Floats, Ints, to_complex_points, to_xy_array

ELLIPSOID = pyproj.Geod(ellps="WGS84")
MAX_SEGMENT_PX = 8192
"""Maximum length of a pixel segment that can be treated as straight in longitude and latitude."""


@dataclass(frozen=True)
class Placement:
    """An image's georeference: a homography from ideal pixels to a ground plane.

    The plane is a mosaic's `crs`, or else metres east and north of `centre`. Longitudes stay within
    180° of the centre's, so that an image on the antimeridian remains contiguous.
    """

    matrix: tuple[float, ...]
    centre: tuple[float, float]
    """Longitude and latitude of a photo's camera, or of a mosaic's centre."""
    crs: str | None = None
    lens: Lens | None = field(default=None, repr=False)
    """None for a pinhole camera or a mosaic. Not in `repr`, which is part of a content id."""

    @property
    def max_segment_px(self) -> float:
        """Maximum length of a pixel segment that can be treated as straight on the ground."""
        return self.lens.max_segment_px if self.lens else MAX_SEGMENT_PX

    def to_lonlat(self, pixels: Floats) -> Floats:
        """Convert rows of pixel x, y to rows of longitude, latitude."""
        ideal_pixels = self.lens.undistort(pixels) if self.lens else pixels
        plane = apply_homography(np.reshape(self.matrix, (3, 3)), ideal_pixels)
        if not self.crs:
            return offset_lonlat(np.broadcast_to(self.centre, plane.shape), plane)
        longitudes, latitudes = _get_wgs84_transformer(self.crs).transform(*plane.T)
        return np.column_stack([unwrap_longitudes(longitudes, self.centre[0]), latitudes])

    def to_pixels(self, lonlat: Floats) -> Floats:
        """Convert rows of longitude, latitude to rows of pixel x, y."""
        ideal_pixels = self.to_ideal_pixels(lonlat)
        return self.lens.distort(ideal_pixels) if self.lens else ideal_pixels

    def to_ideal_pixels(self, lonlat: Floats) -> Floats:
        """Convert rows of longitude, latitude to pixel x, y without lens distortion."""
        if self.crs:
            longitudes = unwrap_longitudes(lonlat[:, 0], self.centre[0])
            x, y = _get_wgs84_transformer(self.crs).transform(
                longitudes, lonlat[:, 1], direction="INVERSE"
            )
        else:
            x, y = compute_offsets_m(np.broadcast_to(self.centre, lonlat.shape), lonlat).T
        return apply_homography(
            np.linalg.inv(np.reshape(self.matrix, (3, 3))), np.column_stack([x, y])
        )

    def shape_to_lonlat(self, pixel_shape: shapely.Geometry) -> shapely.Geometry:
        """Convert a geometry from pixels to longitude and latitude."""
        segmented_shape = shapely.segmentize(pixel_shape, self.max_segment_px)
        return shapely.transform(segmented_shape, self.to_lonlat)

    def shape_to_pixels(self, lonlat_shape: shapely.Geometry) -> shapely.Geometry:
        """Convert a geometry from longitude and latitude to pixels."""
        ideal_shape = shapely.transform(lonlat_shape, self.to_ideal_pixels)
        return self.lens.distort_shape(ideal_shape) if self.lens else ideal_shape

    def resolution_m(self, x: float, y: float) -> tuple[float, float]:
        """Return the ground width and height of the pixel at (`x`, `y`)."""
        origin, right, below = self.to_lonlat(np.array([[x, y], [x + 1, y], [x, y + 1]], float))
        return ELLIPSOID.inv(*origin, *right)[2], ELLIPSOID.inv(*origin, *below)[2]


def georeference_raster(matrix: tuple[float, ...], crs: str, centre_px: Floats) -> Placement:
    """Return the placement of a raster whose row-major 3x3 affine `matrix` maps pixels to `crs`."""
    ((x, y),) = apply_homography(np.reshape(matrix, (3, 3)), centre_px[None])
    return Placement(matrix, _get_wgs84_transformer(crs).transform(x, y, errcheck=True), crs)


def pixels_to_lonlat(
    placements: Sequence[Placement], image_indices: Ints, pixels: Floats
) -> Floats:
    """Convert `pixels` of many images to longitude, latitude. `image_indices`
    indexes `placements`.
    """
    pixels = undistort_pixels(placements, image_indices, pixels)
    matrices = np.reshape([placement.matrix for placement in placements], (-1, 3, 3))
    centres = np.reshape([placement.centre for placement in placements], (-1, 2))
    in_crs = np.array([placement.crs is not None for placement in placements], bool)[image_indices]
    lonlat = np.empty((len(pixels), 2))
    photos, (x, y) = image_indices[~in_crs], pixels[~in_crs].T[..., None]
    rays = matrices[photos, :, 0] * x + matrices[photos, :, 1] * y + matrices[photos, :, 2]
    lonlat[~in_crs] = offset_lonlat(centres[photos], rays[:, :2] / rays[:, 2:])
    rows = np.flatnonzero(in_crs)[np.argsort(image_indices[in_crs], kind="stable")]
    mosaics, starts = np.unique(image_indices[rows], return_index=True)
    for mosaic, mosaic_rows in zip(mosaics, np.split(rows, starts)[1:], strict=True):
        lonlat[mosaic_rows] = placements[mosaic].to_lonlat(pixels[mosaic_rows])
    return lonlat


def shapes_to_pixels(placements: Sequence[Placement], lonlat_shapes: Any) -> Any:
    """Apply each placement's `shape_to_pixels` to its element of the array `lonlat_shapes`."""
    lonlat, indices = shapely.get_coordinates(lonlat_shapes, return_index=True)
    inverses = np.linalg.inv(np.reshape([placement.matrix for placement in placements], (-1, 3, 3)))
    centres = np.reshape([placement.centre for placement in placements], (-1, 2))
    offsets_m = compute_offsets_m(centres[indices], lonlat)
    ideal_pixels = apply_homography(inverses[indices], offsets_m[:, None])[:, 0]
    shapes = shapely.set_coordinates(lonlat_shapes.copy(), ideal_pixels)
    rows_by_lens: dict[Lens, list[int]] = {}
    for row, placement in enumerate(placements):
        if placement.crs:
            shapes[row] = placement.shape_to_pixels(lonlat_shapes[row])
        elif placement.lens:
            rows_by_lens.setdefault(placement.lens, []).append(row)
    for lens, rows in rows_by_lens.items():
        shapes[rows] = lens.distort_shape(shapes[rows])
    return shapes


def undistort_pixels(
    placements: Sequence[Placement], image_indices: Ints, pixels: Floats
) -> Floats:
    """Convert `pixels` of many images to ideal pixels. `image_indices` indexes `placements`."""
    lens_ids: dict[Lens | None, int] = {}
    image_lens_ids = [
        lens_ids.setdefault(placement.lens, len(lens_ids)) for placement in placements
    ]
    if not any(lens_ids):
        return pixels
    ideal_pixels, row_lens_ids = pixels.astype(float), np.take(image_lens_ids, image_indices)
    for lens, lens_id in lens_ids.items():
        if lens:
            rows = row_lens_ids == lens_id
            # A flight's outlines repeat the same pixels. As complex numbers, rows are hashable.
            codes, unique_points = pd.factorize(
                to_complex_points(ideal_pixels[rows]), use_na_sentinel=False
            )
            ideal_pixels[rows] = lens.undistort(to_xy_array(unique_points))[codes]
    return ideal_pixels


def offset_lonlat(origins: Floats, offsets_m: Floats) -> Floats:
    """Return `origins` (longitude, latitude) displaced by `offsets_m` (east, north) on the
    ellipsoid.
    """
    bearings = np.degrees(np.arctan2(*offsets_m.T))
    longitudes, latitudes, _ = ELLIPSOID.fwd(
        origins[:, 0], origins[:, 1], bearings, np.hypot(*offsets_m.T)
    )
    return np.column_stack([unwrap_longitudes(longitudes, origins[:, 0]), latitudes])


def compute_offsets_m(origins: Floats, destinations: Floats) -> Floats:
    """Return metres east and north from `origins` to `destinations`; the inverse of
    `offset_lonlat`.
    """
    bearings, _, distances_m = ELLIPSOID.inv(*origins.T, *destinations.T)
    bearings_rad = np.radians(bearings)
    return np.column_stack([distances_m * np.sin(bearings_rad), distances_m * np.cos(bearings_rad)])


def unwrap_longitudes(longitudes: Floats, reference: Floats | float) -> Floats:
    """Add multiples of 360° to bring `longitudes` within 180° of `reference`."""
    wrapped: Floats = longitudes - 360 * np.round((longitudes - reference) / 360)
    return wrapped


def apply_homography(homography: Floats, points: ArrayLike) -> Floats:
    """Map rows of x, y through one homography, or through each of a stack of them."""
    homogeneous = np.asarray(points, float) @ np.swapaxes(homography[..., :2], -1, -2)
    homogeneous = homogeneous + homography[..., None, :, 2]
    projected: Floats = homogeneous[..., :2] / homogeneous[..., 2:]
    return projected


@lru_cache(32)
def _get_wgs84_transformer(crs: str) -> pyproj.Transformer:
    return pyproj.Transformer.from_crs(crs, WGS84, always_xy=True)
