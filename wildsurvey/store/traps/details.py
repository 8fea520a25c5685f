"""Queries on the group sizes and tags of trap sightings.

Both belong to a sighting rather than to a species name, so that they survive a change of name.
"""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from wildsurvey.store.surveys import Database
from wildsurvey.store.traps.rows import query_dataframe
from wildsurvey.traps.tags import TAG_COLUMNS

# A NULL sighting id selects the label that the user gave to the whole photo.
_SIGHTING_SQL = "FROM trap_sightings WHERE photo = ? AND coalesce(id = ?, species = '')"


def read_group_sizes(db: Database) -> pd.Series:
    """Return, by sighting id, the user's count of that sighting's species in its photo."""
    query = "SELECT sighting, count FROM trap_group_sizes"
    return query_dataframe(db, query, {"count": "int64"})["count"]


def write_group_sizes(db: Database, sizes: Iterable[tuple[int, int | None, int | None]]) -> None:
    """Store (photo id, sighting id, count) rows in order. A count of None deletes the override."""
    for photo_id, sighting_id, count in sizes:
        delete = f"DELETE FROM trap_group_sizes WHERE sighting IN (SELECT id {_SIGHTING_SQL})"
        db.execute(delete, (photo_id, sighting_id))
        if count is not None:
            insert = f"INSERT INTO trap_group_sizes SELECT id, ? {_SIGHTING_SQL}"
            db.execute(insert, (count, photo_id, sighting_id))


def read_tags(db: Database) -> pd.DataFrame:
    """Return `TAG_COLUMNS` by sighting id, for the sightings that have a tag."""
    query = (
        "SELECT sighting, sex, age, behaviour FROM trap_tags WHERE sex || age || behaviour != ''"
    )
    return query_dataframe(db, query, dict.fromkeys(TAG_COLUMNS, "str"))


def write_tags(db: Database, tags: Iterable[tuple[Any, ...]], *, is_imported: bool) -> None:
    """Store (photo id, sighting id, sex, age, behaviour) rows, replacing earlier tags."""
    db.executemany(
        f"INSERT OR REPLACE INTO trap_tags SELECT id, ?, ?, ?, ? {_SIGHTING_SQL}",
        ((*values, is_imported, photo_id, sighting_id) for photo_id, sighting_id, *values in tags),
    )
