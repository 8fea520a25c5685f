"""Render the background and sensor noise of each simulated photo independently."""

import math
from collections.abc import Callable

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from benchmarks.simulation.aerial.flight_config import FlightConfig
from benchmarks.simulation.aerial.optics import (
    build_similarity_transform,
    convert_to_pixel_centres,
    list_corners,
)
from benchmarks.simulation.terrain.canvas import Colour
from wildsurvey.geometry.placement import apply_homography
from wildsurvey.values import Floats, Ints, Pixels

BackgroundRenderer = Callable[[Floats], Pixels]
"""A function that takes a photo's pixel-to-ground homography and returns its pixels."""

_TEXEL_PX = 2.0
_LAND_OCTAVE_WEIGHTS = (0.42, 0.8, 0.7, 0.6, 0.55, 0.5, 0.5, 0.5, 0.5, 0.5)
"""Weights of the noise octaves with feature sizes of 1, 2, 4, ... texels."""
_WATER_OCTAVE_WEIGHTS = (0.8, 0.9, 0.7, 0.4, 0.2, 0.2, 0.2, 0.2)
_LEVELS_PER_UNIT = 28
_LAND_COLOURS: dict[float, Colour] = {
    -4: (140, 124, 84),
    -1.5: (180, 153, 114),
    0: (197, 169, 130),
    1.5: (211, 184, 146),
    4: (230, 210, 176),
}
_WATER_COLOURS: dict[float, Colour] = {
    -4: (40, 60, 62),
    0: (54, 76, 77),
    2.3: (65, 88, 90),
    3.2: (130, 148, 152),
}
"""Colour by noise value. The rare highest values represent sun glint."""


def create_procedural_background(
    config: FlightConfig, size: tuple[int, int], rng: np.random.Generator
) -> BackgroundRenderer:
    """Return a renderer of a noise texture for `config.ground`, of `size` pixels.

    The land texture is fixed to the ground. The water texture is reseeded for every photo.
    """
    is_land = config.ground == "land"
    colours = _LAND_COLOURS if is_land else _WATER_COLOURS
    octave_weights = _LAND_OCTAVE_WEIGHTS if is_land else _WATER_OCTAVE_WEIGHTS
    noise_values = (np.arange(256) - 128) / _LEVELS_PER_UNIT
    channels = [
        np.interp(noise_values, list(colours), channel_values)
        for channel_values in np.array([*colours.values()]).T
    ]
    palette = np.column_stack(channels).round().astype(np.uint8)[:, None]
    land_seed = int(rng.integers(1 << 30))

    def render_background(to_ground: Floats) -> Pixels:
        to_texels = (
            build_similarity_transform(scale=1 / (_TEXEL_PX * config.centre_gsd_m)) @ to_ground
        )
        corners = apply_homography(to_texels, list_corners(*size))
        # Skip the finest octaves for a large footprint, to bound time and memory.
        first_octave = max(
            math.ceil(math.log(np.ptp(corners, axis=0).prod() / math.prod(size), 4)), 0
        )
        first_octave = min(first_octave, len(octave_weights) - 1)
        lattice_start = np.floor(corners.min(axis=0) / 2**first_octave).astype(int) - 1
        lattice_stop = np.ceil(corners.max(axis=0) / 2**first_octave).astype(int) + 1
        seed = land_seed if is_land else int(rng.integers(1 << 30))
        field = _sum_octaves(
            lattice_start, lattice_stop, seed + first_octave, octave_weights[first_octave:]
        )
        levels = cv2.convertScaleAbs(field, alpha=_LEVELS_PER_UNIT, beta=128)
        to_field = (
            build_similarity_transform(
                0.5 - lattice_start[0], 0.5 - lattice_start[1], scale=2.0**-first_octave
            )
            @ to_texels
        )
        return _warp_image(cv2.applyColorMap(levels, palette), to_field, size, cv2.INTER_LINEAR)

    return render_background


