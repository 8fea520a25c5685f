"""Manage the local library of detectors shared by all surveys: list, rename, export and import."""

import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from wildsurvey.errors import ModelError
from wildsurvey.io.archives import compute_unpacked_bytes
from wildsurvey.io.atomic_writes import write_files
from wildsurvey.networks import model_files
from wildsurvey.networks.backends import describe_model, fingerprint_model, load_detector
from wildsurvey.networks.model_files import MODEL_FILES, ModelInfo
from wildsurvey.store.images import has_unknown_resolution
from wildsurvey.store.runs import read_model_id
from wildsurvey.store.surveys import Settings, Survey
from wildsurvey.workflows.surveys import get_home_directory
lazy from wildsurvey.networks.weights import load_networks

BUILT_IN_NAME = "Built in"
NO_DETECTOR_ID = "no detector"
"""The model id of a run that only measured the imagery, for a manual count."""
_MAX_NAME_LENGTH = 80
_MAX_MODEL_MEGABYTES = 500


@dataclass(frozen=True)
class SavedDetector:
    """A detector's display name, model directory and metadata."""

    name: str
    directory: Path
    info: ModelInfo

    @property
    def can_be_renamed(self) -> bool:
        """Whether the detector is in the local library, as opposed to built in or bundled with a
        survey.
        """
        return _is_in_library(self.directory)


def list_detectors(survey: Survey | None = None) -> list[SavedDetector]:
    """Return the built-in detector, then the saved ones by name, including any bundled with
    `survey`.
    """
    built_in_path, saved = model_files.resolve_model_path(None), []
    suffix_by_directory = dict.fromkeys(_get_library_directory().glob("detector-*"), "")
    if survey:
        suffix_by_directory |= dict.fromkeys(
            survey.directory.glob("model/*/"), " (with this survey)"
        )
    for directory, suffix in suffix_by_directory.items():
        with suppress(ModelError):  # Skip corrupt models.
            info = model_files.read_model_info(directory)
            saved.append(SavedDetector((info.name or directory.name) + suffix, directory, info))
    saved.sort(key=lambda detector: detector.name.casefold())
    return [
        SavedDetector(BUILT_IN_NAME, built_in_path, model_files.read_model_info(built_in_path)),
        *saved,
    ]


def find_detector(model: str | Path | None) -> Path:
    """Resolve a path, a saved detector's name, or "default" or None (the built-in model) to a model
    path.
    """
    if isinstance(model, str) and not Path(model).exists():
        for detector in list_detectors():
            if detector.name.casefold() == model.casefold():
                return detector.directory
    return model_files.resolve_model_path(model)


def get_survey_model_path(survey: Survey, settings: Settings) -> Path:
    """Return the survey's model path without checking that it exists. A relative setting is
    resolved against the survey directory.
    """
    return (
        survey.directory / settings.model
        if settings.model
        else model_files.resolve_model_path(None)
    )


def find_survey_model(survey: Survey, settings: Settings) -> Path:
    """Return the survey's model path. Raises ModelError if it is missing."""
    return model_files.resolve_model_path(
        settings.model and get_survey_model_path(survey, settings)
    )


def is_run_without_detector(survey: Survey) -> bool:
    """Return whether the current run only measured the imagery, and so has no detections."""
    with survey.connect() as db:
        return read_model_id(db) == NO_DETECTOR_ID


def compute_run_fingerprint(survey: Survey, settings: Settings) -> str:
    """Return the model id of the detection run that `settings` require. The scale is included only
    if it applies to some image.
    """
    model = find_survey_model(survey, settings)
    with survey.connect() as db:
        uses_scale = has_unknown_resolution(db) or not describe_model(model).resolution_m
    return fingerprint_model(model, settings.scale if uses_scale else None)


@contextmanager
def create_staging_directory() -> Iterator[Path]:
    """Yield an empty temporary directory in which to build a model for `save_detector`."""
    with tempfile.TemporaryDirectory(
        dir=_get_library_directory(), prefix=".draft-"
    ) as temporary_directory:
        (directory := Path(temporary_directory, "model")).mkdir()
        yield directory


def save_detector(staging_directory: Path, name: str) -> SavedDetector:
    """Move a staged model into the library as `name`, adding a number if that name is in use."""
    name, reserved_names = normalise_detector_name(name), _list_reserved_names()
    candidate_names = (name if number == 1 else f"{name} {number}" for number in count(1))
    name = next(
        candidate for candidate in candidate_names if candidate.casefold() not in reserved_names
    )
    info = model_files.read_model_info(staging_directory).model_copy(update={"name": name})
    model_files.write_model_info(staging_directory, info)
    stem = "detector-" + re.sub(r"\W+", "-", name.lower()).strip("-")[:40]
    # Surveys store this path, so the fingerprint prevents its reuse by another model after
    # deletion.
    stem += f"-{fingerprint_model(staging_directory)[:8]}"
    candidate_paths = (_get_library_directory() / f"{stem}-{number}" for number in count(1))
    return SavedDetector(
        name,
        staging_directory.rename(next(path for path in candidate_paths if not path.exists())),
        info,
    )


