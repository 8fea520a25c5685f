"""Read user-supplied CSV files and workbooks, tolerating common formatting variations."""

import csv
import math
import re
import sys
import textwrap
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import pandas as pd
lazy from openpyxl.utils import get_column_letter

from wildsurvey.errors import EmptyTableError, MissingColumnsError, TableError, format_os_error
from wildsurvey.io.summary_rows import find_summary_rows
from wildsurvey.io.workbooks import UNCALCULATED_FORMULA, WORKBOOK_SUFFIXES, read_sheets

MAX_TABLE_MB = 500

_HEADER_SEARCH_ROWS = 100
_MAX_LISTED_CHARACTERS = 300
_SAVE_AS_HINT = "Save the sheet as CSV UTF-8 and choose that file."
_INVISIBLE_CHARACTERS = dict.fromkeys(map(ord, "\0\x1a\ufeff\u200b\u200e\u200f"))
_EMPTY_MARKERS = {"", "-", "\u2013", "\u2014"}
_MISSING_MARKERS = {*_EMPTY_MARKERS, "?", "na", "n/a", "nan", "null", "none", "unknown"}
_APPROXIMATE_NUMBER_PATTERN = re.compile(
    r"(?:(?:ca?|approx|about|est)\.?|[~<>≈±≥]) ?\d+|\d+ ?[+?*]", re.IGNORECASE
)
_NUMBER_BY_DECIMAL_MARK = {
    mark: re.compile(
        rf"[+-]?(?:[1-9]\d{{0,2}}(?:[{group} '\u2019]\d{{3}})+|\d+|(?=[{mark}]\d))"
        rf"(?:[{mark}]\d*)?(?:[eE][+-]?\d+)?"
    )
    for mark, group in (".,", ",.")
}

_DEGREES_PATTERN = re.compile(
    r"([-NSEW])? ?(\d+\.\d+|\d+(?!\d))[ °º]*"
    r"(?:(?<!\d)(\d+\.\d+|\d+(?!\d))[ '\u2032\u2019]*"
    r"(?:(?<!\d)(\d+(?:\.\d+)?)[ '\"\u2033\u201d]*)?)?([NSEW])?"
)


@dataclass(frozen=True)
class _Header:
    row: int
    delimiter: str
    cells: list[str]
    precedes_numbers: bool
    """Whether the next non-empty row has the same cell count and contains a number."""


_Sheets = dict[str, tuple[list[str], Iterator[str]]]


def read_table(
    path: Path,
    text_columns: Sequence[str],
    numeric_columns: Sequence[str],
    optional_columns: Sequence[str] = (),
    column_headings: Mapping[str, str] | None = None,
    *,
    sheet: str | None = None,
    count_columns: Sequence[str] = (),
    validate_formulas: bool = True,
) -> pd.DataFrame:
    """Read `text_columns` as strings and `numeric_columns` as floats, NaN where empty.

    The index is each row's number in the file, as `validate_rows` expects. Raises TableError for
    invalid content, and EmptyTableError if there are no data rows.

    text_columns: Ordered from the broadest grouping to the finest, to drop summary rows.
    optional_columns: Columns that may be absent from the file.
    column_headings: Maps a column to its heading in the file, where they differ.
    sheet: The workbook sheet; None selects the one that has the required columns.
    count_columns: Numeric columns in which an empty cell or a dash is 0.
    validate_formulas: If False, a formula with no saved value is read as `UNCALCULATED_FORMULA`.
    """
    headings = {(column_headings or {}).get(c, c): c for c in (*text_columns, *numeric_columns)}
    required = [heading for heading, column in headings.items() if column not in optional_columns]
    with _open_table(path) as sheets:
        sheet = _choose_sheet(path, sheets, required, sheet)
        leading_lines, remaining_lines = sheets[sheet]
        header = _find_header(path, leading_lines, required)
        lines = chain(leading_lines, remaining_lines)
        table, leading_cells = _read_cells(path, lines, header, list(headings))
    table = table.rename(columns=headings)
    text_cells = table[list(text_columns)]
    # "Total" or "Average" in a column that is not read may be data, unless the row has no names.
    is_label_cell = (text_cells == "").all(axis=1)
    for column in numeric_columns:
        is_label_cell |= table[column] == leading_cells
    table = table[~find_summary_rows(text_cells, leading_cells.where(is_label_cell, ""))]
    if table.empty:
        raise EmptyTableError(f"{path.name} has no rows under its header. Add the data.")
    if sheet and validate_formulas:
        _validate_formulas(path, sheet, header, table.set_axis(list(headings), axis=1))
    for column in count_columns:
        table[column] = table[column].mask(table[column].isin(_EMPTY_MARKERS), "0")
    numeric_headings = {
        column: (column_headings or {}).get(column, column) for column in numeric_columns
    }
    return _parse_numbers(path, table, numeric_headings, header.delimiter)


