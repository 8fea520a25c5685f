"""Write a map as one HTML file that needs no network and no server."""

import base64
import json
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Any

import geopandas as gpd
import numpy as np
import shapely

from wildsurvey import resources
from wildsurvey.reporting.maps.map_data import (
    CAMERA_COLOUR,
    UNIT_COLOUR,
    ZONE_COLOUR,
    ImageOverlay,
    MapData,
)

_LEAFLET_DIRECTORY = resources.STATIC / "vendor" / "leaflet"
_STYLES = (_LEAFLET_DIRECTORY / "leaflet.css", resources.TEMPLATES / "map.css")
_SCRIPTS = (
    _LEAFLET_DIRECTORY / "leaflet.js",
    resources.STATIC / "map" / "controls.js",
    resources.TEMPLATES / "map.js",
)


def write_web_map(map_data: MapData, subtitle: str, headlines: Sequence[str], path: Path) -> None:
    """Write `map_data` as a self-contained HTML page.

    The first item of `headlines` is a heading, and the others are the lines below it.
    """
    species = list(map_data.counts)
    west, south, east, north = map_data.bounds
    coordinates = map_data.animals[["longitude", "latitude"]].to_numpy(float).round(7)
    cells = map_data.cells.drop(columns="searched_km2")
    if map_data.exact:
        cells["searched_km2"] = [float(f"{area:.3g}") for area in map_data.cells["searched_km2"]]
    content = {
        "title": map_data.title,
        "subtitle": subtitle,
        "headlines": list(headlines),
        "basis": map_data.basis,
        "notice": map_data.notice,
        "exact": map_data.exact,
        "densityUnit": map_data.density_unit,
        "cellDegrees": map_data.cell_deg,
        "bounds": None if np.isnan(west) else np.round([[south, west], [north, east]], 5).tolist(),
        "colours": {"zone": ZONE_COLOUR, "unit": UNIT_COLOUR, "camera": CAMERA_COLOUR},
        "species": [
            {
                "name": name,
                "colour": map_data.colours[name],
                "seen": int(map_data.counts[name].sum()),
            }
            for name in species
        ],
        "zones": _build_feature_collection(map_data.zones[["name", "geometry"]], 5),
        "units": _build_feature_collection(map_data.units[["unit", "geometry"]], 6),
        "cells": _build_feature_collection(
            cells.assign(counts=map_data.counts.to_numpy().tolist()), 6
        ),
        "animals": [
            coordinates[map_data.animals["species"] == name].ravel().tolist() for name in species
        ],
        "cameras": map_data.cameras.to_dict("records"),
        "overlays": [_serialise_overlay(overlay) for overlay in map_data.overlays],
    }
    page = Template((resources.TEMPLATES / "map.html").read_text("utf-8")).substitute(
        title=escape(map_data.title),
        styles=_concatenate_assets(_STYLES),
        scripts=_concatenate_assets(_SCRIPTS),
        # Escape "<" so that a name cannot close the enclosing script element.
        content=json.dumps(content, separators=(",", ":")).replace("<", "\\u003c"),
    )
    path.write_text(page, "utf-8")


def _build_feature_collection(layer: gpd.GeoDataFrame, decimals: int) -> Any:
    shapes = shapely.simplify(layer.geometry.to_numpy(), 10.0**-decimals)
    shapes = shapely.transform(shapes, lambda coordinates: coordinates.round(decimals))
    return layer.set_geometry(shapes, crs=layer.crs).to_geo_dict(drop_id=True)


def _serialise_overlay(overlay: ImageOverlay) -> dict[str, Any]:
    west, south, east, north = overlay.bounds
    content, image_format = overlay.encode("webp")
    data_url = f"data:image/{image_format};base64,{base64.b64encode(content).decode()}"
    return {"bounds": [[south, west], [north, east]], "url": data_url}


def _concatenate_assets(paths: Sequence[Path]) -> str:
    return re.sub(
        r"//# sourceMappingURL=.*", "", "\n".join(path.read_text("utf-8") for path in paths)
    )
