import io

import pytest
from PIL import Image

from tests.hand_flights import build_herd_survey
from tests.web.app_runner import find_widget, run_app_page
from wildsurvey.workflows.covers import read_report_settings
from wildsurvey.workflows.publishing import list_output_names


@pytest.fixture
def app(survey, tmp_path):
    build_herd_survey(survey, tmp_path / "flight")
    return run_app_page(survey, "report")


def test_report_page_offers_every_output_and_saves_settings_on_change(app, survey):
    # One further button downloads the archive.
    assert len(app.get("download_button")) == len(list_output_names(survey)) + 1
    find_widget(app.text_input, "Park").input(" Kafue ").run()
    assert read_report_settings(survey).park == "Kafue"
    for names in (["cattle"], []):
        app.multiselect[0].set_value(names).run()
        assert list(read_report_settings(survey).withheld) == names == app.multiselect[0].value


def test_removed_logo_does_not_return(app, survey):
    Image.new("RGB", (8, 8)).save(logo := io.BytesIO(), "PNG")
    uploader = find_widget(app.file_uploader, "Logo, as PNG or JPEG")
    uploader.set_value(("logo.png", logo.getvalue(), "image/png")).run()
    assert read_report_settings(survey).logo_png
    find_widget(app.button, "Remove the logo").click().run()
    find_widget(app.text_input, "Park").input("Kafue").run()
    assert read_report_settings(survey).logo_png is None and not app.exception


def test_report_page_lists_tables_with_positions_under_warning(app):
    labels_by_popover = {
        popover.proto.popover.label: {button.label for button in popover.get("download_button")}
        for popover in app.get("popover")
    }
    exact_names = {"decisions.csv", "units.geojson", "footprints.geojson", "herds.csv"}
    assert exact_names <= labels_by_popover["Tables with positions"]
    assert labels_by_popover["Tables"] == {
        "estimates.csv",
        "tallies.csv",
        "units.csv",
        "strata.csv",
    }
