"""Time a 3 GB striped mosaic with no overviews in Chromium, from upload to count and map.

python benchmarks/upload.py DATA.yaml [SCREENSHOT.png]

It needs 7 GB of temporary disk space.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from scenes import make_labelled_composite, write_mosaic

from wildsurvey.workflows.surveys import open_survey, register_survey

sys.path.append(str(Path(__file__).parents[1]))
from tests.server import serve_app

SIDE_PX = 31_623
IS_MAP_RENDERED_JS = """() => document.querySelector(".leaflet-tile-loaded")
    && !document.querySelector(".leaflet-zoom-anim, .leaflet-tile:not(.leaflet-tile-loaded)")"""


def run_steps(page, mosaic_path):
    """Perform each browser step, and yield its label when it completes."""
    page.locator("input[name=imagery-files]").set_input_files(mosaic_path)
    (start_button := page.get_by_role("button", name="Find animals in 1 image")).wait_for()
    yield "upload"
    start_button.click()
    page.get_by_text("1 of 1", exact=True).wait_for()
    page.get_by_role("button", name="Cancel").wait_for(state="detached")
    yield f"count ({page.get_by_test_id('stMetricValue').nth(3).inner_text()} animals)"
    page.get_by_role("link", name="Map", exact=True).click()
    frame = page.wait_for_selector("iframe[title*=folium]").content_frame()
    frame.wait_for_function(IS_MAP_RENDERED_JS)
    yield "whole map"
    for _ in range(6):
        with page.expect_response("**/api/surveys/**"):
            frame.locator(".leaflet-control-zoom-in").click()
        frame.wait_for_function(IS_MAP_RENDERED_JS)
        yield "zoom in"


with tempfile.TemporaryDirectory() as directory_name, sync_playwright() as playwright:
    temporary_directory = Path(directory_name).resolve()
    os.environ["WILDSURVEY_HOME"] = str(temporary_directory / "home")
    pattern, _ = make_labelled_composite(Path(sys.argv[1]), 7680, 7680, is_dense=False)
    mosaic = write_mosaic(
        temporary_directory / "mosaic.tif", pattern, SIDE_PX, SIDE_PX, blockysize=1
    )
    register_survey(survey := open_survey(temporary_directory / "survey", create=True))
    with serve_app([sys.executable, "-m", "wildsurvey.cli"], temporary_directory) as base_url:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(300_000)
        page.goto(f"{base_url}/survey?survey={survey.id}")
        page.get_by_text("This survey has no imagery yet").wait_for()
        start_time = previous_time = time.perf_counter()
        for step in run_steps(page, mosaic):
            now = time.perf_counter()
            print(
                f"{step}: {now - previous_time:.1f} s, {now - start_time:.0f} s in all", flush=True
            )
            previous_time = now
        if sys.argv[2:]:
            page.screenshot(path=sys.argv[2])
