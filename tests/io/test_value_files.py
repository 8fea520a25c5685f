import json
import math
import zipfile

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely

from wildsurvey.io.value_files import READ_ERRORS, read_value, write_value
from wildsurvey.species.species_list import Species
from wildsurvey.values import Skipped


@pytest.fixture
def round_trip(tmp_path):
    def write_and_read(value):
        write_value(tmp_path / "value.zip", "key", value)
        return read_value(tmp_path / "value.zip", "key")

    return write_and_read


def test_read_value_restores_values_and_their_types(round_trip):
    value = [
        [1, 1.0, True, None, "1", -0.0, math.nan, np.float32(2), np.int64(3)],
        {("a", 1): [(), (1, 2), []], "empty": {}},
        [Skipped("é\udcff.jpg", ""), None, Skipped("b", "c")],
        (
            np.eye(2),
            np.empty((0, 2), int),
            Species(name="kob", aliases=("a",)),
            shapely.Point(0.1, 2),
        ),
    ]
    assert repr(round_trip(value)) == repr(value)


@pytest.mark.parametrize("row_count", [0, 2])
def test_read_value_restores_data_frame_dtypes(round_trip, row_count):
    columns = {
        "text": pd.array(["a", None], str),
        "count": pd.array([None, 2], "Int64"),
        "objects": pd.array(["a", None], object),
        "shapes": pd.array([shapely.Point(0, 1), None], object),
        "geometry": [None, shapely.box(0, 0, 1, 1)],
        "flag": [True, False],
    }
    frame = gpd.GeoDataFrame(columns, pd.Index([7, 3], name="id"), crs="EPSG:4326")[:row_count]
    restored_frame = round_trip(frame)
    pd.testing.assert_frame_equal(restored_frame, frame)
    assert restored_frame.crs == frame.crs


def test_write_value_rejects_function(round_trip):
    with pytest.raises(TypeError, match="cannot be serialised"):
        round_trip(print)


@pytest.mark.parametrize("encoding", ["dataclass", "model"])
def test_read_value_rejects_foreign_class(tmp_path, encoding):
    with zipfile.ZipFile(path := tmp_path / "value.zip", "w") as archive:
        archive.writestr("value.json", json.dumps([encoding, "pathlib", "Path", {}]))
    with pytest.raises(READ_ERRORS, match="not a data class of WildSurvey"):
        read_value(path, "")
