"""Page components that archive a survey and relink missing imagery."""

from functools import partial

import platformdirs
import streamlit as st

from wildsurvey.io.atomic_writes import render_file
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.workflows.archiving import choose_archive_path, pack_survey
from wildsurvey.workflows.relinking import count_missing_files, find_imagery
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.surveys import Survey, parse_user_path

_RELINKED_COUNT_KEY = "imagery_found"


def render_archive_form(survey: Survey) -> None:
    """Render the controls that archive the survey with or without imagery.

    An archive with imagery can exceed available memory, so it is written to a directory instead of
    downloaded.
    """
    file_name = f"{survey.directory.name}.zip"
    st.markdown(
        "One file holds the survey with all its decisions and **exact positions**. On the other "
        "computer, choose **Open** at the top left."
    )
    build_without_imagery = partial(
        render_file, file_name, partial(pack_survey, survey, imagery=False), survey.cache
    )
    st.download_button(
        "Archive without imagery", build_without_imagery, file_name, on_click="ignore"
    )
    with st.form("archive", border=False, width=720):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            directory = st.text_input(
                "Or with imagery, saved in this folder", platformdirs.user_downloads_dir()
            )
            submitted = st.form_submit_button("Archive with imagery")
        if submitted:
            path = choose_archive_path(survey, parse_user_path(directory))
            with widgets.display_progress("Packing") as progress:
                skipped = pack_survey(survey, path, progress=progress)
            st.success(f"Saved as {escape_markdown(path)}")
            if skipped:
                st.warning(
                    f"It lacks {format_count(len(skipped), 'image')}. "
                    f"{escape_markdown(skipped[0].reason)}"
                )


def render_relink_form(results: Results) -> None:
    """Render the form that relinks imagery, if any image files are missing."""
    if relinked_count := st.session_state.pop(_RELINKED_COUNT_KEY, 0):
        st.success(f"Found {format_count(relinked_count, 'image')} again.")
    if not (missing_count := count_missing_files(results.survey, results.images)):
        return
    with st.form("relink"), widgets.display_errors():
        st.markdown(
            f"**The files of {format_count(missing_count, 'image')} are not where they were.** The "
            "figures stand, but the pictures cannot be shown."
        )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            directory = st.text_input("Folder or drive that holds them now")
            submitted = st.form_submit_button("Find them")
        if submitted:
            with widgets.display_progress("Looking") as progress:
                relink_result = find_imagery(results.survey, parse_user_path(directory), progress)
            if relink_result.relinked:
                st.session_state[_RELINKED_COUNT_KEY] = relink_result.relinked
                st.rerun()
            st.warning("None of them is in that folder.")
