"""Build the input tables for Jolly's method from sampling units and counted animals."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.errors import AreaError
from wildsurvey.geometry.geodesy import (
    TOUCH_TOLERANCE_DEG,
    compute_area_km2,
    find_containing_shapes,
    project_to_plane_m,
)
from wildsurvey.sampling.design import AREA_TOLERANCE
from wildsurvey.sampling.units.membership import are_blocks
from wildsurvey.sampling.units.polygons import SLIVER_KM2, WHOLE_AREA
from wildsurvey.values import Ints, to_complex_points

MOSAIC_SUFFIX, OUTSIDE_MOSAIC_SUFFIX = " (mosaic)", " (outside the mosaic)"
"""Appended to a zone's name for its fully counted part and for its sampled remainder."""
_FULL_COVERAGE = 0.98
"""Minimum coverage at which blocks fully cover a stratum, or photos fully cover a block."""


def split_units_by_zone(units: gpd.GeoDataFrame, zones: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Return the intersection of each unit with each zone, with its `stratum` and `area_km2`."""
    if zones.empty:
        pieces = units.assign(stratum=WHOLE_AREA)
    else:
        unit_rows, zone_rows = zones.sindex.query(units.geometry, "intersects", sort=True)
        pieces = units.iloc[unit_rows].assign(stratum=zones["name"].to_numpy()[zone_rows])
        pieces.geometry = shapely.intersection(
            pieces.geometry.to_numpy(), zones.geometry.to_numpy()[zone_rows]
        )
    pieces = pieces.assign(area_km2=compute_area_km2(pieces.geometry.to_numpy()))
    # Drop slivers caused by rounding differences between block and stratum boundaries.
    whole_km2 = pieces.groupby(level=0)["area_km2"].transform("sum")
    return pieces[pieces["area_km2"] > (1e-3 * whole_km2).clip(SLIVER_KM2)].reset_index(drop=True)


def sort_across_track(pieces: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Sort each stratum's `pieces` by cross-track position, regardless of flight order."""
    shapes = pieces.geometry.to_numpy()
    centroids = shapely.get_coordinates(shapely.centroid(shapes))
    cross_track_offsets = np.zeros(len(pieces))
    for rows in pieces.groupby("stratum").indices.values():
        largest = shapes[rows[pieces["area_km2"].to_numpy()[rows].argmax()]]
        corners = project_to_plane_m(shapely.get_coordinates(largest), centroids[rows[0]])
        outline = shapely.get_coordinates(shapely.oriented_envelope(shapely.multipoints(corners)))
        long_axis = max(np.diff(to_complex_points(outline)), key=abs)
        cross_track_offsets[rows] = (
            to_complex_points(project_to_plane_m(centroids[rows], centroids[rows[0]])) / long_axis
        ).imag
    return pieces.iloc[
        np.lexsort((cross_track_offsets, pd.factorize(pieces["stratum"])[0]))
    ].reset_index(drop=True)


def assign_animals_to_units(animals: pd.DataFrame, pieces: gpd.GeoDataFrame) -> Ints:
    """Return the row of `pieces` that contains each animal, boundary included, or -1."""
    lonlat, shapes = animals[["longitude", "latitude"]].to_numpy(float), pieces.geometry.to_numpy()
    piece_indices = find_containing_shapes(lonlat, shapes)
    outside_rows = np.flatnonzero(piece_indices < 0)
    rows, point_indices = shapely.STRtree(shapely.points(lonlat[outside_rows])).query(
        shapes, "dwithin", TOUCH_TOLERANCE_DEG / 5
    )
    piece_indices[outside_rows[point_indices]] = rows
    return piece_indices


def tabulate_sample(
    pieces: gpd.GeoDataFrame, areas_km2: pd.Series, units_total: pd.Series
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return `pieces` with their final strata, and the strata table. The series are indexed by
    zone.

    A fully counted mosaic becomes a separate stratum. Raise `AreaError` if the surveyed area
    exceeds the sum of `areas_km2`.
    """
    pieces, areas = pd.DataFrame(pieces), areas_km2.copy()
    if (surveyed_km2 := pieces["area_km2"].sum()) > areas.sum() * (1 + AREA_TOLERANCE):
        raise AreaError(
            f"The survey area of {areas.sum():g} km² is smaller than the {surveyed_km2:.4g} km² "
            "that was searched. Enter the whole area that the flight samples."
        )
    strata = pieces["stratum"].copy()
    for row, piece in pieces[pieces["in_full"]].iterrows():
        zone = piece["stratum"]
        mosaic_name, remainder_name = zone + MOSAIC_SUFFIX, zone + OUTSIDE_MOSAIC_SUFFIX
        areas[remainder_name], areas[mosaic_name] = (
            areas.pop(zone) - piece["area_km2"],
            piece["area_km2"],
        )
        strata[strata == zone] = remainder_name
        strata[row] = mosaic_name
    table = areas[areas > SLIVER_KM2].rename_axis("stratum").reset_index(name="area_km2")
    table["units_total"] = table["stratum"].map(units_total).astype(float)
    return pieces.assign(stratum=strata), table


def join_counts(units: pd.DataFrame, counts: pd.DataFrame) -> pd.DataFrame:
    """Return one row per unit and species. A unit with no animals has one row with species ""."""
    table = units[["stratum", "unit", "area_km2"]].join(counts.rename(columns={"seen": "count"}))
    table = table.fillna({"species": "", "count": 0, "detections": 0})
    return table.astype({"count": int, "detections": int}).reset_index(drop=True)


def count_blocks(
    unit_shapes: gpd.GeoDataFrame, pieces: gpd.GeoDataFrame, zones: gpd.GeoDataFrame
) -> pd.Series:
    """Return the number of blocks in each zone that the user's blocks fully cover.

    Zones with partly surveyed blocks are omitted: n/N would overstate the sampling fraction, and
    the interval would be too narrow.
    """
    if zones.empty or not are_blocks(unit_shapes):
        return pd.Series(dtype=float)
    blocks = split_units_by_zone(unit_shapes.rename(columns={"name": "unit"}), zones)
    flown = blocks.merge(pieces[["stratum", "unit"]])
    all_km2, flown_km2, surveyed_km2 = (
        table.groupby("stratum")["area_km2"].sum().reindex(zones["name"])
        for table in (blocks, flown, pieces)
    )
    is_covered = all_km2 >= _FULL_COVERAGE * compute_area_km2(zones.geometry.to_numpy())
    block_counts = blocks.groupby("stratum").size().reindex(zones["name"])
    return block_counts[is_covered & (surveyed_km2 >= _FULL_COVERAGE * flown_km2)]
