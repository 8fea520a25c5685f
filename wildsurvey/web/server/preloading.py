"""Prepare a large survey's pages in background threads, while the server would be idle."""

import importlib
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from threading import Thread

from wildsurvey.errors import WildSurveyError
from wildsurvey.workflows.results import is_cached_on_disk, load_results
from wildsurvey.workflows.surveys import Survey, list_surveys, open_survey

_REPORT_MODULE = "wildsurvey.workflows.publishing"


@asynccontextmanager
async def preload_latest_survey(_app: object) -> AsyncIterator[None]:
    """Load the most recently opened survey while the browser starts. This is the app's lifespan."""
    Thread(target=_load_latest_animals, daemon=True).start()
    yield


def preload_report_modules(survey: Survey) -> None:
    """Import the Report page's libraries if `survey` is large, as that page is then the slowest."""
    if _REPORT_MODULE not in sys.modules and _is_large_survey(survey):
        Thread(target=importlib.import_module, args=[_REPORT_MODULE], daemon=True).start()


def _load_latest_animals() -> None:
    with suppress(WildSurveyError, OSError):  # The first page reports the same error.
        for survey in filter(_is_large_survey, list_surveys()[:1]):
            _ = load_results(survey).animals


def _is_large_survey(survey: Survey) -> bool:
    """Return whether `survey` can be opened, and is large enough to have a disk cache."""
    try:
        return is_cached_on_disk(open_survey(survey.directory))
    except WildSurveyError:
        return False
