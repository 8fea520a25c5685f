"""Decide how a raster's bands become 8-bit RGB, and which of its pixels are nodata."""

import math
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.windows import Window as GdalWindow

from wildsurvey.errors import ImageryError
from wildsurvey.values import Flags, Pixels

_WHITE_LEVELS = (1, 255, 1023, 4095, 10_000, 16_383, 65_535)
"""Unit reflectance, 8, 10 and 12 bits, scaled reflectance, 14 and 16 bits."""
_MIN_MEAN_BRIGHTNESS = 0.12
_SAMPLE_PX = 32
_COLLAR_TOLERANCE = 3
"""Tolerance in grey levels for lossy compression of a uniform collar."""
COLLAR_PX = 17
"""Minimum width of a collar-coloured region that is nodata. Smaller ones may be
shadows or animals.
"""


@dataclass(frozen=True)
class Bands:
    """A raster's band mapping and scaling, computed once so that all windows are consistent."""

    rgb: tuple[int, int, int]
    alpha: int | None
    has_mask: bool
    white: float
    nodata: float | None
    """A nodata value that no real pixel has, such as -9999."""
    collar: int | None
    """The 8-bit grey level, usually 0 or 255, that fills the area outside the imagery."""

    def scale_to_uint8(self, values: np.ndarray) -> Pixels:
        """Scale values of any type to 0..255."""
        if values.dtype == np.uint8:
            return values
        scaled = np.nan_to_num(values.astype(np.float32), copy=False).clip(0, self.white)
        return np.asarray(scaled * np.float32(255 / self.white) + 0.5, np.uint8)


def choose_bands(dataset: Any, name: str, detect_collar: bool) -> Bands:
    """Return the band mapping of an open rasterio dataset.

    `detect_collar` also detects an undeclared collar. Raises ImageryError, citing `name`, for a
    single band of signed or float values.
    """
    rgb = _find_rgb_bands(dataset)
    dtype = np.dtype(dataset.dtypes[rgb[0] - 1])
    if dataset.count == 1 and dtype.kind != "u":
        raise ImageryError(
            f"{name} holds one band of measurements, such as heights, and is not a picture. "
            "Add the colour orthomosaic instead."
        )
    colours = list(dataset.colorinterp)
    alpha = colours.index(ColorInterp.alpha) + 1 if ColorInterp.alpha in colours else None
    has_mask = list(dataset.mask_flag_enums[0]) == [MaskFlags.per_dataset]
    white = 255.0 if dtype == np.uint8 else _estimate_white_level(dataset, rgb)
    bands = Bands(rgb, alpha, has_mask, white, nodata=None, collar=None)
    nodata = dataset.nodata
    if nodata is None:
        return replace(
            bands, collar=_detect_collar_value(dataset, bands) if detect_collar else None
        )
    # A real pixel can be black or white too, so those count as nodata only in patches.
    if ColorInterp.palette not in colours and (
        nodata == 0 or (dtype == np.uint8 and nodata == 255)
    ):
        return replace(bands, collar=int(nodata))
    return replace(bands, nodata=nodata)


def compute_collar_mask(pixels: Pixels, collar: int, width_px: int) -> Flags | None:
    """Return a mask of the regions of grey level `collar` that are at least `width_px` wide.

    Returns None if no pixel has that level.
    """
    low, high = (np.full(3, collar + sign * _COLLAR_TOLERANCE, float) for sign in (-1, 1))
    colour_mask = cv2.inRange(pixels, low, high)
    if not cv2.countNonZero(colour_mask):
        return None
    kernel = np.ones((width_px | 1, width_px | 1), np.uint8)
    return np.asarray(cv2.morphologyEx(colour_mask, cv2.MORPH_OPEN, kernel) > 0)


def _find_rgb_bands(dataset: Any) -> tuple[int, int, int]:
    """Prefer band descriptions, because GDAL tags the first three bands as RGB regardless of
    content.
    """
    names = [(description or "").strip().lower() for description in dataset.descriptions]
    for labels in (names, [colour.name for colour in dataset.colorinterp]):
        if {"red", "green", "blue"} <= set(labels):
            return labels.index("red") + 1, labels.index("green") + 1, labels.index("blue") + 1
    return (1, 2, 3) if dataset.count >= 3 else (1, 1, 1)


def _estimate_white_level(dataset: Any, rgb: tuple[int, int, int]) -> float:
    """Estimate the full-scale value of the bit depth in use, so that a 16-bit copy matches its
    original.
    """
    fractions = np.linspace(0, 1, 8)
    samples = np.concatenate(
        [_read_sample(dataset, rgb, x, y).ravel() for y in fractions for x in fractions]
    )
    samples = samples[np.isfinite(samples) & (samples > 0) & (samples != dataset.nodata)]
    # A white collar is the type's largest value, whatever depth the imagery uses.
    if (samples < 65_535).any():
        samples = samples[samples != 65_535]
    if not samples.size:
        return 65_535.0 if samples.dtype.kind in "ui" else 1.0
    upper_percentile = float(np.percentile(samples, 99.5))
    white = next((level for level in _WHITE_LEVELS if upper_percentile <= level), upper_percentile)
    return float(max(upper_percentile, min(white, samples.mean() / _MIN_MEAN_BRIGHTNESS)))


def _detect_collar_value(dataset: Any, bands: Bands) -> int | None:
    """Return 0 or 255 if at least one unmasked corner is uniformly that value, else None."""
    for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
        corner = bands.scale_to_uint8(_read_sample(dataset, bands.rgb, x, y, side_px=8)).astype(int)
        is_masked = bands.alpha and not _read_sample(dataset, (bands.alpha,), x, y, side_px=8).any()
        for grey in (0, 255):
            if np.abs(corner - grey).max() <= 1 and not (is_masked or bands.has_mask):
                return grey
    return None


def _read_sample(
    dataset: Any, indexes: tuple[int, ...], x: float, y: float, side_px: int = _SAMPLE_PX
) -> np.ndarray:
    """Read a square window at the fractional position (`x`, `y`) of the raster."""
    width, height = min(side_px, dataset.width), min(side_px, dataset.height)
    left, top = math.floor(x * (dataset.width - width)), math.floor(y * (dataset.height - height))
    return np.asarray(dataset.read(indexes, window=GdalWindow(left, top, width, height)))
