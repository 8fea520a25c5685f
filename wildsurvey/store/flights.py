"""Store user-entered flight details, and copies of flight logs in the survey directory."""

import hashlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from wildsurvey.imagery.metadata.details import FlightDetails
from wildsurvey.store.surveys import Database, Survey, parse_stored_json

ALL_FLIGHTS = ""
"""The flight name for details that apply to every flight."""


def read_flight_details(db: Database) -> dict[str, FlightDetails]:
    """Return the user-entered details by flight name."""
    rows = db.execute("SELECT name, details FROM flights")
    return {name: parse_stored_json(FlightDetails, details) for name, details in rows}


def write_flight_details(db: Database, flight: str, details: FlightDetails) -> None:
    """Replace the details of `flight`. Default `details` delete its row."""
    db.execute("DELETE FROM flights WHERE name = ?", (flight,))
    if details != FlightDetails():
        text = details.model_dump_json(exclude_none=True)
        db.execute("INSERT INTO flights VALUES (?, ?)", (flight, text))


def copy_flight_details(db: Database, old_flight: str, new_flight: str) -> None:
    """Copy the details of `old_flight` to `new_flight`, unless that already has details."""
    db.execute(
        "INSERT OR IGNORE INTO flights SELECT ?, details FROM flights WHERE name = ?",
        (new_flight, old_flight),
    )


def store_flight_log(survey: Survey, log_path: Path) -> str:
    """Copy a log into the survey directory, and return its relative POSIX path."""
    with log_path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:12]
    relative_path = Path("logs", digest, log_path.name)
    _copy_file(log_path, survey.directory / relative_path)
    return relative_path.as_posix()


def get_discovered_logs_directory(survey: Survey, flight: str) -> Path:
    """Return the directory for copies of logs found beside a flight's photos, for offline use."""
    return (
        survey.directory / "logs" / f"found-{hashlib.sha256(os.fsencode(flight)).hexdigest()[:12]}"
    )


def store_discovered_logs(survey: Survey, flight: str, log_paths: Iterable[Path]) -> None:
    """Replace the stored copies of the logs found beside the photos of `flight`."""
    directory = get_discovered_logs_directory(survey, flight)
    shutil.rmtree(directory, ignore_errors=True)
    for log_path in log_paths:
        _copy_file(log_path, directory / log_path.name)


def _copy_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source != target:
        shutil.copyfile(source, target)
