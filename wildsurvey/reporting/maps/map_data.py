"""The data that a shared map may contain.

Map writers receive only `MapData`, so they cannot disclose any other survey data.
"""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from PIL import Image

from wildsurvey.reporting.generalisation import METRES_PER_DEGREE
from wildsurvey.wording import format_length

EXACT_POSITIONS_NOTICE = (
    "Holds the exact positions of animals and cameras. Do not publish or pass it on."
)
ZONE_COLOUR = "#1F6F54"
UNIT_COLOUR = "#37474F"
CAMERA_COLOUR = "#1C2421"


@dataclass(frozen=True, eq=False)
class ImageOverlay:
    """A north-up RGBA image with `bounds` as (west, south, east, north) in degrees."""

    bounds: tuple[float, float, float, float]
    pixels: NDArray[np.uint8]

    def encode(self, transparent_format: str) -> tuple[bytes, str]:
        """Return the encoded image and its format name.

        The format is JPEG if every pixel is opaque, and otherwise `transparent_format`.
        """
        is_opaque = bool(self.pixels[..., 3].all())
        image_format = "jpeg" if is_opaque else transparent_format
        return encode_image(
            self.pixels[..., :3] if is_opaque else self.pixels, image_format
        ), image_format


@dataclass(frozen=True, eq=False)
class MapData:
    """The layers and captions of a shared map.

    Longitudes are unwrapped to be contiguous, so they can exceed 180° at the antimeridian.
    """

    title: str
    basis: str
    """A sentence that states which animals the map includes."""
    exact: bool
    """Whether the map has exact positions instead of only aggregates per cell."""
    colours: Mapping[str, str]
    zones: gpd.GeoDataFrame
    """Unions of whole cells, unless `exact`."""
    cell_deg: float
    tolerance_deg: float
    """Maximum distance of an animal outside its cell, because a small survey or a herd is
    assigned to one cell.
    """
    cells: gpd.GeoDataFrame
    """One row per cell: centre `longitude` and `latitude`, `is_searched`, `searched_km2` (NaN
    unless `exact`) and the count of `cameras`.
    """
    counts: pd.DataFrame
    """Observed animal counts, with one row per cell and one column per species."""
    visits: pd.DataFrame
    """Camera-trap visit counts: `visits`, `species`, the `first` and `last` time, `cell`, and the
    `longitude` and `latitude` of the cell centre, or of the camera if `exact`.
    """
    overlays: Sequence[ImageOverlay]
    """Empty unless `exact`, as are the following fields, because even blurred imagery discloses the
    location of a colony.
    """
    animals: pd.DataFrame
    """`species`, `longitude` and `latitude`."""
    cameras: pd.DataFrame
    """`name`, `longitude` and `latitude`."""
    units: gpd.GeoDataFrame

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """(west, south, east, north) in degrees, or NaN values if no feature has a position."""
        geometries = self.cells.geometry.to_numpy()
        if self.exact:
            points = pd.concat([self.animals, self.cameras])[["longitude", "latitude"]]
            extreme_points = points.agg(["min", "max"]).dropna().to_numpy(float)
            boxes = [shapely.box(*overlay.bounds) for overlay in self.overlays]
            exact_geometries = np.array(
                [*shapely.points(extreme_points), *boxes, *self.units.geometry], object
            )
            geometries = exact_geometries if len(exact_geometries) else geometries
        west, south, east, north = shapely.total_bounds([None, *geometries, *self.zones.geometry])
        return west, south, east, north

    @property
    def notice(self) -> str:
        """The statement of positional precision to display with the map."""
        if self.exact:
            return EXACT_POSITIONS_NOTICE
        return (
            "To protect the animals, positions are given only to "
            f"{format_cell_size(self.cell_deg)}."
        )

    @property
    def density_unit(self) -> str:
        """The unit of `compute_densities`."""
        return "per km²" if self.exact else "per cell"

    def compute_densities(self, species: str | None = None) -> pd.Series:
        """Return the observed animals in each cell, in `density_unit`, for `species` or all.

        A shared map does not divide by the surveyed area, because the areas in adjacent cells would
        locate the imagery. The value is NaN for a cell that was not surveyed.
        """
        observed_counts = self.counts.sum(axis=1) if species is None else self.counts[species]
        if not self.exact:
            return observed_counts.where(self.cells["is_searched"] | (observed_counts > 0))
        return observed_counts / self.cells["searched_km2"].where(self.cells["is_searched"])


def format_cell_size(size_deg: float) -> str:
    """Return a phrase that gives the cell size in degrees and as an approximate length."""
    return (
        f"cells of {size_deg:g}° (about "
        f"{format_length(float(f'{size_deg * METRES_PER_DEGREE:.2g}'))})"
    )


def encode_image(pixels: NDArray[np.uint8], image_format: str = "jpeg") -> bytes:
    """Encode `pixels` as an image file with no position, time or camera metadata."""
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, image_format, quality=85, compress_level=3, method=1)
    return buffer.getvalue()
