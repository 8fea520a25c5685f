"""Convert workbook sheets to CSV lines, so that they are parsed like any other table."""

import csv
import io
import re
import zipfile
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import Any

import pandas as pd
from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)
lazy import openpyxl

from wildsurvey.errors import TableError
from wildsurvey.io.archives import compute_unpacked_bytes

WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
SERIAL_DATE_EPOCH = pd.Timestamp("1899-12-30")
"""Day 0 of a spreadsheet's serial dates."""
UNCALCULATED_FORMULA = "=\uffff"
"""The text of a formula cell with no saved value. XML forbids U+FFFF, so no other cell has it."""
_MAX_UNCOMPRESSED_BYTES = 500_000_000
_RECALCULATION_FLAG_PATTERN = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_NO_VALUE_FORMULA_PATTERN = re.compile(
    rb'</(?:\w+:)?f>\s*</|(?<!t="str")><f\b[^>]*>[^<]*</f><v ?(?:/>|></)'
)
"""A formula with no value element, or with an empty one that is not a saved empty string."""


def read_sheets(path: Path) -> dict[str, list[str]]:
    """Return the CSV lines of each visible sheet by name, repeating a merged cell in every row it
    spans. A formula with no saved value is `UNCALCULATED_FORMULA`.

    Raises TableError if the workbook is unreadable or too large.
    """
    try:
        _validate_uncompressed_size(path)
        placeholder_values = _list_formula_placeholders(path)
        with CalamineWorkbook.from_path(path) as workbook:
            return {
                sheet.name: _convert_sheet_to_csv(path, workbook, sheet.name, placeholder_values)
                for sheet in workbook.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            }
    except (CalamineError, zipfile.BadZipFile, KeyError, TypeError, ValueError) as error:
        # openpyxl raises the built-in exceptions for a missing or invalid part.
        raise TableError(
            f"{path.name} cannot be read as a workbook ({error}). Save it again from Excel, "
            "with no password, or as CSV UTF-8."
        ) from error


def _validate_uncompressed_size(path: Path) -> None:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if compute_unpacked_bytes(archive.infolist()) > _MAX_UNCOMPRESSED_BYTES:
                raise TableError(
                    f"{path.name} unpacks to over the limit of "
                    f"{_MAX_UNCOMPRESSED_BYTES // 10**6} MB. "
                    "Save the one sheet as CSV UTF-8."
                )


def _list_formula_placeholders(path: Path) -> list[float | None]:
    """Return the values that stand for an uncalculated formula in `path`, or [] if it has none.

    openpyxl and R's openxlsx save no value (None). XlsxWriter saves 0, and flags the workbook for
    recalculation. This scan spares other workbooks a pass of openpyxl, which is 7 times slower
    than calamine.
    """
    if path.suffix.lower() not in (".xlsx", ".xlsm"):
        return []
    with zipfile.ZipFile(path) as archive:
        xml = b"".join(
            archive.read(name)
            for name in archive.namelist()
            if re.fullmatch(r"xl/(?:workbook|worksheets/[^/]+)\.xml", name)
        )
    placeholder_values: list[float | None] = []
    if _NO_VALUE_FORMULA_PATTERN.search(xml):
        placeholder_values.append(None)
    if _RECALCULATION_FLAG_PATTERN.search(xml) and b"</f><v>0</v>" in xml:
        placeholder_values.append(0)
    return placeholder_values


def _mark_uncalculated_formulas(
    path: Path, sheet_name: str, rows: list[list[Any]], placeholder_values: Collection[float | None]
) -> list[list[Any]]:
    """Return `rows` with `UNCALCULATED_FORMULA` in each formula cell that has a placeholder value.

    Calamine does not report formulas, and omits trailing rows and columns that have no value.
    """
    with closing(openpyxl.load_workbook(path, read_only=True, keep_links=False)) as workbook:
        sheet = workbook[sheet_name]
        sheet.reset_dimensions()  # Some writers declare A1 as the used range.
        formula_indices = [
            (cell.row - 1, cell.column - 1)
            for row in sheet.rows
            for cell in row
            if cell.data_type == "f"
        ]
    row_count = max([len(rows), *(row + 1 for row, _ in formula_indices)])
    column_count = max([0, *map(len, rows), *(column + 1 for _, column in formula_indices)])
    rows = [
        row + [None] * (column_count - len(row)) for row in rows + [[]] * (row_count - len(rows))
    ]
    for row_index, column_index in formula_indices:
        if rows[row_index][column_index] in placeholder_values:
            rows[row_index][column_index] = UNCALCULATED_FORMULA
    return rows


def _convert_sheet_to_csv(
    path: Path, workbook: CalamineWorkbook, name: str, placeholder_values: Collection[float | None]
) -> list[str]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=path.suffix.lower() != ".ods")
    rows: list[list[Any]] = sheet.to_python(
        skip_empty_area=False, preserve_errors=True, empty_as_none=True
    )
    if placeholder_values:
        rows = _mark_uncalculated_formulas(path, name, rows, placeholder_values)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_format_cell, row) for row in rows)
    text.seek(0)
    return text.readlines()


def _format_cell(cell: object) -> str:
    """Return a workbook cell's value as CSV text."""
    if cell is None:
        return ""
    if isinstance(cell, CellError):
        return cell.value
    if not isinstance(cell, float):
        return str(cell)
    # Excel stores 15 digits. A fourth decimal prevents 1.234 from being parsed as 1,234.
    text = f"{cell:.15g}"
    return f"{text}0" if text.partition(".")[2].isdigit() and text[-4:-3] == "." else text
