"""Match tracks that end on one flight pass with tracks that begin on a later pass.

If a moving herd cannot be tracked between lines, ground ownership counts it twice or not at all
whenever it crosses between the regions of two photos. But an animal missing from a later photo is
nearly always one of that photo's unlinked detections. Matching the two sets gives the correct
count, although individual identities may be wrong.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
lazy from scipy import sparse
lazy from scipy.sparse.csgraph import min_weight_full_bipartite_matching
lazy from scipy.spatial import KDTree

from wildsurvey.geometry.geodesy import label_connected_components
from wildsurvey.tracking.observations import WALKING_SPEED_M_S, Frames, Observations, match_labels
from wildsurvey.tracking.velocity import Velocities
from wildsurvey.values import Floats, Ints, Points, to_xy_array

MAX_TRACK_GAP_S = 150.0
"""Maximum gap to re-identify across. Beyond it herds have mixed, and only ownership is unbiased."""
_SPEED_ERROR_M_S = 0.2
_ONE_SIDED_RADIUS_FRACTION, _SOLITARY_RADIUS_FRACTION = 0.85, 0.4
"""Fractions of the match radius that apply if only one track is missing from the other's photos.

Solitary animals get a smaller radius, because an unrelated animal is often nearby.
"""
_MIN_HERD_SIZE = 5
_MAX_LOG_SIZE_RATIO = 0.7
_CANDIDATE_COUNT = 128
_TRACK_BATCH_SIZE = 2000
_UNPAIRED_COST = 2.0


def reidentify_tracks(
    frames: Frames, observations: Observations, velocities: Velocities, tracks: pd.DataFrame
) -> Ints:
    """Return a label for each of `tracks`; tracks matched as one animal have equal labels.

    `tracks` has the observation rows `first` and `last`, `length_m` and `label`.
    `expected_before_s` and `expected_after_s` are the times of the nearest photos that cover the
    track's position and may contain it unlinked, or NaN.
    """
    track_indices = np.arange(track_count := len(tracks))
    parts: list[tuple[Ints, Ints, Floats]] = []
    parts += [(track_indices, track_count + track_indices, np.full(track_count, _UNPAIRED_COST))]
    for earlier_tracks, later_tracks in _list_candidates(frames, observations, velocities, tracks):
        costs = _compute_pair_costs(
            frames, observations, velocities, tracks.iloc[earlier_tracks], tracks.iloc[later_tracks]
        )
        is_feasible = costs < _UNPAIRED_COST
        parts.append((earlier_tracks[is_feasible], later_tracks[is_feasible], costs[is_feasible]))
    if len(parts) == 1:
        return track_indices
    earlier_tracks, later_tracks, costs = map(np.concatenate, zip(*parts, strict=True))
    unique_indices = np.unique(2 * track_count * earlier_tracks + later_tracks, return_index=True)[
        1
    ]
    graph = sparse.csr_array(
        (costs[unique_indices], (earlier_tracks[unique_indices], later_tracks[unique_indices]))
    )
    partners = min_weight_full_bipartite_matching(graph)[1]
    edges = np.column_stack([track_indices, partners])[partners < track_count]
    return label_connected_components(track_count, edges)


def _list_candidates(
    frames: Frames, observations: Observations, velocities: Velocities, tracks: pd.DataFrame
) -> Iterator[tuple[Ints, Ints]]:
    """Yield (earlier, later) index arrays of tracks that are near each other's expected position
    and time.
    """

    def build_features(points: Points, seconds: Floats) -> Floats:
        """Return rows of east, north, and time as metres at walking speed."""
        return np.column_stack([to_xy_array(points), WALKING_SPEED_M_S * seconds])

    seconds = frames.seconds[observations.frames]
    ranks = np.arange(min(_CANDIDATE_COUNT, len(tracks))) + 1
    for expected_column, source_column, target_column in (
        ("expected_after_s", "last", "first"),
        ("expected_before_s", "first", "last"),
    ):
        expected_s, source_rows, target_rows = (
            tracks[name].to_numpy() for name in (expected_column, source_column, target_column)
        )
        tree = KDTree(build_features(observations.points[target_rows], seconds[target_rows]))
        missing = np.flatnonzero(~np.isnan(expected_s))
        for start in range(0, len(missing), _TRACK_BATCH_SIZE):
            batch = missing[start : start + _TRACK_BATCH_SIZE]
            rows = source_rows[batch]
            predicted = observations.points[rows] + velocities.predict_displacements_m(
                rows, expected_s[batch] - seconds[rows]
            )
            pair = (
                batch.repeat(len(ranks)),
                tree.query(build_features(predicted, expected_s[batch]), ranks)[1].ravel(),
            )
            yield pair if source_column == "last" else pair[::-1]


def _compute_pair_costs(
    frames: Frames,
    observations: Observations,
    velocities: Velocities,
    earlier_tracks: pd.DataFrame,
    later_tracks: pd.DataFrame,
) -> Floats:
    """Return each pair's cost, or inf. A pair that explains both tracks' absences saves twice as
    much.
    """
    end, start = earlier_tracks["last"].to_numpy(), later_tracks["first"].to_numpy()
    source_frames, target_frames = observations.frames[end], observations.frames[start]
    elapsed_s = frames.seconds[target_frames] - frames.seconds[source_frames]
    known_velocity_count = (~np.isnan(velocities.vectors[[end, start]])).sum(axis=0)
    vectors = np.nan_to_num(velocities.vectors[[end, start]])
    speed_error_m_s = np.where(
        known_velocity_count, _SPEED_ERROR_M_S + np.abs(vectors).max(axis=0), WALKING_SPEED_M_S
    )
    lengths_m = earlier_tracks["length_m"].to_numpy()
    radii_m = (
        3 * frames.estimate_position_error_m(source_frames, target_frames)
        + lengths_m
        + speed_error_m_s * np.abs(elapsed_s)
    )
    displacements = vectors.sum(axis=0) / known_velocity_count.clip(1) * elapsed_s
    residuals = (
        np.abs(observations.points[start] - observations.points[end] - displacements) / radii_m
    )
    log_size_ratios = np.abs(np.log(lengths_m / later_tracks["length_m"].to_numpy()))
    absence_count = np.sum(
        [earlier_tracks["expected_after_s"].notna(), later_tracks["expected_before_s"].notna()],
        axis=0,
    )
    is_feasible = (
        (elapsed_s > 0) & (elapsed_s < MAX_TRACK_GAP_S) & (log_size_ratios < _MAX_LOG_SIZE_RATIO)
    )
    is_feasible &= match_labels(
        earlier_tracks["label"].to_numpy(), later_tracks["label"].to_numpy()
    )
    in_herds = velocities.herd_sizes[[end, start]].min(axis=0) >= _MIN_HERD_SIZE
    is_feasible &= residuals < np.select(
        [absence_count == 2, in_herds], [1, _ONE_SIDED_RADIUS_FRACTION], _SOLITARY_RADIUS_FRACTION
    )
    mismatch = 1 + residuals**2 + log_size_ratios + elapsed_s / MAX_TRACK_GAP_S
    return np.where(is_feasible, _UNPAIRED_COST - absence_count + 0.3 * mismatch, np.inf)
