from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.files import GEOD
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.imagery.images import describe_image
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.imagery.pinhole import compute_usable_polygon, georeference_photo

# At 100 m with a focal length of 1000 px, a pixel is 10 cm.
NADIR_CAMERA = Camera(
    (150.0, -60.0), 100, 1000, 0, -90, 0, on_gimbal=True, orientation=1, taken=None
)


def compute_bearing_and_distance(camera, x, y):
    (lonlat,) = georeference_photo(camera, 800, 600).to_lonlat(np.array([[x, y]], float))
    bearing, _, distance_m = GEOD.inv(*camera.position, *lonlat)
    return round(bearing, 3) % 360, distance_m


@pytest.mark.parametrize(
    ("changes", "pixel", "expected"),
    [
        ({}, (400, 0), (0, 30)),
        ({}, (800, 300), (90, 40)),
        ({"yaw_deg": 90}, (400, 0), (90, 30)),
        ({"yaw_deg": -90, "roll_deg": 180}, (400, 0), (90, 30)),
        ({"yaw_deg": 90, "pitch_deg": -45}, (400, 300), (90, 100)),
        ({"on_gimbal": False, "pitch_deg": 0}, (400, 0), (0, 30)),
        ({"on_gimbal": False, "pitch_deg": 45}, (400, 300), (0, 100)),
        # Positive roll (right wing down) points a body-fixed camera to the left.
        ({"on_gimbal": False, "pitch_deg": 0, "roll_deg": 45}, (400, 300), (270, 100)),
        # Orientation 6 rotates 90° clockwise, so the sensor's top edge is on the right.
        ({"on_gimbal": False, "pitch_deg": 0, "orientation": 6}, (800, 300), (0, 40)),
    ],
)
def test_pixel_projection_matches_trigonometry(changes, pixel, expected):
    assert compute_bearing_and_distance(replace(NADIR_CAMERA, **changes), *pixel) == pytest.approx(
        expected, abs=1e-3
    )


@given(st.floats(-180, 180), st.floats(-80, 80), st.floats(0, 360), st.floats(-90, -50))
def test_pixel_to_lonlat_projection_round_trips(longitude, latitude, yaw, pitch):
    camera = replace(NADIR_CAMERA, position=(longitude, latitude), yaw_deg=yaw, pitch_deg=pitch)
    placement = georeference_photo(camera, 800, 600)
    pixels = np.array([[0, 0], [800, 0], [123, 456.0]])
    assert placement.to_pixels(placement.to_lonlat(pixels)) == pytest.approx(pixels, abs=1e-3)


@pytest.mark.parametrize("position", [(0.0, 0.1), (179.9999, -17.0), (-180.0, 70.0)])
def test_footprint_area_is_correct_at_any_position(position):
    placement = georeference_photo(replace(NADIR_CAMERA, position=position), 800, 600)
    footprint = placement.shape_to_lonlat(compute_usable_polygon(placement, 800, 600))
    assert compute_area_km2(footprint) == pytest.approx(0.08 * 0.06, rel=1e-4)


def test_horizon_photo_is_clipped_at_four_times_height():
    horizontal_camera = replace(NADIR_CAMERA, pitch_deg=0, height_m=20)
    assert compute_usable_polygon(
        georeference_photo(horizontal_camera, 800, 600), 800, 600, horizontal_camera
    ).bounds == pytest.approx((0, 550, 800, 600))
    assert compute_bearing_and_distance(horizontal_camera, 400, 550)[1] == pytest.approx(80)


@pytest.mark.parametrize("changes", [{"pitch_deg": 30}, {"height_m": None}, {"focal_px": None}])
def test_georeferencing_returns_none_without_scale(changes):
    assert georeference_photo(replace(NADIR_CAMERA, **changes), 800, 600) is None


def test_image_metadata_uses_gimbal_angles(tmp_path):
    write_photo(
        tmp_path / "a.jpg",
        np.zeros((300, 400, 3), np.uint8),
        CaptureMetadata(-64.5, -42.25, 50, 120),
    )
    camera = describe_image(tmp_path / "a.jpg").camera
    assert (camera.position, camera.height_m, camera.yaw_deg) == ((-64.5, -42.25), 50, 120)
    assert camera.focal_px == pytest.approx(24 * 500 / 43.267, rel=1e-4)


@pytest.mark.parametrize(
    ("name", "resolution_cm"),
    [
        # Sensor width / focal length * height / actual image width in pixels.
        ("dji-park/DJI_0018.JPG", 6.17 / 3.61 * 3980 / 2000),
        ("sensefly/IMG_0456.jpg", 6.2 / 4.3 * 7071 / 1200),
        ("dji-thermal/DJI_20240125160604_0021_T.JPG", 7.68 / 9.1 * 3495 / 640),
    ],
)
def test_resolution_matches_real_camera_specifications(name, resolution_cm, shared_data):
    across_m, _ = describe_image(shared_data / "flights" / name).resolution_m
    assert 100 * across_m == pytest.approx(resolution_cm, rel=0.025)


def test_gps_altitude_is_not_used_as_height(shared_data):
    info = describe_image(shared_data / "flights" / "canon-no-height" / "IMG_9354.jpg")
    assert info.placement is None
    assert info.position == pytest.approx((-98.0899917, 30.1712233))


LEFT_CAMERA = replace(
    NADIR_CAMERA, on_gimbal=False, pitch_deg=0, tilt_deg=45, facing_deg=-90, yaw_deg=90
)


@pytest.mark.parametrize(("roll_deg", "tilt_deg"), [(0, 45), (10, 55), (-10, 35)])
def test_aircraft_roll_adds_to_side_camera_tilt(roll_deg, tilt_deg):
    expected = 0, 100 * np.tan(np.radians(tilt_deg))
    assert compute_bearing_and_distance(
        replace(LEFT_CAMERA, roll_deg=roll_deg), 400, 300
    ) == pytest.approx(expected)


def test_strip_limit_is_measured_from_track_at_any_crab_angle():
    camera = replace(LEFT_CAMERA, yaw_deg=100, course_deg=90, strip_m=120)
    placement = georeference_photo(camera, 800, 600)
    north = placement.shape_to_lonlat(compute_usable_polygon(placement, 800, 600, camera)).bounds[3]
    assert GEOD.inv(*camera.position, 150, north)[2] == pytest.approx(120, abs=0.01)
    assert georeference_photo(replace(camera, strip_m=20), 800, 600) is None


def test_oblique_photo_is_clipped_at_ten_centimetre_pixels():
    camera = replace(NADIR_CAMERA, pitch_deg=-20, height_m=30)
    placement = georeference_photo(camera, 800, 600)
    top = compute_usable_polygon(placement, 800, 600, camera).bounds[1]
    assert placement.resolution_m(400, top)[0] == pytest.approx(0.1)
