"""Generate herds of elephant, buffalo, zebra and kob on the savanna model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from benchmarks.simulation.terrain.savanna import SavannaModel
from benchmarks.simulation.terrain.scene import list_positions
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.animals import Animal
from benchmarks.simulation.wildlife.herds import filter_by_spacing, sample_animal
from wildsurvey.values import Floats

_CANDIDATES_PER_ANIMAL = 8


@dataclass(frozen=True)
class SavannaHerd:
    """The herd structure of a species. `spacing_m` is the minimum distance between centres."""

    mean_size: float
    spacing_m: float
    bearing_sd_deg: float


SAVANNA_HERDS = {
    "elephant": SavannaHerd(4, 4.6, 25),
    "buffalo": SavannaHerd(9, 2.8, 35),
    "zebra": SavannaHerd(6, 2.7, 35),
    "kob": SavannaHerd(8, 2.3, 55),
}


def generate_savanna_herd(
    species: str,
    centre_m: Floats,
    area: shapely.Polygon,
    terrain_seed: int,
    rng: np.random.Generator,
    neighbours: Sequence[Animal] = (),
) -> list[Animal]:
    """Return one herd around `centre_m`, on open ground inside `area` and clear of `neighbours`.

    The herd is smaller than its sampled size, or empty, where such ground is scarce.
    """
    herd = SAVANNA_HERDS[species]
    size = 2 + rng.poisson(herd.mean_size - 2)
    bearing_deg = rng.uniform(0, 360)
    spread_m = 0.55 * herd.spacing_m * math.sqrt(size)
    offsets_m = rng.normal(0, (0.75 * spread_m, 1.3 * spread_m), (_CANDIDATES_PER_ANIMAL * size, 2))
    positions_m: Floats = centre_m + offsets_m @ SceneWindow(0, 0, 1, 1, 1, bearing_deg).axes
    east_m, north_m = positions_m.T
    clearance_m = SavannaModel(east_m, north_m, terrain_seed).compute_open_ground_distance_m()
    is_habitable = (clearance_m > herd.spacing_m / 2) & shapely.contains_xy(area, east_m, north_m)
    positions_m = filter_by_spacing(
        positions_m[is_habitable], list_positions(neighbours), herd.spacing_m
    )
    return [
        sample_animal(species, position_m, rng.normal(bearing_deg, herd.bearing_sd_deg), rng)
        for position_m in positions_m[:size]
    ]