def create_image_background(
    config: FlightConfig, size: tuple[int, int], scene: Pixels, scene_to_ground: Floats
) -> BackgroundRenderer:
    """Return a renderer that warps the image `scene`, padded with its mean colour."""
    mean_colour = cv2.mean(scene)
    to_scene = np.linalg.inv(scene_to_ground)
    scale_factor = (config.scene_gsd_m or config.gsd_m) / config.centre_gsd_m
    if scale_factor < 0.75:
        # Downsample first, because warping alone would alias detail that a camera averages.
        scene = np.asarray(
            cv2.resize(scene, None, None, scale_factor, scale_factor, cv2.INTER_AREA), np.uint8
        )
        to_scene = build_similarity_transform(scale=scale_factor) @ to_scene
    return lambda to_ground: _warp_image(
        scene, to_scene @ to_ground, size, cv2.INTER_CUBIC, mean_colour
    )


def create_sensor_model(
    config: FlightConfig, rng: np.random.Generator
) -> Callable[[Pixels], Pixels]:
    """Return a function that applies a random exposure gain and sensor noise to
    a photo in place.
    """
    row_length = 3 * config.width_px
    noise_buffer = rng.normal(128, config.sensor_noise, row_length + (1 << 18))
    noise_rows = sliding_window_view(noise_buffer.round().clip(0, 255).astype(np.uint8), row_length)

    def apply_sensor_model(pixels: Pixels) -> Pixels:
        # Each row starts at a random offset in `noise_buffer`, so that registration cannot match
        # the noise of two photos.
        photo_noise = noise_rows[rng.integers(len(noise_rows), size=len(pixels))].reshape(
            pixels.shape
        )
        cv2.addWeighted(
            pixels, rng.lognormal(0, config.exposure_wobble), photo_noise, 1, -128, pixels
        )
        return pixels

    return apply_sensor_model


def _warp_image(
    source: cv2.typing.MatLike,
    to_source: Floats,
    size: tuple[int, int],
    interpolation: int,
    border_value: cv2.typing.Scalar = (0, 0, 0),
) -> Pixels:
    flags = interpolation | cv2.WARP_INVERSE_MAP
    matrix = convert_to_pixel_centres(to_source)
    warped = cv2.warpPerspective(source, matrix, size, flags=flags, borderValue=border_value)
    return np.asarray(warped, np.uint8)


def _sum_octaves(
    lattice_start: Ints, lattice_stop: Ints, seed: int, weights: tuple[float, ...]
) -> Floats:
    """Return multi-octave noise at the (x, y) lattice points in [`lattice_start`, `lattice_stop`).

    The value at a point does not depend on the requested range.
    """
    field = _hash_lattice(lattice_start, lattice_stop, seed) * np.float32(
        weights[0] * math.sqrt(3) / 2**31
    )
    if len(weights) > 1:
        coarse_start = lattice_start // 2 - 2
        coarse = cv2.pyrUp(_sum_octaves(coarse_start, lattice_stop // 2 + 3, seed + 1, weights[1:]))
        (left, top), (right, bottom) = (
            lattice_start - 2 * coarse_start,
            lattice_stop - 2 * coarse_start,
        )
        field += coarse[top:bottom, left:right]
    return field


def _hash_lattice(lattice_start: Ints, lattice_stop: Ints, seed: int) -> Floats:
    """Return non-periodic uniform values within ±2³¹ that depend only on position and `seed`."""
    x, y = (
        _hash_integers(
            np.arange(lattice_start[axis], lattice_stop[axis]) + ((2 * seed + axis) << 31)
        )
        for axis in (0, 1)
    )
    mixed = x ^ y[:, None]
    # Multiply by a different odd factor per column to remove the pattern that XOR leaves.
    mixed *= x | np.uint32(1)
    return mixed.view(np.int32).astype(np.float32)


def _hash_integers(numbers: Ints) -> np.typing.NDArray[np.uint32]:
    """The output function of the SplitMix64 generator."""
    mixed = numbers.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return (mixed >> np.uint64(32)).astype(np.uint32)
