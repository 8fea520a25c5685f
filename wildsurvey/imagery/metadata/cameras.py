"""Read a camera's position, attitude and lens from a photo's EXIF and XMP."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from wildsurvey.geometry.lens import Lens
from wildsurvey.imagery.metadata.calibration import Calibration, read_xmp_calibration
from wildsurvey.imagery.metadata.manufacturers import Attitude, is_thermal_frame, read_telemetry
from wildsurvey.imagery.metadata.xmp import XmpProperties, parse_xmp

_MIN_HEIGHT_M = 2.0
"""Below this height, the aircraft is on the ground or below its take-off point."""
_FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)
_MM_PER_RESOLUTION_UNIT = {2: 25.4, 3: 10.0, 4: 1.0, 5: 0.001}
_MIN_RECTILINEAR_FOCAL_35MM = 10
_MIN_DIGITAL_ZOOM = 1.01
_ASPECT_TOLERANCE = 0.02
_MAX_CALIBRATION_RATIO = 1.25
"""A calibrated focal length further than this from the nominal one refers to another image size."""


@dataclass(frozen=True)
class Camera:
    """A photo's camera position, attitude, lens and capture time. None means unknown."""

    position: tuple[float, float] | None
    """Longitude and latitude."""
    height_m: float | None
    """Above the ground or the take-off point, never above sea level."""
    focal_px: float | None
    yaw_deg: float | None
    pitch_deg: float
    roll_deg: float
    on_gimbal: bool
    """If True, the angles are the camera's, and a pitch of -90 is nadir. If False, they are the
    aircraft's, and `tilt_deg` and `facing_deg` describe the fixed mount.
    """
    orientation: int
    taken: str | None
    serial: str = ""
    subsecond: float = 0.0
    yaw_known: bool = True
    """Whether the yaw was recorded. False if it is absent, or taken from the track."""
    attitude_known: bool = True
    """Whether pitch and roll were recorded. If not, the aircraft is taken to be level."""
    tilt_deg: float = 0.0
    """Angle from nadir in level flight."""
    facing_deg: float = 0.0
    """Direction of the tilt, or of the image's top edge, clockwise from the aircraft's nose."""
    course_deg: float | None = None
    """The direction of travel."""
    strip_m: float | None = None
    """Maximum cross-track distance of the surveyed area."""
    above_take_off_m: float | None = None
    altitude_m: float | None = None
    """GPS altitude above the sea or the ellipsoid, not above the ground."""
    on_ellipsoid: bool = False
    """Whether the altitude is known to be above the ellipsoid, not the sea."""
    focal_mm: float | None = None
    zone_s: float | None = None
    """UTC offset of the camera's clock."""
    calibration: Calibration | None = None
    digital_zoom: float = 1.0
    """EXIF's ratio, which `focal_px` includes for some makers and not for others."""
    is_cropped: bool = False
    """Whether the photo's aspect ratio differs from the one in its EXIF."""
    unread_tilt_tag: str = ""
    """The name of a recorded pitch whose convention is unknown, or ""."""
    is_thermal: bool = False

    def build_lens(self, width: int, height: int) -> Lens:
        """Return the lens of the upright photo: a centred pinhole if there is no calibration."""
        assert self.focal_px is not None
        if self.calibration:
            return self.calibration.build_lens(self.focal_px, width, height, self.orientation)
        return Lens((self.focal_px, self.focal_px), (width / 2, height / 2), (0, 0, 0, 0, 0))

    @property
    def is_grounded(self) -> bool:
        """Whether it is recorded as level with the ground or its take-off point."""
        return self.above_take_off_m is not None and abs(self.above_take_off_m) < _MIN_HEIGHT_M

    @property
    def seconds(self) -> float | None:
        """The capture time as Unix time, treating the camera's clock as UTC."""
        whole_seconds = parse_timestamp(self.taken or "")
        return None if whole_seconds is None else whole_seconds + self.subsecond


