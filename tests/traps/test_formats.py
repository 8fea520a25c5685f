"""Other programs' exports are read as those programs write them, and ambiguity raises an error."""

import csv
import json
from pathlib import Path

import av
import numpy as np
import pytest

from tests.files import write_workbook
from tests.trap_files import NIGHT_TIME, get_sorted_rows, write_trap_photo
from wildsurvey.errors import TableError
from wildsurvey.traps.readers.media import read_capture_time
from wildsurvey.traps.readers.speciesnet import parse_label
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.exporting import export_traps
from wildsurvey.workflows.traps.importing import DateOrderError, UnknownColumnError, add_traps
from wildsurvey.workflows.traps.results import load_study

FIXTURES = Path(__file__).parent / "fixtures"
ADDAXAI_TABLES = {
    "files": "absolute_path,relative_path,data_type,n_detections,file_height,file_width,"
    "max_confidence,human_verified,DateTimeOriginal\n"
    "D:/cards,Ford/1.JPG,img,2,100,200,NA,True,01/06/25 22:10:00\n"
    "D:/cards,Ridge/1.JPG,img,0,100,200,0.0,False,02/06/25 09:00:00\n",
    "detections": "absolute_path,relative_path,data_type,label,confidence,human_verified,bbox_left,"
    "bbox_top,bbox_right,bbox_bottom,file_height,file_width,DateTimeOriginal\n"
    "D:/cards,Ford/1.JPG,img,fox,NA,True,20,10,60,50,100,200,01/06/25 22:10:00\n"
    "D:/cards,Ford/1.JPG,img,fox,NA,True,120,10,160,50,100,200,01/06/25 22:10:00\n",
    "summary": "label,data_type,n_detections\nfox,img,2\n",
}


def list_records(survey, *columns):
    return get_sorted_rows(load_study(survey).tagged_records, *columns)


def list_visits(survey, *columns):
    return get_sorted_rows(load_study(survey).visits, *columns)


def test_addaxai_detections_give_stations_and_group_sizes(survey):
    assert add_traps(survey, [FIXTURES / "addaxai-results.csv"]).skipped == []
    assert list_visits(survey, "station", "group_size") == [("Ford", 3), ("Ridge", 1)]


@pytest.mark.parametrize("is_workbook", [False, True])
def test_addaxai_export_keeps_empty_files_boxes_and_day_first_dates(survey, tmp_path, is_workbook):
    (directory := tmp_path / "export").mkdir()
    if is_workbook:
        sheets = {name: [*csv.reader(text.splitlines())] for name, text in ADDAXAI_TABLES.items()}
        write_workbook(directory / "results.xlsx", sheets)
    for name, text in {} if is_workbook else ADDAXAI_TABLES.items():
        (directory / f"results_{name}.csv").write_text(text)
    report = add_traps(survey, [directory])
    assert (report.added, report.skipped) == (2, [])
    assert list_records(survey, "station", "time", "species", "count", "reviewed") == [
        ("Ford", "2025-06-01 22:10:00", "fox", 2, True),
        ("Ridge", "2025-06-02 09:00:00", "empty", 0, False),
    ]
    boxes = get_sorted_rows(load_study(survey).read_sightings(), "x1", "y1", "x2", "y2")
    assert boxes == [(0.1, 0.1, 0.3, 0.5), (0.6, 0.1, 0.8, 0.5)]


def test_addaxai_version_7_detections_join_their_files(survey, tmp_path, import_table):
    (tmp_path / "files.csv").write_text(
        "file_id,event_id,relative_path,absolute_path,datetime,observation_type,is_verified\n"
        "a,e,1.JPG,/c/Ford/1.JPG,2025-06-01T22:10:00,animal,FALSE\n"
        "b,f,1.JPG,/c/Ridge/1.JPG,2025-06-02T09:00:00,blank,TRUE\n"
    )
    import_table(
        "detection_id,file_id,detection_category,detection_confidence,classification_label,"
        "is_verified,common_name,bbox_x,bbox_y,bbox_width,bbox_height\n"
        "1,a,animal,0.9,vulpes,TRUE,Fox,0.1,0.1,0.2,0.2\n"
        "2,a,animal,0.9,vulpes,TRUE,Fox,0.5,0.1,0.2,0.2\n"
        "3,a,person,0.9,,FALSE,,0.8,0.1,0.1,0.2\n",
        "detections.csv",
    )
    assert list_records(survey, "station", "species", "count", "reviewed") == [
        ("Ford", "fox", 2, True),
        ("Ford", "person", 1, False),
        ("Ridge", "empty", 0, True),
    ]


