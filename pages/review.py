"""Review page: audit a random sample to correct the estimate, or review selected detections."""

from typing import get_args

import streamlit as st

from wildsurvey import jobs
from wildsurvey.store.decisions import Verdict
from wildsurvey.web.api.scenes import ReviewQueue
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.components.review_panel import (
    render_audit_progress,
    render_review_progress,
    render_review_widget,
)
from wildsurvey.web.components.species_form import render_species_editor
from wildsurvey.web.sample_controls import render_sample_audit_button
from wildsurvey.workflows.checking import GuidedAudit, has_outdated_audit, read_check
from wildsurvey.workflows.detectors import is_run_without_detector
from wildsurvey.workflows.drawing import draw_check, draw_manual_count
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.queues import ReviewFilter, ReviewSortOrder, list_unit_names
from wildsurvey.workflows.reviewing import get_default_reviewer

MODE_LABELS = {
    "detections": "Check detections",
    "tiles": "Check ground",
    "manual": "Manual count",
    "chosen": "Review by choice",
    "images": "Whole images",
    "species": "Species list",
}
ORDER_LABELS: dict[ReviewSortOrder, str] = {
    "surest": "Most confident first",
    "least sure": "Least confident first",
    "species": "By species",
    "unit": "By unit",
    "image": "By image",
}
AUDIT_INSTRUCTIONS = (
    "Every detector misses some animals and mistakes other things for animals. The **guided "
    "check** measures both, and corrects the estimate.\n\n"
    "1. **Check detections**: say of 100 or more random detections what each really is.\n"
    "2. **Check ground**: click the missed animals in 100 or more random tiles.\n\n"
    "It takes about half an hour, and the app says when more would not pay. Settle the imagery, "
    "the detector and its confidence threshold first: a change to those needs a new sample."
)
MANUAL_INSTRUCTIONS = (
    "Where the detector fails, a **manual count** gives an unbiased estimate without it.\n\n"
    "The app shows the photos, or blocks of a mosaic, in random order. Click every animal in 30 or "
    "more of them. The fewer photos have animals, the more you must count, and the app says when "
    "more would not pay. Your boxes can also be used to fine-tune the detector."
)


def render_mode_selector(default_mode: str) -> str:
    """Render the mode selector and return the mode, which the URL stores to survive a reload."""
    requested_mode = st.query_params.get("mode")
    # A link can request another mode while the selector's state exists.
    if requested_mode in MODE_LABELS and requested_mode != st.session_state.get("review-url-mode"):
        st.session_state["review-mode"] = requested_mode
    st.session_state.setdefault(
        "review-mode", requested_mode if requested_mode in MODE_LABELS else default_mode
    )
    mode = st.segmented_control(
        "Review",
        list(MODE_LABELS),
        format_func=MODE_LABELS.__getitem__,
        required=True,
        label_visibility="collapsed",
        key="review-mode",
    )
    st.query_params["mode"] = st.session_state["review-url-mode"] = str(mode)
    return str(mode)


def render_audit_start(results: Results, audit: GuidedAudit | None, is_manual: bool) -> None:
    """Render the instructions for an audit or a manual count, and the button that draws its sample.

    `audit` is the current sample of the other type, which the new one would replace.
    """
    if has_outdated_audit(results):
        st.warning(
            "The detections or the imagery have changed, so the sample must be drawn again. Every "
            "decision is kept, and will not be asked for twice."
        )
    st.markdown(MANUAL_INSTRUCTIONS if is_manual else AUDIT_INSTRUCTIONS)
    is_pending = results.waiting or not results.matched
    if not is_manual and (is_pending or is_run_without_detector(results.survey)):
        st.info("The detection run must finish first.")
        widgets.render_detection_button(results.survey, results)
        return
    label = "Start the manual count" if is_manual else "Start the guided check"
    question = (
        f"This replaces the {'guided check' if is_manual else 'manual count'} as the source of the "
        "estimate. Every decision is kept, and a result that is fit to quote is frozen first."
    )
    if (
        render_confirm_button(label, question, "draw")
        if audit
        else st.button(label, type="primary")
    ):
        with widgets.display_errors():
            if is_pending:
                jobs.start_manual_count(results.survey)
            else:
                with st.spinner("Drawing the random sample"):
                    (draw_manual_count if is_manual else draw_check)(results.survey)
            st.rerun()


def render_review_filters(results: Results) -> ReviewFilter:
    """Render the sort order and filter inputs, and return their values."""
    order = st.selectbox("Order", list(ORDER_LABELS), format_func=ORDER_LABELS.__getitem__)
    verdicts = st.multiselect("Verdict", get_args(Verdict), ["unreviewed"], placeholder="Any")
    species = st.multiselect(
        "Species", sorted(results.objects["species"].unique()), placeholder="Any"
    )
    units = st.multiselect("Unit or zone", list_unit_names(results), placeholder="Any")
    confidence_range = st.slider("Confidence", 0.0, 1.0, (0.0, 1.0), 0.01)
    list_filters = {"species": species, "verdicts": verdicts, "units": units}
    return ReviewFilter.model_validate(
        list_filters | {"confidence": confidence_range, "order": order}
    )


survey, results = widgets.initialise_page("Review")
audit = read_check(results)
mode = render_mode_selector("manual" if audit and audit.is_manual else "detections")
is_manual, is_audit_mode = mode == "manual", mode in ("detections", "tiles", "manual")
if mode == "species":
    render_species_editor(results)
elif results.images.empty or not (is_manual or results.images["searched"].any()):
    st.info("There are no detections to review yet. A **Manual count** needs only imagery.")
    widgets.render_detection_button(survey, results)
    widgets.render_page_link("survey", "Add imagery")
elif is_audit_mode and (audit is None or audit.is_manual != is_manual):
    render_audit_start(results, audit, is_manual)
    render_sample_audit_button(results)
else:
    main, side_column = st.columns([7, 2], gap="medium")
    with side_column:
        if is_audit_mode:
            render_sample_audit_button(results)
        (render_audit_progress if is_audit_mode else render_review_progress)(survey)
        review_filter = render_review_filters(results) if mode == "chosen" else ReviewFilter()
        widgets.render_page_link("estimate", "Read the estimate")
        reviewer = st.text_input("Reviewer", get_default_reviewer(survey), max_chars=100)
    with main:
        audit_id = audit.stored.id if audit and is_audit_mode else None
        render_review_widget(
            results,
            ReviewQueue.model_validate(
                {"kind": "tiles" if is_manual else mode, "choice": review_filter, "check": audit_id}
            ),
            reviewer,
        )
