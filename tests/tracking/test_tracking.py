"""Unit tests for tracking, on detections given in ground metres (east + north * 1j).

Every frame is a 40 m square photographed from 40 m, and every animal is 2 m long. The position
error between two registered frames is therefore 0.2 + 0.005 * 40 = 0.4 m.
"""

import numpy as np
import pandas as pd
import pytest
import shapely
from pytest import approx

from wildsurvey.tracking.association import link_observations
from wildsurvey.tracking.observations import Frames, Observations
from wildsurvey.tracking.pairing import MatchQuery, match_observations
from wildsurvey.tracking.pattern_matching import (
    MotionPrior,
    align_herd,
    compute_path_residuals_m,
    interpolate_motion,
    locate_herd,
)
from wildsurvey.tracking.reidentification import reidentify_tracks
from wildsurvey.tracking.scoring import score_tracks
from wildsurvey.tracking.velocity import Velocities, estimate_velocities, make_unknown_velocities

MOSAIC_BLOCK = -1
HERD_M = np.array([0, 3 + 1j, 1 + 4j, 6 + 5j, -3 + 2j, -2 - 3j, 4 - 4j, 8 + 0.5j])
"""An asymmetric pattern in which no two animals are closer than 3 m."""


def build_frames(times_s, centres_m=0, blocks=0):
    """Return frames taken at `times_s`. Frames with the same block are registered together."""
    frame_count = len(times_s)
    centres_m = np.full(frame_count, centres_m, complex)
    east_m, north_m = centres_m.real, centres_m.imag
    return Frames(
        footprints=shapely.box(east_m - 20, north_m - 20, east_m + 20, north_m + 20),
        centres=centres_m,
        seconds=np.array(times_s, float),
        blocks=np.full(frame_count, blocks),
        grades=np.zeros(frame_count),
        heights_m=np.full(frame_count, 40.0),
        focals_px=np.full(frame_count, 1000.0),
        is_stabilised=np.ones(frame_count, bool),
    )


def build_observations(points_by_frame, scores=0.9, labels=0, truncated=False):
    """Return one observation per point. Other arguments are scalars or have one value per row."""
    frame_indices = np.repeat(range(len(points_by_frame)), [*map(len, points_by_frame)])
    row_count = len(frame_indices)
    return Observations(
        frames=frame_indices,
        points=np.concatenate(points_by_frame).astype(complex),
        lengths_m=np.full(row_count, 2.0),
        scores=np.full(row_count, scores),
        is_confident=np.ones(row_count, bool),
        labels=np.full(row_count, labels),
        is_truncated=np.full(row_count, truncated),
    )


def build_motion_prior(error_m=5.0):
    """Return a prior of zero displacement, with every point visible in both frames."""

    def is_visible(points):
        return np.ones(len(points), bool)

    return MotionPrior(0j, error_m, 0.07, 0.3, is_visible, is_visible)


def compute_tracks(frames, observations):
    """Return the row indices of each track."""
    track_ids, _ = link_observations(frames, observations)
    return sorted(np.flatnonzero(track_ids == key).tolist() for key in np.unique(track_ids))


def compute_pairs(frames, observations):
    """Return the firm, likely and bold (row, row) pairs between frames 0 and 1."""
    rows, targets = observations.get_frame_rows(0), observations.get_frame_rows(1)
    query = MatchQuery(rows, 1, targets, np.full(len(rows), -1))
    return [
        sorted(zip(pairs.first.tolist(), pairs.second.tolist(), strict=True))
        for pairs in match_observations(
            frames, observations, make_unknown_velocities(observations), query
        )
    ]


def compute_support(frames, observations, track_ids):
    """Return the support of each observation's track at a confidence threshold of 0.3."""
    track_ids = np.array(track_ids)
    velocities = estimate_velocities(frames, observations, track_ids)
    return score_tracks(frames, observations, track_ids, velocities, 0.3)[0]


# Velocity


