"""Population estimates from sample counts in units of unequal size (Jolly 1969, method II)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import numpy as np

from wildsurvey.estimation.audit_variance import AuditUncertainty
from wildsurvey.estimation.bootstrap import compute_bootstrap_pivots
from wildsurvey.estimation.intervals import (
    SpeciesEstimate,
    StratumEstimate,
    VarianceTerm,
    compute_effective_degrees_of_freedom,
    compute_interval_margins,
)
from wildsurvey.sampling.design import SamplingDesign, StratumEffort
from wildsurvey.values import Floats


@dataclass(frozen=True)
class UnitCounts:
    """One species' counts per unit: estimated (`by_unit`), `observed` and `confirmed`."""

    by_unit: Floats
    observed: Floats
    confirmed: Floats
    audit_uncertainty: AuditUncertainty | None = None
    is_unaudited: bool = False
    """Whether the count includes unaudited detector error. A total count then has no limits."""


class _EstimateBasis(Enum):
    """The basis of a stratum's estimate. Each value is the template of its note."""

    SAMPLE = ""
    UNSURVEYED = "Nothing was searched here, so there is no estimate."
    TOTAL_COUNT = (
        "This is a total count of the ground searched, with no sampling error. "
        "Animals may still have been missed."
    )
    ONE_UNIT = "Only one unit was searched, and at least two are needed to say how sure this is."
    NO_OBSERVATIONS = "None were {verb}, but some may live in the part that was not searched."
    ZERO_VARIANCE = "Every unit had the same density, so the counts cannot say how sure this is."


_CORRECTED_TOTAL_NOTE = (
    "This is a total count of the ground searched, so all its error is the check's."
)
_TOTAL_CAVEATS = {
    _EstimateBasis.UNSURVEYED: "Nothing was searched in {names}, so that area is missing from "
    "the total.",
    _EstimateBasis.ONE_UNIT: "Only one unit was searched in {names}, too few to say how sure "
    "the total is.",
    _EstimateBasis.NO_OBSERVATIONS: "None were {verb} in {names}; any that live there are not "
    "allowed for.",
    _EstimateBasis.ZERO_VARIANCE: "Every unit in {names} had the same density, so its error is not "
    "allowed for.",
}


@dataclass(frozen=True)
class _StratumResult:
    """One species in one stratum."""

    column: int
    effort: StratumEffort
    basis: _EstimateBasis
    estimate: float
    sampling: VarianceTerm
    observed_count: int
    confirmed_count: int


def compute_jolly_estimate(
    species: str, design: SamplingDesign, unit_counts: UnitCounts
) -> SpeciesEstimate:
    """Return the ratio estimate of `species` for each stratum and in total, with 95% intervals."""
    totals, observed_counts, confirmed_counts = map(
        design.sum_by_stratum, (unit_counts.by_unit, unit_counts.observed, unit_counts.confirmed)
    )
    residuals = _compute_residuals(design, unit_counts.by_unit, totals)
    columns = zip(
        design.efforts,
        totals,
        _sum_squares(design, residuals),
        observed_counts,
        confirmed_counts,
        strict=True,
    )
    results = [
        _estimate_stratum(column, design.successive, *values)
        for column, values in enumerate(columns)
    ]
    statistics = [_combine_strata([result], unit_counts) for result in results]
    strata = tuple(
        StratumEstimate(
            stratum=result.effort.stratum,
            sampled_km2=result.effort.sampled_km2,
            in_full=result.basis is _EstimateBasis.TOTAL_COUNT,
            **stratum_statistics,
        )
        for result, stratum_statistics in zip(results, statistics, strict=True)
    )
    total_statistics = statistics[0] if len(results) == 1 else _combine_strata(results, unit_counts)
    total = SpeciesEstimate(
        species=species,
        strata=strata,
        note_names_strata=bool(_group_strata_by_caveat(results, total_statistics["estimate"])),
        **total_statistics,
    )
    is_sampled = np.array([result.basis is _EstimateBasis.SAMPLE for result in results])
    if (
        total.se
        and is_sampled.any()
        and (pivots := compute_bootstrap_pivots(design, residuals, is_sampled))
    ):
        limits = _combine_strata(results, unit_counts, pivots)
        return replace(total, bootstrap_lower=limits["lower"], bootstrap_upper=limits["upper"])
    return total


