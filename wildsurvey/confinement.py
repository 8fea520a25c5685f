"""Restrict file access to one shared directory when the app serves multiple users."""

import os
from collections.abc import Iterable
from pathlib import Path

from wildsurvey.errors import SurveyError

_ENVIRONMENT_VARIABLE = "WILDSURVEY_CONFINED_TO"
"""Stored in the environment, so that background jobs inherit the restriction."""


def restrict_file_access(root: Path, app_directories: Iterable[Path]) -> None:
    """Restrict user-supplied paths to `root`. The app itself may also read `app_directories`."""
    os.environ[_ENVIRONMENT_VARIABLE] = os.pathsep.join(
        str(directory.resolve()) for directory in (root, *app_directories)
    )


def validate_user_path(path: Path) -> Path:
    """Return a user-supplied `path` as an absolute path.

    When access is restricted, a relative path is resolved against the shared directory, and a path
    outside it raises SurveyError.
    """
    if not (directories := _list_allowed_directories()):
        return path.absolute()
    if not _is_within(directories[0] / path, directories[:1]):
        raise SurveyError(
            f"{path} is outside the shared folder. Name something in {directories[0]}."
        )
    return directories[0] / path


def is_readable(path: Path) -> bool:
    """Return whether `path`, such as the target of a symlink, table or VRT file, is in an allowed
    directory.
    """
    return not (directories := _list_allowed_directories()) or _is_within(path, directories)


def _list_allowed_directories() -> list[Path]:
    """Return the directories to which file access is restricted; empty if it is unrestricted."""
    return [
        Path(directory)
        for directory in os.environ.get(_ENVIRONMENT_VARIABLE, "").split(os.pathsep)
        if directory
    ]


def _is_within(path: Path, directories: list[Path]) -> bool:
    return "\0" not in str(path) and any(map(path.resolve().is_relative_to, directories))
