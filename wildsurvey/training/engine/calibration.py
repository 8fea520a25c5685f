"""Calibrate confidences to the probability of a true positive (Platt 1999)."""

from collections.abc import Sequence

import numpy as np
lazy from scipy.optimize import minimize
lazy from scipy.special import expit, logit

from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.evaluation.scoring import find_true_positives, match_any_species
from wildsurvey.values import Detections, Floats, Ints

_MIN_SCORE = 0.05
_SHARED_PRIOR, _SPECIES_PRIOR = 10.0, 40.0
"""Precisions of the priors that keep the calibration near the identity for small samples."""


def get_calibration_class_ids(detections: Detections) -> Ints:
    """Return the class whose calibration applies to each detection: its most probable one."""
    probabilities = detections.species_probabilities
    return detections.class_ids if probabilities is None else probabilities.argmax(axis=1)


def fit_calibration(
    results: Sequence[tuple[LabelledImage, Detections]], class_count: int
) -> tuple[tuple[float, float], ...]:
    """Return a (slope, offset) of the log-odds for each class. The slope is shared.

    A two-stage model is calibrated to the probability of an animal of any species.
    """
    detections = Detections.concatenate([image_detections for _, image_detections in results])
    is_two_stage = detections.species_probabilities is not None
    is_true_positive = np.concatenate(
        [
            match_any_species(*result) >= 0 if is_two_stage else find_true_positives(*result)
            for result in results
        ]
    )
    class_ids = get_calibration_class_ids(detections)
    is_used = detections.scores >= _MIN_SCORE
    log_odds, is_true_positive = (
        logit(detections.scores[is_used].clip(max=1 - 1e-4)),
        is_true_positive[is_used],
    )
    design_matrix = np.column_stack(
        [log_odds, np.ones(len(log_odds)), np.eye(class_count)[class_ids[is_used]]]
    )
    priors = np.append(2 * [_SHARED_PRIOR], class_count * [_SPECIES_PRIOR])

    def compute_objective(coefficients: Floats) -> tuple[float, Floats]:
        """Return the penalised logistic loss and its gradient."""
        calibrated_log_odds = log_odds + design_matrix @ coefficients
        loss = (
            np.logaddexp(0, calibrated_log_odds).sum()
            - calibrated_log_odds @ is_true_positive
            + priors @ coefficients**2 / 2
        )
        return float(loss), design_matrix.T @ (
            expit(calibrated_log_odds) - is_true_positive
        ) + priors * coefficients

    bounds = [(-0.7, 2.0), *(1 + class_count) * [(-3.0, 3.0)]]
    slope, shared_offset, *class_offsets = minimize(
        compute_objective, np.zeros(len(priors)), jac=True, bounds=bounds
    ).x.tolist()
    return tuple(
        (round(1 + slope, 3), round(shared_offset + offset, 3)) for offset in class_offsets
    )
