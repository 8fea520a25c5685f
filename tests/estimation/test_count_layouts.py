import pytest

from tests.files import write_workbook
from wildsurvey.errors import TableError
from wildsurvey.estimation.count_layouts import complete_layout
from wildsurvey.workflows.counts import TableLayout, estimate_from_tables

LONG_FORMAT_CSV = """stratum,unit,area_km2,species,count
A,1,1.5,Kob,2
A,2,2.5,Kob,6
A,2,2.5,Long-tailed duck,1
"""
STRATA_CSV = "stratum,area_km2\nA,40\n"


@pytest.fixture
def estimate(tmp_path):
    def estimate_from_csv(units, **options):
        (tmp_path / "units.csv").write_text(units, "utf-8")
        (tmp_path / "strata.csv").write_text(STRATA_CSV)
        return estimate_from_tables(tmp_path / "units.csv", tmp_path / "strata.csv", **options)

    return estimate_from_csv


@pytest.mark.parametrize(
    "table",
    [
        "stratum,unit,area_km2,Kob,Long-tailed duck\nA,1,1.5,2,0\nA,2,2.5,6,1\n",
        "Count of 2026\n\nZone;Transect;Area (km²);Kob;Long-tailed duck;Total\n"
        "A;1;1,5;2;-;2\n;;;;;\na;2;2,5;6;1;7\nTotal;;4;8;1;9\n",
        "Date\tUnit\tCrew\tHeight (m)\tkm2\tKob\tLong-tailed duck\tNotes\n"
        "3 May\t1\tAB\t90\t1.5\t2\t\t\n3 May\t2\tCD\t91\t2.5\t6\t1\t\n",
        "fid,OBJECTID,Shape_Leng,Unnamed: 0,unit,area_km2,Kob,Long-tailed duck\n"
        "1,1,900.5,0,1,1.5,2,0\n2,2,950.5,1,2,2.5,6,1\n",
        "unit,area_km2,Kob,Long-tailed duck\n1,1.5,2,0\n2,2.5,6,1\nAll units,4,8,1\nMean,2,4,0.5\n",
        "Strata,Block,Area sq km,Common name,Number\nA,1,1.5,Kob,2\nA,2,2.5,Kob,6\n"
        "A,2,2.5,Long-tailed duck,1\n",
    ],
)
def test_estimate_from_tables_accepts_layout_variants(estimate, table):
    assert estimate(table) == estimate(LONG_FORMAT_CSV)


def test_wide_table_loses_and_repeats_no_species_column(estimate):
    table = "No.,unit,area_km2,No. of kob,No. of groups,gnu\n1,1,2,3,1,{}\n2,2,2,5,1,\n"
    assert [entry.species for entry in estimate(table.format(30))] == ["No. of kob", "gnu"]
    with pytest.raises(TableError, match=r"row 2: gnu is 'c\. 30'"):
        estimate(table.format("c. 30"))
    (gnu,) = estimate(table.format(30), units_layout=TableLayout(species=("Gnu", "gnu")))
    assert gnu.seen == 30


def test_estimate_from_tables_requires_mapping_for_unitless_area(estimate):
    table = "Line,Area,Kob,Long-tailed duck,Rain\n1,1.5,2,0,3\n2,2.5,6,1,0\n"
    with pytest.raises(TableError, match=r"units\.csv"):
        estimate(table)
    layout = TableLayout(None, {"unit": "line", "area_km2": "Area"}, ("Kob", "Long-tailed duck"))
    assert estimate(table, units_layout=layout) == estimate(LONG_FORMAT_CSV)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("3,1,-4", "count is -4 for 'Kob {0}'"),
        ("3,1,4x", r"Kob \{0\} is '4x'"),
        ("3,1,?", "has no value"),
        ("2,1,4", "listed twice for Kob .*first in row 3"),
    ],
)
def test_wide_table_error_names_row_of_invalid_cell(estimate, row, cause):
    with pytest.raises(TableError, match=f"row 4: .*{cause.replace(' {0}', ' ...')}"):
        estimate(f"unit,area_km2,Kob {{0}}\n1,1,2\n2,1,3\n{row}\n")


