"""Read windows of any GDAL raster."""

import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pyproj
import rasterio
from rasterio.enums import ColorInterp, Interleaving, Resampling
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioError
from rasterio.transform import from_gcps
from rasterio.windows import Window as GdalWindow

from wildsurvey.confinement import is_readable
from wildsurvey.errors import ImageryError, format_os_error
from wildsurvey.geometry.placement import Placement, georeference_raster
from wildsurvey.imagery.patches import Patch, PixelWindow, Size
from wildsurvey.imagery.readers import remote
from wildsurvey.imagery.readers.bands import COLLAR_PX, Bands, choose_bands, compute_collar_mask
from wildsurvey.values import Flags

_GDAL_OPTIONS = {
    "GDAL_ERROR_ON_LIBJPEG_WARNING": True,  # Else truncated data decodes as grey.
    "GDAL_PNG_WHOLE_IMAGE_OPTIM": False,  # It does not detect truncation.
    "GDAL_DISABLE_READDIR_ON_OPEN": True,  # Else each open lists the directory.
    "CPL_VSIL_CURL_ALLOWED_FILENAME": "none",
}
_WEB_DRIVERS = {"DAAS", "EEDAI", "HTTP", "NGW", "OGCAPI", "PLMOSAIC", "STACIT", "STACTA"}
_WEB_DRIVERS |= {"GTI", "KMLSUPEROVERLAY", "WCS", "WMS", "WMTS"}
_DATE_TAGS = ("ACQUISITIONDATETIME", "EXIF_DateTimeOriginal", "TIFFTAG_DATETIME")
_MIN_CACHE_BYTES = 96_000_000
_MAX_CACHE_BYTES = 500_000_000
_BYTES_PER_CACHED_BLOCK = 400

warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


class NotARasterError(ImageryError):
    """GDAL cannot open the file as a raster."""


