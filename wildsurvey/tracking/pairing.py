"""Match the detections of two photos one to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
lazy from scipy import sparse
lazy from scipy.sparse.csgraph import min_weight_full_bipartite_matching
lazy from scipy.spatial import KDTree

from wildsurvey.tracking.observations import SAME_PASS_SECONDS, Frames, Observations
from wildsurvey.tracking.pattern_matching import (
    MotionPrior,
    align_herd,
    compute_path_residuals_m,
    interpolate_motion,
    locate_herd,
)
from wildsurvey.tracking.velocity import Velocities
from wildsurvey.values import Flags, Floats, Ints, Points, to_xy_array

_BOX_ERROR_LENGTHS = 0.12
_STATIONARY_GATE_LENGTHS = 0.4
_SPECULATIVE_RESIDUAL_LENGTHS = 0.7
_MIN_FRACTION_IN_GATE, _MIN_FRACTION_IN_HALF_GATE = 0.7, 0.35
"""Fractions of a herd within the stationary gate, and within half of it, that exceed chance."""
_SPEED_ERROR_M_S = 0.7
"""Speed uncertainty of an animal whose velocity is unknown."""
_DRIFT_M_PER_SQRT_S = 0.12
"""Random drift within a herd, which grows with the square root of elapsed time."""
_MAX_MOTION_ERROR_M = 40.0
_MIN_HERD_SIZE = 3
_MAX_RADIUS_LENGTHS = 6
_CANDIDATE_COUNT = 8


@dataclass(frozen=True)
class ObservationPairs:
    """Pairs of observation rows that are the same animal, with the matching cost of each."""

    first: Ints
    second: Ints
    costs: Floats

    def __getitem__(self, rows: Flags) -> ObservationPairs:
        return ObservationPairs(self.first[rows], self.second[rows], self.costs[rows])

    @property
    def rows(self) -> Ints:
        """All rows of `first`, followed by all rows of `second`."""
        return np.append(self.first, self.second)

    @staticmethod
    def concatenate(parts: Sequence[ObservationPairs]) -> ObservationPairs:
        """Concatenate `parts`, which may be empty."""
        empty = np.empty(0, int)
        columns = [
            (empty, empty, empty),
            *((part.first, part.second, part.costs) for part in parts),
        ]
        return ObservationPairs(*map(np.concatenate, zip(*columns, strict=True)))


@dataclass(frozen=True)
class MatchQuery:
    """A request to match `rows`, all from one frame, against `targets` in `target_frame`."""

    rows: Ints
    target_frame: int
    targets: Ints
    partners: Ints
    """The target that each row is already linked to, or -1."""


@dataclass(frozen=True)
class _PositionForecast:
    """Predicted positions of a query's rows in the target frame. Errors are standard deviations."""

    positions: Points
    displacements: Points
    """Possible additional displacement from the predicted position."""
    errors_m: Floats
    gates_m: Floats
    """Radius around the predicted position within which a match is confident."""
    is_herd_located: Flags
    """Whether the row's herd was located in the target frame."""


def match_observations(
    frames: Frames, observations: Observations, velocities: Velocities, query: MatchQuery
) -> tuple[ObservationPairs, ObservationPairs, ObservationPairs]:
    """Return the confident, probable and speculative pairs for `query`.

    A speculative pair implies that an animal moved relative to a located herd. That is
    indistinguishable from two neighbours that were each missed in one of the photos.
    """
    rows, target_frame, targets = query.rows, query.target_frame, query.targets
    forecast = _forecast_positions(frames, observations, velocities, query)
    positions, displacements, is_herd_located = (
        forecast.positions,
        forecast.displacements,
        forecast.is_herd_located,
    )
    assign = partial(_solve_assignment, observations, velocities)
    confident_pairs = assign(
        rows[is_herd_located],
        targets,
        positions[is_herd_located],
        0 * displacements[is_herd_located],
        forecast.gates_m[is_herd_located],
    )

    # The remaining animals moved independently or are too few to form a pattern. If the herd was
    # not located, a match over a long interval is unreliable.
    radii_m = np.maximum(forecast.gates_m, 3 * forecast.errors_m)
    is_remaining = ~np.isin(rows, confident_pairs.first) & frames.is_within_distance(
        target_frame, positions + displacements, radii_m / 3
    )
    is_remaining &= is_herd_located | (radii_m < _MAX_RADIUS_LENGTHS * observations.lengths_m[rows])
    targets = targets[~np.isin(targets, confident_pairs.second)]
    is_constrained = is_herd_located
    if frames.compute_elapsed_s(observations.frames[rows[0]], target_frame) > SAME_PASS_SECONDS:
        is_constrained = velocities.herd_sizes[rows] >= _MIN_HERD_SIZE
        is_remaining &= is_herd_located & (
            frames.contains(target_frame, positions) | ~np.isnan(velocities.vectors[rows])
        )
        is_remaining &= (
            is_constrained
            | (radii_m < _MAX_RADIUS_LENGTHS * observations.lengths_m[rows])
            | (displacements == 0)
        )
        if not (is_remaining & is_constrained).any():
            targets = targets[velocities.herd_sizes[targets] < 2 * _MIN_HERD_SIZE]
    tentative_pairs = assign(
        rows[is_remaining],
        targets,
        positions[is_remaining],
        displacements[is_remaining],
        radii_m[is_remaining],
    )
    source_indices = np.searchsorted(rows, tentative_pairs.first)
    residuals_m = compute_path_residuals_m(
        observations.points[tentative_pairs.second] - positions[source_indices],
        displacements[source_indices],
    )
    is_speculative = is_constrained[source_indices] & (
        residuals_m > _SPECULATIVE_RESIDUAL_LENGTHS * observations.lengths_m[tentative_pairs.first]
    )
    return confident_pairs, tentative_pairs[~is_speculative], tentative_pairs[is_speculative]


