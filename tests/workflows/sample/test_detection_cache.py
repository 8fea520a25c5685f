import pandas as pd
import pytest

from benchmarks.simulation.aerial.files import write_photo
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.sample.detection_cache import (
    restore_detection_cache,
    write_detection_cache,
)
from wildsurvey.workflows.surveys import change_settings, create_survey


@pytest.fixture
def cache_path(survey, herd, tmp_path):
    write_photo(tmp_path / "photos" / "herd.jpg", herd[0])
    add_imagery(survey, [tmp_path / "photos"])
    detect_animals(survey)
    write_detection_cache(survey, tmp_path / "cache.npz")
    return tmp_path / "cache.npz"


@pytest.fixture
def other_survey(cache_path, tmp_path):
    other_survey = create_survey("Other")
    add_imagery(other_survey, [tmp_path / "photos"])
    return other_survey


def test_restored_run_equals_original(survey, other_survey, cache_path):
    assert restore_detection_cache(other_survey, cache_path)
    match_animals(other_survey)
    expected = load_results(survey).detections
    assert not expected.empty
    pd.testing.assert_frame_equal(load_results(other_survey).detections, expected)


def test_cache_of_other_model_settings_is_ignored(other_survey, cache_path):
    change_settings(other_survey, scale=0.5)
    assert not restore_detection_cache(other_survey, cache_path)
    assert not restore_detection_cache(other_survey, cache_path.with_name("missing.npz"))
    assert load_results(other_survey).waiting == 1


def test_image_missing_from_cache_remains_unprocessed(other_survey, cache_path, herd, tmp_path):
    write_photo(tmp_path / "photos" / "flipped.jpg", herd[0][::-1])
    add_imagery(other_survey, [tmp_path / "photos"])
    assert not restore_detection_cache(other_survey, cache_path)
    assert load_results(other_survey).images["searched"].to_list() == [True, False]
