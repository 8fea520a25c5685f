"""Measure area, count and density on simulated flights through distorting lenses.

python benchmarks/lenses.py [--seeds 5] [--first-seed 300]

Every flight has 3 m of GPS error, 3° of yaw error and no height bias. True boxes replace the
detector. `ignored` is the area error of a pinhole model on the same flights.
"""

import argparse
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import shapely
from counting import DRONE, FIRST_HELD_OUT_SEED, create_flight_survey, format_error_range
from true_boxes import store_boxes

from benchmarks.simulation.aerial.flight_config import MAVIC_3E_DISTORTION, PHANTOM_4_RTK_DISTORTION
from benchmarks.simulation.aerial.optics import list_corners
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.geometry.placement import apply_homography
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.results import load_results

LENSES = {"k1 -0.11": MAVIC_3E_DISTORTION, "k1 -0.27": PHANTOM_4_RTK_DISTORTION}
FLIGHTS = {
    "block": replace(DRONE, height_error=0),
    "transects": replace(DRONE, height_error=0, lines=3, overlap=0.6, sidelap=-1, animals=600),
}


def measure_errors(flight_config):
    """Return the percentage errors of area, count, density and a pinhole model's area."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        survey, truth = create_flight_survey(flight_config, Path(temporary_directory))
        store_boxes(survey, truth.boxes)
        match_animals(survey)
        results = load_results(survey)
    area_ratio = compute_area_km2(results.surveyed_area) / truth.searched_km2
    count_ratio = len(results.animals) / truth.visible_animal_count
    corners = list_corners(flight_config.width_px, flight_config.height_px)
    pinhole_footprints = apply_homography(np.stack(truth.photos["to_ground"]), corners)
    pinhole_km2 = shapely.union_all(shapely.polygons(pinhole_footprints)).area / 1e6
    ratios = area_ratio, count_ratio, count_ratio / area_ratio, pinhole_km2 / truth.searched_km2
    return 100 * (np.array(ratios) - 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first-seed", type=int, default=FIRST_HELD_OUT_SEED)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    for flight, lens, is_recorded in product(FLIGHTS, LENSES, (True, False)):
        flight_config = replace(
            FLIGHTS[flight], radial_distortion=LENSES[lens], records_lens=is_recorded
        )
        errors = np.array([measure_errors(replace(flight_config, seed=seed)) for seed in seeds])
        area, count, density = map(format_error_range, errors.T[:3])
        print(
            f"{flight}, {lens}, {'recorded' if is_recorded else 'fitted'}: area {area}, "
            f"count {count}, density {density}, ignored {errors[:, 3].mean():+.1f}%",
            flush=True,
        )


if __name__ == "__main__":
    main()
