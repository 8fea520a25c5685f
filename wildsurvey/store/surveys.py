"""Open a survey directory, and read and write its settings and zones."""

import atexit
import hashlib
import os
import secrets
import shutil
import sqlite3
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

import geopandas as gpd
import shapely
from filelock import FileLock
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wildsurvey.errors import SurveyError, format_os_error
from wildsurvey.estimation.herds import HERD_GAP_M
from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.io.validation_errors import format_field_error
from wildsurvey.io.volumes import is_network_path, is_writable_directory
from wildsurvey.networks.model_files import SCALE_RANGE
from wildsurvey.species.species_list import Species
from wildsurvey.store.schema import MIGRATIONS
from wildsurvey.values import WGS84

DATABASE_FILE = "survey.sqlite"
Database = sqlite3.Connection
Method = Literal["total", "sample"]
SurveyKind = Literal["aerial", "traps", "both"]
_ShapeTable = Literal["zones", "units"]
CACHE_DIRECTORY = ".cache"
_MAX_REVISION_OFFSET, _MAX_REVISION_STEP = 2**40, 2**24


class Settings(BaseModel):
    """A survey's user settings. None selects a default derived from the model or the imagery."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = ""
    kind: SurveyKind | None = None
    """The type of data that the survey is for. None means that it is inferred from the content."""
    simulated: bool = False
    model: str | None = None
    confidence: float | None = Field(None, gt=0, le=1)
    scale: float | None = Field(None, ge=SCALE_RANGE[0], le=SCALE_RANGE[1])
    """Factor by which the detector resizes images of unknown ground resolution."""
    species: tuple[str, ...] | None = None
    species_details: tuple[Species, ...] = ()
    method: Method | None = None
    area_km2: float | None = Field(None, gt=0, allow_inf_nan=False)
    height_error_percent: float | None = Field(None, ge=0, le=50, allow_inf_nan=False)
    """Standard deviation of a flying-height error common to all photos."""
    successive_differences: bool = False
    herd_gap_m: float = Field(HERD_GAP_M, gt=0, le=10_000)


@dataclass(frozen=True)
class Survey:
    """A survey directory, which contains the database, uploads and cache."""

    directory: Path

    @property
    def id(self) -> str:
        """A hash of the directory path, which identifies the survey in HTTP routes."""
        return hashlib.sha256(os.fsencode(self.directory)).hexdigest()[:16]

    @property
    def uid(self) -> str:
        """A random id that differs between surveys, even if they have had the same directory."""
        with self.connect() as db:
            return read_uid(db)

    @cached_property
    def is_read_only(self) -> bool:
        """Whether the survey cannot be written, and is therefore read through a temporary copy."""
        database_path = self.directory / DATABASE_FILE
        return database_path.is_file() and not (
            os.access(self.directory, os.W_OK)
            and os.access(database_path, os.W_OK)
            and is_writable_directory(self.directory / CACHE_DIRECTORY)
        )

    @property
    def uploads(self) -> Path:
        """The directory for uploaded files."""
        return self.directory / "uploads"

    @property
    def cache(self) -> Path:
        """The directory for regenerable files. It is hidden, so that imagery imports skip it."""
        return self._get_database_path().with_name(CACHE_DIRECTORY)

    @contextmanager
    def connect(self, *, allow_temporary_writes: bool = False) -> Iterator[Database]:
        """Yield a database connection; use `with db:` for a transaction.

        A write to a read-only survey fails, unless `allow_temporary_writes` lets it change the copy
        that this process reads. SQLite database errors are re-raised as `SurveyError`.
        """
        path = self._get_database_path()
        if not path.is_file():  # SQLite would create an empty file.
            raise SurveyError(
                f"{path} is missing. Connect its drive, or choose another survey if it was deleted."
            )
        with _connect(path, self.directory) as db:
            if self.is_read_only and not allow_temporary_writes:
                db.execute("PRAGMA query_only = ON")
            yield db

    def _get_database_path(self) -> Path:
        """Return the database's path, or that of a temporary copy for a read-only survey."""
        path = self.directory / DATABASE_FILE
        if not self.is_read_only:
            return path
        try:
            statuses = map(Path.stat, _list_database_files(path))
            signature = tuple((status.st_size, status.st_mtime_ns) for status in statuses)
            return Path(_copy_read_only_database(path, signature).name, DATABASE_FILE)
        except OSError as error:
            raise SurveyError(
                f"{path} cannot be read ({format_os_error(error)}). Check that its drive is "
                "connected, and that this computer's drive is not full."
            ) from error


