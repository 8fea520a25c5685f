import json
import math
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from wildsurvey.estimation.count_tables import read_count_tables
from wildsurvey.review.population import estimate_population
from wildsurvey.species.species_list import Species

T_975 = {2: 4.302653, 4: 2.776445}


def make_stratum(counts, areas_km2=1.0, area_km2=30.0, units_total=math.nan):
    return counts, np.broadcast_to(areas_km2, len(counts)), area_km2, units_total


def estimate_strata(species="kob", options=None, **strata):
    units = pd.DataFrame(
        [
            (name, str(unit), area, "kob", count)
            for name, (counts, areas, _, _) in strata.items()
            for unit, (count, area) in enumerate(zip(counts, areas, strict=True))
        ],
        columns=["stratum", "unit", "area_km2", "species", "count"],
    )
    table = pd.DataFrame(
        [(name, area, total) for name, (_, _, area, total) in strata.items()],
        columns=["stratum", "area_km2", "units_total"],
    )
    (result,) = estimate_population(units, table, [species], **(options or {}))
    json.dumps(asdict(result), allow_nan=False)
    return result


def get_se_and_limits(result):
    return result.se, result.lower, result.upper


# R = 4, Y = 120, s² = 4 and V = 30²·0.9·4/3 = 1080.
SAMPLED_STRATUM = make_stratum([2, 4, 6])
MOSAIC_STRATUM = make_stratum([50], areas_km2=30.0)
NO_INTERVAL = (None, None, None)


def test_estimate_with_equal_units_matches_manual_calculation():
    result = estimate_strata(A=SAMPLED_STRATUM)
    factor = math.exp(T_975[2] * math.sqrt(math.log(1 + 1080 / 120**2)))
    assert (result.seen, result.estimate, result.density_km2, result.note) == (12, 120, 4, "")
    assert get_se_and_limits(result) == approx((math.sqrt(1080), 120 / factor, 120 * factor))
    assert get_se_and_limits(result.strata[0]) == approx(get_se_and_limits(result))


@pytest.mark.parametrize(("units_total", "fraction"), [(math.nan, 0.1), (12, 0.25), (3, 0.1)])
def test_estimate_with_unequal_units_applies_sampling_fraction(units_total, fraction):
    # R = 2, the residuals are 1, -2 and 1, so s² = 3, and Z / mean z = 30.
    result = estimate_strata(A=make_stratum([3, 2, 7], [1, 2, 3], 60, units_total))
    assert (result.estimate, result.se) == approx((120, 30 * math.sqrt(1 - fraction)))
    assert ("set aside" in result.note) == (units_total == 3)


def test_identical_strata_double_variance_and_degrees_of_freedom():
    result = estimate_strata(A=SAMPLED_STRATUM, B=SAMPLED_STRATUM)
    factor = math.exp(T_975[4] * math.sqrt(math.log(1 + 2160 / 240**2)))
    assert get_se_and_limits(result) == approx((math.sqrt(2160), 240 / factor, 240 * factor))


def test_lower_limit_is_at_least_observed_count():
    assert estimate_strata(A=make_stratum([0, 0, 90], area_km2=6)).lower == 90


def test_stratum_with_one_unit_has_no_standard_error():
    result = estimate_strata(A=SAMPLED_STRATUM, B=make_stratum([5]))
    assert (result.estimate, get_se_and_limits(result)) == (270, NO_INTERVAL)
    assert "one unit was searched in B" in result.note


@pytest.mark.parametrize("species", ["kob", "lion"])
def test_zero_observations_give_no_interval(species):
    result = estimate_strata(species, A=make_stratum([0, 0]), B=make_stratum([0, 0]))
    assert (result.species, result.estimate, get_se_and_limits(result)) == (species, 0, NO_INTERVAL)
    assert "None were seen" in result.note


def test_empty_stratum_preserves_interval_of_total():
    result = estimate_strata(A=SAMPLED_STRATUM, B=make_stratum([0, 0]))
    assert get_se_and_limits(result) == get_se_and_limits(estimate_strata(A=SAMPLED_STRATUM))
    assert get_se_and_limits(result.strata[1]) == NO_INTERVAL


def test_equal_densities_give_no_interval():
    result = estimate_strata(A=make_stratum([1, 3, 7], [0.1, 0.3, 0.7]))
    assert (result.estimate, get_se_and_limits(result)) == (approx(300), NO_INTERVAL)
    assert "same density" in result.note


def test_total_excludes_stratum_without_units():
    result = estimate_strata(A=SAMPLED_STRATUM, B=make_stratum([]))
    assert (result.estimate, result.area_km2, result.density_km2) == (120, 30, 4)
    assert result.strata[1].estimate is None
    assert "B, so that area is missing" in result.note
    assert estimate_strata(A=make_stratum([])).estimate is None


