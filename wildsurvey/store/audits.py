"""Queries on audits: their random samples and the completion status of their tiles."""

import json
from dataclasses import dataclass

import pandas as pd
import shapely

from wildsurvey.store.decisions import open_review_transaction
from wildsurvey.store.surveys import Database


@dataclass(frozen=True)
class AuditParameters:
    """Values fixed when an audit is sampled, stored as JSON. `seed` determines
    the detection order.
    """

    seed: int
    basis: str
    """A fingerprint of the detections and surveyed area that were sampled."""
    last_key: float | None
    """The priority key of the first tile after the stored ones, or None if all are stored."""
    bare_weight: float
    crowd: float
    weights_at_detections: dict[str, list[float]]
    is_manual: bool = False
    """Whether this is a manual count: its tiles are whole photos, and it samples no detections."""
    has_strip_limits: bool = False
    """Whether `basis` also covers the photos' strip limits, which release 0.1 omitted."""


@dataclass(frozen=True, eq=False)
class AuditRecord:
    """A stored audit, with its sampling parameters and tiles."""

    id: int
    after_decision: int
    """The id of the last decision made before the sample was drawn."""
    parameters: AuditParameters
    tiles: pd.DataFrame
    """By position in audit order: content_id, `shape` in pixels, weight, key and `searched`."""


def insert_audit(db: Database, parameters: AuditParameters, tiles: pd.DataFrame) -> None:
    """Store a new audit. `tiles` has `content_id`, `shape`, `weight` and `key`, in audit order."""
    with open_review_transaction(db):
        audit_id = db.execute(
            "INSERT INTO checks (after_decision, draw) SELECT ifnull(max(id), 0), ? FROM decisions",
            (json.dumps(vars(parameters)),),
        ).lastrowid
        rows = zip(
            tiles["content_id"], shapely.to_wkb(tiles["shape"]), tiles["weight"], tiles["key"],
            strict=True,
        )  # fmt: skip
        db.executemany(
            "INSERT INTO check_tiles VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)",
            ((audit_id, position, *row) for position, row in enumerate(rows)),
        )


def set_tile_status(
    db: Database, audit_id: int, position: int, is_complete: bool, reviewer: str
) -> None:
    """Set or clear the completion time of an audit tile. Call inside `open_review_transaction`."""
    db.execute(
        "UPDATE check_tiles SET reviewer = ?, searched = "
        "  CASE WHEN ? THEN strftime('%Y-%m-%dT%H:%M:%SZ') END WHERE check_id = ? AND position = ?",
        (reviewer, is_complete, audit_id, position),
    )


def read_audit_parameters(db: Database) -> list[tuple[int, AuditParameters]]:
    """Return each audit's id and parameters, newest first."""
    rows = db.execute("SELECT id, draw FROM checks ORDER BY id DESC")
    return [(audit_id, AuditParameters(**json.loads(parameters))) for audit_id, parameters in rows]


def read_audit_record(db: Database, audit_id: int) -> AuditRecord:
    """Return the audit `audit_id`, which must exist, with its tiles."""
    query = "SELECT after_decision, draw FROM checks WHERE id = ?"
    after_decision, parameters = db.execute(query, (audit_id,)).fetchone()
    tiles = pd.read_sql(
        "SELECT position, content_id, shape, weight, key, searched IS NOT NULL AS searched "
        "FROM check_tiles WHERE check_id = ? ORDER BY position",
        db,
        params=(audit_id,),
        index_col="position",
        dtype={"content_id": str, "weight": float, "key": float, "searched": bool},
    )
    tiles["shape"] = shapely.from_wkb(tiles["shape"].to_numpy(object))
    return AuditRecord(audit_id, after_decision, AuditParameters(**json.loads(parameters)), tiles)
