import pytest

from wildsurvey.errors import TableError
from wildsurvey.estimation.count_tables import read_count_tables
from wildsurvey.review.population import estimate_population


@pytest.fixture
def parse_content(tmp_path):
    def write_and_read_tables(units="A,1,2,zebra,3", strata="A,10,5\nB,20,"):
        units_path, strata_path = tmp_path / "units.csv", tmp_path / "strata.csv"
        units_path.write_text(f"stratum,unit,area_km2,species,count\n{units}\n", "utf-8")
        strata_path.write_text(f"stratum,area_km2,units_total\n{strata}\n")
        return read_count_tables(units_path, strata_path)

    return write_and_read_tables


def test_count_tables_match_names_ignoring_case_and_whitespace(parse_content):
    units, strata = parse_content("a,T1,2,Plains zebra,3\n A ,t1,2,kob,1\nb,T1,4,plains  ZEBRA,5")
    assert units.to_dict("list") == {
        "stratum": ["A", "A", "B"],
        "unit": ["T1", "T1", "T1"],
        "area_km2": [2, 2, 4],
        "species": ["Plains zebra", "kob", "Plains zebra"],
        "count": [3, 1, 5],
    }
    assert list(strata) == ["stratum", "area_km2", "units_total"]
    assert strata["units_total"].isna().tolist() == [False, True]


def test_count_tables_normalise_species_name_variants(parse_content):
    units, _ = parse_content("A,1,2,kob.,1\nA,2,2,kob,1\nA,3,2,kob,1\nA,4,2,\uff4bob\0,1")
    assert set(units["species"]) == {"kob"}


def test_count_tables_treat_missing_species_as_zero(parse_content):
    zebra, kob = estimate_population(
        *parse_content("A,1,2,zebra,8\nA,2,2,kob,4\nA,3,2,,\nA,4,2,,0")
    )
    assert (zebra.estimate, kob.estimate, zebra.strata[0].units) == (10, 5, 4)


def test_count_tables_skip_total_and_subtotal_rows(parse_content):
    rows = "A,1,2,zebra,3\nA,1,2,Total,3\nA,2,2,zebra,4\nA,Total,4,zebra,7\nTotal,3,4,,7"
    units, strata = parse_content(rows, "A,10,5\nTotal,10,5")
    assert (units["count"].tolist(), strata["stratum"].tolist()) == ([3, 4], ["A"])


@pytest.mark.parametrize(
    "row",
    [
        "A,Total A,5,zebra,7",
        "A,All transects,5.05,zebra,7",
        "A Total,,5,zebra,7",
        "A,Mean,2.5,zebra,3.5",
        "A,Average:,,zebra,3.5",
        "A,1,2,All species,3",
    ],
)
def test_count_tables_ignore_summary_rows(parse_content, row):
    units, _ = parse_content(f"A,1,2,zebra,3\nA,2,3,zebra,4\n{row}")
    assert (set(units["unit"]), units["count"].sum()) == ({"1", "2"}, 7)


def test_count_tables_keep_units_whose_names_only_resemble_totals(parse_content):
    units, _ = parse_content(
        "A,1,2,kob,3\nA,2,2,kob,4\nA,All Saints,2,kob,1\nB,Total count,20,kob,9"
    )
    assert units["count"].tolist() == [3, 4, 1, 9]


def test_count_tables_keep_all_species_row_if_there_is_no_other(parse_content):
    units, _ = parse_content("A,1,2,All animals,3\nA,2,2,,")
    assert units["count"].tolist() == [3, 0]


@pytest.mark.parametrize("cells", ["none,0", "-,-", "NA,NA", "Nil,"])
def test_count_tables_read_species_placeholder_as_empty_unit(parse_content, cells):
    (zebra,) = estimate_population(*parse_content(f"A,1,2,zebra,8\nA,2,2,{cells}"))
    assert (zebra.estimate, zebra.units) == (20, 2)


def test_count_tables_tolerate_rounding_in_unit_areas(parse_content):
    units, _ = parse_content("A,1,3.34,kob,1\nA,2,3.34,kob,1\nA,3,3.34,kob,1")
    assert len(units) == 3


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A,2,2,zebra,-1", "count is -1"),
        ("A,2,2,zebra,2.5", "count is 2.5"),
        ("A,2,2,zebra,many", "'many', which is not a number"),
        ("A,2,2,zebra,", "count of zebra has no value"),
        ("A,2,2,,4", "species is empty"),
        ("A,2,0,zebra,1", "area_km2 is 0"),
        ("A,2,,zebra,1", "area_km2 has no value"),
        (",2,2,zebra,1", "stratum is empty"),
        ("A,,2,zebra,1", "unit is empty"),
        ("A;2;2;plains zebra of the north;1", "unit is empty"),
        ("a,1,2,Zebra,1", "twice for zebra, first in row 2"),
        ("A,1,2.5,kob,1", "two areas, 2 and 2.5"),
        ("A,1,2,All species,5", "the species of unit '1' add up to 3"),
        ("C,1,2,zebra,1", "'C' is not in strata.csv"),
    ],
)
def test_count_tables_reject_invalid_unit_rows(parse_content, rows, message):
    with pytest.raises(TableError, match=rf"units\.csv, row 3: .*{message}"):
        parse_content(f"A,1,2,zebra,3\n{rows}")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("b,5,", "listed twice"),
        ("A,-5,", "area_km2 is -5"),
        ("A", "area_km2 has no value"),
        ("A,10,0", "units_total is 0"),
        ("A,10,2.5", "units_total is 2.5"),
        ("A,3,", "add up to 4 km²"),
        ("A,10,1", "units_total of 1, but 2 units"),
    ],
)
def test_count_tables_reject_invalid_stratum_rows(parse_content, row, message):
    with pytest.raises(TableError, match=rf"strata\.csv, row 3: .*{message}"):
        parse_content("A,1,2,zebra,3\nA,1,2,kob,3\nA,2,2,zebra,1", f"B,20,\n{row}")


def test_count_tables_match_unit_names_ignoring_spaces(parse_content):
    units, _ = parse_content("A,T 1,2,plains_zebra,3\nA,T1,2,kob,1\nA,T2,2,Plains zebra.,4")
    assert (units["unit"].nunique(), units["species"].nunique()) == (2, 2)


@pytest.mark.parametrize("row", ["Park total,30,", "All strata,30,", "Mean,15,"])
def test_count_tables_ignore_summary_rows_of_strata(parse_content, row):
    _, strata = parse_content(strata=f"A,10,5\nB,20,\n{row}")
    assert strata["stratum"].tolist() == ["A", "B"]


def test_count_tables_ignore_sum_over_all_strata(parse_content):
    units, _ = parse_content("A,1,2,kob,3\nB,1,2,kob,4\nB,2,3,kob,1\nB,Overall,7,kob,8")
    assert units["count"].tolist() == [3, 4, 1]


def test_count_tables_keep_total_count_stratum_whose_area_equals_the_others(parse_content):
    units, strata = parse_content(
        "A,1,10,kob,3\nTotal count,All,10,kob,9", "A,10,\nTotal count,10,"
    )
    assert (units["count"].tolist(), len(strata)) == ([3, 9], 2)
