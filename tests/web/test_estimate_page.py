import pytest

from tests.audited_surveys import build_transect_survey, complete_audit
from tests.web.app_runner import find_widget, run_app_page
from wildsurvey.web.api.scenes import ReviewQueue, serialise_items
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_manual_count
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.freezing import list_frozen_results
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.audit_advice import recommend_audit_step
from wildsurvey.workflows.reviewing import decide


@pytest.fixture
def reviewer(survey, tmp_path):
    return build_transect_survey(survey, tmp_path / "flight")


def get_headlines(app):
    return {metric.label: metric.value for metric in app.metric}


@pytest.mark.usefixtures("reviewer")
def test_estimate_page_headlines_unscaled_detections_and_protects_zones(survey):
    app = run_app_page(survey, "estimate")
    counts = load_results(survey).animals["species"].value_counts()
    assert get_headlines(app) == {"zebra": "0"} | counts.astype(str).to_dict()
    assert not app.get("download_button")

    find_widget(app.number_input, "Area in km²").set_value(0.01).run()
    app.button(key="confirm-typed-area").click().run()
    assert app.error and len(load_results(survey).zones) == 2
    app.button(key="confirm-clear-area").click().run()
    assert load_results(survey).zones.empty


def test_estimate_page_shows_one_interval_and_review_advice(survey, reviewer):
    audit = complete_audit(reviewer)
    decide(audit.results, audit.queue.index[:5], "confirmed", "animal", check=audit)
    app = run_app_page(survey, "estimate")
    cattle, headlines = estimate_survey(survey).get_result("cattle"), get_headlines(app)
    assert set(headlines) == {"cattle", "sheep", "zebra", "animal"}
    assert (headlines["cattle"], headlines["animal"]) == (f"{cattle.value:,.0f}", "at least 5")
    texts = [element.value.replace("\\", "") for element in app.markdown]
    assert sum(text.startswith("95% CI") for text in texts) == 2
    assert recommend_audit_step(read_check(load_results(survey))).message in texts
    comparison = app.dataframe[0].value
    assert comparison["species"].tolist() == ["cattle", "sheep", "zebra"]
    assert comparison["known"].iloc[0] == cattle.evidence.confirmed_count

    find_widget(app.text_input, "Name of the result").set_value("Sent")
    for _ in range(2):
        find_widget(app.button, "Freeze").click().run()
    assert not app.error and len(list_frozen_results(survey)) == 1


def test_manual_count_scene_shows_only_reviewed_boxes(survey, reviewer):
    draw_manual_count(survey, seed=1)
    audit = read_check(load_results(survey))
    queue = ReviewQueue(kind="tiles", check=audit.stored.id)
    (scene,) = serialise_items(audit.results, queue, [0])
    detections = audit.results.detections.query("image_id == @scene['image']")
    assert (scene["boxes"], len(scene["hints"])) == ([], len(detections))
    reviewer.review_detections(detections.index[:1])
    (scene,) = serialise_items(load_results(survey), queue, [0])
    assert [box["id"] for box in scene["boxes"]] == [detections.index[0]]
