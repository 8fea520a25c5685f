"""A coastal reserve with seals, cattle, sheep and birds, for training scenes and tests."""

from datetime import datetime

import numpy as np
from shapely import Polygon

from benchmarks.simulation.aerial.flights import SceneOrigin
from benchmarks.simulation.terrain.land import compute_shore_east_m
from benchmarks.simulation.terrain.scene import Scene
from benchmarks.simulation.wildlife.herds import generate_herds

SCENE_ORIGIN = SceneOrigin("EPSG:32720", 398_000, 5_260_500)
TAKE_OFF_TIME = datetime(2026, 10, 14, 10, 20)


def build_scene(seed: int) -> Scene:
    """Return the coastal terrain and herds of `seed`."""
    return Scene(seed, generate_herds(_build_boundary(), seed))


def _build_boundary() -> Polygon:
    north_m = np.arange(-520.0, 730.0, 10.0)
    shore_m = compute_shore_east_m(north_m)
    seaward_m = 0.8 * shore_m - 62
    landward_m = 385 + 20 * np.sin(north_m / 120 + 1) + 7 * np.sin(north_m / 37)
    east_m = np.arange(-250.0, 500.0, 10.0)
    ends_m = 13 * np.sin(east_m / 55) + 4 * np.sin(east_m / 19) + 0.07 * east_m
    sides = _build_polygon_between(
        np.column_stack([seaward_m, north_m]), np.column_stack([landward_m, north_m])
    )
    ends = _build_polygon_between(
        np.column_stack([east_m, ends_m - 420]), np.column_stack([east_m, 605 + ends_m])
    )
    return (sides & ends).buffer(-60).buffer(60, quad_segs=6).simplify(0.3)


def _build_polygon_between(first_boundary: np.ndarray, second_boundary: np.ndarray) -> Polygon:
    return Polygon(np.vstack([first_boundary, second_boundary[::-1]]))
