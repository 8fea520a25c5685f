# ruff: noqa: E501  Sample lines are kept whole.
from datetime import UTC
from pathlib import Path

import numpy as np
import pytest

from tests.flight_files import START_TIME, get_track_position, write_gpx
from wildsurvey.errors import TableError
from wildsurvey.imagery.metadata.logs import read_log
from wildsurvey.imagery.metadata.subtitles import read_subtitles
from wildsurvey.imagery.metadata.tracks import match_names, match_times

START_TIMESTAMP = START_TIME.replace(tzinfo=UTC).timestamp()
"""3 February, which could be misread as 2 March."""


@pytest.fixture
def parse_content(tmp_path):
    def write_and_read_log(text, name="log.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return read_log(tmp_path / name, START_TIMESTAMP)

    return write_and_read_log


@pytest.mark.parametrize(
    "text",
    [
        "time,latitude,longitude,height_m\n2026-02-03 06:00:00,-2,33,30.48\n2026-02-03 06:00:02,-4,35,30.48",
        "Time (UTC),Lat,Lon,Radar alt (ft)\n2026-02-03T09:00:00+03:00,-2,33,100\n2026-02-03T06:00:02Z,-4,35,100",
        "Flight 3\n\nDate;Time;Lat;Long;AGL [m]\n03.02.2026;06:00:00,0;-2,0;33;30,48\n03.02.2026;06:00:02,0;-4;35;30,48",
        "date,time,lat,lng,agl_ft\n2/3/2026,6:00:00 AM,-2,33,100\n2/3/2026,6:00:02 AM,-4,35,100",
        "time\tlat\tlon\theight_ft\n06:00:00\t-2\t33\t100\n06:00:01\t0\t0\t100\n06:00:02\t-4\t35\t100",
        f"timestamp,gps_lat,gps_lon,height_m\n{START_TIMESTAMP * 1000:.0f},-2,33,30.48\n{START_TIMESTAMP * 1000 + 2000:.0f},-4,35,30.48",
        "DateTimeOriginal,GPSLatitude,GPSLongitude,height_m\n2026:02:03 06:00:02,-4,35,30.48\n2026:02:03 06:00:00,-2,33,30.48",
    ],
)  # fmt: skip
def test_read_log_accepts_format_variants(text, parse_content):
    (row,) = match_times(parse_content(text), np.array([START_TIMESTAMP + 1])).itertuples()
    assert (row.longitude, row.latitude, row.height_m) == pytest.approx((34, -3, 30.48))


def test_read_log_reads_airdata_gimbal_and_subsecond_times(parse_content):
    header = (
        "time(millisecond),datetime(utc),latitude,longitude,height_above_takeoff(feet),"
        "altitude(feet), compass_heading(degrees), pitch(degrees),gimbal_heading(degrees),"
        "gimbal_pitch(degrees)\n"
    )
    rows = [
        f"{n}00,2026-02-03 06:00:0{n // 10},-2,33.{n:02},100,900,5,-8,{350 + n},-90"
        for n in range(20)
    ]
    log = parse_content(header + "\n".join(rows))
    (row,) = match_times(log, np.array([START_TIMESTAMP + 1.25])).itertuples()
    assert (log.on_gimbal, log.in_utc, row.pitch_deg) == (True, True, -90)
    assert (row.longitude, row.above_take_off_m, row.yaw_deg) == pytest.approx((33.125, 30.48, 2.5))


def test_read_log_prefers_utc_to_earlier_local_time_column(parse_content):
    log = parse_content(
        "datetime(local),datetime(utc),lat,lon\n2026-02-03 09:00:00,2026-02-03 06:00:00,-2,33"
    )
    assert (log.in_utc, *log.rows["seconds"]) == (True, START_TIMESTAMP)


def test_read_log_ignores_height_without_unit(parse_content):
    log = parse_content("photo,lat,lon,height\na.jpg,-2,33,300")
    assert log.rows["height_m"].isna().all()
    assert "height_m or height_ft" in log.remark


def test_match_times_interpolates_across_antimeridian_and_midnight(parse_content):
    log = parse_content("time,lat,lon\n23:59:59,-17,179.9998\n00:00:01,-17,-179.9996")
    (row,) = match_times(log, np.array([START_TIMESTAMP - 6 * 3600])).itertuples()
    assert (row.longitude, row.course_deg) == pytest.approx((-179.9999, 90), abs=1e-3)


def test_match_times_does_not_extrapolate_or_bridge_gaps(tmp_path):
    log = read_log(write_gpx(tmp_path / "a.gpx", [0, 1, 2, 3, 4, 60, 61]))
    actual = match_times(log, START_TIMESTAMP + np.array([-0.5, 2.5, 4, 30, 61, 61.5, np.nan]))
    assert actual["longitude"].notna().tolist() == [False, True, True, False, True, False, False]
    assert actual.loc[1, ["longitude", "latitude"]].tolist() == pytest.approx(
        get_track_position(2.5), abs=1e-7
    )


def test_read_log_recovers_points_from_truncated_gpx(tmp_path):
    path = write_gpx(tmp_path / "a.gpx")
    path.write_bytes(path.read_bytes()[:-60])
    assert len(read_log(path).rows) == 30


@pytest.mark.parametrize(
    ("projection", "x_y"),
    [
        ("EPSG:4326", "33 0.0001"),
        ("WGS84 UTM 36S", "500000 10000011.05"),
        ("+proj=utm +zone=36 +datum=WGS84", "500000\t11.05"),
    ],
)
def test_read_log_parses_geo_txt_projections(projection, x_y, parse_content):
    lines = f"\ufeff{projection}\r\n# RTK\r\nIMG 1.JPG {x_y} 1200 90 0 2 0.1 0.2 ok\r\nb.jpg {x_y} 9 0 0 0"
    rows = match_names(
        parse_content(lines, "geo.txt"), [Path("img 1.jpg"), Path("c.jpg"), Path("b.jpg")]
    )
    assert rows.loc[0, ["longitude", "latitude"]].tolist() == pytest.approx([33, 1e-4], abs=1e-7)
    assert rows.loc[0, ["altitude_m", "yaw_deg", "roll_deg"]].tolist() == [1200, 90, 2]
    assert rows["longitude"].notna().tolist() == [True, False, True]
    assert rows["height_m"].isna().all() and np.isnan(rows.at[2, "yaw_deg"])


def test_match_names_requires_directory_for_duplicate_file_name(parse_content):
    log = parse_content("file,lat,lon\nleft\\a.jpg,1,1\nright/a.jpg,2,2")
    assert match_names(log, [Path("/x/right/a.jpg")])["latitude"].tolist() == [2]
    with pytest.raises(TableError, match="more than one row for a"):
        match_names(log, [Path("/x/a.jpg")])


@pytest.mark.parametrize(
    ("name", "text", "expected_text"),
    [
        ("a.gpx", "time,lat", "a.gpx is not GPX"),
        ("a.gpx", '<gpx><rte><rtept lat="1" lon="2"/></rte></gpx>', "no track points"),
        ("geo.txt", "a.jpg 33 -2", "does not start with a projection"),
        ("geo.txt", "EPSG:4326\na.jpg 33,1 -2,5", "line 2"),
        ("geo.txt", "EPSG:4326\na.jpg 500000 9700000", "puts no photo on Earth"),
        ("a.csv", "lat,lon\n1,2", "no column of photo names or times"),
        ("a.csv", "time,lat,lon\n06:00:00,9700000,33", "row 2: latitude is 9700000"),
        ("a.csv", "time,OSD.latitude,lon\n06:00:00,north,33", "row 2: OSD.latitude is 'north'"),
        ("a.csv", "time,lat,lon\n03/02/2026 06:00,1,2", "Write it with its seconds"),
    ],
)
def test_read_log_error_states_cause(name, text, expected_text, parse_content):
    with pytest.raises(TableError, match=expected_text):
        parse_content(text, name)


@pytest.mark.parametrize(
    ("cue", "height_m", "focal_35mm", "pitch_deg"),
    [
        ("[focal_len: 24.00] [dzoom_ratio: 1.00] [latitude: -2.7] [longitude: 33.1] [rel_alt: 50.000 abs_alt: 900.1] [gb_yaw: 5.0 gb_pitch: -89.0 gb_roll: 0.0]", 50, 24, -89),
        ("[focal_len : 280] [latitude : -2.7] [longtitude : 33.1] [altitude: 900.1]", None, 28, None),
        ("[focal_len : 240] [dzoom_ratio: 20000, delta:0],[latitude: -2.7] [longitude: 33.1]", None, None, None),
        ("HOME(33.0,-2.0) 2017.08.05 14:11:51\nGPS(33.1,-2.7,16) BAROMETER:50.0", 50, None, None),
        ("GPS(-2.7,33.1,900.0M) BAROMETER:50.0M", 50, None, None),
        ("F/2.8, SS 206.14, GPS (33.1, -2.7, 10), D 2.80m, H 50.00m, H.S 9.00m/s", 50, None, None),
        ("RTK (33.1, -2.7, 28), HOME (33.0, -2.0, 103.55m), D 7.3m, H 50.00m, F.PRY (-5.3°, 2.1°, 28.3°), G.PRY (-40.0°, 0.0°, 28.2°)", 50, None, -40),
    ],
)  # fmt: skip
def test_read_subtitles_parses_srt_dialects(cue, height_m, focal_35mm, pitch_deg, tmp_path):
    (tmp_path / "a.srt").write_text(f"1\r\n00:01:02,500 --> 00:01:03,000\r\n{cue}\r\n", "utf-8")
    log, cues = read_subtitles(tmp_path / "a.srt")
    row = log.rows.iloc[0]
    actual = [*row[["seconds", "longitude", "latitude", "above_take_off_m", "pitch_deg"]]]
    expected = [62.5, 33.1, -2.7, height_m, pitch_deg, focal_35mm]
    np.testing.assert_allclose([*actual, cues.at[0, "focal_35mm"]], np.array(expected, float))
