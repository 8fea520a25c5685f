"""Divide planned legs into waypoint missions that fit one battery and a flight app's limits."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import geopandas as gpd
import shapely

from wildsurvey.geometry.placement import ELLIPSOID
from wildsurvey.sampling.planning.flight_designs import FlightDesign
from wildsurvey.sampling.planning.layout import TURN_SECONDS

_LonLat = tuple[float, float]


@dataclass(frozen=True)
class MissionLimits:
    """What a flight app accepts in one mission."""

    max_waypoint_count: int
    max_waypoint_spacing_m: float
    max_speed_m_s: float = math.inf
    max_height_m: float = math.inf


@dataclass(frozen=True)
class Waypoint:
    """A position in WGS 84 degrees. `heading_deg` is the direction of its leg, from true north."""

    longitude: float
    latitude: float
    heading_deg: float
    is_photographing: bool
    """Whether photos are taken from this waypoint to the next."""

    @property
    def lonlat(self) -> _LonLat:
        """The (longitude, latitude) pair."""
        return self.longitude, self.latitude


type Mission = list[Waypoint]


def build_missions(
    legs: gpd.GeoDataFrame, design: FlightDesign, limits: MissionLimits
) -> Iterator[Mission]:
    """Yield the missions that fly `legs`, the result of `generate_transects`, in order.

    A mission stays in one stratum, and starts and ends on a transect. It ends between two legs,
    unless a single leg exceeds the battery or `limits`. Take-off and return are not timed.
    """
    turn_m = TURN_SECONDS * design.speed_m_s
    range_m = 60 * design.battery_minutes * design.speed_m_s
    spacing_m = min(limits.max_waypoint_spacing_m, (range_m - turn_m) / 2)
    for _, stratum_legs in legs.groupby("stratum", sort=False):
        mission: Mission = []
        flown_m = 0.0
        for line in stratum_legs.geometry:
            leg = _densify_path(shapely.get_coordinates(line).tolist(), spacing_m)
            for section in _split_leg(leg, range_m - turn_m, limits.max_waypoint_count):
                transit = []
                if mission:
                    transit = _densify_path([mission[-1].lonlat, section[0].lonlat], spacing_m)
                added_m = _measure_length_m(section) + turn_m
                if mission and (
                    flown_m + _measure_length_m(transit) + added_m > range_m
                    or len(mission) + len(transit[1:-1]) + len(section) > limits.max_waypoint_count
                ):
                    yield mission
                    mission, transit, flown_m = [], [], 0.0
                mission += [replace(point, is_photographing=False) for point in transit[1:-1]]
                mission += section
                flown_m += _measure_length_m(transit) + added_m
        yield mission


def list_photo_ranges(mission: Mission) -> dict[int, int]:
    """Map the index of each waypoint where photography starts to the index where it stops."""
    states = [False, *(waypoint.is_photographing for waypoint in mission)]
    changes = [index for index, (before, after) in enumerate(pairwise(states)) if before != after]
    return dict(zip(changes[::2], changes[1::2], strict=True))


def _densify_path(path: list[_LonLat], max_spacing_m: float) -> Mission:
    """Return waypoints at the vertices of `path`, with more on the geodesics between them."""
    waypoints = []
    for start, end in pairwise(path):
        azimuth_deg, back_azimuth_deg, length_m = ELLIPSOID.inv(*start, *end)
        step_count = math.ceil(length_m / max_spacing_m)
        for step in range(step_count):
            distance_m = length_m * step / step_count
            longitude, latitude, reverse_deg = ELLIPSOID.fwd(*start, azimuth_deg, distance_m)
            waypoints.append(Waypoint(longitude, latitude, (reverse_deg + 180) % 360, True))
    longitude = math.remainder(end[0], 360)
    return [*waypoints, Waypoint(longitude, end[1], (back_azimuth_deg + 180) % 360, False)]


def _split_leg(leg: Mission, max_length_m: float, max_waypoint_count: int) -> Iterator[Mission]:
    """Yield the longest sections within the limits. Consecutive sections share a position."""
    start_index, length_m = 0, 0.0
    for index in range(1, len(leg)):
        step_m = _measure_length_m(leg[index - 1 : index + 1])
        if length_m + step_m > max_length_m or index - start_index >= max_waypoint_count:
            yield [*leg[start_index : index - 1], replace(leg[index - 1], is_photographing=False)]
            start_index, length_m = index - 1, 0.0
        length_m += step_m
    yield leg[start_index:]


def _measure_length_m(waypoints: Mission) -> float:
    return sum(ELLIPSOID.inv(*start.lonlat, *end.lonlat)[2] for start, end in pairwise(waypoints))