def find_headings(
    path: Path, is_known: Callable[[str], object], sheet: str | None = None
) -> list[str]:
    """Return the headings that satisfy `is_known`, from `sheet` or else the one with the most."""
    headers = [row for name, row in list_headers(path, is_known).items() if sheet in (None, name)]
    return max(([cell for cell in row if is_known(cell)] for row in headers), key=len, default=[])


def list_headers(path: Path, is_known: Callable[[str], object]) -> dict[str, list[str]]:
    """Return the headings of each non-empty sheet. A text file is one sheet named "".

    The header is the row with the most headings that satisfy `is_known`. Ties prefer a row followed
    by numbers, then the row with the most text cells.
    """

    def score_header(header: _Header) -> tuple[int, bool, int]:
        """Return a sort key: known headings, whether numbers follow, and text cells."""
        text_cells = [
            cell
            for cell in header.cells
            if cell.strip() and not parse_number_candidates(cell.strip())
        ]
        return (
            sum(bool(is_known(cell)) for cell in text_cells),
            header.precedes_numbers,
            len(text_cells),
        )

    with _open_table(path) as sheets:
        best = {
            name: max(_list_header_candidates(leading_lines), key=score_header)
            for name, (leading_lines, _) in sheets.items()
            if leading_lines
        }
    return {
        name: [*filter(None, map(_normalise_cell, header.cells))] for name, header in best.items()
    }


