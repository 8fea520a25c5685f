import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests import trap_files
from tests.files import write_raster
from tests.flight_files import write_gpx, write_plain_flight
from wildsurvey import resources
from wildsurvey.errors import SurveyError
from wildsurvey.workflows.archiving import choose_archive_path, pack_survey, unpack_survey
from wildsurvey.workflows.detecting import detect_animals, set_survey_model
from wildsurvey.workflows.detectors import list_detectors
from wildsurvey.workflows.flights import set_details
from wildsurvey.workflows.freezing import (
    freeze_result,
    list_frozen_results,
    open_frozen_result,
    recompute,
)
from wildsurvey.workflows.imagery.rendering import render_crop
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.relinking import count_missing_files, find_imagery, list_missing_images
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import list_surveys, read_settings
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study


@pytest.fixture
def processed_survey(survey, run_detection, herd, tmp_path):
    """Results for a mosaic with a world file, and photos that need a GPS track and a height."""
    imagery_directory = tmp_path / "field"
    write_raster(imagery_directory / "é: 森" / "m.png", herd[0], driver="PNG", worldfile="YES")
    write_gpx(write_plain_flight(imagery_directory / "day 1" / "card") / "track.gpx")
    add_imagery(survey, [imagery_directory / "day 1"])
    set_details(survey, load_results(survey).images["flight"].unique(), height_m=80)
    return run_detection(imagery_directory)


def summarise_survey(survey):
    results = load_results(survey)
    return (
        results.animals[["source", "species", "longitude", "latitude"]].to_numpy().tolist(),
        results.footprints.geometry.to_wkt().to_list(),
    )


def test_archive_path_avoids_existing_file(survey, tmp_path):
    choose_archive_path(survey, tmp_path).write_text("Last year's photos")
    assert choose_archive_path(survey, tmp_path) == tmp_path / f"{survey.directory.name}-2.zip"


def test_pack_survey_reports_missing_detector(survey, tmp_path):
    set_survey_model(survey, shutil.copytree(resources.DEFAULT_MODEL, tmp_path / "mine"))
    shutil.rmtree(tmp_path / "mine")
    (skipped_file,) = pack_survey(survey, tmp_path / "park.zip")
    assert "detector is gone" in skipped_file.reason


def test_unpacked_survey_is_complete_without_original_files(survey, processed_survey, tmp_path):
    set_survey_model(survey, shutil.copytree(resources.DEFAULT_MODEL, tmp_path / "field" / "mine"))
    before = summarise_survey(survey)
    assert pack_survey(survey, tmp_path / "park.zip") == []
    shutil.rmtree(tmp_path / "field")
    shutil.rmtree(survey.directory)
    unpacked_survey = unpack_survey(tmp_path / "park.zip")
    assert (
        list_surveys() == [unpacked_survey] and read_settings(unpacked_survey).name == "Test park"
    )
    assert read_settings(unpacked_survey).model == "model/mine"
    assert (
        list_detectors(unpacked_survey)[1].directory == unpacked_survey.directory / "model" / "mine"
    )
    # Re-importing must give the same georeferencing and leave no image pending detection.
    assert add_imagery(unpacked_survey, [unpacked_survey.directory / "imagery"]).added == 0
    assert detect_animals(unpacked_survey) == [] and summarise_survey(unpacked_survey) == before
    results = load_results(unpacked_survey)
    assert len(results.footprints) == 5 and render_crop(results, results.animals.index[0]).std() > 5
    (mosaic,) = results.images["path"][results.images["kind"] == "mosaic"]
    assert mosaic.with_name("m.png.aux.xml").is_file()


