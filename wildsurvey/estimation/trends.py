"""Significance tests and minimum detectable effects for population change."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
lazy from scipy.special import chdtrc, stdtr, stdtrit

from wildsurvey.estimation.intervals import compute_effective_degrees_of_freedom

TrendDirection = Literal["increase", "decline"]
_SIGNIFICANCE_LEVEL = 0.05
_POWER = 0.8
DEFAULT_DEGREES_OF_FREEDOM = 1000.0
"""Degrees of freedom assumed for a standard error that has none, as in an old report."""


@dataclass(frozen=True)
class DatedEstimate:
    """One survey's estimate of one species. `year` is fractional."""

    year: float
    estimate: float
    se: float | None
    degrees_of_freedom: float = DEFAULT_DEGREES_OF_FREEDOM


@dataclass(frozen=True)
class ChangeEstimate:
    """An estimated change, with its 95% interval and two-sided p-value."""

    size: float
    lower: float
    upper: float
    p_value: float
    detectable: float
    """The minimum true change detectable with 80% power."""

    @property
    def is_significant(self) -> bool:
        """Whether the change is significant at the 5% level."""
        return self.p_value < _SIGNIFICANCE_LEVEL


@dataclass(frozen=True)
class Trend:
    """An exponential trend. `rate` is the annual change in log abundance."""

    rate: ChangeEstimate
    surveys: int
    is_steady: bool
    """False if the residuals are significantly larger than the surveys' errors explain."""


@dataclass(frozen=True)
class SeriesAssessment:
    """The evidence of change in a series, from its `first` to its `last` testable count."""

    first: DatedEstimate
    last: DatedEstimate
    overall_change: ChangeEstimate | None
    trend: Trend | None
    direction: TrendDirection | None
    """None unless the series changes significantly."""
    is_irregular: bool
    """Whether some counts differ significantly although the series has no direction."""

    @property
    def is_testable(self) -> bool:
        """Whether the series has two counts with a standard error, which may be 0."""
        return self.first.se is not None and self.last.se is not None


def compare_counts(earlier: DatedEstimate, later: DatedEstimate) -> ChangeEstimate | None:
    """Return the change in animals, testing d = (Y₂ - Y₁) / sqrt(V₁ + V₂) against Welch's t.

    The lower limit is at least -Y₁. Return None if either standard error is None or both are 0.
    """
    if earlier.se is None or later.se is None or not (earlier.se or later.se):
        return None
    se, degrees_of_freedom = (
        math.hypot(earlier.se, later.se),
        _pool_degrees_of_freedom(earlier, later),
    )
    change = _run_t_test(later.estimate - earlier.estimate, se, degrees_of_freedom)
    return replace(change, lower=max(change.lower, -earlier.estimate))


def fit_trend(counts: Sequence[DatedEstimate]) -> Trend | None:
    """Regress ln Y on the year, weighted by 1 / ln(1 + V/Y²).

    Return None unless three distinct years have a positive estimate and standard error.
    Overdispersion widens the interval; underdispersion never narrows it.
    """
    usable = [count for count in counts if count.estimate > 0 and count.se]
    if len({count.year for count in usable}) < 3:
        return None
    years, estimates, errors, survey_degrees_of_freedom = np.array(
        [(count.year, count.estimate, count.se, count.degrees_of_freedom) for count in usable]
    ).T
    variances, logs = np.log1p((errors / estimates) ** 2), np.log(estimates)
    weights = 1 / variances
    years -= np.average(years, weights=weights)
    leverage = weights * years / (weights * years**2).sum()
    slope, terms = leverage @ logs, leverage**2 * variances
    chi_square = weights @ (logs - np.average(logs, weights=weights) - slope * years) ** 2
    residual_degrees_of_freedom = len(usable) - 2
    is_steady = bool(chdtrc(residual_degrees_of_freedom, chi_square) >= _SIGNIFICANCE_LEVEL)
    degrees_of_freedom = (
        compute_effective_degrees_of_freedom(
            list(zip(terms, survey_degrees_of_freedom, strict=True))
        )
        if is_steady
        else residual_degrees_of_freedom
    )
    se = math.sqrt(terms.sum() * max(1, chi_square / residual_degrees_of_freedom))
    return Trend(_run_t_test(float(slope), se, degrees_of_freedom), len(usable), is_steady)


def assess_series(counts: Sequence[DatedEstimate]) -> SeriesAssessment:
    """Test two or more chronologically ordered `counts` of the same area for change.

    The direction is that of a significant exponential trend. If there is no trend that fits every
    count with a standard error, it is that of a significant change from the first to the last.
    """
    testable = [count for count in counts if count.se is not None]
    if len(testable) < 2:
        return SeriesAssessment(counts[0], counts[-1], None, None, None, is_irregular=False)
    first, last = testable[0], testable[-1]
    overall_change, trend = compare_counts(first, last), fit_trend(testable)
    deciding_change = overall_change
    if trend and trend.surveys == len(testable) and (trend.rate.is_significant or trend.is_steady):
        deciding_change = trend.rate
    direction: TrendDirection | None = None
    if deciding_change and deciding_change.is_significant:
        direction = "increase" if deciding_change.size > 0 else "decline"
    elif deciding_change is None and last.estimate != first.estimate:
        # Both standard errors are 0, so the difference is exact.
        direction = "increase" if last.estimate > first.estimate else "decline"
    latest_change = compare_counts(*testable[-2:])
    is_irregular = (trend and not trend.is_steady) or (
        latest_change and latest_change.is_significant
    )
    return SeriesAssessment(
        first, last, overall_change, trend, direction, not direction and bool(is_irregular)
    )


def compute_ratio_limits(earlier: DatedEstimate, later: DatedEstimate) -> tuple[float, float]:
    """Return 95% confidence limits for the ratio of `later` to `earlier` (Fieller 1954).

    They exclude 1 exactly when `compare_counts` is significant. The lower limit is at least 0, and
    the upper is infinite if `earlier` is not significantly above 0.
    """
    t = float(stdtrit(_pool_degrees_of_freedom(earlier, later), 1 - _SIGNIFICANCE_LEVEL / 2))
    # The limits are the roots of a·r² - 2b·r + c = (Y₂ - r·Y₁)² - t²(V₂ + r²V₁).
    a = earlier.estimate**2 - (t * (earlier.se or 0)) ** 2
    b = earlier.estimate * later.estimate
    c = later.estimate**2 - (t * (later.se or 0)) ** 2
    root_sum = b + math.sqrt(max(b**2 - a * c, 0))
    return max(c / root_sum, 0) if root_sum else 0, root_sum / a if a > 0 else math.inf


def _pool_degrees_of_freedom(*counts: DatedEstimate) -> float:
    """Return Satterthwaite's degrees of freedom for a sum or difference of `counts`."""
    return compute_effective_degrees_of_freedom(
        [((count.se or 0) ** 2, count.degrees_of_freedom) for count in counts]
    )


def _run_t_test(effect_size: float, se: float, degrees_of_freedom: float) -> ChangeEstimate:
    margin, power_margin = (
        se * float(stdtrit(degrees_of_freedom, probability))
        for probability in (1 - _SIGNIFICANCE_LEVEL / 2, _POWER)
    )
    p_value = 2 * float(stdtr(degrees_of_freedom, -abs(effect_size) / se))
    return ChangeEstimate(
        effect_size, effect_size - margin, effect_size + margin, p_value, margin + power_margin
    )
