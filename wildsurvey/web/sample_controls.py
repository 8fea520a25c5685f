"""The Review page's controls for the sample's pre-answered audit."""

import streamlit as st

from wildsurvey.workflows.results import Results
from wildsurvey.workflows.sample.audit import (
    complete_sample_audit,
    has_simulated_audit,
    restart_sample_audit,
)
from wildsurvey.workflows.sample.catalogue import find_sample_year


def render_sample_audit_button(results: Results) -> None:
    """Render a button that reverts the simulated audit answers, or that restores them if there are
    none. Renders nothing unless the survey is a sample survey.
    """
    survey = results.survey
    if find_sample_year(survey) is None:
        return
    if has_simulated_audit(survey):
        st.caption("This guided check was answered from the simulation's ground truth.")
        st.button("Redo the audit yourself", on_click=restart_sample_audit, args=(survey,))
    else:
        st.button("Answer from the simulation", on_click=complete_sample_audit, args=(survey,))
