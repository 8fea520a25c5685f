"""The common output of trap data readers: sighting rows and their deployments."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path, PurePosixPath

import numpy as np
import pandas as pd
from pydantic import BaseModel, ValidationError

from wildsurvey.errors import TableError, format_os_error
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.io.names import normalise_location_name, unify_spelling
from wildsurvey.io.validation_errors import format_document_error
from wildsurvey.traps.deployments import Deployment, make_deployment
from wildsurvey.traps.names import DEFAULT_SPECIES
from wildsurvey.traps.readers.cards import MemoryCard, get_card_directory, propose_cards
from wildsurvey.traps.readers.options import ImportOptions
from wildsurvey.traps.tags import TAG_COLUMNS, normalise_tags
from wildsurvey.values import Floats, Skipped

Box = tuple[float, float, float, float]
"""Left, top, width and height, as fractions of the upright photo."""
NO_BOX: Box = (np.nan, np.nan, np.nan, np.nan)
_COLUMN_DEFAULTS = {
    "deployment": "",
    "source": "",
    "path": "",
    "time": pd.NaT,
    "species": "",
    "count": 1,
    "confidence": np.nan,
    "second": 0.0,
    "reviewed": False,
    **dict.fromkeys(BOX_COLUMNS, np.nan),
    **dict.fromkeys(TAG_COLUMNS, ""),
}


@dataclass
class ImportBatch:
    """The data read from one source.

    `rows` has one row per sighting, and one with no species per unlabelled photo. Rows of one photo
    share a `photo` number. `path` is empty if the file is not available locally.
    """

    rows: pd.DataFrame
    deployments: list[Deployment]
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    scientific_names: dict[str, str] = field(default_factory=dict)
    from_cards: bool = False
    """Whether labels add to earlier ones, as a photo may be in two species' directories."""


def normalise_rows(table: pd.DataFrame) -> pd.DataFrame:
    """Return `table` with the standard columns, defaults and dtypes. `photo`
    may be any unique key.
    """
    rows = table.reset_index(drop=True)
    rows = rows.assign(
        **{name: value for name, value in _COLUMN_DEFAULTS.items() if name not in rows}
    )
    rows["photo"] = pd.factorize(rows["photo"])[0] if "photo" in rows else rows.index
    rows["count"] = rows["count"].fillna(1)
    rows[TAG_COLUMNS] = normalise_tags(rows)
    dtypes = dict.fromkeys(("deployment", "source", "path", "species"), "str")
    dtypes |= dict.fromkeys(("confidence", "second", *BOX_COLUMNS), "float64")
    return rows[["photo", *_COLUMN_DEFAULTS]].astype(
        dtypes | {"time": "datetime64[s]", "count": "int64"}
    )


def infer_deployments_from_paths(
    rows: pd.DataFrame, root: Path
) -> tuple[pd.Series, list[Deployment]]:
    """Return each row's deployment name and the deployments, inferred from `source` directories."""
    parents = rows["source"].str.replace("\\", "/").str.replace(r"[^/]*$", "", regex=True)
    unique_parents = parents.unique().tolist()
    levels = zip(
        *(PurePosixPath(parent_path).parts for parent_path in unique_parents), strict=False
    )
    common_path = PurePosixPath(
        *(level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels))
    )
    files = {
        parent_path: PurePosixPath(parent_path, "file").relative_to(common_path)
        for parent_path in unique_parents
    }
    cards = propose_cards(
        files.values(), common_path if common_path.name else root, DEFAULT_SPECIES
    )
    deployments_by_directory = {card.folder: card.deployment for card in cards}
    names = parents.map(
        {
            parent: deployments_by_directory[get_card_directory(file)]
            for parent, file in files.items()
        }
    )
    return names, list_deployments(cards)


def build_detector_batch(path: Path, table: pd.DataFrame, options: ImportOptions) -> ImportBatch:
    """Return a batch from a detector's output at `path`, with stations from its `source` paths.

    An optional `box` column holds a `Box` per row. `options.station` overrides the directories.
    """
    if "box" in table:
        table = table.assign(**convert_to_corner_columns(np.array(table["box"].tolist())))
    if options.station:
        names, deployments = options.station, [make_station_deployment(options.station)]
    else:
        names, deployments = infer_deployments_from_paths(table, path.resolve().parent)
    rows = table.assign(
        deployment=names, photo=table["source"], path=locate_files(table["source"], path.parent)
    )
    return ImportBatch(normalise_rows(rows), deployments)


