"""Photos are georeferenced from logs and user-entered details, or reported with the missing
details.
"""

import shutil

import numpy as np
import pytest
from affine import Affine
from PIL import Image
from PIL.ExifTags import IFD, Base

from benchmarks.simulation.aerial.files import write_photo_without_gps
from tests.files import GEOD, write_raster
from tests.flight_files import (
    START_TIME,
    get_track_position,
    write_drone_flight,
    write_gpx,
    write_plain_flight,
)
from wildsurvey.errors import WildSurveyError
from wildsurvey.workflows.flights import (
    clear_flight_details,
    list_flights,
    parse_clock_offset,
    set_details,
)
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results

LINE_POSITIONS = [get_track_position(second) for second in range(6)]


def get_image_infos(survey):
    return load_results(survey).images.sort_values("source")["info"].tolist()


def get_heights(survey):
    return [info.camera.height_m for info in get_image_infos(survey)]


def get_flight_errors(survey):
    return {
        error: [source[-7:-4] for source in sources]
        for flight in list_flights(load_results(survey))
        for error, sources in flight.sources_by_warning.items()
    }


def measure_centre_offset(info):
    """Return the bearing and distance in metres from the camera to the ground position of the
    photo's centre.
    """
    (centre_lonlat,) = info.placement.to_lonlat(np.array([[40, 30.0]]))
    bearing, _, distance_m = GEOD.inv(*info.camera.position, *centre_lonlat)
    return round(bearing) % 360, round(distance_m, 1)


def assert_on_track(survey, seconds=(10, 12, 14, 16)):
    positions = [info.position for info in get_image_infos(survey) if info.position]
    np.testing.assert_allclose(
        positions, [get_track_position(second) for second in seconds], atol=1e-7, rtol=0
    )


def write_terrain_model(path, **options):
    """Write terrain at 18 m elevation, which rises to 28 m about 50 m east of the start."""
    elevations = np.where(np.arange(30) < 20, 18, 28).astype(np.float32) * np.ones(
        (9, 1), np.float32
    )
    transform = Affine(0.0003, 0, get_track_position(2.5)[0] - 0.006, 0, -0.0003, -2.699)
    return write_raster(path, elevations, transform, **{"crs": "EPSG:4326"} | options)


def test_side_cameras_are_georeferenced_from_track_with_clock_offset(survey, tmp_path):
    directories = [
        write_plain_flight(tmp_path / side, clock_offset_s=10_812, seed=100 * len(side))
        for side in ("left", "right")
    ]
    left, right = (add_imagery(survey, [directory]).flights for directory in directories)
    set_details(survey, logs=write_gpx(tmp_path / "logs" / "a.gpx"), height_m=40, tilt_deg=45)
    set_details(survey, left, facing="left")
    assert "unknown side" in "".join(get_flight_errors(survey))
    set_details(survey, right, facing="right")
    (error,) = get_flight_errors(survey)
    assert "+3:00:10 from the log" in error and "--clock-offset" in error

    shutil.rmtree(tmp_path / "logs")  # The survey has its own copy.
    set_details(survey, clock_offset_s=parse_clock_offset("+3:00:12"))
    assert_on_track(survey, (10, 12, 14, 16) * 2)
    assert [measure_centre_offset(info) for info in get_image_infos(survey)] == [(0, 40)] * 4 + [
        (180, 40)
    ] * 4
    assert not get_flight_errors(survey) and not get_image_infos(survey)[0].camera.yaw_known


def test_logged_roll_and_heading_rotate_camera_mount(survey, tmp_path):
    add_imagery(survey, [write_plain_flight(tmp_path / "in", [10])])
    (tmp_path / "log.csv").write_text(
        "Photo,Lat,Lon,AGL (ft),Heading,Roll\nimg_010,-2,33,100,100,15"
    )
    set_details(survey, logs=[tmp_path / "log.csv"], tilt_deg=30, facing="left")
    assert measure_centre_offset(*get_image_infos(survey)) == (10, 30.5)


def test_single_adjacent_track_is_applied_even_if_added_later(survey, tmp_path):
    add_imagery(survey, [write_plain_flight(tmp_path / "in")])
    assert "No GPS position and no height" in "".join(get_flight_errors(survey))
    write_gpx(tmp_path / "in" / "a.gpx")
    (tmp_path / "in" / "sightings.csv").write_text("species,count\nkob,3")
    add_imagery(survey, [tmp_path / "in"])
    assert_on_track(survey)
    assert get_heights(survey) == [None] * 4  # GPX altitude is not height above ground.
    (tmp_path / "in").rename(tmp_path / "unplugged")
    set_details(survey, height_m=40)
    assert_on_track(survey)


