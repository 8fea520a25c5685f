from itertools import pairwise

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.reporting.generalisation import (
    CELL_SIZES_DEG,
    build_exact_grid,
    build_generalised_grid,
    choose_cell_size_deg,
)
from wildsurvey.sampling.units.zones import clean_zones

CELL_DEG = 0.01


def make_zones(**shapes):
    return gpd.GeoDataFrame({"name": list(shapes)}, geometry=list(shapes.values()), crs=4326)


def assert_on_grid(shapes):
    cell_coordinates = shapely.get_coordinates(shapes) / CELL_DEG
    assert cell_coordinates == pytest.approx(cell_coordinates.round(), abs=1e-6)


@pytest.mark.parametrize(
    ("width_deg", "requested_deg", "expected_deg"),
    [(0.001, None, 0.01), (1, None, 0.05), (1, 0.001, 0.01), (0.01, 0.003, 0.01), (90, None, 1)],
)
def test_choose_cell_size_is_at_least_requested_size(width_deg, requested_deg, expected_deg):
    shapes = [shapely.box(0, 0, width_deg, width_deg / 2)]
    assert choose_cell_size_deg(shapes, requested_deg) == expected_deg


def test_choose_cell_size_is_independent_of_position_within_cell():
    sizes_deg = {
        choose_cell_size_deg(shapely.points([(0.001, 0), (east, 0)]), None)
        for east in (0.2505, 0.2515, 0.259)
    }
    assert len(sizes_deg) == 1


def test_cell_sizes_are_multiples_of_finer_sizes():
    assert all(round(b / a, 6).is_integer() for a, b in pairwise(CELL_SIZES_DEG))


def test_exact_grid_has_surveyed_area_of_each_cell():
    mosaic = shapely.box(-0.01, 0, 0.0025, 0.01)
    grid = build_exact_grid(CELL_DEG, [mosaic], np.array([(0.001, 0.001)]), make_zones())
    expected_km2 = compute_area_km2(mosaic) * np.array([0.8, 0.2])
    assert grid.cells["searched_km2"].to_numpy() == pytest.approx(expected_km2)
    assert grid.rows.tolist() == [1]


def test_generalised_grid_merges_park_corner_into_neighbouring_cell():
    park = shapely.box(-0.02, -0.01, 0.0005, 0)
    animals = np.array([(-0.015, -0.005), (-0.005, -0.005), (0.0002, -0.005)])
    grid = build_generalised_grid(CELL_DEG, [park], animals, make_zones(Park=park))
    assert grid.rows.tolist() == [0, 1, 1]
    assert grid.cells["longitude"].to_list() == [-0.015, -0.005]
    assert grid.cells.geometry[1].equals(shapely.box(-0.01, -0.01, 0.01, 0))
    assert grid.zones.geometry[0].equals(shapely.box(-0.02, -0.01, 0.01, 0))
    assert grid.cells["searched_km2"].isna().all()


@pytest.mark.parametrize("park_radius_deg", [0, 0.0007, 0.1])
def test_generalised_grid_assigns_mosaic_on_cell_corner_to_one_cell(park_radius_deg):
    mosaic = shapely.box(-0.0004, -0.0004, 0.0008, 0.0008)
    zones = make_zones(Park=shapely.Point(0, 0).buffer(park_radius_deg))
    grid = build_generalised_grid(CELL_DEG, [mosaic], shapely.get_coordinates(mosaic), zones)
    (cell,) = grid.cells.geometry
    assert cell.equals(shapely.box(0, 0, 0.01, 0.01)) and not grid.rows.any()
    assert cell.buffer(grid.tolerance_deg).contains(mosaic) and grid.tolerance_deg == 0.001


