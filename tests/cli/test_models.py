import json
from pathlib import Path

import pandas as pd

from tests.files import write_dataset, write_raster
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.surveys import open_survey


def test_evaluate_compares_imported_detector_with_default(run_cli):
    assert run_cli("detectors", "--export", "default", "--out", "d.zip")[0] == 0
    assert "Kob plain" in run_cli("detectors", "--add", "d.zip", "--name", "Kob plain")[1]
    data = write_dataset(Path("data"), class_id=0)
    models = ("--model", "default", "--model", "kob plain")
    first, second = json.loads(
        run_cli("evaluate", data, *models, "--mistakes", "worst", "--json")[1]
    )
    assert first | {"model": "kob plain"} == second
    assert first["confusion"] == {"seal": {"sheep": 12}}
    assert any(Path("worst").iterdir())


def test_small_review_is_rejected_for_fine_tuning_but_exports_labels(run_cli, herd):
    write_raster(Path("m.tif"), herd[0])
    run_cli("detect", "m.tif", "--out", "s")
    results = load_results(open_survey("s"))
    decide(results, results.animals.index[:9], "confirmed")
    exit_code, _, stderr = run_cli("teach", "s")
    assert exit_code == 2
    assert "add 3 more" in " ".join(stderr.split())
    assert run_cli("labels", "s", "--out", "set", "--form", "points")[0] == 0
    assert sum(pd.read_csv(table)["x"].count() for table in Path("set").glob("*.csv")) == 9


def test_failed_detect_leaves_settings_unchanged(run_cli, herd):
    write_raster(Path("m.tif"), herd[0])
    run_cli("detect", "m.tif", "--out", "s")
    before = load_results(open_survey("s")).settings
    assert (
        run_cli("detect", "nowhere", "--out", "s", "--species", "kob", "--confidence", 0.9)[0] == 2
    )
    assert load_results(open_survey("s")).settings == before