def open_survey(folder: str | Path, *, create: bool = False) -> Survey:
    """Open the survey in directory `folder`, applying any pending schema migrations.

    With `create`, a missing survey is created. A read-only survey is opened without being modified.
    Raise `SurveyError` if the directory is not a survey, or its database is empty, corrupt or of a
    newer schema version.
    """
    survey = Survey(Path(folder).expanduser().resolve())
    path = survey.directory / DATABASE_FILE
    if not (create or path.is_file()):
        raise SurveyError(f"{folder} is not a survey. Choose a folder that holds {DATABASE_FILE}.")
    try:
        survey.cache.mkdir(parents=True, exist_ok=True)
        if not survey.is_read_only:
            if not path.exists():
                _create_database(survey)
            _migrate_database(path, survey.directory)
    except OSError as error:
        raise SurveyError(
            f"{folder} cannot hold a survey ({format_os_error(error)}). Choose a folder you can "
            "write to."
        ) from error
    return survey


def read_uid(db: Database) -> str:
    """Return the survey's unique id."""
    return str(db.execute("SELECT uid FROM survey").fetchone()[0])


def reset_identity(db: Database) -> None:
    """Assign a new unique id, and advance both revisions by a random offset, without committing.

    The offset keeps caches that are keyed by directory and revision, including a browser's, from
    serving the results of a deleted survey.
    """
    offset = secrets.randbelow(_MAX_REVISION_OFFSET) + 1
    query = "UPDATE survey SET uid = ?, revision = revision % ? + ?"
    db.execute(query, (uuid.uuid4().hex, _MAX_REVISION_OFFSET, offset))
    query = "UPDATE trap_study SET revision = revision % ? + ?"
    db.execute(query, (_MAX_REVISION_OFFSET, offset))


def read_revision(db: Database) -> int:
    """Return the revision, which increments whenever non-review changes may affect the results."""
    return int(db.execute("SELECT revision FROM survey").fetchone()[0])


def read_imagery_revision(db: Database) -> int:
    """Return the revision of the last change to the images, detections, poses or links."""
    return int(db.execute("SELECT imagery_revision FROM survey").fetchone()[0])


def increment_revision(db: Database, *, changes_imagery: bool = True) -> None:
    """Increase the revision. Call inside each transaction that can change the results.

    Pass `changes_imagery=False` only if the images, detections, poses and links are unchanged.
    """
    db.execute("UPDATE survey SET revision = revision + ?", (draw_revision_step(),))
    if changes_imagery:
        db.execute("UPDATE survey SET imagery_revision = revision")


def draw_revision_step() -> int:
    """Return a random increment, so that a database that is restored from a backup and then changed
    does not repeat the revisions under which other results are cached.
    """
    return secrets.randbelow(_MAX_REVISION_STEP) + 1


def read_settings(db: Database) -> Settings:
    """Return the stored survey settings."""
    return parse_stored_json(Settings, db.execute("SELECT settings FROM survey").fetchone()[0])


def parse_stored_json[Model: BaseModel](model_class: type[Model], text: str | bytes) -> Model:
    """Parse JSON from the database. Raise `SurveyError` if it has an unknown or invalid field."""
    try:
        return model_class.model_validate_json(text)
    except ValidationError as error:
        raise SurveyError(
            f"The survey's stored data cannot be used: {format_field_error(error)} If a newer "
            f"WildSurvey wrote it, upgrade. Otherwise restore {DATABASE_FILE} from a backup."
        ) from error


def write_settings(db: Database, changes: dict[str, Any]) -> None:
    """Merge `changes` into the settings in one transaction, preserving concurrent edits to other
    fields.
    """
    with db:
        merge_settings(db, changes)


def merge_settings(db: Database, changes: dict[str, Any]) -> None:
    """Validate `changes` and merge them into the stored settings. Call inside a transaction."""
    increment_revision(db, changes_imagery=False)
    settings = Settings.model_validate(read_settings(db).model_dump() | changes)
    db.execute("UPDATE survey SET settings = ?", (settings.model_dump_json(),))


def read_zones(db: Database) -> gpd.GeoDataFrame:
    """Return the zones, with `name` and WGS 84 geometry."""
    return read_shapes(db, "zones")


def read_shapes(db: Database, table: _ShapeTable) -> gpd.GeoDataFrame:
    """Return `name` and WGS 84 geometry for each row of `table`, in insertion order."""
    rows = db.execute(f"SELECT name, shape FROM {table} ORDER BY rowid").fetchall()
    shapes = [shapely.from_wkb(shape) for _, shape in rows]
    return gpd.GeoDataFrame({"name": [name for name, _ in rows]}, geometry=shapes, crs=WGS84)


