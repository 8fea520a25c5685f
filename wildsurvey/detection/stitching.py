"""Turn the anchors of overlapping tiles or windows into one box per animal, in any number."""

import numpy as np

from wildsurvey.geometry.boxes import compute_box_areas, find_overlapping_pairs
from wildsurvey.imagery.patches import PixelWindow
from wildsurvey.values import Detections, Floats

_DUPLICATE_IOU = 0.45
_CONTAINMENT_FRACTION = 0.9
_SEAM_TOLERANCE_PX, _SEAM_TOLERANCE_LENGTHS = 8, 0.15
"""Two tiles or windows may each locate an animal's centre across their shared boundary. Both keep
it within the larger of these tolerances, and merging removes the duplicate.
"""


def decode_anchors(anchors: Floats, min_score: float) -> Detections:
    """Convert columns of centre, size and class scores to the boxes that reach `min_score`."""
    scores = anchors[4:].max(axis=0)
    is_kept = (scores >= min_score) & (anchors[2:4] >= 2).all(axis=0)
    rows = anchors[:, is_kept].T.astype(float)
    centres, half_sizes = rows[:, :2], rows[:, 2:4] / 2
    boxes = np.hstack([centres - half_sizes, centres + half_sizes])
    return Detections(boxes, scores[is_kept].astype(float), rows[:, 4:].argmax(axis=1))


def select_owned(
    detections: Detections, core: PixelWindow, lengths_px: Floats, step: Floats | float = 1.0
) -> Detections:
    """Keep the detections whose centres are in `core`, or within the seam tolerance of it.

    `lengths_px` is in network pixels, each of which is `step` pixels of `core`.
    """
    tolerance = np.maximum(_SEAM_TOLERANCE_PX, _SEAM_TOLERANCE_LENGTHS * lengths_px)[:, None] * step
    centres = detections.centres
    is_owned = (centres >= core[:2] - tolerance) & (centres < core[2:] + tolerance)
    return detections[is_owned.all(axis=1)]


def suppress_duplicates(detections: Detections) -> Detections:
    """Apply class-agnostic non-maximum suppression, and return the result by descending score."""
    if len(detections) < 2:
        return detections
    ranked = detections[np.argsort(-detections.scores, kind="stable")]
    higher, lower, intersections = find_overlapping_pairs(ranked.boxes, ranked.boxes)
    areas = compute_box_areas(ranked.boxes)
    is_duplicate = (higher < lower) & (
        (intersections > _DUPLICATE_IOU * (areas[higher] + areas[lower] - intersections))
        | (intersections > _CONTAINMENT_FRACTION * np.minimum(areas[higher], areas[lower]))
    )
    is_kept = [True] * len(ranked)
    # Pairs are ordered by the higher-scoring box, so its `is_kept` value is already final.
    for higher_index, lower_index in zip(
        higher[is_duplicate].tolist(), lower[is_duplicate].tolist(), strict=True
    ):
        if is_kept[higher_index]:
            is_kept[lower_index] = False
    return ranked[np.array(is_kept, bool)]
