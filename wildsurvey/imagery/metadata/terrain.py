"""Read the ground's elevation from a terrain model."""

from pathlib import Path

import numpy as np
import pyproj
from rasterio.errors import RasterioError

from wildsurvey.errors import ImageryError
from wildsurvey.imagery.metadata.details import LengthUnit
from wildsurvey.imagery.readers.rasters import open_dataset
from wildsurvey.values import Floats

_METRES_PER_UNIT = {
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters"), 1.0),
    **dict.fromkeys(("ft", "foot", "feet"), 0.3048),
    **dict.fromkeys(("us survey foot", "us-ft", "ftus"), 1200 / 3937),
}
_VALID_ELEVATION_RANGE_M = -500, 9000
"""Values outside this range are treated as undeclared nodata."""


def read_elevations(
    path: Path, positions: Floats, unit: LengthUnit | None = None
) -> tuple[Floats, bool]:
    """Return elevations in metres at `positions` (longitude, latitude), and whether they are
    ellipsoidal.

    Elevations are NaN where the model has no data. `unit` replaces the file's own. Raises
    ImageryError if `path` is not a readable terrain model, or if its unit is in doubt.
    """
    if not path.is_file():
        raise ImageryError(
            f"The terrain model {path} does not exist. Check the path and its drive."
        )
    with open_dataset(path) as model:
        if model.crs is None or model.count > 2:
            raise ImageryError(
                f"{path.name} is not a terrain model. Give a GeoTIFF with one band of elevations "
                "and a coordinate system."
            )
        crs = pyproj.CRS.from_wkt(model.crs.to_wkt(version="WKT2_2019"))
        elevations = np.full(len(positions), np.nan)
        try:
            to_model = pyproj.Transformer.from_crs("EPSG:4326", crs.to_2d(), always_xy=True)
            points = np.column_stack(to_model.transform(*positions.T.tolist()))
            is_finite = np.isfinite(points).all(axis=1)
            cells = model.sample(points[is_finite].tolist(), indexes=1, masked=True)
            elevations[is_finite] = [np.nan if np.ma.is_masked(cell) else cell[0] for cell in cells]
        except (RasterioError, pyproj.exceptions.ProjError) as error:
            raise ImageryError(
                f"The terrain model {path.name} cannot be read ({error}). Export it again."
            ) from error
        has_vertical = len(crs.axis_info) > 2
        unit_m = _METRES_PER_UNIT[unit] if unit else _find_unit_m(path, crs, model.units[0])
        elevations = (elevations * model.scales[0] + model.offsets[0]) * unit_m
    is_valid = (elevations > _VALID_ELEVATION_RANGE_M[0]) & (
        elevations < _VALID_ELEVATION_RANGE_M[1]
    )
    return np.where(is_valid, elevations, np.nan), has_vertical and not crs.is_compound


def _find_unit_m(path: Path, crs: pyproj.CRS, band_unit: str | None) -> float:
    """Return the metres per elevation unit, or raise ImageryError if the file leaves it open."""
    horizontal_axis, _, *vertical_axes = crs.axis_info
    if vertical_axes:
        return vertical_axes[0].unit_conversion_factor
    if unit_m := _METRES_PER_UNIT.get((band_unit or "").lower()):
        return unit_m
    if not band_unit and (crs.is_geographic or horizontal_axis.unit_conversion_factor == 1):
        return 1.0
    cause = (
        f"gives its elevations in '{band_unit}'"
        if band_unit
        else f"has coordinates in {horizontal_axis.unit_name} and no unit for its elevations"
    )
    raise ImageryError(
        f"{path.name} {cause}. Are they in metres or feet? Enter the terrain model's unit "
        "(--terrain-unit m or ft)."
    )
