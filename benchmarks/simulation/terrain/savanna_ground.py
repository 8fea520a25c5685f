"""Render the grass, water, tracks and trees of the savanna model."""

import numpy as np

from benchmarks.simulation.terrain.canvas import (
    SUN_DIRECTION,
    Canvas,
    Colour,
    ColourPlanes,
    adjust_brightness,
    apply_shadow,
    blend_colours,
    make_solid_colour,
)
from benchmarks.simulation.terrain.noise import smoothstep
from benchmarks.simulation.terrain.savanna import SavannaModel
from wildsurvey.values import Floats

_TREE_SHADOW_M = 1.9


def render_savanna(canvas: Canvas) -> ColourPlanes:
    """Render the savanna terrain of `canvas`, without animals."""
    terrain = SavannaModel(canvas.east_m, canvas.north_m, canvas.seed)
    colour_planes = _render_grass(canvas, terrain)
    if terrain.off_track_m.min() < 4:
        colour_planes = _add_track(canvas, terrain, colour_planes)
    if terrain.water_m.max() > -16:
        colour_planes = _add_water(canvas, terrain, colour_planes)
    return _add_trees(canvas, terrain, colour_planes)


def _interpolate_colours(values: Floats, colours: dict[float, Colour]) -> ColourPlanes:
    channels = np.array(list(colours.values())).T
    return np.array([np.interp(values, list(colours), channel) for channel in channels], np.float32)


def _render_grass(canvas: Canvas, terrain: SavannaModel) -> ColourPlanes:
    moisture = (
        1.9 * smoothstep(terrain.river_m, -150, 0)
        + 0.9 * smoothstep(terrain.waterhole_m, -40, -8)
        + 0.42 * canvas.sample_coarse_noise(90, 220, 6)
    )
    grass = _interpolate_colours(
        moisture,
        {-1: (190, 168, 112), 0: (170, 154, 98), 1: (142, 142, 82), 2.4: (92, 120, 64)},
    )
    grass = adjust_brightness(grass, 0.03 * canvas.sample_coarse_noise(3.4, 221, 2))
    # Game trails follow the zero contours of a smooth noise field.
    trails = smoothstep(np.abs(canvas.sample_coarse_noise(110, 222, 2)), 0.045, 0)
    bareness = (
        0.62 * canvas.sample_coarse_noise(30, 223, 5)
        - 0.3 * moisture
        + 1.2 * trails
        + 2.6 * smoothstep(terrain.waterhole_m, -13, -1)
    )
    soil = _interpolate_colours(
        canvas.sample_coarse_noise(45, 224, 3), {-1.5: (176, 136, 100), 1.5: (200, 174, 134)}
    )
    soil_alpha = smoothstep(canvas.upsample_field(bareness) + 0.3 * canvas.edge_noise, -0.3, 1.7)
    colour_planes = blend_colours(
        canvas.upsample_field(grass), canvas.upsample_field(soil), soil_alpha
    )
    tussocks = canvas.compute_hillshade(0.0026 * canvas.medium_noise + 0.005 * canvas.large_noise)
    return adjust_brightness(
        colour_planes, (tussocks + 0.022 * canvas.fine_noise) * (1 - 0.6 * soil_alpha)
    )


def _add_track(canvas: Canvas, terrain: SavannaModel, colour_planes: ColourPlanes) -> ColourPlanes:
    rut_distance_m = (
        np.abs(canvas.upsample_field(terrain.off_track_m) - 0.8) + 0.07 * canvas.edge_noise
    )
    alpha = 0.5 * smoothstep(rut_distance_m, 0.5, 0.12) + 0.4 * smoothstep(rut_distance_m, 1.4, 0)
    dust = adjust_brightness(make_solid_colour((204, 164, 124)), 0.02 * canvas.edge_noise)
    return blend_colours(colour_planes, dust, alpha)


def _add_water(canvas: Canvas, terrain: SavannaModel, colour_planes: ColourPlanes) -> ColourPlanes:
    sandbank_m = terrain.river_m + 1.2 + 2.2 * np.clip(canvas.sample_coarse_noise(55, 230), -0.3, 2)
    bank_m = canvas.upsample_field(np.maximum(sandbank_m, terrain.waterhole_m + 2.5))
    bank = _interpolate_colours(
        terrain.water_m, {-3: (210, 190, 152), -1.2: (184, 162, 124), 0: (122, 106, 80)}
    )
    bank = adjust_brightness(canvas.upsample_field(bank), 0.016 * canvas.edge_noise)
    colour_planes = blend_colours(
        colour_planes, bank, smoothstep(bank_m + 0.3 * canvas.edge_noise, -0.6, 0.6)
    )
    depth_m = terrain.water_m * (1 + 0.16 * canvas.sample_coarse_noise(16, 231, 3))
    water = _interpolate_colours(
        depth_m, {0: (132, 124, 92), 2: (98, 116, 98), 5: (68, 102, 100), 9: (56, 90, 98)}
    )
    ripples = canvas.compute_hillshade(0.003 * canvas.sample_pixel_noise(0.5, 232, 2.6, 100))
    shore_m = canvas.upsample_field(terrain.water_m) + 0.05 * canvas.large_noise
    return blend_colours(
        colour_planes,
        adjust_brightness(canvas.upsample_field(water), ripples),
        smoothstep(shore_m, -0.1, 0.3),
    )


def _add_trees(canvas: Canvas, terrain: SavannaModel, colour_planes: ColourPlanes) -> ColourPlanes:
    tree_m = terrain.compute_tree_distance_m()
    # A wider crown is higher, so only its interior contributes to the more distant shadow.
    shadow_m = np.maximum.reduce(
        [
            SavannaModel(
                terrain.east_m + east_m, terrain.north_m + north_m, terrain.seed
            ).compute_tree_distance_m()
            - inset_m
            for inset_m, (east_m, north_m) in (
                (0, 0.4 * _TREE_SHADOW_M * SUN_DIRECTION),
                (1.0, 1.3 * _TREE_SHADOW_M * SUN_DIRECTION),
            )
        ]
    )
    if max(tree_m.max(), shadow_m.max()) < -1:
        return colour_planes
    edge_noise_m = 0.22 * np.clip(canvas.edge_noise, -3, 3)
    shadow = smoothstep(canvas.upsample_field(shadow_m) + edge_noise_m, -0.25, 0.25)
    signed_distance_m = canvas.upsample_field(tree_m)
    clumps = np.abs(canvas.sample_pixel_noise(2.4, 240)) + 0.45 * np.abs(canvas.large_noise)
    crown_m = 0.6 * np.sqrt(np.maximum(signed_distance_m, 0) + 0.1) + 0.1 * clumps
    illumination = 0.42 * np.tanh(1.6 * canvas.compute_hillshade(crown_m))
    foliage = _interpolate_colours(
        canvas.sample_coarse_noise(24, 241), {-1.2: (58, 88, 46), 1.2: (98, 116, 58)}
    )
    foliage = adjust_brightness(
        canvas.upsample_field(foliage),
        illumination + 0.16 * np.tanh(clumps - 1) + 0.07 * canvas.medium_noise,
    )
    return blend_colours(
        apply_shadow(colour_planes, shadow),
        foliage,
        smoothstep(signed_distance_m + edge_noise_m, -0.08, 0.08),
    )
