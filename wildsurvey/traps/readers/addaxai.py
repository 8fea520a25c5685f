"""Read AddaxAI's (formerly EcoAssist's) tables of detections and files, as CSV or one workbook."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.io.tables import list_headers, normalise_heading
from wildsurvey.traps.names import EMPTY
from wildsurvey.traps.readers import batches
from wildsurvey.traps.readers.batches import ImportBatch
from wildsurvey.traps.readers.columns import is_flag_set, read_columns
from wildsurvey.traps.readers.dates import normalise_offsets, parse_times
from wildsurvey.traps.readers.options import DEFAULT_OPTIONS, ImportOptions

# Headings that identify each table. Version 7 moved paths and times to the table of files.
_TABLE_HEADINGS = {
    "detections": ("relative_path", "label", "bbox_left"),
    "files": ("relative_path", "data_type", "n_detections"),
    "summary": ("label", "data_type", "n_detections"),
    "v7 detections": ("file_id", "detection_category", "bbox_x"),
    "v7 files": ("file_id", "relative_path", "observation_type"),
    "v7 counts": ("event_id", "event_start", "classification_label", "is_confirmed"),
}
_PATH_ALIASES = {
    "root": "absolute_path",
    "source": "relative_path",
    "time": "DateTimeOriginal datetime_original",
    "reviewed": "human_verified",
}
_PIXEL_BOX_COLUMNS = ["bbox_left", "bbox_top", "bbox_right", "bbox_bottom"]
_SIZE_COLUMNS = ["file_width", "file_height"]
_V7_BOX_COLUMNS = ["bbox_x", "bbox_y", "bbox_width", "bbox_height"]
_V7_FILE_ALIASES = {
    "photo": "file_id",
    "deployment": "deployment_id",
    "source": "relative_path",
    "absolute_path": "absolute_path",
    "time": "datetime",
    "type": "observation_type",
    "is_file_verified": "is_verified",
}
_V7_DETECTION_ALIASES = {
    "photo": "file_id",
    "category": "detection_category",
    "label": "classification_label",
    "name": "common_name",
    "scientific": "scientific_name",
    "is_verified": "is_verified",
}
_ASSUMED_FRAME_RATE = 30
_NATIVE_TIME_PATTERN = r"(?:\d\d/\d\d/\d\d \d\d:\d\d:\d\d)?"
"""AddaxAI writes capture times as %d/%m/%y %H:%M:%S."""


def list_tables(path: Path) -> set[str]:
    """Return the keys of `_TABLE_HEADINGS` that the file's sheets match."""
    signatures = {name: {*map(normalise_heading, h)} for name, h in _TABLE_HEADINGS.items()}
    known_keys = set().union(*signatures.values())
    headers = list_headers(path, lambda cell: normalise_heading(cell) in known_keys).values()
    return {
        name
        for name, keys in signatures.items()
        if any(keys <= {*map(normalise_heading, header)} for header in headers)
    }


def read_results(path: Path, options: ImportOptions = DEFAULT_OPTIONS) -> ImportBatch:
    """Read the AddaxAI tables in `path`. The summary table adds nothing, and is ignored."""
    tables = list_tables(path)
    if tables & {"v7 detections", "v7 files"}:
        return _read_version_7(path, tables, options)
    if "v7 counts" in tables:
        raise TableError(
            f"{path.name} is AddaxAI's table of event counts, which names no photos. Give its "
            "table of detections, or export the project as Camtrap DP."
        )
    readers = {"detections": _read_detections, "files": _read_empty_files}
    parts = [read(path) for name, read in readers.items() if name in tables]
    parts = [part[part["source"].str.contains(r"\.\w+$")] for part in parts]
    if not sum(map(len, parts)):
        return ImportBatch(batches.normalise_rows(pd.DataFrame()), [])
    table = pd.concat(parts, ignore_index=True)
    # The column absolute_path holds the analysed directory, not the file.
    table["source"] = (table["root"].str.rstrip("/\\") + "/" + table["source"]).where(
        table["root"] != "", table["source"]
    )
    # Times in any other format have been through a spreadsheet, so their order is unknown.
    is_native_format = table["time"].str.fullmatch(_NATIVE_TIME_PATTERN).all()
    date_order = "day-first" if is_native_format else options.date_order
    table["time"] = parse_times(path, table["time"], date_order)["time"]
    table["reviewed"] = is_flag_set(table["reviewed"])
    return batches.build_detector_batch(path, table, options)


