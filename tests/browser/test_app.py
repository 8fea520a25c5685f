import geopandas as gpd
import pytest
from playwright.sync_api import expect

from benchmarks.simulation.aerial.files import write_photo
from tests.browser.actions import (
    assert_image_loaded,
    get_button,
    get_map_frame,
    navigate_to,
    run_detection_in_app,
    upload_path,
)
from tests.files import write_raster
from wildsurvey.workflows.surveys import create_survey

MARKUP_NAME = "<img src=x> ![a](http://x.test/a) {{ 1 }} `é` :smile:"


@pytest.fixture
def page(survey, open_page, address):
    with open_page(address, f"survey?survey={survey.id}") as page:
        yield page


def create_survey_in_app(page, name):
    get_button(page, "New survey").click()
    page.get_by_role("textbox", name="Name", exact=True).fill(name)
    get_button(page, "Create").click()
    expect(page.get_by_text("This survey has no imagery yet")).to_be_visible()
    expect(page.locator("input[name=imagery-folder]")).to_have_count(1)


def test_uploaded_geotiff_is_processed_and_exported_as_geopackage(page, herd, tmp_path):
    upload_path(page, write_raster(tmp_path / "m.tif", herd[0]))
    run_detection_in_app(page, 1)

    navigate_to(page, "Map")
    boxes = get_map_frame(page).locator(".animal-box")
    expect(boxes).to_have_count(30)
    tiles = get_map_frame(page).locator(".leaflet-tile-loaded")
    expect(tiles.first).to_be_attached()
    assert max(tiles.evaluate_all("tiles => tiles.map(tile => tile.naturalWidth)")) == 256
    boxes.nth(3).click()
    assert_image_loaded(get_map_frame(page).locator(".animal-card img"))
    page.get_by_role("slider").press("End")
    expect(boxes).to_have_count(0)

    navigate_to(page, "Estimate")
    expect(page.get_by_text("Unreviewed detections: do not quote")).to_be_visible()
    expect(page.get_by_text("Total count: 0.13 ha searched")).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_have_count(4)
    expect(page.get_by_test_id("stMetricValue").last).to_have_text("30")
    navigate_to(page, "Report")
    with page.expect_download() as download:
        get_button(page, "GeoPackage for QGIS").click()
    download.value.save_as(tmp_path / "out.gpkg")
    assert gpd.read_file(tmp_path / "out.gpkg", layer="detections").geometry.count() == 30

    navigate_to(page, "Estimate")
    page.get_by_text("Draw it").click()
    get_map_frame(page).get_by_title("Draw a rectangle").click()
    page.locator("iframe[title*=folium]").scroll_into_view_if_needed()
    frame = page.locator("iframe[title*=folium]").bounding_box()
    page.mouse.move(frame["x"] + 100, frame["y"] + 5)
    page.mouse.down()
    page.mouse.move(frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] - 5, steps=4)
    page.mouse.up()
    expect(page.get_by_label("Name of shape 1")).to_be_visible()
    get_button(page, "Use the drawn area").click()
    expect(page.get_by_text("Animals outside the survey area")).to_be_visible()


def test_directory_upload_handles_ungeoreferenced_photos_and_markup_names(page, herd, tmp_path):
    write_photo(tmp_path / "card" / "100" / "<b>é.jpg", herd[0])
    (tmp_path / "card" / "empty.jpg").touch()
    create_survey_in_app(page, MARKUP_NAME)
    heading = page.get_by_role("heading", name="Survey: ").inner_text()
    assert heading.replace("\u2060", "").strip() == f"Survey: {MARKUP_NAME}"
    upload_path(page, tmp_path / "card")
    expect(page.get_by_text("Skipped 1 file. empty.jpg is empty")).to_be_visible()
    run_detection_in_app(page, 1)

    navigate_to(page, "Map")
    expect(get_map_frame(page).locator(".animal-box")).to_have_count(30)
    assert_image_loaded(get_map_frame(page).locator(".leaflet-tile-loaded").first)
    get_map_frame(page).locator(".animal-box").nth(3).click()
    expect(get_map_frame(page).locator(".animal-card")).to_contain_text("<b>é.jpg")
    navigate_to(page, "Estimate")
    expect(page.get_by_text("Animals in images of unknown area, tallied apart")).to_be_visible()

    create_survey("Another")  # A new tab would open this survey, as the most recent.
    page.reload()
    expect(page.get_by_text("Animals in images of unknown area, tallied apart")).to_be_visible()
