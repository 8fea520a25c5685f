"""Generalise positions, surveyed areas and zones to the cells of a fixed global grid.

Nothing finer than a cell leaves this module: no outline, and no area within a cell.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.estimation.herds import HERD_GAP_M, cluster_animals
from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.geometry.geodesy import compute_area_km2, find_containing_shapes
from wildsurvey.values import WGS84, Flags, Floats, Ints, to_complex_points, to_xy_array

CELL_SIZES_DEG = (0.001, 0.002, 0.01, 0.05, 0.1, 0.5, 1.0)
"""Each size is a multiple of the previous one, so the grids are nested."""
MIN_DEFAULT_CELL_SIZE_DEG = 0.01
METRES_PER_DEGREE = 111_000
_DEFAULT_CELLS_ACROSS = 25
_MAX_CELLS_ACROSS = 120
_PATCH_GAP_CELLS = 0.05
"""Shapes or points that are closer than this fraction of a cell form one patch."""
_EDGE_OFFSETS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_NEIGHBOUR_OFFSETS = (*_EDGE_OFFSETS, (-1, -1), (-1, 1), (1, -1), (1, 1))
_CellKey = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Grid:
    """A survey's points and shapes, assigned to grid cells."""

    cells: gpd.GeoDataFrame
    """`longitude` and `latitude` (centre), `is_searched`, `searched_km2` and geometry.
    `searched_km2` is NaN in a generalised grid.
    """
    rows: Ints
    """The row of `cells` for each input point."""
    zones: gpd.GeoDataFrame
    """`name` and geometry. In a generalised grid each zone is a union of whole cells."""
    tolerance_deg: float
    """Maximum distance of a point outside its cell, along each axis."""


def choose_cell_size_deg(shapes: Any, requested_deg: float | None) -> float:
    """Return the smallest of `CELL_SIZES_DEG` that suits `requested_deg` and `shapes`.

    The default is about 1 km and grows with the extent. A requested size is rounded up, to at most
    the largest size. The extent is measured in whole cells, so that the choice discloses nothing.
    """
    bounds = shapely.total_bounds(shapes) if len(shapes) else np.zeros(4)
    cells_across = _MAX_CELLS_ACROSS if requested_deg else _DEFAULT_CELLS_ACROSS
    for size_deg, finer_deg in pairwise(reversed(CELL_SIZES_DEG)):
        extent_deg = np.ptp(_compute_cell_keys(bounds, size_deg), axis=0).max() * size_deg
        if finer_deg < (requested_deg or MIN_DEFAULT_CELL_SIZE_DEG) or (
            extent_deg > cells_across * finer_deg
        ):
            return size_deg
    return CELL_SIZES_DEG[0]


def build_exact_grid(
    size_deg: float, surveyed_shapes: Any, lonlat: Floats, zones: gpd.GeoDataFrame
) -> Grid:
    """Return the cells that hold part of the disjoint `surveyed_shapes` or a point of `lonlat`.

    The result has exact areas and zones, so it must not be used in a shared output.
    """
    shapes = _list_polygons(surveyed_shapes)
    keys, shape_indices = _intersect_cells(shapes, size_deg)
    cell_polygons = [_build_cell_polygon(key, size_deg) for key in keys]
    parts_km2 = compute_area_km2(shapely.intersection(cell_polygons, shapes[shape_indices]))
    areas_km2: dict[_CellKey, float] = defaultdict(float)
    for key, area_km2 in zip(keys, parts_km2, strict=True):
        areas_km2[key] += area_km2
    cells, rows = _tabulate_cells(size_deg, areas_km2, _compute_cell_keys(lonlat, size_deg), {})
    return Grid(cells, rows, zones, 0.0)


