"""KML 2.2 element builders shared by flight plans and Google Earth maps."""

import re
from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import shapely

_INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def add_element(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    """Append a child element to any XML element and return the child.

    `text` is converted to a string, and characters that are invalid in XML are removed from it.
    """
    child = ElementTree.SubElement(parent, tag, attributes)
    child.text = None if text is None else _INVALID_XML_CHARACTERS.sub("", str(text))
    return child


def serialise_xml(root: Element) -> bytes:
    """Serialise `root` as UTF-8 with an XML declaration."""
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def create_document(name: str, description: str) -> tuple[Element, Element]:
    """Return a new `kml` root and its `Document`. Google Earth parses `description` as HTML."""
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = add_element(root, "Document")
    add_element(document, "name", name)
    add_element(document, "description", description)
    return root, document


def add_folder(parent: Element, name: str) -> Element:
    """Append a KML `Folder` element and return it."""
    folder_element = add_element(parent, "Folder")
    add_element(folder_element, "name", name)
    return folder_element


def add_style(
    document: Element,
    style_id: str,
    colour: str,
    *,
    icon: str | None = None,
    balloon_text: str = "",
) -> None:
    """Append an outline style, or an icon style if `icon` is given, in a #RRGGBB `colour`.

    Balloons are rendered as HTML, so `balloon_text` should reference only numeric fields. If it is
    empty, the balloon is hidden, because the default one would render names as HTML.
    """
    abgr = f"ff{colour[5:7]}{colour[3:5]}{colour[1:3]}".lower()
    style = add_element(document, "Style", id=style_id)
    if icon:
        icon_style = add_element(style, "IconStyle")
        add_element(icon_style, "color", abgr)
        add_element(icon_style, "scale", 0.5)
        add_element(add_element(icon_style, "Icon"), "href", icon)
        add_element(add_element(style, "LabelStyle"), "scale", 0)
    else:
        line_style = add_element(style, "LineStyle")
        add_element(line_style, "color", abgr)
        add_element(line_style, "width", 2)
        add_element(add_element(style, "PolyStyle"), "fill", 0)
    balloon_style = add_element(style, "BalloonStyle")
    add_element(balloon_style, "text", balloon_text)
    add_element(balloon_style, "displayMode", "default" if balloon_text else "hide")


def add_placemark(
    parent: Element, name: str, style_id: str, fields: Mapping[str, object] | None = None
) -> Element:
    """Append and return a `Placemark` with no geometry. `fields` becomes its `ExtendedData`."""
    placemark = add_element(parent, "Placemark")
    add_element(placemark, "name", name)
    add_element(placemark, "styleUrl", f"#{style_id}")
    if fields:
        extended_data = add_element(placemark, "ExtendedData")
        for key, value in fields.items():
            add_element(add_element(extended_data, "Data", name=key), "value", value)
    return placemark


def add_point(placemark: Element, longitude: float, latitude: float) -> None:
    """Append a `Point` geometry to `placemark`."""
    add_element(add_element(placemark, "Point"), "coordinates", f"{longitude:.7f},{latitude:.7f}")


def add_geometry(placemark: Element, geometry: shapely.Geometry) -> None:
    """Append the lines or polygons of `geometry` to `placemark`, clamped to the ground."""
    parts = shapely.get_parts(shapely.orient_polygons(geometry))
    container = add_element(placemark, "MultiGeometry") if len(parts) > 1 else placemark
    for part in parts:
        if isinstance(part, shapely.LineString):
            line = add_element(container, "LineString")
            add_element(line, "tessellate", 1)
            _add_coordinates(line, part)
        elif isinstance(part, shapely.Polygon):
            polygon = add_element(container, "Polygon")
            for ring_index, ring in enumerate(shapely.get_rings(part)):
                boundary = add_element(
                    polygon, "innerBoundaryIs" if ring_index else "outerBoundaryIs"
                )
                _add_coordinates(add_element(boundary, "LinearRing"), ring)


def _add_coordinates(parent: Element, geometry: shapely.Geometry) -> None:
    points = shapely.get_coordinates(geometry).tolist()
    add_element(parent, "coordinates", " ".join(f"{x:.7f},{y:.7f}" for x, y in points))
