"""Relink a survey's imagery after the files have moved."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from wildsurvey.errors import ImageryError, SurveyError
from wildsurvey.imagery.identity import compute_content_id, is_stored_image
from wildsurvey.imagery.images import check_files_exist, describe_image
from wildsurvey.imagery.readers.discovery import list_files
from wildsurvey.store import images as store
from wildsurvey.store.flights import copy_flight_details, get_discovered_logs_directory
from wildsurvey.store.images import ImageFile
from wildsurvey.store.surveys import Database, Survey, increment_revision
from wildsurvey.store.traps.files import (
    count_photos_by_directory,
    list_trap_files,
    update_photo_paths,
)
from wildsurvey.traps.readers.media import MEDIA_SUFFIXES, compute_media_id
from wildsurvey.values import Progress, ignore_progress


@dataclass(frozen=True)
class RelinkResult:
    """The number of files relinked, and those still missing."""

    relinked: int
    missing: list[str]
    """Source names of the images that were not found."""


def list_missing_images(images: pd.DataFrame) -> pd.DataFrame:
    """Return the rows of `images` whose `path` does not exist."""
    return images.loc[[not exists for exists in check_files_exist(images["path"])]]


def count_missing_files(survey: Survey, images: pd.DataFrame) -> int:
    """Count the missing files among `images`, from `Results`, and the survey's trap photos.

    Trap photos are checked per directory, because there may be a million.
    """
    with survey.connect() as db:
        counts_by_directory = count_photos_by_directory(db, survey)
    return check_files_exist(images["path_text"].tolist()).count(False) + sum(
        count for directory, count in counts_by_directory.items() if not directory.is_dir()
    )


def find_imagery(
    survey: Survey, folder: str | Path, progress: Progress = ignore_progress
) -> RelinkResult:
    """Scan `folder` recursively and relink missing images and trap photos by content. No new images
    are added.

    Raises SurveyError if `folder` is not a directory.
    """
    folder = Path(folder).expanduser().resolve()
    if not folder.is_dir():
        raise SurveyError(f"{folder} is not a folder. Name the one that now holds the imagery.")
    by_size: dict[str, list[Path]] = {}
    by_name: dict[str, list[Path]] = {}
    for path in list_files([folder]):
        by_size.setdefault(_parse_file_size(store.get_file_signature(path)), []).append(path)
        by_name.setdefault(path.name, []).append(path)
    with survey.connect() as db:
        missing_images, unresolved_sources = list_missing_images(store.read_images(db, survey)), []
        for completed_count, image in enumerate(missing_images.itertuples(), 1):
            same_size_paths = by_size.get(_parse_file_size(image.stamp), [])
            candidates = sorted(same_size_paths, key=lambda path: path.name != image.path.name)
            # Metadata edits change the file size.
            candidates += by_name.get(image.path.name, [])
            if matching_path := next(
                (path for path in candidates if has_image_content(path, image)), None
            ):
                if matching_path in same_size_paths:
                    same_size_paths.remove(matching_path)
                with db:
                    relink_image(
                        db, survey, image, matching_path, store.get_file_signature(matching_path)
                    )
                    increment_revision(db)
            else:
                unresolved_sources.append(image.source)
            progress(completed_count / len(missing_images))
    trap_result = _relink_trap_photos(survey, folder)
    return RelinkResult(
        len(missing_images) - len(unresolved_sources) + trap_result.relinked,
        unresolved_sources + trap_result.missing,
    )


def _relink_trap_photos(survey: Survey, directory: Path) -> RelinkResult:
    with survey.connect() as db:
        missing_photos = list_missing_images(list_trap_files(db, survey))
        media = (path for path in list_files([directory]) if path.suffix.lower() in MEDIA_SUFFIXES)
        paths_by_content_id = (
            {identify_trap_photo(path): path for path in media} if len(missing_photos) else {}
        )
        matching_paths = missing_photos["content_id"].map(paths_by_content_id).dropna()
        with db:
            update_photo_paths(db, matching_paths.to_dict())
    return RelinkResult(
        len(matching_paths), missing_photos["source"].drop(matching_paths.index).to_list()
    )


def identify_trap_photo(path: Path) -> str:
    """Return the file's content id, or "" if it is unreadable."""
    try:
        return compute_media_id(path) if path.is_file() else ""
    except ImageryError:
        return ""


def has_image_content(path: Path, image: Any) -> bool:
    """Return whether the file at `path` has the content id of `image`, a row of the survey's image
    table.
    """
    try:
        # Use a mosaic's stored metadata, because its georeferencing sidecar may be missing.
        info = image.info if image.info.kind == "mosaic" else describe_image(path)
        return path.is_file() and is_stored_image(
            compute_content_id(path, info), info, str(image.content_id), image.info
        )
    except ImageryError:
        return False


def relink_image(db: Database, survey: Survey, image: Any, path: Path, file_signature: str) -> None:
    """Set the path of `image`, a row of the survey's image table, and copy its flight's details and
    logs to the new flight name.
    """
    flight = store.get_flight_name(survey, path, image.info)
    copy_flight_details(db, image.flight, flight)
    old_logs, new_logs = (
        get_discovered_logs_directory(survey, name) for name in (image.flight, flight)
    )
    if old_logs.is_dir() and not new_logs.exists():
        shutil.copytree(old_logs, new_logs)
    file = ImageFile(path, image.source, file_signature, image.content_id, image.info)
    store.move_image(db, survey, image.Index, file)


def _parse_file_size(file_signature: str) -> str:
    return file_signature.partition(" ")[0]
