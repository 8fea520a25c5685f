"""Represent a flight log, and look up its values by photo name or time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

import numpy as np
import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.geometry.placement import compute_offsets_m, unwrap_longitudes
from wildsurvey.values import Floats

LOG_COLUMNS = (
    *("longitude", "latitude", "height_m", "above_take_off_m", "altitude_m"),
    *("yaw_deg", "pitch_deg", "roll_deg", "course_deg"),
)
_CIRCULAR_COLUMNS = {"longitude", "yaw_deg", "roll_deg", "course_deg"}
_GAP_LIMIT_RANGE_S = 15.0, 60.0
"""Bounds on the maximum interpolated gap, which is otherwise three times the median interval."""
_COURSE_HALF_WINDOW_S = 2.0
_MIN_DISPLACEMENT_M = 2.0
_UTC_OFFSETS_S = np.arange(-14, 15) * 3600.0
_MIN_COVERAGE_FRACTION = 0.9


@dataclass(frozen=True, eq=False)
class FlightLog:
    """Rows of `LOG_COLUMNS`, NaN where not logged, each with a `photo` name or
    a time in `seconds`.
    """

    name: str
    rows: pd.DataFrame
    on_gimbal: bool = False
    on_ellipsoid: bool = False
    in_utc: bool = False
    overrides_positions: bool = False
    """Whether its positions replace the photos' own."""
    remark: str = ""


def normalise_log_rows(rows: pd.DataFrame) -> pd.DataFrame:
    """Return `rows` with all log columns, deduplicated, sorted by time, and NaN for invalid
    positions.
    """
    rows = rows.reindex(columns=["photo", "seconds", *LOG_COLUMNS]).drop_duplicates()
    rows = rows.astype(dict.fromkeys(["seconds", *LOG_COLUMNS], float))
    longitude, latitude = rows["longitude"], rows["latitude"]
    has_fix = (
        (longitude.abs() <= 180) & (latitude.abs() <= 90) & ((longitude != 0) | (latitude != 0))
    )
    rows.loc[~has_fix, ["longitude", "latitude"]] = np.nan
    rows = rows.sort_values("seconds", kind="stable", ignore_index=True)
    if (rows["seconds"].dropna() % 1 == 0).all():
        # Many logs have several rows per second but whole-second timestamps; space them evenly.
        by_second = rows.groupby("seconds")["seconds"]
        rows["seconds"] += by_second.cumcount() / by_second.transform("size")
    return rows


def match_names(log: FlightLog, paths: Sequence[Path]) -> pd.DataFrame | None:
    """Return the log row for each of `paths`, or None if no name matches. Logged suffixes are
    optional.

    Unmatched photos get NaN rows. Raises TableError if a name is ambiguous.
    """
    by_stem: dict[str, list[tuple[int, PureWindowsPath]]] = {}
    for row, name in log.rows["photo"].dropna().items():
        logged_path = PureWindowsPath(_normalise_name(name))
        for stem in {logged_path.stem, logged_path.name}:
            by_stem.setdefault(stem, []).append((row, logged_path))
    matched_rows = []
    for path in paths:
        rows = by_stem.get(_normalise_name(path.name)) or by_stem.get(
            _normalise_name(path.stem), []
        )
        if len(rows) > 1:
            rows = [
                (row, name)
                for row, name in rows
                if name.parent.name == _normalise_name(path.parent.name)
            ]
            if len(rows) != 1:
                raise TableError(
                    f"{log.name} has more than one row for {path.name}. Keep one, or put each "
                    f"photo's folder before its name, as in {path.parent.name}/{path.name}."
                )
        matched_rows.append(rows[0][0] if rows else -1)
    return log.rows.reindex(matched_rows).reset_index(drop=True) if max(matched_rows) >= 0 else None


