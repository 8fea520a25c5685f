"""Identify the format of the trap data at a path, and read it."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePath

import pandas as pd

from wildsurvey.errors import ImageryError, TableError, WildSurveyError
from wildsurvey.imagery.readers.discovery import list_files
from wildsurvey.io.workbooks import WORKBOOK_SUFFIXES
from wildsurvey.traps.readers import (
    addaxai,
    camtrap_dp,
    megadetector,
    speciesnet,
    wildlife_insights,
)
from wildsurvey.traps.readers.archives import unpack_zip
from wildsurvey.traps.readers.batches import ImportBatch, list_deployments, normalise_rows
from wildsurvey.traps.readers.cards import MemoryCard, get_card_directory
from wildsurvey.traps.readers.deployment_tables import (
    is_deployment_table,
    list_deployment_sheets,
    read_deployment_table,
)
from wildsurvey.traps.readers.media import MEDIA_SUFFIXES
from wildsurvey.traps.readers.options import ImportOptions
from wildsurvey.traps.readers.record_tables import (
    has_time_column,
    is_record_table,
    read_record_table,
)
from wildsurvey.values import Skipped

Reader = Callable[[Path, ImportOptions], ImportBatch]
_TABLE_SUFFIXES = {".csv", ".tsv", ".txt", ".json", *WORKBOOK_SUFFIXES}
_NATIVE_TABLE_NAMES = ("deployments.csv", "records.csv")
"""The only tables that are read from a directory that also contains media."""
_UNSUPPORTED_MEDIA_SUFFIXES = {
    ".heic",
    ".dng",
    ".cr2",
    ".nef",
    ".arw",
    ".mts",
    ".wmv",
    ".asf",
    ".mpg",
    ".tlv",
}
_MAX_ZIP_DEPTH = 2


@dataclass(frozen=True)
class MediaDirectory:
    """The photos and clips under `root`. `label` is the prefix of their `source` values."""

    root: Path
    label: PurePath
    files: list[PurePath]


@dataclass
class TrapSources:
    """The tables, media and skipped files discovered in the paths to import."""

    tables: list[tuple[Path, Reader]] = field(default_factory=list)
    photos: list[MediaDirectory] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def add(self, path: Path, label: PurePath, survey_directory: Path, depth: int = 0) -> None:
        """Scan `path`, recording errors in `skipped`. Zips are extracted into `survey_directory`
        and kept.
        """
        try:
            self._add_path(path, label, survey_directory, depth)
        except WildSurveyError as error:
            self.skipped.append(Skipped(str(label), str(error)))

    def _add_path(self, path: Path, label: PurePath, survey_directory: Path, depth: int) -> None:
        """Add a directory, zip file, media file or table. `depth` counts enclosing zip files."""
        suffix = path.suffix.lower()
        if path.is_dir():
            self._add_directory(path, label, survey_directory, depth)
        elif not path.is_file():
            raise ImageryError(f"{path} is not there. Check the path, and that its drive is in.")
        elif suffix == ".zip":
            if depth > _MAX_ZIP_DEPTH:
                raise ImageryError(f"{path.name} is inside other zips. Unpack it yourself.")
            directory = survey_directory / "unpacked" / _compute_zip_signature(path) / path.stem
            self.skipped += unpack_zip(path, directory)
            self._add_directory(directory, PurePath(path.name), survey_directory, depth + 1)
        elif suffix in MEDIA_SUFFIXES:
            self.photos.append(MediaDirectory(path.parent, label.parent, [PurePath(path.name)]))
        elif path.name == camtrap_dp.DESCRIPTOR_FILE:
            self.tables.append((path.parent, camtrap_dp.read_package))
        else:
            if suffix in WORKBOOK_SUFFIXES:
                self.tables += [(path, reader) for reader in _list_deployment_readers(path)]
            self.tables.append((path, _read_detected_table))

    def _add_directory(
        self, directory: Path, label: PurePath, survey_directory: Path, depth: int
    ) -> None:
        """Add `directory` as a package if it is one, or else its media files and tables."""
        entries = _list_entries(directory)
        if (directory / camtrap_dp.DESCRIPTOR_FILE).is_file():
            self.tables.append((directory, camtrap_dp.read_package))
        elif wildlife_insights.is_export(directory):
            self.tables.append((directory, wildlife_insights.read_export))
        elif len(entries) == 1 and entries[0].is_dir() and _is_package_directory(entries[0]):
            self._add_directory(entries[0], label / entries[0].name, survey_directory, depth)
        else:
            files = list(self._list_media(directory, label, survey_directory, depth))
            for entry in entries if directory.resolve() != survey_directory else ():
                is_table = entry.suffix.lower() in _TABLE_SUFFIXES and entry.is_file()
                if entry.name in _NATIVE_TABLE_NAMES or (is_table and not files):
                    self.add(entry, label / entry.name, survey_directory, depth)
            if files:
                self.photos.append(MediaDirectory(directory, label, files))

    def _list_media(
        self, directory: Path, label: PurePath, survey_directory: Path, depth: int
    ) -> Iterator[PurePath]:
        """Yield relative paths of media files, adding zip files and recording unusable ones."""
        is_outside_survey = not directory.resolve().is_relative_to(survey_directory)
        for path in list_files([directory]):
            file, suffix = path.relative_to(directory), path.suffix.lower()
            if is_outside_survey and path.absolute().is_relative_to(survey_directory):
                continue
            if str(file).encode(errors="replace").decode() != str(file):
                name = str(label / file).encode(errors="replace").decode()
                self.skipped.append(Skipped(name, "Its name is not valid text. Rename it."))
            elif suffix in MEDIA_SUFFIXES and not path.is_fifo():
                yield file
            elif suffix == ".zip":
                self.add(path, label / file, survey_directory, depth)
            elif suffix in _UNSUPPORTED_MEDIA_SUFFIXES:
                reason = f"{suffix} files cannot be read. Convert it to JPEG or MP4, with its time."
                self.skipped.append(Skipped(str(label / file), reason))
            elif path.is_dir():
                reason = "The folder cannot be opened. Check that you may read it."
                self.skipped.append(Skipped(str(label / file), reason))


def read_cards(photos: MediaDirectory, cards: list[MemoryCard]) -> ImportBatch:
    """Return a batch with one row per file, assigned by the confirmed `cards`.
    No file is opened.
    """
    cards_by_directory = {card.folder: card for card in cards}
    file_cards = [cards_by_directory[get_card_directory(file)] for file in photos.files]
    root = photos.root.resolve()
    rows = {
        "source": [str(photos.label / file) for file in photos.files],
        "path": [str(root / file) for file in photos.files],
        "deployment": [card.deployment for card in file_cards],
        "species": [card.species for card in file_cards],
    }
    return ImportBatch(normalise_rows(pd.DataFrame(rows)), list_deployments(cards), from_cards=True)


def _list_deployment_readers(path: Path) -> list[Reader]:
    """Return a reader for each sheet of deployments in a workbook that also has records."""
    sheets = list_deployment_sheets(path)
    if not sheets or addaxai.list_tables(path) or not is_record_table(path):
        return []
    return [partial(read_deployment_table, sheet=sheet) for sheet in sheets]


def _read_detected_table(path: Path, options: ImportOptions) -> ImportBatch:
    """Identify the format of a JSON file or table from its content, and read it."""
    if path.suffix.lower() == ".json":
        if speciesnet.is_predictions_file(path):
            return speciesnet.read_predictions(path, options)
        return megadetector.read_output(path, options)
    if addaxai.list_tables(path):
        return addaxai.read_results(path, options)
    if is_record_table(path, options):
        return read_record_table(path, options)
    if is_deployment_table(path):
        return read_deployment_table(path, options)
    if has_time_column(path):
        return read_record_table(path, options)
    raise TableError(
        f"{path.name} is not a table of trap records or deployments. Use the headings station, "
        "time, species and count; or station, start and end."
    )


def _list_entries(directory: Path) -> list[Path]:
    """Return the sorted files and subdirectories of `directory`, except hidden ones."""
    return sorted(entry for entry in directory.glob("[!.]*") if entry.name != "__MACOSX")


def _is_package_directory(directory: Path) -> bool:
    """Return whether `directory` is a package or set of tables, which zips and
    uploads often nest.
    """
    names = {entry.name for entry in _list_entries(directory)}
    holds_tables = bool(names) and all(
        Path(name).suffix.lower() in _TABLE_SUFFIXES for name in names
    )
    return holds_tables or bool(names & {camtrap_dp.DESCRIPTOR_FILE, *_NATIVE_TABLE_NAMES})


def _compute_zip_signature(archive: Path) -> str:
    """Hash the end of the zip, whose central directory holds each member's checksum."""
    with archive.open("rb") as file:
        file.seek(max(0, archive.stat().st_size - 1_000_000))
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]
