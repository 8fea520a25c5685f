"""Property tests of the file readers: results are independent of dialect, and corrupt input raises
only WildSurveyError.
"""

import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from wildsurvey.errors import WildSurveyError
from wildsurvey.imagery.metadata.logs import read_log
from wildsurvey.imagery.metadata.subtitles import read_subtitles
from wildsurvey.io.tables import read_table
from wildsurvey.sampling.units.user_units import read_unit_plan
from wildsurvey.sampling.units.zones import read_zones
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.traps.readers.deployment_tables import read_deployment_table
from wildsurvey.traps.readers.megadetector import read_output
from wildsurvey.traps.readers.record_tables import read_record_table
from wildsurvey.workflows.counts import estimate_from_tables

SHARED_FIXTURE_SETTINGS = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
NAMES = st.text("abcé日本 ,;\"'=-", min_size=1, max_size=12).map(
    lambda text: " ".join(f"k{text}".split())
)


@SHARED_FIXTURE_SETTINGS
@given(
    st.lists(st.tuples(NAMES, st.integers(0, 10**7)), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from(".,"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "\ufeff", "Count of May\n\n"]),
    st.sampled_from([str.upper, str.title]),
)
def test_read_table_is_independent_of_dialect(
    tmp_path, rows, separator, decimal_mark, ending, top, case
):
    text = io.StringIO()
    cells = [
        (f"{hundredths / 100:.2f}".replace(".", decimal_mark), name) for name, hundredths in rows
    ]
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(
        [(case("area km2"), case("unit")), *cells, ()]
    )
    (path := tmp_path / "t.csv").write_bytes((top + text.getvalue()).encode())
    table = read_table(path, ["unit"], ["area_km2"])
    assert table.to_numpy().tolist() == [[name, hundredths / 100] for name, hundredths in rows]


def format_geojson_feature(geometry_type, coordinates):
    geometry = {"type": geometry_type, "coordinates": coordinates}
    return json.dumps({"type": "Feature", "properties": {"name": "A"}, "geometry": geometry})


def estimate_from_unit_table(path):
    path.with_name("strata.csv").write_text("stratum,area_km2\nA,40\n")
    return estimate_from_tables(path, path.with_name("strata.csv"))


def read_labels(path):
    return read_split(path, "val")


GPX_POINT = (
    '<trkpt lat="-2.0{0}" lon="33.1"><ele>90</ele><time>2026-10-14T10:20:0{0}Z</time></trkpt>'
)
SRT_CUE = "{0}\n00:00:0{0},000 --> 00:00:0{0},900\n2026-10-14 10:20:0{0}.1 [latitude: -2.0{0}] "
SRT_CUE += "[longitude: 33.1] [rel_alt: 60.0 abs_alt: 900.0] [gb_yaw: 3.0]\n\n"
MEGADETECTOR_IMAGE = {"file": "A/1.jpg", "datetime": "2026:05:20 10:00:00"}
MEGADETECTOR_IMAGE["detections"] = [{"category": "1", "conf": 0.9, "bbox": [0.1, 0.1, 0.5, 0.5]}]
SAMPLES = {
    "long.csv": (
        estimate_from_unit_table,
        "stratum,unit,area_km2,species,count\nA,1,1.5,kob,2\nA,2,2,kob,6\n",
    ),
    "wide.csv": (estimate_from_unit_table, "unit;area_km2;kob;oribi\n1;1,5;2;\n2;2;6;1\n"),
    "log.csv": (
        read_log,
        "time,latitude,longitude,height\n2026-10-14 10:20:01,-2.01,33.1,60\n"
        "2026-10-14 10:20:02,-2.02,33.1,61\n",
    ),
    "geo.txt": (read_log, "EPSG:4326\n1.jpg 33.1 -2.01 900 3 0 0\n2.jpg 33.1 -2.02 901\n"),
    "a.gpx": (
        read_log,
        f"<gpx><trk><trkseg>{GPX_POINT.format(1)}{GPX_POINT.format(2)}</trkseg></trk></gpx>",
    ),
    "a.srt": (read_subtitles, SRT_CUE.format(1) + SRT_CUE.format(2)),
    "zone.geojson": (
        read_zones,
        format_geojson_feature("Polygon", [[[33, -2], [34, -2], [34, -1], [33, -2]]]),
    ),
    "line.geojson": (read_unit_plan, format_geojson_feature("LineString", [[33, -2], [33.1, -2]])),
    "records.csv": (
        read_record_table,
        "station,time,species,count\nA,2026-05-20 10:00:00,fox,1\nA,2026-05-21T11:00Z,boar,3\n",
    ),
    "deployments.csv": (
        read_deployment_table,
        "station,latitude,longitude,start,end\nA,-2.01,33.1,2026-05-20,2026-06-21 10:00\n",
    ),
    "md.json": (
        read_output,
        json.dumps({"images": [MEGADETECTOR_IMAGE], "detection_categories": {"1": "animal"}}),
    ),
    "points.csv": (read_labels, "image,x,y,species\na.jpg,10,20,kob\na.jpg,30.5,20,kob\n"),
    "coco.json": (
        read_labels,
        '{"images": [{"id": 1, "file_name": "a.jpg"}], "categories": [{"id": 1, "name": "kob"}], '
        '"annotations": [{"image_id": 1, "category_id": 1, "bbox": [1, 2, 20, 20]}]}',
    ),
}
CORRUPT_TOKENS = st.sampled_from(
    ["", "\n", ",", ";", '"', "-", "0", "9" * 12, "1e999", "nan", "null", "é", "\0", "{", " ", ":"]
)


@pytest.mark.parametrize("name", SAMPLES)
@settings(SHARED_FIXTURE_SETTINGS, max_examples=30)
@given(
    edits=st.lists(
        st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 4, 999]), CORRUPT_TOKENS), max_size=2
    )
)
def test_readers_parse_corrupt_file_or_raise_wildsurvey_error(tmp_path, name, edits):
    read, text = SAMPLES[name]
    for relative_position, length, token in edits:
        start = round(relative_position * len(text))
        text = text[:start] + token + text[start + length :]
    (path := tmp_path / name).write_text(text, "utf-8")
    if read is read_labels:
        Image.new("RGB", (64, 48)).save(tmp_path / "a.jpg")
    with suppress(*[WildSurveyError] if edits else []):
        assert read(path) is not None
