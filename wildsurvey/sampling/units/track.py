"""Split a camera's flight track into straight segments, tolerating GPS noise, hovers and gaps.

Points are complex numbers, east + i·north in metres.
"""

import cmath
import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
lazy from scipy.ndimage import median_filter

from wildsurvey.values import Floats, Ints, Points, to_xy_array

_TOLERANCE_RANGE_M = (6.0, 16.0)
"""GPS tolerance bounds: a survey-grade receiver, and the worst of 100 fixes accurate to 3 m."""
_MIN_CORNER_ANGLE = math.radians(25)
"""Smaller heading changes may be course corrections along one line."""
_MIN_KINK_ANGLE = math.radians(10)
_MIN_GAP_STEPS = 3.0
_POINT_BATCH_SIZE = 1000
"""Maximum points per Douglas-Peucker call, which is quadratic on a back-and-forth track."""


@dataclass(frozen=True, eq=False)
class TrackSegment:
    """A straight part of a track, from row `first` to `last` inclusive. Neighbours share a row."""

    track: FlightTrack
    first: int
    last: int
    leg: int
    """Index of the continuously photographed leg that contains the segment."""

    @property
    def rows(self) -> slice:
        """The segment's rows in its track."""
        return slice(self.first, self.last + 1)

    @property
    def points(self) -> Points:
        """The segment's camera positions."""
        return self.track.points[self.rows]

    @cached_property
    def position_count(self) -> int:
        """The number of distinct camera positions. A hover counts as one."""
        return int(self.track.position_ids[self.last] - self.track.position_ids[self.first]) + 1

    @cached_property
    def direction(self) -> complex:
        """Unit vector from the mean of the first half to that of the second, as endpoints are
        noisy.
        """
        half = len(self.points) // 2
        displacement = self.points[-half:].mean() - self.points[:half].mean()
        return cmath.exp(1j * cmath.phase(displacement))

    @cached_property
    def centre(self) -> complex:
        """The mean camera position."""
        return complex(self.points.mean())

    @cached_property
    def length_m(self) -> float:
        """The extent of the points along `direction`."""
        return float(np.ptp(self.to_local_coordinates(self.points).real))

    def to_local_coordinates(self, points: Points) -> Points:
        """Convert complex `points` to metres ahead of the segment's centre +
        i·metres to its left.
        """
        return (points - self.centre) / self.direction

    def compute_turn_angle(self, other: TrackSegment) -> float:
        """Return the anticlockwise angle from this segment's direction to `other`'s, in radians."""
        return cmath.phase(other.direction / self.direction)


@dataclass(frozen=True, eq=False)
class FlightTrack:
    """One camera's photo positions, in flight order."""

    points: Points
    swath_m: float = 0.0
    """Approximate ground width of a photo."""

    @cached_property
    def tolerance_m(self) -> float:
        """The maximum cross-track offset attributable to GPS noise."""
        before, current, after = self.points[:-2], self.points[1:-1], self.points[2:]
        cross_track_m = np.abs(((current - before) * np.exp(-1j * np.angle(after - before))).imag)
        # Paired cameras duplicate each position.
        cross_track_m = cross_track_m[(current != before) & (current != after)]
        return float(
            np.clip(8 * np.median(cross_track_m) if len(cross_track_m) else 0, *_TOLERANCE_RANGE_M)
        )

    @cached_property
    def position_ids(self) -> Ints:
        """For each photo, an id that increments when the aircraft has moved by `tolerance_m`."""
        position_ids, position_id, anchor, tolerance_m = [], 0, self.points[0], self.tolerance_m
        for point in self.points.tolist():
            if abs(point - anchor) >= tolerance_m:
                position_id, anchor = position_id + 1, point
            position_ids.append(position_id)
        return np.array(position_ids)

    @cached_property
    def segments(self) -> list[TrackSegment]:
        """The straight segments in flight order. A wide turn gives several short segments."""
        segments = []
        for leg, (start, stop) in enumerate(pairwise([0, *self._find_gaps(), len(self.points)])):
            points = self.points[start:stop]
            corners = _simplify_path(points, self.tolerance_m)
            for _ in range(2):
                corners = _drop_minor_corners(
                    points, _refine_corners(points, corners), self.tolerance_m
                )
            for piece in pairwise(corners):
                start_rows = [
                    start + row for row in _split_at_kink(points, *piece, self.tolerance_m)
                ]
                segments += [
                    TrackSegment(self, *ends, leg)
                    for ends in pairwise([*start_rows, start + piece[1]])
                ]
        return segments

    @cached_property
    def follows_lines(self) -> bool:
        """Whether enough positions lie in long segments to exclude chance alignment of scattered
        photos.
        """

        def compute_fraction_in_segments(min_position_count: int) -> float:
            """Return the fraction of positions in segments of at least `min_position_count`."""
            included_ids = [
                self.position_ids[segment.rows]
                for segment in self.segments
                if segment.position_count >= min_position_count
            ]
            return len(np.unique(np.concatenate([[], *included_ids]))) / float(
                self.position_ids[-1] + 1
            )

        return compute_fraction_in_segments(3) >= 0.8 or compute_fraction_in_segments(5) >= 0.4

    def _find_gaps(self) -> list[int]:
        """Return the rows that follow a gap in the photo sequence."""
        position_starts = np.flatnonzero(np.diff(self.position_ids, prepend=-1))
        if len(position_starts) < 2:
            return []  # Avoids importing scipy.ndimage for a single photo.
        steps_m = np.abs(np.diff(self.points[position_starts]))
        median_steps_m = median_filter(steps_m, 9, mode="mirror")
        rows = position_starts[1:]
        is_gap = np.abs(self.points[rows] - self.points[rows - 1]) > _MIN_GAP_STEPS * median_steps_m
        return [int(row) for row in rows[is_gap]]