def test_unknown_station_column_raises_until_it_is_named(survey):
    paths = [FIXTURES / "unknown-station-column.csv"]
    with pytest.raises(UnknownColumnError) as raised:
        add_traps(survey, paths)
    assert (raised.value.role, raised.value.choices) == ("station", ["Deployment.Location.ID"])
    assert load_study(survey).photos.empty
    add_traps(survey, paths, columns={"station": "Deployment.Location.ID"})
    assert list_visits(survey, "station") == [("Ford",), ("Ridge",)]


@pytest.mark.parametrize(
    "text",
    [
        "time,species\n2025-06-01 22:00,fox\n",
        "file,time,species\n1.JPG,2025-06-01 22:00,fox\n",
        "file,plot,time,species\nimages/1.JPG,P7,2025-06-01 22:00,fox\n",
        "plot,start,end\nP7,2025-06-01,2025-06-09\n",
    ],
)
def test_table_without_station_raises_until_one_is_given(survey, import_table, text):
    with pytest.raises(UnknownColumnError, match="no column headed station"):
        import_table(text)
    import_table(text, station="Ford")
    assert load_study(survey).stations == ["Ford"]


@pytest.mark.parametrize(("heading", "group_size"), [("Bild", 2), ("", 1)])
def test_unknown_file_column_raises_until_resolved(survey, import_table, heading, group_size):
    text = "station,time,species,Bild,box\n" + "".join(
        f"A,2025-06-01 22:00,fox,1.JPG,{box}\n" for box in "ab"
    )
    with pytest.raises(UnknownColumnError) as raised:
        import_table(text)
    assert (raised.value.role, raised.value.choices) == ("file", ["Bild"])
    import_table(text, columns={"file": heading})
    assert list_visits(survey, "group_size") == [(group_size,)]


@pytest.mark.parametrize("options", [{"columns": {"site": "A"}}, {"date_order": "ymd"}])
def test_add_traps_rejects_invalid_options(import_table, options):
    with pytest.raises(TableError, match="Use one of"):
        import_table("", **options)


@pytest.mark.parametrize(
    ("date_order", "expected"), [("year-first", "2025-06-13"), ("day-first", "2013-06-25")]
)
def test_two_digit_years_require_date_order(survey, date_order, expected):
    paths = [FIXTURES / "two-digit-years.csv"]
    for unusable_order in (None, "month-first"):
        with pytest.raises(DateOrderError, match=r"2013-06-25 .* or 2025-06-13"):
            add_traps(survey, paths, date_order=unusable_order)
    add_traps(survey, paths, date_order=date_order)
    assert list_visits(survey, "start")[0] == (f"{expected} 22:10:00",)


@pytest.mark.parametrize("date", ["06/13/25", "6/13/25", "13/06/2025", "13-Jun-2025"])
def test_date_that_is_valid_in_one_order_needs_no_option(survey, import_table, date):
    import_table(f"station,date,time,species\nA,{date},22:10,fox\n")
    assert list_visits(survey, "start") == [("2025-06-13 22:10:00",)]


def test_timelapse_flags_label_empty_photos_and_people(survey, tmp_path):
    add_traps(survey, [FIXTURES / "timelapse-flags.csv"])
    assert list_records(survey, "station", "species") == [
        ("Ford", name) for name in ("empty", "fox", "person")
    ]
    (records_path,) = export_traps(survey, tmp_path / "out", ["records.csv"])
    assert "IMG_0003" not in records_path.read_text()


def test_timelapse_template_fields_give_every_label(survey, import_table):
    import_table(
        "RootFolder,File,RelativePath,Date,Time,DeleteFlag,Animal,Person,Species,Count,Sex,"
        "Species2,Count2\n"
        "Ford,1.JPG,, 01-Jun-2025, 22:10:00,false,true,true,dog,1,M,fox,2\n"
        "Ford,2.JPG,, 02-Jun-2025, 22:10:00,false,true,false,,0,,,0\n"
    )
    assert list_records(survey, "station", "species", "count", "sex") == [
        ("Ford", "animal", 1, ""),
        ("Ford", "dog", 1, "male"),
        ("Ford", "fox", 2, ""),
        ("Ford", "person", 1, ""),
    ]


