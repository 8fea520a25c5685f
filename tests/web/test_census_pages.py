"""The Plan, Trends and Model pages, and the Survey page's question about separate censuses."""

import pandas as pd
import pytest

from tests.hand_flights import add_photos
from tests.web.app_runner import find_widget, run_app_page
from tests.workflows.test_census import count_images, write_dated_photos
from tests.workflows.test_comparing import count_block
from tests.workflows.test_planning import ZONES
from wildsurvey.web.components.plan_form import format_area_change_question
from wildsurvey.workflows import planning
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.surveys import list_surveys, set_area
from wildsurvey.workflows.years import read_other_years, set_typed_figures


@pytest.fixture
def saved_plan(survey):
    plan = planning.plan_flight(ZONES, planning.make_design(spacing_m=2000, seed=4))
    planning.adopt_plan(survey, plan)
    return plan


def list_download_labels(app):
    return [button.proto.label for button in app.get("download_button")]


def test_saved_flight_files_stay_available_after_adding_a_photo(survey, saved_plan, tmp_path):
    add_photos(survey, tmp_path / "card", [(0, 0)])
    labels = list_download_labels(run_app_page(survey, "plan"))
    assert labels[:3] == ["DJI Pilot 2", "Litchi", "QGroundControl"] and len(labels) == 7
    reloaded_plan = planning.read_saved_plan(load_results(survey))
    expected_paths = planning.export_plan(saved_plan, tmp_path / "before")
    planning.export_plan(reloaded_plan, tmp_path / "after")
    for path in (path for path in expected_paths if path.suffix == ".csv"):
        actual_table = pd.read_csv(tmp_path / "after" / path.name)
        pd.testing.assert_frame_equal(actual_table, pd.read_csv(path), check_dtype=False)


def test_deleting_or_replacing_saved_plan_requires_confirmation(survey, saved_plan):
    app = run_app_page(survey, "plan")
    find_widget(app.number_input, "Spacing, m").set_value(3000).run()
    assert planning.is_adopted(load_results(survey), saved_plan)
    app.button(key="confirm-replace-plan").click().run()
    assert planning.read_saved_plan(load_results(survey)).design.spacing_m == 3000
    app.button(key="confirm-delete-plan").click().run()
    assert load_results(survey).unit_shapes.empty and list_download_labels(app) == []


def test_changing_park_deletes_unflown_plan_but_not_flown_plan(survey, saved_plan, tmp_path):
    assert "deletes the saved plan" in format_area_change_question(load_results(survey))
    planning.replace_survey_area(load_results(survey), ZONES[:1])
    assert load_results(survey).unit_shapes.empty
    planning.adopt_plan(survey, saved_plan)
    add_photos(survey, tmp_path, [(0, 0)])
    planning.replace_survey_area(load_results(survey), ZONES[:1])
    assert len(load_results(survey).unit_shapes) == len(saved_plan.transects)


def test_plan_for_another_boundary_is_not_offered_for_download(survey, saved_plan):
    set_area(survey, ZONES[:1])
    app = run_app_page(survey, "plan")
    assert "another boundary" in app.warning[0].value and list_download_labels(app) == []


@pytest.mark.parametrize(
    ("button_label", "expected_image_counts"),
    [
        ("Make a survey for each, and compare them", [1, 2]),
        ("They are one census", [3]),
        ("Add nothing", [0]),
    ],
)
def test_survey_page_asks_before_merging_seasons(survey, button_label, expected_image_counts):
    batch = write_dated_photos(survey.uploads / "batch", "2025-10-14", "2026-10-14", "2026-10-14")
    (batch / ".new").touch()
    app = run_app_page(survey, "survey")
    assert "14 October 2025" in app.warning[0].value and count_images(survey) == 0
    find_widget(app.button, button_label).click().run().run()
    assert not app.exception and button_label not in [button.label for button in app.button]
    assert sorted(map(count_images, list_surveys())) == expected_image_counts


def test_trends_page_names_years_and_saves_its_table_unchanged(survey):
    rows = [(2019, 1900, 200), (2025, 590, 110), (2026, 623, 90.125)]
    set_typed_figures(
        survey, [{"species": "seal", "year": y, "estimate": n, "se": se} for y, n, se in rows]
    )
    expected_estimates = read_other_years(survey).typed
    app = run_app_page(survey, "trends")
    assert any("seal: a real decline, 2019\N{EN DASH}2026" in text.value for text in app.markdown)
    find_widget(app.button, "Save the figures").click().run()
    assert not app.error and read_other_years(survey).typed == expected_estimates


def test_model_page_opens_on_scores_that_agree_with_review(survey, tmp_path):
    results = load_results(count_block(survey, tmp_path, 2026, 30, is_audited=False))
    decide(results, results.animals.index[:5], "rejected")
    decide(results, results.animals.index[5:20], "confirmed")
    (row,) = run_app_page(survey, "model").dataframe[0].value.to_dict("records")
    assert (row["Reviewed detections"], row["Wrong"], row["Precision"]) == (20, 5, "0.750")
