"""Write the sample's imagery and ground truth: `python -m benchmarks.simulation.sample [DIR]`."""

import argparse
import csv
import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from rasterio.features import geometry_mask
from shapely.geometry import mapping

from benchmarks.simulation import savanna_park as park
from benchmarks.simulation.aerial.files import DESCRIPTION, write_mosaic, write_photo
from benchmarks.simulation.aerial.flights import compute_leg_frames, iterate_timed_frames
from benchmarks.simulation.terrain.scene import (
    Scene,
    find_visible_animals,
    list_positions,
    render_scene,
)
from benchmarks.simulation.terrain.window import SceneWindow
from wildsurvey.resources import SAMPLE
from wildsurvey.sampling.planning.layout import generate_transects
from wildsurvey.sampling.units.zones import read_zones

EARLIER_DIRECTORY_NAMES = {2024: "earliest", 2025: "earlier"}
_MOSAIC_QUALITY, _PHOTO_QUALITY, _BACKGROUND_QUALITY = 70, 65, 70
_BOX_HEADER = ("source", "species", "x1", "y1", "x2", "y2", "animal")
CsvRow = Sequence[str | float]


def write_sample_survey(output_directory: Path) -> None:
    """Write the strata, and each year's imagery and ground truth. The README is not modified."""
    output_directory.mkdir(parents=True, exist_ok=True)
    scene = park.build_scene()
    _write_zones(output_directory / "zones.geojson")
    _write_background(output_directory, scene)
    boxes = _write_mosaic(output_directory, scene) + _write_photos(
        output_directory, "imagery/transects", scene, park.plan_transects(), park.LATEST_YEAR
    )
    _write_truth(output_directory, scene, boxes)
    for year in EARLIER_DIRECTORY_NAMES:
        _write_earlier_year(output_directory, year)


def plan_earlier_transects(zones_path: Path, year: int) -> list[list[SceneWindow]]:
    """Return the frames flown to the plan of `year`. In 2025 the last three photos are omitted."""
    design = park.build_flight_design(year)
    legs = generate_transects(read_zones(zones_path), design)
    transects = compute_leg_frames(legs, design, park.SCENE_ORIGIN)
    if year == park.LATEST_YEAR - 1:
        del transects[-1][-3:]
    return transects


def _write_earlier_year(sample_directory: Path, year: int) -> None:
    output_directory = sample_directory / EARLIER_DIRECTORY_NAMES[year]
    scene = park.build_scene(year)
    transects = plan_earlier_transects(sample_directory / "zones.geojson", year)
    boxes = _write_photos(output_directory, "transects", scene, transects, year)
    _write_truth(output_directory, scene, boxes)
    design_json = park.build_flight_design(year).model_dump_json(indent=2)
    (output_directory / "design.json").write_text(design_json + "\n", "utf-8")


def _write_background(output_directory: Path, scene: Scene) -> None:
    """Write the terrain of the whole park without animals, and its WGS 84 bounds."""
    window = park.BACKGROUND_WINDOW
    pixels = render_scene(replace(scene, animals=()), window)
    write_photo(output_directory / "background.jpg", pixels, None, _BACKGROUND_QUALITY)
    # Grid north is within 0.01° of true north this close to the equator.
    bounds = park.SCENE_ORIGIN.to_degrees(window.corners[[3, 1]]).round(8).ravel().tolist()
    (output_directory / "background.json").write_text(json.dumps({"bbox": bounds}) + "\n", "utf-8")


def _write_mosaic(output_directory: Path, scene: Scene) -> list[CsvRow]:
    source, window, outline = "imagery/mosaic.tif", park.MOSAIC_WINDOW, park.build_mosaic_outline()
    pixels = render_scene(scene, window)
    outline_px = shapely.transform(outline, window.to_pixels)
    valid_mask = geometry_mask([outline_px], pixels.shape[:2], (1, 0, 0, 0, 1, 0), invert=True)
    transform = park.SCENE_ORIGIN.compute_geotransform(window)
    write_mosaic(
        output_directory / source,
        pixels,
        park.SCENE_ORIGIN.crs,
        transform,
        valid_mask,
        _MOSAIC_QUALITY,
    )
    return _list_boxes(source, scene, window, outline)


def _write_photos(
    output_directory: Path,
    subdirectory: str,
    scene: Scene,
    transects: Sequence[list[SceneWindow]],
    year: int,
) -> list[CsvRow]:
    boxes: list[CsvRow] = []
    timed_frames = iterate_timed_frames(transects, park.get_take_off_time(year))
    for photo_number, (frame, capture_time) in enumerate(timed_frames, 1):
        source = f"{subdirectory}/DJI_{photo_number:04}.JPG"
        metadata = park.SCENE_ORIGIN.compute_capture_metadata(frame, capture_time)
        write_photo(output_directory / source, render_scene(scene, frame), metadata, _PHOTO_QUALITY)
        boxes += _list_boxes(source, scene, frame, frame.footprint)
    return boxes


def _list_boxes(
    source: str, scene: Scene, window: SceneWindow, outline: shapely.Polygon
) -> list[CsvRow]:
    """Return a row for each animal in `window` whose centre is inside `outline`."""
    animals, boxes = find_visible_animals(scene, window)
    return [
        (source, animal.species, *box, scene.animals.index(animal))
        for animal, box in zip(animals, boxes.round(1).tolist(), strict=True)
        if shapely.intersects_xy(outline, animal.east_m, animal.north_m)
    ]


def _write_truth(output_directory: Path, scene: Scene, boxes: Iterable[CsvRow]) -> None:
    positions = list_positions(scene.animals)
    zones = np.empty(len(positions), object)
    for name, zone in park.build_zones().items():
        zones[shapely.intersects_xy(zone, *positions.T)] = name
    lonlat = park.SCENE_ORIGIN.to_degrees(positions).round(8).tolist()
    rows = [
        (animal.species, *point, zone)
        for animal, point, zone in zip(scene.animals, lonlat, zones, strict=True)
    ]
    header = ("species", "longitude", "latitude", "zone")
    _write_table(output_directory / "true_animals.csv", header, rows)
    _write_table(output_directory / "true_boxes.csv", _BOX_HEADER, boxes)


def _write_zones(path: Path) -> None:
    features = []
    for name, zone in park.build_zones().items():
        outline = shapely.transform(
            zone, lambda points: park.SCENE_ORIGIN.to_degrees(points).round(8)
        )
        geometry = mapping(shapely.orient_polygons(outline))
        features.append({"type": "Feature", "properties": {"name": name}, "geometry": geometry})
    collection = {"type": "FeatureCollection", "description": DESCRIPTION, "features": features}
    path.write_text(json.dumps(collection) + "\n", encoding="utf-8")


def _write_table(path: Path, header: CsvRow, rows: Iterable[CsvRow]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write the simulated sample survey.")
    parser.add_argument("directory", nargs="?", type=Path, default=SAMPLE)
    write_sample_survey(parser.parse_args().directory)
