"""Create the sample's surveys, and populate them with imagery, detections and an audit."""

from typing import ClassVar

from filelock import FileLock
from pydantic import BaseModel

from wildsurvey import resources
from wildsurvey.sampling.planning.flight_designs import FlightDesign
from wildsurvey.store.documents import read_document, write_document
from wildsurvey.store.surveys import Survey, open_survey
from wildsurvey.workflows import surveys
from wildsurvey.workflows.covers import change_cover
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.planning import adopt_plan, plan_flight, read_design
from wildsurvey.workflows.sample.audit import complete_sample_audit
from wildsurvey.workflows.sample.catalogue import LATEST_YEAR, SAMPLE_YEARS, SampleYear
from wildsurvey.workflows.sample.detection_cache import CACHE_FILE, restore_detection_cache
from wildsurvey.workflows.sample.previous_sample import supersede_previous_sample
from wildsurvey.workflows.years import link_surveys
lazy from wildsurvey.workflows.detecting import detect_animals
lazy from wildsurvey.workflows.traps.importing import add_traps

_SPECIES = ("elephant", "buffalo", "zebra", "kob")
_CELL_DEG = 0.002
"""The default grid cell of shared maps, 0.01°, is larger than the whole park."""


class SampleCompletion(BaseModel):
    """Marks a sample survey as populated, so that later calls do not revert the user's changes."""

    storage_key: ClassVar[str] = "SampleCompletion"


def create_sample_surveys() -> list[Survey]:
    """Return the sample's surveys, oldest first, creating any that is missing without content."""
    with _acquire_sample_lock():
        return [_create_survey(year) for year in SAMPLE_YEARS]


def populate_sample_surveys() -> list[Survey]:
    """Return the sample's surveys, oldest first, each with detections and an answered audit.

    The built-in detector runs only if its cached detections are outdated. An interrupted call is
    resumed by the next one. For a populated survey, only the paths of its files are updated.
    """
    sample_surveys = create_sample_surveys()
    with _acquire_sample_lock():
        for year, survey in zip(SAMPLE_YEARS, sample_surveys, strict=True):
            _populate_survey(year, survey, sample_surveys)
    return sample_surveys


def import_sample_imagery(year: SampleYear, survey: Survey) -> None:
    """Add the imagery of `year` to `survey`, or update its paths."""
    imagery_directory = year.data_directory / year.imagery_subdirectory
    add_imagery(survey, [imagery_directory], relative_to=imagery_directory)


def _acquire_sample_lock() -> FileLock:
    return FileLock(surveys.get_home_directory() / "sample.lock")


def _create_survey(year: SampleYear) -> Survey:
    survey = open_survey(year.survey_directory, create=True)
    if not surveys.read_settings(survey).simulated:
        if year == LATEST_YEAR:
            supersede_previous_sample(survey)
        kind = "both" if year == LATEST_YEAR else "aerial"
        surveys.change_settings(survey, name=year.name, kind=kind, species=_SPECIES, simulated=True)
    return survey


def _populate_survey(year: SampleYear, survey: Survey, sample_surveys: list[Survey]) -> None:
    """Import the sample's data for `year` and, on the first run, its detections and audit."""
    is_new = read_document(survey, SampleCompletion) is None
    if is_new:
        _configure_design(year, survey)
    # Import on every call, because reinstalling the package changes the paths.
    import_sample_imagery(year, survey)
    if year == LATEST_YEAR:
        add_traps(survey, [resources.SAMPLE / "traps" / "records.csv"])
    if not is_new:
        return
    if year == LATEST_YEAR:
        add_traps(survey, [resources.SAMPLE / "traps" / "deployments.csv"])
    if restore_detection_cache(survey, year.data_directory / CACHE_FILE):
        match_animals(survey)
    else:
        detect_animals(survey)
    complete_sample_audit(survey)
    change_cover(survey, cell_deg=_CELL_DEG)
    link_surveys(survey, sample_surveys)
    write_document(survey, SampleCompletion())


def _configure_design(year: SampleYear, survey: Survey) -> None:
    """Set the sample survey's area, and its transects if `year` has a flight design."""
    zones_path, design_path = (
        resources.SAMPLE / "zones.geojson",
        year.data_directory / "design.json",
    )
    if not design_path.is_file():
        surveys.set_area(survey, zones_path)
    elif read_design(survey) is None:
        design = FlightDesign.model_validate_json(design_path.read_bytes())
        adopt_plan(survey, plan_flight(zones_path, design))
