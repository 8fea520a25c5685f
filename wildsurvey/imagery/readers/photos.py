"""Decode a whole JPEG, PNG or TIFF photo, applying its EXIF orientation."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import cv2
import numpy as np
import simplejpeg
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile

from wildsurvey.errors import ImageryError
from wildsurvey.imagery.metadata.calibration import ORIENTATION_FLIPS as ORIENTATION_FLIPS
from wildsurvey.imagery.metadata.cameras import Camera, read_camera, read_orientation
from wildsurvey.imagery.patches import Patch, Size
from wildsurvey.imagery.readers.rasters import (
    Raster,
    check_readable,
    make_corrupt_image_error,
    make_file_access_error,
)
from wildsurvey.values import Pixels

PHOTO_SUFFIXES = frozenset({".jpg", ".jpeg", ".jpe", ".png", ".tif", ".tiff"})
MAX_PHOTO_PIXELS = 300_000_000

# Not `Image.open`: Ultralytics replaces it with one that tries to install a package.
_FORMATS = {
    b"\xff\xd8": JpegImageFile,
    b"\x89P": PngImageFile,
    b"II": TiffImageFile,
    b"MM": TiffImageFile,
}
_CORRUPTION_MESSAGES = ("premature end", "bad huffman", "bad arithmetic", "instead of rst")
"""libjpeg warnings for corrupt data that it fills with grey. Its other warnings are harmless."""

Image.MAX_IMAGE_PIXELS = MAX_PHOTO_PIXELS
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module="PIL")


def is_jpeg(path: Path) -> bool:
    """Return whether the file has a JPEG signature, regardless of its suffix."""
    return _detect_format(path) is JpegImageFile


def is_tiff(path: Path) -> bool:
    """Return whether the file has a TIFF signature, regardless of its suffix."""
    return _detect_format(path) is TiffImageFile


def read_photo_header(path: Path) -> tuple[Size, Camera, bool]:
    """Read the upright size, the camera, and whether the photo is in natural colour."""
    with open_photo(path) as photo:
        exif = photo.getexif()
        width, height = photo.size
        # Pillow already gives a TIFF's size upright.
        if read_orientation(exif) > 4 and not isinstance(photo, TiffImageFile):
            width, height = height, width
        xmp = photo.info.get("xmp", b"")
        xmp = xmp if isinstance(xmp, bytes) else str(xmp).encode()
        camera = read_camera(exif, xmp, width, height, path.stem)
        # A thermal frame is stored as RGB.
        in_colour = Image.getmodebase(photo.mode) != "L" and not camera.is_thermal
        return (width, height), camera, in_colour


def decode_photo(path: Path, reduction: int = 1) -> Patch:
    """Decode a whole photo upright, or raise ImageryError. A JPEG is downscaled by up to
    `reduction`.
    """
    with open_photo(path) as photo:
        orientation = read_orientation(photo.getexif())
        if isinstance(photo, JpegImageFile):
            patch = Patch(_decode_jpeg(path, photo, reduction))
        else:
            with closing(Raster(path, detect_collar=False)) as raster:
                patch = raster.read((0, 0, *raster.size), raster.size)
    if patch.nodata_mask is None:
        return Patch(_apply_orientation(patch.pixels, orientation))
    nodata_mask = _apply_orientation(patch.nodata_mask.view(np.uint8), orientation).view(np.bool_)
    return Patch(_apply_orientation(patch.pixels, orientation), nodata_mask)


def _detect_format(path: Path) -> type[Image.Image] | None:
    with path.open("rb") as file:
        return _FORMATS.get(file.read(2))


@contextmanager
def open_photo(path: Path) -> Iterator[Image.Image]:
    """Open a photo lazily with Pillow, converting I/O, format and size errors to ImageryError."""
    check_readable(path)
    try:
        image_class = _detect_format(path)
        if image_class is None:
            raise make_corrupt_image_error(path)
        with image_class(path) as photo:  # type: ignore[call-arg]
            if photo.width * photo.height > MAX_PHOTO_PIXELS:
                raise Image.DecompressionBombError
            yield photo
    except Image.DecompressionBombError as error:
        raise ImageryError(
            f"{path.name} is over the limit of {MAX_PHOTO_PIXELS // 10**6} megapixels for a "
            "photo. Save it as a GeoTIFF."
        ) from error
    except (FileNotFoundError, PermissionError) as error:
        raise make_file_access_error(path, error) from error
    except (OSError, SyntaxError, ValueError, struct.error) as error:
        raise make_corrupt_image_error(path) from error


def _decode_jpeg(path: Path, photo: JpegImageFile, reduction: int) -> Pixels:
    """Decode with TurboJPEG, which is faster and reports corruption; fall back to Pillow for rare
    variants.
    """
    factor = max(power for power in (1, 2, 4, 8) if power <= max(1, reduction))
    width, height = (-(-side // factor) for side in photo.size)
    if photo.mode != "CMYK":
        try:
            return np.asarray(
                simplejpeg.decode_jpeg(path.read_bytes(), min_width=width, min_height=height)
            )
        except ValueError as error:
            if any(message in str(error).lower() for message in _CORRUPTION_MESSAGES):
                raise
    return np.asarray(photo.convert("RGB"))


def _apply_orientation(pixels: Pixels, orientation: int) -> Pixels:
    transposed: np.ndarray = cv2.transpose(pixels) if orientation > 4 else pixels
    flip = {(1, 0): 1, (1, 1): -1, (0, 1): 0}.get(ORIENTATION_FLIPS[orientation])
    return transposed if flip is None else np.asarray(cv2.flip(transposed, flip), np.uint8)
