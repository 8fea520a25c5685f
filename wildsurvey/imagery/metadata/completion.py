"""Fill in a flight's camera metadata from logs, a terrain model and user-entered details."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from wildsurvey.errors import ImageryError, TableError
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.metadata.cameras import Camera, convert_35mm_to_px
from wildsurvey.imagery.metadata.details import FACING_DEG, FlightDetails, ResolvedDetails
from wildsurvey.imagery.metadata.gps_outliers import find_gps_outliers
from wildsurvey.imagery.metadata.heights import compute_terrain_heights
from wildsurvey.imagery.metadata.log_application import (
    apply_readings,
    compare_heights,
    compare_positions,
    match_log,
)
from wildsurvey.imagery.metadata.tracks import FlightLog
from wildsurvey.values import Floats

GPS_OUTLIER_WARNING = (
    "Its GPS position is far from the rest of its flight, and is taken for a glitch. Give a "
    "track or log (--log), remove the photo or, if it is right, trust every position (--trust-gps)."
)
_UNKNOWN_FACING_WARNING = (
    "Tilted to an unknown side, so it has no area. Enter the side that it faces (--facing)."
)


@dataclass
class FlightDraft:
    """Mutable camera metadata and a warning for each photo of a flight, in flight order."""

    paths: Sequence[Path]
    infos: Sequence[ImageInfo]
    cameras: list[Camera]
    warnings: list[str]
    log_conflict: str = ""
    """A disagreement between a log and the photos, which withholds the whole flight's area."""

    @property
    def lacks_positions(self) -> bool:
        return any(camera.position is None for camera in self.cameras)

    def set_default_warning(self, warning: str) -> None:
        """Set `warning` on each photo that has none. The first warning is closest to the root
        cause.
        """
        self.warnings = [existing or warning for existing in self.warnings]


def create_draft(
    paths: Sequence[Path], infos: Sequence[ImageInfo], resolved: ResolvedDetails
) -> FlightDraft:
    """Create a draft from the files' recorded cameras, clearing GPS outliers so that a log can fill
    them.
    """
    cameras = [camera for info in infos if (camera := info.recorded or info.camera)]
    if resolved.details.facing not in (None, "forward"):
        # A direction without an attitude is ambiguous: it may be the compass heading or the GPS
        # course.
        cameras = [
            file_camera if file_camera.attitude_known else _clear_yaw(file_camera)
            for file_camera in cameras
        ]
    draft = FlightDraft(paths, infos, cameras, [""] * len(cameras))
    _clear_gps_outliers(draft, resolved)
    return draft


def apply_log(draft: FlightDraft, log: FlightLog, resolved: ResolvedDetails) -> None:
    """Merge the values of `log` into `draft` in place.

    Raises TableError, leaving `draft` unchanged, if the log does not match the flight.
    """
    readings, warning = match_log(log, draft.paths, draft.cameras, resolved.details.clock_offset_s)
    has_positions = log.rows["longitude"].notna().any()
    unmatched = readings["longitude"].isna() if has_positions else readings.isna().all(axis=1)
    if unmatched.all():
        raise TableError(warning if has_positions else log.remark or warning)
    is_overriding = "logs" in resolved.overridden_fields
    cameras = apply_readings(draft.cameras, log, readings, is_overriding)
    if not is_overriding:
        if conflict := compare_positions(draft.cameras, log, readings):
            is_used = _list_poses(cameras) != _list_poses(draft.cameras)
            if is_used and not resolved.details.trust_gps:
                draft.log_conflict = conflict
            return
        if not (resolved.details.trust_scale or "height_m" in resolved.overridden_fields):
            draft.log_conflict = draft.log_conflict or compare_heights(draft.cameras, log, readings)
    draft.cameras = cameras
    for index, (camera, is_unmatched) in enumerate(zip(draft.cameras, unmatched, strict=True)):
        if camera.position and not is_unmatched:
            draft.warnings[index] = log.remark if camera.height_m is None else ""
        elif is_unmatched and (camera.position if has_positions else camera.height_m) is None:
            draft.warnings[index] = draft.warnings[index] or warning


