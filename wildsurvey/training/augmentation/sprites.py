"""Sprites for copy-paste augmentation: extracted regions, and synthetic stones and structures.

In most labelled imagery every isolated object is an animal, so a network learns to detect contrast
alone. Equally salient distractors force it to use shape.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from wildsurvey.training.augmentation.colours import sample_log_uniform
from wildsurvey.values import Floats, Pixels

_BORDER_PX = 5
_SUBPIXEL_BITS = 3


@dataclass(frozen=True)
class Sprite:
    """A layer that is composited as `background * transmittance + foreground`."""

    foreground: Floats
    transmittance: Floats
    """Shape (rows, columns, 3). A value below 1 with no foreground is a shadow."""
    background_brightness: float | None = None
    """Brightness around an extracted sprite, used to match it to a new background."""


def extract_sprite(pixels: Pixels, box: Floats) -> tuple[Sprite, Floats] | None:
    """Segment the foreground in `box`, and return the sprite and `box` in sprite coordinates.

    Return None if `box` is within `_BORDER_PX` of the edge of `pixels`.
    """
    left, top = box[:2].astype(int) - _BORDER_PX
    right, bottom = box[2:].astype(int) + _BORDER_PX + 1
    if min(left, top) < 0 or bottom > pixels.shape[0] or right > pixels.shape[1]:
        return None
    patch = pixels[top:bottom, left:right].astype(np.float32)
    border = np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])
    background = np.median(border, axis=0)
    border_deviation = np.abs(border - background).sum(axis=1).mean() + 4
    contrast = (
        cv2.GaussianBlur(np.abs(patch - background).sum(axis=2), (5, 5), 0) / border_deviation
    )
    ys, xs = (np.linspace(-1, 1, side, dtype=np.float32) for side in patch.shape[:2])
    # An animal may match the background colour, so the centre of the box is always opaque.
    centre_alpha = 2.2 - 3 * np.hypot(ys[:, None], xs)
    edge_alpha = (3.5 * (1 - (ys[:, None] ** 4 + xs**4) ** 0.5)).clip(0, 1)
    coverage = (np.maximum(contrast - 1, centre_alpha).clip(0, 1) * edge_alpha)[..., None].repeat(
        3, axis=2
    )
    return Sprite(patch * coverage, 1 - coverage, float(background.mean())), box - (
        left,
        top,
        left,
        top,
    )


def generate_stone(texture: Pixels, random: np.random.Generator) -> Sprite:
    """Return a random faceted stone with directional lighting and noise from `texture`."""
    length_px = sample_log_uniform(random, 7, 64)
    vertex_count = int(random.integers(4, 11))
    angles = (
        (np.arange(vertex_count) + random.uniform(-0.4, 0.4, vertex_count))
        * 2
        * np.pi
        / vertex_count
    )
    outline: np.ndarray = np.exp(1j * angles) * random.uniform(0.7, 1.1, vertex_count)
    outline = (
        (outline.real + 1j * outline.imag * random.uniform(0.5, 1))
        * length_px
        / 2
        * _sample_direction(random)
    )
    light_direction = _sample_direction(random)
    top_vertices = (
        outline * random.uniform(0.1, 0.8, vertex_count)
        + _sample_direction(random) * length_px * 0.1
    )
    tint = np.array([1, 0, -1]) * random.normal(0.04, 0.06) + random.normal(1, 0.02, 3)
    colour = random.uniform(60, 225) * tint
    relief = random.uniform(0.1, 0.6)
    faces = [(outline, colour)]
    for index in range(vertex_count):
        pair = [index - 1, index]
        illumination = np.cos(np.angle(outline[pair].sum() / light_direction)) + random.normal(
            -0.2, 0.3
        )
        faces.append(
            (
                np.append(outline[pair], top_vertices[pair][::-1]),
                colour * (1 + relief * illumination),
            )
        )
    shadow = -light_direction * length_px * random.uniform(0, 0.45)
    return _render_polygons(faces, shadow, texture, random.uniform(3, 22), random)


def generate_structure(texture: Pixels, random: np.random.Generator) -> Sprite:
    """Return a random panelled block that resembles a roof, vehicle, trough or bench."""
    length_px = sample_log_uniform(random, 16, 130)
    half_width = length_px * random.uniform(0.12, 0.45)
    heading = _sample_direction(random)

    def make_panel(start: float, end: float, width_fraction: float) -> np.ndarray:
        """Return the bevelled outline between two fractions of the structure's length."""
        along = (np.array([start, end, end, start]) - 0.5) * length_px
        corners = along + 1j * half_width * width_fraction * np.array([-1, -1, 1, 1])
        bevel = (np.roll(corners, -1) - corners) * random.uniform(0, 0.2)
        rounded = np.column_stack([corners + bevel, np.roll(corners, -1) - bevel]).ravel()
        return np.asarray(rounded * heading)

    colour = random.uniform(40, 245) + random.normal(0, random.uniform(0, 60), 3)
    faces = [(make_panel(0, 1, 1), colour)]
    for start in random.uniform(0, 0.8, random.integers(6)):
        shade = colour * random.uniform(0.1, 1.3)
        faces.append((make_panel(start, start + random.uniform(0.02, 0.2), 0.85), shade))
    shadow = _sample_direction(random) * half_width * random.uniform(0, 0.8)
    return _render_polygons(faces, shadow, texture, random.uniform(1, 8), random)


