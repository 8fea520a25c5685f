"""Read the capture time and frames of a trap photo or clip. File times are never used."""

import hashlib
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path

import cv2
import numpy as np
from PIL.ExifTags import IFD, Base
lazy import av
lazy from av.container import InputContainer

from wildsurvey.errors import ImageryError
from wildsurvey.imagery.readers.photos import PHOTO_SUFFIXES, decode_photo, open_photo
from wildsurvey.imagery.readers.rasters import check_readable, make_file_access_error
from wildsurvey.values import Pixels

# An explicit format stops FFmpeg from treating a file as a playlist and opening its URLs.
_CLIP_FORMATS = {".avi": "avi", ".mov": "mov", ".mp4": "mov", ".m4v": "mov", ".mkv": "matroska"}
MEDIA_SUFFIXES = PHOTO_SUFFIXES | _CLIP_FORMATS.keys()
_MAX_CLIP_FRAMES = 20
_UTC_OFFSET_PATTERN = re.compile(r"([+-])(?!00:?00)(\d\d):?(\d\d)$")
_HASHED_END_BYTES = 131_072
_MIN_VALID_YEAR = 1971
"""Earlier years are a container's epoch, which means that the time is unset."""
# By Reconyx maker note prefix: the byte offset, the struct format, and the indices of year, month,
# day, hour, minute and second. From ExifTool's Reconyx tag tables.
_RECONYX_NOTES = {
    b"\x01\xf1": (0x16, "6H", (5, 3, 4, 2, 1, 0)),
    b"RECONYXUF": (0x3B, "5BH", (5, 4, 3, 2, 1, 0)),
    b"RECONYXH2": (0x3E, "6H", (5, 4, 3, 2, 1, 0)),
}


def is_clip(path: Path) -> bool:
    """Return whether `path` has a supported video suffix."""
    return path.suffix.lower() in _CLIP_FORMATS


def compute_media_id(path: Path) -> str:
    """Hash the file's size and its first and last bytes, which include the time and image data."""
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            head = file.read(_HASHED_END_BYTES)
            file.seek(max(size - _HASHED_END_BYTES, len(head)))
            return hashlib.sha256(b"%d" % size + head + file.read()).hexdigest()[:32]
    except OSError as error:
        raise make_file_access_error(path, error) from error


def read_capture_time(path: Path) -> datetime | None:
    """Return the camera clock time from EXIF, the maker note or the video container, or None."""
    if is_clip(path):
        with _open_clip(path) as clip:
            tags = {
                k.lower(): v for k, v in (clip.streams.video[0].metadata | clip.metadata).items()
            }
        return _choose_clip_time(tags)
    with open_photo(path) as photo:
        if photo.format == "JPEG" and not _has_jpeg_end_marker(path):
            decode_photo(path, reduction=8)
        exif = photo.getexif().get_ifd(IFD.Exif)
    # EXIF DateTime is the modification time, so it is not used.
    return (
        _parse_time(exif.get(Base.DateTimeOriginal))
        or _parse_time(exif.get(Base.DateTimeDigitized))
        or _parse_reconyx_time(exif.get(Base.MakerNote))
    )


def read_frames(path: Path, max_side_px: int) -> list[tuple[float, Pixels]]:
    """Return (second, pixels) for a photo, or for a clip's frames at most once per second.

    A long clip is sampled evenly at `_MAX_CLIP_FRAMES` frames. Raise `ImageryError` if unreadable.
    """
    if not is_clip(path):
        with open_photo(path) as photo:
            shrink_factor = max(photo.size) // max_side_px
        return [(0.0, downscale_to_fit(decode_photo(path, shrink_factor).pixels, max_side_px))]
    frames: list[tuple[float, Pixels]] = []
    with _open_clip(path) as clip:
        step_s = max(1.0, (clip.duration or 0) / av.time_base / _MAX_CLIP_FRAMES)
        for second, frame in _decode_frames(clip):
            if second >= step_s * len(frames):
                frames.append((second, downscale_to_fit(_convert_to_pixels(frame), max_side_px)))
                if len(frames) == _MAX_CLIP_FRAMES:
                    break
    if not frames:
        raise _make_damaged_clip_error(path)
    return frames


