"""Generate the initial positions of dense herds and solitary animals for a flight."""

import math
from dataclasses import dataclass

import numpy as np
lazy from scipy.spatial import KDTree
lazy from scipy.stats import qmc

from benchmarks.simulation.aerial.flight_config import FlightConfig
from benchmarks.simulation.wildlife.animals import Animal
from benchmarks.simulation.wildlife.bodies import BODY_MODELS
from wildsurvey.values import Floats, Ints

_SPECIES = {"land": ("cattle", "sheep"), "water": ("seal", "bird")}
_TEMPLATES_PER_SPECIES = 8
"""Kept small so that a counting algorithm cannot identify individuals by appearance."""
_MIN_HERD_SIZE = 3
_OCCUPANCY_CELL_M = 5.0
_PLACEMENT_ATTEMPTS = 12


@dataclass(frozen=True)
class Population:
    """Parallel arrays with one entry per animal. A solitary animal is a herd of size 1."""

    templates: list[Animal]
    """The appearance of each animal, as an `Animal` at the origin facing north."""
    herds: Ints
    """The herd index of each animal."""
    positions_m: Floats

    @property
    def lengths_m(self) -> Floats:
        return np.array([template.length_m for template in self.templates])


def generate_population(
    config: FlightConfig, half_range_m: Floats, edge_points_m: Floats, rng: np.random.Generator
) -> Population:
    """Distribute `config.animals` animals over the rectangle ±`half_range_m`.

    In a total count, herds are entirely inside the rectangle, and a third of the solitary animals
    are positioned on `edge_points_m`, which are points on photo borders.
    """
    herd_sizes = _sample_herd_sizes(config, rng)
    species = config.species or _SPECIES[config.ground]
    # In a sample count, quasi-random herd positions reduce the sampling error that could mask a
    # bias.
    halton_points = qmc.Halton(2, seed=rng).random(len(herd_sizes))
    occupied_cells: set[complex] = set()
    templates_by_species = {name: _generate_templates(name) for name in species}
    edge_points_m = rng.permutation(
        edge_points_m[(np.abs(edge_points_m) < half_range_m).all(axis=1)]
    )
    templates: list[Animal] = []
    positions_m = [np.empty((0, 2))]
    for herd_index, (herd_size, relative_position) in enumerate(
        zip(herd_sizes, 2 * halton_points - 1, strict=True)
    ):
        species_templates = templates_by_species[species[rng.integers(len(species))]]
        templates += [
            species_templates[index]
            for index in rng.integers(len(species_templates), size=herd_size)
        ]
        herd_offsets_m = _generate_herd_offsets(herd_size, rng) * np.mean(
            [template.length_m for template in templates[-herd_size:]]
        )
        if not config.covers_block:
            centre_m = relative_position * half_range_m
        elif herd_size == 1 and herd_index % 3 == 0 and len(edge_points_m):
            centre_m = edge_points_m[herd_index // 3 % len(edge_points_m)]
        else:
            centre_m = _allocate_herd_centre(herd_offsets_m, half_range_m, occupied_cells, rng)
        positions_m.append(centre_m + herd_offsets_m)
    herd_indices = np.repeat(np.arange(len(herd_sizes)), herd_sizes)
    lengths_m = np.array([template.length_m for template in templates])
    return Population(
        templates,
        herd_indices,
        separate_positions(np.vstack(positions_m), lengths_m, max_iterations=60),
    )


def separate_positions(positions_m: Floats, clearances_m: Floats, max_iterations: int) -> Floats:
    """Return `positions_m` with pairs moved apart if closer than their mean `clearances_m`."""
    positions_m = positions_m.copy()
    for _ in range(max_iterations if len(clearances_m) > 1 else 0):
        first_indices, second_indices = (
            KDTree(positions_m).query_pairs(clearances_m.max(), output_type="ndarray").T
        )
        offsets_m = positions_m[first_indices] - positions_m[second_indices]
        distances_m = np.maximum(np.hypot(*offsets_m.T), 1e-9)
        overlaps_m = np.maximum(
            (clearances_m[first_indices] + clearances_m[second_indices]) / 2 - distances_m, 0
        )
        if not (overlaps_m > 0.01).any():
            break
        displacements_m = offsets_m * (0.55 * overlaps_m / distances_m)[:, None]
        np.add.at(positions_m, first_indices, displacements_m)
        np.subtract.at(positions_m, second_indices, displacements_m)
    return positions_m


def _allocate_herd_centre(
    herd_offsets_m: Floats,
    half_range_m: Floats,
    occupied_cells: set[complex],
    rng: np.random.Generator,
) -> Floats:
    """Return the random centre that overlaps the fewest `occupied_cells`, and add its cells to
    them.
    """
    limits_m = np.maximum(half_range_m - np.abs(herd_offsets_m).max(axis=0), 0)
    centres_m = rng.uniform(-limits_m, limits_m, (_PLACEMENT_ATTEMPTS, 2))
    candidate_cells = (
        (centres_m[:, None] + herd_offsets_m) // _OCCUPANCY_CELL_M @ np.array([1, 1j])
    ).tolist()
    best_index = int(
        np.argmin([len(occupied_cells.intersection(cells)) for cells in candidate_cells])
    )
    occupied_cells.update(candidate_cells[best_index])
    return np.asarray(centres_m[best_index])


def _sample_herd_sizes(config: FlightConfig, rng: np.random.Generator) -> list[int]:
    """Sample log-uniform sizes, preceded by one maximum-size herd if there are enough animals."""
    solitary_count = round(config.solitary_fraction * config.animals)
    remaining_count, max_herd_size = config.animals - solitary_count, config.largest_herd
    sizes = [max_herd_size] if remaining_count >= 3 * max_herd_size else []
    remaining_count -= sum(sizes)
    while remaining_count > 0:
        herd_size = math.exp(
            rng.uniform(*np.log([min(_MIN_HERD_SIZE, max_herd_size), max_herd_size + 1]))
        )
        sizes.append(min(max(int(herd_size), 1), remaining_count))
        remaining_count -= sizes[-1]
    return sizes + [1] * solitary_count


def _generate_herd_offsets(herd_size: int, rng: np.random.Generator) -> Floats:
    """Return member offsets in body lengths, centred on their mean.

    Each point is added 1 to 2 lengths from a member, and at least 85% as far from all others.
    """
    points = np.zeros(herd_size, complex)
    count = 1
    while count < herd_size:
        gap = rng.uniform(1, 2)
        candidates = rng.choice(points[:count], 16) + gap * np.exp(2j * np.pi * rng.random(16))
        is_free = np.abs(candidates[:, None] - points[:count]).min(axis=1) >= max(0.85 * gap, 1)
        if is_free.any():
            points[count] = candidates[is_free.argmax()]
            count += 1
    points -= points.mean()
    return np.column_stack([points.real, points.imag])


def _generate_templates(species: str) -> list[Animal]:
    """Return the same templates for every flight, so that their cached sprites are reused."""
    body, rng = BODY_MODELS[species], np.random.default_rng(0)
    return [
        Animal(species, 0, 0, length_m, 0, rng.uniform(-1, 1) * body.max_curvature, appearance_seed)
        for appearance_seed, length_m in enumerate(
            np.linspace(*body.length_range_m, _TEMPLATES_PER_SPECIES).tolist()
        )
    ]