def test_speciesnet_predictions_name_their_boxes(survey):
    assert add_traps(survey, [FIXTURES / "speciesnet-predictions.json"]).skipped == []
    assert list_records(survey, "station", "species", "count") == [
        ("Ford", "empty", 0),
        ("Ford", "person", 1),
        ("Ford", "wild boar", 2),
    ]


def test_speciesnet_failures_and_weak_boxes_add_no_animals(survey, import_table):
    box = {"category": "1", "conf": 0.9, "bbox": [0.1, 0.1, 0.2, 0.2]}
    lynx = "id;mammalia;carnivora;felidae;lynx;lynx;eurasian lynx"
    images = [
        {"filepath": "A/1.JPG", "failures": ["CLASSIFIER", "DETECTOR"]},
        {"filepath": "A/2.JPG", "prediction": lynx, "detections": [box, box | {"conf": 0.05}]},
    ]
    report = import_table(json.dumps({"predictions": images}), "out.json")
    assert [item.source for item in report.skipped] == ["A/1.JPG"]
    assert list_records(survey, "species", "count") == [("eurasian lynx", 1), ("unknown", 0)]
    assert load_study(survey).settings.species["eurasian lynx"] == "Lynx lynx"
    assert parse_label("id;mammalia;artiodactyla;cervidae;;;cervidae family")[1] == "Cervidae"


@pytest.mark.parametrize(
    ("info", "count"),
    [
        ({"detector": "md_v4.1.0.pb"}, 1),
        ({"detector": "megadetector_v4.1"}, 1),
        ({"format_version": "1.0"}, 1),
        ({"detector": "md_v5a.0.0.pt"}, 2),
        ({"detector": "md_v1000.0.0-sorrel.pt"}, 2),
        ({"detector": "MDV5A", "detector_metadata": {"typical_detection_threshold": 0.7}}, 1),
    ],
)
def test_megadetector_threshold_follows_version_and_ignores_unlisted_category(
    survey, import_table, info, count
):
    box = {"category": "1", "conf": 0.9, "bbox": [0.1, 0.1, 0.2, 0.2]}
    images = [
        {"file": "A/1.JPG", "detections": [box, box | {"conf": 0.5}]},
        {"file": "A/2.JPG", "detections": [box | {"category": "4"}]},
    ]
    output = {"info": info, "images": images, "detection_categories": {"1": "animal"}}
    import_table(json.dumps(output), "md.json")
    assert list_records(survey, "species", "count") == [("animal", count), ("empty", 0)]


@pytest.fixture
def import_package(tmp_path, import_table):
    def write_and_import(media, observations, start_heading="deploymentStart"):
        deployments = f"deploymentID,locationName,{start_heading}\nd,Ford,2025-06-01T00:00:00Z\n"
        tables = {"deployments": deployments, "media": media, "observations": observations}
        for name, text in tables.items():
            (tmp_path / f"{name}.csv").write_text(text)
        assert import_table('{"resources": []}', "datapackage.json").skipped == []

    return write_and_import


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["m,media,mallard,39,human,Ann,", "m,media,mallard,39,machine,AI,"], [("mallard", 39)]),
        (["m,media,heron,1,machine,AI,", ",event,mallard,39,human,Ann,"], [("mallard", 39)]),
        (["m,media,teal,9,human,Bo,2026", "m,media,teal,8,human,Ann,2025"], [("teal", 9)]),
        (["m,media,teal,2,machine,AI,", "m,media,,2,machine,Detector,"], [("teal", 2)]),
        (["m,media,teal,2,human,Ann,", "m,media,teal,3,human,Ann,"], [("teal", 5)]),
    ],
    ids=["human", "human event", "latest person", "named machine", "one person's rows"],
)
def test_camtrap_dp_alternative_classifications_are_not_summed(
    survey, import_package, rows, expected
):
    import_package(
        "mediaID,deploymentID,timestamp\nm,d,2025-06-01T22:00:00Z\n",
        "deploymentID,eventStart,observationType,mediaID,observationLevel,scientificName,count,"
        "classificationMethod,classifiedBy,classificationTimestamp\n"
        + "".join(f"d,2025-06-01T22:00:00Z,animal,{row}\n" for row in rows),
    )
    assert list_visits(survey, "species", "group_size") == expected