def test_estimate_velocities_returns_slope_of_track():
    observations = build_observations([[0], [2 + 1j], [4 + 2j]])
    result = estimate_velocities(build_frames([0, 2, 4]), observations, np.zeros(3, int))
    assert result.vectors == approx([1 + 0.5j] * 3)


def test_estimate_velocities_returns_zero_within_box_error():
    # The slope is 0.05 m/s, and twice its standard error is 2 * 0.2 / sqrt(8) = 0.14 m/s.
    observations = build_observations([[0], [0.1], [0.2]])
    result = estimate_velocities(build_frames([0, 2, 4]), observations, np.zeros(3, int))
    assert result.vectors.tolist() == [0, 0, 0]


def test_estimate_velocities_returns_nan_for_one_observation_per_pass():
    observations = build_observations([[0], [5]])
    result = estimate_velocities(build_frames([0, 60]), observations, np.zeros(2, int))
    assert np.isnan(result.vectors).tolist() == [True, True]


def test_estimate_velocities_ignores_truncated_boxes():
    observations = build_observations([[0], [2], [9]], truncated=[False, False, True])
    result = estimate_velocities(build_frames([0, 2, 4]), observations, np.zeros(3, int))
    assert result.vectors == approx([1, 1, 1])


def test_estimate_velocities_splits_cluster_by_velocity():
    velocities = np.repeat([1, -1j], 4)
    observations = build_observations([HERD_M, HERD_M + 2 * velocities])
    result = estimate_velocities(build_frames([0, 2]), observations, np.tile(np.arange(8), 2))
    assert result.vectors == approx(np.tile(velocities, 2))
    assert pd.factorize(result.herds[:8])[0].tolist() == [0] * 4 + [1] * 4


def test_predict_displacements_m_extrapolates_known_velocity_for_under_300_seconds():
    velocities = Velocities(np.array([1 + 2j, np.nan]), np.arange(2))
    displacements_m = velocities.predict_displacements_m(
        np.array([0, 0, 0, 1]), np.array([10, -10, 300, 10])
    )
    assert displacements_m.tolist() == [10 + 20j, -10 - 20j, 0, 0]


# Pattern matching


def test_compute_path_residuals_m_returns_distance_to_segment():
    shifts_m = np.array([5, 5 + 2j, 13 + 4j, -3])
    assert compute_path_residuals_m(shifts_m, 10 + 0j) == approx([0, 2, 5, 3], abs=1e-6)


def test_interpolate_motion_applies_median_displacement():
    displacements_m = np.array([2 + 1j, 2 + 1j, 30 - 9j])
    points_m, _ = interpolate_motion(HERD_M, HERD_M[:3], displacements_m, build_motion_prior())
    assert points_m == approx(HERD_M + 2 + 1j)


def test_align_herd_recovers_rotation_and_translation():
    expected_m = HERD_M * np.exp(0.05j) + (6 - 4j)
    alignment = align_herd(HERD_M, expected_m[::-1], build_motion_prior())
    assert alignment.is_sharp
    assert alignment.transform(HERD_M) == approx(expected_m, abs=0.15)


@pytest.mark.parametrize(
    ("herd_m", "candidates_m"),
    [(HERD_M[:2], HERD_M), (HERD_M, HERD_M + 100), (HERD_M, HERD_M * 5)],
    ids=["two animals", "outside search radius", "different pattern"],
)
def test_align_herd_returns_none_without_match(herd_m, candidates_m):
    assert align_herd(herd_m, candidates_m, build_motion_prior()) is None


def test_align_herd_predicts_position_of_undetected_animal():
    expected_m = HERD_M + (5 + 3j)
    points_m, _ = locate_herd(HERD_M, np.ones(8, bool), expected_m[1:], build_motion_prior())
    assert points_m == approx(expected_m, abs=0.05)


# Pairing


def test_match_observations_pairs_stationary_herd_in_any_order():
    observations = build_observations([HERD_M, HERD_M[::-1] + 0.1])
    expected_pairs = [(row, 15 - row) for row in range(8)]
    assert compute_pairs(build_frames([0, 2]), observations) == [expected_pairs, [], []]


