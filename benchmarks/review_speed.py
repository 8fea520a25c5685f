"""Time the review in Chromium, in surveys of 100,000 detections.

python benchmarks/review_speed.py [DETECTIONS]

A key is pressed every 0.4 s, and its latency is measured to the frame that shows the next item and
its image. Then 200 keys are pressed with no delay. The boxes lie at random on a synthetic
background.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from playwright.sync_api import expect, sync_playwright
from scenes import write_mosaic
from true_boxes import store_boxes

from benchmarks.simulation.aerial.files import write_photo
from benchmarks.simulation.wildlife.herds import render_herd
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.store.decisions import read_decisions
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.surveys import create_survey

sys.path.append(str(Path(__file__).parents[1]))
from tests.server import serve_app

TIMED_KEY_COUNT, BURST_KEY_COUNT, PAUSE_MS = 100, 200, 400
MEASURE_KEY_LATENCY_JS = """async (root, [count, pause]) => {
  const frame = () => new Promise(requestAnimationFrame), times = [];
  for (let due = performance.now() + pause; times.length < count; ) {
    await new Promise((resume) => setTimeout(resume, due - performance.now()));
    const next = `${Number(root.dataset.index) + 1}`;
    dispatchEvent(new KeyboardEvent("keydown", { key: "yn"[times.length % 2] }));
    do await frame(); while (root.dataset.shown !== next);
    times.push(performance.now() - due);
    due = performance.now() + pause;
  }
  return times;
}"""


def make_photos(output_directory, background):
    """Write 100 copies of a photo with different trailing bytes, so that each must be decoded."""
    write_photo(output_directory / "0.jpg", np.tile(background, (4, 6, 1)), optimise=False)
    jpeg_bytes = (output_directory / "0.jpg").read_bytes()
    for index in range(1, 100):
        (output_directory / f"{index}.jpg").write_bytes(jpeg_bytes + bytes([index]))
    return sorted(output_directory.iterdir()), (6000, 4000)


def make_mosaic(output_directory, background):
    output_directory.mkdir()
    layout = {"tiled": True, "compress": "jpeg", "photometric": "ycbcr"}
    write_mosaic(output_directory / "mosaic.tif", background, 32_000, 32_000, **layout)
    return [output_directory / "mosaic.tif"], (32_000, 32_000)


def make_survey(name, paths, size, detection_count):
    rng, survey = np.random.default_rng(0), create_survey(name)
    corners = rng.uniform(0, np.subtract(size, 40), (detection_count, 2))
    boxes = pd.DataFrame(np.hstack([corners, corners + 36]), columns=BOX_COLUMNS).assign(
        path=rng.choice(paths, detection_count),
        species=rng.choice(["seal", "sheep"], detection_count),
        confidence=rng.uniform(0.7, 1, detection_count),
    )
    add_imagery(survey, paths)
    store_boxes(survey, boxes)
    match_animals(survey)
    draw_check(survey)
    return survey


def count_decisions(survey):
    with survey.connect() as db:
        return len(read_decisions(db))


def time_review(page, base_url, survey, mode):
    initial_count, widget = count_decisions(survey), page.locator(".review")
    page.goto(f"{base_url}/review?survey={survey.id}&mode={mode}")
    expect(widget).to_have_attribute("data-shown", "0")
    page.wait_for_timeout(2000)
    latencies_ms = widget.evaluate(MEASURE_KEY_LATENCY_JS, [TIMED_KEY_COUNT, PAUSE_MS])
    start_time = time.perf_counter()
    for _ in range(BURST_KEY_COUNT):
        page.keyboard.press("y")
    expect(widget).to_have_attribute("data-index", str(TIMED_KEY_COUNT + BURST_KEY_COUNT))
    expect(widget.locator(".save-status")).to_have_text("All saved")
    stored_count = count_decisions(survey) - initial_count - TIMED_KEY_COUNT
    latency_cells = " | ".join(
        f"{np.percentile(latencies_ms, percentile):.0f} ms" for percentile in (50, 95, 100)
    )
    return (
        f"{latency_cells} | {stored_count} of {BURST_KEY_COUNT}, in "
        f"{time.perf_counter() - start_time:.1f} s"
    )


expect.set_options(timeout=120_000)
detection_count, background = (
    int(next(iter(sys.argv[1:]), 100_000)),
    render_herd(1000, 1000, 30, "seal")[0],
)
with tempfile.TemporaryDirectory() as directory_name, sync_playwright() as playwright:
    temporary_directory = Path(directory_name).resolve()
    os.environ["WILDSURVEY_HOME"] = str(temporary_directory / "home")
    surveys = {
        label: make_survey(
            label, *make_imagery(temporary_directory / label, background), detection_count
        )
        for label, make_imagery in {
            "100 photos of 24 MP": make_photos,
            "a gigapixel mosaic": make_mosaic,
        }.items()
    }
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    print(
        "| Survey | Mode | Median | 95% within | Slowest | Quick keys stored |\n" + "|---" * 6 + "|"
    )
    with serve_app([sys.executable, "-m", "wildsurvey.cli"], temporary_directory) as base_url:
        for label, survey in surveys.items():
            for mode in ("detections", "chosen"):
                print(
                    f"| {label} | {mode} | {time_review(page, base_url, survey, mode)} |",
                    flush=True,
                )
