import json
import zipfile

import pytest

from wildsurvey.errors import ModelError
from wildsurvey.networks.backends import fingerprint_model
from wildsurvey.workflows import detectors
from wildsurvey.workflows.detecting import set_survey_model
from wildsurvey.workflows.surveys import read_settings


@pytest.fixture(scope="module")
def exported_archive(tmp_path_factory):
    return detectors.export_detector(None, tmp_path_factory.mktemp("export") / "kafue.zip")


@pytest.fixture
def archive(exported_archive, tmp_path):
    """A copy of `exported_archive` that the test may modify."""
    return exported_archive.copy_into(tmp_path)


def test_imported_detector_can_be_renamed_and_selected_by_name(archive, survey):
    first, second = detectors.import_detector(archive), detectors.import_detector(archive)
    assert [detector.name for detector in detectors.list_detectors()] == [
        "Built in",
        "kafue",
        "kafue 2",
    ]
    for existing_name in ("Kafue", "Default"):
        with pytest.raises(ModelError, match="Another detector is called"):
            detectors.rename_detector(second.directory, existing_name)
    with pytest.raises(ModelError, match="already exists"):
        detectors.export_detector(None, archive)
    detectors.rename_detector("kafue", "../Kafue <b>lechwe")
    set_survey_model(survey, "../kafue <b>lechwe")
    assert read_settings(survey).model == str(first.directory)
    assert fingerprint_model(first.directory) == fingerprint_model(detectors.find_detector(None))
    with pytest.raises(ModelError, match="not a detector that was taught"):
        detectors.rename_detector("default", "mine")


@pytest.mark.parametrize(
    "corruption", ["not a zip", "no weights", "cut weights", "bad network", "other classes"]
)
def test_import_detector_rejects_invalid_archive_and_leaves_no_files(corruption, archive, tmp_path):
    with zipfile.ZipFile(archive) as zip_file:
        members = {name: zip_file.read(name) for name in zip_file.namelist()}
    if corruption == "no weights":
        del members["weights.safetensors"]
    if corruption == "cut weights":
        members["weights.safetensors"] = members["weights.safetensors"][:-9]
    if corruption == "bad network":
        members["openvino.xml"] = b"<net/>"
    if corruption == "other classes":
        changes = {"classes": ["kob"], "calibration": None}
        members["model.json"] = json.dumps(json.loads(members["model.json"]) | changes)
    with zipfile.ZipFile(archive, "w") as zip_file:
        for name, content in members.items():
            zip_file.writestr(f"../../{name}", content)
    if corruption == "not a zip":
        archive.write_text("hello")
    initial_paths = {path for path in tmp_path.rglob("*") if path.is_file()}
    with pytest.raises(ModelError, match=r"kafue\.zip is not a whole WildSurvey detector"):
        detectors.import_detector(archive)
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == initial_paths
