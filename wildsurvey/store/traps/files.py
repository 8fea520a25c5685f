"""File paths of trap photos."""

import os
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from wildsurvey.store.surveys import Database, Survey
from wildsurvey.store.traps.photos import read_photo_identities, read_photo_paths


def list_trap_files(db: Database, survey: Survey) -> pd.DataFrame:
    """Return `source`, `path` and `content_id`, by photo id, for photos with a stored path."""
    files = (
        read_photo_paths(db, survey)
        .join(read_photo_identities(db)["content_id"])
        .query("path != ''")
    )
    return files.assign(path=pd.Series([Path(path) for path in files["path"]], files.index, object))


def count_photos_by_directory(db: Database, survey: Survey) -> dict[Path, int]:
    """Return the number of photos in each directory, omitting photos with no stored path."""
    # Trimming all trailing characters other than the separator leaves the directory.
    query = (
        "SELECT rtrim(path, replace(path, ?, '')), count(*) FROM trap_photos "
        "WHERE path NOT NULL GROUP BY 1"
    )
    return {
        survey.directory / directory: count for directory, count in db.execute(query, (os.sep,))
    }


def read_stored_photo_paths(db: Database) -> dict[int, str]:
    """Return the non-null paths by photo id as stored, neither resolved nor validated."""
    return dict(db.execute("SELECT id, path FROM trap_photos WHERE path NOT NULL"))


def update_photo_paths(db: Database, paths: Mapping[int, str | Path]) -> None:
    """Set file paths by photo id. Relative paths are relative to the survey directory."""
    rows = [
        (str(path) if Path(path).is_absolute() else f".{os.sep}{Path(path)}", int(photo_id))
        for photo_id, path in paths.items()
    ]
    db.executemany("UPDATE trap_photos SET path = ? WHERE id = ?", rows)
