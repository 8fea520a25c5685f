"""Annual estimates, and their reduction to a common area for comparison between years."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import Self

import shapely
from pydantic import BaseModel, ConfigDict, Field, model_validator

from wildsurvey.estimation.intervals import (
    Z_95,
    compute_effective_degrees_of_freedom,
    compute_interval_margins,
)
from wildsurvey.estimation.trends import DEFAULT_DEGREES_OF_FREEDOM, DatedEstimate
from wildsurvey.io.names import normalise_location_name

MANUAL_BASIS, QUOTABLE_BASIS = "typed in", "corrected"
STRICT_CONFIG = ConfigDict(
    frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True
)
_AREA_RELATIVE_TOLERANCE = 0.03
_COPY_TOLERANCE = 0.005
"""Relative difference between an estimate and its copy, rounded to three significant digits."""
_LOG_NORMAL_TOLERANCE = 0.1
"""Maximum relative difference between an estimate and the geometric mean of log-normal limits."""
_MIN_OUTLINE_OVERLAP = 0.9
_MIN_BOUNDS_OVERLAP = 0.6
"""Lower than for outlines, because the bounds of transects vary with their random start."""


@dataclass(frozen=True)
class AnnualStratumEstimate:
    """One stratum's estimate, with its standard error and degrees of freedom (`freedom`)."""

    stratum: str
    area_km2: float
    estimate: float
    se: float | None
    freedom: float
    outline_wkt: str = field(default="", repr=False)
    """The ground that the estimate applies to, in WGS 84, or "" if only its area is known."""


class AnnualEstimate(BaseModel):
    """One species' estimate in one survey. `lower` and `upper` are 95% confidence limits."""

    model_config = STRICT_CONFIG

    year: float = Field(ge=1800, le=2200)
    species: str = Field(min_length=1, max_length=200)
    estimate: float = Field(ge=0)
    se: float | None = Field(default=None, ge=0)
    lower: float | None = Field(default=None, ge=0)
    upper: float | None = Field(default=None, ge=0)
    area_km2: float | None = Field(default=None, gt=0)
    source: str = "Typed in"
    basis: str = MANUAL_BASIS
    parts: tuple[AnnualStratumEstimate, ...] = ()
    bounds: tuple[float, float, float, float] | None = None
    degrees_of_freedom: float | None = None

    @model_validator(mode="after")
    def _validate_limits(self) -> Self:
        if (self.lower is None) != (self.upper is None):
            raise ValueError("Give both limits of the interval, or neither")
        if self.upper is not None and not (self.lower or 0) <= self.estimate <= self.upper:
            raise ValueError("The estimate must lie between its lower and upper limits")
        return self

    def get_degrees_of_freedom(self) -> float:
        """Return `degrees_of_freedom`, or those pooled over the strata if it was not stored."""
        return self.degrees_of_freedom or sum_strata(self.year, self.parts).degrees_of_freedom

    def fill_uncertainty(self) -> AnnualEstimate:
        """Return the estimate with a missing SE derived from the limits, or missing limits from the
        SE as a log-normal interval.
        """
        if self.se is None and self.upper is not None:
            se = _convert_limits_to_se(self.estimate, self.lower or 0, self.upper)
            return self.model_copy(update={"se": se})
        if self.se is not None and self.upper is None:
            variance_term = (self.se**2, self.get_degrees_of_freedom())
            margins = compute_interval_margins(self.estimate, [variance_term])
            limits = {
                "lower": self.estimate - margins.below,
                "upper": self.estimate + margins.above,
            }
            return self.model_copy(update=limits)
        return self


def _convert_limits_to_se(estimate: float, lower: float, upper: float) -> float:
    """Return the standard error implied by the 95% limits `lower` and `upper`.

    Limits Y/C and Y·C are log-normal, with C = exp(z·sqrt(ln(1 + V/Y²))). Others are taken as
    normal, and a `lower` of 0 as truncated.
    """
    geometric_offset = abs(math.sqrt(lower * upper) - estimate)
    arithmetic_offset = abs((lower + upper) / 2 - estimate)
    if geometric_offset < min(arithmetic_offset, _LOG_NORMAL_TOLERANCE * estimate):
        return estimate * math.sqrt(math.expm1((math.log(upper / lower) / 2 / Z_95) ** 2))
    half_width = (upper - lower) / 2
    return (half_width if lower else max(half_width, upper - estimate)) / Z_95


@dataclass(frozen=True)
class ComparableSeries:
    """Chronologically ordered counts of the same ground, which end with the latest survey."""

    counts: list[DatedEstimate]
    stratum_names: list[str]
    """The strata that the counts are restricted to, or [] if they cover the whole survey area."""


def sort_distinct_estimates(estimates: Sequence[AnnualEstimate]) -> list[AnnualEstimate]:
    """Return one species' `estimates` in chronological order, without typed copies of a survey's
    estimate, which would be tested as independent surveys.
    """
    surveyed = [entry for entry in estimates if entry.basis == QUOTABLE_BASIS]

    def is_typed_copy(entry: AnnualEstimate) -> bool:
        return entry.basis == MANUAL_BASIS and any(
            int(entry.year) == int(other.year)
            and math.isclose(entry.estimate, other.estimate, rel_tol=_COPY_TOLERANCE, abs_tol=0.5)
            for other in surveyed
        )

    return sorted(filterfalse(is_typed_copy, estimates), key=lambda entry: entry.year)


