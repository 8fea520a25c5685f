"""Observed counts and surveyed area by zone."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.geodesy import compute_area_km2, find_containing_shapes
from wildsurvey.sampling.units.polygons import WHOLE_AREA
from wildsurvey.values import Ints

OUTSIDE_AREA_LABEL = "Outside the survey area"
UNKNOWN_AREA_LABEL = "In images of unknown area"
OUTSIDE_UNITS_LABEL = "Outside the sample units"


def assign_zones(
    animals: pd.DataFrame, has_footprint: pd.Series, zones: gpd.GeoDataFrame
) -> pd.Series:
    """Return each animal's zone name, or `OUTSIDE_AREA_LABEL`, or `UNKNOWN_AREA_LABEL`."""
    names = np.full(len(animals), WHOLE_AREA, object)
    if not zones.empty:
        lonlat = animals[["longitude", "latitude"]].fillna(0).to_numpy(float)
        names = np.append(zones["name"].to_numpy(), OUTSIDE_AREA_LABEL)[
            find_containing_shapes(lonlat, zones.geometry.to_numpy())
        ]
    return pd.Series(np.where(has_footprint, names, UNKNOWN_AREA_LABEL), animals.index, dtype=str)


def measure_surveyed_km2(surveyed_area: shapely.Geometry, zones: gpd.GeoDataFrame) -> pd.Series:
    """Return the surveyed area within each zone, indexed by zone name."""
    if zones.empty:
        return pd.Series({WHOLE_AREA: compute_area_km2(surveyed_area)})
    intersections = shapely.intersection(zones.geometry.to_numpy(), surveyed_area)
    return pd.Series(compute_area_km2(intersections), zones["name"].to_numpy())


def count_animals(animals: pd.DataFrame, groups: pd.Series | Ints) -> pd.DataFrame:
    """Return `species`, the animal count `seen` and the number of `detections`,
    indexed by group.
    """
    counts = animals.groupby([groups, "species"])["views"].agg(seen="size", detections="sum")
    return counts.astype(int).reset_index("species")


def count_animals_by_zone(animals: pd.DataFrame, surveyed_km2: pd.Series) -> pd.DataFrame:
    """Count animals by `zone` and species, adding `searched_km2` and `density_km2` (NaN if
    unknown).
    """
    counts = count_animals(animals, animals["zone"]).reset_index()
    counts["searched_km2"] = counts["zone"].map(surveyed_km2).astype(float)
    return counts.assign(density_km2=counts["seen"] / counts["searched_km2"])