def test_match_observations_minimises_total_cost():
    # Pairing the closest two points first (rows 1 and 2) would leave rows 0 and 3 1.1 m apart,
    # outside the gate of 0.4 body lengths.
    observations = build_observations([[0, 0.6], [0.4, 1.1]])
    assert compute_pairs(build_frames([0, 2]), observations) == [[(0, 2), (1, 3)], [], []]


def test_match_observations_prefers_same_label_at_equal_distance():
    observations = build_observations([[0], [0.3, -0.3]], labels=[1, 0, 1])
    assert compute_pairs(build_frames([0, 2]), observations) == [[(0, 2)], [], []]


@pytest.mark.parametrize(
    ("distance_m", "expected_pairs"),
    [
        (0.7, [[(0, 1)], [], []]),
        (1.2, [[], [(0, 1)], []]),
        (4.0, [[], [], [(0, 1)]]),
        (5.0, [[], [], []]),
    ],
)
def test_match_observations_classifies_pair_by_distance(distance_m, expected_pairs):
    # The thresholds are 0.4 and 0.7 body lengths, then 3 * hypot(0.4, 0.7 m/s * 2 s) = 4.4 m.
    observations = build_observations([[0], [distance_m]])
    assert compute_pairs(build_frames([0, 2]), observations) == expected_pairs


@pytest.mark.parametrize("seed", range(3))
def test_match_observations_pairs_only_animals_detected_in_both_frames(seed):
    rng = np.random.default_rng(seed)
    first_animals, second_animals = rng.permutation(8)[:6], rng.permutation(8)[:6]
    noise_m = rng.normal(0, 0.1, (6, 2)) @ [1, 1j]
    observations = build_observations([HERD_M[first_animals], HERD_M[second_animals] + noise_m])
    expected_pairs = np.argwhere(first_animals[:, None] == second_animals) + np.array([0, 6])
    confident_pairs, probable_pairs, _ = compute_pairs(build_frames([0, 2]), observations)
    assert (confident_pairs, probable_pairs) == ([*map(tuple, expected_pairs.tolist())], [])


# Linking


@pytest.mark.parametrize("velocity_m_s", [0, 0.15 + 0.1j])
@pytest.mark.parametrize("seed", range(3))
def test_link_observations_joins_tracks_of_two_passes(seed, velocity_m_s):
    times_s = [0, 2, 4, 30, 32, 34]
    frames = build_frames(times_s, centres_m=[-9j, 0, 9j, 8 + 9j, 8, 8 - 9j])
    noise_m = np.random.default_rng(seed).normal(0, 0.05, (6, 8, 2)) @ [1, 1j]
    observations = build_observations(HERD_M + velocity_m_s * np.c_[times_s] + noise_m)
    assert compute_tracks(frames, observations) == [list(range(row, 48, 8)) for row in range(8)]


@pytest.mark.parametrize("velocity_m_s", [0, 1.2 + 0.5j])
def test_link_observations_builds_one_track_per_animal(velocity_m_s):
    frames = build_frames([0, 2, 4], centres_m=[0, 5j, 10j])
    observations = build_observations([HERD_M + velocity_m_s * time_s for time_s in (0, 2, 4)])
    assert compute_tracks(frames, observations) == [[row, row + 8, row + 16] for row in range(8)]
    assert link_observations(frames, observations)[1].vectors == approx([velocity_m_s] * 24)


def test_link_observations_bridges_missed_detection():
    observations = build_observations([[0, 15], [15], [0, 15]])
    assert compute_tracks(build_frames([0, 2, 4]), observations) == [[0, 3], [1, 2, 4]]


def test_link_observations_never_links_within_one_frame():
    observations = build_observations([[0, 0.3], [0.1], [0.1]])
    assert compute_tracks(build_frames([0, 2, 4]), observations) == [[0, 2, 3], [1]]


def test_link_observations_matches_unregistered_frames_by_pattern():
    observations = build_observations([HERD_M, HERD_M + (4 - 3j)])
    tracks = compute_tracks(build_frames([0, 2], blocks=[0, 1]), observations)
    assert tracks == [[row, row + 8] for row in range(8)]


