"""A format-1 model directory from commit 142298c still loads, detects and can be shared."""

import shutil

import pytest
from scipy.spatial.distance import cdist

from tests.release.pinned import EXPECTED, FIXTURES
from wildsurvey.networks.backends import describe_model, fingerprint_model
from wildsurvey.workflows.detectors import export_detector, find_detector, import_detector
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey


def test_describe_model_returns_released_metadata(model_directory):
    info = describe_model(model_directory)
    assert info.classes == ("seal", "cattle", "sheep", "elephant", "bird")
    assert (info.confidence, info.resolution_m) == (0.43, (0.028, 0.05))


def test_fingerprint_model_returns_released_fingerprint(model_directory):
    assert fingerprint_model(model_directory) == EXPECTED["model_fingerprint"]


def test_detect_command_writes_documented_files_and_released_boxes(
    model_directory, tmp_path, run_command
):
    mosaic_path = shutil.copy(FIXTURES / "survey" / "imagery" / "mosaic.tif", tmp_path)
    run_command("detect", mosaic_path, "--out", tmp_path / "survey", "--model", model_directory)
    for file_name in ("survey.sqlite", "detections.csv", "detections.gpkg", "footprints.geojson"):
        assert (tmp_path / "survey" / file_name).is_file()
    animals = load_results(open_survey(tmp_path / "survey")).animals
    assert animals["species"].tolist() == ["seal"] * len(EXPECTED["mosaic_boxes"])
    # INT8 inference differs slightly between processors.
    errors_px = cdist(EXPECTED["mosaic_boxes"], animals[["x1", "y1", "x2", "y2"]], "chebyshev")
    assert errors_px.min(axis=1).max() < 2


@pytest.mark.parametrize("source_type", ["directory", "released zip", "exported zip"])
def test_import_detector_keeps_released_fingerprint(source_type, model_directory, tmp_path):
    source = model_directory if source_type == "directory" else tmp_path / "model.zip"
    if source_type == "released zip":
        shutil.make_archive(tmp_path / "model", "zip", model_directory)
    elif source_type == "exported zip":
        export_detector(model_directory, source)
    detector = import_detector(source, "Released")
    assert detector.name == "Released"
    assert fingerprint_model(find_detector("Released")) == EXPECTED["model_fingerprint"]