def test_ambiguous_tracks_are_reported(survey, tmp_path):
    for name in "ab":
        write_gpx(tmp_path / "in" / f"{name}.gpx")
    add_imagery(survey, [write_plain_flight(tmp_path / "in")])
    assert "a.gpx and b.gpx each fit" in "".join(get_flight_errors(survey))


def test_track_matching_two_time_zones_requires_clock_offset(survey, tmp_path):
    write_gpx(tmp_path / "in" / "a.gpx", range(0, 4000, 10))
    add_imagery(survey, [write_plain_flight(tmp_path / "in", clock_offset_s=3600)])
    assert "Enter the clock offset" in "".join(get_flight_errors(survey))
    set_details(survey, clock_offset_s=3600)
    assert_on_track(survey)


def test_exif_time_zone_is_applied(survey, tmp_path):
    for path in write_plain_flight(tmp_path / "in", clock_offset_s=7202).iterdir():
        with Image.open(path) as photo:
            exif = photo.getexif()
            exif.get_ifd(IFD.Exif)[Base.OffsetTimeOriginal] = "+02:00"
            photo.copy().save(path, exif=exif)
    write_gpx(tmp_path / "in" / "a.gpx")
    add_imagery(survey, [tmp_path / "in"])
    assert_on_track(survey, (12, 14, 16, 18))
    set_details(survey, clock_offset_s=2)
    assert_on_track(survey)


def test_photos_outside_track_time_range_are_reported(survey, tmp_path):
    add_imagery(survey, [write_plain_flight(tmp_path / "in")])
    set_details(
        survey, logs=write_gpx(tmp_path / "x" / "a.gpx", range(15)), height_m=40, clock_offset_s=0
    )
    assert list(get_flight_errors(survey).values()) == [["016"]]


def test_geo_txt_overrides_exif_positions(survey, tmp_path):
    write_drone_flight(tmp_path / "images", LINE_POSITIONS[:2])
    (tmp_path / "geo.txt").write_text("EPSG:4326\nDJI_0.JPG 33.00001 -2.7 999 0 0 0")
    add_imagery(survey, [tmp_path / "images"])
    first, second = get_image_infos(survey)
    assert (first.position, first.camera.height_m, first.camera.yaw_deg) == (
        (33.00001, -2.7),
        50,
        90,
    )
    assert second.recorded is None and not get_flight_errors(survey)


def test_gps_outlier_has_no_footprint_until_corrected_or_trusted(survey, tmp_path):
    add_imagery(
        survey,
        [write_drone_flight(tmp_path / "in", [*LINE_POSITIONS[:3], (34, -2), *LINE_POSITIONS[4:]])],
    )
    ((error, photo_names),) = get_flight_errors(survey).items()
    assert ("far from the rest" in error, photo_names) == (True, ["I_3"])
    assert load_results(survey).images.geometry.isna().sum() == 1
    set_details(survey, trust_gps=True)
    assert get_image_infos(survey)[3].position == (34, -2)
    set_details(survey, trust_gps=None, logs=write_gpx(tmp_path / "x" / "a.gpx"))
    assert_on_track(survey, range(6))
    assert not get_flight_errors(survey)


def test_flight_details_provide_defaults_override_and_can_be_cleared(survey, tmp_path):
    flights = add_imagery(survey, [write_drone_flight(tmp_path / "in", LINE_POSITIONS[:2])]).flights
    original = get_image_infos(survey)
    set_details(survey, height_m=80, focal_mm=50, sensor_width_mm=20)
    assert get_image_infos(survey) == original
    assert "keep the height and lens" in list_flights(load_results(survey))[0].unused_entries_note
    set_details(survey, flights, tilt_deg=45, override=True)
    # This flight's `override` does not apply to the survey-wide `height_m`.
    assert measure_centre_offset(get_image_infos(survey)[0]) == (90, 50)
    set_details(survey, override=True)
    assert (get_image_infos(survey)[0].camera.focal_px, *get_heights(survey)) == (200, 80, 80)
    clear_flight_details(survey, [*flights, ""])
    assert get_image_infos(survey) == original


def test_ground_level_photo_does_not_inherit_flight_height(survey, tmp_path):
    add_imagery(survey, [write_drone_flight(tmp_path / "in", LINE_POSITIONS[:1], height_m=0.3)])
    set_details(survey, height_m=80)
    assert get_heights(survey) == [None]


def test_flight_details_apply_to_later_photos_and_moved_directory(survey, tmp_path):
    flights = add_imagery(survey, [write_plain_flight(tmp_path / "in", [10, 12])]).flights
    set_details(survey, flights, height_m=40, logs=write_gpx(tmp_path / "x" / "a.gpx"))
    add_imagery(survey, [write_plain_flight(tmp_path / "in", [14, 16])])
    add_imagery(survey, [(tmp_path / "in").rename(tmp_path / "moved")])
    assert_on_track(survey)
    add_imagery(survey, [write_plain_flight(tmp_path / "other", [20])])
    assert get_heights(survey) == [40, 40, 40, 40, None]


