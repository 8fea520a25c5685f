import json

import pytest

from tests.files import write_workbook
from tests.trap_files import NIGHT_TIME, get_sorted_rows, write_trap_photo
from wildsurvey.workflows.traps.importing import DateOrderError, add_traps
from wildsurvey.workflows.traps.results import load_study

TABLES = {
    "plain": "source,station,time,species,count,confidence\n"
    "1.JPG,A1,2025-06-13T22:00:00,fox,2,0.9\n2.JPG,A1,2025-06-13T22:05:00,fox,1,0.8\n",
    "typed": "Our foxes\n\nSite;Date;Time;Species;Number\n"
    "A1;13.06.2025;22:00;Fox;2\na1;13.06.2025;22:05;fox ;\n",
    "no colon": "station,date,time,species,count\n"
    "A1,2025-06-13,2200,fox,2\nA1,2025-06-13,2205,fox,1\nA1,2025-06-13,615,Poacher,1\n",
    "full stop": "station;date;time;species;count\n"
    "A1;13.06.2025;22.00;fox;2\nA1;13.06.2025;22.05;fox;1\n",
    "date fields": "station,year,month,day,time,species,No. of individuals\n"
    "A1,2025,6,13,10pm,fox.,2\nA1,2025,June,13,10.05 p.m.,fox,1\nMean,,,,,,1.5\n",
    "readxl": "station,date,time,species,count\n"
    "A1,2025-06-13,1899-12-31 22:00:00,fox,2\nA1,2025-06-13,22:05 hrs,fox,1\n",
    "serial date": "station,date,time,species,count\nA1,45821,22:00,fox,2\nA1,45821,22:05,fox,1\n",
    "american": "station,datetime,species,count\n"
    "A1,6/13/2025 10:00 PM,fox,2\nA1,6/13/2025 10:05 PM,fox,1\n",
    "summer time": "station,timestamp,species,count\n"
    "A1,2025-06-13T22:00:00+01:00,fox,2\nA1,2025-06-13T23:05:00+02:00,fox,1\n",
    "camtrapR": '"","Station","Species","DateTimeOriginal","Date","Time",'
    '"Directory","FileName","count"\n'
    '"1","A1","fox",2025-06-13 22:00:00,2025-06-13,"22:00:00","C:/x/A1/fox","1.JPG",2\n'
    '"2","A1","fox",2025-06-13 22:05:00,2025-06-13,"22:05:00","C:/x/A1/fox","2.JPG",NA\n',
    "Timelapse": "\ufeffRootFolder,File,RelativePath,DateTime,DeleteFlag,Species,Count\n"
    "x,1.JPG,A1\\100MEDIA,2025-06-13 22:00:00,false,fox,2\n"
    "x,1.JPG,A1\\101MEDIA,2025-06-13 22:05:00,false,fox,0\n",
    "DeepFaune": "filename,date,seqnum,predictionbase,scorebase,prediction,score,count\n"
    "/x/A1/1.JPG,2025:06:13 22:00:00,1,fox,0.9,fox,0.9,2\n"
    "/x/A1/2.JPG,2025:06:13 22:05:00,1,empty,1,fox,0.9,0\n"
    "/x/B2/1.JPG,2025:06:13 22:05:00,2,human,1,human,1,1\n",
}
EXPECTED_VISITS = [("A1", "fox", "2025-06-13 22:00:00", "2025-06-13 22:05:00", 2, 2)]


def list_visit_rows(survey):
    columns = ("station", "species", "start", "end", "records", "group_size")
    return get_sorted_rows(load_study(survey).visits, *columns)


@pytest.mark.parametrize("program", TABLES)
def test_table_import_is_idempotent_for_each_format(survey, import_table, program):
    assert import_table(TABLES[program]).skipped == []
    assert import_table(TABLES[program]).added == 0
    assert list_visit_rows(survey) == EXPECTED_VISITS


def test_add_traps_reads_workbook_date_and_time_cells(survey, tmp_path):
    day, time_of_day = NIGHT_TIME.replace(day=13).date(), NIGHT_TIME.time()
    sheet = [["Station", "Date", "Time", "Species", "Count"], ["A1", day, time_of_day, "fox", 2]]
    sheet.append(["A1", day, time_of_day.replace(minute=5), "fox", 1])
    write_workbook(tmp_path / "a.xlsx", {"Records": sheet})
    add_traps(survey, [tmp_path / "a.xlsx"])
    assert list_visit_rows(survey) == EXPECTED_VISITS


def test_ambiguous_dates_require_date_order(survey, import_table):
    text = "station,time,species\nA,01/02/2025 10:00,fox\n"
    with pytest.raises(DateOrderError, match="01/02/2025"):
        import_table(text)
    assert load_study(survey).records.empty
    import_table(text, date_order="month-first")
    assert list_visit_rows(survey)[0][2] == "2025-01-02 10:00:00"


