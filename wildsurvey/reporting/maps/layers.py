"""Write detections and surveyed areas as WGS 84 map layers."""

import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import shapely
lazy import pyogrio

from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.geometry.placement import pixels_to_lonlat, unwrap_longitudes
from wildsurvey.reporting.maps.map_data import EXACT_POSITIONS_NOTICE
from wildsurvey.values import WGS84

_BOX_CORNERS = ["x1", "y1", "x2", "y1", "x2", "y2", "x1", "y2"]
_MULTIPART_BUILDERS = {
    "MultiPolygon": shapely.multipolygons,
    "MultiLineString": shapely.multilinestrings,
}
_DETECTION_DECIMALS = {"confidence": 4, "longitude": 8, "latitude": 8}


def tabulate_detections(detections: pd.DataFrame) -> pd.DataFrame:
    """Return the exported detection columns, rounded. Users' scripts depend on their names and
    order.
    """
    columns = [
        "source",
        "species",
        "confidence",
        *BOX_COLUMNS,
        "longitude",
        "latitude",
        "animal_id",
        "review",
    ]
    table = detections[columns]
    table = table.assign(longitude=unwrap_longitudes(table["longitude"], 0))
    return table.round(_DETECTION_DECIMALS | dict.fromkeys(BOX_COLUMNS, 1))


def build_point_layer(table: pd.DataFrame) -> gpd.GeoDataFrame:
    """Return `table` with a point per row, or a null geometry where `longitude` is missing."""
    points = shapely.points(table[["longitude", "latitude"]].to_numpy(float))
    points[table["longitude"].isna().to_numpy()] = None
    return gpd.GeoDataFrame(table, geometry=points, crs=WGS84)


def get_box_corners_px(detections: pd.DataFrame) -> np.ndarray:
    """Return the pixel corners of each box, clockwise from the top left, with shape (n, 4, 2)."""
    return np.asarray(detections[_BOX_CORNERS].to_numpy(float).reshape(-1, 4, 2))


def georeference_boxes(detections: pd.DataFrame, images: pd.Series) -> np.ndarray:
    """Return the longitude and latitude of each box's corners, with shape (n, 4, 2).

    `images` holds each `ImageInfo` by image ID. The corners are NaN if the image has no placement.
    """
    corners = get_box_corners_px(detections)
    corners_lonlat = np.full_like(corners, np.nan)
    infos = images[detections["image_id"].unique()]
    placements = {image_id: info.placement for image_id, info in infos.items() if info.placement}
    placement_indices = pd.Index(placements).get_indexer(detections["image_id"])
    is_georeferenced = placement_indices >= 0
    projected = pixels_to_lonlat(
        [*placements.values()],
        placement_indices[is_georeferenced].repeat(4),
        corners[is_georeferenced].reshape(-1, 2),
    )
    corners_lonlat[is_georeferenced] = projected.reshape(-1, 4, 2)
    longitudes = detections["longitude"].to_numpy(float)[:, None]
    corners_lonlat[..., 0] = longitudes + unwrap_longitudes(corners_lonlat[..., 0] - longitudes, 0)
    return corners_lonlat


def encode_point_layer(table: pd.DataFrame) -> pa.Table:
    """Return `build_point_layer(table)` with WKB geometries, creating no Shapely object per row."""
    lonlat = table[["longitude", "latitude"]].to_numpy(float)
    wkb = _encode_wkb(shapely.Point(0, 0), lonlat)
    return _attach_wkb(table, pc.if_else(np.isnan(lonlat[:, 0]), None, wkb))


def encode_box_layer(table: pd.DataFrame, corners: np.ndarray) -> pa.Table:
    """Return the rows of `table` whose `corners` (longitude, latitude) are finite, as WKB
    multipolygons that are split at the antimeridian.
    """
    is_georeferenced = np.isfinite(corners).all(axis=(1, 2))
    rings = corners[is_georeferenced][:, [0, 1, 2, 3, 0]]
    rings[..., 0] -= 360 * np.round(rings[:, :1, 0] / 360)
    wkb = _encode_wkb(shapely.MultiPolygon([shapely.box(0, 0, 1, 1)]), rings.reshape(-1, 10))
    is_split = (np.abs(rings[..., 0]) > 180).any(axis=1)
    split_boxes = gpd.GeoDataFrame(geometry=shapely.polygons(rings[is_split]), crs=WGS84)
    split_wkb = _encode_shapes(wrap_longitudes(split_boxes), "MultiPolygon")
    return _attach_wkb(table[is_georeferenced], pc.replace_with_mask(wkb, is_split, split_wkb))


