"""Read trap tables whose column headings have aliases."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from wildsurvey.errors import EmptyTableError, TableError
from wildsurvey.io.tables import find_headings, list_headers, normalise_heading, read_table
from wildsurvey.values import Skipped

HeadingAliases = Mapping[str, str]
"""The space-separated heading aliases of each column, in order of preference."""
_MAX_REPORTED_ROWS = 1000


def match_headings(
    path: Path,
    aliases: HeadingAliases,
    overrides: Mapping[str, str] | None = None,
    sheet: str | None = None,
) -> dict[str, str]:
    """Return the file's heading for each column of `aliases` that it contains.

    `overrides` maps a column to a heading that takes precedence if the file has it, or to "" if
    the column is to be ignored. `sheet` defaults to the one with the most known headings.
    """
    override_keys = {c: normalise_heading(h) for c, h in (overrides or {}).items() if c in aliases}
    keys = {
        column: [*map(normalise_heading, names.split())]
        for column, names in aliases.items()
        if override_keys.get(column) != ""
    }
    choices = [*((column, [key]) for column, key in override_keys.items() if key), *keys.items()]
    known_keys = {key for _, column_keys in choices for key in column_keys}
    headings_by_key = {
        normalise_heading(h): h
        for h in find_headings(path, lambda cell: normalise_heading(cell) in known_keys, sheet)
    }
    matched = {}
    for column, column_keys in choices:
        key = next((key for key in column_keys if key in headings_by_key), None)
        if key and column not in matched:
            matched[column] = headings_by_key.pop(key)
    return matched


def list_known_columns(path: Path, aliases: HeadingAliases) -> dict[str, set[str]]:
    """Return the columns of `aliases` that each sheet has a heading for, by sheet name."""
    columns_by_key = {
        normalise_heading(alias): column for column in aliases for alias in aliases[column].split()
    }
    headers = list_headers(path, lambda cell: normalise_heading(cell) in columns_by_key)
    return {
        sheet: {
            columns_by_key[key] for key in map(normalise_heading, header) if key in columns_by_key
        }
        for sheet, header in headers.items()
    }


def list_other_headings(path: Path, headings: Mapping[str, str]) -> list[str]:
    """Return the unique headings that are in the header with `headings` but not among them."""
    matched = set(headings.values())
    headers = list_headers(path, lambda cell: " ".join(cell.split()) in matched).values()
    header = max(headers, key=lambda cells: len(matched & {*cells}), default=[])
    key_counts = Counter(map(normalise_heading, header))
    return [
        cell
        for cell in header
        if cell not in matched and (key := normalise_heading(cell)) and key_counts[key] == 1
    ]


def is_flag_set(cells: pd.Series) -> pd.Series:
    """Return whether each cell is a word for true, a tick or a positive whole number."""
    return cells.str.fullmatch(r"true|yes|y|x|wahr|vrai|verdadero|[1-9]\d*(?:\.0)?", case=False)


def read_columns(
    path: Path,
    aliases: HeadingAliases,
    required: Sequence[str],
    numeric_columns: Sequence[str] = (),
    *,
    may_be_empty: bool = False,
    overrides: Mapping[str, str] | None = None,
    sheet: str | None = None,
) -> pd.DataFrame:
    """Read every column of `aliases`, indexed by row number. Absent columns are "" or NaN.

    Raise `TableError` if a `required` column is absent, or there are no rows and not
    `may_be_empty`. `overrides` and `sheet` are as for `match_headings`.
    """
    headings = match_headings(path, aliases, overrides, sheet)
    if absent := [aliases[column].split()[0] for column in required if column not in headings]:
        raise TableError(f"{path.name} has no column headed {' or '.join(absent)}. Add it.")
    text_columns = [column for column in headings if column not in numeric_columns]
    try:
        table = read_table(
            path,
            text_columns,
            [c for c in numeric_columns if c in headings],
            column_headings=headings,
            sheet=sheet,
        )
    except EmptyTableError:
        if not may_be_empty:
            raise
        return pd.DataFrame(
            {c: pd.Series(dtype=float if c in numeric_columns else "str") for c in aliases}
        )
    for column in text_columns:
        # Exports escape spreadsheet formulas with an apostrophe, and R writes NA for missing
        # values.
        table[column] = table[column].str.replace(r"^'([=+\-@])|^NA$", r"\1", regex=True)
    missing_columns = {
        c: float("nan") if c in numeric_columns else "" for c in aliases if c not in headings
    }
    return table.assign(**missing_columns)


def report_skipped_rows(
    path: Path, table: pd.DataFrame, is_invalid: pd.Series, message: str
) -> list[Skipped]:
    """Return a `Skipped` for each `is_invalid` row, formatting `message` with the row's columns."""
    rows = table[is_invalid]
    rows = rows[~rows.index.duplicated()]
    skipped = [
        Skipped(f"{path.name}, row {row_number}", message.format_map(row))
        for row_number, row in rows[:_MAX_REPORTED_ROWS].to_dict("index").items()
    ]
    if remaining_count := len(rows[_MAX_REPORTED_ROWS:]):
        skipped.append(Skipped(path.name, f"{remaining_count:,} more rows have the same problem."))
    return skipped


def drop_invalid_counts(path: Path, table: pd.DataFrame) -> tuple[pd.DataFrame, list[Skipped]]:
    """Return `table` without rows whose `count` is negative or fractional, and the skipped rows."""
    is_invalid = (table["count"] < 0) | (table["count"] % 1 > 0)
    message = "Its count is {count:g}. Give a whole number of animals."
    return table[~is_invalid], report_skipped_rows(path, table, is_invalid, message)
