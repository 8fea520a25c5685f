"""Page components for herd sizes and the density map."""

from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import shapely
import streamlit as st

from wildsurvey.estimation.density import DensityGrid
from wildsurvey.estimation.herds import summarise_herds
from wildsurvey.estimation.intervals import ALL_SPECIES
from wildsurvey.web.charts import estimates
from wildsurvey.web.colours import assign_species_colours
from wildsurvey.web.components.estimate_panel import PLOTLY_CONFIG
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.summaries.distribution import compute_species_density, find_herds
from wildsurvey.workflows.surveys import change_settings

_number_column = st.column_config.NumberColumn
_HERD_COLUMNS: dict[str, Any] = {
    "species": "Species",
    "herds": _number_column("Herds", format="%,d"),
    "mean": _number_column("Mean", format="%.1f"),
    "median": _number_column("Median", format="%g"),
    "largest": _number_column("Largest", format="%,d"),
    "typical": _number_column(
        "Typical", format="%.1f", help="The herd that the average animal is in."
    ),
}


def render_herds(results: Results) -> None:
    """Render the herd size chart and table and the herd gap input, if there are any herds."""
    herds, gap_m = find_herds(results), results.settings.herd_gap_m
    if herds.empty:
        return
    st.subheader("Herds", anchor=False)
    st.plotly_chart(
        estimates.plot_herd_sizes(herds, assign_species_colours(results)), config=PLOTLY_CONFIG
    )
    st.dataframe(summarise_herds(herds), column_config=_HERD_COLUMNS)
    new_gap_m = st.number_input(
        "Widest gap within a herd, m",
        0.1,
        10_000.0,
        float(gap_m),
        10.0,
        "%g",
        key=f"gap-{results.survey.id}-{gap_m}",
    )
    if new_gap_m != gap_m:
        change_settings(results.survey, herd_gap_m=new_gap_m)
        st.rerun()
    st.caption("Of the animals as reviewed so far. A herd at the imagery's edge may be larger.")


def render_density_map(results: Results, species_names: list[str]) -> None:
    """Render a density heatmap for all species or for one selected from `species_names`."""
    st.subheader("Density", anchor=False)
    name = st.selectbox("Density of", [*species_names, ALL_SPECIES], label_visibility="collapsed")
    grid = compute_species_density(results, None if name == ALL_SPECIES else name)
    if grid is None:
        st.markdown("No unit has searched ground to map.")
        return
    st.plotly_chart(
        _plot_density(grid, results.zones.geometry.to_crs(grid.crs)), config=PLOTLY_CONFIG
    )
    st.caption(
        f"Animals per km² of searched ground in cells of {grid.cell_m:,g} m, scaled like the "
        "estimate. North is up. Blank cells were not searched."
    )


def _plot_density(grid: DensityGrid, zones: pd.Series) -> go.Figure:
    row_count, column_count = grid.animals.shape
    origin = np.array([grid.west_m, grid.north_m - row_count * grid.cell_m])
    heatmap = go.Heatmap(
        z=grid.density_km2[::-1],
        x=(np.arange(column_count) + 0.5) * grid.cell_m / 1000,
        y=(np.arange(row_count) + 0.5) * grid.cell_m / 1000,
        zmin=0,
        colorscale="YlGnBu",
        colorbar={"title": "per km²", "thickness": 12},
        hoverongaps=False,
        hovertemplate="%{z:,.1f} per km²<extra></extra>",
    )
    borders = [
        go.Scatter(x=x, y=y, mode="lines", line={"color": "#37474f", "width": 1}, hoverinfo="skip")
        for ring in shapely.get_rings(shapely.get_parts(zones.to_numpy()))
        for x, y in [(shapely.get_coordinates(ring) - origin).T / 1000]
    ]
    return go.Figure([heatmap, *borders]).update_layout(
        height=420,
        margin={"l": 0, "r": 0, "t": 10, "b": 0},
        showlegend=False,
        plot_bgcolor="#eef0ed",
        xaxis={"title": "km east", "showgrid": False, "zeroline": False},
        yaxis={"title": "km north", "showgrid": False, "zeroline": False, "scaleanchor": "x"},
    )
