"""Write map data with exact positions as KMZ for Google Earth."""

import zipfile
from pathlib import Path
from xml.etree.ElementTree import Element

import cv2
import geopandas as gpd
import numpy as np

from wildsurvey.geometry.placement import unwrap_longitudes
from wildsurvey.reporting.maps import kml
from wildsurvey.reporting.maps.layers import wrap_longitudes
from wildsurvey.reporting.maps.map_data import (
    CAMERA_COLOUR,
    EXACT_POSITIONS_NOTICE,
    UNIT_COLOUR,
    ZONE_COLOUR,
    ImageOverlay,
    MapData,
    encode_image,
)

_MARKER_ICON_PATH = "files/dot.png"
"""The icon is embedded because Google Earth loads its built-in icons from the network."""


def write_kmz(map_data: MapData, path: Path) -> None:
    """Write the strata, surveyed units, cameras, animals and imagery of `map_data` as KMZ."""
    root, document = kml.create_document(map_data.title, EXACT_POSITIONS_NOTICE)
    kml.add_style(document, "zone", ZONE_COLOUR)
    kml.add_style(document, "unit", UNIT_COLOUR)
    kml.add_style(document, "camera", CAMERA_COLOUR, icon=_MARKER_ICON_PATH)
    for index, species in enumerate(map_data.counts):
        kml.add_style(
            document, f"species{index}", map_data.colours[species], icon=_MARKER_ICON_PATH
        )
    _add_shapes(document, "Strata", map_data.zones, "zone")
    _add_shapes(
        document, "Ground searched", map_data.units.rename(columns={"unit": "name"}), "unit"
    )
    point_groups = [("Camera traps", "camera", map_data.cameras)] + [
        (
            name,
            f"species{index}",
            map_data.animals[map_data.animals["species"] == name].assign(name=name),
        )
        for index, name in enumerate(map_data.counts)
    ]
    for title, style, points in (
        folder_element for folder_element in point_groups if len(folder_element[2])
    ):
        folder_element, longitudes = (
            kml.add_folder(document, title),
            unwrap_longitudes(points["longitude"], 0),
        )
        for name, *coordinates in zip(points["name"], longitudes, points["latitude"], strict=True):
            kml.add_point(kml.add_placemark(folder_element, name, style), *coordinates)
    files = {_MARKER_ICON_PATH: _render_marker_icon()}
    if map_data.overlays:
        folder_element = kml.add_folder(document, "Imagery")
        files |= dict(
            _add_ground_overlay(folder_element, *indexed_overlay)
            for indexed_overlay in enumerate(map_data.overlays)
        )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("doc.kml", kml.serialise_xml(root), zipfile.ZIP_DEFLATED)
        for name, content in files.items():
            archive.writestr(name, content)


def _add_shapes(document: Element, title: str, features: gpd.GeoDataFrame, style: str) -> None:
    if len(features):
        folder_element = kml.add_folder(document, title)
        for name, shape in zip(features["name"], wrap_longitudes(features).geometry, strict=True):
            kml.add_geometry(kml.add_placemark(folder_element, name, style), shape)


def _add_ground_overlay(
    folder_element: Element, index: int, image_overlay: ImageOverlay
) -> tuple[str, bytes]:
    """Append a KML GroundOverlay, and return its image's archive name and content."""
    content, image_format = image_overlay.encode("png")
    name = f"files/{index}.{image_format.replace('jpeg', 'jpg')}"
    overlay = kml.add_element(folder_element, "GroundOverlay")
    kml.add_element(kml.add_element(overlay, "Icon"), "href", name)
    west, south, east, north = image_overlay.bounds
    longitude_offset = 360 * round((west + east) / 720)
    box = kml.add_element(overlay, "LatLonBox")
    bounds = {
        "north": north,
        "south": south,
        "east": east - longitude_offset,
        "west": west - longitude_offset,
    }
    for side, degrees in bounds.items():
        kml.add_element(box, side, f"{degrees:.9f}")
    return name, content


def _render_marker_icon() -> bytes:
    """Return a PNG of a white circle, which a KML style can tint with any colour."""
    icon = np.zeros((32, 32, 4), np.uint8)
    for radius, grey in ((14, 0), (11, 255)):
        cv2.circle(icon, (16, 16), radius, (grey, grey, grey, 255), -1, cv2.LINE_AA)
    return encode_image(icon, "png")
