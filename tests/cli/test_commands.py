import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.files import write_dataset, write_raster
from tests.hand_flights import build_herd_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey


def test_detect_writes_three_files_and_resumes(run_cli, herd):
    write_photo(Path("flight/a.jpg"), herd[0], CaptureMetadata(33, -2.7, 28.4))
    exit_code, stdout, _ = run_cli("detect", "flight", "--out", "s")
    first_csv = Path("s/detections.csv").read_text()
    assert (exit_code, stdout) == (0, "")
    assert pd.read_csv("s/detections.csv")["source"].to_list() == [str(Path("flight/a.jpg"))] * 30
    assert Path("s/detections.gpkg").exists() and Path("s/footprints.geojson").exists()
    # The survey is now inside the input directory, and must not be imported as imagery.
    assert run_cli("detect", ".", "--out", "s")[0] == 0
    assert Path("s/detections.csv").read_text() == first_csv


def test_detect_applies_species_and_confidence_options(run_cli, herd):
    write_raster(Path("m.tif"), herd[0])
    run_cli("detect", "m.tif", "--out", "s", "--species", "kob, zebra")
    table = pd.read_csv("s/detections.csv")
    assert set(table["species"]) == {"animal"}
    confidences = load_results(open_survey("s")).detections["confidence"]  # The CSV rounds them.
    run_cli("detect", "m.tif", "--out", "s", "--confidence", confidences.median())
    assert len(pd.read_csv("s/detections.csv")) == 15


def test_detect_reports_skipped_files_and_exits_1(run_cli, herd):
    write_photo(Path("in/good.jpg"), herd[0])
    Path("in/empty.jpg").touch()
    Path("in/cut.jpg").write_bytes(Path("in/good.jpg").read_bytes()[:20_000])
    for _ in range(2):
        exit_code, _, stderr = run_cli("detect", "in", "missing.jpg", "--out", "s")
        assert exit_code == 1
        assert all(
            name in stderr
            for name in ("empty.jpg is empty", "cut.jpg is cut", "missing.jpg cannot")
        )
        assert len(pd.read_csv("s/detections.csv")) == 30


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("detect nothing --out s", "nothing cannot be opened"),
        ("detect notes.txt --out s", "No readable photo"),
        ("detect . --out notes.txt", "cannot hold a survey"),
        ("detect . --out s --confidence 30", "confidence cannot be 30"),
        ("detect . --out s --model notes.txt", "is not a model"),
        ("estimate notes.txt", "--strata"),
        ("estimate notes.txt --strata notes.txt", "notes.txt"),
        ("estimate .", "is not a survey"),
        ("evaluate notes.txt", "lists no classes"),
        ("train missing.yaml --out m", "missing.yaml cannot be read"),
        ("export nothing --out e", "is not a survey"),
    ],
)
def test_failed_command_exits_2_with_cause(run_cli, arguments, words):
    Path("notes.txt").write_text("flown on Tuesday")
    exit_code, stdout, stderr = run_cli(*arguments.split())
    assert (exit_code, stdout) == (2, "")
    assert words in stderr


def test_estimate_computes_totals_from_tables(run_cli):
    Path("u.csv").write_text(
        "stratum,unit,area_km2,species,count\nA,1,1,gnú,2\nA,2,1,gnú,6\n", "utf-8"
    )
    Path("s.csv").write_text("stratum,area_km2\nA,10\n")
    exit_code, stdout, _ = run_cli("estimate", "u.csv", "--strata", "s.csv", "--json")
    (gnu,) = json.loads(stdout)
    assert (exit_code, gnu["species"], gnu["seen"], gnu["estimate"], gnu["density_km2"]) == (
        0,
        "gnú",
        8,
        40,
        4,
    )
    assert gnu["se"] == gnu["strata"][0]["se"] == pytest.approx(10 * (0.8 * 8 / 2) ** 0.5)
    assert run_cli("estimate", "u.csv", "--strata", "s.csv")[1].splitlines()[1].split()[3:5] == [
        "8",
        "40",
    ]


