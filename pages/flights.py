"""Flights page: georeferencing status, flight details and sampling units."""

from typing import Any

import streamlit as st

from wildsurvey.web.components import widgets
from wildsurvey.web.components.flight_form import render_crs_form, render_flight_details_form
from wildsurvey.web.components.unit_editor import render_unit_editor
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.workflows.flights import FlightSummary, list_flights
from wildsurvey.workflows.summaries.contents import strip_cli_options

MAX_LISTED_PHOTOS = 3
COLUMNS: dict[str, Any] = {"cm a pixel": st.column_config.NumberColumn(format="%.1f")}


def render_flight_table(flights: list[FlightSummary]) -> None:
    """Render the photo totals and a table with one row per flight."""
    photo_count, georeferenced_count = (
        sum(entry.photos for entry in flights),
        sum(entry.with_area for entry in flights),
    )
    if not any(flight.sources_by_warning for flight in flights):
        st.success("Every photo has its place on the ground. There is nothing to enter.")
    with st.container(horizontal=True):
        st.metric("Flights", len(flights), border=True, help="One camera's photos in one folder.")
        st.metric("Photos placed", f"{georeferenced_count:,} of {photo_count:,}", border=True)
    rows = [
        {
            "Flight": flight.label,
            "Photos": flight.photos,
            "With GPS": flight.with_position,
            "Placed": flight.with_area,
            "Height": format_height_range(flight),
            "cm a pixel": flight.resolution_cm,
            "Camera": flight.orientation,
            "Lens": flight.lens,
        }
        for flight in flights
    ]
    st.dataframe(rows, column_config=COLUMNS, placeholder="")


def format_height_range(flight: FlightSummary) -> str:
    """Return the flight's height range in metres as text, or "Unknown"."""
    if flight.heights_m is None:
        return "Unknown"
    return " to ".join(dict.fromkeys(f"{height:,.0f}" for height in flight.heights_m)) + " m"


def render_flight_warnings(flight: FlightSummary) -> None:
    """Render each georeferencing error with the affected photos, and any note on unused details."""
    for error_message, sources in flight.sources_by_warning.items():
        listed_sources = ", ".join(sources[:MAX_LISTED_PHOTOS]) + ", …" * (
            len(sources) > MAX_LISTED_PHOTOS
        )
        heading = f"{escape_markdown(flight.label)}, {format_count(len(sources), 'photo')}"
        st.warning(
            f"**{heading}.** "
            f"{escape_markdown(strip_cli_options(error_message))}\n\n{escape_markdown(listed_sources)}"
        )
        if len(sources) > MAX_LISTED_PHOTOS:
            with st.expander(f"All {len(sources):,} photos"):
                st.dataframe({"Photo": sources})
    if flight.unused_entries_note:
        st.info(
            f"**{escape_markdown(flight.label)}.** {strip_cli_options(flight.unused_entries_note)}"
        )


survey, results = widgets.initialise_page("Flights")
render_crs_form(survey, results)
if flights := list_flights(results):
    render_flight_table(flights)
    for flight in flights:
        render_flight_warnings(flight)
    with st.expander(
        "Enter what the files do not say",
        any(listed_flight.sources_by_warning for listed_flight in flights),
    ):
        render_flight_details_form(survey, results, flights)
    widgets.render_detection_button(survey, results)
else:
    st.info("This survey has no flight photos or video.")
    widgets.render_page_link("survey", "Add imagery")
render_unit_editor(survey, results)
