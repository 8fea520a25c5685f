import geopandas as gpd
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from wildsurvey.tracking.ownership import flag_owned_points, partition_footprints


def make_images(centres, image_types, half_side_deg=3e-4):
    x, y = np.array(centres, float).T
    shapes = shapely.box(x - half_side_deg, y - half_side_deg, x + half_side_deg, y + half_side_deg)
    columns = {
        "longitude": x,
        "latitude": y,
        "kind": image_types,
        "resolution_m": 0.03,
        "in_colour": True,
    }
    return gpd.GeoDataFrame(columns, geometry=shapes).set_axis(np.arange(len(x)) + 10)


@given(st.integers(0, 1000), st.integers(1, 12))
def test_ownership_counts_each_visible_animal_once(seed, count):
    rng = np.random.default_rng(seed)
    # Rounded, so that some photos share a position.
    flight = make_images(
        rng.uniform(0, 8e-4, (count, 2)).round(4), rng.choice(["photo", "mosaic"], count)
    )
    animals = rng.uniform(0, 8e-4, (200, 2))
    animal_indices, image_indices = flight.sindex.query(shapely.points(animals), "intersects")
    is_owned = flag_owned_points(animals[animal_indices], flight.index[image_indices], flight)
    assert sorted(animal_indices[is_owned]) == sorted(set(animal_indices))


def test_ownership_prefers_mosaic_to_nearer_photo():
    flight = make_images([(0, 0), (2e-4, 0)], ["photo", "mosaic"])
    assert flag_owned_points(np.zeros((2, 2)), np.array([10, 11]), flight).tolist() == [False, True]


@pytest.mark.parametrize(
    ("image_types", "properties"),
    [
        (["mosaic", "photo"], {"resolution_m": [0.5, 0.03]}),
        (["mosaic", "photo"], {"in_colour": [False, True]}),
        (["mosaic", "mosaic"], {"resolution_m": [0.08, 0.02]}),
        (["photo", "photo"], {"resolution_m": [0.5, 0.03], "in_colour": [True, False]}),
    ],
    ids=["coarse mosaic", "greyscale mosaic", "finer mosaic", "resolution before colour"],
)
def test_ownership_prefers_better_grade_to_nearer_image(image_types, properties):
    flight = make_images([(0, 0), (2e-4, 0)], image_types).assign(**properties)
    assert flag_owned_points(np.zeros((2, 2)), np.array([10, 11]), flight).tolist() == [False, True]


def test_image_without_footprint_owns_only_its_own_points():
    flight = make_images([(0, 0), (2e-4, 0)], ["mosaic", "photo"])
    flight.loc[10, "geometry"] = None
    assert flag_owned_points(np.zeros((2, 2)), np.array([10, 11]), flight).all()


@pytest.mark.parametrize("seed", range(5))
def test_partition_footprints_covers_area_once_and_agrees_with_point_ownership(seed):
    rng = np.random.default_rng(seed)
    flight = make_images(rng.uniform(0, 8e-4, (8, 2)).round(4), ["mosaic", *["photo"] * 7])
    regions = partition_footprints(flight)
    covered_area = flight.union_all().area
    assert shapely.area(regions).sum() / covered_area == pytest.approx(1)
    assert shapely.union_all(regions).area / covered_area == pytest.approx(1)
    points = rng.uniform(0, 8e-4, (200, 2))
    point_indices, image_indices = flight.sindex.query(shapely.points(points), "intersects")
    is_owned = flag_owned_points(points[point_indices], flight.index[image_indices], flight)
    assert (shapely.contains_xy(regions[image_indices], points[point_indices]) == is_owned).all()