def _encode_wkb(template: shapely.Geometry, coordinates: np.ndarray) -> pa.Array:
    """Return the WKB of `template`, a point or one ring, for each row of `coordinates`."""
    template_wkb = np.frombuffer(shapely.to_wkb(template, byte_order=1), np.uint8)
    rows = np.tile(template_wkb, (len(coordinates), 1))
    rows[:, -8 * coordinates.shape[1] :] = np.ascontiguousarray(coordinates, "<f8").view(np.uint8)
    buffers = [None, pa.py_buffer(rows)]
    return pa.Array.from_buffers(pa.binary(len(template_wkb)), len(rows), buffers).cast(pa.binary())


def _encode_shapes(layer: gpd.GeoDataFrame, geometry_type: str) -> pa.Array:
    """Return the geometries of `layer` as WKB, promoted to `geometry_type` if that is multipart."""
    shapes = layer.geometry.to_numpy().copy()
    if build_multipart := _MULTIPART_BUILDERS.get(geometry_type):
        is_single = (layer.geom_type == geometry_type.removeprefix("Multi")).to_numpy()
        shapes[is_single] = build_multipart(shapes[is_single, None])
    return pa.array(shapely.to_wkb(shapes), pa.binary())


def _attach_wkb(table: pd.DataFrame, wkb: pa.Array) -> pa.Table:
    """Return `table` as an Arrow table, with `wkb` as its `geometry` column."""
    # Arrow cannot infer a type for an empty column of objects.
    table = table.astype(
        {name: str for name, dtype in table.dtypes.items() if dtype.name == "object"}
    )
    return pa.Table.from_pandas(table, preserve_index=False).append_column("geometry", wkb)


def write_geojson(
    layer: gpd.GeoDataFrame, path: Path, notice: str = EXACT_POSITIONS_NOTICE
) -> None:
    """Write `layer` as RFC 7946 GeoJSON with millimetre precision and `notice`
    as its description.
    """
    wrap_longitudes(layer).to_file(
        path,
        driver="GeoJSON",
        index=False,
        RFC7946="YES",
        COORDINATE_PRECISION=8,
        DESCRIPTION=notice,
    )


def write_geopackage(
    layers: Mapping[str, tuple[gpd.GeoDataFrame | pa.Table, str]], path: Path
) -> None:
    """Write `layers`, a mapping of name to (features, geometry type), as a GeoPackage.

    The format version is 1.2, which older GIS software opens without a warning.
    """
    for name, (layer, geometry_type) in layers.items():
        if isinstance(layer, gpd.GeoDataFrame):
            wkb = _encode_shapes(wrap_longitudes(layer), geometry_type)
            layer = _attach_wkb(layer.drop(columns=layer.geometry.name), wkb)
        pyogrio.write_arrow(
            layer,
            path,
            layer=name,
            driver="GPKG",
            geometry_name="geometry",
            geometry_type=geometry_type,
            crs=WGS84,
            dataset_options={"VERSION": "1.2"},
            layer_options={"DESCRIPTION": EXACT_POSITIONS_NOTICE},
        )


def write_shapefiles(layers: Mapping[str, tuple[gpd.GeoDataFrame, str]], path: Path) -> None:
    """Write `layers`, a mapping of name to (features, geometry type), as zipped shapefiles.

    Field names must have at most 10 characters. Rows with no geometry are omitted.
    """
    with (
        tempfile.TemporaryDirectory(dir=path.parent) as temporary_directory,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for name, (layer, geometry_type) in layers.items():
            located_features = wrap_longitudes(layer[layer.geometry.notna()])
            located_features.to_file(
                Path(temporary_directory, f"{name}.shp"), index=False, geometry_type=geometry_type
            )
        for file in sorted(Path(temporary_directory).iterdir()):
            archive.write(file, file.name)
        archive.writestr("README.txt", f"{EXACT_POSITIONS_NOTICE}\n")


def wrap_longitudes(layer: gpd.GeoDataFrame) -> gpd.GeoDataFrame:
    """Return `layer` with longitudes within ±180°, splitting geometries at the antimeridian."""
    shapes = layer.geometry.to_numpy().copy()
    west, _, east, _ = shapely.bounds(shapes).T
    world_bounds = shapely.box(-180, -90, 180, 90)
    for row in np.flatnonzero((west < -180) | (east > 180)):
        copies = [
            shapely.affinity.translate(shapes[row], longitude_offset)
            for longitude_offset in (-360, 0, 360)
        ]
        shapes[row] = shapely.union_all(shapely.intersection(copies, world_bounds))
    return layer.set_geometry(gpd.GeoSeries(shapes, layer.index, WGS84))