def match_times(log: FlightLog, seconds: Floats) -> pd.DataFrame:
    """Interpolate `LOG_COLUMNS` at `seconds` on the log's clock; NaN outside the log and in long
    gaps.
    """
    interpolated = pd.DataFrame(
        {name: _interpolate_column(log, name, seconds) for name in LOG_COLUMNS}
    )

    def interpolate_positions(shift_s: float) -> Floats:
        """Return longitude and latitude `shift_s` after each time, or at that time in a gap."""
        current = interpolated[["longitude", "latitude"]].to_numpy()
        times = (seconds + shift_s).clip(log.rows["seconds"].min(), log.rows["seconds"].max())
        shifted = [_interpolate_column(log, name, times) for name in ("longitude", "latitude")]
        return np.where(np.isnan(shifted[0])[:, None], current, np.column_stack(shifted))

    east, north = compute_offsets_m(
        interpolate_positions(-_COURSE_HALF_WINDOW_S), interpolate_positions(_COURSE_HALF_WINDOW_S)
    ).T
    course = pd.Series(np.degrees(np.arctan2(east, north)))
    has_moved = np.hypot(east, north) >= _MIN_DISPLACEMENT_M
    return interpolated.assign(
        course_deg=interpolated["course_deg"].fillna(course.where(has_moved))
    )


def matches_without_offset(log: FlightLog, seconds: Floats) -> bool:
    """Return whether the log covers nearly all of `seconds` with a zero offset and at no other
    whole hour.
    """
    times = log.rows["seconds"].dropna().to_numpy()
    coverage_fractions = np.array(
        [_compute_coverage_mask(times, seconds - shift).mean() for shift in _UTC_OFFSETS_S]
    )
    return np.array_equal(_UTC_OFFSETS_S[coverage_fractions >= _MIN_COVERAGE_FRACTION], [0])


def format_clock_comparison(log: FlightLog, seconds: Floats) -> str:
    """Return a sentence that gives the time ranges of the photos and the log, and their offset."""
    times = log.rows["seconds"].dropna()
    (first, last), (start, end) = (
        (float(values.min()), float(values.max())) for values in (seconds, times)
    )
    offset_s = (first + last - start - end) / 2
    return (
        f"The photos run from {_format_time(first)} to {_format_time(last)}, and {log.name} from "
        f"{_format_time(start)} to {_format_time(end)}{' UTC' if log.in_utc else ''}: middle to "
        f"middle, the camera is {format_offset(offset_s)} from the log."
    )


def format_offset(seconds: float) -> str:
    """Format a signed time offset, such as +3:00:12.5."""
    minutes, remainder_s = divmod(round(abs(seconds), 3), 60)
    clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{remainder_s:06.3f}".rstrip("0").rstrip(".")
    return f"{'-' if seconds < 0 else '+'}{clock}"


def _normalise_name(name: str) -> str:
    return normalize("NFC", name).casefold()


def _format_time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(0, UTC) + pd.Timedelta(seconds=seconds):%Y-%m-%d %H:%M:%S}"


def _interpolate_column(log: FlightLog, name: str, seconds: Floats) -> Floats:
    times, values = log.rows[["seconds", name]].dropna().to_numpy().T
    if not len(times):
        return np.full(len(seconds), np.nan)
    if name in _CIRCULAR_COLUMNS:
        interpolated = unwrap_longitudes(
            np.interp(seconds, times, np.unwrap(values, period=360)), 0
        )
    else:
        interpolated = np.interp(seconds, times, values)
    return np.where(_compute_coverage_mask(times, seconds), interpolated, np.nan)


def _compute_coverage_mask(times: Floats, seconds: Floats) -> np.ndarray:
    """Return whether each of `seconds` is within the logged `times`, and not in a long gap."""
    steps = np.diff(times)
    max_gap_s = np.clip(3 * np.median(steps) if len(steps) else 0, *_GAP_LIMIT_RANGE_S)
    padded = np.concatenate([[-np.inf], times, [np.inf]])
    after = padded[np.searchsorted(times, seconds) + 1]
    before = padded[np.searchsorted(times, seconds, side="right")]
    is_covered: np.ndarray = after - before <= max_gap_s
    return is_covered