def read_camera(exif: Image.Exif, xmp: bytes, width: int, height: int, stem: str = "") -> Camera:
    """Build a `Camera` from a photo's EXIF and XMP.

    `width` and `height` must be the file's actual size, because EXIF dimensions are stale after
    resizing. `stem` is the file's name without its suffix, which marks some thermal frames.
    """
    exif_ifd, gps = exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo)
    properties = parse_xmp(xmp)
    names = (str(exif.get(tag, "")).strip(" \0") for tag in (Base.Make, Base.Model))
    camera_name = " ".join(names).lower()
    telemetry = read_telemetry(properties, camera_name)
    short_px, long_px = sorted((width, height))
    original_size = _read_original_size(exif_ifd) or (long_px, short_px)
    aspect_ratio_change = long_px / short_px / (original_size[0] / original_size[1])
    is_cropped = abs(aspect_ratio_change - 1) > _ASPECT_TOLERANCE
    uncropped_short_px = short_px * aspect_ratio_change if is_cropped else short_px
    focal_px, calibration = _read_lens(
        exif_ifd, properties, original_size, long_px, uncropped_short_px
    )
    digital_zoom = _parse_number(exif_ifd.get(Base.DigitalZoomRatio)) or 1.0
    heading = telemetry.heading_deg
    if heading is None:
        heading = _parse_number(gps.get(GPS.GPSImgDirection))
    attitude = telemetry.attitude or Attitude(heading, 0.0, 0.0, on_gimbal=False)
    course = _parse_number(gps.get(GPS.GPSTrack))
    has_fix = gps.get(GPS.GPSStatus) != "V"
    capture_time = exif_ifd.get(Base.DateTimeOriginal) or exif.get(Base.DateTime)
    return Camera(
        position=(_read_position(gps) or filter_valid_position(telemetry.position))
        if has_fix
        else None,
        height_m=filter_airborne_height(telemetry.above_ground_m)
        or filter_airborne_height(telemetry.above_take_off_m),
        focal_px=focal_px,
        yaw_deg=course if attitude.yaw_deg is None else attitude.yaw_deg,
        pitch_deg=attitude.pitch_deg,
        roll_deg=attitude.roll_deg,
        on_gimbal=attitude.on_gimbal,
        orientation=read_orientation(exif),
        taken=capture_time if isinstance(capture_time, str) else None,
        subsecond=_read_subsecond(exif_ifd),
        serial=str(exif_ifd.get(Base.BodySerialNumber, "")).encode(errors="replace").decode(),
        yaw_known=attitude.yaw_deg is not None,
        attitude_known=telemetry.attitude is not None,
        course_deg=course,
        above_take_off_m=telemetry.above_take_off_m,
        altitude_m=_read_altitude(gps) if telemetry.above_sea_m is None else telemetry.above_sea_m,
        on_ellipsoid=telemetry.on_ellipsoid and telemetry.above_sea_m is None,
        focal_mm=None
        if _is_fisheye(exif_ifd, properties)
        else _parse_number(exif_ifd.get(Base.FocalLength)) or None,
        zone_s=_read_utc_offset(exif_ifd),
        calibration=calibration,
        digital_zoom=digital_zoom if digital_zoom > _MIN_DIGITAL_ZOOM else 1.0,
        is_cropped=is_cropped,
        unread_tilt_tag=telemetry.unread_tilt_tag,
        is_thermal=is_thermal_frame(properties, camera_name, stem, long_px),
    )


def filter_valid_position(position: tuple[float, float] | None) -> tuple[float, float] | None:
    """Return `position` (longitude, latitude), or None if it is out of range or (0, 0), meaning no
    fix.
    """
    if position is None or position == (0, 0):
        return None
    return position if abs(position[0]) <= 180 and abs(position[1]) <= 90 else None


def filter_airborne_height(height_m: float | None) -> float | None:
    """Return `height_m`, or None if it is below the minimum height of an airborne aircraft."""
    return height_m if height_m is not None and height_m >= _MIN_HEIGHT_M else None


def convert_35mm_to_px(
    focal_35mm: float, focal_mm: float | None, long_px: int, short_px: float
) -> float:
    """Convert a 35 mm equivalent focal length, defined on the full sensor's diagonal, to pixels."""
    aspect = long_px / short_px
    if 1.7 < aspect < 1.95:
        # A crop of the sensor, which is 4:3 unless it is of the one-inch type, or APS-C or over.
        crop_factor = focal_35mm / focal_mm if focal_mm else math.inf
        aspect = 3 / 2 if crop_factor < 1.8 or 2.4 < crop_factor <= 3.5 else 4 / 3
    return focal_35mm * math.hypot(long_px, long_px / aspect) / _FULL_FRAME_DIAGONAL_MM


def parse_timestamp(text: str) -> float | None:
    """Parse the first year-first timestamp in `text` as Unix time, assuming
    UTC; None if invalid.
    """
    match = re.search(r"(\d{4})\D(\d\d?)\D(\d\d?)[ T](\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?", text)
    if match is None:
        return None
    year, month, day, hour, minute, second = map(int, match.groups()[:6])
    try:
        timestamp = datetime(year, month, day, hour, minute, second, tzinfo=UTC)
    except ValueError:  # A clock that was never set writes zeros.
        return None
    return timestamp.timestamp() + float(f"0.{match[7] or 0}")


def read_orientation(exif: Image.Exif) -> int:
    """Return the EXIF orientation, 1 (upright) to 8, defaulting to 1."""
    orientation = exif.get(Base.Orientation, 1)
    return int(orientation) if orientation in range(1, 9) else 1


