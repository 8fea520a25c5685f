"""Metadata that is ambiguous or contradicts another source withholds the area until answered."""

import json
import shutil
from dataclasses import replace

import av
import numpy as np
import pytest
from affine import Affine
from PIL import Image
from PIL.ExifTags import Base

from tests.camera_files import FOCAL_PX, NADIR_XMP, write_tagged_photo
from tests.files import GEOD, write_raster
from tests.flight_files import (
    get_track_position,
    make_noise_image,
    write_drone_flight,
    write_plain_flight,
    write_video,
)
from tests.web.app_runner import find_widget, run_app_page
from wildsurvey.errors import WildSurveyError
from wildsurvey.imagery.images import describe_image
from wildsurvey.io.vector_files import LayerFilter, read_layers
from wildsurvey.store.images import update_image_info
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.flights import (
    list_flights,
    parse_log_columns,
    set_details,
    set_mosaic_crs,
)
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.summaries.contents import list_images

LINE_POSITIONS = [get_track_position(second) for second in range(3)]
LITCHI_LOG = (
    "latitude,longitude,altitude(feet),speed(mph),datetime(utc),datetime(local),pitch(deg),"
    "roll(deg),yaw(deg),gimbalPitchRaw,gimbalRollRaw,gimbalYawRaw\n"
) + "".join(
    f"-2.26,{34.8 + 0.000072 * second},196.9,17.9,2026-02-03 06:00:{second}.000,"
    f"2026-02-03 09:00:{second}.000,-15,0,90,-900,0,{{gimbal_yaw}}\n"
    for second in (10, 15, 20)
)


def get_first_info(survey):
    return load_results(survey).images["info"].iloc[0]


def get_question(survey):
    """Return the only warning of a flight, none of whose photos may have an area."""
    (flight,) = list_flights(load_results(survey))
    (warning,) = flight.sources_by_warning
    assert flight.with_area == 0
    return warning


def measure_centre_offset(info):
    """Return the bearing and distance in metres from the camera to the photo's centre."""
    (centre,) = info.placement.to_lonlat(np.array([[info.width, info.height]]) / 2)
    bearing, _, distance_m = GEOD.inv(*info.camera.position, *centre)
    return round(bearing) % 360, round(distance_m, 1)


@pytest.mark.parametrize(
    ("make", "xmp"),
    [
        (
            "Skydio",
            '<drone-skydio:VehicleOrientationNED drone-skydio:Pitch="-7" drone-skydio:Yaw="3"/>'
            '<drone-skydio:CameraOrientationNED drone-skydio:Roll="0" drone-skydio:Pitch="-45" '
            'drone-skydio:Yaw="90"/><drone-skydio:CameraOrientationFLU drone-skydio:Pitch="45"/>',
        ),
        (
            "Skydio",
            '<drone-skydio:CameraOrientationNED rdf:parseType="Resource">\n'
            "<drone-skydio:Pitch>-45</drone-skydio:Pitch><drone-skydio:Yaw>90</drone-skydio:Yaw>"
            "</drone-skydio:CameraOrientationNED><drone-skydio:Pitch>45</drone-skydio:Pitch>",
        ),
        ("Teledyne FLIR", 'exif:CameraPitch="-90/2" exif:CameraYaw="90/1"'),
        ("Hasselblad", 'Camera:Yaw="90" Camera:Pitch="-45" Camera:Roll="0"'),
        ("senseFly", 'Camera:Yaw="0" Camera:Pitch="0" Camera:Roll="45"'),
        ("Sony", 'Camera:Yaw="0" Camera:Pitch="0" Camera:Roll="-45"'),
        ("Canon", 'sensefly:Yaw="90" sensefly:Pitch="45" sensefly:Roll="0"'),
    ],
)
def test_recorded_tilt_follows_makers_convention(make, xmp, survey, tmp_path):
    add_imagery(survey, [write_tagged_photo(tmp_path / "a.jpg", xmp, make=make)])
    set_details(survey, height_m=50)
    assert measure_centre_offset(get_first_info(survey)) == (90, 50)


