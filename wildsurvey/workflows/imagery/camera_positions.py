"""Georeference each flight's photos from their metadata, flight logs and user-entered details."""

import os
from collections.abc import Callable
from copy import copy
from functools import lru_cache, partial
from pathlib import Path
from statistics import median

import pandas as pd

from wildsurvey.detection.tiling import compute_input_scale
from wildsurvey.errors import TableError
from wildsurvey.imagery.flights import sort_in_flight_order
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.metadata.completion import (
    FlightDraft,
    apply_log,
    create_draft,
    georeference_draft,
)
from wildsurvey.imagery.metadata.details import FlightDetails, ResolvedDetails, merge_details
from wildsurvey.imagery.metadata.logs import read_log
from wildsurvey.imagery.metadata.tracks import FlightLog
from wildsurvey.sampling.units.transects import estimate_headings
from wildsurvey.store import flights as store
from wildsurvey.store import images
from wildsurvey.store.flights import ALL_FLIGHTS
from wildsurvey.store.surveys import Database, Survey, increment_revision

_MAX_SCALE_CHANGE_RATIO = 1.2
"""A photo is reprocessed if its detection scale changes by more than this ratio."""
_MAX_DISCOVERED_LOG_BYTES = 50_000_000
_LogReader = Callable[[Path], FlightLog]


def georeference_photos(db: Database, survey: Survey, photos: pd.DataFrame) -> None:
    """Recompute and store the georeferencing of `photos`, which must contain complete flights. Call
    inside a transaction.

    Detections are deleted for photos whose scale changes substantially.
    """
    details = store.read_flight_details(db)
    read_cached = lru_cache(8)(read_log)  # A left and a right camera share their track.
    for name, flight in sort_in_flight_order(photos).groupby("flight"):
        entries = resolve_flight_details(details, name)
        times = flight["seconds"].dropna().tolist()
        median_hour_seconds = round(median(times) / 3600) * 3600.0 if times else None
        draft = create_draft(flight["path"].tolist(), flight["info"].tolist(), entries)
        columns = frozendict(entries.details.log_columns or {})
        log_reader = partial(read_cached, near_seconds=median_hour_seconds, columns=columns)
        _apply_logs(draft, survey, name, entries, log_reader)
        infos = georeference_draft(draft, entries, estimate_headings)
        for image_id, old_info, new_info in zip(flight.index, flight["info"], infos, strict=True):
            if new_info != old_info:
                store_image_info(db, image_id, old_info, new_info)


def resolve_flight_details(details: dict[str, FlightDetails], flight: str) -> ResolvedDetails:
    """Merge the details of `flight` over those of `ALL_FLIGHTS`."""
    return merge_details([details.get(name, FlightDetails()) for name in (ALL_FLIGHTS, flight)])


def _apply_logs(
    draft: FlightDraft,
    survey: Survey,
    flight: str,
    entries: ResolvedDetails,
    log_reader: _LogReader,
) -> None:
    """Merge geo.txt into `draft`, then the entered logs or one found beside the photos."""
    directory = draft.paths[0].parent
    directory_exists = directory.is_dir()
    discovered_logs = _discover_logs(
        directory if directory_exists else store.get_discovered_logs_directory(survey, flight)
    )
    used_logs = [path for path in discovered_logs if path.name.lower() == "geo.txt"][:1]
    _apply_log_files(draft, used_logs, entries, log_reader)
    if entries.details.logs:
        _apply_log_files(
            draft, [survey.directory / log for log in entries.details.logs], entries, log_reader
        )
    elif draft.lacks_positions:
        candidate_logs = [path for path in discovered_logs if path.suffix.lower() != ".txt"]
        used_logs += _apply_unique_matching_log(draft, candidate_logs, entries, log_reader)
    if directory_exists:
        store.store_discovered_logs(survey, flight, used_logs)


def _discover_logs(directory: Path) -> list[Path]:
    """List the logs in `directory`, or else in its parent, where ODM keeps geo.txt and two cameras
    share a track.
    """

    def list_logs(parent: Path, suffixes: tuple[str, ...]) -> list[Path]:
        try:
            names = [name for name in os.listdir(parent) if name.lower().endswith(suffixes)]  # noqa: PTH208
            paths = [parent / name for name in sorted(names) if not name.startswith(".")]
            return [
                path
                for path in paths
                if path.is_file() and path.stat().st_size <= _MAX_DISCOVERED_LOG_BYTES
            ]
        except OSError:
            return []

    parent_suffixes = (".gpx", "geo.txt") if directory.name == "images" else (".gpx",)
    return list_logs(directory, (".gpx", ".csv", "geo.txt")) or list_logs(
        directory.parent, parent_suffixes
    )


def _apply_log_files(
    draft: FlightDraft, paths: list[Path], entries: ResolvedDetails, log_reader: _LogReader
) -> None:
    """Apply every log. Errors become warnings only if all logs fail or some photos still have no
    position.
    """
    errors = []
    for path in paths:
        try:
            apply_log(draft, log_reader(path), entries)
        except TableError as error:
            errors.append(str(error))
    if errors and (len(errors) == len(paths) or draft.lacks_positions):
        draft.warnings = [
            warning or (errors[0] if len(errors) == len(paths) or not camera.position else "")
            for camera, warning in zip(draft.cameras, draft.warnings, strict=True)
        ]


def _apply_unique_matching_log(
    draft: FlightDraft, paths: list[Path], entries: ResolvedDetails, log_reader: _LogReader
) -> list[Path]:
    """Apply a discovered log only if exactly one matches, and return the paths applied."""
    matching_drafts, warning = {}, ""
    for path in paths:
        candidate = copy(draft)
        candidate.warnings = draft.warnings.copy()
        try:
            apply_log(candidate, log_reader(path), entries)
            matching_drafts[path] = candidate
        except TableError as error:
            warning = warning or f"{path.name} is beside it, but was not used. {error}"
    if len(matching_drafts) == 1:
        (candidate,) = matching_drafts.values()
        draft.cameras, draft.warnings = candidate.cameras, candidate.warnings
        draft.log_conflict = candidate.log_conflict
        return list(matching_drafts)
    if matching_drafts:
        warning = (
            f"{' and '.join(path.name for path in matching_drafts)} each fit it. Choose (--log)."
        )
    for index, camera in enumerate(draft.cameras):
        draft.warnings[index] = draft.warnings[index] or ("" if camera.position else warning)
    return []


def store_image_info(db: Database, image_id: int, old_info: ImageInfo, new_info: ImageInfo) -> None:
    """Replace an image's metadata, and delete its detections if its scale changes substantially."""
    images.update_image_info(db, image_id, new_info)
    for run_id, model in images.list_image_runs(db, image_id):
        ratio = compute_input_scale(new_info, model)[0] / compute_input_scale(old_info, model)[0]
        if max(ratio, 1 / ratio) > _MAX_SCALE_CHANGE_RATIO:
            images.delete_image_detections(db, image_id, run_id)
    increment_revision(db)
