"""Divide the surveyed area into audit tiles, weighted by the likelihood of a missed animal."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
import shapely

from wildsurvey.values import Floats, Ints

UNCOUNTED_GROUP = -1
"""The group of an uncounted box, such as one below the confidence threshold."""
_TILE_SIDE_ANIMAL_LENGTHS = 20
"""Nominal tile side in animal lengths, at which an animal spans about 25 px on a laptop screen."""
_TILE_SIDE_RANGE_PX = 128, 1024
_TARGET_DETECTIONS_PER_TILE = 25
"""Tiles shrink until the average detection's tile contains about this many detections."""
MIN_TILE_AREA_PX2 = 4.0
_SLIVER_BUFFER_PX = 0.25
_UNIFORM_FRACTION, _COUNTED_FRACTION, _UNCOUNTED_FRACTION = 0.2, 0.5, 0.3
_NEIGHBOUR_WEIGHT = 0.25
_UNCOUNTED_EXPONENT = 1.5
"""Exponent above 1, because clustered low-confidence boxes are more likely to be a herd."""
_SAMPLE_OFFSETS = list(product((1 / 6, 1 / 2, 5 / 6), repeat=2))
_QUANTILES = (np.arange(20) + 0.5) / 20


@dataclass(frozen=True)
class AuditTileGrid:
    """A regular grid over each image's owned region. Tiles are indexed by image, then row-major."""

    regions: Any
    """Each image's owned region, in pixels. The regions are disjoint on the ground."""
    sides_px: Floats
    """For each image, the side of a square with the nominal tile area."""
    aspect: float = 1.0

    @cached_property
    def _layout(self) -> tuple[Floats, Floats, Ints, Ints]:
        """Each image's origin, cell size, columns and rows, and first tile."""
        bounds = shapely.bounds(self.regions)
        spans = bounds[:, 2:] - bounds[:, :2]
        cells = self.sides_px[:, None] * self.aspect ** np.array([0.5, -0.5])
        sizes = np.ceil(spans / cells - 0.2).clip(1).astype(np.int64)
        return bounds[:, :2], spans / sizes, sizes, np.append(0, sizes.prod(axis=1).cumsum())

    def __len__(self) -> int:
        return int(self._layout[3][-1])

    def locate_tiles(self, tiles: Ints) -> tuple[Ints, Floats]:
        """Return each tile's image index, and its cell as a pixel box (x1, y1, x2, y2)."""
        origins, steps, sizes, starts = self._layout
        images = np.searchsorted(starts, tiles, "right") - 1
        rows, columns = np.divmod(tiles - starts[images], sizes[images, 0])
        corners = origins[images] + steps[images] * np.column_stack([columns, rows])
        return images, np.hstack([corners, corners + steps[images]])

    def find(self, images: Ints, pixels: Floats) -> Ints:
        """Return the index of the tile that contains each pixel, or -1."""
        return self.find_neighbourhoods(images, pixels, 0).ravel()

    def find_neighbourhoods(self, images: Ints, pixels: Floats, radius: int = 1) -> Ints:
        """Return the tiles within `radius` cells of each pixel's, with shape (tiles, pixels).

        Cells outside the image's grid are -1.
        """
        origins, steps, sizes, starts = self._layout
        offsets = np.arange(-radius, radius + 1)[:, None]
        cells = np.floor((pixels - origins[images]) / steps[images]).astype(np.int64)
        (columns, rows), (widths, heights) = cells.T[:, None] + offsets, sizes[images].T
        is_inside = ((rows >= 0) & (rows < heights))[:, None] & (columns >= 0) & (columns < widths)
        tiles = np.where(is_inside, (starts[images] + rows * widths)[:, None] + columns, -1)
        return tiles.reshape(len(offsets) ** 2, len(images))

    def build_tile_shapes(self, tiles: Ints) -> Any:
        """Return each tile's polygon in pixels: its cell clipped to the region,
        and possibly empty.
        """
        images, boxes = self.locate_tiles(tiles)
        return shapely.buffer(shapely.intersection(self.regions[images], shapely.box(*boxes.T)), 0)

    @cached_property
    def coverage(self) -> Floats:
        """Approximate area of each tile inside its region, relative to a nominal tile. Never 0."""
        images, boxes = self.locate_tiles(np.arange(len(self)))
        regions, spans = self.regions[images], boxes[:, 2:] - boxes[:, :2]
        shapely.prepare(self.regions)
        inside_counts = sum(
            shapely.contains_xy(regions, boxes[:, :2] + spans * offset) * 1.0
            for offset in _SAMPLE_OFFSETS
        )
        cells = spans.prod(axis=1) / self.sides_px[images] ** 2
        return np.asarray(np.maximum(inside_counts, 0.5) / len(_SAMPLE_OFFSETS) * cells)


@dataclass(frozen=True)
class TileWeights:
    """Each tile's sampling weight, and summary values for bounding misses in unsampled tiles."""

    tiles: Floats
    background_weight: float
    """The weight of a full tile with no box nearby."""
    mean_cluster_size: float
    """The mean number of detections in a tile that has any."""
    at_detections: dict[int, list[float]]
    """For each group, quantiles of the weight of the tiles that hold its detections."""


