"""Page component that freezes a result and lists the frozen results."""

from pathlib import Path

import pandas as pd
import streamlit as st

from wildsurvey.web.components import widgets
from wildsurvey.web.components.estimate_panel import COLUMNS
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.freezing import (
    freeze_result,
    list_frozen_results,
    open_frozen_result,
    recompute,
)
from wildsurvey.workflows.surveys import Survey


def render_freeze_form(survey: Survey) -> None:
    """Render the form that freezes the current estimate, followed by each frozen result."""
    st.subheader("Freeze this result", anchor=False)
    st.caption(
        "Keeps the figures with the detections, model, settings and decisions behind them, so that "
        "they can be recomputed whatever happens to the survey."
    )
    with (
        st.form("freeze", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        name = st.text_input("Name of the result", placeholder="Sent to the director", width=360)
        is_submitted = st.form_submit_button("Freeze")
    # The container keeps each expander's position, and so its state, when the message disappears.
    with st.container(), widgets.display_errors():
        if is_submitted:
            st.success(f"Frozen as {escape_markdown(freeze_result(survey, name).record.name)}.")
    for result_directory in list_frozen_results(survey):
        with widgets.display_errors():
            _render_frozen_result(result_directory)


def _render_frozen_result(result_directory: Path) -> None:
    frozen = open_frozen_result(result_directory)
    record = frozen.record
    timestamp = f"{record.frozen.astimezone():%d %b %Y, %H:%M}"
    with st.expander(escape_markdown(f"{record.name}, frozen {timestamp} by {record.by}")):
        if record.reported:
            st.markdown("\n".join(f"- {escape_markdown(line)}" for line in record.reported))
        else:
            table = pd.DataFrame(record.figures["headline"])
            table = table.loc[
                table["level"] != "all", ["species", "estimate", "se", "lower", "upper"]
            ]
            st.dataframe(table, column_config=COLUMNS, hide_index=True, placeholder="")
            st.caption(f"These figures are {escape_markdown(record.basis)}.")
        st.caption(f"Kept in {escape_markdown(result_directory)}. It holds exact positions.")
        if st.button("Recompute", key=f"again-{result_directory}"):
            if recompute(frozen).same:
                st.success("Every figure came out the same.")
            else:
                st.error(
                    "The figures differ from those of WildSurvey "
                    f"{escape_markdown(record.version)}."
                )