@pytest.mark.parametrize(("truncated", "expected_tracks"), [(True, [[0, 1]]), (False, [[0], [1]])])
def test_link_observations_joins_only_truncated_boxes_across_seam(truncated, expected_tracks):
    frames = build_frames([0, 0], centres_m=[-20, 20], blocks=MOSAIC_BLOCK)
    observations = build_observations([[-0.5], [0.5]], truncated=truncated)
    assert compute_tracks(frames, observations) == expected_tracks


# Re-identification


def build_tracks(observations, expected_before_s, expected_after_s):
    """Return the `tracks` argument of `reunite`, with one track per observation."""
    rows = np.arange(len(observations))
    return pd.DataFrame(
        {
            "first": rows,
            "last": rows,
            "length_m": observations.lengths_m,
            "label": observations.labels,
            "expected_before_s": expected_before_s,
            "expected_after_s": expected_after_s,
        }
    )


@pytest.mark.parametrize(
    ("elapsed_s", "distance_m", "label", "is_same_animal"),
    [
        (20, 33, 0, True),
        (20, 34, 0, False),
        (20, 5, 1, False),
        (20, 5, -1, True),
        (149, 5, 0, True),
        (150, 5, 0, False),
    ],
)
def test_reidentify_tracks_limits_distance_time_and_label(
    elapsed_s, distance_m, label, is_same_animal
):
    # After 20 s, the search radius is 3 * 0.4 m + 2 m + 1.5 m/s * 20 s = 33.2 m.
    observations = build_observations([[-17], [distance_m - 17]], labels=[0, label])
    tracks = build_tracks(observations, [np.nan, 0], [elapsed_s, np.nan])
    frames = build_frames([0, elapsed_s])
    first_id, second_id = reidentify_tracks(
        frames, observations, make_unknown_velocities(observations), tracks
    )
    assert (first_id == second_id) == is_same_animal


def test_reidentify_tracks_pairs_lost_track_with_nearest_new_track_only():
    observations = build_observations([[0], [15, 5]])
    tracks = build_tracks(observations, [np.nan, 0, 0], [20, np.nan, np.nan])
    animal_ids = reidentify_tracks(
        build_frames([0, 20]), observations, make_unknown_velocities(observations), tracks
    )
    assert animal_ids[0] == animal_ids[2] != animal_ids[1]


# Scoring


def test_score_tracks_averages_best_70_percent_of_views():
    observations = build_observations([[0], [0], [0]], scores=[0.5, 0.9, 0.7])
    support = compute_support(build_frames([0, 2, 4]), observations, [0, 0, 0])
    assert support == approx([(0.9 + 0.7 + 0.1 * 0.5) / 2.1] * 3)


def test_score_tracks_scores_missed_detection_as_zero():
    support = compute_support(build_frames([0, 2, 4]), build_observations([[0], [], []]), [0])
    assert support == approx([0.9 / 2.1])


def test_score_tracks_ignores_miss_at_frame_border():
    frames = build_frames([0, 2], centres_m=[0, 19])
    assert compute_support(frames, build_observations([[0], []]), [0]) == approx([0.9])


def test_score_tracks_ignores_score_of_truncated_box():
    observations = build_observations([[0], [0]], scores=[0.8, 0.2], truncated=[False, True])
    assert compute_support(build_frames([0, 2]), observations, [0, 0]) == approx([0.8, 0.8])


def test_score_tracks_counts_unlinked_duplicate_in_nearest_frame():
    frames = build_frames([0, 600], centres_m=[0, 10])
    assert compute_support(frames, build_observations([[8], [8]]), [0, 1]) == approx([0, 0.9])


def test_score_tracks_counts_reidentified_animal_once():
    # Each observation is in the area that its frame owns, so ownership alone would count both.
    frames = build_frames([0, 30], centres_m=[0, 10])
    assert compute_support(frames, build_observations([[1], [8]]), [0, 1]) == approx([0.9, 0])
