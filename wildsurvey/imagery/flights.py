"""Sort photos into flight order, and find neighbouring photos on each pass."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
lazy from scipy.spatial import KDTree

from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.values import Floats, Ints

_NEIGHBOUR_COUNT = 48
"""Large enough to include the adjacent flight line when photos are closely spaced."""
_SIMULTANEOUS_TOLERANCES = 3e-4, 3e-4, 1.5
"""Degrees of longitude and latitude (about 30 m), and seconds."""


def sort_in_flight_order(photos: pd.DataFrame) -> pd.DataFrame:
    """Return `photos` sorted by the columns `flight`, `seconds` and `source`."""
    return photos.sort_values(["flight", "seconds", "source"])


def find_simultaneous_cameras(cameras: Sequence[Camera], candidates: Sequence[Camera]) -> Ints:
    """Return, for each of `cameras`, the index of a candidate at the same position and time, or -1.

    A missing position or time matches only another missing one, and one of the two is required.
    """

    def tabulate(rows: Sequence[Camera]) -> Floats:
        """Return rows of longitude, latitude and seconds, in units of their tolerances."""
        values = [(*(camera.position or (0, 0)), camera.seconds or 0) for camera in rows]
        return np.asarray(np.reshape(values, (-1, 3)) / _SIMULTANEOUS_TOLERANCES)

    points = tabulate(cameras)
    distances, indices = KDTree(tabulate(candidates)).query(points, p=np.inf)
    return np.where((distances <= 1) & points.any(axis=1), indices, -1)


def find_nearest_per_pass(points_m: Floats, track_m: Floats, max_passes: int) -> tuple[Ints, Ints]:
    """Find each point's closest photo on up to `max_passes` passes of the aircraft, nearest first.

    `track_m` holds the photo centres in flight order. Returns paired row indices into `points_m`
    and `track_m`.
    """
    distances, photo_indices = KDTree(track_m).query(
        points_m, np.arange(min(_NEIGHBOUR_COUNT, len(track_m))) + 1
    )
    padded = np.pad(track_m, ((1, 1), (0, 0)), constant_values=np.inf)
    previous_distances, next_distances = (
        np.linalg.norm(padded[photo_indices + step] - points_m[:, None], axis=-1) for step in (0, 2)
    )
    is_local_minimum = (distances <= previous_distances + 1e-6) & (
        distances <= next_distances + 1e-6
    )
    rows, columns = np.nonzero(is_local_minimum & (is_local_minimum.cumsum(axis=1) <= max_passes))
    return rows, photo_indices[rows, columns]
