"""Plan the tiles of one image."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wildsurvey.detection.screening import BLOCK_PX
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.patches import PixelWindow, Size
from wildsurvey.networks.config import STRIDE_PX
from wildsurvey.networks.model_files import ModelInfo

_MARGIN_PX, _TWO_STAGE_MARGIN_PX = 96, 128
"""Overlap on each side of a core: over half the length of the largest animal that a model finds."""
_SE_YOLO_TILE_PX = 2304
_MIN_TILE_PX = 512
_MAX_UPSCALE = 2.0
_SCALE_TOLERANCE = 1.1


@dataclass(frozen=True)
class Tile:
    """A window to run detection on. The cores of an image's tiles partition the image."""

    window: PixelWindow
    core: PixelWindow
    size: Size
    """The window's size in network pixels."""
    padded_size: Size
    """Identical for all tiles of an image, because a new shape costs a back end as much as one
    tile.
    """
    leading_padding: Size
    """The left and top padding."""
    block_region: PixelWindow = (0, 0, 0, 0)
    """With two stages: the core in the padded tile, extended back to the start of its block."""


class _Span(NamedTuple):
    """One axis of a `Tile`."""

    window: tuple[int, int]
    core: tuple[int, int]
    size: int
    leading_padding: int
    block_region: tuple[int, int]


def compute_input_scale(image: ImageInfo, model: ModelInfo) -> tuple[float, float]:
    """Return network pixels per image pixel in x and y.

    The factors bring the ground resolution into the model's range, and make a mosaic's pixels
    square.
    """
    resolution = image.resolution_m
    if resolution is None or model.resolution_m is None:
        return model.scale, model.scale
    # A tilted photo's pixels are oblong on the ground, but a standing animal is not foreshortened.
    resolution_x, resolution_y = (
        resolution if image.kind == "mosaic" else (resolution[0], resolution[0])
    )
    mean = math.sqrt(resolution_x * resolution_y)
    finest, coarsest = model.resolution_m
    target = min(max(mean, finest), coarsest)
    if mean >= coarsest * _SCALE_TOLERANCE:
        # Animals that are blurred as well as small are lost at the range's coarse end.
        target = max(finest, mean / _MAX_UPSCALE)
    scales = resolution_x / target, resolution_y / target
    return (1.0, 1.0) if max(*scales, 1 / min(scales)) < _SCALE_TOLERANCE else scales


def plan_tiles(
    image: ImageInfo, model: ModelInfo, adjacent_windows: Sequence[PixelWindow] = ()
) -> list[Tile]:
    """Split the image into the minimum number of evenly sized tiles, in row-major order.

    The tiles' margins extend beyond the image towards `adjacent_windows`, in its pixels.
    """
    scale_x, scale_y = compute_input_scale(image, model)
    # Other networks may use global attention, so their tiles have the training size.
    max_width = _SE_YOLO_TILE_PX if model.network else max(model.crop_px, _MIN_TILE_PX)
    max_height = max_width
    if image.affordable_rows is not None:
        max_height = min(max_width, max(int(image.affordable_rows * scale_y), _MIN_TILE_PX))
    margin_px = _TWO_STAGE_MARGIN_PX if model.classifier else _MARGIN_PX
    grid_px = BLOCK_PX if model.classifier else STRIDE_PX
    offset_x, offset_y = _compute_grid_offset(image, scale_x, scale_y, grid_px)
    corners = np.reshape([(0, 0, image.width, image.height), *adjacent_windows], (-1, 2))
    x_limits, y_limits = np.sort(corners, axis=0)[[0, -1]].T.tolist()
    columns = _split_axis(image.width, x_limits, scale_x, max_width, margin_px, grid_px, offset_x)
    rows = _split_axis(image.height, y_limits, scale_y, max_height, margin_px, grid_px, offset_y)
    padded_width, padded_height = (
        math.ceil(max(span.leading_padding + span.size for span in spans) / STRIDE_PX) * STRIDE_PX
        for spans in (columns, rows)
    )
    return [
        Tile(
            _join_ranges(x.window, y.window),
            _join_ranges(x.core, y.core),
            (x.size, y.size),
            (padded_width, padded_height),
            (x.leading_padding, y.leading_padding),
            _join_ranges(x.block_region, y.block_region),
        )
        for y in rows
        for x in columns
    ]


def _join_ranges(x_range: tuple[int, int], y_range: tuple[int, int]) -> PixelWindow:
    """Return the window (left, top, right, bottom) that spans both pixel ranges."""
    return x_range[0], y_range[0], x_range[1], y_range[1]


def _compute_grid_offset(image: ImageInfo, scale_x: float, scale_y: float, grid_px: int) -> Size:
    """Return the image's offset in a grid of `grid_px` that starts at a mosaic's CRS origin.

    Scores vary slightly with an animal's offset in the grid. Alignment makes counts independent of
    how the mosaic was cropped.
    """
    if image.placement is None or image.placement.crs is None:
        return 0, 0
    origin_px = np.linalg.solve(np.reshape(image.placement.matrix, (3, 3)), (0, 0, 1))[:2]
    # Origins often lie at whole or half pixels, where rounding could go either way.
    left, top = np.floor(0.3 - origin_px * (scale_x, scale_y)) % grid_px
    return int(left), int(top)


def _split_axis(
    length: int,
    limits: Sequence[int],
    scale: float,
    max_length: int,
    margin_px: int,
    grid_px: int,
    offset_px: int,
) -> list[_Span]:
    """Split `length` image pixels into tiles of at most `max_length` network pixels, whose
    windows lie between the two `limits`.

    Tiles are padded to start on the network's grid, and the cores of a two-stage model meet
    between blocks, so that results match those of a single large tile.
    """
    scaled_length = max(1, round(length * scale))
    has_blocks = grid_px == BLOCK_PX
    origin = -offset_px if has_blocks else margin_px
    inner_length = scaled_length + (offset_px if has_blocks else -2 * margin_px)
    max_step = max(1, (max_length - 2 * margin_px) // grid_px) * grid_px
    tile_count = max(1, math.ceil(inner_length / max_step))
    step = math.ceil(inner_length / tile_count / grid_px) * grid_px
    boundaries = [origin + index * step for index in range(1, tile_count)]
    # A reduced tile is on the grid too if the padding is taken modulo this.
    alignment_px = _TWO_STAGE_MARGIN_PX if has_blocks else STRIDE_PX
    min_start, max_end = (round(limit * scaled_length / length) for limit in limits)
    spans = []
    for first, last in pairwise([0, *(b for b in boundaries if b < scaled_length), scaled_length]):
        start, end = max(min_start, first - margin_px), min(max_end, last + margin_px)
        a, b, c, d = (round(edge * length / scaled_length) for edge in (start, first, last, end))
        padding = (start + offset_px) % alignment_px
        region = (first or -offset_px) - start + padding, last - start + padding
        if b < c:
            spans.append(_Span((a, d), (b, c), end - start, padding, region))
    return spans
