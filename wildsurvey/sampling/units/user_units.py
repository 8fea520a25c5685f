"""Convert the user's blocks or planned transects into units and, where valid, strata."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.errors import AreaError
from wildsurvey.geometry.geodesy import label_touching_shapes, project_to_plane_m
from wildsurvey.io.vector_files import LayerFilter, read_layers
from wildsurvey.sampling.units import zones
from wildsurvey.sampling.units.track import FlightTrack
from wildsurvey.sampling.units.transects import label_transects
from wildsurvey.values import to_complex_points

_UNIT_COLUMNS = (
    "(unit|transect|block|strip|line|plot|quadrat)(.?(name|id|no|num|number))?",
    "name",
    "(?!strat|zone).+name",
    "f?id",
)
_PLACEHOLDER = re.compile(r"untitled( \w+)?|line|path|polygon", re.IGNORECASE)
"""Default names that tools such as Google Earth give to unnamed shapes."""
_ROUTE_SAMPLE_COUNT = 5000
_NO_SHAPES_MESSAGE = (
    "There are no lines or polygons. Draw transects as lines, or blocks as closed shapes."
)


@dataclass(frozen=True)
class UnitPlan:
    """Units (`name` and geometry), the strata that they form if any, and notes for the user."""

    units: gpd.GeoDataFrame
    strata: gpd.GeoDataFrame | None
    names_strata: bool
    notes: list[str]


def read_unit_plan(path: Path) -> UnitPlan:
    """Read the units of a GeoJSON, KML, KMZ, GeoPackage or zipped shapefile."""
    try:
        return build_unit_plan(
            *read_layers(path, LayerFilter(("units", "transects", "blocks"), lines=True))
        )
    except AreaError as error:
        raise AreaError(f"{path.name}: {error}") from error


def build_unit_plan(*layers: gpd.GeoDataFrame) -> UnitPlan:
    """Build units from the lines or the polygons in `layers`, whichever are more numerous.

    The others are assumed to be boundaries or roads. Raise `AreaError` if there are neither.
    """
    lines, polygons = (zones.extract_features(layers, dimension) for dimension in (1, 2))
    are_lines, notes = len(lines) >= len(polygons), []
    if len(lines) and len(polygons):
        used, unused = ("lines", "polygons") if are_lines else ("polygons", "lines")
        notes.append(f"The {used} are the units, and the {unused} beside them were not used.")
    features = pd.DataFrame(lines if are_lines else polygons)
    strata = zones.read_names(features, zones.find_columns(features, zones.STRATUM_COLUMNS))
    names = _name_units(features, strata)
    units = zones.merge_by_name(names, features["geometry"], "Transect" if are_lines else "Block")
    if units.empty:
        raise AreaError(_NO_SHAPES_MESSAGE)
    if are_lines and len(units) == 1:
        units = _split_route(units)
    elif are_lines:
        stratum_by_unit = (
            pd.Series(strata).groupby(names).agg(lambda s: s.iloc[0] * (s.nunique() == 1))
        )
        units["stratum"] = units["name"].map(stratum_by_unit).fillna("")
    areas = None
    if not are_lines and all(strata):
        areas = zones.merge_by_name(strata, features["geometry"], "Zone")
        areas = areas if _is_tessellation(units, len(areas)) else None
    return UnitPlan(units, areas, any(strata), notes)


def _name_units(features: pd.DataFrame, strata: list[str]) -> list[str]:
    """Return names from the first column that distinguishes units, prefixed by stratum if they
    clash.
    """
    for column in zones.find_columns(features, _UNIT_COLUMNS):
        names = zones.read_names(features, [column])
        names = ["" if _PLACEHOLDER.fullmatch(name) else name for name in names]
        pairs = {(name.casefold(), s.casefold()) for name, s in zip(names, strata, strict=True)}
        if len({name for name, _ in pairs}) > 1 or (len(names) == 1 and names[0]):
            has_duplicates = max(Counter(name for name, _ in pairs if name).values()) > 1
            return [
                f"{stratum} {name}".strip() if has_duplicates and name else name
                for name, stratum in zip(names, strata, strict=True)
            ]
    return [""] * len(features)


def _is_tessellation(blocks: gpd.GeoDataFrame, stratum_count: int) -> bool:
    """Return whether `blocks` partition the whole survey area, rather than being a sample of it."""
    component_count = label_touching_shapes(blocks.geometry.to_numpy()).max() + 1
    # Cells that meet at a corner touch too, but leave the union in parts.
    part_count = shapely.get_num_geometries(blocks.union_all().buffer(1e-5).buffer(-2e-5))
    extra_part_count = (shapely.get_num_geometries(blocks.geometry.to_numpy()) - 1).sum()
    return bool(
        component_count <= min(stratum_count, len(blocks) / 2)
        and part_count <= stratum_count + extra_part_count
    )


def _split_route(units: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Split a single-line route, as saved by a mission planner, into one unit per transect."""
    (route,) = units.geometry
    if shapely.get_num_geometries(route) > 1:
        return units
    lonlat = shapely.get_coordinates(route.segmentize(route.length / _ROUTE_SAMPLE_COUNT))
    (labels,) = label_transects(
        [FlightTrack(to_complex_points(project_to_plane_m(lonlat, lonlat[0])))]
    )
    boundaries = [0, *np.flatnonzero(np.diff(labels)) + 1, len(labels)]
    legs = [
        (first, stop)
        for first, stop in pairwise(boundaries)
        if labels[first] >= 0 and stop > first + 1
    ]
    numbers = pd.factorize(np.array([labels[first] for first, _ in legs]))[0] + 1
    if len(set(numbers)) < 2:
        return units
    shapes = [shapely.MultiLineString([lonlat[first:stop]]).simplify(1e-7) for first, stop in legs]
    return zones.merge_by_name([f"Transect {number}" for number in numbers], shapes, "Transect")
