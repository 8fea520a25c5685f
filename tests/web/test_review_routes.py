import json

import pytest

from tests.hand_flights import build_herd_survey, find_detection_id, get_herd_detections
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import add_animals, decide


@pytest.fixture
def results(survey, tmp_path):
    """Six cattle in three photos. Photo 1 also has a box below the confidence threshold."""
    low_confidence_boxes = [[], [(100, 250, 0.15)], []]
    return build_herd_survey(
        survey,
        tmp_path / "flight",
        get_detections=lambda n: get_herd_detections(n) + low_confidence_boxes[n],
    )


def get_review_route(client, route, queue_type="chosen", filters=None, **query):
    queue = json.dumps({"kind": queue_type, "choice": filters or {}})
    return client.get(f"review/{route}", params={"queue": queue, **query})


def test_review_items_are_filtered_and_ordered(client, results):
    ids = results.animals.sort_values("x1").index.tolist()
    decide(results, ids[:2], "confirmed", "sheep")
    decide(results, ids[2:3], "rejected")

    def get_item_ids(**filters):
        return get_review_route(client, "items", filters=filters).json()["ids"]

    assert sorted(get_item_ids()) == sorted(ids[3:])
    assert sorted(get_item_ids(species=["sheep"], verdicts=[])) == sorted(ids[:2])
    assert get_item_ids(verdicts=["rejected"], order="unit") == ids[2:3]
    assert get_item_ids(confidence=[0, 0.2]) == get_item_ids(units=["nowhere"]) == []
    confidences = results.animals["confidence"][get_item_ids(verdicts=[], order="least sure")]
    assert confidences.is_monotonic_increasing


def test_review_window_includes_hints_and_animals_counted_in_other_photos(client, results):
    add_animals(results, 1, [(292, 142, 308, 158)], "cattle")
    window = client.get("review/boxes/2", params={"window": "0,0,400,300"}).json()
    assert len(window["boxes"]) == 6 and window["hints"] == [[92, 242, 108, 258]]
    assert window["rings"] == [pytest.approx([300, 200], abs=1)]


def test_review_scene_provides_all_fields_for_decision(client, survey, results):
    detection_id = find_detection_id(results, 0, 200)
    (scene,) = get_review_route(client, "scenes", id=[detection_id, 999]).json()
    assert scene["pixel_m"] == pytest.approx(0.1, rel=0.01)
    window = ",".join(map(str, scene["window"]))
    image_response = client.get(
        f"review/images/{scene['image']}", params={"window": window, "side": 64}
    )
    assert image_response.headers["content-type"] == "image/jpeg"
    (box,) = (scene_box for scene_box in scene["boxes"] if scene_box["id"] == detection_id)
    decision = {name: box[name] for name in ("mark", "content_id", "box", "found", "species")}
    decision |= {"key": "a", "verdict": "rejected", "run": 1, "confidence": 0.3}
    assert client.post("review/answers", json=[decision, {"verdict": "?"}]).status_code == 422
    assert len(load_results(survey).animals) == 6
    cross_origin_response = client.post(
        "review/answers", json=[decision], headers={"origin": "http://x.test"}
    )
    assert cross_origin_response.status_code == 403
    assert client.post("review/answers", json=[decision]).status_code == 204
    assert len(load_results(survey).animals) == 5


def test_invalid_review_requests_return_errors(client, results):
    assert "Reload the page" in get_review_route(client, "items", "tiles").text
    assert client.get("review/boxes/1", params={"window": "1,2,nan"}).status_code == 422
    assert client.get("review/images/9", params={"window": "0,0,9,9", "side": 9}).status_code == 404
