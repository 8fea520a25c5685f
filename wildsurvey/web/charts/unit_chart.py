"""Scatter plot of photo positions, coloured by sampling unit."""

import math
from html import escape

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from wildsurvey.web.colours import PALETTE
from wildsurvey.workflows.units import EXCLUDED_UNIT

_MAX_POINTS = 3000
_MAX_LABELS = 40


def plot_photo_units(photos: pd.DataFrame, selected_ids: pd.Index) -> go.Figure:
    """Plot the positions of `photos`, as returned by `list_photos`, and circle `selected_ids`.

    Large surveys are subsampled to about `_MAX_POINTS` points.
    """
    stride = math.ceil(len(photos) / _MAX_POINTS)
    sampled = photos[photos.groupby("stretch").cumcount() % stride == 0]
    included, excluded = (
        sampled[(sampled["unit"] == EXCLUDED_UNIT) == is_excluded] for is_excluded in (False, True)
    )
    colours = [PALETTE[index % len(PALETTE)] for index in pd.factorize(included["unit"])[0]]
    highlighted = photos.loc[selected_ids[:: math.ceil(len(selected_ids) / _MAX_POINTS) or 1]]
    figure = go.Figure(
        [
            _build_photo_trace(included, "In a unit", color=colours, size=8),
            _build_photo_trace(excluded, "Left out", color="#607d8b", size=7, symbol="x"),
            _build_photo_trace(
                highlighted, "Selected", color="#000000", size=13, symbol="circle-open"
            ),
        ]
    )
    if included["unit"].nunique() <= _MAX_LABELS:
        for first_photo in included.drop_duplicates("unit").itertuples():
            figure.add_annotation(
                x=first_photo.longitude,
                y=first_photo.latitude,
                text=escape(first_photo.unit.removeprefix("Transect "), quote=False),
                showarrow=False,
                xanchor="left",
                xshift=6,
            )
    aspect_ratio = 1 / math.cos(math.radians(photos["latitude"].median()))
    return figure.update_layout(
        height=380,
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
        legend={"orientation": "h", "y": 0},
        xaxis={"visible": False},
        yaxis={"visible": False, "scaleanchor": "x", "scaleratio": aspect_ratio},
    )


def _build_photo_trace(photos: pd.DataFrame, name: str, **marker: object) -> go.Scatter:
    hover_texts = [
        escape(f"{row.unit or 'Left out'}: {row.source}", quote=False)
        for row in photos.itertuples()
    ]
    return go.Scatter(
        x=photos["longitude"].to_numpy(),
        y=photos["latitude"].to_numpy(),
        mode="markers",
        name=name,
        marker=marker,
        hovertext=np.array(hover_texts, object),
        hoverinfo="text",
    )
