"""Convert the user's survey area, from a file or drawn on the map, into named, disjoint zones."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from pyproj.exceptions import ProjError
from shapely.affinity import translate

from wildsurvey.errors import AreaError
from wildsurvey.io.vector_files import LayerFilter, read_layers
from wildsurvey.values import WGS84

STRATUM_COLUMNS = ("(stratum|strata)(.?(name|id))?", "zone")
_NAME_COLUMNS = (*STRATUM_COLUMNS, "name", ".+name")
_NO_POLYGONS_MESSAGE = (
    "The survey area has no polygons. Draw it as a closed shape, not lines or points."
)
_NOT_DEGREES_MESSAGE = (
    "The coordinates cannot be longitude and latitude in degrees. "
    "Set the true coordinate system in a GIS and save again."
)
# A zone with less than this fraction left after removing overlaps is a rounding artefact.
_SLIVER_FRACTION = 1e-4


def read_zones(path: Path) -> gpd.GeoDataFrame:
    """Read the polygons of a GeoJSON, KML, KMZ, GeoPackage or zipped shapefile."""
    try:
        return clean_zones(*read_layers(path, LayerFilter(("zones", "strata"))))
    except AreaError as error:
        raise AreaError(f"{path.name}: {error}") from error


def clean_zones(*layers: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Return the polygons of `layers` as disjoint zones, with one valid WGS 84 geometry per `name`.

    Raise `AreaError` if there are no polygons or their coordinates are invalid.
    """
    features = pd.DataFrame(extract_features(layers, 2))
    names = read_names(features, find_columns(features, _NAME_COLUMNS))
    zones = merge_by_name(names, features["geometry"], "Zone")
    if zones.empty:
        raise AreaError(_NO_POLYGONS_MESSAGE)
    return zones


def extract_features(layers: Iterable[gpd.GeoDataFrame], dimension: int) -> gpd.GeoDataFrame:
    """Return the features' line parts (`dimension` 1) or polygon parts (2), in WGS 84."""
    geometry_class = shapely.MultiPolygon if dimension == 2 else shapely.MultiLineString
    extracted = []
    for layer in (layer for layer in layers if not layer.empty):
        shapes = [geometry_class(_extract_parts(shape, dimension)) for shape in layer.geometry]
        fields = pd.DataFrame(layer.drop(columns=layer.geometry.name)).reset_index(drop=True)
        features = gpd.GeoDataFrame(fields.astype(object), geometry=shapes, crs=layer.crs)
        if not features.is_empty.all():
            extracted.append(_reproject_to_wgs84(features[~features.is_empty]))
    return (
        pd.concat(extracted, ignore_index=True)
        if extracted
        else gpd.GeoDataFrame(geometry=[], crs=WGS84)
    )


def find_columns(features: pd.DataFrame, patterns: Sequence[str]) -> list[str]:
    """Return the columns whose lower-case names fully match a regex of `patterns`, in pattern
    order.
    """
    return [c for key in patterns for c in features if re.fullmatch(key, _format_value(c).lower())]


def read_names(features: pd.DataFrame, columns: list[str]) -> list[str]:
    """Return each feature's first non-empty value in `columns` as text, or ""."""
    return [
        next(filter(None, map(_format_value, row)), "")
        for row in features[columns].to_numpy(object)
    ]


