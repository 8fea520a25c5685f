"""Estimate page: counts and population estimates, from the survey or from a count table."""

import streamlit as st

from wildsurvey.web import maps
from wildsurvey.web.charts import estimates
from wildsurvey.web.colours import assign_species_colours
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.components.distribution_panel import render_density_map, render_herds
from wildsurvey.web.components.estimate_panel import (
    COLUMNS,
    PLOTLY_CONFIG,
    render_error_sources,
    render_species_results,
    render_survey_tables,
)
from wildsurvey.web.components.freeze_form import render_freeze_form
from wildsurvey.web.components.plan_form import format_area_change_question, render_area_uploader
from wildsurvey.web.components.review_panel import render_detector_remedies
from wildsurvey.web.components.shape_editor import render_shape_editor
from wildsurvey.web.components.table_form import (
    SUCCESSIVE_HELP,
    SUCCESSIVE_LABEL,
    render_table_estimator,
)
from wildsurvey.web.text import escape_markdown, format_area, format_count
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.estimating import SurveyEstimate, estimate_results
from wildsurvey.workflows.planning import replace_survey_area
from wildsurvey.workflows.reports.methods import METHOD_LABELS, describe_coverage
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.surveys import Survey, change_settings, set_area


def render_survey_estimate(results: Results, survey_estimate: SurveyEstimate) -> None:
    """Render each species' result, followed by the notes, tables and error sources."""
    render_advice = st.success if survey_estimate.has_quotable_result else st.warning
    render_advice(escape_markdown(survey_estimate.advice))
    if survey_estimate.has_detector_failure:
        render_detector_remedies()
    elif not survey_estimate.has_quotable_result:
        widgets.render_page_link("review", "Review, to get an estimate")
    render_species_results(survey_estimate, assign_species_colours(results))
    for note in survey_estimate.notes:
        st.info(escape_markdown(note))
    if survey_estimate.headline:
        render_survey_tables(survey_estimate)
    if audit := read_check(results):
        render_error_sources(survey_estimate, audit)


def render_distribution(results: Results, survey_estimate: SurveyEstimate) -> None:
    """Render the density map and herd sizes, if any animal is in an image with a footprint."""
    if results.animals["image_id"].isin(results.footprints.index).any():
        density_column, herds_column = st.columns(2, gap="large")
        with density_column:
            render_density_map(results, list(survey_estimate.results_by_name))
        with herds_column:
            render_herds(results)


def render_observed_counts(results: Results, survey_estimate: SurveyEstimate) -> None:
    """Render the observed counts by species and by zone."""
    colours = assign_species_colours(results)
    st.subheader("Animals seen", anchor=False)
    if survey_estimate.tallies.empty:
        st.markdown("No animals were found in the processed imagery.")
        return
    st.caption("Each animal is counted once, with the review decisions so far. Nothing is scaled.")
    species_column, zone_column = st.columns(2, gap="large")
    species_column.plotly_chart(
        estimates.plot_species_counts(survey_estimate.tallies, colours), config=PLOTLY_CONFIG
    )
    zone_column.plotly_chart(
        estimates.plot_zone_counts(survey_estimate.tallies, colours), config=PLOTLY_CONFIG
    )
    with st.expander("Tallies by zone"):
        st.dataframe(
            survey_estimate.tallies, column_config=COLUMNS, hide_index=True, placeholder=""
        )


def render_method_input(survey: Survey, survey_estimate: SurveyEstimate) -> None:
    """Render the choice between a total count and a sample count, and save a change."""
    method = st.radio(
        "Method",
        list(METHOD_LABELS),
        list(METHOD_LABELS).index(survey_estimate.method),
        format_func=METHOD_LABELS.__getitem__,
        captions=["The animals in the imagery, never scaled up", "Scaled up to the survey area"],
        horizontal=True,
        disabled=not survey_estimate.can_sample,
        help="A sample count needs transect photos, or mosaics of separate sample blocks.",
        key=f"method-{survey.id}-{survey_estimate.method}",
    )
    if method != survey_estimate.method:
        change_settings(survey, method=method)
        st.rerun()


def render_variance_toggle(survey: Survey, results: Results) -> None:
    """Render the toggle for the successive-differences variance estimator, and save a change."""
    saved_value = results.settings.successive_differences
    key = f"successive-{survey.id}-{saved_value}"
    if st.toggle(SUCCESSIVE_LABEL, saved_value, help=SUCCESSIVE_HELP, key=key) != saved_value:
        change_settings(survey, successive_differences=not saved_value)
        st.rerun()


