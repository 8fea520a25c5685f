"""A table with a row for each animal: its image, its species, and a point or a box."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_centres, compute_box_lengths
from wildsurvey.io.tables import find_headings, normalise_heading, read_table, validate_rows
from wildsurvey.training.datasets.formats.entries import ImagePathResolver, LabelEntry
from wildsurvey.training.datasets.labels import LabelledImage

DEFAULT_SIDE_PX = 40.0
_HEADINGS = {
    "image": ("image", "images", "file", "filename", "imagename", "imagepath", "photo", "source"),
    "species": ("species", "label", "labels", "class", "name"),
    "x": ("x", "xpx", "column"),
    "y": ("y", "ypx", "row"),
    "size_px": ("sizepx", "size"),
    "x1": ("x1", "xmin"),
    "y1": ("y1", "ymin"),
    "x2": ("x2", "xmax"),
    "y2": ("y2", "ymax"),
    "width": ("width", "w", "imagewidth"),
    "height": ("height", "h", "imageheight"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_POINT_COLUMNS, _SIZE_COLUMNS = ["x", "y"], ["width", "height"]


def read_points(path: Path, root: Path, side_px: float) -> Iterator[LabelEntry]:
    """Yield an entry for each image in a table of points or boxes.

    `side_px` is the box size for points with no `size_px`. A row with no position lists an image
    with no animals.
    """
    headings = find_headings(path, lambda cell: normalise_heading(cell) in _COLUMNS)
    headings_by_column = {
        _COLUMNS[normalise_heading(heading)]: heading for heading in reversed(headings)
    }
    position_columns = (
        BOX_COLUMNS if headings_by_column.keys() >= {*BOX_COLUMNS} else _POINT_COLUMNS
    )
    optional = ("species", "size_px", *_SIZE_COLUMNS)
    table = read_table(
        path, ("image", "species"), (*position_columns, *optional[1:]), optional, headings_by_column
    )
    _validate_rows(path, table, position_columns)
    resolver = ImagePathResolver(root)
    for image, rows in table.groupby("image", sort=False):
        width, height = rows[_SIZE_COLUMNS].fillna(0).iloc[0]
        rows = rows.dropna(subset=position_columns)
        boxes = rows[position_columns].to_numpy()
        if position_columns == _POINT_COLUMNS:
            half_size = rows[["size_px"]].fillna(side_px).to_numpy() / 2
            boxes = np.hstack([boxes - half_size, boxes + half_size])
        yield replace(
            resolver.resolve_entry(image, path),
            boxes=boxes.tolist(),
            names=rows["species"].to_list(),
            size=(width, height),
            are_points=position_columns == _POINT_COLUMNS,
        )


def _validate_rows(path: Path, table: pd.DataFrame, position_columns: list[str]) -> None:
    """Raise TableError for a missing image name, or a partial or non-pixel position."""
    validate_rows(path, table, table["image"] == "", "there is no image. Name its file.")
    is_present = table[position_columns].notna()
    incomplete_message = (
        f"only part of {', '.join(position_columns)} is given. Give them all, in pixels."
    )
    validate_rows(path, table, is_present.any(axis=1) & ~is_present.all(axis=1), incomplete_message)
    if table[position_columns].max(axis=None) <= 1:
        validate_rows(
            path, table, is_present.all(axis=1), "the position is a fraction. Give it in pixels."
        )
    # If width and height describe a box, x and y are ambiguous: its corner or its centre.
    image_sizes = table[_SIZE_COLUMNS].fillna(np.inf)
    size_varies = (image_sizes != image_sizes.groupby(table["image"]).transform("first")).any(
        axis=1
    )
    is_outside = (table[position_columns[:2]].to_numpy() > image_sizes.to_numpy()).any(axis=1)
    remedy = "Remove them, or give each box as xmin, ymin, xmax and ymax."
    validate_rows(
        path, table, size_varies | is_outside, f"width and height are not the image's. {remedy}"
    )


def write_points(images: Sequence[LabelledImage], classes: Sequence[str], path: Path) -> None:
    """Write box centres and lengths as CSV to `path`. The images must be under `path.parent`."""
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["image", "species", *_POINT_COLUMNS, "size_px"])
        for image in images:
            name = image.path.relative_to(path.parent).as_posix()
            centres = compute_box_centres(image.boxes)
            values = np.column_stack([centres, compute_box_lengths(image.boxes)]).round(1).tolist()
            rows = [
                [name, classes[i], *row] for i, row in zip(image.class_ids, values, strict=True)
            ]
            writer.writerows(rows or [[name, "", "", "", ""]])
