"""Stream uploaded files into a survey's directory."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from wildsurvey.errors import SurveyError, format_os_error
from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.store.surveys import Survey
from wildsurvey.values import Progress, ignore_progress
from wildsurvey.workflows.importing import ImageryImportReport, add_imagery

TRAP_UPLOAD_DIRECTORY = "traps.d"
"""Subdirectory that separates trap uploads from aerial imagery. Batch names cannot contain a dot,
so none collides with it.
"""
_PENDING_MARKER_FILE = ".new"
_RESERVED_DISK_BYTES = 200_000_000
"""Disk space reserved for the survey database."""


def create_upload_batch(survey: Survey, subdirectory: str = "") -> str:
    """Create the directory of a new batch and return its name, the first unused `upload-N`.

    Creation is atomic, so concurrent uploads get different names. Raises SurveyError if the
    directory cannot be created.
    """
    number = 1
    while True:
        try:
            (survey.uploads / subdirectory / f"upload-{number}").mkdir(parents=True)
        except FileExistsError:
            number += 1
        except OSError as error:
            raise SurveyError(
                f"{survey.uploads} cannot hold uploads ({format_os_error(error)}). Check the disk."
            ) from error
        else:
            return f"upload-{number}"


@contextmanager
def receive_upload(
    survey: Survey, batch: str, name: str, size_bytes: int, subdirectory: str = ""
) -> Iterator[BinaryIO]:
    """Yield a writable temporary file that is renamed to the relative path `name` on success.

    Each `batch` has its own directory, so identical file names from different memory cards do not
    collide. Raises SurveyError for an invalid or duplicate name, insufficient disk space or a write
    error.
    """
    relative_path = PureWindowsPath(name)  # Parses both separators and drive letters.
    if (
        not (re.fullmatch(r"[\w-]+", batch) and relative_path.name)
        or relative_path.anchor
        or ".." in relative_path.parts
    ):
        raise SurveyError(f"{name} is not a name that a file can have here. Rename it.")
    path = survey.uploads.joinpath(subdirectory, batch, *relative_path.parts)
    if size_bytes + _RESERVED_DISK_BYTES > shutil.disk_usage(survey.directory).free:
        raise SurveyError(
            f"{name} does not fit on the disk. Free some space, or give its folder's path instead."
        )
    try:
        if path.exists():
            raise SurveyError(f"{name} occurs twice in one upload. Upload the second separately.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with write_atomically(path) as temporary_path, temporary_path.open("wb") as file:
            yield file
        (survey.uploads / subdirectory / batch / _PENDING_MARKER_FILE).touch()
    except (OSError, ValueError) as error:
        cause = format_os_error(error) if isinstance(error, OSError) else error
        raise SurveyError(f"{name} could not be saved ({cause}). Check the disk.") from error


def add_uploads(
    survey: Survey, progress: Progress = ignore_progress, *, one_census: bool = False
) -> ImageryImportReport:
    """Import every pending batch of aerial uploads, including interrupted ones."""
    batches = list_pending_batches(survey)
    marker_mtimes = {
        batch / _PENDING_MARKER_FILE: (batch / _PENDING_MARKER_FILE).stat().st_mtime_ns
        for batch in batches
    }
    report = add_imagery(
        survey, batches, relative_to=survey.uploads, one_census=one_census, progress=progress
    )
    for marker, mtime_ns in marker_mtimes.items():
        # Keep the marker if a file uploaded during the import has updated its mtime.
        with suppress(FileNotFoundError):
            if marker.stat().st_mtime_ns == mtime_ns:
                marker.unlink()
    return report


def clear_pending_marker(batch_directory: Path) -> None:
    """Delete a batch's pending marker, to record that it has been imported."""
    (batch_directory / _PENDING_MARKER_FILE).unlink(missing_ok=True)


def list_pending_batches(survey: Survey, subdirectory: str = "") -> list[Path]:
    """Return the directories of the upload batches that have not been imported."""
    return sorted(
        marker.parent
        for marker in (survey.uploads / subdirectory).glob(f"*/{_PENDING_MARKER_FILE}")
    )