@pytest.mark.parametrize(
    ("make", "model", "xmp", "tag"),
    [
        ("PARROT", "Disco", 'Camera:Yaw="90" Camera:Pitch="2.05"', "camera:Pitch"),
        ("Acme", "", 'acme:SensorTilt="30" drone-dji:FlightYawDegree="90"', "acme:SensorTilt"),
        (
            "DJI",
            "FC7303",
            'drone-dji:GimbalPitchDegree="+0.00" drone-dji:FlightYawDegree="90"',
            "drone-dji:GimbalPitchDegree",
        ),
    ],
)
def test_uninterpretable_tilt_is_asked_for(make, model, xmp, tag, survey, tmp_path):
    add_imagery(survey, [write_tagged_photo(tmp_path / "a.jpg", xmp, make=make, model=model)])
    set_details(survey, height_m=50)
    assert tag in get_question(survey) and "--tilt" in get_question(survey)
    set_details(survey, tilt_deg=45, facing="forward")
    assert measure_centre_offset(get_first_info(survey)) == (90, 50)


@pytest.mark.parametrize(("apply_zoom", "magnification"), [(True, 2), (False, 1)])
def test_digital_zoom_is_asked_for(apply_zoom, magnification, survey, tmp_path):
    add_imagery(
        survey, [write_tagged_photo(tmp_path / "a.jpg", exif_tags={Base.DigitalZoomRatio: 2})]
    )
    assert "digital zoom of 2" in get_question(survey)
    set_details(survey, apply_zoom=apply_zoom)
    assert get_first_info(survey).resolution_m[0] == pytest.approx(
        50 / FOCAL_PX / magnification, rel=1e-4
    )


def test_flights_page_saves_zoom_choice(survey, tmp_path, monkeypatch):
    monkeypatch.setattr("wildsurvey.web.session.list_sample_surveys", tuple)
    add_imagery(
        survey, [write_tagged_photo(tmp_path / "a.jpg", exif_tags={Base.DigitalZoomRatio: 2})]
    )
    app = run_app_page(survey, "flights")
    assert "digital zoom of 2" in app.warning[0].value
    find_widget(app.selectbox, "Digital zoom").set_value(True)
    find_widget(app.button, "Save details").click().run()
    assert get_first_info(survey).camera.focal_px == pytest.approx(2 * FOCAL_PX, rel=1e-4)


def test_crop_with_other_aspect_ratio_is_asked_for(survey, tmp_path):
    original_size = {Base.ExifImageWidth: 400, Base.ExifImageHeight: 300}
    path = write_tagged_photo(tmp_path / "a.jpg", exif_tags=original_size, size=(100, 100))
    add_imagery(survey, [path])
    assert "--crop-factor" in get_question(survey)
    set_details(survey, crop_factor=4)
    assert get_first_info(survey).resolution_m[0] == pytest.approx(50 / FOCAL_PX, rel=1e-4)


def test_calibration_file_replaces_recorded_lens(survey, tmp_path):
    add_imagery(survey, [write_tagged_photo(tmp_path / "a.jpg")])
    camera = {"projection_type": "perspective", "focal": 1.5, "k1": -0.1, "k2": 0.01}
    (tmp_path / "cameras.json").write_text(json.dumps({"a": camera}))
    set_details(survey, calibration=tmp_path / "cameras.json")
    (tmp_path / "cameras.json").unlink()
    set_details(survey, strip_m=100)
    lens = get_first_info(survey).placement.lens
    assert (lens.focal_px, lens.coefficients) == ((600, 600), (-0.1, 0.01, 0, 0, 0))
    assert list_flights(load_results(survey))[0].lens == "Calibrated, k1 = -0.10"
    set_details(survey, calibration=None)
    assert get_first_info(survey).placement.lens is None


@pytest.mark.parametrize("gimbal_yaw", [900, 0], ids=["from north", "from the nose"])
def test_litchi_log_gives_gimbal_pitch_and_height_above_take_off(gimbal_yaw, survey, tmp_path):
    add_imagery(survey, [write_plain_flight(tmp_path / "in", [12])])
    (tmp_path / "litchi.csv").write_text(LITCHI_LOG.format(gimbal_yaw=gimbal_yaw))
    set_details(survey, logs=[tmp_path / "litchi.csv"])
    camera = get_first_info(survey).camera
    assert (camera.on_gimbal, camera.pitch_deg, camera.yaw_deg) == (True, -90, 90)
    assert camera.height_m == camera.above_take_off_m == pytest.approx(60, abs=0.02)


