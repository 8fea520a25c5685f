import shutil
import sqlite3

import pytest

from benchmarks.simulation.aerial.files import write_photo
from tests.files import write_raster
from wildsurvey.errors import SurveyError
from wildsurvey.store import surveys as store
from wildsurvey.workflows import detecting, importing
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.importing import add_imagery, remove_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings, create_survey, list_surveys, open_survey


def test_list_surveys_returns_most_recently_opened_first(survey):
    second = create_survey("Second park")
    assert list_surveys() == [second, survey]
    assert load_results(open_survey(survey.directory)).settings.name == "Test park"


def test_moved_survey_keeps_uploads_and_detections(herd, run_detection, survey, tmp_path):
    before = run_detection(write_raster(survey.uploads / "batch" / "m.tif", herd[0]))
    after = load_results(open_survey(shutil.move(survey.directory, tmp_path / "moved")))
    assert after.detections.equals(before.detections)
    assert after.images["path"].iloc[0].is_file()


def test_moved_imagery_keeps_detections(herd, run_detection, survey, tmp_path):
    before = run_detection(write_raster(tmp_path / "a.tif", herd[0]))
    add_imagery(survey, [(tmp_path / "a.tif").rename(tmp_path / "b.tif")])
    after = load_results(survey)
    assert after.detections.index.equals(before.detections.index)
    assert after.images["source"].to_list() == [str(tmp_path / "b.tif")]


def test_changing_or_removing_image_deletes_its_detections(herd, run_detection, survey, tmp_path):
    write_photo(tmp_path / "a.jpg", herd[0])
    run_detection(tmp_path / "a.jpg")
    write_photo(tmp_path / "a.jpg", herd[0][:, ::-1])
    results = run_detection(tmp_path / "a.jpg")
    assert (len(results.images), len(results.animals)) == (1, 30)
    remove_imagery(survey, results.images.index)
    assert load_results(survey).animals.empty and (tmp_path / "a.jpg").exists()


def test_confidence_change_applies_without_new_detection_run(herd, run_detection, survey, tmp_path):
    scores = run_detection(write_raster(tmp_path / "m.tif", herd[0])).detections["confidence"]
    change_settings(survey, confidence=scores.median())
    assert len(load_results(survey).detections) == 15


def test_open_survey_migrates_older_schema_and_rejects_newer(survey, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(store, "MIGRATIONS", (*store.MIGRATIONS, "CREATE TABLE later (x)"))
        with open_survey(survey.directory).connect() as db:
            assert db.execute("SELECT count(*) FROM later").fetchone() == (0,)
            assert store.read_settings(db).name == "Test park"
    with pytest.raises(SurveyError, match="newer WildSurvey"):
        open_survey(survey.directory)


def test_open_survey_rejects_non_survey_directory_and_database(tmp_path):
    with pytest.raises(SurveyError, match="is not a survey"):
        open_survey(tmp_path)
    (tmp_path / "survey.sqlite").write_text("not a database, but long enough to be read as one")
    with pytest.raises(SurveyError, match="cannot be used") as exception_info:
        open_survey(tmp_path)
    assert isinstance(exception_info.value.__cause__, sqlite3.DatabaseError)


def test_image_and_detection_limit_errors_state_limit(herd, survey, tmp_path, monkeypatch):
    paths = [write_raster(tmp_path / f"{n}.tif", herd[0][n:]) for n in range(2)]
    monkeypatch.setattr(importing, "MAX_IMAGES", 1)
    monkeypatch.setattr(detecting, "MAX_DETECTIONS", 10)
    with pytest.raises(SurveyError, match="at most 1 images"):
        add_imagery(survey, paths)
    add_imagery(survey, paths[:1])
    with pytest.raises(SurveyError, match="at most 10 detections"):
        detect_animals(survey)


def test_same_relative_path_in_two_directories_gives_distinct_sources(
    herd, survey, tmp_path, monkeypatch
):
    for directory_name, pixels in (("a", herd[0]), ("b", herd[0][::-1])):
        write_photo(tmp_path / directory_name / "1.jpg", pixels)
        monkeypatch.chdir(tmp_path / directory_name)
        add_imagery(survey, ["."])
    assert load_results(survey).images["source"].to_list() == ["1.jpg", str(tmp_path / "b/1.jpg")]
