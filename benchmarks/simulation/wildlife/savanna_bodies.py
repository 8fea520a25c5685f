"""The body models of elephant, buffalo, zebra and kob. See `body_model` for the coordinates."""

import numpy as np

from benchmarks.simulation.terrain.canvas import ColourPlanes, blend_colours, make_solid_colour
from benchmarks.simulation.terrain.noise import smoothstep
from benchmarks.simulation.wildlife.body_model import BodyModel, BodyPart, interpolate_outline
from wildsurvey.values import Floats


def _apply_elephant_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    """Dust on the back, a ridge along the spine, and a crease behind the ears."""
    dust_alpha = smoothstep(0.5 * mottle_noise - 2 * np.abs(flank), -2, 0.6) * rng.uniform(0.1, 0.6)
    coat = blend_colours(coat, make_solid_colour((172, 146, 120)), dust_alpha)
    spine = smoothstep(np.abs(flank), 0.2, 0) * smoothstep(along, 0.1, 0)
    crease = smoothstep(np.abs(along - 0.13), 0.05, 0.01)
    return coat * (1 + 0.1 * spine - 0.2 * crease)


def _apply_buffalo_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    """Dried mud on the back and rump."""
    mud_alpha = smoothstep(0.5 * mottle_noise - 1.6 * np.abs(flank) - 3 * along, -1.4, 1)
    return blend_colours(coat, make_solid_colour((122, 108, 98)), mud_alpha * rng.uniform(0, 0.6))


def _apply_zebra_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    """Transverse stripes that sweep backwards on the rump, a dorsal stripe, a mane and a muzzle."""
    sweep = 0.14 * np.abs(flank) * smoothstep(along, 0.05, -0.4)
    phase = (along + sweep) * rng.uniform(9.5, 11) + 0.04 * mottle_noise + rng.random()
    stripes = smoothstep(np.sin(2 * np.pi * phase), -0.25, 0.35)
    dorsal_stripe = 0.7 * smoothstep(np.abs(flank), 0.16 + 0.2 * (along > 0.18), 0.04)
    alpha = np.maximum.reduce([stripes, dorsal_stripe, smoothstep(along, 0.44, 0.48)])
    return blend_colours(coat, make_solid_colour((30, 27, 28)), alpha)


def _apply_kob_markings(
    coat: ColourPlanes, along: Floats, flank: Floats, mottle_noise: Floats, rng: np.random.Generator
) -> ColourPlanes:
    """Pale flanks and rump, and a dark muzzle."""
    pale_alpha = 0.5 * smoothstep(np.abs(flank), 0.55, 1) + 0.4 * smoothstep(along, -0.4, -0.5)
    coat = blend_colours(coat, make_solid_colour((240, 218, 180)), pale_alpha * rng.uniform(0.6, 1))
    return blend_colours(coat, make_solid_colour((70, 50, 38)), smoothstep(along, 0.44, 0.5))


# fmt: off
SAVANNA_BODY_MODELS = {
    "elephant": BodyModel(
        length_range_m=(3.0, 4.8),
        outline=interpolate_outline({
            -0.5: 0, -0.48: 0.075, -0.41: 0.15, -0.2: 0.205, -0.02: 0.175, 0.12: 0.125,
            0.2: 0.11, 0.28: 0.085, 0.34: 0.045, 0.42: 0.03, 0.49: 0.02, 0.5: 0,
        }),
        coat_colours=((128, 120, 116), (112, 106, 106), (140, 126, 114), (134, 114, 100)),
        apply_markings=_apply_elephant_markings,
        belly_height=0.26, back_height=0.66, bend_start=0.15, max_curvature=0.7,
        roundness=0.42, gloss=4, mottle=0.03, shadow=1.15,
        parts=(
            BodyPart(((0.2, 0.1, 0.035), (0.155, 0.17, 0.052), (0.09, 0.225, 0.022)), None, 1.08),
            BodyPart(((0.31, 0.06, 0.013), (0.38, 0.078, 0.011), (0.43, 0.07, 0.006)),
                     (240, 232, 212)),
        ),
        leg_positions=((-0.36, 0.08), (0.03, 0.08)), leg_width=0.085, shadow_step_count=12,
    ),
    "buffalo": BodyModel(
        length_range_m=(2.1, 2.8),
        outline=interpolate_outline({
            -0.5: 0, -0.48: 0.075, -0.4: 0.14, -0.14: 0.19, 0.08: 0.155, 0.2: 0.115,
            0.29: 0.078, 0.38: 0.07, 0.48: 0.042, 0.5: 0,
        }),
        coat_colours=((50, 46, 48), (42, 41, 46), (62, 52, 48), (76, 60, 52)),
        apply_markings=_apply_buffalo_markings,
        belly_height=0.22, back_height=0.56, bend_start=0.12, max_curvature=0.7,
        roundness=0.42, gloss=13, mottle=0.04, shadow=1.1,
        parts=(
            BodyPart(((0.36, 0.02, 0.032), (0.33, 0.11, 0.022), (0.345, 0.17, 0.015),
                      (0.4, 0.16, 0.007)), (150, 144, 138)),
        ),
        leg_positions=((-0.38, 0.07), (0.1, 0.07)), leg_width=0.05, shadow_step_count=10,
    ),
    "zebra": BodyModel(
        length_range_m=(2.0, 2.5),
        outline=interpolate_outline({
            -0.5: 0, -0.48: 0.07, -0.39: 0.135, -0.16: 0.155, 0.05: 0.125, 0.17: 0.078,
            0.3: 0.048, 0.38: 0.056, 0.48: 0.034, 0.5: 0,
        }),
        coat_colours=((240, 234, 222), (230, 220, 202), (244, 240, 234)),
        apply_markings=_apply_zebra_markings,
        belly_height=0.28, back_height=0.58, bend_start=0.1, max_curvature=0.7,
        roundness=0.25, gloss=0, mottle=0.02, shadow=1.1,
        parts=(BodyPart(((0.35, 0.04, 0.014), (0.33, 0.075, 0.009)), None, 0.8),),
        leg_positions=((-0.38, 0.06), (0.05, 0.055)), leg_width=0.035, shadow_step_count=10,
    ),
    "kob": BodyModel(
        length_range_m=(1.35, 1.75),
        outline=interpolate_outline({
            -0.5: 0, -0.48: 0.065, -0.38: 0.13, -0.16: 0.15, 0.06: 0.115, 0.18: 0.064,
            0.3: 0.042, 0.38: 0.056, 0.48: 0.026, 0.5: 0,
        }),
        coat_colours=((198, 136, 78), (186, 122, 68), (208, 150, 92), (176, 116, 70)),
        apply_markings=_apply_kob_markings,
        belly_height=0.3, back_height=0.58, bend_start=0.1, max_curvature=0.8,
        roundness=0.3, gloss=6, mottle=0.025, shadow=1.1,
        parts=(BodyPart(((0.36, 0.04, 0.016), (0.34, 0.1, 0.012)), (232, 206, 166)),),
        leg_positions=((-0.38, 0.05), (0.05, 0.05)), leg_width=0.025, shadow_step_count=10,
    ),
}
# fmt: on
