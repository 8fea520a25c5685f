"""Components shared by the camera-trap pages."""

from collections.abc import Callable, Iterable, Sequence

import pandas as pd
import streamlit as st

from wildsurvey import jobs
from wildsurvey.errors import ImageryError, WildSurveyError
from wildsurvey.networks import hub
from wildsurvey.traps.detection import detectors
from wildsurvey.web.components import widgets
from wildsurvey.web.session import get_current_survey
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.workflows.surveys import read_settings
from wildsurvey.workflows.traps import rendering, searching
from wildsurvey.workflows.traps.results import Study, change_trap_settings, load_study

_ERROR_KEY = "trap_problem"


def initialise_trap_page(title: str, *, requires_data: bool = True) -> Study:
    """Render the page header, job progress and any stored error, and return the study.

    If `requires_data` is true and there are no deployments, link to the Cards page and stop the
    script.
    """
    survey = get_current_survey()
    settings = read_settings(survey)
    widgets.render_page_header(title, settings.name)
    if settings.simulated:
        st.caption(
            f"{widgets.SIMULATED_BADGE} The sample's trap photos are computer-drawn, and come with "
            "their true labels."
        )
    if (job := jobs.read_job(survey)) and job.is_active:
        widgets.render_job_progress(survey)
    if error := st.session_state.pop(_ERROR_KEY, None):
        st.error(escape_markdown(error))
    study = load_study(survey)
    if requires_data and not study.deployments:
        st.info("This survey has no camera-trap photos or records yet.")
        widgets.render_page_link("trap_cards", "Add cards")
        st.stop()
    return study


def run_callback(callback: Callable[..., object], *arguments: object) -> None:
    """Call `callback` with `arguments`, storing a `WildSurveyError` for the
    page header to display.
    """
    try:
        callback(*arguments)
    except WildSurveyError as error:
        st.session_state[_ERROR_KEY] = error


def render_gap_input(study: Study) -> None:
    """Render the visit gap input. The gap is a survey setting, shared by all pages and exports."""
    key = f"gap-{study.survey.id}"
    st.session_state[key] = study.settings.gap_minutes

    def save_gap() -> None:
        # An emptied box gets the stored gap back on the next run.
        if st.session_state[key] is not None:
            change_trap_settings(study.survey, gap_minutes=st.session_state[key])

    st.number_input(
        "Gap between visits, in minutes",
        0.0,
        100_000.0,
        None,
        step=1.0,
        format="%g",
        key=key,
        help="A new visit starts when a species has been away from a station for longer than this.",
        on_change=save_gap,
        width=260,
    )


def render_warnings(study: Study) -> None:
    """Render the number of unreviewed visits and the study's warnings."""
    if unreviewed_count := int((~study.visits["reviewed"]).sum()):
        st.caption(
            f"Not yet reviewed: {unreviewed_count:,} of {format_count(len(study.visits), 'visit')}."
        )
    if study.cautions:
        st.warning("  \n".join(map(escape_markdown, study.cautions)))


def render_detection_controls(study: Study) -> None:
    """Render buttons that download missing models and process pending photos, unless a job is
    active.
    """
    survey = study.survey
    (unlabelled_count, unembedded_count), job = (
        searching.count_pending_photos(survey),
        jobs.read_job(survey),
    )
    if job and job.is_active:
        return
    if job and job.state == "failed" and (unlabelled_count or unembedded_count):
        st.error(escape_markdown(job.message))
    has_detector = detectors.select_trap_detector(study.settings.model) is not None
    is_required = {
        hub.TRAP_DETECTOR: unlabelled_count and not has_detector,
        hub.EMBEDDER: unlabelled_count or unembedded_count,
    }
    if missing_models := [
        model for model in is_required if is_required[model] and not hub.is_available_offline(model)
    ]:
        st.info(
            "\n\n".join(
                escape_markdown(hub.format_download_instructions(model)) for model in missing_models
            )
        )
        label = f"Download the models (up to {sum(model.megabytes for model in missing_models)} MB)"
        render_download_button(label, searching.download_models, primary=True)
    if unlabelled_count and has_detector:
        label = f"Find animals in {format_count(unlabelled_count, 'photo')}"
    elif unembedded_count and not missing_models:
        label = f"Prepare {format_count(unembedded_count, 'photo')} for naming"
    else:
        return
    st.button(label, type="primary", on_click=jobs.start_trap_detection, args=(survey,))


def render_download_button(
    label: str, download: Callable[[], None], *, primary: bool = False
) -> None:
    """Render a button that calls `download` and then reruns the page."""
    if st.button(label, type="primary" if primary else "secondary"):
        with widgets.display_errors():
            with st.spinner("Downloading and converting. No photo leaves this computer."):
                download()
            st.rerun()


def render_photo_grid(
    study: Study, photo_ids: Iterable[int], captions: Sequence[str], column_count: int
) -> None:
    """Render captioned photos with their boxes. A video shows the frame with
    the most detections.
    """
    columns = [column for _ in captions[::column_count] for column in st.columns(column_count)]
    for column, photo_id, caption in zip(columns, photo_ids, captions, strict=False):
        try:
            column.image(
                rendering.render_photo(study, photo_id), escape_markdown(caption), "stretch"
            )
        except ImageryError as error:
            column.caption(escape_markdown(f"{caption}. {error}"))


def render_sighting_crop(study: Study, sighting: pd.Series) -> None:
    """Render the crop of `sighting`, or the error message if its image is unreadable."""
    try:
        st.image(rendering.render_crop(study, sighting), width="stretch")
    except ImageryError as error:
        st.caption(escape_markdown(error))
