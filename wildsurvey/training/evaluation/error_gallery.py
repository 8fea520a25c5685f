"""Thumbnails of a detector's worst errors on labelled images."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
import pandas as pd

from wildsurvey.errors import ImageryError
from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.training.evaluation.prediction import Predictions
from wildsurvey.training.evaluation.scoring import match_any_species
from wildsurvey.values import Floats, Pixels

PredictionErrorType = Literal["false alarm", "missed", "wrong species"]
_MAX_ERRORS_PER_IMAGE = 3
_THUMBNAIL_PX = 160
_MIN_SOURCE_PX = 64


@dataclass(frozen=True)
class ErrorExample:
    """One false positive, false negative or misclassification."""

    error_type: PredictionErrorType
    image: str
    species: str
    """The true species, or "" for a false positive."""
    predicted_species: str
    confidence: float
    """For a false negative, the score of the matching detection below the threshold, or 0."""
    thumbnail: Pixels


def collect_error_examples(predictions: Predictions, max_per_type: int = 12) -> list[ErrorExample]:
    """Return the most confident errors of each type, with at most three per type from one image."""
    columns = ["kind", "path", "box", "species", "called", "confidence"]
    table = pd.DataFrame(_list_errors(predictions), columns=columns)
    table["rank"] = table["confidence"].where(table["kind"] == "missed", -table["confidence"])
    table = (
        table.sort_values("rank", kind="stable")
        .groupby(["kind", "path"])
        .head(_MAX_ERRORS_PER_IMAGE)
    )
    examples = {}
    for path, rows in table.groupby("kind").head(max_per_type).groupby("path"):
        with suppress(ImageryError):
            pixels = decode_photo(path).pixels
            for row in rows.itertuples():
                field_values = row.kind, path.name, row.species, row.called, row.confidence
                examples[row.Index] = ErrorExample(
                    *field_values, _render_thumbnail(pixels, row.box)
                )
    return [examples[key] for key in table.index if key in examples]


def _list_errors(
    predictions: Predictions,
) -> Iterator[tuple[PredictionErrorType, Path, Floats, str, str, float]]:
    """Yield (error type, image path, box, true species, predicted species, score)."""
    names = predictions.classes
    for image, detections in predictions.results:
        matches, matched_scores = match_any_species(image, detections), np.zeros(len(image.boxes))
        matched_scores[matches[matches >= 0]] = detections.scores[matches >= 0]
        for row in np.flatnonzero(detections.scores >= predictions.confidence):
            predicted_species = names[detections.class_ids[row]]
            true_species = names[image.class_ids[matches[row]]] if matches[row] >= 0 else ""
            if true_species != predicted_species:
                error_type: PredictionErrorType = "wrong species" if true_species else "false alarm"
                yield (
                    error_type,
                    image.path,
                    detections.boxes[row],
                    true_species,
                    predicted_species,
                    detections.scores[row],
                )
        for row in np.flatnonzero(matched_scores < predictions.confidence):
            yield (
                "missed",
                image.path,
                image.boxes[row],
                names[image.class_ids[row]],
                "",
                matched_scores[row],
            )


def _render_thumbnail(pixels: Pixels, box: Floats) -> Pixels:
    zoom = _THUMBNAIL_PX / max(2.5 * compute_box_lengths(box[None])[0], _MIN_SOURCE_PX)
    shift = _THUMBNAIL_PX / 2 - zoom * (box[:2] + box[2:]) / 2
    matrix = np.column_stack([zoom * np.eye(2), shift + (zoom - 1) / 2])
    thumbnail = cv2.warpAffine(pixels, matrix, (_THUMBNAIL_PX,) * 2, borderValue=(238,) * 3)
    top_left, bottom_right = (zoom * box.reshape(2, 2) + shift).round().astype(int).tolist()
    for colour, width in (((0, 0, 0), 3), ((255, 255, 255), 1)):
        cv2.rectangle(thumbnail, top_left, bottom_right, colour, width)
    return np.asarray(thumbnail, np.uint8)
