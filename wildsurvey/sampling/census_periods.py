"""Group capture dates into census periods, within which the population is assumed closed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta

MAX_GAP_DAYS = 14
"""Longest interval between two flight days of one census, which allows for weather and repairs."""
MAX_DURATION_DAYS = 60
"""Longest census. Without it, weekly monitoring flights would form one period."""
_MIN_REPORTED_FRACTION = 0.1
_EPOCH = date(1970, 1, 1)
_SECONDS_PER_DAY = 86_400


@dataclass(frozen=True)
class CensusPeriod:
    """An inclusive range of capture dates, and the number of photos in it."""

    first_date: date
    last_date: date
    photo_count: int

    def __contains__(self, capture_date: date) -> bool:
        return self.first_date <= capture_date <= self.last_date


def convert_to_date(timestamp_seconds: float) -> date:
    """Return the calendar date of a camera clock reading in seconds since 1970."""
    return _EPOCH + timedelta(days=timestamp_seconds // _SECONDS_PER_DAY)


def group_census_periods(capture_dates: Iterable[date]) -> list[CensusPeriod]:
    """Return the periods of `capture_dates`, which has one date per photo, in ascending order."""
    periods: list[CensusPeriod] = []
    for day, photo_count in sorted(Counter(capture_dates).items()):
        if (
            periods
            and (day - periods[-1].last_date).days <= MAX_GAP_DAYS
            and (day - periods[-1].first_date).days <= MAX_DURATION_DAYS
        ):
            total_count = periods[-1].photo_count + photo_count
            periods[-1] = replace(periods[-1], last_date=day, photo_count=total_count)
        else:
            periods.append(CensusPeriod(day, day, photo_count))
    return periods


def find_flight_date_range(capture_dates: Iterable[date]) -> tuple[date, date] | None:
    """Return the first and last flight dates, or None if `capture_dates` is empty.

    Periods attributable to a wrong camera clock are ignored: those that start on 1 January, which
    is the factory default, and those with under a tenth of the largest period's photos.
    """
    if not (periods := group_census_periods(capture_dates)):
        return None
    periods = [period for period in periods if period.first_date.timetuple().tm_yday > 1] or periods
    min_count = _MIN_REPORTED_FRACTION * max(period.photo_count for period in periods)
    periods = [period for period in periods if period.photo_count >= min_count]
    return periods[0].first_date, periods[-1].last_date
