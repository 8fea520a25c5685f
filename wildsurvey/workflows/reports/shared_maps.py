"""Build map data with the disclosure limits applied. All positions in shareable files pass through
this module.
"""

from dataclasses import dataclass, replace

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.estimation.tallies import OUTSIDE_AREA_LABEL
from wildsurvey.geometry.placement import unwrap_longitudes
from wildsurvey.io.names import normalise_name
from wildsurvey.reporting.generalisation import (
    build_exact_grid,
    build_generalised_grid,
    choose_cell_size_deg,
    cluster_points,
)
from wildsurvey.reporting.maps.map_data import MapData
from wildsurvey.species.regions import find_scientific_name, find_taxon
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.workflows.covers import (
    ReportSettings,
    format_output_titles,
    list_withholdable_species,
    read_report_settings,
)
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.reports.background_imagery import render_basemap_tiles
from wildsurvey.workflows.reports.colours import assign_species_colours
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.sample.audit import has_simulated_audit
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.station_positions import count_visits, list_cameras

_LONLAT_COLUMNS = ["longitude", "latitude"]
_MIN_CAMERA_MARGIN_DEG = 0.05
_BASIS_NOTES = {
    "unreviewed": "The animals shown are the detector's, unreviewed.",
    "reviewed": "The animals shown were found by a detector and checked by a person.",
}
_SIMULATED_REVIEW_NOTE = "The animals shown are the detector's, corrected by a simulated review."
_PARTLY_REVIEWED_NOTE = (
    "The animals shown are the detector's, with every correction that a person made."
)


@dataclass(frozen=True, eq=False)
class _ExactLayers:
    """Map layers with exact positions, before coarsening."""

    animals: pd.DataFrame
    cameras: pd.DataFrame
    surveyed_polygons: np.ndarray
    zones: gpd.GeoDataFrame
    units: gpd.GeoDataFrame


def build_map_data(
    results: Results, *, exact: bool = False, max_tiles: int = 0, unfiltered: bool = False
) -> MapData:
    """Build map data for the aerial survey and nearby cameras. Positions are coarsened unless
    `exact`, which also embeds up to `max_tiles` imagery tiles.

    `unfiltered` includes withheld species, animals outside the survey area and remote cameras.
    """
    animals, withheld = _list_mapped_animals(results), set()
    cameras, is_near = _locate_cameras(results)
    if not unfiltered:
        withheld = list_withheld_species(results, read_report_settings(results.survey))
        animals = animals[
            ~animals["species"].isin(withheld) & (animals["zone"] != OUTSIDE_AREA_LABEL)
        ]
        cameras = cameras[is_near]
    exact_layers = _ExactLayers(
        animals, cameras, _compute_surveyed_polygons(results), results.zones, results.units
    )
    map_data = _assemble_map_data(results, exact_layers, exact, withheld)
    return (
        replace(map_data, overlays=render_basemap_tiles(results, max_tiles))
        if exact and max_tiles
        else map_data
    )


def build_remote_camera_map_data(results: Results, *, exact: bool = False) -> MapData | None:
    """Build map data for the cameras too far from the aerial survey to share its map, or return
    None if there are none.
    """
    cameras, is_near = _locate_cameras(results)
    if is_near.all():
        return None
    empty_slice = slice(0)
    exact_layers = _ExactLayers(
        results.animals[empty_slice],
        cameras[~is_near],
        np.empty(0, object),
        results.zones[empty_slice],
        results.units[empty_slice],
    )
    return _assemble_map_data(
        results,
        exact_layers,
        exact,
        list_withheld_species(results, read_report_settings(results.survey)),
    )


def list_withheld_species(results: Results, report_settings: ReportSettings) -> set[str]:
    """Return every current name, in the aerial and the trap data, of the withheld species.

    It includes their parent species and classes, and the names that may hide one: its group, such
    as "deer" for "roe deer", and `UNNAMED_SPECIES`.
    """
    if not report_settings.withheld:
        return set()
    species_list, trap_settings = results.species_list, load_study(results.survey).settings
    # A name can denote two species after a rename: its former bearer and a new one.
    former_names = [(alias, entry.name) for entry in species_list for alias in entry.aliases]
    former_names += trap_settings.aliases.items()
    keys = set(map(normalise_name, report_settings.withheld))
    keys |= {normalise_name(name) for alias, name in former_names if normalise_name(alias) in keys}
    classes = [entry for entry in species_list if entry.parent]
    keys |= {
        normalise_name(entry.parent) for entry in classes if normalise_name(entry.name) in keys
    }
    keys |= {
        normalise_name(entry.name) for entry in classes if normalise_name(entry.parent) in keys
    }
    scientific_names = [(entry.name, entry.scientific) for entry in species_list]
    scientific_names += trap_settings.species.items()
    keys = {key for name in keys for key in _list_species_keys(name, scientific_names)}
    keys |= {
        normalise_name(taxon.group) for taxon in map(find_taxon, keys) if taxon and taxon.group
    }
    return {UNNAMED_SPECIES} | {
        name
        for name in list_withholdable_species(results)
        if keys & _list_species_keys(name, scientific_names)
    }


