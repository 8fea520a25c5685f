"""The sample as the app opens it. No assertion depends on individual detections."""

import shutil

import numpy as np
import pandas as pd
import pytest

from benchmarks.simulation.aerial.files import write_photo
from wildsurvey import resources
from wildsurvey.errors import SurveyError
from wildsurvey.workflows import surveys
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.comparing import compare_years, format_comparison_warnings
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.relinking import list_missing_images
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide, get_default_reviewer, get_user_name
from wildsurvey.workflows.sample import preparation
from wildsurvey.workflows.sample.audit import (
    complete_sample_audit,
    has_simulated_audit,
    restart_sample_audit,
)
from wildsurvey.workflows.sample.catalogue import LATEST_YEAR, SAMPLE_YEARS, find_sample_background
from wildsurvey.workflows.traps.results import load_study


@pytest.fixture(scope="module")
def populated_home(tmp_path_factory):
    def fail_on_detection(survey):
        pytest.fail("The cached detections are outdated. Run benchmarks/sample_detections.py.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WILDSURVEY_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setattr(preparation, "detect_animals", fail_on_detection)
        return surveys.get_home_directory(), preparation.populate_sample_surveys()


@pytest.fixture
def sample_surveys(populated_home):
    """The shared surveys, oldest first, which tests must not modify."""
    return populated_home[1]


@pytest.fixture
def sample_copy(populated_home):
    """The latest year's survey in a modifiable copy of the home directory."""
    shutil.copytree(populated_home[0], surveys.get_home_directory(), dirs_exist_ok=True)
    return surveys.open_survey(LATEST_YEAR.survey_directory)


@pytest.mark.parametrize("year_index", range(len(SAMPLE_YEARS)))
def test_estimates_are_quotable_and_contain_true_counts(sample_surveys, year_index):
    survey, data_directory = sample_surveys[year_index], SAMPLE_YEARS[year_index].data_directory
    true_counts = pd.read_csv(data_directory / "true_animals.csv")["species"].value_counts()
    assert surveys.read_settings(survey).simulated and has_simulated_audit(survey)
    survey_estimate = estimate_survey(survey)
    assert {result.species for result in survey_estimate.species_results} == set(true_counts.index)
    for species, true_count in true_counts.items():
        result = survey_estimate.get_result(species)
        assert result.is_quotable and result.lower < true_count < result.upper


def test_detector_finds_and_names_sample_animals(sample_surveys):
    results = load_results(sample_surveys[-1])
    truth = pd.read_csv(resources.SAMPLE / "true_boxes.csv").drop_duplicates("animal")
    detected_counts = results.raw.animals["species"].value_counts().to_dict()
    assert detected_counts == pytest.approx(truth["species"].value_counts().to_dict(), rel=0.15)


def test_each_stratum_has_five_transects_and_mosaic_is_counted_in_full(sample_surveys):
    strata = estimate_survey(sample_surveys[-1]).estimates[0].strata
    assert sorted((stratum.units, stratum.in_full) for stratum in strata) == [
        (1, True),
        (5, False),
        (5, False),
    ]


def test_only_kob_has_significant_trend(sample_surveys):
    results = load_results(sample_surveys[-1])
    histories = compare_years(results)
    directions = {history.species: history.direction for history in histories}
    assert directions == {"elephant": None, "buffalo": None, "zebra": None, "kob": "increase"}
    assert {len(history.estimates) for history in histories} == {3}
    assert format_comparison_warnings(results, histories) == ""


def test_latest_year_includes_trap_study(sample_surveys):
    photo_paths = list((resources.SAMPLE / "traps").rglob("*.JPG"))
    assert len(load_study(sample_surveys[-1]).photos) == len(photo_paths) > 0


def test_restarted_audit_keeps_user_decisions_and_can_be_answered_again(sample_copy):
    assert get_default_reviewer(sample_copy) == get_user_name()
    results = load_results(sample_copy)
    detection_id = results.animals.query("review == 'unreviewed'").index[0]
    decide(results, [detection_id], "confirmed", reviewer="Ranger")

    restart_sample_audit(sample_copy)
    preparation.populate_sample_surveys()

    results = load_results(sample_copy)
    assert results.objects.query("review != 'unreviewed'").index.to_list() == [detection_id]
    assert (read_check(results).detections_done, read_check(results).tiles_done) == (0, 0)
    assert not has_simulated_audit(sample_copy)
    assert not estimate_survey(sample_copy).has_quotable_result

    complete_sample_audit(sample_copy)
    assert has_simulated_audit(sample_copy) and estimate_survey(sample_copy).has_quotable_result


def test_other_survey_has_no_ground_truth_or_background(survey):
    assert find_sample_background(survey) is None and not has_simulated_audit(survey)
    with pytest.raises(SurveyError, match="not a sample survey"):
        complete_sample_audit(survey)


def test_creation_imports_nothing_and_lists_latest_year_first():
    *_, latest_survey = preparation.create_sample_surveys()
    assert surveys.list_surveys()[0] == latest_survey
    assert load_results(latest_survey).images.empty
    assert find_sample_background(latest_survey)[0].is_file()


@pytest.mark.parametrize("has_recent_user_survey", [False, True])
def test_previous_sample_is_renamed_and_kept(has_recent_user_survey):
    directory = surveys.get_home_directory() / "surveys" / "sample"
    previous_survey = surveys.open_survey(directory, create=True)
    surveys.change_settings(previous_survey, name=LATEST_YEAR.name, simulated=True)
    user_survey = surveys.create_survey("Park") if has_recent_user_survey else None
    *_, latest_survey = preparation.create_sample_surveys()
    assert surveys.list_surveys()[0] == (user_survey or latest_survey)
    assert surveys.read_settings(previous_survey).name == "Previous sample (simulated)"


def test_replaced_imagery_of_previous_sample_is_reported_missing(tmp_path):
    directory = surveys.get_home_directory() / "surveys" / "sample"
    previous_survey = surveys.open_survey(directory, create=True)
    paths = [tmp_path / "sample_data" / "replaced.jpg", tmp_path / "photos" / "own.jpg"]
    for level, path in enumerate(paths):
        write_photo(path, np.full((96, 128, 3), 90 * level, np.uint8))
    add_imagery(previous_survey, paths)
    write_photo(paths[0], np.full((192, 256, 3), 200, np.uint8))
    preparation.create_sample_surveys()
    images = load_results(previous_survey).images
    assert len(images) == 2
    assert [path.name for path in list_missing_images(images)["path"]] == ["replaced.jpg"]