def build_generalised_grid(
    size_deg: float,
    surveyed_shapes: Any,
    lonlat: Floats,
    zones: gpd.GeoDataFrame,
    previous_clusters: pd.DataFrame | None = None,
) -> Grid:
    """Return the cells that hold part of `surveyed_shapes` or a point of `lonlat`, for sharing.

    A colony that appears in four cells lies at their common corner. So each patch of shapes or
    points that is no larger than a cell is assigned entirely to the cell of its centre. A cell
    whose centre is outside `zones` is merged with a neighbour inside them, because a published park
    boundary would confine its animals to a fraction of the cell.

    `previous_clusters` is the result of `cluster_points` for similar points, and only saves time.
    """
    shapes = _list_polygons(surveyed_shapes)
    zone_parts = zones[["name", "geometry"]].explode()
    zone_parts = zone_parts[shapely.area(zone_parts.geometry.to_numpy()) > 0]
    patches, patch_indices = _find_shape_patches(
        np.append(shapes, zone_parts.geometry.to_numpy()), size_deg
    )
    shape_patches, zone_patches = np.split(patch_indices, [len(shapes)])
    patch_keys = _compute_cell_keys((patches[:, :2] + patches[:, 2:]) / 2, size_deg)
    surveyed_keys = {
        *_intersect_cells(shapes[shape_patches < 0], size_deg)[0],
        *_to_tuples(patch_keys[shape_patches[shape_patches >= 0]]),
    }

    point_patches = find_containing_shapes(lonlat, shapely.box(*patches.T))
    point_boxes = np.empty((len(lonlat), 4))
    point_boxes[point_patches >= 0] = patches[point_patches[point_patches >= 0]]
    point_boxes[point_patches < 0] = _find_herd_boxes(
        lonlat[point_patches < 0], size_deg, previous_clusters
    )
    point_keys = _compute_cell_keys((point_boxes[:, :2] + point_boxes[:, 2:]) / 2, size_deg)

    small_zone_keys = set(_to_tuples(patch_keys[zone_patches[zone_patches >= 0]]))
    zone_by_key = _rasterise_zones(zone_parts[zone_patches < 0], small_zone_keys, size_deg)
    merge_targets = {
        key: neighbour
        for key in {*surveyed_keys, *_to_tuples(_factorise_keys(point_keys)[1])}
        - zone_by_key.keys()
        if (neighbour := _find_neighbour(key, zone_by_key))
    }
    zone_by_key |= {
        key: zone_by_key[target] for key, target in merge_targets.items() if key in surveyed_keys
    }
    cells, rows = _tabulate_cells(
        size_deg, dict.fromkeys(surveyed_keys, np.nan), point_keys, merge_targets
    )
    # Rounded up to tenths of a cell, so that it does not disclose a patch's size.
    tolerance_tenths = np.ceil(5 * compute_box_lengths(point_boxes).max(initial=0) / size_deg)
    return Grid(
        cells.assign(searched_km2=np.nan),
        rows,
        _dissolve_cells(zone_by_key, size_deg),
        float(tolerance_tenths * size_deg / 10),
    )