def normalise_heading(cell: str) -> str:
    """Return a comparison key for a heading, so that `Area (km²)` equals `area_km2`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell).casefold())


def is_missing_marker(cells: pd.Series) -> pd.Series:
    """Return a mask of the strings that stand for no value, such as "", "-" or "NA"."""
    return cells.str.casefold().isin(_MISSING_MARKERS)


def is_numeric_column(cells: pd.Series) -> bool:
    """Return whether at least half of the non-missing strings in `cells` are numbers. An
    approximate number, such as "c. 30" or "20+", or a formula with no saved value counts, so that
    reading the column reports it.
    """
    value_counts = cells[~is_missing_marker(cells)].value_counts()
    text_count = sum(
        count
        for cell, count in value_counts.items()
        if not (parse_number_candidates(cell) or _APPROXIMATE_NUMBER_PATTERN.fullmatch(cell))
        and cell != UNCALCULATED_FORMULA
    )
    return bool(2 * text_count <= value_counts.sum())


def validate_rows(path: Path, table: pd.DataFrame, is_invalid: pd.Series, message: str) -> None:
    """Raise TableError for the first row where `is_invalid`, formatting
    `message` with its columns.
    """
    rows = table.index[is_invalid].unique()
    if len(rows):
        count_message = f" Rows with this problem: {len(rows)}." if len(rows) > 1 else ""
        raise _make_row_error(
            path, rows[0], message.format_map(table[is_invalid].iloc[0]) + count_message
        )


def _validate_formulas(path: Path, sheet: str, header: _Header, table: pd.DataFrame) -> None:
    """Raise TableError if `header` or `table`, whose columns are the file's headings, has a formula
    with no saved value.
    """
    keys = [normalise_heading(cell) for cell in header.cells]
    cells = [
        (header.row, index)
        for index, cell in enumerate(header.cells)
        if cell == UNCALCULATED_FORMULA
    ]
    cells += [
        (row, keys.index(normalise_heading(heading)))
        for heading in table
        for row in table.index[table[heading] == UNCALCULATED_FORMULA]
    ]
    if cells:
        row, column_index = min(cells)
        raise TableError(
            f"{path.name}, sheet '{sheet}', cell {get_column_letter(column_index + 1)}{row}: the "
            "formula has no saved value. Open the workbook in Excel or LibreOffice, recalculate "
            "it and save it, or write values instead of formulas."
        )


def _make_row_error(path: Path, row: int, message: str) -> TableError:
    return TableError(f"{path.name}, row {row}: {message}")


def _normalise_cell(cell: str) -> str:
    """Return `cell` in Unicode NFC, with single spaces and no invisible characters."""
    return " ".join(unicodedata.normalize("NFC", cell).translate(_INVISIBLE_CHARACTERS).split())


@contextmanager
def _open_table(path: Path) -> Iterator[_Sheets]:
    """Yield, for each sheet, the leading lines that may contain the header and an iterator of the
    rest.
    """

    def split_lines(lines: Iterator[str]) -> tuple[list[str], Iterator[str]]:
        """Return the lines in which to look for the header, and an iterator of the rest."""
        return list(islice(lines, _HEADER_SEARCH_ROWS)), lines

    try:
        if path.stat().st_size > MAX_TABLE_MB * 1_000_000:
            raise TableError(f"{path.name} is over the limit of {MAX_TABLE_MB} MB. Split it.")
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            sheets = read_sheets(path) or {"": []}
            yield {name: split_lines(iter(lines)) for name, lines in sheets.items()}
        else:
            with path.open(encoding="utf-8-sig") as lines:
                yield {"": split_lines(lines)}
    except UnicodeDecodeError as error:
        raise TableError(f"{path.name} is not UTF-8 text. {_SAVE_AS_HINT}") from error
    except OSError as error:
        raise TableError(
            f"{path} cannot be read: {format_os_error(error)}. Check the path."
        ) from error
    except csv.Error as error:
        raise TableError(f"{path.name} is not a table: {error}. {_SAVE_AS_HINT}") from error


def _list_header_candidates(leading_lines: list[str]) -> list[_Header]:
    """Return each non-empty line as a possible header, once for each delimiter."""
    rows = []
    for delimiter in ",;\t|":
        lines = enumerate(csv.reader(leading_lines, delimiter=delimiter, skipinitialspace=True), 1)
        non_empty = [(row, cells) for row, cells in lines if "".join(cells).strip()] or [(1, [])]
        for (row, cells), (_, next_cells) in zip(non_empty, [*non_empty[1:], (0, [])], strict=True):
            precedes_numbers = len(next_cells) == len(cells) and any(
                map(parse_number_candidates, next_cells)
            )
            rows.append(_Header(row, delimiter, cells, precedes_numbers))
    return rows


def _find_missing_columns(header: _Header, required: Sequence[str]) -> list[str]:
    keys = {normalise_heading(cell) for cell in header.cells}
    return [column for column in required if normalise_heading(column) not in keys]


def _choose_sheet(
    path: Path, sheets: _Sheets, required: Sequence[str], requested_sheet: str | None
) -> str:
    """Return `requested_sheet`, or else the sheet that has most of the `required` headings."""
    if requested_sheet is not None:
        if requested_sheet not in sheets:
            raise TableError(
                f"{path.name} has no sheet '{requested_sheet}'. Check the sheet's name."
            )
        return requested_sheet
    missing_counts = {
        name: min(
            len(_find_missing_columns(row, required))
            for row in _list_header_candidates(leading_lines)
        )
        for name, (leading_lines, _) in sheets.items()
    }
    if len(matching_sheets := [name for name, count in missing_counts.items() if not count]) > 1:
        raise TableError(
            f"{path.name} has such a table on several sheets: {', '.join(matching_sheets)}. "
            "Put all the rows on one sheet, or save the one that you want as a file of its own."
        )
    return min(missing_counts, key=missing_counts.__getitem__)


def _find_header(path: Path, leading_lines: list[str], required: Sequence[str]) -> _Header:
    """Select the row and delimiter that match the most `required` columns; more reliable than
    sniffing.
    """
    candidates = _list_header_candidates(leading_lines)
    best = min(candidates, key=lambda row: len(_find_missing_columns(row, required)))
    if len(_find_missing_columns(best, required)) == len(required):
        best = max(candidates, key=lambda row: len(_list_headings(row)))
    expected = f"the headings {', '.join(required)}" if required else "column headings"
    hint = f"Give it {expected}, separated by commas, semicolons or tabs."
    if not (headings := _list_headings(best)):
        raise TableError(f"{path.name} has no header row. {hint}")
    if missing_columns := _find_missing_columns(best, required):
        raise MissingColumnsError(
            f"{path.name}, row {best.row}: the header has no {' or '.join(missing_columns)}. Its "
            f"headings are {textwrap.shorten(', '.join(headings), _MAX_LISTED_CHARACTERS)}. {hint}"
        )
    return best


def _list_headings(header: _Header) -> list[str]:
    """Return the cells of a candidate header row that are neither empty nor numbers."""
    cells = filter(None, map(_normalise_cell, header.cells))
    return [cell for cell in cells if not parse_number_candidates(cell)]


def _read_cells(
    path: Path, lines: Iterator[str], header: _Header, columns: Sequence[str]
) -> tuple[pd.DataFrame, pd.Series]:
    """Return `columns` as text by row number, without blank rows and repeated headers, and each
    row's first non-empty cell.
    """
    keys = [normalise_heading(cell) for cell in header.cells]
    for column in columns:
        if keys.count(normalise_heading(column)) > 1:
            raise _make_row_error(path, header.row, f"two columns are headed {column}. Keep one.")
    column_indices = {
        c: keys.index(normalise_heading(c)) for c in columns if normalise_heading(c) in keys
    }
    rows: list[int] = []
    leading_cells: list[str] = []
    cells_by_column: dict[str, list[str]] = {column: [] for column in column_indices}
    for row, cells in _iterate_data_rows(path, lines, header):
        rows.append(row)
        leading_cells.append(sys.intern(next(filter(None, cells)).strip()))
        for column, column_index in column_indices.items():
            # Intern the highly repetitive cell values, so that a large table fits in memory.
            cells_by_column[column].append(sys.intern(cells[column_index]))
    table = pd.DataFrame("", index=pd.Index(rows), columns=columns, dtype="str")
    for column, cells in cells_by_column.items():
        normalised = {cell: _normalise_cell(cell) for cell in set(cells)}
        table[column] = pd.array([normalised[cell] for cell in cells], dtype="str")
    repeats_header = pd.Series(True, index=table.index)
    for column, column_index in column_indices.items():
        repeats_header &= (
            table[column].str.lower() == _normalise_cell(header.cells[column_index]).lower()
        )
    is_data_row = ~repeats_header & (table != "").any(axis=1)
    return table[is_data_row], pd.Series(leading_cells, table.index, "str")[is_data_row]


def _iterate_data_rows(
    path: Path, lines: Iterator[str], header: _Header
) -> Iterator[tuple[int, list[str]]]:
    """Yield the numbered rows after the header, padded to its width, skipping comments and blank
    rows.
    """
    width, delimiter = len(header.cells), header.delimiter
    has_regular_row, ambiguous_row = False, 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for row, cells in islice(enumerate(reader, 1), header.row, None):
        text = "".join(cells)
        if "\n" in text and text.partition("\n")[2].count(delimiter) >= width - 1:
            raise _make_row_error(path, row, 'an open quote (") includes the next rows. Remove it.')
        if not text.strip() or (text == cells[0] and _is_note(text)):
            continue
        if len(cells) <= width:
            has_regular_row = True
        elif "".join(cells[width:]).strip():
            raise _make_extra_cells_error(path, row, header)
        elif cells[width - 1].strip().isdigit():
            ambiguous_row = ambiguous_row or row
        # "A,12,5," may be 12.5 and an empty cell, unless every row ends in a spare comma.
        if ambiguous_row and has_regular_row and delimiter == ",":
            raise _make_extra_cells_error(path, ambiguous_row, header)
        yield row, cells + [""] * (width - len(cells))


def _make_extra_cells_error(path: Path, row: int, header: _Header) -> TableError:
    hint = f"Remove the extra ones, or quote the name or number that holds {header.delimiter!r}."
    return _make_row_error(path, row, f"there are more cells than headings. {hint}")


def _is_note(cell: str) -> bool:
    """Return whether a row's only cell is a comment, footnote or ruled line, rather than a name
    with missing values.
    """
    if cell.startswith(("#", "*")) or re.fullmatch(r"[\W_]{3,}", cell):
        return True
    # A row typed with the wrong delimiter is also one long cell, and must not be dropped.
    ends_in_number = re.search(r"[,;|\s][\d.]+\W*$", cell) or re.search(r"[;|\t]", cell)
    return not ends_in_number and (": " in cell or len(cell.split()) > 3)


def parse_number_candidates(cell: str) -> dict[str, float]:
    """Return the cell's numeric value for each decimal separator with which it parses."""
    text = cell.replace("\u2212", "-")
    values = {
        separator: float(re.sub(rf"[^\deE+\-{separator}]", "", text).replace(",", "."))
        for separator, pattern in _NUMBER_BY_DECIMAL_MARK.items()
        if pattern.fullmatch(text)
    }
    # Floats cannot represent integers above 2**53 exactly, and no survey value is that large.
    return {separator: value for separator, value in values.items() if abs(value) < 2**53}


