"""Check that planned transects cover a park evenly, and that their predicted precision holds.

python benchmarks/planning.py [STARTS [PILOTS]]
"""

import sys

import numpy as np
import pandas as pd
import shapely

from benchmarks.simulation import parks
from wildsurvey.workflows import planning

START_COUNT, PILOT_COUNT = (*map(int, sys.argv[1:]), *(3000, 40)[len(sys.argv) - 1 :])
FLIGHTS_PER_PILOT = 50
HERDS_PER_KM2 = {"Hills": 1.5, "Plains": 8}
STRATA = parks.build_park_strata()
ZONES = parks.georeference_strata(STRATA)


def measure_coverage(past_edge):
    park = shapely.union_all(list(STRATA.values()))
    west, south, east, north = park.bounds
    points = np.random.default_rng(0).uniform((west, south), (east, north), (30_000, 2))
    points = points[shapely.contains_xy(park, *points.T)]
    point_geometries = shapely.points(points)
    tree, hit_counts = shapely.STRtree(point_geometries), np.zeros(len(points))
    point_strata = np.where(shapely.contains_xy(STRATA["Hills"], *points.T), *STRATA)
    for seed in range(START_COUNT):
        design = planning.make_design(spacing_m=500, bearing_deg=20, seed=seed, past_edge=past_edge)
        legs = planning.plan_flight(ZONES, design).legs
        half_photo_m = design.resolution_m * design.camera.height_px / 2
        leg_indices, point_indices = tree.query(
            parks.build_strips(legs, design.strip_m, half_photo_m), "contains"
        )
        hit_counts[
            point_indices[legs["stratum"].to_numpy()[leg_indices] == point_strata[point_indices]]
        ] += 1
    relative_errors = pd.Series(hit_counts / START_COUNT / (design.strip_m / design.spacing_m) - 1)
    squares = (
        relative_errors.groupby(list((points // 1000).T)).agg(["mean", "size"]).query("size >= 10")
    )
    is_near_boundary = shapely.dwithin(park.boundary, point_geometries, design.strip_m / 2)
    print(
        f"past_edge={past_edge}: {len(squares)} squares of 1 km, {squares['mean'].min():+.1%} to "
        f"{squares['mean'].max():+.1%}; arm {relative_errors[points[:, 0] > 7500].mean():+.1%}; "
        f"island {relative_errors[points.sum(axis=1) < -12_500].mean():+.1%}; "
        f"rim ({is_near_boundary.mean():.0%} of the park) "
        f"{relative_errors[is_near_boundary].mean():+.1%}"
    )


def simulate_survey(design, rng):
    """Return the estimate and its ratio to the true count, for new herds and a new random start."""
    design = design.model_copy(update={"seed": int(rng.integers(1e9))})
    animals = np.vstack(
        [
            parks.generate_animal_positions(STRATA[stratum], HERDS_PER_KM2[stratum], rng)
            for stratum in STRATA
        ]
    )
    legs = planning.plan_flight(ZONES, design).legs
    estimate = parks.estimate_from_strips(legs, design.strip_m, STRATA, animals)
    return estimate, estimate.estimate / len(animals)


def measure_precision(target_cv):
    rng, errors = np.random.default_rng(1), []
    pilot = planning.make_design(spacing_m=500, bearing_deg=20)
    for _ in range(PILOT_COUNT):
        pilot_estimate, _ = simulate_survey(pilot, rng)
        design = planning.choose_spacings(ZONES, pilot, pilot_estimate.strata, target_cv)
        errors.append([simulate_survey(design, rng)[1] - 1 for _ in range(FLIGHTS_PER_PILOT)])
    pilot_rmse = np.sqrt(np.mean(np.square(errors), axis=1))
    print(
        f"predicted SE {target_cv:.0%}: simulated {np.sqrt(np.mean(pilot_rmse**2)):.1%}, bias "
        f"{np.mean(errors):+.1%}; within a fifth for "
        f"{np.mean(abs(target_cv / pilot_rmse - 1) < 0.2):.0%}"
        f" of {PILOT_COUNT} earlier surveys"
    )


for past_edge in (False, True):
    measure_coverage(past_edge)
for target_cv in (0.05, 0.1, 0.15):
    measure_precision(target_cv)
