"""Compute content ids from pixels and georeference, ignoring captions, keywords and overviews."""

import hashlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import BinaryIO

from wildsurvey.imagery.images import ImageInfo, describe_image, describe_mosaic
from wildsurvey.imagery.readers import remote
from wildsurvey.imagery.readers.photos import MAX_PHOTO_PIXELS, is_jpeg, is_tiff
from wildsurvey.imagery.readers.rasters import Raster, make_file_access_error

MAX_FULL_HASH_BYTES = 256_000_000
"""A larger file's content id is made from samples of it."""
_SAMPLE_COUNT, _SAMPLE_BYTES = 512, 65_536
_PIXEL_DIGITS, _GEOREFERENCE_DIGITS = 20, 12
_UNHASHED_CAMERA_FIELDS = {
    *("calibration", "digital_zoom", "is_cropped", "unread_tilt_tag", "is_thermal")
}
"""Fields that release 0.1.0 did not read. Hashing them would change stored content ids."""
_START_OF_SCAN = 0xDA
_METADATA_MARKERS = {*range(0xE0, 0xEE), 0xEF, 0xFE}
"""JPEG comment and application markers, except Adobe's, which specifies the colour transform."""


def compute_content_id(path: Path, info: ImageInfo) -> str:
    """Return an id shared by copies: a pixel hash followed by a hash of the
    camera or georeference.
    """
    shape = info.width, info.height, info.camera.orientation if info.camera else 1
    if info.camera:
        values = ((field, getattr(info.camera, field.name)) for field in fields(info.camera))
        georeference = repr(
            [
                (field.name, value)
                for field, value in values
                if value != field.default and field.name not in _UNHASHED_CAMERA_FIELDS
            ]
        )
    else:
        nodata_config = info.bands and (info.bands.alpha, info.bands.nodata, info.bands.has_mask)
        georeference = repr(
            (info.placement and info.placement.matrix + info.placement.centre, nodata_config)
        )
    georeference_hash = hashlib.sha256(georeference.encode()).hexdigest()
    return hash_pixels(path, repr(shape))[:_PIXEL_DIGITS] + georeference_hash[:_GEOREFERENCE_DIGITS]


def hash_pixels(path: Path, salt: str = "") -> str:
    """Return a hex digest of the image data of a JPEG or TIFF, or of the whole of any other file.

    Data larger than `MAX_FULL_HASH_BYTES` is sampled.
    """
    digest = hashlib.sha256(salt.encode())
    try:
        with path.open("rb") as file:
            start, end = 0, path.stat().st_size
            if is_jpeg(path):
                digest.update(b"".join(_read_jpeg_segments(file)))
                start = file.tell()
            elif is_tiff(path):
                with closing(Raster(path)) as raster:
                    max_blocks = None if end <= MAX_FULL_HASH_BYTES else _SAMPLE_COUNT
                    start, end = raster.find_pixel_byte_range(max_blocks) or (start, end)
            offsets = range(start, end, _SAMPLE_BYTES)
            stride = 1 if end - start <= MAX_FULL_HASH_BYTES else len(offsets) // _SAMPLE_COUNT
            digest.update(str(end - start).encode())
            for offset in offsets[::stride]:
                file.seek(offset)
                digest.update(file.read(min(_SAMPLE_BYTES, end - offset)))
    except OSError as error:
        raise make_file_access_error(path, error) from error
    return digest.hexdigest()[:32]


def have_same_pixels(first_id: str, second_id: str) -> bool:
    """Return whether two content ids have the same pixel hash, as before and after geotagging."""
    return get_pixel_hash(first_id) == get_pixel_hash(second_id)


def get_pixel_hash(content_id: str) -> str:
    """Return the prefix of `content_id` that depends only on the pixels."""
    return content_id[:_PIXEL_DIGITS]


def is_stored_image(content_id: str, info: ImageInfo, stored_id: str, stored: ImageInfo) -> bool:
    """Return whether a file with `content_id` and `info` is the image stored as `stored_id`.

    A photo keeps the id under which it was first stored. An earlier metadata reader may have
    computed that id from other angles or another focal length.
    """
    camera, stored_camera = info.camera, stored.recorded or stored.camera
    if content_id == stored_id:
        return True
    if not (camera and stored_camera and have_same_pixels(content_id, stored_id)):
        return False
    if stored.reader_version == info.reader_version:
        return camera == stored_camera
    return (camera.position, camera.taken) == (stored_camera.position, stored_camera.taken)


def inspect_remote_image(path: Path) -> tuple[ImageInfo, str]:
    """Return the metadata and content id of a remote image. Only a few windows of a mosaic are
    fetched.
    """
    with closing(Raster(path)) as raster:
        width, height = raster.size
        if (placement := raster.find_placement()) or width * height > MAX_PHOTO_PIXELS:
            info = describe_mosaic(raster, placement)
            digest = hashlib.sha256(repr((raster.size, placement)).encode())
            for x, y in ((n * width // 8, n * height // 8) for n in range(8)):
                window = x, y, min(x + 64, width), min(y + 64, height)
                digest.update(raster.read(window, (64, 64)).pixels.tobytes())
            return info, digest.hexdigest()[:32]
    with remote.open_local_copy(path) as local_path:
        return (info := describe_image(local_path)), compute_content_id(local_path, info)


def _read_jpeg_segments(file: BinaryIO) -> Iterator[bytes]:
    """Yield the JPEG segments that precede the scan, excluding metadata segments."""
    file.seek(2)
    while len(header := file.read(4)) == 4 and header[0] == 0xFF and header[1] != _START_OF_SCAN:
        content = file.read(max(0, int.from_bytes(header[2:]) - 2))
        if header[1] not in _METADATA_MARKERS:
            yield header + content
