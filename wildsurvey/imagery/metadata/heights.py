"""Find a flight's heights above the ground from a terrain model."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from wildsurvey.errors import ImageryError
from wildsurvey.imagery.metadata.cameras import Camera, filter_airborne_height
from wildsurvey.imagery.metadata.details import FlightDetails
from wildsurvey.imagery.metadata.terrain import read_elevations

_DATUM_OFFSET_HINT = (
    "the datum offset (--datum-offset): how much more the GPS reads than the terrain model"
)


def compute_terrain_heights(
    cameras: Sequence[Camera], details: FlightDetails
) -> list[tuple[Camera, str]]:
    """Return each camera with its height above the terrain, and a warning ("" on success).

    A height above take-off requires `details.take_off`, and is then datum-independent. GPS altitude
    and terrain elevation are assumed to be above sea level, as in the EXIF and GPX standards,
    unless a file states otherwise. Raises ImageryError if the terrain model is unreadable or
    excludes the take-off point.
    """
    assert details.terrain is not None
    path = Path(details.terrain)
    positions = [details.take_off, *(camera.position for camera in cameras)]
    points = np.array([position or (np.nan, np.nan) for position in positions])
    elevations, on_ellipsoid = read_elevations(path, points, details.terrain_unit)
    take_off_m, *ground_elevations_m = elevations.tolist()
    if details.take_off and np.isnan(take_off_m):
        raise ImageryError(
            f"The take-off point is outside {path.name}, which is therefore not used. Give its "
            "latitude first, then its longitude."
        )

    def compute_height(camera: Camera, ground_elevation_m: float) -> tuple[Camera, str]:
        """Return `camera` with its height above the ground, and a warning or ""."""
        relative_m = camera.above_take_off_m
        if camera.position is None or (camera.height_m and relative_m is None):
            return camera, ""
        if np.isnan(ground_elevation_m):
            return camera, f"{path.name} does not cover it. Give a terrain model that does."
        if relative_m is not None and details.take_off:
            height_m = relative_m + take_off_m - ground_elevation_m
        elif camera.height_m and (details.datum_offset_m is None or camera.altitude_m is None):
            # A drone's "absolute" altitude is often barometric, with an error of tens of metres.
            return camera, (
                f"Its height is above take-off, not yet corrected by {path.name}. Enter the "
                "take-off point (--take-off) or, if its GPS altitude is sound, "
                f"{_DATUM_OFFSET_HINT}."
            )
        elif camera.altitude_m is None:
            return camera, f"It has no GPS altitude to compare with {path.name}. Enter its height."
        elif details.datum_offset_m is None and relative_m is not None:
            return camera, "It was not above its take-off point. Enter that point (--take-off)."
        elif details.datum_offset_m is None and camera.on_ellipsoid != on_ellipsoid:
            return camera, (
                f"Of its GPS altitude and {path.name}, one is above the ellipsoid and one above "
                f"the sea. Enter {_DATUM_OFFSET_HINT}."
            )
        else:
            height_m = camera.altitude_m - (details.datum_offset_m or 0) - ground_elevation_m
        if filter_airborne_height(height_m) is None:
            return replace(camera, height_m=None, above_take_off_m=0.0), (
                f"{path.name} puts it on or under the ground. If it was in the air, check the "
                "take-off point or the datum offset."
            )
        return replace(camera, height_m=height_m), ""

    return [compute_height(*pair) for pair in zip(cameras, ground_elevations_m, strict=True)]
