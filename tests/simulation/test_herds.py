import numpy as np
import pytest
import shapely
from scipy.spatial.distance import pdist

from benchmarks.simulation.terrain.land import TerrainModel
from benchmarks.simulation.terrain.scene import list_positions
from benchmarks.simulation.wildlife.herds import HERD_PARAMETERS, generate_herds, render_herd

RESERVE = shapely.box(-100, -250, 200, 150)


@pytest.mark.parametrize("species", HERD_PARAMETERS)
def test_render_herd_draws_separate_animals_inside_their_boxes(species):
    pixels, boxes = render_herd(640, 400, 30, species, seed=4)
    background, _ = render_herd(640, 400, 0, species, seed=4)
    assert pixels.shape == (400, 640, 3)
    assert (boxes > 0).all() and (boxes < (640, 400, 640, 400)).all()
    assert len(shapely.union_all(shapely.box(*boxes.T)).geoms) == 30
    is_changed = np.abs(pixels.astype(int) - background).max(axis=2) > 12
    for x1, y1, x2, y2 in boxes.round().astype(int):
        assert is_changed[y1:y2, x1:x2].mean() > 0.25


def test_render_herd_rejects_count_exceeding_image_capacity():
    with pytest.raises(ValueError, match="room for 4 of these animals, not 5"):
        render_herd(200, 200, 5, "seal")


def test_herd_placement_is_deterministic_per_seed():
    assert generate_herds(RESERVE, 1) == generate_herds(RESERVE, 1) != generate_herds(RESERVE, 2)


@pytest.mark.parametrize("species", HERD_PARAMETERS)
def test_herd_placement_respects_boundary_habitat_and_spacing(species):
    positions = list_positions(
        [animal for animal in generate_herds(RESERVE, 1) if animal.species == species]
    )
    assert shapely.contains_xy(RESERVE, *positions.T).all()
    assert (HERD_PARAMETERS[species].habitat_m(TerrainModel(*positions.T, seed=1)) > 0).all()
    assert pdist(positions).min() >= HERD_PARAMETERS[species].spacing_m
