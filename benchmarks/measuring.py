"""Measure the wall time and peak memory of a subprocess."""

import contextlib
import csv
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class CommandMeasurement:
    seconds: float
    peak_gb: float
    output: str


def measure_command(command, **options):
    """Run `command` to completion. Raise `SubprocessError` if its exit code is non-zero."""
    start_time, peak_bytes = time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen(
            [str(argument) for argument in command], stdout=log, stderr=log, **options
        )
        while True:
            with contextlib.suppress(psutil.Error):
                peak_bytes = max(peak_bytes, process.memory_info().rss)
            with contextlib.suppress(psutil.TimeoutExpired):
                exit_code = process.wait(0.02)
                break
        log.seek(0)
        output = log.read()
    if exit_code:
        raise subprocess.SubprocessError(output)
    return CommandMeasurement(time.perf_counter() - start_time, peak_bytes / 1e9, output)


def measure_detection(path):
    """Run `wildsurvey detect` into a new survey. Return the measurement and animal count."""
    with tempfile.TemporaryDirectory() as output_directory:
        measurement = measure_command(
            [sys.executable, "-m", "wildsurvey.cli", "detect", path, "--out", output_directory]
        )
        with open(f"{output_directory}/detections.csv", encoding="utf-8") as csv_file:  # noqa: PTH123
            return measurement, sum(bool(row["animal_id"]) for row in csv.DictReader(csv_file))
