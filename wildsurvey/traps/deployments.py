"""Deployments, each one camera's period at a station, and the effort derived from them."""

import re
from collections.abc import Collection, Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from itertools import count
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

import pandas as pd
import portion
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NaiveDatetime,
    ValidationError,
    field_validator,
    model_validator,
)

from wildsurvey.errors import TableError
from wildsurvey.io.names import normalise_location_name
from wildsurvey.io.validation_errors import format_field_error

_OFFSET_PATTERN = re.compile(r"(?:UTC|GMT|Z)? ?(?:([+-]?)(\d\d?)(?::?([0-5]\d))?)?", re.IGNORECASE)
Design = Literal[
    "opportunistic",
    "targeted",
    "simpleRandom",
    "systematicRandom",
    "clusteredRandom",
    "experimental",
]
Span = tuple[NaiveDatetime, NaiveDatetime]


class Deployment(BaseModel):
    """One camera's period at a station. Times are on the camera's corrected clock."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    name: str = Field(min_length=1)
    station: str = Field(min_length=1)
    latitude: float | None = Field(default=None, ge=-90, le=90)
    longitude: float | None = Field(default=None, ge=-180, le=180)
    start: NaiveDatetime | None = None
    end: NaiveDatetime | None = None
    outages: tuple[Span, ...] = ()
    baited: bool = False
    time_zone: str = ""
    clock_correction_s: int = Field(default=0, gt=-(10**10) // 3, lt=10**10 // 3)
    """The correction stated for the deployment as a whole. Each card stores the one in effect."""

    @field_validator("time_zone")
    @classmethod
    def _validate_time_zone(cls, text: str) -> str:
        return str(_parse_time_zone(text)) if text else ""

    @model_validator(mode="after")
    def _validate_time_order(self) -> Self:
        if self.start and self.end and self.end < self.start:
            raise ValueError("it ends before it starts. Correct the dates")
        if any(end < start for start, end in self.outages):
            raise ValueError("an outage ends before it starts. Correct its dates")
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("it has half a position. Give both latitude and longitude")
        return self

    def get_utc_offset(self, default_time: datetime) -> timedelta | None:
        """Return the UTC offset at `start`, or else at `default_time`. None if there is no time
        zone.

        A camera's clock keeps its initial offset through daylight saving transitions.
        """
        zone = _parse_time_zone(self.time_zone) if self.time_zone else None
        return zone.utcoffset(self.start or default_time) if zone else None


def make_deployment(**fields: Any) -> Deployment:
    """Validate `fields` as a deployment, treating NaN as unset. Raise `TableError` if invalid."""
    values = {
        name: value.to_pydatetime() if isinstance(value, pd.Timestamp) else value
        for name, value in fields.items()
        if isinstance(value, tuple | list) or not pd.isna(value)
    }
    try:
        return Deployment(**values)
    except ValidationError as error:
        name = values.get("name", "with no name")
        raise TableError(f"Deployment {name}: {format_field_error(error)}") from error


def match_deployment_names(
    imported: Collection[Deployment], stored: Collection[Deployment], photo_times: pd.Series
) -> dict[str, str]:
    """Return the name under which to store each of `imported`, by its own name.

    A deployment takes a `stored` name that differs only in spelling. If it is named for its station
    and is another period than the stored one, it takes a numbered name such as "Ford (2)" instead
    of replacing that effort. `photo_times` are those of the whole study.
    """
    stored_by_name = {deployment.name: deployment for deployment in stored}
    spellings = {_get_identity(deployment): deployment.name for deployment in stored}
    names = {deployment.name: deployment.name for deployment in imported}
    for deployment in imported:
        base_name = deployment.name
        spelling = spellings.get(_get_identity(deployment), base_name)
        if base_name not in stored_by_name and spelling not in names.values():
            base_name = spelling
        name, numbers = base_name, count(2)
        while (name != deployment.name and name in names.values()) or (
            name in stored_by_name
            and _is_other_period(deployment, stored_by_name[name], photo_times)
        ):
            name = f"{base_name} ({next(numbers)})"
        names[deployment.name] = name
    return names


def format_utc_offset(seconds: float) -> str:
    """Format a UTC offset as a time zone name, such as `UTC+02:00`."""
    return str(timezone(timedelta(seconds=seconds)))


def compute_active_intervals(deployments: Iterable[Deployment]) -> pd.DataFrame:
    """Return each station's disjoint active intervals: `station`, `baited`, `start` and `end`.

    Cameras at one station share visits, so their intervals are merged. A station is baited while
    any of its cameras is.
    """
    intervals_by_station: dict[str, dict[bool, portion.Interval]] = {}
    for deployment in deployments:
        if deployment.start and deployment.end:
            downtime = portion.Interval(
                *(portion.closedopen(*outage) for outage in deployment.outages)
            )
            by_bait = intervals_by_station.setdefault(
                deployment.station, dict.fromkeys((False, True), portion.empty())
            )
            by_bait[deployment.baited] |= (
                portion.closedopen(deployment.start, deployment.end) - downtime
            )
    rows = [
        (station, baited, interval.lower, interval.upper)
        for station, by_bait in sorted(intervals_by_station.items())
        for baited, intervals in ((True, by_bait[True]), (False, by_bait[False] - by_bait[True]))
        for interval in intervals
    ]
    dtypes = {"station": "str", "baited": bool, "start": "datetime64[s]", "end": "datetime64[s]"}
    return pd.DataFrame(rows, columns=list(dtypes)).astype(dtypes)


def find_downtime(active_intervals: pd.DataFrame, start: datetime, end: datetime) -> pd.DataFrame:
    """Return `station`, `start` and `end` of the gaps in `active_intervals`
    from `start` to `end`.
    """
    rows = [
        (station, gap.lower, gap.upper)
        for station, station_intervals in active_intervals.groupby("station")
        for gap in portion.closedopen(start, end)
        - portion.Interval(
            *map(
                portion.closedopen,
                station_intervals["start"],
                station_intervals["end"],
                strict=True,
            )
        )
    ]
    return pd.DataFrame(rows, columns=["station", "start", "end"])


def measure_effort(active_intervals: pd.DataFrame) -> pd.DataFrame:
    """Return `camera_days` by `station` and `baited`."""
    days = (active_intervals["end"] - active_intervals["start"]).dt.total_seconds() / 86_400
    return (
        active_intervals.assign(camera_days=days)
        .groupby(["station", "baited"], as_index=False)["camera_days"]
        .sum()
    )


def _get_identity(deployment: Deployment) -> tuple[str, str]:
    """Return a key that ignores the spelling of the deployment's station and name."""
    return normalise_location_name(deployment.station), normalise_location_name(deployment.name)


