"""The second stage: crop each candidate box, classify it, and refine it."""

import math

import cv2
import numpy as np

from wildsurvey.networks.backends import Detector
from wildsurvey.networks.config import ClassifierConfig
from wildsurvey.values import BLANK_GREY, Detections, Floats, Pixels

_MIN_BOX_PX = 14
_OFFSET_UNIT = 0.2
"""Fraction of the box's width or height that an offset of 1 stands for."""
_MAX_OFFSET = 2.0
_CLASSIFIER_WEIGHT = 0.5
"""A detection's logit is the mean of both stages' logits, with this weight on the second."""
_SMALL_BOX_PX, _SMALL_BOX_PENALTY = 32, 0.3
"""Below this length both stages are overconfident, as few pixels separate a stone from an animal.
The penalty is in logits per unit of log length."""
_MAX_FIRST_SCORE = 0.99
_CHUNK_SIZE = 256


def warp_square(pixels: Pixels, matrix: Floats, side_px: int) -> Pixels:
    """Warp `pixels` into a square by the 2x3 affine `matrix`, filling with `BLANK_GREY`.

    `matrix` uses pixel-corner coordinates. A reduction by 2 or more is antialiased.
    """
    linear, offset = matrix[:, :2], matrix[:, 2]
    (a, b), (c, d) = linear.tolist()
    reduction = int(1 / math.sqrt(abs(a * d - b * c)))
    if reduction > 1:
        inverse = np.linalg.inv(linear)
        centre = inverse @ (side_px / 2 - offset)
        radius = np.abs(inverse).sum(axis=1) * side_px / 2 + 2 * reduction
        origin = (centre - radius).astype(int).clip(0)
        width, height = (np.minimum(centre + radius, pixels.shape[1::-1]) - origin) // reduction
        if min(width, height) >= 1:
            size = int(width), int(height)
            left, top = origin
            region = pixels[top : top + size[1] * reduction, left : left + size[0] * reduction]
            pixels = np.asarray(cv2.resize(region, size, interpolation=cv2.INTER_AREA), np.uint8)
            linear, offset = linear * reduction, offset + linear @ origin
    # OpenCV uses pixel-centre coordinates.
    centred = np.column_stack([linear, offset + linear.sum(axis=1) / 2 - 0.5])
    warped = cv2.warpAffine(pixels, centred, (side_px, side_px), borderValue=(BLANK_GREY,) * 3)
    return np.asarray(warped, np.uint8)


def compute_crop_scale(box: Floats, config: ClassifierConfig) -> float:
    """Return crop pixels per image pixel for the candidate `box` (x1, y1, x2, y2)."""
    x1, y1, x2, y2 = box.tolist()
    return float(config.input_px / (config.context_factor * max(x2 - x1, y2 - y1, _MIN_BOX_PX)))


def append_box_mask(crop: Pixels, box_size_px: Floats) -> Pixels:
    """Add a fourth channel to `crop`: 255 in a centred box of (width, height), else 0."""
    side_px = len(crop)
    left, top = (max(0, round((side_px - size) / 2)) for size in box_size_px.tolist())
    mask = np.zeros((side_px, side_px), np.uint8)
    mask[top : side_px - top, left : side_px - left] = 255
    masked = cv2.cvtColor(crop, cv2.COLOR_RGB2RGBA)
    masked[..., 3] = mask
    return np.asarray(masked, np.uint8)


def extract_crops(pixels: Pixels, boxes: Floats, config: ClassifierConfig) -> Pixels:
    """Return the classifier's input (N, `input_px`, `input_px`, 4) for `boxes` (N, 4)."""
    input_px = config.input_px
    crops = np.empty((len(boxes), input_px, input_px, 4), np.uint8)
    for index, box in enumerate(boxes):
        scale = compute_crop_scale(box, config)
        x, y = input_px / 2 - scale * (box[:2] + box[2:]) / 2
        crop = warp_square(pixels, np.array([[scale, 0, x], [0, scale, y]]), input_px)
        crops[index] = append_box_mask(crop, scale * (box[2:] - box[:2]))
    return crops


def compute_box_offsets(boxes: Floats, target_boxes: Floats) -> Floats:
    """Return the offsets that `apply_box_offsets` turns into `target_boxes`."""
    sizes = np.tile(boxes[..., 2:] - boxes[..., :2], 2)
    return np.asarray((target_boxes - boxes) / (_OFFSET_UNIT * sizes))


def apply_box_offsets(boxes: Floats, offsets: Floats) -> Floats:
    """Move each side of `boxes` (N, 4) by its offset, limited so that no box is inverted."""
    sizes = np.tile(boxes[..., 2:] - boxes[..., :2], 2)
    return np.asarray(boxes + _OFFSET_UNIT * sizes * offsets.clip(-_MAX_OFFSET, _MAX_OFFSET))


def classify_candidates(pixels: Pixels, candidates: Detections, detector: Detector) -> Detections:
    """Return `candidates` with refined boxes, calibrated scores and species probabilities."""
    config = detector.info.classifier
    assert config is not None and detector.classify is not None
    outputs = np.empty((len(candidates), 5 + len(detector.info.classes)))
    for start in range(0, len(candidates), _CHUNK_SIZE):
        chunk = slice(start, start + _CHUNK_SIZE)
        outputs[chunk] = detector.classify(extract_crops(pixels, candidates.boxes[chunk], config))
    first_scores = candidates.scores.clip(max=_MAX_FIRST_SCORE)
    first_logits = np.log(first_scores / (1 - first_scores))
    logits = _CLASSIFIER_WEIGHT * outputs[:, 0] + (1 - _CLASSIFIER_WEIGHT) * first_logits
    logits += _SMALL_BOX_PENALTY * np.log(candidates.lengths / _SMALL_BOX_PX).clip(max=0)
    odds = np.exp(outputs[:, 5:] - outputs[:, 5:].max(axis=1, keepdims=True))
    class_ids = odds.argmax(axis=1)
    return Detections(
        apply_box_offsets(candidates.boxes, outputs[:, 1:5]),
        detector.info.calibrate(1 / (1 + np.exp(-logits)), class_ids),
        class_ids,
        odds / odds.sum(axis=1, keepdims=True),
    )
