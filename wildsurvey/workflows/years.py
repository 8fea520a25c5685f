"""Store the estimates of other years for comparison: linked surveys and manually entered values."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import pandas as pd
import shapely
from pydantic import BaseModel

from wildsurvey.errors import SurveyError, TableError, WildSurveyError
from wildsurvey.estimation.annual_estimates import (
    QUOTABLE_BASIS,
    STRICT_CONFIG,
    AnnualEstimate,
    AnnualStratumEstimate,
)
from wildsurvey.estimation.annual_tables import MANUAL_COLUMNS, read_annual_table
from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.estimation.trends import DEFAULT_DEGREES_OF_FREEDOM
from wildsurvey.io.names import normalise_name
from wildsurvey.io.tables import parse_number_candidates
from wildsurvey.store.documents import read_document, write_document
from wildsurvey.store.surveys import Survey, open_survey
from wildsurvey.values import to_list
from wildsurvey.workflows.census.outlines import build_stratum_outlines
from wildsurvey.workflows.covers import find_survey_dates, read_report_settings
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.surveys import change_settings, read_settings, translate_validation_errors


class OtherYears(BaseModel):
    """The stored estimates of other years."""

    storage_key: ClassVar[str] = "OtherYears"
    model_config = STRICT_CONFIG

    typed: tuple[AnnualEstimate, ...] = ()
    linked: dict[str, tuple[AnnualEstimate, ...]] = {}
    """Cached estimates by survey directory, used while that survey cannot be opened."""
    linked_uids: dict[str, str] = {}
    """Each linked survey's `uid` by directory, because a deleted survey's path can be reused."""
    carried: tuple[AnnualEstimate, ...] = ()
    """Estimates of the surveys that were linked when this one was archived, or were replaced."""


def read_other_years(survey: Survey) -> OtherYears:
    """Return the stored estimates of other years, which are empty by default."""
    return read_document(survey, OtherYears) or OtherYears()


def list_linked_surveys(survey: Survey) -> list[Survey]:
    """Return the linked surveys, without checking that they exist."""
    return [Survey(Path(directory)) for directory in read_other_years(survey).linked]


def link_surveys(survey: Survey, others: Iterable[Survey | str | Path]) -> None:
    """Replace the survey's linked surveys with `others`, which may be given as directories. Their
    estimates are refreshed at each comparison.
    """
    other_years = read_other_years(survey)
    linked_surveys = [
        other if isinstance(other, Survey) else open_survey(other) for other in to_list(others)
    ]
    directories = [str(other.directory) for other in linked_surveys if other != survey]
    changes = {
        "linked": {directory: other_years.linked.get(directory, ()) for directory in directories},
        "linked_uids": {
            directory: uid
            for directory, uid in other_years.linked_uids.items()
            if directory in directories
        },
    }
    write_document(survey, other_years.model_copy(update=changes))
    refresh_linked_estimates(survey)


def refresh_linked_estimates(survey: Survey) -> list[Survey]:
    """Update the cached estimates of each linked survey, and return the surveys that cannot be
    opened.

    If another survey has taken a linked directory, the link is deleted and its estimates are kept.
    """
    other_years, unavailable_surveys = read_other_years(survey), []
    linked, uids = dict(other_years.linked), dict(other_years.linked_uids)
    carried = other_years.carried
    for directory in other_years.linked:
        try:
            linked_survey = open_survey(directory)
            if uids.setdefault(directory, linked_survey.uid) == linked_survey.uid:
                linked[directory] = tuple(list_annual_estimates(load_results(linked_survey)))
            else:
                carried += linked.pop(directory)
                del uids[directory]
        except WildSurveyError:
            unavailable_surveys.append(Survey(Path(directory)))
    refreshed = OtherYears(
        typed=other_years.typed, linked=linked, linked_uids=uids, carried=carried
    )
    if refreshed != other_years:
        write_document(survey, refreshed)
    return unavailable_surveys


def detach_linked_surveys(survey: Survey) -> None:
    """Move the linked surveys' cached estimates to `carried`, and delete their paths."""
    other_years = read_other_years(survey)
    archived_estimates = (
        *other_years.carried,
        *(estimate for estimates in other_years.linked.values() for estimate in estimates),
    )
    write_document(survey, OtherYears(typed=other_years.typed, carried=archived_estimates))


def copy_settings_to_next_survey(survey: Survey, next_survey: Survey) -> None:
    """Copy the species, detector, report settings and other years to `next_survey`, and link it to
    `survey`.

    Does nothing for a simulated survey, whose fine disclosure grid and synthetic estimates must not
    be applied to real data.
    """
    if (settings := read_settings(survey)).simulated:
        return
    inherited_fields = {"species", "species_details", "confidence", "scale", "herd_gap_m"}
    # The model's path is relative to the survey directory if it came in an archive.
    model = settings.model and str(survey.directory / settings.model)
    change_settings(next_survey, model=model, **settings.model_dump(include=inherited_fields))
    write_document(
        next_survey, read_report_settings(survey).model_copy(update={"surveyed_on": None})
    )
    write_document(next_survey, read_other_years(survey))
    link_surveys(next_survey, [*list_linked_surveys(survey), survey])


