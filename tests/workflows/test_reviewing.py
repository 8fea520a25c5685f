import pytest

from tests.hand_flights import (
    HERD_PX,
    build_herd_survey,
    find_detection_id,
    get_herd_detections,
    store_mock_detections,
)
from tests.outputs import read_export
from wildsurvey.errors import SurveyError
from wildsurvey.store.decisions import Decision, read_decisions
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.importing import add_imagery, remove_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import add_animals, build_decision_fields, decide, save_reviews
from wildsurvey.workflows.surveys import change_settings


@pytest.fixture
def results(survey, tmp_path):
    """Six cattle, each in three photos."""
    return build_herd_survey(survey, tmp_path / "flight")


def make_box(x, y):
    return x - 8, y - 8, x + 8, y + 8


def count_by_species_and_review(survey):
    animals = load_results(survey).animals
    return dict(animals.groupby(["species", "review"]).size().items())


def test_decision_on_one_view_applies_to_animal(survey, results):
    decide(results, [find_detection_id(results, 0, 60)], "rejected")
    decide(results, [find_detection_id(results, 1, 130)], "confirmed", "Sheep")
    decide(results, [find_detection_id(results, 2, 200)], "unsure")
    assert count_by_species_and_review(survey) == {
        ("cattle", "unreviewed"): 3,
        ("cattle", "unsure"): 1,
        ("sheep", "confirmed"): 1,
    }
    reviewed = load_results(survey)
    assert (reviewed.detections["review"] == "rejected").sum() == 3
    assert len(reviewed.raw.animals) == 6
    assert estimate_survey(survey).basis == "partly reviewed"


def test_latest_decision_takes_precedence_and_can_be_undone(survey, results):
    first, second = find_detection_id(results, 0, 60), find_detection_id(results, 1, 60)
    decide(results, [first], "rejected")
    decide(results, [second], "confirmed")
    assert len(load_results(survey).animals) == 6
    decide(results, [second], "unreviewed")
    assert len(load_results(survey).animals) == 5
    decide(load_results(survey), [first], "unreviewed")
    assert count_by_species_and_review(survey) == {("cattle", "unreviewed"): 6}


def test_decisions_persist_across_models_with_different_boxes(survey, results):
    for x, verdict in ((60, "rejected"), (130, "confirmed"), (200, "confirmed")):
        decide(results, [find_detection_id(results, 0, x)], verdict, "sheep")
    add_animals(results, 1, [make_box(100, 150)], "cattle")

    def get_second_model_detections(photo_index):
        """It misses the one at 200, and finds the one that was added."""
        herd = [
            (x + 2, y + 1, confidence)
            for x, y, confidence in get_herd_detections(photo_index)
            if x != 200
        ]
        return [*herd, (101, 150 + 50 * photo_index, 0.9)]

    store_mock_detections(survey, get_second_model_detections, "second", side_px=18)
    assert count_by_species_and_review(survey) == {
        ("cattle", "confirmed"): 1,
        ("cattle", "unreviewed"): 3,
        ("sheep", "confirmed"): 2,
    }


def test_confirmed_animal_redetected_only_in_other_photos_is_counted_once(survey, results):
    decide(results, [find_detection_id(results, 0, 60)], "confirmed")
    store_mock_detections(
        survey, lambda photo_index: get_herd_detections(photo_index)[photo_index == 0 :], "second"
    )
    assert count_by_species_and_review(survey) == {
        ("cattle", "confirmed"): 1,
        ("cattle", "unreviewed"): 5,
    }


def test_confirmed_animal_below_threshold_is_counted(survey, results):
    decide(results, [find_detection_id(results, 0, 60)], "confirmed")
    change_settings(survey, confidence=0.99)
    assert count_by_species_and_review(survey) == {("cattle", "confirmed"): 1}


def test_animal_added_repeatedly_is_counted_once(survey, results):
    add_animals(results, 1, [make_box(100, 150), make_box(101, 151), make_box(118, 150)], "cattle")
    add_animals(results, 2, [make_box(102, 200), make_box(119, 201)], "cattle")
    assert count_by_species_and_review(survey)["cattle", "confirmed"] == 2


def test_added_box_overlapping_detection_is_separate_animal(survey, results):
    x, y = HERD_PX[0]
    add_animals(results, 1, [make_box(x + 6, y)], "cattle")
    assert count_by_species_and_review(survey) == {
        ("cattle", "confirmed"): 1,
        ("cattle", "unreviewed"): 6,
    }


def test_corrected_box_is_applied_and_duplicate_decision_is_stored_once(survey, results):
    detection_id = find_detection_id(results, 0, 60)
    (fields,) = build_decision_fields(results, results.detections.loc[[detection_id]]).to_dict(
        "records"
    )
    fields |= {"box": (50, 30, 80, 50), "verdict": "confirmed", "reviewer": "=Ana"}
    decision = Decision(key="once", run=results.run_id, confidence=0.3, **fields)
    save_reviews(survey, [decision])
    save_reviews(survey, [decision])
    corrected = load_results(survey).detections.loc[detection_id]
    assert corrected[["x1", "y1", "x2", "y2"]].tolist() == [50, 30, 80, 50]
    assert corrected["longitude"] > results.detections.at[detection_id, "longitude"]
    (_, row) = read_export(survey, "decisions.csv").decode().splitlines()
    assert row[:2] == "20" and ",'=Ana," in row and ",confirmed,cattle," in row


def test_decisions_are_restored_when_image_is_reimported(survey, results, tmp_path):
    decide(results, [find_detection_id(results, 0, 60)], "rejected")
    remove_imagery(survey, [1])
    assert len(store_mock_detections(survey, get_herd_detections).animals) == 6
    add_imagery(survey, [tmp_path / "flight"])
    assert len(store_mock_detections(survey, get_herd_detections).animals) == 5


def test_invalid_decision_is_rejected_atomically(survey, results):
    with pytest.raises(SurveyError, match="'okapi' is not on"):
        decide(results, [find_detection_id(results, 0, 60)], "confirmed", "okapi")
    with pytest.raises(SurveyError, match="a box must be"):
        add_animals(results, 1, [make_box(9, 9), (5, 5, 5, 9)], "cattle")
    with survey.connect() as db:
        assert read_decisions(db).empty


def test_fully_reviewed_count_is_a_minimum_without_interval(survey, results):
    change_settings(survey, method="total")
    decide(results, results.animals.index[1:], "confirmed")
    decide(results, results.animals.index[:1], "rejected")
    survey_estimate = estimate_survey(survey)
    (cattle,) = survey_estimate.estimates
    assert (survey_estimate.basis, cattle.estimate, cattle.upper) == ("reviewed", 5, None)
    assert (
        survey_estimate.raw[0].estimate,
        survey_estimate.confirmed[0].estimate,
        survey_estimate.corrected,
    ) == (6, 5, [])
