"""Measure the bias, interval coverage and status of corrected estimates over simulated surveys.

python benchmarks/guided_check.py {cases,status} [--surveys N] [--first-seed N] [--filter REGEX]

Herd sizes are log-normal. The product's audit code samples 200 detections and 200 tiles, and the
ground truth supplies the review decisions. `cases` varies the survey and the review, by default
with a recall of 0.73 and a precision of 0.34. `status` varies the recall and the population.
"""

import argparse
import re
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd

from benchmarks.simulation.audits import AuditScenario, simulate_audit_trial
from wildsurvey.estimation import bootstrap
from wildsurvey.review.advice import (
    ADDITIONAL_ITEM_COUNT,
    MIN_AUDITED_TILES,
    predict_precision_gains,
)

BASE_SCENARIO = AuditScenario()
TOTAL_COUNT_SCENARIO = AuditScenario(herds=300, transects=30)
SPARSE_SCENARIO = AuditScenario(
    herds=180,
    median_herd=3.7,
    photos_per_transect=100,
    transects=70,
    flown=70,
    low_confidence_herd_fraction=0.1,
)
SMALL_SCENARIO = AuditScenario(herds=25, photos_per_transect=1, transects=30)
GOOD_SCENARIO = replace(
    TOTAL_COUNT_SCENARIO, population=1000, photos_per_transect=10, recall=0.9, precision=0.9
)
CASES = {
    "Sample count, 30 of 150 transects": BASE_SCENARIO,
    "Total count": TOTAL_COUNT_SCENARIO,
    "Species confusion": replace(BASE_SCENARIO, species_fractions=(0.6, 0.3, 0.1), confusion=0.3),
    "Species confusion, total count": replace(
        TOTAL_COUNT_SCENARIO, species_fractions=(0.6, 0.3, 0.1), confusion=0.3
    ),
    "Misses cluster in dense herds": replace(BASE_SCENARIO, clustered_misses=True),
    "Misses cluster, total count": replace(TOTAL_COUNT_SCENARIO, clustered_misses=True),
    "1,000 most confident reviewed first": replace(BASE_SCENARIO, reviewed_before_audit=1000),
    "1,000 most confident reviewed afterwards": replace(BASE_SCENARIO, reviewed_after_audit=1000),
    "Sparse, a tenth of herds under the threshold": SPARSE_SCENARIO,
    "Sparse sample count, the same": replace(SPARSE_SCENARIO, herds=900, transects=350),
    "A tenth of herds leave no trace, sparse": replace(
        SPARSE_SCENARIO, low_confidence_herd_fraction=0, undetectable_herd_fraction=0.1
    ),
    "A quarter of herds leave no trace": replace(
        TOTAL_COUNT_SCENARIO, undetectable_herd_fraction=0.25
    ),
    "A quarter leave no trace, sparse": replace(
        SPARSE_SCENARIO, low_confidence_herd_fraction=0, undetectable_herd_fraction=0.25
    ),
    "A quarter leave no trace, 25 herds in 30 photos": replace(
        SMALL_SCENARIO, undetectable_herd_fraction=0.25
    ),
    "Stopping when advised": BASE_SCENARIO,
    "Stopping when advised, sparse": SPARSE_SCENARIO,
    "Half of false boxes rejected afterwards": replace(
        TOTAL_COUNT_SCENARIO, herds=100, photos_per_transect=10, rejected_after_audit=0.5
    ),
    "Good detector, total count": GOOD_SCENARIO,
    "Good detector, sparse total count": replace(GOOD_SCENARIO, photos_per_transect=100),
    "Good detector, half of 60 transects": replace(GOOD_SCENARIO, transects=60),
    "Manual count of 200 of 1,200 photos": replace(TOTAL_COUNT_SCENARIO, recall=0, is_manual=True),
}
STATUS_DESIGNS = {
    "total, 20 photos": AuditScenario(photos_per_transect=1, transects=20, flown=20),
    "total, 300 photos": AuditScenario(photos_per_transect=15, transects=20, flown=20),
    "sample, 300 of 1,500 photos": AuditScenario(photos_per_transect=15, transects=100, flown=20),
}
RECALLS, POPULATIONS = (0, 0.05, 0.2, 0.73, 0.95), (10, 50, 300, 1000, 5000)


