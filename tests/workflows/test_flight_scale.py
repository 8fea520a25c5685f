"""Simulated flights through distorting lenses, and with a recorded scale that is wrong."""

from dataclasses import replace

import pytest

from benchmarks.simulation.aerial.flight_config import MAVIC_3E_DISTORTION, PHANTOM_4_RTK_DISTORTION
from benchmarks.simulation.aerial.flight_simulation import FlightConfig, simulate_flight
from benchmarks.true_boxes import store_boxes
from tests.hand_flights import HERD_PX, add_photos, store_mock_detections
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.flights import list_flights, set_details
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results

TRANSECTS = FlightConfig(
    seed=300,
    lines=2,
    photos_per_line=8,
    overlap=0.6,
    sidelap=-1,
    width_px=480,
    height_px=360,
    gsd_m=0.1,
    gps_error_m=0.5,
    height_error=0,
    animals=60,
    largest_herd=6,
)
"""Its lines are too short to average out 3 m of GPS error. `benchmarks/lenses.py` has that."""


def count_flight(survey, flight_config, directory):
    truth = simulate_flight(flight_config, directory)
    add_imagery(survey, [directory])
    store_boxes(survey, truth.boxes)
    match_animals(survey)
    return truth


def measure_area_km2(survey):
    return compute_area_km2(load_results(survey).surveyed_area)


@pytest.mark.parametrize("radial_distortion", [MAVIC_3E_DISTORTION, PHANTOM_4_RTK_DISTORTION])
@pytest.mark.parametrize(
    ("is_recorded", "area_tolerance", "count_tolerance"), [(True, 0.02, 0.03), (False, 0.05, 0.05)]
)
def test_area_and_count_are_right_through_distorting_lens(
    radial_distortion, is_recorded, area_tolerance, count_tolerance, survey, tmp_path
):
    flight_config = replace(
        TRANSECTS, radial_distortion=radial_distortion, records_lens=is_recorded
    )
    truth = count_flight(survey, flight_config, tmp_path / "flight")
    results = load_results(survey)
    assert measure_area_km2(survey) == pytest.approx(truth.searched_km2, rel=area_tolerance)
    assert len(results.animals) == pytest.approx(truth.visible_animal_count, rel=count_tolerance)
    assert list_flights(results)[0].lens.startswith("Calibrated" if is_recorded else "Fitted")


@pytest.mark.parametrize("height_ratio", [0.6, 3.28])
def test_height_that_contradicts_gps_baselines_withholds_area(height_ratio, survey, tmp_path):
    flight_config = replace(TRANSECTS, overlap=0.5, height_error=height_ratio - 1, animals=0)
    truth = count_flight(survey, flight_config, tmp_path / "flight")
    (flight,) = list_flights(load_results(survey))
    ((warning, sources),) = flight.sources_by_warning.items()
    recorded_m, measured_m = (float(word) for word in warning.split() if word.isdigit())
    height_m = flight_config.flight_height_m
    assert (recorded_m, measured_m) == pytest.approx((height_m * height_ratio, height_m), rel=0.05)
    assert (len(sources), flight.with_area, estimate_survey(survey).searched_km2) == (16, 0, 0)

    set_details(survey, height_m=height_m, override=True)
    store_boxes(survey, truth.boxes)
    match_animals(survey)
    assert measure_area_km2(survey) == pytest.approx(truth.searched_km2, rel=0.03)
    assert list_flights(load_results(survey))[0].lens == "No distortion known"


@pytest.mark.parametrize(("side_px", "length_text"), [(60, "6.0 m long"), (5, "0.5 m long")])
def test_implausible_body_length_withholds_area_until_accepted(
    side_px, length_text, survey, tmp_path
):
    add_photos(survey, tmp_path, [(0, 0)])
    herd = [(x, y + 40, 0.9) for x, y in HERD_PX]
    results = store_mock_detections(survey, lambda _: herd, side_px=side_px)
    (warning,) = list_flights(results)[0].sources_by_warning
    assert "10.0 cm a pixel" in warning and f"'cattle' are {length_text}" in warning
    assert (len(results.animals), len(results.footprints)) == (6, 0)
    set_details(survey, trust_scale=True)
    match_animals(survey)
    assert measure_area_km2(survey) == pytest.approx(0.04 * 0.03, rel=0.01)
