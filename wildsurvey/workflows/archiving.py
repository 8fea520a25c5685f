"""Pack a survey into a portable zip archive, and unpack it."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath

import pandas as pd
from pydantic import ValidationError

from wildsurvey.errors import ImageryError, SurveyError
from wildsurvey.imagery.readers.discovery import GENERATED_DIRECTORY_MARKER
from wildsurvey.imagery.readers.rasters import list_sidecar_files
from wildsurvey.io.atomic_writes import create_staging_directory, translate_write_errors
from wildsurvey.networks.model_files import MODEL_FILES
from wildsurvey.store import archives, flights
from wildsurvey.store import surveys as store
from wildsurvey.store.images import (
    get_file_signature,
    read_images,
    read_stored_image_paths,
    refresh_file_signatures,
)
from wildsurvey.store.job_records import delete_job
from wildsurvey.store.surveys import Database, Survey, open_survey
from wildsurvey.store.traps.files import (
    list_trap_files,
    read_stored_photo_paths,
    update_photo_paths,
)
from wildsurvey.store.traps.study import write_settings as write_trap_settings
from wildsurvey.values import Progress, Skipped, ignore_progress
from wildsurvey.workflows.detectors import get_survey_model_path
from wildsurvey.workflows.relinking import has_image_content, identify_trap_photo, relink_image
from wildsurvey.workflows.surveys import choose_survey_directory, register_survey
from wildsurvey.workflows.years import detach_linked_surveys, refresh_linked_estimates

_MISSING_FILE_MESSAGE = "{} is gone or has changed. Find it, and pack again."
_ArchiveFiles = dict[str, Path]
"""Mapping from archive member name to local path."""


def pack_survey(
    survey: Survey, path: str | Path, *, imagery: bool = True, progress: Progress = ignore_progress
) -> list[Skipped]:
    """Write the survey to the zip archive `path`, and return the files omitted because they are
    missing or modified.

    Every path in the archived database is relative to the survey directory. If `imagery` is False,
    aerial images and trap photos are excluded. Raises SurveyError if `path` exists, unless it is an
    archive of this survey and the new one has all its files and decisions.
    """
    path = Path(path)
    with (
        translate_write_errors(path.parent),
        tempfile.TemporaryDirectory(dir=survey.cache) as temporary_directory,
    ):
        survey_copy = Survey(Path(temporary_directory))
        with survey.connect(allow_temporary_writes=True) as db:
            store.write_database_copy(db, survey_copy.directory / store.DATABASE_FILE)
        with survey_copy.connect() as db:
            with suppress(FileNotFoundError):
                shutil.copytree(survey.directory / "logs", survey_copy.directory / "logs")
            with db:
                files, missing_images = _collect_imagery(
                    db, survey_copy, read_images(db, survey), survey, imagery
                )
                trap_files, missing_trap_files = _collect_trap_photos(db, survey, imagery)
                files |= trap_files
                files |= _collect_terrain(db, survey)
                delete_job(db)
            model_files, missing_model_files = _collect_model(db, survey)
            files |= model_files
        refresh_linked_estimates(survey_copy)
        detach_linked_surveys(survey_copy)
        survey_files = {
            file.relative_to(temporary_directory).as_posix(): file
            for file in _list_files(survey_copy.directory)
        }
        for file in _list_files(survey.directory / "frozen"):
            files[file.relative_to(survey.directory).as_posix()] = file
        archives.write_archive(survey_files | files, path, progress)
    return missing_images + missing_trap_files + missing_model_files


def choose_archive_path(survey: Survey, directory: Path) -> Path:
    """Return an unused zip path in `directory`, so that no existing archive is overwritten."""
    paths = (
        directory / f"{survey.directory.name}{f'-{number}' * (number > 1)}.zip"
        for number in count(1)
    )
    return next(path for path in paths if not path.exists())


def unpack_survey(
    path: str | Path, out: str | Path | None = None, progress: Progress = ignore_progress
) -> Survey:
    """Extract the archive `path` and return the opened survey.

    `out` must be a new or empty directory; None creates one in the application's home directory.
    Raises SurveyError if `out` is in use or the archived survey is invalid.
    """
    path = Path(path)
    output_directory = Path(out).resolve() if out else choose_survey_directory(path.stem)
    if output_directory.exists() and not (
        output_directory.is_dir() and not any(output_directory.iterdir())
    ):
        raise SurveyError(f"{output_directory} is already in use. Choose a new or empty folder.")
    with (
        translate_write_errors(output_directory),
        create_staging_directory(output_directory.parent) as temporary_directory,
    ):
        staging_directory = Path(temporary_directory, "survey")
        staging_directory.mkdir()
        archives.extract_archive(path, staging_directory, progress)
        try:
            _validate_and_relocate(open_survey(staging_directory), output_directory)
        except (SurveyError, ValidationError, pd.errors.DatabaseError) as error:
            cause = str(error).replace(str(staging_directory), "it").splitlines()[0]
            raise SurveyError(f"{path.name} cannot be opened: {cause}") from error
        with suppress(FileNotFoundError):
            output_directory.rmdir()
        staging_directory.rename(output_directory)
    survey = open_survey(output_directory)
    if not out:
        register_survey(survey)
    return survey


def _collect_imagery(
    db: Database, survey_copy: Survey, images: pd.DataFrame, survey: Survey, include_imagery: bool
) -> tuple[_ArchiveFiles, list[Skipped]]:
    """Relink the copy's images to archive names, and return the files to pack and those missing."""
    names, missing_files, flight_directories = (
        _assign_archive_names(images["path"], survey, "imagery"),
        [],
        {},
    )
    files: _ArchiveFiles = {}
    for image in images.itertuples():
        name = names[image.path]
        if image.path != survey.directory / name:
            relink_image(db, survey_copy, image, survey_copy.directory / name, image.stamp)
        if not include_imagery:
            continue
        if get_file_signature(image.path) != image.stamp and not has_image_content(
            image.path, image
        ):
            missing_files.append(
                Skipped(image.source, _MISSING_FILE_MESSAGE.format(image.path.name))
            )
            continue
        files[name], directory = image.path, name.removesuffix(Path(name).name)
        flight_directories[image.flight] = directory, image.path.parent
        if image.kind == "mosaic":
            with suppress(ImageryError):
                for sidecar in list_sidecar_files(image.path):
                    files[directory + sidecar.relative_to(image.path.parent).as_posix()] = sidecar
    for flight, (directory, source_directory) in flight_directories.items():
        # Store auto-discovered logs in the photos' directory, where discovery will find them again.
        log_files = [*_list_files(flights.get_discovered_logs_directory(survey, flight))]
        files |= {
            directory + file.name: file
            for file in (*log_files, source_directory / GENERATED_DIRECTORY_MARKER)
            if file.is_file()
        }
    return files, missing_files


