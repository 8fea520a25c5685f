"""Choose each detection's species, and revise its confidence, with its neighbours as a prior."""

import numpy as np
lazy from scipy.spatial import KDTree

from wildsurvey.values import Detections, Flags, Floats, Ints

_MIN_PROBABILITY = 0.5
"""A detection is unnamed unless one species has at least this probability."""
_NEIGHBOUR_COUNT = 16
_NEIGHBOUR_RADIUS_LENGTHS = 15.0
_MAX_LENGTH_RATIO = 2.0
_UNIFORM_PRIOR_WEIGHT = 0.4
"""Pseudo-count per species. It prevents relabelling a distinct animal in a herd
of another species.
"""


def apply_neighbour_priors(detections: Detections, isolation_penalty: float = 0) -> Detections:
    """Update each detection's score, probabilities and class id by those of its neighbours.

    Animals near each other are mostly of one species, so the neighbours' mean probabilities are
    the prior. Most false positives are far from a detection of their species and size, so such a
    score's logit is lowered by up to `isolation_penalty`. Pass all detections of an image, so that
    the result is independent of the tiling.
    """
    probabilities, scores = detections.species_probabilities, detections.scores
    if probabilities is None:
        return detections
    indices, is_near = _find_neighbours(detections)
    roots, log_lengths = np.sqrt(probabilities), np.log(detections.lengths)
    similarity = np.einsum("ik,ijk->ij", roots, roots[indices])
    similarity *= np.abs(log_lengths[indices] - log_lengths[:, None]) < np.log(_MAX_LENGTH_RATIO)
    support = (scores[indices] * is_near * similarity).max(axis=1, initial=0)
    scores = scores / (scores + (1 - scores) * np.exp(isolation_penalty * (1 - support)))
    prior = np.einsum("ij,ijk->ik", scores[indices] * is_near, probabilities[indices])
    probabilities = probabilities * (prior + _UNIFORM_PRIOR_WEIGHT)
    probabilities /= probabilities.sum(axis=1, keepdims=True)
    return Detections(detections.boxes, scores, choose_class_ids(probabilities), probabilities)


def _find_neighbours(detections: Detections) -> tuple[Ints, Flags]:
    """Return the indices of each detection's nearest others, and which are within its radius."""
    if len(detections) < 2:
        return np.empty((len(detections), 0), int), np.empty((len(detections), 0), bool)
    ranks = list(range(2, min(len(detections), _NEIGHBOUR_COUNT + 1) + 1))
    distances, indices = KDTree(detections.centres).query(detections.centres, ranks)
    return indices, distances < _NEIGHBOUR_RADIUS_LENGTHS * detections.lengths[:, None]


def choose_class_ids(probabilities: Floats) -> Ints:
    """Return each row's most probable column, or the number of columns if none is probable."""
    is_named = probabilities.max(axis=1) >= _MIN_PROBABILITY
    return np.where(is_named, probabilities.argmax(axis=1), probabilities.shape[1])
