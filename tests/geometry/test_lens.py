import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from wildsurvey.geometry.lens import Lens
from wildsurvey.geometry.placement import Placement, pixels_to_lonlat, shapes_to_pixels

WIDE_LENS = Lens((3657, 3651), (2732, 1847), (-0.2671, 0.112, 0.0009, 0.0001, -0.0332))
"""Like a Phantom 4 RTK's, on 5,472 x 3,648 pixels."""
MATRIX = (0.02, 0, -54.64, 0, -0.02, 36.94, 0, 0, 1)


def test_distort_matches_brown_formula():
    lens = Lens((1000, 1000), (500, 400), (-0.1, 0, 0, 0.01, 0))
    # At x = 0.5, the radial term is -0.1 * 0.5³ and the decentring term 0.01 * 3 * 0.5².
    assert lens.distort(np.array([[1000.0, 400]])) == pytest.approx(np.array([[995, 400]]))


@given(st.floats(0, 5472), st.floats(0, 3648))
def test_undistort_inverts_distort_within_image(x, y):
    pixels = np.array([[x, y]])
    assert WIDE_LENS.distort(WIDE_LENS.undistort(pixels)) == pytest.approx(pixels, abs=0.01)


@given(st.floats(1.3, 100), st.floats(0, 2 * np.pi))
def test_distant_point_never_folds_into_image(radius, angle):
    ideal = WIDE_LENS.principal_px + 3657 * radius * np.array([[np.cos(angle), np.sin(angle)]])
    assert not shapely.contains_xy(shapely.box(0, 0, 5472, 3648), WIDE_LENS.distort(ideal))[0]


def test_shape_to_pixels_inverts_shape_to_lonlat():
    placement, box = Placement(MATRIX, (33, -2), lens=WIDE_LENS), shapely.box(0, 0, 5472, 3648)
    assert placement.shape_to_pixels(placement.shape_to_lonlat(box)).hausdorff_distance(box) < 12


def test_pixels_to_lonlat_applies_each_images_lens():
    placements = [Placement(MATRIX, (33, -2)), Placement(MATRIX, (33, -2), lens=WIDE_LENS)]
    corner = np.zeros((1, 2))
    actual = pixels_to_lonlat(placements, np.array([1, 0]), corner.repeat(2, axis=0))
    expected = np.vstack([placement.to_lonlat(corner) for placement in placements[::-1]])
    assert actual == pytest.approx(expected, abs=1e-10)
    assert abs(actual[0, 0] - actual[1, 0]) > 1e-4


def test_shapes_to_pixels_equals_shape_to_pixels():
    placements = [
        Placement(MATRIX, (33, -2)),
        Placement(MATRIX, (33.1, -2), lens=WIDE_LENS),
        Placement((1e-7, 0, 33, 0, -1e-7, -2, 0, 0, 1), (33, -2), "EPSG:4326"),
    ]
    box = shapely.box(100, 200, 3000, 2500)
    shapes = np.array([placement.shape_to_lonlat(box) for placement in placements])
    expected = list(map(Placement.shape_to_pixels, placements, shapes, strict=True))
    assert shapely.equals_exact(shapes_to_pixels(placements, shapes), expected, 1e-6).all()
