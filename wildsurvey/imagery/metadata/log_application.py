"""Match flight log rows to photos, and merge their values into the cameras."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.geometry.placement import compute_offsets_m
from wildsurvey.imagery.metadata.cameras import Camera, filter_airborne_height
from wildsurvey.imagery.metadata.tracks import (
    LOG_COLUMNS,
    FlightLog,
    format_clock_comparison,
    format_offset,
    match_names,
    match_times,
    matches_without_offset,
)

_MIN_UTC_OFFSET_S = 900
_POSITION_TOLERANCE_M = 100.0
_CLOCK_TOLERANCE_S = 3.0
"""The position tolerance grows by the distance flown in this time, as a camera's fix can lag."""
_HEIGHT_TOLERANCE, _HEIGHT_TOLERANCE_M = 0.1, 3.0
_CLOCK_OFFSET_HINT = (
    "the clock offset (--clock-offset): how far the camera's clock is ahead of the log's"
)


def match_log(
    log: FlightLog, paths: Sequence[Path], cameras: Sequence[Camera], offset_s: float | None
) -> tuple[pd.DataFrame, str]:
    """Return a row of log values per photo, and the warning to use for unmatched photos.

    Matches by file name, or else by time. `offset_s` is the camera's clock minus the log's. Raises
    TableError if the log cannot be matched or the time offset is ambiguous.
    """
    if (name_matches := match_names(log, paths)) is not None:
        return name_matches, f"{log.name} has no row with a position for it. Add one."
    if log.rows["seconds"].isna().all():
        raise TableError(
            f"{log.name} names none of these photos, such as {paths[0].name}, and has no full "
            "times to match them by. Check that it is this flight's."
        )
    seconds = np.array([camera.seconds for camera in cameras], float)
    has_time = ~np.isnan(seconds)
    if not has_time.any():
        raise TableError(
            f"The photos have no times to match with {log.name}. Give a log with a row for each "
            "photo's name."
        )
    utc_offsets_s = np.array([camera.zone_s if log.in_utc else None for camera in cameras], float)
    # A large offset already includes the time zone. A small one is only clock error.
    applies_utc_offsets = abs(offset_s or 0) < _MIN_UTC_OFFSET_S
    shifts_s = (offset_s or 0) + np.nan_to_num(utc_offsets_s) * applies_utc_offsets
    clock_comparison = format_clock_comparison(log, seconds[has_time])
    has_utc_offsets = not np.isnan(utc_offsets_s[has_time]).any()
    if offset_s is None and not (has_utc_offsets or matches_without_offset(log, seconds[has_time])):
        raise TableError(
            f"{clock_comparison} Enter {_CLOCK_OFFSET_HINT}, time zone and all; 0 if they agree."
        )
    readings = match_times(log, seconds - shifts_s)
    return readings, (
        f"With the camera's clock at {format_offset(shifts_s[has_time][0])}, its time is missing, "
        f"outside the log or in a gap. {clock_comparison} Check {_CLOCK_OFFSET_HINT}."
    )


