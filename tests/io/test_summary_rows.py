"""Summary rows are dropped from every table, and names that resemble them are kept."""

import pytest

from wildsurvey.io.tables import read_table

HEADER = "id,stratum,unit,count\n"
DATA_ROWS = "1,N,1,4\n2,N,2,6\n"


def read_counts(directory, rows):
    path = directory / "table.csv"
    path.write_text(HEADER + DATA_ROWS + rows)
    return read_table(path, ["stratum", "unit"], ["count"])["count"].tolist()


@pytest.mark.parametrize(
    "rows",
    [
        ",N,Mean,5\n,N,SD,1\n,N,SE,1",
        ",N,Min,4\n,N,Max,6",
        ",N,Std. dev.,1",
        ",,Average:,5",
        ",Mean,Mean,5",
        ",All strata,2,10",
        "Total,,,10",
    ],
)
def test_read_table_drops_summary_rows(tmp_path, rows):
    assert read_counts(tmp_path, rows) == [4, 6]


@pytest.mark.parametrize(
    "rows",
    [
        ",N,SE,9\n,N,Total,19",
        ",N,Mean,5\n,S,SE,9\n,S,SW,",
        ",Mean,,5\n,SE,1,9",
        ",N,Max,9",
        ",N,Sumé,9",
        ",Total,1,9",
        "Average,N,3,9",
    ],
)
def test_read_table_keeps_names_that_resemble_summary_labels(tmp_path, rows):
    assert read_counts(tmp_path, rows)[:3] == [4, 6, 9]
