"""Warnings on photos that cannot be georeferenced or processed, with their remedies."""

import pandas as pd

from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.store.surveys import Settings

THERMAL_FRAME_REASON = (
    "This is a thermal frame. The built-in detector was trained on colour imagery and does not "
    "apply, so no count is made from it. Add the colour photos, or choose a thermal model."
)
_LEGACY_FACING_REMARK = (
    "Tilted to an unknown side, so it has no area. Enter the side that it faces (--facing)."
)
"""Part of a stored format: release 0.1.0 wrote it, and cleared the height, to withhold a photo."""


def is_unsupported_thermal_frame(info: ImageInfo, settings: Settings) -> bool:
    """Return whether the image is a thermal frame and the survey uses the built-in detector."""
    return settings.model is None and info.camera is not None and info.camera.is_thermal


def count_skipped_thermal_frames(images: pd.DataFrame, settings: Settings) -> int:
    """Return the number of `images` that the detection run skipped because they are thermal."""
    failed_infos = images["info"][images["problem"].notna()]
    return sum(is_unsupported_thermal_frame(info, settings) for info in failed_infos)


def get_georeferencing_warning(info: ImageInfo) -> str:
    """Return a message on what prevents accurate georeferencing of an image, or ""."""
    camera = info.camera
    if camera is None:
        return info.remark
    if info.is_withheld or info.remark == _LEGACY_FACING_REMARK:
        missing_fields = _describe_missing_fields(camera, "") if info.is_withheld else ""
        return f"{info.remark} {missing_fields}".strip()
    if missing_fields := _describe_missing_fields(camera, info.remark):
        return missing_fields
    if info.placement is None:
        return (
            "Shows no ground that is near enough, or within the strip limit, so it has no area. "
            "Check the tilt and the strip limit (--tilt, --strip)."
        )
    if camera.yaw_deg is None and not info.remark:
        return (
            "No heading: drawn facing north, so positions within it may be wrong. Add the rest "
            "of its flight, or a track (--log)."
        )
    return info.remark


def _describe_missing_fields(camera: Camera, remedy: str) -> str:
    """Return a message on the missing fields, or "". `remedy` replaces the default hints."""
    hints_by_missing_field = {}
    if camera.position is None:
        hints_by_missing_field["GPS position"] = "a GPX track or flight log (--log)"
    if camera.height_m is None and camera.is_grounded:
        hints_by_missing_field["height above its take-off point"] = (
            "the height, if it was in the air, in place of the file's (--height, --override)"
        )
    elif camera.height_m is None:
        terrain_hint = "" if camera.altitude_m is None else " or a terrain model (--terrain)"
        hints_by_missing_field["height above ground"] = (
            f"the flight's height (--height){terrain_hint}"
        )
    if camera.focal_px is None:
        hints_by_missing_field["sensor size" if camera.focal_mm else "focal length"] = (
            "the sensor's width (--sensor-width) or the 35 mm equivalent (--focal-35mm)"
            if camera.focal_mm
            else "the lens (--focal-35mm, or --focal-length and --sensor-width)"
        )
    if not hints_by_missing_field:
        return ""
    hints = list(hints_by_missing_field.values())
    if not (camera.attitude_known or camera.tilt_deg or camera.unread_tilt_tag):
        hints.append("the tilt, unless the camera pointed straight down (--tilt, --facing)")
    location_text = "but not mapped" if camera.position is None else "at the camera's position"
    return (
        f"No {' and no '.join(hints_by_missing_field)}: its animals are tallied {location_text}, "
        f"with no area or density. {remedy or f'Enter {"; and ".join(hints)}.'}"
    )
