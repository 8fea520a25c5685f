import math
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from benchmarks.guided_check import simulate_results
from benchmarks.simulation.audits import AuditScenario, simulate_audit_trial
from wildsurvey.review.audit_sampling import (
    compute_inclusion_probabilities,
    order_detections,
    order_tiles,
)
from wildsurvey.review.audit_tiles import AuditTileGrid
from wildsurvey.review.correction import AuditedTiles, AuditSample, CountCorrection, SurveyObjects
from wildsurvey.review.population import estimate_targets, make_corrected_counter
from wildsurvey.sampling.design import SamplingDesign, StratumEffort, build_total_count_design
from wildsurvey.species.species_list import Species, list_estimation_targets


def estimate_from_audit(
    reviewed_species, miss_tile_ids=(), detection_count=100, design=None, species_list=()
):
    """Estimate from `detection_count` kob detections, the first reviewed as `reviewed_species`.

    Each tile has an inclusion probability of 0.25.
    """
    design, miss_count = design or build_total_count_design("All"), len(miss_tile_ids)
    names = [*reviewed_species, *["kob"] * (detection_count - len(reviewed_species) + miss_count)]
    is_miss, is_sampled = (
        np.arange(detection_count + miss_count) >= detection_count,
        np.arange(detection_count + miss_count) < len(reviewed_species),
    )
    objects = SurveyObjects(
        np.arange(detection_count + miss_count) % len(design.areas_km2),
        pd.Categorical(["kob"] * detection_count + [None] * miss_count),
        pd.Categorical(names),
        (is_sampled | is_miss) & pd.notna(names),
        np.zeros(detection_count + miss_count, bool),
    )
    audited_tiles = AuditedTiles(np.ones(10), 0.25, 1.0, 1.0, {0: [1.0]})
    tiles = np.array([-1] * detection_count + list(miss_tile_ids))
    audit = AuditSample(
        np.zeros(detection_count + miss_count, bool),
        -is_miss.astype(int),
        is_sampled,
        tiles,
        audited_tiles,
    )
    targets = list_estimation_targets(["kob", "oribi"], species_list)
    return estimate_targets(
        targets, design, make_corrected_counter(CountCorrection(design, objects, audit))
    )


REVIEWED_SPECIES = ["kob"] * 8 + ["oribi"] * 2 + [None] * 10


def test_corrected_total_count_matches_manual_calculation():
    kob, oribi, combined = estimate_from_audit(REVIEWED_SPECIES, miss_tile_ids=[0, 0, 3])
    assert (kob.estimate, oribi.estimate, combined.estimate) == approx((40 + 12, 10, 62))
    assert kob.sources.detections**2 == approx(100 * 80 * (9 / 22) * (13 / 22) / 19)
    assert kob.sources.misses**2 == approx(0.75 * (8**2 + 4**2))
    assert kob.se == approx(math.hypot(kob.sources.detections, kob.sources.misses))
    assert (kob.known, kob.sources.sampling) == (11, 0) and kob.known < kob.lower < 52 < kob.upper


def test_audit_without_errors_still_has_interval():
    kob, oribi, _ = estimate_from_audit(["kob"] * 30)
    assert kob.estimate == 100 and 30 <= kob.lower < 97 and kob.upper > 110
    assert (oribi.estimate, oribi.lower, oribi.upper) == (0, None, None)
    assert "may still have been missed" in oribi.note


def test_sample_count_expands_estimate_and_error_equally():
    design = SamplingDesign(np.ones(4), np.zeros(4, int), (StratumEffort("All", 40, 4, 4),))
    total_count, expanded = (
        estimate_from_audit(REVIEWED_SPECIES, [0])[0],
        estimate_from_audit(REVIEWED_SPECIES, [0], design=design)[0],
    )
    assert expanded.estimate == approx(10 * total_count.estimate)
    assert expanded.sources.detections == approx(10 * total_count.sources.detections)
    one_unit = SamplingDesign(np.ones(1), np.zeros(1, int), (StratumEffort("All", 40, 1, 1),))
    assert estimate_from_audit(REVIEWED_SPECIES, design=one_unit)[0].upper is None


def test_availability_correction_applies_per_species():
    species_list = [Species(name="kob", availability=0.5, availability_se=0.05)]
    uncorrected, (kob, oribi, combined) = (
        estimate_from_audit(REVIEWED_SPECIES)[0],
        estimate_from_audit(REVIEWED_SPECIES, species_list=species_list),
    )
    assert (kob.estimate, oribi.estimate, combined.estimate, kob.known) == approx((80, 10, 90, 8))
    assert kob.se == approx(math.hypot(2 * uncorrected.se, 0.1 * 80))


