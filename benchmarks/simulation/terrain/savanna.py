"""The terrain model of a fictional savanna, with a river and its floodplain to the west.

Each feature is a signed distance in metres, positive inside it. Rendering and herd generation use
the same distances. The seed changes the details, not the layout.
"""

from functools import cached_property

import numpy as np

from benchmarks.simulation.terrain.land import intersect_regions
from benchmarks.simulation.terrain.points import TerrainPoints
from wildsurvey.values import Floats

_WATERHOLES = ((38, -14, 11), (270, 170, 17), (230, -250, 13), (40, 400, 15), (310, 470, 12))
"""(east, north, radius) in metres of each waterhole."""


def compute_river_east_m(north_m: Floats) -> Floats:
    """Return the east coordinate of the river's centre line at `north_m`."""
    east_m: Floats = -66 + 19 * np.sin(north_m / 31 + 3.6) + 22 * np.sin(north_m / 165)
    return east_m


class SavannaModel(TerrainPoints):
    """The savanna features evaluated at the points (`east_m`, `north_m`)."""

    @cached_property
    def river_m(self) -> Floats:
        """Signed distance of the river's water."""
        centre_m = compute_river_east_m(self.north_m)
        slope = compute_river_east_m(self.north_m + 1) - centre_m
        distance_m: Floats = np.abs(self.east_m - centre_m) / np.hypot(1, slope)
        return 8 + 0.9 * self.sample_noise(40, 200, 3) - distance_m

    @cached_property
    def waterhole_m(self) -> Floats:
        """Signed distance of the waterholes."""
        signed_distances_m = [
            radius - np.hypot(0.8 * (self.east_m - east), 1.15 * (self.north_m - north))
            for east, north, radius in _WATERHOLES
        ]
        signed_distance_m: Floats = np.max(signed_distances_m, axis=0)
        return signed_distance_m + 1.1 * self.sample_noise(22, 201, 2)

    @cached_property
    def water_m(self) -> Floats:
        """Signed distance of all open water."""
        return np.maximum(self.river_m, self.waterhole_m)

    @cached_property
    def off_track_m(self) -> Floats:
        """Distance from the centre line of the nearest vehicle track."""
        east, north = self.east_m, self.north_m
        main_m = east - 92 - 17 * np.sin(north / 58 - 1.2) - 0.04 * north
        spurs_m = [
            np.where(main_m > 0, north - start - 0.1 * east - 9 * np.sin(east / 41), 99)
            for start in (-215, 318)
        ]
        distance_m: Floats = np.abs([main_m, *spurs_m]).min(axis=0)
        return distance_m

    def compute_tree_distance_m(self) -> Floats:
        """Return the signed distance of tree and shrub crowns, which are densest by the river."""
        layers = []
        for noise_key, cell_m, density in ((210, 21.0, 0.2), (211, 13.0, 0.07), (212, 5.3, 0.02)):
            samples, random_values = self.sample_cells(cell_m, noise_key)
            terrain, radius_m = samples.terrain, cell_m * (0.15 + 0.12 * random_values[0])
            woodland = np.exp(np.minimum(1.1 * terrain.sample_noise(120, 213, 2), 1.5) - 0.5)
            probability = density * (woodland + 6 * (terrain.river_m > -13))
            clearance_m = intersect_regions(
                -terrain.river_m, -terrain.waterhole_m - 5, terrain.off_track_m - 2
            )
            has_tree = (random_values[1] < probability) & (clearance_m > radius_m)
            layers.append(
                samples.broadcast_to_points(np.where(has_tree, radius_m, -9))
                - np.hypot(*samples.offsets_m) * (1 + 0.09 * self.sample_noise(cell_m / 4, 214))
            )
        signed_distance_m: Floats = np.maximum(np.max(layers, axis=0), -2.5)
        return signed_distance_m

    def compute_open_ground_distance_m(self) -> Floats:
        """Return the signed distance of dry ground that no crown covers, up to 2.5 m."""
        return intersect_regions(-self.water_m, -self.compute_tree_distance_m())