def test_unknown_log_headings_are_listed_and_can_be_assigned(survey, tmp_path):
    add_imagery(survey, [write_plain_flight(tmp_path / "in", [10])])
    (tmp_path / "log.csv").write_text("Bild;Breite;Länge;Höhe\nIMG_010.JPG;-2,5;33;100", "utf-8")
    with pytest.raises(WildSurveyError, match=r"Bild, Breite, Länge, Höhe.*--log-column"):
        set_details(survey, logs=[tmp_path / "log.csv"])
    assignments = ["photo=Bild", "latitude = breite", "longitude=Länge", "height_ft=Höhe"]
    set_details(survey, logs=[tmp_path / "log.csv"], log_columns=parse_log_columns(assignments))
    camera = get_first_info(survey).camera
    assert (*camera.position, camera.height_m) == pytest.approx((33, -2.5, 30.48))
    with pytest.raises(WildSurveyError, match="no field 'hight'"):
        set_details(survey, log_columns={"hight": "Höhe"})


def test_geo_txt_that_contradicts_exif_withholds_area(survey, tmp_path):
    write_drone_flight(tmp_path / "images", LINE_POSITIONS)
    rows = [f"DJI_{index}.JPG {x} {y}" for index, (x, y) in enumerate(LINE_POSITIONS)]
    (tmp_path / "geo.txt").write_text("\n".join(["WGS84 UTM 36N", *rows]))
    add_imagery(survey, [tmp_path / "images"])
    question = get_question(survey)
    assert "geo.txt and the photos' own GPS positions disagree by 582 km" in question
    assert "28.5116 in the log" in question and "at -2.7000, 33.000" in question
    set_details(survey, trust_gps=True)
    assert get_first_info(survey).placement.centre == pytest.approx(LINE_POSITIONS[0])
    set_details(survey, logs=[tmp_path / "geo.txt"], override=True)
    assert get_first_info(survey).placement.centre == pytest.approx((28.5116, 0), abs=1e-3)


@pytest.mark.parametrize(("field_name", "height_m"), [("override", 80), ("trust_scale", 50)])
def test_log_height_that_contradicts_exif_withholds_area(field_name, height_m, survey, tmp_path):
    add_imagery(survey, [write_drone_flight(tmp_path / "in", LINE_POSITIONS[:1])])
    (tmp_path / "log.csv").write_text("photo,height_m\nDJI_0.JPG,53")
    set_details(survey, logs=[tmp_path / "log.csv"])
    assert get_first_info(survey).placement
    (tmp_path / "log.csv").write_text("photo,height_m\nDJI_0.JPG,80")
    set_details(survey, logs=[tmp_path / "log.csv"])
    assert "gives a height of 80 m and the photos 50 m" in get_question(survey)
    set_details(survey, **{field_name: True})
    info = get_first_info(survey)
    assert info.placement and info.camera.height_m == height_m


@pytest.mark.parametrize(("unit", "height_m"), [("ft", 68 - 0.3048 * 30), ("m", 68 - 30)])
def test_terrain_in_feet_crs_without_band_unit_is_asked_for(unit, height_m, survey, tmp_path):
    add_imagery(survey, [write_drone_flight(tmp_path / "in", LINE_POSITIONS[:1])])
    crs = "+proj=tmerc +lon_0=33 +lat_0=-2.7 +datum=WGS84 +units=ft"
    elevations = np.full((4, 4), 30, np.float32)
    path = write_raster(tmp_path / "dem.tif", elevations, Affine(100, 0, -200, 0, -100, 200), crs)
    with pytest.raises(WildSurveyError, match=r"coordinates in foot.*metres or feet\?"):
        set_details(survey, terrain=path, datum_offset_m=0)
    set_details(survey, terrain=path, datum_offset_m=0, terrain_unit=unit)
    assert get_first_info(survey).camera.height_m == pytest.approx(height_m)


@pytest.mark.parametrize(("name", "world_file"), [("a.jpg", "a.jgw"), ("a.png", "a.pgw")])
def test_world_file_without_prj_asks_for_crs(name, world_file, survey, tmp_path):
    Image.fromarray(make_noise_image(0)).save(tmp_path / name)
    (tmp_path / world_file).write_text("0.04\n0\n0\n-0.04\n500000\n9700000\n")
    add_imagery(survey, [tmp_path / name])
    (note,) = list_images(load_results(survey))["note"]
    assert "--crs" in note and "GPX" not in note
    for crs, message in {"UTM": "not a known", "EPSG:4326": "outside the area of WGS 84"}.items():
        with pytest.raises(WildSurveyError, match=message):
            set_mosaic_crs(survey, crs)
    set_mosaic_crs(survey, "EPSG:32736")
    info = get_first_info(survey)
    assert (*info.position, *info.resolution_m) == pytest.approx((33, -2.714, 0.04, 0.04), abs=1e-3)


