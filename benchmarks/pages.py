"""Time each page, map move, command and function, on a small survey and on a full season.

python benchmarks/pages.py [PHOTOS | SURVEY ...]

SURVEY is the directory of a survey that `season.py` wrote. It is copied, and not changed. A page is
timed in Chromium from the click on its link until its script finishes. CPU time includes commands
and the app's server, and excludes the browser. Each step starts when the server is idle.
"""

import itertools
import json
import os
import shutil
import sys
import tempfile
import time
import urllib.parse
from functools import partial
from pathlib import Path

import psutil
from measuring import measure_command
from playwright.sync_api import sync_playwright
from season import make_season_survey

from wildsurvey.web.api.routes import get_survey_url
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.exporting import DETECTION_FILES, export_survey
from wildsurvey.workflows.freezing import freeze_result
from wildsurvey.workflows.publishing import render_output
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide, finish_tiles
from wildsurvey.workflows.summaries.precomputation import precompute_results
from wildsurvey.workflows.surveys import open_survey, register_survey

sys.path.append(str(Path(__file__).parents[1]))
from tests.server import NO_PROXY_OPENER, serve_app

COMMAND = [sys.executable, "-m", "wildsurvey.cli"]
PAGES = ("Plan", "Survey", "Flights", "Map", "Review", "Estimate", "Trends", "Report", "Model")
VIEWS = {8: (32, -3, 35, -1), 14: (32.98, -1.95, 33.08, -1.9), 20: (32.999, -1.991, 33.001, -1.99)}
MAX_IDLE_CPU_SECONDS = 0.04
IS_SCRIPT_FINISHED_JS = """title =>
    [...document.querySelectorAll("[data-test-script-state=notRunning] h2")]
    .some(heading => heading.textContent.startsWith(title))"""
"""Polled on every animation frame. Playwright's built-in waits poll at intervals of up to 1 s."""


def time_call(function):
    """Return the wall time and the CPU time of `function`, in seconds."""
    start_time, start_cpu_time = time.perf_counter(), measure_cpu_time()
    function()
    return time.perf_counter() - start_time, measure_cpu_time() - start_cpu_time


def measure_cpu_time():
    servers = [child for child in psutil.Process().children() if "app" in child.cmdline()]
    return sum(os.times()[:4]) + sum(sum(server.cpu_times()[:2]) for server in servers)


def wait_until_idle():
    """Wait until the server has finished its background work and the browser's requests."""
    while time_call(lambda: time.sleep(1))[1] > MAX_IDLE_CPU_SECONDS:
        pass


def time_functions(survey):
    yield "`draw_check`", time_call(lambda: draw_check(survey, seed=0))
    audit = read_check(load_results(survey))
    decide(audit.results, audit.queue.index[:190], "confirmed", check=audit)
    decide(audit.results, audit.queue.index[190:200], "rejected", check=audit)
    finish_tiles(audit, range(200))
    yield (
        "`wildsurvey estimate` after review",
        time_call(lambda: measure_command([*COMMAND, "estimate", survey.directory])),
    )
    yield "`freeze_result`", time_call(lambda: freeze_result(survey, "Benchmark"))
    yield "`report.pdf`", time_call(lambda: render_output(survey, "report.pdf"))
    yield "`map.html`", time_call(lambda: render_output(survey, "map.html"))


def time_survey(browser, survey, working_directory):
    """Time the survey as a detection run leaves it, and again after an audit."""

    def time_app(stage, is_thorough):
        start_cpu_time, start_time = measure_cpu_time(), time.perf_counter()
        with serve_app(COMMAND, working_directory) as base_url, browser.new_page() as page:
            wait_until_idle()
            times = time.perf_counter() - start_time, measure_cpu_time() - start_cpu_time
            yield f"Starting the server {stage}", times
            page.set_default_timeout(300_000)
            for name, times in time_pages(page, base_url, survey, is_thorough):
                yield f"{name} {stage}", times

    yield "`precompute_results`", time_call(lambda: precompute_results(survey))
    yield (
        "The three detection files",
        time_call(lambda: export_survey(survey, working_directory / "out", DETECTION_FILES)),
    )
    yield from time_app("after detection", is_thorough=True)
    yield from time_functions(survey)
    yield from time_app("after review", is_thorough=False)


def time_pages(page, base_url, survey, is_thorough):
    """Time the first visits and then, if `is_thorough`, later visits and map moves, or otherwise
    the first visit after each further decision.
    """

    def wait_for_page(name):
        page.wait_for_function(IS_SCRIPT_FINISHED_JS, arg=f"{name}: ")

    def open_page(name):
        page.get_by_role("link", name=name, exact=True).click()
        wait_for_page(name)

    def request_route(route, view):
        query = urllib.parse.urlencode({"view": json.dumps(view)})
        NO_PROXY_OPENER.open(f"{base_url}{get_survey_url(survey)}/{route}?{query}").read()

    yield (
        "Opening the survey",
        time_call(
            lambda: (page.goto(f"{base_url}/?survey={survey.id}"), wait_for_page("Overview"))
        ),
    )
    yield "Background work after opening", time_call(wait_until_idle)
    for pass_name in ("first", "again")[: 1 + is_thorough]:
        for name in (*PAGES, "Overview"):
            wait_until_idle()
            yield f"{name} page, {pass_name}", time_call(partial(open_page, name))
    if not is_thorough:
        for name in ("Review", "Estimate", "Report", "Overview"):
            open_page("Plan")
            results = load_results(survey)
            decide(results, results.animals.index[-1:], "rejected")
            wait_until_idle()
            yield f"{name} page, after one rejection", time_call(partial(open_page, name))
        return
    open_page("Plan")
    filters = {"species": list(load_results(survey).listed_species), "confidence": 0}
    for pass_name, (zoom, bounds) in itertools.product(("first", "again"), VIEWS.items()):
        view = {"bounds": bounds, "zoom": zoom}
        routes = {"animals": view | filters, "layers/outlines": view, "layers/unscaled": view}
        seconds = time_call(
            lambda route_views=routes: [
                request_route(*route_view) for route_view in route_views.items()
            ]
        )
        yield f"Map move at zoom {zoom}, {pass_name}", seconds


with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for source in sys.argv[1:] or ("1000", "50000"):
        with tempfile.TemporaryDirectory() as directory_name:
            temporary_directory = Path(directory_name).resolve()
            os.environ["WILDSURVEY_HOME"] = str(temporary_directory / "home")
            if source.isdigit():
                season = make_season_survey(temporary_directory / "photos", int(source))
            else:
                season = open_survey(shutil.copytree(source, temporary_directory / "survey"))
                register_survey(season)
            print(f"{source:<55} wall s  CPU s")
            for label, (wall_s, cpu_s) in time_survey(browser, season, temporary_directory):
                print(f"{label:<55} {wall_s:6.2f} {cpu_s:6.2f}", flush=True)
print(f"--help: {min(measure_command([*COMMAND, '--help']).seconds for _ in range(3)):.2f} s")
