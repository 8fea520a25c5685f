"""Read GeoJSON, KML, KMZ, GeoPackage and zipped shapefiles.

GDAL picks a driver by content, and some drivers follow links to other files and hosts, as does a
GeoJSON `crs`. So GeoJSON and KML are parsed here, and GDAL sees only checked copies of the rest.
"""

import json
import re
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from xml.parsers import expat

import geopandas as gpd
import pandas as pd
import pyogrio
import shapely

from wildsurvey.errors import AreaError, format_os_error
from wildsurvey.io.archives import MAX_UNPACK_RATIO, compute_unpacked_bytes, exceeds_unpack_limits
from wildsurvey.values import WGS84

_FORMAT_HINT = "Save it as GeoJSON, KML, KMZ, GeoPackage or a zipped shapefile."
# pyogrio and encrypted archives raise RuntimeError; malformed GeoJSON raises the other built-ins.
_READ_ERRORS = (
    *(OSError, EOFError, zipfile.BadZipFile, zlib.error, sqlite3.Error, expat.ExpatError),
    *(shapely.errors.ShapelyError, RuntimeError, ValueError, LookupError, TypeError),
    AttributeError,
)


@dataclass(frozen=True)
class LayerFilter:
    """Selects a GeoPackage layer: the preferred names, and whether line layers are accepted."""

    layer_names: tuple[str, ...]
    lines: bool = False


def read_layers(path: Path, layer_filter: LayerFilter) -> list[gpd.GeoDataFrame]:
    """Return the layers of the file at `path`, each in its own coordinate reference system.

    Raise `AreaError` if the file is unreadable or unsupported, or if several GeoPackage layers
    match.
    """
    if path.suffix.lower() in {".shp", ".shx", ".dbf", ".prj"}:
        raise AreaError("A shapefile is several files. Zip the .shp, .shx, .dbf and .prj together.")
    try:
        with TemporaryDirectory() as temporary_directory:
            if zipfile.is_zipfile(path):
                return list(_read_archive(path, Path(temporary_directory), layer_filter))
            return _read_document(path.read_bytes(), Path(temporary_directory), layer_filter)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise AreaError(
            f"The file cannot be opened: {format_os_error(error)}. Check the path."
        ) from error
    except _READ_ERRORS as error:
        raise AreaError(
            f"The file is damaged, locked or of another kind. {_FORMAT_HINT}"
        ) from error


def _read_archive(
    path: Path, temporary_directory: Path, layer_filter: LayerFilter
) -> Iterator[gpd.GeoDataFrame]:
    """Yield the layers of each KML, GeoJSON, GeoPackage or shapefile in a zip file."""
    with zipfile.ZipFile(path) as archive:
        size = compute_unpacked_bytes(archive.infolist())
        if exceeds_unpack_limits(path, size, temporary_directory):
            raise AreaError(
                f"The archive unpacks to over {MAX_UNPACK_RATIO} times its size, or to more than "
                "the free disk. Zip the one layer alone."
            )
        members = {PurePosixPath(n.lower().replace("\\", "/")): n for n in archive.namelist()}
        for member, name in members.items():
            if "__macosx" in member.parts or member.name.startswith("."):
                continue
            if member.suffix in {".kml", ".geojson", ".gpkg"}:
                yield from _read_document(archive.read(name), temporary_directory, layer_filter)
            elif member.suffix == ".shp":
                parts = {
                    suffix: archive.read(members[member.with_suffix(suffix)])
                    for suffix in (".shp", ".shx", ".dbf", ".prj", ".cpg")
                    if member.with_suffix(suffix) in members
                }
                yield _read_shapefile(parts, temporary_directory)


def _read_shapefile(parts: dict[str, bytes], temporary_directory: Path) -> gpd.GeoDataFrame:
    if not parts[".shp"].startswith(b"\0\0\x27\x0a"):
        raise ValueError("not a shapefile")
    if missing := [suffix for suffix in (".shx", ".dbf") if suffix not in parts]:
        raise AreaError(f"The shapefile has no {missing[0]} file. Zip all its files together.")
    with TemporaryDirectory(dir=temporary_directory) as shapefile_directory:
        for suffix, content in parts.items():
            Path(shapefile_directory, f"area{suffix}").write_bytes(content)
        return pyogrio.read_dataframe(Path(shapefile_directory, "area.shp"), on_invalid="fix")


