"""Add photos, mosaics and videos to a survey. Source files are read in place and never modified."""

import logging
import os
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import ImageryError, SurveyError
from wildsurvey.imagery.flights import find_simultaneous_cameras
from wildsurvey.imagery.identity import (
    MAX_FULL_HASH_BYTES,
    compute_content_id,
    have_same_pixels,
    inspect_remote_image,
)
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.imagery.readers.discovery import describe_file, list_files
from wildsurvey.imagery.readers.remote import format_source, get_remote_address
from wildsurvey.imagery.readers.videos import VIDEO_SUFFIXES
from wildsurvey.store import decisions
from wildsurvey.store import images as store
from wildsurvey.store.flights import copy_flight_details, read_flight_details
from wildsurvey.store.images import ImageFile
from wildsurvey.store.surveys import Database, Survey, increment_revision
from wildsurvey.values import Progress, Skipped, ignore_progress, to_list
from wildsurvey.workflows.census.validation import validate_single_census
from wildsurvey.workflows.imagery.camera_positions import georeference_photos, store_image_info
from wildsurvey.workflows.imagery.video_frames import extract_survey_frames
lazy from wildsurvey.workflows.freezing import preserve_quotable_result

_logger = logging.getLogger(__name__)

MAX_IMAGES = 100_000


@dataclass
class ImageryImportReport:
    """The outcome of an import. Duplicates are listed in `copies` and are not errors."""

    added: int = 0
    existing: int = 0
    copies: list[Skipped] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    flights: set[str] = field(default_factory=set)
    """Names of the flights of all the input photos, new or already imported."""
    detached: int = 0
    """Number of review decisions on files whose pixels have changed."""
    updated: int = 0
    """Number of stored photos whose metadata is now interpreted differently."""

    @property
    def warning(self) -> str:
        """User-facing warning about detached decisions and updated photos, or "" if none."""
        updated_warning = (
            "Photos whose lens or angles are now read in full, which can change their area: "
            f"{self.updated:,}. "
        ) * bool(self.updated)
        detached_warning = (
            "Review decisions that no longer apply, as their images now have other pixels: "
            f"{self.detached:,}. They apply again if you add the original files."
        ) * bool(self.detached)
        return (updated_warning + detached_warning).strip()


def add_imagery(
    survey: Survey,
    paths: str | Path | Iterable[str | Path],
    *,
    relative_to: Path | None = None,
    leave_out: Iterable[str | Path] = (),
    one_census: bool = False,
    progress: Progress = ignore_progress,
) -> ImageryImportReport:
    """Add files, URLs and directories (recursively) to the survey, except the files in `leave_out`.

    Source names are relative to `relative_to` if given. Unreadable files are reported in the
    result. Raises SurveyError above `MAX_IMAGES` images, and `MixedCensusError` if the capture
    dates belong to separate censuses, unless `one_census`.
    """
    with survey.connect() as db:
        file_signatures = store.read_file_signatures(db, survey)
        outdated_cameras = store.read_outdated_cameras(db, survey)
        terrain_paths = [
            details.terrain for details in read_flight_details(db).values() if details.terrain
        ]
    excluded_paths = {_resolve_parent(Path(path)) for path in (*to_list(leave_out), *terrain_paths)}
    sources_by_path: dict[Path, str] = {}
    videos: dict[Path, str] = {}
    for input_path in list_files(to_list(paths)):
        if (path := _resolve_parent(input_path)) not in excluded_paths:
            is_video = path.suffix.lower() in VIDEO_SUFFIXES and _format_printable_path(
                path
            ) == str(path)
            source = (
                str(input_path.relative_to(relative_to))
                if relative_to
                else format_source(input_path)
            )
            (videos if is_video else sources_by_path)[path] = source
        if len(sources_by_path) > MAX_IMAGES:
            break
    failures = _add_video_frames(survey, videos, sources_by_path, progress)
    changed_files = {
        candidate_path: source
        for candidate_path, source in sources_by_path.items()
        if file_signatures.get(candidate_path) != store.get_file_signature(candidate_path)
        or _has_new_metadata(candidate_path, outdated_cameras.get(candidate_path))
    }
    report = ImageryImportReport(existing=len(sources_by_path) - len(changed_files))
    if len(changed_files.keys() | file_signatures.keys()) > MAX_IMAGES:
        raise SurveyError(f"A survey holds at most {MAX_IMAGES:,} images. Split this one in two.")

    _logger.debug("Inspecting %d new or modified files", len(changed_files))
    files = []
    outcomes = map_with_prefetch(
        lambda item: _inspect_file(*item), changed_files.items(), os.cpu_count() or 1
    )
    for completed_count, (path, outcome) in enumerate(zip(changed_files, outcomes, strict=True), 1):
        if isinstance(outcome, Skipped):
            failures[path] = outcome
        elif outcome:
            files.append(outcome)
        progress(completed_count / len(changed_files))
    if not one_census:
        validate_single_census(survey, files, videos)

    with (
        preserve_quotable_result(survey, "changed imagery") if files else nullcontext(),
        survey.connect() as db,
        db,
    ):
        if changed_files or videos:
            increment_revision(db)
        for video in videos:
            store.delete_skipped_record(db, survey, video)
        for path, skipped in failures.items():
            report.skipped.append(skipped)
            if os.path.lexists(path):  # Report a nonexistent path, but do not store it.
                store.record_skipped_file(db, survey, Path(_format_printable_path(path)), skipped)
        thermal_files = []
        for file in files:
            if file.info.camera and file.info.camera.is_thermal:
                thermal_files.append(file)
            else:
                _store_image(db, survey, file, report)
        _store_thermal_frames(db, survey, thermal_files, report)
        # Include existing flights, because a log may have been added to their directory.
        stored_images = store.read_images(db, survey)
        photos = stored_images[stored_images["kind"] == "photo"]
        report.flights = set(photos["flight"][photos["path"].isin(sources_by_path)])
        georeference_photos(db, survey, photos[photos["flight"].isin(report.flights)])
    _logger.info(
        "Imported imagery: %d added, %d existing, %d duplicates, %d skipped",
        report.added,
        report.existing,
        len(report.copies),
        len(report.skipped),
    )
    return report


