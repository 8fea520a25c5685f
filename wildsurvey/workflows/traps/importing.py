"""Import cards, packages and tables into a survey. Photos are read in place and never modified."""

import logging
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from pathlib import Path, PurePath

import pandas as pd

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import ImageryError, SurveyError, WildSurveyError
from wildsurvey.io.names import normalise_location_name
from wildsurvey.io.provenance import protect_input_files
from wildsurvey.store.surveys import Survey
from wildsurvey.store.traps import study as store
from wildsurvey.traps.readers.batches import ImportBatch
from wildsurvey.traps.readers.cards import MemoryCard, propose_cards
from wildsurvey.traps.readers.media import MEDIA_SUFFIXES, compute_media_id, read_capture_time
from wildsurvey.traps.readers.options import (
    DEFAULT_OPTIONS,
    AmbiguousTableError,
    DateOrder,
    DateOrderError,
    ImportOptions,
    UnknownColumnError,
)
from wildsurvey.traps.readers.sources import TrapSources, read_cards
from wildsurvey.values import Progress, Skipped, ignore_progress, to_list
from wildsurvey.workflows.traps.merging import MAX_TRAP_PHOTOS, TOO_MANY_PHOTOS_MESSAGE, merge_batch
from wildsurvey.workflows.traps.printed_times import read_printed_times
from wildsurvey.workflows.traps.results import load_study

_logger = logging.getLogger(__name__)

__all__ = [
    "AmbiguousTableError",
    "DateOrder",
    "DateOrderError",
    "ImportOptions",
    "MemoryCard",
    "UnknownColumnError",
]


@dataclass(frozen=True)
class TrapImportPlan:
    """The sources to import. `cards` has a list of proposed cards for each of `sources.photos`."""

    sources: TrapSources
    cards: list[list[MemoryCard]]

    def confirm(self, assignments: Iterable[tuple[str, str]]) -> TrapImportPlan:
        """Return a plan with one (station, species) from `assignments` applied to each card in
        order.
        """
        assignment_iterator = iter(assignments)
        return replace(
            self,
            cards=[
                [_reassign_card(c, *next(assignment_iterator)) for c in source_cards]
                for source_cards in self.cards
            ],
        )


@dataclass
class TrapImport:
    """The result of an import. `added` and `existing` count new and previously imported photos."""

    added: int = 0
    existing: int = 0
    deployments: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def plan_import(
    survey: Survey,
    paths: Iterable[str | Path],
    *,
    relative_to: Path | None = None,
    by_species: bool | None = None,
) -> TrapImportPlan:
    """Scan `paths` and propose each directory's station, without opening any photo.

    `by_species` states whether the leaf directories are species names. None detects it.
    """
    sources, study = TrapSources(), load_study(survey)
    for path in map(Path, paths):
        label = PurePath(path.relative_to(relative_to) if relative_to else path)
        sources.add(path, label, survey.directory)
    if sum(len(source.files) for source in sources.photos) > MAX_TRAP_PHOTOS:
        raise SurveyError(TOO_MANY_PHOTOS_MESSAGE)
    stations = {source.name: source.station for source in study.deployments.values()}
    cards = [
        [
            replace(card, station=stations.get(card.deployment, card.station))
            for card in propose_cards(
                source.files, source.root.resolve(), study.selectable_species, by_species
            )
        ]
        for source in sources.photos
    ]
    return TrapImportPlan(sources, cards)


