"""Score a survey's stored detections against its review decisions.

Running the detector again on crops gives other scores near the confidence threshold, and so other
detections than those that were reviewed. Stored detections agree with the review exactly.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.errors import DatasetError, ImageryError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.review.annotations import CONFIRMED, REJECTED
from wildsurvey.training.datasets.label_errors import LabelErrors
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.evaluation.error_gallery import ErrorExample, PredictionErrorType
from wildsurvey.training.evaluation.scoring import Evaluation, score_detections
from wildsurvey.values import Detections, Progress, ignore_progress
from wildsurvey.workflows.datasets import EvaluationResult, evaluate_on_review
from wildsurvey.workflows.detectors import get_survey_model_path
from wildsurvey.workflows.imagery.rendering import render_crop
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.teaching import is_detection_outdated

_MAX_EXAMPLES_PER_TYPE = 12


@cache_in_results("review")
def score_current_run(results: Results) -> Evaluation | None:
    """Score each confirmed or rejected object once, or return None if there are none.

    A detection is a true positive if it is confirmed as the species that it was counted as.
    """
    objects = _select_decided_objects(results)
    if objects.empty:
        return None
    animals, detected = (
        objects[objects["review"] == CONFIRMED],
        objects[objects["detected_as"].notna()],
    )
    classes = pd.Index(sorted({*animals["species"], *detected["detected_as"]}))
    # Stack the boxes without overlap, so that each can match only its own decision.
    sizes = objects[BOX_COLUMNS[2:]].to_numpy(float) - objects[BOX_COLUMNS[:2]].to_numpy(float)
    corners = np.column_stack([np.zeros(len(sizes)), np.arange(len(sizes)) * (sizes.max() + 1)])
    boxes = pd.DataFrame(np.hstack([corners, corners + sizes]), objects.index)
    width, height = np.ceil(boxes.max().iloc[2:]).astype(int)
    labels = LabelledImage(
        Path(),
        width,
        height,
        boxes.loc[animals.index].to_numpy(),
        classes.get_indexer(animals["species"]),
    )
    detections = Detections(
        boxes.loc[detected.index].to_numpy(),
        detected["confidence"].to_numpy(float).clip(results.confidence),
        classes.get_indexer(detected["detected_as"]),
    )
    return score_detections([(labels, detections)], list(classes), results.confidence)


def evaluate_detectors(
    results: Results, model_paths: Sequence[Path], progress: Progress = ignore_progress
) -> list[EvaluationResult]:
    """Evaluate each detector on the review: the current run's from its stored detections, and any
    other by running it on the reviewed regions. Raises DatasetError if nothing is reviewed.
    """
    current_path = get_survey_model_path(results.survey, results.settings)
    is_stored = [
        path == current_path and not is_detection_outdated(results) for path in model_paths
    ]
    if not (scores := score_current_run(results)):
        raise DatasetError("Nothing is reviewed yet. Confirm or reject some detections first.")
    other_paths = [path for path, stored in zip(model_paths, is_stored, strict=True) if not stored]
    other_results = iter(evaluate_on_review(results.survey, other_paths, progress))
    return [
        EvaluationResult(scores, _collect_error_examples(results), 0, LabelErrors(), [])
        if stored
        else next(other_results)
        for stored in is_stored
    ]


def _select_decided_objects(results: Results) -> pd.DataFrame:
    objects = results.objects
    is_animal = (objects["review"] == CONFIRMED) & objects["animal_id"].notna()
    return objects[is_animal | ((objects["review"] == REJECTED) & objects["detected_as"].notna())]


def _collect_error_examples(results: Results) -> list[ErrorExample]:
    """Return the most confident errors of each type. Unreadable images are skipped."""
    objects = _select_decided_objects(results).sort_values("confidence", ascending=False)
    is_rejected, is_missed = objects["review"] == REJECTED, objects["detected_as"].isna()
    objects = objects.assign(
        species=objects["species"].mask(is_rejected, ""),
        detected_as=objects["detected_as"].fillna(""),
        confidence=objects["confidence"].mask(is_missed, 0),
    )
    selections: dict[PredictionErrorType, pd.Series] = {
        "false alarm": is_rejected,
        "missed": is_missed,
        "wrong species": ~is_rejected & ~is_missed & (objects["species"] != objects["detected_as"]),
    }
    examples = []
    for error_type, is_selected in selections.items():
        for row in objects[is_selected].head(_MAX_EXAMPLES_PER_TYPE).itertuples():
            with suppress(ImageryError):
                thumbnail = render_crop(results, row.Index)
                examples.append(
                    ErrorExample(
                        error_type,
                        row.source,
                        row.species,
                        row.detected_as,
                        row.confidence,
                        thumbnail,
                    )
                )
    return examples
