"""Animal density per km² of surveyed area, on an equal-area grid."""

import math
from dataclasses import dataclass, replace

import geopandas as gpd
import numpy as np
import pandas as pd
import pyproj
import shapely

from wildsurvey.geometry.geodesy import find_containing_shapes
from wildsurvey.values import Floats, Ints

_CELLS_ACROSS = 24
_MIN_CELL_COVERAGE = 0.1
"""Cells with less than this fraction of the median surveyed area have no density."""


@dataclass(frozen=True)
class DensityGrid:
    """Rows run south from the corner at `west_m`, `north_m` in an equal-area `crs`."""

    crs: str
    west_m: float
    north_m: float
    cell_m: float
    animals: Floats
    searched_km2: Floats

    @property
    def density_km2(self) -> Floats:
        """Animals per km² in each cell; NaN where the surveyed area is too small."""
        surveyed_km2 = self.searched_km2
        is_sufficient = surveyed_km2 >= _MIN_CELL_COVERAGE * np.median(
            surveyed_km2[surveyed_km2 > 0]
        )
        return np.asarray(self.animals / np.where(is_sufficient, surveyed_km2, np.nan))


def build_empty_grid(surveyed_shapes: gpd.GeoDataFrame, cell_m: float | None = None) -> DensityGrid:
    """Return a grid with the area of the disjoint `surveyed_shapes` in each cell, and no animals.

    If `cell_m` is None, it is chosen from the extent.
    """
    west, south, east, north = surveyed_shapes.total_bounds
    crs = f"+proj=laea +lon_0={(west + east) / 2:.4f} +lat_0={(south + north) / 2:.4f} +datum=WGS84"
    shapes = surveyed_shapes.to_crs(crs).make_valid()
    west, south, east, north = shapes.total_bounds
    cell_m = cell_m or _round_up_cell_size(max(east - west, north - south) / _CELLS_ACROSS)
    counts = np.zeros((int((north - south) // cell_m + 1), int((east - west) // cell_m + 1)))
    grid = DensityGrid(crs, float(west), float(north), cell_m, counts, counts)
    xs, ys = _compute_cell_edges(grid)
    cells = shapely.box(xs[None, :-1], ys[1:, None], xs[None, 1:], ys[:-1, None]).ravel()
    parts = shapely.get_parts(shapes.to_numpy())
    part_rows, cell_rows = shapely.STRtree(cells).query(parts, "intersects")
    areas_m2 = shapely.area(shapely.intersection(parts[part_rows], cells[cell_rows]))
    surveyed_km2 = np.bincount(cell_rows, areas_m2, len(cells)).reshape(counts.shape) / 1e6
    return replace(grid, searched_km2=surveyed_km2)


def locate_grid_cells(
    grid: DensityGrid, surveyed_shapes: gpd.GeoDataFrame, animals: pd.DataFrame
) -> Ints:
    """Return the flat index of the cell at each animal's `longitude` and `latitude`, or -1 if that
    is outside `surveyed_shapes`.
    """
    lonlat = animals[["longitude", "latitude"]].to_numpy(float)
    is_surveyed = find_containing_shapes(lonlat, surveyed_shapes.geometry.to_numpy()) >= 0
    transformer = pyproj.Transformer.from_crs(surveyed_shapes.crs, grid.crs, always_xy=True)
    (x, y), (xs, ys) = transformer.transform(*lonlat.T), _compute_cell_edges(grid)
    rows, columns = np.digitize(y, ys, right=True) - 1, np.digitize(x, xs) - 1
    row_count, column_count = grid.animals.shape
    is_in_grid = (rows >= 0) & (rows < row_count) & (columns >= 0) & (columns < column_count)
    return np.where(is_surveyed & is_in_grid, rows * column_count + columns, -1)


def fill_grid(grid: DensityGrid, cell_indices: Ints, weight: float) -> DensityGrid:
    """Return `grid` with `weight` animals for each of `cell_indices`, from `locate_grid_cells`."""
    counts = np.bincount(cell_indices + 1, minlength=grid.animals.size + 1)[1:]
    return replace(grid, animals=weight * counts.reshape(grid.animals.shape))


def _compute_cell_edges(grid: DensityGrid) -> tuple[Floats, Floats]:
    """Return the x coordinates from west to east, and the y coordinates from north to south."""
    row_count, column_count = grid.animals.shape
    return (
        grid.west_m + grid.cell_m * np.arange(column_count + 1),
        grid.north_m - grid.cell_m * np.arange(row_count + 1),
    )


def _round_up_cell_size(metres: float) -> float:
    """Round up to 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(metres))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= metres)