def test_estimate_from_tables_reads_both_tables_from_one_workbook(estimate, tmp_path):
    counts = [
        ["Stratum", "Unit", "Area km2", "Kob", "Long-tailed duck"],
        ["A", 1, 1.5, 2],
        ["A", 2, 2.5, 6, 1],
    ]
    sheets = {
        "About": [["Flown in May"]],
        "Counts": counts,
        "Strata": [["Stratum", "km2"], ["A", 40]],
    }
    workbook_path = write_workbook(tmp_path / "both.xlsx", sheets)
    assert estimate_from_tables(workbook_path, workbook_path) == estimate(LONG_FORMAT_CSV)
    workbook_path = write_workbook(tmp_path / "years.xlsx", sheets | {"2025": counts})
    with pytest.raises(TableError, match="several sheets: Counts, 2025"):
        estimate_from_tables(workbook_path, workbook_path)
    assert estimate_from_tables(
        workbook_path, workbook_path, units_layout=TableLayout("2025")
    ) == estimate(LONG_FORMAT_CSV)


def test_wide_workbook_rejects_uncalculated_count_but_not_uncalculated_total(tmp_path):
    def estimate_workbook(*counts):
        rows = [["unit", "area_km2", "Kob", "Total"]]
        rows += [[index, 2, count, "=C2"] for index, count in enumerate(counts)]
        rows.append(["Total", "=B2+B3", "=C2+C3", "=D2+D3"])
        sheets = {"Counts": rows, "Strata": [["stratum", "km2"], ["A", 40]]}
        path = write_workbook(tmp_path / "both.xlsx", sheets)
        return estimate_from_tables(path, path)

    assert [entry.estimate for entry in estimate_workbook(3, 5)] == [80]
    with pytest.raises(TableError, match="cell C2: the formula has no saved value"):
        estimate_workbook("=1+2", "=2+3")


def build_dated_csv(headings, first_cells, second_cells):
    """Return `LONG_FORMAT_CSV` in wide format, with further leading columns."""
    return (
        f"{headings},unit,area_km2,Kob,Long-tailed duck\n"
        f"{first_cells},1,1.5,2,0\n{second_cells},2,2.5,6,1\n"
    )


@pytest.mark.parametrize(
    "columns",
    [
        ("Yr", "2026", "2026"),
        ("Year", "2026", ""),
        ("Date", "2026-05-03", "2026-05-12"),
        ("Date", "03/05/2026", "04/05/2026"),
        ("Date", "05/03/26", "05/04/26"),
        ("Date", "31 Dec", "2 Jan"),
        ("Date", "day one", "NA"),
        ("Year,Date", "2025,30/12/2025", "2026,02/01/2026"),
        ("Year,Date", "2025,2025-12-30", "2025,2026-01-02"),
        ("Year,Month,Day", "2025,12,31", "2026,1,1"),
        ("Survey,Season", "Flight 1,Dry", "Flight 2,dry"),
    ],
)
def test_estimate_from_tables_accepts_dates_of_one_survey(estimate, columns):
    assert estimate(build_dated_csv(*columns)) == estimate(LONG_FORMAT_CSV)


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (("Survey year", "2025", "2026"), "'Survey year' has 2025, 2026"),
        (("Year", "19", "24"), "'Year' has 19, 24"),
        (("Year", "2019.2", "2019.8"), "'Year' has 2019.2, 2019.8"),
        (("Date", "2026-03-01", "2026-10-01"), "'Date' has 2 periods.*2026-03-01.*2026-10-01"),
        (("Date", "03/05/24", "03/05/25"), "'Date' has 2 periods"),
        (("Date", "May 2024", "May 2025"), "'Date' has May 2024, May 2025"),
        (("Year,Date", "2024,3 May", "2025,4 May"), "'Year' has 2024, 2025"),
        (("Year,Month", "2026,3", "2026,10"), "'Month' has 3, 10"),
        (("Season", "wet", "dry"), "'Season' has wet, dry"),
        (("Survey", "Dry 2024", "Dry 2025"), "'Survey' has Dry 2024, Dry 2025"),
    ],
)
def test_estimate_from_tables_rejects_several_surveys(estimate, columns, cause):
    with pytest.raises(TableError, match=rf"units\.csv has counts of several surveys.*{cause}"):
        estimate(build_dated_csv(*columns))


def test_unit_repeated_in_another_year_is_reported_as_several_surveys(estimate):
    with pytest.raises(TableError, match="several surveys"):
        estimate("year,unit,area_km2,species,count\n2019,1,2,kob,3\n2024,1,2,kob,5\n")


def test_strata_are_read_from_sheet_named_strata(tmp_path):
    rows = [["stratum", "area_km2"], ["A", 10]]
    path = write_workbook(tmp_path / "survey.xlsx", {"Estimates": rows, "Strata": rows})
    assert complete_layout(path, "strata", TableLayout()).sheet == "Strata"