def paste_sprite(pixels: Pixels, sprite: Sprite, left: int, top: int) -> None:
    """Composite `sprite` onto `pixels` in place. It must fit entirely inside them."""
    rows, columns = sprite.foreground.shape[:2]
    background = pixels[top : top + rows, left : left + columns]
    gain = 1.0
    if sprite.background_brightness is not None:
        gain = (
            (float(background[::4, ::4].mean()) + 20) / (sprite.background_brightness + 20)
        ) ** 0.5
    background[:] = cv2.addWeighted(
        background * sprite.transmittance, 1, sprite.foreground, gain, 0, dtype=cv2.CV_8U
    )


def _sample_direction(random: np.random.Generator) -> complex:
    """Return a random unit vector as a complex number."""
    return complex(np.exp(2j * np.pi * random.random()))


def _render_polygons(
    faces: Sequence[tuple[np.ndarray, Floats]],
    shadow: complex,
    texture: Pixels,
    noise_level: float,
    random: np.random.Generator,
) -> Sprite:
    """Rasterise polygons of complex points. The first is the outline, which casts the shadow."""
    outline = faces[0][0]
    shadow_hull_points = np.append(outline, outline + shadow)
    origin = complex(shadow_hull_points.real.min(), shadow_hull_points.imag.min()) - 3 - 3j
    shape = int(np.ptp(shadow_hull_points.imag)) + 7, int(np.ptp(shadow_hull_points.real)) + 7

    def convert_to_fixed_point(points: np.ndarray) -> np.ndarray:
        return np.asarray((points - origin)[:, None].view(float) * 2**_SUBPIXEL_BITS, np.int32)

    body = np.zeros((*shape, 3), np.uint8)
    coverage, shade = np.zeros((2, *shape), np.uint8)
    body[:] = faces[0][1].clip(0, 255)
    for points, colour in faces[1:]:
        cv2.fillPoly(
            body, [convert_to_fixed_point(points)], colour.tolist(), cv2.LINE_AA, _SUBPIXEL_BITS
        )
    blur_sigma = sample_log_uniform(random, 0.3, 0.6 + max(shape) / 30)
    blurred = cv2.GaussianBlur(body, (0, 0), blur_sigma)
    cv2.fillPoly(coverage, [convert_to_fixed_point(outline)], (255,), cv2.LINE_AA, _SUBPIXEL_BITS)
    cv2.fillPoly(
        shade,
        [cv2.convexHull(convert_to_fixed_point(shadow_hull_points))],
        (255,),
        cv2.LINE_AA,
        _SUBPIXEL_BITS,
    )
    background = cv2.resize(texture[: shape[0], : shape[1], 1], shape[::-1]).astype(np.float32)
    noise = (background - background.mean()) * noise_level / (background.std() + 1)
    coarse_noise = random.normal(0, noise_level, random.integers(3, 10, 2)).astype(np.float32)
    noise += cv2.resize(coarse_noise, shape[::-1], interpolation=cv2.INTER_CUBIC)
    alpha = coverage[..., None] / np.float32(255)
    # Skylight leaves a shadow a little blue.
    darkness = random.uniform(0.4, 0.9) * np.array([1, 0.97, 0.9]) / 255
    transmittance = (1 - alpha) * (1 - shade[..., None] * darkness.astype(np.float32))
    edge_sigma = random.uniform(0.4, 1.1)
    foreground = (blurred + noise[..., None]) * alpha
    return Sprite(_blur_layer(foreground, edge_sigma), _blur_layer(transmittance, edge_sigma))


def _blur_layer(layer: Floats, sigma_px: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(layer, (5, 5), sigma_px), np.float32)
