import json
import re

import geopandas as gpd
import openpyxl
import pytest
import shapely
from playwright.sync_api import expect

from benchmarks.simulation.aerial.flights import compute_leg_frames, write_flight_photos
from benchmarks.simulation.reserve import SCENE_ORIGIN, TAKE_OFF_TIME
from benchmarks.simulation.terrain.land_cover import render_sand
from benchmarks.simulation.terrain.scene import Scene
from benchmarks.simulation.wildlife.animals import Animal
from tests.browser.actions import get_button, get_map_frame, navigate_to, run_detection_in_app
from tests.browser.conftest import RUNNING_SELECTOR
from tests.outputs import read_pdf
from wildsurvey.store.documents import write_document
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.planning import make_design, read_design
from wildsurvey.workflows.publishing import publish_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings

MARKUP_NAME = "</script><img src=x> l'Île"
PLAN_FORM_VALUES = {
    "Pixels across": 400,
    "Pixels along": 300,
    "Sensor width, mm": 12.69,
    "Focal length, mm": 8.8,
    "Height, m": 11.1,
    "Overlap, %": 0,
    "Bearing, °": 90,
    "Spacing, m": 32,
}
FIND_MARKER_SCRIPT = """tiles => {
  for (const tile of tiles) {
    const pixels = tile.getContext("2d").getImageData(0, 0, 256, 256).data;
    const at = pixels.findIndex((value, index) => index % 4 === 3 && value === 255) >> 2;
    const { left, top, width } = tile.getBoundingClientRect();
    if (at >= 0) return [left + ((at % 256) * width) / 256, top + ((at >> 8) * width) / 256];
  }
}"""


def download_file(page, label, directory):
    with page.expect_download() as download_info:
        get_button(page, label).click()
    download_info.value.save_as(directory / download_info.value.suggested_filename)
    return directory / download_info.value.suggested_filename


def plan_flight_in_app(page, directory):
    beach = shapely.transform(shapely.box(0, 0, 22, 160), SCENE_ORIGIN.to_degrees)
    feature = {"type": "Feature", "properties": {}, "geometry": beach.__geo_interface__}
    (directory / "park.geojson").write_text(json.dumps(feature))
    get_button(page, "Plan the flight").click()
    page.locator("input[type=file]").set_input_files(directory / "park.geojson")
    page.get_by_role("combobox", name="Camera").click()
    page.get_by_role("option", name="Another camera").click()
    for label, value in PLAN_FORM_VALUES.items():
        page.get_by_role("spinbutton", name=label).fill(str(value))
        page.keyboard.press("Enter")
    expect(page.get_by_text("The strip is 16 m wide at 4.0 cm a pixel")).to_be_visible()
    expect(page.get_by_test_id("stMetricValue").nth(1)).to_have_text("50.0%")
    expect(get_map_frame(page).locator(".planned")).to_be_attached()
    get_button(page, "Save the plan").click()
    # The saved plan moves the page's elements. A popover opened before they settle can close.
    expect(get_button(page, "Other formats")).to_be_visible()
    expect(page.locator(RUNNING_SELECTOR)).to_have_count(0)
    expect(get_map_frame(page).locator(".planned")).to_be_attached()
    get_button(page, "Other formats").click()
    legs = gpd.read_file(download_file(page, "GeoJSON", directory))
    page.keyboard.press("Escape")
    return legs


def complete_audit(page, survey):
    """Complete the audit, rejecting every fifth detection so that the corrected estimate differs
    from the raw one.
    """
    get_button(page, "Start the guided check").click()
    expect(page.get_by_role("heading", name="Review: ")).to_be_visible()
    get_button(page, "Start the guided check").click()
    expect(page.locator(".review")).to_have_attribute("data-shown", "0")
    audit = read_check(load_results(survey))
    for index in range(len(audit.queue)):
        expect(page.locator(".review")).to_have_attribute("data-shown", str(index))
        page.keyboard.press("y" if index % 5 else "n")
    expect(page.locator(".review .save-status")).to_have_text("All saved")
    page.get_by_text("Check ground").click()
    expect(page.locator(".review .position")).to_have_text(["Tile 1"])
    for index in range(audit.tiles_needed):
        expect(page.locator(".review")).to_have_attribute("data-shown", str(index))
        page.keyboard.press("Enter")
    expect(page.locator(".review .save-status")).to_have_text("All saved")