def replace_shapes(db: Database, table: _ShapeTable, named_shapes: gpd.GeoDataFrame | None) -> None:
    """Replace the rows of `table` with `named_shapes`; None empties it. Call
    inside a transaction.
    """
    rows = (
        []
        if named_shapes is None
        else zip(named_shapes["name"], named_shapes.geometry.to_wkb(), strict=True)
    )
    db.execute(f"DELETE FROM {table}")
    db.executemany(f"INSERT INTO {table} (name, shape) VALUES (?, ?)", rows)
    increment_revision(db, changes_imagery=False)


def begin_snapshot(db: Database) -> None:
    """Begin a transaction, so that later reads are consistent despite concurrent writes."""
    db.execute("BEGIN")


def write_database_copy(db: Database, path: Path) -> None:
    """Write a compacted copy of the database to the new file `path`."""
    db.execute("VACUUM INTO ?", (str(path),))


@contextmanager
def _connect(path: Path, survey_directory: Path) -> Iterator[Database]:
    try:
        with closing(sqlite3.connect(path, timeout=60)) as db:
            db.execute("PRAGMA foreign_keys = ON")
            # NORMAL is safe from corruption only with a write-ahead log.
            if db.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                db.execute("PRAGMA synchronous = NORMAL")
            yield db
    except sqlite3.DatabaseError as error:
        raise _make_database_error(error, survey_directory) from error


def _make_database_error(error: sqlite3.DatabaseError, survey_directory: Path) -> SurveyError:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY:
        return SurveyError(
            f"The survey in {survey_directory} is read-only, so it cannot be changed. Copy it to a "
            "writable drive, and open the copy."
        )
    return SurveyError(
        f"The survey file in {survey_directory} cannot be used ({error}). Check that its drive is "
        "plugged in, writable and not full, or restore the file from a backup."
    )


def _create_database(survey: Survey) -> None:
    """Create the database atomically, so that an empty file is always a sign of damage."""
    path = survey.directory / DATABASE_FILE
    with FileLock(survey.cache / "create.lock"):
        if not path.exists():
            with write_atomically(path) as temporary_path:
                temporary_path.write_bytes(b"")
                _migrate_database(temporary_path, survey.directory, is_new=True)


def _migrate_database(path: Path, survey_directory: Path, *, is_new: bool = False) -> None:
    """Validate the schema version, set the journal mode and apply pending migrations atomically."""
    use_wal = not is_network_path(path)
    try:
        with closing(sqlite3.connect(path, timeout=60, autocommit=True)) as db:
            if not use_wal:
                # A share has no shared memory, which reading a WAL file needs unless the lock is
                # exclusive.
                db.execute("PRAGMA locking_mode = EXCLUSIVE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise SurveyError(
                    f"{survey_directory} was made by a newer WildSurvey. Upgrade to open it."
                )
            if version < 1 and not is_new:
                raise SurveyError(
                    f"{survey_directory / DATABASE_FILE} is empty or is not a survey database, as "
                    "after an interrupted copy. Copy it again, or restore it from a backup."
                )
            if version < len(MIGRATIONS):
                db.executescript("PRAGMA foreign_keys = ON; BEGIN IMMEDIATE")
                # Another process may have migrated it before the write lock was acquired.
                if scripts := MIGRATIONS[db.execute("PRAGMA user_version").fetchone()[0] :]:
                    db.executescript(";".join(scripts))
                    reset_identity(db)
                    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
                db.execute("COMMIT")
            if not is_new:
                db.execute(f"PRAGMA journal_mode = {'WAL' if use_wal else 'DELETE'}")
    except sqlite3.DatabaseError as error:
        raise _make_database_error(error, survey_directory) from error


def _list_database_files(path: Path) -> list[Path]:
    """Return `path` and its journals, which can hold committed transactions."""
    journals = (path.with_name(f"{path.name}-{suffix}") for suffix in ("wal", "journal"))
    return [path, *filter(Path.is_file, journals)]


@cache
def _copy_read_only_database(
    path: Path, file_signature: tuple[tuple[int, int], ...]
) -> tempfile.TemporaryDirectory[str]:
    """Return a directory with a migrated copy of the database, which is deleted at process exit."""
    temporary_directory = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(temporary_directory.cleanup)
    for file in _list_database_files(path):
        shutil.copyfile(file, Path(temporary_directory.name, file.name))
    Path(temporary_directory.name, CACHE_DIRECTORY).mkdir()
    _migrate_database(Path(temporary_directory.name, DATABASE_FILE), path.parent)
    return temporary_directory
