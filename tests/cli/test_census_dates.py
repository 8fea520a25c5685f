from pathlib import Path

from tests.workflows.test_census import count_images, write_dated_photos
from wildsurvey.workflows.surveys import open_survey


def test_detect_rejects_two_seasons_unless_they_are_one_census(run_cli):
    write_dated_photos(Path("2025"), "2025-10-14")
    write_dated_photos(Path("2026"), "2026-10-14")
    exit_code, _, stderr = run_cli("detect", "2025", "2026", "--out", "park")
    assert exit_code == 2 and "its own survey" in stderr and "--one-census" in stderr
    assert count_images(open_survey("park")) == 0
    assert run_cli("detect", "2025", "2026", "--out", "park", "--one-census")[0] == 0
    assert count_images(open_survey("park")) == 2


def test_detect_rejects_user_file_before_creating_survey(run_cli):
    write_dated_photos(Path("in"), "2026-10-14")
    Path("detections.csv").write_text("my own table")
    exit_code, _, stderr = run_cli("detect", "in", "--out", ".")
    assert exit_code == 2 and "detections.csv" in stderr
    assert Path("detections.csv").read_text() == "my own table"
    assert not Path("survey.sqlite").exists()
