import subprocess
import sys

import numpy as np
import pytest

from benchmarks.simulation.aerial.files import write_photo
from tests.hand_flights import build_herd_survey, get_herd_detections, store_mock_detections
from tests.web.app_runner import run_app_page
from wildsurvey import resources
from wildsurvey.web.overview import cards
from wildsurvey.web.overview.presentation import serialise_presentation
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide, finish_tiles
from wildsurvey.workflows.summaries.next_steps import assess_progress
from wildsurvey.workflows.surveys import change_settings
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.years import set_typed_figures

EARLIER_FIGURES = [
    {"year": year, "species": "cattle", "estimate": estimate, "se": estimate / 20}
    for year, estimate in ((2019, 48), (2021, 24), (2023, 12))
]


def complete_audit(survey):
    """Confirm every detection and finish every tile."""
    draw_check(survey)
    audit = read_check(load_results(survey))
    decide(audit.results, audit.queue.index, "confirmed", "cattle", check=audit)
    finish_tiles(audit, audit.stored.tiles.index)
    return load_results(survey)


def serialise_cards(survey):
    return cards.serialise_cards(load_results(survey), load_study(survey))


def list_step_pages(results):
    return [step.page for step in assess_progress(results).steps]


@pytest.fixture
def unlocated_results(survey, tmp_path):
    """The results of two photos without GPS positions, each with six cattle."""
    for index in range(2):
        write_photo(tmp_path / "card" / f"{index}.jpg", np.full((300, 400, 3), 9 * index, np.uint8))
    add_imagery(survey, [tmp_path / "card"])
    return store_mock_detections(survey, get_herd_detections)


@pytest.fixture
def trap_survey(survey, tmp_path):
    rows = ["Ford,2025-06-01 22:00,boar,3", "Ford,2025-06-02 22:00,boar,1"]
    rows += ["Ridge,2025-06-04 12:00,fox,1"]
    (tmp_path / "records.csv").write_text("\n".join(["station,time,species,count", *rows]))
    add_traps(survey, [tmp_path / "records.csv"])
    return survey


def test_card_has_trend_only_when_result_is_quotable(survey, tmp_path):
    change_settings(survey, method="total")
    build_herd_survey(survey, tmp_path / "flight")
    set_typed_figures(survey, EARLIER_FIGURES)
    content = serialise_cards(survey)
    (card,) = content["cards"]
    assert (card["headline"], card["detail"], card["series"]) == ("6", "unreviewed detections", ())
    assert "do not quote" in content["notice"]

    results = complete_audit(survey)
    content = serialise_cards(survey)
    (card,) = content["cards"]
    assert [point["value"] for point in card["series"]] == pytest.approx([48, 24, 12, 6])
    assert (card["direction"], content["notice"]) == ("decline", "")
    assert assess_progress(results).stages == {
        "Imagery": True,
        "Detection run": True,
        "Guided check": True,
        "Report": False,
    }
    assert list_step_pages(results) == ["report"]


def test_card_crop_is_served(survey, client, tmp_path):
    build_herd_survey(survey, tmp_path / "flight")
    (card,) = serialise_cards(survey)["cards"]
    response = client.get(f"http://localhost:8501{card['image_url']}")
    assert response.headers["content-type"] == "image/jpeg"


def test_photos_without_area_show_species_and_surveyed_area(survey, tmp_path):
    results = build_herd_survey(survey, tmp_path / "flight")
    assert [card["name"] for card in serialise_cards(survey)["cards"]] == ["cattle"]
    assert " ha " in cards.format_survey_caption(results, load_study(survey))
    assert assess_progress(results).stages == {
        "Imagery": True,
        "Detection run": True,
        "Guided check": False,
        "Report": False,
    }


def test_photos_without_positions_lead_to_report(unlocated_results, survey):
    content = serialise_cards(survey)
    assert content["cards"][0]["headline"] == "12" and "summed" in content["notice"]
    assert "unknown area" in cards.format_survey_caption(unlocated_results, load_study(survey))
    assert list_step_pages(unlocated_results) == ["flights", "review"]
    results = complete_audit(survey)
    assert assess_progress(results).stages["Guided check"]
    assert "report" in list_step_pages(results)


@pytest.mark.parametrize(
    ("kind", "expected_pages"),
    [
        ("aerial", ["plan", "survey"]),
        ("traps", ["trap_cards"]),
        ("both", ["plan", "survey", "trap_cards"]),
    ],
)
def test_empty_survey_has_no_completed_stage(survey, kind, expected_pages):
    change_settings(survey, kind=kind)
    results = load_results(survey)
    assert not any(assess_progress(results).stages.values())
    assert list_step_pages(results) == expected_pages


def test_presentation_frames_largest_herd(survey, tmp_path):
    results = build_herd_survey(survey, tmp_path / "flight")
    presentation = serialise_presentation(results)
    (herd,) = presentation["herds"]
    positions = results.animals[["latitude", "longitude"]]
    assert (herd["size"], len(herd["image_urls"]), presentation["timeline"]) == (6, 6, None)
    assert herd["bounds"] == [positions.min().to_list(), positions.max().to_list()]


def test_presentation_of_trap_study_has_timeline_and_no_map(trap_survey):
    presentation = serialise_presentation(load_results(trap_survey))
    timeline = presentation["timeline"]
    assert (presentation["map"], presentation["herds"]) == (None, [])
    assert [card["headline"] for card in presentation["cards"]] == ["2 visits", "1 visit"]
    assert [station["label"] for station in timeline["stations"]] == ["Ford", "Ridge"]
    assert [tuple(marker.values()) for marker in timeline["markers"]] == [
        (0, 0, pytest.approx(22 / 96), 3),
        (0, 0, pytest.approx(46 / 96), 1),
        (1, 1, pytest.approx(84 / 96), 1),
    ]


def test_overview_page_renders_each_survey_state(trap_survey, tmp_path):
    assert "✓ Cards" in run_app_page(trap_survey, "overview").main.markdown[-1].value
    build_herd_survey(trap_survey, tmp_path / "flight")
    stages = run_app_page(trap_survey, "overview").main.markdown[-1].value
    assert "✓ Detection run" in stages and "Plan" not in stages


def test_app_import_defers_map_component_registration():
    """streamlit_folium registers its component only if it is first imported in a script run."""
    script = "import sys, app; sys.exit('streamlit_folium' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", script], cwd=resources.APP.parent) == 0
