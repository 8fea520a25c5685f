"""Bootstrap-t limits for a stratified ratio estimate (Efron and Tibshirani 1993, chapter 12)."""

from functools import lru_cache

import numpy as np

from wildsurvey.sampling.design import SamplingDesign
from wildsurvey.values import Flags, Floats

MAX_BOOTSTRAP_UNITS = 1000
_RESAMPLE_COUNT = 2000


def compute_bootstrap_pivots(
    design: SamplingDesign, residuals: Floats, is_sampled: Flags
) -> tuple[float, float] | None:
    """Return the 95% interval's margins below and above the estimate, in standard errors.

    `residuals` are y - R·z per unit, and `is_sampled` flags the strata that have sampling error.
    Return None if there are more than `MAX_BOOTSTRAP_UNITS` units, or if so few units contain
    animals that many resamples contain none.
    """
    if len(residuals) > MAX_BOOTSTRAP_UNITS:
        return None
    resample_counts, areas = _sample_bootstrap_counts(design), design.areas_km2
    errors, variances = np.zeros((2, _RESAMPLE_COUNT))
    for stratum in np.flatnonzero(is_sampled):
        effort, unit_indices = (
            design.efforts[stratum],
            np.flatnonzero(design.stratum_ids == stratum),
        )
        e, z, n = residuals[unit_indices], areas[unit_indices], effort.units
        sum_e, sum_z, sum_ee, sum_ez, sum_zz = (
            np.stack([e, z, e * e, e * z, z * z]) @ resample_counts[unit_indices]
        )
        ratio_error = sum_e / sum_z
        sum_squares = sum_ee - 2 * ratio_error * sum_ez + ratio_error**2 * sum_zz
        sum_squares[sum_squares < 1e-9 * sum_ee] = 0
        errors += np.sqrt(1 - effort.fraction) * effort.area_km2 * ratio_error
        variances += (
            (1 - effort.fraction) * (effort.area_km2 / sum_z) ** 2 * sum_squares * n / (n - 1)
        )
    with np.errstate(divide="ignore", invalid="ignore"):
        low, high = np.quantile(errors / np.sqrt(variances), [0.025, 0.975], method="nearest")
    return (float(high), float(-low)) if -np.inf < low < 0 < high < np.inf else None


@lru_cache(4)
def _sample_bootstrap_counts(design: SamplingDesign) -> Floats:
    """Return each unit's multiplicity in each resample, with shape (units, resamples).

    PCG64's raw stream is used because it is identical in all NumPy versions.
    """
    order = np.argsort(design.stratum_ids, kind="stable")
    sizes = np.bincount(design.stratum_ids)
    first_index, size = (
        values[design.stratum_ids, None] for values in (sizes.cumsum() - sizes, sizes)
    )
    random_integers = (np.random.PCG64(0).random_raw((len(order), _RESAMPLE_COUNT)) >> 1).astype(
        np.int64
    )
    cells = order[first_index + random_integers % size] * _RESAMPLE_COUNT + np.arange(
        _RESAMPLE_COUNT
    )
    return np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(float)
