"""Decide which tracks count as animals, using all the images that cover their positions.

An image with no link to a track either missed the animal or is inconclusive. A miss lowers the
track's confidence, which removes false positives that appear from only one viewpoint. An
inconclusive image may contain the same animal unlinked, so the track is matched against that
image's unlinked tracks. Failing that, ground ownership applies: the track counts only if no
inconclusive image has a better view rank than its own.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely
lazy from scipy import sparse

from wildsurvey.tracking.association import predict_positions
from wildsurvey.tracking.observations import (
    SAME_PASS_SECONDS,
    WALKING_SPEED_M_S,
    Frames,
    Observations,
    match_labels,
)
from wildsurvey.tracking.ownership import rank_views
from wildsurvey.tracking.reidentification import MAX_TRACK_GAP_S, reidentify_tracks
from wildsurvey.tracking.velocity import Velocities
from wildsurvey.values import Flags, Floats, Ints, Points, to_xy_array

_TRACK_BATCH_SIZE = 20_000
_RUNNING_SPEED_M_S = 8.0
_MAX_PIXEL_SIZE_RATIO = 1.4
"""Maximum ratio of pixel sizes at which a view counts as evidence against a track."""
_TRUNCATION_PENALTY_M = 1e4
_BEST_VIEWS_FRACTION = 0.7
"""Fraction of a track's views, best first, that is averaged; the rest may be occluded.

A smaller fraction lifts marginal boxes above the confidence threshold, so that a flight counts more
animals than a mosaic of the same area.
"""


@dataclass(frozen=True)
class _MissingViews:
    """Per-track evidence from images that cover the track's position but have no link to it."""

    miss_counts: Floats
    is_owned: Flags
    is_outranked: Flags
    """Whether a better-ranked image owns the position and re-identification cannot apply to it."""
    expected_before_s: Floats
    expected_after_s: Floats


def score_tracks(
    frames: Frames,
    observations: Observations,
    animal_ids: Ints,
    velocities: Velocities,
    confidence: float,
) -> tuple[Floats, Floats]:
    """Return each observation's track confidence and its view rank (lower is better).

    `confidence` is the detection threshold. The track confidence is 0 if the animal is counted in
    another track or image.
    """
    track_ids = np.unique_inverse(animal_ids)[1]
    ranks = _rank_frame_views(frames, observations.frames, observations.points)
    tracks = _describe_tracks(frames, observations, velocities, track_ids, ranks)
    velocities = Velocities(
        np.where(tracks["is_stationary"].to_numpy()[track_ids], 0, velocities.vectors),
        velocities.herds,
    )
    missing_views = _find_missing_views(frames, observations, velocities, track_ids, tracks)
    best_rows = tracks["best"].to_numpy()
    track_confidence = _compute_track_confidence(
        frames, observations, track_ids, best_rows, missing_views.miss_counts
    )

    in_photos = frames.blocks[observations.frames[best_rows]] >= 0
    eligible = np.flatnonzero(
        in_photos & ~missing_views.is_outranked & (track_confidence >= confidence)
    )
    tracks = tracks.assign(
        expected_before_s=missing_views.expected_before_s,
        expected_after_s=missing_views.expected_after_s,
    )
    identity_labels = reidentify_tracks(frames, observations, velocities, tracks.iloc[eligible])
    is_counted = missing_views.is_owned.copy()
    # An unmatched moving track had left the other photo's footprint.
    is_counted[eligible] |= velocities.vectors[best_rows[eligible]] != 0
    is_reidentified = np.bincount(identity_labels)[identity_labels] > 1
    is_counted[eligible[is_reidentified]] = False
    is_counted[
        eligible[is_reidentified][
            _find_group_argmin(
                identity_labels[is_reidentified], ranks[best_rows[eligible[is_reidentified]]]
            )
        ]
    ] = True
    return (track_confidence * is_counted)[
        track_ids
    ], ranks + _TRUNCATION_PENALTY_M * observations.is_truncated


def _find_group_argmin(groups: Ints, values: Floats) -> Ints:
    order = np.argsort(values, kind="stable")
    return order[np.unique(groups[order], return_index=True)[1]]


def _describe_tracks(
    frames: Frames,
    observations: Observations,
    velocities: Velocities,
    track_ids: Ints,
    ranks: Floats,
) -> pd.DataFrame:
    """Return one summary row per track of linked observations.

    `is_stationary` is true for a track that is stationary across passes, or that is stationary on
    one pass within a herd of such tracks.
    """
    seconds = frames.seconds[observations.frames]
    best_rows, first, last = (
        _find_group_argmin(track_ids, key) for key in (ranks, seconds, -seconds)
    )
    displacements_m = np.abs(observations.points - observations.points[best_rows][track_ids])
    tolerance_m = (
        3
        * frames.estimate_position_error_m(
            observations.frames, observations.frames[best_rows][track_ids]
        )
        + observations.lengths_m / 2
    )
    has_moved = np.bincount(track_ids, displacements_m > tolerance_m) > 0
    is_stationary = ~has_moved & (seconds[last] - seconds[first] > SAME_PASS_SECONDS)
    is_in_stationary_herd = np.bincount(velocities.herds, is_stationary[track_ids])[
        velocities.herds
    ] >= np.maximum(2, velocities.herd_sizes / 3)
    is_stationary |= ~has_moved & (np.bincount(track_ids, is_in_stationary_herd) > 0)
    return pd.DataFrame(
        {
            "best": best_rows,
            "first": first,
            "last": last,
            "rank": ranks[best_rows],
            "is_stationary": is_stationary,
            "length_m": observations.lengths_m[
                _find_group_argmin(track_ids, -observations.lengths_m)
            ],
            "label": observations.labels[_find_group_argmin(track_ids, -observations.scores)],
        }
    )


