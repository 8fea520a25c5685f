"""Test straight track segments for collinearity, parallelism and adjacency."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
lazy from scipy.spatial import KDTree

from wildsurvey.geometry.geodesy import label_connected_components
from wildsurvey.sampling.units.track import TrackSegment
from wildsurvey.values import Ints, Points, to_xy_array

MAX_PARALLEL_ANGLE = math.radians(10)
_SAME_LINE_SWATHS = 0.12
"""Maximum offset within one line, in swath widths. Lines with 85% side overlap exceed it."""
_NEIGHBOUR_COUNT = 10


def build_segment_line(segment: TrackSegment) -> shapely.LineString:
    """Return the segment as a line in metres, simplified to its track's GPS tolerance."""
    return shapely.LineString(to_xy_array(segment.points)).simplify(
        segment.track.tolerance_m, preserve_topology=False
    )


def are_parallel(first: TrackSegment, second: TrackSegment) -> bool:
    """Return whether the segments are parallel or antiparallel within `MAX_PARALLEL_ANGLE`."""
    return abs(math.sin(first.compute_turn_angle(second))) < math.sin(MAX_PARALLEL_ANGLE)


def label_collinear_segments(segments: Sequence[TrackSegment]) -> Ints:
    """Return a line label for each segment; collinear segments have equal labels.

    A line may be split by a battery change, a new directory or a second camera. `segments` must be
    in flight order, grouped by track.
    """
    geometries = [build_segment_line(segment) for segment in segments]
    radii_m = [
        2 * segment.track.swath_m + 4 * segment.length_m / (segment.position_count - 1)
        for segment in segments
    ]
    first, second = shapely.STRtree(geometries).query(geometries, "dwithin", radii_m)
    directions = np.array([segment.direction for segment in segments])
    aligned = np.abs((directions[first] / directions[second]).imag) < math.sin(MAX_PARALLEL_ANGLE)
    pairs = set(map(tuple, np.sort(np.column_stack([first, second])[aligned]).tolist()))
    # A camera may be off for any distance along a line, as over a lake.
    pairs |= {
        (a, b) for a, b in pairwise(range(len(segments))) if segments[a].track is segments[b].track
    }
    joined = [(a, b) for a, b in pairs if a != b and _are_collinear(segments[a], segments[b])]
    return label_connected_components(len(segments), joined)


def find_abreast_pairs(
    segments: Sequence[TrackSegment], line_labels: Ints
) -> Iterator[tuple[int, int]]:
    """Yield the index pairs of nearby segments that are parallel, abreast and
    on different lines.
    """
    centres, directions = np.array([(segment.centre, segment.direction) for segment in segments]).T
    # Squaring maps opposite directions to one value. The scale makes 10° equal one median length.
    direction_features = 3 * np.median([segment.length_m for segment in segments]) * directions**2
    features = np.hstack([to_xy_array(centres), to_xy_array(direction_features)])
    _, nearest = KDTree(features).query(
        features, range(1, min(_NEIGHBOUR_COUNT, len(segments)) + 1)
    )
    for index, segment in enumerate(segments):
        for other in nearest[index].tolist():
            is_other_line = line_labels[other] != line_labels[index]
            if (
                is_other_line
                and are_parallel(segment, segments[other])
                and are_abreast(segment, segments[other])
            ):
                yield index, other


def are_abreast(first: TrackSegment, second: TrackSegment) -> bool:
    """Return whether the segments overlap along-track for half the shorter's length without
    converging.
    """
    longer, shorter = _order_by_length(first, second)
    extent = longer.to_local_coordinates(longer.points).real
    ends = longer.to_local_coordinates(shorter.points[[0, -1]])
    overlap_m = np.ptp(ends.real.clip(extent.min(), extent.max()))
    near_m, far_m = sorted(np.abs(ends.imag))
    is_separated = ends.imag.prod() > 0 and near_m > 0.3 * far_m
    return bool(is_separated and overlap_m >= 0.5 * shorter.length_m)


def _are_collinear(first: TrackSegment, second: TrackSegment) -> bool:
    if not are_parallel(first, second):
        return False
    longer, shorter = _order_by_length(first, second)
    longer_points: Points = np.sort(longer.to_local_coordinates(longer.points))
    shorter_points: Points = np.sort(longer.to_local_coordinates(shorter.points))
    overhang_m = np.abs(
        shorter_points.real
        - shorter_points.real.clip(longer_points[0].real, longer_points[-1].real)
    )
    tolerance_m = max(first.track.tolerance_m, second.track.tolerance_m)
    swath_tolerance_m = _SAME_LINE_SWATHS * min(first.track.swath_m, second.track.swath_m)
    if (overlapping := shorter_points[overhang_m == 0]).size > max(2, 0.2 * shorter_points.size):
        cross_track_m = np.abs(
            overlapping.imag - np.interp(overlapping.real, longer_points.real, longer_points.imag)
        )
        return bool(np.median(cross_track_m) < max(0.45 * tolerance_m, swath_tolerance_m))
    # The segments are end to end. Flown lines deviate, so compare only the adjacent ends.
    is_ahead = shorter_points.real.mean() > 0
    gap = (
        shorter_points[:2].mean() - longer_points[-2:].mean()
        if is_ahead
        else longer_points[:2].mean() - shorter_points[-2:].mean()
    )
    return bool(abs(gap.imag) < max(0.7 * tolerance_m, swath_tolerance_m) + 0.05 * abs(gap.real))


def _order_by_length(
    first: TrackSegment, second: TrackSegment
) -> tuple[TrackSegment, TrackSegment]:
    """Return the longer segment, then the shorter."""
    return (first, second) if first.length_m >= second.length_m else (second, first)
