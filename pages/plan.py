"""Plan page: design transects before a flight, and compare them with the coverage afterwards."""

from functools import partial
from pathlib import Path
from typing import Any

import geopandas as gpd
import shapely
import streamlit as st
from streamlit_folium import st_folium

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.io.atomic_writes import FileWriter, render_file
from wildsurvey.reporting.flight_files import MISSED_COLOUR, TRANSECT_COLOUR
from wildsurvey.reporting.missions.flight_apps import FLIGHT_APPS
from wildsurvey.web import maps
from wildsurvey.web.components import plan_form, widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.session import switch_survey
from wildsurvey.web.text import escape_markdown
from wildsurvey.wording import format_area, format_count, format_duration, format_length
from wildsurvey.workflows import planning
from wildsurvey.workflows.planning import FlightPlan
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.surveys import create_survey
from wildsurvey.workflows.years import copy_settings_to_next_survey

FILE_LABELS = {
    "transects.kml": "KML",
    "transects.gpx": "GPX",
    "waypoints.csv": "Waypoints (CSV)",
    "transects.geojson": "GeoJSON",
}
MISSION_HELP = (
    "One mission for each battery, with the camera pointing down. The aircraft does not follow "
    "the terrain, so check the heights in the app."
)
_number_column = st.column_config.NumberColumn
COLUMNS: dict[str, Any] = {
    "stratum": "Stratum",
    "transect": "Transect",
    "area_km2": _number_column("km²", format="%,.2f"),
    "spacing_m": _number_column("Spacing, m", format="%,.0f"),
    "transects": _number_column("Transects", format="%,d"),
    "length_km": _number_column("km", format="%,.1f"),
    "cover": _number_column("Coverage", format="percent"),
    "photos": _number_column("Photos", format="%,d"),
    "minutes": _number_column("Minutes", format="%,.0f"),
    "planned_m": _number_column("Planned, m", format="%,.0f"),
    "missed_m": _number_column("Missed, m", format="%,.0f"),
}


def render_transect_map(
    results: Results, lines: gpd.GeoSeries, missed_segments: gpd.GeoSeries | None = None
) -> None:
    """Render the survey map with the planned `lines` and any `missed_segments`."""
    layers = {TRANSECT_COLOUR: lines} | (
        {} if missed_segments is None else {MISSED_COLOUR: missed_segments}
    )
    # Lines may extend beyond the zones. Use a fixed margin, because fitting the bounds to the lines
    # would reload the map on every change.
    extent = shapely.affinity.scale(results.zones.union_all().envelope, 1.12, 1.12)
    st_folium(
        maps.build_survey_map(results, extra_extent=extent, minimal=True),
        feature_group_to_add=maps.build_line_layer(layers),
        height=420,
        use_container_width=True,
        returned_objects=[],
    )


def render_flown_coverage(results: Results, missed_segments: gpd.GeoDataFrame) -> None:
    """Render the planned and missed transect lengths as metrics, a map and a table."""
    planned_m, missed_m = missed_segments[["planned_m", "missed_m"]].sum()
    with st.container(horizontal=True):
        st.metric("Planned", format_length(planned_m), border=True)
        st.metric("Photographed", f"{1 - missed_m / planned_m:.0%}", border=True)
        st.metric("Missed", format_length(missed_m), border=True)
        st.metric("Transects not flown", int((missed_segments["photos"] == 0).sum()), border=True)
    render_transect_map(results, results.unit_shapes.geometry, missed_segments.geometry)
    if missed_m:
        st.caption(
            "Red was planned and not photographed. The estimate uses only the ground that was "
            "searched, so it holds unless the missed ground is richer or poorer than the rest."
        )
        gaps = missed_segments[missed_segments["missed_m"] > 0].drop(columns="geometry")
        st.dataframe(gaps, column_config=COLUMNS, hide_index=True)


def render_plan_summary(plan: FlightPlan, animal_length_m: float) -> None:
    """Render the plan's totals, strip width, resolution and animal length in pixels."""
    design, totals = plan.design, plan.strata.sum()
    metrics = {
        "Transects": f"{totals['transects']:,.0f}",
        "Coverage": f"{plan.coverage:.1%}",
        "Photos": f"{totals['photos']:,.0f}",
        "Flight time": format_duration(60 * totals["minutes"]),
        "Batteries": f"{plan.batteries:,}",
    }
    with st.container(horizontal=True):
        for label, value in metrics.items():
            st.metric(label, value, border=True)
    st.markdown(
        f"{format_length(1000 * totals['length_km'])} of lines over "
        f"{format_area(totals['area_km2'])}. "
        f"The strip is **{format_length(design.strip_m)}** wide at "
        f"**{100 * design.resolution_m:.1f} cm** a pixel, so an animal of {animal_length_m:g} m is "
        f"**{animal_length_m / design.resolution_m:.0f} pixels** long."
    )


def render_predicted_precision(plan: FlightPlan, prior_estimate: SpeciesEstimate) -> None:
    """Render the coefficient of variation predicted for `plan` from `prior_estimate`."""
    cv, unsampled_strata = planning.predict_precision(plan, prior_estimate.strata)
    unsampled_note = (
        f" Not sampled then, and taken as average: {', '.join(unsampled_strata)}."
        if unsampled_strata
        else ""
    )
    st.success(
        f"Expect a CV of about **{cv:.0%}** for {escape_markdown(prior_estimate.species)}, if they "
        "are spread as before. The detector's errors come on top. "
        f"{escape_markdown(unsampled_note)}"
    )


