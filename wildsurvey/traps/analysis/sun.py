"""Sunrise and sunset at a station, on its camera's clock."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from operator import itemgetter

import numpy as np
import pandas as pd
from astral import Observer
from astral.julian import julianday, julianday_to_juliancentury
from astral.sun import noon, sun_declination

from wildsurvey.traps.deployments import Deployment
from wildsurvey.values import Floats

_SUNRISE_ALTITUDE = math.radians(-0.833)


@dataclass(frozen=True)
class SolarSite:
    """A station's position in degrees, and its camera clock's UTC offset."""

    latitude: float
    longitude: float
    offset_hours: float
    offset_changes: tuple[tuple[datetime, float], ...] = ()
    """The start and the UTC offset in hours of each later deployment, in chronological order."""

    def get_offsets_hours(self, times: pd.DatetimeIndex) -> Floats:
        """Return the camera clock's UTC offset at each of `times`."""
        offsets_hours = np.full(len(times), self.offset_hours, float)
        for start, offset_hours in self.offset_changes:
            offsets_hours[times >= start] = offset_hours
        return offsets_hours


def build_solar_site(deployments: Iterable[tuple[datetime, Deployment]]) -> SolarSite | None:
    """Return the site of one station's (start, deployment) pairs, or None if they have no position
    or no time zone. The position is the earliest one.
    """
    deployments = sorted(deployments, key=itemgetter(0))
    offsets = [
        (start, offset / timedelta(hours=1))
        for start, deployment in deployments
        if (offset := deployment.get_utc_offset(start)) is not None
    ]
    for _, deployment in deployments:
        if offsets and deployment.latitude is not None and deployment.longitude is not None:
            return SolarSite(
                deployment.latitude, deployment.longitude, offsets[0][1], tuple(offsets[1:])
            )
    return None


def compute_sunrise_sunset(site: SolarSite, times: Iterable[date]) -> tuple[Floats, Floats]:
    """Return the clock hours of sunrise and sunset on the day of each of `times`.

    They are equal in a polar night, and may fall outside 0 to 24. They are computed from the hour
    angle, because Astral's `sunrise` raises on and near polar days and nights.
    """
    clock_times = pd.DatetimeIndex(times)
    day_indices, days = pd.factorize(clock_times.normalize())
    solar_positions = np.reshape([_compute_solar_position(day) for day in days.date], (-1, 2))
    noons, declinations = solar_positions[day_indices].T
    noons = (noons - site.longitude / 15 + site.get_offsets_hours(clock_times)) % 24
    latitude = math.radians(site.latitude)
    cosine = (math.sin(_SUNRISE_ALTITUDE) - math.sin(latitude) * np.sin(declinations)) / (
        math.cos(latitude) * np.cos(declinations)
    )
    half_day = np.arccos(cosine.clip(-1, 1)) * 12 / math.pi
    return noons - half_day, noons + half_day


def convert_to_clock_hours(times: pd.Series) -> Floats:
    """Return each time as hours since midnight."""
    return np.asarray((times - times.dt.normalize()).dt.total_seconds() / 3600)


def convert_to_sun_hours(times: pd.Series, site: SolarSite) -> Floats:
    """Stretch day and night so that sunrise is 6 and sunset 18 (Nouvellet et al. 2012).

    NaN on a day when the sun does not rise or does not set.
    """
    sunrise, sunset = compute_sunrise_sunset(site, times)
    day_hours = np.where((sunset - sunrise + 1e-9) % 24 < 1e-6, np.nan, sunset - sunrise)
    hours_since_sunrise = (convert_to_clock_hours(times) - sunrise) % 24
    night_hours = 18 + 12 * (hours_since_sunrise - day_hours) / (24 - day_hours)
    return np.asarray(
        np.where(
            hours_since_sunrise <= day_hours, 6 + 12 * hours_since_sunrise / day_hours, night_hours
        )
        % 24
    )


@lru_cache(maxsize=20_000)
def _compute_solar_position(day: date) -> tuple[float, float]:
    """Return the hour of solar noon at Greenwich, and the declination in radians."""
    midday = noon(Observer(0, 0), day) - datetime.combine(day, time(), UTC)
    century = julianday_to_juliancentury(julianday(day) + 0.5)
    return midday / timedelta(hours=1), math.radians(sun_declination(century))