def test_workflow_from_plan_to_report_gives_consistent_estimates(
    survey, open_page, address, browser, tmp_path
):
    change_settings(survey, name=MARKUP_NAME, confidence=0.3, species=("seal",))
    write_document(survey, make_design(spacing_m=200, seed=1))  # Fixes the random start.
    with open_page(address, f"?survey={survey.id}") as page:
        legs = plan_flight_in_app(page, tmp_path)
        # Every transect has seals, so the estimate is quotable whichever ones the audit rejects.
        numbers = [n for n in range(1, 96) if n % 2 or n > 60]
        positions = [(3 + 7 * n % 17, 1.6 * n + n * n % 7) for n in numbers]
        seal_animals = [
            Animal("seal", x, y, 1.7, 47 * n, 0, n) for n, (x, y) in enumerate(positions)
        ]
        frames = compute_leg_frames(legs, read_design(survey), SCENE_ORIGIN)
        photos = write_flight_photos(
            Scene(1, seal_animals, render_sand),
            SCENE_ORIGIN,
            frames,
            TAKE_OFF_TIME,
            tmp_path / "card",
        )
        navigate_to(page, "Survey")
        page.get_by_label("Or name a folder").fill(f'"{tmp_path / "card"}"')
        page.get_by_role("button", name="Add", exact=True).click()
        run_detection_in_app(page, len(photos))
        navigate_to(page, "Plan")
        expect(page.get_by_test_id("stMetricValue").nth(1)).to_have_text("100%")
        assert set(load_results(survey).units["unit"]) == set(legs["transect"])

        navigate_to(page, "Overview")
        complete_audit(page, survey)
        navigate_to(page, "Estimate")
        expect(page.get_by_text("Fit to quote").first).to_be_visible()
        card = page.get_by_test_id("stColumn").filter(has_text="95% CI").first.inner_text()
        displayed_values = re.match(r"\s*seal\s+(\d+)\s+95% CI (\d+) to (\d+)", card).groups()
        navigate_to(page, "Overview")
        expect(page.get_by_text("95% CI {1} to {2}".format(*displayed_values))).to_be_visible()
        get_button(page, "Get the report").click()
        report, workbook, web_map = (
            download_file(page, label, tmp_path)
            for label in ("Report (PDF)", "Excel workbook", "Map for a browser")
        )

    text = read_pdf(report)
    assert "seal {} 95% CI {} to {}".format(*displayed_values) in text
    assert "planned 32 m apart from a random start" in text and "The guided check covered" in text
    sheet = openpyxl.load_workbook(workbook)["Estimates"]
    row = {heading.value: cell.value for heading, cell in zip(sheet[1], sheet[2], strict=True)}
    assert tuple(f"{row[name]:.0f}" for name in ("estimate", "lower", "upper")) == displayed_values
    assert row["basis"] == "corrected" and row["estimate"] == pytest.approx(0.8 * row["raw"], 0.15)

    with browser.new_context(offline=True) as context:
        page, errors_and_requests = context.new_page(), []
        page.on("pageerror", lambda error: errors_and_requests.append(error))
        page.on("request", lambda request: errors_and_requests.append(request.url))
        page.goto(web_map.as_uri())
        expect(
            page.get_by_text("seal: {} (95% CI {} to {},".format(*displayed_values))
        ).to_be_visible()
        expect(page.get_by_role("heading", name=MARKUP_NAME)).to_be_visible()
        expect(page.locator(".pie")).to_be_visible()
        for checkbox in page.get_by_role("checkbox").all():
            checkbox.uncheck()
        expect(page.locator(".pie")).to_have_count(0)
        assert errors_and_requests == [web_map.as_uri()]

        (exact_map,) = publish_survey(survey, tmp_path, ["map.html"], exact=True)
        page.goto(exact_map.as_uri())
        expect(page.locator(".leaflet-image-layer").first).to_be_visible()
        marker_position = page.locator("canvas.leaflet-tile").evaluate_all(FIND_MARKER_SCRIPT)
        page.mouse.click(*marker_position)
        popup = page.locator(".leaflet-popup-content").inner_text()
        coordinates = [float(value) for value in popup.partition(" at ")[2].split(", ")]
        animals = load_results(survey).animals[["latitude", "longitude"]]
        assert (animals - coordinates).abs().max(axis=1).min() < 1e-6
        assert errors_and_requests == [web_map.as_uri(), exact_map.as_uri()]