def _find_missing_views(
    frames: Frames,
    observations: Observations,
    velocities: Velocities,
    track_ids: Ints,
    tracks: pd.DataFrame,
) -> _MissingViews:
    track_count, seconds = len(tracks), frames.seconds[observations.frames]
    best_rows, first, last, is_stationary = (
        tracks[key].to_numpy() for key in ("best", "first", "last", "is_stationary")
    )
    incidence = sparse.csr_array(
        (np.ones(len(observations)), (track_ids, observations.frames)),
        (track_count, len(frames.seconds)),
    )
    observation_times = pd.DataFrame(
        {"id": track_ids, "seconds": seconds, "row": range(len(observations))}
    )
    observation_times = observation_times.sort_values("seconds")
    tree = shapely.STRtree(frames.footprints)
    missing_views = _MissingViews(
        np.zeros(track_count),
        np.ones(track_count, bool),
        np.zeros(track_count, bool),
        *np.full((2, track_count), np.nan),
    )
    for start in range(0, track_count, _TRACK_BATCH_SIZE):
        rows = best_rows[start : start + _TRACK_BATCH_SIZE]
        radii_m = np.abs(np.nan_to_num(velocities.vectors[rows])) * MAX_TRACK_GAP_S + 1e-3
        x, y = to_xy_array(observations.points[rows]).T
        track_indices, candidate_frames = tree.query(
            shapely.box(x - radii_m, y - radii_m, x + radii_m, y + radii_m)
        )
        track_indices += start
        unlinked = ~np.isin(
            track_indices * incidence.shape[1] + candidate_frames,
            track_ids * incidence.shape[1] + observations.frames,
        )
        track_indices, candidate_frames = track_indices[unlinked], candidate_frames[unlinked]
        nearest_rows = _find_nearest_in_time(
            observation_times, track_indices, frames.seconds[candidate_frames]
        )
        positions = predict_positions(
            frames, observations, velocities, nearest_rows, candidate_frames
        )
        is_visible = frames.contains(candidate_frames, positions)
        track_indices, candidate_frames, nearest_rows, positions = (
            track_indices[is_visible],
            candidate_frames[is_visible],
            nearest_rows[is_visible],
            positions[is_visible],
        )

        source_frames, candidate_seconds = (
            observations.frames[best_rows[track_indices]],
            frames.seconds[candidate_frames],
        )
        elapsed_s = frames.compute_elapsed_s(observations.frames[nearest_rows], candidate_frames)
        is_comparable = (frames.blocks[candidate_frames] >= 0) & (
            frames.grades[candidate_frames] == frames.grades[source_frames]
        )
        is_conclusive = is_comparable & (
            (elapsed_s < SAME_PASS_SECONDS) | is_stationary[track_indices]
        )
        is_motionless = (velocities.vectors[nearest_rows] == 0) & (first != last)[track_indices]
        query = (
            nearest_rows[is_conclusive],
            candidate_frames[is_conclusive],
            positions[is_conclusive],
            is_motionless[is_conclusive],
        )
        is_conclusive[is_conclusive] = ~_has_possible_duplicate(
            frames, observations, incidence, track_ids, *query
        )
        has_clear_view = _has_clear_view(
            frames,
            observations,
            nearest_rows[is_conclusive],
            candidate_frames[is_conclusive],
            positions[is_conclusive],
        )
        np.add.at(missing_views.miss_counts, track_indices[is_conclusive][has_clear_view], 1)

        is_within_gap = is_comparable & ~is_conclusive & (elapsed_s < MAX_TRACK_GAP_S)
        before, after = (
            is_within_gap & (candidate_seconds < seconds[first[track_indices]]),
            is_within_gap & (candidate_seconds > seconds[last[track_indices]]),
        )
        np.fmax.at(
            missing_views.expected_before_s, track_indices[before], candidate_seconds[before]
        )
        np.fmin.at(missing_views.expected_after_s, track_indices[after], candidate_seconds[after])
        candidate_ranks, source_ranks = (
            _rank_frame_views(frames, candidate_frames, positions),
            tracks["rank"].to_numpy()[track_indices],
        )
        is_outranked = ~is_conclusive & (
            (candidate_ranks < source_ranks)
            | ((candidate_ranks == source_ranks) & (candidate_frames < source_frames))
        )
        missing_views.is_owned[track_indices[is_outranked]] = False
        missing_views.is_outranked[track_indices[is_outranked & ~before & ~after]] = True
    return missing_views


