from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from benchmarks.simulation.audits import AuditScenario, simulate_audit_trial
from tests.review.invariants import assert_estimates_consistent
from wildsurvey.review.advice import predict_precision_gains
from wildsurvey.review.correction import CountCorrection, promote_reviewed_ranges
from wildsurvey.review.population import (
    estimate_targets,
    make_corrected_counter,
    make_uncorrected_counter,
)
from wildsurvey.review.status import ReviewEvidence, assess_result
from wildsurvey.sampling.design import SamplingDesign, StratumEffort
from wildsurvey.species.species_list import list_estimation_targets

TOTAL_COUNT = AuditScenario(photos_per_transect=15, transects=20, flown=20)


def list_results(scenario, survey_count, detection_count=200, tile_count=200):
    return [
        simulate_audit_trial(scenario, seed).assess(detection_count, tile_count)[0][1]
        for seed in range(survey_count)
    ]


def test_blind_detector_gives_minimum_and_is_reported():
    scenario = replace(
        TOTAL_COUNT,
        population=26,
        median_herd=13,
        photos_per_transect=1,
        recall=0.04,
        false_positives_per_photo=12,
    )
    results = list_results(scenario, 20, tile_count=100)
    assert {result.reason for result in results} == {"detector failure"}
    assert all(result.value <= 26 for result in results if result.status == "minimum")


def test_mostly_false_detections_are_detector_failure_despite_adequate_recall():
    counts = dict.fromkeys(("observed_count", "confirmed_count", "reviewed_count"), 9)
    evidence = ReviewEvidence(
        **counts, missed_count=5, herd_count=2, recall=0.6, animal_fraction=0.05
    )
    target = list_estimation_targets(["kob"], ())[0]
    assert assess_result(target, evidence, None, "complete").reason == "detector failure"


def test_good_detector_gives_narrow_quotable_estimate():
    results = list_results(replace(TOTAL_COUNT, population=1000, recall=0.9, precision=0.9), 20)
    assert all(result.is_quotable for result in results)
    assert np.median([result.upper / result.value for result in results]) <= 1.3


def test_fully_detected_colony_has_narrow_interval():
    scenario = replace(
        TOTAL_COUNT, population=109, median_herd=30, photos_per_transect=1, recall=1, precision=1
    )
    for result in list_results(scenario, 5, detection_count=60):
        assert result.value == pytest.approx(109) and result.upper < 120


def test_one_herd_in_large_area_is_not_quotable():
    scenario = replace(TOTAL_COUNT, population=40, median_herd=5000, recall=1, precision=1)
    assert {(result.reason, result.value) for result in list_results(scenario, 3)} == {
        ("few herds", 40)
    }


def test_quotable_sample_counts_with_few_herds_are_rarely_above_truth():
    scenario = replace(TOTAL_COUNT, photos_per_transect=1, transects=100, population=300, recall=1)
    trials = (simulate_audit_trial(scenario, seed) for seed in range(500))
    results = [result for trial in trials if (result := trial.assess(200, 200)[0][1]).is_quotable]
    assert len(results) > 80 and np.mean([result.value for result in results]) > 1.1 * 300
    assert np.mean([result.lower > 300 for result in results]) <= 0.04


def test_predicted_tile_gain_includes_allowance_for_undetected_herds():
    scenario = replace(TOTAL_COUNT, population=600, photos_per_transect=1)
    predicted_gains, actual_gains = [], []
    for seed in range(15):
        trial = simulate_audit_trial(scenario, seed)
        (before,), (after,) = trial.estimate(600, 100), trial.estimate(600, 200)
        predicted_gains.append(predict_precision_gains([before], 600, 100).tiles)
        actual_gains.append(1 - (after.upper - after.lower) / (before.upper - before.lower))
    assert np.mean(predicted_gains) == pytest.approx(np.mean(actual_gains), rel=0.35)


@pytest.mark.parametrize("seed", range(40))
def test_arbitrary_decisions_preserve_invariants(seed):
    rng = np.random.default_rng(seed)
    scenario = AuditScenario(
        herds=30, photos_per_transect=2, transects=9, flown=9, species_fractions=(0.7, 0.25, 0.05)
    )
    trial = simulate_audit_trial(scenario, seed)
    correction = trial.review(120, 60)
    objects, count = correction.objects, len(correction.objects.units)
    is_changed = rng.random(count) < rng.random()
    codes = np.where(
        is_changed, rng.choice(4, count, p=rng.dirichlet([0.5] * 4)) - 1, objects.species.codes
    )
    is_unsure = is_changed & (codes >= 0) & (rng.random(count) < 0.1)
    objects = replace(
        objects,
        units=np.where(rng.random(count) < 0.05, -1, objects.units),
        species=pd.Categorical.from_codes(codes, objects.species.categories),
        confirmed=(objects.confirmed | is_changed) & (codes >= 0) & ~is_unsure,
        unsure=is_unsure,
    )
    efforts = tuple(StratumEffort(str(area_km2), area_km2, 3, 3) for area_km2 in (3, 10, 50))
    design = SamplingDesign(np.ones(9), np.arange(9) // 3, efforts)
    audit = promote_reviewed_ranges(
        correction.audit, objects.is_reviewed, trial.objects["confidence"]
    )
    targets = list_estimation_targets(trial.truth, ())
    confirmed_species = pd.Categorical(pd.Series(objects.species).where(objects.confirmed))
    assert_estimates_consistent(
        estimate_targets(
            targets, design, make_corrected_counter(CountCorrection(design, objects, audit))
        ),
        estimate_targets(
            targets, design, make_uncorrected_counter(design, objects.units, confirmed_species)
        ),
    )