def test_terrain_model_corrects_height_above_take_off(survey, tmp_path):
    add_imagery(survey, [write_drone_flight(tmp_path / "in", LINE_POSITIONS)])
    set_details(survey, terrain=write_terrain_model(tmp_path / "dem.tif"))
    assert get_heights(survey) == [50] * 6 and "--take-off" in "".join(get_flight_errors(survey))
    set_details(survey, take_off=get_track_position(5))
    assert get_heights(survey) == [60, 60, 60, 50, 50, 50] and not get_flight_errors(survey)
    set_details(survey, take_off=None, datum_offset_m=0)
    assert get_heights(survey) == [50, 50, 50, 40, 40, 40]


def test_height_from_gps_altitude_requires_matching_vertical_datum(survey, tmp_path):
    write_gpx(tmp_path / "in" / "a.gpx")
    add_imagery(survey, [write_plain_flight(tmp_path / "in", [1, 4, 25])])
    set_details(survey, terrain=write_terrain_model(tmp_path / "dem.tif"))
    assert get_heights(survey) == [100, 90, None] and "does not cover" in "".join(
        get_flight_errors(survey)
    )
    set_details(survey, terrain=write_terrain_model(tmp_path / "ellipsoid.tif", crs="EPSG:4979"))
    assert get_heights(survey) == [None] * 3 and "--datum-offset" in "".join(
        get_flight_errors(survey)
    )
    set_details(survey, datum_offset_m=20)
    assert get_heights(survey) == [80, 70, None]


@pytest.mark.parametrize(("height_m", "again"), [(50, False), (110, True)])
def test_photo_is_reprocessed_only_when_scale_changes(
    height_m, again, herd, run_detection, survey, tmp_path
):
    write_photo_without_gps(tmp_path / "in" / "a.jpg", herd[0], 43, START_TIME)
    (tmp_path / "in" / "geo.txt").write_text("EPSG:4326\na.jpg 33 -2.7")
    assert run_detection(tmp_path / "in").footprints.empty
    set_details(survey, height_m=height_m)
    results = load_results(survey)
    assert (results.waiting, results.detections.empty, results.footprints.empty) == (again,) * 3


@pytest.mark.parametrize(
    ("changes", "expected_text"),
    [
        ({"height_m": -5}, "The height in metres cannot be -5"),
        ({"height_m": float("nan")}, "cannot be nan"),
        ({"facing": "up"}, "'forward', 'right', 'back' or 'left'"),
        ({"focal_mm": 50}, "needs the sensor's width"),
        ({"focal_35mm": 50, "sensor_width_mm": 36}, "Give the lens once"),
        ({"logs": ["missing.gpx"]}, "missing.gpx cannot be read"),
        ({"terrain": "missing.tif"}, "missing.tif does not exist"),
    ],
)
def test_set_details_rejects_invalid_values(changes, expected_text, survey):
    with pytest.raises(WildSurveyError, match=expected_text):
        set_details(survey, **changes)


def test_clock_offset_parser_accepts_common_formats_and_rejects_ambiguous():
    texts = "-12.5", "+3:00:12", "\u2212 0:01:30,5", "", "7 s"
    assert [parse_clock_offset(text) for text in texts] == [-12.5, 10_812, -90.5, None, 7]
    with pytest.raises(WildSurveyError, match="hours, minutes and seconds"):
        parse_clock_offset("3:00")  # Ambiguous: h:mm or m:ss.


@pytest.mark.parametrize(
    ("directory_name", "photos", "heights_m", "heading"),
    [
        ("dji-park", 18, (39, 41), 45),
        ("sensefly", 4, (64, 71), 243),
        ("dji-thermal", 6, (34, 36), 256),
    ],
)
def test_real_flights_are_georeferenced(
    directory_name, photos, heights_m, heading, shared_data, survey
):
    add_imagery(survey, [shared_data / "flights" / directory_name])
    (flight,) = list_flights(load_results(survey))
    assert (flight.with_area, flight.sources_by_warning) == (photos, {})
    assert heights_m[0] < flight.heights_m[0] <= flight.heights_m[1] < heights_m[1]
    assert round(get_image_infos(survey)[0].camera.yaw_deg) % 360 == heading


def test_real_flight_without_height_is_reported_until_height_is_set(shared_data, survey):
    add_imagery(survey, [shared_data / "flights" / "canon-no-height"])
    ((error, photo_names),) = get_flight_errors(survey).items()
    assert error.startswith("No height above ground") and "--height" in error
    assert photo_names == ["354", "355", "356"]
    set_details(survey, height_m=60)
    assert not get_flight_errors(survey)
    assert get_image_infos(survey)[0].resolution_m[0] == pytest.approx(
        6.2 / 4.5 * 60 / 1200, rel=0.01
    )
