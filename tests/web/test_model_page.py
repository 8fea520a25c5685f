import pytest
from PIL import Image

from benchmarks.simulation.wildlife.herds import render_herd
from tests.files import assert_same_points, get_box_centres, write_dataset, write_raster
from tests.web.app_runner import find_widget, get_page_text, run_app_page
from wildsurvey.networks.model_files import OPENVINO_FILE, resolve_model_path
from wildsurvey.store.decisions import read_decisions
from wildsurvey.training.finetuning import site_adaptation
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.surveys import change_settings


def list_decisions(survey):
    with survey.connect() as db:
        return read_decisions(db)


def get_chart_specifications(app):
    assert not app.exception
    return "".join(chart.proto.spec for chart in app.get("plotly_chart"))


@pytest.fixture
def export_classifier_only(monkeypatch):
    """Export the fine-tuned classifier unquantised, and copy the parent's first stage.

    The full export takes 40 s, and tests/training/test_training.py covers it.
    """

    def copy_first_stage(network, output_directory, *options, is_batched):
        xml_path = resolve_model_path(None) / OPENVINO_FILE
        for path in (xml_path, xml_path.with_suffix(".bin")):
            path.copy_into(output_directory)

    monkeypatch.setattr("wildsurvey.training.engine.finishing.export_openvino", copy_first_stage)
    monkeypatch.setattr(
        "wildsurvey.networks.conversion.quantise_model", lambda model, *_, **__: model
    )


@pytest.mark.usefixtures("export_classifier_only")
def test_decisions_persist_through_fine_tuning_and_redetection(
    survey, run_detection, run_pending_job, herd, tmp_path, monkeypatch
):
    change_settings(survey, species=("walrus", "seal"))
    initial_results = run_detection(write_raster(tmp_path / "beach.tif", herd[0]))
    ids = initial_results.animals.sort_values("confidence", ascending=False).index
    decide(initial_results, ids[:20], "confirmed", "walrus")
    decide(initial_results, ids[20:21], "rejected")
    decisions = list_decisions(survey)

    app = run_app_page(survey, "model")
    assert "walrus 20." in get_page_text(app)
    find_widget(app.text_input, "Name for the new detector").set_value("Haul-out *2*")
    find_widget(app.number_input, "Minutes").set_value(0.2)
    # Reserve the whole duration, so that each stage trains one batch on a computer of any speed.
    monkeypatch.setattr(site_adaptation, "_COMPARISON_SECONDS", 12)
    find_widget(app.button, "Teach this site").click().run()
    run_pending_job()
    assert escape_markdown("is better, and is saved as 'Haul-out *2*'") in get_page_text(app.run())
    find_widget(app.button, "Find the animals again").click().run()
    assert find_widget(app.button, "Cancel")
    run_pending_job()
    assert "Cancel" not in [button.label for button in app.run().button]

    assert find_widget(app.tabs, "Scores")
    find_widget(app.button, "Score").click().run()
    assert "Share of animals found" in get_chart_specifications(app)
    find_widget(app.text_input, "Data set").set_value(str(write_dataset(tmp_path / "data"))).run()
    find_widget(app.button, "Look at it").click().run()
    assert "crops that look alike" in get_chart_specifications(app)

    results = load_results(survey)
    assert results.run_id != initial_results.run_id
    assert list_decisions(survey).equals(decisions)
    confirmed = results.animals.query("review == 'confirmed' and species == 'walrus'")
    assert_same_points(get_box_centres(confirmed), get_box_centres(decisions[:20]), tolerance=8)
    unreviewed = results.animals.query("review == 'unreviewed'")
    assert (unreviewed["species"] == "walrus").sum() >= 7
    draw_check(survey, seed=0)
    sampled_ids = read_check(load_results(survey)).queue.index
    assert set(sampled_ids) == set(unreviewed.index)


def test_species_proposals_can_be_confirmed_rejected_or_deferred(survey, run_detection, tmp_path):
    for species in ("seal", "sheep"):
        Image.fromarray(render_herd(640, 512, 12, species)[0]).save(tmp_path / f"{species}.png")
    results = run_detection(*tmp_path.glob("*.png"))
    decide(results, results.animals.groupby("species").head(8).index, "confirmed")
    app = run_app_page(survey, "model")
    find_widget(app.button, "Sort the animals by their looks").click().run()
    find_widget(app.selectbox, "Show").set_value("Like sheep").run()
    assert "4 animals. Correct" in get_page_text(app)
    species_boxes = [selectbox for selectbox in app.selectbox if selectbox.label == "Species"]
    species_boxes[0].set_value("(not an animal)")
    species_boxes[1].set_value("(decide later)")
    find_widget(app.button, "Confirm these names").click().run()
    assert "1 animal. Correct" in get_page_text(app)
    assert sorted(list_decisions(survey)["verdict"][16:]) == ["confirmed", "confirmed", "rejected"]