def test_add_traps_reports_invalid_rows_and_imports_others(survey, import_table):
    report = import_table(
        TABLES["plain"] + "3.JPG,,2025-06-13 23:00,fox,1,\n4.JPG,A1,2025-06-13 23:00,fox,-1,\n"
        "5.JPG,A1,soon,fox,1,\n,A1,,,,\n"
    )
    assert {item.source for item in report.skipped} == {f"table.csv, row {n}" for n in (4, 5, 7)}
    assert list_visit_rows(survey) == EXPECTED_VISITS
    assert any("no capture time" in warning for warning in load_study(survey).cautions)


@pytest.mark.parametrize("time_text", ["22", "0.25", "22.75", "25:30"])
def test_unreadable_time_is_reported_with_its_row(survey, import_table, time_text):
    report = import_table(f"station,date,time,species\nA,2025-06-13,{time_text},fox\n")
    assert f"{time_text}' in row 2" in " ".join(report.notes)
    assert load_study(survey).visits.empty


def test_deployment_positions_accept_hemispheres_and_minutes(survey, import_table):
    report = import_table(
        "station;lat;lon\nA;2°30'00\"S;33°15'W\nB;S 2 30,0;33,25 w\nC;-2.500;-33,250\n"
        "D;0;0\nE;2.5 E;33.25 S\nF;2°75'S;33\nG;-2.5 S;33\n"
    )
    deployments = load_study(survey).deployments.values()
    assert {entry.station: (entry.latitude, entry.longitude) for entry in deployments} == {
        **dict.fromkeys("ABC", (-2.5, -33.25)),
        "D": (None, None),
    }
    assert ["is not a latitude" in entry.reason for entry in report.skipped] == [True] * 3


def test_reimported_table_replaces_labels(survey, import_table):
    import_table(TABLES["plain"])
    import_table(TABLES["plain"].replace("fox", "deer"))
    assert [visit[1] for visit in list_visit_rows(survey)] == ["deer"]


def test_rows_without_file_keep_separate_species(survey, import_table):
    for species in ("fox", "deer"):
        import_table(f"station,time,species\nA,2025-06-13 22:00,{species}\n")
    assert [visit[1] for visit in list_visit_rows(survey)] == ["deer", "fox"]


def test_rows_of_one_photo_are_summed_except_duplicates(survey, import_table):
    header, hinds, calf = (
        "file,station,time,species,count\n",
        "a,A,2025-06-13 22:00,deer,2\n",
        "a,A,2025-06-13 22:00,deer,1\n",
    )
    assert "repeats 1" in import_table(header + hinds + calf + hinds).notes[0]
    assert list_visit_rows(survey)[0][-1] == 3


def test_camtrapr_deployments_apply_to_station_cameras(survey, import_table, tmp_path):
    write_trap_photo(tmp_path / "cards/A1/cam A/1.JPG")
    add_traps(survey, [tmp_path / "cards"])
    report = import_table(
        "Station,lat,lon,Setup_date,Retrieval_date,Problem1_from,Problem1_to\n"
        "A1,50,9,21/05/2025,09/06/2025,25/05/2025,26/05/2025\n"
        "B2,50,9,21/05/2025,01/05/2025,,\n"
    )
    assert "ends before it starts" in report.skipped[0].reason
    study = load_study(survey)
    assert get_sorted_rows(study.effort, "station", "camera_days") == [("A1", 18)]
    assert {item.latitude for item in study.deployments.values()} == {50}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("-----", ""),
        ("Checked by Ann,,", "not read as deployments: 1, starting at row 3"),
        (",2025-06-01,2025-06-09", "It has no station"),
    ],
)
def test_deployment_table_ignores_row_with_single_value(survey, import_table, line, message):
    report = import_table(f"station,start,end\nA1,2025-06-01,2025-06-09\n{line}\n")
    assert load_study(survey).stations == ["A1"]
    messages = [*report.notes, *(entry.reason for entry in report.skipped)]
    assert len(messages) == bool(message) and message in "".join(messages)


def test_new_start_after_stored_end_keeps_position_and_clock_correction(survey, import_table):
    import_table("station,lat,lon,start,end,clock_correction_s\nA1,50,9,2025-06-01,2025-06-09,60\n")
    import_table("station,start\nA1,2025-07-01\n", "later.csv")
    (deployment,) = load_study(survey).deployments.values()
    assert (deployment.start.month, deployment.end) == (7, None)
    assert (deployment.latitude, deployment.clock_correction_s) == (50, 60)


def test_megadetector_output_labels_existing_photos(survey, import_table, tmp_path):
    for number in range(3):
        write_trap_photo(tmp_path / f"cards/A1/{number}.JPG", number)
    add_traps(survey, [tmp_path / "cards"])
    box = {"category": "1", "conf": 0.9, "bbox": [0.1, 0.1, 0.2, 0.2]}
    detections_by_image = [[box, box, box | {"conf": 0.01}], [box | {"category": "2"}], []]
    images = [
        {"file": f"A1\\{n}.JPG", "detections": item} for n, item in enumerate(detections_by_image)
    ]
    output = {"images": images, "detection_categories": {"1": "animal", "2": "person"}}
    assert import_table(json.dumps(output), "cards/md.json").added == 0
    records = get_sorted_rows(load_study(survey).records, "species", "count")
    assert records == [("animal", 2), ("empty", 0), ("person", 1)]