def align_typed_years(estimates: Sequence[AnnualEstimate]) -> list[AnnualEstimate]:
    """Give each whole typed year the day of year of the latest surveyed one of the ordered
    `estimates`, unless that year has another estimate.

    Otherwise it stands for 1 January, which lengthens the series and understates the annual rate.
    """
    year_fractions = [entry.year % 1 for entry in estimates if entry.basis != MANUAL_BASIS]
    counts_by_year = Counter(int(entry.year) for entry in estimates)
    return [
        entry.model_copy(update={"year": entry.year + year_fractions[-1]})
        if year_fractions and entry.year.is_integer() and counts_by_year[int(entry.year)] == 1
        else entry
        for entry in estimates
    ]


def select_comparable_series(estimates: Sequence[AnnualEstimate]) -> ComparableSeries:
    """Return the longest series that shares ground with the last of the ordered `estimates`.

    It covers the whole area unless restricting it to common strata admits more surveys.
    """
    latest = estimates[-1]
    whole_counts = [
        DatedEstimate(entry.year, entry.estimate, entry.se, entry.get_degrees_of_freedom())
        for entry in select_same_area_estimates(estimates)
    ]
    common_strata, members = list(latest.parts), [latest]
    for entry in reversed(estimates[:-1]):
        if matched := [
            stratum for stratum in common_strata if _find_stratum(entry, latest, stratum)
        ]:
            common_strata, members = matched, [entry, *members]
    if len(members) <= len(whole_counts):
        return ComparableSeries(whole_counts, [])
    counts = [
        sum_strata(
            entry.year,
            [part for stratum in common_strata for part in _find_stratum(entry, latest, stratum)],
        )
        for entry in members
    ]
    return ComparableSeries(counts, [stratum.stratum for stratum in common_strata])


def select_same_area_estimates(estimates: Sequence[AnnualEstimate]) -> list[AnnualEstimate]:
    """Return those of the ordered `estimates` that cover the area of the last.

    Every pair must match, because a figure with no area or extent matches any survey.
    """
    selected: list[AnnualEstimate] = []
    for estimate in reversed(estimates):
        if all(_is_same_area(estimate, later) for later in selected):
            selected.insert(0, estimate)
    return selected


def _is_same_area(first: AnnualEstimate, second: AnnualEstimate) -> bool:
    """Compare the extents and areas. A missing extent or area is assumed to match."""
    return _are_areas_close(first.area_km2, second.area_km2) and is_same_location(first, second)


def is_same_location(first: AnnualEstimate, second: AnnualEstimate) -> bool:
    """Return whether the smaller extent lies in the larger, or True if either is unknown."""
    return _are_outlines_nested(first, second, first.parts, second.parts)


def sum_strata(year: float, strata: Sequence[AnnualStratumEstimate]) -> DatedEstimate:
    """Sum stratum estimates and variances. A stratum with no animals has no SE and contributes
    nothing.
    """
    variance_terms = [
        (stratum.se**2, max(stratum.freedom, 1)) for stratum in strata if stratum.se is not None
    ]
    has_standard_error = variance_terms and all(
        stratum.se is not None for stratum in strata if stratum.estimate
    )
    se = math.sqrt(sum(variance for variance, _ in variance_terms)) if has_standard_error else None
    return DatedEstimate(
        year,
        sum(stratum.estimate for stratum in strata),
        se,
        min(compute_effective_degrees_of_freedom(variance_terms), DEFAULT_DEGREES_OF_FREEDOM),
    )


def _find_stratum(
    estimate: AnnualEstimate, latest: AnnualEstimate, latest_stratum: AnnualStratumEstimate
) -> list[AnnualStratumEstimate]:
    """Return the strata of `estimate` with the name, area and extent of `latest_stratum`."""
    return [
        stratum
        for stratum in estimate.parts
        if normalise_location_name(stratum.stratum)
        == normalise_location_name(latest_stratum.stratum)
        and _are_areas_close(stratum.area_km2, latest_stratum.area_km2)
        and _are_outlines_nested(estimate, latest, [stratum], [latest_stratum])
    ]


def _are_outlines_nested(
    first: AnnualEstimate,
    second: AnnualEstimate,
    first_strata: Sequence[AnnualStratumEstimate],
    second_strata: Sequence[AnnualStratumEstimate],
) -> bool:
    """Test the strata's outlines or, if one is missing, the surveys' bounding boxes."""
    if not (first.bounds and second.bounds):
        return True
    outlines = [
        [stratum.outline_wkt for stratum in strata] for strata in (first_strata, second_strata)
    ]
    if all(wkt_values and all(wkt_values) for wkt_values in outlines):
        min_overlap = _MIN_OUTLINE_OVERLAP
        shapes = [shapely.union_all(shapely.from_wkt(wkt_values)) for wkt_values in outlines]
    else:
        min_overlap = _MIN_BOUNDS_OVERLAP
        shapes = [shapely.box(*first.bounds), shapely.box(*second.bounds)]
    longitude_offset = 360 * round((first.bounds[0] - second.bounds[0]) / 360)
    translated = shapely.make_valid(shapely.affinity.translate(shapes[1], longitude_offset))
    return bool(shapes[0].intersection(translated).area >= min_overlap * shapely.area(shapes).min())


def _are_areas_close(first_km2: float | None, second_km2: float | None) -> bool:
    return not (first_km2 and second_km2) or math.isclose(
        first_km2, second_km2, rel_tol=_AREA_RELATIVE_TOLERANCE
    )
