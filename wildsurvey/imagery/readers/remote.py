"""Access remote imagery through GDAL virtual file system paths, such as /vsis3/."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import rasterio
import rasterio.shutil
from rasterio._err import CPLE_BaseError
from rasterio.errors import RasterioError
lazy import pyogrio

from wildsurvey.errors import ImageryError

_VSI_PREFIX_BY_SCHEME = {"s3": "vsis3", "gs": "vsigs", "az": "vsiaz", "oss": "vsioss"}
_VSI_PREFIXES = {"vsicurl", "vsiadls", "vsiswift", "vsiwebhdfs", *_VSI_PREFIX_BY_SCHEME.values()}
_RETRY_OPTIONS = {"GDAL_HTTP_MAX_RETRY": 3, "GDAL_HTTP_RETRY_DELAY": 1, "GDAL_HTTP_TIMEOUT": 300}


def parse_path(path_or_url: str | Path) -> Path:
    """Return a local path unchanged, or a URL as a GDAL virtual path. Accepts `//` collapsed by
    `Path`.
    """
    url = re.fullmatch(
        r"(https?|ftp|s3|gs|az|oss):/+(.+)", Path(path_or_url).as_posix(), re.IGNORECASE
    )
    if url is None:
        return Path(path_or_url)
    scheme, location = url[1].lower(), url[2]
    return Path(
        f"/{_VSI_PREFIX_BY_SCHEME[scheme]}/{location}"
        if scheme in _VSI_PREFIX_BY_SCHEME
        else f"/vsicurl/{scheme}:/{location}"
    )


def get_remote_address(path: Path) -> str | None:
    """Return the GDAL address of a remote `path`, or None for a local one."""
    if not (path.root and len(path.parts) > 2 and path.parts[1] in _VSI_PREFIXES):
        return None
    return re.sub(r"^(/\w+/\w+:)/", r"\1//", "/" + "/".join(path.parts[1:]))


def format_source(path: Path) -> str:
    """Return `path` for display and tables, without a URL's credentials and query, which may be
    secret.
    """
    address = get_remote_address(path)
    if address is None:
        return str(path)
    return re.sub(r"(?<=://)[^/@]*@|\?.*", "", address.removeprefix("/vsicurl/"))


def make_access_options(address: str) -> dict[str, str | int]:
    """Return GDAL options that permit reading `address` only, not URLs that its
    content refers to.
    """
    return {"CPL_VSIL_CURL_ALLOWED_FILENAME": address, **_RETRY_OPTIONS}


def list_directory(path: Path) -> list[Path]:
    """Return the files under a remote directory or bucket prefix; empty if it cannot be listed."""
    address = f"{get_remote_address(path)}/"
    return [Path(name) for name in sorted(pyogrio.vsi_listtree(address)) if not name.endswith("/")]


@contextmanager
def open_local_copy(path: Path) -> Iterator[Path]:
    """Yield a local `path` unchanged, or a temporary download of a remote one."""
    if (address := get_remote_address(path)) is None:
        yield path
        return
    with tempfile.TemporaryDirectory() as temporary_directory:
        local_path = Path(temporary_directory, Path(format_source(path)).name)
        try:
            with rasterio.Env(
                GDAL_DISABLE_READDIR_ON_OPEN="EMPTY_DIR", **make_access_options(address)
            ):
                rasterio.shutil.copyfiles(address, local_path)
        except (RasterioError, CPLE_BaseError) as error:
            raise make_fetch_error(path) from error
        yield local_path


def make_fetch_error(path: Path) -> ImageryError:
    """Return the ImageryError for a remote image that cannot be fetched."""
    return ImageryError(
        f"{format_source(path)} cannot be fetched, or is not an image. Check the address, the "
        "connection and any credentials."
    )