def _forecast_positions(
    frames: Frames, observations: Observations, velocities: Velocities, query: MatchQuery
) -> _PositionForecast:
    rows, target_frame, targets = query.rows, query.target_frame, query.targets
    is_linked = query.partners >= 0
    source_frame = int(observations.frames[rows[0]])
    points, lengths_m, is_confident = (
        observations.points[rows],
        observations.lengths_m[rows],
        observations.is_confident[rows],
    )
    elapsed_s, error_m = (
        frames.compute_elapsed_s(source_frame, target_frame),
        float(frames.estimate_position_error_m(source_frame, target_frame)),
    )
    displacements = velocities.predict_displacements_m(
        rows, frames.seconds[target_frame] - frames.seconds[source_frame]
    )
    speed_error = np.where(np.isnan(velocities.vectors[rows]), _SPEED_ERROR_M_S, 0.05)
    motion_error_m = np.minimum(
        speed_error * elapsed_s + 0.25 * np.abs(displacements), _MAX_MOTION_ERROR_M
    )
    anchors = targets[observations.is_confident[targets]]

    def build_prior(members: Flags, offset: complex = 0) -> MotionPrior:
        """Return the expected displacement and errors of the observations in `members`."""
        box_error_m = _BOX_ERROR_LENGTHS * np.median(lengths_m[members])
        return MotionPrior(
            complex(displacements[members].mean()),
            float(np.hypot(error_m, np.median(motion_error_m[members]))),
            float(frames.estimate_rotation_error(source_frame, target_frame)),
            float(np.hypot(box_error_m, _DRIFT_M_PER_SQRT_S * np.sqrt(elapsed_s))),
            lambda coordinates: frames.contains(source_frame, coordinates - offset),
            partial(frames.contains, target_frame),
        )

    positions = points.copy()
    if (
        frames.blocks[source_frame] != frames.blocks[target_frame]
        and is_confident.sum() >= _MIN_HERD_SIZE > is_linked.sum()
    ):
        # Without tie points, as over water, register the photos by the animals' positions.
        alignment = align_herd(
            points[is_confident], observations.points[anchors], build_prior(is_confident)
        )
        if alignment and alignment.is_sharp:
            positions, error_m = alignment.transform(points), error_m / 3

    # Most herds are stationary and need no alignment.
    herds = np.unique_inverse(velocities.herds[rows])[1]
    gates_m = _STATIONARY_GATE_LENGTHS * lengths_m
    nearest_m = observations.find_nearest(np.full(len(rows), target_frame), positions, 1)[0][:, 0]
    sizes, in_gate_counts, in_half_gate_counts, visible_counts, moving_counts, in_range_counts = (
        np.bincount(herds, is_confident & flags)
        for flags in (
            True,
            nearest_m < gates_m,
            nearest_m < gates_m / 2,
            frames.contains(target_frame, positions),
            np.abs(displacements) > lengths_m,
            frames.is_within_distance(
                target_frame, positions + displacements, 2 * np.hypot(error_m, motion_error_m)
            ),
        )
    )
    min_counts = np.where(moving_counts > 0, 8, _MIN_HERD_SIZE)
    is_herd_stationary = in_gate_counts >= np.maximum(
        _MIN_FRACTION_IN_GATE * visible_counts, min_counts
    )
    is_herd_stationary |= in_half_gate_counts >= np.maximum(
        _MIN_FRACTION_IN_HALF_GATE * visible_counts, min_counts
    )
    is_herd_located = (is_herd_stationary | (sizes < _MIN_HERD_SIZE))[herds]
    gates_m[((moving_counts > 0) & ~is_herd_stationary)[herds]] = 1e-6
    if elapsed_s > SAME_PASS_SECONDS:
        # Limit the radius for a solitary animal not known to be moving, to avoid false matches.
        is_stationary = is_herd_stationary[herds] | (
            (sizes < _MIN_HERD_SIZE)[herds] & (displacements == 0)
        )
        motion_error_m[is_stationary] = 2 * _DRIFT_M_PER_SQRT_S * np.sqrt(elapsed_s)
    errors_m = np.hypot(error_m, motion_error_m)
    for herd in np.flatnonzero(
        ~is_herd_stationary & (sizes >= _MIN_HERD_SIZE) & (in_range_counts > 0)
    ):
        members = herds == herd
        prior = build_prior(members & is_confident, (positions - points)[members].mean())
        locate = partial(locate_herd, positions[members], is_confident[members], prior=prior)
        similar_anchors = anchors[
            ~(_compute_velocity_mismatch(velocities, rows[members][0], anchors) > 1)
        ]
        located: tuple[Points, Floats] | None
        if (is_reference := members & is_linked).sum() >= max(
            _MIN_HERD_SIZE, 0.5 * visible_counts[herd], 0.2 * sizes[herd]
        ):
            reference_shifts = (
                observations.points[query.partners[is_reference]] - points[is_reference]
            )
            located = interpolate_motion(
                points[members], points[is_reference], reference_shifts, prior
            )
        else:
            located = locate(observations.points[similar_anchors])
            if located is None and len(similar_anchors) < len(anchors):
                located = locate(observations.points[anchors])
        if located:
            positions[members], jitter_m = located
            gates_m[members] = np.maximum(
                _STATIONARY_GATE_LENGTHS * lengths_m[members], 2.5 * jitter_m
            )
            is_herd_located[members], displacements[members], errors_m[members] = (
                True,
                0,
                2 * jitter_m,
            )
    return _PositionForecast(positions, displacements, errors_m, gates_m, is_herd_located)


