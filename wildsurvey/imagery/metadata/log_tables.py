"""Read a tabular flight log, accepting common aliases of its column headings."""

import re
import warnings
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.imagery.metadata.manufacturers import GIMBAL_PITCH_DEG
from wildsurvey.imagery.metadata.tracks import FlightLog, normalise_log_rows
from wildsurvey.io.tables import list_headers, normalise_heading, read_table, validate_rows

# Aliases in order of preference, including those of Airdata, Litchi, Pix4D and DJI log viewers.
_COLUMN_ALIASES = {
    "photo": "photo image filename imagename photoname file photofile sourcefile label name",
    "time": "datetime datetimeoriginal updatetime timestamp time utc epoch unixtime",
    "date": "date",
    "longitude": "longitude lon long lng",
    "latitude": "latitude lat",
    "height_m": "heightagl agl altitudeagl altagl heightaboveground altitudeaboveground "
    "radaraltitude radaralt radalt laseraltitude laseralt altimeter height",
    "above_take_off_m": "heightabovetakeoff relativealtitude relalt osdheight",
    "altitude_m": "altitudeabovesealevel altitudemsl altitudeamsl altmsl amsl altitude alt "
    "elevation ele ellipsoidalheight ellipsoidheight",
    "gimbal_yaw": "gimbalyaw gimbalheading gimbalyawraw",
    "gimbal_pitch": "gimbalpitch gimbalpitchraw",
    "gimbal_roll": "gimbalroll gimbalrollraw",
    "yaw_deg": "yaw heading compassheading trueheading",
    "pitch_deg": "pitch",
    "roll_deg": "roll bank",
    "course_deg": "course cog groundtrack",
}
_ALIAS_PATTERN = "|".join(_COLUMN_ALIASES.values()).replace(" ", "|")
_HEADING_PATTERN = re.compile(
    rf"(?:gps|osd|custom|aircraft|utc|local)??(?P<name>{_ALIAS_PATTERN})"
    r"(?P<unit>m|met(?:er|re)s|ft|feet|deg(?:rees?)?|dd|wgs84|rad(?:ians)?|utc|gmt|local)?"
)
_TEXT_COLUMNS = ("photo", "date", "time")
_SECONDS_PER_DAY = 86_400
LOG_FIELDS = {
    **{column.removesuffix("_deg"): (column, "m") for column in _COLUMN_ALIASES},
    **{f"{column[:-2]}_ft": (column, "ft") for column in _COLUMN_ALIASES if column[-2:] == "_m"},
}
"""The column and length unit of each field to which a user can assign a heading."""
_RAW_ANGLE_UNIT = "decidegrees"
_HEADINGS_HINT = (
    "Say which heading holds photo or time, and latitude and longitude or height_m "
    "(--log-column time=HEADING)."
)


