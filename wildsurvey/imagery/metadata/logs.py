"""Read a GPX track, ODM's geo.txt, or a flight log in a table."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pyproj

from wildsurvey.errors import TableError, format_os_error
from wildsurvey.imagery.metadata.log_tables import parse_unix_seconds, read_log_table
from wildsurvey.imagery.metadata.manufacturers import GIMBAL_PITCH_DEG
from wildsurvey.imagery.metadata.tracks import FlightLog, normalise_log_rows

_PROJECTION_PATTERN = re.compile(r"epsg:\d+|\+proj=|wgs ?84 +utm +(\d+) ?([ns])", re.IGNORECASE)
# ODM's fields are space-separated, but file names may contain spaces, either literal or as %20.
_GEO_LINE_PATTERN = re.compile(
    r"(.+?\.[A-Za-z]\w+|\S+)((?:\s+(?:[-+]?[\d.]+(?:e[-+]?\d+)?|nan)\b){2,6})"
)


def read_log(
    path: Path, near_seconds: float | None = None, columns: Mapping[str, str] = frozendict()
) -> FlightLog:
    """Read a GPX, geo.txt or tabular flight log, or raise TableError.

    `near_seconds` is the approximate Unix time of the photos, used to resolve missing or ambiguous
    dates. `columns` gives a table's headings by field, for those that are not recognised.
    """
    try:
        if path.suffix.lower() == ".gpx":
            return _read_gpx(path)
        with path.open(encoding="utf-8-sig") as file:
            first_line = next((line for line in file if line.strip()), "")
        if path.name.lower() == "geo.txt" or _PROJECTION_PATTERN.match(first_line.strip()):
            return _read_geo_txt(path)
    except UnicodeDecodeError as error:
        raise TableError(
            f"{path.name} is not UTF-8 text. Export the log as GPX or as CSV UTF-8."
        ) from error
    except OSError as error:
        raise TableError(
            f"{path} cannot be read: {format_os_error(error)}. Check the path."
        ) from error
    return read_log_table(path, near_seconds, columns)


def _read_gpx(path: Path) -> FlightLog:
    points, error_message = [], "has no track points with times"
    try:
        for _, element in ElementTree.iterparse(path):
            if element.tag.rpartition("}")[2] == "trkpt":
                children = {child.tag.rpartition("}")[2]: child.text for child in element.iter()}
                points.append(element.attrib | children)
                element.clear()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        # A logger that lost power leaves truncated XML; the points parsed so far are valid.
        error_message = f"is not GPX ({error})"
    names = {"lon": "longitude", "lat": "latitude", "ele": "altitude_m", "course": "course_deg"}
    texts = pd.DataFrame(points, columns=[*names, "time"], dtype=str)
    rows = texts[list(names)].apply(pd.to_numeric, errors="coerce").rename(columns=names)
    rows["seconds"] = parse_unix_seconds(texts["time"].str.strip(), "ISO8601")
    if rows["seconds"].isna().all():
        raise TableError(
            f"{path.name} {error_message}. Export the recorded track, not a route, as GPX."
        )
    return FlightLog(path.name, normalise_log_rows(rows), in_utc=True)


def _read_geo_txt(path: Path) -> FlightLog:
    lines = enumerate(map(str.strip, path.read_text("utf-8-sig").splitlines()), 1)
    data_lines = [
        (line_number, line) for line_number, line in lines if line and not line.startswith("#")
    ]
    to_wgs84 = _read_projection(path, data_lines[0][1] if data_lines else "")
    names, numbers = [], np.full((len(data_lines) - 1, 6), np.nan)
    for row, (line_number, line) in enumerate(data_lines[1:]):
        match = _GEO_LINE_PATTERN.match(line)
        try:
            values = [float(token) for token in match[2].split()] if match else []
        except ValueError:
            values = []
        if not (match and values) or line[match.end() :].startswith(","):
            raise TableError(
                f"{path.name}, line {line_number}: expected a photo's name, then x and y with "
                "decimal points, separated by spaces. Correct or remove the line."
            )
        names.append(unquote(match[1]))
        numbers[row, : len(values)] = values
    # ODM's documentation says to write zeros for angles that are not known.
    numbers[~np.nan_to_num(numbers[:, 3:]).any(axis=1) | np.isnan(numbers[:, 5]), 3:] = np.nan
    columns = ["longitude", "latitude", "altitude_m", "yaw_deg", "pitch_deg", "roll_deg"]
    rows = pd.DataFrame(numbers, columns=columns).assign(photo=names)
    has_position = numbers[:, :2].any(axis=1)
    rows.loc[has_position, columns[:2]] = np.column_stack(
        to_wgs84.transform(*numbers[has_position, :2].T)
    )
    rows = normalise_log_rows(rows)
    if rows["longitude"].isna().all():
        raise TableError(
            f"{path.name} puts no photo on Earth. Check its projection, and that x (longitude) "
            "comes before y."
        )
    on_gimbal = bool(rows["pitch_deg"].dropna().lt(GIMBAL_PITCH_DEG).mean() > 0.5)
    return FlightLog(path.name, rows, on_gimbal=on_gimbal, overrides_positions=True)


def _read_projection(path: Path, line: str) -> pyproj.Transformer:
    """Return a transformer to WGS 84 from the CRS in `line`, the first of a geo.txt file."""
    match = _PROJECTION_PATTERN.match(line)
    if match and match[1]:
        line = f"EPSG:32{6 if match[2].upper() == 'N' else 7}{int(match[1]):02}"
    try:
        return pyproj.Transformer.from_crs(line if match else "", "EPSG:4326", always_xy=True)
    except pyproj.exceptions.ProjError as error:
        raise TableError(
            f"{path.name} does not start with a projection. Make its first line such as "
            "EPSG:4326, WGS84 UTM 36S or a PROJ string."
        ) from error
