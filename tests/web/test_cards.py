import numpy as np
import pytest

from tests.hand_flights import (
    add_photos,
    build_herd_survey,
    find_detection_id,
    get_herd_detections,
    store_mock_detections,
)
from tests.web.requests import decode_image, get_animals
from wildsurvey.web import maps
from wildsurvey.workflows.results import load_results


@pytest.fixture
def results(survey, tmp_path):
    """Six cattle in three photos, and a rock that is a false positive in the first photo only."""

    def get_detections(photo_index):
        return get_herd_detections(photo_index) + [(280, 80, 0.45)] * (photo_index == 0)

    return build_herd_survey(survey, tmp_path / "flight", get_detections=get_detections)


def test_animal_card_lists_all_views_and_reflects_regrouping(client, results):
    first, second = find_detection_id(results, 0, 60), find_detection_id(results, 1, 60)
    card = client.get(f"animals/{first}").json()
    assert card["summary"] == "3 detections, counted as one animal, unreviewed"
    assert sorted(view["confidence"] for view in card["views"]) == pytest.approx([0.75, 0.85, 0.95])

    revision = client.post("animals/split", params={"view": [first]}).json()["revision"]
    assert len(get_animals(client, zoom=22)["boxes"]) == 7
    assert client.get(f"animals/{second}", params={"r": revision}).json()["regrouped"]
    (nearby,) = client.get(f"animals/{first}/nearby").json()
    assert nearby["summary"] == "0.0 m away"

    client.post(f"animals/{first}/join/{nearby['id']}")
    assert len(get_animals(client, zoom=22)["boxes"]) == 6
    client.post(f"animals/{first}/undo")
    assert client.get(f"animals/{first}").json() == card


def test_rejected_regrouping_returns_message_and_changes_nothing(client, survey, results):
    first, other = find_detection_id(results, 0, 60), find_detection_id(results, 0, 130)
    response = client.post(f"animals/{first}/join/{other}")
    assert (response.status_code, response.text[:11]) == (422, "Both are in")
    assert client.post("animals/split").status_code == 422
    assert client.post("animals/split", params={"view": "a.jpg"}).status_code == 422
    assert client.post(f"animals/{first}/join/999").status_code == 404
    assert client.get("animals/split", params={"view": first}).status_code == 405
    assert load_results(survey).revision == results.revision


def test_uncounted_detections_are_returned_separately_on_request(client, results):
    assert all(box["counted"] for box in get_animals(client, zoom=22)["boxes"])
    (false_positive,) = (
        b for b in get_animals(client, zoom=22, uncounted=True)["boxes"] if not b["counted"]
    )
    assert (
        client.get(f"animals/{false_positive['id']}")
        .json()["summary"]
        .startswith("1 detection, not")
    )
    clusters = get_animals(client, zoom=5, uncounted=True)["clusters"]
    assert {cluster["counted"]: cluster["counts"]["cattle"] for cluster in clusters} == {
        True: 6,
        False: 1,
    }


def test_photo_overlay_shows_only_its_boxes(client, results):
    image_id = int(results.images.index[0])
    box_ids = [box["id"] for box in get_animals(client, zoom=22, overlaid=image_id)["boxes"]]
    assert results.detections["image_id"][box_ids].to_list() == [image_id] * 6


def test_split_does_not_change_map_script(client, survey, results, tmp_path):
    def get_map_settings():
        survey_map = maps.build_survey_map(load_results(survey), for_animals=True)
        return [call.settings for call in survey_map._children.values()]

    before = get_map_settings()
    client.post("animals/split", params={"view": [find_detection_id(results, 0, 60)]})
    assert get_map_settings() == before
    add_photos(survey, tmp_path / "flight", [(0, 2)], first_index=3)
    assert get_map_settings() != before


@pytest.mark.parametrize(
    ("yaw_deg", "past_edge"), [(0, (5, 140)), (90, (140, 274)), (180, (274, 140))]
)
def test_crops_are_oriented_north_up(client, survey, tmp_path, yaw_deg, past_edge):
    add_photos(survey, tmp_path / "flight", [(0, 0)], yaw_deg=yaw_deg)
    (at_top_edge,) = store_mock_detections(
        survey, lambda photo_index: [(200, 20, 0.9)]
    ).detections.index
    grey = decode_image(client.get(f"crops/{at_top_edge}"))[..., 0]
    assert grey[past_edge] > 200
    assert grey[tuple(279 - np.array(past_edge))] < 40
