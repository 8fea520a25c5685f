"""Parse dates and times in many formats, without guessing an ambiguous field order."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.io.workbooks import SERIAL_DATE_EPOCH
from wildsurvey.traps.readers.options import DateOrder, DateOrderError

_ZONE_PATTERN = r"(?i)(?<=[\dm ])\s*(?:Z|UTC|GMT|(?:UTC|GMT)?([+-])(\d\d):?(\d\d)?)$"
_CLOCK_PATTERN = r"\d[:h]\d\d"
_NUMERIC_DATE_PATTERN = (
    r"^(?:[A-Za-z]+,? )?(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4}|\d\d)(?![\d:])\.?,?(.*)$"
)
_SERIAL_DATE_PATTERN = r"[2-6]\d{4}(?:[.,]\d+)?"
_MONTH_NAME_PATTERN = (
    r"(?i)(?=.*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))(?=.*\d+\D+\d\d)"
)
_EARLIEST, _LATEST = pd.Timestamp("1900-01-01"), pd.Timestamp("2200-01-01")
_FIELD_INDICES: dict[DateOrder, list[int]] = {
    "day-first": [2, 1, 0],
    "month-first": [2, 0, 1],
    "year-first": [0, 1, 2],
}
"""The indices of the year, month and day in a numeric date."""


def parse_times(path: Path, texts: pd.Series, order: DateOrder | None = None) -> pd.DataFrame:
    """Parse `texts` into the columns `time`, `offset_s` and `has_clock`.

    `time` is naive, and NaT if unparseable. `offset_s` is the UTC offset, or NaN. `path` is for
    error messages. Raise `DateOrderError` if `order` leaves the dates ambiguous.
    """
    codes, unique_texts = pd.factorize(texts)
    text = pd.Series(unique_texts, dtype="str").str.strip().str.lstrip("'")
    is_serial = text.str.fullmatch(_SERIAL_DATE_PATTERN)
    has_clock = text.str.contains(rf"{_CLOCK_PATTERN}|^\d{{8}}[T_ ]?\d{{4}}") | (
        is_serial & (text.str.len() > 5)
    )
    offsets = pd.Series(np.nan, text.index)
    has_zone = text.str.contains(r"(?i):\d\d.*(?:Z|UTC|GMT|[+-]\d\d:?(?:\d\d)?)$")
    if has_zone.any():
        sign, hours, minutes = text[has_zone].str.extract(_ZONE_PATTERN).fillna("0").T.to_numpy()
        seconds = 3600 * hours.astype(int) + 60 * minutes.astype(int)
        offsets[has_zone] = np.where(sign == "-", -seconds, seconds)
        text[has_zone] = text[has_zone].str.replace(_ZONE_PATTERN, "", regex=True)
    times = pd.Series(pd.NaT, text.index, "datetime64[s]")
    is_iso = text.str.fullmatch(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?")
    times[is_iso] = _convert_to_datetime(text[is_iso], "ISO8601")
    days = text[is_serial].str.replace(",", ".").astype(float)
    times[is_serial] = SERIAL_DATE_EPOCH + pd.to_timedelta((days * 86_400).round(), "s")
    if len(remaining := text[~(is_iso | is_serial)]):
        times[remaining.index] = _parse_non_iso_times(path, remaining, order)
    parsed = pd.DataFrame({"time": times, "offset_s": offsets, "has_clock": has_clock})
    return parsed.iloc[codes].set_axis(texts.index)


def join_dates_and_times(dates: pd.Series, times: pd.Series) -> pd.Series:
    """Return the texts for `parse_times` of a column of `dates` and one of `times`.

    A cell of `times` that is not a time of day is returned unchanged, as it may include a date.
    """
    times = _normalise_clock_times(times)
    is_clock = times.str.fullmatch(r"(?i)(?:\d\d?[:h.]\d\d(?:[:.,]\d+)*\s*[\w+:.-]{0,9})?")
    days = dates.str.replace(r"[T ]00:00(?::00)?$", "", regex=True)
    return times.mask(is_clock, (days + " " + times).where(times != "", dates)).str.strip()


def parse_typed_times(
    texts: pd.Series, label: str, date_only_offset: pd.Timedelta | None = None
) -> pd.Series:
    """Parse the cells of the page's column `label`, with NaT for an empty one.

    `date_only_offset` is added to a date with no time of day; None rejects such a date. Raise
    `TableError` for an invalid or ambiguous cell.
    """
    texts = texts.fillna("").astype("str").str.strip()
    remedy = "Write it as 2025-06-30 14:05."
    try:
        parsed = parse_times(Path(label), texts)
    except DateOrderError as error:
        raise TableError(f"{error} {remedy}") from error
    is_invalid = parsed["time"].isna() | (~parsed["has_clock"] & (date_only_offset is None))
    if len(invalid_texts := texts[is_invalid & (texts != "")]):
        raise TableError(f"{label}: '{invalid_texts.iloc[0]}' is not a date and time. {remedy}")
    offset = date_only_offset or pd.Timedelta(0)
    return parsed["time"].where(parsed["has_clock"], parsed["time"] + offset)


def format_editable_times(times: pd.Series) -> pd.Series:
    """Format `times` so that `parse_typed_times` restores them, with "" for a missing one."""
    return times.astype("datetime64[s]").dt.strftime("%Y-%m-%d %H:%M:%S").fillna("").astype("str")


def normalise_offsets(parsed: pd.DataFrame, cameras: pd.Series) -> tuple[pd.Series, pd.Series]:
    """Convert each camera's times to its earliest UTC offset, and return the times and offsets.

    Otherwise a daylight saving transition would introduce a one-hour gap.
    """
    offsets = parsed["offset_s"][parsed["time"].sort_values().index].groupby(cameras).first()
    return convert_to_offsets(parsed, cameras, offsets), offsets


def convert_to_offsets(parsed: pd.DataFrame, cameras: pd.Series, offsets_s: pd.Series) -> pd.Series:
    """Convert parsed times to each camera's offset in `offsets_s`, where both offsets are known."""
    shift_s = (cameras.map(offsets_s).astype(float) - parsed["offset_s"]).fillna(0)
    return (parsed["time"] + pd.to_timedelta(shift_s, "s")).astype("datetime64[s]")