def test_generalised_grid_assigns_herd_on_corner_of_large_mosaic_to_one_cell():
    herd = np.random.default_rng(0).uniform(-0.0003, 0.0005, (100, 2))
    mosaic = shapely.box(-0.03, -0.03, 0.03, 0.03)
    grid = build_generalised_grid(CELL_DEG, [mosaic], herd, make_zones())
    assert len(grid.cells) == 36
    (cell,) = grid.cells.geometry[np.unique(grid.rows)]
    assert cell.equals(shapely.box(0, 0, 0.01, 0.01)) and grid.tolerance_deg == 0.001


def test_generalised_grid_discloses_no_area_of_three_nearby_mosaics():
    def build_grid(corner_offset_deg):
        centres = [(corner_offset_deg,) * 2, (0.0045, 0.0002), (0.0088, 0.0002)]
        mosaics = shapely.buffer(shapely.points(centres), 0.0006, cap_style="square")
        return build_generalised_grid(CELL_DEG, mosaics, np.array(centres[:1]), make_zones())

    on_corner, inside_cell = build_grid(0.0001), build_grid(0.007)
    assert len(on_corner.cells) == 1
    pd.testing.assert_frame_equal(on_corner.cells, inside_cell.cells)


def test_generalised_grid_omits_colony_zone_on_park_edge():
    colony = shapely.box(0.0412, 0.0211, 0.0432, 0.0224)
    park = shapely.box(0.0013, 0.0013, 0.0427, 0.0427)
    zones = make_zones(Park=park - colony, Nests=colony)
    grid = build_generalised_grid(CELL_DEG, [colony], shapely.get_coordinates(colony), zones)
    assert grid.zones["name"].to_list() == ["Park"]
    assert_on_grid([*grid.zones.geometry, *grid.cells.geometry])


cell_fractions = st.sampled_from([0.001, 0.999, 0.5]) | st.floats(0.001, 0.999)
cell_positions = st.tuples(cell_fractions, cell_fractions)


@settings(max_examples=40)
@given(st.integers(0, 10**6), cell_positions, cell_positions, st.booleans(), st.booleans())
def test_generalised_grid_is_independent_of_colony_position_within_cell(
    seed, first_position, second_position, has_colony_zone, is_park_surveyed
):
    rng = np.random.default_rng(seed)
    centre = rng.uniform((-170, -60), (170, 60))
    outline = centre + rng.uniform(-0.04, 0.04, (12, 2))
    park = shapely.concave_hull(shapely.multipoints(outline), rng.uniform(0.6, 1))
    north = park & shapely.box(-180, centre[1], 180, 90)
    # The colony's cell is on the park's edge, on the border between its strata, or anywhere.
    anchor = rng.choice([shapely.get_coordinates(park)[0], centre, outline[0]])
    cell_corner = np.floor(anchor / CELL_DEG) * CELL_DEG
    half_size_deg = rng.uniform(0.0003, 0.002, 2)
    offsets_deg = rng.uniform(-1, 1, (20, 2)) * half_size_deg

    def build_grid(position):
        colony_centre = cell_corner + np.multiply(position, CELL_DEG)
        colony = shapely.box(*(colony_centre - half_size_deg), *(colony_centre + half_size_deg))
        strata = {"North": north, "South": park - north}
        if has_colony_zone:
            strata["Colony"] = colony
        zones = clean_zones(make_zones(**{k: v for k, v in strata.items() if v.area}))
        surveyed = [colony, *([park] if is_park_surveyed else [])]
        animals = colony_centre + offsets_deg
        grid = build_generalised_grid(CELL_DEG, surveyed, animals, zones)
        (cell,) = grid.cells.geometry[np.unique(grid.rows)]
        assert cell.buffer(grid.tolerance_deg, join_style="mitre").covers(
            shapely.multipoints(animals)
        )
        assert_on_grid([*grid.zones.geometry, *grid.cells.geometry])
        return grid.cells.to_json(), grid.zones.to_json(), grid.rows.tolist(), grid.tolerance_deg

    assert build_grid(first_position) == build_grid(second_position)
