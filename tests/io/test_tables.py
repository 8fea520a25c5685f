import math

import pytest

from tests.files import write_workbook
from wildsurvey.errors import TableError
from wildsurvey.io.tables import MAX_TABLE_MB, read_table

CLEAN_CSV = "block,area_km2\nNorth,12.5\nSouth,1200\n"


@pytest.fixture
def parse_content(tmp_path):
    def read(content, name="blocks.csv", names=("block",), numbers=("area_km2",), optional=()):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, names, numbers, optional)

    return read


CSV_VARIANTS = {
    "clean": CLEAN_CSV,
    "semicolon_decimal_comma": "block;area_km2\nNorth;12,5\nSouth;1200\n",
    "tab": CLEAN_CSV.replace(",", "\t"),
    "pipe": CLEAN_CSV.replace(",", " | "),
    "quoted_decimal_comma": 'block,area_km2\nNorth, "12,5"\nSouth,1200\n',
    "header_spelling": CLEAN_CSV.replace("block,area_km2", " BLOCK , Area (km²) "),
    "bom_crlf": "\ufeff" + CLEAN_CSV.replace("\n", "\r\n"),
    "cr": CLEAN_CSV.replace("\n", "\r"),
    "empty_rows": "\n,\n" + CLEAN_CSV.replace("\n", "\n\n , \n"),
    "title": "sep=,\nCount of 2024; by block, dry season\n\n" + CLEAN_CSV,
    "extra_columns": 'n,area_km2,block,notes\n1,12.5,North,"wet,\ncold"\n2,1200,South\n',
    "totals_row": CLEAN_CSV + "TOTAL:,1212.5\n",
    "notes": CLEAN_CSV + "# checked\n\nSource: the warden\n",
    "repeated_header": CLEAN_CSV.replace("South", "block,area_km2\nSouth"),
    "trailing_commas": "block,area_km2\nNorth,12.5,\nSouth,1200,\n",
    "stray_spaces": CLEAN_CSV.replace("North", "\u00a0North\u200b "),
    "thousands_comma": CLEAN_CSV.replace("1200", '"1,200"'),
    "thousands_point": "block;area_km2\nNorth;12,5\nSouth;1.200\n",
    "thousands_space": CLEAN_CSV.replace("1200", "1\u202f200"),
    "exponent": CLEAN_CSV.replace("1200", "1.2E+03"),
}


@pytest.mark.parametrize("quirk", CSV_VARIANTS)
def test_read_table_parses_every_variant_like_clean_csv(parse_content, quirk):
    assert parse_content(CSV_VARIANTS[quirk]).to_numpy().tolist() == [
        ["North", 12.5],
        ["South", 1200],
    ]


def test_read_table_keeps_names_as_strings(parse_content):
    table = parse_content("block,area_km2\nNA,1\n007,1\nnull,1\n1.50,1\nCôte,1\n")
    assert table["block"].tolist() == ["NA", "007", "null", "1.50", "Côte"]


def test_read_table_parses_three_decimal_places_when_unambiguous(parse_content):
    assert parse_content("block,area_km2\nA,1.234\n")["area_km2"].tolist() == [1.234]
    assert parse_content("block;area_km2\nA;1,234\nB;0,500\n")["area_km2"].tolist() == [1.234, 0.5]


def test_read_table_returns_nan_for_missing_numbers(parse_content):
    table = parse_content("block,area_km2\nA,NA\n", numbers=["area_km2", "n"], optional=["n"])
    assert math.isnan(table["area_km2"].item()) and math.isnan(table["n"].item())


def test_read_table_keeps_row_named_total_when_it_is_not_a_sum(parse_content):
    assert parse_content("block,area_km2\nTotal,5\n")["block"].tolist() == ["Total"]
    text = "block,unit,area_km2\nA,1,2\nA,2,2\nA,Subtotal,4\nB,total,9\nTotal,,13\n"
    assert parse_content(text, names=["block", "unit"])["unit"].tolist() == ["1", "2", "total"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("block;area_km2\nA;1.234\n", "row 2: area_km2 is '1.234'.*thousands"),
        ('block,area_km2\nA,"1,234"\n', "row 2: area_km2 is '1,234'.*thousands"),
        ("block;area_km2\nA;1,5\nB;1.5\nC;1,234\n", "row 4.*thousands"),
        ("Title\n\nblock,area_km2\n\nA,12 ha\n", "row 5: area_km2 is '12 ha'.*not a number"),
        ("block,area_km2\nA,inf\nB,1e999\nC,1 2\nD,{x}\n", "not a number.*problem: 4"),
        ("block,area_km2\nA,12,5\n", "row 2: there are more cells"),
        ("block,area_km2,n\nA,12,5,\nB,3,\n", "row 2: there are more cells"),
        ('block,area_km2,notes\nA,1,"\nB,2,"\n', "row 2: an open quote"),
        ("block,area_ha\nA,1\n", "row 1: the header has no area_km2"),
        ("block,area_km2,Area km2\nA,1,2\n", "two columns are headed area_km2"),
        ("block,area_km2\n", "no rows"),
        ("", "no header"),
        ("block,area_km2\nCôte,1\n".encode("cp1252"), "CSV UTF-8"),
        (CLEAN_CSV.encode("utf-16"), "CSV UTF-8"),
        pytest.param("x" * 200_000, "not a table", id="one_long_line"),
    ],
)
def test_read_table_error_names_file_and_cause(parse_content, content, message):
    with pytest.raises(TableError, match=rf"blocks\.csv.*{message}"):
        parse_content(content)


def test_read_table_rejects_corrupt_workbook(parse_content):
    with pytest.raises(TableError, match=r"blocks\.XLSX cannot be read as a workbook"):
        parse_content(b"PK\x03\x04", name="blocks.XLSX")


def test_read_table_selects_sheet_with_required_columns(tmp_path):
    rows = [["Count of 2026"], [], [None, "Block", "Area (km²)"], [None, "A", 1.234]]
    rows += [[None, None, 1200], [None, 7, "12,5"], [None, "Total", 1213.734]]
    path = write_workbook(tmp_path / "b.xlsx", {"Notes": [["Dry"]], "Blocks": rows}, "B4:B5")
    table = read_table(path, ["block"], ["area_km2"])
    assert table.to_numpy().tolist() == [["A", 1.234], ["A", 1200], ["7", 12.5]]
    assert table.index.to_list() == [4, 5, 6]


def test_read_table_rejects_ambiguous_sheets_and_formula_errors(tmp_path):
    rows = [["block", "area_km2"], ["A", "#DIV/0!"]]
    path = write_workbook(tmp_path / "b.xlsx", {"2025": rows, "2026": rows})
    with pytest.raises(TableError, match="several sheets: 2025, 2026"):
        read_table(path, ["block"], ["area_km2"])
    with pytest.raises(TableError, match="row 2: area_km2 is '#DIV/0!'"):
        read_table(path, ["block"], ["area_km2"], sheet="2026")


def test_read_table_rejects_missing_file_and_directory(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(TableError, match="cannot be read"):
            read_table(path, ["block"], [])


def test_read_table_rejects_oversized_file(tmp_path):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(MAX_TABLE_MB * 1_000_000 + 1)
    with pytest.raises(TableError, match="500 MB"):
        read_table(path, ["block"], [])
