"""Seeded noise fields with mean 0 and SD 1 that depend only on ground position."""

import math
from functools import lru_cache

import cv2
import numpy as np
lazy from scipy import fft, ndimage

from benchmarks.simulation.terrain.window import SceneWindow
from wildsurvey.values import Floats

_TILE_PX = 1024
_SMOOTH_TEXELS = 6.0
_FINE_TEXELS = 1.2


def smoothstep(values: Floats, start: Floats | float, end: float) -> Floats:
    """Interpolate smoothly from 0 at `start` to 1 at `end`. `start` may exceed `end`."""
    fraction = np.clip((values - start) * (1 / (end - start)), 0, 1)
    eased: Floats = fraction * fraction * (3 - 2 * fraction)
    return eased


def sample_noise(
    east_m: Floats, north_m: Floats, size_m: float, noise_key: int, octave_count: int = 1
) -> Floats:
    """Return noise of feature size `size_m` at arbitrary points.

    `noise_key` seeds the field, and each additional octave adds finer detail.
    """
    total = np.zeros(np.shape(east_m), np.float32)
    weights = 0.62 ** np.arange(octave_count)
    for octave, weight in enumerate(weights / np.linalg.norm(weights)):
        (a, b, c), (d, e, f) = _compute_tile_transform(
            (noise_key, octave), size_m / 2.3**octave / 4 / _SMOOTH_TEXELS
        )
        texels = [(a * east_m + b * north_m + c), (d * east_m + e * north_m + f)]
        total += float(weight) * ndimage.map_coordinates(
            _generate_tile(_SMOOTH_TEXELS, 0), np.mod(texels, _TILE_PX), order=1, mode="grid-wrap"
        )
    return total


def render_noise(
    window: SceneWindow,
    size_m: float,
    noise_key: int,
    stretch: float = 1.0,
    bearing_deg: float = 0.0,
) -> Floats:
    """Return noise for each pixel of `window`, elongated by `stretch` along `bearing_deg`.

    `size_m` is the feature size. Detail smaller than a pixel is averaged, as in a camera.
    """
    texel_m = size_m / 4 / _FINE_TEXELS
    mipmap_level = int(np.clip(math.log2(window.gsd_m / texel_m), 0, 8))
    tile = _generate_tile(_FINE_TEXELS, mipmap_level)
    anisotropy = np.diag([1, 1 / stretch]) @ SceneWindow(0, 0, 1, 1, 1, bearing_deg).axes
    total = np.zeros((window.height_px, window.width_px), np.float32)
    # The sum of two differently rotated tiles is not periodic, so registration finds no false
    # matches.
    for layer_index in range(2):
        tile_transform = _compute_tile_transform(
            (noise_key, layer_index), texel_m * (1 + 0.13 * layer_index)
        )
        linear = tile_transform[:, :2] @ anisotropy
        start = (linear @ window.to_ground((0.5, 0.5)) + tile_transform[:, 2]) % _TILE_PX
        matrix = np.column_stack([linear @ window.axes * window.gsd_m, start]) / 2**mipmap_level
        matrix[:, 2] -= 0.5
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        total += cv2.warpAffine(tile, matrix, total.shape[::-1], None, flags, cv2.BORDER_WRAP)
    return total / math.sqrt(2)


@lru_cache(1024)
def _compute_tile_transform(noise_key: tuple[int, int], texel_m: float) -> Floats:
    """Return a random ground-to-texel affine transform, so that one tile yields many fields."""
    angle, column, row = np.random.default_rng(noise_key).uniform(0, _TILE_PX, 3)
    cos, sin = math.cos(angle) / texel_m, math.sin(angle) / texel_m
    return np.array([[cos, -sin, column], [sin, cos, row]])


@lru_cache(16)
def _generate_tile(blur_texels: float, mipmap_level: int) -> Floats:
    """Return periodic blurred white noise, downsampled by a factor of 2 ** `mipmap_level`."""
    if mipmap_level:
        side = _TILE_PX >> mipmap_level
        full_tile = _generate_tile(blur_texels, 0)
        return np.asarray(
            cv2.resize(full_tile, (side, side), interpolation=cv2.INTER_AREA), np.float32
        )
    white_noise = np.random.default_rng(0).standard_normal((_TILE_PX, _TILE_PX), np.float32)
    tile = fft.irfft2(ndimage.fourier_gaussian(fft.rfft2(white_noise), blur_texels, _TILE_PX))
    return np.asarray((tile - tile.mean()) / tile.std(), np.float32)
