"""Array representations of images and detections for matching.

Points are complex numbers, east + i·north in metres.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely
lazy from scipy.spatial import KDTree

from wildsurvey.geometry.geodesy import label_connected_components
from wildsurvey.imagery.registration.adjustment import GPS_ERROR_M
from wildsurvey.values import Flags, Floats, Ints, Points, to_complex_points, to_xy_array

SAME_PASS_SECONDS = 12.0
WALKING_SPEED_M_S = 1.5
_DEFAULT_INTERVAL_S = 2.0
_HERD_GAP_LENGTHS = 4.0
_FRAME_SPACING_M = 1e5


def match_labels(first: Ints, second: Ints) -> Flags:
    """Return whether two species codes may be one animal's. Unnamed (-1) matches any species."""
    return np.asarray((first == second) | (first < 0) | (second < 0))


def estimate_capture_times(seconds: Floats, flights: Ints) -> Floats:
    """Smooth whole-second timestamps, and use a default interval for flights without valid ones.

    `flights` labels each photo's flight; the photos of a flight must be contiguous.
    """
    filled = seconds.copy()
    starts = np.flatnonzero(np.diff(flights, prepend=-1))
    for flight, times in enumerate(np.split(filled, starts[1:])):
        if not np.ptp(times) >= 0.1 * (len(times) - 1):
            times[:] = 1e6 * flight + _DEFAULT_INTERVAL_S * np.arange(len(times))
        elif len(times) > 2 and not (np.diff(times) % 1).any():
            smoothed = np.convolve(times, np.ones(3) / 3, "valid")
            times[1:-1] = np.where(np.abs(smoothed - times[1:-1]) < 0.5, smoothed, times[1:-1])
    return filled


@dataclass(frozen=True)
class Frames:
    """The processed images of known scale, in flight order. Methods take frame indices."""

    footprints: Any
    """Footprint polygons, in metres."""
    centres: Points
    """The nadir point of each camera position."""
    seconds: Floats
    blocks: Ints
    """Registration block label, equal for photos connected by tie points; -1 for a mosaic."""
    grades: Floats
    heights_m: Floats
    focals_px: Floats
    is_stabilised: Flags
    """Whether the camera had a gimbal and a compass heading."""

    def __post_init__(self) -> None:
        """Prepare the footprints for repeated spatial queries."""
        shapely.prepare(self.footprints)

    def contains(self, frames: Ints | int, points: Points) -> Flags:
        """Return whether each complex point is inside the footprint of its frame."""
        return np.asarray(shapely.contains_xy(self.footprints[frames], points.real, points.imag))

    def is_within_distance(self, frames: Ints | int, points: Points, tolerance_m: Floats) -> Flags:
        """Return whether each complex point is within `tolerance_m` of its frame's footprint."""
        geometries = shapely.points(to_xy_array(points))
        return np.asarray(shapely.dwithin(self.footprints[frames], geometries, tolerance_m))

    @cached_property
    def centroids(self) -> Points:
        """The centroid of each footprint, which differs from the nadir in a tilted photo."""
        return to_complex_points(shapely.get_coordinates(shapely.centroid(self.footprints)))

    @cached_property
    def _lever_arms_m(self) -> Floats:
        """Centroid displacement per radian of tilt: the height, or more for an oblique photo."""
        nadir_offsets_m = np.abs(self.centroids - self.centres)
        return np.asarray(self.heights_m + nadir_offsets_m**2 / self.heights_m)

    def compute_elapsed_s(self, first: Any, second: Any) -> Any:
        """Return the absolute time between frames, at least 0.5 s as most clocks have 1 s
        resolution.
        """
        return np.maximum(np.abs(self.seconds[second] - self.seconds[first]), 0.5)

    def estimate_rotation_error(self, first: Any, second: Any) -> Any:
        """Return the typical error in rotation (radians) and relative scale between two frames."""
        unregistered_error = np.where(
            self.is_stabilised[first] & self.is_stabilised[second], 0.07, 0.15
        )
        return np.where(self.blocks[first] == self.blocks[second], 0.02, unregistered_error)

    def estimate_position_error_m(self, first: Any, second: Any) -> Any:
        """Return the typical per-axis difference between two frames' positions for one ground
        point.

        Registered frames retain the error that a planar model cannot explain: relief and animal
        height.
        """
        height_m = np.maximum(self.heights_m[first], self.heights_m[second])
        lever_m = np.maximum(self._lever_arms_m[first], self._lever_arms_m[second])
        unregistered_error_m = np.hypot(
            np.sqrt(2) * GPS_ERROR_M, 0.6 * lever_m * self.estimate_rotation_error(first, second)
        )
        return np.where(
            self.blocks[first] == self.blocks[second], 0.2 + 0.005 * height_m, unregistered_error_m
        )


@dataclass(frozen=True)
class Observations:
    """Parallel arrays with one entry per detection, sorted by frame index."""

    frames: Ints
    points: Points
    lengths_m: Floats
    scores: Floats
    is_confident: Flags
    """Whether the score reaches the model's confidence threshold. Only these guide alignment."""
    labels: Ints
    """A code per species, or -1 for an unnamed animal."""
    is_truncated: Flags
    """Whether the box touches the image border."""

    def __len__(self) -> int:
        return len(self.frames)

    def get_frame_rows(self, frame: int) -> Ints:
        """Return the rows of the observations in `frame`."""
        return np.arange(*np.searchsorted(self.frames, (frame, frame + 1)))

    def find_nearest(
        self, frames: Ints, points: Points, neighbour_count: int
    ) -> tuple[Floats, Ints]:
        """Return distances and rows of the observations nearest each complex point in its frame.

        Both have shape (points, `neighbour_count`). The distance is inf for a missing neighbour.
        """
        coordinates = np.column_stack([to_xy_array(points), _FRAME_SPACING_M * frames])
        distances, rows = self._tree.query(
            coordinates, np.arange(neighbour_count) + 1, distance_upper_bound=_FRAME_SPACING_M / 2
        )
        return distances, np.minimum(rows, len(self) - 1)

    @cached_property
    def clusters(self) -> Ints:
        """A cluster label for each observation, equal for nearby observations in one frame."""
        distances, neighbours = self.find_nearest(self.frames, self.points, 7)
        rows, columns = np.nonzero(distances < _HERD_GAP_LENGTHS * self.lengths_m[:, None])
        edges = np.column_stack([rows, neighbours[rows, columns]])
        return label_connected_components(len(self), edges)

    @cached_property
    def _tree(self) -> KDTree:
        """A spatial index of the points, in which different frames are far apart."""
        return KDTree(np.column_stack([to_xy_array(self.points), _FRAME_SPACING_M * self.frames]))
