from datetime import date, datetime

import numpy as np
import openpyxl
import pandas as pd
from python_calamine import CalamineWorkbook

from wildsurvey.reporting.tables import workbook
from wildsurvey.reporting.tables.workbook import write_workbook


def test_write_workbook_keeps_cell_types_and_leaves_missing_values_empty(tmp_path):
    table = pd.DataFrame(
        {
            "number": [1.5, np.nan],
            "count": pd.array([1, None], "Int8"),
            "time": pd.to_datetime(["2025-06-01 22:10:07", None]),
            "text": ["{=1+1}", None],
            "mixed": [2, None],
            "flag": [True, False],
        }
    ).astype({"mixed": object})
    write_workbook({"Sheet": table}, tmp_path / "a.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx")["Sheet"]
    assert list(sheet.values) == [
        tuple(table),
        (1.5, 1, datetime(2025, 6, 1, 22, 10, 7), "{=1+1}", 2, True),
        (None, None, None, None, None, False),
    ]
    assert sheet["D2"].data_type == "s"
    assert [path.name for path in tmp_path.iterdir()] == ["a.xlsx"]


def test_write_workbook_escapes_text(tmp_path):
    texts = ["<b>&amp;</b>", " é ", "a\x01\r\nb", "_x0041_", "</sheetData>", "007"]
    write_workbook({"Sheet": pd.DataFrame({"</sheetData>": texts})}, tmp_path / "a.xlsx")
    sheets = CalamineWorkbook.from_path(tmp_path / "a.xlsx")
    rows = sheets.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert rows == [[text] for text in ("</sheetData>", *texts)]


def test_write_workbook_formats_rows_of_every_batch_and_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "_BATCH_ROW_COUNT", 2)
    monkeypatch.setattr(workbook, "_MAX_SHEET_ROWS", 3)
    days = [date(2025, 1, day) for day in (1, 2, 3, 4)]
    table = pd.DataFrame({"estimate": 1.5, "se": np.inf, "day": days, "any": [1, True, "a", ""]})
    write_workbook({"Empty": pd.DataFrame(), "Rows": table}, tmp_path / "a.xlsx")
    sheets = openpyxl.load_workbook(tmp_path / "a.xlsx", read_only=True)
    assert sheets.sheetnames == ["Empty", "Rows", "Rows 2"]
    rows = [*list(sheets["Rows"].values)[1:], *list(sheets["Rows 2"].values)[1:]]
    expected_rows = [
        (1.5, "inf", datetime(2025, 1, day), value)
        for day, value in enumerate([1, True, "a", None], 1)
    ]
    assert repr(rows) == repr(expected_rows)
    formats = [cell.number_format for cell in sheets["Rows"][4]]
    assert formats == ["#,##0", "#,##0", "yyyy-mm-dd", "General"]
    sheets.close()


def test_write_workbook_does_not_round_years_positions_or_areas(tmp_path):
    headings = ["year", "latitude", "longitude", "area_km2", "p_value"]
    write_workbook({"Sheet": pd.DataFrame(2024.0, [0], headings)}, tmp_path / "a.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx")["Sheet"]
    assert {cell.number_format for cell in sheet[2]} == {"General"}