def normalise_detector_name(name: str) -> str:
    """Collapse whitespace in `name` and truncate it. Raises ModelError if it is empty."""
    if not (name := " ".join(name.split())[:_MAX_NAME_LENGTH]):
        raise ModelError("The detector needs a name, such as the park and its species.")
    return name


def rename_detector(model: str | Path, name: str) -> None:
    """Change a library detector's display name. Its path, and so the surveys that use it, are
    unaffected.

    Raises ModelError if `name` is in use or `model` is not in the library.
    """
    directory, name = _find_library_detector(model), normalise_detector_name(name)
    if name.casefold() in _list_reserved_names(excluded_directory=directory):
        raise ModelError(f"Another detector is called {name}. Choose a different name.")
    model_files.write_model_info(
        directory, model_files.read_model_info(directory).model_copy(update={"name": name})
    )


def export_detector(model: str | Path | None, archive: Path) -> Path:
    """Write `model` to the zip file `archive`, which contains no imagery or executable code, and
    return its path.

    Raises ModelError if `archive` exists, or if the model is incomplete or a single file.
    """
    if (directory := find_detector(model)).is_file():
        raise ModelError(f"{directory.name} is one file already. Pass it on as it is.")
    file_names = model_files.read_model_info(directory).file_names
    if missing := [
        directory / file_name for file_name in file_names if not (directory / file_name).is_file()
    ]:
        raise model_files.make_corrupt_model_error(missing[0])
    if archive.exists():
        raise ModelError(f"{archive} already exists. Choose another name, so that it is not lost.")

    def write_zip(path: Path) -> None:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zip_file:
            for file_name in file_names:
                zip_file.write(directory / file_name, file_name)

    return write_files({archive.name: write_zip}, archive.parent)[0]


def import_detector(source: Path, name: str = "") -> SavedDetector:
    """Add an exported zip file or a model directory to the library. Raises ModelError if the model
    fails to load.
    """
    with create_staging_directory() as staging_directory:
        try:
            if source.is_dir():
                for file_name in model_files.read_model_info(source).file_names:
                    shutil.copyfile(source / file_name, staging_directory / file_name)
            else:
                _extract_model_files(source, staging_directory)
            load_detector(staging_directory, "openvino")
            load_networks(staging_directory)
        except (
            ModelError,
            OSError,
            KeyError,
            RuntimeError,
            zipfile.BadZipFile,
            zlib.error,
        ) as error:
            raise ModelError(
                f"{source.name} is not a whole WildSurvey detector. Give a zip file from Export "
                "on the Model page, or a folder made by `wildsurvey train`."
            ) from error
        return save_detector(
            staging_directory,
            name or model_files.read_model_info(staging_directory).name.strip() or source.stem,
        )


def _get_library_directory() -> Path:
    (directory := get_home_directory() / "detectors").mkdir(exist_ok=True)
    return directory


def _is_in_library(directory: Path) -> bool:
    return directory.parent == _get_library_directory()


def _list_reserved_names(excluded_directory: Path | None = None) -> set[str]:
    """Return the case-folded detector names in use, except that of `excluded_directory`."""
    return {
        "default",
        *(
            detector.name.casefold()
            for detector in list_detectors()
            if detector.directory != excluded_directory
        ),
    }


def _find_library_detector(model: str | Path) -> Path:
    if not _is_in_library(directory := find_detector(model)):
        raise ModelError(f"{model} is not a detector that was taught or imported here.")
    return directory


def _extract_model_files(archive: Path, directory: Path) -> None:
    """Extract only the members named in `MODEL_FILES`, within the size limit."""
    with zipfile.ZipFile(archive) as zip_file:
        members = {PurePosixPath(member.filename).name: member for member in zip_file.infolist()}
        file_names = members.keys() & MODEL_FILES
        unpacked_bytes = compute_unpacked_bytes(members[file_name] for file_name in file_names)
        if unpacked_bytes > _MAX_MODEL_MEGABYTES * 1e6:
            raise ModelError(f"{archive.name} is over the limit of {_MAX_MODEL_MEGABYTES} MB.")
        for file_name in file_names:
            with (
                zip_file.open(members[file_name]) as content,
                (directory / file_name).open("wb") as file,
            ):
                shutil.copyfileobj(content, file)
