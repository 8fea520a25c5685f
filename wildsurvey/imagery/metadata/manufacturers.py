"""Interpret manufacturer-specific drone telemetry and angle conventions."""

import re
from dataclasses import dataclass

from wildsurvey.imagery.metadata.xmp import XmpProperties

_ELLIPSOID_PATTERN = re.compile(r"RtkAlt|VertCS\W+ellipsoid|ANAFI ?Ai", re.IGNORECASE)
_GIMBAL_NAME_TEMPLATES = (
    "drone-dji:Gimbal{}Degree",
    "drone-parrot:Camera{}Degree",
    "drone-skydio:CameraOrientationNED.{}",
    "exif:Camera{}",  # Teal and Teledyne FLIR.
)
"""Angles of a camera whose pitch is 0 at the horizon and -90 at nadir."""
_TILT_NAME_PATTERN = re.compile(r"(?i)(?!.*(?:irradiance|sunsensor|dls:|pixel)).*(?:pitch|tilt)")
_FORWARD_CAMERA_PATTERN = re.compile(r"parrot (?:disco|bebop)")
"""These crop a fisheye image at an unrecorded tilt, and record the aircraft's pitch."""
GIMBAL_PITCH_DEG = -60.0
"""A pitch below this threshold is attributed to a gimbal, because no survey aircraft dives so
steeply.
"""


@dataclass(frozen=True)
class Attitude:
    """Degrees: yaw clockwise from north, pitch nose up, roll right side down."""

    yaw_deg: float | None
    pitch_deg: float
    roll_deg: float
    on_gimbal: bool


@dataclass(frozen=True)
class Telemetry:
    """Aircraft metadata that supplements the camera's EXIF. None means not recorded."""

    position: tuple[float, float] | None
    above_ground_m: float | None
    above_take_off_m: float | None
    above_sea_m: float | None
    on_ellipsoid: bool
    """Whether the EXIF altitude is said to be above the ellipsoid, not the sea."""
    attitude: Attitude | None
    heading_deg: float | None
    """The aircraft's heading, used when `attitude` is None."""
    unread_tilt_tag: str
    """If `attitude` is None, the name of a pitch property that cannot be interpreted, or ""."""


def read_telemetry(properties: XmpProperties, camera_name: str) -> Telemetry:
    """Interpret XMP `properties`. `camera_name` is the EXIF make and model, in lower case."""
    # "Longtitude" is how some DJI and Autel firmware spells it.
    longitude = properties.get_number(
        "drone-dji:GpsLongitude", "drone-dji:GpsLongtitude", "drone-dji:Longitude"
    )
    latitude = properties.get_number("drone-dji:GpsLatitude", "drone-dji:Latitude")
    attitude = _read_attitude(properties, camera_name)
    tilt_names = () if attitude else filter(_TILT_NAME_PATTERN.match, properties)
    return Telemetry(
        position=None if longitude is None or latitude is None else (longitude, latitude),
        above_ground_m=properties.get_number("sensefly:Height", "sentera:AltimeterCalculatedAGL"),
        above_take_off_m=properties.get_number(
            "drone-dji:RelativeAltitude",
            "drone-skydio:RelativeAltitude",
            # Despite its name, this is from a barometer that was zeroed at take-off.
            "camera:AboveGroundAltitude",
        ),
        above_sea_m=properties.get_number("sensefly:AltitudeAMSL"),
        on_ellipsoid=bool(_ELLIPSOID_PATTERN.search(str(properties))),
        attitude=attitude,
        heading_deg=properties.get_number(
            "drone-dji:FlightYawDegree", "drone-parrot:DroneYawDegree", "camera:Yaw"
        ),
        unread_tilt_tag=next(iter(tilt_names), ""),
    )


def is_thermal_frame(properties: XmpProperties, camera_name: str, stem: str, long_px: int) -> bool:
    """Return whether a photo with the file name `stem` is from a thermal sensor."""
    source_names = "drone-dji:ImageSource", "drone-skydio:CameraSource", "camera:BandName"
    if any(re.match("(?i)infrared|lwir", properties.get(name, "")) for name in source_names):
        return True
    # No drone's thermal sensor exceeds 1,280 px, and older ones are marked by name alone.
    is_dji = any(name.startswith("drone-dji:") for name in properties)
    is_flir = "flir" in camera_name and not camera_name.endswith(" eo")
    return (is_dji and stem.endswith("_T")) or (
        long_px <= 1280 and (is_flir or (is_dji and stem.endswith("_R")) or stem.startswith("IRX_"))
    )


def _read_attitude(properties: XmpProperties, camera_name: str) -> Attitude | None:
    def get_angles(template: str) -> list[float | None]:
        """Return yaw, pitch and roll, from the properties that `template` names with each axis."""
        return [properties.get_number(template.format(axis)) for axis in ("Yaw", "Pitch", "Roll")]

    for yaw, pitch, roll in map(get_angles, _GIMBAL_NAME_TEMPLATES):
        # The DJI Mini 2 writes three zeros wherever its gimbal points.
        if yaw or pitch or roll:
            return Attitude(yaw, -90.0 if pitch is None else pitch, roll or 0.0, on_gimbal=True)
    if (heading := properties.get_number("sensefly:Heading")) is not None:
        _, pitch, roll = get_angles("sensefly:{}Angle")
        return Attitude(heading, pitch or 0.0, roll or 0.0, on_gimbal=False)
    yaw, pitch, roll = get_angles("sensefly:{}")
    if pitch is not None:
        return Attitude(yaw, pitch, roll or 0.0, on_gimbal=False)
    # In Pix4D's schema a pitch of 0 is straight down. The exceptions are OpenDroneMap's.
    yaw, pitch, roll = get_angles("camera:{}")
    if pitch is None or _FORWARD_CAMERA_PATTERN.match(camera_name):
        return None
    on_gimbal = pitch < GIMBAL_PITCH_DEG or camera_name.startswith(("dji", "hasselblad"))
    roll_sign = -1 if camera_name.startswith("sensefly") else 1
    return Attitude(yaw, pitch, roll_sign * (roll or 0.0), on_gimbal)
