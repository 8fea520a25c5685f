"""Render animals from above, as a sunlit body along a curved spine with a cast shadow."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np

from benchmarks.simulation.terrain.canvas import (
    SHADOW_PER_HEIGHT,
    SUN_DIRECTION,
    ColourPlanes,
    apply_shadow,
    blend_colours,
    compute_sun_slope,
    make_solid_colour,
)
from benchmarks.simulation.terrain.noise import render_noise
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.bodies import BODY_MODELS
from benchmarks.simulation.wildlife.body_model import BodyPart
from wildsurvey.values import Floats

_SAMPLES_ALONG_BODY = 56
"""Small animals are supersampled to this many samples per body length, for anti-aliasing."""


@dataclass(frozen=True)
class Animal:
    """One animal. `curvature` bends its spine, and `appearance_seed` sets its coat and width."""

    species: str
    east_m: float
    north_m: float
    length_m: float
    bearing_deg: float
    curvature: float
    appearance_seed: int

    @property
    def render_radius_m(self) -> float:
        """Maximum distance from the animal's position at which it or its shadow affects a pixel."""
        return self.length_m * (0.6 + SHADOW_PER_HEIGHT * BODY_MODELS[self.species].back_height)


def compute_bounding_box(animal: Animal, window: SceneWindow) -> Floats:
    """Return the body's pixel box (x1, y1, x2, y2), without the shadow and not
    clipped to `window`.
    """
    along, half_widths = _build_outline(animal)
    spine = _compute_spine_offset(animal, along)
    across = np.concatenate([spine - half_widths, spine + half_widths])
    along, radii = np.tile(along, 2), np.zeros_like(across)
    for part in BODY_MODELS[animal.species].parts:
        part_along, part_across, part_radii = np.tile(part.points, (2, 1)).T
        sides = np.repeat([-1, 1], len(part.points))
        across = np.append(across, _compute_spine_offset(animal, part_along) + sides * part_across)
        along, radii = np.append(along, part_along), np.append(radii, part_radii)
    outline_px = _convert_body_to_pixels(animal, window, along, across)
    radii_px = radii[:, None] * animal.length_m / window.gsd_m
    return np.concatenate(
        [(outline_px - radii_px).min(axis=0), (outline_px + radii_px).max(axis=0)]
    )


def draw_animal(colour_planes: ColourPlanes, window: SceneWindow, animal: Animal) -> None:
    """Composite `animal` and its shadow onto the `colour_planes` of `window`, in place."""
    centre_px = window.to_pixels((animal.east_m, animal.north_m))
    radius_px = animal.render_radius_m / window.gsd_m
    left, top = (math.floor(value - radius_px) for value in centre_px)
    right, bottom = (math.ceil(value + radius_px) for value in centre_px)
    rows = slice(max(top, 0), min(bottom, window.height_px))
    columns = slice(max(left, 0), min(right, window.width_px))
    if rows.start >= rows.stop or columns.start >= columns.stop:
        return
    sprite = _draw_sprite(animal, window.crop(left, top, right, bottom))
    sprite = sprite[
        :, rows.start - top : rows.stop - top, columns.start - left : columns.stop - left
    ]
    coat, alpha, shadow = sprite[:3], sprite[3], sprite[4]
    colour_planes[:, rows, columns] = (
        apply_shadow(colour_planes[:, rows, columns], shadow) * (1 - alpha) + coat
    )


def _draw_sprite(animal: Animal, window: SceneWindow) -> Floats:
    """Return five planes: premultiplied red, green and blue, alpha, and shadow strength."""
    supersampling = min(math.ceil(_SAMPLES_ALONG_BODY * window.gsd_m / animal.length_m), 6)
    size = (window.width_px, window.height_px)
    supersampled_window = replace(
        window,
        width_px=size[0] * supersampling,
        height_px=size[1] * supersampling,
        gsd_m=window.gsd_m / supersampling,
    )
    body = BODY_MODELS[animal.species]
    along, across = _compute_body_coordinates(animal, supersampled_window)
    half_width = np.interp(along, *_build_outline(animal), left=0, right=0).astype(np.float32)
    height = np.sqrt(np.maximum(half_width**2 - across**2, 0))
    part_heights = [_compute_part_height(part, along, across) for part in body.parts]
    height = np.maximum.reduce([height, *part_heights])
    mottle_noise = render_noise(
        supersampled_window, 0.12 * animal.length_m, animal.appearance_seed % 64
    )
    alpha = _blur_plane(
        np.clip(height * 40, 0, 1), body.edge_blur * animal.length_m / supersampled_window.gsd_m
    )
    alpha = np.clip(alpha + body.edge_roughness * alpha * (1 - alpha) * mottle_noise, 0, 1)

    slope = compute_sun_slope(height * animal.length_m, supersampled_window)
    illumination = 1 + body.roundness * (np.tanh(slope) - 0.45 * np.tanh(slope) ** 2)
    coat = _colour_coat(animal, along, np.clip(across / (half_width + 1e-3), -1, 1), mottle_noise)
    for part, part_height in zip(body.parts, part_heights, strict=True):
        colour = part.colour or _sample_coat_colour(animal)[0].ravel() * part.brightness
        coat = blend_colours(coat, make_solid_colour(colour), np.clip(part_height * 150, 0, 1))
    gloss = body.gloss * np.exp(-(((slope - 0.45) / 0.4) ** 2))
    coat = coat * illumination * (1 + body.mottle * mottle_noise) + gloss
    planes = [*(coat * alpha), alpha, _cast_shadow(animal, supersampled_window, alpha, height)]
    return np.stack([cv2.resize(plane, size, interpolation=cv2.INTER_AREA) for plane in planes])