def make_station_deployment(station: str) -> Deployment:
    """Return a deployment that has only a name, at a station of the same name."""
    return make_deployment(name=station, station=station)


def list_deployments(cards: Iterable[MemoryCard]) -> list[Deployment]:
    """Return one deployment for each distinct deployment name in `cards`."""
    stations = {card.deployment: card.station for card in cards}
    return [make_deployment(name=name, station=station) for name, station in stations.items()]


def extract_file_names(sources: pd.Series) -> pd.Series:
    """Return the last component of each POSIX or Windows path."""
    return sources.str.replace(r"^.*[/\\]", "", regex=True)


def convert_to_corner_columns(boxes: Floats) -> dict[str, Floats]:
    """Convert rows of left, top, width and height to `BOX_COLUMNS`, clipped to 0 to 1."""
    corners = np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]]).clip(0, 1)
    return dict(zip(BOX_COLUMNS, corners.T, strict=True))


def locate_files(sources: pd.Series, directory: Path) -> pd.Series:
    """Return the local path of each source, or "". Path suffixes are also tried
    under `directory`.
    """
    posix_paths = sources.str.replace("\\", "/")
    parents = posix_paths.str.replace(r"[^/]*$", "", regex=True)
    directories = {
        parent: _locate_directory(parent, directory) for parent in parents.unique().tolist()
    }
    names_by_parent = {
        parent: _list_file_names(candidate)
        for parent, candidate in directories.items()
        if candidate
    }
    return pd.Series(
        [
            f"{directories[parent] / name}" if name in names_by_parent.get(parent, ()) else ""
            for parent, name in zip(
                parents.tolist(), extract_file_names(posix_paths).tolist(), strict=True
            )
        ],
        sources.index,
        "str",
    )


def _locate_directory(path_text: str, base_directory: Path) -> Path | None:
    """Return `path_text`, or its longest suffix that exists under `base_directory`, or None."""
    # Accessing a URL or UNC path would open a network connection.
    if "//" in path_text[:8]:
        return None
    parts = [part for part in path_text.split("/") if part]
    suffix_paths = [
        base_directory.joinpath(*parts[start_index:]) for start_index in range(1, len(parts))
    ]
    for candidate in (base_directory / path_text, *suffix_paths):
        try:
            if candidate.is_dir():
                return candidate.resolve()
        except OSError:
            continue
    return None


def _list_file_names(directory: Path) -> set[str]:
    try:
        return {entry.name for entry in directory.iterdir()}
    except OSError:
        return set()


def add_unlisted_deployments(batch: ImportBatch, table_name: str = "") -> ImportBatch:
    """Add to `batch` each deployment that only its rows name, at a station of the same name.

    Each gets a note if `table_name`, the table that should have listed it, is given.
    """
    listed_names, row_names = (
        [deployment.name for deployment in batch.deployments],
        batch.rows["deployment"],
    )
    unified_names = unify_spelling(
        row_names.replace("", "Unnamed"), listed_names, normalise_location_name
    )
    batch.rows["deployment"] = row_names.where(row_names.isin(listed_names), unified_names)
    for name in sorted({*batch.rows["deployment"].unique()} - {*listed_names}):
        batch.deployments.append(make_station_deployment(name))
        if table_name:
            note = f"{table_name} has no usable row for {name}. Enter it under Stations."
            batch.notes.append(note)
    return batch


def read_json[Model: BaseModel](path: Path, model_class: type[Model], remedy: str) -> Model:
    """Parse `path` as `model_class`. Raise `TableError`, ending with `remedy`, on failure."""
    try:
        return model_class.model_validate_json(path.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise TableError(f"{path.name} is not UTF-8 text. {remedy}") from error
    except OSError as error:
        raise TableError(
            f"{path.name} cannot be read ({format_os_error(error)}). {remedy}"
        ) from error
    except ValidationError as error:
        cause = format_document_error(error, "its start")
        raise TableError(f"{path.name} fails at {cause}. {remedy}") from error
