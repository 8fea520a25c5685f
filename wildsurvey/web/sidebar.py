"""Sidebar controls that select, create and open a survey."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from wildsurvey.errors import WildSurveyError
from wildsurvey.web.components import widgets
from wildsurvey.web.files import as_file
from wildsurvey.web.navigation import PageEntry
from wildsurvey.web.session import get_current_survey, get_survey_labels, switch_survey
from wildsurvey.web.survey_dialogs import open_creation_dialog
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows import surveys
from wildsurvey.workflows.archiving import unpack_survey
from wildsurvey.workflows.surveys import Survey

_MAX_RECENT_SURVEYS = 6
_ERROR_KEY = "sidebar_error"


def render_sidebar(current_page: PageEntry) -> None:
    """Render the survey menu and the New survey and Open buttons."""
    current_survey, labels = get_current_survey(), get_survey_labels()
    # A popover closes when its key changes.
    key = f"{current_survey.id}-{current_page.name}"
    with st.sidebar:
        # Unlike a select box, a popover's label wraps, so a long name keeps its year.
        with st.popover(
            escape_markdown(labels[current_survey]), width="stretch", key=f"survey-menu-{key}"
        ):
            other_surveys = [survey for survey in labels if survey != current_survey]
            with st.container(gap=None, key="recent-surveys"):
                for survey in other_surveys[:_MAX_RECENT_SURVEYS]:
                    st.button(
                        escape_markdown(labels[survey]),
                        key=f"switch-{survey.id}",
                        type="tertiary",
                        width="stretch",
                        on_click=switch_survey,
                        args=(survey,),
                    )
            widgets.render_page_link("surveys", "All surveys: open, rename or delete")
        with st.container(horizontal=True, gap="xsmall", key="survey-actions"):
            is_creating = st.button("New survey", width="stretch")
            with st.popover("Open", key=f"open-{key}"):
                _render_open_form()
        if current_survey.is_read_only:
            st.warning(
                "This survey is read-only: decisions cannot be saved, and report settings last "
                "until the app closes."
            )
        if error := st.session_state.pop(_ERROR_KEY, None):
            st.error(escape_markdown(error))
    if is_creating:
        open_creation_dialog(current_page)


def _render_open_form() -> None:
    """Render the inputs that open a survey directory or archive."""
    if st.toggle("Upload an archive"):
        key = f"archive-{get_current_survey().id}"
        st.file_uploader(
            "Survey archive", key=key, on_change=_submit_survey, args=(key, _open_upload)
        )
        return
    with st.form("open", clear_on_submit=True, border=False, width=300):
        help_text = "A folder made by `wildsurvey detect`, or the path of an archive of any size."
        st.text_input("Survey folder or archive", key="open_path", help=help_text)
        st.form_submit_button("Open", on_click=_submit_survey, args=("open_path", _open_path))


def _submit_survey(widget_key: str, load_survey: Callable[[Any], Survey]) -> None:
    """Switch to the survey that `load_survey` returns for a widget's value, or keep the error."""
    try:
        switch_survey(load_survey(st.session_state[widget_key]))
    except WildSurveyError as error:
        st.session_state[_ERROR_KEY] = error


def _open_upload(upload: UploadedFile | None) -> Survey:
    """Unpack an uploaded archive as a survey. None returns the current survey."""
    if upload is None:
        return get_current_survey()
    with as_file(upload) as path:
        return unpack_survey(path)


def _open_path(text: str) -> Survey:
    """Open the survey directory, or unpack the archive, at the typed path `text`."""
    path = surveys.parse_user_path(text)
    return unpack_survey(path) if path.is_file() else surveys.open_survey(path)
