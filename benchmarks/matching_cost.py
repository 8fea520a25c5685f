"""Measure the time that georeferencing and matching add to a detection run.

python benchmarks/matching_cost.py

Work that runs concurrently with detection is counted at its full CPU time, as if it were blocking.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.simulation.aerial.flight_simulation import FlightConfig, simulate_flight
from wildsurvey.detection import pipeline
from wildsurvey.workflows import detecting, importing, results
from wildsurvey.workflows.surveys import open_survey

LARGE_PHOTO_OPTIONS = {
    "width_px": 5472,
    "height_px": 3648,
    "gsd_m": 0.025,
    "lines": 3,
    "photos_per_line": 10,
}
FLIGHTS = {
    "20 MP, still": FlightConfig(**LARGE_PHOTO_OPTIONS),
    "20 MP, walking": FlightConfig(**LARGE_PHOTO_OPTIONS, walk_m_s=1),
    "2 MP, still": FlightConfig(),
}
overhead_durations_s = []


def instrument_function(module, function_name, clock):
    function = getattr(module, function_name)

    def call_with_timing(*arguments):
        start_time = clock()
        result = function(*arguments)
        overhead_durations_s.append(clock() - start_time)
        return result

    setattr(module, function_name, call_with_timing)


def time_detection(flight_directory):
    """Return the seconds spent on detection, and on georeferencing and matching."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        survey = open_survey(temporary_directory, create=True)
        overhead_durations_s.clear()
        start_time = time.perf_counter()
        importing.add_imagery(survey, [flight_directory])
        detecting.detect_animals(survey)
        results.load_results(survey)
        return time.perf_counter() - start_time - sum(overhead_durations_s), sum(
            overhead_durations_s
        )


instrument_function(importing, "georeference_photos", time.perf_counter)
instrument_function(pipeline, "make_thumbnail", time.thread_time)
instrument_function(pipeline, "extract_keypoints", time.thread_time)
instrument_function(detecting, "match_animals", time.perf_counter)
instrument_function(results, "load_results", time.perf_counter)
for name, flight_config in FLIGHTS.items():
    with tempfile.TemporaryDirectory() as flight_directory:
        simulate_flight(flight_config, Path(flight_directory))
        detection_s, overhead_s = map(
            median, zip(*(time_detection(flight_directory) for _ in range(3)), strict=True)
        )
    print(
        f"{name}: search {detection_s:.1f} s, placing and matching {overhead_s:.1f} s, "
        f"{overhead_s / detection_s:+.0%}"
    )
