"""Determine a survey's completed stages and next steps, from planning to reporting."""

from dataclasses import dataclass

from wildsurvey.workflows.checking import GuidedAudit, read_check
from wildsurvey.workflows.detectors import is_run_without_detector
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.planning import get_area_distance_warning
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.audit_advice import recommend_audit_step
from wildsurvey.workflows.review.status_text import format_reason
from wildsurvey.workflows.summaries.contents import get_data_types
from wildsurvey.workflows.traps.results import Study, load_study
from wildsurvey.workflows.traps.searching import count_pending_photos


@dataclass(frozen=True)
class WorkflowStep:
    """A step: the name of its page, the label of its button, and the reason shown to the user."""

    page: str
    action: str
    reason: str = ""


@dataclass(frozen=True)
class SurveyProgress:
    """A survey's position in its workflow."""

    stages: dict[str, bool]
    """Whether each stage is complete, in workflow order."""
    steps: list[WorkflowStep]
    """The recommended step, then alternatives for a user who cannot or need not take it."""


_ADD_IMAGERY = WorkflowStep("survey", "Add imagery", "Fly the plan, then add the photos.")
_ADD_CARDS = WorkflowStep("trap_cards", "Add cards", "Add the cameras' cards, or their records.")


def assess_progress(results: Results) -> SurveyProgress:
    """Return the progress of the aerial survey or, if there is no imagery, of the trap study."""
    data_types = get_data_types(results.survey)
    if results.images.empty and data_types.has_traps:
        study = load_study(results.survey)
        if len(study.photos) or not data_types.has_aerial:
            return _assess_trap_progress(study)
    is_detected = bool(results.images["searched"].any() and results.matched and not results.waiting)
    audit = read_check(results) if is_detected else None
    has_plan = not results.unit_shapes.empty
    # Planning is optional, so it is not a stage of a survey that was flown without a plan.
    stages = {"Plan": has_plan} if has_plan or results.images.empty else {}
    stages["Imagery"] = not results.images.empty
    if not is_run_without_detector(results.survey):
        stages["Detection run"] = is_detected
    stages[_get_audit_name(audit).capitalize()] = audit is not None and audit.stage == "enough"
    stages["Report"] = False
    if results.images.empty:
        steps = _list_initial_steps(has_plan) + [_ADD_CARDS] * data_types.has_traps
    elif is_detected:
        steps = _list_area_steps(results) + _list_audit_steps(results)
    elif results.waiting or not results.matched:
        steps = [WorkflowStep("survey", "Go to the detection run", "Find the animals.")]
    else:
        steps = [WorkflowStep("survey", "See why", "None of the imagery could be read.")]
    return SurveyProgress(stages, steps)


def _get_audit_name(audit: GuidedAudit | None) -> str:
    return "manual count" if audit and audit.is_manual else "guided check"


def _list_initial_steps(has_plan: bool) -> list[WorkflowStep]:
    if has_plan:
        return [_ADD_IMAGERY]
    reason = "Lay transects over your park, and get the files to fly them."
    return [
        WorkflowStep("plan", "Plan the flight", reason),
        WorkflowStep("survey", "Already flown? Add the imagery"),
    ]


def _list_area_steps(results: Results) -> list[WorkflowStep]:
    """Return the step that would let the counts be scaled to an area, if one is needed."""
    if distance_warning := get_area_distance_warning(results):
        return [WorkflowStep("estimate", "Change the survey area", distance_warning)]
    if results.footprints.empty and (results.images["kind"] == "photo").any():
        reason = "The photos' footprints are unknown, so the counts have no area or density."
        return [WorkflowStep("flights", "Enter the flight's details", reason)]
    survey_estimate = estimate_results(results)
    if survey_estimate.method == "sample" and survey_estimate.area_km2 is None:
        reason = "The counts need the survey area, to be scaled up to it."
        return [WorkflowStep("estimate", "Give the survey area", reason)]
    return []


def _list_audit_steps(results: Results) -> list[WorkflowStep]:
    if (audit := read_check(results)) is None:
        reason = "Check a few hundred random pictures, to correct the detector's mistakes."
        return [WorkflowStep("review", "Start the guided check", reason)]
    if audit.stage != "enough":
        reason = recommend_audit_step(audit).message
        return [WorkflowStep("review", f"Go on with the {_get_audit_name(audit)}", reason)]
    survey_estimate = estimate_results(results)
    if survey_estimate.has_quotable_result:
        return [
            WorkflowStep(
                "report", "Get the report", "The estimates are checked and ready to share."
            )
        ]
    report_step = WorkflowStep("report", "Report the minimum counts", "No animals were found.")
    if not survey_estimate.species_results:
        return [report_step]
    main_result = max(
        survey_estimate.species_results,
        key=lambda result: (result.reason == "detector failure", result.evidence.observed_count),
    )
    if main_result.reason == "detector failure":
        step = WorkflowStep("model", "Fine-tune the detector", format_reason(main_result))
    else:
        step = WorkflowStep("review", "Review more", format_reason(main_result))
    return [step, report_step]


def _assess_trap_progress(study: Study) -> SurveyProgress:
    has_photos = not study.photos.empty
    is_detected = has_photos and not count_pending_photos(study.survey)[0]
    is_reviewed = is_detected and bool(study.visits["reviewed"].all())
    stages = {
        "Cards": has_photos,
        "Detection run": is_detected,
        "Check visits": is_reviewed,
        "Report": False,
    }
    report_step = WorkflowStep("report", "Get the report", "Every trap visit is checked.")
    if not has_photos:
        steps = [_ADD_CARDS]
    elif not is_detected:
        steps = [WorkflowStep("trap_cards", "Go to the detection run", "Find the animals.")]
    elif not is_reviewed:
        reason = "Check the species and counts of the trap visits, which the report rests on."
        steps = [WorkflowStep("trap_review", "Check visits", reason), report_step]
    else:
        steps = [report_step]
    return SurveyProgress(stages, steps)