@pytest.mark.parametrize(
    ("name", "text", "expected_text"),
    [
        ("a.csv", "", "not a table of trap records"),
        ("a.csv", "station,species\nA,fox\n", "no column headed"),
        ("a.csv", "station,date,species\nA,2025-06-13,fox\n", "no times of day"),
        ("a.json", "{", "MegaDetector"),
        ("datapackage.json", '{"resources": []}', "lacks deployments.csv"),
    ],
)
def test_add_traps_reports_reason_for_unusable_table(import_table, name, text, expected_text):
    assert expected_text in import_table(text, name).skipped[0].reason


def test_add_traps_imports_wildlife_insights_export(survey, tmp_path):
    (tmp_path / "wi").mkdir()
    (tmp_path / "wi/deployments.csv").write_text(
        "deployment_id,placename,longitude,latitude,start_date,end_date,bait_type\n"
        "d1,A1,9,50,2025-06-01 00:00:00,2025-07-01 00:00:00,Scent\n"
    )
    (tmp_path / "wi/images_12.csv").write_text(
        "deployment_id,image_id,is_blank,genus,species,common_name,timestamp,number_of_objects\n"
        "d1,a,0,Vulpes,vulpes,Fox,2025-06-13 22:00:00,2\n"
        "D1,b,0,Vulpes,vulpes,Fox,2025-06-13 22:05:00,1\n"
        "d1,c,0,Homo,sapiens,Human - Hunter,2025-06-13 23:00:00,1\n"
        "d1,d,1,,,,2025-06-14 01:00:00,1\n"
    )
    assert add_traps(survey, [tmp_path / "wi"]).added == 4
    assert list_visit_rows(survey) == EXPECTED_VISITS
    assert get_sorted_rows(load_study(survey).effort, "baited", "camera_days") == [(True, 31)]


@pytest.mark.parametrize("totals_row", ["Total,,,,3", ",Total,,,3", ",,,,3"])
def test_wildlife_insights_totals_row_creates_no_station(survey, tmp_path, totals_row):
    (tmp_path / "wi").mkdir()
    (tmp_path / "wi/deployments.csv").write_text("deployment_id,placename\nd1,A1\n")
    (tmp_path / "wi/images.csv").write_text(
        "project_id,deployment_id,common_name,timestamp,number_of_objects\n"
        f"7,d1,Fox,2025-06-13 22:00:00,2\n7,d1,Fox,2025-06-13 22:05:00,1\n{totals_row}\n"
    )
    assert add_traps(survey, [tmp_path / "wi"]).added == 2
    assert len(load_study(survey).deployments) == 1
    assert list_visit_rows(survey) == EXPECTED_VISITS


def test_camtrap_dp_events_label_their_photos(survey, import_table, tmp_path):
    (tmp_path / "deployments.csv").write_text(
        "deploymentID,locationName,deploymentStart\nd1,A1,2025-06-01T00:00:00+02:00\n"
    )
    (tmp_path / "media.csv").write_text(
        "mediaID,deploymentID,timestamp,filePath\n"
        "a,d1,2025-06-13T22:00:00+02:00,a.jpg\nb,d1,2025-06-13T22:05:00+02:00,b.jpg\n"
    )
    event = "d1,2025-06-13T20:00:00Z,2025-06-13T20:05:00Z,event,animal,fox,1\n"
    (tmp_path / "observations.csv").write_text(
        "deploymentID,eventStart,eventEnd,observationLevel,observationType,scientificName,count\n"
        + 2 * event
    )
    import_table('{"resources": []}', "datapackage.json")
    assert list_visit_rows(survey) == EXPECTED_VISITS


def test_camtrap_dp_without_media_imports_events(survey, import_table, tmp_path):
    (tmp_path / "deployments.csv").write_text("deploymentID,deploymentStart\nA1,2025-06-01\n")
    (tmp_path / "media.csv").write_text("mediaID,deploymentID,timestamp\n")
    (tmp_path / "observations.csv").write_text(
        "deploymentID,eventStart,observationType,scientificName,count\n"
        "A1,2025-06-13T22:00:00Z,animal,fox,2\nA1,2025-06-13T22:05:00Z,animal,fox,1\n"
    )
    import_table('{"resources": []}', "datapackage.json")
    assert list_visit_rows(survey) == EXPECTED_VISITS


def test_station_names_match_across_unicode_normalisation_forms(survey, import_table, tmp_path):
    write_trap_photo(tmp_path / "cards/Co\u0302te/1.JPG")
    add_traps(survey, [tmp_path / "cards"])
    import_table("station,start,end\nC\u00f4te,2025-06-01,2025-06-10\n")
    assert len(load_study(survey).stations) == 1
