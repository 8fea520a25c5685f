"""Queries on trap photos and video clips."""

import os

import pandas as pd

from wildsurvey.store.surveys import Database, Survey
from wildsurvey.store.traps.rows import (
    Ids,
    encode_ids,
    iterate_sql_rows,
    query_dataframe,
    to_datetimes,
)
from wildsurvey.store.traps.sightings import REVIEWED_PHOTOS_SQL

_INSERT_COLUMNS = ["deployment", "card", "source", "known_as", "content_id", "path", "time"]


def read_photos(db: Database) -> pd.DataFrame:
    """Return `deployment`, `card`, `time` (the user's, if any) and `examined`, by photo id."""
    photos = query_dataframe(
        db,
        "SELECT id, deployment, card, coalesce(entered_time, time) AS time, "
        "examined_by IS NOT NULL AS examined FROM trap_photos",
        {"deployment": "int64", "card": "int64", "time": float, "examined": bool},
    )
    return photos.assign(time=to_datetimes(photos["time"]))


def read_photo_paths(db: Database, survey: Survey, ids: Ids | None = None) -> pd.DataFrame:
    """Return `source` and `path` ("" if there is no file) for the photos in `ids`, or for all."""
    query = "SELECT id, source, coalesce(path, '') AS path FROM trap_photos"
    dtypes = {"source": "str", "path": "str"}
    if ids is None:
        files = query_dataframe(db, query, dtypes)
    else:
        filtered_query = f"{query} WHERE id IN (SELECT value FROM json_each(?))"
        files = query_dataframe(db, filtered_query, dtypes, encode_ids(ids))
    is_in_survey = files["path"].str.startswith(f".{os.sep}")
    return files.assign(
        path=files["path"].mask(is_in_survey, f"{survey.directory}" + files["path"].str[1:])
    )


def read_photo_identities(db: Database) -> pd.DataFrame:
    """Return the columns used to recognise previously imported photos, by photo id."""
    query = (
        "SELECT id, deployment, card, source, known_as, content_id, time, entered_time "
        "FROM trap_photos"
    )
    id_dtypes = dict.fromkeys(("deployment", "card"), "int64")
    text_dtypes = dict.fromkeys(("source", "known_as", "content_id"), "str")
    photos = query_dataframe(
        db, query, text_dtypes | id_dtypes | {"time": float, "entered_time": float}
    )
    return photos.assign(**{name: to_datetimes(photos[name]) for name in ("time", "entered_time")})


def insert_photos(db: Database, survey: Survey, photos: pd.DataFrame) -> range:
    """Insert `photos`, which must have `_INSERT_COLUMNS`, and return their new ids."""
    (last_id,) = db.execute(
        "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'trap_photos'"
    ).fetchone()
    rows = photos.assign(path=_to_stored_paths(survey, photos["path"]))[_INSERT_COLUMNS]
    db.executemany(
        f"INSERT INTO trap_photos ({', '.join(_INSERT_COLUMNS)}) VALUES (?, ?, ?, ?, ?, ?, ?)",
        iterate_sql_rows(rows),
    )
    return range(last_id + 1, last_id + 1 + len(photos))


def update_existing_photos(db: Database, survey: Survey, photos: pd.DataFrame) -> None:
    """Update each photo's `content_id` and `path` by `id` where given, and fill in a missing
    `time`.
    """
    rows = photos.assign(path=_to_stored_paths(survey, photos["path"]))
    db.executemany(
        "UPDATE trap_photos SET content_id = coalesce(?, content_id), path = coalesce(?, path), "
        "time = coalesce(time, ?) WHERE id = ?",
        iterate_sql_rows(rows[["content_id", "path", "time", "id"]]),
    )


def override_photo_times(db: Database, times: pd.Series) -> None:
    """Store `times`, indexed by photo id, as user overrides. NaT restores the camera's time."""
    rows = iterate_sql_rows(pd.DataFrame({"time": times, "id": times.index}))
    db.executemany("UPDATE trap_photos SET entered_time = ? WHERE id = ?", rows)


def read_editable_times(db: Database) -> pd.DataFrame:
    """Return the photos that have no camera time or have a user's override, by id.

    The columns are the uncorrected `camera_time`, `entered_time` and `printed_time`.
    """
    columns = ("camera_time", "entered_time", "printed_time")
    query = (
        "SELECT id, time AS camera_time, entered_time, printed_time FROM trap_photos "
        "WHERE time IS NULL OR entered_time NOT NULL"
    )
    times = query_dataframe(db, query, dict.fromkeys(columns, float))
    return times.assign(**{column: to_datetimes(times[column]) for column in columns})


def list_photos_missing_times(db: Database) -> list[int]:
    """Return the ids of photos that have a file, and no camera, entered or printed time."""
    rows = db.execute(
        "SELECT id FROM trap_photos "
        "WHERE path NOT NULL AND coalesce(time, entered_time, printed_time) IS NULL"
    )
    return [photo_id for (photo_id,) in rows]


def write_printed_times(db: Database, times: pd.Series) -> None:
    """Store `times` read from the pixels, by photo id. They count only once the user confirms."""
    rows = pd.DataFrame({"time": pd.to_datetime(times), "id": times.index})
    db.executemany("UPDATE trap_photos SET printed_time = ? WHERE id = ?", iterate_sql_rows(rows))


def list_pending_photos(
    db: Database, model_id: str | None = None, photo_ids: Ids | None = None
) -> list[int]:
    """Return the ids of unprocessed photos that have a file and that the user has not reviewed.

    With `model_id`, also include photos processed by a different model. `photo_ids` restricts the
    result.
    """
    rows = db.execute(
        "SELECT id FROM trap_photos p WHERE path NOT NULL "
        "AND (examined_by IS NULL OR (:model NOT NULL AND examined_by NOT IN ('', :model))) "
        f"AND id NOT IN ({REVIEWED_PHOTOS_SQL})"
        + ("" if photo_ids is None else " AND id IN (SELECT value FROM json_each(:among))"),
        {"model": model_id, "among": encode_ids([] if photo_ids is None else photo_ids)},
    )
    return [photo_id for (photo_id,) in rows]


def set_photos_processed(db: Database, ids: Ids, model_id: str) -> None:
    """Record that `model_id` processed the photos in `ids`, and clear their errors."""
    db.execute(
        "UPDATE trap_photos SET examined_by = ?, problem = NULL "
        "WHERE id IN (SELECT value FROM json_each(?))",
        (model_id, encode_ids(ids)),
    )


def record_photo_error(db: Database, photo_id: int, reason: str) -> None:
    """Store `reason` as the photo's latest detection error."""
    db.execute("UPDATE trap_photos SET problem = ? WHERE id = ?", (reason, photo_id))


def _to_stored_paths(survey: Survey, paths: pd.Series) -> pd.Series:
    """Make paths inside the survey directory relative, so that the directory can be moved."""
    is_in_survey = paths.str.startswith(f"{survey.directory}{os.sep}")
    return paths.mask(is_in_survey, "." + paths.str[len(str(survey.directory)) :]).where(
        paths != ""
    )
