"""Components shared by several pages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from wildsurvey import jobs, resources
from wildsurvey.errors import WildSurveyError
from wildsurvey.store.job_records import Job
from wildsurvey.values import Progress
from wildsurvey.web.api.routes import (
    SAMPLE_IMPORT_MESSAGE,
    STATIC_DIRECTORY,
    STATIC_URL,
    get_survey_url,
)
from wildsurvey.web.files import as_file as as_file
from wildsurvey.web.session import get_current_survey
from wildsurvey.web.text import escape_markdown, format_count, format_duration
from wildsurvey.workflows.detectors import is_run_without_detector
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.sample.audit import has_simulated_audit
from wildsurvey.workflows.surveys import Survey

SIMULATED_BADGE = ":blue-badge[Simulated]"


def initialise_page(title: str) -> tuple[Survey, Results]:
    """Render the page header and any job progress or error. Return the current
    survey and results.
    """
    survey = get_current_survey()
    job = jobs.read_job(survey)
    results = load_results(survey)
    render_page_header(title, results.settings.name)
    if results.settings.simulated:
        st.caption(
            f"{format_simulation_notice(survey)} The imagery is computer-drawn, and the real "
            "detector found its animals."
        )
    render_job_status(results, job)
    return survey, results


def format_simulation_notice(survey: Survey) -> str:
    """Return the Markdown badge of a simulated survey, and a note if its audit is simulated too."""
    audit_note = " Guided check answered from the simulation's truth."
    return SIMULATED_BADGE + audit_note * has_simulated_audit(survey)


def render_job_status(results: Results, job: Job | None) -> None:
    """Render the progress of an active `job`, or the error of one that left work pending."""
    if job and job.is_active:
        render_job_progress(results.survey)
    elif job and job.state == "failed" and (results.waiting or not results.matched):
        st.error(escape_markdown(job.message))


def render_sample_notice() -> None:
    """Render the notice that replaces an import form in a simulated survey."""
    st.info(SAMPLE_IMPORT_MESSAGE, icon=":material/lock:")


def render_page_header(title: str, survey_name: str) -> None:
    """Render the header "`title`: `survey_name`"."""
    st.header(f"{title}: {escape_markdown(survey_name)}", anchor=False)


def create_viewport_row() -> DeltaGenerator:
    """Return a horizontal container that `app.css` stretches to the viewport's remaining height."""
    return st.container(horizontal=True, key="viewport-row")


def render_page_link(page: str, label: str) -> None:
    """Render a link to `page`, which is a page script's name without the extension."""
    st.page_link(resources.PAGES / f"{page}.py", label=f"{label} →")


def navigate_to_page(page: str) -> None:
    """Switch to `page`, which is a page script's name without the extension."""
    st.switch_page(resources.PAGES / f"{page}.py")


def render_detection_button(survey: Survey, results: Results) -> None:
    """Render the button that starts or resumes detection or photo matching, if
    either is pending.
    """
    job, unprocessed_count = jobs.read_job(survey), int((~results.images["searched"]).sum())
    if job and job.is_active:
        return
    if results.waiting:
        label = f"Find animals in {format_count(unprocessed_count, 'image')}"
    elif is_run_without_detector(survey):
        label = f"Find animals in {format_count(len(results.images), 'image')}"
    elif not results.matched and unprocessed_count < len(results.images):
        label = "Match the photos"
        st.caption(
            "The photos have changed since they were matched. Until they are matched again, an "
            "animal that shows in several may be missed or counted twice."
        )
    elif unprocessed_count:
        label = f"Try the {format_count(unprocessed_count, 'unread image')} again"
    else:
        return
    is_primary = results.waiting or not results.matched
    st.button(
        label,
        type="primary" if is_primary else "secondary",
        on_click=jobs.start_detection,
        args=(survey,),
    )


def load_component(path: str, styles: str = "") -> Callable[..., Any]:
    """Register and return the component defined by `path`.html and the `mount` function of
    `path`.js, in the static directory. `styles` is HTML that precedes the component's.
    """
    module_url = f'location.origin + "{STATIC_URL}/{path}.js"'
    return st.components.v2.component(
        path.replace("/", "_"),
        html=styles + (STATIC_DIRECTORY / f"{path}.html").read_text("utf-8"),
        js=f"const {{ mount }} = await import({module_url});\nexport default mount;\n",
    )


def render_import_sources(
    survey: Survey, submit_label: str, caption: str, upload_subdirectory: str = "", prompt: str = ""
) -> tuple[bool, str | None]:
    """Render the upload area, its failures, and a form for a path with `caption` below it.

    Return whether an upload has just finished, and the path's text if it was just submitted.
    """
    upload_column, path_column = st.columns(2, gap="large")
    with upload_column:
        failures = _render_upload_area(survey, upload_subdirectory, prompt)
    with path_column, st.form("by_name", border=False):
        path_text = st.text_input("Or name a folder or file on this computer")
        is_submitted = st.form_submit_button(submit_label)
        st.caption(caption)
    for failure in failures or ():
        st.error(escape_markdown(failure))
    return failures is not None, path_text if is_submitted else None


def _render_upload_area(survey: Survey, upload_subdirectory: str, prompt: str) -> list[str] | None:
    """Render the drag-and-drop upload area.

    Return the failure messages if an upload has just finished, and None otherwise.
    """
    state = load_component("upload")(
        data={
            "url": f"{get_survey_url(survey)}/uploads",
            "subdirectory": upload_subdirectory,
            "prompt": prompt,
        },
        key=f"upload-{survey.id}",
        on_finished_change=lambda: None,
    )
    return list(state.finished["failures"]) if state.finished else None


@contextmanager
def display_errors() -> Iterator[None]:
    """Catch a `WildSurveyError`, render it inline, and continue with the rest of the page."""
    try:
        yield
    except WildSurveyError as error:
        st.error(escape_markdown(error))


@contextmanager
def display_progress(label: str) -> Iterator[Progress]:
    """Yield a callback that updates a progress bar with a fraction. The bar is removed on exit."""
    bar, displayed_percent = st.progress(0, label), 0

    def update_progress(fraction: float) -> None:
        nonlocal displayed_percent
        if int(100 * fraction) > displayed_percent:
            displayed_percent = int(100 * fraction)
            bar.progress(displayed_percent, label)

    try:
        yield update_progress
    finally:
        bar.empty()


@st.fragment(run_every=0.7)
def render_job_progress(survey: Survey) -> None:
    """Poll the active job and render its progress and a Cancel button. Rerun
    the page when it ends.
    """
    job = jobs.read_job(survey)
    if not (job and job.is_active):
        st.rerun()
    label = {"starting": job.message or "Starting the detection run", "cancelling": "Stopping"}.get(
        job.state, f"{job.message or 'Finding animals'}: {job.fraction:.0%}"
    )
    if job.state == "running" and job.seconds_left is not None:
        label += f", about {format_duration(job.seconds_left)} left"
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        st.progress(job.fraction, f"{label}. You may close this tab.")
        st.button("Cancel", on_click=jobs.cancel_detection, args=(survey,))
