"""Link the detections of each animal across all the photos that contain it.

Consecutive photos are matched first. They give each animal's velocity, which predicts its position
in the photos of the next flight line.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import shapely

from wildsurvey.imagery.flights import find_nearest_per_pass
from wildsurvey.tracking.observations import Frames, Observations
from wildsurvey.tracking.pairing import MatchQuery, ObservationPairs, match_observations
from wildsurvey.tracking.velocity import Velocities, estimate_velocities, make_unknown_velocities
from wildsurvey.values import Ints, Points, Progress, ignore_progress, to_xy_array

_MAX_FRAME_STEP = 3
_MAX_PASSES = 5


class _TrackSets:
    """Disjoint sets of observations, each with at most one observation per frame."""

    def __init__(self, frames: Ints) -> None:
        """Start with one track per observation. `frames` has each observation's frame index."""
        self.animals = np.arange(len(frames))
        self._frames: list[int] = frames.tolist()
        self._views: dict[int, dict[int, int]] = {}

    def get_views(self, row: int) -> dict[int, int]:
        """Return the rows of the track that contains observation `row`, by frame."""
        return self._views.get(int(self.animals[row])) or {self._frames[row]: row}

    def merge(self, pairs: ObservationPairs) -> None:
        """Merge the tracks of each pair by ascending cost, unless they have a frame in common."""
        new_pairs = np.flatnonzero(self.animals[pairs.first] != self.animals[pairs.second])
        new_pairs = new_pairs[np.argsort(pairs.costs[new_pairs], kind="stable")]
        for ends in zip(
            pairs.first[new_pairs].tolist(), pairs.second[new_pairs].tolist(), strict=True
        ):
            smaller_row, larger_row = sorted(ends, key=lambda row: len(self.get_views(row)))
            smaller_views, larger_views = self.get_views(smaller_row), self.get_views(larger_row)
            if smaller_views.keys().isdisjoint(larger_views):
                self._views.pop(int(self.animals[smaller_row]), None)
                self._views[int(self.animals[larger_row])] = larger_views
                larger_views.update(smaller_views)
                self.animals[list(smaller_views.values())] = self.animals[larger_row]


def link_observations(
    frames: Frames, observations: Observations, progress: Progress = ignore_progress
) -> tuple[Ints, Velocities]:
    """Return each observation's animal id (a representative row), and the estimated velocities."""
    tracks, velocities = _TrackSets(observations.frames), make_unknown_velocities(observations)
    rows = np.flatnonzero(frames.blocks[observations.frames] >= 0)

    def link_rows(
        rows: Ints, target_frames: Ints, frame_window: int, stage: int
    ) -> ObservationPairs:
        """Match each of `rows` in its target frame, unless its track has a view within
        `frame_window` frames of that. Return the speculative pairs, which are not merged.
        """
        probable_pairs, speculative_pairs = [], []
        for source_frame, target_frame, query_rows in _group_by_frame_pair(
            frames, observations, velocities, rows, target_frames
        ):
            nearby_frames = range(target_frame - frame_window, target_frame + frame_window + 1)
            unlinked_rows = [
                row for row in query_rows if tracks.get_views(row).keys().isdisjoint(nearby_frames)
            ]
            if unlinked_rows:
                herd_rows = observations.get_frame_rows(source_frame)
                herd_rows = herd_rows[
                    np.isin(velocities.herds[herd_rows], velocities.herds[unlinked_rows])
                ]
                # Exclude targets that are already linked to other animals in the source frame.
                targets, source_animals = (
                    observations.get_frame_rows(target_frame),
                    tracks.animals[observations.get_frame_rows(source_frame)],
                )
                is_in_herds = np.isin(tracks.animals[targets], tracks.animals[herd_rows])
                targets = targets[is_in_herds | ~np.isin(tracks.animals[targets], source_animals)]
                partners = np.array(
                    [tracks.get_views(row).get(target_frame, -1) for row in herd_rows.tolist()]
                )
                query = MatchQuery(herd_rows, target_frame, targets, partners)
                confident, probable, speculative = match_observations(
                    frames, observations, velocities, query
                )
                tracks.merge(confident)
                probable_pairs.append(probable)
                speculative_pairs.append(speculative)
            progress((stage + source_frame / len(frames.seconds)) / (_MAX_FRAME_STEP + 2))
        # Merge probable pairs last, so that they never block a confident pair.
        tracks.merge(ObservationPairs.concatenate(probable_pairs))
        return ObservationPairs.concatenate(speculative_pairs)

    # The later steps bridge photos in which an animal was missed.
    speculative = []
    for step in range(1, _MAX_FRAME_STEP + 1):
        target_frames = np.minimum(observations.frames[rows] + step, len(frames.seconds) - 1)
        speculative.append(link_rows(rows, target_frames, 0, step - 1))
        if step == 1:
            velocities = estimate_velocities(frames, observations, tracks.animals)
    # Accept a speculative pair only if neither observation matches at a fixed position on another
    # pass.
    stationary_rows = rows[
        (velocities.vectors[rows] == 0)
        & np.isin(rows, ObservationPairs.concatenate(speculative).rows)
    ]
    link_rows(
        *_find_other_passes(frames, observations, velocities, stationary_rows, tracks.animals),
        0,
        _MAX_FRAME_STEP,
    )
    is_singleton = np.bincount(tracks.animals)[tracks.animals] == 1
    for pairs in speculative:
        tracks.merge(pairs[is_singleton[pairs.first] & is_singleton[pairs.second]])
    velocities = estimate_velocities(frames, observations, tracks.animals)
    link_rows(
        *_find_other_passes(frames, observations, velocities, rows, tracks.animals),
        1,
        _MAX_FRAME_STEP + 1,
    )
    tracks.merge(_match_across_seams(frames, observations))
    return tracks.animals, velocities


