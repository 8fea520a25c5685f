"""Map widget for drawing and naming shapes."""

import json
from dataclasses import dataclass, field
from typing import Any

import folium
import geopandas as gpd
import shapely
import streamlit as st
from folium.plugins import Draw
from folium.template import Template
from streamlit_folium import st_folium

from wildsurvey.web import maps
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.workflows.results import Results


@dataclass
class _DrawingState:
    """GeoJSON features that outlive the map, which is recreated whenever its script changes."""

    initial_features: list[dict[str, Any]] = field(default_factory=list)
    """The features in the map's script. Updating them after each edit would reset the viewport."""
    current_features: list[dict[str, Any]] = field(default_factory=list)


class _EditableGeometries(folium.MacroElement):
    """Folium element that adds the geometries of GeoJSON features to a Draw control's layer."""

    _template = Template(
        """{% macro script(this, kwargs) %}
        L.geoJSON({{ this.geometries }}).eachLayer(
            (layer) => drawnItems_{{ this.draw_control.get_name() }}.addLayer(layer));
        {% endmacro %}"""
    )

    def __init__(self, draw_control: Draw, features: list[dict[str, Any]]) -> None:
        """Prepare the GeoJSON `features` for loading into `draw_control`."""
        super().__init__()  # type: ignore[no-untyped-call]
        self.draw_control = draw_control
        self.geometries = json.dumps([feature["geometry"] for feature in features])


def render_shape_editor(
    results: Results,
    name_prefix: str,
    button_label: str,
    *,
    allow_lines: bool = False,
    online: bool = False,
    extra_extent: shapely.Geometry | None = None,
    question: str | None = None,
) -> gpd.GeoDataFrame | None:
    """Render a map with drawing tools and a name input for each shape.

    Return the shapes in EPSG:4326 with a `name` column when the button is pressed, and None
    otherwise. `online` adds OpenStreetMap tiles. `extra_extent` is included in the initial view.
    `question` is Markdown that the user must confirm, if the shapes replace existing work.
    """
    key = f"drawing-{name_prefix}-{results.survey.id}"
    drawing = st.session_state.setdefault(key, _DrawingState())
    base_map = maps.build_survey_map(
        results, drawing_tools=True, online=online, extra_extent=extra_extent
    )
    draw_control = next(child for child in base_map._children.values() if isinstance(child, Draw))
    if allow_lines:
        draw_control.draw_options["polyline"] = {}
    _EditableGeometries(draw_control, drawing.initial_features).add_to(base_map)
    reported_features = st_folium(
        base_map, height=480, use_container_width=True, returned_objects=["all_drawings"]
    )["all_drawings"]
    if reported_features is not None:
        drawing.current_features = reported_features
    elif drawing.initial_features != drawing.current_features:
        drawing.initial_features = drawing.current_features
        st.rerun()
    features = drawing.current_features
    names = [
        st.text_input(f"Name of shape {number}", f"{name_prefix} {number}")
        for number in range(1, len(features) + 1)
    ]
    if question:
        is_submitted = render_confirm_button(button_label, question, key, disabled=not features)
    else:
        is_submitted = st.button(button_label, type="primary", disabled=not features)
    if not is_submitted:
        return None
    del st.session_state[key]
    return gpd.GeoDataFrame.from_features(features, "EPSG:4326").assign(name=names)
