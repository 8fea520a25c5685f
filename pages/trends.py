"""Trends page: estimates by year, and the statistical significance of changes."""

import re
from datetime import date
from typing import Any

import pandas as pd
import streamlit as st

from wildsurvey.estimation.annual_tables import MANUAL_COLUMNS
from wildsurvey.web.charts.year_chart import plot_yearly_estimates
from wildsurvey.web.components import estimate_panel, widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.session import get_survey_labels
from wildsurvey.web.text import escape_markdown
from wildsurvey.wording import format_count
from wildsurvey.workflows import years
from wildsurvey.workflows.comparing import SpeciesHistory, compare_years, format_comparison_warnings
from wildsurvey.workflows.covers import change_cover, find_survey_dates
from wildsurvey.workflows.reports.colours import PALETTE, assign_species_colours
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.surveys import Survey

COLUMNS: dict[str, Any] = estimate_panel.COLUMNS | {
    "year": st.column_config.NumberColumn("Year", format="%g"),
    "source": "Survey",
    "basis": "Basis",
    "same_area": "Same area",
}
EDITOR_COLUMNS = {
    "year": "Year",
    "species": "Species",
    "estimate": "Estimate",
    "se": "SE",
    "lower": "95% from",
    "upper": "to",
    "area_km2": "Area, km²",
}


def render_histories(results: Results, histories: list[SpeciesHistory]) -> None:
    """Render each species' trend chart and conclusions, and a table of all the estimates."""
    colours = assign_species_colours(results)
    for row_start in range(0, len(histories), 2):
        for column, history in zip(
            st.columns(2), histories[row_start : row_start + 2], strict=False
        ):
            with column.container(border=True, height="stretch"):
                st.markdown(
                    f"##### {escape_markdown(history.species)}: {history.headline.lower()}",
                    anchors=False,
                )
                figure = plot_yearly_estimates(
                    history.table, colours.get(history.species, PALETTE[0])
                )
                st.plotly_chart(
                    figure, config=estimate_panel.PLOTLY_CONFIG, key=f"y-{history.species}"
                )
                st.markdown(escape_markdown(" ".join(history.conclusions)))
    st.caption("Bars are 95% confidence intervals (CI). 'Reliably' means with 80% power.")
    with st.expander("All the figures"):
        table = pd.concat([history.table for history in histories])
        st.dataframe(table, column_config=COLUMNS, hide_index=True, placeholder="")


def render_date_input(survey: Survey) -> None:
    """Render a date input for a survey whose imagery has no date, and save the value."""
    st.info("This survey's imagery has no date, so it is not among the years yet.")
    if survey_date := st.date_input("Date of this survey", None, date(1900, 1, 1), width=240):
        change_cover(survey, surveyed_on=survey_date)
        st.rerun()


def render_linked_surveys(survey: Survey) -> None:
    """Render the selector of surveys to compare with, and a note for each that is unusable."""
    linked, survey_labels = years.list_linked_surveys(survey), get_survey_labels()
    labels = {
        linked_survey: str(linked_survey.directory) for linked_survey in linked
    } | survey_labels
    labels.pop(survey, None)
    selected = st.multiselect(
        "Other surveys of this park",
        labels,
        linked,
        labels.__getitem__,
        key=f"linked-{survey.id}",
        placeholder="Choose surveys",
    )
    if set(selected) != set(linked):
        years.link_surveys(survey, selected)
        st.rerun()
    unreadable_surveys, cached_estimates = (
        years.refresh_linked_estimates(survey),
        years.read_other_years(survey).linked,
    )
    for linked_survey in linked:
        if linked_survey in unreadable_surveys:
            st.info(
                f"{escape_markdown(labels[linked_survey])} cannot be opened, so its last figures "
                "are used."
            )
        elif not cached_estimates[str(linked_survey.directory)]:
            st.info(
                f"{escape_markdown(labels[linked_survey])} has no date, or no estimate that is fit "
                "to quote. Open it to see which."
            )


def render_manual_estimates(survey: Survey) -> None:
    """Render the editor and uploader for manually entered estimates of other years."""
    st.markdown(
        "For an older survey, click the empty row and type its figures. Give the standard error "
        "(SE) or the 95% confidence limits, if its report has them."
    )
    manual_estimates = years.read_other_years(survey).typed
    # The cells are text, because a number cell discards input with a thousands separator.
    rows = [
        [format_cell(getattr(estimate, column)) for column in MANUAL_COLUMNS]
        for estimate in manual_estimates
    ]
    table = pd.DataFrame(rows or [[""] * len(EDITOR_COLUMNS)], columns=MANUAL_COLUMNS, dtype=str)
    key = f"{survey.id}-{hash(manual_estimates)}"
    with st.form(f"typed-{key}", border=False):
        edited = st.data_editor(
            table, column_config=EDITOR_COLUMNS, num_rows="dynamic", placeholder=""
        )
        if st.form_submit_button("Save the figures"):
            years.set_typed_figures(survey, edited.to_dict("records"))
            st.rerun()
    label = "Or replace them from a table: `year, species, estimate`, and `se` or `lower, upper`"
    upload = st.file_uploader(label, key=f"years-{key}")
    question = (
        f"This deletes the {format_count(len(manual_estimates), 'figure')} in the table above."
    )
    if upload and (
        not manual_estimates or render_confirm_button("Use this file", question, "years-file")
    ):
        with widgets.as_file(upload) as path:
            years.set_typed_figures(survey, path)
        st.rerun()


def format_cell(value: str | float | None) -> str:
    """Format an editor cell. Three decimals get a fourth, so they cannot be read as thousands."""
    if not isinstance(value, float):
        return value or ""
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.12g}")


survey, results = widgets.initialise_page("Trends")
histories = compare_years(results)
if histories:
    render_histories(results, histories)
else:
    st.info(
        "A trend takes two years with an estimate that is fit to quote. Choose another survey "
        "below, or type in older figures."
    )
if warning_text := format_comparison_warnings(results, histories):
    st.warning(escape_markdown(warning_text))
if results.images["searched"].any() and not find_survey_dates(results):
    render_date_input(survey)
st.subheader("Other years", anchor=False)
render_linked_surveys(survey)
with widgets.display_errors():
    render_manual_estimates(survey)