def _normalise_clock_times(texts: pd.Series) -> pd.Series:
    """Rewrite times such as 6pm or 6.15 pm, and a column such as 0615, 615 or 06.15, with colons.

    Any other column of numbers is unchanged, because they may be whole hours, decimal hours or
    fractions of a day.
    """
    # R's readxl gives a spreadsheet's time of day the date 1899-12-31.
    texts = texts.str.replace(r"(?i)^1899-12-3[01][T ]| ?(?:hrs?|hours|uhr)\.?$", "", regex=True)
    texts = texts.str.replace(r"(?i)^(\d\d?)\.(\d\d ?[ap]\.?m\.?)$", r"\1:\2", regex=True)
    texts = texts.str.replace(r"(?i)^(\d\d?)( ?[ap]\.?m\.?)$", r"\1:00\2", regex=True)
    parts = texts[texts != ""].str.extract(r"^([01]?\d|2[0-3])?[.:]?([0-5]\d)(?:[.:]([0-5]\d))?$")
    hours = parts[0].fillna("0")
    if parts[1].isna().any() or not hours.astype(int).any():
        return texts
    return (hours + ":" + parts[1] + ":" + parts[2].fillna("00")).reindex(
        texts.index, fill_value=""
    )


def _convert_to_datetime(text: pd.Series, date_format: str) -> pd.Series:
    """Parse `text` to whole seconds, with NaT for an invalid or implausible date."""
    times = pd.to_datetime(text, format=date_format, errors="coerce", utc=True).dt.tz_localize(None)
    return times.where(times.between(_EARLIEST, _LATEST)).dt.floor("s").astype("datetime64[s]")


