"""Refine photo poses by minimising tie-point residuals, with the metadata as priors.

This is a bundle adjustment on flat ground (Triggs et al. 2000). GPS errors average out over a block
of photos, and the baselines between them correct a shared height bias.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
lazy from scipy import sparse
lazy from scipy.sparse.csgraph import connected_components
lazy from scipy.sparse.linalg import splu
lazy from scipy.spatial.transform import Rotation

from wildsurvey.geometry.placement import (
    Placement,
    compute_offsets_m,
    offset_lonlat,
    undistort_pixels,
)
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.values import Flags, Floats, Ints, to_complex_points

GPS_ERROR_M = 3.0
_YAW_ERROR = {True: np.radians(5), False: np.radians(20)}
"""Keyed by `Camera.yaw_known`. All `_ERROR` constants are standard deviations."""
_TILT_ERROR = {True: np.radians(2), False: np.radians(6)}
"""Keyed by `Camera.on_gimbal`."""
_HEIGHT_ERROR = 0.02
_SHARED_HEIGHT_ERROR = 0.05
_UNBIASED_HEIGHT_ERROR_FRACTION = 0.1
"""Standard deviation of an unbiased height, as a fraction of `_SHARED_HEIGHT_ERROR`."""
_TIE_ERROR_PER_HEIGHT = 0.003
_MAX_ITERATIONS = 12
_MAX_BLOCK_PHOTOS = 1500
"""Larger surveys are solved in overlapping blocks, because solve time is superlinear."""
_BLOCK_OVERLAP_PAIRS = 4


@dataclass(frozen=True)
class _PosePriors:
    centres: Floats
    heights_m: Floats
    errors: Floats
    """Standard deviations of east, north, log height, yaw and the two tilt angles."""
    flights: Ints


@dataclass(frozen=True)
class _TiePoints:
    """Tie points, grouped by pair. Axis 0 of `photos` and `rays` selects the photo of the pair."""

    photos: Ints
    rays: Floats
    """East and north components per unit of the down component."""
    baselines_m: Floats

    def __getitem__(self, rows: Flags) -> _TiePoints:
        return _TiePoints(self.photos[:, rows], self.rays[:, rows], self.baselines_m[rows])


def adjust_photos(
    infos: Sequence[ImageInfo], flights: Ints, pairs: Mapping[tuple[int, int], Floats]
) -> tuple[dict[int, Placement], Ints]:
    """Return adjusted placements by index in `infos`, and each photo's connected component.

    Every photo must have a camera and a placement; only those with tie points are adjusted.
    `flights` holds a flight id per photo. `pairs` maps two indices to rows of pixel x, y in the
    first photo and x, y in the second.
    """
    pairs = {pair: points for pair, points in pairs.items() if len(points)}
    if not pairs:
        return {}, np.arange(len(infos))
    placements = [info.placement for info in infos if info.placement]
    priors, rays = _build_priors(infos, flights)
    ties = _filter_implausible_pairs(priors, *_compute_tie_rays(placements, priors, rays, pairs))
    graph = sparse.csr_array((np.ones(len(ties.baselines_m)), ties.photos), (len(infos),) * 2)
    graph += graph.T
    tied_indices = np.unique(ties.photos)
    poses = np.zeros((len(infos), 6))
    for core_indices in _partition_blocks(tied_indices, priors.centres):
        in_block = np.isin(np.arange(len(infos)), core_indices)
        for _ in range(_BLOCK_OVERLAP_PAIRS):
            in_block |= graph @ in_block > 0
        member_indices, solution = _solve_block(
            priors, ties[np.logical_and(*in_block[ties.photos])]
        )
        poses[core_indices] = solution[np.searchsorted(member_indices, core_indices)]
    matrices = _build_rotation_matrices(poses) @ rays
    matrices[:, :2] *= (priors.heights_m * np.exp(poses[:, 2]))[:, None, None]
    centres = offset_lonlat(priors.centres, poses[:, :2]).tolist()
    adjusted_placements = {
        index: replace(
            placements[index],
            matrix=tuple(matrices[index].ravel().tolist()),
            centre=tuple(centres[index]),
        )
        for index in tied_indices.tolist()
    }
    return adjusted_placements, connected_components(graph)[1]


def measure_baselines_m(
    infos: Sequence[ImageInfo], pairs: Mapping[tuple[int, int], Floats]
) -> tuple[Ints, Floats, Floats]:
    """Measure the distance between the two cameras of each pair that has enough tie points.

    The arguments are those of `adjust_photos`. Returns the photo indices, with shape (2, n), the
    distances that the tie points give at the recorded height, and the distances between GPS fixes.
    """
    pairs = {pair: points for pair, points in pairs.items() if len(points)}
    if not pairs:
        return np.empty((2, 0), int), np.empty(0), np.empty(0)
    priors, rays = _build_priors(infos, np.zeros(len(infos), int))
    placements = [info.placement for info in infos if info.placement]
    ties, pair_ids = _compute_tie_rays(placements, priors, rays, pairs)
    observed_m, is_plausible = _fit_pair_similarities(priors, ties, pair_ids)
    rows = np.unique(pair_ids, return_index=True)[1]
    rows = rows[is_plausible[rows]]
    return ties.photos[:, rows], observed_m[rows], np.linalg.norm(ties.baselines_m[rows], axis=1)


def _build_priors(infos: Sequence[ImageInfo], flights: Ints) -> tuple[_PosePriors, Floats]:
    """Return the pose priors, and the matrices from ideal pixels to rays (east, north, down)."""
    cameras = [info.camera for info in infos if info.camera]
    placements = [info.placement for info in infos if info.placement]
    heights_m = np.array([camera.height_m for camera in cameras], float)
    rays = np.reshape([placement.matrix for placement in placements], (-1, 3, 3))
    rays[:, :2] /= heights_m[:, None, None]
    errors = [
        (GPS_ERROR_M, GPS_ERROR_M, _HEIGHT_ERROR, _YAW_ERROR[camera.yaw_known])
        + (_TILT_ERROR[camera.on_gimbal],) * 2
        for camera in cameras
    ]
    centres = np.array([placement.centre for placement in placements])
    return _PosePriors(centres, heights_m, np.array(errors), flights), rays


def _compute_tie_rays(
    placements: Sequence[Placement],
    priors: _PosePriors,
    rays: Floats,
    pairs: Mapping[tuple[int, int], Floats],
) -> tuple[_TiePoints, Ints]:
    """Return the tie points as rays, and the pair id of each."""
    photo_indices = np.array(list(pairs)).T
    pair_ids = np.repeat(np.arange(len(pairs)), [len(points) for points in pairs.values()])
    pixels = np.concatenate(list(pairs.values())).reshape(-1, 2, 2).swapaxes(0, 1)
    pixels = undistort_pixels(
        placements, photo_indices[:, pair_ids].ravel(), pixels.reshape(-1, 2)
    ).reshape(pixels.shape)
    matrices = rays[photo_indices[:, pair_ids]]
    tie_rays = np.einsum("etij,etj->eti", matrices[..., :2], pixels) + matrices[..., 2]
    baselines_m = compute_offsets_m(*priors.centres[photo_indices])[pair_ids]
    # Exclude rays near the horizon, where an error of one pixel is metres on the ground.
    is_steep = (tie_rays[..., 2] > 0.25 * np.linalg.norm(tie_rays, axis=-1)).all(axis=0)
    normalised_rays = tie_rays[..., :2] / np.where(is_steep, tie_rays[..., 2], 1)[..., None]
    return _TiePoints(photo_indices[:, pair_ids], normalised_rays, baselines_m)[
        is_steep
    ], np.unique_inverse(pair_ids[is_steep])[1]


def _fit_pair_similarities(
    priors: _PosePriors, ties: _TiePoints, pair_ids: Ints
) -> tuple[Floats, Flags]:
    """Return, for each tie point, its pair's observed baseline in metres and whether the pair is
    plausible. A visible strut or caption gives a pair with no baseline.

    Points are complex numbers here, because a similarity is then a linear regression.
    """
    tie_counts = np.bincount(pair_ids)

    def compute_pair_mean(values: np.ndarray) -> np.ndarray:
        """Return, for each tie point, the mean of the complex `values` over its photo pair."""
        total = np.bincount(pair_ids, values.real) + 1j * np.bincount(pair_ids, values.imag)
        return np.asarray(total / tie_counts)[pair_ids]

    heights_m = priors.heights_m[ties.photos]
    first, second = heights_m * to_complex_points(ties.rays)
    centred = second - compute_pair_mean(second)
    similarity = compute_pair_mean(first * centred.conj()) / (
        compute_pair_mean(np.abs(centred) ** 2 + 0j).real + 1e-9
    )
    observed_baseline_m = np.abs(compute_pair_mean(first) - similarity * compute_pair_mean(second))
    gps_baseline_m = np.linalg.norm(ties.baselines_m, axis=1)
    is_static = (observed_baseline_m < 0.01 * heights_m[0]) & (gps_baseline_m > 3 * GPS_ERROR_M)
    has_similar_scale = (np.abs(similarity) > 0.6) & (np.abs(similarity) < 1.6)
    return observed_baseline_m, ~is_static & has_similar_scale & (tie_counts[pair_ids] > 5)


def _filter_implausible_pairs(priors: _PosePriors, ties: _TiePoints, pair_ids: Ints) -> _TiePoints:
    """Drop implausible pairs, and those inconsistent with GPS, as repeated crop rows cause."""
    observed_baseline_m, is_plausible = _fit_pair_similarities(priors, ties, pair_ids)
    gps_baseline_m = np.linalg.norm(ties.baselines_m, axis=1)
    tilt_m = priors.heights_m[ties.photos[0]] * priors.errors[ties.photos[0], 4]
    is_consistent = (
        np.abs(observed_baseline_m - gps_baseline_m)
        < 5 * GPS_ERROR_M + 4 * tilt_m + 0.25 * gps_baseline_m
    )
    return ties[is_consistent & is_plausible]


def _partition_blocks(indices: Ints, centres: Floats) -> Iterator[Ints]:
    """Bisect the photo `indices` by position, into groups of at most `_MAX_BLOCK_PHOTOS`."""
    if len(indices) > _MAX_BLOCK_PHOTOS:
        coordinates = centres[indices, np.ptp(centres[indices], axis=0).argmax()]
        for half in np.array_split(indices[np.argsort(coordinates)], 2):
            yield from _partition_blocks(half, centres)
    elif len(indices):
        yield indices


def _solve_block(priors: _PosePriors, ties: _TiePoints) -> tuple[Ints, Floats]:
    """Run Gauss-Newton with Cauchy weights, which down-weight outlier tie points and headings.

    The parameters are six per photo, followed by one log-height bias per flight.
    """
    member_indices, photo_indices = np.unique_inverse(ties.photos)
    photo_count, heights_m = len(member_indices), priors.heights_m[member_indices]
    flights = np.unique_inverse(priors.flights[member_indices])[1]
    flight_count = flights.max() + 1
    errors = np.append(priors.errors[member_indices], np.full(flight_count, _SHARED_HEIGHT_ERROR))
    height_bias_entries = (
        np.ones(photo_count),
        (6 * np.arange(photo_count) + 2, 6 * photo_count + flights),
    )
    prior = sparse.eye_array(len(errors)) - sparse.coo_array(
        height_bias_entries, (len(errors),) * 2
    )
    prior = (sparse.diags_array(1 / errors) @ prior).tocsr()
    parameters = np.zeros(len(errors))
    poses = parameters[: 6 * photo_count].reshape(photo_count, 6)
    poses[:, 3] = _estimate_initial_yaws(
        photo_indices, heights_m[photo_indices] * to_complex_points(ties.rays), ties.baselines_m
    )
    columns = (
        (6 * photo_indices.T[:, :, None] + np.arange(6))
        .reshape(-1, 1, 12)
        .repeat(2, axis=1)
        .ravel()
    )
    for iteration in range(_MAX_ITERATIONS):
        residuals, derivatives = _linearise_residuals(poses, heights_m, photo_indices, ties)
        # Initial residuals are metres, so the outlier scale decreases with each iteration.
        cauchy_scale = 2 + 100 / 5**iteration
        weights = 1 / np.sqrt(1 + (residuals**2).sum(axis=1, keepdims=True) / cauchy_scale**2)
        entries = (
            (derivatives * weights[..., None]).ravel(),
            columns,
            np.arange(residuals.size + 1) * 12,
        )
        jacobian = sparse.csr_array(entries, (residuals.size, len(errors)))
        prior_residuals = prior @ parameters
        prior_weights = 1 / (1 + (prior_residuals / 3) ** 2)
        if iteration:
            # Most heights are unbiased, so a bias within the GPS noise is shrunk towards zero.
            prior_weights[6 * photo_count :] = 1 / (
                _UNBIASED_HEIGHT_ERROR_FRACTION**2 + prior_residuals[6 * photo_count :] ** 2
            )
        weighted_prior = prior.T @ sparse.diags_array(prior_weights)
        step = _solve_normal_equations(
            jacobian.T @ jacobian + weighted_prior @ prior,
            jacobian.T @ (residuals * weights).ravel() + weighted_prior @ prior_residuals,
        )
        parameters -= step
        if iteration >= 3 and np.abs(step / errors).max() < 0.1:
            break
    return member_indices, poses


def _linearise_residuals(
    poses: Floats, heights_m: Floats, photo_indices: Ints, ties: _TiePoints
) -> tuple[Floats, Floats]:
    """Return each tie point's standardised residual, and its Jacobian for both photos' poses."""
    rotations = _build_rotation_matrices(poses)[photo_indices]
    rotated_rays = np.einsum("etij,etj->eti", rotations[..., :2], ties.rays) + rotations[..., 2]
    rays = rotated_rays[..., :2] / rotated_rays[..., 2:]
    heights = (heights_m * np.exp(poses[:, 2]))[photo_indices][..., None]
    points_m = poses[photo_indices, :2] + heights * rays
    # Normalise by the fitted height; otherwise shrinking every photo would reduce the residuals.
    scale = _TIE_ERROR_PER_HEIGHT * np.sqrt(heights.prod(axis=0))
    residuals = (points_m[0] - points_m[1] - ties.baselines_m) / scale
    derivatives = np.empty((*rays.shape, 6))
    derivatives[..., :2] = np.eye(2)
    derivatives[..., 2] = heights * rays
    derivatives[..., 3] = heights * rays[..., ::-1] * (-1, 1)
    derivatives[..., 4:] = heights[..., None] * (np.eye(2) + rays[..., None] * rays[..., None, :])
    derivatives *= np.array([1, -1])[:, None, None, None] / scale[..., None]
    derivatives[..., 2] -= residuals / 2
    return residuals, np.concatenate(derivatives, axis=-1)


def _estimate_initial_yaws(
    photo_indices: Ints, points_m: np.ndarray, baselines_m: Floats
) -> Floats:
    """Estimate initial yaws. In complex numbers a similarity is linear and
    needs no initial value.
    """
    photo_count, rows = int(photo_indices.max()) + 1, np.tile(np.arange(photo_indices.shape[1]), 4)
    signs = np.broadcast_to([[1], [-1]], photo_indices.shape)
    entries = (
        np.append(signs, signs * points_m),
        (rows, np.append(photo_indices, photo_indices + photo_count)),
    )
    design = sparse.csr_array(entries, (photo_indices.shape[1], 2 * photo_count))
    prior_weights = np.repeat([GPS_ERROR_M**-2, 0.3**-2], photo_count)
    prior_means = np.repeat([0, 1], photo_count)
    solution = _solve_normal_equations(
        design.conj().T @ design + sparse.diags_array(prior_weights),
        design.conj().T @ to_complex_points(baselines_m) + prior_weights * prior_means,
    )
    return np.asarray(np.angle(solution[photo_count:]))


def _solve_normal_equations(
    normal_matrix: sparse.sparray, right_hand_side: np.ndarray
) -> np.ndarray:
    """Solve a positive definite system without pivoting, which would cause fill-in."""
    factors = splu(normal_matrix.tocsc(), "MMD_AT_PLUS_A", 0, options={"SymmetricMode": True})
    return np.asarray(factors.solve(right_hand_side))


def _build_rotation_matrices(poses: Floats) -> Floats:
    """Return matrices that apply yaw, then tilt, to rays of (east, north, down)."""
    angles = poses[:, 3:] * (1, 1, -1)
    return np.asarray(Rotation.from_euler("zyx", angles).as_matrix())
