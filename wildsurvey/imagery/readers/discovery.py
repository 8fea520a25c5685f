"""Find imagery files in user-supplied paths."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from wildsurvey.confinement import is_readable
from wildsurvey.errors import ImageryError
from wildsurvey.imagery.images import ImageInfo, describe_image
from wildsurvey.imagery.readers import remote
from wildsurvey.imagery.readers.photos import PHOTO_SUFFIXES
from wildsurvey.imagery.readers.rasters import (
    NotARasterError,
    check_readable,
    make_file_access_error,
)


def _parse_suffixes(names: str) -> frozenset[str]:
    """Convert space-separated `names` to file suffixes with a leading dot."""
    return frozenset(f".{name}" for name in names.split())


_SIDECAR_SUFFIXES = _parse_suffixes(
    "aux bin cpg csv dat db dbf geojson gpx hdr html ini jgw jpgw json kml kmz las laz log lrf md "
    "mrk msk nav obs ovr part pdf pgw prj qgz qml rrd rtk shp shx sqlite sqlite-shm sqlite-wal srt "
    "tfw thm tifw txt wld xlsx xml xmp yaml yml"
)
_RASTER_SUFFIXES = PHOTO_SUFFIXES | _parse_suffixes("bil bmp bsq ecw img j2k jp2 ntf sid vrt webp")
_RAW_PHOTO_SUFFIXES = _parse_suffixes("arw cr2 cr3 dng heic heif iiq nef orf raf rw2")
GENERATED_DIRECTORY_MARKER = ".wildsurvey"
"""Marker file in a directory of extracted video frames, which discovery skips."""
_SYSTEM_DIRECTORIES = {"__MACOSX", "$RECYCLE.BIN", "System Volume Information"}


def list_files(paths: Iterable[str | Path]) -> Iterator[Path]:
    """Yield each candidate imagery file under `paths`, recursively and without resolving its path.

    A directory that cannot be listed is yielded too, so that the caller reports it.
    """
    for path in map(remote.parse_path, paths):
        if remote.get_remote_address(path):
            children = [] if path.suffix else remote.list_directory(path)
            yield from [file for file in children if file.suffix.lower() in _RASTER_SUFFIXES] or [
                path
            ]
            continue
        for file in _walk_directory(path, set()) if path.is_dir() else [path]:
            is_sidecar = file.suffix.lower() in _SIDECAR_SUFFIXES or file.name.startswith(".")
            if not (is_sidecar and file.is_file()):
                yield file


def describe_file(path: Path) -> ImageInfo | None:
    """Return the metadata of a file from `list_files`, or None if it is not imagery.

    Raises ImageryError if it is unreadable, damaged or in an unsupported imagery format.
    """
    check_readable(path)
    suffix = path.suffix.lower()
    if path.is_dir():
        raise make_file_access_error(path, PermissionError(13, "Permission denied"))
    if path.exists() and not path.is_file():
        return None
    if suffix in _RAW_PHOTO_SUFFIXES:
        if any(path.with_suffix(jpeg_suffix).exists() for jpeg_suffix in (".JPG", ".jpg")):
            return None
        raise ImageryError(
            f"{path.name} is a raw or HEIF photo. Export it as JPEG, with its metadata."
        )
    if suffix == ".zip":
        raise ImageryError(f"{path.name} is an archive. Unpack it, and add the folder.")
    if suffix not in _RASTER_SUFFIXES and path.is_file() and path.stat().st_size == 0:
        return None
    try:
        return describe_image(path)
    except NotARasterError:
        if suffix in _RASTER_SUFFIXES:
            raise
        return None


def _walk_directory(directory: Path, visited: set[Path]) -> Iterator[Path]:
    """Yield files recursively. Symlinks are followed, as memory cards are often linked; cycles are
    not.
    """
    if not is_readable(directory):
        yield directory
        return
    if directory.resolve() in visited or os.path.lexists(directory / GENERATED_DIRECTORY_MARKER):
        return
    visited.add(directory.resolve())
    try:
        entries = sorted(os.scandir(directory), key=lambda entry: entry.name)
    except OSError:
        yield directory
        return
    for entry in entries:
        if not entry.is_dir():
            yield directory / entry.name
        elif not entry.name.startswith(".") and entry.name not in _SYSTEM_DIRECTORIES:
            yield from _walk_directory(directory / entry.name, visited)
