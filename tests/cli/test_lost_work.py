"""No command replaces a user's file, or a complete archive with one that holds less."""

import shutil
import zipfile
from pathlib import Path

import geopandas as gpd
import pytest
import shapely

from tests.files import write_dataset
from tests.hand_flights import build_herd_survey, to_degrees
from tests.release.pinned import FIXTURES, copy_survey
from wildsurvey.errors import SurveyError
from wildsurvey.workflows.exporting import export_survey
from wildsurvey.workflows.importing import remove_imagery
from wildsurvey.workflows.publishing import publish_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.surveys import create_survey, open_survey, set_area
from wildsurvey.workflows.traps.importing import add_traps

USER_TEXT = "station,time,species,count\nFord,2026-03-01T10:00:00,fox,1\n"
PARK = gpd.GeoDataFrame(
    {"name": ["Park"]},
    geometry=[shapely.box(*to_degrees(-500, -500), *to_degrees(500, 500))],
    crs=4326,
)


@pytest.fixture
def results(survey, tmp_path):
    return build_herd_survey(survey, tmp_path / "flight")


def assert_pack_is_rejected(run_cli, survey, path, cause, *options):
    before = Path(path).read_bytes()
    exit_code, _, stderr = run_cli("pack", survey.directory, "--out", path, *options)
    assert exit_code == 2 and cause in stderr
    assert Path(path).read_bytes() == before


def test_pack_replaces_own_archive_only_with_a_superset(run_cli, survey, results, tmp_path):
    assert run_cli("pack", survey.directory, "--out", "park.zip", "--no-imagery")[0] == 0
    assert run_cli("pack", survey.directory, "--out", "park.zip")[0] == 0
    backup = open_survey(shutil.copytree(survey.directory, tmp_path / "backup"))
    decide(results, results.animals.index[:1], "rejected")
    assert run_cli("pack", survey.directory, "--out", "park.zip")[0] == 0
    assert_pack_is_rejected(run_cli, backup, "park.zip", "review decisions")
    assert_pack_is_rejected(run_cli, create_survey("Other"), "park.zip", "another survey")
    assert_pack_is_rejected(run_cli, survey, "park.zip", "3 files", "--no-imagery")
    shutil.rmtree(tmp_path / "flight")
    assert_pack_is_rejected(run_cli, survey, "park.zip", "3 files that the new archive would lack")


def test_pack_replaces_archive_of_release(run_cli, tmp_path):
    shutil.copyfile(FIXTURES / "survey.zip", "park.zip")
    assert run_cli("pack", copy_survey(tmp_path / "survey"), "--out", "park.zip")[0] == 0
    assert Path("park.zip").read_bytes() != (FIXTURES / "survey.zip").read_bytes()


def test_pack_rejects_imagery_database_and_other_zip_files(run_cli, survey, results):
    with zipfile.ZipFile("photos.zip", "w") as archive:
        archive.write(survey.directory / "survey.sqlite", "survey.sqlite")
    for path in ("flight/0.jpg", survey.directory / "survey.sqlite", "photos.zip"):
        assert_pack_is_rejected(run_cli, survey, path, "not a WildSurvey archive")


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("export {survey} --only units.csv,herds.csv", "units.csv"),
        ("export {survey} --only report.pdf", "report.pdf"),
        ("detect flight", "detections.csv"),
        ("plan park.geojson --spacing 200", "waypoints.csv"),
        ("traps out/records.csv", "records.csv"),
        ("train data/data.yaml", "weights.safetensors"),
        ("train data/data.yaml", "checkpoint"),
    ],
)
def test_command_rejects_user_file_in_output_directory(command, name, run_cli, survey, results):
    PARK.to_file("park.geojson")
    if command.startswith("train"):
        write_dataset(Path("data"))
    Path("out").mkdir()
    Path("out", name).write_text(USER_TEXT)
    arguments = [word.format(survey=survey.directory) for word in command.split()]
    exit_code, _, stderr = run_cli(*arguments, "--out", "out")
    assert exit_code == 2 and name in stderr and "would be overwritten" in stderr
    assert {path.name: path.read_text() for path in Path("out").iterdir()} == {name: USER_TEXT}


def test_export_from_empty_database_keeps_earlier_outputs(run_cli, survey, results):
    arguments = "export", survey.directory, "--out", "out", "--only", "detections.csv"
    assert run_cli(*arguments)[0] == 0
    before = Path("out/detections.csv").read_bytes()
    (survey.directory / "survey.sqlite").write_bytes(b"")
    exit_code, _, stderr = run_cli(*arguments)
    assert exit_code == 2 and "is empty" in stderr
    assert Path("out/detections.csv").read_bytes() == before


def test_export_deletes_stale_density_raster(survey, results, tmp_path):
    (path,) = publish_survey(survey, tmp_path / "out", ["density.tif"])
    remove_imagery(survey, results.images.index)
    assert publish_survey(survey, tmp_path / "out", ["density.tif"]) == [] and not path.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("out", ["animals.csv"]), "no file 'animals.csv'. Choose from: estimates.csv"),
        (("out", 5), "no file '5'"),
        ((None,), "out cannot be None"),
        (("flight/0.jpg", ["herds.csv"]), "cannot be written to .*, which is a file"),
    ],
)
def test_export_survey_reports_invalid_argument(arguments, cause, run_cli, survey, results):
    with pytest.raises(SurveyError, match=cause):
        export_survey(survey, *arguments)


def test_rejected_area_keeps_zones(survey, results):
    set_area(survey, PARK)
    with pytest.raises(SurveyError, match=r"0\.001 km², is smaller than"):
        set_area(survey, 0.001)
    assert load_results(survey).zones["name"].to_list() == ["Park"]


def test_export_rejects_source_table_with_header_of_an_output(run_cli, survey):
    header = "source,station,time,species,count,confidence,deployment,reviewed"
    content = f"{header}\n,Ford,2026-03-01T10:00:00,fox,1,,Ford,True\n".encode()
    Path("records.csv").write_bytes(content)
    add_traps(survey, ["records.csv"])
    exit_code, _, stderr = run_cli(
        "export", survey.directory, "--out", ".", "--only", "records.csv"
    )
    assert exit_code == 2 and "would be overwritten" in stderr
    assert Path("records.csv").read_bytes() == content