def test_camtrap_dp_events_match_photos_of_deployment_with_no_row(survey, import_package):
    import_package(
        "mediaID,deploymentID,timestamp\nm,unlisted,2025-06-01T22:00:00+02:00\n",
        "deploymentID,eventStart,observationType,observationLevel,scientificName,count\n"
        "unlisted,2025-06-01T20:00:00Z,animal,event,fox,2\n",
    )
    records = load_study(survey).records
    assert (list(records["species"]), list(records["time"].dt.hour)) == (["fox"], [22])


def test_camtrap_dp_0_1_6_sequences_label_their_media(survey, import_package):
    import_package(
        "mediaID,deploymentID,sequenceID,timestamp\n"
        "a,d,s1,2025-06-01T22:00:00Z\nb,d,s1,2025-06-01T22:00:09Z\nc,d,s2,2025-06-02T09:00:00Z\n",
        "deploymentID,sequenceID,mediaID,timestamp,observationType,scientificName,count,lifeStage,"
        "sex,behaviour,classificationMethod,classificationConfidence\n"
        "d,s1,,2025-06-01T22:00:00Z,animal,fox,1,adult,female,foraging,human,\n"
        "d,s1,,2025-06-01T22:00:00Z,animal,fox,2,offspring,undefined,,human,\n"
        "d,s2,,2025-06-02T09:00:00Z,blank,,,,,,machine,0.9\n",
        "start",
    )
    (visit,) = load_study(survey).tagged_visits.itertuples()
    assert (visit.station, visit.records, visit.group_size) == ("Ford", 2, 3)
    assert (visit.sex, visit.age, visit.behaviour) == (
        "female|unknown",
        "adult|juvenile",
        "foraging",
    )
    assert list_records(survey, "species")[0] == ("empty",)


def test_wildlife_insights_deployments_include_their_last_day(survey, shared_data):
    add_traps(survey, [shared_data / "traps/wildlife-insights/cajambre.zip"])
    study = load_study(survey)
    assert study.abundance["visits"].sum() == len(study.visits)


@pytest.mark.parametrize(("heading", "days"), [("end_date", 10), ("end", 9)])
def test_midnight_in_end_date_column_includes_that_day(survey, import_table, heading, days):
    import_table(f"placename,start_date,{heading}\nA,2025-06-01 00:00:00,2025-06-10 00:00:00\n")
    assert load_study(survey).effort["camera_days"].item() == days


@pytest.mark.parametrize(
    "tags",
    [{"date": "2025-06-01T22:00:00+0800"}, {"com.samsung.android.utc_offset": "+0800"}],
    ids=["date", "offset"],
)
def test_clip_that_states_utc_offset_gives_local_time(tmp_path, tags):
    with av.open(tmp_path / "a.mp4", "w", options={"movflags": "use_metadata_tags"}) as container:
        container.metadata.update(tags | {"creation_time": "2025-06-01T14:00:00Z"})
        stream = container.add_stream("mpeg4", 1, width=16, height=16)
        frame = av.VideoFrame.from_ndarray(np.zeros((16, 16, 3), np.uint8), "rgb24")
        container.mux([*stream.encode(frame), *stream.encode()])
    assert read_capture_time(tmp_path / "a.mp4") == NIGHT_TIME


@pytest.mark.parametrize("names", [("Ford", "Ford."), ("StationA", "stationa"), ("Dam 2", "dam2")])
@pytest.mark.parametrize("route", ["table", "directories", "editor"])
def test_equivalent_station_names_are_one_station(survey, import_table, tmp_path, names, route):
    if route == "table":
        import_table(
            "station,time,species\n" + "".join(f"{n},2025-06-01 22:00,fox\n" for n in names)
        )
    elif route == "directories":
        for index, name in enumerate(names):
            write_trap_photo(tmp_path / f"cards/2025-06-0{index + 1}/{name}/1.JPG", index)
        add_traps(survey, [tmp_path / "cards"])
    else:
        for name in names:
            stations.change_deployments(survey, {name: {}})
    assert load_study(survey).stations == [names[0]]


def test_numbered_grid_cells_stay_separate_stations(survey, import_table):
    import_table("station,time,species\n1_11,2025-06-01 22:00,fox\n11_1,2025-06-01 22:00,fox\n")
    assert len(load_study(survey).stations) == 2
