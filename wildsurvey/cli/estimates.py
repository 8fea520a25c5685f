"""The `estimate` command, for count tables, surveys and frozen results."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option
lazy import pandas as pd

from wildsurvey.cli import console
from wildsurvey.cli.console import format_optional_number, print_message
from wildsurvey.errors import MissingColumnsError, SurveyError, TableError
lazy from wildsurvey.estimation.count_layouts import COLUMNS
lazy from wildsurvey.estimation.intervals import SpeciesEstimate
lazy from wildsurvey.io.workbooks import WORKBOOK_SUFFIXES
lazy from wildsurvey.reporting.tables.csv_files import serialise_estimates, tabulate_estimates
lazy from wildsurvey.store.surveys import Survey
lazy from wildsurvey.workflows.counts import TableLayout, estimate_from_tables
lazy from wildsurvey.workflows.estimating import SurveyEstimate, estimate_survey
lazy from wildsurvey.workflows.freezing import open_frozen_result, recompute
lazy from wildsurvey.workflows.review.estimate_tables import (
    serialise_survey_estimate,
    tabulate_survey_estimate,
)
lazy from wildsurvey.workflows.review.status_text import format_reason, format_result
lazy from wildsurvey.workflows.species import find_species, set_species
lazy from wildsurvey.workflows.surveys import change_settings, open_survey, set_area
lazy from wildsurvey.workflows.units import set_units

_HEADINGS = {
    "seen": "Seen",
    "detections": "Detections",
    "raw": "Raw",
    "confirmed": "Confirmed, scaled",
    "estimate": "Estimate",
    "se": "SE",
    "cv": "CV",
    "lower": "95% from",
    "upper": "to",
    "density_km2": "Per km2",
}
_NUMBER_FORMATS = {"density_km2": ",.3f", "cv": ".0%"}
_OptionalText = str | None
_Availability = dict[str, tuple[float, float]]


def estimate(
    counts: Annotated[Path, Argument(help="A table of counts, a survey or a frozen result.")],
    strata: Annotated[
        Path | None, Option(help="The table of strata that goes with counts.")
    ] = None,
    column: Annotated[
        list[str] | None, Option(help="NAME=HEADING, for a table that heads a column otherwise.")
    ] = None,
    species_columns: Annotated[
        _OptionalText, Option(help="A,B: the columns that hold species.")
    ] = None,
    sheet: Annotated[_OptionalText, Option(help="The workbook's sheet of counts.")] = None,
    strata_sheet: Annotated[_OptionalText, Option(help="The workbook's sheet of strata.")] = None,
    zones: Annotated[Path | None, Option(help="Set a survey's area from this file.")] = None,
    area_km2: Annotated[float | None, Option(help="Set a survey's area as a figure.")] = None,
    units: Annotated[
        _OptionalText, Option(help="Set a survey's units from this file, or 'track' to find them.")
    ] = None,
    method: Annotated[_OptionalText, Option(help="Set a survey's method: total or sample.")] = None,
    height_error: Annotated[
        float | None, Option(help="Set the SD of a survey's flying height, in percent; 0 for none.")
    ] = None,
    successive: Annotated[
        bool | None, Option(help="Take the variance from neighbouring, evenly spaced units.")
    ] = None,
    availability: Annotated[
        list[str] | None, Option(help="SPECIES=SHARE or SPECIES=SHARE:SE that can be seen.")
    ] = None,
    totals: Annotated[
        bool, Option("--totals", help="In JSON, add classes and all species.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Estimate populations, with 95% intervals, by Jolly's method II."""
    availability_by_species = dict(map(_parse_availability, availability or ()))
    survey_options = zones, area_km2, units, method, height_error
    if not counts.exists():
        raise SurveyError(f"{counts} does not exist. Check the path.")
    if counts.suffix.lower() in (".zip", ".sqlite"):
        raise SurveyError(
            f"{counts.name} is not a table of counts. Name the survey's folder, or first extract "
            "an archive with `wildsurvey unpack`."
        )
    if strata is None and counts.suffix.lower() in WORKBOOK_SUFFIXES and counts.is_file():
        strata = counts
    if strata is None and not counts.is_file():
        if column or species_columns or sheet or strata_sheet:
            raise SurveyError("Columns and sheets are for a table of counts, not for a survey.")
        if (counts / "result.json").is_file():
            if availability_by_species or any(
                option is not None for option in (*survey_options, successive)
            ):
                raise SurveyError("A frozen result cannot be changed. Give those to its survey.")
            _verify_frozen_result(counts, totals, as_json)
        survey = _configure_survey(counts, *survey_options)
        _print_survey_estimate(
            _estimate_survey(survey, successive, availability_by_species), totals, as_json
        )
    elif strata is None or any(option is not None for option in survey_options):
        raise TableError(
            "A table of counts goes with --strata STRATA.csv. "
            "--zones, --area-km2, --units, --method and --height-error are for a survey folder."
        )
    else:
        column_mappings = _parse_column_options(column or ())
        species_headings = (
            tuple(map(str.strip, species_columns.split(","))) if species_columns else None
        )
        try:
            estimates = estimate_from_tables(
                counts,
                strata,
                units_layout=TableLayout(sheet, column_mappings["units"], species_headings),
                strata_layout=TableLayout(strata_sheet, column_mappings["strata"]),
                successive=bool(successive),
                availability=availability_by_species,
                with_total=True,
            )
        except MissingColumnsError as error:
            raise TableError(
                f"{error} Or map each heading with --column NAME=HEADING, using strata.NAME for "
                "the strata table."
            ) from error
        if as_json:
            _print_records(serialise_estimates(estimates), totals)
        else:
            _print_table(tabulate_estimates(estimates), estimates)


