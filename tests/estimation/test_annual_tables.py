"""The uncertainty columns of a table of earlier years' estimates."""

import math

import pytest

from tests.files import write_workbook
from wildsurvey.errors import TableError
from wildsurvey.estimation.annual_estimates import AnnualEstimate
from wildsurvey.estimation.annual_tables import read_annual_table

NAN = math.nan


@pytest.fixture
def read_uncertainty(tmp_path):
    def write_and_read_table(headings, *cells):
        rows = [f"{2010 + index};kob;4000;{text}\n" for index, text in enumerate(cells)]
        path = tmp_path / "years.csv"
        path.write_text(f"Year;Species;Estimate;{headings}\n{''.join(rows)}", "utf-8")
        return read_annual_table(path)[["se", "lower", "upper"]].to_numpy().tolist()

    return write_and_read_table


@pytest.mark.parametrize(
    ("headings", "cells", "expected"),
    [
        ("CV", "0.15", [600, NAN, NAN]),
        ("CV", "15", [600, NAN, NAN]),
        ("Coefficient of variation", "15 %", [600, NAN, NAN]),
        ("CV (%)", "1,5", [60, NAN, NAN]),
        ("%SE", "15", [600, NAN, NAN]),
        ("CV", "NA", [NAN, NAN, NAN]),
        ("SE;CV;90% CI", "500;1.5;1-9000", [500, NAN, NAN]),
        ("95% CI", "3,000\u20135,400", [NAN, 3000, 5400]),
        ("95% confidence interval", "(3000, 5400)", [NAN, 3000, 5400]),
        ("CI95", "3 000 to 5 400", [NAN, 3000, 5400]),
        ("95% CI", "-200 - 8200", [NAN, 0, 8200]),
        ("95% CI", "±1,960", [1000, 2040, 5960]),
        ("± 95% CL", "1960", [1000, 2040, 5960]),
        ("95% CL (%)", "+/-49", [1000, 2040, 5960]),
        ("CV;95% CI", "0.15;3000-5400", [600, 3000, 5400]),
        ("95% CI;90% CI", "3000-5400;3200-5000", [NAN, 3000, 5400]),
        ("Lower limit (95% CI);Upper limit (95% CI)", "3000;5400", [NAN, 3000, 5400]),
        ("conf.low;conf.high", "3000;5400", [NAN, 3000, 5400]),
    ],
)
def test_annual_table_reads_uncertainty(read_uncertainty, headings, cells, expected):
    assert read_uncertainty(headings, cells) == [pytest.approx(expected, rel=1e-4, nan_ok=True)]


def test_annual_table_infers_cv_unit_from_whole_column(read_uncertainty):
    assert [row[0] for row in read_uncertainty("CV", "0.25", "1.25")] == [1000, 5000]
    with pytest.raises(TableError, match="fractions or percentages"):
        read_uncertainty("CV", "0.25", "25")


@pytest.mark.parametrize(
    ("headings", "cells", "cause"),
    [
        ("CV", "1.5", "fractions or percentages"),
        ("CV (%)", "0.15", "fractions or percentages"),
        ("CV", "high", "not a number"),
        ("95% CI", "950", "half the width"),
        ("95% CI;", "3000;5400", "half the width"),
        ("95% CI", "100-200", "not one range around the estimate of 4000"),
        ("90% CI", "3000-5400", "not at the 95% level"),
        ("Lower 90% CL;Upper 90% CL", "3000;5400", "not at the 95% level"),
    ],
)
def test_annual_table_rejects_ambiguous_uncertainty(read_uncertainty, headings, cells, cause):
    with pytest.raises(TableError, match=rf"years\.csv, row 2: .*{cause}"):
        read_uncertainty(headings, cells)


def test_annual_table_with_cv_drops_total_row(tmp_path):
    path = tmp_path / "years.csv"
    path.write_text("year,species,estimate,CV\n2015,kob,100,0.2\n2015,Total,100,0.2\n")
    assert read_annual_table(path)[["species", "se"]].to_numpy().tolist() == [["kob", 20]]


@pytest.mark.parametrize(
    ("lower", "upper", "expected_se"),
    [(396, 2524, 500), (20, 1980, 500), (0, 2568, 800)],
    ids=["log-normal", "normal", "truncated"],
)
def test_fill_uncertainty_derives_se_from_limits(lower, upper, expected_se):
    estimate = AnnualEstimate(year=2015, species="kob", estimate=1000, lower=lower, upper=upper)
    assert estimate.fill_uncertainty().se == pytest.approx(expected_se, abs=0.5)


def test_fill_uncertainty_derives_log_normal_limits_from_se():
    estimate = AnnualEstimate(year=2015, species="kob", estimate=1000, se=500).fill_uncertainty()
    assert (estimate.lower, estimate.upper) == pytest.approx((396, 2524), rel=0.002)


def test_annual_table_unifies_species_and_drops_summary_rows(tmp_path):
    path = tmp_path / "years.csv"
    path.write_text(
        "year,species,estimate\n2015,kob.,100\n2019,kob,80\n2019,All species,80\nMean,kob,90\n"
    )
    table = read_annual_table(path)
    assert table[["species", "estimate"]].to_numpy().tolist() == [["kob", 100], ["kob", 80]]


def test_annual_table_is_read_from_sheet_that_has_years(tmp_path):
    sheets = {
        "Estimates": [["species", "estimate", "se", "lower", "upper"], ["kob", 5, 1, 3, 7]],
        "Years": [["year", "species", "estimate"], [2015, "kob", 100]],
    }
    table = read_annual_table(write_workbook(tmp_path / "survey.xlsx", sheets))
    assert table["estimate"].tolist() == [100]