def read_log_table(
    path: Path, reference_seconds: float | None, columns: Mapping[str, str]
) -> FlightLog:
    """Read a log with one row per photo or per timestamp, or raise TableError.

    `reference_seconds` is the approximate Unix time of the photos, used to resolve missing or
    ambiguous dates. `columns` gives headings by `LOG_FIELDS` name; those that the file lacks are
    ignored, as they may belong to another of the flight's logs.
    """
    column_headings, units, headings = _choose_headings(path, columns)
    hint = f"Its headings are: {', '.join(headings[:30]) or 'none'}. {_HEADINGS_HINT}"
    if not ({"photo", "time", "date"} & column_headings.keys()):
        raise TableError(f"{path.name} has no column of photo names or times. {hint}")
    if not (
        {"longitude", "latitude"} <= column_headings.keys()
        or any(c.endswith("_m") for c in column_headings)
    ):
        raise TableError(f"{path.name} has no positions or heights. {hint}")
    text_columns = [column for column in _TEXT_COLUMNS if column in column_headings]
    numeric_columns = [column for column in column_headings if column not in text_columns]
    table = read_table(path, text_columns, numeric_columns, column_headings=column_headings)
    for column, limit in (("longitude", 180), ("latitude", 90)):
        if column in table:
            error_template = (
                f"{column} is {{{column}}}. Give decimal degrees, negative to the south and west."
            )
            validate_rows(path, table, table[column].abs() > limit, error_template)

    warning = ""
    for column in numeric_columns:
        unit = units[column]
        if unit in ("ft", "feet"):
            table[column] *= 0.3048
        elif unit == _RAW_ANGLE_UNIT:
            table[column] /= 10
        elif unit.startswith("rad"):
            table[column] = np.degrees(table[column])
        elif column == "height_m" and not unit:
            # Pilots log feet, and a survey receiver's "height" is above the ellipsoid.
            table[column] = np.nan
            warning = (
                f"The column {column_headings[column].strip()} of {path.name} gives no unit, so "
                "it is not used. If it is above the ground, say whether it is height_m or "
                "height_ft (--log-column height_ft=HEADING)."
            )
    if units.get("gimbal_yaw") == _RAW_ANGLE_UNIT and "yaw_deg" in table:
        # Depending on the aircraft, Litchi logs the gimbal's yaw from north or from the nose.
        yaws = np.radians(table[["gimbal_yaw", "yaw_deg"]])
        if np.cos(yaws["gimbal_yaw"]).mean() > np.cos(yaws["gimbal_yaw"] - yaws["yaw_deg"]).mean():
            table["gimbal_yaw"] += table["yaw_deg"]
    if on_gimbal := "gimbal_pitch" in table:
        for axis in ("yaw", "pitch", "roll"):
            default_angle = table.get("yaw_deg", np.nan) if axis == "yaw" else 0.0
            table[f"{axis}_deg"] = table.get(f"gimbal_{axis}", default_angle)
    elif "pitch_deg" in table:
        on_gimbal = bool(table["pitch_deg"].dropna().lt(GIMBAL_PITCH_DEG).mean() > 0.5)

    timestamps = _build_timestamps(table)
    try:
        table["seconds"] = _parse_times(path, timestamps, reference_seconds or 0)
    except TableError:
        if "photo" not in table:
            raise
    in_utc = (
        re.search("utc|gmt|epoch|unix", normalise_heading(column_headings.get("time", "")))
        is not None
    )
    return FlightLog(
        path.name,
        normalise_log_rows(table),
        on_gimbal=on_gimbal,
        on_ellipsoid="ellipsoid" in normalise_heading(column_headings.get("altitude_m", "")),
        in_utc=in_utc or bool(timestamps.str.contains(r":\d\d.*(?:Z|UTC|[-+]\d\d:?\d\d)$").any()),
        remark=warning,
    )


def parse_unix_seconds(
    timestamps: pd.Series, time_format: str, day_first: bool = False
) -> pd.Series:
    """Parse `timestamps` as Unix seconds, NaN where invalid. Naive timestamps
    are treated as UTC.
    """
    with warnings.catch_warnings(action="ignore"):
        times = pd.to_datetime(
            timestamps, format=time_format, dayfirst=day_first, utc=True, errors="coerce"
        )
    return (times - pd.Timestamp(0, tz="UTC", unit="s")).dt.total_seconds()


def _split_heading(heading: str) -> tuple[str, str]:
    """Return the column alias and the unit in `heading`, or two empty strings if it is unknown."""
    match = _HEADING_PATTERN.fullmatch(normalise_heading(heading))
    if match is None or match[0].startswith("gpsheight"):  # Not above ground level.
        return "", ""
    return match["name"], _RAW_ANGLE_UNIT if match[0].endswith("raw") else match["unit"] or ""