def _parse_availability(text: str) -> tuple[str, tuple[float, float]]:
    """Parse SPECIES=FRACTION[:SE] into (species, (fraction, SE))."""
    match = re.fullmatch(r"(.+)=\s*(\d*\.?\d+)\s*(?::\s*(\d*\.?\d+))?", text.strip())
    if not match:
        raise SurveyError(f"--availability cannot be '{text}'. Write it like seal=0.8:0.05.")
    return match[1].strip(), (float(match[2]), float(match[3] or 0))


def _parse_column_options(options: Sequence[str]) -> dict[str, dict[str, str]]:
    """Parse NAME=HEADING options into a mapping of table to column name to heading.

    Names of columns in the strata table have the prefix `strata.`.
    """
    valid_columns = {name: ("units", name) for name in COLUMNS["units"]}
    valid_columns |= {f"strata.{name}": ("strata", name) for name in COLUMNS["strata"]}
    columns: dict[str, dict[str, str]] = {"units": {}, "strata": {}}
    for name, _, heading in (option.partition("=") for option in options):
        if name not in valid_columns or not heading:
            raise TableError(
                f"--column takes NAME=HEADING, with a NAME from {', '.join(valid_columns)}."
            )
        columns[valid_columns[name][0]][valid_columns[name][1]] = heading
    return columns


def _configure_survey(
    directory: Path,
    zones: Path | None,
    area_km2: float | None,
    units: str | None,
    method: str | None,
    height_error: float | None,
) -> Survey:
    """Open the survey in `directory`, and store each of the options that is not None."""
    survey = open_survey(directory)
    if zones and area_km2 is not None:
        raise SurveyError("Give the survey area once: as --zones or as --area-km2.")
    has_area = bool(zones) or area_km2 is not None
    if has_area:
        set_area(survey, zones or area_km2)
    if units:
        for note in set_units(survey, None if units == "track" else units, keep_area=has_area):
            print_message(note)
    if method:
        change_settings(survey, method=method)
    if height_error is not None:
        change_settings(survey, height_error_percent=height_error or None)
    return survey


def _estimate_survey(
    survey: Survey, successive: bool | None, availability_by_species: _Availability
) -> SurveyEstimate:
    """Store the variance method and availabilities that are given, then estimate."""
    if successive is not None:
        change_settings(survey, successive_differences=successive)
    for name, (fraction, se) in availability_by_species.items():
        set_species(
            survey, find_species(survey, name).name, availability=fraction, availability_se=se
        )
    return estimate_survey(survey)


def _verify_frozen_result(directory: Path, totals: bool, as_json: bool) -> None:
    """Recompute and print a frozen result, then exit with status 1 if it differs, or else 0."""
    frozen = open_frozen_result(directory)
    recomputed = recompute(frozen)
    _print_survey_estimate(recomputed.estimate, totals, as_json)
    if recomputed.same:
        print_message(f"These are the figures that were frozen on {frozen.record.frozen:%Y-%m-%d}.")
    else:
        print_message(
            f"These figures DIFFER from those that WildSurvey {frozen.record.version} froze."
        )
    raise Exit(0 if recomputed.same else 1)


def _print_survey_estimate(
    survey_estimate: SurveyEstimate, include_totals: bool, as_json: bool
) -> None:
    for note in (*survey_estimate.notes, survey_estimate.advice):
        print_message(note)
    if not survey_estimate.headline:
        raise SurveyError(
            "The survey gives no estimate yet. It needs searched imagery of known area and, for a "
            "sample count, --zones or --area-km2."
        )
    if as_json:
        _print_records(serialise_survey_estimate(survey_estimate), include_totals)
        return
    for result in survey_estimate.species_results:
        print(f"{format_result(result)}. {format_reason(result)}")
    table = tabulate_survey_estimate(survey_estimate)
    if survey_estimate.basis == "unreviewed":
        table = table.drop(columns=["raw", "confirmed"])
    print("\nQuote a figure below only if its status is 'estimate'.")
    _print_table(table, survey_estimate.headline)


def _print_records(records: list[dict[str, Any]], include_totals: bool) -> None:
    """Print estimate `records` as JSON: only those of species, unless `include_totals`."""
    console.print_json(
        [record for record in records if include_totals or record["level"] == "species"]
    )


def _print_table(table: pd.DataFrame, estimates: Sequence[SpeciesEstimate]) -> None:
    """Print `table`, in the format of `tabulate_estimates`, and the notes of `estimates`."""
    if sum(estimate.level == "species" for estimate in estimates) == 1:
        table = table[table["level"] != "all"]
    numeric_columns = [name for name in _HEADINGS if name in table]
    labels = pd.DataFrame(
        {
            "Species": table["species"].mask(table["level"] == "class", "  " + table["species"]),
            "Stratum": table["stratum"],
        }
    )
    if "status" in table:
        labels["Status"] = table["status"].fillna("-")
    rows = [
        [
            *label_row,
            *(
                format_optional_number(row[name], _NUMBER_FORMATS.get(name, ",.0f"))
                for name in numeric_columns
            ),
        ]
        for label_row, row in zip(labels.to_numpy(), table.to_dict("records"), strict=True)
    ]
    headings = [*labels, *(_HEADINGS[name] for name in numeric_columns)]
    console.print_table(headings, rows, label_column_count=len(labels.columns))
    species_by_note: dict[str, list[str]] = {}
    for estimate in estimates:
        if estimate.note and estimate.level == "species":
            species_by_note.setdefault(estimate.note, []).append(estimate.species)
    for note, names in species_by_note.items():
        print(f"{', '.join(names)}: {note}")