def parse_degrees(cell: str, hemispheres: str) -> float:
    """Return a latitude or longitude in signed degrees, or NaN if `cell` is a missing value.

    Accepts "-2.5", "2,5 S", "S 2° 30.0'" and "2°30'00\"S". `hemispheres` is "NS" or "EW". Raises
    TableError for any other text.
    """
    if cell.casefold() in _MISSING_MARKERS:
        return math.nan
    if numbers := parse_number_candidates(cell):
        # No coordinate reaches 1,000, so a separator is a decimal mark.
        return min(numbers.values(), key=abs)
    match = _DEGREES_PATTERN.fullmatch(cell.upper().replace("\u2212", "-").replace(",", "."))
    if match:
        prefix, *fields, suffix = match.groups("")
        degrees, minutes, seconds = (float(field or 0) for field in fields)
        if prefix + suffix in ("", "-", *hemispheres) and max(minutes, seconds) < 60:
            sign = -1 if prefix + suffix in ("-", hemispheres[1]) else 1
            return sign * (degrees + minutes / 60 + seconds / 3600)
    name = "latitude" if hemispheres == "NS" else "longitude"
    raise TableError(f"'{cell:.40}' is not a {name}. Write it in decimal degrees, as in -2.3312.")


def _parse_numbers(
    path: Path, table: pd.DataFrame, columns: Mapping[str, str], delimiter: str
) -> pd.DataFrame:
    """Parse `columns` as floats, inferring the decimal separator from the unambiguous values."""
    candidates = {
        cell: parse_number_candidates(cell) for c in columns for cell in table[c].unique().tolist()
    }
    separators = {
        separator for options in candidates.values() if len(options) == 1 for separator in options
    }
    values = {cell: math.nan for cell in candidates if cell.casefold() in _MISSING_MARKERS}
    for cell, options in candidates.items():
        if len(set(options.values())) == 1:
            values[cell] = next(iter(options.values()))
        elif options and len(separators) == 1:
            values[cell] = options[next(iter(separators))]
        elif options and not separators and delimiter == "," and "," not in cell:
            values[cell] = options["."]
    for column, heading in columns.items():
        unparsed = table[column].isin(candidates.keys() - values.keys())
        ambiguous = table[column].isin(
            [cell for cell in table[column][unparsed] if candidates[cell]]
        )
        cells = pd.DataFrame({"heading": heading, "cell": table[column]})
        cause = "{heading} is '{cell:.40}', which"
        validate_rows(
            path, cells, unparsed & ~ambiguous, f"{cause} is not a number. Use digits only."
        )
        validate_rows(
            path,
            cells,
            ambiguous,
            f"{cause} could hold a decimal mark or a thousands separator. "
            "Write thousands as 1234, or give a decimal one more digit, as in 1.2340.",
        )
    return table.assign(**{column: table[column].map(values).astype(float) for column in columns})
