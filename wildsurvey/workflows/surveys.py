"""Create, list and configure surveys."""

import os
import re
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import Any

import geopandas as gpd
from pydantic import ValidationError

from wildsurvey.confinement import validate_user_path
from wildsurvey.errors import SurveyError, format_os_error
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.io.validation_errors import format_field_error
from wildsurvey.resources import get_home_directory
from wildsurvey.sampling.design import AREA_TOLERANCE
from wildsurvey.sampling.units.zones import clean_zones, read_zones
from wildsurvey.store import surveys as store
from wildsurvey.store.locks import acquire_detection_lock, has_live_job
from wildsurvey.store.surveys import DATABASE_FILE, Settings, Survey, SurveyKind, open_survey
from wildsurvey.wording import format_area
lazy from wildsurvey.workflows.freezing import preserve_quotable_result
lazy from wildsurvey.workflows.results import load_raw_results

__all__ = ["Settings", "Survey", "SurveyKind", "get_home_directory", "open_survey"]


def create_survey(
    name: str, *, kind: SurveyKind | None = None, species: Iterable[str] | None = None
) -> Survey:
    """Create and register an empty survey in the home directory.

    `kind` and `species` initialise the settings of those names. Raises SurveyError if `name` is
    blank or is the name of a listed survey, or if a setting is invalid.
    """
    settings = {"name": _validate_name(name), "kind": kind, "species": tuple(species or ()) or None}
    with translate_validation_errors():
        Settings.model_validate(settings)
    survey = open_survey(choose_survey_directory(name), create=True)
    change_settings(survey, **settings)
    register_survey(survey)
    return survey


def rename_survey(survey: Survey, name: str) -> None:
    """Change the survey's name. Raises SurveyError if `name` is blank or another survey has it."""
    change_settings(survey, name=_validate_name(name, survey))


def is_in_home_directory(survey: Survey) -> bool:
    """Return whether the application created the survey's directory, and so may delete it."""
    return survey.directory.parent == get_home_directory() / "surveys"


def delete_survey(survey: Survey) -> None:
    """Remove the survey from `list_surveys`. This cannot be undone.

    If `is_in_home_directory`, its directory is deleted, with its uploads, decisions and frozen
    results. Any other directory is the user's, and is left unchanged. Raises SurveyError while a
    job runs on the survey, or if its files are in use.
    """
    if is_in_home_directory(survey) and survey.directory.is_dir():
        trash_directory = get_home_directory() / "deleted"
        try:
            if has_live_job(survey):
                raise SurveyError("A job is running on this survey. Cancel it, then delete it.")
            with acquire_detection_lock(survey):
                trash_directory.mkdir(exist_ok=True)
            # The rename is atomic, so a failure cannot leave a partly deleted survey in the list.
            survey.directory.rename(trash_directory / uuid.uuid4().hex)
        except OSError as error:
            raise SurveyError(
                f"{survey.directory} cannot be deleted ({format_os_error(error)}). Close any "
                "program that has its files open."
            ) from error
        shutil.rmtree(trash_directory, ignore_errors=True)
    (get_home_directory() / "opened" / survey.id).unlink(missing_ok=True)


def choose_survey_directory(name: str) -> Path:
    """Return an unused path under the home directory for a survey called `name`."""
    # The prefix avoids reserved Windows names, such as AUX.
    stem = "survey-" + re.sub(r"\W+", "-", name.lower()).strip("-")[:40]
    directories = (get_home_directory() / "surveys" / f"{stem}-{number}" for number in count(1))
    return next(directory for directory in directories if not directory.exists())


def register_survey(survey: Survey) -> None:
    """Add a survey at any path to the application's list, as the most recently opened."""
    (get_home_directory() / "opened").mkdir(exist_ok=True)
    (get_home_directory() / "opened" / survey.id).write_bytes(os.fsencode(survey.directory))


def list_surveys() -> list[Survey]:
    """Return the application's surveys, most recently opened first, omitting those whose database
    is missing.
    """
    registry_files = sorted(
        get_home_directory().glob("opened/*"),
        key=lambda registry_file: -registry_file.stat().st_mtime_ns,
    )
    directories = [
        Path(os.fsdecode(registry_file.read_bytes())) for registry_file in registry_files
    ]
    directories += sorted(get_home_directory().glob("surveys/*"))
    return [
        Survey(directory)
        for directory in dict.fromkeys(directories)
        if (directory / DATABASE_FILE).is_file()
    ]


