"""Time-series chart of population estimates."""

from html import escape

import pandas as pd
import plotly.graph_objects as go


def plot_yearly_estimates(table: pd.DataFrame, colour: str) -> go.Figure:
    """Plot one species' estimates and 95% intervals by year. `table` is a history's `table`.

    Surveys of another area than the latest are hollow, and the line skips them.
    """
    years, estimates = table["year"], table["estimate"]
    markers = go.Scatter(
        x=years.to_list(),
        y=estimates.to_list(),
        mode="markers",
        marker={
            "size": 13,
            "color": [colour if is_same else "white" for is_same in table["same_area"]],
            "line": {"width": 1, "color": "#37474f"},
        },
        error_y={
            "array": (table["upper"] - estimates).fillna(0).to_list(),
            "arrayminus": (estimates - table["lower"]).fillna(0).to_list(),
            "color": "#37474f",
            "thickness": 1.5,
        },
        text=[escape(source, quote=False) for source in table["source"]],
        hovertemplate="%{text}: %{y:,.0f}<extra></extra>",
    )
    same_area = table[table["same_area"]]
    line = go.Scatter(
        x=same_area["year"].to_list(),
        y=same_area["estimate"].to_list(),
        mode="lines",
        line={"color": colour},
        hoverinfo="skip",
    )
    year_range = years.max() - years.min()
    return go.Figure([line, markers]).update_layout(
        showlegend=False,
        height=210,
        margin={"l": 0, "r": 10, "t": 10, "b": 0},
        xaxis={
            "dtick": year_range // 8 + 1,
            "tickformat": "d",
            "range": [years.min() // 1 - 0.5, years.max() + 0.5],
        },
        yaxis={"rangemode": "tozero", "tickformat": ",d"},
    )
