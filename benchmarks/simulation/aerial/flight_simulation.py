"""Simulate a seeded flight: write photos with noisy metadata and return the ground truth.

Computation uses block coordinates, whose y axis is along the first line. Only the metadata and the
ground truth are rotated to north-up coordinates.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from pyproj import Geod

from benchmarks.simulation.aerial.backgrounds import (
    create_image_background,
    create_procedural_background,
    create_sensor_model,
)
from benchmarks.simulation.aerial.files import (
    CaptureMetadata,
    write_gpx_track,
    write_photo,
    write_photo_without_gps,
)
from benchmarks.simulation.aerial.flight_config import CREWED_FLIGHT_CONFIG, Aircraft, FlightConfig
from benchmarks.simulation.aerial.flight_truth import FlightGroundTruth
from benchmarks.simulation.aerial.flights import SceneOrigin
from benchmarks.simulation.aerial.optics import (
    SimulatedLens,
    build_camera_mounts,
    build_similarity_transform,
    compute_ground_homographies,
    list_corners,
)
from benchmarks.simulation.aerial.routes import (
    FlightPath,
    compute_block_half_size_m,
    simulate_flight_path,
)
from benchmarks.simulation.wildlife.animals import Animal
from benchmarks.simulation.wildlife.movement import MovementModel
from benchmarks.simulation.wildlife.populations import Population, generate_population
from benchmarks.simulation.wildlife.sprites import composite_animal
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.geometry.placement import apply_homography
from wildsurvey.values import Floats, Pixels

__all__ = [
    "CREWED_FLIGHT_CONFIG",
    "Aircraft",
    "FlightConfig",
    "FlightGroundTruth",
    "simulate_flight",
]

_MIN_VISIBLE_FRACTION = 0.35
_RANGE_MARGIN_M = 30.0
"""In a sample count, the range extends this far beyond all photos, to avoid edge effects on
density.
"""
_JPEG_QUALITY = 88


def simulate_flight(
    config: FlightConfig, output_directory: Path, scene: Pixels | None = None
) -> FlightGroundTruth:
    """Write a simulated flight to `output_directory` and return its ground truth.

    A drone flight writes `DJI_*.JPG`. A crewed flight writes `left/`, `right/` and `track.gpx`.

    If given, the RGB image `scene` replaces the background and the animals. It is north-up and
    centred on the block, and the numbers of lines and photos are adjusted to cover it.
    """
    # Use one random stream per stage, so that changing one setting does not affect the other
    # stages.
    flight_rng, placement_rng, movement_rng, rendering_rng, error_rng = np.random.default_rng(
        config.seed
    ).spawn(5)
    to_north = build_similarity_transform(clockwise_deg=config.bearing_deg)
    lens = SimulatedLens(config)
    if scene is None:
        scene_to_ground, render_background = (
            None,
            create_procedural_background(config, lens.canvas_size, rendering_rng),
        )
    else:
        scene_to_ground = _compute_scene_transform(config, scene)
        config = _fit_to_scene(config, scene, to_north.T @ scene_to_ground)
        render_background = create_image_background(
            config, lens.canvas_size, scene, to_north.T @ scene_to_ground
        )
    flight_path = simulate_flight_path(config, flight_rng)
    photos = _tabulate_photos(config, flight_path, output_directory)
    to_block = np.stack(photos["to_ground"])
    corners_m = apply_homography(to_block, list_corners(config.width_px, config.height_px))
    canvas_to_block = to_block @ lens.canvas_to_ideal
    canvas_corners_m = apply_homography(canvas_to_block, list_corners(*lens.canvas_size))
    half_range_m = compute_block_half_size_m(config)
    if not config.covers_block:
        half_range_m = np.abs(canvas_corners_m).max(axis=(0, 1)) + _RANGE_MARGIN_M
    population = generate_population(
        config, half_range_m, _sample_edge_points(corners_m, placement_rng), placement_rng
    )
    movement = MovementModel(
        config, population, half_range_m, flight_path.seconds[-1], movement_rng
    )

    origin = SceneOrigin(
        f"+proj=aeqd +lon_0={config.longitude} +lat_0={config.latitude} +datum=WGS84", 0, 0
    )
    capture_metadata = (
        []
        if config.aircraft
        else _simulate_capture_metadata(config, flight_path, origin, error_rng)
    )
    apply_sensor_model = create_sensor_model(config, rendering_rng)
    boxes = []
    for photo_index, (path, seconds) in enumerate(
        zip(photos["path"], photos["seconds"], strict=True)
    ):
        canvas = render_background(canvas_to_block[photo_index])
        animal_indices, poses = movement.find_nearby_animals(seconds, canvas_corners_m[photo_index])
        templates = [population.templates[animal_index] for animal_index in animal_indices]
        for index, box in _draw_animals(
            config, lens, canvas, canvas_to_block[photo_index], templates, poses
        ):
            boxes.append((path, animal_indices[index], templates[index].species, *box))
        pixels = lens.resample_canvas(canvas)
        if config.aircraft:
            capture_time = _compute_timestamp(config, seconds + config.aircraft.clock_offset_s)
            write_photo_without_gps(
                path, apply_sensor_model(pixels), config.focal_35mm, capture_time, _JPEG_QUALITY
            )
        else:
            write_photo(
                path,
                apply_sensor_model(pixels),
                capture_metadata[photo_index],
                _JPEG_QUALITY,
                optimise=False,
            )

    photos["to_ground"] = list(to_north @ to_block)
    photos["footprint"] = shapely.polygons(apply_homography(to_north @ to_block, lens.outline))
    box_table = pd.DataFrame(boxes, columns=["path", "animal", "species", *BOX_COLUMNS])
    return FlightGroundTruth(
        origin,
        photos,
        box_table.astype({"animal": int, **dict.fromkeys(BOX_COLUMNS, float)}),
        _tabulate_animals(config, population, origin),
        range_km2=float(4 * half_range_m.prod() / 1e6),
        track=_write_noisy_track(config, flight_path, origin, output_directory, error_rng)
        if config.aircraft
        else None,
        scene_to_ground=scene_to_ground,
    )


def _compute_scene_transform(config: FlightConfig, scene: Pixels) -> Floats:
    if scene.dtype != np.uint8 or scene.shape[2:] != (3,):
        raise ValueError(f"The scene is {scene.shape} of {scene.dtype}. Give 8-bit RGB pixels.")
    gsd_m = config.scene_gsd_m or config.gsd_m
    return np.diag([gsd_m, -gsd_m, 1]) @ build_similarity_transform(
        -scene.shape[1] / 2, -scene.shape[0] / 2
    )


def _fit_to_scene(config: FlightConfig, scene: Pixels, scene_to_block: Floats) -> FlightConfig:
    size_m = np.ptp(apply_homography(scene_to_block, list_corners(*scene.shape[1::-1])), axis=0)
    # Add a margin so that the outermost photos cover the scene despite pose noise.
    width_m, length_m = size_m + 6 * config.track_wobble_m + 0.2 * config.swath_m
    line_count = 1 + math.ceil(max(width_m - config.swath_m, 0) / config.line_spacing_m)
    photo_count = 1 + math.ceil(max(length_m - config.frame_m, 0) / config.step_m)
    return replace(config, lines=line_count, photos_per_line=photo_count, animals=0)


def _tabulate_photos(
    config: FlightConfig, flight_path: FlightPath, output_directory: Path
) -> pd.DataFrame:
    photo_count = len(flight_path.seconds)
    prefix, digits = "DSC" if config.aircraft else "DJI", max(4, len(str(photo_count)))
    names = [f"{prefix}_{photo_number:0{digits}}.JPG" for photo_number in range(1, photo_count + 1)]
    cameras = [
        {
            "path": [output_directory / subdirectory / name for name in names],
            "line": flight_path.lines,
            "seconds": flight_path.seconds,
            "height_m": flight_path.poses[:, 2],
            "to_ground": list(
                compute_ground_homographies(
                    config, mount, flight_path.poses[:, :3], flight_path.poses[:, 3:]
                )
            ),
        }
        for subdirectory, mount in build_camera_mounts(config).items()
    ]
    photos = pd.concat(map(pd.DataFrame, cameras))
    return photos.sort_values("seconds", kind="stable", ignore_index=True)


def _sample_edge_points(corners_m: Floats, rng: np.random.Generator) -> Floats:
    """Return a random ground point on each edge of each photo footprint."""
    fractions = rng.random((len(corners_m), 4, 1))
    return np.reshape(
        fractions * corners_m + (1 - fractions) * np.roll(corners_m, 1, axis=1), (-1, 2)
    )


def _draw_animals(
    config: FlightConfig,
    lens: SimulatedLens,
    canvas: Pixels,
    to_block: Floats,
    templates: list[Animal],
    poses: Floats,
) -> Iterator[tuple[int, list[float]]]:
    """Draw the animals on `canvas` in place, and yield each sufficiently visible one's index and
    box.
    """
    to_pixels = np.linalg.inv(to_block)
    size = (config.width_px, config.height_px)
    footprint = shapely.Polygon(apply_homography(to_block, list_corners(*lens.canvas_size)))
    radii_m = np.array([template.render_radius_m for template in templates])
    is_near = shapely.distance(footprint, shapely.points(poses[:, :2])) < radii_m
    for index in np.flatnonzero(is_near).tolist():
        box = lens.convert_box(
            composite_animal(canvas, to_pixels, templates[index], poses[index], config.centre_gsd_m)
        )
        clipped_box = box.clip(0, size * 2)
        if (clipped_box[2:] - clipped_box[:2]).prod() >= _MIN_VISIBLE_FRACTION * (
            box[2:] - box[:2]
        ).prod():
            yield index, clipped_box.tolist()


def _simulate_capture_metadata(
    config: FlightConfig, flight_path: FlightPath, origin: SceneOrigin, rng: np.random.Generator
) -> list[CaptureMetadata]:
    """Return each drone photo's noisy metadata. The recorded gimbal pitch is always nadir."""
    photo_count = len(flight_path.seconds)
    positions_m = flight_path.poses[:, :2] + rng.normal(0, config.gps_error_m, (photo_count, 2))
    yaws = np.radians(flight_path.poses[:, 3] + rng.normal(0, config.yaw_error_deg, photo_count))
    lonlat = _convert_block_to_lonlat(config, origin, positions_m)
    # Grid north differs from true north away from the centre of the block.
    forward_lonlat = _convert_block_to_lonlat(
        config, origin, positions_m + np.column_stack([np.sin(yaws), np.cos(yaws)])
    )
    yaws_deg = Geod(ellps="WGS84").inv(
        lonlat[:, 0], lonlat[:, 1], forward_lonlat[:, 0], forward_lonlat[:, 1]
    )[0]
    height_bias_factor = 1 + config.height_error * (-1) ** config.seed
    heights_m = (
        flight_path.poses[:, 2]
        * height_bias_factor
        * rng.normal(1, config.height_noise, photo_count)
    )
    rows = np.column_stack([lonlat, heights_m, yaws_deg, flight_path.seconds]).tolist()
    k1, k2, k3 = config.radial_distortion
    dewarp_values = config.focal_px, config.focal_px, 0, 0, k1, k2, 0, 0, k3
    lens_properties = (
        ("DewarpFlag", "0"),
        ("DewarpData", f"2026-01-01;{','.join(map(str, dewarp_values))}"),
    )
    is_recorded = config.records_lens and any(config.radial_distortion)
    return [
        CaptureMetadata(
            x,
            y,
            height_m,
            yaw,
            focal_35mm=config.focal_35mm,
            taken=_compute_timestamp(config, seconds),
            dji_properties=lens_properties if is_recorded else (),
        )
        for x, y, height_m, yaw, seconds in rows
    ]


