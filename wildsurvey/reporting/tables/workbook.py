"""Write tables as the sheets of an Excel workbook.

XlsxWriter writes the package, styles and headers. It takes over 10 µs per cell, so the data rows
are formatted by column and inserted into each sheet's XML (ECMA-376 part 1, section 18.3.1).
"""

import io
import math
import re
from collections.abc import Iterator, Mapping
from datetime import date
from html import escape
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
lazy import xlsxwriter  # type: ignore[import-untyped]
lazy from xlsxwriter.utility import xl_col_to_name  # type: ignore[import-untyped]

from wildsurvey.io.workbooks import SERIAL_DATE_EPOCH

_COUNT_HEADING_PATTERN = re.compile(
    r"estimate|se|(?:bootstrap_)?(?:lower|upper)|raw|confirmed|corrected|reported"
)
_UNROUNDED_HEADING_PATTERN = re.compile(
    r"(?:\w+_)?year|latitude|longitude|p_value|(?:area|searched)_km2"
)
"""Columns that three decimals would misstate, on screen and in a sheet that is saved as CSV."""
_MAX_COLUMN_WIDTH = 70
_MAX_SHEET_ROWS, _MAX_CELL_LENGTH = 1_048_575, 32_767
_BATCH_ROW_COUNT = 20_000
_DAY = pd.Timedelta(days=1)
_DATE_FORMAT, _TIME_FORMAT = "yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"
_COLUMN_STYLE_PATTERN = r'<col min="(\d+)" max="(\d+)"[^>]* style="(\d+)"'
_ESCAPED_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")
"""Characters that XML cannot hold, and an underscore that would be read as an _xHHHH_ escape."""


def write_workbook(sheets: Mapping[str, pd.DataFrame], path: Path) -> None:
    """Write each table in `sheets` as a worksheet named by its key.

    Numbers are stored at full precision and rounded only for display. Strings are never converted
    to formulas or hyperlinks. A missing value is an empty cell.
    """
    tables = dict(_split_long_tables(sheets))
    tables_by_member = {
        f"xl/worksheets/sheet{number}.xml": table for number, table in enumerate(tables.values(), 1)
    }
    with ZipFile(_build_template(tables)) as template, ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for member in template.namelist():
            text, table = template.read(member).decode(), tables_by_member.get(member)
            parts = [text] if table is None or table.empty else _fill_sheet(text, table)
            with archive.open(member, "w") as file:
                file.writelines(map(str.encode, parts))


def _build_template(tables: Mapping[str, pd.DataFrame]) -> io.BytesIO:
    """Return a workbook with the header row and the column formats of each of `tables`."""
    with xlsxwriter.Workbook(template := io.BytesIO(), {"in_memory": True}) as workbook:
        header_format = workbook.add_format(
            {"bold": True, "bg_color": "#1F6F54", "font_color": "white"}
        )
        for name, table in tables.items():
            sheet = workbook.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            for column_index, heading in enumerate(table):
                width, cell_format = _choose_column_format(table, heading)
                sheet.set_column(
                    column_index, column_index, width, workbook.add_format(cell_format)
                )
                sheet.write_string(0, column_index, heading, header_format)
    return template


def _fill_sheet(template_xml: str, table: pd.DataFrame) -> Iterator[str]:
    """Yield the parts of a sheet's XML, with the rows of `table` after the template's header."""
    head, end_tag, tail = template_xml.partition("</sheetData>")
    column_names = list(map(xl_col_to_name, range(table.shape[1])))
    style_ids = [
        style_id
        for first, last, style_id in re.findall(_COLUMN_STYLE_PATTERN, head)
        for _ in range(int(first), int(last) + 1)
    ]
    yield re.sub(r'(?<=<dimension ref=")[^"]+', f"A1:{column_names[-1]}{len(table) + 1}", head)
    for start in range(0, len(table), _BATCH_ROW_COUNT):
        batch = table.iloc[start : start + _BATCH_ROW_COUNT]
        row_numbers = pa.array(np.arange(len(batch)) + start + 2).cast(pa.string())
        cells = [
            pc.binary_join_element_wise(
                f'<c r="{name}', row_numbers, f'" s="{style_id}"', _format_column(values), ""
            )
            for name, style_id, (_, values) in zip(
                column_names, style_ids, batch.items(), strict=True
            )
        ]
        rows = pc.binary_join_element_wise(
            '<row r="', row_numbers, '">', *cells, "</row>", "", null_handling="replace"
        )
        yield "".join(rows.to_pylist())
    yield end_tag + tail


def _format_column(values: pd.Series) -> pa.Array:
    """Return `_format_cell` of each of `values`, or null if it is missing."""
    if values.dtype.kind == "M":
        values = (values - SERIAL_DATE_EPOCH) / _DAY
    # Factorising objects would merge True with 1.
    codes, unique_values = (
        (np.arange(len(values)), values) if values.dtype == object else pd.factorize(values)
    )
    cells = pa.array(map(_format_cell, unique_values.tolist()), pa.string())
    return cells.take(pa.array(codes, mask=values.isna().to_numpy()))


def _format_cell(value: object) -> str | None:
    """Return the XML of a cell after its reference and style, or None for an empty string."""
    if isinstance(value, bool | np.bool):
        return f' t="b"><v>{int(value)}</v></c>'
    if isinstance(value, date):
        value = (pd.Timestamp(value) - SERIAL_DATE_EPOCH) / _DAY
    if isinstance(value, int | float | np.number) and math.isfinite(value):
        return f"><v>{value:.16G}</v></c>"
    text = escape(str(value)[:_MAX_CELL_LENGTH], quote=False)
    text = _ESCAPED_CHARACTERS.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    return f' t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>' if text else None


def _choose_column_format(table: pd.DataFrame, heading: str) -> tuple[int, dict[str, Any]]:
    """Return the column's width in characters, and its XlsxWriter format properties."""
    values = table[heading]
    if values.dtype.kind == "f":
        if _UNROUNDED_HEADING_PATTERN.fullmatch(heading):
            return max(len(heading), 11) + 2, {}
        is_count = "estimate" in table and _COUNT_HEADING_PATTERN.fullmatch(heading)
        return max(len(heading), 9) + 2, {"num_format": "#,##0" if is_count else "#,##0.000"}
    if values.dtype.kind == "M":
        return max(len(heading), len(_TIME_FORMAT)) + 2, {"num_format": _TIME_FORMAT}
    if values.dtype == object and any(isinstance(value, date) for value in values):
        return max(len(heading), len(_DATE_FORMAT)) + 2, {"num_format": _DATE_FORMAT}
    width = max(map(len, map(str, (heading, *values.head(1000))))) + 2
    if width > _MAX_COLUMN_WIDTH:
        return _MAX_COLUMN_WIDTH, {"text_wrap": True, "valign": "top"}
    return width, {}


def _split_long_tables(sheets: Mapping[str, pd.DataFrame]) -> Iterator[tuple[str, pd.DataFrame]]:
    """Yield (sheet name, rows), splitting tables longer than `_MAX_SHEET_ROWS` across sheets."""
    for title, table in sheets.items():
        for part_number, start in enumerate(range(0, max(len(table), 1), _MAX_SHEET_ROWS), 1):
            yield (
                title if part_number == 1 else f"{title} {part_number}",
                table[start : start + _MAX_SHEET_ROWS],
            )
