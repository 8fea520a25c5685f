import json

import geopandas as gpd
import numpy as np
import pandas as pd
import pyogrio
import pytest
import shapely

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.files import UTM, write_raster
from wildsurvey.reporting.maps.layers import encode_box_layer
from wildsurvey.reporting.tables.csv_files import format_csv
from wildsurvey.workflows.exporting import EXPORTS, export_survey


def test_export_formats_contain_same_animals(herd, run_detection, survey, tmp_path):
    write_raster(tmp_path / "in" / "m.tif", herd[0])
    write_photo(tmp_path / "in" / "nowhere é.jpg", herd[0])
    run_detection(tmp_path / "in")
    export_survey(survey, output_directory := tmp_path / "out")
    assert sorted(path.name for path in output_directory.iterdir()) == sorted(EXPORTS)

    table = pd.read_csv(output_directory / "detections.csv")
    assert (
        ",".join(table)
        == "source,species,confidence,x1,y1,x2,y2,longitude,latitude,animal_id,review"
    )
    assert (len(table), table["animal_id"].nunique(), table["longitude"].count()) == (60, 60, 30)
    layers = pyogrio.list_layers(output_directory / "detections.gpkg")[:, 0]
    assert list(layers) == ["detections", "boxes", "animals", "footprints", "units", "layer_styles"]
    points = gpd.read_file(output_directory / "detections.gpkg", layer="detections")
    assert points["source"].to_list() == table["source"].to_list()
    assert points.geometry.x.to_list() == pytest.approx(
        table["longitude"].to_list(), nan_ok=True, abs=1e-8
    )
    boxes = gpd.read_file(output_directory / "detections.gpkg", layer="boxes").to_crs(UTM)
    assert boxes.bounds["minx"].to_list() == pytest.approx(
        (500_000 + 0.04 * boxes["x1"]).to_list(), abs=0.01
    )
    assert len(gpd.read_file(output_directory / "animals.geojson")) == 30
    (footprint,) = json.loads((output_directory / "footprints.geojson").read_bytes())["features"]
    assert (footprint["geometry"]["type"], footprint["properties"]) == (
        "Polygon",
        {"source": table["source"][0], "unit": ""},
    )
    assert set(pd.read_csv(output_directory / "estimates.csv")["basis"]) == {"unreviewed"}


def test_export_survey_writes_empty_files_for_empty_survey(survey, tmp_path):
    export_survey(survey, tmp_path)
    assert pd.read_csv(tmp_path / "detections.csv").empty
    assert gpd.read_file(tmp_path / "detections.gpkg", layer="detections").empty


def test_export_survey_splits_footprint_at_antimeridian(herd, run_detection, survey, tmp_path):
    write_photo(tmp_path / "a.jpg", herd[0], CaptureMetadata(180, -16.8, 28.4))
    run_detection(tmp_path / "a.jpg")
    export_survey(survey, tmp_path)
    (footprint,) = gpd.read_file(tmp_path / "footprints.geojson").geometry
    assert [east - west < 0.001 for west, _, east, _ in shapely.bounds(footprint.geoms)] == [
        True,
        True,
    ]
    assert gpd.read_file(tmp_path / "animals.geojson").geometry.x.abs().between(179.999, 180).all()


def test_format_csv_escapes_formulas_and_preserves_numbers():
    table = pd.DataFrame(
        {"source": ["=a.jpg", "b.jpg"], "species": ["@kob", "a=b"], "x": [-1.5, 2]}
    )
    assert format_csv(table) == b"source,species,x\n./=a.jpg,'@kob,-1.5\nb.jpg,a=b,2.0\n"


def test_format_csv_of_large_table_equals_pandas():
    rng = np.random.default_rng(0)
    numbers = rng.normal(size=2000) * 10.0 ** rng.integers(-8, 20, 2000)
    numbers[:8] = 0, -0.0, 2, -300, np.nan, np.inf, 1e-4, 123456789
    table = pd.DataFrame(
        {
            "text": pd.array(["a", None, "", 'b"c', "d,e", "f\ng", " h\r", "i"] * 250, str),
            "number": numbers,
            "rounded": numbers.round(1),
            "id": pd.array([1, None] * 1000, "Int64"),
        }
    )
    assert format_csv(table) == table.to_csv(index=False, lineterminator="\n").encode()


def test_encode_box_layer_wraps_and_splits_boxes_at_antimeridian():
    west_edges = np.array([10, np.nan, 179.5, 181])
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) + west_edges[:, None, None] * (1, 0)
    layer = encode_box_layer(pd.DataFrame({"row": range(4)}), corners)
    shapes = shapely.from_wkb(layer["geometry"].to_numpy())
    assert layer["row"].to_pylist() == [0, 2, 3]
    assert [[part.bounds[::2] for part in shape.normalize().geoms] for shape in shapes] == [
        [(10, 11)],
        [(179.5, 180), (-180, -179.5)],
        [(-179, -178)],
    ]
