"""Read the flight track from a DJI video's SRT file or subtitle stream."""

import re
from contextlib import suppress
from itertools import batched
from pathlib import Path

import pandas as pd
lazy import av

from wildsurvey.errors import ImageryError, format_os_error
from wildsurvey.imagery.metadata.cameras import parse_timestamp
from wildsurvey.imagery.metadata.tracks import FlightLog, normalise_log_rows

_NUMBER = r"([-+]?\d+(?:\.\d+)?)"
_CUE = re.compile(r"(\d+):(\d\d):(\d\d)[,.](\d+) *-->")
_FIELD = re.compile(rf"\b([A-Za-z_]+) ?[:(] ?{_NUMBER}")
_TRIPLE = rf" ?\( ?{_NUMBER}[^\w,]*, ?{_NUMBER}[^\w,)]*(?:, ?{_NUMBER}([Mm]?))?"
_GPS = re.compile(rf"\b(?:GPS|RTK){_TRIPLE}")
_GIMBAL = re.compile(rf"G\.PRY{_TRIPLE}")
_HEIGHT = re.compile(rf"\bH[ =]{_NUMBER} ?(m|ft)\b")
_FIELD_ALIASES = {
    "longitude": ("longitude", "longtitude"),
    "latitude": ("latitude",),
    # A bare "altitude" is above the sea on some models and above take-off on others.
    "above_take_off_m": ("rel_alt", "barometer", "hb"),
    "altitude_m": ("abs_alt",),
    "yaw_deg": ("gb_yaw",),
    "pitch_deg": ("gb_pitch",),
    "roll_deg": ("gb_roll",),
}
_MAX_FIX_INTERVAL_S = 1.0


def read_subtitles(path: Path) -> tuple[FlightLog, pd.DataFrame]:
    """Return the track, timed from the video's start, and the cues with `clock` and `focal_35mm`.

    `path` is an SRT file, or a video with a subtitle stream. Raises ImageryError if the file
    is unreadable or has no GPS positions.
    """
    try:
        timed_texts = _read_srt(path) if path.suffix.lower() == ".srt" else _read_stream(path)
    except OSError as error:
        raise ImageryError(
            f"{path} cannot be read: {format_os_error(error)}. Copy it again."
        ) from error
    cues = pd.DataFrame(
        [_parse_cue(seconds, text) for seconds, text in timed_texts],
        columns=["seconds", "clock", "focal_35mm", *_FIELD_ALIASES],
        dtype=float,
    )
    rows = normalise_log_rows(cues)
    if rows["longitude"].isna().all():
        raise ImageryError(
            f"{path.name} holds no GPS positions. Use the SRT file that the drone wrote, from a "
            "flight with a GPS fix."
        )
    # Cues are more frequent than GPS fixes, so ignore repeats within `_MAX_FIX_INTERVAL_S`.
    position = rows[["longitude", "latitude"]]
    fix_seconds = rows["seconds"].where((position != position.shift()).any(axis=1)).ffill()
    is_repeat = (rows["seconds"] - fix_seconds).between(0, _MAX_FIX_INTERVAL_S, "neither")
    rows.loc[is_repeat & (rows.index < len(rows) - 1), ["longitude", "latitude"]] = None
    return FlightLog(path.name, rows, on_gimbal=True), cues.sort_values("seconds")


def _read_srt(path: Path) -> list[tuple[float, str]]:
    """Return the start in seconds and the text of each cue in an SRT file."""
    parts = _CUE.split(path.read_text("utf-8-sig", errors="replace"))[1:]
    return [
        (3600 * int(hours) + 60 * int(minutes) + float(f"{seconds}.{fraction}"), text)
        for hours, minutes, seconds, fraction, text in batched(parts, 5, strict=True)
    ]


def _read_stream(video: Path) -> list[tuple[float, str]]:
    """Return the start in seconds and the text of each cue in an MP4's or MOV's subtitle stream."""
    timed_texts = []
    # An explicit format stops FFmpeg from following the URLs of a disguised playlist.
    with suppress(av.FFmpegError), av.open(str(video.absolute()), format="mov") as container:
        streams = container.streams.subtitles
        for stream in container.streams:
            stream.discard = (
                av.stream.Discard.default if stream in streams else av.stream.Discard.all
            )
        for packet in container.demux(streams) if streams else ():
            # A sample starts with the length of its text, in two bytes.
            if packet.pts is not None and (text := bytes(packet)[2:].decode(errors="replace")):
                timed_texts.append((float(packet.pts * packet.time_base), text))
    if not timed_texts:
        raise ImageryError(
            f"{video.name} is a video with no subtitle stream and no {video.stem}.SRT beside it, "
            "so its track is unknown. Copy that file from the card too. DJI writes it when Video "
            "Subtitles is switched on."
        )
    return timed_texts


def _parse_cue(seconds: float, text: str) -> dict[str, float | None]:
    """Return the telemetry in one subtitle's `text` by column, with None where it is absent."""
    fields = {name.lower(): value for name, value in _FIELD.findall(text)}
    cue: dict[str, float | None] = {
        column: next((float(fields[name]) for name in names if name in fields), None)
        for column, names in _FIELD_ALIASES.items()
    }
    if gps := _GPS.search(text):
        first, second = float(gps[1]), float(gps[2])
        # Longitude comes first, but not on the Matrice models that end with an altitude in "M".
        is_swapped = abs(second) > 90 or (bool(gps[4]) and abs(first) <= 90)
        cue["longitude"], cue["latitude"] = (second, first) if is_swapped else (first, second)
    if height := _HEIGHT.search(text):
        cue["above_take_off_m"] = float(height[1]) * (0.3048 if height[2] == "ft" else 1)
    if (gimbal := _GIMBAL.search(text)) and gimbal[3]:
        cue["pitch_deg"], cue["roll_deg"], cue["yaw_deg"] = map(float, gimbal.groups()[:3])
    return cue | {
        "seconds": seconds,
        "clock": parse_timestamp(text),
        "focal_35mm": _read_focal_35mm(fields),
    }


def _read_focal_35mm(fields: dict[str, str]) -> float | None:
    """Return None under digital zoom, which the value may or may not include. Older models use 0.1
    mm units.
    """
    text = fields.get("focal_len", "0")
    if float(fields.get("dzoom_ratio", 1)) not in (1, 10_000) or float(text) <= 0:
        return None
    return float(text) / (10 if text.isdigit() and int(text) >= 100 else 1)
