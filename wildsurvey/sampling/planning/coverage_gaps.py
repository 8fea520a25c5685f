"""Find the parts of planned transects that were not photographed."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import project_to_plane_m, unproject_from_plane_m
from wildsurvey.sampling.units.membership import assign_photos
from wildsurvey.sampling.units.transects import split_lines
from wildsurvey.values import Flags

_PIECES_PER_TRANSECT = 400
"""Approximate number of pieces into which a transect is split to test its coverage."""


def find_coverage_gaps(lines: gpd.GeoDataFrame, footprints: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Return for each `transect` its `photos` count, `planned_m`, `missed_m` and the gaps as lines.

    A part is covered if the footprint of one of the transect's photos projects onto it. The
    footprint need not intersect the line, because aircraft drift and some cameras are oblique.
    """
    units = assign_photos(footprints, lines)
    members = units.groupby(units).groups
    rows = []
    for name, line in zip(lines["name"], lines.geometry, strict=True):
        photos = footprints.geometry[members.get(name, [])].to_numpy()
        rows.append((name, len(photos), *_measure_line_gaps(line, photos)))
    columns = ["transect", "photos", "planned_m", "missed_m", "geometry"]
    return gpd.GeoDataFrame(rows, columns=columns, crs=lines.crs)


def _measure_line_gaps(
    line: shapely.Geometry, photos: np.ndarray
) -> tuple[float, float, shapely.Geometry]:
    """Return the line's length and unphotographed length in metres, and those parts."""
    origin = np.array(line.centroid.coords[0])
    projected = shapely.transform(line, lambda lonlat: project_to_plane_m(lonlat, origin))
    pieces, _ = split_lines([projected], projected.length / _PIECES_PER_TRANSECT)
    corners, photo_indices = shapely.get_coordinates(photos, return_index=True)
    along_m = projected.project(shapely.points(project_to_plane_m(corners, origin)))
    spans_m = pd.Series(along_m).groupby(photo_indices).agg(["min", "max"])
    missed = pieces[~_is_within_spans(projected.project(shapely.centroid(pieces)), spans_m)]
    joined = shapely.line_merge(shapely.multilinestrings(missed)).simplify(0.1)
    gap_lines = shapely.transform(joined, lambda plane_m: unproject_from_plane_m(plane_m, origin))
    return projected.length, joined.length, gap_lines


def _is_within_spans(positions: np.ndarray, spans: pd.DataFrame) -> Flags:
    """Return whether each of `positions` is between `min` and `max` of any row of `spans`."""
    start_counts, end_counts = (
        np.searchsorted(np.sort(spans[end]), positions) for end in ("min", "max")
    )
    return np.asarray(start_counts > end_counts)
