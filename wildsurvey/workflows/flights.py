"""Summarise each flight's metadata, and store user-entered values for missing fields.

A flight is one camera's photos in one directory.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any

import numpy as np
import pandas as pd
import pyproj
from pydantic import ValidationError

from wildsurvey.errors import SurveyError
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.metadata.calibration import read_calibration_file
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.imagery.metadata.details import FlightDetails, ResolvedDetails
from wildsurvey.imagery.metadata.log_tables import LOG_FIELDS
from wildsurvey.imagery.metadata.logs import read_log
from wildsurvey.imagery.metadata.terrain import read_elevations
from wildsurvey.imagery.metadata.tracks import format_offset
from wildsurvey.imagery.readers.rasters import Raster
from wildsurvey.io.validation_errors import format_field_error
from wildsurvey.store import flights as store
from wildsurvey.store.flights import ALL_FLIGHTS
from wildsurvey.store.images import read_images
from wildsurvey.store.locks import acquire_detection_lock
from wildsurvey.store.matches import invalidate_matching
from wildsurvey.store.surveys import Survey, increment_revision
from wildsurvey.values import to_list
from wildsurvey.workflows.imagery.camera_positions import (
    georeference_photos,
    resolve_flight_details,
    store_image_info,
)
from wildsurvey.workflows.imagery.photo_warnings import get_georeferencing_warning
from wildsurvey.workflows.results import Results, cache_in_results
lazy from wildsurvey.workflows.freezing import preserve_quotable_result

__all__ = ["ALL_FLIGHTS", "LOG_FIELDS", "FlightDetails", "format_offset"]

_AREA_OF_USE_MARGINS_DEG = -6, -6, 6, 6
"""A park is often mapped in one UTM zone although it extends into the next."""


@dataclass(frozen=True)
class FlightSummary:
    """Summary statistics and warnings for one flight."""

    name: str
    """The flight's identifier for `set_details`."""
    label: str
    photos: int
    with_position: int
    with_area: int
    heights_m: tuple[float, float] | None
    resolution_cm: float | None
    orientation: str
    lens: str
    """Where the lens distortion comes from, and its size."""
    sources_by_warning: dict[str, list[str]]
    """Photo sources, keyed by georeferencing warning."""
    unused_entries_note: str
    """Note on entered values that the files' metadata takes precedence over, or ""."""


@cache_in_results("survey", is_stored=True)
def list_flights(results: Results) -> list[FlightSummary]:
    """Return a summary of each flight, sorted by label."""
    details = read_flight_details(results.survey)
    photos = pd.DataFrame(results.images[results.images["kind"] == "photo"])
    groups = dict(list(photos.groupby("flight")))
    labels = {name: _format_flight_label(group) for name, group in groups.items()}
    label_counts = Counter(labels.values())
    flights = [
        _summarise_flight(
            name,
            labels[name] if label_counts[labels[name]] == 1 else name.strip(),
            group,
            resolve_flight_details(details, name),
        )
        for name, group in groups.items()
    ]
    return sorted(flights, key=lambda flight: flight.label)


def read_flight_details(survey: Survey) -> dict[str, FlightDetails]:
    """Return the user-entered details by flight name. The key `ALL_FLIGHTS` holds the survey-wide
    values.
    """
    with survey.connect() as db:
        return store.read_flight_details(db)


def set_details(survey: Survey, flights: Iterable[str] = (ALL_FLIGHTS,), **changes: Any) -> None:
    """Update the named flight detail fields for `flights` and georeference their photos again. None
    clears a field.

    The values also apply to photos added later. Call `detect_animals` next: it reprocesses photos
    whose scale has changed substantially, and repeats matching. Raises SurveyError for an invalid
    value or an unknown flight.
    """
    flights, changes = to_list(flights), prepare_flight_details(survey, changes)
    _validate_flight_names(survey, flights)
    with (
        acquire_detection_lock(survey),
        preserve_quotable_result(survey, "new flight details"),
        survey.connect() as db,
        db,
    ):
        increment_revision(db)
        stored_details = store.read_flight_details(db)
        for flight in flights:
            old_details = stored_details.get(flight, FlightDetails())
            new_details = _apply_changes(old_details, changes)
            store.write_flight_details(db, flight, new_details)
            if new_details.trust_scale != old_details.trust_scale:
                invalidate_matching(db)
        photos = read_images(db, survey).query("kind == 'photo'")
        georeference_photos(
            db, survey, photos[photos["flight"].isin(flights) | (ALL_FLIGHTS in flights)]
        )


