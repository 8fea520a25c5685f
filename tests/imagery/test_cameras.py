import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

from tests.files import offset_lonlat
from wildsurvey.imagery.metadata.cameras import read_camera
from wildsurvey.imagery.pinhole import georeference_photo

GPS_TAGS = {
    GPS.GPSLatitude: (2, 30, 0),
    GPS.GPSLatitudeRef: "S",
    GPS.GPSLongitude: (33, 15, 0),
    GPS.GPSLongitudeRef: "E",
}


def parse_camera_tags(exif_tags=(), gps=(), xmp=b"", size=(1200, 900)):
    exif = Image.Exif()
    exif.get_ifd(IFD.Exif).update(exif_tags)
    exif.get_ifd(IFD.GPSInfo).update(gps)
    return read_camera(exif, xmp, *size)


def test_read_camera_scales_focal_length_for_resized_photo():
    # 4000 px at 5000 px a cm is a sensor 8 mm wide.
    exif_tags = {
        Base.FocalLength: 4,
        Base.FocalPlaneXResolution: 5000,
        Base.FocalPlaneResolutionUnit: 3,
        Base.ExifImageWidth: 4000,
        Base.ExifImageHeight: 3000,
    }
    assert parse_camera_tags(exif_tags).focal_px == pytest.approx(600)


@pytest.mark.parametrize(("focal_mm", "whole"), [(4.5, (1600, 1200)), (8.8, (1600, 1067))])
def test_read_camera_preserves_focal_length_for_wide_crop(focal_mm, whole):
    exif_tags = {Base.FocalLength: focal_mm, Base.FocalLengthIn35mmFilm: 24}
    cropped_focal_px = parse_camera_tags(exif_tags, size=(1600, 900)).focal_px
    assert cropped_focal_px == pytest.approx(
        parse_camera_tags(exif_tags, size=whole).focal_px, rel=1e-3
    )


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (33.25, -2.5)),
        ({GPS.GPSStatus: "V"}, None),
        ({GPS.GPSLatitude: (IFDRational(0, 0),) * 3}, None),
        ({GPS.GPSLatitude: (120, 0, 0)}, None),
    ],
)
def test_read_camera_accepts_only_valid_gps_position(changes, expected):
    assert parse_camera_tags(gps=GPS_TAGS | changes).position == expected


def test_read_camera_reads_sensefly_airframe_angles():
    fields = {"Height": 70.5, "Heading": 242, "PitchAngle": 5, "RollAngle": -4}
    xmp = "".join(f"<sensefly:{key}>{value}</sensefly:{key}>" for key, value in fields.items())
    parsed_camera = parse_camera_tags(xmp=xmp.encode())
    assert (
        parsed_camera.height_m,
        parsed_camera.yaw_deg,
        parsed_camera.pitch_deg,
        parsed_camera.roll_deg,
    ) == (70.5, 242, 5, -4)
    assert not parsed_camera.on_gimbal


def test_read_camera_ignores_negative_relative_altitude():
    assert parse_camera_tags(xmp=b'drone-dji:RelativeAltitude="-12.30"').height_m is None


def format_xmp_attributes(prefix, **fields):
    return " ".join(f'{prefix}:{name}="{value}"' for name, value in fields.items())


def format_xmp_elements(prefix, **fields):
    return "".join(f"<{prefix}:{name}>{value}</{prefix}:{name}>" for name, value in fields.items())


GIMBAL_TAGS = {"GimbalYawDegree": "+90.0", "GimbalPitchDegree": "-45.0", "GimbalRollDegree": "0.0"}
LOOKING_EAST_AT_45 = {
    "DJI": format_xmp_attributes(
        "drone-dji", RelativeAltitude="+80.0", FlightYawDegree=10, **GIMBAL_TAGS
    ),
    "Autel": format_xmp_attributes("drone", RelativeAltitude=80, **GIMBAL_TAGS),
    "older Autel": format_xmp_attributes(
        "Camera", AboveGroundAltitude=80, Yaw=90, Pitch=45, Roll=0
    ),
    "Parrot": format_xmp_elements("Camera", AboveGroundAltitude="5242880/65536", Pitch=7)
    + format_xmp_elements(
        "drone-parrot", CameraYawDegree=90, CameraPitchDegree=-45, CameraRollDegree=0
    ),
    "senseFly": format_xmp_elements("sensefly", Height=80, Heading=90, PitchAngle=45, RollAngle=0),
}


@pytest.mark.parametrize("maker", LOOKING_EAST_AT_45)
def test_manufacturer_angle_conventions_give_same_position(maker):
    parsed_camera = parse_camera_tags(
        {Base.FocalLengthIn35mmFilm: 24}, GPS_TAGS, LOOKING_EAST_AT_45[maker].encode()
    )
    (centre_lonlat,) = georeference_photo(parsed_camera, 1200, 900).to_lonlat(
        np.array([[600, 450.0]])
    )
    assert centre_lonlat == pytest.approx(offset_lonlat(33.25, -2.5, 90, 80), abs=1e-8)
    assert parsed_camera.yaw_known


def test_read_camera_ignores_all_zero_gimbal_angles():
    xmp = format_xmp_attributes(
        "drone-dji", FlightYawDegree=179.9, **dict.fromkeys(GIMBAL_TAGS, "+0.00")
    )
    parsed_camera = parse_camera_tags(xmp=xmp.encode())
    assert (parsed_camera.on_gimbal, parsed_camera.attitude_known, parsed_camera.yaw_deg) == (
        False,
        False,
        179.9,
    )


def test_read_camera_falls_back_to_xmp_position():
    xmp = format_xmp_attributes("drone", GpsLatitude=-2.5, GpsLongtitude=33.25)
    assert parse_camera_tags(xmp=xmp.encode()).position == (33.25, -2.5)


def test_read_camera_does_not_treat_gps_track_as_known_yaw():
    parsed_camera = parse_camera_tags(gps={GPS.GPSTrack: 120})
    assert (parsed_camera.yaw_deg, parsed_camera.yaw_known) == (120, False)


def test_read_camera_parses_time_and_altitude():
    exif_tags = {
        Base.DateTimeOriginal: "1970:01:02 00:00:10",
        Base.SubsecTimeOriginal: "05 ",
        Base.OffsetTimeOriginal: "-03:30",
    }
    parsed_camera = parse_camera_tags(exif_tags, {GPS.GPSAltitude: 400, GPS.GPSAltitudeRef: b"\1"})
    assert (parsed_camera.seconds, parsed_camera.zone_s) == (86_410.05, -12_600)
    assert (parsed_camera.altitude_m, parsed_camera.height_m) == (-400, None)
    assert parse_camera_tags({Base.DateTimeOriginal: "0000:00:00 00:00:00"}).seconds is None
