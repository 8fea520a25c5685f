"""Answer a sample survey's audit from the simulation's ground truth, or discard those answers."""

from pathlib import Path

import pandas as pd

from wildsurvey.errors import SurveyError
from wildsurvey.review.annotations import resolve_annotations
from wildsurvey.store.decisions import read_decisions
from wildsurvey.store.surveys import Survey
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import SIMULATED_REVIEWER, decide
from wildsurvey.workflows.sample.catalogue import find_sample_year
from wildsurvey.workflows.sample.reviewer import SimulatedReviewer

_AUDIT_SEED = 0
_DETECTION_COUNT, _TILE_COUNT = 300, 400


def complete_sample_audit(survey: Survey) -> None:
    """Complete the survey's current audit from the ground truth, first drawing one if necessary.

    Answers that the user has given in that audit are kept. Raises SurveyError if `survey` is not a
    sample survey or detection is incomplete.
    """
    if (year := find_sample_year(survey)) is None:
        raise SurveyError(f"{survey.directory} is not a sample survey, so it has no ground truth.")
    results = load_results(survey)
    if read_check(results) is None:
        draw_check(survey, _AUDIT_SEED)
    image_ids = {path.name: image_id for image_id, path in results.images["path"].items()}
    truth = pd.read_csv(year.data_directory / "true_boxes.csv")
    truth["image_id"] = [image_ids.get(Path(source).name) for source in truth["source"]]
    truth = truth.dropna(subset="image_id").astype({"image_id": int})
    reviewer = SimulatedReviewer(survey, truth, name=SIMULATED_REVIEWER)
    reviewer.run_audit(_DETECTION_COUNT, _TILE_COUNT)


def has_simulated_audit(survey: Survey) -> bool:
    """Return whether any current review decision was made from the simulation's ground truth."""
    return not _list_simulated_annotation_ids(survey).empty


def restart_sample_audit(survey: Survey) -> None:
    """Revert the simulated decisions and draw a new audit. The user's own decisions are kept."""
    results = load_results(survey)
    is_simulated = results.detections["mark"].isin(_list_simulated_annotation_ids(survey))
    decide(results, results.detections.index[is_simulated], "unreviewed")
    draw_check(survey)


def _list_simulated_annotation_ids(survey: Survey) -> pd.Series:
    with survey.connect() as db:
        annotations = resolve_annotations(read_decisions(db))
    return annotations["mark"][annotations["reviewer"] == SIMULATED_REVIEWER]
