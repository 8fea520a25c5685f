"""File locks that serialise detection on a survey and indicate whether its job is alive."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from wildsurvey.errors import SurveyError
from wildsurvey.store.surveys import Survey


@contextmanager
def acquire_detection_lock(survey: Survey) -> Iterator[None]:
    """Hold the survey's detection lock. Raise `SurveyError` if it is not acquired within 2 s."""
    try:
        with FileLock(survey.cache / "search.lock", timeout=2):
            yield
    except Timeout as error:
        raise SurveyError(
            f"{survey.directory} is already being searched. Wait for that to end, or cancel it."
        ) from error


def make_job_lock(survey: Survey) -> FileLock:
    """Return the lock that a background job holds until it has recorded its final state."""
    return FileLock(survey.cache / "job.lock")


def has_live_job(survey: Survey) -> bool:
    """Return whether a process holds the job lock. A killed process releases it automatically."""
    try:
        with make_job_lock(survey).acquire(blocking=False):
            return False
    except Timeout:
        return True