@pytest.mark.parametrize(
    "covered",
    [MOSAIC_STRATUM, make_stratum([20, 30], 14.99), make_stratum([20, 30], 14.6, units_total=2)],
)
def test_full_coverage_is_treated_as_total_count(covered):
    result = estimate_strata(A=covered)
    assert (result.estimate, get_se_and_limits(result)) == (50, (0, 50, 50))
    assert "total count" in result.note


def test_total_count_stratum_adds_no_variance():
    result = estimate_strata(A=SAMPLED_STRATUM, B=MOSAIC_STRATUM)
    assert (result.estimate, result.se) == approx((170, math.sqrt(1080)))


def test_total_count_with_empty_sample_gives_no_interval():
    assert (
        get_se_and_limits(estimate_strata(A=make_stratum([0, 0]), B=MOSAIC_STRATUM)) == NO_INTERVAL
    )


def test_interval_has_nominal_coverage_for_clustered_population():
    rng = np.random.default_rng(0)
    areas = rng.uniform(1, 3, 200)
    counts = np.array([rng.geometric(1 / 8, n).sum() for n in rng.poisson(areas)])
    sampled_units = np.array([rng.choice(200, 30, replace=False) for _ in range(1000)]).ravel()
    # Each stratum is one repeat of the survey.
    units = pd.DataFrame(
        {"stratum": np.arange(1000).repeat(30), "unit": sampled_units, "species": "kob"}
    )
    units = units.assign(area_km2=areas[sampled_units], count=counts[sampled_units])
    strata = pd.DataFrame({"stratum": range(1000), "area_km2": areas.sum(), "units_total": 200})
    surveys, truth = estimate_population(units, strata)[0].strata, counts.sum()
    assert np.mean([survey.estimate for survey in surveys]) == approx(truth, rel=0.02)
    assert 0.92 < np.mean([survey.lower <= truth <= survey.upper for survey in surveys]) < 0.98


@pytest.mark.parametrize("case", ["moose", "caribou", "larkspur"])
def test_estimate_matches_published_examples(shared_data, case):
    directory = shared_data / "statistics" / case
    expected = json.loads((directory / "expected.json").read_text())
    (result,) = estimate_population(
        *read_count_tables(directory / "units.csv", directory / "strata.csv")
    )
    expected_values = expected["computed_total"], expected["computed_se_B"]
    assert (result.estimate, result.se) == approx(expected_values)
    actual = {
        stratum_estimate.stratum: {"total": stratum_estimate.estimate, "se": stratum_estimate.se}
        for stratum_estimate in result.strata
    }
    for name, published in expected.get("strata", {}).items():
        assert actual[name] == approx(published)


def test_total_count_stratum_shifts_interval():
    columns = ["stratum", "unit", "area_km2", "species", "count"]
    rows = [("A", str(n), 1.0, "kob", count) for n, count in enumerate((0, 2, 9))]
    strata = pd.DataFrame(
        {"stratum": ["A", "M"], "area_km2": [30.0, 2.0], "units_total": float("nan")}
    )
    (sample_only,) = estimate_population(pd.DataFrame(rows, columns=columns), strata[:1])
    (combined,) = estimate_population(
        pd.DataFrame([*rows, ("M", "m", 2.0, "kob", 500)], columns=columns), strata
    )
    assert (combined.lower, combined.upper) == pytest.approx(
        (sample_only.lower + 500, sample_only.upper + 500)
    )


def test_successive_differences_remove_trend_from_variance():
    # The differences are all 2, so s² = 4·4 / (2·4) = 2, against 10 about the mean.
    trend = make_stratum([2, 4, 6, 8, 10], area_km2=50.0)
    standard, successive = (
        estimate_strata(A=trend),
        estimate_strata(options={"successive": True}, A=trend, B=MOSAIC_STRATUM),
    )
    assert (standard.se, successive.se) == approx([50 * math.sqrt(0.9 * s / 5) for s in (10, 2)])


def test_bootstrap_t_matches_direct_resampling_and_is_right_skewed():
    counts = np.array([0, 1, 0, 3, 2, 0, 40, 5, 0, 12, 1, 7])
    result = estimate_strata(A=make_stratum(counts, area_km2=120.0))
    resamples = np.random.default_rng(0).choice(counts, (100_000, 12))
    pivots = (
        (resamples.mean(axis=1) - counts.mean()) / resamples.std(axis=1, ddof=1) * math.sqrt(12)
    )
    limits = result.estimate - np.quantile(pivots, [0.975, 0.025]) * result.se
    assert (result.bootstrap_lower, result.bootstrap_upper) == approx(limits, rel=0.15)
    assert result.bootstrap_upper > result.upper
    assert estimate_strata(A=make_stratum([0, 0, 0, 9])).bootstrap_upper is None


def test_availability_error_gives_total_count_an_interval():
    species_list = [Species(name="kob", availability=0.8, availability_se=0.08)]
    result = estimate_strata(options={"species_list": species_list}, A=MOSAIC_STRATUM)
    assert (result.seen, result.estimate, result.se) == approx((50, 62.5, 6.25))
    assert 50 < result.lower < 62.5 < result.upper