def audit_until_stop_advised(trial):
    detection_count, tile_count = ADDITIONAL_ITEM_COUNT, MIN_AUDITED_TILES
    while True:
        assessments = trial.assess(detection_count, tile_count)
        estimates = [estimate for estimate, _ in assessments]
        gains = predict_precision_gains(estimates, detection_count, tile_count)
        if not gains.exceeds_threshold:
            return assessments
        if gains.detections > gains.tiles:
            detection_count += ADDITIONAL_ITEM_COUNT
        else:
            tile_count += ADDITIONAL_ITEM_COUNT


def simulate_results(scenario, seeds, stop_when_advised=False):
    """Return a row per survey and species.

    `expanded` is the true count in the flown transects, scaled to all transects. Its expectation is
    `truth`, so it measures bias without the variance of transect sampling. Coverage is of
    the limits as displayed, in whole animals.
    """
    rows = []
    for seed in seeds:
        trial = simulate_audit_trial(scenario, seed)
        assessments = (
            audit_until_stop_advised(trial) if stop_when_advised else trial.assess(200, 200)
        )
        for index, (estimate, result) in enumerate(assessments):
            flown_count = np.count_nonzero(trial.objects["species"] == index)
            rows.append(
                {
                    "species": estimate.species,
                    "truth": trial.truth[estimate.species],
                    "expanded": flown_count * scenario.transects / scenario.flown,
                    "estimate": estimate.estimate,
                    "lower": estimate.lower,
                    "upper": estimate.upper,
                    "is_quotable": result.is_quotable,
                    "reason": result.reason,
                }
            )
    table = pd.DataFrame(rows).astype(dict.fromkeys(["estimate", "lower", "upper"], float))
    return table.assign(
        is_covered=table["truth"].between(table["lower"].round(), table["upper"].round()),
        is_far=table["is_quotable"] & ~(table["estimate"] / table["truth"]).between(0.5, 2),
    )


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def format_fractions(fractions, format_spec=".1%"):
    return ", ".join(format(fraction, format_spec) for fraction in fractions)


def report_cases(seeds, name_filter):
    """Print a row per case. The bias has the standard error of its mean over the surveys."""
    print_row("Case", "Bias", "Coverage", "Median interval", "Fit to quote", "Their coverage")
    for name, scenario in CASES.items():
        if not re.search(name_filter, name):
            continue
        table = simulate_results(scenario, seeds, "advised" in name)
        means = table.drop(columns="reason").groupby("species").mean()
        errors = (table["estimate"] - table["expanded"]).groupby(table["species"])
        biases = errors.agg(["mean", "sem"]).div(means["expanded"], axis=0)
        limits = table[["lower", "upper"]].div(table["estimate"], axis=0).median() - 1
        print_row(
            name,
            ", ".join(f"{bias:+.1%} ± {error:.1%}" for bias, error in biases.to_numpy()),
            format_fractions(means["is_covered"]),
            f"{limits['lower']:+.0%} to {limits['upper']:+.0%}",
            format_fractions(means["is_quotable"], ".0%"),
            format_fractions(table.query("is_quotable").groupby("species")["is_covered"].mean()),
        )


def report_status(seeds, name_filter):
    """Print, per case: quotable surveys, their coverage, and quotable errors over a factor of 2."""
    print_row("Design", "Recall", *map(str, POPULATIONS))
    for (name, design), recall in product(STATUS_DESIGNS.items(), RECALLS):
        if not re.search(name_filter, f"{name}, recall {recall}"):
            continue
        cells = []
        for population in POPULATIONS:
            scenario = replace(
                design,
                population=population,
                recall=recall,
                precision=0.8,
                false_positives_per_photo=0.5,
            )
            table = simulate_results(scenario, seeds)
            coverage = table.query("is_quotable")["is_covered"]
            cells.append(
                f"{len(coverage)}, {coverage.mean():.1%}, {table['is_far'].mean():.1%}"
                if len(coverage)
                else "0"
            )
        print_row(name, str(recall), *cells)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("table", choices=["cases", "status"])
    parser.add_argument("--surveys", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--filter", default="")
    arguments = parser.parse_args()
    # Bootstrap-t limits are not reported here, and would take most of the time.
    bootstrap.MAX_BOOTSTRAP_UNITS = 0
    report = report_cases if arguments.table == "cases" else report_status
    report(range(arguments.first_seed, arguments.first_seed + arguments.surveys), arguments.filter)
