"""Composite the land cover and water textures according to the terrain model."""

import numpy as np

from benchmarks.simulation.terrain.canvas import (
    SUN_DIRECTION,
    Canvas,
    ColourPlanes,
    apply_shadow,
    blend_colours,
    make_solid_colour,
)
from benchmarks.simulation.terrain.land import TerrainModel
from benchmarks.simulation.terrain.land_cover import (
    render_foliage,
    render_rock,
    render_sand,
    render_steppe,
    render_stubble,
)
from benchmarks.simulation.terrain.noise import smoothstep
from benchmarks.simulation.terrain.water import render_lagoon, render_sea
from wildsurvey.values import Floats

_FEATURE_MARGIN_M = 9.0
"""Maximum distance outside a feature at which it affects pixels. More distant canvases skip it."""
_BUSH_SHADOW_M = 0.55


def render_background(canvas: Canvas) -> ColourPlanes:
    """Render the terrain of `canvas`, without animals."""
    terrain = TerrainModel(canvas.east_m, canvas.north_m, canvas.seed)
    if terrain.grass_m.max() < -_FEATURE_MARGIN_M:
        return _render_coast(canvas, terrain)
    colour_planes = _render_inland(canvas, terrain)
    if terrain.grass_m.min() < 2 * _FEATURE_MARGIN_M:
        marram = canvas.upsample_field(
            np.clip(terrain.grass_m + 2 * canvas.sample_coarse_noise(3.5, 80, 2), -5, 14)
        )
        alpha = smoothstep(marram + 1.3 * np.clip(canvas.edge_noise, -2, 2), -1, 6)
        colour_planes = blend_colours(_render_coast(canvas, terrain), colour_planes, alpha)
    return _add_bushes(canvas, terrain, colour_planes)


def _render_coast(canvas: Canvas, terrain: TerrainModel) -> ColourPlanes:
    tide_m = terrain.inland_m + 0.8 * canvas.sample_coarse_noise(11, 81, 2)
    colour_planes = render_sand(canvas, smoothstep(tide_m, 6, 14))
    colour_planes = colour_planes * canvas.upsample_field(
        blend_colours(
            make_solid_colour((0.72, 0.71, 0.70)),
            make_solid_colour((1, 1, 1)),
            smoothstep(tide_m, 3, 7.5),
        )
    )
    strandline = smoothstep(np.abs(tide_m - 10.5), 1.1, 0) * (
        0.6 + 0.1 * canvas.sample_coarse_noise(9, 82)
    )
    seaweed_alpha = smoothstep(
        canvas.upsample_field(strandline)
        * (1 + 0.45 * canvas.fine_noise + 0.35 * canvas.medium_noise),
        0.3,
        1.5,
    )
    colour_planes = blend_colours(
        colour_planes, make_solid_colour((104, 90, 66)), 0.45 * seaweed_alpha
    )
    colour_planes = _add_rock(canvas, terrain.reef_m, colour_planes)
    if terrain.inland_m.min() < _FEATURE_MARGIN_M:
        sea_planes = render_sea(canvas, colour_planes, -terrain.inland_m, terrain.reef_m)
        reef_distance_m = canvas.upsample_field(terrain.reef_m) + 0.16 * canvas.edge_noise
        colour_planes = blend_colours(
            sea_planes, colour_planes, smoothstep(reef_distance_m, -0.1, 0.7)
        )
    return colour_planes


