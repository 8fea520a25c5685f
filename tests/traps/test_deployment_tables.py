"""Effort from deployment tables as people keep them, and labels that are no species."""

import pytest

from tests.files import write_workbook
from wildsurvey.traps.names import get_reserved_name
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study

JUNE_TABLE = "station,start,end\nFord,2025-06-01,2025-06-30\n"
RECORD_TABLE = "station,time,species\nFord,2025-06-13 22:00,fox\n"


def get_camera_days(survey):
    return load_study(survey).effort.set_index("station")["camera_days"].to_dict()


@pytest.mark.parametrize(
    ("text", "expected_days"),
    [
        (f"{JUNE_TABLE}All stations,2025-06-01,2025-06-30", 30),
        ("Station,Date deployed,Date retrieved\nFord,2025-06-01,2025-06-30", 30),
        (
            "Station,Start date,Start time,End date,End time\nFord,1 Jun 2025,6pm,3 Jun 2025,6:00",
            1.5,
        ),
        ("Station,Start date,Start time,End date,End time\nFord,2025-06-01,-,2025-06-03,00:00", 2),
        ("Station,Start time,End time\nFord,2025-06-01 18:00,2025-06-03 06:00", 1.5),
    ],
)
def test_deployment_table_gives_expected_effort(survey, import_table, text, expected_days):
    assert import_table(text).skipped == []
    assert get_camera_days(survey) == {"Ford": expected_days}


def test_deployment_table_ignores_mean_position_and_reports_unread_columns(survey, import_table):
    report = import_table("Station,Lat (DD),Long (DD),Out\nFord,-2,34,1 Jun\nMean,-2,34,\n")
    (deployment,) = load_study(survey).deployments.values()
    assert (deployment.latitude, deployment.longitude) == (-2, 34)
    assert report.notes == ["table.csv has no start or end column. It has Out, which are not read."]


@pytest.mark.parametrize(
    ("row", "expected_days"),
    [
        ("Ford,2025-07-01,2025-07-31", 61),
        ("FORD.,2025-06-30,2025-07-31", 61),
        ("Ford,2025-06-01,2025-06-20", 20),
        ("FORD.,2025-06-01,2025-06-20", 20),
    ],
)
def test_later_deployment_table_adds_period_or_corrects_it(
    survey, import_table, row, expected_days
):
    import_table(JUNE_TABLE)
    import_table(RECORD_TABLE)
    for _ in range(2):
        import_table(f"station,start,end\n{row}\n")
        assert get_camera_days(survey) == {"Ford": expected_days}
        assert len(load_study(survey).deployments) == 1 + (expected_days > 30)


def test_later_deployment_table_corrects_period_that_has_no_photos(survey, import_table):
    import_table(JUNE_TABLE.replace("2025", "2024"))
    import_table(RECORD_TABLE)
    import_table(JUNE_TABLE)
    assert get_camera_days(survey) == {"Ford": 30}


def test_later_deployment_table_replaces_dates_of_deployment_id(survey, import_table):
    for month in ("06", "09"):
        import_table(f"deployment,station,start,end\nd1,Ford,2025-{month}-01,2025-{month}-30\n")
    assert get_camera_days(survey) == {"Ford": 30}


def test_workbook_imports_sheets_of_records_and_deployments(survey, tmp_path):
    sheets = {
        "Records": [
            ["station", "camera", "lat", "lon", "time", "species"],
            ["Ford", "A", -2, 34, "2025-06-13 22:00", "fox"],
        ],
        "Effort": [line.split(",") for line in JUNE_TABLE.split()],
    }
    report = add_traps(survey, [write_workbook(tmp_path / "study.xlsx", sheets)])
    assert (report.added, report.skipped) == (1, [])
    assert get_camera_days(survey) == {"Ford": 30}


@pytest.mark.parametrize(
    ("label", "expected_name"),
    [
        ("Human.", "person"),
        ("Park rangers", "person"),
        ("Human-Pedestrian", "person"),
        ("Vehicle (4x4)", "vehicle"),
        ("Blank.", "empty"),
        ("Hunter's hartebeest", None),
    ],
)
def test_get_reserved_name_recognises_label_variants(label, expected_name):
    assert get_reserved_name(label) == expected_name