def georeference_draft(
    draft: FlightDraft, resolved: ResolvedDetails, find_headings: Callable[[Floats], Floats]
) -> list[ImageInfo]:
    """Apply the user's details to `draft`, and return each photo georeferenced where possible.

    `find_headings` maps rows of longitude, latitude along a track to bearings in degrees.
    """
    _clear_gps_outliers(draft, resolved)
    _apply_heights(draft, resolved)
    details = resolved.details
    cameras = [
        _apply_mount(_apply_magnification(_apply_lens(camera, info, resolved), details), resolved)
        for camera, info in zip(draft.cameras, draft.infos, strict=True)
    ]
    _fill_headings_from_track(cameras, find_headings)
    infos = []
    for info, draft_camera, camera, warning in zip(
        draft.infos, draft.cameras, cameras, draft.warnings, strict=True
    ):
        if questions := [
            *filter(None, [draft.log_conflict]),
            *_list_questions(draft_camera, resolved),
        ]:
            question = " ".join(filter(None, [*questions, warning]))
            infos.append(info.replace_camera(camera).withhold_placement(question))
        else:
            infos.append(info.replace_camera(camera, warning))
    return infos


def _list_questions(camera: Camera, resolved: ResolvedDetails) -> list[str]:
    """Return a question for each recorded value that cannot be interpreted without the user."""
    details, questions = resolved.details, []
    if details.tilt_deg and not (details.facing or camera.on_gimbal):
        questions.append(_UNKNOWN_FACING_WARNING)
    if camera.unread_tilt_tag and not camera.on_gimbal and details.tilt_deg is None:
        questions.append(
            f"Its {camera.unread_tilt_tag} does not say where this camera pointed, so it has no "
            "area. Enter the tilt, 0 for straight down, and the side that it faces (--tilt, "
            "--facing)."
        )
    if camera.digital_zoom > 1 and details.apply_zoom is None:
        questions.append(
            f"It has a digital zoom of {camera.digital_zoom:.3g}, which some makers include in "
            "the focal length and others do not, so it has no area. Is the recorded focal length "
            "the same as in an unzoomed photo? If so, apply the zoom (--apply-zoom); if not, "
            "leave it (--no-apply-zoom)."
        )
    if camera.is_cropped and details.crop_factor is None:
        questions.append(
            "Its shape differs from the size in its EXIF, so it is a crop of unknown scale and has "
            "no area. Add the original, or enter the original's long side divided by the crop's "
            "(--crop-factor)."
        )
    return questions


def _list_poses(cameras: Sequence[Camera]) -> list[tuple[object, ...]]:
    """Return each camera's position, height and angles, for comparison."""
    return [
        (camera.position, camera.height_m, camera.yaw_deg, camera.pitch_deg, camera.roll_deg)
        for camera in cameras
    ]


def _clear_yaw(camera: Camera) -> Camera:
    return replace(camera, yaw_deg=None, yaw_known=False)


def _list_positions(cameras: Sequence[Camera]) -> tuple[list[int], Floats]:
    """Return the indices of the cameras that have a position, and their longitude and latitude."""
    indices = [index for index, camera in enumerate(cameras) if camera.position]
    return indices, np.array([cameras[index].position for index in indices])


def _clear_gps_outliers(draft: FlightDraft, resolved: ResolvedDetails) -> None:
    if resolved.details.trust_gps:
        return
    indices, positions = _list_positions(draft.cameras)
    seconds = np.array([draft.cameras[index].seconds for index in indices], float)
    for index in np.array(indices, int)[find_gps_outliers(positions, seconds)]:
        camera = draft.cameras[index]
        draft.cameras[index] = replace(camera, position=None, altitude_m=None, course_deg=None)
        draft.warnings[index] = GPS_OUTLIER_WARNING


