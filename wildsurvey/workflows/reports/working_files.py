"""Write working files for the survey's analysts. Positions are exact, and files that contain them
carry a notice.
"""

import zipfile
from contextlib import suppress
from pathlib import Path, PurePath

import numpy as np
import pandas as pd

from wildsurvey.errors import ImageryError
from wildsurvey.estimation.herds import summarise_herds
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.imagery.readers.previews import read_preview
from wildsurvey.reporting.maps import layers
from wildsurvey.reporting.maps.annotated_images import annotate_image
from wildsurvey.reporting.maps.density_raster import write_density_geotiff
from wildsurvey.reporting.maps.google_earth import write_kmz
from wildsurvey.reporting.maps.map_data import EXACT_POSITIONS_NOTICE, encode_image
from wildsurvey.reporting.tables.csv_files import format_csv
from wildsurvey.reporting.tables.workbook import write_workbook
from wildsurvey.store.archives import sanitise_relative_path
from wildsurvey.workflows.comparing import compare_years, tabulate_changes, tabulate_years
from wildsurvey.workflows.covers import format_output_titles
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.exporting import list_layers
from wildsurvey.workflows.imagery.rendering import get_preview_source
from wildsurvey.workflows.reports.colours import assign_species_colours
from wildsurvey.workflows.reports.methods import describe_methods, list_limitations
from wildsurvey.workflows.reports.report import MAX_SCREEN_TILES
from wildsurvey.workflows.reports.result_layers import shorten_field_names
from wildsurvey.workflows.reports.shared_maps import build_map_data
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.estimate_tables import tabulate_survey_estimate
from wildsurvey.workflows.summaries.distribution import compute_species_density, find_herds
from wildsurvey.workflows.traps.results import load_study

DEFAULT_ANNOTATED_PHOTO_COUNT = 50
_TRAP_HEADINGS = {"rai": "per_100_days"}
_MAX_UNTILED_SIDE_PX, _TILE_SIDE_PX = 12_000, 2048
"""An image with a side over `_MAX_UNTILED_SIDE_PX` is split into squares of `_TILE_SIDE_PX`."""


def write_google_earth(results: Results, path: Path) -> None:
    """Write a KMZ file with imagery and exact positions, including withheld species."""
    write_kmz(
        build_map_data(results, exact=True, max_tiles=MAX_SCREEN_TILES // 3, unfiltered=True), path
    )


def write_shapefiles(results: Results, path: Path) -> None:
    """Write the map layers, except individual detections, as zipped shapefiles. `fields.csv` in
    the archive gives the full name of each shortened field.
    """
    map_layers = list_layers(results)
    short_names = shorten_field_names(name for layer, _ in map_layers.values() for name in layer)
    layers.write_shapefiles(
        {
            name: (layer.rename(columns=short_names), geometry_type)
            for name, (layer, geometry_type) in map_layers.items()
        },
        path,
    )
    fields = pd.DataFrame({"field": list(short_names.values()), "full_name": list(short_names)})
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("fields.csv", format_csv(fields))


def write_density_raster(results: Results, path: Path) -> None:
    """Write a density GeoTIFF with one band for all species and one per species. Writes nothing if
    the survey has no units.
    """
    if grid := compute_species_density(results):
        names = [estimate.species for estimate in estimate_results(results).estimates]
        names = names or list(results.animals["species"].unique())
        write_density_geotiff(
            grid, {name: compute_species_density(results, name) or grid for name in names}, path
        )


def write_excel(results: Results, path: Path) -> None:
    """Write an Excel workbook of estimates and counts by unit and stratum, without coordinates."""
    survey_estimate, histories = estimate_results(results), compare_years(results)
    title, subtitle = format_output_titles(results)
    about_rows = [("Survey", title), ("Details", subtitle)]
    if results.images["searched"].any():
        about_rows.append(("Which figure", survey_estimate.advice))
        about_rows += [
            ("Methods", paragraph) for paragraph in describe_methods(results, survey_estimate)
        ]
        about_rows += [
            ("Limits", limitation) for limitation in list_limitations(results, survey_estimate)
        ]
    units, strata = survey_estimate.tables or (pd.DataFrame(), pd.DataFrame())
    sheets = {
        "Units": units,
        "Strata": strata,
        "Tallies": survey_estimate.tallies,
        "Herds": summarise_herds(find_herds(results)).reset_index(),
        "Years": tabulate_years(results),
        "Changes": tabulate_changes(histories),
        "Trap rates": load_study(results.survey).abundance.rename(columns=_TRAP_HEADINGS),
    }
    estimates = tabulate_survey_estimate(survey_estimate)
    write_workbook(
        {"Estimates": estimates.assign(basis=survey_estimate.basis)}
        | {name: table for name, table in sheets.items() if len(table)}
        | {"About": pd.DataFrame(about_rows, columns=["topic", "text"])},
        path,
    )


def write_annotated_photos(
    results: Results, path: Path, max_photos: int = DEFAULT_ANNOTATED_PHOTO_COUNT
) -> None:
    """Write a zip of up to `max_photos` annotated photos or mosaic tiles, choosing those with the
    most animals.
    """
    boxes = results.detections[results.detections["animal_id"].notna()]
    infos = results.images["info"]
    is_tiled = infos.map(
        lambda image_info: (
            image_info.kind == "mosaic"
            or max(image_info.width, image_info.height) > _MAX_UNTILED_SIDE_PX
        )
    )
    sides_px = np.where(boxes["image_id"].map(is_tiled), _TILE_SIDE_PX, _MAX_UNTILED_SIDE_PX)
    tile_columns, tile_rows = (
        boxes[box_columns].mean(axis=1) // sides_px for box_columns in (["x1", "x2"], ["y1", "y2"])
    )
    boxes_by_tile = boxes.groupby([boxes["image_id"], tile_columns, tile_rows])
    tile_counts, colours = (
        boxes_by_tile.size().sort_values(ascending=False),
        assign_species_colours(results),
    )
    with zipfile.ZipFile(path, "w") as archive:
        for image_id, column, row in tile_counts.index[:max_photos]:
            info, side_px = (
                infos[image_id],
                _TILE_SIDE_PX if is_tiled[image_id] else _MAX_UNTILED_SIDE_PX,
            )
            x, y = int(column) * side_px, int(row) * side_px
            width, height = min(side_px, info.width - x), min(side_px, info.height - y)
            tile_boxes = boxes_by_tile.get_group((image_id, column, row))
            tile_boxes = tile_boxes.assign(**(tile_boxes[BOX_COLUMNS] - np.array([x, y, x, y])))
            stem = PurePath(results.images.at[image_id, "source"]).stem[:60]
            name = f"{image_id}-{stem}" + f"-x{x}-y{y}" * bool(is_tiled[image_id])
            with suppress(ImageryError):
                window = x, y, x + width, y + height
                pixels = read_preview(
                    get_preview_source(results, image_id), window, (width, height)
                ).pixels
                jpeg_bytes = encode_image(annotate_image(pixels, tile_boxes, colours))
                archive.writestr(sanitise_relative_path(f"{name}.jpg"), jpeg_bytes)
        written_count = len(archive.namelist())
        unreadable_count = min(max_photos, len(tile_counts)) - written_count
        archive.writestr(
            "README.txt",
            f"These are {written_count:,} of the {len(tile_counts):,} pictures that show animals, "
            "the fullest "
            f"first.{f' {unreadable_count:,} more could not be read.' if unreadable_count else ''} "
            "They have no metadata, but whoever knows the ground can place "
            f"them.\n{EXACT_POSITIONS_NOTICE}\n",
        )
