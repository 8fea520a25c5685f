"""The Plan page's inputs for the survey area and the flight design."""

import math

import shapely
import streamlit as st

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.sampling.planning.flight_designs import (
    CAMERAS,
    FlightDesign,
    Optics,
    get_camera_name,
)
from wildsurvey.web import maps
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.components.shape_editor import render_shape_editor
from wildsurvey.web.session import get_survey_labels
from wildsurvey.wording import format_count
from wildsurvey.workflows import planning
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.years import list_linked_surveys

_OTHER_CAMERA = "Another camera"
_KM_PER_DEGREE = 111.2


def format_area_change_question(results: Results) -> str | None:
    """Return the question to confirm before the zones are replaced, or None if there are none."""
    if results.zones.empty:
        return None
    question = f"This replaces the survey's {format_count(len(results.zones), 'zone')}"
    if planning.has_unflown_plan(results):
        return f"{question}, and deletes the saved plan, whose transects sample them."
    return f"{question}, and so changes its estimates." if len(results.images) else f"{question}."


def render_area_uploader(results: Results, polygon_label: str) -> None:
    """Render a file uploader that sets the survey area, asking first if it replaces zones.

    `polygon_label` names a polygon in the uploader's label.
    """
    upload = st.file_uploader(
        "GeoJSON, KML, KMZ, GeoPackage or a zipped shapefile. Each named polygon is a "
        f"{polygon_label}.",
        key=f"zones-{results.survey.id}-{results.revision}",
    )
    question = format_area_change_question(results)
    if upload and (not question or render_confirm_button("Use this file", question, "zone-file")):
        with widgets.as_file(upload) as path:
            planning.replace_survey_area(results, path)
        st.rerun()


def render_boundary_input(results: Results) -> None:
    """Render the controls that set the survey area and strata by upload or by drawing."""
    input_methods = ["Upload it", "Draw it"]
    input_method = st.segmented_control(
        "The park and its strata", input_methods, default=input_methods[0], required=True
    )
    if input_method == input_methods[0]:
        render_area_uploader(results, "stratum")
        return
    extent = None if maps.has_map_data(results) else _render_extent_inputs()
    online = st.toggle(
        "Online base map",
        help="Fetches OpenStreetMap, whose server then learns which area you are looking at.",
    )
    if extent or maps.has_map_data(results):
        st.caption("Draw one shape for each stratum with the tools on the left.")
        shapes = render_shape_editor(
            results,
            "Stratum",
            "Use the drawn park",
            online=online,
            extra_extent=extent,
            question=format_area_change_question(results),
        )
        if shapes is not None:
            planning.replace_survey_area(results, shapes)
            st.rerun()


def render_design_inputs(results: Results) -> FlightDesign:
    """Render the flight design inputs and return the resulting design.

    Initial values come from the saved design, else a linked survey's design, else a suggested one.
    """
    survey = results.survey
    saved_design = planning.read_design(survey)
    seed_key = f"seed-{survey.id}"
    initial_seed = (
        saved_design.seed if saved_design and results.images.empty else planning.generate_seed()
    )
    seed = st.session_state.setdefault(seed_key, initial_seed)
    linked_designs = (
        planning.read_design(linked_survey)
        for linked_survey in list_linked_surveys(survey)
        if linked_survey in get_survey_labels()
    )
    initial_design = (
        saved_design
        or next(filter(None, linked_designs), None)
        or planning.suggest_design(results.zones, seed)
    )

    def render_input(
        field: str, label: str, min_value: float, max_value: float, step: float, help_text: str = ""
    ) -> float:
        value, key = float(getattr(initial_design, field)), f"{field}-{survey.id}"
        return st.number_input(
            label, min_value, max_value, value, step, "%g", key, help_text or None
        )

    camera = _render_camera_inputs(initial_design.camera, survey.id)
    left, right = st.columns(2)
    with left:
        height_m = render_input("height_m", "Height, m", 2.0, 1e4, 10.0, "Above the ground.")
        spacing_m = render_input("spacing_m", "Spacing, m", 1.0, 1e6, 50.0, "Between transects.")
        speed_m_s = render_input("speed_m_s", "Speed, m/s", 0.5, 150.0, 1.0)
    with right:
        overlap = render_input(
            "overlap_percent", "Overlap, %", 0.0, 95.0, 5.0, "From photo to photo."
        )
        help_text = "0 is north to south. Cross rivers, shores and ridges, and do not follow them."
        bearing_deg = render_input("bearing_deg", "Bearing, °", 0.0, 360.0, 5.0, help_text)
        help_text = "Survey time on one battery or tank, less the reserve and the way out and back."
        minutes = render_input("battery_minutes", "Battery, min", 1.0, 1440.0, 5.0, help_text)
    past_edge = st.checkbox(
        "Fly a little past the boundary",
        initial_design.past_edge,
        key=f"past-edge-{survey.id}",
        help="By up to half a strip, so that the rim is as well covered as the rest. Untick it "
        "where you may not fly outside, as on a border.",
    )
    if st.button("Draw a new random start", help="Not for a better look: that biases the count."):
        st.session_state[seed_key] = planning.generate_seed()
    return planning.make_design(
        spacing_m=spacing_m,
        stratum_spacings_m=initial_design.stratum_spacings_m
        if spacing_m == initial_design.spacing_m
        else {},
        seed=st.session_state[seed_key],
        bearing_deg=bearing_deg,
        past_edge=past_edge,
        camera=camera,
        height_m=height_m,
        overlap_percent=overlap,
        speed_m_s=speed_m_s,
        battery_minutes=minutes,
    )


