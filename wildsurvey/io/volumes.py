"""Find the properties of the volume that holds a directory."""

import errno
import os
import uuid
from pathlib import Path

lazy import psutil  # type: ignore[import-untyped]

_NETWORK_FILE_SYSTEMS = (
    *("nfs", "cifs", "smb", "afp", "webdav", "davfs", "9p", "vboxsf", "ceph", "lustre"),
    *("fuse.sshfs", "fuse.gvfs", "fuse.rclone", "fuse.glusterfs"),
)


def is_network_path(path: Path) -> bool:
    """Return whether the resolved `path` is on a network share."""
    if path.drive.startswith("\\\\"):  # Resolving a mapped drive also gives a UNC path.
        return True
    mounts = [
        mount for mount in psutil.disk_partitions(all=True) if path.is_relative_to(mount.mountpoint)
    ]
    # The last of equally long mount points hides the others.
    mount = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    return mount is not None and (
        mount.fstype.lower().startswith(_NETWORK_FILE_SYSTEMS) or "remote" in mount.opts.split(",")
    )


def is_writable_directory(directory: Path) -> bool:
    """Return whether files may be created in `directory`, which is created if it is missing.

    A file is created as a probe, because `os.access` ignores access control lists on Windows.
    """
    probe_path = directory / f"{uuid.uuid4().hex}.probe"
    try:
        directory.mkdir(exist_ok=True)
        os.close(os.open(probe_path, os.O_CREAT | os.O_WRONLY))
        probe_path.unlink()
    except OSError as error:
        return error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS)
    return True
