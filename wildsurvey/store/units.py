"""Queries on user-defined sampling units and manual photo-to-unit assignments."""

from collections.abc import Mapping

import geopandas as gpd

from wildsurvey.store.surveys import Database, increment_revision, read_shapes, replace_shapes


def read_units(db: Database) -> gpd.GeoDataFrame:
    """Return the units' `name`, `stratum` and geometry, which is all polygons or all lines.

    The result is empty if units are inferred from the flight track. `stratum` is "" unless the line
    was planned for one stratum.
    """
    strata = [name for (name,) in db.execute("SELECT stratum FROM units ORDER BY rowid")]
    return read_shapes(db, "units").assign(stratum=[name or "" for name in strata])


def write_units(db: Database, units: gpd.GeoDataFrame | None) -> None:
    """Replace the units; None deletes them. Manual assignments are cleared, but exclusions are
    kept.
    """
    with db:
        replace_shapes(db, "units", units)
        if units is not None and "stratum" in units:
            rows = units[["stratum", "name"]].to_numpy().tolist()
            db.executemany("UPDATE units SET stratum = ? WHERE name = ?", rows)
        db.execute("DELETE FROM unit_choices WHERE unit != ''")


def read_unit_assignments(db: Database) -> dict[str, str]:
    """Return the manually assigned unit by content id; "" means that the photo is excluded."""
    return dict(db.execute("SELECT content_id, unit FROM unit_choices"))


def write_unit_assignments(db: Database, assignments: Mapping[str, str | None]) -> None:
    """Store manual unit assignments by content id. None deletes an assignment."""
    with db:
        db.executemany(
            "DELETE FROM unit_choices WHERE content_id = ?",
            [(content_id,) for content_id in assignments],
        )
        db.executemany(
            "INSERT INTO unit_choices VALUES (?, ?)",
            [(content_id, unit) for content_id, unit in assignments.items() if unit is not None],
        )
        increment_revision(db, changes_imagery=False)
