"""Assemble a survey's report and the other shareable files."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.errors import ImageryError
from wildsurvey.estimation.tallies import OUTSIDE_UNITS_LABEL
from wildsurvey.reporting.maps.map_data import EXACT_POSITIONS_NOTICE, MapData, encode_image
from wildsurvey.reporting.maps.web_map import write_web_map
from wildsurvey.reporting.print_charts import draw_trend_chart
from wildsurvey.reporting.report import (
    Report,
    ReportPanel,
    compute_panel_width_cm,
)
from wildsurvey.reporting.tables.csv_files import write_csv
from wildsurvey.reporting.tables.darwin_core import tabulate_occurrences
from wildsurvey.reporting.typesetting import write_print_map
from wildsurvey.review.annotations import CONFIRMED
from wildsurvey.species.regions import find_scientific_name
from wildsurvey.workflows.comparing import SpeciesHistory, compare_years, format_comparison_warnings
from wildsurvey.workflows.covers import (
    find_survey_dates,
    format_output_titles,
    read_report_settings,
)
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.imagery.rendering import render_crop
from wildsurvey.workflows.reports import annex
from wildsurvey.workflows.reports.brief import add_brief, list_observed_results
from wildsurvey.workflows.reports.colours import PALETTE
from wildsurvey.workflows.reports.disclosure import DisclosedEstimate, disclose_estimate
from wildsurvey.workflows.reports.methods import (
    METHOD_LABELS,
    describe_methods,
    list_limitations,
)
from wildsurvey.workflows.reports.shared_maps import (
    build_map_data,
    build_remote_camera_map_data,
    list_withheld_species,
)
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.status_text import format_result
from wildsurvey.workflows.traps.reporting import add_trap_results
from wildsurvey.workflows.traps.results import load_study

MAX_PRINT_TILES, MAX_SCREEN_TILES = 70, 500
_MAX_SPECIES_PANELS = 9
"""Maximum number of species with their own density map and example crops."""
_CROPS_PER_SPECIES = 6


def write_report(results: Results, path: Path, exact: bool = False) -> None:
    """Write the PDF report. Positions are coarsened to a grid unless `exact`."""
    report_settings = read_report_settings(results.survey)
    map_data = build_map_data(results, exact=exact, max_tiles=MAX_PRINT_TILES)
    disclosed = disclose_estimate(results, map_data)
    survey_estimate = disclosed.survey_estimate
    report = Report(
        *format_output_titles(results),
        report_settings.logo_png,
        EXACT_POSITIONS_NOTICE if exact else None,
    )
    has_processed_images, withheld = (
        bool(results.images["searched"].any()),
        list_withheld_species(results, report_settings),
    )
    histories = compare_years(results)
    if has_processed_images:
        add_brief(report, survey_estimate, histories, map_data.colours)
        report.add_sign_off(report_settings.prepared_by)
        report.add_part("Technical annex")
        annex.add_design_tables(report, results, disclosed)
        annex.add_review_table(report, survey_estimate)
        annex.add_estimate_table(report, disclosed)
        for sentence in annex.describe_carcass_ratios(results, survey_estimate):
            report.add_text(sentence)
    elif load_study(results.survey).photos.empty:
        report.add_section("")
        report.add_text("No aerial imagery has been searched, so there is no aerial estimate.")
    if not map_data.cells.empty:
        report.add_section(
            "Where they were seen" if has_processed_images else "Where the cameras stood"
        )
        report.add_map(map_data, 12.0)
        if (
            survey_estimate.method == "sample"
            and (survey_estimate.tallies["zone"] == OUTSIDE_UNITS_LABEL).any()
        ):
            report.add_text("The map also has the animals seen outside the sample's units.", "note")
    _add_year_comparison(report, results, histories, map_data, disclosed)
    if map_data.cells["is_searched"].sum() > 1 and len(map_data.counts.columns):
        report.add_section("Distribution of each species")
        report.add_density_maps(map_data, list(map_data.counts)[:_MAX_SPECIES_PANELS])
        report.add_text(
            f"Animals seen {map_data.density_unit}. Ground with no cell was not searched.", "note"
        )
    observed_species = results.animals["species"].value_counts().index
    _add_examples(report, results, [name for name in observed_species if name not in withheld])
    add_trap_results(report, load_study(results.survey), withheld)
    if remote_map_data := build_remote_camera_map_data(results, exact=exact):
        report.add_text("These cameras stand apart from the aerial survey.", "lead")
        report.add_map(remote_map_data, 7.0)
    if has_processed_images:
        report.add_section("Methods of the aerial survey")
        paragraphs = describe_methods(results, survey_estimate)
        for paragraph in paragraphs:
            report.add_text(paragraph)
        report.add_section("Limits of the result")
        report.add_list(
            list_limitations(results, survey_estimate, disclosed.species_without_strata)
        )
        annex.add_references(report, paragraphs)
    else:
        report.add_sign_off(report_settings.prepared_by)
    report.write(path)


def write_map_page(results: Results, path: Path, exact: bool = False) -> None:
    """Write a standalone HTML map. Positions are coarsened, and imagery omitted, unless `exact`."""
    lines = [format_result(result) for result in list_observed_results(estimate_results(results))]
    heading = ["Results"] if lines else []
    map_data = build_map_data(results, exact=exact, max_tiles=MAX_SCREEN_TILES)
    write_web_map(map_data, format_output_titles(results)[1], [*heading, *lines], path)


def write_map_image(results: Results, path: Path, exact: bool = False) -> None:
    """Write a PNG map. Positions are coarsened, and imagery omitted, unless `exact`."""
    map_data = build_map_data(results, exact=exact, max_tiles=2 * MAX_PRINT_TILES)
    write_print_map(map_data, format_output_titles(results)[1], path)


def write_occurrences(results: Results, path: Path, exact: bool = False) -> None:
    """Write aerial and camera-trap occurrences as Darwin Core CSV. Positions are coarsened unless
    `exact`.
    """
    species_by_name = {species.name: species for species in results.species_list}
    scientific_names = load_study(results.survey).settings.species | {
        name: species.scientific
        or species_by_name.get(species.parent, species).scientific
        or find_scientific_name(species.parent)
        for name, species in species_by_name.items()
        if species.scientific or species.parent
    }
    carcass_names = [name for name, species in species_by_name.items() if species.is_carcass]
    date_range = "/".join(
        dict.fromkeys(day.isoformat() for day in find_survey_dates(results) or ())
    )
    protocol = f"Aerial imagery: {METHOD_LABELS[estimate_results(results).method].lower()}"
    if results.settings.simulated:
        protocol += ", simulated"
    maps = filter(
        None,
        (build(results, exact=exact) for build in (build_map_data, build_remote_camera_map_data)),
    )
    write_csv(
        pd.concat(
            tabulate_occurrences(map_data, scientific_names, date_range, protocol, carcass_names)
            for map_data in maps
        ),
        path,
    )


def _add_year_comparison(
    report: Report,
    results: Results,
    histories: Sequence[SpeciesHistory],
    map_data: MapData,
    disclosed: DisclosedEstimate,
) -> None:
    if not histories:
        return
    report.add_section("Change over the years")
    panels = [
        ReportPanel(
            f"{history.species}: {history.headline}",
            draw_trend_chart(
                history.table,
                map_data.colours.get(history.species, PALETTE[0]),
                (compute_panel_width_cm(2), 3.8),
            ),
            None
            if (history.is_by_strata and history.species in disclosed.species_without_strata)
            or not (history.change or disclosed.has_areas)
            else " ".join(history.conclusions),
        )
        for history in histories
    ]
    report.add_panels(panels, 2)
    if warnings := format_comparison_warnings(results, histories):
        report.add_text(warnings, "caution")
    report.add_text("Bars are 95% confidence intervals. 'Reliably' means with 80% power.", "note")


def _add_examples(report: Report, results: Results, species: Sequence[str]) -> None:
    """Add randomly sampled crops, because the most confident ones would overstate the detector's
    accuracy.
    """
    panels = []
    for name in species[:_MAX_SPECIES_PANELS]:
        animals = results.animals[results.animals["species"] == name]
        confirmed = animals[animals["review"] == CONFIRMED]
        candidates = (
            confirmed if len(confirmed) >= min(_CROPS_PER_SPECIES, len(animals)) else animals
        )
        if (montage := _join_crops(results, candidates)) is not None:
            title = f"{name}: {'confirmed' if candidates is confirmed else 'as detected'}"
            panels.append(ReportPanel(title, encode_image(montage)))
    if panels:
        report.add_section("Examples")
        report.add_text(
            "These are drawn at random, from the confirmed animals where there are enough.", "lead"
        )
        report.add_panels(panels, 1)


def _join_crops(results: Results, animals: pd.DataFrame) -> np.ndarray | None:
    """Return one row of images of a sample of `animals`, or None if none can be read."""
    crops = []
    for detection_id in animals.sample(min(len(animals), _CROPS_PER_SPECIES), random_state=0).index:
        with suppress(ImageryError):  # An unpacked archive may have no imagery.
            crop = render_crop(results, detection_id)
            crops.append(np.pad(crop, ((0, 0), (0, 8), (0, 0)), constant_values=255))
    if not crops:
        return None
    return np.hstack(crops + [np.full_like(crops[0], 255)] * (_CROPS_PER_SPECIES - len(crops)))
