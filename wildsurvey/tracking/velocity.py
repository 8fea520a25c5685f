"""Estimate each animal's velocity."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
lazy from scipy.spatial import KDTree

from wildsurvey.tracking.observations import SAME_PASS_SECONDS, Frames, Observations
from wildsurvey.values import Flags, Floats, Ints, Points, to_xy_array

_VELOCITY_TOLERANCE_M_S = 0.12
_MAX_EXTRAPOLATION_S = 300.0
"""Maximum time over which velocity is used to predict position."""


@dataclass(frozen=True)
class Velocities:
    """Each observation's velocity (east + i·north in m/s; NaN if unknown) and herd label."""

    vectors: Points
    herds: Ints

    @cached_property
    def herd_sizes(self) -> Ints:
        """The size of each observation's herd."""
        return np.bincount(self.herds)[self.herds]

    def predict_displacements_m(self, rows: Ints, elapsed_s: np.ndarray) -> Points:
        """Return the complex displacement of each of `rows` after `elapsed_s` at constant velocity.

        It is 0 if the velocity is unknown or the time exceeds `_MAX_EXTRAPOLATION_S`.
        """
        displacements = np.nan_to_num(self.vectors[rows]) * elapsed_s
        return np.where(np.abs(elapsed_s) < _MAX_EXTRAPOLATION_S, displacements, 0)


def make_unknown_velocities(observations: Observations) -> Velocities:
    """Return NaN velocities, with the observations' spatial clusters as herds."""
    return Velocities(np.full(len(observations), np.nan, complex), observations.clusters)


def estimate_velocities(frames: Frames, observations: Observations, animal_ids: Ints) -> Velocities:
    """Regress each animal's position on time within one pass, and average the slopes by herd."""
    passes = np.append(0, np.abs(np.diff(frames.seconds)) > SAME_PASS_SECONDS).cumsum()
    views = pd.DataFrame(
        {
            "t": frames.seconds[observations.frames],
            "x": observations.points.real,
            "y": observations.points.imag,
        }
    ).where(pd.Series(~observations.is_truncated), axis=0)
    keys = [animal_ids, frames.blocks[observations.frames], passes[observations.frames]]
    centred = views - views.groupby(keys).transform("mean")
    sum_squares, east, north = (
        centred.mul(centred["t"], axis=0).groupby(keys).transform("sum").T.values
    )
    slopes = (east + 1j * north) / np.where(sum_squares > 0.4, sum_squares, np.inf)
    slopes[sum_squares <= 0.4] = np.nan

    noise = 0.1 * observations.lengths_m / np.sqrt(np.maximum(sum_squares, 0.4))
    herds, velocities = observations.clusters.copy(), slopes.copy()
    clustered_rows = np.flatnonzero(np.bincount(herds)[herds] > 2)
    for members in pd.Series(clustered_rows).groupby(herds[clustered_rows]).indices.values():
        rows = clustered_rows[members]
        for herd, velocity in _split_cluster(observations.points[rows], slopes[rows], noise[rows]):
            herds[rows[herd]], velocities[rows[herd]] = len(observations) + rows[herd][0], velocity
    # Treat motion within the box localisation error as zero.
    is_stationary = np.abs(velocities) < 2 * noise / np.sqrt(np.bincount(herds)[herds].clip(max=4))
    return Velocities(np.where(is_stationary, 0, velocities), herds)


def _split_cluster(points: Points, slopes: Points, noise: Floats) -> list[tuple[Flags, complex]]:
    """Return (member mask, velocity) for each herd in a cluster; empty without consensus
    velocities.
    """
    # The tolerance grows with speed, because a clock error scales every velocity.
    tolerance = np.hypot(_VELOCITY_TOLERANCE_M_S + 0.1 * np.nan_to_num(np.abs(slopes)), noise)
    is_unassigned, herd_velocities = ~np.isnan(slopes), []
    min_herd_size = max(3, min(8, 0.25 * is_unassigned.sum()))
    while is_unassigned.sum() >= min_herd_size:
        hypotheses = slopes[is_unassigned][:: 1 + is_unassigned.sum() // 40]
        inliers = is_unassigned & (np.abs(slopes - hypotheses[:, None]) < tolerance)
        best_inliers = inliers[inliers.sum(axis=1).argmax()]
        if best_inliers.sum() < max(min_herd_size, 0.15 * is_unassigned.sum()):
            break
        herd_velocities.append(complex(slopes[best_inliers].mean()))
        is_unassigned &= np.abs(slopes - herd_velocities[-1]) > 1.5 * tolerance
    residuals = np.abs(slopes[:, None] - np.array(herd_velocities, complex))
    is_explained = (residuals < 1.5 * tolerance[:, None]).any(axis=1)
    if is_explained.sum() <= is_unassigned.sum():
        return []
    # An animal with an unknown or outlying velocity takes that of its nearest inlier.
    nearest = KDTree(to_xy_array(points[is_explained])).query(to_xy_array(points))[1]
    herd_indices = residuals[is_explained].argmin(axis=1)[nearest]
    return [(herd_indices == index, herd_velocities[index]) for index in np.unique(herd_indices)]
