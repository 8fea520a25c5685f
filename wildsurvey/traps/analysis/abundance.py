"""Relative abundance, random-encounter density and detection histories."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd
lazy from scipy.special import gammaincinv, ndtri, stdtrit

from wildsurvey.errors import SurveyError
from wildsurvey.traps.analysis.visits import select_active_visits
from wildsurvey.traps.deployments import measure_effort
from wildsurvey.values import Floats

_ABUNDANCE_COLUMNS = [
    "species",
    "baited",
    "stations",
    "camera_days",
    "visits",
    "rai",
    "lower",
    "upper",
]
_MAX_OCCASION_COUNT = 5000


@dataclass(frozen=True)
class Measurement:
    """A value and its standard error, which is NaN if it cannot be estimated."""

    value: float
    se: float = 0.0

    def compute_interval(self, degrees_of_freedom: float = math.inf) -> tuple[float, float]:
        """Return the log-normal 95% confidence interval, or NaNs if `value` is 0."""
        if not self.value:
            return math.nan, math.nan
        log_sd = math.sqrt(math.log1p((self.se / self.value) ** 2))
        factor = math.exp(stdtrit(min(degrees_of_freedom, 1e9), 0.975) * log_sd)
        return self.value / factor, self.value * factor


def estimate_rate(counts: Floats, days: Floats) -> Measurement:
    """Estimate counts per day by the ratio estimator, from each station's `counts` and `days`.

    The SE is at least the Poisson SE, which a few similar stations would otherwise understate. It
    is NaN for a single station.
    """
    rate = float(counts.sum() / days.sum())
    if len(days) < 2:
        return Measurement(rate, math.nan)
    variance = max(_compute_count_variance(counts, days), float(counts.sum()))
    return Measurement(rate, math.sqrt(variance) / float(days.sum()))


def compute_rate_interval(counts: Floats, days: Floats) -> tuple[float, float]:
    """Return a 95% interval of counts per day, from Poisson limits on the effective count.

    The effective count is reduced for overdispersion between stations and for few stations, as Korn
    and Graubard (1998) do for a proportion. Return NaNs for one station or a total of 0.
    """
    if len(days) < 2 or not (total := counts.sum()):
        return math.nan, math.nan
    small_sample_factor = (stdtrit(len(days) - 1, 0.975) / ndtri(0.975)) ** 2
    dispersion = max(1.0, small_sample_factor * _compute_count_variance(counts, days) / total)
    limits = gammaincinv(total / dispersion + np.array([0, 1]), [0.025, 0.975])
    lower, upper = (limits * dispersion / days.sum()).tolist()
    return lower, upper


def _compute_count_variance(counts: Floats, days: Floats) -> float:
    """Return the ratio estimator's variance of the total count."""
    residuals = counts - days * counts.sum() / days.sum()
    return float((residuals**2).sum() * len(days) / (len(days) - 1))


def estimate_abundance(visits: pd.DataFrame, active_intervals: pd.DataFrame) -> pd.DataFrame:
    """Return visits per 100 camera days (`rai`) by `species` and `baited`.

    The other columns are `stations`, `camera_days`, `visits`, and the 95% limits `lower` and
    `upper`.
    """
    rows, active_visits = [], select_active_visits(visits, active_intervals)
    for baited, effort in measure_effort(active_intervals).groupby("baited"):
        days = effort.set_index("station")["camera_days"]
        group_visits = active_visits[active_visits["baited"] == baited]
        for species in sorted(visits["species"].unique()):
            stations = group_visits["station"][group_visits["species"] == species]
            counts = stations.value_counts().reindex(days.index, fill_value=0).to_numpy()
            rates = (counts.sum() / days.sum(), *compute_rate_interval(counts, days.to_numpy()))
            rates_per_100_days = [100 * rate for rate in rates]
            rows.append((species, baited, len(days), days.sum(), counts.sum(), *rates_per_100_days))
    return pd.DataFrame(rows, columns=_ABUNDANCE_COLUMNS)


