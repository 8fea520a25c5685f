"""Write and extract survey zip archives. Archives are untrusted input and are validated here."""

import re
import shutil
import tempfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from wildsurvey.errors import SurveyError, format_os_error
from wildsurvey.io.archives import MAX_UNPACK_RATIO, compute_unpacked_bytes, exceeds_unpack_limits
from wildsurvey.io.atomic_writes import translate_write_errors, write_atomically
from wildsurvey.store.surveys import DATABASE_FILE, Survey, open_survey, read_settings, read_uid
from wildsurvey.values import Progress
from wildsurvey.wording import format_count

_ARCHIVE_COMMENT = b"A WildSurvey survey. It holds exact positions."
_COMPRESSIBLE_SUFFIXES = {".sqlite", ".csv", ".gpx", ".txt", ".json", ".xml"}
_UNSAFE_PART = re.compile(r"[. ]*|.*[\0:].*", re.DOTALL)
"""Windows drops trailing dots and spaces, and reads a colon as a drive or a stream."""
_READ_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError)


@dataclass(frozen=True)
class _Inventory:
    """The keys of a survey's content, for comparing it with an archived copy."""

    uid: str
    name: str
    image_ids: frozenset[str]
    decision_keys: frozenset[str]
    trap_decision_count: int


def write_archive(files: Mapping[str, Path], path: Path, progress: Progress) -> None:
    """Write `files`, keyed by member name, atomically to a zip file at `path`.

    Imagery is stored uncompressed: it does not compress, and a large mosaic would take an hour.
    Raise `SurveyError` if there is insufficient disk space, or if `path` exists and is anything but
    an archive of the same survey whose files and decisions are all in `files`.
    """
    with translate_write_errors(path.parent):
        sizes = {name: file.stat().st_size for name, file in files.items()}
        if path.exists(follow_symlinks=False) and (
            reason := _find_replacement_error(path, files[DATABASE_FILE], sizes)
        ):
            raise SurveyError(f"{path} was not replaced, because {reason}. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        completed_bytes, total_bytes = 0, sum(sizes.values())
        if total_bytes > shutil.disk_usage(path.parent).free:
            raise SurveyError(
                f"{path.name} needs {total_bytes / 1e9:,.1f} GB, more than the drive has free. "
                "Choose another drive, or leave the imagery out."
            )
        with (
            write_atomically(path) as temporary_path,
            zipfile.ZipFile(temporary_path, "w", strict_timestamps=False) as archive,
        ):
            archive.comment = _ARCHIVE_COMMENT
            for name, file in files.items():
                is_compressible = file.suffix.lower() in _COMPRESSIBLE_SUFFIXES
                archive.write(
                    file, name, zipfile.ZIP_DEFLATED if is_compressible else zipfile.ZIP_STORED
                )
                completed_bytes += sizes[name]
                progress(completed_bytes / total_bytes)


def extract_archive(path: Path, output_directory: Path, progress: Progress) -> None:
    """Extract the archive into the existing `output_directory`. Symbolic links become regular
    files.

    Raise `SurveyError` if the archive is corrupt, unsafe, too large or not a survey.
    """
    try:
        with zipfile.ZipFile(path) as archive:
            members = _validate_members(path, archive, output_directory)
            completed_bytes, total_bytes = 0, compute_unpacked_bytes(members.values())
            for name, member in members.items():
                target = output_directory / name
                target.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as source, target.open("xb") as file:
                    shutil.copyfileobj(source, file)
                completed_bytes += member.file_size
                progress(completed_bytes / max(total_bytes, 1))
    except _READ_ERRORS as error:
        raise SurveyError(
            f"{path.name} is damaged, locked or not a survey archive. Copy it again."
        ) from error
    except OSError as error:
        raise SurveyError(
            f"{path.name} cannot be unpacked ({format_os_error(error)}). Check its path and the "
            "drive."
        ) from error


def is_safe_relative_path(name: str) -> bool:
    """Return whether the path `name` is relative and stays inside its base directory on all
    platforms.
    """
    parts = PureWindowsPath(name)  # Parses both separators, and drives.
    return (
        bool(parts.parts) and not parts.anchor and not any(map(_UNSAFE_PART.fullmatch, parts.parts))
    )


def sanitise_relative_path(name: str) -> str:
    """Replace the characters and dot-only components of a POSIX path that
    Windows forbids with "_".
    """
    return re.sub(r'[:\\<>"|?*]|(?<![^/])[. ]+(?![^/])', "_", name)


def _validate_members(
    path: Path, archive: zipfile.ZipFile, output_directory: Path
) -> dict[str, zipfile.ZipInfo]:
    """Validate the members, and return them by path relative to the directory of the survey
    database.
    """
    members = [member for member in archive.infolist() if not member.is_dir()]
    if unsafe_names := [
        member.filename for member in members if not is_safe_relative_path(member.filename)
    ]:
        raise SurveyError(
            f"{path.name} holds {unsafe_names[0]!r}, which would be written outside the survey's "
            "folder. It was not opened. Ask for a new archive."
        )
    size = compute_unpacked_bytes(members)
    if exceeds_unpack_limits(path, size, output_directory):
        raise SurveyError(
            f"{path.name} unpacks to {size / 1e9:,.2f} GB: over {MAX_UNPACK_RATIO} times its size, "
            "or more than the free disk. Make room, or ask for a new archive."
        )
    members_by_name = {PureWindowsPath(member.filename).as_posix(): member for member in members}
    roots = [
        n.removesuffix(DATABASE_FILE) for n in members_by_name if Path(n).name == DATABASE_FILE
    ]
    if not roots:
        raise SurveyError(f"{path.name} is not a survey archive: it has no {DATABASE_FILE}.")
    root = min(roots, key=len)
    return {
        name.removeprefix(root): zip_info
        for name, zip_info in members_by_name.items()
        if name.startswith(root)
    }


def _find_replacement_error(path: Path, database_path: Path, sizes: Mapping[str, int]) -> str:
    """Return what would be lost by replacing `path`, or "" if nothing would.

    `database_path` is the new archive's database, and `sizes` has its members' sizes by name.
    """
    try:
        with zipfile.ZipFile(path) as archive, tempfile.TemporaryDirectory() as directory:
            if archive.comment != _ARCHIVE_COMMENT:
                return "it is not a WildSurvey archive"
            members = _validate_members(path, archive, Path(directory))
            archive.extract(DATABASE_FILE, directory)
            old = _read_inventory(open_survey(directory))
    except (*_READ_ERRORS, KeyError, IsADirectoryError, SurveyError):
        return "it is not a WildSurvey archive that this version can read"
    new = _read_inventory(Survey(database_path.parent))
    # Unpacking or migrating a survey assigns a new uid, so a differing uid is not conclusive.
    if old.uid != new.uid and not (old.name == new.name and old.image_ids <= new.image_ids):
        return "it holds another survey"
    if old.decision_keys - new.decision_keys or old.trap_decision_count > new.trap_decision_count:
        return "it holds review decisions that the new archive would lack"
    # Relinking changes the member names, so members with no namesake are matched by size.
    lost_sizes = Counter(member.file_size for name, member in members.items() if name not in sizes)
    lost_sizes -= Counter(size for name, size in sizes.items() if name not in members)
    if lost_count := lost_sizes.total():
        return f"it holds {format_count(lost_count, 'file')} that the new archive would lack"
    return ""


def _read_inventory(survey: Survey) -> _Inventory:
    """Return the survey's id, name, image ids and decisions, for comparison with an archive."""
    with survey.connect() as db:
        image_ids = db.execute(
            "SELECT content_id FROM images UNION "
            "SELECT coalesce(content_id, known_as) FROM trap_photos"
        )
        decision_keys = db.execute("SELECT key FROM decisions")
        trap_decisions = db.execute("SELECT count(decided) FROM trap_sightings")
        return _Inventory(
            read_uid(db),
            read_settings(db).name,
            frozenset(row[0] for row in image_ids),
            frozenset(row[0] for row in decision_keys),
            trap_decisions.fetchone()[0],
        )
