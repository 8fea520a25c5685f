"""Resolve a `MixedCensusError` by creating a linked survey for each additional census."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from wildsurvey.errors import SurveyError, format_os_error
from wildsurvey.imagery.readers.discovery import list_files
from wildsurvey.store.surveys import Survey
from wildsurvey.workflows.census.validation import CensusImagery
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import create_survey, set_area
from wildsurvey.workflows.years import (
    copy_settings_to_next_survey,
    link_surveys,
    list_linked_surveys,
)


def select_other_censuses(censuses: Sequence[CensusImagery]) -> list[CensusImagery]:
    """Return the censuses that need a new survey.

    The survey retains the periods that it already holds or, if it holds none, the latest.
    """
    if any(census.is_in_survey for census in censuses):
        return [census for census in censuses if not census.is_in_survey]
    return list(censuses[:-1])


def create_census_survey(survey: Survey, census: CensusImagery) -> Survey:
    """Import `census` into a new survey with the settings and area of `survey`, and link the two.

    Files that were uploaded to `survey` move to the new survey, so that each owns its imagery.
    Raises SurveyError if they cannot be moved.
    """
    results, first_date = load_results(survey), census.period.first_date
    new_survey = create_survey(f"{results.settings.name} ({first_date.day} {first_date:%B %Y})")
    copy_settings_to_next_survey(survey, new_survey)
    link_surveys(survey, [*list_linked_surveys(survey), new_survey])
    set_area(new_survey, results.settings.area_km2 if results.zones.empty else results.zones)
    if all(path.is_relative_to(survey.uploads) for path in census.new_paths):
        moved_paths = _move_uploads(census.new_paths, survey.uploads, new_survey.uploads)
        add_imagery(new_survey, moved_paths, relative_to=new_survey.uploads)
    else:
        add_imagery(new_survey, census.new_paths)
    return new_survey


def _move_uploads(paths: Sequence[Path], source_root: Path, destination_root: Path) -> list[Path]:
    """Move `paths` and return their destinations. Sidecar files, such as logs, are copied."""
    try:
        for directory in {path.parent for path in paths}:
            destination = destination_root / directory.relative_to(source_root)
            destination.mkdir(parents=True, exist_ok=True)
            files = [path for path in directory.glob("[!.]*") if path.is_file()]
            for sidecar_path in set(files) - set(list_files(files)):
                shutil.copy2(sidecar_path, destination)
        return [path.move(destination_root / path.relative_to(source_root)) for path in paths]
    except OSError as error:
        raise SurveyError(
            f"The uploaded files cannot be moved to {destination_root} "
            f"({format_os_error(error)}). "
            "Check that the drive has free space."
        ) from error