def _list_species_keys(name: str, scientific_names: list[tuple[str, str]]) -> set[str]:
    """Return the `normalise_name` keys of `name` and of its scientific names, from the (name,
    scientific name) pairs in `scientific_names` and from the built-in lists.
    """
    key = normalise_name(name)
    listed = [scientific for other, scientific in scientific_names if normalise_name(other) == key]
    return {key, *map(normalise_name, filter(None, (*listed, find_scientific_name(key))))}


def _assemble_map_data(
    results: Results, exact_layers: _ExactLayers, exact: bool, withheld: set[str]
) -> MapData:
    animals, cameras, zones = exact_layers.animals, exact_layers.cameras, exact_layers.zones
    points = np.vstack(
        [animals[_LONLAT_COLUMNS].to_numpy(float), cameras[_LONLAT_COLUMNS].to_numpy(float)]
    )
    corner_points = shapely.points([points.min(axis=0), points.max(axis=0)]) if len(points) else []
    shapes = np.array([*exact_layers.surveyed_polygons, *zones.geometry, *corner_points], object)
    size_deg = choose_cell_size_deg(shapes, read_report_settings(results.survey).cell_deg)
    if exact:
        grid = build_exact_grid(size_deg, exact_layers.surveyed_polygons, points, zones)
    else:
        clusters = _cluster_detected_points(results, size_deg) if len(animals) else None
        grid = build_generalised_grid(
            size_deg, exact_layers.surveyed_polygons, points, zones, clusters
        )
    animal_cell_indices, camera_cell_indices = np.split(grid.rows, [len(animals)])
    counts = {
        name: np.bincount(
            animal_cell_indices[animals["species"] == name], minlength=len(grid.cells)
        )
        for name in animals["species"].value_counts().index
    }
    visits = count_visits(load_study(results.survey))
    visits = visits[~visits["species"].isin(withheld)].merge(
        cameras.assign(cell=camera_cell_indices)
    )
    if not exact:
        aggregations = {"visits": "sum", "first": "min", "last": "max"}
        visits = visits.groupby(["cell", "species"], as_index=False).agg(aggregations)
        visits = visits.join(grid.cells[_LONLAT_COLUMNS], on="cell")
    disclosed_rows = slice(None if exact else 0)
    return MapData(
        title=format_output_titles(results)[0],
        basis=_describe_basis(results) if counts else "",
        exact=exact,
        colours=assign_species_colours(results),
        zones=grid.zones,
        cell_deg=size_deg,
        tolerance_deg=grid.tolerance_deg,
        cells=grid.cells.assign(
            cameras=np.bincount(camera_cell_indices, minlength=len(grid.cells))
        ),
        counts=pd.DataFrame(counts, grid.cells.index),
        visits=visits,
        overlays=[],
        animals=animals[["species", *_LONLAT_COLUMNS]].iloc[disclosed_rows],
        cameras=cameras.iloc[disclosed_rows],
        units=exact_layers.units.iloc[disclosed_rows],
    )


def _list_mapped_animals(results: Results) -> pd.DataFrame:
    return results.animals[["species", "zone", *_LONLAT_COLUMNS]].dropna(subset=_LONLAT_COLUMNS)


@cache_in_results("survey", is_stored=True)
def _cluster_detected_points(raw_results: Results, size_deg: float) -> pd.DataFrame:
    """Cluster the unreviewed animals, so that each map of reviewed ones only updates the result."""
    animals = _list_mapped_animals(raw_results)
    lonlat = animals.loc[animals["zone"] != OUTSIDE_AREA_LABEL, _LONLAT_COLUMNS].to_numpy(float)
    return cluster_points(lonlat, size_deg)


def _describe_basis(results: Results) -> str:
    if results.settings.simulated and has_simulated_audit(results.survey):
        return _SIMULATED_REVIEW_NOTE
    return _BASIS_NOTES.get(estimate_results(results).basis, _PARTLY_REVIEWED_NOTE)


def _locate_cameras(results: Results) -> tuple[pd.DataFrame, pd.Series]:
    """Return the cameras, and whether each is within one survey width of the aerial survey's
    bounds.
    """
    cameras = list_cameras(load_study(results.survey))
    extremes = results.images[_LONLAT_COLUMNS].dropna().agg(["min", "max"]).dropna()
    corners = shapely.points(extremes.to_numpy(float))
    west, south, east, north = shapely.total_bounds([None, *corners, *results.zones.geometry])
    cameras["longitude"] = unwrap_longitudes(
        cameras["longitude"], cameras["longitude"].max() if np.isnan(west) else west
    )
    if np.isnan(west):
        return cameras, cameras["longitude"].notna()
    margin_deg = max(east - west, north - south, _MIN_CAMERA_MARGIN_DEG)
    is_near = cameras["longitude"].between(west - margin_deg, east + margin_deg)
    return cameras, is_near & cameras["latitude"].between(south - margin_deg, north + margin_deg)


@cache_in_results("units")
def _compute_surveyed_polygons(results: Results) -> np.ndarray:
    """Return the union of the footprints, clipped to the survey area, as disjoint polygons."""
    surveyed_area = gpd.GeoSeries([results.surveyed_area])
    if not results.zones.empty:
        surveyed_area = surveyed_area.intersection(results.zones.union_all())
    return np.asarray(shapely.get_parts(surveyed_area[~surveyed_area.is_empty].to_numpy()))
