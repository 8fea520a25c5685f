"""Report settings: title, logo, dates and the limits on disclosed positions."""

import io
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, ClassVar

from PIL import ImageOps
from pydantic import BaseModel, ConfigDict, Field

from wildsurvey.errors import ImageryError, SurveyError
from wildsurvey.imagery.readers.photos import open_photo
from wildsurvey.io.names import normalise_name
from wildsurvey.sampling.census_periods import convert_to_date, find_flight_date_range
from wildsurvey.species.species_list import build_alias_map
from wildsurvey.store.documents import read_document, write_document
from wildsurvey.store.surveys import Survey
from wildsurvey.values import UNNAMED_SPECIES, to_list
from wildsurvey.workflows.results import Results, cache_in_results, load_results
from wildsurvey.workflows.surveys import translate_validation_errors
lazy from wildsurvey.workflows.traps.results import load_study

_MAX_LOGO_SIZE_PX = (900, 500)


class ReportSettings(BaseModel):
    """Settings for a survey's report and shared maps."""

    storage_key: ClassVar[str] = "Cover"
    model_config = ConfigDict(
        frozen=True, extra="forbid", ser_json_bytes="base64", val_json_bytes="base64"
    )

    park: str = Field(default="", max_length=200)
    prepared_by: str = Field(default="", max_length=200)
    surveyed_on: date | None = None
    """Overrides missing or incorrect image dates."""
    logo_png: bytes | None = None
    cell_deg: float | None = Field(default=None, gt=0, le=1)
    """Minimum size of the grid cells that coarsen positions. None selects at
    least one kilometre.
    """
    withheld: tuple[str, ...] = ()
    """Species for which shared files contain totals but no positions."""


def read_report_settings(survey: Survey) -> ReportSettings:
    """Return the survey's report settings, or the defaults if none are stored."""
    return read_document(survey, ReportSettings) or ReportSettings()


def change_cover(survey: Survey, **changes: Any) -> None:
    """Update the named fields of the report settings. `withheld` is one species name or several.

    Raises SurveyError for an invalid value, or a new `withheld` name that the survey does not have.
    """
    stored_settings = read_report_settings(survey)
    if "withheld" in changes:
        changes["withheld"] = to_list(changes["withheld"])
    with translate_validation_errors():
        settings = ReportSettings.model_validate(stored_settings.model_dump() | changes)
    if changes.get("withheld"):
        names = _resolve_withheld_species(survey, settings.withheld, stored_settings.withheld)
        settings = settings.model_copy(update={"withheld": names})
    write_document(survey, settings)


def list_withholdable_species(results: Results) -> list[str]:
    """Return every name in the survey's aerial and camera-trap data, the recorded ones first."""
    recorded_species = (*results.animals["species"].unique(), *load_study(results.survey).species)
    return list(dict.fromkeys((*recorded_species, *results.listed_species)))


def _resolve_withheld_species(
    survey: Survey, names: Sequence[str], stored_names: Sequence[str]
) -> tuple[str, ...]:
    """Return the survey's current spelling of each of `names`, which may be former names.

    Raises SurveyError for an unknown name, so that a typo cannot leave a species disclosed.
    `stored_names` are exempt, because they may be inherited from a survey with other species.
    """
    results = load_results(survey)
    trap_settings = load_study(survey).settings
    species_names = dict.fromkeys((*list_withholdable_species(results), *trap_settings.species))
    spellings = (
        {name: name for name in (UNNAMED_SPECIES, *stored_names)}
        | trap_settings.aliases
        | build_alias_map(results.species_list)
    )
    names_by_key = {normalise_name(spelling): name for spelling, name in spellings.items()}
    names_by_key |= {normalise_name(name): name for name in species_names}
    if unknown_names := [name for name in names if normalise_name(name) not in names_by_key]:
        raise SurveyError(
            f"The survey has no species '{unknown_names[0]}' to withhold. Add it to the species "
            f"list first, or choose from: {', '.join(species_names)}."
        )
    return tuple(dict.fromkeys(names_by_key[normalise_name(name)] for name in names))


def read_logo(path: Path) -> bytes:
    """Return the image at `path` as a small PNG with its metadata, which may include a position,
    removed.

    Raises SurveyError if the image is unreadable.
    """
    try:
        with open_photo(path) as image:
            logo = ImageOps.exif_transpose(image).convert("RGBA")
    except ImageryError as error:
        raise SurveyError(
            f"{path.name} cannot be read as a picture. Save the logo as PNG or JPEG."
        ) from error
    logo.thumbnail(_MAX_LOGO_SIZE_PX)
    logo.info.clear()
    buffer = io.BytesIO()
    logo.save(buffer, "PNG")
    return buffer.getvalue()


def find_survey_dates(results: Results) -> tuple[date, date] | None:
    """Return the first and last flight dates, or None if neither the report settings nor the images
    have a date.
    """
    if entered_date := read_report_settings(results.survey).surveyed_on:
        return entered_date, entered_date
    return _find_photo_dates(results)


@cache_in_results("imagery")
def _find_photo_dates(raw_results: Results) -> tuple[date, date] | None:
    return find_flight_date_range(map(convert_to_date, raw_results.images["seconds"].dropna()))


def format_output_titles(results: Results) -> tuple[str, str]:
    """Return the title and subtitle for the survey's report and maps."""
    report_settings, settings, dates = (
        read_report_settings(results.survey),
        results.settings,
        find_survey_dates(results),
    )
    date_labels = dict.fromkeys(f"{day.day} {day:%B %Y}" for day in dates or ())
    parts = (
        report_settings.park and report_settings.park != settings.name and settings.name,
        date_labels and f"Flown {' to '.join(date_labels)}",
        report_settings.prepared_by and f"Prepared by {report_settings.prepared_by}",
        settings.simulated and "Simulated: no real place or animals",
    )
    return report_settings.park or settings.name, " · ".join(str(part) for part in parts if part)
