"""Write the rasters and data sets that tests read."""

from functools import cache

import numpy as np
import openpyxl
import pyproj
import rasterio
from affine import Affine
from PIL import Image
from scipy.spatial import KDTree

from benchmarks.simulation.wildlife.herds import render_herd
from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_centres

UTM = "EPSG:32736"
UTM_TRANSFORM = Affine(0.04, 0, 500_000, 0, -0.04, 9_700_000)
"""Geotransform with 4 cm pixels on the central meridian of UTM zone 36S, near 33° E, 2.7° S."""
GEOD = pyproj.Geod(ellps="WGS84")
_render_cached_herd = cache(render_herd)


def write_raster(path, pixels, transform=UTM_TRANSFORM, crs=UTM, descriptions=None, **options):
    bands = np.atleast_3d(pixels).transpose(2, 0, 1)
    band_count, height, width = bands.shape
    path.parent.mkdir(parents=True, exist_ok=True)
    options.setdefault("driver", "GTiff")
    shape = {"width": width, "height": height, "count": band_count, "dtype": bands.dtype}
    with rasterio.open(path, "w", crs=crs, transform=transform, **shape, **options) as raster:
        raster.write(bands)
        if descriptions:
            raster.descriptions = descriptions
    return path


def write_dataset(directory, species="sheep", names="[seal, sheep]", class_id=1):
    for split, seeds in {"train": (1, 2, 3), "val": (4, 5)}.items():
        (directory / "images" / split).mkdir(parents=True)
        (directory / "labels" / split).mkdir(parents=True)
        for seed in seeds:
            pixels, boxes = _render_cached_herd(384, 384, 6, species, seed=seed)
            Image.fromarray(pixels).save(
                directory / "images" / split / f"plain_{seed}.jpg", quality=95
            )
            rows = np.hstack([get_box_centres(boxes), boxes[:, 2:] - boxes[:, :2]]) / 384
            lines = [f"{class_id} {' '.join(map(str, row))}\n" for row in rows]
            (directory / "labels" / split / f"plain_{seed}.txt").write_text("".join(lines))
    (directory / "data.yaml").write_text(f"train: images/train\nval: images/val\nnames: {names}\n")
    return directory / "data.yaml"


def get_box_centres(boxes):
    return compute_box_centres(
        np.asarray(boxes[BOX_COLUMNS] if hasattr(boxes, "columns") else boxes)
    )


def assert_same_points(actual, expected, tolerance):
    """Assert that `actual` and `expected` points match one to one, at distances
    under `tolerance`.
    """
    assert len(actual) == len(expected)
    distances, nearest_indices = KDTree(actual).query(expected)
    assert len(set(nearest_indices)) == len(expected)
    assert distances.max() < tolerance


def to_utm(animals):
    transformer = pyproj.Transformer.from_crs("EPSG:4326", UTM, always_xy=True)
    return np.column_stack(transformer.transform(animals["longitude"], animals["latitude"]))


def offset_lonlat(longitude, latitude, bearing_deg, distance_m):
    return GEOD.fwd(longitude, latitude, bearing_deg, distance_m)[:2]


def write_workbook(path, sheets, merged_range=None):
    """Write an Excel workbook from a mapping of sheet name to rows. Merge `merged_range` in the
    last sheet.
    """
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if merged_range:
        sheet.merge_cells(merged_range)
    workbook.save(path)
    return path
