"""Distinguish transects from turns and ferry legs.

Dropping a transect is worse than keeping a ferry leg, so ambiguous segments are kept.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from wildsurvey.sampling.units.lines import are_abreast, are_parallel, find_abreast_pairs
from wildsurvey.sampling.units.track import FlightTrack, TrackSegment
from wildsurvey.values import Ints

_MAX_CURVE_ANGLE = math.radians(65)
_MIN_REVERSAL_ANGLE = math.radians(140)
_NEIGHBOUR_WINDOW = 8


def drop_turns(track: FlightTrack) -> list[TrackSegment]:
    """Return the track's segments, excluding curves and connectors between adjacent lines."""
    segments = [segment for segment in track.segments if segment.position_count > 1]
    straight = [segment for index, segment in enumerate(segments) if not _is_curve(segments, index)]
    kept = set(straight)
    confirmed = [segment for segment in straight if segment.position_count > 2]
    kept -= {
        confirmed[index]
        for index in range(1, len(confirmed) - 1)
        if _is_connector(confirmed, index)
    }
    # A segment with two positions is kept only if it is parallel and abreast to a longer one.
    previous = None
    for order in (straight, straight[::-1]):
        for segment in order:
            if segment.position_count > 2:
                previous = segment if segment in kept else previous
            elif previous and are_parallel(segment, previous) and are_abreast(segment, previous):
                confirmed.append(segment)
    kept &= set(confirmed)
    return [segment for segment in straight if segment in kept]


def find_ferry_legs(segments: Sequence[TrackSegment], line_labels: Ints) -> set[TrackSegment]:
    """Return the segments that lead to or from a transect pattern without being part of it.

    `segments` are in flight order, and collinear segments have equal `line_labels`.
    """
    pairs = {
        (line_labels[first], line_labels[second])
        for first, second in find_abreast_pairs(segments, line_labels)
    }
    neighbour_counts = Counter(line for line, _ in pairs)
    line_by_segment = dict(zip(segments, line_labels.tolist(), strict=True))
    tracks = [list(group) for _, group in groupby(segments, lambda segment: segment.track)]
    sweep_lines = {
        line_by_segment[segment]
        for track in tracks
        for pair in pairwise(track)
        if line_by_segment[pair[0]] != line_by_segment[pair[1]] and _is_sweep(*pair)
        for segment in pair
    }
    zigzag_lines = {
        line_by_segment[segment]
        for track in tracks
        for legs in zip(track, track[1:], track[2:], strict=False)
        if len({line_by_segment[leg] for leg in legs} - sweep_lines) == 3 and _is_zigzag(*legs)
        for segment in legs
    }
    pattern_lines = sweep_lines | (
        {line for line, count in neighbour_counts.items() if count > 1} - zigzag_lines
    )
    ferries = set()
    for _, group in groupby(segments, lambda segment: (segment.track, segment.leg)):
        leg = list(group)
        # Keep one segment per direction, so that the cost is independent of the pattern's size.
        references = {
            round(segment.direction.real, 2) + 1j * round(segment.direction.imag, 2): segment
            for segment in leg
            if line_by_segment[segment] in pattern_lines
        }
        for segment in leg if references else []:
            is_in_pattern = any(
                line_by_segment[segment] in group
                for group in (pattern_lines, zigzag_lines, neighbour_counts)
            )
            if not (
                is_in_pattern
                or any(are_parallel(segment, reference) for reference in references.values())
            ):
                ferries.add(segment)
    return ferries


def _is_curve(segments: Sequence[TrackSegment], index: int) -> bool:
    """Return whether the segment is short and turns by small angles into
    similarly short segments.
    """
    segment = segments[index]
    adjacent = [
        other
        for other in segments[max(index - 1, 0) : index + 2]
        if other is not segment and other.leg == segment.leg
    ]
    nearby = segments[max(index - _NEIGHBOUR_WINDOW, 0) : index + _NEIGHBOUR_WINDOW + 1]
    longer = [other for other in nearby if other.length_m > 2 * segment.length_m]
    if not (adjacent and longer):
        return False
    turn_angles = [segment.compute_turn_angle(other) for other in adjacent]
    has_small_turns = all(abs(turn_angle) < _MAX_CURVE_ANGLE for turn_angle in turn_angles)
    # A transect between a long ferry leg and a turn is still much longer than the turn's segments.
    length_ratio = segment.length_m / min(other.length_m for other in adjacent)
    if (
        has_small_turns
        and len(turn_angles) == 2
        and turn_angles[0] * turn_angles[1] < 0
        and length_ratio < 4
    ):
        return True  # It turns the same way at both ends.
    if any(are_parallel(segment, other) and are_abreast(segment, other) for other in longer):
        return False
    has_no_direction = segment.length_m < 3 * segment.track.tolerance_m
    return has_no_direction or (has_small_turns and length_ratio < 2.5)


def _is_connector(segments: Sequence[TrackSegment], index: int) -> bool:
    """Return whether the segment at `index` only connects one flight line to the next."""
    before, segment, after = segments[index - 1 : index + 2]
    turn_angle = abs(before.compute_turn_angle(after))
    if turn_angle < math.pi / 2 or are_parallel(segment, before) or are_parallel(segment, after):
        return False
    if before.compute_turn_angle(segment) * segment.compute_turn_angle(after) < 0:
        return False
    length_ratio = segment.length_m / min(before.length_m, after.length_m)
    if turn_angle < _MIN_REVERSAL_ANGLE or not are_abreast(before, after):
        return length_ratio < 0.25
    # Lines may be shorter than their connectors, but only connectors all have the same direction.
    connectors = [segments[row] for row in (index - 2, index + 2) if 0 <= row < len(segments)]
    return length_ratio < 0.8 or any(
        abs(segment.compute_turn_angle(connector)) < _MAX_CURVE_ANGLE / 2
        for connector in connectors
    )


def _is_sweep(first: TrackSegment, second: TrackSegment) -> bool:
    """Return whether consecutive segments form a boustrophedon or fan pattern."""
    is_reversed = abs(first.compute_turn_angle(second)) > _MIN_REVERSAL_ANGLE
    return (is_reversed or are_parallel(first, second)) and are_abreast(first, second)


def _is_zigzag(first: TrackSegment, second: TrackSegment, third: TrackSegment) -> bool:
    has_similar_lengths = all(1 / 3 < leg.length_m / second.length_m < 3 for leg in (first, third))
    return (
        has_similar_lengths
        and first.compute_turn_angle(second) * second.compute_turn_angle(third) < 0
    )