@pytest.mark.parametrize("case", ["moose", "caribou"])
def test_estimate_reproduces_published_cases(run_cli, case, shared_data):
    directory = shared_data / "statistics" / case
    expected = json.loads((directory / "expected.json").read_bytes())
    (actual,) = json.loads(
        run_cli(
            "estimate", directory / "units.csv", "--strata", directory / "strata.csv", "--json"
        )[1]
    )
    assert (actual["estimate"], actual["se"]) == pytest.approx(
        (expected["computed_total"], expected["computed_se_B"])
    )


def test_estimate_and_export_accept_survey_directory(run_cli, herd):
    write_raster(Path("m.tif"), herd[0])
    run_cli("detect", "m.tif", "--out", "s", "--species", "animal")
    exit_code, stdout, stderr = run_cli("estimate", "s", "--area-km2", 9, "--json")
    assert (exit_code, json.loads(stdout)[0]["estimate"]) == (0, 30)
    assert "Unreviewed" in stderr
    assert run_cli("export", "s", "--out", "e")[0] == 0
    assert pd.read_csv("e/tallies.csv")["seen"].sum() == 30


def test_evaluate_prints_scores(run_cli, tmp_path):
    data = write_dataset(tmp_path / "data")
    scores = json.loads(run_cli("evaluate", data, "--split", "train", "--json")[1])
    assert (scores["images"], scores["animals"], scores["f1_any_species"]) == (3, 18, 1)
    assert "mAP50" in run_cli("evaluate", data)[1]


def test_cpu_detection_does_not_import_torch(herd, tmp_path):
    script = (
        "import atexit, sys, wildsurvey.cli, wildsurvey.networks.backends as backends\n"
        "backends._has_cuda = lambda: False\n"
        "atexit.register(lambda: print('torch' in sys.modules))\n"
        "wildsurvey.cli.main()"
    )
    arguments = ["detect", write_raster(tmp_path / "m.tif", herd[0]), "--out", tmp_path / "s"]
    process = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, check=True
    )
    assert process.stdout.strip() == b"False"


def test_estimate_reads_wide_table_with_column_mapping(run_cli):
    Path("u.csv").write_text("Line;Size;Kob;Rain\n1;1;2;5\n2;1;6;0\n")
    Path("s.csv").write_text("stratum,Size\nA,10\n")
    columns = [
        f"--column={mapping}" for mapping in ("unit=Line", "area_km2=Size", "strata.area_km2=Size")
    ]
    options = ["--species-columns", "Kob", "--availability", "kob=0.5:0.05", "--json", "--totals"]
    exit_code, stdout, _ = run_cli("estimate", "u.csv", "--strata", "s.csv", *columns, *options)
    assert exit_code == 0
    assert [(estimate["species"], estimate["estimate"]) for estimate in json.loads(stdout)] == [
        ("Kob", 80),
        ("All species", 80),
    ]
    exit_code, _, stderr = run_cli(
        "estimate", "u.csv", "--strata", "s.csv", "--availability", "kob"
    )
    assert exit_code == 2 and "seal=0.8:0.05" in stderr


def test_species_rename_leaves_frozen_result_unchanged(run_cli, survey, tmp_path):
    build_herd_survey(survey, tmp_path / "flight")
    assert "Check 6 more detections" in run_cli("check", survey.directory, "--draw")[1]
    original_output = run_cli("estimate", survey.directory, "--method", "total", "--json")[1]
    frozen_path = run_cli("freeze", survey.directory)[1].strip()
    assert "buffalo" in run_cli("species", survey.directory, "Cattle", "--rename", "buffalo")[1]
    assert json.loads(run_cli("estimate", survey.directory, "--json")[1])[0]["species"] == "buffalo"
    exit_code, stdout, stderr = run_cli("estimate", frozen_path, "--json")
    assert (exit_code, stdout) == (0, original_output) and "were frozen" in stderr