def compute_uniform_tile_weights(grid: AuditTileGrid) -> TileWeights:
    """Return tile weights in proportion to area in pixels, for a count that uses no detections."""
    images = grid.locate_tiles(np.arange(len(grid)))[0]
    areas_px2 = grid.coverage * grid.sides_px[images] ** 2
    weights = areas_px2 / areas_px2.sum()
    return TileWeights(weights, float(weights @ weights), 1.0, {})


def compute_tile_weights(
    grid: AuditTileGrid, boxes: pd.DataFrame | Mapping[str, Any]
) -> TileWeights:
    """Return tile weights: a uniform part, plus parts for tiles at and around detected boxes.

    `boxes` has each box's `image` index in `grid`, centre `x` and `y`, `group` and `confidence`.
    """
    images, groups = np.asarray(boxes["image"]), np.asarray(boxes["group"])
    pixels, is_counted = np.column_stack([boxes["x"], boxes["y"]]), groups != UNCOUNTED_GROUP
    coverage, neighbourhoods = grid.coverage, grid.find_neighbourhoods(images, pixels)
    tile_indices = np.where(
        shapely.contains_xy(grid.regions[images], pixels), grid.find(images, pixels), -1
    )

    def spread_to_neighbours(rows: Any, values: Floats) -> Floats:
        """Sum `values` by tile, adding a fraction of the sums of neighbouring tiles."""
        tile_sums, neighbourhood_sums = (
            np.bincount(tiles.ravel() + 1, np.tile(values, len(tiles)), len(grid) + 1)[1:]
            for tiles in (tile_indices[None, rows], neighbourhoods[:, rows])
        )
        neighbour_sums = (neighbourhood_sums - tile_sums).clip(0)
        return np.asarray(tile_sums + _NEIGHBOUR_WEIGHT * neighbour_sums * coverage)

    # Weight by the inverse square root of group size, to oversample rare species.
    counted_weights = spread_to_neighbours(
        is_counted, np.bincount(groups[is_counted])[groups[is_counted]] ** -0.5
    )
    uncounted_weights = (
        spread_to_neighbours(~is_counted, np.asarray(boxes["confidence"], float)[~is_counted])
        ** _UNCOUNTED_EXPONENT
    )
    weights = _UNIFORM_FRACTION * coverage / coverage.sum()
    for fraction, component in (
        (_COUNTED_FRACTION, counted_weights),
        (_UNCOUNTED_FRACTION, uncounted_weights),
    ):
        weights += fraction * component / (component.sum() or 1)
    is_in_tile = is_counted & (tile_indices >= 0)
    at_detections = {
        int(group): np.quantile(
            weights[tile_indices[is_in_tile & (groups == group)]], _QUANTILES
        ).tolist()
        for group in np.unique(groups[is_in_tile])
    }
    mean_cluster_size = (
        float(is_in_tile.sum() / len(np.unique(tile_indices[is_in_tile])))
        if is_in_tile.any()
        else 1.0
    )
    return TileWeights(
        weights,
        float(_UNIFORM_FRACTION * coverage.max() / coverage.sum()),
        mean_cluster_size,
        at_detections,
    )


def select_valid_tiles(grid: AuditTileGrid, order: Ints, min_count: int) -> tuple[Any, Ints]:
    """Return the shapes of the first tiles in `order` of at least `MIN_TILE_AREA_PX2`, and their
    indices in `order`. There are at least `min_count`, unless `order` has fewer.
    """
    shapes, kept_indices = np.empty(0, object), np.empty(0, int)
    for start in range(0, len(order), min_count):
        tile_shapes = grid.build_tile_shapes(order[start : start + min_count])
        valid_indices = np.flatnonzero(shapely.area(tile_shapes) >= MIN_TILE_AREA_PX2)
        shapes, kept_indices = (
            np.append(shapes, tile_shapes[valid_indices]),
            np.append(kept_indices, start + valid_indices),
        )
        if len(kept_indices) >= min_count:
            break
    return shapes, kept_indices


def remove_slivers(shapes: Any) -> Any:
    """Remove the slivers that clipping leaves along image edges, by morphological opening."""
    for step_px in (0, -_SLIVER_BUFFER_PX, _SLIVER_BUFFER_PX):
        shapes = shapely.buffer(shapes, step_px, join_style="mitre")
    return shapes


def compute_tile_sides(
    lengths_px: pd.Series, detections: pd.DataFrame, image_ids: pd.Index
) -> Floats:
    """Return a tile side in pixels for each of `image_ids`, from the animals' size and density.

    `lengths_px` is the typical animal length by image id. `detections` has the columns `image_id`,
    `animal_id`, `x1` and `y1`.
    """
    sides = (_TILE_SIDE_ANIMAL_LENGTHS * lengths_px).clip(*_TILE_SIDE_RANGE_PX)
    counted_detections = detections.loc[detections["animal_id"].notna(), ["image_id", "x1", "y1"]]
    cells = [
        counted_detections[corner] // counted_detections["image_id"].map(sides)
        for corner in ("x1", "y1")
    ]
    detections_per_tile = (
        counted_detections.groupby([counted_detections["image_id"], *cells])["x1"]
        .transform("size")
        .mean()
    )
    scale_factor = (
        np.clip(np.sqrt(_TARGET_DETECTIONS_PER_TILE / detections_per_tile), 0.4, 1)
        if len(counted_detections)
        else 1
    )
    return np.asarray((scale_factor * sides[image_ids]).clip(_TILE_SIDE_RANGE_PX[0]))