def predict_positions(
    frames: Frames,
    observations: Observations,
    velocities: Velocities,
    rows: Ints,
    target_frames: Ints,
) -> Points:
    """Return the complex position in metres of each of `rows` at the time of its target frame.

    Velocity is assumed constant.
    """
    elapsed_s = frames.seconds[target_frames] - frames.seconds[observations.frames[rows]]
    return observations.points[rows] + velocities.predict_displacements_m(rows, elapsed_s)


def _group_by_frame_pair(
    frames: Frames,
    observations: Observations,
    velocities: Velocities,
    rows: Ints,
    target_frames: Ints,
) -> Iterator[tuple[int, int, list[int]]]:
    """Yield (source frame, target frame, rows) for the rows that may be visible in the target."""
    is_candidate = np.isin(target_frames, observations.frames) & (frames.blocks[target_frames] >= 0)
    is_candidate &= target_frames != observations.frames[rows]
    rows, target_frames = rows[is_candidate], target_frames[is_candidate]
    predicted = predict_positions(frames, observations, velocities, rows, target_frames)
    tolerance_m = frames.estimate_position_error_m(
        observations.frames[rows], target_frames
    ) + 0.3 * np.abs(predicted - observations.points[rows])
    is_candidate = frames.is_within_distance(
        target_frames, predicted, tolerance_m
    ) | frames.contains(target_frames, observations.points[rows])
    rows, target_frames = rows[is_candidate], target_frames[is_candidate]
    groups = pd.Series(rows).groupby([observations.frames[rows], target_frames]).indices
    for (source_frame, target_frame), members in sorted(groups.items()):
        yield int(source_frame), int(target_frame), rows[members].tolist()


def _find_other_passes(
    frames: Frames, observations: Observations, velocities: Velocities, rows: Ints, animal_ids: Ints
) -> tuple[Ints, Ints]:
    """Return each animal's most central row, paired with the best-centred frame of each pass."""
    if not len(rows):
        return rows, rows
    photos = np.flatnonzero(frames.blocks >= 0)
    centre_distances_m = np.abs(observations.points - frames.centroids[observations.frames])
    rows = rows[np.argsort(centre_distances_m[rows], kind="stable")]
    rows = rows[np.unique(animal_ids[rows], return_index=True)[1]]
    track_m = to_xy_array(frames.centroids[photos])
    point_indices, photo_indices = find_nearest_per_pass(
        to_xy_array(observations.points[rows]), track_m, _MAX_PASSES
    )
    rows = rows[point_indices]
    # A moving animal appears in an earlier or later frame of that pass.
    nearby = photos[(photo_indices[:, None] + np.arange(-4, 5)).clip(0, len(photos) - 1)]
    predicted = predict_positions(frames, observations, velocities, rows[:, None], nearby)
    return rows, nearby[
        np.arange(len(rows)), np.abs(predicted - frames.centroids[nearby]).argmin(axis=1)
    ]


def _match_across_seams(frames: Frames, observations: Observations) -> ObservationPairs:
    """Pair each box truncated by a mosaic's border with nearby boxes in any mosaic."""
    in_mosaic = np.flatnonzero(frames.blocks[observations.frames] < 0)
    truncated_rows = in_mosaic[observations.is_truncated[in_mosaic]]
    candidate_rows = in_mosaic if len(truncated_rows) else truncated_rows
    radii_m = observations.lengths_m[candidate_rows] * np.where(
        observations.is_truncated[candidate_rows], 1, 0.5
    )
    tree = shapely.STRtree(shapely.points(to_xy_array(observations.points[truncated_rows])))
    rows, truncated_indices = tree.query(
        shapely.points(to_xy_array(observations.points[candidate_rows])), "dwithin", radii_m
    )
    first, second = candidate_rows[rows], truncated_rows[truncated_indices]
    distances_m = np.abs(observations.points[first] - observations.points[second])
    return ObservationPairs(first, second, distances_m)