def _read_table(path: Path, aliases: dict[str, str], numbers: Sequence[str] = ()) -> pd.DataFrame:
    """Read the text columns in `aliases` and the numeric ones in `numbers`, all optional."""
    aliases = aliases | {name: name for name in numbers}
    return read_columns(path, aliases, [], numbers, may_be_empty=True)


def _read_detections(path: Path) -> pd.DataFrame:
    numbers = ["confidence", *_PIXEL_BOX_COLUMNS, *_SIZE_COLUMNS]
    table = _read_table(path, _PATH_ALIASES | {"species": "label"}, numbers)
    sizes_px = np.tile(table[_SIZE_COLUMNS].where(table[_SIZE_COLUMNS] > 0), 2)
    table[BOX_COLUMNS] = (table[_PIXEL_BOX_COLUMNS].to_numpy(float) / sizes_px).clip(0, 1)
    return table


def _read_empty_files(path: Path) -> pd.DataFrame:
    """Return every file, labelled only if it is empty, since the other table has the species."""
    table = _read_table(path, _PATH_ALIASES, ["n_detections"])
    return table.assign(species=np.where(table["n_detections"] == 0, EMPTY, ""))


def _read_version_7(path: Path, tables: set[str], options: ImportOptions) -> ImportBatch:
    """Read an AddaxAI 7 table, joining detections to the table of files beside it."""
    files_path = path.with_name(path.name.replace("detections", "files"))
    if not (files_path.is_file() and "v7 files" in list_tables(files_path)):
        raise TableError(
            f"{path.name} has no paths or times. Put AddaxAI's table of files beside it, under "
            "the same name with 'files' in place of 'detections'."
        )
    table = _read_table(files_path, _V7_FILE_ALIASES)
    parsed = parse_times(files_path, table["time"], options.date_order)
    table = table.assign(
        time=normalise_offsets(parsed, table["deployment"])[0],
        source=table["absolute_path"].where(table["absolute_path"] != "", table["source"]),
        species=np.where(table["type"] == "blank", EMPTY, ""),
        reviewed=is_flag_set(table["is_file_verified"]),
    )
    scientific_names = {}
    if "v7 detections" in tables:
        scores = ["classification_confidence", "detection_confidence"]
        boxes = _read_table(
            path, _V7_DETECTION_ALIASES, [*scores, "frame_number", *_V7_BOX_COLUMNS]
        )
        names = boxes[["name", "label", "category"]].replace("", None).bfill(axis=1)["name"]
        boxes = boxes.assign(
            **batches.convert_to_corner_columns(boxes[_V7_BOX_COLUMNS].to_numpy(float)),
            species=names.where(boxes["category"] == "animal", boxes["category"]).fillna(""),
            confidence=boxes[scores[0]].fillna(boxes[scores[1]]),
            second=boxes["frame_number"].fillna(0) / _ASSUMED_FRAME_RATE,
            reviewed=is_flag_set(boxes["is_verified"]),
        )
        scientific_names = dict(zip(boxes["species"], boxes["scientific"], strict=True))
        files = table[table["species"] != EMPTY][["photo", "deployment", "source", "time"]]
        labelled = boxes.merge(files, on="photo")
        table = pd.concat([labelled, table[~table["photo"].isin(labelled["photo"])]])
        table = table.fillna({"second": 0}).reset_index(drop=True)
    if len(table) and (table["deployment"] != "").all():
        rows = table.assign(path=batches.locate_files(table["source"], path.parent))
        batch = batches.add_unlisted_deployments(ImportBatch(batches.normalise_rows(rows), []))
    else:
        batch = batches.build_detector_batch(path, table, options)
    batch.scientific_names = scientific_names
    return batch
