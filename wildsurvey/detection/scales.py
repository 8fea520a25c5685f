"""Estimate the best detector input scale for imagery of unknown ground resolution."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from wildsurvey.detection.pipeline import DetectionTask, ImageDone, detect_in_images
from wildsurvey.detection.stitching import suppress_duplicates
from wildsurvey.geometry.boxes import compute_box_areas, find_overlapping_pairs
from wildsurvey.networks.backends import Detector
from wildsurvey.values import Detections, Floats, Progress, ignore_progress

SCALES = (0.18, 0.25, 0.35, 0.5, 0.71, 1.0, 1.41, 2.0)
_MIN_SCALE, _MAX_SCALE = 0.1, 2.0
_SUPPORTED_LENGTH_RANGE_PX = (15.0, 60.0)
_TARGET_LENGTH_RANGE_PX = (24.0, 44.0)
_MATCH_IOU = 0.4
_MIN_SUPPORT = 1.0


def compute_scale_for_length(length_px: float) -> float:
    """Return the resize factor that brings animals of `length_px` into SE-YOLO's supported size
    range.
    """
    if _SUPPORTED_LENGTH_RANGE_PX[0] <= length_px <= _SUPPORTED_LENGTH_RANGE_PX[1]:
        return 1.0
    return round(
        float(
            np.clip(
                np.clip(length_px, *_TARGET_LENGTH_RANGE_PX) / length_px, _MIN_SCALE, _MAX_SCALE
            )
        ),
        2,
    )


def estimate_scale(
    tasks: Sequence[DetectionTask], detector: Detector, progress: Progress = ignore_progress
) -> float | None:
    """Return the resize factor for the animals in `tasks`, or None if none is detected reliably.

    Background objects cause false positives at isolated scales, whereas animals are detected at
    consecutive ones. Animal length is therefore a median weighted by support across scales.
    """
    detections_by_image, costs = defaultdict(list), np.cumsum(np.square(SCALES))
    for scale, cost in zip(SCALES, costs, strict=True):
        for event in detect_in_images(
            tasks, detector.replace_scale(scale), detector.info.confidence
        ):
            if isinstance(event, ImageDone):
                detections_by_image[event.task.key].append(event.result.detections)
        progress(cost / costs[-1])
    image_supports = [
        _compute_support(Detections.concatenate(parts)) for parts in detections_by_image.values()
    ]
    lengths, support = np.hstack([np.empty((2, 0)), *image_supports])
    if not (support >= _MIN_SUPPORT).any():
        return None
    median_length = np.quantile(lengths, 0.5, weights=support**4, method="inverted_cdf")
    return compute_scale_for_length(float(median_length))


def _compute_support(detections: Detections) -> Floats:
    """Return one column per object: its length, and the sum of its squared
    scores over all scales.
    """
    objects = suppress_duplicates(detections)
    i, j, intersections = find_overlapping_pairs(objects.boxes, detections.boxes)
    is_match = intersections > _MATCH_IOU * (
        compute_box_areas(objects.boxes)[i] + compute_box_areas(detections.boxes)[j] - intersections
    )
    support = np.bincount(i[is_match], detections.scores[j[is_match]] ** 2, len(objects))
    return np.array([objects.lengths, support])
