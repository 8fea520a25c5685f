"""Build disjoint polygons for the sampling units."""

from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import compute_area_km2, label_touching_shapes
from wildsurvey.sampling.units.adjacency import label_adjacent_lines
from wildsurvey.sampling.units.membership import EXCLUDED_UNIT, are_blocks

WHOLE_AREA = "Survey area"
SLIVER_KM2 = 1e-9
_MOSAICS = "Mosaics"
_FULL_COUNT_BLOCKS = "Blocks counted in full"
_MIN_BLOCK_LINES = 3
_MIN_SAMPLE_TRANSECTS = 2
_PHOTOS_PER_PATCH = 16


def build_unit_polygons(
    footprints: gpd.GeoDataFrame,
    photo_units: pd.Series,
    unit_shapes: gpd.GeoDataFrame,
    zones: gpd.GeoDataFrame | None = None,
    *,
    is_legacy: bool = False,
) -> gpd.GeoDataFrame:
    """Partition the surveyed area into units, with columns `unit`, `in_full` and geometry.

    If `unit_shapes` are blocks, each unit is the surveyed area inside its block. Otherwise mosaics
    and blocks of adjacent flight lines are counted in full, and transects sample the remainder.
    With fewer than two transects, each contiguous area is one block. `photo_units` is the result
    of `assign_photos`. With `is_legacy`, every flight line is a transect, as in release 0.1.
    """
    used = photo_units[photo_units != EXCLUDED_UNIT]
    photos = footprints.geometry[used.index].to_numpy()
    mosaics = footprints.geometry[footprints["kind"] == "mosaic"].to_numpy()
    if are_blocks(unit_shapes):
        shapes = _clip_blocks_to_footprints(
            unit_shapes.geometry.to_numpy(), np.concatenate([mosaics, photos])
        )
        rows = [
            (name, False, shape) for name, shape in zip(unit_shapes["name"], shapes, strict=True)
        ]
    else:
        transects, min_transect_count = used, 1
        if not is_legacy:
            transects = _find_transects(photos, used, are_lines_defined=not unit_shapes.empty)
            min_transect_count = _MIN_SAMPLE_TRANSECTS
        in_block = transects.isna().to_numpy()
        block_shapes = np.concatenate([mosaics, photos[in_block]])
        if used.empty or (len(block_shapes) and transects.nunique() < min_transect_count):
            all_shapes = np.concatenate([mosaics, photos])
            blocks = pd.Series(all_shapes).groupby(label_touching_shapes(all_shapes))
            rows = [(f"Block {n + 1}", False, shapely.union_all(block)) for n, block in blocks]
        else:
            members = transects.groupby(transects, sort=False).indices
            planned_strata = _find_planned_strata(unit_shapes, zones)
            groups = [
                _clip_to_stratum(photos[rows], planned_strata.get(name))
                for name, rows in members.items()
            ]
            in_full, *strips = _build_disjoint_unions([block_shapes, *groups])
            rows = [(_FULL_COUNT_BLOCKS if in_block.any() else _MOSAICS, True, in_full)]
            rows += [(name, False, strip) for name, strip in zip(members, strips, strict=True)]
    units = gpd.GeoDataFrame(rows, columns=["unit", "in_full", "geometry"], crs=footprints.crs)
    return units[compute_area_km2(units.geometry.to_numpy()) > SLIVER_KM2].reset_index(drop=True)


def _find_transects(photos: Any, line_names: pd.Series, *, are_lines_defined: bool) -> pd.Series:
    """Return each photo's transect name, or NaN if its flight line is part of a block.

    Two adjacent lines are one out-and-back transect, named after the first. Lines that the user
    defined are a sampling design, and stay separate unless they all form a single block.
    """
    if line_names.empty:
        return line_names
    line_indices, _ = pd.factorize(line_names)
    labels = label_adjacent_lines(photos, line_indices)
    if are_lines_defined and labels.any():
        return line_names
    photo_labels = labels[line_indices]
    is_transect = np.bincount(labels)[photo_labels] < _MIN_BLOCK_LINES
    return line_names.groupby(photo_labels).transform("first").where(is_transect)


def _find_planned_strata(units: gpd.GeoDataFrame, zones: gpd.GeoDataFrame | None) -> dict[str, Any]:
    """Return the polygon of each transect's planned stratum, by transect name.

    A transect's end photos overlap the adjacent stratum. Treating those slivers as units would
    inflate that stratum's degrees of freedom.
    """
    if zones is None or "stratum" not in units:
        return {}
    # Copies, as a prepared shape is not safe to share between threads.
    shapes = shapely.from_wkb(zones.geometry.to_wkb().to_numpy())
    shapely.prepare(shapes)
    by_name = {name.casefold(): shape for name, shape in zip(zones["name"], shapes, strict=True)}
    pairs = zip(units["name"], units["stratum"], strict=True)
    return {name: by_name.get(stratum.casefold()) for name, stratum in pairs}


def _clip_to_stratum(photos: Any, stratum_shape: shapely.Geometry | None) -> Any:
    if stratum_shape is not None:
        crosses_boundary = ~shapely.contains(stratum_shape, photos)
        photos[crosses_boundary] = shapely.buffer(
            shapely.intersection(photos[crosses_boundary], stratum_shape), 0
        )
    return photos


def _clip_blocks_to_footprints(blocks: Any, footprints: Any) -> list[shapely.Geometry]:
    tree = shapely.STRtree(footprints)
    clipped = [
        block.intersection(shapely.union_all(footprints[tree.query(block, "intersects")]))
        for block in blocks
    ]
    # Where a footprint only touches a block, it leaves a line beside the polygons.
    return [shape.buffer(0) for shape in clipped]


def _build_disjoint_unions(groups: list[Any]) -> list[shapely.Geometry]:
    """Return the union of each group of footprints, assigning overlaps to the earliest group.

    Small patches are subtracted rather than whole strips, so that the cost stays linear in the
    number of photos even if all strips intersect.
    """
    patches = [
        [
            shapely.union_all(group[start : start + _PHOTOS_PER_PATCH])
            for start in range(0, len(group), _PHOTOS_PER_PATCH)
        ]
        for group in groups
    ]
    group_indices = np.repeat(
        np.arange(len(groups)), [len(group_patches) for group_patches in patches]
    )
    tree = shapely.STRtree([patch for group_patches in patches for patch in group_patches])
    shapes = []
    for group_index, group_patches in enumerate(patches):
        candidates = np.unique(tree.query(np.array(group_patches, object), "intersects")[1])
        assigned_area = shapely.union_all(
            tree.geometries[candidates[group_indices[candidates] < group_index]]
        )
        shapes.append(shapely.union_all(group_patches).difference(assigned_area))
    return shapes
