"""An image region as 8-bit RGB pixels with a nodata mask."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from wildsurvey.values import BLANK_GREY, Flags, Pixels

PixelWindow = tuple[int, int, int, int]
"""Pixel x1, y1, x2, y2 in the upright image."""
Size = tuple[int, int]
"""Width and height."""

_OUTLINE_CELL_PX = 8


@dataclass(frozen=True)
class Patch:
    """RGB pixels and their nodata mask, which is None when all pixels are valid."""

    pixels: Pixels
    nodata_mask: Flags | None = None

    @property
    def size(self) -> Size:
        return self.pixels.shape[1], self.pixels.shape[0]

    def crop(self, window: PixelWindow) -> Patch:
        """Return a view of `window` without copying."""
        slices = np.s_[window[1] : window[3], window[0] : window[2]]
        return Patch(
            self.pixels[slices], None if self.nodata_mask is None else self.nodata_mask[slices]
        )

    def resize(self, size: Size) -> Patch:
        """Return the patch resampled to `size` (width, height)."""
        if size == self.size:
            return self
        interpolation = cv2.INTER_AREA if size[0] < self.size[0] else cv2.INTER_CUBIC
        pixels = np.asarray(cv2.resize(self.pixels, size, interpolation=interpolation), np.uint8)
        return Patch(
            pixels, None if self.nodata_mask is None else _resize_mask(self.nodata_mask, size)
        )

    def compute_valid_region(self, window: PixelWindow) -> shapely.Geometry:
        """Return the valid pixels as a geometry in image coordinates, given the
        patch's `window`.
        """
        if self.nodata_mask is None or not self.nodata_mask.any():
            return shapely.box(*window)
        columns, rows = (max(1, side // _OUTLINE_CELL_PX) for side in self.size)
        valid_mask = ~_resize_mask(self.nodata_mask, (columns, rows))
        transitions = np.diff(valid_mask, axis=1, prepend=False, append=False)
        row, edge = np.nonzero(transitions)
        xs = np.linspace(window[0], window[2], columns + 1).round()
        ys = np.linspace(window[1], window[3], rows + 1).round()
        runs = shapely.box(xs[edge[::2]], ys[row[::2]], xs[edge[1::2]], ys[row[::2] + 1])
        return shapely.union_all(runs)


def scale_pixels(pixels: Pixels, scale: float) -> Pixels:
    """Return `pixels` resized by `scale`, which must give whole numbers of rows and columns."""
    size = round(pixels.shape[1] * scale), round(pixels.shape[0] * scale)
    return Patch(pixels).resize(size).pixels


def crop_padded(pixels: Pixels, window: PixelWindow) -> Pixels:
    """Return a copy of `window`, with `BLANK_GREY` outside `pixels`."""
    x1, y1, x2, y2 = window
    inside = pixels[max(0, y1) : max(0, y2), max(0, x1) : max(0, x2)]
    if not inside.size:
        return np.full((y2 - y1, x2 - x1, 3), BLANK_GREY, np.uint8)
    top, left = max(0, -y1), max(0, -x1)
    bottom, right = y2 - y1 - top - inside.shape[0], x2 - x1 - left - inside.shape[1]
    grey = (BLANK_GREY,) * 3
    crop = cv2.copyMakeBorder(inside, top, bottom, left, right, cv2.BORDER_CONSTANT, value=grey)
    return np.asarray(crop, np.uint8)


def _resize_mask(mask: Flags, size: Size) -> Flags:
    resized = cv2.resize(mask.view(np.uint8), size, interpolation=cv2.INTER_NEAREST_EXACT)
    return np.asarray(resized, np.uint8).view(np.bool_)
