"""Divide a tile into blocks, and flag the cells where the screener finds a possible animal.

Blocks lie on a grid that is fixed in the image, so they do not depend on the tiling.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from wildsurvey.imagery.patches import PixelWindow, crop_padded, scale_pixels
from wildsurvey.networks.backends import Predict
from wildsurvey.networks.config import SCREENER_CELL_PX, SCREENER_REDUCTION
from wildsurvey.values import Flags, Floats, Ints, Pixels

BLOCK_PX, SEARCH_CELL_PX = 512, 64
_SCREENER_MARGIN_PX = 48
"""Over half the screener's receptive field."""
_MIN_LOGIT = -0.25
"""The screener's logit that flags a cell."""
_HERD_LOGIT, _MIN_LOGIT_IN_HERD = 1.5, -1.5
"""A block with a logit of `_HERD_LOGIT` probably has more animals, so its threshold is lower."""


@dataclass(frozen=True, eq=False)
class Block:
    """A square of `BLOCK_PX`, or less at the end of a region, that may contain animals."""

    origin: Ints
    """The x and y of its top left corner."""
    cell_flags: Flags
    """For each cell (rows, columns), whether it may contain an animal's centre."""
    has_large_animal: bool
    """Whether an animal in it may be `MIN_LARGE_ANIMAL_PX` long."""


def select_blocks(pixels: Pixels, region: PixelWindow, screen: Predict | None) -> Iterator[Block]:
    """Yield the blocks in `region` of `pixels` that `screen` flags, or all if it is None.

    `region` starts at the corner of a block, which may lie outside `pixels`.
    """
    origin, step = np.array(region[:2]), BLOCK_PX // SEARCH_CELL_PX
    cell_counts = -((origin - region[2:]) // SEARCH_CELL_PX)
    cell_logits = (
        _screen_cells(pixels, origin, cell_counts, screen)
        if screen
        else np.full((2, *cell_counts[::-1]), np.inf)
    )
    for top, left in product(*(range(0, side, step) for side in cell_logits.shape[1:])):
        logits, large_animal_logits = cell_logits[:, top : top + step, left : left + step]
        flags = logits >= (_MIN_LOGIT_IN_HERD if logits.max() >= _HERD_LOGIT else _MIN_LOGIT)
        has_large_animal = bool(large_animal_logits.max() >= _MIN_LOGIT)
        if flags.any() or has_large_animal:
            yield Block(origin + SEARCH_CELL_PX * np.array([left, top]), flags, has_large_animal)


def _screen_cells(pixels: Pixels, origin: Ints, cell_counts: Ints, screen: Predict) -> Floats:
    """Return the screener's two maximum logits (2, rows, columns) in each cell from `origin`."""
    column_count, row_count = cell_counts
    window = np.append(
        origin - _SCREENER_MARGIN_PX, origin + cell_counts * SEARCH_CELL_PX + _SCREENER_MARGIN_PX
    )
    reduced = scale_pixels(pixels, 1 / SCREENER_REDUCTION)
    x1, y1, x2, y2 = (window // SCREENER_REDUCTION).tolist()
    logits = screen(crop_padded(reduced, (x1, y1, x2, y2)))
    margin, factor = _SCREENER_MARGIN_PX // SCREENER_CELL_PX, SEARCH_CELL_PX // SCREENER_CELL_PX
    logits = logits[:, margin:-margin, margin:-margin]
    return np.asarray(logits.reshape(2, row_count, factor, column_count, factor).max((2, 4)))
