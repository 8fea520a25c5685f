"""Store default QGIS styles in the `layer_styles` table of a GeoPackage."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

import pandas as pd
import pyogrio

from wildsurvey.reporting.flight_files import MISSED_COLOUR, TRANSECT_COLOUR
from wildsurvey.reporting.maps.kml import add_element
from wildsurvey.reporting.maps.map_data import (
    CAMERA_COLOUR,
    EXACT_POSITIONS_NOTICE,
    UNIT_COLOUR,
    ZONE_COLOUR,
)

_SINGLE_SYMBOL_STYLES = {
    "zones": (ZONE_COLOUR, 0.7),
    "units": (UNIT_COLOUR, 0.3),
    "footprints": ("#9AA5A0", 0.1),
    "transects": (TRANSECT_COLOUR, 0.4),
    "missed": (MISSED_COLOUR, 0.8),
    "cameras": (CAMERA_COLOUR, 3.0),
}
"""Each layer's colour, and its line width or marker size in mm."""
_SPECIES_SYMBOL_SIZES_MM = {"animals": 2.2, "detections": 1.2, "boxes": 0.4}


def write_qgis_styles(path: Path, colours: Mapping[str, str]) -> None:
    """Add a default style for each recognised layer of the GeoPackage at `path`.

    `colours` maps each species to its #RRGGBB colour.
    """
    rows = [
        {
            "f_table_catalog": "",
            "f_table_schema": "",
            "f_table_name": layer,
            "f_geometry_column": "geom",
            "styleName": layer,
            "styleQML": _build_qml(layer, geometry_type, colours),
            "styleSLD": "",
            "useAsDefault": True,
            "description": EXACT_POSITIONS_NOTICE,
            "owner": "",
            "ui": "",
            "update_time": pd.Timestamp.now("UTC"),
        }
        for layer, geometry_type in pyogrio.list_layers(path)
        if layer in _SINGLE_SYMBOL_STYLES | _SPECIES_SYMBOL_SIZES_MM
    ]
    pyogrio.write_dataframe(pd.DataFrame(rows), path, layer="layer_styles", driver="GPKG")


def _build_qml(layer: str, geometry_type: str, colours: Mapping[str, str]) -> str:
    root = Element("qgis", version="3.22.0", styleCategories="Symbology")
    if layer in _SINGLE_SYMBOL_STYLES:
        symbols = add_element(add_element(root, "renderer-v2", type="singleSymbol"), "symbols")
        _add_symbol(symbols, 0, geometry_type, *_SINGLE_SYMBOL_STYLES[layer])
    else:
        renderer = add_element(root, "renderer-v2", type="categorizedSymbol", attr="species")
        categories, symbols = add_element(renderer, "categories"), add_element(renderer, "symbols")
        for symbol_index, (name, colour) in enumerate(colours.items()):
            add_element(
                categories,
                "category",
                value=name,
                label=name,
                symbol=str(symbol_index),
                render="true",
            )
            _add_symbol(
                symbols, symbol_index, geometry_type, colour, _SPECIES_SYMBOL_SIZES_MM[layer]
            )
    return tostring(root, "unicode")


def _add_symbol(
    symbols: Element, symbol_index: int, geometry_type: str, colour: str, size_mm: float
) -> None:
    rgba = ",".join(map(str, (*bytes.fromhex(colour[1:]), 255)))
    if "Point" in geometry_type:
        symbol_type, options = "Marker", {"color": rgba, "size": size_mm, "name": "circle"}
    elif "Line" in geometry_type:
        symbol_type, options = "Line", {"line_color": rgba, "line_width": size_mm}
    else:
        symbol_type, options = (
            "Fill",
            {"outline_color": rgba, "outline_width": size_mm, "style": "no"},
        )
    symbol = add_element(
        symbols, "symbol", name=str(symbol_index), type=symbol_type.lower(), alpha="1"
    )
    layer = add_element(symbol, "layer", None, **{"class": f"Simple{symbol_type}", "enabled": "1"})
    option_map = add_element(layer, "Option", type="Map")
    for name, value in options.items():
        add_element(option_map, "Option", name=name, value=str(value), type="QString")
