"""Read across the seams of an orthomosaic that was exported as several files."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from wildsurvey.errors import ImageryError
from wildsurvey.imagery.images import ImageInfo, ImageReader, open_image
from wildsurvey.imagery.patches import Patch, PixelWindow, Size
from wildsurvey.values import Floats

_MAX_OVERLAP_PX = 128
"""Mosaics that overlap by more can each show an animal on the seam whole."""
_GRID_TOLERANCE_PX = 0.05


class AdjacentMosaic(NamedTuple):
    """A mosaic that continues another on the same pixel grid."""

    path: Path
    info: ImageInfo
    window: PixelWindow
    """Its extent in pixels of the other mosaic."""


def find_adjacent_mosaics(
    rows: Iterable[tuple[int, Path, ImageInfo]],
) -> dict[int, list[AdjacentMosaic]]:
    """Return, by key, the mosaics that share an edge or a corner with each mosaic in `rows` of
    (key, path, info).
    """
    images = {key: (path, info) for key, path, info in rows if info.kind == "mosaic"}
    grids: dict[tuple[str, ...], dict[int, Floats]] = defaultdict(dict)
    for key, (_, info) in images.items():
        if info.placement and info.placement.crs:
            matrix = np.reshape(info.placement.matrix, (3, 3))
            grids[info.placement.crs, *map("{:z.5e}".format, matrix[:2, :2].flat)][key] = matrix
    adjacent = defaultdict(list)
    for matrices_by_key in grids.values():
        keys, matrices = list(matrices_by_key), np.array(list(matrices_by_key.values()))
        origins = np.linalg.solve(matrices[0], matrices[:, :, 2].T).T[:, :2]
        sizes = np.array([(images[key][1].width, images[key][1].height) for key in keys])
        extents = shapely.box(*(origins - 1).T, *(origins + sizes).T)
        for index, other_index in shapely.STRtree(extents).query(extents).T:
            offset = origins[other_index] - origins[index]
            window = np.append(offset, offset + sizes[other_index]).round().astype(int)
            overlap = np.minimum(window[2:], sizes[index]) - window[:2].clip(0)
            is_aligned = np.abs(offset - window[:2]).max() < _GRID_TOLERANCE_PX
            if index != other_index and is_aligned and overlap.min() <= _MAX_OVERLAP_PX:
                mosaic = AdjacentMosaic(*images[keys[other_index]], tuple(window.tolist()))
                adjacent[keys[index]].append(mosaic)
    return dict(adjacent)


@dataclass(frozen=True)
class SeamlessReader:
    """A reader of a mosaic of `size` whose windows may extend into the `adjacent` mosaics."""

    reader: ImageReader
    size: Size
    adjacent: Sequence[AdjacentMosaic]
    _adjacent_readers: dict[Path, ImageReader] = field(default_factory=dict, init=False)

    def read(self, window: PixelWindow, size: Size) -> Patch:
        """Return `window`, with nodata where no readable mosaic covers it."""
        own_window = 0, 0, *self.size
        if _intersect_windows(window, own_window) == window:
            return self.reader.read(window, size)
        pixels, nodata_mask = np.zeros((*size[::-1], 3), np.uint8), np.ones(size[::-1], bool)
        scale = np.tile(np.divide(size, np.subtract(window[2:], window[:2])), 2)

        def paste_part(reader: ImageReader, extent: PixelWindow, part: PixelWindow) -> None:
            x1, y1, x2, y2 = (
                (scale * np.subtract(part, window[:2] * 2)).round().astype(int).tolist()
            )
            if x1 < x2 and y1 < y2:
                source_window = tuple(np.subtract(part, extent[:2] * 2).tolist())
                patch = reader.read(source_window, (x2 - x1, y2 - y1)).resize((x2 - x1, y2 - y1))
                pixels[y1:y2, x1:x2] = patch.pixels
                nodata_mask[y1:y2, x1:x2] = (
                    False if patch.nodata_mask is None else patch.nodata_mask
                )

        for path, info, extent in self.adjacent:
            if part := _intersect_windows(window, extent):
                # An unreadable neighbour is reported by its own task.
                with suppress(ImageryError):
                    if path not in self._adjacent_readers:
                        self._adjacent_readers[path] = open_image(path, info)
                    paste_part(self._adjacent_readers[path], extent, part)
        if part := _intersect_windows(window, own_window):
            paste_part(self.reader, own_window, part)
        return Patch(pixels, nodata_mask if nodata_mask.any() else None)

    def close(self) -> None:
        for reader in (self.reader, *self._adjacent_readers.values()):
            reader.close()


def _intersect_windows(first: PixelWindow, second: PixelWindow) -> PixelWindow | None:
    x1, y1 = max(first[0], second[0]), max(first[1], second[1])
    x2, y2 = min(first[2], second[2]), min(first[3], second[3])
    return (x1, y1, x2, y2) if x1 < x2 and y1 < y2 else None
