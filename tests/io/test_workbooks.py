"""Workbook formulas with and without a saved value."""

import zipfile

import pytest
import xlsxwriter

from tests.files import write_workbook
from wildsurvey.errors import TableError
from wildsurvey.io.tables import read_table

ERROR_PATTERN = r"counts\.xlsx, sheet 'May', cell B3: the formula has no saved value.*recalculate"


def read_counts(path):
    return read_table(path, ["unit"], ["kob"], count_columns=["kob"])["kob"].to_list()


def write_formula_workbook(directory, cell_xml):
    """Write a workbook whose cell B3 is `cell_xml`, with no recalculation flag."""
    rows = [["unit", "kob"], ["A", 4], ["B", 99]]
    source_path = write_workbook(directory / "source.xlsx", {"May": rows})
    path = directory / "counts.xlsx"
    with zipfile.ZipFile(source_path) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            xml = source.read(name).replace(b'fullCalcOnLoad="1"', b"")
            target.writestr(name, xml.replace(b'<c r="B3" t="n"><v>99</v></c>', cell_xml))
    return path


@pytest.mark.parametrize(
    "cell_xml",
    [b'<c r="B3"><f>1+2</f><v /></c>', b'<c r="B3" t="str"><f>1+2</f></c>'],
    ids=["openpyxl", "openxlsx"],
)
def test_read_table_rejects_formula_without_saved_value(tmp_path, cell_xml):
    with pytest.raises(TableError, match=ERROR_PATTERN):
        read_counts(write_formula_workbook(tmp_path, cell_xml))


def test_read_table_rejects_placeholder_zero_of_xlsxwriter(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "counts.xlsx") as workbook:
        sheet = workbook.add_worksheet("May")
        for index, row in enumerate([["unit", "kob"], ["A", 0], ["B", "=1+2"]]):
            sheet.write_row(index, 0, row)
    with pytest.raises(TableError, match=ERROR_PATTERN):
        read_counts(tmp_path / "counts.xlsx")


@pytest.mark.parametrize(
    ("cell_xml", "expected_count"),
    [
        (b'<c r="B3"><f>1+2</f><v>3</v></c>', 3),
        (b'<c r="B3"><f>1-1</f><v>0</v></c>', 0),
        (b'<c r="B3" t="str"><f>""</f><v></v></c>', 0),
    ],
)
def test_read_table_reads_saved_value_of_formula(tmp_path, cell_xml, expected_count):
    assert read_counts(write_formula_workbook(tmp_path, cell_xml)) == [4, expected_count]


def test_read_table_ignores_formulas_in_unused_cells(tmp_path):
    rows = [["unit", "kob", "density"], ["A", 4, "=B2/2"], ["Total", "=SUM(B2:B2)"]]
    path = write_workbook(tmp_path / "counts.xlsx", {"May": rows, "Summary": [[], ["=May!B3"]]})
    assert read_counts(path) == [4]
