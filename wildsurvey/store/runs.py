"""Queries on detection runs. Images are appended to a run, and stored results are immutable."""

import json
from dataclasses import astuple, dataclass

import numpy as np
import pandas as pd
import shapely

from wildsurvey.detection.tiles import DetectionResult
from wildsurvey.detection.tiling import Tile
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.store.surveys import Database, increment_revision
from wildsurvey.values import Detections, Floats, Ints

_OUTLINE_TOLERANCE_PX = 4


@dataclass(frozen=True)
class DetectionRun:
    """One model's detection run on the survey, storing every box that scores at
    least `min_score`.
    """

    id: int
    model: ModelInfo
    min_score: float


def read_current_run(db: Database) -> DetectionRun | None:
    """Return the current detection run, or None if there is none."""
    query = "SELECT id, model_info, least_score FROM runs JOIN survey ON id = current_run"
    row = db.execute(query).fetchone()
    return DetectionRun(row[0], ModelInfo.model_validate_json(row[1]), row[2]) if row else None


def read_model_id(db: Database) -> str | None:
    """Return the fingerprint of the current run's model, or None if there is no run."""
    row = db.execute("SELECT model_id FROM runs JOIN survey ON id = current_run").fetchone()
    return str(row[0]) if row else None


def resume_or_start_run(
    db: Database, model_id: str, model: ModelInfo, min_score: float
) -> DetectionRun:
    """Select and return the latest run of `model_id` with a threshold of at most `min_score`.

    A new run is created if there is none.
    """
    with db:
        query = "SELECT max(id) FROM runs WHERE model_id = ? AND least_score <= ?"
        (run_id,) = db.execute(query, (model_id, min_score)).fetchone()
        if run_id is None:
            run_id = db.execute(
                "INSERT INTO runs (model_id, model_info, least_score) VALUES (?, ?, ?)",
                (model_id, model.model_dump_json(), min_score),
            ).lastrowid
        db.execute("UPDATE survey SET current_run = ?", (run_id,))
        increment_revision(db)
    run = read_current_run(db)
    assert run is not None
    return run


def revert_empty_run(db: Database, previous_run: DetectionRun) -> None:
    """Make `previous_run` current again if the current run has no processed image."""
    with db:
        db.execute(
            "UPDATE survey SET current_run = ? "
            "WHERE NOT EXISTS (SELECT 1 FROM searches WHERE run_id = current_run)",
            (previous_run.id,),
        )
        increment_revision(db)


def save_tile(
    db: Database, run: DetectionRun, image_id: int, tile: Tile, result: DetectionResult
) -> None:
    """Store one tile's result as a checkpoint for a partly processed image."""
    detections = result.detections
    columns = [
        detections.boxes,
        detections.scores,
        detections.class_ids,
        detections.species_probabilities,
    ]
    rows = np.column_stack([column for column in columns if column is not None]).astype("<f8")
    with db:
        db.execute(
            "INSERT OR IGNORE INTO tiles SELECT ?, id, ?, ?, ? FROM images WHERE id = ?",
            (
                run.id,
                json.dumps(astuple(tile)),
                rows.tobytes(),
                result.surveyed_region.wkb,
                image_id,
            ),
        )


def read_tiles(db: Database, run: DetectionRun, image_id: int) -> dict[Tile, DetectionResult]:
    """Return the checkpointed tile results of a partly processed image."""
    query = "SELECT tile, boxes, searched FROM tiles WHERE run_id = ? AND image_id = ?"
    tiles, class_count = {}, len(run.model.classes) if run.model.classifier else 0
    for tile, boxes, processed_area in db.execute(query, (run.id, image_id)):
        rows = np.frombuffer(boxes, "<f8").reshape(-1, 6 + class_count)
        probabilities = rows[:, 6:] if class_count else None
        detections = Detections(rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int64), probabilities)
        tiles[Tile(*map(tuple, json.loads(tile)))] = DetectionResult(
            detections, shapely.from_wkb(processed_area)
        )
    return tiles


def save_image_detections(
    db: Database, run: DetectionRun, image_id: int, result: DetectionResult
) -> None:
    """Atomically store an image's detections and processed area, and delete its
    tile checkpoints.
    """
    detections = result.detections
    processed_area = result.surveyed_region.buffer(0).simplify(_OUTLINE_TOLERANCE_PX)
    labels = [run.model.labels[class_id] for class_id in detections.class_ids]
    numbers = np.column_stack([detections.scores, detections.boxes]).tolist()
    blobs: list[bytes | None] = [None] * len(detections)
    if detections.species_probabilities is not None:
        blobs = [row.tobytes() for row in detections.species_probabilities.astype("<f2")]
    rows = zip(labels, numbers, blobs, strict=True)
    with db:
        # The user may have removed the image during detection.
        if not db.execute("UPDATE images SET problem = NULL WHERE id = ?", (image_id,)).rowcount:
            return
        db.execute("INSERT INTO searches VALUES (?, ?, ?)", (run.id, image_id, processed_area.wkb))
        db.executemany(
            "INSERT INTO detections VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((run.id, image_id, label, *values, blob) for label, values, blob in rows),
        )
        db.execute("DELETE FROM tiles WHERE image_id = ?", (image_id,))
        increment_revision(db)


def count_detections(db: Database, run: DetectionRun, confidence: float) -> int:
    """Return the number of detections in `run` at or above `confidence`."""
    query = "SELECT count(*) FROM detections WHERE run_id = ? AND confidence >= ?"
    return int(db.execute(query, (run.id, confidence)).fetchone()[0])


def read_max_ids(db: Database) -> tuple[int, int]:
    """Return the highest image id and detection id, which bound their counts without a scan."""
    query = "SELECT ifnull((SELECT max(id) FROM images), 0), ifnull(max(id), 0) FROM detections"
    max_image_id, max_detection_id = db.execute(query).fetchone()
    return max_image_id, max_detection_id


def read_detections(
    db: Database, confidence: float, *, max_confidence: float = 2.0, image_id: int | None = None
) -> pd.DataFrame:
    """Return the current run's detections with `confidence` <= score < `max_confidence`, by id.

    Rows are sorted by image, and restricted to `image_id` if it is given.
    """
    numeric_columns = ["confidence", *BOX_COLUMNS]
    return pd.read_sql(
        f"SELECT id, image_id, label, {', '.join(numeric_columns)} FROM detections "
        "WHERE run_id = (SELECT current_run FROM survey) AND confidence >= ? AND confidence < ? "
        f"{'' if image_id is None else f'AND image_id = {image_id:d}'} ORDER BY image_id, id",
        db,
        params=(confidence, max_confidence),
        index_col="id",
        dtype=dict.fromkeys(numeric_columns, float) | {"image_id": int, "label": str},
    )


def read_species_probabilities(
    db: Database, run: DetectionRun, confidence: float
) -> tuple[Ints, Floats]:
    """Return the ids of a two-stage run's detections, and a row of class probabilities for each."""
    rows = db.execute(
        "SELECT id, species_probabilities FROM detections "
        "WHERE run_id = ? AND confidence >= ? AND species_probabilities IS NOT NULL",
        (run.id, confidence),
    ).fetchall()
    probabilities = np.frombuffer(b"".join(blob for _, blob in rows), "<f2").astype(np.float32)
    ids = np.array([detection_id for detection_id, _ in rows], int)
    return ids, probabilities.reshape(len(rows), len(run.model.classes))
