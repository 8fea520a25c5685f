"""Random sequences of decisions, renames, imports and audits never break an invariant."""

import numpy as np
import pytest

from benchmarks.true_boxes import store_boxes
from tests.audited_surveys import generate_objects
from tests.hand_flights import add_photos
from tests.review.invariants import TOLERANCE, assert_estimates_consistent
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check, draw_manual_count
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.freezing import list_frozen_results
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import add_animals, decide, finish_tiles
from wildsurvey.workflows.species import rename_species

VERDICTS = ["confirmed", "confirmed", "rejected", "unsure", "unreviewed"]


def choose_species(results, rng):
    return str(rng.choice([entry.name for entry in results.species_list]))


def decide_randomly(results, rng):
    objects = results.objects.sort_values("confidence")
    ids = objects.index if rng.random() < 0.5 else rng.permutation(objects.index)
    species = choose_species(results, rng) if rng.random() < 0.5 else None
    decide(results, ids[: rng.integers(1, 120)], str(rng.choice(VERDICTS)), species)


def add_randomly(results, rng):
    corners = rng.uniform(0, 290, (rng.integers(1, 15), 2))
    boxes = np.hstack([corners, corners + 6])
    add_animals(results, rng.choice(results.images.index), boxes, choose_species(results, rng))


def rename_randomly(results, rng):
    rename_species(results.survey, choose_species(results, rng), f"name {rng.integers(10**9)}")


def import_randomly(results, rng):
    survey, photo_count = results.survey, len(results.images)
    centre_m = (100 * rng.integers(6), -31 * (photo_count - 17))
    add_photos(survey, survey.directory / f"import{photo_count}", [centre_m], photo_count)
    paths = load_results(survey).images["path"].iloc[-1:]
    store_boxes(survey, generate_objects(paths, 10, 0, 1, rng.integers(100)))
    match_animals(survey)


def audit_randomly(results, rng):
    if read_check(results) is None or rng.random() < 0.3:
        (draw_manual_count if rng.random() < 0.3 else draw_check)(results.survey, rng.integers(100))
    audit = read_check(load_results(results.survey))
    ids = audit.queue.index[:120]
    is_false = rng.random(len(ids)) < 0.2
    decide(audit.results, ids[is_false], "rejected", check=audit)
    decide(audit.results, ids[~is_false], "confirmed", check=audit)
    add_randomly(audit.results, rng)
    finish_tiles(audit, audit.stored.tiles.index[: 14 if audit.is_manual else 100])


OPERATIONS = [decide_randomly] * 3 + [add_randomly, rename_randomly, import_randomly]
OPERATIONS += [audit_randomly] * 2


@pytest.mark.usefixtures("reviewer")
@pytest.mark.parametrize("seed", range(3))
def test_random_operations_preserve_invariants(survey, seed):
    rng = np.random.default_rng(seed)
    for operation in [audit_randomly, *rng.permutation(OPERATIONS)]:
        results, was_quotable = load_results(survey), estimate_survey(survey).has_quotable_result
        audit, frozen_count = read_check(results), len(list_frozen_results(survey))
        operation(results, rng)

        survey_estimate, new_audit = estimate_survey(survey), read_check(load_results(survey))
        assert_estimates_consistent(survey_estimate.headline, survey_estimate.confirmed)
        for estimate in survey_estimate.estimates:
            result = survey_estimate.get_result(estimate.species)
            assert result.evidence.confirmed_count <= estimate.estimate + TOLERANCE
            expected_values = {
                "unreviewed": estimate.seen,
                "minimum": result.evidence.confirmed_count,
                "estimate": estimate.estimate,
            }
            assert result.value == expected_values[result.status]
        if was_quotable and new_audit and new_audit.stored.id != audit.stored.id:
            assert len(list_frozen_results(survey)) == frozen_count + 1
