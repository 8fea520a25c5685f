"""Render the sea with its surf, and still lagoons."""

import numpy as np

from benchmarks.simulation.terrain.canvas import (
    Canvas,
    ColourPlanes,
    adjust_brightness,
    blend_colours,
    make_solid_colour,
)
from benchmarks.simulation.terrain.noise import smoothstep
from wildsurvey.values import Floats

_SWELL_WAVELENGTH_M = 12.5


def render_sea(
    canvas: Canvas, seabed: ColourPlanes, offshore_m: Floats, reef_m: Floats
) -> ColourPlanes:
    """Composite the sea over `seabed`. `offshore_m` and `reef_m` are on the coarse grid."""
    edge_m = offshore_m + 0.7 * canvas.sample_coarse_noise(7, 60, 2)
    depth_m = offshore_m + 2.5 * canvas.sample_coarse_noise(18, 61, 3)
    water = blend_colours(
        make_solid_colour((96, 158, 148)),
        make_solid_colour((38, 116, 124)),
        smoothstep(depth_m, 2, 24),
    )
    water = blend_colours(water, make_solid_colour((20, 74, 96)), smoothstep(depth_m, 16, 60))
    kelp = smoothstep(canvas.sample_coarse_noise(14, 62, 4), 0.5, 1.6) * smoothstep(depth_m, 10, 24)
    water = blend_colours(water, make_solid_colour((26, 66, 72)), 0.6 * kelp)
    swell = (offshore_m + 1.5 * canvas.sample_coarse_noise(24, 63, 3)) / _SWELL_WAVELENGTH_M
    water = water * (1 + 0.05 * np.sin(2 * np.pi * swell))
    water_alpha = smoothstep(edge_m, -0.3, 0.5) * (0.2 + 0.8 * smoothstep(depth_m, -2, 14))
    colour_planes = blend_colours(
        seabed, canvas.upsample_field(water), canvas.upsample_field(water_alpha)
    )
    wave_heights_m = 0.03 * np.abs(
        canvas.sample_pixel_noise(1.3, 64, 1.8, 10)
    ) + 0.0055 * canvas.sample_pixel_noise(0.3, 65, 2, 25)
    colour_planes = colour_planes * (
        1 + canvas.compute_hillshade(wave_heights_m) * canvas.upsample_field(water_alpha)
    )

    # Foam peaks at each wave front and decays seawards.
    wave_phase = swell % 1
    breaking = smoothstep(offshore_m + 7 * canvas.sample_coarse_noise(26, 66), 30, 12) * smoothstep(
        edge_m, 0, 3
    )
    foam = (
        smoothstep(wave_phase, 0, 0.05) * (1 - wave_phase) ** 3 * breaking * 1.25 + 0.16 * breaking
    )
    foam += smoothstep(edge_m, -0.25, 0.1) * (0.75 * np.exp(-np.abs(edge_m) / 0.7))
    foam += 0.28 * smoothstep(np.abs(reef_m + 0.8), 1.6, 0) * smoothstep(edge_m, 0, 2)
    foam = foam * (1 + 0.22 * canvas.sample_coarse_noise(2.5, 67, 2)) * smoothstep(reef_m, 1.2, 0)
    foam_colour = adjust_brightness(
        make_solid_colour((234, 240, 240)),
        canvas.compute_hillshade(0.006 * canvas.large_noise + 0.002 * canvas.medium_noise),
    )
    return blend_colours(
        colour_planes, foam_colour, _compute_foam_alpha(canvas, canvas.upsample_field(foam))
    )


def render_lagoon(canvas: Canvas) -> ColourPlanes:
    """Render dark, still water with patches of wind ripples."""
    wind_strength = smoothstep(canvas.sample_coarse_noise(17, 70, 3), -1.2, 1.8)
    colour_planes = canvas.upsample_field(
        blend_colours(
            make_solid_colour((48, 69, 68)), make_solid_colour((60, 83, 85)), wind_strength
        )
    )
    ripples = canvas.compute_hillshade(0.0034 * canvas.sample_pixel_noise(0.24, 71, 2.6, 140))
    return colour_planes * (
        1 + ripples * canvas.upsample_field(0.45 + wind_strength) + 0.025 * canvas.fine_noise
    )


def _compute_foam_alpha(canvas: Canvas, foam: Floats) -> Floats:
    """Return the foam's alpha: a network of filaments that widen and merge as `foam` increases."""
    gap_noise = np.abs(
        canvas.sample_pixel_noise(1.1, 68, 1.6, 90)
        + 0.45 * canvas.large_noise
        + 0.22 * canvas.medium_noise
    )
    filament_alpha = smoothstep(
        1.7 * foam - 0.62 * gap_noise + 0.06 * canvas.fine_noise, -0.45, 1.6
    )
    return np.minimum(filament_alpha * smoothstep(foam, 0.02, 0.3) + 0.16 * foam, 0.97)
