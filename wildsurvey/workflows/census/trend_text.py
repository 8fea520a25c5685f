"""User-facing text on a species' change between surveys."""

import math
from collections.abc import Sequence

from wildsurvey.estimation.annual_estimates import (
    MANUAL_BASIS,
    AnnualEstimate,
    ComparableSeries,
    is_same_location,
)
from wildsurvey.estimation.trends import (
    ChangeEstimate,
    DatedEstimate,
    SeriesAssessment,
    Trend,
    compare_counts,
    compute_ratio_limits,
)
from wildsurvey.wording import format_area

_SEASON_TOLERANCE_YEARS = 2 / 12
_MAX_LOG_RATE = 20
"""Prevents overflow for surveys that are only days apart."""


def format_verdict(assessment: SeriesAssessment) -> str:
    """Return the short summary of a whole series."""
    if assessment.direction:
        return f"A real {assessment.direction}"
    if assessment.is_irregular:
        return "No steady trend"
    return "No clear change" if assessment.is_testable else "Cannot be tested"


def describe_endpoints(series: ComparableSeries, assessment: SeriesAssessment) -> str:
    """Return a sentence on the first and last estimates. It names any strata that they cover."""
    first, last, area_text = assessment.first, assessment.last, ""
    if series.stratum_names:
        area_text = f" in the ground that they all cover ({', '.join(series.stratum_names)})"
    return (
        f"From {first.estimate:,.0f} in {int(first.year)} to {last.estimate:,.0f} in "
        f"{int(last.year)}{_format_percent_change(first, last)}{area_text}."
    )


def list_conclusions(series: ComparableSeries, assessment: SeriesAssessment) -> list[str]:
    """Describe the whole series first, and then its last two surveys if it has more."""
    first, last, trend = assessment.first, assessment.last, assessment.trend
    change, summary = assessment.overall_change, describe_endpoints(series, assessment)
    if not assessment.is_testable:
        return [f"{summary} Without an interval for both, there is no telling that from chance."]
    if change is None:
        summary += " Both are complete counts, with no error."
    # Where the rate decides the verdict, the test of the endpoints is redundant.
    if change and (trend is None or (assessment.direction and not trend.rate.is_significant)):
        summary += f" {_describe_significance(first, last, change)}"
    conclusions = [summary]
    if trend:
        conclusions.append(_describe_trend(trend))
    elif change and not assessment.direction:
        conclusions.append(_describe_power(first, change))
    previous = [count for count in series.counts if count.se is not None][-2]
    if previous is not first and (latest_change := compare_counts(previous, last)):
        qualifier = "a real" if latest_change.is_significant else "no clear"
        conclusions.append(
            f"The last two surveys alone show {qualifier} change"
            f"{_format_percent_change(previous, last)}."
        )
    return conclusions


def list_cautions(estimates: Sequence[AnnualEstimate], series: ComparableSeries) -> list[str]:
    """Return the reasons why a change in `series`, drawn from `estimates`, may be an artefact."""
    compared_years = {count.year for count in series.counts}
    compared = [entry for entry in estimates if entry.year in compared_years]
    flown_years = [entry.year for entry in compared if entry.basis != MANUAL_BASIS]
    untestable_count = sum(count.se is None for count in series.counts)
    conditions = {
        "Other methods miss other shares of the animals, which can pass for change.": (
            0 < len(flown_years) < len(compared)
        ),
        "The surveys were in different seasons, and animals move.": any(
            abs((year - flown_years[-1] + 0.5) % 1 - 0.5) > _SEASON_TOLERANCE_YEARS
            for year in flown_years
        ),
        "Surveys of another area are left out.": len(series.counts) < len(estimates),
        "Figures with no SE or confidence limits are left out.": (
            0 < untestable_count <= len(series.counts) - 2
        ),
    }
    return [caution for caution, is_applicable in conditions.items() if is_applicable]


def describe_area_mismatch(earlier: AnnualEstimate, later: AnnualEstimate) -> str:
    """Explain why two surveys that share no stratum are not compared."""
    if not is_same_location(earlier, later):
        return (
            "The last two surveys cover different ground. If they overlap, give both the ground "
            "that they share as their survey area."
        )
    return (
        f"The last two surveys cover {format_area(earlier.area_km2 or 0)} and "
        f"{format_area(later.area_km2 or 0)}, and share no stratum, so a change in numbers may "
        "be only a change of area. Give both the same survey area."
    )


def _format_percent_change(earlier: DatedEstimate, later: DatedEstimate) -> str:
    return f" ({later.estimate / earlier.estimate - 1:+.0%})" if earlier.estimate else ""


def _describe_significance(
    earlier: DatedEstimate, later: DatedEstimate, change: ChangeEstimate
) -> str:
    lower, upper = compute_ratio_limits(earlier, later)
    interval_text = f"95% CI {lower - 1:+.0%} " + (
        f"to {upper - 1:+.0%}" if math.isfinite(upper) else "or above"
    )
    conclusion = (
        "That is more than chance" if change.is_significant else "Chance alone could give that"
    )
    return f"{conclusion} ({interval_text})." if earlier.estimate else f"{conclusion}."


def _describe_power(earlier: DatedEstimate, change: ChangeEstimate) -> str:
    """Return a sentence on the smallest change that the two surveys could detect."""
    if change.detectable >= earlier.estimate:
        return "These surveys could not reliably show even the loss of every animal."
    return (
        f"These surveys could reliably show a change of {change.detectable:,.0f} animals "
        f"({change.detectable / earlier.estimate:.0%}) or more."
    )


def _describe_trend(trend: Trend) -> str:
    rate = trend.rate
    annual_rate, lower, upper = (
        math.expm1(min(log_rate, _MAX_LOG_RATE)) for log_rate in (rate.size, rate.lower, rate.upper)
    )
    text = (
        f"Over {trend.surveys} surveys the rate is {annual_rate:+.1%} a year "
        f"(95% CI {lower:+.1%} to {upper:+.1%})"
    )
    if not trend.is_steady:
        return f"{text}, but the numbers go up and down more than a steady rate would."
    if rate.is_significant:
        return f"{text}, which is more than chance."
    return (
        f"{text}, which chance alone could give. They could reliably show a fall of "
        f"{-math.expm1(-rate.detectable):.1%} a year."
    )