def _compute_velocity_mismatch(velocities: Velocities, first: Ints, second: Ints) -> Floats:
    """Return the normalised velocity difference: above 1 is unlikely for one animal; NaN if
    unknown.
    """
    first_velocities, second_velocities = velocities.vectors[first], velocities.vectors[second]
    return np.asarray(
        np.abs(first_velocities - second_velocities)
        / (0.2 + 0.3 * (np.abs(first_velocities) + np.abs(second_velocities)))
    )


def _solve_assignment(
    observations: Observations,
    velocities: Velocities,
    rows: Ints,
    targets: Ints,
    positions: Points,
    displacements: Points,
    gates_m: Floats,
) -> ObservationPairs:
    """Return the minimum-cost one-to-one matching, in which a row may remain unmatched."""
    if not (len(rows) and len(targets)):
        return ObservationPairs(rows[:0], rows[:0], np.empty(0))
    ranks = np.arange(min(_CANDIDATE_COUNT, len(targets))) + 1
    candidates = targets[
        KDTree(to_xy_array(observations.points[targets])).query(
            to_xy_array(positions + displacements), ranks
        )[1]
    ]
    residuals = (
        compute_path_residuals_m(
            observations.points[candidates] - positions[:, None], displacements[:, None]
        )
        / gates_m[:, None]
    )
    log_size_ratios = np.abs(
        np.log(observations.lengths_m[candidates] / observations.lengths_m[rows, None])
    )
    log_size_ratios[
        observations.is_truncated[candidates] | observations.is_truncated[rows, None]
    ] = 0
    costs = (
        0.01
        + residuals**2
        + log_size_ratios**2
        + 0.2
        * np.nan_to_num(_compute_velocity_mismatch(velocities, rows[:, None], candidates)).clip(
            max=2
        )
        ** 2
        + 0.15 * (observations.labels[candidates] != observations.labels[rows, None])
        + 0.1 * (observations.is_confident[candidates] != observations.is_confident[rows, None])
    )
    source_indices, columns = np.nonzero((residuals < 1) & (costs < 1.5))
    matches, costs = candidates[source_indices, columns], costs[source_indices, columns]
    unique_matches, ids = np.unique_inverse(matches)
    if len(unique_matches) < len(matches) or (np.diff(source_indices) == 0).any():
        unpaired = np.arange(len(rows))
        edges = np.append(source_indices, unpaired), np.append(ids, len(unique_matches) + unpaired)
        graph = sparse.csr_array((np.append(costs, np.full(len(rows), 1.5)), edges))
        is_selected = min_weight_full_bipartite_matching(graph)[1][source_indices] == ids
        source_indices, matches, costs = (
            source_indices[is_selected],
            matches[is_selected],
            costs[is_selected],
        )
    return ObservationPairs(rows[source_indices], matches, costs)
