"""Read image windows at any zoom level for the map, with cached readers and overviews."""

import atexit
import math
import threading
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import rasterio
from cachetools import LRUCache, cached
from filelock import FileLock
from rasterio.enums import Resampling
from rasterio.windows import Window as GdalWindow

from wildsurvey.imagery.images import ImageInfo, ImageReader, RescaledReader, open_image
from wildsurvey.imagery.patches import Patch, PixelWindow, Size
from wildsurvey.imagery.readers.rasters import Raster
from wildsurvey.io.atomic_writes import write_atomically

_REDUCTION = 4
_BLOCK_PX = 256
_MIN_PIXELS_FOR_OVERVIEW = 16_000_000
_READER_CACHE_BYTES = 1_000_000_000
_RASTER_BYTES = 10_000_000
"""Nominal cache size of an open raster, which limits the number of open files."""


@dataclass(frozen=True)
class PreviewSource:
    """An image, and the path of its overview file if it needs one."""

    path: Path
    info: ImageInfo
    reduced_path: Path


def read_preview(image: PreviewSource, window: PixelWindow, size: Size) -> Patch:
    """Read `window` of `image`, resampled to exactly `size`."""
    reduction = min((window[2] - window[0]) / size[0], (window[3] - window[1]) / size[1])
    if image.info.kind == "photo":
        level = 2 ** min(3, int(math.log2(max(1, reduction))))
    else:
        level = _REDUCTION if reduction >= _REDUCTION else 1
    return _open_cached_reader(image, level).read(window, size).resize(size)


def ensure_overview(image: PreviewSource) -> bool:
    """Write an overview file for a large mosaic that has none, and return whether the image uses
    one.
    """
    info = image.info
    if info.kind == "photo" or info.width * info.height < _MIN_PIXELS_FOR_OVERVIEW:
        return False
    with FileLock(image.reduced_path.with_suffix(".lock")):
        if not image.reduced_path.exists():
            with closing(Raster(image.path, info.bands)) as raster:
                if raster.has_overviews:
                    return False
                with write_atomically(image.reduced_path, ".part") as temporary_path:
                    _write_overview(raster, temporary_path)
    return True


def _estimate_reader_bytes(reader: ImageReader) -> int:
    if isinstance(reader, RescaledReader) and isinstance(reader.copy, Patch):
        return reader.copy.pixels.nbytes
    return _RASTER_BYTES


@cached(LRUCache(_READER_CACHE_BYTES, _estimate_reader_bytes), condition=threading.Condition())
def _open_cached_reader(image: PreviewSource, level: int) -> ImageReader:
    """Open `image` for reading at reduction `level`, from its overview file if it needs one."""
    if level > 1 and ensure_overview(image):
        overview = Raster(image.reduced_path, detect_collar=False)
        return RescaledReader(overview, (image.info.width, image.info.height))
    return open_image(image.path, image.info, level)


# GDAL logs through Python as it closes a file, which fails once Python has begun to shut down.
atexit.register(_open_cached_reader.cache_clear)


def _write_overview(raster: Raster, path: Path) -> None:
    """Write a reduced, tiled GeoTIFF copy of `raster` to `path`."""
    width, height = (math.ceil(side / _REDUCTION) for side in raster.size)
    overview = RescaledReader(raster, (width, height))
    creation_options = {
        "tiled": True,
        "compress": "jpeg",
        "photometric": "ycbcr",
        "bigtiff": "if_safer",
    }
    with (
        rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True),
        rasterio.open(
            path, "w", "GTiff", width, height, 3, dtype="uint8", **creation_options
        ) as output,
    ):
        for top in range(0, height, _BLOCK_PX):
            for left in range(0, width, 4 * _BLOCK_PX):
                size = min(4 * _BLOCK_PX, width - left), min(_BLOCK_PX, height - top)
                window = left, top, left + size[0], top + size[1]
                # Full size, as OpenCV averages far faster than GDAL.
                patch = overview.read(window, raster.size).resize(size)
                valid_mask = (
                    np.ones(size[::-1], bool) if patch.nodata_mask is None else ~patch.nodata_mask
                )
                output.write(patch.pixels.transpose(2, 0, 1), window=GdalWindow(left, top, *size))
                output.write_mask(valid_mask, window=GdalWindow(left, top, *size))
        levels = math.ceil(math.log2(max(width, height) / _BLOCK_PX))
        output.build_overviews([2**level for level in range(1, levels + 1)], Resampling.average)
