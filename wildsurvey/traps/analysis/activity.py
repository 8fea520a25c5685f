"""Diel activity patterns and their overlap between species. Times are hours, 0 to 24."""

import math
from dataclasses import dataclass

import numpy as np
lazy from scipy.optimize import brentq
lazy from scipy.special import ive

from wildsurvey.values import Floats

MIN_ACTIVITY_VISITS = 20
"""With fewer visits no curve, activity level or overlap is reported."""
SMALL_SAMPLE_VISITS = 50
"""With fewer in the smaller sample, Δ₁ is the better estimator of overlap; else Δ₄."""
_MAX_CONCENTRATION = 500.0
"""Upper limit, since identical visit times would give a kernel of zero width."""
_BIN_COUNT = 2880
_OVERLAP_GRID = np.linspace(0, 24, 128)
_RESAMPLE_COUNT = 500


@dataclass(frozen=True)
class BootstrapEstimate:
    """An estimate with its 95% bootstrap interval."""

    estimate: float
    lower: float
    upper: float


def estimate_density(hours: Floats, query_hours: Floats, adjust: float = 1.0) -> Floats:
    """Return the activity density per hour at `query_hours`. An `adjust` below 1 smooths less."""
    return _compute_kernel_density(_count_by_bin(hours), query_hours, adjust)


def estimate_activity_level(hours: Floats, seed: int = 0) -> BootstrapEstimate:
    """Estimate the fraction of the day spent active (Rowcliffe et al. 2014).

    It assumes that all animals are active at the peak.
    """

    def compute_level(counts: Floats) -> float:
        """Return the active fraction of the day: the mean density over the peak density."""
        return float(1 / (24 * _compute_kernel_density(counts, np.linspace(0, 24, 513)).max()))

    random, counts = np.random.default_rng(seed), _count_by_bin(hours)
    resamples = random.multinomial(len(hours), counts / counts.sum(), _RESAMPLE_COUNT).astype(float)
    return _compute_bootstrap_interval(
        compute_level(counts), [compute_level(resample) for resample in resamples]
    )


def estimate_overlap(first: Floats, second: Floats, seed: int = 0) -> tuple[str, BootstrapEstimate]:
    """Return the estimator's name and the overlap coefficient of two samples of hours.

    The interval is from a smoothed bootstrap (Ridout and Linkie 2009).
    """
    is_small_sample = min(len(first), len(second)) < SMALL_SAMPLE_VISITS
    compute_overlap = _compute_delta_1 if is_small_sample else _compute_delta_4
    random, samples = np.random.default_rng(seed), (_count_by_bin(first), _count_by_bin(second))
    resamples = []
    for counts in samples:
        density = _compute_kernel_density(counts, np.arange(_BIN_COUNT) * 24 / _BIN_COUNT)
        resamples.append(
            random.multinomial(round(counts.sum()), density / density.sum(), _RESAMPLE_COUNT)
        )
    resampled = [
        compute_overlap(a.astype(float), b.astype(float)) for a, b in zip(*resamples, strict=True)
    ]
    return "Δ₁" if is_small_sample else "Δ₄", _compute_bootstrap_interval(
        compute_overlap(*samples), resampled
    )


def _count_by_bin(hours: Floats) -> Floats:
    """Bin `hours` linearly into half-minutes, so that later cost is independent of sample size."""
    bin_positions = np.asarray(hours) % 24 * _BIN_COUNT / 24
    lower_bins, upper_fraction = np.floor(bin_positions).astype(int), bin_positions % 1
    return np.asarray(
        np.bincount(lower_bins % _BIN_COUNT, 1 - upper_fraction, _BIN_COUNT)
        + np.bincount((lower_bins + 1) % _BIN_COUNT, upper_fraction, _BIN_COUNT)
    )


def _choose_concentration(counts: Floats) -> float:
    """Return the von Mises kernel's concentration (Taylor 2008; Ridout and Linkie 2009, K = 3)."""
    total = counts.sum()
    moments = np.abs(np.fft.rfft(counts)[1:4]) / total
    kappa = max(_fit_von_mises(order, moment) for order, moment in enumerate(moments, 1))
    # The scaled Bessel functions' exponentials cancel.
    numerator = 3 * total * kappa**2 * ive(2, 2 * kappa)
    return float((numerator / (4 * math.sqrt(math.pi) * ive(0, kappa) ** 2)) ** 0.4)


def _fit_von_mises(order: int, moment: float) -> float:
    """Return the concentration whose trigonometric moment of `order` equals `moment`."""

    def compute_residual(kappa: float) -> float:
        return float(ive(order, kappa) / ive(0, kappa) - moment)

    if compute_residual(_MAX_CONCENTRATION) <= 0:
        return _MAX_CONCENTRATION
    return float(brentq(compute_residual, 0, _MAX_CONCENTRATION))


def _compute_kernel_density(counts: Floats, query_hours: Floats, adjust: float = 1.0) -> Floats:
    angles = np.arange(_BIN_COUNT) * 2 * math.pi / _BIN_COUNT
    kernel = np.exp(_choose_concentration(counts) / adjust * (np.cos(angles) - 1))
    density = np.fft.irfft(np.fft.rfft(counts) * np.fft.rfft(kernel), _BIN_COUNT).clip(1e-300)
    density *= _BIN_COUNT / 24 / density.sum()
    return np.asarray(
        np.interp(
            query_hours, np.arange(_BIN_COUNT + 1) * 24 / _BIN_COUNT, np.append(density, density[0])
        )
    )


def _compute_delta_1(first: Floats, second: Floats) -> float:
    """Return Ridout and Linkie's overlap estimator 1 for two histograms of times of day."""
    densities = [
        _compute_kernel_density(counts, _OVERLAP_GRID[:-1], adjust=0.8)
        for counts in (first, second)
    ]
    return float(np.minimum(*(density / density.sum() for density in densities)).sum())


def _compute_delta_4(first: Floats, second: Floats) -> float:
    """Return Ridout and Linkie's overlap estimator 4 for two histograms of times of day."""
    bins = np.arange(_BIN_COUNT) * 24 / _BIN_COUNT
    first_density, second_density = (
        np.interp(bins, _OVERLAP_GRID, _compute_kernel_density(c, _OVERLAP_GRID))
        for c in (first, second)
    )
    min_density = np.minimum(first_density, second_density)
    return (
        float(
            np.average(min_density / first_density, weights=first)
            + np.average(min_density / second_density, weights=second)
        )
        / 2
    )


def _compute_bootstrap_interval(estimate: float, resampled: list[float]) -> BootstrapEstimate:
    """Return percentile limits corrected for the bias of smoothing twice (`basic0`)."""
    limits = np.percentile(resampled, [2.5, 97.5]) - (np.mean(resampled) - estimate)
    return BootstrapEstimate(estimate, *limits.clip(0, 1).tolist())
