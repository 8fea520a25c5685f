import subprocess
import sys

import numpy as np
import pytest

from tests.files import write_raster
from tests.polling import wait_until
from wildsurvey import jobs
from wildsurvey.errors import SurveyError
from wildsurvey.store import runs
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings, create_survey

KILLED_JOB_SCRIPT = """import runpy, psutil
from wildsurvey.store import runs
def save_tile_and_kill(*arguments, save_tile=runs.save_tile):
    save_tile(*arguments)
    if arguments[0].execute("SELECT count(*) FROM tiles").fetchone()[0] > 1:
        psutil.Process().kill()
runs.save_tile = save_tile_and_kill
runpy.run_module("wildsurvey.jobs", run_name="__main__")"""


@pytest.fixture
def long_mosaic(herd, tmp_path):
    """A mosaic of at least three tiles, with the herd at each end."""
    pixels = np.full((768, 6000, 3), herd[0].mean(axis=(0, 1)), np.uint8)
    pixels[:, :1024] = pixels[:, -1024:] = herd[0]
    return write_raster(tmp_path / "m.tif", pixels, tiled=True)


def wait_for_job(survey):
    """Return the survey's job once it has ended."""
    wait_until(lambda: not jobs.read_job(survey).is_active)
    return jobs.read_job(survey)


def count_saved_tiles(survey):
    with survey.connect() as db:
        return db.execute("SELECT count(*) FROM tiles").fetchone()[0]


def test_job_resumes_to_same_detections_after_cancel_and_kill(long_mosaic, survey, monkeypatch):
    reference_survey = create_survey("Unbroken")
    for target_survey in (survey, reference_survey):
        add_imagery(target_survey, [long_mosaic])
    detect_animals(reference_survey)

    def save_tile_and_cancel(*arguments, save_tile=runs.save_tile):
        save_tile(*arguments)
        jobs.cancel_detection(survey)

    def record_new_job():
        with survey.connect() as db:
            jobs.job_records.write_job(db, jobs.Job("starting"))

    record_new_job()
    with monkeypatch.context() as patch:
        patch.setattr(runs, "save_tile", save_tile_and_cancel)
        patch.setattr(jobs, "_REPORT_INTERVAL_S", 0)
        jobs._run_job(survey)
    assert (jobs.read_job(survey).state, count_saved_tiles(survey)) == ("cancelled", 1)
    assert load_results(survey).footprints.empty

    record_new_job()
    subprocess.run([sys.executable, "-c", KILLED_JOB_SCRIPT, survey.directory], check=False)
    assert count_saved_tiles(survey) == 2
    assert "Start it again" in wait_for_job(survey).message

    jobs.start_detection(survey)
    assert wait_for_job(survey).state == "done"
    assert len(load_results(survey).animals) >= 60
    assert load_results(survey).detections.equals(load_results(reference_survey).detections)
    assert count_saved_tiles(survey) == 0


def test_detect_animals_rejects_concurrent_run(herd, survey, tmp_path):
    add_imagery(survey, [write_raster(tmp_path / "m.tif", herd[0])])
    with pytest.raises(SurveyError, match="already being searched"):
        detect_animals(survey, lambda fraction: detect_animals(survey))


def test_failed_job_reports_cause(survey, run_pending_job, tmp_path):
    change_settings(survey, model=str(tmp_path / "gone"))
    jobs.start_detection(survey)
    run_pending_job()
    job = jobs.read_job(survey)
    assert job.state == "failed" and "gone is not a model" in job.message


def test_job_estimates_remaining_time_from_progress_rate(survey, monkeypatch):
    clock = iter([100.0, 100.5, 110.5])
    with survey.connect() as db, monkeypatch.context() as patch:
        jobs.job_records.write_job(db, jobs.Job("starting"))
        patch.setattr(jobs.time, "monotonic", lambda: next(clock))
        report_progress = jobs._make_progress_callback(db)
        for fraction in (0, 0.4, 0.5):  # The first 40% was resumed.
            report_progress(fraction)
    assert jobs.read_job(survey).seconds_left == pytest.approx(50)


def test_terminating_job_is_not_reported_as_failed(survey, monkeypatch):
    write_job, states = jobs.job_records.write_job, []
    with survey.connect() as db:
        write_job(db, jobs.Job("cancelling", updated=0))

    def record_state_and_write(db, job):
        states.append(jobs.read_job(survey).state)
        write_job(db, job)

    monkeypatch.setattr(jobs.job_records, "write_job", record_state_and_write)
    jobs._run_job(survey)
    assert [*states, jobs.read_job(survey).state] == ["cancelling", "cancelled"]
