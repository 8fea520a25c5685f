"""Areas and distances of geometries in longitude and latitude."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pyproj
import shapely
lazy from scipy.sparse import coo_array
lazy from scipy.sparse.csgraph import connected_components

from wildsurvey.geometry.placement import compute_offsets_m, offset_lonlat, unwrap_longitudes
from wildsurvey.values import Floats, Ints

TOUCH_TOLERANCE_DEG = 5e-6
"""Distance (about 0.5 m) within which shapes are treated as touching."""
_METRES_PER_DEGREE = 111_195.0


def compute_area_km2(shapes: Any) -> Any:
    """Return the ellipsoidal area of one WGS 84 geometry or an array of them."""

    def project(lonlat: Floats) -> Floats:
        return np.column_stack(_get_equal_area_projection()(*lonlat.T))

    return shapely.area(shapely.transform(shapely.segmentize(shapes, 0.05), project)) / 1e6


def approximate_offsets_m(start: Floats, end: Floats) -> Floats:
    """Return approximate (east, north) offsets between nearby (longitude, latitude) points.

    The spherical approximation is adequate for comparing distances, but not for measuring them.
    """
    east, north = np.moveaxis(end - start, -1, 0) * _METRES_PER_DEGREE
    return np.stack([east * np.cos(np.radians(end[..., 1])), north], axis=-1)


def project_to_plane_m(lonlat: Floats, origin: Floats) -> Floats:
    """Project `lonlat` (n, 2) to metres (east, north) on the azimuthal equidistant plane at
    `origin`.
    """
    return compute_offsets_m(np.broadcast_to(origin, lonlat.shape), lonlat)


def unproject_from_plane_m(plane_m: Floats, origin: Floats) -> Floats:
    """Invert `project_to_plane_m`, returning longitudes unwrapped around that of `origin`."""
    return offset_lonlat(np.broadcast_to(origin, plane_m.shape), plane_m)


def unwrap_geometries(shapes: Any, longitude: float) -> Any:
    """Shift each shape by a multiple of 360° towards `longitude`, to handle the antimeridian."""
    shapes = np.array(shapes, dtype=object)
    coordinates, shape_indices = shapely.get_coordinates(shapes, return_index=True)
    west = shapely.bounds(shapes)[:, 0]
    coordinates[:, 0] += (unwrap_longitudes(west, longitude) - west)[shape_indices]
    return shapely.set_coordinates(shapes, coordinates)


def find_containing_shapes(lonlat: Floats, shapes: Any) -> Ints:
    """Return the index in `shapes` of the shape that contains each point, or -1."""
    shape_indices = np.full(len(lonlat), -1)
    if len(shapes):
        shape_rows, point_rows = shapely.STRtree(shapely.points(lonlat)).query(shapes, "intersects")
        shape_indices[point_rows] = shape_rows
    return shape_indices


def label_touching_shapes(shapes: Any) -> Ints:
    """Return a component label for each shape; shapes that touch, transitively,
    have equal labels.
    """
    pairs = shapely.STRtree(shapes).query(shapes, "dwithin", TOUCH_TOLERANCE_DEG)
    return label_connected_components(len(shapes), pairs.T)


def label_connected_components(node_count: int, edges: Sequence[tuple[int, int]] | Ints) -> Ints:
    """Return the connected-component label of each node of an undirected graph."""
    first, second = np.reshape(edges, (-1, 2)).astype(int).T
    adjacency = coo_array((np.ones(len(first)), (first, second)), (node_count, node_count))
    return np.asarray(connected_components(adjacency, directed=False)[1])


@cache
def _get_equal_area_projection() -> pyproj.Proj:
    """Return a cylindrical equal-area projection, valid globally and for longitudes beyond 180°."""
    return pyproj.Proj("+proj=cea +ellps=WGS84 +over")
