"""Write output files atomically, replacing only those that WildSurvey wrote."""

import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from wildsurvey.errors import SurveyError, format_os_error
from wildsurvey.io.provenance import WriteLog

FileWriter = Callable[[Path], object]
_PARTIAL_SUFFIX = ".wildsurvey-part"


@contextmanager
def write_atomically(path: Path, temporary_suffix: str | None = None) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` on success, and is deleted on an exception.

    `path` is replaced unconditionally, so use `write_files` for a path that the user chooses.
    `temporary_suffix` replaces the suffix of `path`. By default ".wildsurvey-part" is appended.
    """
    temporary_path = path.with_suffix(temporary_suffix or f"{path.suffix}{_PARTIAL_SUFFIX}")
    try:
        yield temporary_path
        temporary_path.replace(path)
    except BaseException:
        temporary_path.unlink(missing_ok=True)
        raise


@contextmanager
def create_staging_directory(parent_directory: Path) -> Iterator[Path]:
    """Yield a new subdirectory of `parent_directory`, which is deleted on exit.

    Unlike a `TemporaryDirectory`, it inherits its parent's permissions, so content that is moved
    out of it is readable by colleagues on Windows.
    """
    directory = parent_directory / f"{uuid.uuid4().hex[:8]}{_PARTIAL_SUFFIX}"
    directory.mkdir(parents=True)
    try:
        yield directory
    finally:
        shutil.rmtree(directory, ignore_errors=True)


def write_files(
    writers: Mapping[str, FileWriter], output_directory: Path, obsolete_names: Iterable[str] = ()
) -> list[Path]:
    """Write a set of files into `output_directory`, and return the paths written.

    `writers` maps a file name to a function that writes to a given temporary path. No file is
    replaced until all are complete. An earlier output is deleted if its writer now creates no file,
    or if it is in `obsolete_names`.

    Raises `SurveyError` if an `OSError` occurs, or, before changing anything, if a file would be
    replaced that WildSurvey did not write or that has been modified since.
    """
    # Staging outside `output_directory` leaves nothing there if the process is killed.
    with translate_write_errors(output_directory), tempfile.TemporaryDirectory() as staging:
        output_directory.mkdir(parents=True, exist_ok=True)
        for name, writer in writers.items():
            writer(Path(staging, name))
        staged_paths = {
            output_directory / name: Path(staging, name)
            for name in writers
            if Path(staging, name).exists()
        }
        write_log = WriteLog()
        _validate_replacements(write_log, staged_paths)
        # Record first, so that the log covers every file even after an interruption.
        write_log.record_files(staged_paths)
        with ExitStack() as replacements:
            for path, staged_path in staged_paths.items():
                # A copy inherits the directory's permissions. On Windows, a moved file would keep
                # the owner-only permissions of the temporary directory.
                shutil.copyfile(staged_path, replacements.enter_context(write_atomically(path)))
        for path in {output_directory / name for name in (*writers, *obsolete_names)}:
            if path not in staged_paths and write_log.is_generated_file(path):
                path.unlink()
    return list(staged_paths)


def validate_output_files(names: Iterable[str], output_directory: Path) -> None:
    """Raise the `SurveyError` that `write_files` would raise for a file that it must not replace.

    Call this before slow work whose results are written to `names` in `output_directory`.
    """
    with translate_write_errors(output_directory):
        _validate_replacements(WriteLog(), dict.fromkeys(output_directory / name for name in names))


def render_file(file_name: str, writer: FileWriter, parent_directory: Path) -> bytes:
    """Run `writer` in a temporary subdirectory of `parent_directory`, and return the file's bytes.

    Raises `SurveyError` if an `OSError` occurs or `writer` creates no file.
    """
    with (
        translate_write_errors(parent_directory),
        tempfile.TemporaryDirectory(dir=parent_directory) as temporary_directory,
    ):
        writer(path := Path(temporary_directory, file_name))
        if not path.exists():
            raise SurveyError(f"The survey has no data for {file_name}.")
        return path.read_bytes()


@contextmanager
def translate_write_errors(output_directory: Path) -> Iterator[None]:
    """Convert an `OSError` into a `SurveyError` that names `output_directory` and the cause."""
    try:
        yield
    except OSError as error:
        if output_directory.is_file():
            raise SurveyError(
                f"The files cannot be written to {output_directory}, which is a file. Choose a "
                "directory."
            ) from error
        raise SurveyError(
            f"The files cannot be written to {output_directory} ({format_os_error(error)}). Close "
            "any program that has them open, and check that the drive is writable and not full."
        ) from error


def _validate_replacements(write_log: WriteLog, staged_paths: Mapping[Path, Path | None]) -> None:
    """Raise SurveyError if a key of `staged_paths` exists and is not an unmodified output."""
    if conflicts := [
        path
        for path, staged_path in staged_paths.items()
        if path.exists(follow_symlinks=False) and not write_log.is_generated_file(path, staged_path)
    ]:
        raise SurveyError(
            f"{', '.join(path.name for path in conflicts)} in {conflicts[0].parent} would be "
            "overwritten, but was not written by WildSurvey or has been modified since. Nothing "
            "was written. Choose another output directory, or move or delete what is there."
        )
