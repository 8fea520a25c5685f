import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.simulation.terrain.scene import Scene, find_visible_animals, render_scene
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.animals import Animal

TERRAIN_POSITIONS_M = {"surf": (-66, 0), "dunes": (-24, 0), "lagoon": (14, -4), "field": (62, -30)}
SEAL = Animal("seal", -45.0, 3.0, length_m=2.0, bearing_deg=90, curvature=0, appearance_seed=1)


def compute_absolute_difference(first, second):
    return np.abs(first.astype(int) - second)


@given(st.floats(-360, 360), st.floats(-500, 500), st.floats(-500, 500))
def test_window_pixel_to_ground_transform_round_trips(bearing_deg, x, y):
    window = SceneWindow(30, -70, 400, 300, 0.04, bearing_deg)
    assert window.to_pixels(window.to_ground((x, y))) == pytest.approx((x, y), abs=1e-6)


def test_window_top_edge_faces_bearing():
    window = SceneWindow(0, 0, 400, 200, 0.1, bearing_deg=90)
    assert window.corners == pytest.approx(np.array([(10, 20), (10, -20), (-10, -20), (-10, 20)]))


def test_render_is_deterministic_per_seed():
    window = SceneWindow(40, -40, 96, 96, 0.04)
    assert np.array_equal(render_scene(Scene(1), window), render_scene(Scene(1), window))
    assert (
        compute_absolute_difference(
            render_scene(Scene(1), window), render_scene(Scene(2), window)
        ).mean()
        > 3
    )


@pytest.mark.parametrize("terrain_name", TERRAIN_POSITIONS_M)
def test_render_is_consistent_across_shifted_and_rotated_windows(terrain_name):
    window = SceneWindow(*TERRAIN_POSITIONS_M[terrain_name], 560, 200, 0.04, bearing_deg=20)
    full_image = render_scene(Scene(3), window)
    assert (
        compute_absolute_difference(
            render_scene(Scene(3), window.crop(450, 37, 550, 150)), full_image[37:150, 450:550]
        ).max()
        <= 3
    )
    rotated_image = render_scene(
        Scene(3), SceneWindow(*TERRAIN_POSITIONS_M[terrain_name], 200, 560, 0.04, bearing_deg=110)
    )
    assert compute_absolute_difference(np.rot90(rotated_image, -1), full_image).mean() < 0.5


def test_coarse_render_matches_downsampled_fine_render():
    fine = render_scene(Scene(3), SceneWindow(-50, 0, 1200, 120, 0.05))
    coarse = render_scene(Scene(3), SceneWindow(-50, 0, 300, 30, 0.2))
    assert (
        compute_absolute_difference(coarse, fine.reshape(30, 4, 300, 4, 3).mean(axis=(1, 3))).mean()
        < 4
    )


def test_render_draws_animal_inside_its_box_across_blocks():
    window = SceneWindow(SEAL.east_m, SEAL.north_m, 1024, 100, 0.04)
    scene = Scene(3, [SEAL], lambda canvas: np.zeros((3, *canvas.fine_noise.shape), np.float32))
    rows, columns = np.nonzero(render_scene(scene, window).max(axis=2) > 20)
    animals, boxes = find_visible_animals(scene, window)
    assert animals == [SEAL]
    assert boxes[0, [0, 2]] == pytest.approx([487, 537])
    rendered_bounds = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    assert boxes[0] == pytest.approx(rendered_bounds, abs=1.5)


def test_find_animals_requires_centre_inside_window():
    scene = Scene(3, [SEAL])
    window = SceneWindow(SEAL.east_m, SEAL.north_m, 200, 100, 0.04)
    assert find_visible_animals(scene, window.crop(0, 0, 95, 100))[0] == []
    _, boxes = find_visible_animals(scene, window.crop(0, 0, 105, 100))
    assert shapely.box(0, 0, 105, 100).covers(shapely.box(*boxes[0]))