def set_typed_figures(
    survey: Survey, rows: Sequence[Mapping[str, Any]] | pd.DataFrame | str | Path
) -> None:
    """Replace the manually entered estimates with `rows`: mappings, a DataFrame or a table file
    with the `MANUAL_COLUMNS`.

    Raises TableError for an invalid row or a duplicate (year, species).
    """
    if isinstance(rows, str | Path):
        table = read_annual_table(Path(rows))
        error_prefix, rows_by_number = f"{Path(rows).name}, row", table.to_dict("index")
    else:
        records = rows.to_dict("records") if isinstance(rows, pd.DataFrame) else to_list(rows)
        if not all(hasattr(record, "items") for record in records):
            raise TableError("rows must be a list of mappings, a DataFrame or the path of a table.")
        error_prefix, rows_by_number = "Row", dict(enumerate(records, 1))
    estimates: dict[tuple[float, str], AnnualEstimate] = {}
    for row_number, row in rows_by_number.items():
        try:
            if not (fields := _parse_typed_numbers(row)):
                continue
            with translate_validation_errors():
                estimate = AnnualEstimate.model_validate(fields)
        except SurveyError as error:
            raise TableError(f"{error_prefix} {row_number}: {error}") from error
        if (key := (estimate.year, normalise_name(estimate.species))) in estimates:
            raise TableError(
                f"{error_prefix} {row_number}: {estimate.species} already has a figure for "
                f"{estimate.year:g}. Keep one, or tell two surveys in a year apart as 2019.2 and "
                "2019.8."
            )
        estimates[key] = estimate
    other_years = read_other_years(survey)
    write_document(survey, other_years.model_copy(update={"typed": tuple(estimates.values())}))


def list_annual_estimates(results: Results) -> list[AnnualEstimate]:
    """Return this survey's estimates that are fit to quote, or [] until it has a date and
    footprints and all its images are processed.
    """
    if not (dates := find_survey_dates(results)) or results.footprints.empty or results.waiting:
        return []
    survey_estimate, first_date = estimate_results(results), dates[0]
    quotable_species = {
        result.species for result in survey_estimate.species_results if result.is_quotable
    }
    shapes = (results.footprints if results.zones.empty else results.zones).geometry.to_numpy()
    return [
        AnnualEstimate(
            year=first_date.year + (first_date.timetuple().tm_yday - 0.5) / 366,
            source=results.settings.name,
            basis=QUOTABLE_BASIS,
            parts=_list_stratum_estimates(estimate, build_stratum_outlines(results.raw)),
            bounds=tuple(shapely.total_bounds(shapes)),
            degrees_of_freedom=_limit_degrees_of_freedom(estimate.degrees_of_freedom),
            **{name: getattr(estimate, name) for name in MANUAL_COLUMNS[1:]},
        )
        for estimate in survey_estimate.estimates
        # An estimate with no area counts the imagery alone, and not a population.
        if estimate.species in quotable_species and estimate.area_km2
    ]


def _list_stratum_estimates(
    estimate: SpeciesEstimate, outlines_wkt: Mapping[str, str]
) -> tuple[AnnualStratumEstimate, ...]:
    return tuple(
        AnnualStratumEstimate(
            stratum.stratum,
            stratum.area_km2,
            stratum.estimate,
            stratum.se,
            _limit_degrees_of_freedom(stratum.degrees_of_freedom),
            outlines_wkt.get(stratum.stratum, ""),
        )
        for stratum in estimate.strata
        if stratum.estimate is not None
    )


def _limit_degrees_of_freedom(degrees_of_freedom: float | None) -> float:
    """Return a finite value, because JSON cannot store infinity."""
    return min(degrees_of_freedom or DEFAULT_DEGREES_OF_FREEDOM, DEFAULT_DEGREES_OF_FREEDOM)


def _parse_typed_numbers(row: Mapping[str, Any]) -> dict[str, Any]:
    """Return the non-empty fields of `row`, with numbers typed as text converted to floats."""
    fields = {column: value for column, value in row.items() if pd.notna(value)}
    fields = {column: value for column, value in fields.items() if str(value).strip()}
    for column, value in fields.items():
        if column in MANUAL_COLUMNS and column != "species" and isinstance(value, str):
            fields[column] = _parse_typed_number(column, value.strip())
    return fields


def _parse_typed_number(column: str, text: str) -> float:
    """Parse `text`, reading a comma before three digits as the app's own thousands separator."""
    values = parse_number_candidates(text)
    if not values:
        raise SurveyError(f"{column} is '{text:.40}', which is not a number. Use digits only.")
    if len(set(values.values())) > 1 and "," not in text:
        raise SurveyError(
            f"{column} is '{text}', which could be {values['.']:g} or {values[',']:g}. Write "
            f"{values[',']:g}, or {text}0 for the decimal."
        )
    return values.get(".", values.get(",", 0.0))
