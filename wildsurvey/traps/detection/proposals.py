"""Propose a species for each trap visit, by a vote over its crops.

`crops` has a row per row of `embeddings`, with `photo`, `visit`, `BOX_COLUMNS` and the detector's
`score`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress

import numpy as np
import pandas as pd
lazy from scipy.special import softmax

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_areas
from wildsurvey.species.classification import SpeciesPredictions, predict_species, update_prior
from wildsurvey.traps.analysis.visits import flag_visit_starts
from wildsurvey.traps.names import EMPTY
from wildsurvey.values import Floats, Ints

MIN_CONFIDENCE = 0.7
"""A proposal with a lower probability is only a suggestion."""
_MIN_SUGGESTION_PROBABILITY = 0.05
_MIN_KEYFRAME_COUNT, _MAX_KEYFRAME_COUNT, _CROPS_PER_KEYFRAME = 3, 12, 8
_MIN_KEYFRAME_DISTANCE = 0.05
_MIN_SAME_ANIMAL_SIMILARITY = 0.75
_SIMILARITY_SCALE = 10
_MIN_DISSENT_MARGIN = 0.6
_MIN_TIE_RATIO = 2 / 3
_LABEL_SCORE_EXPONENT = 4
_CERTAIN_ANIMAL_SCORE = 0.9
"""A box with at least this detector score is never proposed as empty."""


@dataclass(frozen=True)
class KeyframePredictions:
    """A species model's output for some crops, whose positions in `crops` are `rows`."""

    rows: Ints
    predictions: SpeciesPredictions
    """Rows sum to less than 1 by the probability of an unlisted species."""
    features: Floats
    """Unit vectors from which the user's labels can correct the model."""
    groups: Mapping[str, str]
    """The name of the higher taxon to propose for a species that is uncertain."""


def assign_visits(crops: pd.DataFrame, embeddings: Floats, gap_minutes: float) -> Ints:
    """Return a visit number per crop, from its `deployment`, `photo`, `moment` and `is_timed`.

    Consecutive photos with no capture time share a visit only if their crops are similar.
    """
    order = np.lexsort((crops["photo"], crops["moment"], crops["deployment"]))
    ordered = crops.iloc[order]
    is_start = flag_visit_starts(
        ordered["moment"].to_numpy(), gap_minutes, ordered["deployment"].to_numpy()
    )
    for index in np.flatnonzero(~ordered["is_timed"] & (ordered["photo"].diff().fillna(0) != 0)):
        similarity = embeddings[order[index]] @ embeddings[order[index - 1]]
        is_start[index] |= similarity < _MIN_SAME_ANIMAL_SIMILARITY
    return np.asarray(is_start.cumsum()[np.argsort(order)])


