"""Time the report and the HTML map of a survey with 100,000 animals.

python benchmarks/reporting.py [FOLDER]

The survey is a simulated flight of a plan over a park of two strata. Its photos are small and
blank, and ground-truth boxes replace the detector. Each file is written by a separate `export`
command.
"""

import os
import resource
import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
import shapely
from measuring import measure_command
from playwright.sync_api import sync_playwright
from true_boxes import store_boxes

from benchmarks.simulation import parks
from benchmarks.simulation.aerial.files import write_photo
from benchmarks.simulation.aerial.flights import (
    SceneOrigin,
    compute_leg_frames,
    iterate_timed_frames,
)
from benchmarks.simulation.reserve import TAKE_OFF_TIME
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.sampling.planning.flight_designs import Optics
from wildsurvey.workflows import planning
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.publishing import get_output_file_name
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey
from wildsurvey.workflows.years import set_typed_figures

ANIMAL_COUNT = 100_500
"""Exceeds 100,000 because a few animals lie where two photos overlap and are not counted."""
SPECIES = ["seal", "cattle", "sheep", "elephant", "bird"]
SITE = SceneOrigin("EPSG:32735", 540_000, 7_279_000)


def build_survey(output_directory):
    camera = Optics(width_px=640, height_px=480, sensor_width_mm=12.69, focal_mm=8.8)
    design = planning.make_design(spacing_m=600, seed=1, camera=camera, overlap_percent=0)
    plan = planning.plan_flight(parks.georeference_strata(parks.build_park_strata()), design)
    survey, rng, paths = (
        open_survey(output_directory / "survey", create=True),
        np.random.default_rng(0),
        [],
    )
    planning.adopt_plan(survey, plan)
    for frame, capture_time in iterate_timed_frames(
        compute_leg_frames(plan.legs, design, SITE), TAKE_OFF_TIME
    ):
        paths.append(output_directory / "photos" / f"{len(paths):05}.jpg")
        pixels = np.full((480, 640, 3), rng.integers(90, 160, 3), np.uint8)
        write_photo(
            paths[-1], pixels, SITE.compute_capture_metadata(frame, capture_time), optimise=False
        )
    add_imagery(survey, [output_directory / "photos"])
    images = load_results(survey).images
    paths_in_zones = images["path"][
        shapely.contains(plan.zones.union_all(), images.geometry.to_numpy())
    ]
    weights = rng.lognormal(0, 1.2, len(paths_in_zones))
    corners = rng.uniform((10, 60), (620, 410), (ANIMAL_COUNT, 2))
    boxes = pd.DataFrame(np.hstack([corners, corners + 8]), columns=BOX_COLUMNS).assign(
        path=rng.choice(paths_in_zones, ANIMAL_COUNT, p=weights / weights.sum()),
        species=rng.choice(SPECIES, ANIMAL_COUNT, p=[0.4, 0.3, 0.15, 0.1, 0.05]),
    )
    store_boxes(survey, boxes)
    previous_estimates = [
        (year, species, rng.uniform(5e4, 2e5)) for year in (2018, 2021, 2024) for species in SPECIES
    ]
    set_typed_figures(
        survey,
        [
            {"year": year, "species": species, "estimate": estimate, "se": estimate / 9}
            for year, species, estimate in previous_estimates
        ],
    )


def time_export(survey, output_directory, name, exact):
    options, path = ["--exact"] * exact, output_directory / get_output_file_name(name, exact)
    usage_before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [
        "-m",
        "wildsurvey.cli",
        "export",
        survey.directory,
        "--out",
        output_directory,
        "--only",
        name,
    ]
    measurement = measure_command([sys.executable, *command, *options])
    usage_after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu_s = (
        usage_after.ru_utime + usage_after.ru_stime - usage_before.ru_utime - usage_before.ru_stime
    )
    print(
        f"{path.name}: {measurement.seconds:.1f} s, {cpu_s:.1f} s of CPU, "
        f"{path.stat().st_size / 1e6:.1f} MB, load {os.getloadavg()[0]:.1f}"
    )


def time_map_load(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(
            offline=True, viewport={"width": 1920, "height": 1080}
        ).new_page()
        page.screenshot()  # Wait for browser start-up to finish.
        start_time, start_cpu_s = time.perf_counter(), get_browser_cpu_s()
        page.goto(path.as_uri())
        page.wait_for_selector("body.drawn")
        page.screenshot()
        seconds, cpu_s = time.perf_counter() - start_time, get_browser_cpu_s() - start_cpu_s
        print(f"  opened in {seconds:.2f} s, {cpu_s:.2f} s of CPU, load {os.getloadavg()[0]:.1f}")


def get_browser_cpu_s():
    return sum(
        sum(process.cpu_times()[:2]) for process in psutil.Process().children(recursive=True)
    )


with tempfile.TemporaryDirectory() as temporary_directory:
    output_directory = Path(sys.argv[1] if sys.argv[1:] else temporary_directory).resolve()
    if not (output_directory / "survey").exists():
        build_survey(output_directory)
    survey = open_survey(output_directory / "survey")
    results = load_results(survey)
    print(f"{len(results.animals):,} animals in {len(results.images):,} photos")
    for exact in (False, True):
        time_export(survey, output_directory, "report.pdf", exact)
        time_export(survey, output_directory, "map.html", exact)
        time_map_load(output_directory / get_output_file_name("map.html", exact))
