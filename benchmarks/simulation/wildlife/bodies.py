"""The body model of every species. See `body_model` for the coordinates."""

import numpy as np

from benchmarks.simulation.terrain.canvas import ColourPlanes, blend_colours, make_solid_colour
from benchmarks.simulation.terrain.noise import smoothstep
from benchmarks.simulation.wildlife.body_model import BodyModel, interpolate_outline
from benchmarks.simulation.wildlife.savanna_bodies import SAVANNA_BODY_MODELS
from wildsurvey.values import Floats


def _apply_seal_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    sand_alpha = smoothstep(mottle_noise - 6 * np.abs(along) - np.abs(flank), -2, 1) * rng.uniform(
        0, 0.5
    )
    coat = blend_colours(coat, make_solid_colour((176, 166, 150)), sand_alpha)
    flippers_and_muzzle = 0.45 * smoothstep(along, -0.33, -0.44) + 0.2 * smoothstep(
        along, 0.34, 0.48
    )
    return blend_colours(coat, make_solid_colour((0, 0, 0)), flippers_and_muzzle)


def _apply_cattle_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    spine = smoothstep(np.abs(flank), 0.45, 0) * smoothstep(along, 0.3, 0.2)
    blaze = (
        smoothstep(along, 0.39, 0.44) * smoothstep(np.abs(flank), 0.9, 0.5) * (rng.random() < 0.25)
    )
    return blend_colours(coat * (1 + 0.15 * spine), make_solid_colour((190, 180, 160)), 0.8 * blaze)


def _apply_sheep_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    return blend_colours(
        coat, make_solid_colour((84, 54, 42)), smoothstep(along, 0.26, 0.34) * rng.uniform(0.3, 1)
    )


def _apply_duck_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    """A dark back between pale wings, a chestnut breast, a dark head and a white tail."""
    coat = blend_colours(
        coat, make_solid_colour((48, 38, 46)), smoothstep(np.abs(flank), 0.52, 0.26)
    )
    coat = blend_colours(coat, make_solid_colour((82, 52, 48)), smoothstep(along, 0.14, 0.24))
    coat = blend_colours(coat, make_solid_colour((20, 32, 32)), smoothstep(along, 0.26, 0.32))
    coat = blend_colours(coat, make_solid_colour((214, 196, 130)), smoothstep(along, 0.42, 0.46))
    return blend_colours(coat, make_solid_colour((226, 222, 226)), smoothstep(along, -0.38, -0.45))


# fmt: off
BODY_MODELS = {
    "seal": BodyModel(
        length_range_m=(1.5, 2.5),
        outline=interpolate_outline({
            -0.5: 0, -0.485: 0.06, -0.39: 0.032, -0.25: 0.09, -0.05: 0.148, 0.12: 0.152,
            0.27: 0.105, 0.36: 0.074, 0.44: 0.058, 0.485: 0.03, 0.5: 0,
        }),
        coat_colours=((128, 118, 108), (104, 98, 94), (146, 132, 114), (84, 80, 80),
                      (122, 104, 88)),
        apply_markings=_apply_seal_markings,
        belly_height=0.02, back_height=0.24, bend_start=-0.5, max_curvature=0.6,
        roundness=0.5, gloss=14, mottle=0.05, shadow=1.35,
    ),
    # A small, shaggy hill breed.
    "cattle": BodyModel(
        length_range_m=(1.35, 1.75),
        outline=interpolate_outline({
            -0.5: 0, -0.48: 0.1, -0.41: 0.17, -0.15: 0.215, 0.04: 0.195, 0.18: 0.165,
            0.27: 0.1, 0.32: 0.085, 0.35: 0.135, 0.385: 0.08, 0.48: 0.055, 0.5: 0,
        }),
        coat_colours=((50, 40, 24), (54, 42, 26), (60, 46, 26), (46, 38, 26)),
        apply_markings=_apply_cattle_markings,
        belly_height=0.1, back_height=0.5, bend_start=0.12, max_curvature=0.6,
        roundness=0.14, gloss=0, mottle=0.07, shadow=0.33, edge_blur=0.03, edge_roughness=1.0,
    ),
    "sheep": BodyModel(
        length_range_m=(0.95, 1.2),
        outline=interpolate_outline({
            -0.5: 0, -0.48: 0.09, -0.38: 0.19, -0.15: 0.235, 0.1: 0.21, 0.25: 0.135,
            0.32: 0.08, 0.37: 0.1, 0.47: 0.05, 0.5: 0,
        }),
        coat_colours=((132, 88, 66), (120, 78, 58), (142, 98, 72), (255, 248, 226),
                      (252, 242, 218)),
        apply_markings=_apply_sheep_markings,
        belly_height=0.2, back_height=0.85, bend_start=0.12, max_curvature=0.7,
        roundness=0.1, gloss=0, mottle=0.045, shadow=0.38, edge_blur=0.016, edge_roughness=1.0,
    ),
    "bird": BodyModel(
        length_range_m=(0.56, 0.68),
        outline=interpolate_outline({
            -0.5: 0, -0.46: 0.07, -0.3: 0.16, -0.05: 0.215, 0.15: 0.19, 0.28: 0.11,
            0.38: 0.075, 0.44: 0.035, 0.5: 0,
        }),
        coat_colours=((214, 208, 214), (196, 188, 194), (186, 160, 144)),
        apply_markings=_apply_duck_markings,
        belly_height=0, back_height=0.22, bend_start=0.2, max_curvature=0.4,
        roundness=0.2, gloss=0, mottle=0.05, shadow=0.7,
    ),
    **SAVANNA_BODY_MODELS,
}
# fmt: on