def compare_positions(cameras: Sequence[Camera], log: FlightLog, readings: pd.DataFrame) -> str:
    """Return a message if most photos are far from where `readings` put them, or else ""."""
    recorded = np.array([camera.position or (np.nan, np.nan) for camera in cameras])
    logged = readings[["longitude", "latitude"]].to_numpy(float)
    indices = np.flatnonzero(np.isfinite(recorded + logged).all(axis=1))
    if not len(indices):
        return ""
    recorded, logged = recorded[indices], logged[indices]
    distances_m = np.linalg.norm(compute_offsets_m(recorded, logged), axis=1)
    steps_m = np.linalg.norm(compute_offsets_m(recorded[:-1], recorded[1:]), axis=1)
    steps_s = np.diff(np.array([camera.seconds for camera in cameras], np.float64)[indices])
    speeds_m_s = steps_m[steps_s > 0] / steps_s[steps_s > 0]
    speed_m_s = np.median(speeds_m_s) if len(speeds_m_s) else 0
    median_index = np.argsort(distances_m)[(len(indices) - 1) // 2]
    distance_m = distances_m[median_index]
    if distance_m <= _POSITION_TOLERANCE_M + _CLOCK_TOLERANCE_S * speed_m_s:
        return ""
    exif_text, log_text = (
        "{1:.4f}, {0:.4f}".format(*points[median_index]) for points in (recorded, logged)
    )
    distance = f"{distance_m / 1000:,.0f} km" if distance_m > 10_000 else f"{distance_m:,.0f} m"
    cause = "its projection" if log.overrides_positions else "its flight and the clock offset"
    return (
        f"{log.name} and the photos' own GPS positions disagree by {distance}, so they have no "
        f"area: one is at {log_text} in the log and at {exif_text} in its EXIF. "
        f"Check {cause}. Or keep the photos' positions by trusting them (--trust-gps), or "
        "enter the log and let it replace them (--log, --override)."
    )


def compare_heights(cameras: Sequence[Camera], log: FlightLog, readings: pd.DataFrame) -> str:
    """Return a message if most photos' heights differ from those in `readings`, or else ""."""
    heights_m = pd.DataFrame(
        {
            "recorded": np.array([camera.height_m for camera in cameras], float),
            "logged": readings["height_m"].fillna(readings["above_take_off_m"]).to_numpy(float),
        }
    ).dropna()
    if heights_m.empty:
        return ""
    recorded_m, logged_m = heights_m.median()
    if abs(logged_m - recorded_m) <= max(_HEIGHT_TOLERANCE * recorded_m, _HEIGHT_TOLERANCE_M):
        return ""
    return (
        f"{log.name} gives a height of {logged_m:.0f} m and the photos {recorded_m:.0f} m, so they "
        "have no area. Let the log replace what the photos say (--override), or accept the "
        "photos' scale (--trust-scale)."
    )


def apply_readings(
    cameras: Sequence[Camera], log: FlightLog, readings: pd.DataFrame, override: bool
) -> list[Camera]:
    """Return `cameras` with missing values filled from `readings`; `override` also replaces
    recorded ones.
    """
    rows = (
        readings[list(LOG_COLUMNS)].astype(object).where(readings.notna(), None).to_dict("records")
    )
    return [
        _apply_reading(camera, log, row, override)
        for camera, row in zip(cameras, rows, strict=True)
    ]


def _apply_reading(
    camera: Camera, log: FlightLog, row: dict[str, float | None], override: bool
) -> Camera:
    """Fill the camera's missing values from one log `row`; `override` replaces recorded ones."""
    longitude, latitude, height_m, above_take_off_m, altitude_m = (row[n] for n in LOG_COLUMNS[:5])
    yaw, pitch, roll, course = (row[name] for name in LOG_COLUMNS[5:])
    overrides_position = override or log.overrides_positions
    if (
        longitude is not None
        and latitude is not None
        and (overrides_position or camera.position is None)
    ):
        camera = replace(camera, position=(longitude, latitude))
    if altitude_m is not None and (overrides_position or camera.altitude_m is None):
        camera = replace(camera, altitude_m=altitude_m, on_ellipsoid=log.on_ellipsoid)
    if override or camera.height_m is None:
        if height_m is not None:
            # `above_take_off_m` of 0 flags the camera as grounded, so no default height is applied.
            take_off_height_m = None if filter_airborne_height(height_m) else 0.0
            camera = replace(
                camera,
                height_m=filter_airborne_height(height_m),
                above_take_off_m=take_off_height_m,
            )
        elif above_take_off_m is not None:
            height_m = filter_airborne_height(above_take_off_m)
            camera = replace(camera, height_m=height_m, above_take_off_m=above_take_off_m)
    if course is not None and (overrides_position or camera.course_deg is None):
        camera = replace(camera, course_deg=course)
    # The aircraft's attitude does not apply to a camera on a gimbal.
    if camera.attitude_known and not (override and log.on_gimbal >= camera.on_gimbal):
        return camera
    if pitch is not None or roll is not None:
        camera = replace(
            camera,
            pitch_deg=(-90.0 * log.on_gimbal) if pitch is None else pitch,
            roll_deg=roll or 0.0,
            on_gimbal=log.on_gimbal,
            attitude_known=True,
        )
    return camera if yaw is None else replace(camera, yaw_deg=yaw, yaw_known=True)
