"""Camera-trap charts other than the timeline. Names are escaped, because Plotly
parses HTML tags.
"""

from collections.abc import Mapping, Sequence
from html import escape

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from wildsurvey.traps.analysis.activity import estimate_density
from wildsurvey.values import Floats

_Colours = Mapping[str, str]
_HOURS = np.linspace(0, 24, 145)
_DURATION_BINS_MINUTES = {
    "under 1": 1,
    "1-2": 2,
    "2-5": 5,
    "5-10": 10,
    "10-20": 20,
    "20-60": 60,
    "over 60": np.inf,
}
_MAX_CALENDAR_DAYS = 1100
_WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]


def plot_frame_counts(records: pd.DataFrame, colour: str) -> go.Figure:
    """Plot the `count` of animals against `time` for the records of one visit."""
    line = go.Scatter(
        x=records["time"].to_numpy(),
        y=records["count"].to_numpy(),
        mode="lines+markers",
        line={"color": colour, "shape": "hv"},
        marker={"size": 9},
        hovertemplate="%{x|%H:%M:%S}: %{y}<extra></extra>",
    )
    figure = _build_figure([line], "", "Animals in the frame", 240).update_layout(showlegend=False)
    max_count = records["count"].max()
    return figure.update_yaxes(range=[0, max_count + 0.5], dtick=max(1, max_count // 5))


def plot_group_sizes(visits: pd.DataFrame, colours: _Colours) -> go.Figure:
    """Plot a histogram of the visits' `group_size`, stacked by legend `series`."""
    figure = _plot_stacked_histogram(visits, visits["group_size"], colours, "Group size")
    return figure.update_xaxes(dtick=max(1, visits["group_size"].max() // 10))


def plot_visit_durations(visits: pd.DataFrame, colours: _Colours) -> go.Figure:
    """Plot a histogram of visit durations in minutes, stacked by legend `series`."""
    minutes = (visits["end"] - visits["start"]).dt.total_seconds() / 60
    bins = pd.cut(
        minutes,
        [0, *_DURATION_BINS_MINUTES.values()],
        right=False,
        labels=list(_DURATION_BINS_MINUTES),
    )
    figure = _plot_stacked_histogram(visits, bins, colours, "Length of visit, in minutes")
    return figure.update_xaxes(
        type="category", categoryorder="array", categoryarray=list(_DURATION_BINS_MINUTES)
    )


def plot_visit_calendar(visits: pd.DataFrame, start: pd.Timestamp, end: pd.Timestamp) -> go.Figure:
    """Plot a heatmap of visits per day in [`start`, `end`), with one column per week.

    Only the last `_MAX_CALENDAR_DAYS` days are included.
    """
    days = pd.date_range(start, end, inclusive="left")[-_MAX_CALENDAR_DAYS:]
    counts = visits["start"].dt.normalize().value_counts().reindex(days, fill_value=0)
    heatmap = go.Heatmap(
        x=(days - pd.to_timedelta(days.day_of_week, "D")).strftime("%d %b %Y").to_list(),
        y=days.day_of_week.to_numpy(),
        z=counts.to_numpy(),
        text=days.strftime("%a %d %b %Y").to_list(),
        colorscale=[[0, "#eef2ec"], [1, "#1f6f54"]],
        zmin=0,
        xgap=2,
        ygap=2,
        texttemplate="%{z}" if len(days) < 200 else None,
        hoverongaps=False,
        hovertemplate="%{text}: %{z:,} visits<extra></extra>",
        showscale=False,
    )
    figure = _build_figure([heatmap], "Visits a day, in the week from", "", 300)
    figure.update_xaxes(type="category", nticks=12)
    return figure.update_yaxes(
        tickvals=list(range(7)),
        ticktext=_WEEKDAYS,
        range=[6.5, -0.5],
        showgrid=False,
        zeroline=False,
    )


def plot_activity(
    hours: Mapping[str, Floats], colours: _Colours, use_solar_time: bool
) -> go.Figure:
    """Plot each species' activity density, as a percentage of its visits per hour.

    `hours` maps species to visit times from 0 to 24. With exactly two species, the overlap is
    shaded.
    """
    curves = {
        name: 100 * estimate_density(species_hours, _HOURS) for name, species_hours in hours.items()
    }
    traces = [
        go.Scatter(
            x=_HOURS,
            y=curve,
            name=f"{escape(name, quote=False)} ({len(hours[name]):,})",
            line={"color": colours[name], "width": 3},
            hovertemplate="%{x:.1f} h: %{y:.1f}%",
        )
        for name, curve in curves.items()
    ]
    if len(curves) == 2:
        overlap_style = {"fill": "tozeroy", "fillcolor": "rgba(90,90,90,0.22)", "mode": "none"}
        traces.insert(
            0, go.Scatter(x=_HOURS, y=np.minimum(*curves.values()), name="Overlap", **overlap_style)
        )
    figure = _build_figure(
        traces, "Sun time" if use_solar_time else "Clock time", "% of visits an hour", 360
    )
    solar_labels = ["midnight", "sunrise", "noon", "sunset", "midnight"]
    ticks = list(range(0, 25, 6 if use_solar_time else 3))
    labels = solar_labels if use_solar_time else [f"{hour:02}:00" for hour in ticks]
    return figure.update_xaxes(range=[0, 24], tickvals=ticks, ticktext=labels)


def plot_abundance(abundance: pd.DataFrame) -> go.Figure:
    """Plot each species' relative abundance index `rai` with its 95% interval,
    grouped by `baited`.
    """
    traces = [
        go.Scatter(
            x=rows["rai"].to_numpy(),
            y=[escape(name, quote=False) for name in rows["species"]],
            mode="markers",
            name="Baited" if baited else "Unbaited",
            marker={"size": 12, "color": "#D55E00" if baited else "#1f6f54"},
            marker_symbol="diamond" if baited else "circle",
            error_x={
                "array": (rows["upper"] - rows["rai"]).to_numpy(),
                "arrayminus": (rows["rai"] - rows["lower"]).to_numpy(),
            },
            orientation="h",
            hovertemplate="%{y}: %{x:.1f}",
        )
        for baited, rows in abundance.groupby("baited")
    ]
    title = "Visits per 100 camera days, with 95% confidence interval"
    figure = _build_figure(traces, title, "", 120 + 24 * len(abundance))
    # Limit the axis range, because intervals from two stations are wide enough to make the points
    # unreadable.
    axis_max = min(abundance[["rai", "upper"]].max(axis=None), 3 * abundance["rai"].max())
    figure.update_layout(scattermode="group", scattergap=0.5, xaxis_range=[0, 1.05 * axis_max])
    return figure.update_yaxes(type="category", autorange="reversed")


def _plot_stacked_histogram(
    visits: pd.DataFrame, bins: pd.Series, colours: _Colours, title: str
) -> go.Figure:
    bars = [
        go.Bar(
            x=(counts := species_bins.value_counts(sort=False)).index.to_list(),
            y=counts.to_list(),
            name=escape(name, quote=False),
            marker_color=colours[name],
        )
        for name, species_bins in bins.groupby(visits["series"], observed=True)
    ]
    return _build_figure(bars, title, "Visits", 300).update_layout(barmode="stack")


def _build_figure(
    traces: Sequence[object], x_title: str, y_title: str, height_px: int
) -> go.Figure:
    return go.Figure(traces).update_layout(
        height=height_px,
        margin={"l": 0, "r": 10, "t": 10, "b": 0},
        showlegend=True,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "normal"},
        xaxis_title=x_title,
        yaxis={"title": y_title, "rangemode": "tozero"},
    )