def read_settings(survey: Survey) -> Settings:
    """Return the survey's settings. An empty `name` is replaced by the directory name."""
    with survey.connect() as db:
        settings = store.read_settings(db)
    return settings.model_copy(update={"name": settings.name or survey.directory.name})


def change_settings(survey: Survey, **changes: Any) -> None:
    """Update the named fields of `Settings`, without running detection again. Raises SurveyError
    for an invalid value.

    A quotable result is frozen first if a new `confidence` invalidates its audit.
    """
    if isinstance(species := changes.get("species"), list | tuple):
        # A stray space would keep a name from matching the detector's class.
        changes["species"] = [
            " ".join(name.split()) if isinstance(name, str) else name for name in species
        ]
    preservation: AbstractContextManager[None] = nullcontext()
    if "confidence" in changes and changes["confidence"] != read_settings(survey).confidence:
        preservation = preserve_quotable_result(survey, "a new confidence threshold")
    with preservation, translate_validation_errors(), survey.connect() as db:
        store.write_settings(db, changes)


@contextmanager
def translate_validation_errors() -> Iterator[None]:
    """Convert a pydantic ValidationError into a SurveyError that describes its first error."""
    try:
        yield
    except ValidationError as error:
        raise SurveyError(format_field_error(error)) from error


def parse_species_list(text: str) -> tuple[str, ...] | None:
    """Parse comma- or semicolon-separated names, removing duplicates. Returns None, meaning the
    model's classes, if there are none.
    """
    names = [" ".join(name.split()) for name in re.split("[,;]", text)]
    return tuple({name.casefold(): name for name in names if name}.values()) or None


def set_area(survey: Survey, area: str | Path | gpd.GeoDataFrame | float | None) -> None:
    """Set the survey area from a file, from polygons or in km², or clear it.

    Each named polygon is a zone, and a stratum of a sample count. Raises SurveyError, and keeps the
    current area, for a number that is smaller than the surveyed area.
    """
    zones = None
    if isinstance(area, str | Path):
        zones = read_zones(Path(area))
    elif isinstance(area, gpd.GeoDataFrame):
        zones = clean_zones(area)
    elif area is not None:
        _validate_area_km2(survey, area)
    with survey.connect() as db, db:
        store.merge_settings(db, {"area_km2": area if zones is None else None})
        store.replace_shapes(db, "zones", zones)


def parse_user_path(text: str) -> Path:
    """Parse a user-entered path, stripping quotes and expanding `~`, and check that access to it is
    permitted.

    Raises SurveyError if `text` is blank.
    """
    text = text.strip().strip("\"'")
    if not text:
        raise SurveyError("Type or paste the path first.")
    return validate_user_path(Path(os.path.expanduser(text)))  # noqa: PTH111  Path's raises on ~unknown.


def _validate_name(name: str, survey: Survey | None = None) -> str:
    """Return `name` with normalised whitespace, if no listed survey other than `survey` has it."""
    if not (name := " ".join(name.split())):
        raise SurveyError("The survey needs a name, such as the park and the year.")
    other_names = set()
    for other_survey in list_surveys():
        with suppress(SurveyError):
            if other_survey != survey:
                other_names.add(read_settings(other_survey).name.casefold())
    if name.casefold() in other_names:
        raise SurveyError(f"A survey named '{name}' already exists. Add the year or the season.")
    return name


def _validate_area_km2(survey: Survey, area_km2: float) -> None:
    with translate_validation_errors():
        area_km2 = Settings.model_validate({"area_km2": area_km2}).area_km2 or 0
    results = load_raw_results(survey)
    # Photos outside the units, such as those on the way to a transect, need not be in the area.
    surveyed_km2 = float(compute_area_km2(results.units.geometry.to_numpy()).sum())
    if surveyed_km2 > area_km2 * (1 + AREA_TOLERANCE):
        raise SurveyError(
            f"The survey area, {area_km2:g} km², is smaller than the {format_area(surveyed_km2)} "
            "that the imagery covers, so it was not saved. Check the number and its unit."
        )
