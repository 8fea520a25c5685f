"""Test that the committed sample files are consistent with each other and with their generator."""

import json
import re
from datetime import datetime

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import rasterio
import shapely
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from pyproj import Geod
from rasterio.warp import transform_bounds
from scipy.spatial import KDTree

from benchmarks.simulation import savanna_park as park
from benchmarks.simulation.sample import EARLIER_DIRECTORY_NAMES, plan_earlier_transects
from benchmarks.simulation.terrain.scene import list_positions, render_scene
from wildsurvey.resources import SAMPLE

PHOTO_PATHS = sorted((SAMPLE / "imagery" / "transects").glob("*.JPG"))
MOSAIC_SOURCE = "imagery/mosaic.tif"
CENTRE_TOLERANCE_M = 0.4
"""Allows for the offset between a bent animal's position and its box centre."""


@pytest.fixture(scope="module")
def animals():
    table = pd.read_csv(SAMPLE / "true_animals.csv")
    points = gpd.points_from_xy(table.longitude, table.latitude, crs=4326)
    return gpd.GeoDataFrame(table, geometry=points).to_crs(park.SCENE_ORIGIN.crs)


@pytest.fixture(scope="module")
def boxes():
    table = pd.read_csv(SAMPLE / "true_boxes.csv")
    return table.assign(x=(table.x1 + table.x2) / 2, y=(table.y1 + table.y2) / 2)


def project_pixels_to_lonlat(path, x, y):
    """Return the longitudes and latitudes of pixels, using only the photo's metadata."""
    with Image.open(path) as photo:
        exif, xmp, (width, height) = photo.getexif(), photo.info["xmp"].decode(), photo.size
    dji = {name: float(value) for name, value in re.findall(r'drone-dji:(\w+)="(.*?)"', xmp)}
    gps = exif.get_ifd(IFD.GPSInfo)
    east, south = (
        np.dot(np.array(gps[tag], float), [1, 1 / 60, 1 / 3600])
        for tag in (GPS.GPSLongitude, GPS.GPSLatitude)
    )
    focal_px = exif.get_ifd(IFD.Exif)[Base.FocalLengthIn35mmFilm] * np.hypot(width, height) / 43.267
    right, up = x - width / 2, height / 2 - y
    bearings = dji["GimbalYawDegree"] + np.degrees(np.arctan2(right, up))
    distances_m = np.hypot(right, up) * dji["RelativeAltitude"] / focal_px
    camera = np.full(len(x), east), np.full(len(x), -south)
    return Geod(ellps="WGS84").fwd(*camera, bearings, distances_m)[:2]


def find_nearest_animals(animals, points):
    """Return the true animal nearest to each point, and its distance in metres."""
    distances_m, nearest = KDTree(animals.get_coordinates()).query(points)
    return animals.iloc[nearest], distances_m


def test_sample_is_under_25_megabytes():
    assert 0 < sum(path.stat().st_size for path in SAMPLE.rglob("*") if path.is_file()) < 25e6


def test_sample_animals_lie_in_their_recorded_zone(animals):
    zones = gpd.read_file(SAMPLE / "zones.geojson").to_crs(park.SCENE_ORIGIN.crs).set_index("name")
    assert zones.union_all().area == pytest.approx(zones.area.sum())
    assert shapely.contains(zones.geometry[animals.zone].values, animals.geometry.values).all()


def test_mosaic_boxes_match_animals_inside_mask(animals, boxes):
    image_boxes = boxes[boxes.source == MOSAIC_SOURCE]
    with rasterio.open(SAMPLE / MOSAIC_SOURCE) as mosaic:
        assert "Simulated" in mosaic.tags()["TIFFTAG_IMAGEDESCRIPTION"]
        points = np.column_stack(mosaic.xy(image_boxes.y, image_boxes.x, offset="ul"))
        nearest_animals, distances_m = find_nearest_animals(animals, points)
        inside = animals.clip(tuple(mosaic.bounds))
        mask_values = mosaic.read_masks(1)[
            rasterio.transform.rowcol(mosaic.transform, inside.geometry.x, inside.geometry.y)
        ]
    assert distances_m.max() < CENTRE_TOLERANCE_M
    assert list(nearest_animals.species) == list(image_boxes.species)
    assert list(nearest_animals.index) == list(image_boxes.animal)
    assert sorted(nearest_animals.index) == sorted(inside.index[mask_values > 0])


