"""Test the enlarged search, with a first stage that misses squares under 18 px."""

import cv2
import numpy as np

from wildsurvey.detection.block_search import detect_in_blocks
from wildsurvey.networks.backends import Detector
from wildsurvey.networks.model_files import read_model_info, resolve_model_path

SMALL_BOX, TINY_BOX = [100, 100, 124, 124], [200, 100, 212, 112]


def find_squares(crop):
    stats = cv2.connectedComponentsWithStats((crop[..., 0] > 127).astype(np.uint8))[2][1:]
    columns = [(x + w / 2, y + h / 2, w, h, 0.9) for x, y, w, h, _ in stats if w >= 18]
    return np.array(columns, float).reshape(-1, 5).T


def detect_squares(boxes, classifier_logit=5):
    """Return the sorted boxes detected in an image of two blocks, without a screener."""
    pixels = np.zeros((512, 1024, 3), np.uint8)
    for x1, y1, x2, y2 in boxes:
        pixels[y1:y2, x1:x2] = 255
    info = read_model_info(resolve_model_path(None))
    outputs = np.append(classifier_logit, np.zeros(4 + len(info.classes)))
    detector = Detector(
        info,
        find_squares,
        workers=1,
        backend="test",
        classify=lambda crops: np.tile(outputs, (len(crops), 1)),
        predict_batch=lambda crops: map(find_squares, crops),
    )
    return sorted(detect_in_blocks(pixels, (0, 0, 1024, 512), detector).boxes.tolist())


def test_enlarged_search_adds_only_missed_animals():
    assert detect_squares([SMALL_BOX, TINY_BOX]) == [SMALL_BOX, TINY_BOX]


def test_enlarged_search_is_limited_to_block_of_small_animal():
    assert detect_squares([SMALL_BOX, [700, 100, 712, 112]]) == [SMALL_BOX]


def test_enlarged_search_skips_block_of_larger_animals():
    assert detect_squares([[100, 100, 140, 140], TINY_BOX]) == [[100, 100, 140, 140]]


def test_enlarged_search_skips_block_without_clear_animal():
    assert detect_squares([SMALL_BOX, TINY_BOX], classifier_logit=0) == [SMALL_BOX]
