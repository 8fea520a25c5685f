"""Run detection or fine-tuning in a subprocess that outlives the browser tab and the app."""

import subprocess
import sys
import threading
import time
from dataclasses import replace

from wildsurvey.errors import WildSurveyError
from wildsurvey.store import job_records
from wildsurvey.store.job_records import Job
from wildsurvey.store.locks import has_live_job, make_job_lock
from wildsurvey.store.surveys import Database, Survey, open_survey
from wildsurvey.values import Progress
lazy from wildsurvey.workflows.detecting import detect_animals
lazy from wildsurvey.workflows.drawing import draw_manual_count
lazy from wildsurvey.workflows.imagery.rendering import build_mosaic_overviews
lazy from wildsurvey.workflows.teaching import teach_survey
lazy from wildsurvey.workflows.traps.searching import find_trap_animals

_STARTUP_TIMEOUT_S = 120.0
_HEARTBEAT_TIMEOUT_S = 3.0
_REPORT_INTERVAL_S = 0.3
_INTERRUPTED_MESSAGE = (
    "The job stopped before it had finished. Start it again; a search goes on where it was."
)
_start_lock = threading.Lock()


class _CancelledError(Exception):
    pass


def start_detection(survey: Survey) -> None:
    """Start detection in the background, unless a job is active."""
    _start_job(survey, Job("starting"))


def start_fine_tuning(survey: Survey, minutes: float, name: str) -> None:
    """Start fine-tuning the survey's detector for `minutes`, saved as `name`, unless a job is
    active.
    """
    _start_job(survey, Job("starting", message="Teaching"), "teach", str(minutes), name)


def start_manual_count(survey: Survey) -> None:
    """Measure the imagery and draw a manual count in the background, unless a job is active."""
    _start_job(survey, Job("starting", message="Reading the imagery"), "manual")


def start_trap_detection(survey: Survey) -> None:
    """Start detection on the trap photos in the background, unless a job is active."""
    _start_job(survey, Job("starting"), "traps")


def _start_job(survey: Survey, record: Job, *task_arguments: str) -> None:
    """Store `record` and start a background process, unless the survey has an active job."""
    with _start_lock:
        if (job := read_job(survey)) and job.is_active:
            return
        with survey.connect() as db:
            job_records.write_job(db, record)
        with (survey.cache / "job.log").open("wb") as log:
            process = subprocess.Popen(
                # -P keeps the untrusted working directory off the import path.
                [sys.executable, "-P", "-m", __name__, str(survey.directory), *task_arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    threading.Thread(target=process.wait, daemon=True).start()


def cancel_detection(survey: Survey) -> None:
    """Request cancellation of the active job after its current tile. Stored results are kept."""
    with survey.connect() as db:
        job_records.request_cancellation(db)


def read_job(survey: Survey) -> Job | None:
    """Return the latest job, or None. An active job whose process has died is
    reported as failed.
    """
    with survey.connect() as db:
        job = job_records.read_job(db)
        if not (job and job.is_active):
            return job
        timeout_s = _STARTUP_TIMEOUT_S if job.state == "starting" else _HEARTBEAT_TIMEOUT_S
        if time.time() - job.updated <= timeout_s or has_live_job(survey):
            return job
        latest = job_records.read_job(db)  # It may have ended since the first read.
    return replace(job, state="failed", message=_INTERRUPTED_MESSAGE) if latest == job else latest


def _make_progress_callback(db: Database) -> Progress:
    """Return a progress callback. Its rate estimate excludes the first second, which resumed tiles
    inflate.
    """
    start_time = last_report_time = 0.0
    baseline = (0.0, 0.0)

    def report_progress(fraction: float) -> None:
        """Store `fraction` and the remaining time periodically, and raise if cancelled."""
        nonlocal start_time, last_report_time, baseline
        now = time.monotonic()
        start_time = start_time or now
        if now - start_time < 1:
            baseline = now, fraction
        if now - last_report_time >= _REPORT_INTERVAL_S:
            last_report_time, progress_delta = now, fraction - baseline[1]
            seconds_left = (
                (now - baseline[0]) / progress_delta * (1 - fraction)
                if progress_delta > 0
                else None
            )
            if not job_records.report_progress(db, fraction, seconds_left):
                raise _CancelledError

    return report_progress


def _run_job(survey: Survey, task: str = "", minutes: str = "", name: str = "") -> None:
    """Run `task` ("traps", "teach", or by default detection), and store its outcome."""
    outcome = Job(
        "failed", message=f"{_INTERRUPTED_MESSAGE} The cause is in {survey.cache / 'job.log'}."
    )
    with make_job_lock(survey), survey.connect() as db:
        try:
            if task == "traps":
                find_trap_animals(survey, _make_progress_callback(db))
            elif task == "manual":
                draw_manual_count(survey, progress=_make_progress_callback(db))
            elif task == "teach":
                teach_survey(survey, float(minutes), name, _make_progress_callback(db))
            else:
                detect_animals(survey, _make_progress_callback(db))
            outcome = Job("done", 1.0)
        except _CancelledError:
            outcome = Job("cancelled")
        except WildSurveyError as error:
            outcome = Job("failed", message=str(error))
        finally:
            job_records.write_job(db, outcome)
    if outcome.state == "done":
        build_mosaic_overviews(survey)


if __name__ == "__main__":
    _run_job(open_survey(sys.argv[1]), *sys.argv[2:])