def test_photo_metadata_projects_boxes_onto_true_animals(animals, boxes):
    errors_m = []
    for source, image_boxes in boxes[boxes.source != MOSAIC_SOURCE].groupby("source"):
        untruncated_boxes = image_boxes[
            (image_boxes.x1 > 0)
            & (image_boxes.y1 > 0)
            & (image_boxes.x2 < 1024)
            & (image_boxes.y2 < 768)
        ]
        lonlat = project_pixels_to_lonlat(
            SAMPLE / source, untruncated_boxes.x.to_numpy(), untruncated_boxes.y.to_numpy()
        )
        points = gpd.points_from_xy(*lonlat, crs=4326).to_crs(park.SCENE_ORIGIN.crs)
        nearest_animals, distances_m = find_nearest_animals(
            animals, shapely.get_coordinates(points)
        )
        assert list(nearest_animals.species) == list(untruncated_boxes.species)
        assert list(nearest_animals.index) == list(untruncated_boxes.animal)
        errors_m += list(distances_m)
    assert max(errors_m) < CENTRE_TOLERANCE_M
    assert np.median(errors_m) < 0.1


def test_sample_photos_are_marked_simulated_and_ordered_by_time():
    times = []
    for path in PHOTO_PATHS:
        with Image.open(path) as photo:
            exif = photo.getexif()
        assert "Simulated" in exif[Base.ImageDescription]
        capture_time = exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal]
        times.append(datetime.strptime(capture_time, "%Y:%m:%d %H:%M:%S"))
    assert times == sorted(set(times))


def test_each_stratum_contains_five_transects_outside_mosaic():
    transects = park.plan_transects()
    strips = [shapely.union_all([frame.footprint for frame in line]) for line in transects]
    assert sum(map(len, transects)) == len(PHOTO_PATHS)
    assert not shapely.intersects(strips, park.MOSAIC_WINDOW.footprint).any()
    for zone in park.build_zones().values():
        inside = [strip for strip in strips if zone.contains(strip)]
        assert len(inside) == 5
        assert shapely.area(inside).sum() > 0.1 * zone.area


@pytest.mark.parametrize("year", park.POPULATIONS)
def test_committed_sample_matches_generator_output(year):
    if year == park.LATEST_YEAR:
        data_directory, path, transects = SAMPLE, PHOTO_PATHS[2], park.plan_transects()
    else:
        data_directory = SAMPLE / EARLIER_DIRECTORY_NAMES[year]
        path = data_directory / "transects" / "DJI_0003.JPG"
        transects = plan_earlier_transects(SAMPLE / "zones.geojson", year)
    scene = park.build_scene(year)
    lonlat = pd.read_csv(data_directory / "true_animals.csv")[["longitude", "latitude"]].to_numpy()
    positions_m = park.SCENE_ORIGIN.to_ground(lonlat)
    assert list_positions(scene.animals) == pytest.approx(positions_m, abs=0.01)
    with Image.open(path) as photo:
        error = render_scene(scene, transects[0][2]) - np.asarray(photo, int)
    assert np.abs(error).mean() < 4


def test_background_is_aligned_with_mosaic():
    west, south, east, north = json.loads((SAMPLE / "background.json").read_bytes())["bbox"]
    with rasterio.open(SAMPLE / MOSAIC_SOURCE) as mosaic:
        mosaic_pixels = mosaic.read(out_shape=(3, 136, 208), masked=True).transpose(1, 2, 0)
        left, bottom, right, top = transform_bounds(mosaic.crs, 4326, *mosaic.bounds)
    with Image.open(SAMPLE / "background.jpg") as background:
        columns = np.interp([left, right], [west, east], [0, background.width])
        rows = np.interp([top, bottom], [south, north], [background.height, 0])
        box = np.column_stack([columns, rows]).ravel()
        shifts_px = [(0, 0), (3, 0), (-3, 0), (0, 3), (0, -3)]
        crops = [
            background.resize((208, 136), box=tuple(box + np.tile(shift, 2))) for shift in shifts_px
        ]
    errors = [np.abs(np.asarray(crop, int) - mosaic_pixels).mean() for crop in crops]
    assert shifts_px[np.argmin(errors)] == (0, 0)


def test_sample_readme_lists_true_counts():
    readme = (SAMPLE / "README.md").read_text(encoding="utf-8")
    counts = pd.concat(
        [
            pd.read_csv(SAMPLE / name / "true_animals.csv")["species"].value_counts()
            for name in (*EARLIER_DIRECTORY_NAMES.values(), ".")
        ],
        axis=1,
    )
    assert len(counts) == 4
    for row in counts.itertuples():
        assert f"| {' | '.join(map(str, row))} |" in readme
