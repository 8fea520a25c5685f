"""Convert one camera's printed timestamps to times, without guessing the day and month order."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime

from wildsurvey.traps.timestamps.recognition import PrintedTimestamp

_YEAR_MONTH_DAY_INDICES = {"day-first": (2, 1, 0), "month-first": (2, 0, 1)}


def resolve_timestamps(
    timestamps: Mapping[int, PrintedTimestamp], date_order: str | None = None
) -> dict[int, datetime]:
    """Return the time of each of `timestamps` that is valid and unambiguous, with the same keys.

    The order that makes more dates valid applies. In a tie `date_order` does, and without it only
    the dates on which both orders agree are returned.
    """
    day_first, month_first = (_apply_order(timestamps, order) for order in _YEAR_MONTH_DAY_INDICES)
    if len(day_first) != len(month_first):
        return max(day_first, month_first, key=len)
    if date_order in _YEAR_MONTH_DAY_INDICES:
        return _apply_order(timestamps, date_order)
    return dict(day_first.items() & month_first.items())


def _apply_order(timestamps: Mapping[int, PrintedTimestamp], order: str) -> dict[int, datetime]:
    """Return the `timestamps` that are valid dates in field `order`, as datetimes."""
    times = {}
    for key, timestamp in timestamps.items():
        fields = timestamp.date_fields
        indices = (0, 1, 2) if fields[0] > 99 else _YEAR_MONTH_DAY_INDICES[order]
        with suppress(ValueError):
            times[key] = datetime.combine(date(*(fields[i] for i in indices)), timestamp.clock)
    return times
