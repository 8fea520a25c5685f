"""The sample survey on first use, served from the built wheel."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_image_loaded, get_button, get_map_frame, navigate_to
from tests.server import APP_COMMAND, NO_PROXY_OPENER, serve_app

ROOT = Path(__file__).parents[2]


@pytest.fixture
def site_directory(tmp_path):
    """A directory that contains the unpacked wheel."""
    build_command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build_command, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    return tmp_path / "site"


def assert_sample_shows_results(page):
    """Assert that the overview fits the viewport, and that each results page has content."""
    page.set_viewport_size({"width": 1366, "height": 768})
    expect(page.get_by_role("heading", name="Sample reserve (simulated)")).to_be_visible()
    cards = page.locator(".species-card").filter(has_text="95% CI ")
    expect(cards.locator("svg.series")).to_have_count(4)
    expect(cards.filter(has_text="kob").locator(".trend.increase")).to_be_visible()
    assert_image_loaded(cards.locator("img").first)
    expect(get_map_frame(page).locator(".cluster").first).to_be_visible()
    expect(page.get_by_text("answered from the simulation's truth")).to_be_visible()
    expect(get_button(page, "Get the report")).to_be_in_viewport(ratio=1)
    expect(page.locator(".notice, [data-testid=stAlert]")).to_have_count(0)
    for container in (page.get_by_test_id("stMain"), page.locator(".card-panel")):
        assert container.evaluate("element => element.scrollHeight - element.clientHeight") == 0

    get_button(page, "Present").click()
    presentation = page.frame_locator("iframe[title=Presentation]")
    expect(presentation.locator(".cluster").first).to_be_visible()
    expect(presentation.locator("nav button")).to_have_text(
        ["Map", "Herds", "Trends", "Camera traps"]
    )
    page.keyboard.press("ArrowRight")
    expect(presentation.locator("h1")).to_contain_text("The largest")
    expect(presentation.locator(".animal-box").first).to_be_attached()
    presentation.get_by_role("button", name="Trends").click()
    expect(presentation.locator(".trends svg")).to_have_count(4)
    page.keyboard.press("PageDown")
    expect(presentation.locator(".timeline .station")).to_have_count(5)
    page.keyboard.press("Escape")
    expect(page.locator("iframe[title=Presentation]")).to_have_count(0)

    navigate_to(page, "Survey")
    expect(page.get_by_text("takes no other photos")).to_be_visible()
    navigate_to(page, "Map")
    get_map_frame(page).get_by_role("button", name="Whole survey").click()
    expect(get_map_frame(page).locator(".cluster").first).to_be_visible()
    navigate_to(page, "Trends")
    expect(page.get_by_text("A real increase").first).to_be_visible()
    navigate_to(page, "Estimate")
    expect(page.get_by_text("95% CI ").first).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_have_count(6)
    page.get_by_text("Total count", exact=True).click()
    expect(page.get_by_text("A total count is never scaled up")).to_be_visible()


def test_wheel_shows_sample_without_modifying_installation(site_directory, open_page, tmp_path):
    initial_paths = sorted(site_directory.rglob("*"))
    with serve_app(
        APP_COMMAND, tmp_path, PYTHONPATH=str(site_directory), PYTHONDONTWRITEBYTECODE="1"
    ) as address:
        with open_page(address) as page:
            assert_sample_shows_results(page)
        assert NO_PROXY_OPENER.open(f"{address}/api/static/vendor/leaflet/leaflet.js").status == 200
    # Streamlit names only this address when it has read the bundled settings.
    assert f"URL: {address}" in (tmp_path / "server.log").read_text()
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("home/surveys/savanna/survey.*"))
    assert bytes(site_directory / "wildsurvey" / "bundle" / "sample_data") in stored
    assert sorted(site_directory.rglob("*")) == initial_paths
