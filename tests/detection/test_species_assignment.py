import numpy as np
import pytest

from wildsurvey.detection.species_assignment import apply_neighbour_priors
from wildsurvey.species.species_list import Species, choose_listed_names
from wildsurvey.values import Detections

CLASSES = ("cattle", "buffalo", "kob", "topi")
AMBIGUOUS, KOB, BUFFALO = [0.1, 0.1, 0.35, 0.45], [0.01, 0.01, 0.97, 0.01], [0.01, 0.97, 0.01, 0.01]


def assign_class_ids(x_positions, probabilities):
    boxes = np.array([[x, 0, x + 30, 30] for x in x_positions], float)
    scores, class_ids = np.full(len(boxes), 0.9), np.zeros(len(boxes), int)
    detections = apply_neighbour_priors(
        Detections(boxes, scores, class_ids, np.array(probabilities))
    )
    return detections.class_ids.tolist()


def test_prior_leaves_isolated_ambiguous_animal_unnamed():
    assert assign_class_ids([0], [AMBIGUOUS]) == [4]
    assert assign_class_ids([0, 5000, 5050], [AMBIGUOUS, KOB, KOB]) == [4, 2, 2]


def test_prior_gives_ambiguous_animal_its_herd_species():
    assert assign_class_ids([0, 50, 100], [AMBIGUOUS, KOB, KOB]) == [2, 2, 2]


def test_prior_keeps_distinct_animal_in_another_herd():
    assert assign_class_ids(range(0, 400, 20), [BUFFALO] + 19 * [KOB]) == [1] + 19 * [2]


@pytest.mark.parametrize(
    ("neighbour_box", "neighbour_probabilities", "expected_score"),
    [
        ([60, 0, 90, 30], KOB, 0.5),
        ([600, 0, 630, 30], KOB, 0.2),
        ([60, 0, 160, 100], KOB, 0.2),
        ([60, 0, 90, 30], [1, 0, 0, 0], 0.223),
    ],
    ids=["herd", "distant", "larger", "other species"],
)
def test_isolation_penalty_spares_detection_with_similar_neighbour(
    neighbour_box, neighbour_probabilities, expected_score
):
    boxes, scores = np.array([[0, 0, 30, 30.0], neighbour_box]), np.array([0.5, 1])
    probabilities = np.array([KOB, neighbour_probabilities])
    detections = Detections(boxes, scores, np.zeros(2, int), probabilities)
    assert apply_neighbour_priors(detections, np.log(4)).scores == pytest.approx(
        [expected_score, 1], abs=1e-3
    )
    assert apply_neighbour_priors(detections, 0).scores.tolist() == [0.5, 1]
    assert len(apply_neighbour_priors(detections[scores > 1], 1)) == 0


@pytest.mark.parametrize(
    ("names", "probabilities", "expected"),
    [
        (["Buffalo", "kob"], [0.8, 0.18, 0.01, 0.01], "Buffalo"),
        (["Buffalo", "kob"], [0.994, 0.002, 0.002, 0.002], "animal"),
        (["Buffalo", "hippo"], [0.8, 0.18, 0.01, 0.01], "animal"),
        (["hippo"], KOB, "animal"),
        (["kob", "topi"], [0.05, 0.05, 0.45, 0.45], "animal"),
    ],
)
def test_choose_listed_names_limits_names_to_the_list(names, probabilities, expected):
    species_list = [Species(name=name) for name in names]
    assert choose_listed_names(np.array([probabilities]), CLASSES, species_list).tolist() == [
        expected
    ]


def test_choose_listed_names_sums_merged_species():
    species_list = [Species(name=name) for name in CLASSES[:2]]
    species_list.append(Species(name="antelope", aliases=("kob", "topi")))
    assert choose_listed_names(np.array([AMBIGUOUS]), CLASSES, species_list).tolist() == [
        "antelope"
    ]