def read_frame(path: Path, second: float, max_side_px: int) -> Pixels:
    """Return the frame that `read_frames` returns for `second`."""
    if not is_clip(path):
        return read_frames(path, max_side_px)[0][1]
    with _open_clip(path) as clip:
        for frame_second, frame in _decode_frames(clip):
            if frame_second >= second:
                return downscale_to_fit(_convert_to_pixels(frame), max_side_px)
    raise _make_damaged_clip_error(path)


def downscale_to_fit(pixels: Pixels, max_side_px: int) -> Pixels:
    """Return `pixels` downscaled, if necessary, to a longer side of `max_side_px`."""
    scale = max_side_px / max(pixels.shape[:2])
    if scale >= 1:
        return pixels
    size = [max(1, round(side * scale)) for side in pixels.shape[1::-1]]
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def _has_jpeg_end_marker(path: Path) -> bool:
    """Return whether a JPEG ends with an EOI marker. A valid file with other padding may not."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 4096))
        return file.read().rstrip(b"\0").endswith(b"\xff\xd9")


def _parse_time(value: object) -> datetime | None:
    text = str(value or "").strip("\0 \n")
    digits = "".join(c if c.isdigit() else " " for c in text[:19]).split()
    with suppress(ValueError):
        if len(digits) == 6 and int(digits[0]) >= _MIN_VALID_YEAR:
            return datetime.strptime(" ".join(digits), "%Y %m %d %H %M %S")
    return None


def _choose_clip_time(tags: dict[str, str]) -> datetime | None:
    """Return the local time from a clip's lower-case `tags`.

    `creation_time` is specified as UTC, but trail cameras write local time in it. It is treated as
    UTC only if another tag states an offset.
    """
    names = ("com.apple.quicktime.creationdate", "creation_time", "date")
    texts = [tags[name].strip() for name in names if _parse_time(tags.get(name))]
    if local_texts := [text for text in texts if _UTC_OFFSET_PATTERN.search(text[19:])]:
        return _parse_time(local_texts[0])
    time = _parse_time(next(iter(texts), None))
    offset_text = next((text for name, text in tags.items() if name.endswith("utc_offset")), "")
    if time and (match := _UTC_OFFSET_PATTERN.search(offset_text)):
        sign, hours, minutes = match.groups()
        return time + timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
    return time


def _parse_reconyx_time(maker_note: object) -> datetime | None:
    for prefix, (offset, layout, field_indices) in _RECONYX_NOTES.items():
        if isinstance(maker_note, bytes) and maker_note.startswith(prefix):
            for byte_order in "<>":
                with suppress(struct.error):
                    fields = struct.unpack_from(byte_order + layout, maker_note, offset)
                    if time := _parse_time(" ".join(str(fields[index]) for index in field_indices)):
                        return time
    return None


@contextmanager
def _open_clip(path: Path) -> Iterator[InputContainer]:
    check_readable(path)
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", _CLIP_FORMATS[path.suffix.lower()]) as clip,
        ):
            if not clip.streams.video:
                raise _make_damaged_clip_error(path)
            yield clip
    except av.FFmpegError as error:
        raise _make_damaged_clip_error(path) from error
    except OSError as error:
        raise make_file_access_error(path, error) from error


def _decode_frames(clip: InputContainer) -> Iterator[tuple[float, av.VideoFrame]]:
    """Yield each video frame's time in seconds, and the frame."""
    stream = clip.streams.video[0]
    rate = float(stream.average_rate or 30)
    for index, frame in enumerate(clip.decode(stream)):
        yield round(index / rate, 3), frame


def _convert_to_pixels(frame: av.VideoFrame) -> Pixels:
    return np.asarray(frame.to_ndarray(format="rgb24"), np.uint8)


def _make_damaged_clip_error(path: Path) -> ImageryError:
    return ImageryError(f"{path.name} is cut short or damaged. Copy it again from the card.")
