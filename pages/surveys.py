"""All surveys page: list, open, rename and delete surveys."""

import streamlit as st

from wildsurvey.errors import WildSurveyError
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.session import (
    get_current_survey,
    get_survey_labels,
    list_sample_surveys,
    switch_survey,
)
from wildsurvey.web.survey_dialogs import open_rename_dialog
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.summaries.contents import describe_contents
from wildsurvey.workflows.surveys import Survey, delete_survey, is_in_home_directory


def render_survey_row(survey: Survey, label: str) -> None:
    """Render a survey's name, contents and directory, with the buttons that apply to it."""
    try:
        description, is_readable = describe_contents(survey), True
    except WildSurveyError as error:
        description, is_readable = str(error), False
    is_sample = survey in list_sample_surveys()
    badges = [
        *[":green-badge[Current]"] * (survey == get_current_survey()),
        *[":blue-badge[Sample]"] * is_sample,
    ]
    with st.container(
        border=True, horizontal=True, vertical_alignment="center", key=f"row-{survey.id}"
    ):
        with st.container(gap=None):
            st.markdown(f"**{escape_markdown(label)}** {' '.join(badges)}")
            st.caption(f"{escape_markdown(description)}  \n{escape_markdown(survey.directory)}")
        if st.button("Open", key=f"open-{survey.id}", disabled=not is_readable):
            switch_survey(survey)
            widgets.navigate_to_page("overview")
        if is_sample:
            return
        if st.button("Rename", key=f"rename-{survey.id}", disabled=not is_readable):
            open_rename_dialog(survey)
        is_deletion_confirmed = render_delete_button(survey, label)
    if is_deletion_confirmed:
        with widgets.display_errors():
            delete_survey(survey)
            st.rerun()


def render_delete_button(survey: Survey, label: str) -> bool:
    """Render the button that deletes or unregisters `survey`. Return whether it was confirmed."""
    name = f"**{escape_markdown(label)}**"
    if is_in_home_directory(survey):
        question = (
            f"Delete {name}, with its uploaded files, review decisions and frozen results? This "
            "cannot be undone. Imagery that is read in place, outside its folder, is kept."
        )
        return render_confirm_button("Delete", question, survey.id)
    question = f"Remove {name} from this list? Its folder is kept, and **Open** adds it again."
    return render_confirm_button("Remove", question, survey.id)


st.header("All surveys", anchor=False)
samples = list_sample_surveys()
for listed_survey, survey_label in sorted(
    get_survey_labels().items(), key=lambda item: (item[0] in samples, item[1].casefold())
):
    render_survey_row(listed_survey, survey_label)
