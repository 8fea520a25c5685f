"""Evaluate a detector on a labelled split, with the production tiling and back end."""

import math
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from wildsurvey.detection.pipeline import DetectionTask, ImageDone, ImageFailed, detect_in_images
from wildsurvey.errors import DatasetError
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.networks.backends import Detector
from wildsurvey.training.datasets.labels import LabelledImage, Split, merge_class_names
from wildsurvey.training.evaluation.scoring import Evaluation, prepare_for_scoring, score_detections
from wildsurvey.values import Detections, Progress, Skipped, ignore_progress

MIN_EVALUATION_SCORE = 0.02
"""Minimum score to keep. Average precision needs low-confidence detections too."""


@dataclass(frozen=True)
class Predictions:
    """A detector's output on a split. The class ids of labels and detections
    both index `classes`.
    """

    classes: tuple[str, ...]
    results: list[tuple[LabelledImage, Detections]]
    confidence: float
    skipped: list[Skipped]
    unscored_count: int
    """Number of detections at or above `confidence` that lie in ignored or unannotated regions."""

    def compute_metrics(self) -> Evaluation:
        """Score the detections against the labels at the `confidence` threshold."""
        return score_detections(self.results, self.classes, self.confidence)


def predict_split(
    split: Split,
    detector: Detector,
    confidence: float | None = None,
    progress: Progress = ignore_progress,
    deadline: float = math.inf,
) -> Predictions:
    """Run `detector` on `split`, matching their classes by name.

    `confidence` defaults to the detector's threshold. After `deadline`, a `time.monotonic` value,
    only the images processed so far are returned. Raise `DatasetError` if no image is readable.
    """
    confidence = detector.info.confidence if confidence is None else confidence
    classes = merge_class_names(detector.info.labels, split.classes, spelt_as=split.classes)
    class_keys = [name.casefold() for name in classes]
    true_ids, predicted_ids = (
        np.array([class_keys.index(name.casefold()) for name in names], int)
        for names in (split.classes, detector.info.labels)
    )
    images = [replace(image, class_ids=true_ids[image.class_ids]) for image in split.images]
    min_score = min(MIN_EVALUATION_SCORE, confidence)
    raw_results, failures = detect_labelled_images(images, detector, min_score, progress, deadline)
    if not raw_results:
        raise DatasetError(f"No image of the split can be read. {failures[-1].reason}")
    results = [
        prepare_for_scoring(
            image, replace(detections, class_ids=predicted_ids[detections.class_ids])
        )
        for image, detections in raw_results
    ]
    raw_count, scored_count = (
        sum(int((detections.scores >= confidence).sum()) for _, detections in pairs)
        for pairs in (raw_results, results)
    )
    return Predictions(
        classes, results, confidence, split.skipped + failures, raw_count - scored_count
    )


def detect_labelled_images(
    images: Sequence[LabelledImage],
    detector: Detector,
    min_score: float,
    progress: Progress = ignore_progress,
    deadline: float = math.inf,
) -> tuple[list[tuple[LabelledImage, Detections]], list[Skipped]]:
    """Return each image with its detections, in order, and the images that failed.

    Stop after `deadline`, a `time.monotonic` value.
    """
    tasks = (
        DetectionTask(index, image.path, ImageInfo("photo", image.width, image.height))
        for index, image in enumerate(images)
    )
    results, failures = [], []
    with closing(detect_in_images(tasks, detector, min_score)) as events:
        for event in events:
            if isinstance(event, ImageFailed):
                failures.append(Skipped(str(event.task.path), event.reason))
            elif isinstance(event, ImageDone):
                results.append((images[event.task.key], event.result.detections))
                progress((event.task.key + 1) / len(images))
                if time.monotonic() > deadline:
                    break
    return results, failures