def test_find_imagery_relinks_renamed_files_omitted_from_archive(
    survey, processed_survey, tmp_path
):
    pack_survey(survey, tmp_path / "light.zip", imagery=False)
    assert not [n for n in zipfile.ZipFile(tmp_path / "light.zip").namelist() if "imagery" in n]
    unpacked_survey = unpack_survey(tmp_path / "light.zip", tmp_path / "copy")
    assert summarise_survey(unpacked_survey) == summarise_survey(survey)
    assert len(list_missing_images(load_results(unpacked_survey).images)) == 5
    moved_directory = (tmp_path / "field").rename(tmp_path / "drive")
    card_directory = moved_directory / "day 1" / "card"
    (card_directory / "IMG_010.JPG").rename(card_directory / "renamed.jpg")
    (card_directory / "IMG_012.JPG").write_bytes(
        (card_directory / "IMG_012.JPG").read_bytes()[::-1]
    )
    Image.fromarray(np.zeros((50, 50, 3), np.uint8)).save(moved_directory / "holiday.jpg")
    outcome = find_imagery(unpacked_survey, moved_directory)
    assert outcome.relinked == 4 and [name[-11:] for name in outcome.missing] == ["IMG_012.JPG"]
    assert summarise_survey(unpacked_survey) == summarise_survey(survey)
    assert len(pack_survey(survey, tmp_path / "gone.zip")) == 5


def test_archive_includes_trap_photos_and_frozen_results(survey, run_detection, herd, tmp_path):
    run_detection(write_raster(tmp_path / "m.tif", herd[0]))
    freeze_result(survey, "Sent")
    photos = [
        trap_files.write_trap_photo(tmp_path / "cards" / "Oak" / f"{n}.jpg", 60 * n) for n in (1, 2)
    ]
    add_traps(survey, [tmp_path / "cards"])
    for name, imagery in (("whole.zip", True), ("light.zip", False)):
        pack_survey(survey, tmp_path / name, imagery=imagery)
    with_imagery, without_imagery = (
        unpack_survey(tmp_path / name) for name in ("whole.zip", "light.zip")
    )
    assert recompute(open_frozen_result(*list_frozen_results(without_imagery))).same
    assert [
        count_missing_files(target_survey, load_results(target_survey).images)
        for target_survey in (with_imagery, without_imagery)
    ] == [0, 3]
    assert find_imagery(without_imagery, tmp_path / "cards").relinked == 2
    for unpacked_survey in (with_imagery, without_imagery):
        paths = map(Path, load_study(unpacked_survey).read_files()["path"])
        assert [path.read_bytes() for path in paths] == [path.read_bytes() for path in photos]


@pytest.mark.parametrize(
    "name", ["../out", "a/../../out", "..\\out", "C:out", "a/.. /out", "{}/out"]
)
def test_unpack_survey_rejects_path_traversal(survey, tmp_path, name):
    pack_survey(survey, tmp_path / "park.zip")
    with zipfile.ZipFile(tmp_path / "park.zip", "a") as archive:
        archive.writestr(zipfile.ZipInfo(name.format(tmp_path)), "text")
    with pytest.raises(SurveyError, match="outside the survey's folder"):
        unpack_survey(tmp_path / "park.zip", tmp_path / "in" / "copy")
    assert not list(tmp_path.rglob("out")) and not list((tmp_path / "in").iterdir())


def test_unpack_survey_rejects_foreign_and_corrupt_archives(survey, tmp_path):
    add_imagery(survey, [write_plain_flight(tmp_path / "card", [10])])

    def assert_rejected(path, reason):
        with pytest.raises(SurveyError, match=f"{path.name}.*{reason}"):
            unpack_survey(path)

    manual_archive = shutil.make_archive(tmp_path / "hand", "zip", survey.directory.parent)
    assert_rejected(tmp_path / manual_archive, "refers to files outside itself")
    for members, reason in (
        ({"a.txt": b"a"}, "not a survey archive"),
        ({"survey.sqlite": b"not a database, but long enough to be read"}, "cannot be used"),
        ({"survey.sqlite": bytes(5_000_000)}, "over 200 times its size"),
    ):
        with zipfile.ZipFile(tmp_path / "other.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        assert_rejected(tmp_path / "other.zip", reason)
    pack_survey(survey, tmp_path / "cut.zip", imagery=False)
    with pytest.raises(SurveyError, match="already in use"):
        unpack_survey(tmp_path / "cut.zip", survey.directory)
    (tmp_path / "cut.zip").write_bytes((tmp_path / "cut.zip").read_bytes()[:-200])
    assert_rejected(tmp_path / "cut.zip", "damaged")
    assert list_surveys() == [survey]