def render_saved_plan(results: Results, plan: FlightPlan) -> None:
    """Render the saved plan's downloads, and a control that deletes it if it is unflown."""
    transect_count_text = format_count(len(plan.transects), "transect")
    is_outdated = results.images.empty and not planning.follows_design(results, plan.design)
    if is_outdated:
        st.warning("The saved plan was made for another boundary. Save a new plan, or delete it.")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown(f"**Saved plan**, {transect_count_text}:", width="content")
        if not is_outdated:
            render_flight_downloads(plan, results.survey.cache)
        question = f"This deletes the {transect_count_text} that are saved as this survey's units."
        if results.images.empty and render_confirm_button("Delete", question, "delete-plan"):
            planning.delete_plan(results.survey)
            st.rerun()


def render_flight_downloads(plan: FlightPlan, temporary_directory: Path) -> None:
    """Render a download button for each flight app's missions, and a menu of other formats."""

    def render_download(label: str, name: str, writer: FileWriter, help_text: str | None) -> None:
        content = partial(render_file, name, writer, temporary_directory)
        st.download_button(label, content, name, help=help_text, on_click="ignore")

    for app in FLIGHT_APPS:
        if download := app.prepare_download(plan.legs, plan.design):
            render_download(app.name, *download, MISSION_HELP)
    with st.popover("Other formats"):
        for name, writer in planning.list_line_files(plan).items():
            render_download(FILE_LABELS[name], name, writer, None)


def render_save_control(results: Results, plan: FlightPlan) -> None:
    """Render the control that saves `plan`: to a new survey, if this one has imagery."""
    survey = results.survey
    if not results.images.empty:
        form = st.form("next_survey", border=False)
        with form.container(horizontal=True, vertical_alignment="bottom"):
            name = st.text_input(
                "This survey has been flown. Name the next, to get its flight files",
                placeholder="Park and year",
            )
            submitted = st.form_submit_button("Save as a new survey", type="primary")
        if submitted:
            next_survey = create_survey(name, kind="aerial")
            planning.adopt_plan(next_survey, plan)
            copy_settings_to_next_survey(survey, next_survey)
            switch_survey(next_survey)
            st.rerun()
        return
    if planning.is_adopted(results, plan):
        return
    if results.unit_shapes.empty:
        help_text = "Its transects become this survey's units."
        is_saved = st.button(
            "Save the plan, and get its flight files", type="primary", help=help_text
        )
    else:
        question = (
            f"This deletes the {format_count(len(results.unit_shapes), 'unit')} saved before. "
            "Missions that you have downloaded will no longer match the plan."
        )
        with st.container(horizontal=True, vertical_alignment="center"):
            is_saved = render_confirm_button("Replace the saved plan", question, "replace-plan")
            st.markdown(":orange[The lines below are not saved yet.]")
    if is_saved:
        planning.adopt_plan(survey, plan)
        st.rerun()


def render_flight_designer(results: Results) -> None:
    """Render a plan's summary, map and strata table, with the inputs that determine it."""
    summary_container = st.container()
    map_column, inputs_column = st.columns([3, 2], gap="medium")
    with inputs_column:
        design = plan_form.render_design_inputs(results)
        with st.expander("How precise will it be?"):
            prior_estimate, target_cv = plan_form.render_precision_inputs(results)
            animal_length_m = st.number_input("Length of an animal, m", 0.05, 40.0, 1.5, 0.25, "%g")
    with summary_container:
        if prior_estimate and target_cv:
            design = planning.choose_spacings(
                results.zones, design, prior_estimate.strata, target_cv
            )
        plan = planning.plan_flight(results.zones, design)
        render_plan_summary(plan, animal_length_m)
        if prior_estimate:
            render_predicted_precision(plan, prior_estimate)
    with map_column:
        with widgets.display_errors():
            render_save_control(results, plan)
        render_transect_map(results, plan.legs.geometry)
        if len(results.units):
            st.caption("Blue lines are this plan. Grey ones are from before.")
        if notes := planning.list_plan_warnings(plan, results.model.resolution_m):
            st.warning("\n\n".join(map(escape_markdown, notes)))
    if len(plan.strata) > 1:
        st.dataframe(plan.strata.round({"cover": 3}), column_config=COLUMNS)


survey, results = widgets.initialise_page("Plan")
if distance_warning := planning.get_area_distance_warning(results):
    st.error(distance_warning)
missed_segments = planning.list_unflown_transects(results)
if saved_plan := planning.read_saved_plan(results):
    render_saved_plan(results, saved_plan)
views = ["What was flown", "The next flight"]
if results.zones.empty:
    st.info("A plan starts from the park's boundary. Upload it or draw it.")
    with widgets.display_errors():
        plan_form.render_boundary_input(results)
elif missed_segments is not None and views[0] == st.segmented_control(
    "Show", views, default=views[0], required=True, label_visibility="collapsed"
):
    render_flown_coverage(results, missed_segments)
else:
    with widgets.display_errors():
        render_flight_designer(results)
    with (
        st.expander(f"Change the park: {format_count(len(results.zones), 'zone')}"),
        widgets.display_errors(),
    ):
        plan_form.render_boundary_input(results)
