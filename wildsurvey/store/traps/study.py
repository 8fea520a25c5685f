"""Queries on a trap study's settings, deployments and skipped files."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from wildsurvey.store.surveys import Database, Survey, draw_revision_step, parse_stored_json
from wildsurvey.traps.analysis.visits import DEFAULT_GAP_MINUTES
from wildsurvey.traps.deployments import Deployment, Design
from wildsurvey.traps.names import DEFAULT_SPECIES
from wildsurvey.values import Skipped


class TrapSettings(BaseModel):
    """The user's settings for a camera-trap study."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    gap_minutes: float = Field(DEFAULT_GAP_MINUTES, ge=0, le=100_000)
    species: dict[str, str] = DEFAULT_SPECIES
    """The species offered in review, each mapped to its scientific name or ""."""
    aliases: dict[str, str] = {}
    """The current name of each renamed species, by former name, which imports apply."""
    model: str | None = None
    """A custom detector. None selects the best available one."""
    occasion_days: int = Field(7, ge=1, le=366)
    contact: str = ""
    design: Design = "opportunistic"
    """The station sampling design required by Camtrap DP. The default assumes the least."""


@contextmanager
def open_trap_transaction(survey: Survey) -> Iterator[Database]:
    """Yield a connection in a transaction that increments the trap revision.

    The write lock is acquired immediately, so values read inside the transaction remain valid.
    """
    with survey.connect() as db, db:
        db.execute("UPDATE trap_study SET revision = revision + ?", (draw_revision_step(),))
        yield db


def read_revision(db: Database) -> int:
    """Return the trap revision, which increments with each write transaction."""
    return int(db.execute("SELECT revision FROM trap_study").fetchone()[0])


def read_settings(db: Database) -> TrapSettings:
    """Return the stored trap settings."""
    (stored,) = db.execute("SELECT settings FROM trap_study").fetchone()
    return parse_stored_json(TrapSettings, stored)


def write_settings(db: Database, **changes: Any) -> None:
    """Validate `changes` and merge them into the stored trap settings."""
    settings = TrapSettings.model_validate(read_settings(db).model_dump() | changes)
    db.execute("UPDATE trap_study SET settings = ?", (settings.model_dump_json(),))


def read_deployments(db: Database) -> dict[int, Deployment]:
    """Return the deployments by id, sorted by name."""
    rows = db.execute("SELECT id, details FROM trap_deployments ORDER BY name")
    return {
        deployment_id: parse_stored_json(Deployment, details) for deployment_id, details in rows
    }


def write_deployments(db: Database, deployments: Iterable[Deployment]) -> None:
    """Insert `deployments`, replacing the details of any with the same name.

    A changed `clock_correction_s` is applied to the deployment's existing cards.
    """
    deployments = list(deployments)
    db.executemany(
        "UPDATE trap_cards SET clock_correction_s = :seconds WHERE deployment = ("
        "SELECT id FROM trap_deployments WHERE name = :name "
        "AND json_extract(details, '$.clock_correction_s') != :seconds)",
        [{"name": item.name, "seconds": item.clock_correction_s} for item in deployments],
    )
    db.executemany(
        "INSERT INTO trap_deployments (name, details) VALUES (?, ?) "
        "ON CONFLICT (name) DO UPDATE SET details = excluded.details",
        [(deployment.name, deployment.model_dump_json()) for deployment in deployments],
    )


def remove_deployments(db: Database, names: Iterable[str]) -> None:
    """Delete the named deployments, with their photo records and sightings."""
    db.executemany("DELETE FROM trap_deployments WHERE name = ?", [(name,) for name in names])


def read_skipped(db: Database) -> list[Skipped]:
    """Return the files that failed to import, followed by the photos on which detection failed."""
    rows = db.execute(
        "SELECT source, reason FROM trap_skipped UNION ALL "
        "SELECT source, problem FROM trap_photos WHERE problem IS NOT NULL"
    )
    return [Skipped(*row) for row in rows]


def record_skipped_files(
    db: Database, skipped: Iterable[Skipped], resolved_sources: Iterable[str] = ()
) -> None:
    """Delete the skipped-file records of `resolved_sources`, then store `skipped`."""
    if db.execute("SELECT 1 FROM trap_skipped").fetchone():
        db.executemany(
            "DELETE FROM trap_skipped WHERE source = ?", ((entry,) for entry in resolved_sources)
        )
    rows = [(entry.source, entry.reason) for entry in skipped]
    db.executemany("INSERT OR REPLACE INTO trap_skipped VALUES (?, ?)", rows)


def clear_skipped_files(db: Database) -> None:
    """Delete all records of files that failed to import."""
    db.execute("DELETE FROM trap_skipped")