def _compute_track_confidence(
    frames: Frames,
    observations: Observations,
    track_ids: Ints,
    best_rows: Ints,
    miss_counts: Floats,
) -> Floats:
    """Return each track's mean confidence over its best usable views, counting a miss as 0."""
    # Exclude boxes truncated by the image border, because truncation lowers their confidence.
    is_usable = (
        ~observations.is_truncated
        | (np.bincount(track_ids, ~observations.is_truncated) == 0)[track_ids]
    )
    pixel_m = _compute_pixel_size_m(frames, observations.frames, observations.points)
    is_usable &= pixel_m <= _MAX_PIXEL_SIZE_RATIO * pixel_m[best_rows][track_ids]
    is_usable[best_rows] |= np.bincount(track_ids, is_usable) == 0
    effective_view_counts = np.maximum(
        1, _BEST_VIEWS_FRACTION * (np.bincount(track_ids, is_usable) + miss_counts)
    )
    score_ranks = (
        pd.Series(-observations.scores * is_usable)
        .groupby(track_ids)
        .rank(method="first")
        .to_numpy()
        - 1
    )
    weights = is_usable * (effective_view_counts[track_ids] - score_ranks).clip(0, 1)
    track_confidence: Floats = (
        np.bincount(track_ids, observations.scores * weights) / effective_view_counts
    )
    mosaic_rows = np.flatnonzero(frames.blocks[observations.frames] < 0)
    np.maximum.at(track_confidence, track_ids[mosaic_rows], observations.scores[mosaic_rows])
    return track_confidence


def _rank_frame_views(frames: Frames, frame_indices: Ints, points: Points) -> Floats:
    """Rank each frame's view of a point, by its grade and the distance from its centre."""
    return rank_views(np.abs(points - frames.centres[frame_indices]), frames.grades[frame_indices])


def _compute_pixel_size_m(frames: Frames, frame_indices: Ints, points: Points) -> Floats:
    range_m = np.hypot(
        np.abs(points - frames.centres[frame_indices]), frames.heights_m[frame_indices]
    )
    return np.asarray(range_m / frames.focals_px[frame_indices])


def _find_nearest_in_time(
    observation_times: pd.DataFrame, track_ids: Ints, seconds: Floats
) -> Ints:
    """Return the row of each track's observation that is nearest in time to `seconds`."""
    queries = pd.DataFrame({"id": track_ids, "seconds": seconds}).sort_values("seconds")
    matches = pd.merge_asof(queries, observation_times, on="seconds", by="id", direction="nearest")
    return np.asarray(matches["row"].to_numpy(int)[np.argsort(queries.index)])


def _has_clear_view(
    frames: Frames,
    observations: Observations,
    rows: Ints,
    candidate_frames: Ints,
    positions: Points,
) -> Flags:
    """Return whether each candidate frame covers the whole animal at a comparable resolution."""
    source_frames = observations.frames[rows]
    margin_m = observations.lengths_m[rows] + 2 * frames.estimate_position_error_m(
        source_frames, candidate_frames
    )
    inside = frames.contains(
        candidate_frames[:, None], positions[:, None] + margin_m[:, None] * [1, 1j, -1, -1j]
    )
    has_resolution = _compute_pixel_size_m(
        frames, candidate_frames, positions
    ) <= _MAX_PIXEL_SIZE_RATIO * _compute_pixel_size_m(
        frames, source_frames, observations.points[rows]
    )
    return np.asarray(inside.all(axis=1) & has_resolution)


def _has_possible_duplicate(
    frames: Frames,
    observations: Observations,
    incidence: sparse.csr_array,
    track_ids: Ints,
    rows: Ints,
    candidate_frames: Ints,
    positions: Points,
    is_motionless: Flags,
) -> Flags:
    """Return whether each candidate frame has an unlinked detection that could
    be the same animal.
    """
    source_frames = observations.frames[rows]
    elapsed_s = frames.compute_elapsed_s(source_frames, candidate_frames)
    elapsed_s = np.where((elapsed_s < SAME_PASS_SECONDS) & ~is_motionless, elapsed_s, 0)[:, None]
    distances, neighbours = observations.find_nearest(candidate_frames, positions, 6)
    excess_m = (
        distances
        - (
            observations.lengths_m[rows]
            + 3 * frames.estimate_position_error_m(source_frames, candidate_frames)
        )[:, None]
    )
    is_similar = (
        match_labels(observations.labels[neighbours], observations.labels[rows, None])
        & observations.is_confident[neighbours]
    )
    is_similar &= (
        np.abs(np.log(observations.lengths_m[neighbours] / observations.lengths_m[rows, None]))
        < 0.35
    )
    query_indices, columns = np.nonzero(
        excess_m < np.where(is_similar, _RUNNING_SPEED_M_S, WALKING_SPEED_M_S) * elapsed_s
    )
    is_disjoint = (
        incidence[track_ids[rows[query_indices]]]
        * incidence[track_ids[neighbours[query_indices, columns]]]
    ).sum(axis=1) == 0
    return np.asarray(np.bincount(query_indices[is_disjoint], minlength=len(rows)) > 0)
