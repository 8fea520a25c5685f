import pytest

from tests.hand_flights import (
    add_photos,
    build_herd_survey,
    find_detection_id,
    get_herd_detections,
    store_mock_detections,
)
from wildsurvey.errors import SurveyError
from wildsurvey.workflows.regrouping import (
    join_animals,
    list_merge_candidates,
    list_views,
    reset_grouping,
    split_views,
)
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings


@pytest.fixture
def results(survey, tmp_path):
    """Six cattle, each in three photos."""
    results = build_herd_survey(survey, tmp_path / "flight")
    assert results.animals["views"].to_list() == [3] * 6
    return results


def apply_split(survey, *views):
    results = load_results(survey)
    split_views(results, [find_detection_id(results, *view) for view in views])
    return load_results(survey)


def apply_join(survey, first, second):
    results = load_results(survey)
    join_animals(results, find_detection_id(results, *first), find_detection_id(results, *second))
    return load_results(survey)


def undo_grouping(survey, view):
    results = load_results(survey)
    reset_grouping(results, find_detection_id(results, *view))
    return load_results(survey)


def get_track_views(results, *view):
    """Return the (photo index, pixel column) of each view of the animal that includes `view`."""
    views = list_views(results, find_detection_id(results, *view))
    return {(int(row.source[-5]), round((row.x1 + row.x2) / 2, -1)) for row in views.itertuples()}


def swap_last_views(survey):
    """Swap the views of the first two cattle in photo 2."""
    apply_split(survey, (2, 60))
    apply_split(survey, (2, 130))
    apply_join(survey, (0, 60), (2, 130))
    return apply_join(survey, (0, 130), (2, 60))


def test_list_views_returns_best_view_first(results):
    views = list_views(results, find_detection_id(results, 0, 60))
    assert views["is_best"].to_list() == [True, False, False]
    assert views.index[0] == find_detection_id(results, 2, 60)


def test_split_adds_animal_and_join_removes_it(survey, results):
    after = apply_split(survey, (0, 60))
    assert (len(after.animals), after.animals["views"].sum()) == (7, 18)
    assert get_track_views(after, 1, 60) == {(1, 60), (2, 60)}
    assert apply_join(survey, (0, 60), (1, 60)).animals["views"].to_list() == [3] * 6


@pytest.mark.parametrize("views", [[], [(0, 60), (1, 60), (2, 60)], [(0, 60), (1, 130)]])
def test_split_requires_proper_subset_of_one_animal_views(survey, results, views):
    with pytest.raises(SurveyError, match="some of one animal's views"):
        apply_split(survey, *views)
    assert load_results(survey).revision == results.revision


def test_join_rejects_animals_in_same_photo(survey, results):
    with pytest.raises(SurveyError, match=r"Both are in .*\.jpg"):
        apply_join(survey, (0, 60), (1, 130))
    with pytest.raises(SurveyError, match="one animal already"):
        apply_join(survey, (0, 60), (1, 60))


def test_nearby_animals_share_no_photo_and_are_sorted_by_distance(survey, results):
    assert list_merge_candidates(results, find_detection_id(results, 0, 60)).empty
    for x in (200, 130, 60):
        after = apply_split(survey, (2, x))
    nearby = list_merge_candidates(after, find_detection_id(after, 0, 60))
    assert nearby.index.to_list() == [find_detection_id(after, 2, x) for x in (60, 130, 200)]
    assert nearby["distance_m"].to_list() == pytest.approx([0, 8.6, 14.1], abs=0.2)


def test_undo_reverts_connected_changes_only(survey, results):
    apply_split(survey, (0, 350))
    apply_split(survey, (2, 60))
    apply_split(survey, (2, 130))
    apply_join(survey, (0, 130), (2, 60))
    after = undo_grouping(survey, (0, 60))
    assert len(after.animals) == 7
    assert after.detections["grouping"].count() == 3
    assert get_track_views(after, 0, 130) == {(0, 130), (1, 130), (2, 130)}


def test_regrouping_persists_across_models(survey, results):
    swap_last_views(survey)
    apply_split(survey, (0, 350))

    def get_second_model_detections(photo_index):
        return [(x + 1, y - 2, score) for x, y, score in reversed(get_herd_detections(photo_index))]

    after = store_mock_detections(survey, get_second_model_detections, "second", side_px=19)
    assert after.detections.index.intersection(results.detections.index).empty
    assert len(after.animals) == 7
    assert get_track_views(after, 0, 60) == {(0, 60), (1, 60), (2, 130)}


def test_regrouping_persists_across_confidence_thresholds(survey, results):
    swap_last_views(survey)
    change_settings(survey, confidence=0.8)
    assert load_results(survey).animals["views"].to_list() == [2] * 6
    change_settings(survey, confidence=0.2)
    assert get_track_views(load_results(survey), 0, 60) == {(0, 60), (1, 60), (2, 130)}


def test_view_below_threshold_does_not_reappear_as_separate_animal(survey, results):
    apply_split(survey, (0, 60))
    change_settings(survey, confidence=0.8)
    apply_join(survey, (0, 60), (1, 60))
    change_settings(survey, confidence=0.2)
    assert load_results(survey).animals["views"].to_list() == [3] * 6

    change_settings(survey, confidence=0.8)
    apply_split(survey, (0, 60))
    change_settings(survey, confidence=0.2)
    assert len(load_results(survey).animals) == 7

    change_settings(survey, confidence=0.8)
    undo_grouping(survey, (0, 60))
    change_settings(survey, confidence=0.2)
    assert load_results(survey).detections["grouping"].isna().all()


def test_regrouping_persists_when_photos_are_added(survey, results, tmp_path):
    swap_last_views(survey)
    apply_split(survey, (0, 350))
    add_photos(survey, tmp_path / "flight", [(0, 15)], first_index=3)
    after = store_mock_detections(survey, get_herd_detections)
    assert (len(after.animals), after.animals["views"].sum()) == (7, 24)
    assert get_track_views(after, 0, 60) >= {(0, 60), (1, 60), (2, 130)}