def _collect_trap_photos(
    db: Database, survey: Survey, include_imagery: bool
) -> tuple[_ArchiveFiles, list[Skipped]]:
    """Relink trap photos to archive names, and return the files to pack and those missing."""
    photos, files, missing_files = list_trap_files(db, survey), {}, []
    names = _assign_archive_names(photos["path"], survey, "cards")
    update_photo_paths(db, photos["path"].map(names).to_dict())
    for photo in photos.itertuples() if include_imagery else ():
        if identify_trap_photo(photo.path) == photo.content_id:
            files[names[photo.path]] = photo.path
        else:
            missing_files.append(
                Skipped(photo.source, _MISSING_FILE_MESSAGE.format(photo.path.name))
            )
    # Omit the trap detector: it is large and downloadable, and its results are already stored.
    write_trap_settings(db, model=None)
    return files, missing_files


def _collect_terrain(db: Database, survey: Survey) -> _ArchiveFiles:
    """Relink terrain models to archive names, and return the files to pack."""
    files: _ArchiveFiles = {}
    for flight, details in flights.read_flight_details(db).items():
        if details.terrain:
            path = Path(details.terrain)
            with suppress(ImageryError):
                terrain_files = [path, *list_sidecar_files(path)]
                files |= {
                    archive_name: file
                    for file, archive_name in _assign_archive_names(
                        terrain_files, survey, "terrain"
                    ).items()
                }
            name = _assign_archive_names([path], survey, "terrain")[path]
            flights.write_flight_details(db, flight, details.model_copy(update={"terrain": name}))
    return files


