"""Serialise data frames, arrays, geometries and dataclasses to a file that holds no code.

The file is a zip archive, so each member has a checksum. Its comment is the caller's key,
`value.json` describes the structure, and the other members are Arrow tables. Bulk data belongs in
data frames, because the elements of a list or an array are stored as JSON.
"""

import json
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import geopandas as gpd
import numpy as np
import pandas as pd
import pyarrow as pa
import shapely
from pydantic import BaseModel

READ_ERRORS = (OSError, EOFError, LookupError, RuntimeError, ValueError, BadZipFile)
"""What `read_value` raises for a file that is missing, damaged or has another key."""
_STRUCTURE_MEMBER = "value.json"


def write_value(path: Path, key: str, value: object) -> None:
    """Write `value` to `path` under `key`. Raise TypeError if it holds an unsupported type."""
    with ZipFile(path, "w") as archive:
        archive.comment = key.encode()
        archive.writestr(_STRUCTURE_MEMBER, json.dumps(_encode_value(value, archive)))


def read_value(path: Path, key: str) -> Any:
    """Return the value that `write_value` wrote under `key`, or raise one of `READ_ERRORS`."""
    with ZipFile(path) as archive:
        if archive.comment != key.encode():
            raise KeyError(key)
        return _decode_value(json.loads(archive.read(_STRUCTURE_MEMBER)), archive)


def _encode_value(value: Any, archive: ZipFile) -> Any:
    """Return a JSON scalar, or a list of an encoding's name and its arguments."""
    match value:
        case np.ndarray() | np.generic() if value.dtype.kind in "biuf":
            return ["array", value.dtype.str, value.shape, value.ravel().tolist()]
        case None | int() | float() | str():
            return value
        case list() | tuple() | dict():
            items = value.items() if isinstance(value, dict) else value
            return [type(value).__name__, [_encode_value(item, archive) for item in items]]
        case shapely.Geometry():
            return ["geometry", value.wkb.hex()]
        case pd.Series():
            return ["series", value.name, _encode_value(value.to_frame("values"), archive)]
        case gpd.GeoDataFrame():
            return ["geo_frame", value.crs and value.crs.srs, _encode_frame(value, archive)]
        case pd.DataFrame():
            return _encode_frame(value, archive)
        case BaseModel():
            text = value.model_dump_json(exclude_unset=True)
            return ["model", value.__module__, type(value).__name__, text]
        case _ if is_dataclass(value):
            members = {field.name: getattr(value, field.name) for field in fields(value)}
            members_node = _encode_value(members, archive)
            return ["dataclass", value.__module__, type(value).__name__, members_node]
    raise TypeError(f"A value of type {type(value).__name__} cannot be serialised.")


def _decode_value(node: Any, archive: ZipFile) -> Any:
    """Return the value that `_encode_value` encoded as `node`."""
    match node:
        case ["array", dtype, shape, items]:
            return np.array(items, dtype).reshape(shape)[()]
        case ["list" | "tuple" | "dict" as type_name, nodes]:
            collect = {"list": list, "tuple": tuple, "dict": dict}[type_name]
            return collect(_decode_value(item_node, archive) for item_node in nodes)
        case ["geometry", wkb_hex]:
            return shapely.from_wkb(bytes.fromhex(wkb_hex))
        case ["series", name, frame_node]:
            return _decode_value(frame_node, archive)["values"].rename(name)
        case ["geo_frame", crs, frame_node]:
            return gpd.GeoDataFrame(_decode_value(frame_node, archive), crs=crs)
        case ["frame", member, wkb_columns, object_columns]:
            table = pa.ipc.open_stream(archive.read(member)).read_all()
            frame = table.to_pandas(split_blocks=True)
            for name in wkb_columns:
                codes, unique_wkb = pd.factorize(frame[name])
                frame[name] = shapely.from_wkb([*unique_wkb, None])[codes]
            return frame.astype(dict.fromkeys(object_columns, object))
        case ["model", module_name, class_name, text]:
            return _find_class(module_name, class_name).model_validate_json(text)
        case ["dataclass", module_name, class_name, members_node]:
            return _find_class(module_name, class_name)(**_decode_value(members_node, archive))
    return node


def _encode_frame(frame: pd.DataFrame, archive: ZipFile) -> list[Any]:
    """Add `frame` to `archive` as an Arrow table, with its geometries as WKB."""
    columns = [name for name, dtype in frame.dtypes.items() if dtype.name in ("object", "geometry")]
    arrays = {name: np.asarray(frame[name], object) for name in columns}
    wkb_by_column = {
        name: shapely.to_wkb(array)
        for name, array in arrays.items()
        if shapely.is_valid_input(array).all()
    }
    table = pa.Table.from_pandas(pd.DataFrame(frame).assign(**wkb_by_column))
    stream, options = pa.BufferOutputStream(), pa.ipc.IpcWriteOptions(compression="lz4")
    with pa.ipc.new_stream(stream, table.schema, options=options) as writer:
        writer.write_table(table)
    archive.writestr(member := str(len(archive.filelist)), memoryview(stream.getvalue()))
    return ["frame", member, list(wkb_by_column), columns]


def _find_class(module_name: str, class_name: str) -> Any:
    """Return one of this package's dataclasses or pydantic models, without importing anything."""
    value_type = vars(sys.modules[module_name])[class_name]
    if not (
        isinstance(value_type, type)
        and value_type.__module__.startswith("wildsurvey.")
        and (is_dataclass(value_type) or issubclass(value_type, BaseModel))
    ):
        raise ValueError(f"{module_name}.{class_name} is not a data class of WildSurvey.")
    return value_type