def render_height_error_input(survey: Survey, results: Results) -> None:
    """Render the input for the flying height's standard deviation in percent, and save a change."""
    saved_value = results.settings.height_error_percent or 0.0
    percent = st.number_input(
        "Error in flying height, %",
        0.0,
        50.0,
        saved_value,
        1.0,
        "%g",
        help="How far the height may be out for the whole flight, as a standard deviation. It "
        "makes the photos' ground uncertain, and so widens the confidence intervals.",
        key=f"height-error-{survey.id}-{saved_value}",
        width=240,
    )
    if percent != saved_value:
        change_settings(survey, height_error_percent=percent or None)
        st.rerun()


def render_area_input(survey: Survey, results: Results, survey_estimate: SurveyEstimate) -> None:
    """Render the controls that enter, upload, draw or clear the survey area."""
    with st.container(horizontal=True, vertical_alignment="center"):
        if survey_estimate.area_km2:
            zones_text = (
                f" in {format_count(len(results.zones), 'zone')}" if len(results.zones) else ""
            )
            if names := escape_markdown(", ".join(results.zones["name"].head(12))):
                zones_text += f": {names}"
            st.markdown(
                f"The survey area is {format_area(survey_estimate.area_km2)}{zones_text}.",
                width="content",
            )
            if render_confirm_button(
                "Clear the area", format_clear_question(results), "clear-area"
            ):
                set_area(survey, None)
                st.rerun()
    input_methods = ["Type it", "Upload it", "Draw it"]
    input_method = st.segmented_control(
        "Set the survey area", input_methods, default=input_methods[0], required=True
    )
    if input_method == "Type it":
        render_area_number_input(results)
    elif input_method == "Upload it":
        render_area_uploader(results, "zone")
    elif not maps.has_map_data(results):
        st.info("None of the imagery has a position, so there is no map to draw on.")
    else:
        render_area_drawing(results)


def format_clear_question(results: Results) -> str:
    """Return the question to confirm before the survey area is cleared."""
    area_text = format_count(len(results.zones), "zone") if len(results.zones) else "area"
    return f"This deletes the survey's {area_text}. Counts are then no longer scaled up."


def render_area_number_input(results: Results) -> None:
    """Render the input for the area in km², and save it after confirmation if it replaces zones."""
    question = format_area_change_question(results)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        area_km2 = st.number_input("Area in km²", 0.0, value=None, format="%g", width=240)
        is_submitted = (
            render_confirm_button("Use this area", question, "typed-area")
            if question
            else st.button("Use this area")
        )
    if is_submitted and area_km2 is not None:
        set_area(results.survey, area_km2)
        st.rerun()


def render_area_drawing(results: Results) -> None:
    """Render the zone drawing map, and save the zones when they are submitted."""
    st.caption("Draw one shape for each zone with the tools on the left.")
    question = format_area_change_question(results)
    zones = render_shape_editor(results, "Zone", "Use the drawn area", question=question)
    if zones is not None:
        replace_survey_area(results, zones)
        st.rerun()


survey, results = widgets.initialise_page("Estimate")
sources = ["This survey", "A table of counts"]
top_row = st.container(horizontal=True, vertical_alignment="center")
source = top_row.segmented_control(
    "Counts from", sources, default=sources[0], required=True, label_visibility="collapsed"
)
if source == "A table of counts":
    with widgets.display_errors():
        render_table_estimator()
elif not results.images["searched"].any():
    st.info("There is no detection run yet, so there is nothing to estimate from.")
    widgets.render_detection_button(survey, results)
    widgets.render_page_link("survey", "Add imagery")
else:
    survey_estimate = estimate_results(results)
    if survey_estimate.searched_km2:
        top_row.markdown(f"{describe_coverage(survey_estimate)} [Area and method](#area)")
    needs_area = survey_estimate.method == "sample" and not survey_estimate.tables
    upper_container = st.container(border=needs_area)
    render_survey_estimate(results, survey_estimate)
    render_observed_counts(results, survey_estimate)
    render_distribution(results, survey_estimate)
    st.subheader("Survey area and method", anchor="area")
    with upper_container if needs_area else st.container(), widgets.display_errors():
        render_area_input(survey, results, survey_estimate)
    with widgets.display_errors():
        render_method_input(survey, survey_estimate)
        if survey_estimate.method == "sample":
            render_variance_toggle(survey, results)
        if survey_estimate.method == "sample" and not results.photo_units.empty:
            render_height_error_input(survey, results)
    if survey_estimate.headline:
        render_freeze_form(survey)
    widgets.render_page_link("report", "Download the report and the tables")
