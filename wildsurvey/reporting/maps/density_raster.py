"""Write density grids as the bands of a GeoTIFF."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine

from wildsurvey.estimation.density import DensityGrid
from wildsurvey.estimation.intervals import ALL_SPECIES
from wildsurvey.reporting.maps.map_data import EXACT_POSITIONS_NOTICE


def write_density_geotiff(
    total_grid: DensityGrid, species_grids: Mapping[str, DensityGrid], path: Path
) -> None:
    """Write a GeoTIFF in animals per km², with a band for the total and one per species.

    All grids must have the same cells. Cells that were not surveyed are nodata (NaN), not zero.
    """
    grids = {ALL_SPECIES: total_grid, **species_grids}
    bands = np.array([grid.density_km2 for grid in grids.values()], np.float32)
    band_count, height, width = bands.shape
    cell_m = total_grid.cell_m
    transform = Affine(cell_m, 0, total_grid.west_m, 0, -cell_m, total_grid.north_m)
    with rasterio.open(
        path, "w", "GTiff", width, height, band_count, total_grid.crs, transform, "float32", np.nan
    ) as raster:
        raster.write(bands)
        raster.descriptions = tuple(grids)
        raster.units = ("animals per km2",) * band_count
        raster.update_tags(TIFFTAG_IMAGEDESCRIPTION=f"Density of animals. {EXACT_POSITIONS_NOTICE}")
