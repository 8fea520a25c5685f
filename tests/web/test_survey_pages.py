import pytest

from tests.hand_flights import build_herd_survey, get_herd_detections
from tests.trap_files import write_trap_photo
from tests.web.app_runner import find_widget, run_app_page
from wildsurvey.store.surveys import DATABASE_FILE
from wildsurvey.web.navigation import PAGE_ENTRIES, group_pages
from wildsurvey.web.survey_dialogs import choose_first_page
from wildsurvey.workflows.summaries.contents import get_data_types
from wildsurvey.workflows.surveys import (
    change_settings,
    create_survey,
    list_surveys,
    open_survey,
    read_settings,
    register_survey,
)
from wildsurvey.workflows.traps.importing import add_traps

AERIAL_TITLES = {"Plan", "Survey", "Flights", "Review", "Model", "Map", "Estimate", "Trends"}
TRAP_TITLES = {"Cards", "Stations", "Name species", "Check visits", "Timeline", "Figures"}
COMMON_TITLES = {"Overview", "Report"}
ENTRIES_BY_NAME = {entry.name: entry for entry in PAGE_ENTRIES}


def list_menu_titles(survey):
    sections = group_pages(get_data_types(survey))
    return {entry.title for pages in sections.values() for entry, is_visible in pages if is_visible}


@pytest.mark.parametrize(
    ("kind", "expected_titles"),
    [
        ("aerial", AERIAL_TITLES),
        ("traps", TRAP_TITLES),
        ("both", AERIAL_TITLES | TRAP_TITLES),
        (None, AERIAL_TITLES | TRAP_TITLES),
    ],
)
def test_menu_of_empty_survey_follows_its_kind(kind, expected_titles):
    assert list_menu_titles(create_survey("Park", kind=kind)) == expected_titles | COMMON_TITLES


def test_menu_includes_every_page_that_holds_data(survey, tmp_path):
    build_herd_survey(survey, tmp_path / "flight")
    assert list_menu_titles(survey) == AERIAL_TITLES | COMMON_TITLES
    change_settings(survey, kind="aerial")
    write_trap_photo(tmp_path / "cards/Ford/1.JPG", 0)
    add_traps(survey, [tmp_path / "cards"])
    assert list_menu_titles(survey) == AERIAL_TITLES | TRAP_TITLES | COMMON_TITLES


@pytest.mark.parametrize(
    ("kind", "current_page", "expected_page"),
    [
        ("traps", "overview", "trap_cards"),
        ("both", "trap_visits", "trap_cards"),
        ("aerial", "trap_visits", "survey"),
        ("aerial", "plan", "plan"),
        ("both", "map", "survey"),
    ],
)
def test_new_survey_opens_on_import_page_of_its_kind(kind, current_page, expected_page):
    assert choose_first_page(kind, ENTRIES_BY_NAME[current_page]) == expected_page


def test_surveys_page_deletes_only_after_confirmation(survey):
    other_survey = create_survey("Other park")
    app = run_app_page(survey, "surveys")
    assert set(list_surveys()) == {survey, other_survey}
    app.button(key=f"confirm-{survey.id}").click().run()
    assert list_surveys() == [other_survey] and not survey.directory.exists()
    assert app.session_state["survey"] == other_survey and not app.exception


def test_surveys_page_keeps_directory_outside_home(survey, tmp_path):
    external_survey = open_survey(tmp_path / "external", create=True)
    register_survey(external_survey)
    run_app_page(survey, "surveys").button(key=f"confirm-{external_survey.id}").click().run()
    assert list_surveys() == [survey] and (tmp_path / "external" / DATABASE_FILE).is_file()


def test_surveys_page_deletes_corrupt_survey(survey):
    corrupt_survey = create_survey("Corrupt")
    (corrupt_survey.directory / DATABASE_FILE).write_bytes(b"not a database" * 100)
    app = run_app_page(survey, "surveys")
    assert app.button(key=f"open-{corrupt_survey.id}").disabled
    app.button(key=f"confirm-{corrupt_survey.id}").click().run()
    assert list_surveys() == [survey]


@pytest.mark.parametrize(("name", "message"), [(" ", "needs a name"), ("other PARK", "already")])
def test_survey_settings_reject_blank_or_duplicate_name(survey, name, message):
    create_survey("Other park")
    app = run_app_page(survey, "survey")
    find_widget(app.text_input, "Survey name").set_value(name)
    find_widget(app.button, "Save").click().run()
    assert message in app.error[0].value and read_settings(survey).name == "Test park"


def test_simulated_survey_accepts_no_imagery(survey, client):
    change_settings(survey, simulated=True)
    app = run_app_page(survey, "survey")
    assert not [button for button in app.button if button.label == "Add"]
    response = client.put("uploads", params={"batch": "b", "name": "a.jpg"}, content=b"x")
    assert response.status_code == 422 and "press New survey" in response.text
    assert not survey.uploads.exists()


def test_upload_batches_are_numbered(client):
    assert [client.post("uploads/batches").text for _ in range(2)] == ["upload-1", "upload-2"]


def test_single_images_view_opens_on_detections_and_steps_through_images(survey, tmp_path):
    def get_detections(photo_index):
        return {1: get_herd_detections(1), 3: [(20, 20, 0.9)]}.get(photo_index, [])

    results = build_herd_survey(survey, tmp_path / "flight", 4, get_detections)
    app = run_app_page(survey, "map")
    find_widget(app.segmented_control, "View").set_value("Single images").run()

    def get_image_name():
        return results.images.at[find_widget(app.selectbox, "Image").value, "path"].name

    assert get_image_name() == "1.jpg"
    for label, expected_name in (
        ("Next with detections", "3.jpg"),
        ("Previous", "2.jpg"),
        ("Next", "3.jpg"),
    ):
        find_widget(app.button, label).click().run()
        assert get_image_name() == expected_name
    assert find_widget(app.button, "Next").disabled
