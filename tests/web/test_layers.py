import json
from dataclasses import replace
from functools import cache

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely

from tests.hand_flights import add_photos, store_mock_detections, to_degrees
from tests.web.requests import decode_image, get_layer
from wildsurvey.imagery.warping import lonlat_to_map_px
from wildsurvey.web.api.features import Extent
from wildsurvey.web.api.layers import LAYER_BUILDERS
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import Results, load_results

RING_M = [(-35, -25), (0, -25), (35, -25), (35, 0), (35, 25), (0, 25), (-35, 25), (-35, 0)]


def filter_features(collection, geometry_type):
    return [
        feature
        for feature in collection["features"]
        if feature["geometry"]["type"] == geometry_type
    ]


@pytest.mark.parametrize("name", LAYER_BUILDERS)
def test_empty_survey_has_empty_layers(client, name):
    assert get_layer(client, name)["features"] == []
    assert client.get(f"layers/{name}", params={"view": "{}"}).status_code == 422


@pytest.mark.parametrize("direction", [1, -1])
def test_clipped_track_keeps_flight_direction(client, survey, tmp_path, direction):
    add_photos(
        survey, tmp_path / "flight", [(0, direction * north) for north in range(-60, 61, 20)]
    )
    collection = get_layer(client, "track", bounds=[*to_degrees(-50, -30), *to_degrees(50, 30)])
    assert [
        feature["properties"]["number"] for feature in filter_features(collection, "Point")
    ] == [3, 4, 5]
    (line,) = filter_features(collection, "LineString")
    expected_endpoints = [to_degrees(0, -30 * direction), to_degrees(0, 30 * direction)]
    np.testing.assert_allclose(
        line["geometry"]["coordinates"], expected_endpoints, atol=1e-6, rtol=0
    )


def test_gap_layer_reports_area_and_uses_points_at_low_zoom(client, survey, tmp_path):
    add_photos(survey, tmp_path / "flight", RING_M)
    store_mock_detections(survey, lambda photo_index: [])
    high_zoom, low_zoom = get_layer(client, "gaps"), get_layer(client, "gaps", zoom=12)
    assert high_zoom["note"] == low_zoom["note"] == "1 gap, 600 m²"
    assert (
        len(filter_features(high_zoom, "Polygon")) == len(filter_features(low_zoom, "Point")) == 1
    )
    assert len(get_layer(client, "footprints")["features"]) == 8


def test_photo_without_height_is_point_with_note(client, survey, shared_data):
    add_imagery(survey, [shared_data / "flights" / "canon-no-height"])
    point = get_layer(client, "unscaled")["features"][0]
    photo = client.get(f"images/{point['properties']['image']}").json()
    assert photo["footprint"] is None and "height" in photo["note"]


def test_photo_overlay_renders_only_that_photo_in_full(client, survey, tmp_path):
    add_photos(survey, tmp_path / "flight", [(0, 0), (0, 10)])
    image_id = load_results(survey).images.index[0]

    def get_grey_level(path, north_m):
        (x, y), (column, row) = divmod(lonlat_to_map_px(np.array(to_degrees(0, north_m)), 19), 256)
        tile = np.broadcast_to(
            decode_image(client.get(f"{path}/19/{x:.0f}/{y:.0f}")), (256, 256, 4)
        )
        grey, *_, opacity = tile[int(row), int(column)]
        return round(grey, -1) if opacity else None

    assert [get_grey_level("tiles", north_m) for north_m in (0, 12, 20)] == [20, 30, 30]
    assert [get_grey_level(f"overlaid/{image_id}", north_m) for north_m in (0, 12, 20)] == [
        20,
        20,
        None,
    ]


def test_layer_response_size_is_independent_of_survey_size(survey, tmp_path, monkeypatch):
    """A square grid of photos, with a hole between every four."""
    add_photos(survey, tmp_path / "flight", [(0, 0)])
    single_photo_results = store_mock_detections(survey, lambda photo_index: [])
    monkeypatch.setattr(Results, "photo_units", property(lambda self: self.images["line"]))

    @cache
    def build_grid_results(side):
        lines, indices = np.divmod(np.arange(side * side), side)
        x, y = 3e-4 * lines, 3e-4 * np.where(lines % 2, side - 1 - indices, indices)
        shapes = shapely.buffer(shapely.points(x, y), 1.7e-4, quad_segs=1)
        images = pd.DataFrame(single_photo_results.images).iloc[[0] * len(x)].reset_index(drop=True)
        images = images.assign(
            longitude=x, latitude=y, seconds=images.index, line=lines.astype(str)
        )
        return replace(single_photo_results, images=gpd.GeoDataFrame(images, geometry=shapes))

    for zoom in (15, 18):
        half_degrees = 600 * 360 / 256 / 2**zoom
        view = Extent(bounds=(0, 0, 2 * half_degrees, half_degrees), zoom=zoom)
        for name in ("track", "footprints", "gaps"):
            small_size, large_size = (
                len(json.dumps(LAYER_BUILDERS[name](build_grid_results(n), view)))
                for n in (60, 120)
            )
            assert large_size < 1.3 * small_size + 20_000, (name, zoom)
