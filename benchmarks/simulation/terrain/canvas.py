"""Shared rendering primitives: sun direction, colour blending and noise fields."""

from functools import cached_property

import cv2
import numpy as np

from benchmarks.simulation.terrain.noise import render_noise, sample_noise
from benchmarks.simulation.terrain.window import SceneWindow
from wildsurvey.values import Floats

Colour = tuple[float, float, float]
ColourPlanes = Floats
"""RGB values from 0 to 255, with shape (3, rows, columns)."""

SUN_DIRECTION = np.array([0.64, 0.77])
"""Horizontal (east, north) direction towards the sun, on a southern-hemisphere morning."""
SHADOW_PER_HEIGHT = 0.62
SHADOW_TINT: Colour = (0.50, 0.52, 0.58)
"""Fraction of each RGB channel that remains in full shadow, which is lit by blue skylight."""
_COARSE_GRID_STEP_M = 0.2


def make_solid_colour(colour: Colour | Floats) -> ColourPlanes:
    """Return `colour` with shape (3, 1, 1), which broadcasts against colour planes."""
    return np.array(colour, np.float32).reshape(3, 1, 1)


def blend_colours(
    background: ColourPlanes, foreground: ColourPlanes, alpha: Floats
) -> ColourPlanes:
    """Interpolate linearly from `background` at `alpha` 0 to `foreground` at `alpha` 1."""
    return background + (foreground - background) * alpha


def adjust_brightness(colour_planes: ColourPlanes, relative_change: Floats) -> ColourPlanes:
    """Return `colour_planes` multiplied by 1 + `relative_change`."""
    return colour_planes * (1 + relative_change)


def apply_shadow(colour_planes: ColourPlanes, shadow: Floats) -> ColourPlanes:
    """Return `colour_planes` darkened by `shadow`, where 0 is no shadow and 1 is full shadow."""
    return colour_planes * (1 - (1 - make_solid_colour(SHADOW_TINT)) * shadow)


def compute_sun_slope(heights_m: Floats, window: SceneWindow) -> Floats:
    """Return the slope of `heights_m` towards the sun: positive where it is lit more than level
    ground.
    """
    x, y = window.axes @ SUN_DIRECTION / (2 * window.gsd_m)
    kernel = np.array([[0, y, 0], [x, 0, -x], [0, -y, 0]], np.float32)
    return np.asarray(cv2.filter2D(np.asarray(heights_m, np.float32), -1, kernel), np.float32)


class Canvas:
    """The noise fields and coordinate grid for rendering one window.

    Large features are computed on a coarse grid, `east_m` and `north_m`, and upsampled to pixels.
    The grid is aligned to ground coordinates, so that overlapping windows are consistent.
    """

    def __init__(self, window: SceneWindow, seed: int) -> None:
        self.window = window
        self.seed = seed
        step_m = max(_COARSE_GRID_STEP_M, window.gsd_m)
        min_index = np.floor(window.corners.min(axis=0) / step_m) - 1
        max_index = np.ceil(window.corners.max(axis=0) / step_m) + 1
        self.east_m, self.north_m = np.meshgrid(
            np.arange(min_index[0], max_index[0] + 1) * step_m,
            np.arange(min_index[1], max_index[1] + 1) * step_m,
        )
        start = window.to_ground((0.5, 0.5)) / step_m - min_index
        self._to_grid = np.column_stack([window.axes * window.gsd_m / step_m, start])

    def upsample_field(self, coarse: Floats) -> Floats:
        """Interpolate a field, or colour planes, from the coarse grid to the pixels."""
        if coarse.ndim == 3:
            return np.stack([self.upsample_field(plane) for plane in coarse])
        size = (self.window.width_px, self.window.height_px)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        upsampled = cv2.warpAffine(coarse.astype(np.float32), self._to_grid, size, flags=flags)
        return np.asarray(upsampled, np.float32)

    def sample_coarse_noise(self, size_m: float, noise_key: int, octave_count: int = 1) -> Floats:
        """Return noise of feature size `size_m` on the coarse grid. `noise_key`
        selects the field.
        """
        return sample_noise(
            self.east_m, self.north_m, size_m, 1000 * self.seed + noise_key, octave_count
        )

    def sample_pixel_noise(
        self, size_m: float, noise_key: int, stretch: float = 1, bearing_deg: float = 0
    ) -> Floats:
        """Return per-pixel noise of feature size `size_m`, elongated by
        `stretch` along a bearing.
        """
        return render_noise(self.window, size_m, 1000 * self.seed + noise_key, stretch, bearing_deg)

    def compute_hillshade(self, heights_m: Floats) -> Floats:
        """Return the slope towards the sun of the per-pixel surface `heights_m`."""
        return compute_sun_slope(heights_m, self.window)

    @cached_property
    def fine_noise(self) -> Floats:
        return self.sample_pixel_noise(0.09, 1)

    @cached_property
    def medium_noise(self) -> Floats:
        return self.sample_pixel_noise(0.26, 2)

    @cached_property
    def large_noise(self) -> Floats:
        return self.sample_pixel_noise(0.8, 3)

    @cached_property
    def edge_noise(self) -> Floats:
        """A weighted sum of the fine, medium and large noise, for perturbing edges."""
        noise: Floats = 0.7 * self.large_noise + 0.6 * self.medium_noise + 0.4 * self.fine_noise
        return noise
