"""Check that interrupted detection runs give the same output as an uninterrupted run.

python benchmarks/broken_runs.py DATA.yaml

Kills `detect` at 20 random times, and then one Dask worker during a run.
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scenes import make_composite, write_mosaic

from benchmarks.simulation.aerial.flight_simulation import FlightConfig, simulate_flight
from wildsurvey.workflows.surveys import open_survey

sys.path.append(str(Path(__file__).parents[1]))
from tests.clusters import start_cluster

KILL_COUNT = 20


def start_detection(image_directory, output_directory, *options):
    command = [
        sys.executable,
        "-m",
        "wildsurvey.cli",
        "detect",
        image_directory,
        "--out",
        output_directory,
        *options,
    ]
    return subprocess.Popen(command, stderr=subprocess.DEVNULL)


def count_saved_results(survey_directory):
    """Return the numbers of saved images and tiles, asserting database integrity."""
    if not (survey_directory / "survey.sqlite").exists():
        return 0, 0
    with open_survey(survey_directory).connect() as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return db.execute("SELECT (SELECT count(*) FROM searches), count(*) FROM tiles").fetchone()


with tempfile.TemporaryDirectory() as temporary_directory:
    image_directory, reference_directory, interrupted_directory, distributed_directory = (
        Path(temporary_directory, directory_name) for directory_name in ("in", "a", "b", "c")
    )
    simulate_flight(FlightConfig(lines=4, photos_per_line=12), image_directory)
    pattern = make_composite(Path(sys.argv[1]), 4608, 4608)
    write_mosaic(image_directory / "m.tif", pattern, 20_000, 20_000, tiled=True, compress="jpeg")
    start_time = time.perf_counter()
    assert start_detection(image_directory, reference_directory).wait() == 0
    seconds, expected = (
        time.perf_counter() - start_time,
        (reference_directory / "detections.csv").read_bytes(),
    )
    start_time = time.perf_counter()
    start_detection(image_directory, reference_directory).wait()
    idle_seconds, rng = time.perf_counter() - start_time, random.Random(0)

    saved_counts = []
    for _ in range(KILL_COUNT):
        process = start_detection(image_directory, interrupted_directory)
        time.sleep(rng.uniform(0.3 * idle_seconds, idle_seconds + 2 * seconds / KILL_COUNT))
        process.kill()
        process.wait()
        saved_counts.append(count_saved_results(interrupted_directory))
    assert start_detection(image_directory, interrupted_directory).wait() == 0
    print(
        f"{len(expected.splitlines()) - 1:,} detections. Images and tiles at each kill: "
        f"{saved_counts}"
    )
    print(
        f"Killed {KILL_COUNT} times:",
        (interrupted_directory / "detections.csv").read_bytes() == expected,
    )

    with start_cluster() as (address, workers):
        process = start_detection(image_directory, distributed_directory, "--scheduler", address)
        while (
            not distributed_directory.joinpath("survey.sqlite-wal").exists()
            or not count_saved_results(distributed_directory)[1]
        ):
            time.sleep(0.5)
        workers[0].kill()
        assert process.wait() == 0
    print("A worker killed:", (distributed_directory / "detections.csv").read_bytes() == expected)
