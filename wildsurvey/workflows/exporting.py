"""Export a survey's results as CSV, GeoJSON and GeoPackage, with exact positions."""

import logging
import os
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path

import geopandas as gpd
import pandas as pd

from wildsurvey.errors import SurveyError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.geometry.placement import unwrap_longitudes
from wildsurvey.io.atomic_writes import write_files
from wildsurvey.reporting.maps import layers
from wildsurvey.reporting.maps.qgis_styles import write_qgis_styles
from wildsurvey.reporting.tables.csv_files import write_csv
from wildsurvey.sampling.units.membership import are_blocks
from wildsurvey.store.decisions import read_decisions
from wildsurvey.store.surveys import Survey
from wildsurvey.values import to_list
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.planning import list_unflown_transects
from wildsurvey.workflows.reports import result_layers
from wildsurvey.workflows.reports.colours import assign_species_colours
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.review.estimate_tables import tabulate_survey_estimate
from wildsurvey.workflows.summaries.distribution import find_herds
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.station_positions import list_cameras

_logger = logging.getLogger(__name__)

DETECTION_FILES = ("detections.csv", "detections.gpkg", "footprints.geojson")


def export_survey(
    survey: Survey, out: str | Path, names: Iterable[str] | None = None
) -> list[Path]:
    """Write the files in `names` (default: all of `EXPORTS`) to the directory `out`, each
    atomically, and return their paths.

    Raises SurveyError for an unknown name, or if a file that WildSurvey did not write would be
    replaced.
    """
    selected_names, results = select_file_names(names or None, EXPORTS), load_results(survey)
    paths = write_files(
        {name: partial(EXPORTS[name], results) for name in selected_names}, parse_output_path(out)
    )
    _logger.info("Exported %d files to %s", len(paths), out)
    return paths


def select_file_names(names: Iterable[str] | None, available_names: Collection[str]) -> list[str]:
    """Return `names` as a list, or all of `available_names` for None. A `str` is a single name.

    Raises SurveyError for a name that is not available.
    """
    if names is None:
        return list(available_names)
    selected_names = list(map(str, to_list(names)))
    if unknown_names := [name for name in selected_names if name not in available_names]:
        raise SurveyError(
            f"There is no file '{unknown_names[0]}'. Choose from: {', '.join(available_names)}."
        )
    return selected_names


def parse_output_path(out: object) -> Path:
    """Return the argument `out` as a `Path`. Raises SurveyError if it is not a valid path."""
    if not isinstance(out, str | os.PathLike) or "\0" in str(out):
        raise SurveyError(f"out cannot be {out!r}. Give the path of a directory.")
    return Path(out)


def list_layers(results: Results) -> dict[str, tuple[gpd.GeoDataFrame, str]]:
    """Return the survey's map layers, other than those with a feature per detection, as
    {name: (features, geometry type)}. Empty optional layers are omitted.
    """
    required_layers = {}
    required_layers["animals"] = _list_animals(results), "Point"
    required_layers["footprints"] = _list_footprints(results), "MultiPolygon"
    required_layers["units"] = result_layers.build_unit_layer(results), "MultiPolygon"
    optional_layers = {"zones": (result_layers.build_zone_layer(results), "MultiPolygon")}
    optional_layers["cameras"] = (
        layers.build_point_layer(list_cameras(load_study(results.survey))),
        "Point",
    )
    if not are_blocks(results.unit_shapes):
        optional_layers["transects"] = results.unit_shapes, "MultiLineString"
    if (unflown_transects := list_unflown_transects(results)) is not None:
        optional_layers["missed"] = (
            unflown_transects[unflown_transects["missed_m"] > 0],
            "MultiLineString",
        )
    return required_layers | {
        name: layer for name, layer in optional_layers.items() if len(layer[0])
    }


