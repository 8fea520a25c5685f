"""Compare track counts with plain sums and distance thresholds on simulated flights.

python benchmarks/counting.py [--data DATA.yaml] [--seeds 10] [--only NAME ...]

Every flight has 3 m of GPS error and 3° of yaw error. All cases except `area` and `crewed` also
have a 5% height error. With --data, the real detector also runs on a simulated flight over a scene
built from the `val` images.
"""

import argparse
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from scenes import GEOTRANSFORM, make_flight_scene, write_mosaic
from scipy.spatial import KDTree
from true_boxes import store_boxes

from benchmarks.simulation.aerial.flight_simulation import (
    CREWED_FLIGHT_CONFIG,
    FlightConfig,
    simulate_flight,
)
from wildsurvey.geometry.geodesy import approximate_offsets_m
from wildsurvey.store import runs
from wildsurvey.store.images import read_images
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.flights import set_details
from wildsurvey.workflows.imagery.georeferencing import georeference_detections, georeference_images
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey

DRONE = FlightConfig(width_px=800, height_px=600, gsd_m=0.08)
WALKING = replace(DRONE, walk_m_s=1)
FLIGHTS = {
    "still": DRONE,
    "walking": WALKING,
    "walking, low overlap": replace(WALKING, overlap=0.6, sidelap=0.3, lines=3, photos_per_line=9),
    "walking, long lines": replace(WALKING, lines=3, photos_per_line=50, animals=500),
    "milling": replace(DRONE, walk_m_s=0.5, milling=True),
    "still, on water": replace(DRONE, ground="water"),
    "swimming": replace(WALKING, ground="water"),
}
THRESHOLDS_M = (1, 2, 3, 5, 8, 12)
FIRST_HELD_OUT_SEED = 300
"""No parameter was tuned on seeds at or above this value."""


def count_by_distance(survey):
    """Yield the count after distance-based deduplication at each of `THRESHOLDS_M`.

    A box is dropped if a retained box from another photo lies within the threshold.
    """
    with survey.connect() as db:
        images = georeference_images(read_images(db, survey), {})
        detections = runs.read_detections(db, load_results(survey).confidence)
    detections = georeference_detections(detections, images)
    lonlat = detections[["longitude", "latitude"]].to_numpy()
    tree, image_ids = (
        KDTree(approximate_offsets_m(lonlat[0], lonlat)),
        detections["image_id"].to_numpy(),
    )
    for threshold_m in THRESHOLDS_M:
        is_kept = np.zeros(len(detections), bool)
        for row, neighbours in enumerate(tree.query_ball_point(tree.data, threshold_m)):
            is_kept[row] = not (
                is_kept[neighbours] & (image_ids[neighbours] != image_ids[row])
            ).any()
        yield is_kept.sum()


def create_flight_survey(flight_config, temporary_directory, scene=None):
    truth = simulate_flight(flight_config, temporary_directory / "flight", scene)
    survey = open_survey(temporary_directory / "survey", create=True)
    add_imagery(survey, [temporary_directory / "flight"])
    return survey, truth


def list_counts(survey):
    results = load_results(survey)
    return np.array([len(results.animals), len(results.detections), *count_by_distance(survey)])


def count_true_boxes(flight_config, temporary_directory):
    survey, truth = create_flight_survey(flight_config, temporary_directory)
    store_boxes(survey, truth.boxes)
    match_animals(survey)
    return list_counts(survey) / truth.visible_animal_count


def count_real_scene(data_yaml, seed, temporary_directory):
    seed += FIRST_HELD_OUT_SEED
    scene = make_flight_scene(data_yaml, seed=seed)
    mosaic_survey = open_survey(temporary_directory / "whole", create=True)
    add_imagery(
        mosaic_survey,
        [write_mosaic(temporary_directory / "m.tif", scene, *scene.shape[1::-1], tiled=True)],
    )
    survey, _ = create_flight_survey(
        FlightConfig(seed=seed, gsd_m=GEOTRANSFORM.a), temporary_directory, scene
    )
    for current_survey in (mosaic_survey, survey):
        detect_animals(current_survey)
    counts, mosaic_count = list_counts(survey), len(load_results(mosaic_survey).animals)
    print(f"  seed {seed}: {mosaic_count} animals on the whole scene, {counts[0]} from the flight")
    return counts / mosaic_count


def measure_area(seed, temporary_directory):
    survey, truth = create_flight_survey(
        replace(DRONE, seed=seed, height_error=0), temporary_directory
    )
    store_boxes(survey, truth.boxes)
    match_animals(survey)
    return estimate_survey(survey).searched_km2 / truth.searched_km2


def measure_crewed_density(overlap, seed, temporary_directory):
    flight_config = replace(
        CREWED_FLIGHT_CONFIG,
        seed=seed,
        overlap=overlap,
        width_px=640,
        height_px=480,
        height_error=0,
    )
    survey, truth = create_flight_survey(flight_config, temporary_directory)
    for side in ("left", "right"):
        flights = add_imagery(survey, [temporary_directory / "flight" / side]).flights
        set_details(survey, flights, height_m=90, tilt_deg=45, facing=side, logs=[truth.track])
    store_boxes(survey, truth.boxes)
    match_animals(survey)
    density_km2 = estimate_survey(survey).tallies["density_km2"].sum()
    return density_km2 / (truth.visible_animal_count / truth.searched_km2)


def measure_errors(seed_count, run_trial):
    """Return the percentage error of the ratio from `run_trial` for each seed."""
    ratios = []
    for seed in range(seed_count):
        with tempfile.TemporaryDirectory() as temporary_directory:
            ratios.append(run_trial(seed, Path(temporary_directory)))
    return 100 * (np.array(ratios) - 1)


def format_error_range(errors):
    return f"{errors.mean():+.1f}% ({errors.min():+.1f} to {errors.max():+.1f})"


def print_errors(name, errors):
    best_index = (errors[:, 2:] ** 2).mean(axis=0).argmin()
    print(
        f"{name}: {format_error_range(errors[:, 0])}; plain sum {errors[:, 1].mean():+.0f}%; "
        f"best threshold, {THRESHOLDS_M[best_index]} m, "
        f"{format_error_range(errors[:, 2 + best_index])}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--only", nargs="+", default=[*FLIGHTS, "detector", "area", "crewed"])
    options = parser.parse_args()
    seed_count = options.seeds
    for name in options.only:
        if name in FLIGHTS:

            def run_trial(seed, temporary_directory, flight_config=FLIGHTS[name]):
                return count_true_boxes(
                    replace(flight_config, seed=FIRST_HELD_OUT_SEED + seed), temporary_directory
                )

            print_errors(name, measure_errors(seed_count, run_trial))
    if options.data and "detector" in options.only:
        errors = measure_errors(min(seed_count, 3), partial(count_real_scene, options.data))
        print_errors("real detector", errors)
    if "area" in options.only:
        print(f"searched area: {format_error_range(measure_errors(seed_count, measure_area))}")
    for overlap in (0.4, -0.1) if "crewed" in options.only else ():
        errors = measure_errors(seed_count, partial(measure_crewed_density, overlap))
        print(f"crewed density, photos overlapping by {overlap:.0%}: {format_error_range(errors)}")


if __name__ == "__main__":
    main()