@pytest.mark.parametrize("miss_tile_ids", [(), (0, 0, 3)])
def test_exact_availability_divides_upper_limit_and_allowances(miss_tile_ids):
    visible, total = (
        estimate_from_audit(["kob"] * 30, miss_tile_ids, species_list=species_list)[0]
        for species_list in ([], [Species(name="kob", availability=0.2)])
    )
    assert (total.lower, total.upper) == approx((visible.lower / 0.2, visible.upper / 0.2))
    assert total.sources.unsearched == approx(visible.sources.unsearched / 0.2)


def test_detection_order_prioritises_rare_species_and_is_stable():
    ids, groups = np.arange(1000) + 7, np.repeat([0, 1, 2], [950, 40, 10])
    order = order_detections(1, ids, groups)
    assert np.bincount(groups[order[:70]]).tolist() == [30, 30, 10]
    subset_order = order_detections(1, ids[500:950], groups[500:950])
    assert ids[500:950][subset_order].tolist() == [key for key in ids[order] if 507 <= key < 957]
    # A stored seed must give the same order in every later version.
    assert ids[order[:3]].tolist() == [458, 997, 963]


def test_tile_sampling_matches_inclusion_probabilities():
    weights, totals = np.array([8.0, 4, 2, 1, 1, 0.5, 0.5, 0.25]), np.zeros(8)
    for seed in range(4000):
        order, keys = order_tiles(seed, weights)
        totals[order[:4]] += 1 / compute_inclusion_probabilities(weights[order[:4]], keys[4])
    assert totals / 4000 == approx(np.ones(8), abs=0.1)


@given(st.floats(5, 900), st.floats(5, 900), st.floats(60, 400), st.floats(0, 90))
def test_tile_grid_partitions_region(width, height, side, turn):
    region = shapely.affinity.rotate(shapely.box(0, 0, width, height), turn)
    grid = AuditTileGrid(np.array([region, region]), np.array([side, 2 * side]), 1.9)
    shapes = grid.build_tile_shapes(np.arange(len(grid)))
    assert shapely.area(shapes).sum() == approx(2 * region.area, rel=1e-6)
    tiles = np.flatnonzero(shapely.area(shapes) > 1)
    centroids = shapely.get_coordinates(shapely.centroid(shapes[tiles]))
    assert grid.find(grid.locate_tiles(tiles)[0], centroids).tolist() == tiles.tolist()


SMALL_SCENARIO = AuditScenario(herds=120, photos_per_transect=10, transects=20, flown=20)


def assert_intervals_cover_95_percent(trials):
    assert trials["is_covered"].mean() >= 0.95
    assert np.median(trials["upper"] / trials["lower"]) < 3


@pytest.mark.parametrize(
    "scenario",
    [
        replace(SMALL_SCENARIO, flown=10, clustered_misses=True),
        replace(
            SMALL_SCENARIO,
            species_fractions=(0.7, 0.3),
            confusion=0.3,
            reviewed_before_audit=100,
            reviewed_after_audit=200,
        ),
        replace(
            SMALL_SCENARIO,
            photos_per_transect=1,
            low_confidence_herd_fraction=0.1,
            undetectable_herd_fraction=0.2,
        ),
        replace(SMALL_SCENARIO, photos_per_transect=3, rejected_after_audit=0.5),
    ],
    ids=["clustered misses", "species confusion", "undetected herds", "selective rejections"],
)
def test_corrected_estimate_has_bias_under_2_percent_and_95_percent_coverage(scenario):
    trials = simulate_results(scenario, range(250)).query("species == 'species 1'")
    errors = (trials["estimate"] - trials["expanded"]) / trials["truth"].mean()
    assert errors.sem() < 0.008, "too few trials to resolve a bias of 2%"
    assert abs(errors.mean()) < 0.02
    assert_intervals_cover_95_percent(trials)


def test_corrected_estimate_is_unbiased_and_covered_with_sparse_undetected_herds():
    scenario = replace(
        SMALL_SCENARIO, low_confidence_herd_fraction=0.1, undetectable_herd_fraction=0.2
    )
    assert_intervals_cover_95_percent(simulate_results(scenario, range(60)))
    # Few tiles contain such a herd, so a bias of 2% takes about 1,500 tile samples to resolve. They
    # are drawn from one survey, which makes each sample cheap.
    trial = simulate_audit_trial(scenario, 0)
    is_missed = (trial.objects["group"] < 0) & (trial.objects["species"] >= 0)
    weights = trial.weights.tiles
    missed_counts = np.bincount(trial.objects["tile"][is_missed], minlength=len(weights))
    errors = []
    for seed in range(4000):
        order, keys = order_tiles(seed, weights, 201)
        probabilities = compute_inclusion_probabilities(weights[order[:200]], keys[200])
        errors.append((missed_counts[order[:200]] / probabilities).sum() - is_missed.sum())
    errors = pd.Series(errors) / trial.truth["species 1"]
    assert errors.sem() < 0.005 and abs(errors.mean()) < 0.02