def _read_position(gps: Mapping[int, Any]) -> tuple[float, float] | None:
    """Return the EXIF (longitude, latitude) in degrees, or None if there is no valid fix."""
    longitude = _read_angle(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef), "W")
    latitude = _read_angle(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef), "S")
    return (
        None
        if longitude is None or latitude is None
        else filter_valid_position((longitude, latitude))
    )


def _read_altitude(gps: Mapping[int, Any]) -> float | None:
    altitude = _parse_number(gps.get(GPS.GPSAltitude))
    return -abs(altitude) if altitude and gps.get(GPS.GPSAltitudeRef) in (1, b"\1") else altitude


def _read_subsecond(exif_ifd: Mapping[int, Any]) -> float:
    digits = str(exif_ifd.get(Base.SubsecTimeOriginal) or exif_ifd.get(Base.SubsecTime))
    return _parse_number("0." + digits.strip(" \0")) or 0.0


def _read_utc_offset(exif_ifd: Mapping[int, Any]) -> float | None:
    match = re.match(r"([-+])(\d\d):(\d\d)", str(exif_ifd.get(Base.OffsetTimeOriginal)))
    return int(f"{match[1]}60") * (60 * int(match[2]) + int(match[3])) if match else None


def _read_angle(parts: Any, reference: Any, negative_reference: str) -> float | None:
    """Convert EXIF degrees, minutes and seconds to signed decimal degrees, or return None."""
    numbers = [_parse_number(part) for part in (parts if isinstance(parts, tuple) else (parts,))]
    if not numbers or numbers[0] is None:
        return None
    degrees: float = sum((number or 0) / 60**index for index, number in enumerate(numbers))
    return -abs(degrees) if str(reference).upper().startswith(negative_reference) else degrees


def _read_original_size(exif_ifd: Mapping[int, Any]) -> tuple[float, float] | None:
    """Return the long and short side in EXIF, which most editors leave as the camera wrote them."""
    short_px, long_px = sorted(
        _parse_number(exif_ifd.get(tag)) or 0 for tag in (Base.ExifImageWidth, Base.ExifImageHeight)
    )
    return (long_px, short_px) if short_px > 0 else None


def _is_fisheye(exif_ifd: Mapping[int, Any], properties: XmpProperties) -> bool:
    focal_35mm = _parse_number(exif_ifd.get(Base.FocalLengthIn35mmFilm)) or math.inf
    model_type = properties.get("camera:ModelType", "").lower()
    return model_type == "fisheye" or focal_35mm < _MIN_RECTILINEAR_FOCAL_35MM


def _read_lens(
    exif_ifd: Mapping[int, Any],
    properties: XmpProperties,
    original_size: tuple[float, float],
    long_px: int,
    short_px: float,
) -> tuple[float | None, Calibration | None]:
    """Return the focal length in pixels and the calibration. A fisheye has neither."""
    focal_mm = _parse_number(exif_ifd.get(Base.FocalLength))
    focal_35mm = _parse_number(exif_ifd.get(Base.FocalLengthIn35mmFilm))
    if _is_fisheye(exif_ifd, properties):
        return None, None
    pixels_per_unit = _parse_number(exif_ifd.get(Base.FocalPlaneXResolution))
    unit_mm = _MM_PER_RESOLUTION_UNIT.get(exif_ifd.get(Base.FocalPlaneResolutionUnit, 2))
    sensor_mm, focal_px = None, None
    if pixels_per_unit and unit_mm:
        long_mm, short_mm = (side / pixels_per_unit * unit_mm for side in original_size)
        sensor_mm = long_mm, short_mm
    if focal_35mm:
        focal_px = convert_35mm_to_px(focal_35mm, focal_mm, long_px, short_px)
    elif focal_mm and sensor_mm:
        focal_px = focal_mm * long_px / sensor_mm[0]
    elif 0 < (field_of_view_deg := properties.get_number("exif:CameraHorizontalFOV") or 0) < 180:
        focal_px = long_px / 2 / math.tan(math.radians(field_of_view_deg / 2))
    if calibration := read_xmp_calibration(properties, original_size[0], sensor_mm):
        calibrated_px = calibration.focal[0] * long_px
        ratio = calibrated_px / (focal_px or calibrated_px)
        if max(ratio, 1 / ratio) < _MAX_CALIBRATION_RATIO:
            focal_px = calibrated_px
    return focal_px, calibration


def _parse_number(value: Any) -> float | None:
    """Return a finite float, or None. EXIF encodes an unknown value as 0/0, as
    text or by omission.
    """
    try:
        number = float(value)
    except TypeError, ValueError, ZeroDivisionError:
        return None
    return number if math.isfinite(number) else None