def cluster_points(
    lonlat: Floats, size_deg: float, previous: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Return `cluster_animals` for points of any species, with the gap that joins a patch."""
    gap_m = max(HERD_GAP_M, _PATCH_GAP_CELLS * size_deg * METRES_PER_DEGREE)
    points = pd.DataFrame(lonlat, columns=["longitude", "latitude"])
    return cluster_animals(points.assign(species=0), gap_m, previous)


def flag_small_zones(zones: np.ndarray, size_deg: float) -> Flags:
    """Flag the `zones` that have no part larger than a cell, and so may outline colonies."""
    parts, zone_indices = shapely.get_parts(zones, return_index=True)
    is_large = compute_box_lengths(shapely.bounds(parts)) > size_deg
    return np.asarray(~np.isin(np.arange(len(zones)), zone_indices[is_large]))


def has_patch_near_boundary(shapes: np.ndarray, zones: np.ndarray, size_deg: float) -> bool:
    """Return whether a patch of `shapes` no larger than a cell could cross the boundary of a large
    zone, from some position with its centre in the same cell.

    The areas on each side of the boundary would then give the patch's distance from it.
    """
    patches = _find_shape_patches(_list_polygons(shapes), size_deg)[0]
    keys = _compute_cell_keys((patches[:, :2] + patches[:, 2:]) / 2, size_deg)
    extents = shapely.box(*(size_deg * np.hstack([keys - 0.5, keys + 1.5])).T)
    is_small = flag_small_zones(zones, size_deg)
    # The buffer closes the rounding gaps between a zone and the small zones cut out of it.
    small_zones = shapely.union_all(shapely.buffer(zones[is_small], 1e-7))
    filled_zones = shapely.union(zones[~is_small], small_zones)[:, None]
    is_touched = shapely.intersects(zones[~is_small, None], extents)
    return bool((is_touched & ~shapely.covers(filled_zones, extents)).any())


def flag_divided_cells(cells: np.ndarray, zones: np.ndarray, tolerance_deg: float) -> Flags:
    """Flag the `cells` that are within `tolerance_deg` of two or more `zones`."""
    extents = shapely.buffer(cells, tolerance_deg, join_style="mitre")
    cell_indices = shapely.STRtree(extents).query(zones, "intersects")[1]
    return np.asarray(np.bincount(cell_indices, minlength=len(cells)) > 1)


def _list_polygons(shapes: Any) -> np.ndarray:
    parts = shapely.get_parts(shapes)
    return np.asarray(parts[shapely.area(parts) > 0])


def _compute_cell_keys(lonlat: Floats, size_deg: float) -> Ints:
    """Return the grid column and row of each point."""
    return np.asarray(np.floor(np.reshape(lonlat, (-1, 2)) / size_deg), int)


def _factorise_keys(keys: Ints) -> tuple[Ints, Ints]:
    """Return each row's index among the distinct `keys`, and those keys."""
    indices, unique_keys = pd.factorize(to_complex_points(keys.astype(float)))
    return indices, to_xy_array(unique_keys).astype(int)


def _to_tuples(keys: Ints) -> list[_CellKey]:
    return [(x, y) for x, y in keys.tolist()]


def _build_cell_polygon(key: _CellKey, size_deg: float) -> shapely.Polygon:
    x, y = key
    return shapely.box(*(round(edge * size_deg, 6) for edge in (x, y, x + 1, y + 1)))


def _list_candidate_keys(shapes: np.ndarray, size_deg: float) -> list[_CellKey]:
    """Return the keys of the cells that the bounding boxes of `shapes` overlap."""
    corners = np.unique(_compute_cell_keys(shapely.bounds(shapes), size_deg).reshape(-1, 4), axis=0)
    return sorted(
        {
            key
            for west, south, east, north in corners.tolist()
            for key in product(range(west, east + 1), range(south, north + 1))
        }
    )


def _intersect_cells(shapes: np.ndarray, size_deg: float) -> tuple[list[_CellKey], Ints]:
    """Return the cell key and the shape index of each pair whose interiors intersect."""
    keys = _list_candidate_keys(shapes, size_deg)
    cells = np.array([_build_cell_polygon(key, size_deg) for key in keys], object)
    interiors = shapely.buffer(cells, -1e-9, join_style="mitre")
    shape_indices, cell_indices = shapely.STRtree(interiors).query(shapes, "intersects")
    return [keys[index] for index in cell_indices], shape_indices


def _find_shape_patches(shapes: np.ndarray, size_deg: float) -> tuple[Floats, Ints]:
    """Return the box of each cluster of small shapes that fits in a cell, and each shape's index
    among those boxes, or -1.
    """
    bounds = shapely.bounds(shapes).reshape(-1, 4)
    is_small = compute_box_lengths(bounds) <= size_deg
    padding = size_deg * _PATCH_GAP_CELLS / 2 * np.array([-1, -1, 1, 1])
    clusters = shapely.get_parts(shapely.union_all(shapely.box(*(bounds[is_small] + padding).T)))
    # A tenth of the padding remains, to keep an animal on the border of the imagery in its patch.
    boxes = shapely.bounds(clusters).reshape(-1, 4) - 0.9 * padding
    fits = compute_box_lengths(boxes) <= size_deg
    centres = (bounds[:, :2] + bounds[:, 2:]) / 2
    return boxes[fits], np.where(is_small, find_containing_shapes(centres, clusters[fits]), -1)


def _find_herd_boxes(
    lonlat: Floats, size_deg: float, previous_clusters: pd.DataFrame | None
) -> Floats:
    """Return the box of each point's cluster if that fits in a cell, and otherwise of the point."""
    zero_area_boxes = np.hstack([lonlat, lonlat])
    if not len(lonlat):
        return zero_area_boxes
    clusters = cluster_points(lonlat, size_deg, previous_clusters)
    herds = clusters.groupby("herd")[["longitude", "latitude"]]
    boxes = np.hstack([herds.transform("min"), herds.transform("max")])
    return np.where((compute_box_lengths(boxes) <= size_deg)[:, None], boxes, zero_area_boxes)


def _rasterise_zones(
    large_parts: gpd.GeoDataFrame, small_zone_keys: set[_CellKey], size_deg: float
) -> dict[_CellKey, str]:
    """Return the name of the zone at the centre of each cell.

    A small zone is cut out of the zone around it, so the centre of a cell in `small_zone_keys` is
    not sampled. Such a cell takes a neighbour's zone if all four neighbours have one.
    """
    shapes, names = large_parts.geometry.to_numpy(), large_parts["name"].to_list()
    keys = [key for key in _list_candidate_keys(shapes, size_deg) if key not in small_zone_keys]
    indices = find_containing_shapes((np.reshape(keys, (-1, 2)) + 0.5) * size_deg, shapes)
    zone_by_key = {
        key: names[index] for key, index in zip(keys, indices, strict=True) if index >= 0
    }
    return zone_by_key | {
        (x, y): zone_by_key[x - 1, y]
        for x, y in small_zone_keys
        if all((x + dx, y + dy) in zone_by_key for dx, dy in _EDGE_OFFSETS)
    }


def _find_neighbour(key: _CellKey, candidates: dict[_CellKey, str]) -> _CellKey | None:
    """Return the first adjacent cell that is in `candidates`, or None."""
    neighbours = ((key[0] + dx, key[1] + dy) for dx, dy in _NEIGHBOUR_OFFSETS)
    return next((neighbour for neighbour in neighbours if neighbour in candidates), None)


def _unite_cells(keys: list[_CellKey], size_deg: float) -> shapely.Geometry:
    return shapely.union_all([_build_cell_polygon(key, size_deg) for key in sorted(set(keys))])


def _dissolve_cells(zone_by_key: dict[_CellKey, str], size_deg: float) -> gpd.GeoDataFrame:
    names = sorted(set(zone_by_key.values()))
    shapes = [
        _unite_cells([key for key, zone in zone_by_key.items() if zone == name], size_deg)
        for name in names
    ]
    return gpd.GeoDataFrame({"name": names}, geometry=shapes, crs=WGS84)


def _tabulate_cells(
    size_deg: float,
    searched_km2: dict[_CellKey, float],
    point_keys: Ints,
    merge_targets: dict[_CellKey, _CellKey],
) -> tuple[gpd.GeoDataFrame, Ints]:
    """Return `Grid.cells` and `Grid.rows`. `searched_km2` has a key for each surveyed cell."""
    point_indices, unique_keys = _factorise_keys(point_keys)
    occupied_keys = _to_tuples(unique_keys)
    groups: dict[_CellKey, list[_CellKey]] = defaultdict(list)
    for key in {*searched_km2, *occupied_keys}:
        groups[merge_targets.get(key, key)].append(key)
    cells = [
        (
            *((np.array(target) + 0.5) * size_deg).round(6),
            any(key in searched_km2 for key in members),
            sum(searched_km2.get(key, 0.0) for key in members),
            _unite_cells([target, *members], size_deg),
        )
        for target, members in sorted(groups.items())
    ]
    rows = {key: row for row, target in enumerate(sorted(groups)) for key in groups[target]}
    columns = ["longitude", "latitude", "is_searched", "searched_km2", "geometry"]
    return (
        gpd.GeoDataFrame(cells, columns=columns, crs=WGS84).astype({"is_searched": bool}),
        np.array([rows[key] for key in occupied_keys], int)[point_indices],
    )
