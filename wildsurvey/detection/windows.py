"""Cover a block with windows at one scale, and run the first stage on them.

Each window is a separate image to the network, so its output does not depend on the tiling.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import batched
from typing import NamedTuple

import numpy as np

from wildsurvey.detection.screening import SEARCH_CELL_PX, Block
from wildsurvey.imagery.patches import PixelWindow, Size, crop_padded, scale_pixels
from wildsurvey.networks.backends import Predict
from wildsurvey.networks.config import STRIDE_PX
from wildsurvey.values import Floats, Pixels

_MAX_SEPARATE_CELLS = 8
"""At full size, a block with more flagged cells is one window. The limit grows with the area."""
_BATCH_PIXELS = 8 * 128**2


class SearchWindow(NamedTuple):
    """A flagged cell, or a whole block, in which to search for animals' centres."""

    core: PixelWindow
    bounds: PixelWindow
    """The network's input: `core` and a margin of one stride. At the image's border the margin is
    clipped or shifted inwards, because the network takes some objects beside grey padding for
    animals.
    """
    block: Block


def list_windows(block: Block, scale: float, image_size: Size) -> list[SearchWindow]:
    """Return windows with disjoint cores that cover the flagged cells of `block`.

    `scale` is network pixels per image pixel. Below 1, the window is the whole block.
    """
    margin_px = round(STRIDE_PX / scale)
    if scale < 1 or block.cell_flags.sum() > _MAX_SEPARATE_CELLS * scale**2:
        lows = block.origin[None]
        highs = lows + SEARCH_CELL_PX * np.array(block.cell_flags.shape[::-1])
        starts = (lows - margin_px).clip(0)
        sizes = (np.minimum(highs + margin_px, image_size) - starts).clip(2 * margin_px)
        ends = starts + sizes + -sizes % margin_px
    else:
        lows = block.origin + SEARCH_CELL_PX * np.argwhere(block.cell_flags)[:, ::-1]
        highs, side_px = lows + SEARCH_CELL_PX, SEARCH_CELL_PX + 2 * margin_px
        starts = np.minimum(lows - margin_px, np.subtract(image_size, side_px)).clip(0)
        ends = starts + side_px
    rows = np.hstack([lows, highs, starts, ends]).tolist()
    return [SearchWindow(tuple(row[:4]), tuple(row[4:]), block) for row in rows]


def predict_windows(
    pixels: Pixels, windows: Iterable[SearchWindow], scale: float, predict_batch: Predict
) -> Iterator[tuple[SearchWindow, Floats]]:
    """Yield each window, in any order, with its anchors in the coordinates of `pixels`."""
    windows_by_size = defaultdict(list)
    for window in windows:
        x1, y1, x2, y2 = window.bounds
        windows_by_size[x2 - x1, y2 - y1].append(window)
    for (width, height), group in windows_by_size.items():
        batch_size = max(1, int(_BATCH_PIXELS / (width * height * scale**2)))
        for batch in batched(group, batch_size, strict=False):
            crops = [scale_pixels(crop_padded(pixels, item.bounds), scale) for item in batch]
            for window, anchors in zip(batch, predict_batch(np.stack(crops)), strict=True):
                # In single precision, the sum's rounding would depend on the tile's origin.
                boxes = anchors[:4].astype(float) / scale
                boxes[:2] += np.array(window.bounds[:2])[:, None]
                yield window, np.vstack([boxes, anchors[4:]])
