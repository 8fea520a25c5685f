"""The error of an audit, and its combination with sampling error into a confidence interval."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
lazy from scipy.special import gammaincinv

from wildsurvey.estimation.intervals import (
    Z_95,
    ErrorSources,
    IntervalMargins,
    VarianceTerm,
    compute_interval_margins,
)
from wildsurvey.sampling.design import StratumEffort
from wildsurvey.values import Flags, Floats

_UNDETECTED_FRACTION = 0.65
"""Allowance for entirely undetected herds, as a fraction of the estimate, at a recall of about 0.6
to 0.8. It is calibrated to cover the truth when a quarter of the herds are undetected.
"""
_UNDETECTED_GROWTH = 6
"""At a higher recall, the allowance is o·(1 + this·o), for o missed animals per detected animal."""
_UNSURE_DEGREES_OF_FREEDOM = 100.0
_MAX_SKEW_CV = 0.5


@dataclass(frozen=True)
class AuditUncertainty:
    """Uncertainty of the corrected count in the surveyed area. Array columns are strata."""

    group_variances: Floats
    group_degrees_of_freedom: Floats
    tile_counts: Floats
    """q/π, with a row for each tile in which a missed animal was found."""
    tile_probabilities: Floats
    unsure_bounds: Floats
    """Maximum change in the count, in either direction, due to items annotated as unsure."""
    near_detection_bound: float
    """Upper bound on the animals that the audit may have missed among and near the detections."""
    background_bound: float
    """Upper bound on the animals that the audit may have missed in areas with no detections."""
    miss_odds: float
    """Missed animals per detected animal, over all strata. Infinite if none is detected."""
    is_legacy: bool = False
    """Whether to compute the interval as release 0.1 did."""

    def compute_margins(
        self,
        estimate: float,
        strata: Mapping[int, float],
        efforts: Sequence[StratumEffort],
        jolly_terms: Sequence[VarianceTerm],
        pivots: tuple[float, float] | None,
    ) -> IntervalMargins:
        """Return the 95% margins of `estimate`, the total over `strata` (column index to estimate).

        `efforts` and `jolly_terms` have one entry per item of `strata`. The audit error is scaled
        by the same expansion factor as the count; Jolly's variance already includes 1 - f of it.
        `pivots` selects bootstrap-t margins.
        """
        columns, stratum_estimates = list(strata), np.array(list(strata.values()))
        expansion_factors, fraction = np.array(
            [(effort.expansion_factor, effort.fraction) for effort in efforts]
        ).T
        group_variances = self.group_variances[:, columns] * expansion_factors**2
        tile_counts, exclusion_probabilities = (
            self.tile_counts[:, columns] * expansion_factors,
            1 - self.tile_probabilities,
        )
        included_variances = (1 - fraction) * (
            group_variances.sum(axis=0) + exclusion_probabilities @ tile_counts**2
        )
        sampling = [
            (max(v - included_variance, 0.0), n)
            for (v, n), included_variance in zip(jolly_terms, included_variances, strict=True)
        ]

        def list_terms(stratum_mask: Flags) -> list[VarianceTerm]:
            """Return (variance, degrees of freedom) terms, summed over the selected strata."""
            unsure_se = float(
                self.unsure_bounds[columns][stratum_mask] @ expansion_factors[stratum_mask] / Z_95
            )
            by_group = zip(
                group_variances[:, stratum_mask].sum(axis=1),
                self.group_degrees_of_freedom,
                strict=True,
            )
            return [*by_group, (unsure_se**2, _UNSURE_DEGREES_OF_FREEDOM)]

        # Fully counted strata are treated separately, as they would reduce the sampled strata's
        # skew.
        is_sampled = fraction < 1
        sampled_total = float(stratum_estimates[is_sampled].sum())
        sampled = compute_interval_margins(sampled_total, sampling + list_terms(is_sampled), pivots)
        misses = _compute_miss_margins(tile_counts.sum(axis=1), exclusion_probabilities)
        if not (pivots or self.is_legacy):
            sampled = _allow_for_few_herds(sampled, sampled_total)
        if not self.is_legacy:
            misses = _allow_for_few_herds(misses, estimate)
        components = [
            sampled,
            compute_interval_margins(stratum_estimates[~is_sampled].sum(), list_terms(~is_sampled)),
            misses,
        ]
        mean_expansion_factor = float(
            stratum_estimates @ expansion_factors / stratum_estimates.sum()
        )
        base_upper_margin = math.hypot(
            *(component.above for component in components),
            mean_expansion_factor * self.near_detection_bound,
        )
        area_bound = mean_expansion_factor * self.background_bound
        allowance = min(area_bound, self._undetected_fraction * estimate)
        upper_margin = math.hypot(base_upper_margin, allowance)
        sampling_se, detection_se = (
            math.sqrt(sum(variance for variance, _ in terms))
            for terms in (sampling, list_terms(is_sampled) + list_terms(~is_sampled))
        )
        return IntervalMargins(
            math.hypot(*(component.se for component in components)),
            math.hypot(*(component.below for component in components)),
            upper_margin,
            [term for component in components for term in component.terms],
            ErrorSources(
                sampling_se, detection_se, misses.se, upper_margin - base_upper_margin, area_bound
            ),
        )

    @property
    def _undetected_fraction(self) -> float:
        """The allowance for undetected herds that the measured recall supports, as a fraction of
        the estimate. It is never below `miss_odds`, so it is unbounded as recall approaches 0.
        """
        if self.is_legacy:
            return _UNDETECTED_FRACTION
        odds = self.miss_odds
        return max(min(odds * (1 + _UNDETECTED_GROWTH * odds), _UNDETECTED_FRACTION), odds)


def _allow_for_few_herds(margins: IntervalMargins, estimate: float) -> IntervalMargins:
    """Multiply the upper limit by 1 + CV², and divide the lower limit by 1 + 2·CV².

    A sample that misses the largest herds has both a low estimate and a low variance. One with
    more herds than expected has a high estimate and a low CV, so the CV limit for quotable results
    selects overestimates where herds are few. The lower limit does not affect that selection.
    """
    if estimate <= 0:
        return margins
    cv = min(margins.se / estimate, _MAX_SKEW_CV)
    return replace(
        margins,
        below=estimate - (estimate - margins.below) / (1 + 2 * cv**2),
        above=(estimate + margins.above) * (1 + cv**2) - estimate,
    )


def _compute_miss_margins(counts: Floats, exclusion_probabilities: Floats) -> IntervalMargins:
    """Return the gamma-interval margins for a weighted sum of rare events (Fay and Feuer 1997).

    A log-normal interval extends to hundreds of times the count when one low-probability tile
    contains a herd.
    """
    inferred_count, variances = (
        float(exclusion_probabilities @ counts),
        exclusion_probabilities * counts**2,
    )
    if not inferred_count:
        return IntervalMargins(0.0, 0.0, 0.0)

    def compute_quantile(probability: float, mean: float, variance: float) -> float:
        """Return a quantile of the gamma distribution with this `mean` and `variance`."""
        return float(gammaincinv(mean**2 / variance, probability) * variance / mean)

    variance, max_variance = float(variances.sum()), float(variances.max())
    upper = compute_quantile(
        0.975, inferred_count + math.sqrt(max_variance), variance + max_variance
    )
    lower = compute_quantile(0.025, inferred_count, variance)
    terms = [(variance, max(np.count_nonzero(counts) - 1.0, 1.0))]
    return IntervalMargins(
        math.sqrt(variance), inferred_count - lower, upper - inferred_count, terms
    )
