import pandas as pd
import pytest
import shapely

from tests.sampling.test_transects import (
    make_cross_hatch_flight,
    make_parallel_flight,
    make_radial_flight,
    make_zigzag_flight,
)
from tests.tracks import NO_SHAPES, add_gps_noise, build_footprints, build_named_shapes
from wildsurvey.sampling.units.membership import assign_photos
from wildsurvey.sampling.units.polygons import build_unit_polygons


def list_units(*flights, swath_m=60, unit_shapes=NO_SHAPES):
    """Return the (name, in_full) of each unit of `flights`, which are placed 2 km apart."""
    photos = pd.concat(
        flight.assign(point=flight["point"] + 2000 * index, flight=str(index))
        for index, flight in enumerate(flights)
    )
    footprints = build_footprints(add_gps_noise(photos, 0), swath_m)
    units = build_unit_polygons(footprints, assign_photos(footprints, unit_shapes), unit_shapes)
    return list(zip(units["unit"], units["in_full"], strict=True))


def make_block(lengths_m=(400,) * 4):
    return make_parallel_flight(15, 40, lengths_m)


def list_transects(*numbers):
    return [(f"Transect {number}", False) for number in numbers]


@pytest.mark.parametrize("lengths_m", [(400,) * 3, (400,) * 9, (70, 250, 500, 500, 250, 70)])
def test_side_overlapping_lines_form_one_block(lengths_m):
    assert list_units(make_block(lengths_m)) == [("Block 1", False)]


def test_overlapping_cross_hatch_forms_one_block():
    assert list_units(make_cross_hatch_flight(), swath_m=100) == [("Block 1", False)]


@pytest.mark.parametrize(
    ("flight", "transect_count"),
    [
        (make_parallel_flight(15, 80), 6),
        (make_cross_hatch_flight(), 10),
        (make_zigzag_flight([1500] * 5, 100), 4),
        (make_radial_flight(), 5),
    ],
    ids=["parallel", "cross-hatch", "zigzag", "fan"],
)
def test_lines_with_gaps_stay_separate_transects(flight, transect_count):
    assert list_units(flight) == list_transects(*range(1, transect_count + 1))


def test_separate_blocks_are_separate_units():
    assert list_units(make_block(), make_block()) == [("Block 1", False), ("Block 2", False)]


def test_out_and_back_pair_is_one_transect():
    assert list_units(*[make_block((900, 900))] * 3) == list_transects(1, 3, 5)


def test_block_beside_transects_is_counted_in_full():
    units = list_units(make_block(), make_parallel_flight(15, 200, (400,) * 3))
    assert units == [("Blocks counted in full", True), *list_transects(5, 6, 7)]


def test_single_line_beside_block_is_not_a_sample():
    units = list_units(make_block(), make_parallel_flight(lengths_m=[400]))
    assert units == [("Block 1", False), ("Block 2", False)]


def test_user_defined_lines_merge_only_if_all_are_adjacent():
    lines = build_named_shapes(
        **{
            f"L{east_m}": shapely.LineString([(east_m, -200), (east_m, 200)])
            for east_m in (0, 40, 80, 120, 2000)
        }
    )
    assert list_units(make_block(), unit_shapes=lines) == [("Block 1", False)]
    units = list_units(make_block(), make_parallel_flight(lengths_m=[400]), unit_shapes=lines)
    assert [name for name, _ in units] == lines["name"].to_list()
