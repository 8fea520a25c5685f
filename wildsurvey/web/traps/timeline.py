"""The visit timeline: one row per station, with nights and camera downtime shaded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from wildsurvey.traps.analysis import sun
from wildsurvey.traps.deployments import find_downtime
from wildsurvey.workflows.traps.results import Study

MAX_MARKERS = 3000
"""Visit count above which markers aggregate visits by station, species and time bin."""
MAX_SERIES_COUNT = 8
"""Legend entries, above which the species with the fewest visits share `OTHER_SPECIES`."""
OTHER_SPECIES = "other species"
OTHER_SPECIES_COLOUR = "#546E7A"
_MAX_SHADED_NIGHTS = 3000
_MAX_SHADED_DAYS = 200
_ROW_HALF_HEIGHT = 0.48
_DAY = pd.Timedelta(days=1)
_HOVER_PREFIX = "%{text}<br>%{x|%a %d %b %Y, %H:%M}<br>"
_SINGLE_VISIT_HOVER = _HOVER_PREFIX + "group of %{customdata[1]}, %{customdata[2]:.0f} min"
_AGGREGATE_HOVER = _HOVER_PREFIX + "%{customdata[3]:,} visits, groups of up to %{customdata[1]}"


@dataclass(frozen=True)
class TimelineView:
    """The stations, species and time range that the timeline displays."""

    stations: Sequence[str]
    species: Sequence[str]
    start: pd.Timestamp
    end: pd.Timestamp

    def select(self, visits: pd.DataFrame) -> pd.DataFrame:
        """Return the visits in this view, with each one's legend `series` and marker id `mark`."""
        visible_visits = visits[
            visits["station"].isin(self.stations)
            & visits["species"].isin(self.species)
            & (visits["end"] >= self.start)
            & (visits["start"] < self.end)
        ]
        species = visible_visits["species"].astype("str")
        if len(visit_counts := species.value_counts()) > MAX_SERIES_COUNT:
            is_frequent = species.isin(visit_counts.index[: MAX_SERIES_COUNT - 1])
            species = species.where(is_frequent, OTHER_SPECIES)
        visible_visits = visible_visits.assign(series=species)
        if len(visible_visits) <= MAX_MARKERS:
            return visible_visits.assign(mark=visible_visits.index)
        series_indices = visible_visits.groupby(["station", "series"], observed=True).ngroup()
        bin_count = max(1, MAX_MARKERS // (series_indices.max() + 1))
        bin_indices = (
            (visible_visits["start"] - self.start) / (self.end - self.start) * bin_count
        ).astype(int)
        return visible_visits.assign(
            mark=series_indices * bin_count + bin_indices.clip(0, bin_count - 1)
        )

    @property
    def shades_nights(self) -> bool:
        """Whether the view has few enough days and stations for nights to be shaded."""
        day_count: int = (self.end - self.start).days
        return (
            day_count <= _MAX_SHADED_DAYS and day_count * len(self.stations) <= _MAX_SHADED_NIGHTS
        )


def plot_timeline(
    study: Study, visible_visits: pd.DataFrame, view: TimelineView, colours: Mapping[str, str]
) -> go.Figure:
    """Plot `visible_visits`, as returned by `view.select`. A point's `customdata[0]` is its marker
    ID.
    """
    row_indices = {station: row for row, station in enumerate(view.stations)}
    traces = []
    if view.shades_nights:
        nights = pd.concat(
            [_list_nights(study, station_name, view) for station_name in view.stations]
        )
        traces.append(_build_interval_trace(nights, row_indices, "Night", "rgba(40,60,110,0.13)"))
    active_intervals = study.active_intervals[study.active_intervals["station"].isin(view.stations)]
    if len(downtime := find_downtime(active_intervals, view.start, view.end)):
        hatching = {"shape": "/", "fgcolor": "#9a9a9a", "bgcolor": "#f6f6f6", "size": 7}
        traces.append(
            _build_interval_trace(downtime, row_indices, "No camera", "#f6f6f6").update(
                fillpattern=hatching
            )
        )
    markers = visible_visits.groupby("mark").agg(
        station=("station", "first"),
        series=("series", "first"),
        species=("species", "first"),
        start=("start", "min"),
        end=("end", "max"),
        group_size=("group_size", "max"),
        visits=("start", "size"),
    )
    series_names = sorted(
        markers["series"].unique(), key=lambda name: (name == OTHER_SPECIES, name)
    )
    y_offsets = np.linspace(-0.5, 0.5, len(series_names) + 2)[1:-1]
    for name, y_offset in zip(series_names, y_offsets, strict=True):
        series_markers = markers[markers["series"] == name]
        y = series_markers["station"].map(row_indices).to_numpy(float) + y_offset
        traces += _build_visit_traces(
            series_markers, y, name, colours[name], len(markers) == len(visible_visits)
        )
    baited = {deployment.station for deployment in study.deployments.values() if deployment.baited}
    row_px = min(22 + 9 * len(series_names), max(18, 900 // len(row_indices)))
    return go.Figure(traces).update_layout(
        height=110 + row_px * len(row_indices),
        margin={"l": 0, "r": 10, "t": 30, "b": 0},
        legend={"orientation": "h", "y": 1, "yanchor": "bottom", "itemsizing": "constant"},
        xaxis={"type": "date", "range": [view.start, view.end], "showgrid": False},
        yaxis={
            "tickvals": list(row_indices.values()),
            "ticktext": [
                escape(name, quote=False) + " (baited)" * (name in baited) for name in row_indices
            ],
            "range": [len(row_indices) - 0.5, -0.5],
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
        hovermode="closest",
        dragmode="zoom",
    )


def _build_visit_traces(
    markers: pd.DataFrame, y: np.ndarray, species: str, colour: str, are_single_visits: bool
) -> list[go.Scatter]:
    name, minutes = escape(species, quote=False), (markers["end"] - markers["start"]) / _DAY * 1440
    weight = (
        markers["group_size"]
        if are_single_visits
        else 6 * markers["visits"] / markers["visits"].max()
    )
    labels = markers["station"].astype("str")
    if species == OTHER_SPECIES and are_single_visits:
        labels = markers["species"].astype("str") + " at " + labels
    marker_trace = go.Scatter(
        x=markers["start"].to_numpy(),
        y=y,
        mode="markers",
        cliponaxis=False,
        name=name,
        legendgroup=name,
        marker={
            "color": colour,
            "size": 4 + 4.5 * np.sqrt(weight.clip(upper=25).to_numpy(float)),
            "line": {"width": 0.7, "color": "#37474f"},
            "opacity": 0.9,
        },
        unselected={"marker": {"opacity": 0.5}},
        text=[escape(label, quote=False) for label in labels],
        customdata=np.column_stack(
            [markers.index, markers["group_size"], minutes, markers["visits"]]
        ).tolist(),
        hovertemplate=_SINGLE_VISIT_HOVER if are_single_visits else _AGGREGATE_HOVER,
    )
    if not are_single_visits:
        return [marker_trace]
    duration_trace = go.Scatter(
        x=markers[["start", "end", "end"]].to_numpy().ravel(),
        y=np.column_stack([y, y, y * np.nan]).ravel(),
        mode="lines",
        line={"color": colour, "width": 4},
        legendgroup=name,
        showlegend=False,
        hoverinfo="skip",
    )
    return [duration_trace, marker_trace]


def _list_nights(study: Study, station: str, view: TimelineView) -> pd.DataFrame:
    """Return the sunset-to-sunrise intervals, or 18:00 to 06:00 without a
    position and time zone.
    """
    days = pd.date_range(view.start - _DAY, view.end + _DAY, normalize=True)
    sunrise, sunset = np.full(len(days), 6.0), np.full(len(days), 18.0)
    if site := study.sites.get(station):
        sunrise, sunset = sun.compute_sunrise_sunset(site, days)
    dusk, dawn = (days + pd.to_timedelta(hours, "h") for hours in (sunset, sunrise))
    return pd.DataFrame({"station": station, "start": dusk[:-1], "end": dawn[1:]})


def _build_interval_trace(
    intervals: pd.DataFrame, row_indices: Mapping[str, int], name: str, colour: str
) -> go.Scatter:
    """Return one trace of rectangles, which renders much faster than separate layout shapes."""
    y_offsets = np.array([-1, 1, 1, -1, -1, np.nan]) * _ROW_HALF_HEIGHT
    corners = intervals[["start", "start", "end", "end", "start", "start"]]
    return go.Scatter(
        x=corners.to_numpy("datetime64[s]").ravel(),
        y=(intervals["station"].map(row_indices).to_numpy(float)[:, None] + y_offsets).ravel(),
        mode="lines",
        line={"width": 0},
        fill="toself",
        fillcolor=colour,
        name=name,
        hoverinfo="skip",
    )
