"""Draw charts for print as SVG.

Text is not converted to paths, so that Typst can typeset it in any writing system.
"""

import io
import textwrap
import threading
import warnings
from collections.abc import Sequence
from typing import Literal

import matplotlib
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from wildsurvey.estimation.intervals import SpeciesEstimate

FOREGROUND_COLOUR = "#1C2421"
_CM_PER_INCH = 2.54
_SVG_RC_PARAMS = {"svg.fonttype": "none", "svg.hashsalt": "wildsurvey"}
_rc_params_lock = threading.Lock()
"""Matplotlib's settings are shared by all threads."""


def create_axes(size_cm: tuple[float, float]) -> Axes:
    """Return the styled axes of a new figure whose width and height are `size_cm`."""
    figure = Figure([side / _CM_PER_INCH for side in size_cm])  # type: ignore[arg-type]
    axes = figure.add_subplot()
    axes.tick_params(labelsize=7.5, length=2, colors=FOREGROUND_COLOUR)
    axes.spines[:].set(color="#9AA5A0", linewidth=0.6)
    return axes


def render_svg(axes: Axes) -> bytes:
    """Return the figure that contains `axes` as SVG, with no metadata."""
    buffer, figure = io.BytesIO(), axes.get_figure(root=True)
    assert figure is not None
    empty_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    with _rc_params_lock, matplotlib.rc_context(_SVG_RC_PARAMS), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(buffer, format="svg", dpi=300, metadata=empty_metadata)
    return buffer.getvalue()


def draw_estimate_chart(
    estimates: Sequence[SpeciesEstimate], colours: Sequence[str], width_cm: float
) -> bytes:
    """Return an SVG bar chart of `estimates`, with confidence intervals where available."""
    axes = _create_chart_axes((width_cm, 1 + 0.6 * len(estimates)), "x")
    for row, (species_estimate, colour) in enumerate(zip(estimates, colours, strict=True)):
        axes.barh(row, species_estimate.estimate or 0, 0.6, color=colour)
        if species_estimate.se:
            axes.plot(
                [species_estimate.lower or 0, species_estimate.upper or 0],
                [row, row],
                "|-",
                color=FOREGROUND_COLOUR,
                lw=0.8,
            )
    names = [
        textwrap.fill(species_estimate.species, 40, max_lines=2) for species_estimate in estimates
    ]
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.invert_yaxis()
    return render_svg(axes)


def draw_trend_chart(estimates: pd.DataFrame, colour: str, size_cm: tuple[float, float]) -> bytes:
    """Return an SVG chart of one species' `estimate` column against `year`.

    Intervals are drawn where the `lower` and `upper` columns are not null.
    """
    axes = _create_chart_axes(size_cm)
    axes.plot(estimates["year"], estimates["estimate"], color=colour, linewidth=1)
    axes.vlines(
        estimates["year"],
        estimates["lower"],
        estimates["upper"],
        color=FOREGROUND_COLOUR,
        linewidth=0.8,
    )
    axes.plot(
        estimates["year"],
        estimates["estimate"],
        "o",
        mfc=colour,
        mec=FOREGROUND_COLOUR,
        mew=0.5,
        ms=6,
    )
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda year, _: f"{year:.0f}"))
    axes.set(xlim=(estimates["year"].min() // 1 - 0.4, estimates["year"].max() + 0.4))
    axes.set_ylim(bottom=0)
    return render_svg(axes)


def draw_activity_chart(
    activity: Sequence[float], colour: str, size_cm: tuple[float, float]
) -> bytes:
    """Return an SVG chart of `activity`, whose values are evenly spaced from 00:00 to 24:00."""
    axes = _create_chart_axes(size_cm)
    hours = [24 * index / (len(activity) - 1) for index in range(len(activity))]
    axes.fill_between(
        hours, activity, color=colour, alpha=0.6, edgecolor=FOREGROUND_COLOUR, linewidth=0.5
    )
    axes.set(xlim=(0, 24), yticks=[], xticks=range(0, 25, 6))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda hour, _: f"{hour:02.0f}:00"))
    axes.set_ylim(bottom=0)
    return render_svg(axes)


def _create_chart_axes(size_cm: tuple[float, float], count_axis: Literal["x", "y"] = "y") -> Axes:
    axes = create_axes(size_cm)
    axes.figure.set_layout_engine("constrained")  # type: ignore[union-attr]
    axes.spines[["top", "right"]].set_visible(False)
    axis = axes.xaxis if count_axis == "x" else axes.yaxis
    axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.0f}"))
    axis.grid(color="#E3E8E4", linewidth=0.5)
    axes.set_axisbelow(True)
    return axes