def estimate_passage_rate(visits: pd.DataFrame, active_intervals: pd.DataFrame) -> Measurement:
    """Estimate individual passages per day from one species' `visits`, for the density model.

    Raise `SurveyError` if `active_intervals` is empty or includes a baited station.
    """
    if baited := sorted(set(active_intervals["station"][active_intervals["baited"]])):
        raise SurveyError(
            f"No density can be given from baited stations ({', '.join(baited[:5])}). The random "
            "encounter model needs animals to pass a camera by chance, and bait draws them in. "
            "Leave those stations out."
        )
    if active_intervals.empty:
        raise SurveyError("No unbaited station has a start and an end. Enter them under Stations.")
    days = measure_effort(active_intervals).set_index("station")["camera_days"]
    active_visits = select_active_visits(visits, active_intervals)
    passages = active_visits.groupby("station")["group_size"].sum()
    return estimate_rate(passages.reindex(days.index, fill_value=0).to_numpy(), days.to_numpy())


def estimate_density(
    rate_per_day: Measurement,
    day_range_km: Measurement,
    radius_m: Measurement,
    angle_deg: Measurement,
) -> Measurement:
    """Estimate animals per km² by the random encounter model (Rowcliffe et al. 2008).

    The SE is by the delta method. Raise `SurveyError` if a parameter is out of range.
    """
    if not (day_range_km.value > 0 and radius_m.value > 0 and 0 < angle_deg.value <= 360):
        raise SurveyError(
            "The day range and the detection radius must be over 0, and the angle 0 to 360 degrees."
        )
    zone = Measurement(2 + math.radians(angle_deg.value), math.radians(angle_deg.se))
    swept_km2 = day_range_km.value * radius_m.value / 1000 * zone.value / math.pi
    density = rate_per_day.value / swept_km2
    if not density:
        return Measurement(0.0, math.nan)
    factors = (rate_per_day, day_range_km, radius_m, zone)
    return Measurement(
        density, density * math.hypot(*(factor.se / factor.value for factor in factors))
    )


def build_histories(
    visits: pd.DataFrame, active_intervals: pd.DataFrame, occasion_days: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return detection histories by species and station, and camera days by station.

    Each occasion is a column named for its first day, with 1 for detected, 0 for not detected and
    NA for no effort. Raise `SurveyError` if there are no deployment dates or too many occasions.
    """
    if active_intervals.empty:
        raise SurveyError("Rates and histories need deployment dates. Enter them under Stations.")
    step = pd.Timedelta(days=occasion_days)
    starts = pd.date_range(
        active_intervals["start"].min().normalize(), active_intervals["end"].max(), freq=step
    )
    starts = starts[starts < active_intervals["end"].max()]
    if len(starts) > _MAX_OCCASION_COUNT:
        raise SurveyError(
            f"The deployments span {len(starts):,} occasions, over the limit of "
            f"{_MAX_OCCASION_COUNT:,}. Check their dates, or choose longer occasions."
        )
    occasion_starts, occasion_ends = starts.to_numpy(), (starts + step).to_numpy()
    overlaps = np.minimum(active_intervals[["end"]].to_numpy(), occasion_ends) - np.maximum(
        active_intervals[["start"]].to_numpy(), occasion_starts
    )
    days = pd.DataFrame((overlaps / np.timedelta64(1, "D")).clip(0), active_intervals["station"])
    effort = days.groupby("station").sum().set_axis(starts.strftime("%Y-%m-%d"), axis=1)
    active_visits = select_active_visits(visits, active_intervals)
    # The occasion that begins at the end of an interval may have no effort.
    times = np.minimum(
        active_visits["start"], active_visits["interval_end"] - pd.Timedelta(seconds=1)
    )
    names = sorted(visits["species"].unique())
    detected = np.zeros((len(names), *effort.shape))
    detected[
        pd.Index(names).get_indexer(active_visits["species"]),
        effort.index.get_indexer(active_visits["station"]),
        starts.searchsorted(times, side="right") - 1,
    ] = 1
    detected[:, effort.to_numpy() == 0] = np.nan
    rows = pd.MultiIndex.from_product([names, effort.index], names=["species", "station"])
    histories = pd.DataFrame(detected.reshape(-1, len(starts)), rows, effort.columns).astype("Int8")
    return histories.reset_index(), effort.round(3).reset_index()
