"""Session state for the survey that is open in a browser tab."""

import streamlit as st

from wildsurvey.errors import WildSurveyError, format_user_error
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows import surveys
from wildsurvey.workflows.sample.preparation import create_sample_surveys, populate_sample_surveys
from wildsurvey.workflows.surveys import Survey

_SURVEY_KEY = "survey"


def get_current_survey() -> Survey:
    """Return the survey that is open in this session."""
    survey: Survey = st.session_state[_SURVEY_KEY]
    return survey


def restore_current_survey() -> Survey:
    """Return the session's survey, first selecting one if there is none or it was deleted.

    A reloaded tab restores its survey from the URL; a new tab uses the most recently opened.
    """
    samples, available_surveys = list_sample_surveys(), list(get_survey_labels())
    if st.session_state.get(_SURVEY_KEY) not in available_surveys:
        requested_id = st.query_params.get(_SURVEY_KEY)
        st.session_state[_SURVEY_KEY] = next(
            (survey for survey in available_surveys if survey.id == requested_id),
            available_surveys[0],
        )
    survey = get_current_survey()
    st.query_params[_SURVEY_KEY] = survey.id
    if survey in samples:
        _populate_samples(str(surveys.get_home_directory()))
    return survey


def list_sample_surveys() -> tuple[Survey, ...]:
    """Return the bundled sample's surveys, creating them on first use."""
    return _create_samples(str(surveys.get_home_directory()))


def get_survey_labels() -> dict[Survey, str]:
    """Return a unique label for each registered survey, most recently opened first."""
    names_by_survey = {
        survey: _get_survey_name(survey)
        for survey in surveys.list_surveys() or create_sample_surveys()[::-1]
    }
    names = list(names_by_survey.values())
    return {
        survey: name if names.count(name) == 1 else f"{name} ({survey.directory})"
        for survey, name in names_by_survey.items()
    }


def render_application_error(error: Exception) -> bool:
    """Render a `WildSurveyError` or `OSError` without a traceback. Return whether it is one."""
    if isinstance(error, WildSurveyError | OSError):
        st.error(escape_markdown(format_user_error(error)))
        return True
    return False


@st.cache_resource(show_spinner=False)
def _create_samples(home: str) -> tuple[Survey, ...]:
    """Create the sample surveys. `home` is only the cache key."""
    return tuple(create_sample_surveys())


@st.cache_resource(show_spinner="Setting up the sample survey")
def _populate_samples(home: str) -> None:
    """Populate the sample surveys. Deferred until one is opened, so other surveys open sooner."""
    populate_sample_surveys()


def _get_survey_name(survey: Survey) -> str:
    try:
        return surveys.read_settings(survey).name
    except WildSurveyError:
        return f"{survey.directory.name} (cannot be opened)"


def switch_survey(survey: Survey) -> None:
    """Make `survey` the session's current survey and record it as the most recently opened."""
    st.session_state[_SURVEY_KEY] = survey
    surveys.register_survey(survey)
