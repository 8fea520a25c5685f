"""Build folium maps that work offline. The scripts in `static/map` fetch the layer data."""

import base64
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import folium
import numpy as np
import shapely
from folium.plugins import Draw
from folium.template import Template

# Importing streamlit_folium registers its component only within a script run, and the HTTP routes
# import this module before any.
lazy from streamlit_folium import st_folium

from wildsurvey.imagery.warping import compute_zoom
from wildsurvey.web.api.features import MIN_BOX_ZOOM
from wildsurvey.web.api.layers import hash_coverage
from wildsurvey.web.api.routes import MAX_ZOOM, STATIC_URL, get_survey_url
from wildsurvey.web.colours import assign_map_colours
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.sample.catalogue import find_sample_background

_MIN_FILLED_HEIGHT_PX = 300
_OVERZOOM_LEVELS = 2
_DEFAULT_NATIVE_ZOOM = 20
_SCRIPTS = ("controls", "client", "layers", "overlay", "base_maps", "card", "animals", "stations")


class _JavaScriptCall(folium.MacroElement):
    """Folium element that calls a `wildsurvey` JavaScript function with its parent layer.

    `settings` is base64-encoded because it contains user text, and both folium and streamlit-folium
    rewrite the enclosing script.
    """

    _template = Template(
        """{% macro script(this, kwargs) %}
        wildsurvey.{{ this.function }}(
            {{ this._parent.get_name() }}, JSON.parse(atob("{{ this.settings }}")));
        {% endmacro %}"""
    )

    def __init__(self, function: str, **settings: Any) -> None:
        """Prepare a call of the JavaScript `function`, with `settings` as base64 JSON."""
        super().__init__()  # type: ignore[no-untyped-call]
        self.function = function
        self.settings = base64.b64encode(json.dumps(settings).encode()).decode()


def has_map_data(results: Results) -> bool:
    """Return whether the survey has a zone or an image with a position."""
    return bool(results.images["longitude"].notna().any() or len(results.zones))


def build_survey_map(
    results: Results,
    *,
    online: bool = False,
    drawing_tools: bool = False,
    for_animals: bool = False,
    extra_extent: shapely.Geometry | None = None,
    minimal: bool = False,
) -> folium.Map:
    """Build a map of the survey's imagery, zones and units.

    `online` adds an OpenStreetMap base layer. With `for_animals`, the revision comes from
    `build_animal_layer`, so regrouping animals leaves the map's script and viewport unchanged.
    `extra_extent` is a longitude/latitude geometry to include in the bounds. A `minimal` map opens
    on the whole survey and has no layer toggles.
    """
    base_map = _create_offline_map(crs="EPSG3857")
    settings = build_background_settings(
        results,
        online=online,
        for_animals=for_animals,
        extra_extent=extra_extent,
        minimal=minimal or drawing_tools,
    )
    _JavaScriptCall("renderSurveyMap", **settings).add_to(base_map)
    if drawing_tools:
        disabled_tools = dict.fromkeys(("polyline", "circle", "marker", "circlemarker"), False)
        # Leaflet.draw's area read-out throws in strict mode.
        draw_control = Draw(
            show_geometry_on_click=False,
            draw_options=disabled_tools | {"rectangle": {"showArea": False}},
        )
        draw_control.default_js = [("draw", f"{STATIC_URL}/vendor/leaflet-draw/leaflet.draw.js")]
        draw_control.default_css = [
            ("draw_css", f"{STATIC_URL}/vendor/leaflet-draw/leaflet.draw.css")
        ]
        draw_control.add_to(base_map)
    return base_map


def build_background_settings(
    results: Results,
    *,
    online: bool = False,
    for_animals: bool = False,
    extra_extent: shapely.Geometry | None = None,
    minimal: bool = False,
) -> dict[str, Any]:
    """Return the settings of `renderSurveyMap` in `base_maps.js`. See `build_survey_map`."""
    images = results.images
    points = shapely.points(images[["longitude", "latitude"]].dropna().to_numpy(float))
    shapes = np.concatenate([images.geometry.to_numpy(), results.zones.geometry.to_numpy(), points])
    shapes = shapes if extra_extent is None else np.append(shapes, extra_extent)
    _, south, _, north = shapely.total_bounds(shapes)
    native_zoom = _DEFAULT_NATIVE_ZOOM
    if (min_resolution_m := images["resolution_m"].min()) > 0:
        zoom = math.ceil(compute_zoom(min_resolution_m, (south + north) / 2))
        native_zoom = min(max(zoom, native_zoom), MAX_ZOOM)
    views = {"Whole survey": _get_leaflet_bounds(shapes)}
    mosaics = images.geometry[(images["kind"] == "mosaic") & images["resolution_m"].notna()]
    if not (minimal or mosaics.empty or len(mosaics) == len(shapes) - len(points)):
        views = {"Mosaic" if len(mosaics) == 1 else "Mosaics": _get_leaflet_bounds(mosaics)} | views
    background = find_sample_background(results.survey)
    return {
        "url": get_survey_url(results.survey),
        "revision": None if for_animals else results.revision,
        "coverageHash": hash_coverage(results),
        "layerToggles": [] if minimal else _list_available_layers(results),
        "bounds": views["Whole survey"],
        "views": views,
        "backgroundBounds": background and _get_leaflet_bounds([shapely.box(*background[1])]),
        "minBoxZoom": MIN_BOX_ZOOM,
        "nativeZoom": native_zoom,
        "maxZoom": native_zoom + _OVERZOOM_LEVELS,
        "online": online,
    }