def _compute_residuals(design: SamplingDesign, counts: Floats, totals: Floats) -> Floats:
    """y - R·z for each unit."""
    sampled_km2 = np.array([effort.sampled_km2 or 1.0 for effort in design.efforts])
    residuals = counts - (totals / sampled_km2)[design.stratum_ids] * design.areas_km2
    # Zero the rounding errors, which would otherwise give a spurious, tiny variance.
    return np.where(np.abs(residuals) < 1e-9 * np.abs(counts), 0, residuals)


def _sum_squares(design: SamplingDesign, residuals: Floats) -> Floats:
    """(n - 1)·s² for each stratum: from the residuals, or from half their squared differences."""
    if not design.successive:
        return design.sum_by_stratum(residuals**2)
    order = np.argsort(design.stratum_ids, kind="stable")
    half_squares, is_same_stratum = np.zeros(len(order)), np.diff(design.stratum_ids[order]) == 0
    half_squares[order[1:]] = is_same_stratum * np.diff(residuals[order]) ** 2 / 2
    return design.sum_by_stratum(half_squares)


def _estimate_stratum(
    column: int,
    successive: bool,
    effort: StratumEffort,
    total: float,
    sum_squares: float,
    observed_count: float,
    confirmed_count: float,
) -> _StratumResult:
    """Y = R·Z and V = (Z / mean z)²·(1 - f)·s²/n."""
    n, sampling = effort.units, (0.0, 1.0)
    if abs(total) < 1e-9:  # Corrected counts of both signs cancel only to within rounding error.
        total = 0.0
    if n == 0:
        basis = _EstimateBasis.UNSURVEYED
    elif effort.fraction >= 1:
        basis = _EstimateBasis.TOTAL_COUNT
    elif n == 1:
        basis = _EstimateBasis.ONE_UNIT
    elif not sum_squares:
        basis = _EstimateBasis.ZERO_VARIANCE if total else _EstimateBasis.NO_OBSERVATIONS
    else:
        basis = _EstimateBasis.SAMPLE
        # Successive differences are correlated, so they have about 2/3 of the degrees of freedom.
        degrees_of_freedom = 2 * (n - 1) ** 2 / (3 * n - 4) if successive else n - 1
        sampling = (
            float(effort.expansion_factor**2 * (1 - effort.fraction) * sum_squares * n / (n - 1)),
            degrees_of_freedom,
        )
    estimate = float(total * effort.expansion_factor)
    return _StratumResult(
        column, effort, basis, estimate, sampling, round(observed_count), round(confirmed_count)
    )