def _simplify_path(points: Points, tolerance_m: float) -> list[int]:
    """Return the rows kept by Douglas-Peucker. Row indices are passed through as z coordinates."""
    numbered = np.column_stack([to_xy_array(points), np.arange(len(points))])
    rows = [0]
    for start in range(0, len(points) - 1, _POINT_BATCH_SIZE):
        line = shapely.LineString(numbered[start : start + _POINT_BATCH_SIZE + 1])
        kept = shapely.get_coordinates(
            line.simplify(tolerance_m, preserve_topology=False), include_z=True
        )
        rows += kept[1:, 2].astype(int).tolist()
    return rows


def _refine_corners(points: Points, corners: list[int]) -> list[int]:
    """Move each corner to the best least-squares split into two lines, correcting for noise."""

    def compute_residuals(path: Points) -> Floats:
        """For each start of a path, the sum of squares about its own best line."""
        sums, counts = (path := path - path[0]).cumsum(), np.arange(1, len(path) + 1)
        sum_squares = (np.abs(path) ** 2).cumsum() - np.abs(sums) ** 2 / counts
        return np.asarray(sum_squares - np.abs((path**2).cumsum() - sums**2 / counts))

    refined = corners.copy()
    for index in range(1, len(corners) - 1):
        first, row, last = refined[index - 1 : index + 2]
        rotation = (points[last] - points[row]) * (points[row] - points[first]).conjugate()
        # At a full reversal every split fits equally well, so leave the corner unchanged.
        if abs(cmath.phase(rotation)) < math.pi - _MIN_CORNER_ANGLE:
            path = points[first : last + 1]
            refined[index] = (
                first
                + 1
                + int(
                    (compute_residuals(path) + compute_residuals(path[::-1])[::-1])[1:-1].argmin()
                )
            )
    return refined


def _drop_minor_corners(points: Points, corners: list[int], tolerance_m: float) -> list[int]:
    """Remove corners caused by course corrections or noise, in order of increasing angle."""
    after = dict(pairwise(corners))
    before = {second: first for first, second in after.items()}

    def compute_corner_angle(row: int) -> float:
        """Return the turn at `row` in radians, halved if within noise; infinite at an end."""
        if row not in before or row not in after:
            return math.inf
        incoming, outgoing = points[row] - points[before[row]], points[after[row]] - points[row]
        angle = abs(cmath.phase(outgoing * incoming.conjugate()))
        cross_track_m = abs((incoming / cmath.exp(1j * cmath.phase(incoming + outgoing))).imag)
        is_noise = angle < 2 * _MIN_CORNER_ANGLE and cross_track_m < 0.75 * tolerance_m
        return angle / 2 if is_noise else angle

    queue = sorted((compute_corner_angle(row), row) for row in corners)
    while queue and queue[0][0] < _MIN_CORNER_ANGLE:
        angle, row = heapq.heappop(queue)
        if angle == compute_corner_angle(row):
            first, last = before.pop(row), after.pop(row)
            after[first], before[last] = last, first
            for end in (first, last):
                heapq.heappush(queue, (compute_corner_angle(end), end))
    return [*sorted(after), corners[-1]]


def _split_at_kink(points: Points, first: int, last: int, tolerance_m: float) -> Iterator[int]:
    """Yield `first`, and the row of any shallow corner between two much straighter parts.

    Such a corner is where a ferry leg joins its first transect.
    """

    def find_max_deviation(start: int, end: int) -> tuple[float, int]:
        """Return the greatest distance in metres from the chord, and that point's index."""
        chord = cmath.exp(1j * cmath.phase(points[end] - points[start]))
        cross_track_m = np.abs(((points[start : end + 1] - points[start]) / chord).imag)
        return float(cross_track_m.max()), start + int(cross_track_m.argmax())

    yield first
    cross_track_m, row = find_max_deviation(first, last)
    if cross_track_m <= 2 * tolerance_m:
        return
    row = _refine_corners(points, [first, row, last])[1]
    if cross_track_m > 4 * max(find_max_deviation(first, row)[0], find_max_deviation(row, last)[0]):
        rotation = (points[last] - points[row]) / (points[row] - points[first])
        if abs(cmath.phase(rotation)) > _MIN_KINK_ANGLE:
            yield row
