import numpy as np
import pytest
import shapely
from scipy.spatial.distance import pdist

from benchmarks.simulation.terrain.savanna import SavannaModel
from benchmarks.simulation.terrain.scene import list_positions
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.animals import Animal, compute_bounding_box, draw_animal
from benchmarks.simulation.wildlife.savanna_herds import SAVANNA_HERDS, generate_savanna_herd


@pytest.mark.parametrize("species", SAVANNA_HERDS)
@pytest.mark.parametrize("bearing_deg", [0, 130])
def test_bounding_box_is_tight_around_body_and_parts(species, bearing_deg):
    animal, window = (
        Animal(species, 0, 0, 2, bearing_deg, 0.5, 3),
        SceneWindow(0, 0, 200, 200, 0.02),
    )
    on_black = np.zeros((3, 200, 200), np.float32)
    draw_animal(on_black, window, animal)
    rows, columns = np.nonzero(on_black.max(axis=0) > 15)
    drawn_box = [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    assert compute_bounding_box(animal, window) == pytest.approx(drawn_box, abs=2)


@pytest.mark.parametrize("species", SAVANNA_HERDS)
def test_herds_avoid_water_trees_and_neighbours(species):
    riverside, rng, animals = shapely.box(-100, -20, -40, 20), np.random.default_rng(0), []
    for east_m in range(-100, -40, 10):
        centre_m = np.array([east_m, 0])
        animals += generate_savanna_herd(species, centre_m, riverside, 1, rng, animals)
    positions_m = list_positions(animals)
    terrain = SavannaModel(*positions_m.T, seed=1)
    assert len(animals) > 10 and shapely.contains_xy(riverside, *positions_m.T).all()
    assert terrain.water_m.max() < -1 and terrain.compute_tree_distance_m().max() < -1
    assert pdist(positions_m).min() >= SAVANNA_HERDS[species].spacing_m
