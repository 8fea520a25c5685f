"""Write files in the formats of a DJI drone, a camera without GPS, a GPS and a mosaic tool."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from numpy.typing import NDArray
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational
from rasterio.enums import Resampling

from wildsurvey.values import Floats, Pixels

DESCRIPTION = "Simulated by WildSurvey. Not a real place or real animals."
_FULL_FRAME_DIAGONAL_MM = 43.267
_CROP_FACTOR = 24 / 8.8
"""Crop factor of a one-inch sensor, as on the Phantom 4 Pro (camera model FC6310)."""
_TAKE_OFF_ALTITUDE_M = 18.0
_BLOCK_PX = 512


@dataclass(frozen=True)
class CaptureMetadata:
    """A photo's camera pose, focal length and time. `yaw_deg` is the true
    bearing of the image top.
    """

    longitude: float
    latitude: float
    height_m: float
    yaw_deg: float = 0.0
    pitch_deg: float = -90.0
    roll_deg: float = 0.0
    focal_35mm: int = 24
    taken: datetime | None = None
    dji_properties: tuple[tuple[str, str], ...] = ()
    """Further XMP properties, as names and values."""


def compute_focal_length_px(focal_35mm: float, width_px: int, height_px: int) -> float:
    """Convert a 35 mm equivalent focal length, which is defined on the diagonal, to pixels."""
    return focal_35mm * math.hypot(width_px, height_px) / _FULL_FRAME_DIAGONAL_MM


def write_photo(
    path: Path,
    pixels: Pixels,
    camera: CaptureMetadata | None = None,
    quality: int = 90,
    optimise: bool = True,
) -> None:
    """Write a JPEG with DJI's EXIF and XMP metadata, or with no position if `camera` is None.

    `optimise` reduces the file size without changing the pixels, and doubles the encoding time.
    """
    exif = Image.Exif()
    if camera is not None:
        exif[Base.Make], exif[Base.Model] = "DJI", "FC6310"
        _set_camera_tags(exif, camera.focal_35mm, _CROP_FACTOR, camera.taken)
        _set_gps_tags(exif, camera)
    _save_jpeg(path, pixels, exif, b"" if camera is None else _build_xmp(camera), quality, optimise)


def write_photo_without_gps(
    path: Path, pixels: Pixels, focal_35mm: int, capture_time: datetime, quality: int = 90
) -> None:
    """Write a JPEG with the EXIF focal length and time of a full-frame camera without GPS."""
    exif = Image.Exif()
    _set_camera_tags(exif, focal_35mm, 1, capture_time)
    _save_jpeg(path, pixels, exif, b"", quality, optimise=False)


def write_gpx_track(
    path: Path, times: Sequence[datetime], lonlat: Floats, heights_m: Floats
) -> None:
    """Write GPX 1.1 from UTC times, rows of longitude and latitude, and heights above ground."""
    points = "".join(
        f'   <trkpt lat="{latitude:.8f}" lon="{longitude:.8f}">'
        f"<ele>{_TAKE_OFF_ALTITUDE_M + height_m:.1f}</ele>"
        f"<time>{time:%Y-%m-%dT%H:%M:%SZ}</time></trkpt>\n"
        for time, (longitude, latitude), height_m in zip(times, lonlat, heights_m, strict=True)
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<gpx version="1.1" creator="WildSurvey" xmlns="http://www.topografix.com/GPX/1/1">\n'
        f" <trk>\n  <desc>{DESCRIPTION}</desc>\n  <trkseg>\n{points}  </trkseg>\n </trk>\n</gpx>\n",
        encoding="utf-8",
    )


def write_mosaic(
    path: Path,
    pixels: Pixels,
    crs: str,
    transform: Affine,
    valid_mask: NDArray[np.bool_] | None = None,
    quality: int = 90,
) -> None:
    """Write a tiled JPEG GeoTIFF with overviews. Pixels where `valid_mask` is False are masked."""
    path.parent.mkdir(parents=True, exist_ok=True)
    height, width = pixels.shape[:2]
    layout = {"tiled": True, "blockxsize": _BLOCK_PX, "blockysize": _BLOCK_PX}
    encoding = {"compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": quality}
    overview_factors = [
        2**level for level in range(1, 16) if max(width, height) >> level >= _BLOCK_PX // 2
    ]
    with (
        rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True, GDAL_TIFF_OVR_BLOCKSIZE=_BLOCK_PX),
        rasterio.open(
            path, "w", "GTiff", width, height, 3, crs, transform, "uint8", **layout, **encoding
        ) as mosaic,
    ):
        mosaic.update_tags(TIFFTAG_IMAGEDESCRIPTION=DESCRIPTION)
        mosaic.write(pixels.transpose(2, 0, 1))
        if valid_mask is not None:
            mosaic.write_mask(valid_mask)
        if overview_factors:
            mosaic.build_overviews(overview_factors, Resampling.average)


def _save_jpeg(
    path: Path, pixels: Pixels, exif: Image.Exif, xmp: bytes, quality: int, optimise: bool
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    exif[Base.ImageDescription] = DESCRIPTION
    Image.fromarray(pixels).save(
        path, "JPEG", quality=quality, optimize=optimise, exif=exif, xmp=xmp
    )


def _set_camera_tags(
    exif: Image.Exif, focal_35mm: int, crop_factor: float, capture_time: datetime | None
) -> None:
    exif[Base.Orientation] = 1
    exif_ifd = exif.get_ifd(IFD.Exif)
    exif_ifd[Base.FocalLength] = IFDRational(round(100 * focal_35mm / crop_factor), 100)
    exif_ifd[Base.FocalLengthIn35mmFilm] = focal_35mm
    if capture_time is not None:
        exif_ifd[Base.DateTimeOriginal] = capture_time.strftime("%Y:%m:%d %H:%M:%S")


def _set_gps_tags(exif: Image.Exif, camera: CaptureMetadata) -> None:
    altitude_m = _TAKE_OFF_ALTITUDE_M + camera.height_m
    exif.get_ifd(IFD.GPSInfo).update(
        {
            GPS.GPSVersionID: b"\x02\x03\x00\x00",
            GPS.GPSLatitudeRef: "S" if camera.latitude < 0 else "N",
            GPS.GPSLatitude: _convert_to_dms(camera.latitude),
            GPS.GPSLongitudeRef: "W" if camera.longitude < 0 else "E",
            GPS.GPSLongitude: _convert_to_dms(camera.longitude),
            GPS.GPSAltitudeRef: bytes([altitude_m < 0]),
            GPS.GPSAltitude: IFDRational(round(1000 * abs(altitude_m)), 1000),
        }
    )


def _convert_to_dms(angle_deg: float) -> tuple[IFDRational, IFDRational, IFDRational]:
    """Return degrees, minutes and seconds, with seconds rounded to DJI's four decimals (3 mm)."""
    degrees, remainder = divmod(round(abs(angle_deg) * 36_000_000), 36_000_000)
    minutes, seconds = divmod(remainder, 600_000)
    return IFDRational(degrees), IFDRational(minutes), IFDRational(seconds, 10_000)


