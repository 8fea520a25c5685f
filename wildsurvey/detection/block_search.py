"""Run a two-stage model block by block, at the scales that each block's animals need."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from wildsurvey.detection.candidates import classify_candidates
from wildsurvey.detection.screening import Block, select_blocks
from wildsurvey.detection.stitching import decode_anchors, select_owned, suppress_duplicates
from wildsurvey.detection.windows import list_windows, predict_windows
from wildsurvey.geometry.boxes import compute_pairwise_iou
from wildsurvey.imagery.patches import PixelWindow
from wildsurvey.networks.backends import Detector
from wildsurvey.networks.config import MIN_LARGE_ANIMAL_PX
from wildsurvey.values import Detections, Pixels

_MIN_CANDIDATE_SCORE = 0.07
_MIN_STRONG_SCORE = 0.2
"""A block's candidates are dropped unless one has this score. Nearly all weak candidates that the
second stage confirms are in herds.
"""
_LARGE_ANIMAL_SCALE, _SMALL_ANIMAL_SCALE = 0.25, 2.0
_LENGTH_RANGES_PX = {
    _LARGE_ANIMAL_SCALE: (MIN_LARGE_ANIMAL_PX, np.inf),
    1: (0, np.inf),
    _SMALL_ANIMAL_SCALE: (0, 48),
}
"""The lengths of the candidates that are kept at each scale."""
_SMALL_HERD_LENGTH_PX, _MIN_HERD_SCORE = 36, 0.9
"""A block is searched again, enlarged, if its confident detections have a lower median length and
one has this score. Without the score, a stone would bring in the stones around it.
"""
_REPEAT_IOU = 0.3
"""An enlarged search's candidate is dropped if it has this IoU with a confident detection."""


def detect_in_blocks(pixels: Pixels, region: PixelWindow, detector: Detector) -> Detections:
    """Return the classified boxes in `region` of `pixels`, which starts at the corner of a block.

    Each block is processed independently, as its neighbours may be in another tile. The result
    therefore has duplicates.
    """
    blocks = list(select_blocks(pixels, region, detector.screen))
    large_blocks = [block for block in blocks if block.has_large_animal]
    large = _find_candidates(pixels, large_blocks, _LARGE_ANIMAL_SCALE, detector)
    candidates = _find_candidates(pixels, blocks, 1, detector)
    detections = classify_candidates(
        pixels, Detections.concatenate([*candidates.values(), *large.values()]), detector
    )
    small_herds, start = {}, 0
    for block, block_candidates in candidates.items():
        classified = detections[np.arange(start, start := start + len(block_candidates))]
        herd = suppress_duplicates(classified[classified.scores >= detector.info.confidence])
        has_clear_animal = (herd.scores >= _MIN_HERD_SCORE).any()
        if has_clear_animal and np.median(herd.lengths) < _SMALL_HERD_LENGTH_PX:
            small_herds[block] = herd
    missed = _find_missed_candidates(pixels, small_herds, detector)
    return Detections.concatenate([detections, classify_candidates(pixels, missed, detector)])


def _find_missed_candidates(
    pixels: Pixels, herds: Mapping[Block, Detections], detector: Detector
) -> Detections:
    """Return the strong candidates in the enlarged blocks that are not among their `herds`."""
    parts = []
    for block, candidates in _find_candidates(pixels, herds, _SMALL_ANIMAL_SCALE, detector).items():
        candidates = candidates[candidates.scores >= _MIN_STRONG_SCORE]
        rows, _, ious = compute_pairwise_iou(candidates.boxes, herds[block].boxes)
        parts.append(candidates[np.delete(np.arange(len(candidates)), rows[ious >= _REPEAT_IOU])])
    return Detections.concatenate(parts)


def _find_candidates(
    pixels: Pixels, blocks: Iterable[Block], scale: float, detector: Detector
) -> dict[Block, Detections]:
    """Run the first stage on `blocks` at `scale`, and return those with a strong candidate."""
    assert detector.predict_batch is not None
    size, parts_by_block = (pixels.shape[1], pixels.shape[0]), defaultdict(list)
    windows = [window for block in blocks for window in list_windows(block, scale, size)]
    min_length_px, max_length_px = _LENGTH_RANGES_PX[scale]
    for window, anchors in predict_windows(pixels, windows, scale, detector.predict_batch):
        if len(boxes := suppress_duplicates(decode_anchors(anchors, _MIN_CANDIDATE_SCORE))):
            boxes = boxes[(boxes.lengths >= min_length_px) & (boxes.lengths < max_length_px)]
            parts_by_block[window.block].append(select_owned(boxes, window.core, boxes.lengths))
    return {
        block: suppress_duplicates(candidates)
        for block, parts in parts_by_block.items()
        if ((candidates := Detections.concatenate(parts)).scores >= _MIN_STRONG_SCORE).any()
    }