def _collect_model(db: Database, survey: Survey) -> tuple[_ArchiveFiles, list[Skipped]]:
    """Collect the survey's custom model, which is required to resume detection."""
    if not (settings := store.read_settings(db)).model:
        return {}, []
    model = get_survey_model_path(survey, settings)
    name = archives.sanitise_relative_path(f"model/{model.name}")
    store.write_settings(db, {"model": name})
    candidate_files = {name: model} | {f"{name}/{file}": model / file for file in MODEL_FILES}
    files = {name: file for name, file in candidate_files.items() if file.is_file()}
    return files, [] if files else [
        Skipped(str(model), _MISSING_FILE_MESSAGE.format("The survey's detector"))
    ]


def _assign_archive_names(paths: Iterable[Path], survey: Survey, prefix: str) -> dict[Path, str]:
    """Map each path to an archive member name. External files go under `prefix`, keeping their
    relative directory structure.
    """
    names: dict[Path, Path] = {}
    paths_by_drive: dict[str, list[Path]] = {}
    for path in paths:
        if path.is_relative_to(survey.directory):
            names[path] = path.relative_to(survey.directory)
        else:
            paths_by_drive.setdefault(path.anchor, []).append(path)
    for external_paths in paths_by_drive.values():
        root = Path(os.path.commonpath({path.parent for path in external_paths}))
        archive_root = Path(prefix, hashlib.sha256(os.fsencode(root)).hexdigest()[:8], root.name)
        names |= {path: archive_root / path.relative_to(root) for path in external_paths}
    return {path: archives.sanitise_relative_path(name.as_posix()) for path, name in names.items()}


def _list_files(directory: Path) -> list[Path]:
    return [file for file in directory.rglob("*") if file.is_file()]


def _validate_and_relocate(survey: Survey, final_directory: Path) -> None:
    """Raise SurveyError if the survey refers to external paths; otherwise rewrite its paths for
    `final_directory`.
    """
    with survey.connect() as db:
        model, details = store.read_settings(db).model, flights.read_flight_details(db)
        images = read_stored_image_paths(db)
        trap_paths = {
            photo_id: PureWindowsPath(str(path)).as_posix()
            for photo_id, path in read_stored_photo_paths(db).items()
        }
        paths = [model, *(path for path, _ in images), *trap_paths.values()]
        paths += [
            path
            for flight_details in details.values()
            for path in (flight_details.terrain, *(flight_details.logs or ()))
        ]
        # Validate content ids too, because they are used in cache file names.
        if not all(
            archives.is_safe_relative_path(str(path)) for path in paths if path is not None
        ) or any(re.search(r"\W", str(content_id)) for _, content_id in images):
            raise SurveyError(
                "it refers to files outside itself. Ask for an archive made by `wildsurvey pack` "
                "or the Report page."
            )
        with db:
            store.reset_identity(db)
            refresh_file_signatures(db, survey)
            update_photo_paths(db, trap_paths)
            write_trap_settings(db, model=None)
            for flight, flight_details in details.items():
                terrain = flight_details.terrain and str(final_directory / flight_details.terrain)
                flights.write_flight_details(
                    db, flight, flight_details.model_copy(update={"terrain": terrain})
                )
    detach_linked_surveys(survey)
