"""Whole simulated flights, with 3 m of GPS error, 3° of yaw error and 5% of height error."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from affine import Affine

from benchmarks.simulation.aerial.flight_simulation import (
    CREWED_FLIGHT_CONFIG,
    FlightConfig,
    simulate_flight,
)
from benchmarks.true_boxes import store_boxes
from tests.files import write_raster
from tests.hand_flights import (
    add_photos,
    build_herd_survey,
    get_herd_detections,
    store_mock_detections,
)
from wildsurvey.geometry.placement import compute_offsets_m
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.flights import set_details
from wildsurvey.workflows.imagery import matching
from wildsurvey.workflows.importing import add_imagery, remove_imagery
from wildsurvey.workflows.results import load_results

DRONE_CONFIG = FlightConfig(width_px=640, height_px=480, gsd_m=0.1)


@pytest.fixture(scope="module")
def simulate_cached_flight(tmp_path_factory):
    """A function that renders each `FlightConfig` once, and returns its directory and truth."""

    @cache
    def render_flight(flight_config):
        directory = tmp_path_factory.mktemp("flight")
        return directory, simulate_flight(flight_config, directory)

    return render_flight


@pytest.fixture
def match_flight(survey, simulate_cached_flight):
    def simulate_and_match(flight_config, detect=lambda boxes: boxes):
        directory, ground_truth = simulate_cached_flight(flight_config)
        add_imagery(survey, [directory])
        store_boxes(survey, detect(ground_truth.boxes))
        matching.match_animals(survey)
        return load_results(survey), ground_truth

    return simulate_and_match


@pytest.mark.parametrize(
    ("changes", "within"),
    [
        ({}, 0.01),
        ({"seed": 1, "longitude": 180, "latitude": -17}, 0.01),
        ({"seed": 2, "ground": "water"}, 0.01),
        ({"seed": 3, "walk_m_s": 1}, 0.03),
        ({"seed": 4, "walk_m_s": 0.5, "milling": True}, 0.03),
    ],
    ids=["still", "antimeridian", "water", "walking", "milling"],
)
def test_matching_counts_each_animal_once(changes, within, match_flight):
    results, ground_truth = match_flight(replace(DRONE_CONFIG, **changes))
    assert len(results.detections) > 4 * ground_truth.visible_animal_count
    assert len(results.animals) == pytest.approx(ground_truth.visible_animal_count, rel=within)


def test_registration_corrects_area_and_positions(match_flight, survey):
    results, ground_truth = match_flight(DRONE_CONFIG)
    assert estimate_survey(survey).searched_km2 == pytest.approx(
        ground_truth.searched_km2, rel=0.03
    )
    observations = results.detections.merge(ground_truth.boxes, on=["x1", "y1", "x2", "y2"])
    assert (observations.groupby("animal_id")["animal"].nunique() == 1).mean() > 0.97
    actual_lonlat, expected_lonlat = (
        rows[["longitude", "latitude"]].to_numpy()
        for rows in (observations, ground_truth.animals.loc[observations["animal"]])
    )
    assert (
        np.median(np.linalg.norm(compute_offsets_m(actual_lonlat, expected_lonlat), axis=1)) < 1.5
    )


def test_matching_tolerates_missed_and_misclassified_detections(match_flight):
    def degrade_boxes(boxes):
        random_values = np.random.default_rng(0).random(len(boxes))
        return boxes.assign(species=boxes["species"].mask(random_values > 0.93, "seal"))[
            random_values > 0.15
        ]

    results, ground_truth = match_flight(DRONE_CONFIG, degrade_boxes)
    assert len(results.animals) == pytest.approx(ground_truth.visible_animal_count, rel=0.02)
    assert (results.animals["species"] == "seal").mean() < 0.02


def test_turns_and_ferry_legs_are_excluded_from_transects(match_flight):
    flight_config = replace(DRONE_CONFIG, sidelap=-0.5, lines=3, ferry_m=200, photos_in_turns=True)
    results, ground_truth = match_flight(flight_config)
    lines = results.images["path"].map(ground_truth.photos.set_index("path")["line"])
    assert len(results.units) == 3
    assert ((results.photo_units == "") == (lines == 0)).mean() > 0.85


def test_oblique_photos_with_roll_give_true_density(survey, tmp_path):
    flight_config = replace(
        CREWED_FLIGHT_CONFIG, width_px=640, height_px=480, lines=2, animals=3000, height_error=0
    )
    ground_truth = simulate_flight(flight_config, tmp_path / "flight")
    add_imagery(survey, [tmp_path / "flight"])
    set_details(survey, height_m=90, logs=[ground_truth.track])
    store_boxes(survey, ground_truth.boxes)
    # The photos are matched as nadir here, so the keypoints must be recomputed after the tilt is
    # set.
    matching.match_animals(survey)
    for side in ("left", "right"):
        flights = add_imagery(survey, [tmp_path / "flight" / side]).flights
        set_details(survey, flights, tilt_deg=45, facing=side)
    store_boxes(survey, ground_truth.boxes)
    matching.match_animals(survey)
    assert load_results(survey).images["registered"].mean() > 0.9
    density = estimate_survey(survey).tallies["density_km2"].sum()
    assert density == pytest.approx(
        ground_truth.visible_animal_count / ground_truth.searched_km2, rel=0.05
    )


@pytest.mark.parametrize(("score", "counted"), [(0.6, False), (0.65, True)])
def test_detection_in_one_of_three_views_needs_over_twice_threshold(
    score, counted, survey, tmp_path
):
    def get_detections(photo_index):
        return get_herd_detections(photo_index) + [(280, 80, score)] * (photo_index == 0)

    results = build_herd_survey(survey, tmp_path / "flight", get_detections=get_detections)
    assert results.confidence == 0.3
    assert sorted(results.animals["views"]) == [1] * counted + [3] * 6
    assert results.detections["animal_id"].isna().sum() == (not counted)


def test_changing_photos_invalidates_stale_matches(survey, tmp_path):
    results = build_herd_survey(survey, tmp_path / "flight")
    remove_imagery(survey, results.images.index[-1:])
    assert not load_results(survey).matched
    assert len(load_results(survey).animals) == 6
    add_photos(survey, tmp_path / "more", [(0, 10)], first_index=2)
    assert store_mock_detections(survey, get_herd_detections).animals["views"].to_list() == [3] * 6


@pytest.mark.parametrize("overlap_px", [0, 200])
def test_animal_on_mosaic_boundary_is_counted_once(
    overlap_px, herd, run_detection, survey, tmp_path
):
    pixels, boxes = herd
    # The seam is at 80% of the box width. The next test puts seams through box centres.
    central_boxes = boxes[np.abs(boxes[:, 0] - 500) < 200]
    split_x = int(
        central_boxes[(central_boxes[:, 2] - central_boxes[:, 0]).argmax(), [0, 2]] @ (0.2, 0.8)
    )
    for name, (start, stop) in {"a": (0, split_x + overlap_px), "b": (split_x, 1024)}.items():
        transform = Affine(0.04, 0, 500_000 + 0.04 * start, 0, -0.04, 9_700_000)
        write_raster(tmp_path / "in" / f"{name}.tif", pixels[:, start:stop], transform)
    assert len(run_detection(tmp_path / "in").animals) == len(boxes)
    assert estimate_survey(survey).searched_km2 == pytest.approx(
        1024 * 768 * 0.04**2 / 1e6, rel=0.01
    )


@pytest.mark.parametrize("overlap_px", [0, 200])
def test_detect_animals_counts_animals_bisected_by_seams_once(
    overlap_px, herd, run_detection, tmp_path
):
    pixels, boxes = herd
    # Each seam passes through the centre of the widest box in one third of the image.
    centres_px, widths_px = boxes[:, [0, 2]].mean(axis=1), boxes[:, 2] - boxes[:, 0]
    seams_px = [
        int(centres_px[(widths_px * (centres_px // (1024 / 3) == index)).argmax()])
        for index in range(3)
    ]
    for start, stop in pairwise([0, *seams_px, 1024]):
        transform = Affine(0.04, 0, 500_000 + 0.04 * start, 0, -0.04, 9_700_000)
        mosaic_pixels = pixels[:, start : stop + overlap_px]
        write_raster(tmp_path / "in" / f"{start}.tif", mosaic_pixels, transform)
    assert len(run_detection(tmp_path / "in").animals) == len(boxes)


@pytest.mark.parametrize("start_px", [100, 800, 900, 904])
def test_animal_truncated_in_one_of_two_mosaics_is_counted_once(start_px, survey, tmp_path):
    """The box spans x = 890 to 930, and the first mosaic ends at x = 904."""
    rows = []
    for name, (start, stop) in {"a": (0, 904), "b": (start_px, 3000)}.items():
        transform = Affine(0.04, 0, 500_000 + 0.04 * start, 0, -0.04, 9_700_000)
        path = write_raster(
            tmp_path / "in" / f"{name}.tif",
            np.full((200, stop - start, 3), 90, np.uint8),
            transform,
        )
        rows.append((path, "seal", max(890, start) - start, 50, min(930, stop) - start, 70))
    add_imagery(survey, [tmp_path / "in"])
    store_boxes(survey, pd.DataFrame(rows, columns=["path", "species", "x1", "y1", "x2", "y2"]))
    matching.match_animals(survey)
    assert len(load_results(survey).animals) == 1