class Raster:
    """An open GDAL raster. Reads are thread-safe."""

    def __init__(self, path: Path, bands: Bands | None = None, detect_collar: bool = True) -> None:
        """Open `path`. By default, `bands` is chosen on first use, with any nodata collar."""
        self.path = path
        self._lock = threading.Lock()
        self._dataset = open_dataset(path)
        self.size: Size = (self._dataset.width, self._dataset.height)
        self.driver: str = self._dataset.driver
        # Read eagerly: later, rasterio would raise this thread's last error from any file.
        self._is_palette = self._dataset.colorinterp[0] == ColorInterp.palette
        self._bands = bands
        self._detect_collar = detect_collar

    @property
    def bands(self) -> Bands:
        if self._bands is None:
            with self._guard_read():
                self._bands = choose_bands(self._dataset, self.path.name, self._detect_collar)
        return self._bands

    @property
    def has_overviews(self) -> bool:
        return bool(self._dataset.overviews(1))

    def close(self) -> None:
        with self._lock:
            self._dataset.close()

    @property
    def has_geotransform(self) -> bool:
        return not self._dataset.transform.is_identity

    def list_date_tags(self) -> list[str]:
        """Return the values of the date tags that the file has, most reliable first.

        OpenDroneMap writes the mean capture time as `TIFFTAG_DATETIME`; other software may write
        the processing time.
        """
        with self._guard_read():
            tags = self._dataset.tags(ns="IMAGERY") | self._dataset.tags()
        return [tags[name] for name in _DATE_TAGS if name in tags]

    def find_placement(self, default_crs: str = "") -> Placement | None:
        """Return the georeference from the geotransform or ground control points, or None if
        absent. `default_crs` is used if the file has no CRS.
        """
        transform, crs = self._dataset.transform, self._dataset.crs
        points, points_crs = self._dataset.gcps
        if transform.is_identity and len(points) >= 3:
            transform, crs = from_gcps(points), points_crs
        if transform.is_identity or transform.is_degenerate:
            return None
        try:
            # GDAL reads a world file, but not the .prj beside it.
            wkt = (
                crs.to_wkt()
                if crs
                else default_crs or self.path.with_suffix(".prj").read_text("utf-8")
            )
            placement = georeference_raster(tuple(transform), wkt, np.array(self.size) / 2)
        except OSError, UnicodeError, pyproj.exceptions.ProjError:
            return None
        return placement if abs(placement.centre[1]) <= 90 else None

    def find_pixel_byte_range(self, max_blocks: int | None) -> tuple[int, int] | None:
        """Return the byte range of a TIFF's full-resolution data, or None if it has no blocks.

        At most `max_blocks` evenly spaced blocks are inspected; None inspects all.
        """
        dataset, offsets = self._dataset, []
        block_rows, block_columns = np.ceil(
            np.divide(dataset.shape, dataset.block_shapes[0])
        ).astype(int)
        plane_count = dataset.count if dataset.interleaving == Interleaving.band else 1
        block_count = plane_count * block_rows * block_columns
        blocks = (
            np.linspace(0, block_count - 1, min(block_count, max_blocks or block_count))
            .round()
            .astype(int)
        )
        with self._guard_read():
            for plane, row, column in zip(
                *np.unravel_index(blocks, (plane_count, block_rows, block_columns)), strict=True
            ):
                start, size = (
                    dataset.get_tag_item(f"BLOCK_{tag}_{column}_{row}", "TIFF", bidx=plane + 1)
                    for tag in ("OFFSET", "SIZE")
                )
                if start:  # A sparse file leaves empty blocks out.
                    offsets += [int(start), int(start) + int(size)]
        return (min(offsets), max(offsets)) if offsets else None

    def compute_max_window_rows(self) -> int | None:
        """Return the maximum window height whose strips fit in the block cache, or None for a tiled
        file.
        """
        row_bytes = self._compute_strip_bytes_per_row()
        return _MAX_CACHE_BYTES // row_bytes if row_bytes else None

    def read(self, window: PixelWindow, size: Size) -> Patch:
        """Read a window, reduced to `size` if that is much smaller than the window."""
        x1, y1, x2, y2 = window
        width, height = size if size[0] * 2 <= x2 - x1 else (x2 - x1, y2 - y1)
        bands, dataset = self.bands, self._dataset
        read_options = {
            "window": GdalWindow(x1, y1, x2 - x1, y2 - y1),
            "out_shape": (height, width),
        }
        with self._guard_read():
            self._resize_block_cache(y2 - y1)
            resampling = Resampling.nearest if self._is_palette else Resampling.average
            planes = dataset.read(bands.rgb, resampling=resampling, **read_options)
            masks = self._read_masks(planes, read_options)
            if self._is_palette:
                planes = _read_palette(dataset)[planes[0]].transpose(2, 0, 1)
        pixels = np.asarray(cv2.merge([bands.scale_to_uint8(plane) for plane in planes]), np.uint8)
        if bands.collar is not None:
            masks.append(compute_collar_mask(pixels, bands.collar, COLLAR_PX * width // (x2 - x1)))
        non_empty_masks = [mask for mask in masks if mask is not None and mask.any()]
        return Patch(pixels, np.logical_or.reduce(non_empty_masks) if non_empty_masks else None)

    def _read_masks(self, planes: np.ndarray, read_options: dict[str, Any]) -> list[Flags | None]:
        """Return a nodata mask from each source: alpha, mask band, nodata value and NaN."""
        bands = self.bands
        masks: list[Flags | None] = []
        if bands.alpha:
            masks.append(self._dataset.read(bands.alpha, **read_options) == 0)
        if bands.has_mask:
            masks.append(self._dataset.read_masks(1, **read_options) == 0)
        if bands.nodata is not None:
            masks.append((planes == bands.nodata).all(axis=0))
        if planes.dtype.kind == "f":
            masks.append(np.isnan(planes[0]))
        return masks

    def _compute_strip_bytes_per_row(self) -> int:
        """Return the cache size of one pixel row of a striped raster, or 0 for a tiled one."""
        rows, columns = self._dataset.block_shapes[0]
        if columns < self.size[0]:
            return 0
        value_bytes = np.dtype(self._dataset.dtypes[0]).itemsize
        planes = self._dataset.count + self.bands.has_mask
        return int(planes * (columns * value_bytes + _BYTES_PER_CACHED_BLOCK // rows))

    def _resize_block_cache(self, row_count: int) -> None:
        """Size GDAL's block cache to hold the strips of `row_count` rows, for reuse by the next
        window.

        The default, 5% of memory, is too large for tiled files and may be too small for striped
        ones.
        """
        required_bytes = min(row_count * self._compute_strip_bytes_per_row(), _MAX_CACHE_BYTES)
        rasterio.env.set_gdal_config("GDAL_CACHEMAX", required_bytes + _MIN_CACHE_BYTES)

    @contextmanager
    def _guard_read(self) -> Iterator[None]:
        """Hold the dataset's lock and GDAL options, and convert read errors to ImageryError."""
        try:
            with self._lock, _make_gdal_env(self.path):
                yield
        except RasterioError as error:
            if remote.get_remote_address(self.path):
                raise remote.make_fetch_error(self.path) from error
            if not self.path.exists():
                raise make_file_access_error(
                    self.path, FileNotFoundError(2, "No such file")
                ) from error
            raise make_corrupt_image_error(self.path) from error


def make_file_access_error(path: Path, error: OSError) -> ImageryError:
    """Return an ImageryError that reports the operating system's `error` for `path`."""
    return ImageryError(
        f"{path.name} cannot be opened ({format_os_error(error)}). Check the path, and that its "
        "drive is plugged in."
    )


def check_readable(path: Path) -> None:
    """Raise ImageryError if `path` is outside the directories that the app is confined to."""
    if not is_readable(path):
        raise ImageryError(f"{path.name} is outside the shared folder. Copy it there.")


def make_corrupt_image_error(path: Path) -> ImageryError:
    """Return the ImageryError for a truncated or corrupt image."""
    return ImageryError(
        f"{path.name} is cut short or damaged, so it was not searched. "
        "Copy it again from the card or the original."
    )


def list_sidecar_files(path: Path) -> list[Path]:
    """Return a raster's sidecar files, such as its world file, in or below its directory."""
    with open_dataset(path) as dataset, rasterio.Env(**_GDAL_OPTIONS):
        sidecars = [Path(os.path.normpath(name)) for name in dataset.files[1:]]
    return [
        sidecar for sidecar in sidecars if sidecar.is_relative_to(path.parent) and sidecar.is_file()
    ]


def open_dataset(path: Path, depth: int = 0) -> Any:
    """Open a raster, rejecting content that refers to a server, which would leak the survey's
    location.
    """
    check_readable(path)
    gdal_path = remote.get_remote_address(path)
    try:
        with _make_gdal_env(path):
            dataset = rasterio.DatasetReader(
                gdal_path or str(path.absolute()), driver=_list_local_drivers()
            )
    except (RasterioError, CRSError) as error:
        if gdal_path:
            raise remote.make_fetch_error(path) from error
        raise NotARasterError(
            f"{path.name} is damaged or is not an image. Copy it again from the original, "
            "or save it as a GeoTIFF or JPEG."
        ) from error
    if not dataset.count:
        raise NotARasterError(f"{path.name} holds no single picture. Save it as a GeoTIFF.")
    for source_path in map(Path, dataset.files[1:] if dataset.driver == "VRT" else []):
        if not source_path.is_file() or depth > 8:
            raise ImageryError(
                f"{path.name} refers to {source_path}, which is not a file on this computer. "
                "Copy its parts here, or save it as one GeoTIFF."
            )
        if source_path.suffix.lower() != ".xml" or source_path.name != f"{path.name}.aux.xml":
            open_dataset(source_path, depth + 1).close()
    return dataset


def _make_gdal_env(path: Path) -> rasterio.Env:
    gdal_path = remote.get_remote_address(path)
    return rasterio.Env(
        **_GDAL_OPTIONS | (remote.make_access_options(gdal_path) if gdal_path else {})
    )


@cache
def _list_local_drivers() -> list[str]:
    """Return the names of the GDAL drivers other than those of web services."""
    with rasterio.Env() as environment:
        return [name for name in environment.drivers() if name not in _WEB_DRIVERS]


def _read_palette(dataset: Any) -> np.ndarray:
    colours = dataset.colormap(1)
    table = np.zeros((np.iinfo(dataset.dtypes[0]).max + 1, 3), np.uint8)
    table[list(colours)] = [colour[:3] for colour in colours.values()]
    return table
