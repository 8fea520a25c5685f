"""Common metadata and reader interface for photos and mosaics."""

import os
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, Protocol

import shapely

from wildsurvey.errors import ImageryError
from wildsurvey.geometry.placement import Placement
from wildsurvey.imagery.metadata.cameras import Camera, parse_timestamp
from wildsurvey.imagery.patches import Patch, PixelWindow, Size
from wildsurvey.imagery.pinhole import compute_usable_polygon, georeference_photo
from wildsurvey.imagery.readers import remote
from wildsurvey.imagery.readers.bands import Bands
from wildsurvey.imagery.readers.photos import decode_photo, is_jpeg, read_photo_header
from wildsurvey.imagery.readers.rasters import Raster, make_file_access_error

MAX_MOSAIC_PIXELS = 200_000_000_000
_MISSING_CRS_QUESTION = (
    "It has map coordinates but no coordinate system, so its animals are tallied with no position "
    "or area. Enter its coordinate system, such as EPSG:32736 (--crs)."
)
_WORLD_FILE_SUFFIXES = ".jgw", ".JGW", ".jpgw", ".jpegw", ".wld"
READER_VERSION = 1
"""Raise it when photo metadata is interpreted differently, so that adding a photo rereads it."""


@dataclass(frozen=True)
class ImageInfo:
    """Image metadata, available without decoding pixels."""

    kind: Literal["photo", "mosaic"]
    width: int
    height: int
    placement: Placement | None = None
    camera: Camera | None = None
    bands: Bands | None = None
    affordable_rows: int | None = None
    in_colour: bool = True
    """False for grey, thermal and single-band imagery."""
    recorded: Camera | None = None
    """The camera as recorded in the file, if `camera` has been modified from other sources."""
    remark: str = ""
    """A warning that says why the camera metadata could not be completed, and how to correct it."""
    is_withheld: bool = False
    """Whether the photo has no placement until the user answers the question in `remark`."""
    reader_version: int = 0
    """The `READER_VERSION` that read a photo's metadata."""
    mosaic_seconds: float | None = None
    """The Unix time in a mosaic's metadata. It can be that of processing, not of capture."""

    @property
    def timestamp_seconds(self) -> float | None:
        """A photo's capture time or a mosaic's `mosaic_seconds`."""
        return self.camera.seconds if self.camera else self.mosaic_seconds

    @property
    def lacks_crs(self) -> bool:
        """Whether this is a mosaic with map coordinates but no coordinate system. A mosaic has a
        `remark` in no other case.
        """
        return self.kind == "mosaic" and bool(self.remark)

    @property
    def position(self) -> tuple[float, float] | None:
        """Longitude and latitude, which a photo of unknown scale may still have."""
        if self.placement:
            return self.placement.centre
        return self.camera.position if self.camera else None

    @property
    def resolution_m(self) -> tuple[float, float] | None:
        """The ground width and height of a pixel at the centre; None without a placement."""
        if self.placement is None:
            return None
        centre = self.compute_usable_region().centroid
        return self.placement.resolution_m(centre.x, centre.y)

    def compute_usable_region(self) -> shapely.Geometry:
        """Return the polygon, in pixels, in which animals are counted."""
        if self.placement is None:
            return shapely.box(0, 0, self.width, self.height)
        return compute_usable_polygon(self.placement, self.width, self.height, self.camera)

    def facing(self, yaw_deg: float) -> ImageInfo:
        """Return a copy georeferenced with the heading `yaw_deg`."""
        assert self.camera is not None
        return self.replace_camera(replace(self.camera, yaw_deg=yaw_deg))

    def replace_camera(self, camera: Camera, warning: str = "") -> ImageInfo:
        """Return a copy georeferenced from `camera`, keeping the file's original camera in
        `recorded`.
        """
        if (camera, warning) == (self.camera, self.remark) and not self.is_withheld:
            return self
        recorded = self.recorded or self.camera
        return replace(
            self,
            placement=georeference_photo(camera, self.width, self.height),
            camera=camera,
            recorded=None if camera == recorded else recorded,
            remark=warning,
            is_withheld=False,
        )

    def withhold_placement(self, question: str) -> ImageInfo:
        """Return a copy with no placement, and so no area, and with `question` as its warning."""
        return replace(self, placement=None, remark=question, is_withheld=True)