def select_keyframes(crops: pd.DataFrame, embeddings: Floats) -> Ints:
    """Return the positions of a few clear and dissimilar crops of each visit, for a slow model."""
    weights, selected = _compute_vote_weights(crops), []
    for rows in crops.groupby("visit").indices.values():
        distances = np.ones(len(rows))
        count = np.clip(len(rows) // _CROPS_PER_KEYFRAME, _MIN_KEYFRAME_COUNT, _MAX_KEYFRAME_COUNT)
        for _ in range(count):
            if distances.max() < _MIN_KEYFRAME_DISTANCE:
                break
            selected.append(row := rows[(distances * weights[rows]).argmax()])
            distances = np.minimum(distances, 1 - embeddings[rows] @ embeddings[row])
    return np.array(selected, int)


def propose_in_context(
    crops: pd.DataFrame,
    embeddings: Floats,
    labels: list[str],
    keyframes: KeyframePredictions | None = None,
) -> pd.DataFrame:
    """Return `proposed`, its probability `chance`, and `is_confident` for each crop.

    `labels` holds the user's label of each crop, or "". Without `keyframes`, nothing is proposed
    until two labels differ. An uncertain species is replaced by its group if that is confident.
    """
    if keyframes is None:
        return _propose_names(crops, embeddings, labels, predict_species(embeddings, labels), {})
    prior, features = _spread_keyframes(crops, embeddings, keyframes)
    baseline = _propose_names(crops, embeddings, [""] * len(crops), prior, keyframes.groups)
    if not any(labels):
        return baseline
    features = np.hstack([embeddings, features])
    predictions = update_prior(prior, features, labels, _compute_label_weights(crops, labels))
    proposals = _propose_names(crops, embeddings, labels, predictions, keyframes.groups)
    # An unconfident correction mostly reflects the backgrounds of the labelled deployments. At
    # any other, it may suggest only a name that the species model cannot predict.
    new_names = set(labels) - set(compress(prior.species, prior.probabilities.any(axis=0)))
    use_baseline = (
        ~crops["deployment"].isin(crops["deployment"][list(map(bool, labels))])
        & ~(proposals["is_confident"] | baseline["is_confident"])
        & ~proposals["proposed"].isin(new_names)
    )
    return proposals.mask(use_baseline, baseline, axis=0)


def _propose_names(
    crops: pd.DataFrame,
    embeddings: Floats,
    labels: list[str],
    predictions: SpeciesPredictions,
    groups: Mapping[str, str],
) -> pd.DataFrame:
    """Return the table of `propose_in_context`, by a vote over each visit's `predictions`."""
    species = np.array(predictions.species, object)
    if not (species != EMPTY).any():
        return pd.DataFrame(
            {"proposed": None, "chance": np.nan, "is_confident": False}, crops.index
        )
    is_label = np.array(labels, object)[:, None] == species
    probabilities = np.where(is_label.any(axis=1)[:, None], is_label, predictions.probabilities)
    # Other crops vote on the species, but not on whether a box is empty.
    empty_probabilities = probabilities[:, species == EMPTY].sum(axis=1).clip(max=1 - 1e-6)
    probabilities = probabilities * (species != EMPTY) / (1 - empty_probabilities[:, None])
    weights = _compute_vote_weights(crops) * (1 - empty_probabilities)
    for rows in crops.groupby("visit").indices.values():
        probabilities[rows] = _vote(probabilities[rows], weights[rows], embeddings[rows])
    suggestions = _select_suggestions(crops, probabilities)
    names, chances = _select_names(species, probabilities, groups, suggestions)
    is_empty = (empty_probabilities > 0.5) & (crops["score"].to_numpy() < _CERTAIN_ANIMAL_SCORE)
    chances = np.where(is_empty, empty_probabilities, chances)
    names = np.where(is_empty, EMPTY, names)
    names[chances <= _MIN_SUGGESTION_PROBABILITY] = None
    proposals = {
        "proposed": names,
        "chance": np.where(chances > _MIN_SUGGESTION_PROBABILITY, chances, np.nan),
        "is_confident": chances >= MIN_CONFIDENCE,
    }
    return pd.DataFrame(proposals, crops.index)


def _compute_vote_weights(crops: pd.DataFrame) -> Floats:
    """Weight large boxes with high scores most, and halve those that the frame's edge truncates."""
    boxes = crops[BOX_COLUMNS].to_numpy(float)
    is_truncated = (boxes[:, 0] < 0.01) | (boxes[:, 2] > 0.99)
    sizes = np.sqrt(compute_box_areas(boxes).clip(1e-6, 0.1))
    scores = crops["score"].fillna(1).clip(0.01).to_numpy()
    return np.asarray(scores * sizes * np.where(is_truncated, 0.5, 1))


def _compute_label_weights(crops: pd.DataFrame, labels: list[str]) -> Floats:
    """Return each crop's weight as a training sample.

    A box with a low score often shows only background, unless it is labelled as empty. The crops
    of a visit are near duplicates, so those with the same label share one sample's weight.
    """
    label_array = np.array(labels, object)
    scores = crops["score"].fillna(1).where(label_array != EMPTY, 1)
    crop_counts = scores.groupby([crops["visit"], label_array]).transform("size")
    return np.asarray(scores**_LABEL_SCORE_EXPONENT / crop_counts)


def _spread_keyframes(
    crops: pd.DataFrame, embeddings: Floats, keyframes: KeyframePredictions
) -> tuple[SpeciesPredictions, Floats]:
    """Give each crop the probabilities and features of its visit's most similar keyframes."""
    species, weights = keyframes.predictions.species, _compute_vote_weights(crops)
    values = np.hstack([keyframes.predictions.probabilities, keyframes.features], dtype=np.float32)
    keyframe_indices = np.full(len(crops), -1)
    keyframe_indices[keyframes.rows] = np.arange(len(keyframes.rows))
    spread_values = np.zeros((len(crops), values.shape[1]), np.float32)
    for rows in crops.groupby("visit").indices.values():
        if len(sources := rows[keyframe_indices[rows] >= 0]):
            similarities = embeddings[rows] @ embeddings[sources].T
            mixture = softmax(_SIMILARITY_SCALE * similarities + np.log(weights[sources]), axis=1)
            spread_values[rows] = mixture @ values[keyframe_indices[sources]]
    probabilities, features = np.hsplit(spread_values, [len(species)])
    return SpeciesPredictions(species, probabilities), features


def _vote(probabilities: Floats, weights: Floats, embeddings: Floats) -> Floats:
    """Return `probabilities` averaged over the crops of one visit that are given the same species.

    A crop takes the visit's species, unless it strongly favours another and resembles none of the
    crops that do not, so a mixed group keeps its species.
    """
    winner = (weights @ probabilities).argmax()
    is_dissenting = probabilities.max(axis=1) - probabilities[:, winner] >= _MIN_DISSENT_MARGIN
    if is_dissenting.any():
        similarities = embeddings[is_dissenting] @ embeddings[~is_dissenting].T
        is_dissenting[is_dissenting.copy()] = (
            similarities.max(axis=1, initial=0) < _MIN_SAME_ANIMAL_SIMILARITY
        )
    columns = np.where(is_dissenting, probabilities.argmax(axis=1), winner)
    averages = np.zeros_like(probabilities)
    for column in np.unique(columns):
        is_member = columns == column
        averages[is_member] = np.average(probabilities[is_member], 0, weights[is_member])
    return averages


def _select_suggestions(crops: pd.DataFrame, probabilities: Floats) -> Ints:
    """Return a column for each crop: of those nearly tied for the top, the survey's most frequent.

    A visit that shows little, such as eyeshine, is most probably a common species.
    """
    visit_sizes = crops.groupby("visit")["visit"].transform("size").to_numpy()
    expected_visit_counts = (1 / visit_sizes) @ probabilities
    is_tied = probabilities >= _MIN_TIE_RATIO * probabilities.max(axis=1, keepdims=True)
    return np.asarray((is_tied * expected_visit_counts).argmax(axis=1))


def _select_names(
    species: np.ndarray, probabilities: Floats, groups: Mapping[str, str], suggestions: Ints
) -> tuple[np.ndarray, Floats]:
    """Return each row's most probable species, or its group if only that reaches `MIN_CONFIDENCE`,
    and the probability of that name.

    If neither does, the species is the row's column in `suggestions`.
    """
    columns, chances = probabilities.argmax(axis=1), probabilities.max(axis=1)
    group_names, group_ids = np.unique(
        [groups.get(name, name) for name in species], return_inverse=True
    )
    group_chances = probabilities.sum(axis=1, where=group_ids == group_ids[columns, None])
    is_grouped = (chances < MIN_CONFIDENCE) & (group_chances >= MIN_CONFIDENCE)
    columns = np.where(group_chances >= MIN_CONFIDENCE, columns, suggestions)
    chances = probabilities[np.arange(len(columns)), columns]
    return (
        np.where(is_grouped, group_names.astype(object)[group_ids[columns]], species[columns]),
        np.where(is_grouped, group_chances, chances),
    )