def remove_imagery(survey: Survey, image_ids: Iterable[int]) -> None:
    """Remove images and their detections from the survey, without deleting the files."""
    with preserve_quotable_result(survey, "removing images"), survey.connect() as db:
        store.remove_images(db, image_ids)


def _resolve_parent(path: Path) -> Path:
    """Resolve symbolic links in the directory of `path`, but not in its last component."""
    return path.parent.resolve() / path.name


def _has_new_metadata(path: Path, outdated_camera: Camera | None) -> bool:
    """Return whether a photo's camera now reads differently from an earlier reader's result."""
    if outdated_camera and not get_remote_address(path):
        with suppress(ImageryError):
            return (info := describe_file(path)) is not None and info.camera != outdated_camera
    return False


def _store_thermal_frames(
    db: Database, survey: Survey, files: list[ImageFile], report: ImageryImportReport
) -> None:
    """Store each thermal frame, or record it as a copy if a colour photo was taken with it."""
    if not files:
        return
    photos = store.read_images(db, survey).query("kind == 'photo' and in_colour")
    partner_indices = find_simultaneous_cameras(
        [file.info.camera for file in files if file.info.camera],
        [info.recorded or info.camera for info in photos["info"]],
    )
    for file, index in zip(files, partner_indices, strict=True):
        if index < 0 or store.find_content_id(db, survey, file.path):
            _store_image(db, survey, file, report)
            continue
        reason = (
            f"{file.path.name} is the thermal frame of {photos['source'].iloc[index]}, which is "
            "counted once."
        )
        report.copies.append(Skipped(file.source, reason))
        store.record_skipped_file(
            db, survey, file.path, report.copies[-1], int(photos.index[index])
        )


def _add_video_frames(
    survey: Survey, videos: dict[Path, str], sources_by_path: dict[Path, str], progress: Progress
) -> dict[Path, Skipped]:
    """Add each video's frames to `sources_by_path`, and return the videos that failed."""
    failures = {}
    for video, source in videos.items():
        try:
            for frame, name in extract_survey_frames(survey, video, source, progress):
                sources_by_path.setdefault(frame, name)
        except ImageryError as error:
            failures[video] = Skipped(source, str(error))
    return failures


def _inspect_file(path: Path, source: str) -> ImageFile | Skipped | None:
    """Return an image's metadata and content id, the error, or None if it is not imagery."""
    if _format_printable_path(path) != str(path):
        name = _format_printable_path(Path(source))
        return Skipped(name, f"{name} has a name that is not valid text. Rename it or its folder.")
    file_signature = store.get_file_signature(path)
    try:
        if get_remote_address(path):
            remote_info, content_id = inspect_remote_image(path)
            return ImageFile(path, source, file_signature, content_id, remote_info)
        info = describe_file(path)
        return (
            ImageFile(path, source, file_signature, compute_content_id(path, info), info)
            if info
            else None
        )
    except ImageryError as error:
        return Skipped(source, str(error))


def _format_printable_path(path: Path) -> str:
    """Return `path` as text, replacing characters that cannot be encoded as UTF-8."""
    return str(path).encode(errors="replace").decode()


def _store_image(
    db: Database, survey: Survey, file: ImageFile, report: ImageryImportReport
) -> None:
    """Insert `file`, or record it as a copy or a moved image, and count it in `report`."""
    duplicate = store.find_image_by_content(db, survey, file)
    if duplicate is not None:
        image_id, stored = duplicate
        path, source, file_signature = stored.path, stored.source, stored.file_signature
        if path != file.path and store.get_file_signature(path) == file_signature:
            reason = f"{file.path.name} is a copy of {source}, which is counted once."
            report.copies.append(Skipped(file.source, reason))
            store.record_skipped_file(db, survey, file.path, report.copies[-1], copy_of=image_id)
            return
        # The content id does not detect in-place edits to a mask or to unsampled parts of a large
        # file.
        is_masked = file.info.bands and file.info.bands.has_mask
        if path != file.path or not (is_masked or file.path.stat().st_size > MAX_FULL_HASH_BYTES):
            report.existing += 1
            copy_flight_details(
                db,
                *(
                    store.get_flight_name(survey, location, file.info)
                    for location in (path, file.path)
                ),
            )
            store.move_image(db, survey, image_id, file)
            if file.info.camera != (stored.info.recorded or stored.info.camera):
                report.updated += 1
                store_image_info(db, image_id, stored.info, file.info)
            return
    if previous_content_id := store.find_content_id(db, survey, file.path):
        if have_same_pixels(previous_content_id, file.content_id):
            decisions.transfer_decisions(db, previous_content_id, file.content_id)
        else:
            report.detached += decisions.count_annotations(db, previous_content_id)
    report.added += 1
    store.insert_image(db, survey, file)
