"""Render a window of a scene, and compute the boxes of the animals in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.simulation.terrain.canvas import Canvas, ColourPlanes
from benchmarks.simulation.terrain.ground import render_background
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.animals import Animal, compute_bounding_box, draw_animal
from wildsurvey.values import Floats, Pixels

_BLOCK_PX = 512
_MARGIN_PX = 1
"""Shading uses neighbouring pixels, so each block is rendered with a margin
that is then cropped.
"""


@dataclass(frozen=True)
class Scene:
    """A background renderer and its animals. Overlapping windows render consistently."""

    seed: int
    animals: Sequence[Animal] = ()
    ground: Callable[[Canvas], ColourPlanes] = render_background


def render_scene(scene: Scene, window: SceneWindow) -> Pixels:
    """Return the RGB pixels of `window`, rendered in blocks to limit peak memory."""
    pixels = np.empty((window.height_px, window.width_px, 3), np.uint8)
    centres_px = window.to_pixels(list_positions(scene.animals))
    radii_px = np.array([animal.render_radius_m / window.gsd_m for animal in scene.animals])[
        :, None
    ]
    for left, top, right, bottom in window.split(_BLOCK_PX):
        padded_window = window.crop(
            left - _MARGIN_PX, top - _MARGIN_PX, right + _MARGIN_PX, bottom + _MARGIN_PX
        )
        colour_planes = scene.ground(Canvas(padded_window, scene.seed))
        overlaps_block = (centres_px + radii_px > (left, top)) & (
            centres_px - radii_px < (right, bottom)
        )
        for index in np.flatnonzero(overlaps_block.all(axis=1)).tolist():
            draw_animal(colour_planes, padded_window, scene.animals[index])
        colour_planes = colour_planes[:, _MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]
        pixels[top:bottom, left:right] = np.clip(colour_planes + 0.5, 0, 255).transpose(1, 2, 0)
    return pixels


def find_visible_animals(scene: Scene, window: SceneWindow) -> tuple[list[Animal], Floats]:
    """Return the animals whose centre is in `window`, and their pixel boxes clipped to it."""
    size = (window.width_px, window.height_px)
    centres_px = window.to_pixels(list_positions(scene.animals))
    is_inside = ((centres_px >= 0) & (centres_px < size)).all(axis=1)
    animals = [scene.animals[index] for index in np.flatnonzero(is_inside).tolist()]
    boxes = np.reshape([compute_bounding_box(animal, window) for animal in animals], (-1, 4))
    return animals, np.clip(boxes, 0, size * 2)


def list_positions(animals: Sequence[Animal]) -> Floats:
    """Return the (east, north) position of each animal in metres, with shape (n, 2)."""
    return np.reshape([(animal.east_m, animal.north_m) for animal in animals], (-1, 2))
