"""Fit the radial distortion of a lens from tie points.

Two pinhole views of flat ground are related by a homography, so the distortion is that which
minimises the residuals of one homography per pair. It is fitted in the division model (Fitzgibbon
2001), which extrapolates well to the corners, and is then converted to Brown's.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
lazy from scipy.optimize import least_squares

from wildsurvey.geometry.lens import Lens
from wildsurvey.values import Floats

MIN_PAIR_COUNT = 5
_MIN_POINTS_PER_PAIR = 12
_PRIOR_ERRORS = np.array([0.5, 0.02])
"""Standard deviations of the r² and r⁴ terms, with r = 1 at the image corner."""
_BOUNDS = (-0.45, -0.15), (0.3, 0.15)
_POINT_ERROR = 0.003
"""Standard deviation of a tie point, as a fraction of half the image diagonal."""
_MIN_AREA_CHANGE = 0.015
_MIN_Z_SCORE = 4.0
"""A smaller or less certain change of footprint area may be due to relief, and is not applied."""


def fit_radial_distortion(
    tie_points: Sequence[Floats], focal_px: float, width: int, height: int
) -> Lens | None:
    """Return the lens that explains `tie_points`, or None if they show no significant distortion.

    Each element of `tie_points` holds one pair's rows of recorded pixel x, y in the first photo and
    x, y in the second. All photos have `width` x `height` pixels and the focal length `focal_px`.
    """
    pairs = [points for points in tie_points if len(points) >= _MIN_POINTS_PER_PAIR]
    if len(pairs) < MIN_PAIR_COUNT:
        return None
    centre = np.array([width, height]) / 2
    corner_px = float(np.hypot(*centre))
    points = np.zeros((2, len(pairs), max(map(len, pairs)), 2))
    weights = np.zeros(points.shape[1:3])
    for index, pair in enumerate(pairs):
        points[:, index, : len(pair)] = (pair.reshape(-1, 2, 2).swapaxes(0, 1) - centre) / corner_px
        weights[index, : len(pair)] = 1
    fit = least_squares(
        partial(_compute_residuals, points=points, weights=weights),
        np.zeros(2),
        bounds=_BOUNDS,
        loss="soft_l1",
        x_scale=0.1,
        xtol=1e-4,
        ftol=1e-5,
    )
    # A sandwich estimator, clustered by pair, because relief affects all of a pair's points.
    gradients = (fit.jac[:-2] * fit.fun[:-2, None]).reshape(len(pairs), -1, 2).sum(axis=1)
    inverse_hessian = np.linalg.inv(fit.jac.T @ fit.jac)
    covariance = inverse_hessian @ gradients.T @ gradients @ inverse_hessian
    # To first order, the area changes by the mean of 2·(2·a·r² + 3·b·r⁴) over the image.
    area_gradient = np.array([4 / 3, 1.0])
    area_error = np.sqrt(area_gradient @ covariance @ area_gradient)
    if abs(area_gradient @ fit.x) < max(_MIN_AREA_CHANGE, _MIN_Z_SCORE * area_error):
        return None
    return _convert_to_brown(fit.x, corner_px / focal_px, focal_px, (width / 2, height / 2))


def _compute_residuals(terms: Floats, points: Floats, weights: Floats) -> Floats:
    """Return the standardised transfer errors of every pair, followed by the two priors.

    `points` has the axes photo of the pair, pair, tie point and x, y. `weights` is 0 for padding.
    """
    squared_radii = (points**2).sum(axis=-1, keepdims=True)
    divisors = 1 + terms[0] * squared_radii + terms[1] * squared_radii**2
    first, second = points / divisors
    homogeneous = np.concatenate([first, np.ones_like(first[..., :1])], axis=-1)
    design = np.zeros((*first.shape, 8))
    design[..., 0, :3] = design[..., 1, 3:6] = homogeneous
    design[..., 6:] = -second[..., None] * first[..., None, :]
    design = (design * weights[..., None, None]).reshape(len(first), -1, 8)
    targets = (second * weights[..., None]).reshape(len(first), -1, 1)
    normal_matrices = design.mT @ design + 1e-12 * np.eye(8)
    homographies = np.linalg.solve(normal_matrices, design.mT @ targets)
    errors = (design @ homographies - targets).reshape(first.shape)
    # Measure errors in recorded pixels. Otherwise shrinking the image would reduce them.
    radial_gains = 2 * (terms[0] + 2 * terms[1] * squared_radii) / divisors
    stretch = (1 - radial_gains * squared_radii / 2) / divisors
    errors /= np.sqrt((stretch**2).mean(axis=0)) * _POINT_ERROR
    return np.append(errors, terms / _PRIOR_ERRORS)


def _convert_to_brown(
    terms: Floats, corner_radius: float, focal_px: float, principal_px: tuple[float, float]
) -> Lens:
    """Fit k1, k2 and k3 to the division model. `corner_radius` is in focal lengths."""
    radii = np.linspace(0.02, 1.02, 51)
    divisors = 1 + terms[0] * radii**2 + terms[1] * radii**4
    ideal_radii = radii * corner_radius / divisors
    powers = ideal_radii[:, None] ** (3, 5, 7)
    k1, k2, k3 = np.linalg.lstsq(powers, ideal_radii * (divisors - 1))[0].tolist()
    return Lens((focal_px, focal_px), principal_px, (k1, k2, 0.0, 0.0, k3))
