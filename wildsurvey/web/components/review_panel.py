"""Page components for the review widget and for audit progress."""

from collections.abc import Callable
from html import escape

import pandas as pd
import streamlit as st

from wildsurvey import resources
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.web.api.routes import STATIC_DIRECTORY, get_survey_url
from wildsurvey.web.api.scenes import ReviewQueue
from wildsurvey.web.colours import assign_species_colours
from wildsurvey.web.components import widgets
from wildsurvey.web.components.estimate_panel import render_result_card
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.estimating import compute_interval_history, estimate_results
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.review.audit_advice import recommend_audit_step
from wildsurvey.workflows.surveys import Survey

_REFRESH_SECONDS = 3
_NO_BOXES_CONFIDENCE = 2.0
"""A threshold above every score: no detection was displayed as counted, so an added box that
overlaps one is the same animal.
"""


def load_widget(name: str) -> Callable[..., object]:
    """Register and return the component `name` of `static/review`, with the shared styles."""
    styles = (STATIC_DIRECTORY / "review" / "widget.css").read_text("utf-8")
    return widgets.load_component(f"review/{name}", f"<style>{styles}</style>")


def render_review_widget(results: Results, queue: ReviewQueue, reviewer: str) -> None:
    """Render the review widget for `queue`.

    The widget calls its own HTTP routes, so key presses do not wait for a Streamlit rerun.
    """
    colours, most_common_species = (
        assign_species_colours(results),
        results.raw.objects["detected_as"].mode(),
    )
    names = [*results.listed_species, UNNAMED_SPECIES]
    audit = read_check(results) if queue.check else None
    is_manual = bool(audit and audit.is_manual)
    load_widget("review")(
        data={
            "url": f"{get_survey_url(results.survey)}/review",
            "queue": queue.model_dump(mode="json"),
            "species": [{"name": name, "colour": colours[name]} for name in dict.fromkeys(names)],
            "default_species": names[0] if is_manual else next(iter(most_common_species), names[0]),
            "manual": is_manual,
            "reviewer": reviewer,
            "run": results.run_id,
            "confidence": _NO_BOXES_CONFIDENCE if is_manual else results.confidence,
        },
        key=f"review-{results.survey.id}-{results.revision}-{hash(queue)}",
    )


def render_detector_remedies() -> None:
    """Render links to the two alternatives to a detector that fails: fine-tuning, and counting."""
    with st.container(horizontal=True):
        st.page_link(
            resources.PAGES / "review.py",
            label="Count random photos by hand →",
            query_params={"mode": "manual"},
        )
        widgets.render_page_link("model", "Fine-tune the detector")


@st.fragment(run_every=_REFRESH_SECONDS)
def render_audit_progress(survey: Survey) -> None:
    """Render the audit's progress and confidence interval history, refreshing periodically."""
    audit = read_check(load_results(survey))
    if audit is None:
        st.rerun()
    if not audit.is_manual:
        _render_progress_bar("Detections", audit.detections_done, audit.detections_needed)
    tile_label = "Photos" if audit.is_manual else "Tiles"
    _render_progress_bar(tile_label, audit.tiles_done, audit.tiles_needed)
    advice, survey_estimate = recommend_audit_step(audit), estimate_results(audit.results)
    is_success = not advice.next_item_type and survey_estimate.has_quotable_result
    (st.success if is_success else st.info)(escape_markdown(advice.message))
    if survey_estimate.has_detector_failure:
        render_detector_remedies()
    if audit.stage == "begun":
        return
    result = max(
        survey_estimate.species_results, key=lambda result: result.evidence.confirmed_count
    )
    render_result_card(result, is_compact=True)
    if result.is_quotable and result.lower != result.upper:
        steps = compute_interval_history(audit.results, result.species)
        st.html(_build_interval_html(steps.dropna().drop_duplicates("items")))


@st.fragment(run_every=_REFRESH_SECONDS)
def render_review_progress(survey: Survey) -> None:
    """Render the number of objects per review verdict, refreshing periodically."""
    objects = load_results(survey).objects
    verdict_counts = objects["review"][objects["detected_as"].notna()].value_counts()
    _render_progress_bar(
        "Reviewed",
        int(verdict_counts.sum() - verdict_counts.get("unreviewed", 0)),
        int(verdict_counts.sum()),
    )
    counts = {name: verdict_counts.get(name, 0) for name in ("confirmed", "rejected", "unsure")}
    counts["added"] = (objects["detected_as"].isna() & objects["animal_id"].notna()).sum()
    st.caption(", ".join(f"{count:,} {name}" for name, count in counts.items()))


def _render_progress_bar(label: str, completed_count: int, required_count: int) -> None:
    total_suffix = f" of {required_count:,}" if completed_count <= required_count else ""
    st.progress(
        min(completed_count / required_count, 1.0) if required_count else 1.0,
        f"{label}: {completed_count:,}{total_suffix}",
    )


def _build_interval_html(steps: pd.DataFrame) -> str:
    """Return the intervals as HTML bars, because redrawing a chart would delay keyboard input."""
    axis_min = steps["lower"].min()
    span = min(steps["upper"].max(), 2.5 * steps["upper"].iloc[-1]) - axis_min or 1
    bars = []
    for step in steps.itertuples():
        lower, centre, upper = (
            min(100 * (value - axis_min) / span, 100)
            for value in (step.lower, step.estimate, step.upper)
        )
        title = escape(f"{step.estimate:,.0f} ({step.lower:,.0f} to {step.upper:,.0f})")
        bars.append(
            f'<div title="{title}" style="display:flex;align-items:center;font-size:12px">'
            f'<span style="width:5em">{step.items:,.0f} items</span>'
            '<div style="flex:1;position:relative;height:10px">'
            f'<div style="position:absolute;inset:2px {100 - upper:.1f}% 2px {lower:.1f}%;'
            'background:#9cc7b6"></div>'
            f'<div style="position:absolute;left:{centre:.1f}%;width:3px;height:10px;'
            'background:#1f6f54"></div></div></div>'
        )
    return "".join(bars)
