"""The parameters that describe the shape, size and markings of a species.

Distances are in body lengths. `along` runs from -0.5 at the tail to 0.5 at the nose, and `flank`
from -1 on the left side to 1 on the right.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
lazy from scipy.interpolate import PchipInterpolator

from benchmarks.simulation.terrain.canvas import Colour, ColourPlanes
from wildsurvey.values import Floats

MarkingFunction = Callable[
    [ColourPlanes, Floats, Floats, Floats, np.random.Generator], ColourPlanes
]
"""A function of (base coat, `along`, `flank`, mottle noise, generator) that returns the marked
coat.
"""


@dataclass(frozen=True)
class BodyPart:
    """A pair of ears, horns or tusks: a polyline of (along, across, radius), mirrored about the
    spine. If `colour` is None, the part has the base coat colour multiplied by `brightness`.
    """

    points: tuple[tuple[float, float, float], ...]
    colour: Colour | None = None
    brightness: float = 1.0


@dataclass(frozen=True)
class BodyModel:
    """The rendering parameters of a species.

    The spine curves only forward of `bend_start`. `edge_blur` is the width of the blurred outline,
    and `edge_roughness` is the weight of its noise. `roundness`, `gloss`, `mottle` and `shadow`
    each scale one effect, and 0 disables it. `leg_positions` holds the (along, across) of each
    pair of legs, which are visible only in the shadow.
    """

    length_range_m: tuple[float, float]
    outline: tuple[Floats, Floats]
    coat_colours: tuple[Colour, ...]
    apply_markings: MarkingFunction
    belly_height: float
    back_height: float
    bend_start: float
    max_curvature: float
    roundness: float
    gloss: float
    mottle: float
    shadow: float
    edge_blur: float = 0.007
    edge_roughness: float = 0.0
    parts: tuple[BodyPart, ...] = ()
    leg_positions: tuple[tuple[float, float], ...] = ()
    leg_width: float = 0.04
    shadow_step_count: int = 5


def interpolate_outline(half_widths: dict[float, float]) -> tuple[Floats, Floats]:
    """Return evenly spaced `along` values and the half width at each."""
    along = np.linspace(-0.5, 0.5, 81)
    return along, PchipInterpolator(list(half_widths), list(half_widths.values()))(along)