def _validate_flight_names(survey: Survey, flights: list[str]) -> None:
    """Raise SurveyError if none of `flights` has a photo or stored details."""
    if not flights or ALL_FLIGHTS in flights:
        return
    with survey.connect() as db:
        known_flights = {*read_images(db, survey)["flight"], *store.read_flight_details(db)}
    if known_flights.isdisjoint(flights):
        raise SurveyError(
            f"The survey has no flight {flights[0]!r}. Pass the `flights` that add_imagery "
            "returned, or omit the argument for all flights."
        )


def list_mosaics_without_crs(images: pd.DataFrame) -> list[int]:
    """Return the ids of the `images` that have map coordinates but no coordinate system."""
    mosaic_infos = images["info"][images["kind"] == "mosaic"]
    return [index for index, info in mosaic_infos.items() if info.lacks_crs]


def set_mosaic_crs(survey: Survey, crs: str) -> None:
    """Georeference the mosaics that have no coordinate system with `crs`, such as "EPSG:32736".

    Call `detect_animals` next. Raises SurveyError if `crs` is unknown or does not fit a mosaic.
    """
    try:
        parsed_crs = pyproj.CRS(crs.strip())
    except pyproj.exceptions.CRSError as error:
        raise SurveyError(
            f"{crs} is not a known coordinate system. Give its EPSG code, as in EPSG:32736."
        ) from error
    with (
        acquire_detection_lock(survey),
        preserve_quotable_result(survey, "a new coordinate system"),
        survey.connect() as db,
        db,
    ):
        images = read_images(db, survey)
        mosaics = images.loc[list_mosaics_without_crs(images), ["path", "info"]]
        for image_id, path, info in mosaics.itertuples():
            with closing(Raster(path)) as raster:
                placement = raster.find_placement(parsed_crs.to_wkt())
            if placement is None or not _is_in_area_of_use(parsed_crs, placement.centre):
                raise SurveyError(
                    f"The coordinates of {path.name} are outside the area of {parsed_crs.name}. "
                    "Check the coordinate system."
                )
            store_image_info(db, image_id, info, replace(info, placement=placement, remark=""))


def _is_in_area_of_use(crs: pyproj.CRS, lonlat: tuple[float, float]) -> bool:
    if crs.area_of_use is None:
        return True
    west, south, east, north = np.add(crs.area_of_use.bounds, _AREA_OF_USE_MARGINS_DEG)
    is_within_longitudes = east - west >= 360 or (lonlat[0] - west) % 360 <= (east - west) % 360
    return bool(is_within_longitudes and south <= lonlat[1] <= north)


def clear_flight_details(survey: Survey, flights: Iterable[str] = (ALL_FLIGHTS,)) -> None:
    """Delete the user-entered details of `flights` and georeference their photos again."""
    set_details(survey, flights, **dict.fromkeys(FlightDetails.model_fields))


