"""GeoJSON coverage layers for one map viewport. The response size is independent of survey size."""

import hashlib
import threading
from collections.abc import Callable
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from cachetools import LRUCache, cached

from wildsurvey.imagery.warping import TILE_PX, lonlat_to_map_px
from wildsurvey.web.api.features import Extent, assign_grid_cells
from wildsurvey.web.text import format_area, format_count
from wildsurvey.workflows.imagery import coverage
from wildsurvey.workflows.results import Results, cache_in_results

Layer = dict[str, Any]
"""A list of GeoJSON `features`, and an optional `note` for the legend."""

_MAX_SHAPES = 1000
_MAX_VERTICES = 40_000
_TRACK_POINT_SPACING_PX = 12
_MARKER_SPACING_PX = 20
_MIN_GAP_PX = 8
_ZONE_TOLERANCE_DEGREES = 2e-6


@cache_in_results("survey", is_stored=True)
def hash_coverage(results: Results) -> str:
    """Return a hash of the imagery, zones, units and settings. Regrouping animals does not change
    it.
    """
    digest = hashlib.sha256(f"{results.survey.id} {results.settings}".encode())
    for frame, columns in (
        (
            results.images,
            ["content_id", "source", "searched", "unit_choice", "longitude", "latitude"],
        ),
        (results.zones, ["name"]),
        (results.unit_shapes, ["name"]),
    ):
        digest.update(pd.util.hash_pandas_object(frame[columns]).to_numpy().tobytes())
        digest.update(shapely.get_coordinates(frame.geometry.to_numpy()).tobytes())
    return digest.hexdigest()[:16]


def _cache_by_coverage(
    compute: Callable[[Results], gpd.GeoDataFrame],
) -> Callable[[Results], gpd.GeoDataFrame]:
    """Wrap `compute` in a cache that is valid while the surveyed area is unchanged."""
    return cached(LRUCache(2), hash_coverage, condition=threading.Condition())(compute)


_list_track = _cache_by_coverage(coverage.list_track_photos)
_find_gaps = _cache_by_coverage(coverage.find_coverage_gaps)


@_cache_by_coverage
def _build_track_lines(results: Results) -> gpd.GeoDataFrame:
    return coverage.build_track_lines(_list_track(results))


@_cache_by_coverage
def _build_outlines(results: Results) -> gpd.GeoDataFrame:
    """Return the outline of each sampling unit, then that of the unprocessed images."""
    unprocessed_area = shapely.union_all(
        results.images.geometry[~results.images["searched"]].to_numpy()
    )
    names = [*results.units["unit"], "Not searched"]
    return gpd.GeoDataFrame(
        {"name": names, "waiting": np.arange(len(names)) == len(results.units)},
        geometry=[*results.units.geometry, unprocessed_area],
    )


def build_zone_layer(results: Results) -> Layer:
    """Return all zones, simplified but not clipped: their size is independent
    of the photo count.
    """
    shapes = shapely.simplify(results.zones.geometry.to_numpy(), _ZONE_TOLERANCE_DEGREES)
    return {"features": _to_features(results.zones[["name"]], shapes)}


def _build_outline_layer(results: Results, view: Extent) -> Layer:
    """Return the outlines of the surveyed units and of the unprocessed imagery."""
    return {"features": _clip_to_view(_build_outlines(results), view)}


def _build_unscaled_layer(results: Results, view: Extent) -> Layer:
    """Return a point for each photo that has a position but no footprint."""
    photos = _subsample_photos(
        results.images[results.images.geometry.isna()], view, _MARKER_SPACING_PX
    )
    return {"features": _to_point_features(photos, _get_photo_properties(photos))}


def _build_track_layer(results: Results, view: Extent) -> Layer:
    photos = _subsample_photos(_list_track(results), view, _TRACK_POINT_SPACING_PX)
    property_table = _get_photo_properties(photos).join(photos[["number", "left_out"]])
    return {
        "features": _clip_to_view(_build_track_lines(results), view)
        + _to_point_features(photos, property_table)
    }


def _build_footprint_layer(results: Results, view: Extent) -> Layer:
    track = _list_track(results)
    photos = track[_intersects_view(track.geometry.to_numpy(), view)]
    if len(photos) > _MAX_SHAPES:
        return {"features": [], "note": f"zoom in to see these {len(photos):,}"}
    property_table = _get_photo_properties(photos).join(photos["left_out"])
    return {
        "features": _clip_to_view(gpd.GeoDataFrame(property_table, geometry=photos.geometry), view)
    }


