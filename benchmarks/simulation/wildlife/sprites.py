"""Composite cached animal sprites into photos of any perspective."""

import math
from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np
import shapely

from benchmarks.simulation.aerial.optics import (
    build_similarity_transform,
    convert_to_pixel_centres,
    list_corners,
)
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.animals import Animal, compute_bounding_box, draw_animal
from wildsurvey.geometry.placement import apply_homography
from wildsurvey.values import Floats, Pixels

_SPRITE_BEARING_STEP_DEG = 30
"""Sprites are rendered at multiples of this bearing, then rotated, with the shadow, by the
remainder.
"""
_SUPERSAMPLING = 1.4
"""Ratio of sprite resolution to photo resolution, which compensates for blur from warping."""


def composite_animal(
    pixels: Pixels, to_pixels: Floats, template: Animal, pose: Floats, gsd_m: float
) -> Floats:
    """Draw `template` on `pixels` in place and return its unclipped pixel box.

    `pose` is (x, y, bearing in degrees) on the ground. `to_pixels` is the ground-to-pixel
    homography.
    """
    x, y, bearing_deg = pose.tolist()
    sprite_bearing_deg = round(bearing_deg / _SPRITE_BEARING_STEP_DEG) * _SPRITE_BEARING_STEP_DEG
    premultiplied_colour, transmittance, to_ground = _render_sprite(
        template, sprite_bearing_deg % 360, gsd_m / _SUPERSAMPLING
    )
    to_photo = (
        to_pixels @ build_similarity_transform(x, y, bearing_deg - sprite_bearing_deg) @ to_ground
    )
    corners = apply_homography(to_photo, list_corners(*premultiplied_colour.shape[1::-1]))
    left, top = np.maximum(corners.min(axis=0), 0).astype(int).tolist()
    right, bottom = np.minimum(corners.max(axis=0) + 1, pixels.shape[1::-1]).astype(int).tolist()
    if left < right and top < bottom:
        matrix, size = (
            convert_to_pixel_centres(build_similarity_transform(-left, -top) @ to_photo),
            (right - left, bottom - top),
        )
        background = pixels[top:bottom, left:right]
        warped_transmittance = cv2.warpPerspective(
            transmittance, matrix, size, borderValue=(255, 255, 255)
        )
        shaded = cv2.multiply(background, warped_transmittance, scale=1 / 255)
        background[:] = cv2.add(shaded, cv2.warpPerspective(premultiplied_colour, matrix, size))
    outline = apply_homography(
        to_pixels @ build_similarity_transform(x, y, bearing_deg), _compute_convex_hull(template)
    )
    return np.concatenate([outline.min(axis=0), outline.max(axis=0)])


@lru_cache(1024)
def _render_sprite(
    template: Animal, bearing_deg: int, gsd_m: float
) -> tuple[Pixels, Pixels, Floats]:
    """Return a sprite's premultiplied colour, background transmittance and
    pixel-to-ground matrix.
    """
    side = 2 * math.ceil(template.render_radius_m / gsd_m) + 2
    on_black, on_white = (np.full((3, side, side), level, np.float32) for level in (0, 255))
    for colour_planes in (on_black, on_white):
        draw_animal(
            colour_planes,
            SceneWindow(0, 0, side, side, gsd_m),
            replace(template, bearing_deg=bearing_deg),
        )
    premultiplied_colour, transmittance = (
        np.dstack(list(colour_planes)).round().clip(0, 255).astype(np.uint8)
        for colour_planes in (on_black, on_white - on_black)
    )
    left, top, width, height = cv2.boundingRect((transmittance.min(axis=2) < 255).astype(np.uint8))
    crop_slice = np.s_[top : top + max(height, 1), left : left + max(width, 1)]
    to_ground = np.diag([gsd_m, -gsd_m, 1]) @ build_similarity_transform(
        left - side / 2, top - side / 2
    )
    return premultiplied_colour[crop_slice].copy(), transmittance[crop_slice].copy(), to_ground


@lru_cache(256)
def _compute_convex_hull(template: Animal) -> Floats:
    """Return the approximate convex hull, in metres, of an animal at the origin facing north."""
    boxes = []
    for bearing_deg in range(0, 90, 5):
        window = SceneWindow(0, 0, 0, 0, 1, bearing_deg)
        boxes.append(
            shapely.transform(
                shapely.box(*compute_bounding_box(template, window)), window.to_ground
            )
        )
    return np.asarray(shapely.get_coordinates(shapely.intersection_all(boxes)))