def _write_noisy_track(
    config: FlightConfig,
    flight_path: FlightPath,
    origin: SceneOrigin,
    output_directory: Path,
    rng: np.random.Generator,
) -> Path:
    track_m = rng.normal(flight_path.track_m, config.gps_error_m)
    times = [_compute_timestamp(config, seconds) for seconds in flight_path.track_seconds]
    path = output_directory / "track.gpx"
    write_gpx_track(
        path, times, _convert_block_to_lonlat(config, origin, track_m[:, :2]), track_m[:, 2]
    )
    return path


def _tabulate_animals(
    config: FlightConfig, population: Population, origin: SceneOrigin
) -> pd.DataFrame:
    longitudes, latitudes = _convert_block_to_lonlat(config, origin, population.positions_m).T
    columns = {
        "species": [template.species for template in population.templates],
        "herd": population.herds,
        "length_m": population.lengths_m,
        "longitude": longitudes,
        "latitude": latitudes,
    }
    return pd.DataFrame(columns).rename_axis("animal")


def _convert_block_to_lonlat(
    config: FlightConfig, origin: SceneOrigin, block_points_m: Floats
) -> Floats:
    return origin.to_degrees(
        apply_homography(
            build_similarity_transform(clockwise_deg=config.bearing_deg), block_points_m
        )
    )


def _compute_timestamp(config: FlightConfig, seconds: float) -> datetime:
    return config.start + timedelta(seconds=math.floor(seconds))
