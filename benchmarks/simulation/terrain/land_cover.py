"""Render each land cover type as a texture that fills the whole canvas."""

import numpy as np

from benchmarks.simulation.terrain.canvas import (
    Canvas,
    ColourPlanes,
    adjust_brightness,
    blend_colours,
    make_solid_colour,
)
from benchmarks.simulation.terrain.land import FIELD_BEARING_DEG, TerrainModel
from benchmarks.simulation.terrain.noise import smoothstep
from wildsurvey.values import Floats


def render_steppe(canvas: Canvas, moisture: Floats | float = 0.0) -> ColourPlanes:
    """Render grass on brown soil. Higher `moisture` (0 to 1) makes it greener and denser."""
    vegetation_noise = canvas.sample_coarse_noise(34, 10, 5)
    soil = blend_colours(
        make_solid_colour((146, 125, 96)),
        make_solid_colour((166, 146, 116)),
        smoothstep(canvas.sample_coarse_noise(15, 11, 4), -1, 2),
    )
    grass = blend_colours(
        make_solid_colour((134, 115, 82)),
        make_solid_colour((114, 107, 72)),
        smoothstep(vegetation_noise + 2 * moisture, -0.8, 1.8),
    )
    grass = blend_colours(
        grass,
        make_solid_colour((88, 101, 60)),
        smoothstep(0.25 * vegetation_noise + 1.3 * moisture, 0.3, 1.4),
    )
    grass = adjust_brightness(grass, 0.035 * canvas.sample_coarse_noise(2.6, 13, 3))
    density = (
        0.45 * vegetation_noise
        + 0.45 * canvas.sample_coarse_noise(3.2, 12, 2)
        + 0.35
        + 0.9 * moisture
    )
    grass_alpha = smoothstep(canvas.upsample_field(density) + 0.8 * canvas.edge_noise, -1.1, 1.1)
    colour_planes = blend_colours(
        canvas.upsample_field(soil), canvas.upsample_field(grass), grass_alpha
    )
    hillshade = canvas.compute_hillshade(
        canvas.medium_noise * (0.002 + 0.003 * grass_alpha) + 0.003 * canvas.large_noise
    )
    return adjust_brightness(colour_planes, hillshade + 0.042 * canvas.fine_noise)


def render_stubble(canvas: Canvas) -> ColourPlanes:
    """Render a harvested field with drill rows and parallel swaths of straw."""
    across_m = TerrainModel(canvas.east_m, canvas.north_m, canvas.seed).across_fields_m
    across_m = across_m + 0.1 * canvas.sample_coarse_noise(20, 20)
    swaths = np.sin(across_m * (2 * np.pi / 4.6))
    straw = smoothstep(0.7 * canvas.sample_coarse_noise(24, 21, 4) + 0.55 * swaths, -2, 1.6)
    colour_planes = canvas.upsample_field(
        blend_colours(make_solid_colour((212, 176, 138)), make_solid_colour((238, 212, 168)), straw)
    )
    rows = canvas.sample_pixel_noise(0.14, 22, 22, FIELD_BEARING_DEG)
    stalks = canvas.sample_pixel_noise(0.09, 23, 2.5, FIELD_BEARING_DEG)
    texture = (
        0.036 * rows + 0.036 * stalks + 0.014 * canvas.medium_noise + 0.008 * canvas.large_noise
    )
    return adjust_brightness(colour_planes, texture * make_solid_colour((0.8, 1.05, 1.3)))


def render_sand(canvas: Canvas, disturbance: Floats | float = 1.0) -> ColourPlanes:
    """Render grey sand, from smooth at `disturbance` 0 to uneven at `disturbance` 1."""
    colour_planes = blend_colours(
        make_solid_colour((178, 168, 152)),
        make_solid_colour((204, 194, 175)),
        smoothstep(canvas.sample_coarse_noise(16, 30, 4), -2, 2),
    )
    roughness = canvas.upsample_field(
        disturbance * (0.35 + 0.65 * smoothstep(canvas.sample_coarse_noise(7, 31, 2), -1.2, 1.2))
    )
    scuff_noise = np.abs(canvas.sample_pixel_noise(0.42, 32, 2.2, 55))
    hillshade = canvas.compute_hillshade(
        0.01 * canvas.large_noise + 0.008 * scuff_noise + 0.0018 * canvas.medium_noise
    )
    return adjust_brightness(
        canvas.upsample_field(colour_planes), roughness * hillshade + 0.014 * canvas.fine_noise
    )


def render_rock(canvas: Canvas, signed_distance_m: Floats) -> ColourPlanes:
    """Render terraced rock. `signed_distance_m` is each pixel's distance inside the rock's edge."""
    bedding_noise = canvas.upsample_field(
        canvas.sample_coarse_noise(3.4, 40, 3)
    ) + 0.16 * canvas.sample_pixel_noise(0.8, 41, 3, 35)
    level = (
        0.75 * bedding_noise + 0.5 * np.minimum(signed_distance_m, 4) + 0.03 * canvas.medium_noise
    )
    ledges_m = 0.09 * (np.floor(level) + smoothstep(level % 1, 0.2, 0.8))
    illumination = np.tanh(
        2
        * canvas.compute_hillshade(
            ledges_m + 0.016 * np.abs(canvas.large_noise) + 0.002 * canvas.medium_noise
        )
    )
    weed_alpha = smoothstep(
        canvas.upsample_field(canvas.sample_coarse_noise(5, 42, 2))
        + 0.5 * canvas.edge_noise
        - level,
        -1.5,
        1.5,
    )
    stone = blend_colours(
        make_solid_colour((104, 96, 86)),
        make_solid_colour((146, 134, 116)),
        smoothstep(level, -0.5, 3),
    )
    colour_planes = blend_colours(stone, make_solid_colour((80, 82, 58)), 0.75 * weed_alpha)
    return adjust_brightness(colour_planes, 0.32 * illumination + 0.055 * canvas.fine_noise)


def render_foliage(canvas: Canvas, signed_distance_m: Floats) -> ColourPlanes:
    """Render bush crowns. `signed_distance_m` is each pixel's distance inside a bush's edge."""
    colour_weight = smoothstep(canvas.sample_coarse_noise(9, 50), -1, 1)
    colour_planes = canvas.upsample_field(
        blend_colours(
            make_solid_colour((72, 90, 52)), make_solid_colour((106, 116, 80)), colour_weight
        )
    )
    crown_m = 0.3 * np.sqrt(np.maximum(signed_distance_m, 0) + 0.05) + 0.03 * canvas.large_noise
    illumination = np.clip(
        0.8 * canvas.compute_hillshade(crown_m + 0.008 * canvas.medium_noise), -0.5, 0.45
    )
    brightness_change = illumination + 0.1 * canvas.fine_noise + 0.08 * canvas.medium_noise
    return adjust_brightness(colour_planes, brightness_change * make_solid_colour((1.1, 1.0, 0.85)))
