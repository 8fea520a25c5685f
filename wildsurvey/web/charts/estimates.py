"""Plotly charts of counts and estimates. User text is escaped, because Plotly parses HTML tags."""

from collections.abc import Mapping, Sequence
from html import escape

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.review.advice import decompose_variance
from wildsurvey.web.colours import PALETTE

_LEGEND = {"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "normal"}
_ERROR_SOURCES = {
    "sampling": ("Sampling units", "#37474f"),
    "detections": ("False detections", "#1f6f54"),
    "misses": ("Missed animals", "#9cc7b6"),
    "factors": ("Availability or flying height", "#c9c9c9"),
}
_COUNT_HOVER_TEMPLATE = "%{y}: %{x:,} seen, in %{customdata:,} detections"


def plot_species_counts(counts: pd.DataFrame, colours: Mapping[str, str]) -> go.Figure:
    """Plot one bar per species from the `species`, `seen` and `detections` columns of `counts`."""
    totals = counts.groupby("species")[["seen", "detections"]].sum()
    observed_counts = totals["seen"].sort_values(ascending=False)
    bars = go.Bar(
        x=observed_counts.to_list(),
        y=[_escape_label(name) for name in observed_counts.index],
        orientation="h",
        marker_color=[colours[name] for name in observed_counts.index],
        texttemplate="%{x:,}",
        customdata=totals["detections"][observed_counts.index].to_list(),
        hovertemplate=f"{_COUNT_HOVER_TEMPLATE}<extra></extra>",
    )
    return _build_figure([bars], "Animals seen", len(observed_counts))


def plot_zone_counts(counts: pd.DataFrame, colours: Mapping[str, str]) -> go.Figure:
    """Plot one bar of observed animals per zone, stacked by species.

    `counts` has the columns `zone`, `species`, `seen` and `detections`.
    """
    bars = [
        go.Bar(
            x=rows["seen"].to_list(),
            y=[_escape_label(zone) for zone in rows["zone"]],
            orientation="h",
            name=_escape_label(species),
            marker_color=colours[species],
            customdata=rows["detections"].to_list(),
            hovertemplate=_COUNT_HOVER_TEMPLATE,
            texttemplate="%{x:,}",
        )
        for species, rows in counts.groupby("species")
    ]
    figure = _build_figure(bars, "Animals seen", counts["zone"].nunique() + 1)
    return figure.update_layout(barmode="stack", showlegend=True, legend=_LEGEND)


def plot_estimates(estimates: Sequence[SpeciesEstimate], colours: Mapping[str, str]) -> go.Figure:
    """Plot each estimate, with its 95% interval if it has a standard error."""
    traces = [
        go.Scatter(
            x=[estimate.estimate],
            y=[_escape_label(estimate.species)],
            mode="markers",
            marker={
                "size": 16,
                "color": colours.get(estimate.species, PALETTE[index % len(PALETTE)]),
                "line": {"width": 1, "color": "#37474f"},
            },
            error_x={
                "array": [(estimate.upper or estimate.estimate) - estimate.estimate],
                "arrayminus": [estimate.estimate - (estimate.lower or estimate.estimate)],
                "color": "#37474f",
                "visible": bool(estimate.se),
            },
            hovertemplate="%{y}: %{x:,.0f}<extra></extra>",
        )
        for index, estimate in enumerate(estimates)
        if estimate.estimate is not None
    ]
    return _build_figure(traces, "Estimated animals, with 95% confidence interval", len(traces))


def plot_variance_components(estimates: Sequence[SpeciesEstimate]) -> go.Figure:
    """Plot the fraction of each corrected estimate's variance that is due to each error source."""
    variance_fractions = pd.DataFrame(map(decompose_variance, estimates))
    bars = [
        go.Bar(
            x=variance_fractions[source].to_list(),
            y=[_escape_label(estimate.species) for estimate in estimates],
            orientation="h",
            name=name,
            marker_color=colour,
            texttemplate="%{x:.0%}",
            hovertemplate="%{y}: %{x:.0%}",
        )
        for source, (name, colour) in _ERROR_SOURCES.items()
        if variance_fractions[source].any()
    ]
    figure = _build_figure(bars, "Share of the uncertainty (variance)", len(estimates))
    figure.update_xaxes(tickformat=".0%", range=[0, 1])
    return figure.update_layout(barmode="stack", showlegend=True, legend=_LEGEND)


def plot_herd_sizes(herds: pd.DataFrame, colours: Mapping[str, str]) -> go.Figure:
    """Plot a histogram of the `size` column in power-of-two bins, stacked by `species`."""
    bin_indices = np.log2(herds["size"].to_numpy(float)).astype(int)
    bin_labels = [
        f"{2**exponent:,} to {2 ** (exponent + 1) - 1:,}" if exponent else "1"
        for exponent in range(bin_indices.max(initial=0) + 1)
    ]
    bars = [
        go.Bar(
            x=bin_labels,
            y=np.bincount(bin_indices[rows], minlength=len(bin_labels)),
            name=_escape_label(species),
            marker_color=colours[species],
        )
        for species, rows in herds.groupby("species").indices.items()
    ]
    return go.Figure(bars).update_layout(
        height=240,
        margin={"l": 0, "r": 10, "t": 10, "b": 0},
        barmode="stack",
        showlegend=True,
        legend=_LEGEND,
        xaxis={"title": "Animals in the herd", "type": "category"},
        yaxis={"title": "Herds"},
    )


def _escape_label(name: str) -> str:
    return escape(name, quote=False)


def _build_figure(traces: Sequence[object], title: str, row_count: int) -> go.Figure:
    """Return a chart with `row_count` labelled rows, and `title` on the x axis."""
    return go.Figure(traces).update_layout(
        height=90 + 42 * row_count,
        margin={"l": 0, "r": 10, "t": 10, "b": 0},
        showlegend=False,
        xaxis={"title": title, "rangemode": "tozero", "showgrid": True},
        yaxis={"type": "category", "autorange": "reversed"},
    )