def merge_by_name(
    names: Sequence[str], shapes: Iterable[shapely.Geometry], default_prefix: str
) -> gpd.GeoDataFrame:
    """Return one valid geometry per case-insensitive name, with polygon overlaps removed.

    Unnamed shapes are numbered after `default_prefix`. Longitudes exceed 180 where the shapes cross
    the antimeridian.
    """
    shapes, used_names = list(shapes), {name.casefold() for name in names}
    default_names = (
        f"{default_prefix} {n}"
        for n in count(1)
        if f"{default_prefix} {n}".casefold() not in used_names
    )
    groups: dict[str, tuple[str, list[shapely.Geometry]]] = {}
    for name, shape in zip(names, shapes, strict=True):
        near_longitude = float(shapes[0].bounds[0])
        parts = [_repair_geometry(_unwrap_longitudes(part, near_longitude)) for part in shape.geoms]
        if not all(part.is_empty for part in parts):
            name = name or next(default_names)
            groups.setdefault(name.casefold(), (name, []))[1].extend(parts)
    merged = [_merge_parts(parts) for _, parts in groups.values()]
    if any(shape.area for shape in merged):
        merged = _remove_overlaps(merged)
    wrap_count = (shapely.total_bounds(merged)[0] + 180) // 360 if merged else 0
    named = [
        (name, translate(shape, -360 * wrap_count))
        for (name, _), shape in zip(groups.values(), merged, strict=True)
        if not shape.is_empty
    ]
    return gpd.GeoDataFrame(named, columns=["name", "geometry"], crs=WGS84)


def _reproject_to_wgs84(features: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    if features.crs is None:
        raise AreaError(
            "The shapes have no coordinate system. Set it in a GIS and save again; "
            "a zipped shapefile needs its .prj file."
        )
    try:
        shapes = features.geometry.force_2d().to_crs(WGS84)
    except ProjError as error:
        raise AreaError(_NOT_DEGREES_MESSAGE) from error
    # A web map wraps horizontally, so a drawn longitude may be offset by 360°.
    if not (np.abs(shapes.get_coordinates().to_numpy()) <= (540, 90)).all():
        raise AreaError(_NOT_DEGREES_MESSAGE)
    return features.set_geometry(shapes)


def _format_value(value: object) -> str:
    """Return an attribute as a name: "" if missing, and a whole number without decimals."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if pd.isna(value) is True else " ".join(str(value).split())


def _extract_parts(shape: shapely.Geometry | None, dimension: int) -> list[shapely.Geometry]:
    """Return the single-part members of `shape` that are lines (1) or polygons (2)."""
    if shape is None or shape.is_empty:
        return []
    if hasattr(shape, "geoms"):
        return [part for member in shape.geoms for part in _extract_parts(member, dimension)]
    return [shape] if shapely.get_dimensions(shape) == dimension else []


def _unwrap_longitudes(part: shapely.Geometry, near_longitude: float) -> shapely.Geometry:
    """Unwrap longitudes so that each edge spans at most 180°, starting nearest `near_longitude`."""
    is_polygon = isinstance(part, shapely.Polygon)
    paths = [
        shapely.get_coordinates(p) for p in (shapely.get_rings(part) if is_polygon else [part])
    ]
    for path in paths:
        path[:, 0] -= 360 * np.round(np.diff(path[:, 0], prepend=near_longitude) / 360).cumsum()
        if abs(path[0, 0] - path[-1, 0]) > 180:
            raise AreaError("A shape goes right round the world. Draw a smaller one.")
    return shapely.Polygon(paths[0], paths[1:]) if is_polygon else shapely.LineString(paths[0])


def _repair_geometry(part: shapely.Geometry) -> shapely.Geometry:
    return shapely.make_valid(part, method="structure", keep_collapsed=False)


def _merge_parts(parts: list[shapely.Geometry]) -> shapely.Geometry:
    """Union polygons, but only collect lines, because a union splits them at self-intersections."""
    if any(part.area for part in parts):
        return shapely.union_all(parts)
    return shapely.MultiLineString([part for part in parts if not part.is_empty])


def _remove_overlaps(shapes: list[shapely.Geometry]) -> list[shapely.Geometry]:
    """Assign each overlap to the smaller shape, or to the earlier one if their areas are equal."""
    sizes = [(shape.area, index) for index, shape in enumerate(shapes)]
    tree = shapely.STRtree(shapes)
    kept = []
    for shape, size in zip(shapes, sizes, strict=True):
        smaller = [shapes[i] for i in tree.query(shape, "intersects") if sizes[i] < size]
        remainder = shape.difference(shapely.union_all(smaller)) if smaller else shape
        kept.append(
            remainder if remainder.area > _SLIVER_FRACTION * shape.area else shapely.Polygon()
        )
    return kept
