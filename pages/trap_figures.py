"""Camera-trap statistics page: activity, abundance and density."""

import math
from functools import partial
from typing import Any, get_args

import streamlit as st

from wildsurvey.errors import SurveyError
from wildsurvey.traps.analysis import abundance, activity
from wildsurvey.traps.deployments import Design
from wildsurvey.traps.names import UNNAMED
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown
from wildsurvey.web.traps import charts, components
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.traps import exporting
from wildsurvey.workflows.traps.results import Study, change_trap_settings

NUMBER_COLUMN = partial(st.column_config.NumberColumn, format="%.1f")
COLUMNS: dict[str, Any] = {
    "station": "Station",
    "species": "Species",
    "baited": "Baited",
    "stations": "Stations",
    "camera_days": NUMBER_COLUMN("Camera days"),
    "visits": "Visits",
    "rai": NUMBER_COLUMN("Per 100 days"),
    "lower": NUMBER_COLUMN("95% CI from"),
    "upper": NUMBER_COLUMN("to"),
}
DENSITY_INPUT_LABELS = ("Day range, km", "Detection radius, m", "Detection angle, degrees")


def render_activity(study: Study) -> None:
    """Render the selected species' activity curves and levels, and their
    overlap if there are two.
    """
    visits, colours = study.visits, assign_trap_colours(study)
    species_by_frequency = visits["species"].astype("str").value_counts().index.tolist()
    left, right = st.columns([3, 1])
    selected_species = left.multiselect(
        "Species; two give their overlap", species_by_frequency, species_by_frequency[:2]
    )
    use_solar_time = right.segmented_control("Time", ["Clock", "Sun"], default="Clock") == "Sun"
    if use_solar_time and (excluded_stations := sorted(set(study.stations) - study.sites.keys())):
        st.warning(
            "Left out, for want of a position or time zone: "
            f"{escape_markdown(', '.join(excluded_stations))}."
        )
    hours = {}
    for name in selected_species:
        try:
            hours[name] = study.select_activity_hours(name, use_solar_time)
        except SurveyError as error:
            st.info(escape_markdown(error))
    if visits.empty:
        st.info("There are no visits yet. They need photos with an animal and a capture time.")
        widgets.render_page_link("trap_cards", "Go to the cards")
    if not hours:
        return
    metrics = {
        f"{name}: activity level": activity.estimate_activity_level(species_hours)
        for name, species_hours in hours.items()
    }
    if len(hours) == 2:
        first_hours, second_hours = hours.values()
        estimator, overlap = activity.estimate_overlap(first_hours, second_hours)
        metrics = {f"Overlap ({estimator})": overlap} | metrics
    with st.container(horizontal=True):
        for label, metric in metrics.items():
            interval = f"95% CI {metric.lower:.2f} to {metric.upper:.2f}"
            st.metric(
                escape_markdown(label),
                f"{metric.estimate:.2f}",
                interval,
                "off",
                delta_arrow="off",
                border=True,
            )
    st.plotly_chart(charts.plot_activity(hours, colours, use_solar_time))


def render_abundance(study: Study) -> None:
    """Render the relative abundance indices and the effort per station."""
    if study.active_intervals.empty:
        st.info("Rates need each camera's start and end.")
        widgets.render_page_link("trap_stations", "Enter them")
        return
    st.plotly_chart(charts.plot_abundance(study.abundance))
    st.caption(
        "An index, not a count: it also rises when animals move more or are seen more easily. "
        "There is no confidence interval from one station, nor around no visits."
    )
    rates_column, effort_column = st.columns([2, 1], gap="large")
    rates_column.dataframe(study.abundance, column_config=COLUMNS, hide_index=True, placeholder="")
    effort_column.dataframe(study.effort, column_config=COLUMNS, hide_index=True)


def render_density(study: Study) -> None:
    """Render the inputs and the density estimate of the random encounter model."""
    st.caption(
        "The random encounter model needs unbaited cameras that were placed at random, and three "
        "figures that you have measured or taken from a study of the species."
    )
    active_intervals = study.active_intervals
    unbaited_stations = sorted(
        set(active_intervals["station"])
        - set(active_intervals["station"][active_intervals["baited"]])
    )
    left, right = st.columns([1, 2])
    species = left.selectbox("Species", [name for name in study.species if name != UNNAMED])
    active_stations = sorted(set(active_intervals["station"]))
    stations = right.multiselect("Stations", active_stations, unbaited_stations or active_stations)
    measurements = []
    for column, label in zip(st.columns(3), DENSITY_INPUT_LABELS, strict=True):
        value = column.number_input(label, 0.0, value=None, key=f"{label}-{species}")
        se = column.number_input("Its standard error", 0.0, key=f"se-{label}-{species}")
        measurements += [] if value is None else [abundance.Measurement(value, se)]
    with widgets.display_errors():
        visits = study.visits[study.visits["species"] == species]
        rate = abundance.estimate_passage_rate(
            visits, active_intervals[active_intervals["station"].isin(stations)]
        )
        st.caption(f"{100 * rate.value:.1f} animals passed a camera in 100 days.")
        if len(measurements) == len(DENSITY_INPUT_LABELS):
            density = abundance.estimate_density(rate, *measurements)
            lower, upper = density.compute_interval(len(stations) - 1)
            interval_text = f"95% CI {lower:.2f} to {upper:.2f}"
            if math.isnan(lower):
                interval_text = "No interval: that needs two stations and a passage"
            st.metric(
                "Animals per km²", f"{density.value:.2f}", interval_text, "off", delta_arrow="off"
            )


def render_settings(study: Study) -> None:
    """Render the visit gap, and the settings of the exports that Report offers."""
    components.render_gap_input(study)
    settings, designs = study.settings, get_args(Design)
    with st.form(f"exports-{study.survey.id}", border=False):
        columns = st.columns(3)
        occasion_days = columns[0].number_input(
            "Occasion length in detection histories, days", 1, 366, settings.occasion_days
        )
        contact = columns[1].text_input("Contact, for Camtrap DP", settings.contact)
        design = columns[2].selectbox(
            "Sampling design, for Camtrap DP", designs, designs.index(settings.design)
        )
        if st.form_submit_button("Save"):
            change_trap_settings(
                study.survey, occasion_days=occasion_days, contact=contact, design=design
            )
            st.rerun()


VIEW_RENDERERS = {
    "Activity": render_activity,
    "Abundance": render_abundance,
    "Density": render_density,
}
study = components.initialise_trap_page("Trap figures")
view = st.segmented_control(
    "View", list(VIEW_RENDERERS), default="Activity", required=True, label_visibility="collapsed"
)
VIEW_RENDERERS[view](study)
components.render_warnings(study)
widgets.render_page_link("report", "Download the tables")
export_errors = (exporting.get_trap_export_error(study, name) for name in exporting.TRAP_EXPORTS)
for export_error in dict.fromkeys(filter(None, export_errors)):
    st.caption(escape_markdown(export_error))
with st.expander("Settings"):
    render_settings(study)