def prepare_flight_details(survey: Survey, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Validate `changes` and the files it names, copy its logs into the survey, and return it with
    the paths to store.
    """
    validated = dict(changes)
    if terrain := validated.get("terrain"):
        validated["terrain"] = str(Path(terrain).absolute())
        unit = _validate_details({"terrain_unit": validated.get("terrain_unit")}).terrain_unit
        read_elevations(Path(terrain), np.empty((0, 2)), unit)
    if isinstance(calibration := validated.get("calibration"), str | Path):
        validated["calibration"] = read_calibration_file(Path(calibration))
    columns = _validate_details({"log_columns": validated.get("log_columns")}).log_columns or {}
    if unknown_fields := columns.keys() - LOG_FIELDS.keys():
        raise SurveyError(
            f"A log has no field '{min(unknown_fields)}'. Choose from {', '.join(LOG_FIELDS)}."
        )
    if logs := validated.get("logs"):
        paths = [Path(log).absolute() for log in ([logs] if isinstance(logs, str | Path) else logs)]
        for path in paths:
            read_log(path, columns=columns)
        validated["logs"] = tuple(store.store_flight_log(survey, path) for path in paths)
    _validate_details(validated)
    return validated


def parse_clock_offset(text: str) -> float | None:
    """Parse seconds or hours:minutes:seconds into seconds. Returns None for blank `text`; raises
    SurveyError if it is malformed.
    """
    match = re.fullmatch(
        r"([-+]?)(?:(\d+):([0-5]\d):(?=[0-5]\d(?!\d)))?(\d+(?:\.\d+)?)s?",
        "".join(text.split()).replace("\u2212", "-").replace(",", "."),
    )
    if match is None and text.strip():
        raise SurveyError(
            f"The clock offset cannot be {text}. Give seconds, as in -12.5, or hours, minutes "
            "and seconds, as in +3:00:12."
        )
    if match is None:
        return None
    seconds = 3600 * int(match[2] or 0) + 60 * int(match[3] or 0) + float(match[4])
    return -seconds if match[1] == "-" else seconds


def parse_log_columns(assignments: Iterable[str]) -> dict[str, str] | None:
    """Parse texts of the form FIELD=HEADING into headings by field. Returns None if all are blank;
    raises SurveyError if one is malformed.
    """
    columns = {}
    for assignment in filter(str.strip, assignments):
        field, _, heading = map(str.strip, assignment.partition("="))
        if not heading:
            raise SurveyError(
                f"The log column cannot be {assignment}. Give a field and its heading, as in "
                "height_ft=Radar."
            )
        columns[field.lower()] = heading
    return columns or None


def parse_takeoff_point(text: str) -> tuple[float, float] | None:
    """Parse "latitude, longitude" in decimal degrees into (longitude, latitude). Returns None for
    blank `text`; raises SurveyError if it is malformed.
    """
    if not text.strip():
        return None
    try:
        latitude, longitude = map(float, re.split(r"[,;\s]+", text.strip()))
    except ValueError as error:
        raise SurveyError(
            f"The take-off point cannot be {text}. Give latitude and longitude in decimal "
            "degrees, as in -2.3312, 34.8325."
        ) from error
    return longitude, latitude


def _validate_details(values: Mapping[str, Any]) -> FlightDetails:
    try:
        return FlightDetails.model_validate(values)
    except ValidationError as error:
        titles = {name: field.title for name, field in FlightDetails.model_fields.items()}
        raise SurveyError(format_field_error(error, titles)) from error


def _apply_changes(current: FlightDetails, changes: Mapping[str, Any]) -> FlightDetails:
    """Merge `changes` into `current`, keeping one description of the lens, and validate it."""
    values = current.model_dump()
    if any(changes.get(name) for name in ("focal_mm", "sensor_width_mm", "focal_35mm")):
        # A 35 mm equivalent and a focal length with sensor width are mutually exclusive.
        superseded_fields = (
            ("focal_mm", "sensor_width_mm") if changes.get("focal_35mm") else ("focal_35mm",)
        )
        values["calibration"] = None
        values |= dict.fromkeys(superseded_fields)
    elif changes.get("calibration"):
        values |= dict.fromkeys(("focal_mm", "sensor_width_mm", "focal_35mm"))
    updated = _validate_details(values | dict(changes))
    if updated.calibration and (updated.focal_35mm or updated.sensor_width_mm):
        raise SurveyError("Give the lens once: as a calibration file, or by its focal length.")
    if updated.focal_35mm and (updated.focal_mm or updated.sensor_width_mm):
        raise SurveyError("Give the lens once: as its 35 mm equivalent, or with the sensor width.")
    if updated.focal_mm and not updated.sensor_width_mm:
        raise SurveyError(
            "A focal length needs the sensor's width too: 36 mm for full frame, about 23.5 for "
            "APS-C. Or give the 35 mm equivalent instead."
        )
    return updated


def _format_flight_label(photos: pd.DataFrame) -> str:
    source, path, serial = photos.iloc[0][["source", "path", "serial"]]
    video_match = re.fullmatch(r"(.+)@[\d:.]+", source)
    label = video_match[1] if video_match else str(PurePath(source).parent)
    label = path.parent.name if label == "." else label
    serial = serial.strip(" \0")
    return f"{label} (camera {serial})" if serial else label


def _summarise_flight(
    name: str, label: str, photos: pd.DataFrame, entries: ResolvedDetails
) -> FlightSummary:
    infos = photos["info"].tolist()
    cameras = [info.camera for info in infos]
    heights_m = [camera.height_m for camera in cameras if camera.height_m]
    resolutions = photos["resolution_m"].dropna()
    sources_by_warning: dict[str, list[str]] = {}
    for source, info in zip(photos["source"], infos, strict=True):
        if warning := get_georeferencing_warning(info):
            sources_by_warning.setdefault(warning, []).append(source)
    return FlightSummary(
        name,
        label,
        len(infos),
        sum(camera.position is not None for camera in cameras),
        len(resolutions),
        (min(heights_m), max(heights_m)) if heights_m else None,
        100 * float(resolutions.median()) if len(resolutions) else None,
        _describe_orientation(cameras[len(cameras) // 2], entries.details),
        _describe_lens(infos[len(infos) // 2]),
        sources_by_warning,
        _describe_unused_entries([info.recorded or info.camera for info in infos], entries),
    )


def _describe_orientation(camera: Camera, details: FlightDetails) -> str:
    if camera.on_gimbal:
        tilt = f"{abs(camera.pitch_deg + 90):.0f}° from straight down, by its gimbal"
    elif camera.tilt_deg:
        tilt = f"{camera.tilt_deg:g}° from straight down, facing {details.facing or 'forward'}"
    elif camera.unread_tilt_tag and details.tilt_deg is None:
        tilt = "Tilt unknown"
    else:
        is_known = camera.attitude_known or details.tilt_deg is not None
        tilt = "Straight down" if is_known else "Taken to be straight down"
    heading = "recorded" if camera.yaw_known else "from the track"
    return f"{tilt}; heading {'unknown' if camera.yaw_deg is None else heading}"


def _describe_lens(info: ImageInfo) -> str:
    if info.placement is None or info.camera is None:
        return ""
    if (lens := info.placement.lens) is None:
        return "No distortion known"
    is_calibrated = info.camera.calibration and any(info.camera.calibration.coefficients)
    origin = "Calibrated" if is_calibrated else "Fitted from the overlap"
    return f"{origin}, k1 = {lens.coefficients[0]:.2f}"


def _describe_unused_entries(recorded_cameras: Sequence[Camera], entries: ResolvedDetails) -> str:
    """Return a note on entered values over which the photos' metadata takes precedence, or ""."""
    retained_labels = [
        label
        for label, fields, attribute in (
            ("height", ("height_m",), "height_m"),
            ("lens", ("focal_35mm", "sensor_width_mm"), "focal_px"),
            ("tilt", ("tilt_deg",), "on_gimbal"),
        )
        if any(
            getattr(entries.details, field_name) is not None
            and field_name not in entries.overridden_fields
            for field_name in fields
        )
        and all(getattr(camera, attribute) for camera in recorded_cameras)
    ]
    if not retained_labels:
        return ""
    return (
        f"The photos keep the {' and '.join(retained_labels)} that they recorded. To use your "
        "own, let the entries replace what the files say (--override)."
    )
