"""Time camera-trap processing.

python -m benchmarks.trap_speed photos ../shared/data
python -m benchmarks.trap_speed records
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import psutil
from playwright.sync_api import sync_playwright

from benchmarks.simulation.trap_scenes import save_trap_photo
from tests.server import serve_app
from wildsurvey.networks import hub
from wildsurvey.traps.analysis.visits import find_visits
from wildsurvey.traps.readers.media import read_frame
from wildsurvey.web.traps.timeline import TimelineView, plot_timeline
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.surveys import open_survey, register_survey
from wildsurvey.workflows.traps.exporting import MAIN_FILES, export_traps
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study

PHOTO_SIZE = (3264, 2448)
SEQUENCE_COUNT, PHOTOS_PER_SEQUENCE, PHOTOS_PER_BURST = 4, 30, 5
RECORD_COUNT, STATION_COUNT, SPECIES_COUNT, DAY_COUNT = 1_000_000, 30, 12, 365
START_TIME = datetime(2025, 1, 1)


def get_cpu_s():
    """Return the CPU seconds of this process and its descendants, including server and browser."""
    current_process = psutil.Process()
    return sum(
        sum(process.cpu_times()[:4])
        for process in (current_process, *current_process.children(recursive=True))
    )


@contextmanager
def print_duration(label):
    wall_s, cpu_s = time.perf_counter(), get_cpu_s()
    yield
    wall_s, cpu_s = time.perf_counter() - wall_s, get_cpu_s() - cpu_s
    print(f"{label}: {wall_s:.2f} s, {cpu_s:.2f} CPU s, load {os.getloadavg()[0]:.1f}", flush=True)


def time_photos(data_directory, work_directory):
    """Time `wildsurvey traps` on evenly spaced sequences of one site's photos, resized to 8 MP."""
    for model in (hub.TRAP_DETECTOR, hub.EMBEDDER, hub.SPECIES_CLASSIFIER):
        hub.download(model)
    sequences = np.array_split(
        sorted((data_directory / "traps" / "one-site").iterdir()), SEQUENCE_COUNT
    )
    paths = [path for sequence in sequences for path in sequence[:PHOTOS_PER_SEQUENCE]]
    for index, path in enumerate(paths):
        pixels = cv2.resize(read_frame(path, 0, 256), PHOTO_SIZE)
        noise = np.random.default_rng(index).integers(0, 12, pixels.shape, np.uint8)
        capture_time = START_TIME + timedelta(hours=index // PHOTOS_PER_BURST, seconds=index)
        save_trap_photo(
            work_directory / "A" / path.name, cv2.add(pixels, noise), capture_time, quality=92
        )
    command = [
        sys.executable,
        "-m",
        "wildsurvey.cli",
        "traps",
        work_directory / "A",
        "--region",
        "north-america",
        "--out",
        work_directory / "s",
    ]
    with print_duration(f"{len(paths)} photos"):
        subprocess.run(command, check=True, capture_output=True)


def write_records(path):
    """Write a CSV of records in bursts of about four photos, at random times over a year."""
    rng = np.random.default_rng(0)
    burst_ids = rng.integers(0, RECORD_COUNT // 4, RECORD_COUNT)

    def sample_per_burst(choice_count):
        return rng.integers(0, choice_count, RECORD_COUNT // 4)[burst_ids]

    seconds = sample_per_burst(DAY_COUNT * 86_400) + rng.integers(0, 300, RECORD_COUNT)
    table = {
        "source": [f"IMG_{index:07}.JPG" for index in range(RECORD_COUNT)],
        "station": np.char.add("Station ", sample_per_burst(STATION_COUNT).astype(str)),
        "time": np.datetime64(START_TIME, "s") + seconds,
        "species": np.char.add("species ", sample_per_burst(SPECIES_COUNT).astype(str)),
        "count": rng.integers(1, 9, RECORD_COUNT),
    }
    pd.DataFrame(table).to_csv(path, index=False)


def time_records(work_directory):
    os.environ["WILDSURVEY_HOME"] = str(work_directory / "home")
    write_records(work_directory / "records.csv")
    survey = open_survey(work_directory / "survey", create=True)
    with print_duration("Import the table"):
        add_traps(survey, [work_directory / "records.csv"])
    with print_duration("Read the survey and find its visits"):
        visits = (study := load_study(survey)).visits
    with print_duration(f"Find the {len(visits):,} visits alone"):
        find_visits(study.records, 30)
    with print_duration("Build the timeline"):
        view = TimelineView(
            study.stations, study.species, visits["start"].min(), visits["end"].max()
        )
        plot_timeline(study, view.select(visits), view, assign_trap_colours(study)).to_json()
    with print_duration("Write records.csv and visits.csv"):
        export_traps(survey, work_directory / "out", MAIN_FILES)
    register_survey(survey)
    with (
        serve_app([sys.executable, "-m", "wildsurvey.cli"], work_directory) as base_url,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(300_000)
        page.goto(f"{base_url}/trap_visits?survey={survey.id}")
        page.wait_for_selector(".heatmaplayer image")
        page.get_by_role("button", name="Cancel").wait_for(state="detached")
        for gap_minutes in (30, 60, 5):
            page.wait_for_timeout(3000)
            field = page.get_by_role("spinbutton", name="Gap between visits")
            field.fill(str(gap_minutes))
            page.evaluate("document.querySelector('.scatterlayer').dataset.stale = 1")
            with print_duration(f"In Chromium, from a gap of {gap_minutes} to the new timeline"):
                field.press("Enter")
                page.wait_for_function(
                    "document.querySelector('.scatterlayer:not([data-stale]) .point')"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["photos", "records"])
    parser.add_argument("data", type=Path, nargs="?")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        if options.what == "photos":
            time_photos(options.data, Path(temporary_directory))
        else:
            time_records(Path(temporary_directory))