def _parse_non_iso_times(path: Path, text: pd.Series, order: DateOrder | None) -> pd.Series:
    text = text.str.replace(
        r"^[2-6]\d{4}(?= \d\d?:)",
        lambda match: f"{SERIAL_DATE_EPOCH + pd.Timedelta(days=int(match[0])):%Y-%m-%d}",
        regex=True,
    )
    text = text.str.replace(
        r"^(\d{4})[:/.年] ?(\d\d?)[:/.月] ?(\d\d?)日?", r"\1-\2-\3 ", regex=True
    )
    text = text.str.replace(
        r"^(\d{4})(\d\d)(\d\d)[T_ ]?(?=\d{4}|\d\d?:|$)", r"\1-\2-\3 ", regex=True
    )
    parts = text.str.extract(_NUMERIC_DATE_PATTERN).dropna()
    if len(parts):
        date_order = _resolve_date_order(path, text, parts, order)
        text[parts.index] = _format_iso_dates(parts, date_order) + " " + parts[3]
    text = text.str.replace(r"(:\d\d),(\d)", r"\1.\2", regex=True).str.replace(
        r"\s+T?", " ", regex=True
    )
    # The general parser would give a bare time today's date, and swap an impossible month.
    is_year_first = text.str.match(r"\d{4}-(?:0?[1-9]|1[0-2])-\d")
    text = text.where(
        is_year_first | text.map(lambda cell: bool(re.match(_MONTH_NAME_PATTERN, cell)))
    )
    times = _convert_to_datetime(text.str.strip(), "ISO8601")
    return times.fillna(_convert_to_datetime(text[times.isna()], "mixed"))


def _format_iso_dates(parts: pd.DataFrame, order: DateOrder) -> pd.Series:
    """Format the three numeric date `parts`, which are in `order`, as YYYY-MM-DD."""
    year, month, day = (parts[index] for index in _FIELD_INDICES[order])
    years = year.astype(int)
    years = years.where(years > 99, years + np.where(years < 70, 2000, 1900)).astype(str)
    return years + "-" + month.str.zfill(2) + "-" + day.str.zfill(2)


def _resolve_date_order(
    path: Path, text: pd.Series, parts: pd.DataFrame, order: DateOrder | None
) -> DateOrder:
    """Return the only order in which `parts` are valid dates, or else `order`."""
    parts = parts.drop_duplicates([0, 1, 2])
    first, second = parts[0].astype(int), parts[1].astype(int)
    is_day_first, is_month_first = (
        first.between(13, 31) & (second < 13),
        second.between(13, 31) & (first < 13),
    )
    if is_day_first.any() and is_month_first.any():
        raise TableError(
            f"{path.name} has dates with the day first ({text[is_day_first.idxmax()]}) and with "
            f"the month first ({text[is_month_first.idxmax()]}). Write them all as 2025-06-30."
        )
    candidates: list[DateOrder] = [] if is_month_first.any() else ["day-first"]
    if not is_day_first.any():
        candidates.append("month-first")
    if (parts[0].str.len() == 2).all() and (parts[2].str.len() == 2).all():
        candidates.append("year-first")
    dates = pd.DataFrame({name: _format_iso_dates(parts, name) for name in candidates})
    # A mistyped date is invalid in every order, and so excludes none.
    valid_counts = dates.apply(lambda column: _convert_to_datetime(column, "ISO8601")).count()
    candidates = [name for name in candidates if valid_counts[name] == valid_counts.max()]
    is_ambiguous = dates[candidates].nunique(axis=1) > 1
    if not (is_ambiguous.any() and valid_counts.max()):
        return candidates[0]
    if order is None or order not in candidates:
        example = is_ambiguous.idxmax()
        readings = " or ".join(f"{dates.at[example, name]} ({name})" for name in candidates)
        message = f"{path.name} has dates such as {text[example]}, which could be {readings}."
        raise DateOrderError(message, path, candidates)
    return order
