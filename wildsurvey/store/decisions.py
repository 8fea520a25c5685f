"""The append-only log of review decisions. An annotation's latest row is its current state."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Literal, Self

import pandas as pd
from pydantic import BaseModel, ConfigDict, Field, model_validator

from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.species.species_list import NormalisedName
from wildsurvey.store.surveys import Database, draw_revision_step

Box = tuple[float, float, float, float]
Verdict = Literal["confirmed", "rejected", "unsure", "unreviewed"]
_Key = Annotated[str, Field(min_length=1, max_length=200)]
_NUMERIC_COLUMNS = [*BOX_COLUMNS, "found_x1", "found_y1", "found_x2", "found_y2", "confidence"]


class Decision(BaseModel):
    """A verdict on a box in an image. `unreviewed` resets the annotation's earlier decisions."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    key: _Key
    """Idempotency key: a decision that is submitted twice is stored once."""
    mark: _Key
    """The annotation id, common to all decisions on one object."""
    content_id: _Key
    box: Box
    found: Box | None
    """The detector's box, which `box` may correct. None for an animal that the reviewer added."""
    verdict: Verdict
    species: NormalisedName = Field(min_length=1)
    reviewer: NormalisedName = ""
    run: int | None = Field(ge=0, lt=2**53)
    confidence: float
    """The confidence threshold. With `run`, it identifies the boxes shown to the reviewer."""
    check: int | None = Field(None, ge=0, lt=2**53)
    """The id of the audit in which this decision was made, if any."""

    @model_validator(mode="after")
    def _validate_boxes(self) -> Self:
        for x1, y1, x2, y2 in filter(None, (self.box, self.found)):
            if not (-1e4 < x1 < x2 < 5e6 and -1e4 < y1 < y2 < 5e6):
                raise ValueError("a box must be x1, y1, x2, y2 in the image's pixels")
        return self


@contextmanager
def open_review_transaction(db: Database) -> Iterator[None]:
    """Open a transaction that increments the review revision and is synced to disk on commit.

    Full durability is used because review decisions cannot be recomputed.
    """
    db.execute("PRAGMA synchronous = FULL")
    with db:
        db.execute(
            "UPDATE survey SET review_revision = review_revision + ?", (draw_revision_step(),)
        )
        yield


def read_review_revision(db: Database) -> int:
    """Return the review revision, which increments with each review transaction."""
    return int(db.execute("SELECT review_revision FROM survey").fetchone()[0])


def add_decisions(db: Database, decisions: Iterable[Decision]) -> None:
    """Insert `decisions`, ignoring duplicate keys. Call inside `open_review_transaction`."""
    columns = ["key", "mark", "content_id", "verdict", "species", "reviewer", "run_id", "check_id"]
    db.executemany(
        f"INSERT OR IGNORE INTO decisions ({', '.join(columns + _NUMERIC_COLUMNS)}) "
        f"VALUES ({', '.join('?' * len(columns + _NUMERIC_COLUMNS))})",
        (
            (
                *(
                    decision.key,
                    decision.mark,
                    decision.content_id,
                    decision.verdict,
                    decision.species,
                    decision.reviewer,
                    decision.run,
                    decision.check,
                ),
                *(*decision.box, *(decision.found or (None,) * 4), decision.confidence),
            )
            for decision in decisions
        ),
    )


def read_last_reviewer(db: Database) -> str:
    """Return the reviewer of the latest decision, or "" if there is none."""
    row = db.execute("SELECT reviewer FROM decisions ORDER BY id DESC LIMIT 1").fetchone()
    return str(row[0]) if row else ""


def rename_species(db: Database, old_name: str, new_name: str) -> None:
    """Replace species `old_name` with `new_name` in all decisions. Call inside a transaction."""
    db.execute("UPDATE decisions SET species = ? WHERE species = ?", (new_name, old_name))


def transfer_decisions(db: Database, old_id: str, new_id: str) -> None:
    """Move an image's decisions, audit tiles, groupings and unit choice to content id `new_id`.

    Call inside a transaction.
    """
    for table in ("decisions", "check_tiles", "groupings", "unit_choices"):
        query = f"UPDATE OR REPLACE {table} SET content_id = ? WHERE content_id = ?"
        db.execute(query, (new_id, old_id))


def count_annotations(db: Database, content_id: str) -> int:
    """Return the number of distinct annotations on the image with `content_id`."""
    query = "SELECT count(DISTINCT mark) FROM decisions WHERE content_id = ?"
    return int(db.execute(query, (content_id,)).fetchone()[0])


def read_decisions(db: Database) -> pd.DataFrame:
    """Return all decisions by id, oldest first. `image_id` and `source` are null for removed
    images.
    """
    text_columns = ["mark", "content_id", "source", "verdict", "species", "reviewer", "decided"]
    numeric_columns = [*_NUMERIC_COLUMNS, "run_id", "check_id"]
    return pd.read_sql(
        f"SELECT decisions.id, images.id AS image_id, {', '.join(text_columns + numeric_columns)} "
        "FROM decisions LEFT JOIN images USING (content_id) ORDER BY decisions.id",
        db,
        index_col="id",
        dtype=dict.fromkeys(text_columns, str)
        | dict.fromkeys([*numeric_columns, "image_id"], float),
    )
