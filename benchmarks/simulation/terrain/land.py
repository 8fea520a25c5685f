"""The terrain model of a fictional coast, with the sea to the west.

Each feature is a signed distance in metres, positive inside it. Rendering and herd generation use
the same distances. The seed changes the details, not the layout.
"""

import math
from functools import cached_property

import numpy as np

from benchmarks.simulation.terrain.points import TerrainPoints
from wildsurvey.values import Floats

FIELD_BEARING_DEG = 14.0
_LAGOONS = (
    (-350, 22, 52),
    (-195, 24, 62),
    (34, 21, 38),
    (135, 20, 42),
    (238, 22, 38),
    (405, 26, 58),
    (520, 20, 42),
)
"""(north, half width, half length) in metres of each lagoon, in a row inland of the dunes."""
_LAGOON_INLAND_M = 76.0
_FIELDS = (
    (112, -40, 48, 46),
    (268, -95, 52, 80),
    (262, 150, 70, 52),
    (318, 275, 60, 62),
    (190, 420, 46, 74),
    (312, 520, 52, 48),
    (275, -300, 74, 56),
    (135, -262, 36, 58),
)
"""(east, north, half width, half length) in metres of each field."""


def compute_shore_east_m(north_m: Floats) -> Floats:
    """Return the east coordinate of the coastline at `north_m`, without small-scale noise."""
    bays = 13 * np.sin(north_m / 43 + 2.0) + 3 * np.sin(north_m / 15 + 0.5)
    east_m: Floats = -72 + bays + 26 * np.sin(north_m / 165)
    return east_m


def intersect_regions(*signed_distances_m: Floats) -> Floats:
    """Return the signed distance of the intersection of the given regions."""
    min_distance_m: Floats = np.min(signed_distances_m, axis=0)
    return min_distance_m


class TerrainModel(TerrainPoints):
    """The coastal features evaluated at the points (`east_m`, `north_m`)."""

    @cached_property
    def inland_m(self) -> Floats:
        """Signed distance from the waterline, positive on land."""
        return self.east_m - compute_shore_east_m(self.north_m) + 0.9 * self.sample_noise(22, 100)

    @cached_property
    def grass_m(self) -> Floats:
        """Signed distance of the region inland of the beach."""
        return self.inland_m - 37 + 3.5 * self.sample_noise(26, 101, 3)

    @cached_property
    def lagoon_m(self) -> Floats:
        across_m = self.inland_m - _LAGOON_INLAND_M
        signed_distances_m = [
            half_width * (1 - np.hypot(across_m / half_width, (self.north_m - north) / half_length))
            for north, half_width, half_length in _LAGOONS
        ]
        signed_distance_m: Floats = np.max(signed_distances_m, axis=0) + 1.9 * self.sample_noise(
            24, 102, 3
        )
        return signed_distance_m

    @cached_property
    def across_fields_m(self) -> Floats:
        """The coordinate perpendicular to the drill rows of the fields."""
        return _rotate_to_field_axes(self.east_m, self.north_m)[0]

    @cached_property
    def field_m(self) -> Floats:
        signed_distances_m = []
        for east, north, half_width, half_length in _FIELDS:
            across, along = _rotate_to_field_axes(self.east_m - east, self.north_m - north)
            # Round the corners with a radius of 7 m.
            excess_m = np.abs(across) - half_width + 7, np.abs(along) - half_length + 7
            signed_distances_m.append(7 - np.hypot(*np.maximum(excess_m, 0)))
        signed_distance_m: Floats = np.max(signed_distances_m, axis=0) + 0.25 * self.sample_noise(
            9, 103
        )
        return signed_distance_m

    @cached_property
    def off_track_m(self) -> Floats:
        """Distance from the centre line of the nearest vehicle track."""
        east, north = self.east_m, self.north_m
        coastal = east - 0.55 * compute_shore_east_m(north) - 88 - 9 * np.sin(north / 60 - 0.3)
        coastal -= 14 * np.exp(-(((north - 35) / 34) ** 2))
        spurs = [
            np.where(coastal > 0, north - start - 0.1 * east - 6 * np.sin(east / 37), 99)
            for start in (-215, 22, 318)
        ]
        distance_m: Floats = np.abs([coastal, *spurs]).min(axis=0)
        return distance_m

    @cached_property
    def reef_m(self) -> Floats:
        """Signed distance of the rock shelves along the waterline."""
        return 4.2 * self.sample_noise(32, 104, 3) - 2.6 - ((self.inland_m + 6) / 5.5) ** 2

    @cached_property
    def open_grass_m(self) -> Floats:
        """Signed distance of the grassland, excluding lagoons, fields and tracks."""
        return intersect_regions(
            self.grass_m, -self.lagoon_m, -self.field_m, self.off_track_m - 1.5
        )

    @cached_property
    def outcrop_m(self) -> Floats:
        """Signed distance of the rock outcrops in the grassland."""
        return intersect_regions(4 * (self.sample_noise(34, 105, 3) - 2), self.open_grass_m - 6)

    def compute_bush_distance_m(self) -> Floats:
        """Return the signed distance of the bushes, which cluster in thickets
        and behind the dunes.
        """
        layers = []
        for noise_key, cell_m in ((110, 5.3), (111, 7.1), (112, 9.7)):
            samples, random_values = self.sample_cells(cell_m, noise_key)
            radius_m = cell_m * (0.17 + 0.14 * random_values[0])
            probability = 0.5 * (samples.terrain.sample_noise(42, 113, 2) - 0.3) + 0.3 * (
                samples.terrain.grass_m < 12
            )
            has_bush = (random_values[1] < np.maximum(probability, 0.015)) & (
                samples.terrain.open_grass_m > radius_m
            )
            layers.append(
                samples.broadcast_to_points(np.where(has_bush, radius_m, -9))
                - np.hypot(*samples.offsets_m)
            )
        signed_distance_m: Floats = np.maximum(np.max(layers, axis=0), -1.5)
        return signed_distance_m


def _rotate_to_field_axes(east_m: Floats, north_m: Floats) -> tuple[Floats, Floats]:
    cos, sin = math.cos(math.radians(FIELD_BEARING_DEG)), math.sin(math.radians(FIELD_BEARING_DEG))
    return east_m * cos - north_m * sin, east_m * sin + north_m * cos
