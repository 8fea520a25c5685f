"""Ground points at which a terrain model is evaluated."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from benchmarks.simulation.terrain.noise import sample_noise
from wildsurvey.values import Floats, Ints


@dataclass(frozen=True)
class TerrainPoints:
    """The points (`east_m`, `north_m`), and the seed of the terrain's details."""

    east_m: Floats
    north_m: Floats
    seed: int

    def sample_noise(self, size_m: float, noise_key: int, octave_count: int = 1) -> Floats:
        """Return noise of feature size `size_m` at the points. `noise_key` selects the field."""
        return sample_noise(
            self.east_m, self.north_m, size_m, 1000 * self.seed + noise_key, octave_count
        )

    def sample_cells(self, cell_m: float, noise_key: int) -> tuple[CellSamples[Self], Floats]:
        """Return a jittered point near the centre of each grid cell, and two uniform values per
        cell.
        """
        columns = np.floor(self.east_m / cell_m).astype(int)
        rows = np.floor(self.north_m / cell_m).astype(int)
        cells, cell_indices = np.unique((columns << 20) + rows + (1 << 19), return_inverse=True)
        column, row = cells >> 20, (cells & (1 << 20) - 1) - (1 << 19)
        random_table = np.random.default_rng((self.seed, noise_key)).random((4, 61, 67))
        random_values = random_table[:, column % 61, row % 67]
        east_m, north_m = (np.array([column, row]) + 0.36 + 0.28 * random_values[2:]) * cell_m
        cell_indices = cell_indices.reshape(columns.shape)
        offsets_m = np.array(
            [self.east_m - east_m[cell_indices], self.north_m - north_m[cell_indices]]
        )
        terrain = replace(self, east_m=east_m, north_m=north_m)
        return CellSamples(terrain, cell_indices, offsets_m), random_values[:2]


@dataclass(frozen=True)
class CellSamples[Terrain]:
    """The terrain at one sample point per grid cell, and each original point's cell and offset."""

    terrain: Terrain
    cell_indices: Ints
    offsets_m: Floats

    def broadcast_to_points(self, values: Floats) -> Floats:
        """Return the value of each point's cell, given one value per cell."""
        point_values: Floats = values[self.cell_indices]
        return point_values
