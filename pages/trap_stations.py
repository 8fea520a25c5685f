"""Stations page: each camera's position, deployment period and clock corrections."""

import streamlit as st
from streamlit_folium import st_folium

from wildsurvey.web import maps
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.text import escape_markdown
from wildsurvey.web.traps import clock_form, components
from wildsurvey.web.traps.station_form import render_deployment_editor
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.results import Study


def render_station_map(study: Study) -> None:
    """Render a map of the stations that have coordinates."""
    station_locations = stations.list_station_markers(study)
    if not station_locations:
        st.info("Enter the stations' latitude and longitude below, to see them on a map.")
        return
    base_map = maps.build_station_map(
        station_locations, online=st.session_state.get("online", False)
    )
    st_folium(base_map, height=280, use_container_width=True, returned_objects=[])
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption("Each station with its number of visits. Orange ones are baited.")
        st.toggle(
            "Online base map",
            key="online",
            help="Fetches OpenStreetMap, whose server then learns which area you are looking at.",
        )


def render_camera_removal(study: Study) -> None:
    """Render the control that removes deployments, after confirmation."""
    with st.expander("Remove cameras"):
        names = st.multiselect(
            "Cameras to remove", [deployment.name for deployment in study.deployments.values()]
        )
        question = (
            f"Remove {escape_markdown(', '.join(names))}, with their records and your reviews of "
            "those? This cannot be undone. The photo files are kept."
        )
        if render_confirm_button("Remove them", question, "cameras", disabled=not names):
            stations.remove_deployments(study.survey, names)
            st.rerun()


study = components.initialise_trap_page("Stations")
clock_form.render_clock_resets(study)
render_station_map(study)
st.subheader("Deployments", anchor=False)
render_deployment_editor(study)
widgets.render_page_link("trap_cards", "Or import a table of them")
clock_form.render_capture_time_editor(study)
clock_form.render_card_corrections(study)
render_camera_removal(study)
