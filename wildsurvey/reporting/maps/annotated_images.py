"""Draw detection boxes on an image and append a legend."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from PIL import Image, ImageDraw

from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.reporting.typesetting import build_legend_entries, render_legend
from wildsurvey.values import Pixels


def annotate_image(pixels: Pixels, boxes: pd.DataFrame, colours: Mapping[str, str]) -> Pixels:
    """Return a copy of `pixels` with `boxes` outlined and a species legend appended below.

    `boxes` has the columns `species`, `x1`, `y1`, `x2` and `y2`, in the coordinates of `pixels`.
    `colours` maps each species to its colour.
    """
    image = Image.fromarray(pixels)
    font_size_px = max(14, image.width // 70)
    line_width_px, image_draw = font_size_px // 10 + 1, ImageDraw.Draw(image)
    for species, *box in boxes[["species", *BOX_COLUMNS]].itertuples(index=False):
        # Pad the box so that the outline does not cover a small animal.
        padded_box = np.array(box) + np.array([-1, -1, 1, 1]) * (line_width_px + 1)
        image_draw.rectangle(padded_box.tolist(), outline=colours[species], width=line_width_px)
    legend_entries = build_legend_entries(boxes["species"].value_counts(), colours)
    return np.vstack([np.asarray(image), render_legend(legend_entries, image.width, font_size_px)])
