"""Reject a count table that would pool the units of separate surveys into one estimate."""

import calendar
from contextlib import suppress
from pathlib import Path

import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.estimation.count_layouts import TableLayout, get_date_field, list_sheets
from wildsurvey.io.tables import is_missing_marker, read_table
from wildsurvey.sampling.census_periods import MAX_DURATION_DAYS, MAX_GAP_DAYS, group_census_periods
from wildsurvey.traps.readers.dates import parse_times
from wildsurvey.traps.readers.options import DateOrderError

_MAX_MONTH_COUNT = 3
"""The number of calendar months that a census of `MAX_DURATION_DAYS` overlaps."""
_MAX_LISTED_VALUES = 6
_YEAR_PATTERN = r"(?<![\d.])((?:19|20)\d\d(?:\.\d\d?$)?)(?!\d)"
"""A year, which may be fractional to distinguish two surveys, as in 2019.8."""
_MONTH_NUMBERS = {month.name[:3].lower(): month.value for month in calendar.Month}


def validate_single_survey(path: Path, layout: TableLayout) -> None:
    """Raise TableError if the date, year, month, season or survey column of the units table at
    `path` spans several surveys. Columns that the completed `layout` uses are exempt.
    """
    headings = {
        field: heading
        for heading in reversed(list_sheets(path).get(layout.sheet or "", []))
        if (field := get_date_field(heading)) and heading not in layout.columns.values()
    }
    if not headings or "unit" not in layout.columns:
        return
    fields = ["date", "year", "month", "season", "survey"]
    columns = {"unit": layout.columns["unit"], **headings}
    table = read_table(
        path,
        list(columns),
        [],
        column_headings=columns,
        sheet=layout.sheet,
        validate_formulas=False,
    )
    table = table[table["unit"] != ""].reindex(columns=fields, fill_value="").drop_duplicates()
    table = table.mask(table.apply(is_missing_marker), "")
    causes = [
        _describe_multiple_surveys(table, dates, headings)
        for dates in _list_date_interpretations(path, table["date"])
    ]
    if all(causes):
        raise TableError(
            f"{path.name} has counts of several surveys, which must not be pooled: {causes[0]}. "
            "Put each survey in its own file or sheet. If the rows are one survey, give each its "
            "date as in 2025-12-31, or delete the columns that date them."
        )


def _list_date_interpretations(path: Path, texts: pd.Series) -> list[pd.Series]:
    """Return `texts` parsed day first and month first, where valid, with NaT if unparseable."""
    interpretations = []
    for order in ("day-first", "month-first"):
        with suppress(DateOrderError):
            interpretations.append(parse_times(path, texts, order)["time"])
    return interpretations


def _describe_multiple_surveys(
    table: pd.DataFrame, dates: pd.Series, headings: dict[str, str]
) -> str:
    """Return the evidence that `table`, with its parsed `dates`, has several surveys, or ""."""
    if len(periods := group_census_periods(dates.dropna().dt.date)) > 1:
        return (
            f"column '{headings['date']}' has {len(periods)} periods, the first from "
            f"{periods[0].first_date} and the last from {periods[-1].first_date}, and one survey "
            f"has gaps of at most {MAX_GAP_DAYS} days and lasts at most {MAX_DURATION_DAYS}"
        )
    seasons = table["season"][table["season"] != ""].str.casefold()
    if dates.isna().any() and seasons.nunique() > 1:
        return _describe_columns(table, headings, ["season"])
    years = (
        _extract_years(table["year"].str.replace(r"^(\d\d)$", r"20\1", regex=True))
        .fillna(dates.dt.year)
        .fillna(_extract_years(table["date"] + " " + table["month"] + " " + table["survey"]))
    )
    months = dates.dt.month.fillna(_extract_months(table["month"])).fillna(
        _extract_months(table["date"])
    )
    if _is_single_period(years, months):
        return ""
    return _describe_columns(table, headings, ["year", "month", "date", "survey"])


def _extract_years(texts: pd.Series) -> pd.Series:
    return texts.str.strip().str.extract(_YEAR_PATTERN)[0].astype(float)


def _extract_months(texts: pd.Series) -> pd.Series:
    """Return the month number of texts such as "5", "2026-05" or "3 May", or else NaN."""
    names = texts.str.lower().str.extract(f"({'|'.join(_MONTH_NUMBERS)})")[0]
    numbers = texts.str.extract(r"^(?:\d{4}[-/])?(0?[1-9]|1[0-2])(?:[-/]\d{4})?$")[0]
    return names.map(_MONTH_NUMBERS).astype(float).fillna(numbers.astype(float))


def _is_single_period(years: pd.Series, months: pd.Series) -> bool:
    """Return whether the rows are in a few consecutive months. Either value may be NaN."""
    month_indices = set(months.dropna())
    if years.nunique() > 1:
        if set(years.dropna()) != set(years[months.notna()].dropna()):
            return False
        month_indices = set((12 * years + months).dropna())
    elif {12, 1} <= month_indices:
        # A survey over New Year may be labelled with one year, or with none.
        month_indices = {(month + 6) % 12 for month in month_indices}
    span = max(month_indices, default=0) - min(month_indices, default=1) + 1
    return bool(span == len(month_indices) <= _MAX_MONTH_COUNT)


def _describe_columns(table: pd.DataFrame, headings: dict[str, str], fields: list[str]) -> str:
    """Return the heading and the first distinct values of each of `fields` that has several."""
    values_by_field = {field: [*filter(None, table[field].unique())] for field in fields}
    return (
        "; ".join(
            f"column '{headings[field]}' has {', '.join(values[:_MAX_LISTED_VALUES])}"
            + " and others" * (len(values) > _MAX_LISTED_VALUES)
            for field, values in values_by_field.items()
            if len(values) > 1
        )
        or "its year and date columns disagree"
    )
