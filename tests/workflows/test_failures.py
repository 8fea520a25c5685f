import subprocess
import sys

import numpy as np
import pytest

from benchmarks.simulation.aerial.files import write_photo
from tests.files import write_raster
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import create_survey

DISK_FULL_SCRIPT = """import resource, sys
from wildsurvey.workflows import detecting, surveys
survey = surveys.open_survey(sys.argv[1])
def fill(done):
    if done > 0.3:
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))
try:
    detecting.detect_animals(survey, fill)
except surveys.SurveyError as error:
    print(error)"""


@pytest.fixture
def drive_directory(herd, survey, tmp_path):
    """A mosaic of ten tiles, and then six photos, all added to the survey."""
    pixels = np.full((800, 21_000, 3), herd[0].mean(axis=(0, 1)), np.uint8)
    pixels[:768, :1024] = pixels[:768, -1024:] = herd[0]
    (mount_directory := tmp_path / "drive").mkdir()
    write_raster(mount_directory / "a.tif", pixels, tiled=True)
    for index in range(6):
        write_photo(mount_directory / f"p{index}.jpg", np.roll(herd[0][:384, :512], index, axis=0))
    add_imagery(survey, [mount_directory])
    return mount_directory


def make_fault_injector(threshold, inject_fault):
    calls = []
    return lambda fraction: fraction > threshold and not calls and calls.append(inject_fault())


def count_tiles(survey):
    with survey.connect() as db:
        return db.execute("SELECT count(*) FROM tiles").fetchone()[0]


def assert_resume_matches_reference(survey, drive_directory):
    assert detect_animals(survey) == []
    reference_survey = create_survey("Unbroken")
    add_imagery(reference_survey, [drive_directory])
    detect_animals(reference_survey)
    actual, expected = (
        load_results(target_survey).animals[["source", "x1", "y1", "confidence"]]
        for target_survey in (survey, reference_survey)
    )
    assert (
        sorted(actual.to_numpy().tolist()) == sorted(expected.to_numpy().tolist())
        and len(actual) > 60
    )


def test_detection_resumes_after_drive_is_disconnected(survey, drive_directory):
    def disconnect_drive():
        """An open file outlives its name, so its content must go too."""
        content = (drive_directory / "a.tif").read_bytes()
        moved_directory = drive_directory.rename(drive_directory.with_name("away"))
        (moved_directory / "a.tif").write_bytes(b"")
        (moved_directory / "a.tif").unlink()
        (moved_directory / "a.tif").write_bytes(content)

    failures = detect_animals(survey, make_fault_injector(0.05, disconnect_drive))
    assert failures[0].source.endswith("a.tif") and all(
        "plugged in" in failure.reason for failure in failures
    )
    assert load_results(survey).footprints.empty and count_tiles(survey) > 0
    drive_directory.with_name("away").rename(drive_directory)
    add_imagery(survey, [drive_directory])
    assert count_tiles(survey) > 0
    assert_resume_matches_reference(survey, drive_directory)


def test_file_modified_during_detection_leaves_no_partial_results(survey, drive_directory, herd):
    def overwrite():
        write_raster(drive_directory / "a.tif", np.tile(herd[0], (1, 2, 1)), tiled=True)

    (failure,) = detect_animals(survey, make_fault_injector(0.05, overwrite))
    assert "a.tif has changed" in failure.reason and load_results(survey).footprints.empty
    add_imagery(survey, [drive_directory])
    assert_resume_matches_reference(survey, drive_directory)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_detection_resumes_after_disk_full_error(survey, drive_directory):
    command = [sys.executable, "-c", DISK_FULL_SCRIPT, survey.directory]
    assert "not full" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert count_tiles(survey) > 0
    assert_resume_matches_reference(survey, drive_directory)
