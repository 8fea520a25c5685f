"""Derive each photo's heading and transect from the flight track."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from wildsurvey.geometry.geodesy import approximate_offsets_m
from wildsurvey.sampling.units.ferries import drop_turns, find_ferry_legs
from wildsurvey.sampling.units.lines import build_segment_line, label_collinear_segments
from wildsurvey.sampling.units.track import FlightTrack, TrackSegment
from wildsurvey.values import Floats, Ints, Points, to_complex_points, to_xy_array

OFF_LINE = -1
"""Label of a photo taken in a turn or on a ferry leg."""
SCATTERED = -2
"""Label of a photo from a flight that follows no lines."""
_FERRY = -3
_MIN_CORNER_ANGLE = math.radians(45)
_HEADING_TOLERANCES = 7
"""Half-width of the heading smoothing window, as a multiple of the GPS tolerance."""


def estimate_headings(track: Floats) -> Floats:
    """Return the bearing in degrees at each (longitude, latitude) of `track`, in flight order.

    At least two points are required.
    """
    # Accumulating local offsets keeps north aligned on tracks of any length.
    steps = to_complex_points(approximate_offsets_m(track[:-1], track[1:]))
    directions = estimate_directions(FlightTrack(np.append(0, steps.cumsum())))
    return np.asarray(np.degrees(np.arctan2(directions.real, directions.imag)) % 360)


def estimate_directions(track: FlightTrack) -> Points:
    """Return the complex unit direction at each point, smoothed along lines but
    not across corners.
    """
    points, rows = track.points, np.arange(len(track.points))
    first, last = (rows - 1).clip(0), (rows + 1).clip(max=rows[-1])
    segment_groups: list[list[TrackSegment]] = [track.segments[:1]] if track.segments else []
    for previous, segment in pairwise(track.segments):
        if (
            previous.leg != segment.leg
            or abs(previous.compute_turn_angle(segment)) > _MIN_CORNER_ANGLE
        ):
            segment_groups.append([])
        segment_groups[-1].append(segment)
    # A corner is assigned to the side with more photos, or on a tie to the shorter side.
    segment_groups.sort(
        key=lambda segments: (segments[-1].last - segments[0].first, -segments[0].length_m)
    )
    distinct_positions = points[np.searchsorted(track.position_ids, track.position_ids)]
    flown_m = np.abs(np.diff(distinct_positions, prepend=points[0])).cumsum()
    window_m = _HEADING_TOLERANCES * track.tolerance_m
    window_starts = np.searchsorted(flown_m, flown_m - window_m, "right") - 1
    window_ends = np.searchsorted(flown_m, flown_m + window_m)
    for segments in segment_groups:
        start, end = segments[0].first, segments[-1].last
        group_rows = slice(start, end + 1)
        first[group_rows], last[group_rows] = (
            window_starts[group_rows].clip(start),
            window_ends[group_rows].clip(max=end),
        )
    sums, half = np.append(0, points.cumsum()), (last - first + 1) // 2
    displacements = (sums[last + 1] - sums[last + 1 - half]) - (sums[first + half] - sums[first])
    return np.asarray(np.exp(1j * np.angle(displacements)))


def label_transects(tracks: Sequence[FlightTrack]) -> list[Ints]:
    """Return for each track its photos' transect labels, or `OFF_LINE` or `SCATTERED`.

    `tracks` must use one projection. A transect may include photos from several tracks.
    """
    labels = {
        track: np.full(len(track.points), OFF_LINE if track.follows_lines else SCATTERED)
        for track in tracks
    }
    segments = [segment for track in tracks if track.follows_lines for segment in drop_turns(track)]
    if segments:
        lines = label_collinear_segments(segments)
        ferries = find_ferry_legs(segments, lines)
        line_by_segment = {
            segment: line
            for segment, line in zip(segments, lines, strict=True)
            if segment not in ferries
        }
        for segment in ferries:
            labels[segment.track][segment.rows] = _FERRY
        for segment in sorted(line_by_segment, key=lambda segment: segment.position_count):
            labels[segment.track][segment.rows] = line_by_segment[segment]
        _assign_unlabelled_photos(labels, line_by_segment)
    return [
        np.where(track_labels == _FERRY, OFF_LINE, track_labels) for track_labels in labels.values()
    ]


def _assign_unlabelled_photos(
    labels: dict[FlightTrack, Ints], line_by_segment: dict[TrackSegment, int]
) -> None:
    """Label in place the photos that lie on a line but in no segment, such as those of a hover."""
    extended_lines = []
    for segment in line_by_segment:
        ends = segment.points[[0, -1]]
        extension = segment.direction * 2.5 * segment.length_m / (len(segment.points) - 1)
        path = to_complex_points(shapely.get_coordinates(build_segment_line(segment)))
        extended_lines.append(
            shapely.LineString(to_xy_array(np.r_[ends[0] - extension, path, ends[1] + extension]))
        )
    # Short pieces have small bounding boxes, which keeps index queries efficient on diagonal lines.
    pieces, line_indices = split_lines(
        extended_lines, 20 * max(track.swath_m + 10 for track in labels)
    )
    tree, lines = shapely.STRtree(pieces), np.array(list(line_by_segment.values()))[line_indices]
    for track, track_labels in labels.items():
        rows = np.flatnonzero((track_labels == OFF_LINE) | (track_labels == SCATTERED))
        point_indices, nearest = tree.query_nearest(
            shapely.points(to_xy_array(track.points[rows])),
            0.6 * track.tolerance_m,
            all_matches=False,
        )
        track_labels[rows[point_indices]] = lines[nearest]


def split_lines(lines: Sequence[shapely.Geometry], max_length_m: float) -> tuple[np.ndarray, Ints]:
    """Split `lines` into straight pieces up to `max_length_m`; return them and
    their line indices.
    """
    parts, line_indices = shapely.get_parts(
        shapely.segmentize(lines, max_length_m), return_index=True
    )
    vertices, part_indices = shapely.get_coordinates(parts, return_index=True)
    is_same_part = part_indices[:-1] == part_indices[1:]
    pieces = shapely.linestrings(np.stack([vertices[:-1], vertices[1:]], axis=1)[is_same_part])
    return pieces, line_indices[part_indices[1:][is_same_part]]