def render_precision_inputs(results: Results) -> tuple[SpeciesEstimate | None, float | None]:
    """Render the inputs for precision prediction.

    Return a prior survey's estimate for one species and the target coefficient of variation. Each
    is None if not selected.
    """
    labels = get_survey_labels()
    prior_survey = st.selectbox(
        "Predict the precision from",
        labels,
        None,
        format_func=labels.__getitem__,
        placeholder="An earlier survey",
        key=f"earlier-{results.survey.id}",
    )
    if prior_survey is None:
        return None, None
    estimates = {
        estimate.species: estimate
        for estimate in estimate_survey(prior_survey).estimates
        if estimate.se
    }
    if not estimates:
        st.info("That survey has no sample count with an interval to go by.")
        return None, None
    left, right = st.columns(2)
    species = left.selectbox("Species", estimates)
    target_percent = right.number_input(
        "Target CV, %",
        1.0,
        100.0,
        None,
        5.0,
        "%g",
        placeholder="None",
        help="The standard error as a share of the estimate. The 95% confidence interval is about "
        "twice that to each side. A target sets each stratum's spacing, for the least flying.",
    )
    return estimates[species], target_percent and target_percent / 100


def _render_camera_inputs(initial_optics: Optics, key: str) -> Optics:
    names = [*CAMERAS, _OTHER_CAMERA]
    default_index = names.index(get_camera_name(initial_optics) or _OTHER_CAMERA)
    name = st.selectbox("Camera", names, default_index, key=f"camera-{key}")
    if name in CAMERAS:
        return CAMERAS[name]
    left, right = st.expander("Its sensor and lens", bool(get_camera_name(initial_optics))).columns(
        2
    )
    return Optics(
        width_px=left.number_input("Pixels across", 16, 100_000, initial_optics.width_px),
        height_px=right.number_input("Pixels along", 16, 100_000, initial_optics.height_px),
        sensor_width_mm=left.number_input(
            "Sensor width, mm", 1.0, 200.0, initial_optics.sensor_width_mm
        ),
        focal_mm=right.number_input("Focal length, mm", 1.0, 2000.0, initial_optics.focal_mm),
    )


def _render_extent_inputs() -> shapely.Geometry | None:
    """Render inputs for a map's centre and width, and return that box, or None if unset."""
    latitude_column, longitude_column, width_column = st.columns(3)
    latitude = latitude_column.number_input(
        "Latitude", -85.0, 85.0, None, format="%g", placeholder="-2.33"
    )
    longitude = longitude_column.number_input(
        "Longitude", -180.0, 180.0, None, format="%g", placeholder="34.83"
    )
    half_height_deg = (
        width_column.number_input("Width of the map, km", 0.1, 1000.0, 10.0) / 2 / _KM_PER_DEGREE
    )
    if latitude is None or longitude is None:
        st.caption("Enter the middle of the park, and a map opens there. South and west are minus.")
        return None
    half_width_deg = half_height_deg / math.cos(math.radians(latitude))
    return shapely.box(
        longitude - half_width_deg,
        latitude - half_height_deg,
        longitude + half_width_deg,
        latitude + half_height_deg,
    )
