"""Unpack a zip of cards or tables."""

import shutil
import zipfile
import zlib
from pathlib import Path

from wildsurvey.errors import ImageryError, format_os_error
from wildsurvey.io.archives import MAX_UNPACK_RATIO, compute_unpacked_bytes
from wildsurvey.values import Skipped

_RESERVED_DISK_BYTES = 200_000_000
_COMPLETION_MARKER = ".unpacked"


def unpack_zip(archive: Path, directory: Path) -> list[Skipped]:
    """Extract `archive` into `directory` unless already extracted, and return the corrupt members.

    Raise `ImageryError` if it is unreadable, or exceeds the compression ratio limit or free space.
    """
    if (directory / _COMPLETION_MARKER).exists():
        return []
    skipped = []
    try:
        with zipfile.ZipFile(archive) as zip_file:
            directory.mkdir(parents=True, exist_ok=True)
            _validate_unpacked_size(archive, compute_unpacked_bytes(zip_file.infolist()), directory)
            for member in zip_file.infolist():
                member.filename = member.filename.replace("\\", "/")
                try:
                    # `extract` strips ".." and drive letters from the name.
                    zip_file.extract(member, directory)
                except zipfile.BadZipFile, zlib.error, EOFError:
                    reason = f"{member.filename} is damaged in {archive.name}. Zip it again."
                    skipped.append(Skipped(f"{archive.name}/{member.filename}", reason))
                    parts = [part for part in member.filename.split("/") if part != ".."]
                    if (partial_path := directory.joinpath(*parts)).is_relative_to(directory):
                        partial_path.unlink(missing_ok=True)
    except (zipfile.BadZipFile, RuntimeError, OSError) as error:
        cause = format_os_error(error) if isinstance(error, OSError) else error
        raise ImageryError(
            f"{archive.name} cannot be unpacked ({cause}). Unpack it yourself, and add the folder."
        ) from error
    if not skipped:
        (directory / _COMPLETION_MARKER).touch()
    return skipped


def _validate_unpacked_size(archive: Path, unpacked_bytes: int, directory: Path) -> None:
    if unpacked_bytes > MAX_UNPACK_RATIO * archive.stat().st_size:
        raise ImageryError(
            f"{archive.name} unpacks to over {MAX_UNPACK_RATIO} times its size, which is "
            "the limit. If you trust it, unpack it yourself and add the folder."
        )
    if unpacked_bytes + _RESERVED_DISK_BYTES > shutil.disk_usage(directory).free:
        raise ImageryError(
            f"{archive.name} unpacks to more than the free disk space. Free some, or unpack it on "
            "another drive and add the folder."
        )