def build_image_viewer(results: Results, image_id: int) -> folium.Map:
    """Build a viewer for one image in pixel coordinates. Its revision comes from
    `build_animal_layer`.
    """
    info = results.images.at[image_id, "info"]
    viewer = _create_offline_map(crs="Simple")
    _JavaScriptCall(
        "renderImageMap",
        url=get_survey_url(results.survey),
        image=image_id,
        width=info.width,
        height=info.height,
    ).add_to(viewer)
    return viewer


def build_station_map(stations: Sequence[dict[str, Any]], *, online: bool = False) -> folium.Map:
    """Build a map of camera-trap stations, each with the keys `name`, `position`, `visits` and
    `baited`.
    """
    base_map = _create_offline_map(crs="EPSG3857")
    _JavaScriptCall("renderStations", stations=stations, online=online).add_to(base_map)
    return base_map


def build_animal_layer(
    results: Results,
    species: Iterable[str],
    min_confidence: float,
    image_id: int | None = None,
    include_uncounted: bool = False,
    *,
    has_legend: bool = True,
) -> folium.FeatureGroup:
    """Build the animal layer, for the map or for the viewer of `image_id`.

    It is separate from the base map so that changing a filter preserves the viewport.
    """
    layer = folium.FeatureGroup("Animals")
    settings = build_animal_settings(results, species, min_confidence, image_id, include_uncounted)
    _JavaScriptCall("renderAnimals", **settings, hasLegend=has_legend).add_to(layer)
    return layer


def build_animal_settings(
    results: Results,
    species: Iterable[str],
    min_confidence: float,
    image_id: int | None = None,
    include_uncounted: bool = False,
) -> dict[str, Any]:
    """Return the settings of `renderAnimals` in `animals.js`. See `build_animal_layer`."""
    return {
        "revision": results.revision,
        "colours": assign_map_colours(results),
        "filters": {
            "species": list(species),
            "confidence": min_confidence,
            "image": image_id,
            "uncounted": include_uncounted,
        },
    }


def render_filled_map(
    base_map: folium.Map, animal_layer: folium.FeatureGroup | None = None
) -> None:
    """Render a map whose height follows its iframe's, for use in `widgets.create_viewport_row`."""
    _JavaScriptCall("fitToFrame").add_to(base_map)
    st_folium(
        base_map,
        feature_group_to_add=animal_layer,
        height=_MIN_FILLED_HEIGHT_PX,
        use_container_width=True,
        returned_objects=[],
    )


def build_line_layer(lines_by_colour: Mapping[str, Any]) -> folium.FeatureGroup:
    """Build a layer from arrays of longitude/latitude lines. Later colours are drawn on top."""
    layer = folium.FeatureGroup("Lines")
    for colour, shapes in lines_by_colour.items():
        parts = shapely.get_parts(np.asarray(shapes))
        paths = [shapely.get_coordinates(part)[:, ::-1].tolist() for part in parts]
        if paths := [path for path in paths if path]:
            folium.PolyLine(paths, color=colour, weight=3, class_name="planned").add_to(layer)
    return layer


def _list_available_layers(results: Results) -> list[str]:
    photos = results.images[results.images["kind"] == "photo"]
    availability = {
        "track": photos["longitude"].notna().any(),
        "footprints": not photos.geometry.isna().all(),
        "gaps": not results.footprints.empty,
    }
    return [name for name, has_data in availability.items() if has_data]


def _get_leaflet_bounds(shapes: Any) -> list[list[float]]:
    west, south, east, north = shapely.total_bounds(np.asarray(shapes))
    return [[south, west], [north, east]]


def _create_offline_map(**options: Any) -> folium.Map:
    base_map = folium.Map(tiles=None, zoom_snap=0.25, **options)
    base_map.default_js = [
        ("leaflet", f"{STATIC_URL}/vendor/leaflet/leaflet.js"),
        *((name, f"{STATIC_URL}/map/{name}.js") for name in _SCRIPTS),
    ]
    base_map.default_css = [
        ("leaflet_css", f"{STATIC_URL}/vendor/leaflet/leaflet.css"),
        ("wildsurvey_css", f"{STATIC_URL}/map/map.css"),
    ]
    return base_map
