"""Derive the flight track and the gaps in coverage."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.imagery.flights import sort_in_flight_order
from wildsurvey.sampling.units.membership import EXCLUDED_UNIT
from wildsurvey.workflows.results import Results

_MAX_TRACK_GAP_SECONDS = 600
"""Consecutive photos further apart in time than this are not joined."""
_FULL_COVERAGE_FRACTION = 0.8
"""A zone with lower coverage is treated as sampled, so its remainder is not a gap."""
_MIN_GAP_KM2 = 1e-6
"""One square metre. Smaller gaps are slivers between footprint edges."""


def list_track_photos(results: Results) -> gpd.GeoDataFrame:
    """Return the photos that have a position, in flight order.

    Adds the columns `number` (1-based within the flight) and `left_out` (excluded from the sampling
    units).
    """
    images = results.images
    photos = sort_in_flight_order(images[(images["kind"] == "photo") & images["longitude"].notna()])
    return photos.assign(
        number=photos.groupby("flight").cumcount() + 1,
        left_out=results.photo_units.reindex(photos.index) == EXCLUDED_UNIT,
    )


def build_track_lines(track: pd.DataFrame) -> gpd.GeoDataFrame:
    """Join the photos from `list_track_photos` into longitude/latitude lines in flight direction.

    The `left_out` column is True for lines that start or end at an excluded photo.
    """
    next_photos = track[["flight", "seconds", "left_out"]].shift(-1)
    is_interrupted = next_photos["seconds"] - track["seconds"] > _MAX_TRACK_GAP_SECONDS
    segment_starts = np.flatnonzero((next_photos["flight"] == track["flight"]) & ~is_interrupted)
    is_excluded = track["left_out"].to_numpy(bool)
    is_excluded = is_excluded[segment_starts] | is_excluded[segment_starts + 1]
    line_starts = np.flatnonzero(
        (np.diff(segment_starts, prepend=-2) > 1) | np.diff(is_excluded, prepend=False)
    )
    points = track[["longitude", "latitude"]].to_numpy(float)
    lines = [
        shapely.LineString(points[segment_indices[0] : segment_indices[-1] + 2])
        for segment_indices in np.split(segment_starts, line_starts)[1:]
    ]
    return gpd.GeoDataFrame({"left_out": is_excluded[line_starts]}, geometry=lines)


def find_coverage_gaps(results: Results) -> gpd.GeoDataFrame:
    """Return holes in the surveyed area and the uncovered parts of almost fully covered zones, by
    descending `area_km2`.
    """
    surveyed_area, zones = results.surveyed_area, results.zones.geometry.to_numpy()
    parts = shapely.get_parts(surveyed_area)
    parts_with_holes = parts[shapely.get_num_interior_rings(parts) > 0]
    filled_parts = shapely.polygons(shapely.get_exterior_ring(parts_with_holes))
    is_covered = compute_area_km2(
        shapely.intersection(zones, surveyed_area)
    ) >= _FULL_COVERAGE_FRACTION * compute_area_km2(zones)
    intended_area = shapely.union_all(np.concatenate([filled_parts, zones[is_covered]]))
    shapes = shapely.get_parts(intended_area.difference(surveyed_area))
    gaps = gpd.GeoDataFrame({"area_km2": compute_area_km2(shapes)}, geometry=shapes)
    gaps = gaps[gaps["area_km2"] >= _MIN_GAP_KM2]
    return gaps.sort_values("area_km2", ascending=False, ignore_index=True)
