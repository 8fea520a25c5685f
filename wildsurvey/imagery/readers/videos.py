"""Extract frames from a drone video at distance intervals, and save them as geotagged photos."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pandas as pd
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from wildsurvey.errors import ImageryError
from wildsurvey.geometry.placement import ELLIPSOID
from wildsurvey.imagery.metadata.cameras import convert_35mm_to_px
from wildsurvey.imagery.metadata.subtitles import read_subtitles
from wildsurvey.imagery.metadata.tracks import match_times
from wildsurvey.imagery.readers.rasters import check_readable, make_file_access_error
from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.values import Progress

VIDEO_SUFFIXES = frozenset({".avi", ".mov", ".mp4"})
FORWARD_OVERLAP = 0.65
_SPACING_HEIGHT_M, _SPACING_FOCAL_35MM = 30.0, 28.0
"""Fallback values for frame spacing only. They are never used for georeferencing."""
_MIN_HEIGHT_M = 5.0
_SEEK_THRESHOLD_FRAMES = 90
_DURATION_TOLERANCE_S = 3.0
_CONTAINER_BOXES = {b"ftyp", b"moov", b"mdat", b"wide", b"free"}
_XMP_NAMES = {
    "above_take_off_m": "RelativeAltitude",
    "yaw_deg": "GimbalYawDegree",
    "pitch_deg": "GimbalPitchDegree",
    "roll_deg": "GimbalRollDegree",
}

os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # Our own message names the file.


def find_subtitles(video: Path) -> Path:
    """Return the path of the video's SRT sidecar, or else of the video, which may embed it.

    Raises ImageryError if the video is missing.
    """
    if not video.is_file():
        raise make_file_access_error(video, FileNotFoundError(2, "No such file"))
    for suffix in (".SRT", ".srt"):
        if video.with_suffix(suffix).is_file():
            return video.with_suffix(suffix)
    return video


def extract_frames(
    video: Path, output_directory: Path, progress: Progress
) -> Iterator[tuple[Path, float]]:
    """Write geotagged frames to `output_directory`, and yield each path and its video time in
    seconds.

    Existing files are not rewritten.
    """
    with _open_video(video) as capture:
        frame_rate, frame_count = (
            capture.get(cv2.CAP_PROP_FPS),
            int(capture.get(cv2.CAP_PROP_FRAME_COUNT)),
        )
        size = [
            int(capture.get(side)) for side in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT)
        ]
        frames = _select_frames(video, np.arange(frame_count) / frame_rate, max(size), min(size))
        next_index = 0
        for completed_count, (index, frame) in enumerate(frames.to_dict("index").items(), 1):
            path = output_directory / f"{index:07}.jpg"
            if not path.exists():
                if index - next_index > _SEEK_THRESHOLD_FRAMES:
                    capture.set(cv2.CAP_PROP_POS_FRAMES, next_index := index)
                for _ in range(index - next_index):
                    capture.grab()
                next_index, (is_read, pixels) = index + 1, capture.read()
                if not is_read:
                    raise _make_corrupt_video_error(video)
                _write_frame(path, cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB), frame)
            progress(completed_count / len(frames))
            yield path, index / frame_rate


@contextmanager
def _open_video(video: Path) -> Iterator[cv2.VideoCapture]:
    check_readable(video)
    with video.open("rb") as file:
        header = file.read(8)
    # FFmpeg detects the format from content, and would fetch the URLs of a disguised playlist.
    if not (header[4:] in _CONTAINER_BOXES or header.startswith(b"RIFF")):
        raise _make_corrupt_video_error(video)
    capture = cv2.VideoCapture(str(video.absolute()), cv2.CAP_FFMPEG)
    try:
        if not (capture.get(cv2.CAP_PROP_FPS) > 0 and capture.get(cv2.CAP_PROP_FRAME_COUNT) > 0):
            raise _make_corrupt_video_error(video)
        yield capture
    finally:
        capture.release()


def _make_corrupt_video_error(video: Path) -> ImageryError:
    return ImageryError(f"{video.name} is cut short or damaged. Copy it again from the card.")


def _select_frames(video: Path, seconds: np.ndarray, long_px: int, short_px: int) -> pd.DataFrame:
    """Return the frames to extract, indexed by frame number and spaced to give
    `FORWARD_OVERLAP`.
    """
    log, cues = read_subtitles(find_subtitles(video))
    if cues["seconds"].max() > seconds[-1] + _DURATION_TOLERANCE_S:
        raise ImageryError(
            f"{video.name} lasts {seconds[-1]:.0f} s but {log.name} {cues['seconds'].max():.0f} s, "
            "so they are out of step. Use the video as the drone recorded it, unedited."
        )
    frames = match_times(log, seconds)
    cue_indices = np.maximum(np.searchsorted(cues["seconds"], seconds, side="right") - 1, 0)
    frames["focal_35mm"] = cues["focal_35mm"].to_numpy()[cue_indices]
    frames["clock"] = (cues["clock"] - cues["seconds"]).median() + seconds
    height_m = frames["above_take_off_m"]
    # A frame has a course only while the drone is moving.
    frames = frames[frames["course_deg"].notna() & ~(height_m.abs() < _MIN_HEIGHT_M)]
    frames = frames.dropna(subset="longitude")
    focal_px = frames["focal_35mm"].fillna(_SPACING_FOCAL_35MM) * convert_35mm_to_px(
        1, None, long_px, short_px
    )
    heights_m = height_m[frames.index].where(height_m > 0, _SPACING_HEIGHT_M)
    spacings_m = (1 - FORWARD_OVERLAP) * heights_m * short_px / focal_px
    selected_indices: list[int] = []
    last_position = (0.0, 0.0)
    for index, longitude, latitude, spacing_m in zip(
        frames.index, frames["longitude"], frames["latitude"], spacings_m, strict=True
    ):
        if (
            not selected_indices
            or ELLIPSOID.inv(*last_position, longitude, latitude)[2] >= spacing_m
        ):
            selected_indices.append(index)
            last_position = longitude, latitude
    if not selected_indices:
        raise ImageryError(
            f"By {log.name}, the drone only hovered or stayed within {_MIN_HEIGHT_M:.0f} m of "
            f"take-off height, so {video.name} is no flight. Add a photo of the spot instead."
        )
    return frames.loc[selected_indices]


def _write_frame(path: Path, pixels: np.ndarray, frame: dict[str, float]) -> None:
    """Write `pixels` as a JPEG, with the telemetry in `frame` as EXIF and DJI XMP."""
    values = {name: value for name, value in frame.items() if not math.isnan(value)}
    exif = Image.Exif()
    exif_ifd, gps = exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo)
    gps.update(_build_gps_tags(values))
    if "focal_35mm" in values:
        exif_ifd[Base.FocalLengthIn35mmFilm] = round(values["focal_35mm"])
    if "clock" in values:
        capture_time = datetime.fromtimestamp(0, UTC) + timedelta(seconds=values["clock"])
        exif_ifd[Base.DateTimeOriginal] = f"{capture_time:%Y:%m:%d %H:%M:%S}"
        exif_ifd[Base.SubsecTimeOriginal] = f"{capture_time:%f}"[:3]
    properties = "".join(
        f' drone-dji:{name}="{values[column]:+.2f}"'
        for column, name in _XMP_NAMES.items()
        if column in values
    )
    xmp = (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description '
        f'xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/"{properties}/></rdf:RDF></x:xmpmeta>'
    )
    with write_atomically(path, ".part") as partial_path:
        Image.fromarray(pixels).save(partial_path, "JPEG", quality=95, exif=exif, xmp=xmp.encode())


def _build_gps_tags(values: dict[str, float]) -> dict[int, Any]:
    def to_dms(degrees: float) -> tuple[float, float, float]:
        minutes, seconds = divmod(abs(degrees) * 3600, 60)
        return *divmod(minutes, 60), round(seconds, 4)

    tags: dict[int, Any] = {
        GPS.GPSLatitudeRef: "S" if values["latitude"] < 0 else "N",
        GPS.GPSLatitude: to_dms(values["latitude"]),
        GPS.GPSLongitudeRef: "W" if values["longitude"] < 0 else "E",
        GPS.GPSLongitude: to_dms(values["longitude"]),
        GPS.GPSTrack: round(values["course_deg"] % 360, 2),
    }
    if "altitude_m" in values:
        tags[GPS.GPSAltitudeRef] = bytes([values["altitude_m"] < 0])
        tags[GPS.GPSAltitude] = round(abs(values["altitude_m"]), 3)
    return tags