def _build_xmp(camera: CaptureMetadata) -> bytes:
    yaw_deg = (camera.yaw_deg + 180) % 360 - 180
    fields = {
        "AbsoluteAltitude": _TAKE_OFF_ALTITUDE_M + camera.height_m,
        "RelativeAltitude": camera.height_m,
        "GimbalRollDegree": camera.roll_deg,
        "GimbalYawDegree": yaw_deg,
        "GimbalPitchDegree": camera.pitch_deg,
        # The aircraft attitude differs from the gimbal's, so tests detect a parser that reads these
        # tags by mistake.
        "FlightRollDegree": 2.0,
        "FlightYawDegree": (yaw_deg + 186) % 360 - 180,
        "FlightPitchDegree": -4.0,
    }
    attributes = "".join(f'\n   drone-dji:{name}="{value:+.2f}"' for name, value in fields.items())
    attributes += "".join(f'\n   drone-dji:{name}="{text}"' for name, text in camera.dji_properties)
    return (
        '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>\n'
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">\n'
        ' <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">\n'
        '  <rdf:Description rdf:about="DJI Meta Data"\n'
        f'    xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/"{attributes}>\n'
        "  </rdf:Description>\n"
        " </rdf:RDF>\n"
        "</x:xmpmeta>\n"
        '<?xpacket end="w"?>'
    ).encode()
