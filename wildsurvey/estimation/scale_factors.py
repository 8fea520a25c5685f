"""Propagate the error of a factor, such as flying height or availability, into an interval."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import shapely

from wildsurvey.estimation.intervals import Z_95, SpeciesEstimate, StratumEstimate
from wildsurvey.geometry.geodesy import compute_area_km2

_HEIGHT_STEP = 1.05


def compute_height_exponent(photos: pd.DataFrame) -> float:
    """Return the exponent k for which the area covered by `photos` scales as flying height to the
    k.

    It is 2 for disjoint photos, about 1 for an overlapping strip, and near 0 for a covered block.
    """
    footprints = photos.geometry.to_numpy()
    corners, photo_indices = shapely.get_coordinates(footprints, return_index=True)
    nadirs = photos[["longitude", "latitude"]].to_numpy(float)[photo_indices]
    scaled_footprints = shapely.set_coordinates(
        footprints.copy(), nadirs + _HEIGHT_STEP * (corners - nadirs)
    )
    original_km2, scaled_km2 = (
        compute_area_km2(shapely.union_all(shapes)) for shapes in (footprints, scaled_footprints)
    )
    return float(np.log(scaled_km2 / original_km2) / np.log(_HEIGHT_STEP))


def propagate_area_error(estimate: SpeciesEstimate, area_cv: float) -> SpeciesEstimate:
    """Widen the intervals by `area_cv`, a relative error in surveyed area common to all strata.

    Fully counted strata are not scaled by their area, so they are unchanged.
    """
    unscaled = sum(stratum.estimate or 0 for stratum in estimate.strata if stratum.in_full)
    strata = tuple(
        stratum_estimate if stratum_estimate.in_full else _widen_interval(stratum_estimate, area_cv)
        for stratum_estimate in estimate.strata
    )
    return replace(_widen_interval(estimate, area_cv, unscaled), strata=strata)


def propagate_factor_error(estimate: SpeciesEstimate, cv: float) -> SpeciesEstimate:
    """Widen the intervals by `cv`, the relative error of a multiplicative factor (delta method)."""
    return replace(
        _widen_interval(estimate, cv),
        strata=tuple(_widen_interval(stratum_estimate, cv) for stratum_estimate in estimate.strata),
    )


def _widen_interval[EstimateType: (SpeciesEstimate, StratumEstimate)](
    estimate: EstimateType, cv: float, unscaled: float = 0
) -> EstimateType:
    """Add the factor's log-normal margin to each margin of the interval, in quadrature.

    Pooling their degrees of freedom instead could narrow the interval of a survey with few units.
    """
    scaled = (estimate.estimate or 0) - unscaled
    if estimate.se is None or scaled <= 0:
        return estimate
    log_margin = Z_95 * math.sqrt(math.log1p(cv**2))
    changes: dict[str, Any] = {"se": math.hypot(estimate.se, cv * scaled)}
    for name in ("lower", "upper", "bootstrap_lower", "bootstrap_upper"):
        if (limit := getattr(estimate, name, None)) is not None and limit > unscaled:
            combined_log_margin = math.hypot(math.log((limit - unscaled) / scaled), log_margin)
            widened_limit = unscaled + scaled * math.exp(
                combined_log_margin if name.endswith("upper") else -combined_log_margin
            )
            changes[name] = max(widened_limit, float(estimate.known))
    return replace(estimate, **changes)