def _build_gap_layer(results: Results, view: Extent) -> Layer:
    """Return the coverage gaps, replacing those smaller than `_MIN_GAP_PX` with points."""
    gaps = _find_gaps(results)
    visible_gaps = gaps[_intersects_view(gaps.geometry.to_numpy(), view)].head(_MAX_SHAPES)
    shapes = visible_gaps.geometry.to_numpy().copy()
    is_small = _measure_extent_degrees(shapes) < _MIN_GAP_PX * _get_pixel_height_degrees(view)
    shapes[is_small] = shapely.point_on_surface(shapes[is_small])
    names = [f"Gap of {_format_gap_area(area_km2)}" for area_km2 in visible_gaps["area_km2"]]
    summary = f"{format_count(len(gaps), 'gap')}, {_format_gap_area(gaps['area_km2'].sum())}"
    return {
        "features": _clip_to_view(gpd.GeoDataFrame({"name": names}, geometry=shapes), view),
        "note": "none" if gaps.empty else summary,
    }


LAYER_BUILDERS: dict[str, Callable[[Results, Extent], Layer]] = {
    "outlines": _build_outline_layer,
    "unscaled": _build_unscaled_layer,
    "track": _build_track_layer,
    "footprints": _build_footprint_layer,
    "gaps": _build_gap_layer,
}


def _format_gap_area(area_km2: float) -> str:
    return f"{1e6 * area_km2:,.0f} m²" if area_km2 < 0.01 else format_area(area_km2)


def _get_photo_properties(photos: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame({"image": photos.index, "name": photos["source"]})


def _get_pixel_height_degrees(view: Extent) -> float:
    """Return a screen pixel's height in degrees, which never exceeds its width."""
    latitude = np.clip((view.bounds[1] + view.bounds[3]) / 2, -85, 85)
    return float(360 / TILE_PX / 2**view.zoom * np.cos(np.radians(latitude)))


def _measure_extent_degrees(shapes: np.ndarray) -> np.ndarray:
    return np.asarray(np.ptp(shapely.bounds(shapes).reshape(-1, 2, 2), axis=1).max(axis=1))


def _intersects_view(shapes: np.ndarray, view: Extent) -> np.ndarray:
    bounds = shapely.bounds(shapes)
    overlaps = (bounds[:, :2] <= view.bounds[2:]) & (bounds[:, 2:] >= view.bounds[:2])
    return np.asarray(overlaps.all(axis=1))


def _clip_to_view(frame: gpd.GeoDataFrame, view: Extent) -> list[dict[str, Any]]:
    """Return the largest parts in `view` as features, clipped and simplified to
    screen resolution.
    """
    parts, row_indices = shapely.get_parts(frame.geometry.to_numpy(), return_index=True)
    visible_indices = np.flatnonzero(_intersects_view(parts, view))
    visible_indices = np.sort(
        visible_indices[
            np.argsort(-_measure_extent_degrees(parts[visible_indices]), kind="stable")[
                :_MAX_SHAPES
            ]
        ]
    )
    shapes, tolerance = (
        shapely.clip_by_rect(parts[visible_indices], *view.bounds),
        _get_pixel_height_degrees(view) / 2,
    )
    shapes = shapely.simplify(shapes, tolerance, preserve_topology=False)
    for _ in range(32):
        if shapely.get_num_coordinates(shapes).sum() <= _MAX_VERTICES:
            break
        tolerance *= 2
        shapes = shapely.simplify(shapes, tolerance, preserve_topology=False)
    return _to_features(frame.drop(columns="geometry").iloc[row_indices[visible_indices]], shapes)


def _subsample_photos(photos: pd.DataFrame, view: Extent, spacing_px: float) -> pd.DataFrame:
    """Return the photos in `view`, at most one per grid cell so that markers do not overlap."""
    points = photos[["longitude", "latitude"]].to_numpy(float)
    visible_indices = np.flatnonzero(view.contains_points(points))
    screen_points = lonlat_to_map_px(points[visible_indices], view.zoom)
    while (cells := assign_grid_cells(screen_points, spacing_px)).max(initial=0) >= _MAX_SHAPES:
        spacing_px *= 1.5
    return photos.iloc[visible_indices[np.unique(cells, return_index=True)[1]]]


def _to_point_features(photos: pd.DataFrame, property_table: pd.DataFrame) -> list[dict[str, Any]]:
    return _to_features(
        property_table, shapely.points(photos[["longitude", "latitude"]].to_numpy(float))
    )


def _to_features(property_table: pd.DataFrame, shapes: np.ndarray) -> list[dict[str, Any]]:
    shapes = shapely.transform(shapes, lambda degrees: degrees.round(8))
    return [
        {"type": "Feature", "properties": properties, "geometry": shape.__geo_interface__}
        for properties, shape in zip(property_table.to_dict("records"), shapes, strict=True)
        if not shape.is_empty
    ]