def _read_document(
    content: bytes, temporary_directory: Path, layer_filter: LayerFilter
) -> list[gpd.GeoDataFrame]:
    """Return the layers of a GeoPackage, GeoJSON or KML file, identified by its `content`."""
    if content.startswith(b"SQLite format 3\0"):
        return _read_geopackage(content, temporary_directory / "area.gpkg", layer_filter)
    try:
        document = json.loads(content)
    except ValueError:
        return [_read_kml(content)]
    features = document.get("features", [document])
    shapes = [feature.get("geometry", feature) for feature in features]
    crs = WGS84
    if document.get("crs") and "CRS84" not in (declared := json.dumps(document["crs"]).upper()):
        code = re.search(r"EPSG.*?(\d{4,6})", declared)
        crs = f"EPSG:{code[1]}" if code else ""
    properties = pd.DataFrame([feature.get("properties") or {} for feature in features])
    geometry = [shapely.geometry.shape(shape) if shape else None for shape in shapes]
    return [gpd.GeoDataFrame(properties, geometry=geometry, crs=crs or None)]


def _read_geopackage(
    content: bytes, copy_path: Path, layer_filter: LayerFilter
) -> list[gpd.GeoDataFrame]:
    copy_path.write_bytes(content)
    with closing(sqlite3.connect(copy_path)) as database:
        query = "SELECT sql FROM sqlite_master WHERE type = 'table' AND NOT ifnull(rootpage, 0)"
        virtual_tables = [sql for (sql,) in database.execute(query)]
    # Virtual tables other than spatial indexes can reference external files.
    spatial_index_pattern = r'CREATE VIRTUAL TABLE ("[^"]+"|\w+) USING rtree\b'
    if content[68:70] != b"GP" or not all(
        re.match(spatial_index_pattern, sql, re.I) for sql in virtual_tables
    ):
        raise ValueError("not a self-contained GeoPackage")
    # A GeoPackage often contains a whole project, including unrelated polygon layers.
    geometry_types = {
        name: geometry_type or "None" for name, geometry_type in pyogrio.list_layers(copy_path)
    }
    excluded_types = "None|Point" if layer_filter.lines else "None|Point|Line"
    layers = [
        name
        for name, geometry_type in geometry_types.items()
        if not re.search(excluded_types, geometry_type)
    ]
    layers = [name for name in layers if name.lower() in layer_filter.layer_names] or layers
    if len(layers) > 1:
        raise AreaError(
            f"It has several {'line or ' * layer_filter.lines}polygon layers: "
            f"{', '.join(layers)}. Name "
            f"the one to use '{layer_filter.layer_names[0]}', or save that layer on its own."
        )
    return [pyogrio.read_dataframe(copy_path, layer=name, on_invalid="fix") for name in layers]


def _parse_xml_without_namespaces(content: bytes) -> ElementTree.Element:
    """Parse XML into a tree of local names. Like GDAL, accept a prefix that is not declared."""
    builder, parser = ElementTree.TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: builder.start(
        tag.rpartition(":")[2], attributes
    )
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    parser.Parse(content, True)
    return builder.close()


def _read_kml(content: bytes) -> gpd.GeoDataFrame:
    root = _parse_xml_without_namespaces(content.lstrip())
    if root.tag not in {"kml", "Document", "Folder", "Placemark"}:
        raise ValueError("not KML")
    rows, shapes = [], []
    for placemark in root.iter("Placemark"):
        fields = [*placemark.iterfind(".//Data"), *placemark.iterfind(".//SimpleData")]
        row = {field.get("name"): field.findtext("value", field.text) for field in fields}
        rows.append(row | {"name": placemark.findtext("name") or row.get("name")})
        polygons = [_parse_kml_polygon(polygon) for polygon in placemark.iterfind(".//Polygon")]
        paths = [
            _parse_kml_coordinates(path) for path in placemark.iterfind(".//LineString/coordinates")
        ]
        lines = [shapely.LineString(path) for path in paths if len(path) > 1]
        shapes.append(shapely.GeometryCollection(polygons + lines))
    return gpd.GeoDataFrame(pd.DataFrame(rows), geometry=shapes, crs=WGS84)


def _parse_kml_polygon(polygon: ElementTree.Element) -> shapely.Polygon:
    rings = [
        _parse_kml_coordinates(ring)
        for side in ("outer", "inner")
        for ring in polygon.iterfind(f"{side}BoundaryIs//coordinates")
    ]
    return shapely.Polygon(rings[0], rings[1:])


def _parse_kml_coordinates(coordinates: ElementTree.Element) -> list[list[float]]:
    points = re.sub(r"\s*,\s*", ",", coordinates.text or "").split()
    return [[float(value) for value in point.split(",")[:2]] for point in points]
