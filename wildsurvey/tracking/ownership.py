"""Deduplicate overlapping images by assigning each ground point to one owner image.

The owner is the image with the best grade, and among those the one with the nearest centre. Random
position errors then duplicate as many animals as they omit.
"""

from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import approximate_offsets_m
from wildsurvey.values import Flags, Floats, Ints, to_complex_points, to_xy_array

MAX_RESOLUTION_M = 0.105
"""Coarsest usable resolution: above about 10 cm per pixel, most animals are undetectable."""
_GRADE_PENALTY_M = 1e8
"""Penalty per grade. It exceeds any distance, so grade takes precedence."""
_POINT_BATCH_SIZE = 50_000


def grade_images(images: pd.DataFrame) -> Floats:
    """Return a grade per image (lower is better) from `resolution_m`, `in_colour` and `kind`.

    The criteria, in order, are adequate resolution, colour, mosaic over photo, and finer mosaic. A
    preview, hillshade or thermal duplicate therefore owns no area covered by the main imagery.
    """
    resolution_m = images["resolution_m"].to_numpy(float)
    is_photo = (images["kind"] == "photo").to_numpy()
    octave = np.floor(np.log2(np.nan_to_num(resolution_m / MAX_RESOLUTION_M, nan=1))).clip(-9, 9)
    penalties = 2 * (resolution_m > MAX_RESOLUTION_M) + ~images["in_colour"].to_numpy(bool)
    return np.asarray(20 * penalties + np.where(is_photo, 10, octave))


def rank_views(distances_m: Floats, grades: Floats) -> Floats:
    """Return view ranks from distances to the image centre and image grades. Lower is better."""
    return np.asarray(distances_m + _GRADE_PENALTY_M * grades)


def rank_lonlat_views(lonlat: Floats, centres: Floats, grades: Floats) -> Floats:
    """Return `rank_views` for points and image centres given as (longitude, latitude)."""
    return rank_views(np.linalg.norm(approximate_offsets_m(centres, lonlat), axis=-1), grades)


def flag_owned_points(lonlat: Floats, image_ids: Ints, images: gpd.GeoDataFrame) -> Flags:
    """Return whether each point is owned by the image in which it was observed.

    `images` are the processed images, and `image_ids` gives each point's index label in it. An
    image with no footprint owns all its own points and no others.
    """
    footprints = images.geometry.to_numpy()
    shapely.prepare(footprints)
    tree = shapely.STRtree(footprints)
    centres = images[["longitude", "latitude"]].to_numpy(float)
    grades = grade_images(images)
    source_indices = images.index.get_indexer(image_ids)
    is_owned = np.ones(len(lonlat), bool)
    georeferenced_rows = np.flatnonzero(~shapely.is_missing(footprints)[source_indices])
    for start in range(0, len(georeferenced_rows), _POINT_BATCH_SIZE):
        rows = georeferenced_rows[start : start + _POINT_BATCH_SIZE]
        point_indices, candidate_indices = tree.query(shapely.points(lonlat[rows]))
        rows = rows[point_indices]
        candidate_ranks = rank_lonlat_views(
            lonlat[rows], centres[candidate_indices], grades[candidate_indices]
        )
        source_ranks = rank_lonlat_views(
            lonlat[rows], centres[source_indices[rows]], grades[source_indices[rows]]
        )
        is_outranked = (candidate_ranks < source_ranks) | (
            (candidate_ranks == source_ranks) & (candidate_indices < source_indices[rows])
        )
        rows, candidate_indices = rows[is_outranked], candidate_indices[is_outranked]
        is_owned[rows[shapely.intersects_xy(footprints[candidate_indices], lonlat[rows])]] = False
    return is_owned


def partition_footprints(images: gpd.GeoDataFrame) -> Any:
    """Return the part of each footprint that its image owns. The parts
    partition the covered area.
    """
    centres = images[["longitude", "latitude"]].to_numpy(float)
    origin, scale = centres[0], approximate_offsets_m(centres[0] - 1, centres[0])
    footprints = shapely.transform(
        images.geometry.to_numpy(), lambda coordinates: (coordinates - origin) * scale
    )
    centres, grades = (centres - origin) * scale, grade_images(images)
    source_indices, candidate_indices = shapely.STRtree(footprints).query(footprints)
    offsets = centres[candidate_indices] - centres[source_indices]
    distances_m, grade_differences = (
        np.linalg.norm(offsets, axis=1),
        grades[source_indices] - grades[candidate_indices],
    )
    is_dominated = (grade_differences > 0) | (
        (grade_differences == 0) & (distances_m == 0) & (candidate_indices < source_indices)
    )
    pairs = np.flatnonzero(is_dominated | ((grade_differences == 0) & (distances_m > 0)))
    # Subtract the nearest candidates first, so that most of the others can be skipped.
    pairs = pairs[np.argsort(np.where(is_dominated, -1, distances_m)[pairs], kind="stable")]
    regions = footprints.copy()
    for _, batch in pd.Series(pairs).groupby(
        pd.Series(source_indices[pairs]).groupby(source_indices[pairs]).cumcount()
    ):
        rows = batch.to_numpy()
        corners = shapely.bounds(regions[source_indices[rows]]).reshape(-1, 2, 2)
        corners -= (centres[source_indices[rows]] + offsets[rows] / 2)[:, None]
        rows = rows[
            is_dominated[rows] | ((corners * offsets[rows, None]).max(axis=1).sum(axis=1) > 0)
        ]
        removed, bisected_rows = footprints[candidate_indices[rows]], rows[~is_dominated[rows]]
        removed[~is_dominated[rows]] = _clip_to_half_plane(
            footprints[candidate_indices[bisected_rows]],
            centres[source_indices[bisected_rows]] + offsets[bisected_rows] / 2,
            offsets[bisected_rows],
        )
        # Where a footprint only touches the half-plane, clipping leaves a line or a point.
        is_mixed = shapely.get_type_id(removed) != shapely.GeometryType.POLYGON
        removed[is_mixed] = shapely.buffer(removed[is_mixed], 0)
        regions[source_indices[rows]] = shapely.difference(regions[source_indices[rows]], removed)
    return shapely.transform(regions, lambda coordinates: coordinates / scale + origin)


def _clip_to_half_plane(shapes: Any, origins: Floats, normals: Floats) -> Any:
    """Clip each shape to the half-plane that starts at its origin and extends along its normal."""
    extents = np.abs(shapely.bounds(shapes) - np.tile(origins, 2)).sum(axis=1)
    scaled_normals = to_complex_points(normals) / np.abs(to_complex_points(normals)) * extents
    corners = to_complex_points(origins)[:, None] + scaled_normals[:, None] * np.array(
        [1j, 1 + 1j, 1 - 1j, -1j]
    )
    return shapely.intersection(shapes, shapely.polygons(to_xy_array(corners)))
