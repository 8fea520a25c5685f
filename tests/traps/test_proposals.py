import numpy as np
import pandas as pd
import pytest

from wildsurvey.species.classification import SpeciesPredictions
from wildsurvey.traps.detection.proposals import KeyframePredictions, propose_in_context


def propose_names(probabilities, labels=(), embeddings=None, **columns):
    """Return the proposals for a crop per row of `probabilities`, over species "0", "1" and so on.

    `labels` are those of the first crops. By default, each crop is a visit of one deployment.
    """
    rows = np.arange(len(probabilities))
    defaults = {"visit": rows, "deployment": 1, "score": 1.0}
    crops = pd.DataFrame(defaults | columns).assign(x1=0.2, y1=0.2, x2=0.5, y2=0.5)
    embeddings = np.eye(len(rows)) if embeddings is None else np.array(embeddings, float)
    species = tuple(map(str, range(len(probabilities[0]))))
    predictions = SpeciesPredictions(species, np.array(probabilities))
    keyframes = KeyframePredictions(rows, predictions, embeddings, {})
    padded_labels = [*labels, *[""] * (len(rows) - len(labels))]
    return propose_in_context(crops, embeddings, padded_labels, keyframes)


@pytest.mark.parametrize(("last_row", "expected"), [([0.18, 0.22], "0"), ([0.2, 0.6], "1")])
def test_common_species_is_suggested_only_in_near_tie(last_row, expected):
    proposal = propose_names([[0.9, 0.05]] * 50 + [last_row]).iloc[-1]
    assert proposal.tolist() == [expected, pytest.approx(last_row[int(expected)]), False]


def test_label_does_not_lower_confidence_of_other_species_in_long_list():
    probabilities = np.zeros((2, 100))
    probabilities[0, 0], probabilities[1, 1] = 0.99, 0.8
    assert propose_names(probabilities, ["0"]).at[1, "chance"] == pytest.approx(0.8, abs=0.01)


@pytest.mark.parametrize(
    ("label", "deployment", "expected"), [("1", 1, "1"), ("1", 2, "0"), ("new", 2, "new")]
)
def test_unconfident_correction_reaches_other_deployment_only_for_new_species(
    label, deployment, expected
):
    proposals = propose_names(
        [[0.2, 0.01], [0.2, 0.01], [0.9, 0.01]],
        [label],
        [[1, 0], [0.99, 0.14], [0, 1]],
        deployment=[1, deployment, 1],
    )
    assert proposals.loc[1, ["proposed", "is_confident"]].tolist() == [expected, False]


def test_label_on_low_scoring_box_does_not_rename_similar_crop():
    probabilities, embeddings = [[0.8, 0.1]] * 3, [[1, 0], [1, 0], [0, 1]]
    for score, expected in ((0.95, "1"), (0.3, "0")):
        proposals = propose_names(probabilities, ["1"], embeddings, score=[score, 1, 1])
        assert proposals.at[1, "proposed"] == expected