def run_import(
    survey: Survey,
    plan: TrapImportPlan,
    *,
    options: ImportOptions = DEFAULT_OPTIONS,
    options_by_path: Mapping[Path, ImportOptions] | None = None,
    progress: Progress = ignore_progress,
) -> TrapImport:
    """Import every readable source of `plan`. `options_by_path` overrides `options` by table.

    `AmbiguousTableError` is raised before any change. Its `path` is a key for `options_by_path`.
    """
    report, batches = TrapImport(skipped=list(plan.sources.skipped)), []
    for path, reader in plan.sources.tables:
        try:
            batches.append(reader(path, (options_by_path or {}).get(path, options)))
        except AmbiguousTableError as error:
            error.path = path
            raise
        except WildSurveyError as error:
            report.skipped.append(Skipped(path.name, str(error)))
    protect_input_files(path for path, _ in plan.sources.tables)
    batches += map(read_cards, plan.sources.photos, plan.cards, strict=True)
    total, counter = sum(int((batch.rows["path"] != "").sum()) for batch in batches), count(1)
    merged_ids: set[int] = set()
    stated_corrections = {
        normalise_location_name(deployment.station)
        for batch in batches
        for deployment in batch.deployments
        if deployment.clock_correction_s
    }
    for batch in batches:
        _add_file_metadata(batch, lambda: progress(next(counter) / total))
        added_ids, existing_ids = merge_batch(survey, batch, stated_corrections)
        report.added += len(added_ids)
        report.existing += len(existing_ids - merged_ids)
        merged_ids.update(added_ids, existing_ids)
        report.deployments += len(batch.deployments)
        report.skipped += batch.skipped
        report.notes += batch.notes
    if total and (printed_count := read_printed_times(survey, options.date_order, progress)):
        report.notes.append(
            f"Times read from the picture: {printed_count:,}. Confirm them under Stations."
        )
    _logger.info(
        "Imported trap photos: %d added, %d existing, %d deployments, %d skipped",
        report.added,
        report.existing,
        report.deployments,
        len(report.skipped),
    )
    return report


def add_traps(
    survey: Survey,
    paths: str | Path | Iterable[str | Path],
    *,
    date_order: DateOrder | None = None,
    columns: Mapping[str, str] | None = None,
    station: str = "",
) -> TrapImport:
    """Import cards, packages or tables, accepting the proposed station of each directory.

    The keyword arguments are the fields of `ImportOptions`. Raise `AmbiguousTableError`, before any
    change, if a table needs one that is not given.
    """
    options = ImportOptions(date_order, columns or {}, station)
    return run_import(survey, plan_import(survey, to_list(paths)), options=options)


def clear_skipped_files(survey: Survey) -> None:
    """Delete the survey's list of skipped trap files."""
    with store.open_trap_transaction(survey) as db:
        store.clear_skipped_files(db)


def _reassign_card(card: MemoryCard, station: str, species: str) -> MemoryCard:
    """Return `card` with the user's `station` and `species`. Raise SurveyError for no station."""
    station = " ".join(station.split())
    if not station:
        raise SurveyError(f"The folder {card.folder or card.deployment} needs a station. Type one.")
    # Cards may share a name such as NO NAME, but each must be a separate deployment.
    name = card.deployment if station == card.station else f"{station}/{card.deployment}"
    return replace(card, deployment=name, station=station, species=species.strip())


def _add_file_metadata(batch: ImportBatch, report_progress: Callable[[], None]) -> None:
    """Give each row with a file its `content_id`, and the file's time if it has none."""
    rows = batch.rows
    is_media = rows["path"].str.lower().str.endswith(tuple(MEDIA_SUFFIXES))
    # A bare IMG_0001.JPG in a table may stand for the photos of several cameras.
    is_unambiguous = rows["photo"][is_media].groupby(rows["path"]).transform("nunique") == 1
    paths = rows["path"][is_unambiguous.index[is_unambiguous]].unique().tolist()
    content_ids, times, errors = {}, {}, {}
    results = map_with_prefetch(_read_file_metadata, paths, os.cpu_count() or 1)
    for path, result in zip(paths, results, strict=True):
        if isinstance(result, str):
            errors[path] = result
        else:
            content_ids[path], times[path] = result
        report_progress()
    is_unreadable = rows["path"].isin(errors)
    if batch.from_cards:
        unreadable_files = zip(
            rows["source"][is_unreadable], rows["path"][is_unreadable], strict=True
        )
        batch.skipped += [Skipped(source, errors[path]) for source, path in unreadable_files]
        rows = rows[~is_unreadable]
    file_times = pd.Series(times, dtype="datetime64[s]").reindex(rows["path"]).set_axis(rows.index)
    batch.rows = rows.assign(
        content_id=rows["path"].map(content_ids).astype("str"),
        path=rows["path"].where(rows["path"].isin(content_ids), ""),
        time=rows["time"].fillna(file_times),
    )


def _read_file_metadata(path: str) -> tuple[str, datetime | None] | str:
    """Return a file's content id and capture time, or the error message."""
    try:
        return compute_media_id(Path(path)), read_capture_time(Path(path))
    except ImageryError as error:
        return str(error)
