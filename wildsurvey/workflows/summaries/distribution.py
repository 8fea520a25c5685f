"""Compute the spatial distribution of a survey's animals: herds and density grids."""

from functools import partial

import geopandas as gpd
import numpy as np
import pandas as pd

from wildsurvey.estimation.density import (
    DensityGrid,
    build_empty_grid,
    fill_grid,
    locate_grid_cells,
)
from wildsurvey.estimation.herds import cluster_animals, tabulate_herds
from wildsurvey.estimation.intervals import ALL_SPECIES
from wildsurvey.estimation.tallies import OUTSIDE_AREA_LABEL, UNKNOWN_AREA_LABEL
from wildsurvey.species.species_list import list_estimation_targets
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.results import Results, cache_in_results, update_annotated_values


@cache_in_results("review", is_stored=True)
def find_herds(results: Results) -> pd.DataFrame:
    """Cluster the counted animals into herds by species, pooling each species' classes."""
    return tabulate_herds(_cluster_animals(results))


def assign_herd_ids(results: Results) -> pd.Series:
    """Return the row number in `find_herds(results)`, from 1, of each animal that is in a herd."""
    return _cluster_animals(results).groupby(["species", "herd"]).ngroup() + 1


@cache_in_results("review", is_stored=True)
def compute_species_density(
    results: Results, species: str | None = None, cell_m: float | None = None
) -> DensityGrid | None:
    """Return the density grid over the sampling units for one species or class, or for all if
    `species` is None.

    Every animal has the same weight, chosen so that the grid agrees with the headline estimate.
    Returns None if the survey area contains no units.
    """
    if results.units.empty or (surveyed_shapes := _clip_units_to_zones(results)).empty:
        return None
    survey_estimate, name = estimate_results(results), species or ALL_SPECIES
    members = next(
        (target.members for target in survey_estimate.targets if target.name == name), ()
    )
    animals, animal_weight = _list_located_animals(results), 1.0
    animals = animals[animals["species"].isin(members)]
    for entry in survey_estimate.headline:
        if entry.seen and entry.species == name:
            surveyed_total = sum(
                (stratum.density_km2 or 0) * stratum.sampled_km2 for stratum in entry.strata
            )
            animal_weight = surveyed_total / entry.seen or 1.0
    grid, detected_cells = _locate_detected_cells(results, cell_m)
    cell_indices = update_annotated_values(
        detected_cells, animals, partial(locate_grid_cells, grid, surveyed_shapes)
    )
    return fill_grid(grid, np.asarray(cell_indices, int), animal_weight)


@cache_in_results("units", is_stored=True)
def _clip_units_to_zones(raw_results: Results) -> gpd.GeoDataFrame:
    """Return the non-empty intersections of the units with the survey area."""
    shapes = raw_results.units.geometry
    if not raw_results.zones.empty:
        shapes = shapes.intersection(raw_results.zones.union_all())
    return gpd.GeoDataFrame(geometry=shapes[~shapes.is_empty])


@cache_in_results("survey", is_stored=True)
def _locate_detected_cells(
    raw_results: Results, cell_m: float | None
) -> tuple[DensityGrid, pd.Series]:
    """Return the empty density grid, and the index in it of each detected object's cell."""
    shapes, objects = _clip_units_to_zones(raw_results), raw_results.objects
    grid = build_empty_grid(shapes, cell_m)
    return grid, pd.Series(locate_grid_cells(grid, shapes, objects), objects.index)


@cache_in_results("review")
def _cluster_animals(results: Results) -> pd.DataFrame:
    """Return the detected animals' herds, updated for the review decisions."""
    detected_animals = _cluster_detected_animals(results)
    if results is results.raw:
        return detected_animals
    return cluster_animals(_pool_classes(results), results.settings.herd_gap_m, detected_animals)


@cache_in_results("survey", is_stored=True)
def _cluster_detected_animals(raw_results: Results) -> pd.DataFrame:
    return cluster_animals(_pool_classes(raw_results), raw_results.settings.herd_gap_m)


def _pool_classes(results: Results) -> pd.DataFrame:
    """Return the located animals' positions, with each class replaced by its species."""
    animals = _list_located_animals(results)
    targets = list_estimation_targets(animals["species"].unique(), results.species_list)
    species_by_member = {
        name: target.name
        for target in targets
        if target.level == "species"
        for name in target.members
    }
    codes, names = pd.factorize(animals["species"])
    return animals.assign(species=names.map(species_by_member).astype(str)[codes])


def _list_located_animals(results: Results) -> pd.DataFrame:
    is_located = ~results.animals["zone"].isin([OUTSIDE_AREA_LABEL, UNKNOWN_AREA_LABEL])
    return results.animals.loc[is_located, ["species", "longitude", "latitude", "mark"]]
