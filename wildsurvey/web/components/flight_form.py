"""Form for flight details that are missing from the image metadata."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import PurePosixPath
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from wildsurvey.errors import SurveyError, WildSurveyError
from wildsurvey.imagery.metadata.details import FACING_DEG
from wildsurvey.jobs import start_detection
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows import flights
from wildsurvey.workflows.flights import ALL_FLIGHTS, LOG_FIELDS, FlightDetails, FlightSummary
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.summaries.contents import strip_cli_options
from wildsurvey.workflows.surveys import Survey, parse_user_path

_SAVE_COUNT_KEY = "flight_saves"
"""Session key of a counter included in widget keys, so that each save resets the form to the stored
values.
"""


def render_flight_details_form(
    survey: Survey, results: Results, survey_flights: Sequence[FlightSummary]
) -> None:
    """Render a flight selector and a form that saves or clears that flight's details.

    The first flight with a georeferencing error is preselected. A change restarts detection if any
    image has been processed.
    """
    labels = {flight.name: flight.label for flight in survey_flights} | {ALL_FLIGHTS: "All flights"}
    default_index = next(
        (index for index, flight in enumerate(survey_flights) if flight.sources_by_warning), 0
    )
    name = st.selectbox(
        "Details for",
        list(labels),
        default_index,
        format_func=labels.__getitem__,
        key=f"flight-{survey.id}",
        help="A flight's own details come before those for all flights. Both hold for photos "
        "that you add later.",
    )
    details_by_flight = flights.read_flight_details(survey)
    saved_details = details_by_flight.get(name, FlightDetails())
    if name != ALL_FLIGHTS and ALL_FLIGHTS in details_by_flight:
        st.caption("What you leave empty is taken from the details for all flights.")
    key = f"details-{survey.id}-{name}-{st.session_state.get(_SAVE_COUNT_KEY, 0)}"
    with st.form(key):
        height_column, track_column, camera_column = st.columns(3, gap="large")
        with height_column:
            changes = _render_height_inputs(saved_details, key)
        with track_column:
            changes |= _render_track_inputs(saved_details, key)
        with camera_column:
            changes |= _render_camera_inputs(saved_details, key)
            changes |= _render_calibration_inputs(saved_details, key)
        changes["trust_scale"] = (
            st.checkbox(
                "Accept the scale",
                bool(saved_details.trust_scale),
                key=f"{key}-trust-scale",
                help="Otherwise a flight has no area while its log, the distances between its GPS "
                "positions or the length of its animals contradict its height and lens.",
            )
            or None
        )
        changes["override"] = (
            st.checkbox(
                "These replace what the photos say",
                bool(saved_details.override),
                key=f"{key}-override",
                help="Otherwise they only fill in what a photo lacks.",
            )
            or None
        )
        with st.container(horizontal=True):
            save_clicked = st.form_submit_button("Save details", type="primary")
            clear_clicked = st.form_submit_button(
                "Clear details", disabled=name not in details_by_flight
            )
    if save_clicked or clear_clicked:
        with widgets.display_errors(), st.spinner("Placing the photos"):
            if save_clicked:
                _save_details(survey, name, changes)
            else:
                flights.clear_flight_details(survey, [name])
            if results.images["searched"].any():
                start_detection(survey)
            st.session_state[_SAVE_COUNT_KEY] = st.session_state.get(_SAVE_COUNT_KEY, 0) + 1
            st.rerun()


def _render_number_input(
    label: str, saved_details: FlightDetails, field: str, key: str, help_text: str
) -> dict[str, Any]:
    """Render an input for one flight detail, and return its value under the key `field`."""
    value: float | None = getattr(saved_details, field)
    input_value = st.number_input(
        label, value=value, step=1.0, format="%g", key=f"{key}-{field}", help=help_text
    )
    return {field: input_value}


def _render_choice[Value](
    label: str, labels: dict[Value, str], saved_value: Value | None, key: str, placeholder: str
) -> Value | None:
    """Render a select box of the keys of `labels`, and return the selected key or None."""
    return st.selectbox(
        label,
        list(labels),
        None if saved_value is None else list(labels).index(saved_value),
        format_func=labels.__getitem__,
        key=key,
        placeholder=placeholder,
    )


def _render_height_inputs(saved_details: FlightDetails, key: str) -> dict[str, Any]:
    st.markdown("**Height**")
    help_text = (
        "Not the altitude above the sea. 100 ft is 30.5 m. A height 10% off makes areas 21% off."
    )
    changes = _render_number_input(
        "Height above the ground (m)", saved_details, "height_m", key, help_text
    )
    changes["terrain"] = st.text_input(
        "Terrain model",
        saved_details.terrain or "",
        key=f"{key}-terrain",
        placeholder="The path of a GeoTIFF",
        help="Ground elevations. They correct a drone's height above take-off, or give a height "
        "from the GPS altitude.",
    )
    changes["terrain_unit"] = _render_choice(
        "Terrain model's unit",
        {"m": "Metres", "ft": "Feet"},
        saved_details.terrain_unit,
        f"{key}-terrain-unit",
        "As the file says",
    )
    changes["take_off"] = st.text_input(
        "Take-off point, for the terrain model",
        f"{saved_details.take_off[1]}, {saved_details.take_off[0]}"
        if saved_details.take_off
        else "",
        key=f"{key}-take-off",
        placeholder="Latitude, longitude",
    )
    help_text = "How much more the GPS reads than the terrain model when it is on the ground."
    return changes | _render_number_input(
        "Datum offset (m)", saved_details, "datum_offset_m", key, help_text
    )


def _render_track_inputs(saved_details: FlightDetails, key: str) -> dict[str, Any]:
    st.markdown("**Track**")
    uploads = st.file_uploader(
        "GPX track, flight log or geo.txt",
        ["gpx", "csv", "tsv", "txt"],
        accept_multiple_files=True,
        key=f"{key}-logs",
    )
    retained_logs = [
        log
        for log in saved_details.logs or ()
        if st.checkbox(f"Use {escape_markdown(PurePosixPath(log).name)}", True, key=f"{key}-{log}")
    ]
    offset = st.text_input(
        "Camera's clock is ahead of the log by",
        ""
        if saved_details.clock_offset_s is None
        else flights.format_offset(saved_details.clock_offset_s),
        key=f"{key}-offset",
        placeholder="Seconds, or +3:00:12",
        help="A GPX track is in UTC, so include the time zone. A photo of the GPS's clock gives "
        "the seconds.",
    )
    log_columns = st.text_area(
        "Log headings that are not recognised",
        "\n".join(map("=".join, (saved_details.log_columns or {}).items())),
        height=68,
        key=f"{key}-log-columns",
        placeholder="time=Zeit\nheight_ft=Radar",
        help=f"One field=heading a line. Fields: {escape_markdown(', '.join(LOG_FIELDS))}.",
    )
    trust_gps = st.checkbox(
        "Trust every GPS position",
        bool(saved_details.trust_gps),
        key=f"{key}-trust",
        help="Otherwise a position that the aircraft cannot have reached is left out.",
    )
    return {
        "logs": (retained_logs, uploads),
        "log_columns": log_columns,
        "clock_offset_s": offset,
        "trust_gps": trust_gps or None,
    }


def _render_camera_inputs(saved_details: FlightDetails, key: str) -> dict[str, Any]:
    st.markdown("**Camera**")
    left, right = st.columns(2)
    with left:
        help_text = "In level flight. 0 is straight down."
        changes = _render_number_input("Tilt (°)", saved_details, "tilt_deg", key, help_text)
        help_text = "Leave it empty if the photos record it."
        changes |= _render_number_input(
            "Focal length (mm)", saved_details, "focal_mm", key, help_text
        )
    with right:
        changes["facing"] = _render_choice(
            "Facing",
            {side: side for side in FACING_DEG},
            saved_details.facing,
            f"{key}-facing",
            "Side",
        )
        help_text = "36 for full frame, about 23.5 for APS-C."
        changes |= _render_number_input(
            "Sensor width (mm)", saved_details, "sensor_width_mm", key, help_text
        )
    help_text = "In place of the focal length and the sensor's width."
    changes |= _render_number_input(
        "Or the 35 mm equivalent", saved_details, "focal_35mm", key, help_text
    )
    left, right = st.columns(2)
    with left:
        changes["apply_zoom"] = _render_choice(
            "Digital zoom",
            {True: "Apply it", False: "Leave it"},
            saved_details.apply_zoom,
            f"{key}-zoom",
            "Choose",
        )
    with right:
        help_text = "The original photo's long side divided by the crop's."
        changes |= _render_number_input("Crop factor", saved_details, "crop_factor", key, help_text)
    help_text = "Ground and animals farther than this from the track are left out."
    return changes | _render_number_input(
        "Strip limit (m from the track)", saved_details, "strip_m", key, help_text
    )


def _render_calibration_inputs(saved_details: FlightDetails, key: str) -> dict[str, Any]:
    upload = st.file_uploader(
        "Lens calibration",
        ["json", "xml", "yaml", "yml"],
        key=f"{key}-calibration",
        help="OpenDroneMap's cameras.json, Metashape's XML, or OpenCV's YAML or XML.",
    )
    calibration = saved_details.calibration
    if calibration and not st.checkbox(
        f"Use the saved calibration (k1 = {calibration.coefficients[0]:.2f})",
        True,
        key=f"{key}-keep-calibration",
    ):
        calibration = None
    return {"calibration": upload or calibration}


def render_crs_form(survey: Survey, results: Results) -> None:
    """Ask for the coordinate system of the mosaics that lack one, if there are any."""
    sources = results.images["source"][flights.list_mosaics_without_crs(results.images)]
    if sources.empty:
        return
    with st.form(f"crs-{survey.id}"):
        st.warning(f"No coordinate system, and so no area: {escape_markdown(', '.join(sources))}.")
        crs = st.text_input("Coordinate system", placeholder="EPSG:32736")
        is_submitted = st.form_submit_button("Save coordinate system", type="primary")
    if is_submitted:
        with widgets.display_errors():
            flights.set_mosaic_crs(survey, crs)
            if results.images["searched"].any():
                start_detection(survey)
            st.rerun()


def _save_details(survey: Survey, flight_name: str, form_values: dict[str, Any]) -> None:
    retained_logs: list[str]
    uploads: list[UploadedFile]
    retained_logs, uploads = form_values["logs"]
    with ExitStack() as exit_stack:
        logs = [survey.directory / log for log in retained_logs]
        logs += [exit_stack.enter_context(widgets.as_file(upload)) for upload in uploads]
        if isinstance(calibration := form_values["calibration"], UploadedFile):
            calibration = exit_stack.enter_context(widgets.as_file(calibration))
        parsed_values = {
            "calibration": calibration,
            "log_columns": flights.parse_log_columns(form_values["log_columns"].splitlines()),
            "logs": logs or None,
            "terrain": parse_user_path(form_values["terrain"])
            if form_values["terrain"].strip()
            else None,
            "take_off": flights.parse_takeoff_point(form_values["take_off"]),
            "clock_offset_s": flights.parse_clock_offset(form_values["clock_offset_s"]),
        }
        try:
            flights.set_details(survey, [flight_name], **form_values | parsed_values)
        except WildSurveyError as error:
            raise SurveyError(strip_cli_options(str(error))) from error