def _choose_headings(
    path: Path, columns: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, str], list[str]]:
    """Return the heading and the unit of each column that the file has, and all its headings."""
    fields_by_key = {normalise_heading(heading): field for field, heading in columns.items()}

    def is_known(heading: str) -> bool:
        return bool(_split_heading(heading)[0]) or normalise_heading(heading) in fields_by_key

    headings = max(
        list_headers(path, is_known).values(), key=lambda row: sum(map(is_known, row)), default=[]
    )
    heading_by_alias: dict[str, str] = {}
    # Litchi logs the time twice. Prefer UTC, whatever the order of the columns.
    for heading in sorted(headings, key=lambda heading: _split_heading(heading)[1] == "local"):
        if normalise_heading(heading) not in fields_by_key:
            heading_by_alias.setdefault(_split_heading(heading)[0], heading)
    if "gimbalpitchraw" in heading_by_alias and "altitude" in heading_by_alias:
        # Litchi's altitude is above take-off.
        heading_by_alias["relalt"] = heading_by_alias.pop("altitude")
    column_headings, units = {}, {}
    for column, aliases in _COLUMN_ALIASES.items():
        if alias := next(filter(heading_by_alias.__contains__, aliases.split()), None):
            column_headings[column] = heading_by_alias[alias]
            units[column] = _split_heading(heading_by_alias[alias])[1]
    for heading in headings:
        if field := fields_by_key.get(normalise_heading(heading)):
            column, unit = LOG_FIELDS[field]
            column_headings[column] = heading
            units[column] = unit if column.endswith("_m") else _split_heading(heading)[1]
    return column_headings, units, headings


def _build_timestamps(table: pd.DataFrame) -> pd.Series:
    """Join the text columns `date` and `time`, normalising their separators."""
    empty_strings = pd.Series("", table.index, str)
    dates, times = table.get("date", empty_strings), table.get("time", empty_strings)
    timestamps = times.where(
        times.str.contains(r"^\d{4}|\d[-/.]\d+[-/.]\d"), dates + " " + times
    ).str.strip()
    timestamps = timestamps.str.replace(r"^(\d{4})[:/.](\d\d)[:/.]", r"\1-\2-", regex=True)
    return timestamps.str.replace(r"(:\d\d),(\d)", r"\1.\2", regex=True)


def _parse_times(path: Path, timestamps: pd.Series, reference_seconds: float) -> pd.Series:
    """Parse timestamps, choosing day-first or month-first by proximity to `reference_seconds`."""
    non_empty = timestamps[timestamps != ""]
    if len(non_empty) and non_empty.str.fullmatch(r"\d{10}(?:[.,]\d+)?|\d{13}").all():
        epoch = non_empty.str.replace(",", ".").astype(float)
        return epoch.where(epoch < 1e11, epoch / 1000)
    error_context = non_empty.to_frame("time")
    error_template = (
        "the time is '{time:.40}'. Write it with its seconds, as in 2025-06-30 14:05:09."
    )
    validate_rows(path, error_context, ~non_empty.str.contains(r"\d:\d\d:\d\d"), error_template)
    if non_empty.str.match(r"\d\d?:").all():
        seconds = parse_unix_seconds("1970-01-01 " + non_empty, "mixed")
        validate_rows(path, error_context, seconds.isna(), error_template)
        seconds[:] = np.unwrap(seconds, period=_SECONDS_PER_DAY)
        return seconds + _SECONDS_PER_DAY * np.round(
            (reference_seconds - seconds.median()) / _SECONDS_PER_DAY
        )
    if non_empty.str.match(r"\d{4}-").all():
        candidates = [parse_unix_seconds(non_empty, "ISO8601")]
        if candidates[0].isna().any():
            candidates = [parse_unix_seconds(non_empty, "mixed")]
    else:
        candidates = [
            parse_unix_seconds(non_empty, "mixed", day_first) for day_first in (True, False)
        ]
    seconds = min(candidates, key=lambda candidate: (candidate - reference_seconds).abs().mean())
    validate_rows(path, error_context, seconds.isna(), error_template)
    return seconds