def _render_inland(canvas: Canvas, terrain: TerrainModel) -> ColourPlanes:
    moisture = np.maximum(
        smoothstep(terrain.lagoon_m, -17, 0), 0.45 * smoothstep(terrain.grass_m, 22, 4)
    )
    colour_planes = _add_rock(canvas, terrain.outcrop_m, render_steppe(canvas, moisture))
    if terrain.field_m.max() > -_FEATURE_MARGIN_M:
        verge_alpha = canvas.upsample_field(smoothstep(terrain.field_m, -3.5, -0.5)) * smoothstep(
            canvas.edge_noise, -1.5, 1
        )
        colour_planes = blend_colours(
            colour_planes, colour_planes * make_solid_colour((0.84, 0.92, 0.8)), verge_alpha
        )
        alpha = smoothstep(
            canvas.upsample_field(terrain.field_m) + 0.2 * canvas.edge_noise, -0.4, 0.7
        )
        colour_planes = blend_colours(colour_planes, render_stubble(canvas), alpha)
    if terrain.off_track_m.min() < _FEATURE_MARGIN_M:
        rut_distance_m = (
            np.abs(canvas.upsample_field(terrain.off_track_m) - 0.8) + 0.07 * canvas.edge_noise
        )
        wear = canvas.upsample_field(0.62 + 0.1 * canvas.sample_coarse_noise(6, 83, 2))
        dust = make_solid_colour((196, 178, 148)) * (
            1 + 0.025 * canvas.fine_noise + 0.02 * canvas.medium_noise
        )
        colour_planes = blend_colours(
            colour_planes,
            dust,
            wear * smoothstep(rut_distance_m, 0.45, 0.12)
            + 0.2 * smoothstep(rut_distance_m, 1.3, 0),
        )
    if terrain.lagoon_m.max() > -_FEATURE_MARGIN_M:
        colour_planes = _add_lagoon(canvas, terrain, colour_planes)
    return colour_planes


def _add_rock(canvas: Canvas, rock_m: Floats, colour_planes: ColourPlanes) -> ColourPlanes:
    if rock_m.max() < -2:
        return colour_planes
    signed_distance_m = (
        canvas.upsample_field(rock_m) + 0.16 * canvas.large_noise + 0.04 * canvas.medium_noise
    )
    shadow = smoothstep(signed_distance_m, -0.6, 0) * np.clip(
        0.3 - 0.4 * canvas.compute_hillshade(signed_distance_m), 0, 0.8
    )
    return blend_colours(
        apply_shadow(colour_planes, shadow),
        render_rock(canvas, signed_distance_m),
        smoothstep(signed_distance_m, -0.08, 0.08),
    )


def _add_lagoon(canvas: Canvas, terrain: TerrainModel, colour_planes: ColourPlanes) -> ColourPlanes:
    signed_distance_m = canvas.upsample_field(terrain.lagoon_m)
    bank_m = (
        signed_distance_m
        + canvas.upsample_field(0.6 * canvas.sample_coarse_noise(8, 84, 2))
        + 0.25 * canvas.edge_noise
    )
    mud = blend_colours(
        make_solid_colour((150, 139, 114)),
        make_solid_colour((98, 94, 74)),
        smoothstep(signed_distance_m, -1.5, 0.2),
    )
    mud = mud * (1 + 0.025 * canvas.fine_noise + 0.02 * canvas.edge_noise)
    colour_planes = blend_colours(colour_planes, mud, smoothstep(bank_m, -1.9, -0.9))
    water_alpha = 0.35 * smoothstep(
        signed_distance_m + 0.06 * canvas.large_noise, -0.05, 0.1
    ) + 0.65 * smoothstep(signed_distance_m, 0, 4.5)
    return blend_colours(colour_planes, render_lagoon(canvas), water_alpha)


def _add_bushes(canvas: Canvas, terrain: TerrainModel, colour_planes: ColourPlanes) -> ColourPlanes:
    bush_m = terrain.compute_bush_distance_m()
    east_m, north_m = SUN_DIRECTION * _BUSH_SHADOW_M
    sunward_bush_m = TerrainModel(
        terrain.east_m + east_m, terrain.north_m + north_m, terrain.seed
    ).compute_bush_distance_m()
    if max(bush_m.max(), sunward_bush_m.max()) < -1.4:
        return colour_planes
    coarse_edge_noise_m = 0.2 * np.clip(canvas.sample_coarse_noise(1.5, 85), -2, 2)
    fine_edge_noise_m = 0.13 * np.clip(canvas.edge_noise, -3, 3)
    shadow = smoothstep(
        canvas.upsample_field(sunward_bush_m + coarse_edge_noise_m) + fine_edge_noise_m, -0.25, 0.15
    )
    signed_distance_m = canvas.upsample_field(bush_m + coarse_edge_noise_m)
    foliage = render_foliage(canvas, signed_distance_m)
    return blend_colours(
        apply_shadow(colour_planes, 0.8 * shadow),
        foliage,
        smoothstep(signed_distance_m + fine_edge_noise_m, -0.08, 0.08),
    )
