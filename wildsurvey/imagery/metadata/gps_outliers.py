"""Detect GPS outliers in a flight's track."""

import numpy as np

from wildsurvey.geometry.placement import ELLIPSOID
from wildsurvey.values import Flags, Floats, Ints

_SPEED_LIMIT_RANGE_M_S = 30.0, 120.0
"""Bounds on the speed limit, which is otherwise three times the median speed."""
_TOLERANCE_M, _TOLERANCE_S = 100.0, 1.0
_UNTIMED_JUMP_M, _UNTIMED_JUMP_STEPS = 1000.0, 20
_MAX_SPIKE_PHOTOS, _MAX_EXCURSION_PHOTOS = 2, 10
_MAX_OUTLIER_FRACTION = 1 / 3


def find_gps_outliers(positions: Floats, seconds: Floats) -> Flags:
    """Return a mask of the outliers among `positions` (longitude, latitude), given in flight order.

    The track is split at implausible jumps. A segment is an outlier if it has at most two photos,
    is a stale fix, or is a short excursion that returns. Other segments are separate sites. Nothing
    is flagged if more than a third of the positions would be.
    """
    is_outlier = np.zeros(photo_count := len(positions), bool)
    if photo_count < 3:
        return is_outlier
    indices = np.arange(photo_count)

    def compute_distances_m(first: Ints, second: Ints) -> Floats:
        return np.asarray(
            ELLIPSOID.inv(*positions[first].T.tolist(), *positions[second].T.tolist())[2]
        )

    steps_m, steps_s = compute_distances_m(indices[:-1], indices[1:]), np.diff(seconds)
    is_moving = (steps_m > 1) & (steps_s > 0)
    median_speed_m_s = np.median(steps_m[is_moving] / steps_s[is_moving]) if is_moving.any() else 0
    max_speed_m_s = np.clip(3 * median_speed_m_s, *_SPEED_LIMIT_RANGE_M_S)
    median_step_m = float(np.quantile(steps_m, 0.5, method="lower"))
    max_untimed_step_m = max(_UNTIMED_JUMP_M, _UNTIMED_JUMP_STEPS * median_step_m)
    if not (steps_s > 0).any():
        seconds = np.full(photo_count, np.nan)  # Constant timestamps are unusable.

    def is_reachable(first: Ints, second: Ints) -> Flags:
        """Return whether each pair of photo indices is within the distance that can be flown."""
        max_distance_m = (
            max_speed_m_s * (np.abs(seconds[second] - seconds[first]) + _TOLERANCE_S) + _TOLERANCE_M
        )
        return np.asarray(
            compute_distances_m(first, second)
            <= np.nan_to_num(max_distance_m, nan=max_untimed_step_m)
        )

    for segment in np.split(indices, np.flatnonzero(~is_reachable(indices[:-1], indices[1:])) + 1):
        before, after = segment[:1] - 1, segment[-1:] + 1
        is_excursion = (
            len(segment) <= _MAX_EXCURSION_PHOTOS
            and before[0] >= 0
            and after[0] < photo_count
            and 4 * compute_distances_m(before, after)[0] < steps_m[before[0]] > _UNTIMED_JUMP_M
        )
        is_stale = (positions[segment] == positions[segment[0]]).all()
        is_outlier[segment] = len(segment) <= _MAX_SPIKE_PHOTOS or is_stale or is_excursion
    if is_outlier.all():
        is_outlier[np.abs(positions - np.median(positions, axis=0)).sum(axis=1).argmin()] = False

    # Valid photos between two outliers also form short segments, but are reachable from inliers.
    inliers, candidates = indices[~is_outlier], indices[is_outlier]
    for side in (-1, 0) if len(candidates) else ():
        nearest = inliers[np.clip(np.searchsorted(inliers, candidates) + side, 0, len(inliers) - 1)]
        is_outlier[candidates] &= ~is_reachable(candidates, nearest)
    return is_outlier if is_outlier.mean() <= _MAX_OUTLIER_FRACTION else np.zeros(photo_count, bool)
