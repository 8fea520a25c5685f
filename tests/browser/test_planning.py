from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.actions import get_button, get_map_frame
from tests.polling import wait_until
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.years import read_other_years

SHAPE_SELECTOR = "path.leaflet-interactive"
IS_NARROWER_SCRIPT = """([selector, width]) => document.querySelector("iframe[title*=folium]")
  ?.contentDocument?.querySelector(selector)?.getBoundingClientRect().width < width"""


def enter_number(page, label, value):
    page.get_by_role("spinbutton", name=label).fill(str(value))
    page.keyboard.press("Enter")


def draw_rectangle(page, left_px):
    frame = get_map_frame(page)
    frame.get_by_title("Draw a rectangle").click()
    box = frame.locator(".leaflet-container").bounding_box()
    page.mouse.move(box["x"] + left_px, box["y"] + 40)
    page.mouse.down()
    page.mouse.move(box["x"] + left_px + 120, box["y"] + 160, steps=4)
    page.mouse.up()


def test_drawn_park_survives_map_reload_and_typed_figure_keeps_separator(
    survey, open_page, address
):
    with open_page(address, f"plan?survey={survey.id}") as page:
        page.get_by_text("Draw it", exact=True).click()
        enter_number(page, "Latitude", -2.3)
        enter_number(page, "Longitude", 34.8)
        draw_rectangle(page, 300)
        expect(page.get_by_label("Name of shape 1")).to_be_visible()
        drawn_width_px = get_map_frame(page).locator(SHAPE_SELECTOR).bounding_box()["width"]
        enter_number(page, "Width of the map, km", 20)
        page.wait_for_function(IS_NARROWER_SCRIPT, arg=[SHAPE_SELECTOR, 0.7 * drawn_width_px])
        draw_rectangle(page, 600)
        expect(page.get_by_label("Name of shape 2")).to_be_visible()
        get_button(page, "Use the drawn park").click()
        get_button(page, "Save the plan").click()
        with page.expect_download() as download_info:
            get_button(page, "Litchi").click()
        with ZipFile(download_info.value.path()) as archive:
            assert archive.namelist()[:2] == ["litchi-01.csv", "litchi-02.csv"]

        page.get_by_role("link", name="Trends").click()
        grid = page.get_by_test_id("stDataFrame").locator(".dvn-scroller")
        for x_px, text in ((100, "2019"), (240, "seal"), (380, "1,900")):
            grid.dblclick(position={"x": x_px, "y": 52})
            page.locator(".gdg-input").fill(text)
            page.keyboard.press("Enter")
            expect(page.locator(".gdg-input")).to_have_count(0)
        # Streamlit debounces the grid's edits, with no visible sign. A longer timer in the same
        # page fires after that one, on a computer of any speed.
        page.evaluate("new Promise(resolve => setTimeout(resolve, 1000))")
        get_button(page, "Save the figures").click()
        typed_figures = wait_until(lambda: read_other_years(survey).typed)
    assert load_results(survey).zones["name"].to_list() == ["Stratum 1", "Stratum 2"]
    assert [entry.estimate for entry in typed_figures] == [pytest.approx(1900)]
