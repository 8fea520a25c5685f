import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from wildsurvey.detection.screening import BLOCK_PX
from wildsurvey.detection.tiling import compute_input_scale, plan_tiles
from wildsurvey.geometry.placement import Placement
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.networks.model_files import read_model_info, resolve_model_path

MARGIN_PX = 128
SINGLE_STAGE_MARGIN_PX = 96
TWO_STAGE_MODEL = read_model_info(resolve_model_path(None)).model_copy(
    update={"resolution_m": (0.02, 0.05)}
)
MODEL = TWO_STAGE_MODEL.model_copy(update={"classifier": None, "has_screener": False})


def make_mosaic_info(width, height, across_m, down_m=None, rows=None):
    placement = Placement((across_m, 0, 0, 0, -(down_m or across_m), 0, 0, 0, 1), (10.0, 50.0))
    return ImageInfo("mosaic", width, height, placement, affordable_rows=rows)


@given(
    st.integers(1, 12_000),
    st.integers(1, 12_000),
    st.floats(0.003, 0.3),
    st.none() | st.integers(1, 3000),
    st.sampled_from([MODEL, TWO_STAGE_MODEL]),
)
def test_tile_cores_partition_image(width, height, resolution_m, rows, model):
    tiles = plan_tiles(make_mosaic_info(width, height, resolution_m, rows=rows), model)
    cores = shapely.box(*np.array([tile.core for tile in tiles]).T)
    assert shapely.area(cores).sum() == shapely.union_all(cores).area == width * height
    for tile, core in zip(tiles, cores, strict=True):
        assert shapely.box(*tile.window).covers(core)
        assert np.less_equal(np.add(tile.leading_padding, tile.size), tile.padded_size).all()
        assert shapely.box(0, 0, width, height).covers(shapely.box(*tile.window))


@given(st.integers(1, 30_000))
def test_tiles_align_to_network_stride_and_keep_margin(width):
    for tile in plan_tiles(make_mosaic_info(width, 100, 0.03), MODEL):
        assert tile.window[0] % 32 == 0
        assert tile.window[0] == max(0, tile.core[0] - SINGLE_STAGE_MARGIN_PX)
        assert tile.window[2] == min(width, tile.core[2] + SINGLE_STAGE_MARGIN_PX)


@pytest.mark.parametrize(
    ("pixel_m", "scale"),
    [
        ((0.005, 0.005), (0.25, 0.25)),
        ((0.03, 0.03), (1, 1)),
        ((0.054, 0.054), (1, 1)),
        ((0.06, 0.06), (2, 2)),
        ((0.5, 0.5), (2, 2)),
        ((0.02, 0.08), (0.5, 2)),
    ],
)
def test_choose_scale_resamples_into_model_resolution_range(pixel_m, scale):
    assert compute_input_scale(make_mosaic_info(100, 100, *pixel_m), MODEL) == pytest.approx(
        scale, rel=1e-3
    )


@given(st.integers(0, 5000), st.integers(0, 5000))
def test_network_grid_is_anchored_to_map_coordinates(left, top):
    """A map position has the same offset in the network grid for every crop origin."""

    def get_leading_padding(column, row):
        matrix = (0.03, 0, 500_000 + 0.03 * column, 0, -0.03, 9_700_000 - 0.03 * row, 0, 0, 1)
        image = ImageInfo("mosaic", 100, 100, Placement(matrix, (33, -2.7), "EPSG:32736"))
        return plan_tiles(image, MODEL)[0].leading_padding

    assert (np.subtract(get_leading_padding(left, top), (left, top)) % 32).tolist() == list(
        get_leading_padding(0, 0)
    )


@given(st.integers(0, 5000), st.integers(1, 9000), st.none() | st.integers(1, 3000))
def test_blocks_are_anchored_to_map_coordinates(top, height, rows):
    matrix = (0.03125, 0, 500_000, 0, -0.03125, 9_600_000 - 0.03125 * top, 0, 0, 1)
    placement = Placement(matrix, (33, -3.6), "EPSG:32736")
    image = ImageInfo("mosaic", 100, height, placement, affordable_rows=rows)
    for tile in plan_tiles(image, TWO_STAGE_MODEL):
        padded_top = tile.window[1] - tile.leading_padding[1]
        assert (top + padded_top) % MARGIN_PX == 0
        assert (top + padded_top + tile.block_region[1]) % BLOCK_PX == 0
        assert -BLOCK_PX < padded_top + tile.block_region[1] - tile.core[1] <= 0
        assert padded_top + tile.block_region[3] == tile.core[3]
