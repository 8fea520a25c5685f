"""The stored status of the latest background job."""

import time
from dataclasses import astuple, dataclass, field
from typing import Literal

from wildsurvey.store.surveys import Database

JobState = Literal["starting", "running", "cancelling", "cancelled", "done", "failed"]


@dataclass(frozen=True)
class Job:
    """A background job's status. `fraction` is its progress, and `updated` is a Unix timestamp."""

    state: JobState
    fraction: float = 0.0
    seconds_left: float | None = None
    message: str = ""
    updated: float = field(default_factory=time.time)

    @property
    def is_active(self) -> bool:
        """Whether the job has not yet reached a terminal state."""
        return self.state in ("starting", "running", "cancelling")


def read_job(db: Database) -> Job | None:
    """Return the latest job's status, or None if there is none."""
    row = db.execute("SELECT * FROM job").fetchone()
    return Job(*row) if row else None


def write_job(db: Database, job: Job) -> None:
    """Replace the stored job status, and commit."""
    with db:
        delete_job(db)
        db.execute("INSERT INTO job VALUES (?, ?, ?, ?, ?)", astuple(job))


def delete_job(db: Database) -> None:
    """Delete the stored job status, without committing."""
    db.execute("DELETE FROM job")


def report_progress(db: Database, fraction: float, seconds_left: float | None) -> bool:
    """Store the job's progress. Return False without writing if it is not starting or running."""
    with db:
        return bool(
            db.execute(
                "UPDATE job SET state = 'running', fraction = ?, seconds_left = ?, updated = ? "
                "WHERE state IN ('starting', 'running')",
                (fraction, seconds_left, time.time()),
            ).rowcount
        )


def request_cancellation(db: Database) -> None:
    """Set a starting or running job's state to `cancelling`."""
    with db:
        db.execute("UPDATE job SET state = 'cancelling' WHERE state IN ('starting', 'running')")