def test_video_track_is_read_from_subtitle_stream(survey, tmp_path):
    cue = "[focal_len: 24.00] [latitude: {latitude:.7f}] [longitude: {longitude:.7f}] [rel_alt: 40]"
    source_path = write_video(tmp_path / "source" / "a.mp4", range(40), cue)
    cues = source_path.with_suffix(".SRT").read_text().strip().split("\n\n")
    with av.open(source_path) as source, av.open(tmp_path / "a.mp4", "w") as target:
        video_stream = target.add_stream_from_template(source.streams.video[0])
        subtitle_stream = target.add_mux_stream("mov_text")
        for index, packet in enumerate(filter(lambda packet: packet.size, source.demux())):
            text = cues[index].splitlines()[-1].encode()
            subtitle = av.Packet(len(text).to_bytes(2) + text)
            for name in ("time_base", "pts", "dts", "duration"):
                setattr(subtitle, name, getattr(packet, name))
            packet.stream, subtitle.stream = video_stream, subtitle_stream
            target.mux([packet, subtitle])
    assert add_imagery(survey, [tmp_path / "a.mp4"]).skipped == []
    infos = load_results(survey).images["info"]
    distances_m = [GEOD.inv(33, -2.7, *info.placement.centre)[2] for info in infos]
    assert distances_m == pytest.approx([0, 16, 32], abs=0.1)


def test_kml_with_undeclared_prefix_is_read(tmp_path):
    (tmp_path / "park.kml").write_text(
        '<kml xmlns="http://www.opengis.net/kml/2.2"><Document xsi:schemaLocation="a b">'
        "<Placemark><name>Park</name><Polygon><outerBoundaryIs><LinearRing><coordinates>"
        "34.8,-2.26,0 34.83,-2.26,0 34.83,-2.23,0 34.8,-2.26,0"
        "</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></Document></kml>"
    )
    (layer,) = read_layers(tmp_path / "park.kml", LayerFilter(()))
    assert (*layer["name"], *layer.total_bounds) == ("Park", 34.8, -2.26, 34.83, -2.23)


def write_dual_camera_frame(path, second, source):
    return write_tagged_photo(
        path,
        f'{NADIR_XMP} drone-dji:ImageSource="{source}"',
        {Base.DateTimeOriginal: f"2026:02:03 06:00:{second:02}"},
        seed=second + len(source),
    )


def test_dual_camera_pair_counts_once(survey, tmp_path):
    for name, second, source in (
        ("1_T", 0, "InfraredCamera"),
        ("1_W", 1, "WideCamera"),
        ("2_T", 9, "InfraredCamera"),
    ):
        write_dual_camera_frame(tmp_path / "in" / f"{name}.JPG", second, source)
    for expected_added in (2, 0):
        report = add_imagery(survey, [tmp_path / "in"], relative_to=tmp_path / "in")
        assert report.added == expected_added
        assert [copy.reason for copy in report.copies] == [
            "1_T.JPG is the thermal frame of 1_W.JPG, which is counted once."
        ]
    assert sorted(load_results(survey).images["source"]) == ["1_W.JPG", "2_T.JPG"]


def test_thermal_flight_has_no_count_from_built_in_detector(run_detection, survey, tmp_path):
    results = run_detection(write_dual_camera_frame(tmp_path / "1_T.JPG", 0, "InfraredCamera"))
    (skipped,) = results.skipped
    assert "built-in detector" in skipped.reason and "does not apply" in skipped.reason
    estimate = estimate_survey(survey)
    assert (estimate.headline, estimate.searched_km2) == ([], 0)


@pytest.mark.parametrize("is_moved", [False, True])
def test_adding_photo_from_earlier_reader_updates_it_in_place(is_moved, survey, tmp_path):
    xmp = NADIR_XMP + 'drone-dji:DewarpData="2019;480,480,0,0,-0.1,0,0,0,0"'
    directory = write_tagged_photo(tmp_path / "in" / "a.jpg", xmp).parent
    add_imagery(survey, [directory])
    info = describe_image(directory / "a.jpg")
    old_info = info.replace_camera(replace(info.camera, calibration=None, focal_px=FOCAL_PX))
    with survey.connect() as db, db:
        update_image_info(db, 1, replace(old_info, recorded=None, reader_version=0))
        db.execute("UPDATE images SET content_id = substr(content_id, 1, 20) || '0123456789ab'")
    for expected_updated in (1, 0):
        if is_moved:
            directory = shutil.move(directory, tmp_path / f"moved-{expected_updated}")
        report = add_imagery(survey, [directory])
        assert (report.added, report.existing, report.updated) == (0, 1, expected_updated)
    assert load_results(survey).images["info"].to_dict() == {1: info}
