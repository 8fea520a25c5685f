"""Size limits for zip archives, checked before any member is extracted."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipInfo

MAX_UNPACK_RATIO = 200
"""Maximum ratio of an archive's uncompressed size to its file size."""


def compute_unpacked_bytes(members: Iterable[ZipInfo]) -> int:
    """Return the total uncompressed size that `members` declare."""
    return sum(member.file_size for member in members)


def exceeds_unpack_limits(archive: Path, unpacked_bytes: int, output_directory: Path) -> bool:
    """Return whether `unpacked_bytes` exceeds `MAX_UNPACK_RATIO` or the free disk space."""
    free_bytes = shutil.disk_usage(output_directory).free
    return unpacked_bytes > min(MAX_UNPACK_RATIO * archive.stat().st_size, free_bytes)
