"""Score a region of a frame for an animal, by a linear probe on DINOv2 and by local change.

The probe responds to fur and body parts, so it finds partial and dim animals that a
general-purpose detector misses. `benchmarks/trap_probe.py` fits it. All boxes are fractions of the
frame.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from wildsurvey.geometry.boxes import are_points_in_boxes
from wildsurvey.species import embeddings
from wildsurvey.traps.detection.background import find_component_box, slice_box
from wildsurvey.values import Detections, Floats, Pixels

ScorePatches = Callable[[Pixels], tuple[Floats, Floats]]
"""Maps a crop to each patch's log-odds of showing an animal, and a unit vector. Thread-safe."""
PROBE_PATH = Path(__file__).with_name("patch_probe.npy")
"""A weight for each token channel, followed by the bias."""
GRID_SIZE = 8
_CROP_PX = 14 * GRID_SIZE
_WINDOW_MARGIN, _MIN_WINDOW_FRACTION = 0.3, 0.2
_NEUTRAL_CHANGE, _CHANGE_FLOOR = 0.1, 0.005
_MIN_EXTENT_LOGIT = 0.0
_MIN_LOGIT_DROP, _MAX_LOGIT_DROP = 1.0, 4.0
_MIN_GROUP_MEMBER_LOGIT = 1.0
"""The probe scores antlers, stones and lens flare below this, although the detector may not."""


@dataclass(frozen=True)
class Candidate:
    """The most probable position of an animal within the crop `window`."""

    evidence: float
    """On a log-odds scale."""
    box: Floats
    window: Floats
    descriptor: Floats
    """A unit vector of the crop's appearance."""


def compute_window(pixels: Pixels, box: Floats) -> Floats:
    """Return the square around `box` that the probe scores, shifted or clipped to the frame."""
    size = np.array(pixels.shape[1::-1])
    start, end = box[:2] * size, box[2:] * size
    side_px = max((end - start).max() * (1 + 2 * _WINDOW_MARGIN), _MIN_WINDOW_FRACTION * size.max())
    sides = np.minimum(round(side_px), size)
    corner = np.round((start + end - sides) / 2).clip(0, size - sides)
    return np.asarray(np.concatenate([corner, corner + sides]) / np.tile(size, 2))


def encode_crop(crop: Pixels, encode_tokens: Callable[[Pixels], Floats]) -> Floats:
    """Return the class token of `crop`, followed by `GRID_SIZE` squared patch tokens."""
    return encode_tokens(embeddings.stretch_contrast(embeddings.resize_crop(crop, _CROP_PX)))


def load_patch_scorer() -> ScorePatches:
    """Return the probe. Raises ModelError if DINOv2 is not downloaded."""
    encode_tokens, weights = embeddings.load_token_encoder(), np.load(PROBE_PATH)

    def score_patches(crop: Pixels) -> tuple[Floats, Floats]:
        tokens = encode_crop(crop, encode_tokens)
        logits = tokens[1:] @ weights[:-1] + weights[-1]
        return logits.reshape(GRID_SIZE, GRID_SIZE), embeddings.pool_tokens(tokens)

    return score_patches


def score_region(
    pixels: Pixels,
    box: Floats,
    score_patches: ScorePatches,
    change: Floats | None = None,
    noise: float = 0.0,
) -> Candidate:
    """Return the best candidate around `box`.

    A patch's evidence is the probe's logit, plus the logarithms of its `change` and of that
    change's ratio to `noise`. If `change` is None, it is the logit alone.
    """
    window = compute_window(pixels, box)
    logits, descriptor = score_patches(slice_box(pixels, window))
    evidence = logits
    if change is not None:
        patch_change = _CHANGE_FLOOR + cv2.resize(
            slice_box(change, window), logits.shape[::-1], interpolation=cv2.INTER_AREA
        )
        evidence = (
            logits + np.log(patch_change / _NEUTRAL_CHANGE) + np.log((patch_change / noise).clip(1))
        )
    peak_index = int(evidence.argmax())
    peak_logit = logits.flat[peak_index]
    min_logit = np.clip(
        _MIN_EXTENT_LOGIT, peak_logit - _MAX_LOGIT_DROP, peak_logit - _MIN_LOGIT_DROP
    )
    corners = find_component_box(logits >= min_logit, peak_index).reshape(2, 2) / logits.shape[::-1]
    peak_box = (window[:2] + corners * (window[2:] - window[:2])).ravel()
    return Candidate(float(evidence.max()), peak_box, window, descriptor)


def verify_group(pixels: Pixels, detections: Detections, score_patches: ScorePatches) -> Detections:
    """Remove each of several animal boxes that shows no body outside the higher-scoring ones.

    `detections` must be sorted by descending score. One animal always remains, as does every
    detection of another class.
    """
    if len(rows := np.flatnonzero(detections.class_ids == 0)) < 2:
        return detections
    boxes = detections.boxes[rows]
    logits = np.array(
        [
            _score_exclusive_area(pixels, box, boxes[:index], score_patches)
            for index, box in enumerate(boxes)
        ]
    )
    rejected_rows = rows[logits < min(_MIN_GROUP_MEMBER_LOGIT, logits.max())]
    return detections[np.delete(np.arange(len(detections)), rejected_rows)]


def _score_exclusive_area(
    pixels: Pixels, box: Floats, other_boxes: Floats, score_patches: ScorePatches
) -> float:
    """Return the highest logit of the patches in `box` that overlap none of `other_boxes`.

    If there is no such patch, return the highest logit in `box`.
    """
    window = compute_window(pixels, box)
    logits, _ = score_patches(slice_box(pixels, window))
    patch_size = (window[2:] - window[:2]) / GRID_SIZE
    centres = window[:2] + (np.indices(logits.shape)[::-1].reshape(2, -1).T + 0.5) * patch_size
    padding = np.concatenate([-patch_size, patch_size]) / 2
    is_inside = are_points_in_boxes(centres, box[None] + padding)
    is_exclusive = is_inside & ~are_points_in_boxes(centres, other_boxes + padding)
    return float(logits.ravel()[is_exclusive if is_exclusive.any() else is_inside].max())
