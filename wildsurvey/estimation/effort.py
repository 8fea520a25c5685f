"""Predict a survey's precision from an earlier survey, and allocate effort between strata.

Jolly's variance for a stratum of area Z with surveyed area a is V = D·Z²·(1/a - 1/Z). The
dispersion D depends on the animals' clustering and not on the effort, so it is reusable.
"""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
lazy from scipy.optimize import brentq

from wildsurvey.errors import SurveyError
from wildsurvey.estimation.intervals import StratumEstimate


def predict_stratum_parameters(
    previous_estimates: Sequence[StratumEstimate], areas_km2: pd.Series
) -> pd.DataFrame:
    """Return the expected `area_km2`, `density_km2` and `dispersion` of each stratum in
    `areas_km2`.

    A stratum whose name was not sampled previously has `known` False and takes the area-weighted
    means. Raise `SurveyError` if no stratum has a non-zero dispersion.
    """
    rows = {
        stratum.stratum.casefold(): (
            stratum.area_km2,
            stratum.density_km2,
            _compute_dispersion(stratum),
        )
        for stratum in previous_estimates
        if stratum.units > 1 and not stratum.in_full
    }
    sampled = pd.DataFrame(rows.values(), list(rows), ["area_km2", "density_km2", "dispersion"])
    if not sampled["dispersion"].any():
        raise SurveyError(
            "The earlier survey does not show how this species is spread. That takes a sample "
            "count that saw it, with at least two transects or blocks in a stratum."
        )
    weights = sampled.pop("area_km2")
    expected = sampled.reindex(areas_km2.index.str.casefold()).set_axis(areas_km2.index)
    means = sampled.mul(weights, axis=0).sum() / weights.sum()
    strata = expected.fillna(means).assign(area_km2=areas_km2, known=expected["dispersion"].notna())
    if not strata["dispersion"].any():
        raise SurveyError("The earlier survey saw none in these strata. Plan for another species.")
    return strata


def predict_cv(strata: pd.DataFrame, coverage: pd.Series) -> float:
    """Return the coefficient of variation if the fraction `coverage` of each
    stratum is surveyed.
    """
    variance = (strata["dispersion"] * strata["area_km2"] * (1 / coverage - 1)).sum()
    return float(math.sqrt(variance) / (strata["density_km2"] * strata["area_km2"]).sum())


def allocate_effort(strata: pd.DataFrame, target_cv: float, min_coverage: pd.Series) -> pd.Series:
    """Return the coverage of each stratum that achieves `target_cv` with the minimum surveyed area.

    Coverage is proportional to √D (Neyman allocation), clipped between `min_coverage` and 1.
    """
    root_dispersion = np.sqrt(strata["dispersion"])

    def compute_coverage(scale: float) -> pd.Series:
        """Return each stratum's sampled fraction, proportional to `scale` within its bounds."""
        return (scale * root_dispersion).clip(lower=min_coverage).clip(upper=1)

    def compute_cv_excess(scale: float) -> float:
        """Return the predicted CV at `scale` minus the target."""
        return predict_cv(strata, compute_coverage(scale)) - target_cv

    if compute_cv_excess(0) <= 0:
        return compute_coverage(0)
    return compute_coverage(
        brentq(compute_cv_excess, 0, 2 / root_dispersion[root_dispersion > 0].min())
    )


def _compute_dispersion(stratum: StratumEstimate) -> float:
    """Return D of the module's variance formula, from the stratum's sampling error."""
    se = (stratum.sources.sampling if stratum.sources else stratum.se) or 0.0
    return se**2 / stratum.area_km2 / (stratum.area_km2 / stratum.sampled_km2 - 1)
