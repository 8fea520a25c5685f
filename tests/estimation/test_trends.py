import math

import numpy as np
import pytest

from wildsurvey.estimation.trends import (
    DatedEstimate,
    assess_series,
    compare_counts,
    compute_ratio_limits,
    fit_trend,
)


def test_compare_counts_matches_manual_calculation():
    change = compare_counts(DatedEstimate(2020, 1000, 30), DatedEstimate(2022, 880, 40))
    assert (change.size, change.is_significant) == (-120, True)
    assert change.p_value == pytest.approx(0.0165, abs=2e-4)  # d = 2.4
    assert (change.lower, change.upper) == pytest.approx((-218, -22), abs=0.2)
    assert change.detectable == pytest.approx(2.8 * 50, abs=0.3)


def test_compare_counts_is_not_significant_with_few_transects():
    assert not compare_counts(
        DatedEstimate(2020, 1000, 30, 2), DatedEstimate(2022, 880, 40, 2)
    ).is_significant


@pytest.mark.parametrize("errors", [(None, 10), (10, None), (0, 0)])
def test_compare_counts_returns_none_without_standard_errors(errors):
    assert (
        compare_counts(DatedEstimate(2020, 100, errors[0]), DatedEstimate(2021, 10, errors[1]))
        is None
    )


def test_fit_trend_recovers_constant_decline_rate():
    counts = [DatedEstimate(2010 + n, 1000 * 0.9**n, 50 * 0.9**n) for n in (0, 2, 4, 6)]
    trend = fit_trend([*counts, DatedEstimate(2011, 0, 5), DatedEstimate(2013, 9000, None)])
    assert (trend.surveys, trend.is_steady, trend.rate.is_significant) == (4, True, True)
    assert math.exp(trend.rate.size) == pytest.approx(0.9)
    assert trend.rate.upper - trend.rate.size == pytest.approx(1.96 * 0.05 / 20**0.5, rel=0.01)
    assert fit_trend(counts[:2]) is None


def test_fit_trend_is_not_significant_for_fluctuating_counts():
    trend = fit_trend(
        [DatedEstimate(2010 + n, y, 10) for n, y in enumerate((1000, 2000, 900, 2100))]
    )
    assert not trend.is_steady and not trend.rate.is_significant


def test_trend_tests_have_nominal_false_positive_rate_and_power():
    rng = np.random.default_rng(0)

    def simulate_count(year, truth):
        units = rng.normal(truth, 400, 12)
        return DatedEstimate(year, units.mean(), units.std(ddof=1) / 12**0.5, 11)

    null_changes = [
        compare_counts(simulate_count(0, 2000), simulate_count(1, 2000)) for _ in range(2000)
    ]
    assert np.mean([result.is_significant for result in null_changes]) == pytest.approx(
        0.05, abs=0.015
    )
    detectable_decline = np.mean([result.detectable for result in null_changes])
    decline_changes = [
        compare_counts(simulate_count(0, 2000), simulate_count(1, 2000 - detectable_decline))
        for _ in range(2000)
    ]
    assert np.mean([result.is_significant for result in decline_changes]) == pytest.approx(
        0.8, abs=0.04
    )
    null_trends = [
        fit_trend([simulate_count(year, 2000) for year in range(5)]) for _ in range(1000)
    ]
    assert np.mean([result.rate.is_significant for result in null_trends]) == pytest.approx(
        0.05, abs=0.02
    )


def test_compare_counts_pools_degrees_of_freedom():
    change = compare_counts(DatedEstimate(2020, 1000, 30, 4), DatedEstimate(2022, 900, 30, 4))
    assert change.upper - change.size == pytest.approx(2.306 * 30 * 2**0.5, rel=1e-3)  # t with 8 df


def test_ratio_limits_agree_with_test_and_cover_true_ratio():
    rng, covered_count = np.random.default_rng(0), 0
    for estimates in rng.normal((1000, 600), (250, 120), (1000, 2)).clip(1):
        counts = DatedEstimate(0, estimates[0], 250), DatedEstimate(1, estimates[1], 120)
        lower, upper = compute_ratio_limits(*counts)
        assert 0 <= lower <= estimates[1] / estimates[0] <= upper
        assert compare_counts(*counts).is_significant == (not lower <= 1 <= upper)
        covered_count += lower <= 0.6 <= upper
    assert covered_count == pytest.approx(950, abs=20)


def test_assess_series_rarely_finds_direction_in_constant_population():
    estimates = np.random.default_rng(0).normal(1000, 100, (1000, 5))
    directions = [
        assess_series([DatedEstimate(year, value, 100) for year, value in enumerate(row)]).direction
        for row in estimates
    ]
    assert np.mean([direction is not None for direction in directions]) == pytest.approx(
        0.05, abs=0.02
    )