def _combine_strata(
    results: Sequence[_StratumResult],
    unit_counts: UnitCounts,
    pivots: tuple[float, float] | None = None,
) -> dict[str, Any]:
    """Return the `EstimateStatistics` fields for `results`. `pivots` selects bootstrap-t limits."""
    bases = {result.basis for result in results} - {_EstimateBasis.UNSURVEYED}
    confirmed_count = sum(result.confirmed_count for result in results)
    area_km2 = math.fsum(result.effort.area_km2 for result in results if result.effort.units)
    estimate = max(math.fsum(result.estimate for result in results), float(confirmed_count))
    statistics: dict[str, Any] = {
        "seen": sum(result.observed_count for result in results),
        "known": confirmed_count,
        "estimate": estimate if bases else None,
        "density_km2": estimate / area_km2 if area_km2 else None,
        "area_km2": area_km2 if len(results) > 1 else results[0].effort.area_km2,
        "units": sum(result.effort.units for result in results),
        "note": _format_note(results, bases, estimate, unit_counts),
    }
    is_total_count = bases == {_EstimateBasis.TOTAL_COUNT}
    if is_total_count and not (unit_counts.is_unaudited or unit_counts.audit_uncertainty):
        return statistics | {"se": 0.0, "lower": estimate, "upper": estimate}
    is_sampled = _EstimateBasis.SAMPLE in bases and _EstimateBasis.ONE_UNIT not in bases
    if unit_counts.audit_uncertainty and not unit_counts.audit_uncertainty.is_legacy:
        # The audit error of a fully counted stratum applies even if other strata are empty.
        is_total_count = bases - {_EstimateBasis.NO_OBSERVATIONS} == {_EstimateBasis.TOTAL_COUNT}
    if not (estimate and (is_sampled or (is_total_count and unit_counts.audit_uncertainty))):
        return statistics
    sampling = [result.sampling for result in results]
    if unit_counts.audit_uncertainty:
        stratum_estimates = {
            result.column: max(result.estimate, result.confirmed_count) for result in results
        }
        efforts = [result.effort for result in results]
        margins = unit_counts.audit_uncertainty.compute_margins(
            estimate, stratum_estimates, efforts, sampling, pivots
        )
    else:
        # Fully counted animals only shift the interval; including them would reduce its skew.
        fully_counted_total = sum(
            result.estimate for result in results if result.basis is _EstimateBasis.TOTAL_COUNT
        )
        margins = compute_interval_margins(estimate - fully_counted_total, sampling, pivots)
    limits = {
        "lower": max(estimate - margins.below, float(confirmed_count)),
        "upper": estimate + margins.above,
    }
    if margins.se:
        limits["degrees_of_freedom"] = compute_effective_degrees_of_freedom(margins.terms)
    return statistics | limits | {"se": margins.se, "sources": margins.sources}


def _format_note(
    results: Sequence[_StratumResult],
    bases: set[_EstimateBasis],
    estimate: float,
    unit_counts: UnitCounts,
) -> str:
    """Return the caveats on a species' estimate, naming the strata to which each applies."""
    # The audit can estimate that every unreviewed detection in a stratum is false.
    has_rejected_stratum = any(result.observed_count and not result.estimate for result in results)
    verb = "confirmed" if has_rejected_stratum else "seen"
    notes = []
    if bases == {_EstimateBasis.TOTAL_COUNT}:
        notes.append(
            _CORRECTED_TOTAL_NOTE
            if unit_counts.audit_uncertainty and estimate
            else _EstimateBasis.TOTAL_COUNT.value
        )
    elif bases and not estimate:
        notes.append(_EstimateBasis.NO_OBSERVATIONS.value.format(verb=verb))
    if len(results) == 1:
        if results[0].basis not in (_EstimateBasis.TOTAL_COUNT, _EstimateBasis.NO_OBSERVATIONS):
            notes.append(results[0].basis.value)
        if results[0].effort.is_units_total_implausible:
            notes.append(
                "units_total was set aside: it says that every unit was searched, "
                "but they cover only part of the stratum."
            )
    for caveat, names in _group_strata_by_caveat(results, estimate).items():
        suffix = f" and {len(names) - 5} more" if len(names) > 5 else ""
        notes.append(_TOTAL_CAVEATS[caveat].format(names=", ".join(names[:5]) + suffix, verb=verb))
    return " ".join(notes).strip()


def _group_strata_by_caveat(
    results: Sequence[_StratumResult], estimate: float | None
) -> dict[_EstimateBasis, list[str]]:
    """Return the strata that the note on a total names. A single stratum is not named, and a total
    `estimate` of zero or None has only the caveat on unsurveyed strata.
    """
    caveats = list(_TOTAL_CAVEATS) if estimate else [_EstimateBasis.UNSURVEYED]
    return {
        caveat: names
        for caveat in (caveats if len(results) > 1 else [])
        if (names := [result.effort.stratum for result in results if result.basis is caveat])
    }