def _compute_part_height(part: BodyPart, along: Floats, across: Floats) -> Floats:
    """Return the height of `part` and its mirror image, as tapered capsules, in body lengths."""
    positions = along + 1j * np.abs(across)
    height = np.zeros_like(along)
    for (*start, start_radius), (*end, end_radius) in pairwise(part.points):
        offsets, axis = positions - complex(*start), complex(*end) - complex(*start)
        fraction = np.clip((offsets / axis).real, 0, 1)
        radius = start_radius + fraction * (end_radius - start_radius)
        squared_height = radius**2 - np.abs(offsets - fraction * axis) ** 2
        height = np.maximum(height, np.sqrt(np.maximum(squared_height, 0)))
    return height


def _convert_body_to_pixels(
    animal: Animal, window: SceneWindow, along: Floats, across: Floats
) -> Floats:
    offsets_m = np.column_stack([across, -along]) * animal.length_m @ _get_body_axes(animal)
    return window.to_pixels(offsets_m + np.array([animal.east_m, animal.north_m]))


def _compute_body_coordinates(animal: Animal, window: SceneWindow) -> tuple[Floats, Floats]:
    """Return each pixel's offset forward of the centre and right of the spine, in body lengths."""
    first_pixel_m = window.to_ground((0.5, 0.5)) - (animal.east_m, animal.north_m)
    to_body = _get_body_axes(animal) / animal.length_m
    (a, b), (c, d) = (to_body @ window.axes * window.gsd_m).tolist()
    right, back = (to_body @ first_pixel_m).tolist()
    x = np.arange(window.width_px, dtype=np.float32)
    y = np.arange(window.height_px, dtype=np.float32)[:, None]
    along = -(c * x + d * y + back)
    return along, a * x + b * y + right - _compute_spine_offset(animal, along)


def _get_body_axes(animal: Animal) -> Floats:
    return SceneWindow(0, 0, 1, 1, 1, animal.bearing_deg).axes


def _compute_spine_offset(animal: Animal, along: Floats) -> Floats:
    bend_start = BODY_MODELS[animal.species].bend_start
    return animal.curvature * (np.maximum(along, bend_start) - max(bend_start, 0)) ** 2


def _build_outline(animal: Animal) -> tuple[Floats, Floats]:
    along, half_widths = BODY_MODELS[animal.species].outline
    return along, half_widths * (0.88 + 0.24 * (animal.appearance_seed % 17) / 16)


def _sample_coat_colour(animal: Animal) -> tuple[ColourPlanes, np.random.Generator]:
    """Return the base coat colour, and the generator from which the markings are then drawn."""
    colours = BODY_MODELS[animal.species].coat_colours
    rng = np.random.default_rng(animal.appearance_seed)
    return make_solid_colour(colours[rng.integers(len(colours))]) * rng.uniform(0.93, 1.07), rng


def _colour_coat(
    animal: Animal, along: Floats, flank: Floats, mottle_noise: Floats
) -> ColourPlanes:
    coat, rng = _sample_coat_colour(animal)
    return BODY_MODELS[animal.species].apply_markings(coat, along, flank, mottle_noise, rng)


def _cast_shadow(animal: Animal, window: SceneWindow, alpha: Floats, height: Floats) -> Floats:
    """Return the shadow strength, from projecting body sections between belly and back height."""
    body = BODY_MODELS[animal.species]
    length_px = animal.length_m / window.gsd_m
    shadow_offset_px = -window.axes @ SUN_DIRECTION * SHADOW_PER_HEIGHT * length_px
    shadow = np.zeros_like(alpha)
    for step in np.linspace(0, 1, body.shadow_step_count):
        section_height = body.belly_height + step * (body.back_height - body.belly_height)
        # Only the thickest part of the body has the full height, which rounds the end of the
        # shadow.
        section = alpha * (height >= 0.8 * step**2 * height.max())
        translation = np.column_stack([np.eye(2), shadow_offset_px * section_height])
        shadow = np.maximum(shadow, cv2.warpAffine(section, translation, alpha.shape[::-1]))
    leg_rng = np.random.default_rng(animal.appearance_seed)
    for leg_along, leg_across in body.leg_positions:
        hips_px = _convert_body_to_pixels(
            animal, window, np.full(2, leg_along), np.array([-leg_across, leg_across])
        )
        for hip_px in hips_px:
            foot_px = hip_px + leg_rng.normal(0, 0.025 * length_px, 2)
            top_px = hip_px + shadow_offset_px * body.belly_height
            start, end = np.round([foot_px, top_px]).astype(int).tolist()
            cv2.line(shadow, start, end, 1, max(round(body.leg_width * length_px), 1))
    return body.shadow * _blur_plane(shadow, 0.02 * length_px)


def _blur_plane(plane: Floats, sigma_px: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(plane, (0, 0), sigma_px), np.float32)
