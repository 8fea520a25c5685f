"""Predict species from a few labelled crops, and select crops to label next (active learning).

`labels` has one entry per row of `embeddings`: the user's label, or "" if unlabelled.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
lazy from scipy.optimize import minimize
lazy from scipy.special import log_softmax, softmax
lazy from sklearn.cluster import MiniBatchKMeans
lazy from sklearn.linear_model import LogisticRegression

from wildsurvey.values import Floats, Ints

_REGULARISATION = 0.01
_PRIOR_REGULARISATION = 0.03
_PRIOR_FLOOR = 0.003
"""Added to labelled species only. Over a long list, it would lower every confidence."""
_MAX_SAMPLES_PER_SPECIES = 2000
_MAX_CANDIDATES = 5000


@dataclass(frozen=True)
class SpeciesPredictions:
    """Probabilities with a row per crop and a column per species. `species` is empty until two are
    labelled.
    """

    species: tuple[str, ...]
    probabilities: Floats

    @property
    def names(self) -> list[str]:
        """The most probable species of each crop, or "" if there are no species."""
        if not self.species:
            return [""] * len(self.probabilities)
        return [self.species[best_index] for best_index in self.probabilities.argmax(axis=1)]

    @property
    def confidence(self) -> Floats:
        return np.asarray(self.probabilities.max(axis=1, initial=0))

    @property
    def margin(self) -> Floats:
        """The difference between each crop's two highest probabilities."""
        if not self.species:
            return self.confidence
        return np.asarray(np.diff(np.sort(self.probabilities, axis=1)[:, -2:])[:, 0])


def predict_species(embeddings: Floats, labels: Sequence[str]) -> SpeciesPredictions:
    """Fit a logistic regression to the labelled crops, and predict all. Needs
    at least two species.
    """
    label_array = np.asarray(labels, object)
    species = sorted(set(labels) - {""})
    if len(species) < 2:
        return SpeciesPredictions((), np.empty((len(label_array), 0)))
    rows = _subsample_labelled_rows(label_array, species)
    classifier = LogisticRegression(alpha=_REGULARISATION, class_weight="balanced", max_iter=300)
    classifier.fit(embeddings[rows], np.searchsorted(species, label_array[rows].astype(str)))
    return SpeciesPredictions(tuple(species), classifier.predict_proba(embeddings))


def update_prior(
    prior: SpeciesPredictions, embeddings: Floats, labels: Sequence[str], sample_weights: Floats
) -> SpeciesPredictions:
    """Return `prior` corrected by the labelled crops, with a column for each new label.

    This is a logistic regression with the prior's logits as an offset, so a species that has no
    labels keeps its prior. What a row lacks of 1 is the probability of any other species.
    `sample_weights` has a weight from 0 to 1 for each row's label.
    """
    label_array, labelled_species = np.asarray(labels, object), sorted(set(labels) - {""})
    if not labelled_species:
        return prior
    species = (*prior.species, *(name for name in labelled_species if name not in prior.species))
    remainders = (1 - prior.probabilities.sum(axis=1, keepdims=True)).clip(0)
    new_columns = np.zeros((len(labels), len(species) - len(prior.species)), np.float32)
    rows = _subsample_labelled_rows(label_array, labelled_species)
    targets = label_array[rows, None] == np.array([*species, ""], object)
    floors = np.where(targets.any(axis=0), _PRIOR_FLOOR, 1e-9).astype(np.float32)
    offsets = np.log(np.hstack([prior.probabilities, new_columns, remainders]) + floors)
    row_weights = sample_weights[rows, None]
    features = embeddings - embeddings.mean(axis=0)
    # Only the labelled species get weights, which keeps the problem small for a long list.
    columns, samples = np.flatnonzero(targets.any(axis=0)), features[rows]

    def compute_loss_and_gradient(flat_weights: Floats) -> tuple[float, Floats]:
        weights = flat_weights.reshape(-1, len(columns)).astype(np.float32)
        logits = offsets[rows].astype(float)
        logits[:, columns] += samples @ weights
        log_probabilities = log_softmax(logits, axis=1)
        residuals = (row_weights * (np.exp(log_probabilities) - targets))[:, columns].astype(
            np.float32
        )
        penalty = _PRIOR_REGULARISATION * flat_weights
        loss = penalty @ flat_weights / 2 - (row_weights * log_probabilities)[targets].sum()
        return loss, (samples.T @ residuals).ravel() + penalty

    solution = minimize(
        compute_loss_and_gradient,
        np.zeros(features.shape[1] * len(columns)),
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": 100},
    )
    offsets[:, columns] += features @ solution.x.reshape(-1, len(columns)).astype(np.float32)
    return SpeciesPredictions(species, softmax(offsets, axis=1)[:, :-1])


def select_crops_to_label(
    embeddings: Floats, labels: Sequence[str], predictions: SpeciesPredictions, count: int
) -> Ints:
    """Return up to `count` unlabelled row indices, selected for uncertainty and diversity.

    A classifier is overconfident on unseen species, so distance from all labelled crops is also
    weighted. With no labels, returns the crops nearest to the centres of `count` k-means clusters.
    """
    is_labelled = np.asarray(labels, object) != ""
    unlabelled = np.flatnonzero(~is_labelled)
    if len(unlabelled) <= count:
        return unlabelled
    if not is_labelled.any():
        rows = _subsample_rows(unlabelled, _MAX_CANDIDATES)
        clusters = MiniBatchKMeans(count, random_state=0).fit_transform(embeddings[rows])
        return np.asarray(rows[np.unique(clusters.argmin(axis=0))])
    uncertainty = 1 - predictions.margin
    rows = unlabelled[np.argsort(-uncertainty[unlabelled], kind="stable")[:_MAX_CANDIDATES]]
    candidates = embeddings[rows].astype(np.float32)
    labelled_embeddings = embeddings[_subsample_rows(np.flatnonzero(is_labelled), _MAX_CANDIDATES)]
    distances = (1 - (candidates @ labelled_embeddings.T).max(axis=1)).clip(1e-6)
    selected = []
    for _ in range(count):
        selected.append(best_index := int(((uncertainty[rows] + 1e-6) * distances).argmax()))
        distances = np.minimum(distances, (1 - candidates @ candidates[best_index]).clip(1e-6))
        distances[best_index] = -1
    return np.asarray(rows[selected])


def _subsample_labelled_rows(labels: np.ndarray, species: Sequence[str]) -> Ints:
    species_rows = (np.flatnonzero(labels == name) for name in species)
    return np.concatenate(
        [_subsample_rows(rows, _MAX_SAMPLES_PER_SPECIES) for rows in species_rows]
    )


def _subsample_rows(rows: Ints, max_count: int) -> Ints:
    return rows[:: -(-len(rows) // max_count)]
