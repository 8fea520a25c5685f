"""Import imagery on a page, asking the user first if it belongs to more than one census."""

from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.census.splitting import create_census_survey, select_other_censuses
from wildsurvey.workflows.census.validation import CensusImagery, MixedCensusError
from wildsurvey.workflows.imagery.uploads import (
    add_uploads,
    clear_pending_marker,
    list_pending_batches,
)
from wildsurvey.workflows.importing import ImageryImportReport, add_imagery
from wildsurvey.workflows.surveys import Survey, read_settings


@dataclass(frozen=True)
class _SuspendedImport:
    """An import that awaits the user's response. A `source_path` of None denotes the uploads."""

    source_path: Path | None
    censuses: list[CensusImagery]


def run_imagery_import(
    survey: Survey, source_path: Path | None, has_new_upload: bool
) -> ImageryImportReport | None:
    """Import `source_path`, or else any pending uploads. Call on every run of the page.

    Return the report if imagery was imported in this run. If the capture dates belong to several
    censuses, render the question and return None until it is answered.
    """
    key = f"suspended-import-{survey.id}"
    if (
        source_path
        or has_new_upload
        or (list_pending_batches(survey) and key not in st.session_state)
    ):
        st.session_state.pop(key, None)
        try:
            return _import_files(survey, source_path)
        except MixedCensusError as error:
            st.session_state[key] = _SuspendedImport(source_path, error.censuses)
    if key not in st.session_state:
        return None
    suspended_import, placeholder = st.session_state[key], st.empty()
    with placeholder.container(border=True):
        response = _render_question(suspended_import.censuses)
    if response is None:
        return None
    del st.session_state[key]
    placeholder.empty()
    return _apply_response(survey, suspended_import, response)


def _render_question(censuses: list[CensusImagery]) -> str | None:
    """Return "split", "merge" or "cancel" in the run in which that button is pressed."""
    st.warning(
        f"These images are from {len(censuses)} different times. In one survey their animals would "
        "be summed, so nothing has been added yet.\n\n"
        + "\n".join(f"- {escape_markdown(census.description)}" for census in censuses)
    )
    with st.container(horizontal=True):
        is_pressed = {
            "split": st.button("Make a survey for each, and compare them", type="primary"),
            "merge": st.button(
                "They are one census", help="A long interruption, or a camera with a wrong clock."
            ),
            "cancel": st.button("Add nothing"),
        }
    return next((response for response in is_pressed if is_pressed[response]), None)


def _apply_response(
    survey: Survey, suspended_import: _SuspendedImport, response: str
) -> ImageryImportReport | None:
    """Resume a mixed import: "merge", "cancel", or else create a survey for each census."""
    source_path = suspended_import.source_path
    if response == "merge":
        return _import_files(survey, source_path, one_census=True)
    if response == "cancel":
        for batch_directory in [] if source_path else list_pending_batches(survey):
            clear_pending_marker(batch_directory)
        return None
    other_censuses = select_other_censuses(suspended_import.censuses)
    for census in other_censuses:
        with st.spinner("Creating a survey"):
            name = read_settings(create_census_survey(survey, census)).name
        st.success(f"Created the survey **{escape_markdown(name)}**, which Trends compares.")
    excluded_paths = tuple(path for census in other_censuses for path in census.new_paths)
    report = _import_files(survey, source_path, excluded_paths)
    return report if report.added or report.skipped else None


def _import_files(
    survey: Survey,
    source_path: Path | None,
    excluded_paths: tuple[Path, ...] = (),
    *,
    one_census: bool = False,
) -> ImageryImportReport:
    """Import `source_path`, or the pending uploads if it is None, with a progress bar."""
    with widgets.display_progress("Reading the files") as progress:
        if source_path is None:
            return add_uploads(survey, progress, one_census=one_census)
        return add_imagery(
            survey,
            [source_path],
            relative_to=source_path.parent,
            leave_out=excluded_paths,
            one_census=one_census,
            progress=progress,
        )