def _apply_heights(draft: FlightDraft, resolved: ResolvedDetails) -> None:
    """Set each camera's height in place, from the terrain model or the entered height."""
    height_m, is_overridden = resolved.details.height_m, "height_m" in resolved.overridden_fields
    terrain_results = [(camera, "") for camera in draft.cameras]
    if resolved.details.terrain and not is_overridden:
        try:
            terrain_results = compute_terrain_heights(draft.cameras, resolved.details)
        except ImageryError as error:
            draft.set_default_warning(str(error))
    for index, (camera, warning) in enumerate(terrain_results):
        # A photo from the airstrip was not taken at the flight's height.
        if height_m and (is_overridden or (camera.height_m is None and not camera.is_grounded)):
            camera, warning = replace(camera, height_m=height_m), ""
        draft.cameras[index], draft.warnings[index] = camera, draft.warnings[index] or warning


def _apply_lens(camera: Camera, info: ImageInfo, resolved: ResolvedDetails) -> Camera:
    """Return `camera` with the entered lens, if it has no focal length or that is overridden."""
    details, (short_px, long_px) = resolved.details, sorted((info.width, info.height))
    if calibration := details.calibration:
        return replace(camera, calibration=calibration, focal_px=calibration.focal[0] * long_px)
    if camera.focal_px and not resolved.overridden_fields & {"focal_35mm", "sensor_width_mm"}:
        return camera
    if details.focal_35mm:
        focal_px = convert_35mm_to_px(details.focal_35mm, camera.focal_mm, long_px, short_px)
        return replace(camera, focal_px=focal_px)
    if details.sensor_width_mm and (focal_mm := details.focal_mm or camera.focal_mm):
        return replace(camera, focal_px=focal_mm * long_px / details.sensor_width_mm)
    return camera


def _apply_magnification(camera: Camera, details: FlightDetails) -> Camera:
    """Multiply the focal length by the entered crop factor and, if enabled, the digital zoom."""
    magnification = (details.crop_factor or 1) * (camera.digital_zoom if details.apply_zoom else 1)
    if camera.focal_px is None or magnification == 1:
        return camera
    return replace(camera, focal_px=camera.focal_px * magnification)


def _apply_mount(camera: Camera, resolved: ResolvedDetails) -> Camera:
    """Return `camera` with the entered strip limit, tilt and facing."""
    details = resolved.details
    if details.strip_m:
        camera = replace(camera, strip_m=details.strip_m)
    if details.tilt_deg is None and details.facing is None:
        return camera
    facing_deg = FACING_DEG[details.facing or "forward"]
    if camera.on_gimbal:
        if "tilt_deg" not in resolved.overridden_fields:
            return camera
        # Some gimbals write a roll of 180, with the yaw turned to match.
        yaw_offset = 180 * (abs(camera.roll_deg) > 90)
        yaw = None if camera.yaw_deg is None else camera.yaw_deg + yaw_offset
        camera = replace(camera, yaw_deg=yaw, pitch_deg=0.0, roll_deg=0.0, on_gimbal=False)
        camera = _clear_yaw(camera) if facing_deg else camera
    return replace(camera, tilt_deg=details.tilt_deg or 0.0, facing_deg=facing_deg)


def _fill_headings_from_track(
    cameras: list[Camera], find_headings: Callable[[Floats], Floats]
) -> None:
    """Set the course of cameras that need one, and use it as the yaw where none was recorded."""
    indices, positions = _list_positions(cameras)
    needs_course_flags = [
        not cameras[index].yaw_known or cameras[index].strip_m for index in indices
    ]
    if not any(needs_course_flags):
        return
    headings = find_headings(positions).tolist() if len(indices) > 1 else [None]
    for index, heading, needs_course in zip(indices, headings, needs_course_flags, strict=True):
        if needs_course:
            camera = cameras[index]
            course = heading if camera.course_deg is None else camera.course_deg
            yaw = camera.yaw_deg if camera.yaw_known else course
            cameras[index] = replace(camera, course_deg=course, yaw_deg=yaw)