class ImageReader(Protocol):
    """An open image."""

    def read(self, window: PixelWindow, size: Size) -> Patch:
        """Return `window` at any size; `size` is a hint. Call `Patch.resize` for an exact size."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class RescaledReader:
    """A reader of a resized copy of an image, addressed in pixels of the original."""

    copy: Patch | Raster
    full_size: Size

    def read(self, window: PixelWindow, size: Size) -> Patch:
        """Return `window`, given in pixels of the original, at no more than the
        copy's resolution.
        """
        (width, height), (full_width, full_height) = self.copy.size, self.full_size
        x1, y1, x2, y2 = window
        left, top = x1 * width // full_width, y1 * height // full_height
        scaled = left, top, -(-x2 * width // full_width), -(-y2 * height // full_height)
        return (
            self.copy.crop(scaled) if isinstance(self.copy, Patch) else self.copy.read(scaled, size)
        )

    def close(self) -> None:
        """Do nothing: the caller owns `copy`."""


def open_image(path: Path, info: ImageInfo, reduction: int = 1) -> ImageReader:
    """Open a local or remote image. A JPEG photo may be decoded at up to `reduction` times smaller.

    Raises ImageryError if it cannot be read.
    """
    if not (path.is_file() or remote.get_remote_address(path)):
        raise make_file_access_error(path, FileNotFoundError(2, "No such file"))
    if info.kind == "mosaic":
        return Raster(path, info.bands)
    with remote.open_local_copy(path) as local_path:
        return RescaledReader(decode_photo(local_path, reduction), (info.width, info.height))


def check_files_exist(paths: Iterable[str | Path]) -> list[bool]:
    """Return whether each path exists. A URL is assumed to exist.

    Each directory is listed once, because a stat call per file takes minutes on a network drive.
    """

    @cache
    def list_names(directory: str) -> set[str]:
        try:
            return set(os.listdir(directory))  # noqa: PTH208
        except OSError:
            return set()

    def file_exists(path: str | Path) -> bool:
        directory, name = os.path.split(path)
        return (
            name in list_names(directory)
            or bool(remote.get_remote_address(Path(path)))
            or Path(path).is_file()
        )

    return list(map(file_exists, paths))


def describe_image(path: Path) -> ImageInfo:
    """Read the metadata of a local image, or raise ImageryError.

    JPEG, PNG and TIFF with camera metadata are photos unless georeferenced. Other rasters are
    mosaics.
    """
    try:
        if path.stat().st_size == 0:
            raise ImageryError(
                f"{path.name} is empty. Copy it again from the card or the original."
            )
        sidecars = (path.with_suffix(".prj"), path.with_name(f"{path.name}.aux.xml"))
        if is_jpeg(path) and not any(sidecar.exists() for sidecar in sidecars):
            jpeg = _describe_photo(*read_photo_header(path))
            world_files = map(path.with_suffix, _WORLD_FILE_SUFFIXES)
            if jpeg.position or not any(world_file.exists() for world_file in world_files):
                return jpeg
    except OSError as error:
        raise make_file_access_error(path, error) from error
    with closing(Raster(path)) as raster:
        placement = raster.find_placement()
        is_mapped = placement or raster.has_geotransform
        if not is_mapped and (photo := _describe_if_photo(path, raster.driver)):
            return photo
        return describe_mosaic(raster, placement)


def describe_mosaic(raster: Raster, placement: Placement | None) -> ImageInfo:
    """Return the metadata of an open mosaic. Raises ImageryError above `MAX_MOSAIC_PIXELS`."""
    width, height = raster.size
    if width * height > MAX_MOSAIC_PIXELS:
        raise ImageryError(
            f"{raster.path.name} is over the limit of {MAX_MOSAIC_PIXELS // 10**9} gigapixels "
            "for a mosaic. Cut it into parts."
        )
    return ImageInfo(
        "mosaic",
        width,
        height,
        placement,
        bands=raster.bands,
        affordable_rows=raster.compute_max_window_rows(),
        in_colour=len(set(raster.bands.rgb)) == 3,
        remark=_MISSING_CRS_QUESTION if raster.has_geotransform and not placement else "",
        mosaic_seconds=next(filter(None, map(parse_timestamp, raster.list_date_tags())), None),
    )


def _describe_photo(size: Size, camera: Camera, in_colour: bool) -> ImageInfo:
    placement = georeference_photo(camera, *size)
    return ImageInfo(
        "photo", *size, placement, camera, in_colour=in_colour, reader_version=READER_VERSION
    )


def _describe_if_photo(path: Path, driver: str) -> ImageInfo | None:
    """Describe a JPEG, a PNG or a file with camera metadata. Return None for any other."""
    if driver in ("JPEG", "PNG"):
        return _describe_photo(*read_photo_header(path))
    try:
        size, camera, in_colour = read_photo_header(path)
    except ImageryError:
        return None  # Only GDAL supports this format or size.
    has_camera_metadata = (
        camera.position or camera.focal_px or camera.focal_mm or camera.orientation != 1
    )
    return _describe_photo(size, camera, in_colour) if has_camera_metadata else None