def _is_other_period(imported: Deployment, stored: Deployment, photo_times: pd.Series) -> bool:
    """Return whether `imported`, which has no id of its own, is another period than `stored`.

    It is instead a correction of the dates if the periods overlap by more than the day of a card
    change, or if only its own period has any of `photo_times`.
    """
    station_key, name_key = _get_identity(imported)
    if not (imported.start and imported.end and stored.start and stored.end):
        return False
    if not re.fullmatch(rf"{re.escape(station_key)}(?:/.*|\(\d+\))?", name_key):
        return False
    overlap = min(imported.end, stored.end) - max(imported.start, stored.start)
    shorter_duration = min(imported.end - imported.start, stored.end - stored.start)
    if overlap > timedelta(days=1) or overlap >= shorter_duration:
        return False
    has_stored_photos = photo_times.between(stored.start, stored.end).any()
    return bool(has_stored_photos or not photo_times.between(imported.start, imported.end).any())


def _parse_time_zone(text: str) -> tzinfo:
    if match := _OFFSET_PATTERN.fullmatch(text.replace("\u2212", "-")):
        offset = timedelta(hours=int(match[2] or 0), minutes=int(match[3] or 0))
        if offset <= timedelta(hours=14):
            return timezone(-offset if match[1] == "-" else offset) if offset else UTC
    elif "/" in text:
        try:
            return ZoneInfo(text)
        except KeyError, ValueError, OSError:
            for name in available_timezones():
                if name.casefold() == text.replace(" ", "_").casefold():
                    return ZoneInfo(name)
    raise ValueError(f"'{text}' is not a time zone. Write one such as UTC+2 or Europe/Berlin")