def _write_geopackage(results: Results, path: Path) -> None:
    table = layers.tabulate_detections(results.detections)
    corners = layers.georeference_boxes(results.detections, results.images["info"])
    detection_layers = {
        "detections": (layers.encode_point_layer(table), "Point"),
        "boxes": (layers.encode_box_layer(table, corners), "MultiPolygon"),
    }
    layers.write_geopackage(detection_layers | list_layers(results), path)
    write_qgis_styles(path, assign_species_colours(results))


def _list_animals(results: Results) -> gpd.GeoDataFrame:
    """Return a point for each animal's best view, with `tabulate_animal_attributes`."""
    table = layers.tabulate_detections(results.animals)
    return layers.build_point_layer(table.join(result_layers.tabulate_animal_attributes(results)))


def _write_animals(results: Results, path: Path) -> None:
    layers.write_geojson(_list_animals(results).dropna(subset="longitude"), path)


def _list_footprints(results: Results) -> gpd.GeoDataFrame:
    """Return the footprints. `unit` is empty for mosaics and for photos in no unit."""
    footprints = results.footprints[["source", "geometry"]]
    return footprints.assign(unit=results.photo_units.reindex(footprints.index, fill_value=""))


def _list_herds(results: Results) -> pd.DataFrame:
    herds = find_herds(results)
    longitudes = unwrap_longitudes(herds["longitude"], 0)
    return herds.assign(longitude=longitudes, herd=herds.index + 1).round(7)


def _write_csv_with_basis(table: pd.DataFrame, results: Results, path: Path) -> None:
    basis: str = estimate_results(results).basis
    if path.stem != "estimates" and basis in ("provisional", "corrected"):
        basis = "not corrected"
    write_csv(
        table.assign(basis=f"simulated, {basis}" if results.settings.simulated else basis), path
    )


def _write_estimates(results: Results, path: Path) -> None:
    survey_estimate = estimate_results(results)
    table = tabulate_survey_estimate(survey_estimate)
    scientific_names = {species.name: species.scientific for species in results.species_list}
    table = table.assign(
        scientific_name=table["species"].map(scientific_names),
        method=f"{survey_estimate.method} count",
    )
    _write_csv_with_basis(table.assign(survey_notes=" ".join(survey_estimate.notes)), results, path)


def _write_count_table(results: Results, path: Path) -> None:
    units, strata = estimate_results(results).tables or (
        pd.DataFrame(columns=["stratum", "unit", "area_km2", "species", "count", "detections"]),
        pd.DataFrame(columns=["stratum", "area_km2"]),
    )
    _write_csv_with_basis(units if path.stem == "units" else strata, results, path)


def _write_decisions(results: Results, path: Path) -> None:
    with results.survey.connect() as db:
        log = read_decisions(db)
    columns = ["decided", "reviewer", "source", *BOX_COLUMNS, "verdict", "species"]
    table = log[columns].assign(added=log["found_x1"].isna(), drawn=log["check_id"].notna())
    write_csv(table.assign(mark=log["mark"].factorize()[0] + 1).round(1), path)


EXPORTS: dict[str, Callable[[Results, Path], None]] = {
    "estimates.csv": _write_estimates,
    "tallies.csv": lambda results, path: _write_csv_with_basis(
        estimate_results(results).tallies, results, path
    ),
    "units.csv": _write_count_table,
    "strata.csv": _write_count_table,
    "detections.csv": lambda results, path: write_csv(
        layers.tabulate_detections(results.detections), path
    ),
    "decisions.csv": _write_decisions,
    "herds.csv": lambda results, path: write_csv(_list_herds(results), path),
    "detections.gpkg": _write_geopackage,
    "animals.geojson": _write_animals,
    "footprints.geojson": lambda results, path: layers.write_geojson(
        _list_footprints(results), path
    ),
    "units.geojson": lambda results, path: layers.write_geojson(
        result_layers.build_unit_layer(results), path
    ),
    "zones.geojson": lambda results, path: layers.write_geojson(
        result_layers.build_zone_layer(results), path
    ),
}
