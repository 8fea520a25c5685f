from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit, logit

from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.engine.calibration import fit_calibration
from wildsurvey.training.evaluation.scoring import score_detections
from wildsurvey.values import Detections


def simulate_detections(detection_count):
    """Return an image and detections whose true log-odds are 2 * logit(score) - 1."""
    rng = np.random.default_rng(0)
    scores = rng.uniform(0.1, 0.95, detection_count)
    is_correct = rng.random(detection_count) < expit(2 * logit(scores) - 1)
    boxes = 50.0 * np.arange(detection_count)[:, None] * (1, 0, 1, 0) + (0, 0, 30, 30)
    image = LabelledImage(
        Path("a"), 50 * detection_count, 30, boxes[is_correct], np.zeros(is_correct.sum(), int)
    )
    return image, Detections(boxes, scores, np.zeros(detection_count, int))


def test_calibrated_confidence_matches_precision():
    image, detections = simulate_detections(4000)
    (coefficients,) = fit_calibration([(image, detections)], 1)
    assert coefficients == pytest.approx((2, -1), abs=0.15)
    info = ModelInfo(classes=("kob",), confidence=0.5, crop_px=224, calibration=(coefficients,))
    calibrated = Detections(
        detections.boxes,
        info.calibrate(detections.scores, detections.class_ids),
        detections.class_ids,
    )
    before, after = (
        score_detections([(image, variant)], ["kob"], 0.5) for variant in (detections, calibrated)
    )
    assert before.calibration_error > 0.1 > 0.03 > after.calibration_error


def test_calibration_stays_near_identity_with_few_boxes():
    assert fit_calibration([simulate_detections(5)], 2)[0] == pytest.approx((1, 0), abs=0.3)
