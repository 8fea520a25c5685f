import json
import zipfile
from uuid import uuid4

import frictionless
import jsonschema
import openpyxl
import pandas as pd
import pytest
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT4

from tests.trap_files import get_sorted_rows
from wildsurvey import resources
from wildsurvey.errors import SurveyError
from wildsurvey.workflows.surveys import create_survey
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.exporting import export_traps
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study

RECORDS_CSV = """source,station,time,species,count
a.jpg,=Ford,2025-06-01 22:00,wild boar,3
a.jpg,=Ford,2025-06-01 22:00,=1+1,1
secret.jpg,=Ford,2025-06-01 23:00,Human,1
b.mp4,=Ford,2025-06-02 22:00,empty,0
c.jpg,=Ford,2025-06-02 23:00,,
,=Ford,2025-06-03 22:00,animal,2
"""
DEPLOYMENT_FIELDS = {
    "latitude": 0.0,
    "longitude": 9.5,
    "start": pd.Timestamp("2025-06-01"),
    "end": pd.Timestamp("2025-06-20"),
    "outages": [(pd.Timestamp("2025-06-05"), pd.Timestamp("2025-06-07"))],
    "baited": True,
    "time_zone": "Europe/Berlin",
    "clock_correction_s": -90,
}


@pytest.fixture
def small(survey, tmp_path):
    (tmp_path / "in.csv").write_text(RECORDS_CSV)
    add_traps(survey, [tmp_path / "in.csv"])
    stations.change_deployments(survey, {"=Ford": DEPLOYMENT_FIELDS})
    return survey


def summarise_survey(survey):
    study = load_study(survey)
    exported_records = study.records[~study.records["species"].isin(["person", "vehicle"])]
    locations = [
        (deployment.name, deployment.latitude, deployment.longitude)
        for deployment in study.deployments.values()
    ]
    return (
        get_sorted_rows(exported_records, "station", "time", "species", "count", "reviewed"),
        get_sorted_rows(study.active_intervals, *study.active_intervals),
        locations,
    )


def import_and_summarise(*paths):
    imported_survey = create_survey(f"Read back {uuid4()}")
    assert add_traps(imported_survey, paths).skipped == []
    return summarise_survey(imported_survey)


def test_camtrap_dp_and_csv_exports_round_trip(small, tmp_path):
    export_traps(small, output_directory := tmp_path / "out")
    assert import_and_summarise(output_directory / "camtrap-dp.zip") == summarise_survey(small)
    assert import_and_summarise(
        output_directory / "records.csv", output_directory / "deployments.csv"
    ) == summarise_survey(small)
    assert add_traps(small, [output_directory / "camtrap-dp.zip"]).existing == 4


def test_camtrap_dp_export_has_one_event_per_visit(small, tmp_path):
    (small_table := tmp_path / "more.csv").write_text(
        "source,station,time,species,count\nd.jpg,=Ford,2025-06-01 22:05,wild boar,5\n"
    )
    add_traps(small, [small_table])
    (path,) = export_traps(small, tmp_path / "out", ["camtrap-dp.zip"])
    with zipfile.ZipFile(path) as package:
        observations = pd.read_csv(package.open("observations.csv"))
    events = observations.query("observationLevel == 'event'")
    assert sorted(events["count"]) == sorted(load_study(small).visits["group_size"]) == [1, 2, 5]
    boar_rows = observations.query("scientificName == 'Sus scrofa'")
    assert boar_rows["eventID"].nunique() == 1
    assert boar_rows[["eventStart", "eventEnd"]].iloc[0].tolist() == [
        "2025-06-01T21:58:30+02:00",
        "2025-06-01T22:05:00+02:00",
    ]


def test_exports_omit_people_and_escape_formulas(small, tmp_path):
    written = export_traps(small, tmp_path / "out")
    workbook = openpyxl.load_workbook(tmp_path / "out/traps.xlsx")
    cells = [cell for sheet in workbook for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}
    texts = [path.read_text() for path in written if path.suffix == ".csv"]
    with zipfile.ZipFile(tmp_path / "out/camtrap-dp.zip") as package:
        texts += [package.read(name).decode() for name in package.namelist()]
    exported_text = "\n".join([*texts, *(f" {cell.value}" for cell in cells)])
    assert len(written) == 8
    assert not any(word in exported_text for word in ("secret", "person", ",=", "\n="))


def test_camtrap_dp_export_requires_time_zone(small, tmp_path):
    stations.change_deployments(small, {"=Ford": {"time_zone": ""}})
    with pytest.raises(SurveyError, match="no time zone for =Ford"):
        export_traps(small, tmp_path, ["camtrap-dp.zip"])


@pytest.mark.parametrize(
    "source", ["camtrap-dp", "wildlife-insights/cajambre.zip", "sample", "small"]
)
def test_camtrap_dp_export_is_valid_and_round_trips(request, survey, shared_data, tmp_path, source):
    if source == "small":
        request.getfixturevalue("small")
    else:
        source_path = (
            resources.SAMPLE / "traps" if source == "sample" else shared_data / "traps" / source
        )
        add_traps(survey, [source_path])
        stations.fill_time_zone(load_study(survey), "UTC-5")
    (written,) = export_traps(survey, tmp_path, ["camtrap-dp.zip"])
    assert import_and_summarise(written) == summarise_survey(survey)

    schemas = shared_data / "traps" / "camtrap-dp-schemas"
    with zipfile.ZipFile(written) as package:
        package.extractall(tmp_path / "dp")
    descriptor = json.loads((tmp_path / "dp/datapackage.json").read_text())
    # The profile references two remote schemas, stubbed here. Frictionless validates the first.
    stub_registry = Registry(retrieve=lambda uri: Resource({}, DRAFT4))
    profile = json.loads((schemas / "camtrap-dp-profile.json").read_text())
    jsonschema.Draft4Validator(profile, registry=stub_registry).validate(descriptor)
    del descriptor["profile"]
    for table in descriptor["resources"]:
        table["schema"] = json.loads((schemas / table["schema"].rpartition("/")[2]).read_text())
    report = frictionless.Package(descriptor, basepath=str(tmp_path / "dp")).validate()
    assert report.flatten(["message"]) == []


@pytest.mark.parametrize("name", ["sightings.csv", "visits.pdf"])
def test_export_traps_rejects_unknown_name(survey, import_table, tmp_path, name):
    import_table(RECORDS_CSV)
    with pytest.raises(SurveyError, match=f"no file '{name}'. Choose from: visits.csv"):
        export_traps(survey, tmp_path / "exports", [name])
