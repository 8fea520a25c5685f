from pathlib import Path

import numpy as np
import pytest

from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.evaluation.scoring import score_detections
from wildsurvey.values import Detections


def make_square_boxes(*left_edges):
    return np.array([[x, 0, x + 30, 30] for x in left_edges], float).reshape(-1, 4)


def score_against_labels(detections):
    image = LabelledImage(
        Path("ice_1.jpg"), 1000, 500, make_square_boxes(0, 100, 200, 300), np.array([0, 0, 0, 1])
    )
    return score_detections([(image, detections)], ["seal", "bird"], confidence=0.3)


def test_score_detections_matches_manual_calculation():
    # True positive, duplicate, true positive, bird classified as seal, match below the threshold.
    scores = np.array([0.9, 0.8, 0.7, 0.6, 0.2])
    result = score_against_labels(
        Detections(make_square_boxes(0, 1, 100, 300, 200), scores, np.zeros(5, int))
    )
    assert (result.true_positives, result.precision, result.recall, result.f1) == (2, 0.5, 0.5, 0.5)
    assert (result.f1_any_species, result.count_error, result.false_per_megapixel) == (0.75, 0, 4)
    assert result.map50 == pytest.approx((1 + 2 / 3 + 3 / 5) / 3 / 2)
    assert result.confusion == {"seal": {"seal": 2}, "bird": {"seal": 1}}
    assert result.by_species["bird"].recall == 0
    assert (list(result.by_source), list(result.by_size)) == (["ice"], ["20-50 px"])
    assert result.best_confidence <= 0.2


@pytest.mark.parametrize(("left", "hits"), [(16, 1), (17, 0)])
def test_true_positive_requires_iou_of_0_3(left, hits):
    assert (
        score_against_labels(
            Detections(make_square_boxes(left), np.ones(1), np.zeros(1, int))
        ).true_positives
        == hits
    )


def test_precision_is_none_without_detections():
    result = score_against_labels(Detections.concatenate([]))
    assert (result.precision, result.recall, result.f1) == (None, 0, 0)
