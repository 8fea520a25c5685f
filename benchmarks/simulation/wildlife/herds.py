"""Generate animals in herds across a reserve, or evenly spaced on a uniform test background."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from benchmarks.simulation.terrain.canvas import Canvas, ColourPlanes
from benchmarks.simulation.terrain.land import TerrainModel, intersect_regions
from benchmarks.simulation.terrain.land_cover import render_sand, render_steppe, render_stubble
from benchmarks.simulation.terrain.scene import Scene, find_visible_animals, render_scene
from benchmarks.simulation.terrain.water import render_lagoon
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.animals import Animal
from benchmarks.simulation.wildlife.bodies import BODY_MODELS
from wildsurvey.values import Floats, Pixels

_CANDIDATES_PER_ANIMAL = 6


@dataclass(frozen=True)
class HerdParameters:
    """The habitat and herd structure of a species. `habitat_m` is positive inside the habitat."""

    habitat_m: Callable[[TerrainModel], Floats]
    render_background: Callable[[Canvas], ColourPlanes]
    herds_per_hectare: float
    mean_herd_size: float
    spacing_m: float
    bearing_sd_deg: float


def _compute_beach_distance_m(terrain: TerrainModel) -> Floats:
    return intersect_regions(terrain.inland_m - 7, -terrain.grass_m - 4, -terrain.reef_m - 2)


def _compute_pasture_distance_m(terrain: TerrainModel) -> Floats:
    dry_m = intersect_regions(
        terrain.grass_m - 22, -terrain.lagoon_m - 12, terrain.open_grass_m - 3
    )
    return intersect_regions(
        dry_m, -terrain.compute_bush_distance_m() - 1.4, -terrain.outcrop_m - 2
    )


HERD_PARAMETERS = {
    "seal": HerdParameters(_compute_beach_distance_m, render_sand, 15.0, 16, 2.1, 55),
    "cattle": HerdParameters(_compute_pasture_distance_m, render_steppe, 2.8, 10, 2.4, 45),
    "sheep": HerdParameters(lambda land: land.field_m - 3, render_stubble, 5.0, 15, 1.7, 40),
    "bird": HerdParameters(lambda land: land.lagoon_m - 4, render_lagoon, 12.0, 12, 1.2, 35),
}


def generate_herds(reserve: shapely.Polygon, seed: int) -> list[Animal]:
    """Generate herds of every coastal species at random in its habitat (a Neyman-Scott process)."""
    west, south, east, north = reserve.bounds
    hectares = (east - west) * (north - south) / 10_000
    animals: list[Animal] = []
    for stream_index, (species, parameters) in enumerate(HERD_PARAMETERS.items()):
        rng = np.random.default_rng((seed, stream_index))
        herd_count = rng.poisson(parameters.herds_per_hectare * hectares)
        centres = rng.uniform((west, south), (east, north), (herd_count, 2))
        occupied_positions_m = np.empty((0, 2))
        for index in np.flatnonzero(_is_habitable(centres, parameters, reserve, seed)).tolist():
            # Use one random stream per herd, so that a local terrain change does not affect other
            # herds.
            rng = np.random.default_rng((seed, stream_index, index + 1))
            herd_size = 2 + rng.poisson(rng.gamma(4, (parameters.mean_herd_size - 2) / 4))
            positions_m = _sample_candidate_positions(centres[index], herd_size, parameters, rng)
            positions_m = positions_m[_is_habitable(positions_m, parameters, reserve, seed)]
            herd = filter_by_spacing(positions_m, occupied_positions_m, parameters.spacing_m)[
                :herd_size
            ]
            occupied_positions_m = np.vstack([occupied_positions_m, herd])
            bearings = rng.normal(rng.uniform(0, 360), parameters.bearing_sd_deg, len(herd))
            animals += [
                sample_animal(species, position_m, bearing, rng)
                for position_m, bearing in zip(herd, bearings, strict=True)
            ]
    return animals


def render_herd(
    width_px: int, height_px: int, count: int, species: str, seed: int = 0, gsd_m: float = 0.04
) -> tuple[Pixels, Floats]:
    """Render `count` complete, non-overlapping animals on a uniform background.

    Returns the pixels and the boxes (x1, y1, x2, y2). Raises `ValueError` if they do not fit.
    """
    rng = np.random.default_rng(seed)
    window = SceneWindow(0, 0, width_px, height_px, gsd_m)
    clearance_px = 1.15 * BODY_MODELS[species].length_range_m[1] / gsd_m + 8
    animals = [
        sample_animal(species, position_m, rng.uniform(0, 360), rng)
        for position_m in window.to_ground(_sample_jittered_grid(window, count, clearance_px, rng))
    ]
    scene = Scene(seed, animals, HERD_PARAMETERS[species].render_background)
    return render_scene(scene, window), find_visible_animals(scene, window)[1]


def _sample_jittered_grid(
    window: SceneWindow, count: int, clearance_px: float, rng: np.random.Generator
) -> Floats:
    """Return pixel points in distinct grid cells, each centred in a free square
    of `clearance_px`.
    """
    size = np.array([window.width_px, window.height_px])
    max_count = int((size // clearance_px).prod())
    if count > max_count:
        raise ValueError(
            f"{window.width_px} x {window.height_px} pixels have room for {max_count} of these "
            f"animals, not {count}. Use a larger image or a larger gsd_m."
        )
    if count == 0:
        return np.empty((0, 2))
    side_px = max(clearance_px, math.sqrt(size.prod() / count))
    while (size // side_px).prod() < count:
        side_px = max(clearance_px, 0.95 * side_px)
    columns, rows = (size // side_px).astype(int)
    row, column = np.divmod(rng.choice(columns * rows, count, replace=False), columns)
    cell_px = size / (columns, rows)
    jitter_px = rng.uniform(-0.5, 0.5, (count, 2)) * (cell_px - clearance_px)
    points: Floats = (np.column_stack([column, row]) + 0.5) * cell_px + jitter_px
    return points


def _sample_candidate_positions(
    centre: Floats, herd_size: int, parameters: HerdParameters, rng: np.random.Generator
) -> Floats:
    """Sample surplus positions from an elliptical Gaussian whose area scales with `herd_size`."""
    spread_m = 0.42 * parameters.spacing_m * math.sqrt(herd_size) * rng.uniform(0.8, 1.3)
    offsets_m = rng.normal(
        0, (0.7 * spread_m, 1.4 * spread_m), (_CANDIDATES_PER_ANIMAL * herd_size, 2)
    )
    return centre + offsets_m @ SceneWindow(0, 0, 1, 1, 1, rng.uniform(0, 180)).axes


def _is_habitable(
    positions_m: Floats, parameters: HerdParameters, reserve: shapely.Polygon, seed: int
) -> NDArray[np.bool_]:
    east_m, north_m = positions_m.T
    suitable = parameters.habitat_m(TerrainModel(east_m, north_m, seed)) > 0
    return np.asarray(suitable & shapely.contains_xy(reserve, east_m, north_m), bool)


def filter_by_spacing(
    positions_m: Floats, occupied_positions_m: Floats, spacing_m: float
) -> Floats:
    """Return the `positions_m` that are `spacing_m` from occupied and earlier positions."""
    accepted_positions_m = occupied_positions_m
    for position_m in positions_m:
        if not (np.hypot(*(accepted_positions_m - position_m).T) < spacing_m).any():
            accepted_positions_m = np.vstack([accepted_positions_m, position_m])
    return accepted_positions_m[len(occupied_positions_m) :]


def sample_animal(
    species: str, position_m: Floats, bearing_deg: float, rng: np.random.Generator
) -> Animal:
    """Return an animal at `position_m` with a random length, curvature and appearance."""
    body = BODY_MODELS[species]
    length_m = rng.uniform(*body.length_range_m)
    curvature = rng.uniform(-body.max_curvature, body.max_curvature)
    appearance_seed = int(rng.integers(1 << 30))
    return Animal(
        species,
        float(position_m[0]),
        float(position_m[1]),
        length_m,
        float(bearing_deg),
        curvature,
        appearance_seed,
    )
