from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from wildsurvey.traps.detection import background, cascade
from wildsurvey.values import Detections


def render_shadows(seed):
    """Return a daytime frame whose shadows are unrelated to those of any other seed."""
    is_lit = np.random.default_rng(seed).random((12, 20)) < 0.6
    light = cv2.resize(0.3 + 0.7 * is_lit, (448, 252))
    return (light[..., None] * (150, 200, 90)).astype(np.uint8)


@pytest.mark.parametrize(("has_same_light", "expected_count"), [(True, 1), (False, 0)])
def test_change_is_evidence_only_against_neighbours_in_same_light(has_same_light, expected_count):
    pixels = render_shadows(0)
    pixels[100:140, 200:260] = (
        np.random.default_rng(0).choice([0, 255], (4, 6, 1)).repeat(10, 0).repeat(10, 1)
    )
    neighbours = [render_shadows(0 if has_same_light else seed) for seed in (1, 2, 3)]
    detector = SimpleNamespace(
        detect=lambda _: Detections.concatenate([]),
        detect_zoomed=None,
        score_patches=lambda _: (np.full((8, 8), cascade.MIN_EVIDENCE - 0.1), np.ones(1)),
    )
    features, *neighbour_features = map(background.extract_features, [pixels, *neighbours])
    (result,) = cascade.detect_in_batch([(pixels, features, neighbour_features)], detector, False)
    assert len(result.detections) == expected_count
