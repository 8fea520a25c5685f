"""Queries on cards. A card is the set of photos that one import added to a deployment."""

from collections.abc import Mapping

import pandas as pd

from wildsurvey.store.surveys import Database
from wildsurvey.store.traps.rows import query_dataframe


def read_cards(db: Database) -> pd.DataFrame:
    """Return `deployment` and `clock_correction_s` by card id, in order of import."""
    query = "SELECT id, deployment, clock_correction_s FROM trap_cards ORDER BY id"
    return query_dataframe(db, query, {"deployment": "int64", "clock_correction_s": "int64"})


def insert_cards(db: Database, corrections_s: Mapping[int, int]) -> dict[int, int]:
    """Insert a card per deployment id in `corrections_s`, and return card ids by deployment id."""
    insert = "INSERT INTO trap_cards (deployment, clock_correction_s) VALUES (?, ?) RETURNING id"
    return {
        deployment_id: db.execute(insert, (deployment_id, correction_s)).fetchone()[0]
        for deployment_id, correction_s in corrections_s.items()
    }


def write_clock_corrections(db: Database, corrections_s: Mapping[int, int]) -> None:
    """Store the seconds to add to each photo's time, by card id."""
    rows = [(int(seconds), int(card_id)) for card_id, seconds in corrections_s.items()]
    db.executemany("UPDATE trap_cards SET clock_correction_s = ? WHERE id = ?", rows)


def read_card_spans(db: Database) -> pd.DataFrame:
    """Return `deployment`, and the `first` and `last` corrected time in seconds, by card id.

    Cards with no timed photo are omitted.
    """
    query = (
        "SELECT c.id, c.deployment, "
        "min(coalesce(entered_time, time)) + clock_correction_s AS first, "
        "max(coalesce(entered_time, time)) + clock_correction_s AS last "
        "FROM trap_photos JOIN trap_cards c ON c.id = card GROUP BY c.id HAVING first NOT NULL"
    )
    return query_dataframe(db, query, {"deployment": "int64", "first": float, "last": float})
