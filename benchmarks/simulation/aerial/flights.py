"""Simulate a camera flight over a scene, and georeference the scene's coordinates."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

import geopandas as gpd
import numpy as np
from affine import Affine
from numpy.typing import ArrayLike
from pyproj import Geod, Transformer
from shapely import Polygon

from benchmarks.simulation.aerial.files import CaptureMetadata, compute_focal_length_px, write_photo
from benchmarks.simulation.terrain.scene import Scene, render_scene
from benchmarks.simulation.terrain.window import SceneWindow
from wildsurvey.sampling.planning.flight_designs import FlightDesign
from wildsurvey.sampling.planning.layout import count_photos, get_leg_endpoints
from wildsurvey.values import Floats

_FOCAL_35MM = 24
_PHOTO_QUALITY = 75
_SPEED_M_PER_S = 7.0
_TURN_DURATION_S = 12.0
_MAX_LINE_LENGTH_M = 5000.0


@dataclass(frozen=True)
class SceneOrigin:
    """The position of a scene's origin in a projected `crs`. Scene north is
    that CRS's grid north.
    """

    crs: str
    easting_m: float
    northing_m: float

    def to_degrees(self, ground_points: ArrayLike) -> Floats:
        """Convert scene coordinates in metres to WGS 84 longitude and latitude,
        with shape (n, 2).
        """
        east_m, north_m = np.reshape(ground_points, (-1, 2)).T
        to_wgs84 = Transformer.from_crs(self.crs, "EPSG:4326", always_xy=True)
        return np.column_stack(
            to_wgs84.transform(east_m + self.easting_m, north_m + self.northing_m)
        )

    def to_ground(self, lonlat: Floats) -> Floats:
        """Convert rows of WGS 84 longitude and latitude to scene coordinates in metres."""
        to_grid = Transformer.from_crs("EPSG:4326", self.crs, always_xy=True)
        east_m, north_m = to_grid.transform(*lonlat.T)
        return np.column_stack([east_m - self.easting_m, north_m - self.northing_m])

    def compute_geotransform(self, window: SceneWindow) -> Affine:
        """Return the affine transform from the pixels of `window` to `crs`."""
        (a, b), (d, e) = (window.axes * window.gsd_m).tolist()
        east_m, north_m = window.corners[0].tolist()
        return Affine(a, b, east_m + self.easting_m, d, e, north_m + self.northing_m)

    def compute_capture_metadata(
        self, window: SceneWindow, capture_time: datetime | None = None
    ) -> CaptureMetadata:
        """Return the metadata of a nadir photo whose footprint is `window`.

        The yaw and height are corrected for the grid convergence and scale factor of `crs`.
        """
        centre_x, centre_y = window.width_px / 2, window.height_px / 2
        centre, top = self.to_degrees(window.to_ground([(centre_x, centre_y), (centre_x, 0)]))
        yaw_deg, _, distance_m = Geod(ellps="WGS84").inv(centre[0], centre[1], top[0], top[1])
        focal_px = compute_focal_length_px(_FOCAL_35MM, window.width_px, window.height_px)
        height_m = distance_m / centre_y * focal_px
        longitude, latitude = centre.tolist()
        return CaptureMetadata(
            longitude, latitude, height_m, yaw_deg, focal_35mm=_FOCAL_35MM, taken=capture_time
        )


def plan_transect(reference_frame: SceneWindow, area: Polygon, overlap: float) -> list[SceneWindow]:
    """Return the frames on the line through `reference_frame` that are entirely inside `area`.

    `overlap` is the fraction of a frame that is shared with the next one.
    """
    step_px = reference_frame.height_px * (1 - overlap)
    step_count = math.ceil(_MAX_LINE_LENGTH_M / 2 / (step_px * reference_frame.gsd_m))
    centres_px = [
        (reference_frame.width_px / 2, reference_frame.height_px / 2 - step * step_px)
        for step in range(-step_count, step_count)
    ]
    frames = [
        replace(reference_frame, east_m=east_m, north_m=north_m)
        for east_m, north_m in reference_frame.to_ground(centres_px).tolist()
    ]
    return [frame for frame in frames if area.contains(frame.footprint)]


def compute_leg_frames(
    legs: gpd.GeoDataFrame, design: FlightDesign, origin: SceneOrigin
) -> list[list[SceneWindow]]:
    """Return the frames of each leg for a flight that follows the plan exactly."""
    size_px, transects = (design.camera.width_px, design.camera.height_px), []
    starts, stops = map(origin.to_ground, get_leg_endpoints(legs))
    for start, stop, length_m in zip(starts, stops, legs["length_m"], strict=True):
        bearing_deg = math.degrees(math.atan2(*(stop - start)))
        centres_m = np.linspace(start, stop, int(count_photos(length_m, design))).tolist()
        transects.append(
            [SceneWindow(x, y, *size_px, design.resolution_m, bearing_deg) for x, y in centres_m]
        )
    return transects


def write_flight_photos(
    scene: Scene,
    origin: SceneOrigin,
    transects: Sequence[list[SceneWindow]],
    start_time: datetime,
    output_directory: Path,
) -> dict[Path, SceneWindow]:
    """Render each frame of `transects` as a DJI photo, and return the frames by file path."""
    frames = {}
    for photo_number, (frame, capture_time) in enumerate(
        iterate_timed_frames(transects, start_time), 1
    ):
        path = output_directory / f"DJI_{photo_number:04}.JPG"
        write_photo(
            path,
            render_scene(scene, frame),
            origin.compute_capture_metadata(frame, capture_time),
            _PHOTO_QUALITY,
        )
        frames[path] = frame
    return frames


def iterate_timed_frames(
    transects: Sequence[list[SceneWindow]], start_time: datetime
) -> Iterator[tuple[SceneWindow, datetime]]:
    """Yield each frame with its capture time, in flight order."""
    current_time, previous_frame = start_time, transects[0][0]
    for transect in transects:
        for frame in transect:
            distance_m = math.hypot(
                frame.east_m - previous_frame.east_m, frame.north_m - previous_frame.north_m
            )
            current_time, previous_frame = (
                current_time + timedelta(seconds=distance_m / _SPEED_M_PER_S),
                frame,
            )
            yield frame, current_time
        current_time += timedelta(seconds=_TURN_DURATION_S)
