"""Population estimate data classes and their confidence intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal

lazy from scipy.special import stdtrit

Z_95 = NormalDist().inv_cdf(0.975)
ALL_SPECIES = "All species"
EstimateLevel = Literal["species", "class", "all"]
VarianceTerm = tuple[float, float]
"""A variance and its degrees of freedom."""


@dataclass(frozen=True)
class ErrorSources:
    """The error components of a corrected estimate. The first three are standard errors."""

    sampling: float
    detections: float
    misses: float
    untraced: float
    """Increase in the upper limit that allows for entirely undetected herds."""
    unsearched: float
    """95% upper bound on the animals in such herds, from the area of the audited tiles alone."""


@dataclass(frozen=True, kw_only=True)
class EstimateStatistics:
    """Statistics of an estimate. A value is None if it cannot be computed;
    `note` gives the reason.
    """

    seen: int
    known: int
    """The confirmed count, which is a lower bound on the confidence limits."""
    estimate: float | None
    se: float | None = None
    lower: float | None = None
    upper: float | None = None
    density_km2: float | None
    area_km2: float
    units: int
    degrees_of_freedom: float | None = None
    """Satterthwaite's effective degrees of freedom of `se`."""
    sources: ErrorSources | None = None
    note: str

    @property
    def cv(self) -> float | None:
        """The coefficient of variation, `se` / `estimate`."""
        return self.se / self.estimate if self.estimate and self.se is not None else None


@dataclass(frozen=True, kw_only=True)
class StratumEstimate(EstimateStatistics):
    """One species in one stratum."""

    stratum: str
    sampled_km2: float
    in_full: bool


@dataclass(frozen=True, kw_only=True)
class SpeciesEstimate(EstimateStatistics):
    """One species over the strata that have units; `area_km2` is the area of those strata."""

    species: str
    level: EstimateLevel = "species"
    bootstrap_lower: float | None = None
    bootstrap_upper: float | None = None
    strata: tuple[StratumEstimate, ...]
    note_names_strata: bool = False
    """Whether `note` names any stratum, which can disclose where the animals are."""


@dataclass(frozen=True)
class IntervalMargins:
    """A standard error, and the 95% interval's margins below and above the estimate."""

    se: float
    below: float
    above: float
    terms: Sequence[VarianceTerm] = ()
    """The independent components of the variance."""
    sources: ErrorSources | None = None


def compute_effective_degrees_of_freedom(terms: Sequence[VarianceTerm]) -> float:
    """Return (ΣV)² / Σ(V² / df) for independent variance `terms` (Satterthwaite 1946).

    The result is infinite if every term has zero variance or infinite degrees of freedom.
    """
    denominator = sum(variance**2 / degrees for variance, degrees in terms if variance)
    return sum(variance for variance, _ in terms) ** 2 / denominator if denominator else math.inf


def compute_interval_margins(
    estimate: float, terms: Sequence[VarianceTerm], pivots: tuple[float, float] | None = None
) -> IntervalMargins:
    """Return the margins of the log-normal interval Y/C to Y·C around `estimate` Y.

    C = exp(t·sqrt(ln(1 + V/Y²))), where V is the sum of `terms` and t has Satterthwaite's degrees
    of freedom. If `pivots` is given, the margins are those multiples of the standard error instead.
    """
    estimate, variance = float(estimate), sum(term for term, _ in terms)
    se = math.sqrt(variance)
    if pivots or not variance:
        lower_pivot, upper_pivot = pivots or (0, 0)
        lower_margin = min(se * lower_pivot, max(estimate, 0))
        return IntervalMargins(se, lower_margin, se * upper_pivot, terms)
    t = float(stdtrit(compute_effective_degrees_of_freedom(terms), 0.975))
    factor = math.exp(t * math.sqrt(math.log1p(variance / estimate**2))) if estimate > 0 else 1.0
    # If se is much larger than the estimate, the log-normal upper margin is less than t·se.
    return IntervalMargins(
        se, estimate - estimate / factor, max(estimate * factor - estimate, t * se), terms
    )
