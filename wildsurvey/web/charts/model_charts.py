"""Plotly charts of detector evaluation results and data set statistics."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import cycle

import pandas as pd
import plotly.graph_objects as go

from wildsurvey.training.evaluation.scoring import Evaluation
from wildsurvey.web.colours import PALETTE

_DASH_STYLES = ("solid", "dash", "dot", "dashdot")


def assign_class_colours(names: Iterable[str], survey_colours: Mapping[str, str]) -> dict[str, str]:
    """Map each name to its entry in `survey_colours`, or else to an unused palette colour."""
    unused_colours = cycle(
        [colour for colour in PALETTE if colour not in survey_colours.values()] or PALETTE
    )
    return {name: survey_colours.get(name) or next(unused_colours) for name in dict.fromkeys(names)}


def plot_precision_recall(
    scores: Mapping[str, Evaluation], colours: Mapping[str, str]
) -> go.Figure:
    """Plot precision against recall, with a colour per species and a dash style per model."""
    traces = [
        go.Scatter(
            x=curve.recall,
            y=curve.precision,
            customdata=curve.confidence,
            name=escape(species if len(scores) == 1 else f"{species}, {model}"),
            mode="lines+markers",
            marker_size=3,
            line={"color": colours[species], "dash": dash},
            hovertemplate="From %{customdata}: %{x:.0%} found, %{y:.0%} right",
        )
        for (model, evaluation), dash in zip(scores.items(), cycle(_DASH_STYLES))
        for species, curve in evaluation.curves.items()
    ]
    figure = _build_figure(traces, "Share of animals found (recall)", "Share right (precision)")
    return figure.update_xaxes(range=[0, 1.02]).update_yaxes(range=[0, 1.02])


def plot_confusion_matrix(scores: Evaluation) -> go.Figure:
    """Plot the confusion matrix, with a column of false negatives and a row of false positives."""
    names = list(scores.by_species)
    rows = [
        [scores.confusion.get(true_species, {}).get(name, 0) for name in names]
        for true_species in names
    ]
    for row, score in zip(rows, scores.by_species.values(), strict=True):
        row.append(score.animals - sum(row))
    rows.append([*(scores.on_ground.get(name, 0) for name in names), 0])
    # Normalise each species' row by its animal count, and the false-positive row by the detection
    # count.
    totals = [*map(sum, rows[:-1]), scores.detections]
    heatmap = go.Heatmap(
        z=[
            [cell_count / (total or 1) for cell_count in row]
            for row, total in zip(rows, totals, strict=True)
        ],
        zmin=0,
        zmax=1,
        text=[[f"{count:,}" if count else "" for count in row] for row in rows],
        x=[*map(escape, names), "(missed)"],
        y=[*map(escape, names), "(no animal)"],
        texttemplate="%{text}",
        hoverinfo="skip",
        colorscale="Blues",
        showscale=False,
    )
    figure = _build_figure([heatmap], "Called", "Truly").update_xaxes(type="category")
    return figure.update_yaxes(type="category", autorange="reversed", showgrid=False)


def plot_class_balance(animals: pd.DataFrame, colours: Mapping[str, str]) -> go.Figure:
    """Plot the number of rows of `animals` per `species`."""
    counts = animals["species"].value_counts()
    bars = go.Bar(
        x=list(map(escape, counts.index)),
        y=counts.to_list(),
        marker_color=[colours[name] for name in counts.index],
        texttemplate="%{y:,}",
    )
    return _build_figure([bars], "Species", "Animals").update_xaxes(type="category")


def plot_box_sizes(animals: pd.DataFrame, colours: Mapping[str, str]) -> go.Figure:
    """Plot a histogram of the `length_px` column in 4-pixel bins, stacked by `species`."""
    traces = []
    for name, rows in animals.groupby("species"):
        counts = (rows["length_px"] // 4 * 4 + 2).value_counts().sort_index()
        traces.append(
            go.Bar(
                x=counts.index.to_list(),
                y=counts.to_list(),
                name=escape(name),
                marker_color=colours[name],
            )
        )
    figure = _build_figure(traces, "Box length in pixels", "Animals").update_layout(barmode="stack")
    return figure.update_xaxes(range=[0, 1.3 * animals["length_px"].quantile(0.99)])


def plot_animals_per_image(images: pd.DataFrame) -> go.Figure:
    """Plot a histogram of the `animals` column, which is the animal count per image."""
    counts = images["animals"].value_counts().sort_index()
    bars = go.Bar(x=counts.index.to_list(), y=counts.to_list(), marker_color="#607d8b")
    return _build_figure([bars], "Animals in an image", "Images")


def plot_embeddings(animals: pd.DataFrame, colours: Mapping[str, str]) -> go.Figure:
    """Plot the t-SNE coordinates `x` and `y` of each crop that has them, coloured by `species`."""
    traces = [
        go.Scatter(
            x=rows["x"].to_list(),
            y=rows["y"].to_list(),
            text=list(map(escape, rows["image"])),
            name=escape(name),
            mode="markers",
            marker={"color": colours[name], "line": {"width": 0.5, "color": "#37474f"}},
            hovertemplate="%{text}",
        )
        for name, rows in animals.dropna(subset="x").groupby("species")
    ]
    figure = _build_figure(traces, "t-SNE: crops that look alike lie together", "")
    return figure.update_xaxes(showticklabels=False).update_yaxes(visible=False)


def _build_figure(traces: Sequence[object], x_title: str, y_title: str) -> go.Figure:
    return go.Figure(traces).update_layout(
        height=340,
        margin={"l": 0, "r": 10, "t": 10, "b": 0},
        xaxis_title=x_title,
        yaxis_title=y_title,
    )
