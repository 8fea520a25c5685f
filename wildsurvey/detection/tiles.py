"""Run a detector on one tile, and merge the tiles of an image."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from wildsurvey.detection.block_search import detect_in_blocks
from wildsurvey.detection.species_assignment import apply_neighbour_priors
from wildsurvey.detection.stitching import decode_anchors, select_owned, suppress_duplicates
from wildsurvey.detection.tiling import Tile
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.patches import Patch, Size, crop_padded
from wildsurvey.networks.backends import Detector
from wildsurvey.networks.config import STRIDE_PX
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.values import BLANK_GREY, Detections, Pixels


@dataclass(frozen=True)
class DetectionResult:
    """The detections in a tile or image, and the processed region in image pixels."""

    detections: Detections
    surveyed_region: shapely.Geometry


def detect_in_tile(
    patch: Patch, tile: Tile, detector: Detector, min_score: float
) -> DetectionResult:
    """Return the detections whose centres are in the tile's core, in pixels of the whole image."""
    patch = patch.resize(tile.size)
    surveyed_region = shapely.clip_by_rect(patch.compute_valid_region(tile.window), *tile.core)
    if surveyed_region is None or surveyed_region.is_empty:
        return DetectionResult(Detections.concatenate([]), shapely.Polygon())
    pixels, leading_padding = _pad_tile(patch, tile), np.tile(tile.leading_padding, 2)
    if detector.classify is None:
        detections = decode_anchors(detector.predict(pixels), min_score)
    else:
        # The padding beyond the network's grid depends on the other tiles, so it is left out.
        right, bottom = -(-np.add(tile.leading_padding, tile.size) // STRIDE_PX) * STRIDE_PX
        detections = detect_in_blocks(pixels[:bottom, :right], tile.block_region, detector)
        detections = detections[detections.scores >= min_score]
    detections = replace(detections, boxes=detections.boxes - leading_padding)
    detections = suppress_duplicates(_clip_boxes(detections, tile.size))
    if patch.nodata_mask is not None:
        columns, rows = detections.centres.astype(int).T
        detections = detections[~patch.nodata_mask[rows, columns]]
    origin, bottom_right = np.reshape(tile.window, (2, 2))
    step = (bottom_right - origin) / tile.size
    is_whole = ((detections.boxes[:, :2] > 0) & (detections.boxes[:, 2:] < tile.size)).all(axis=1)
    lengths = detections.lengths * is_whole
    detections = replace(detections, boxes=detections.boxes * np.tile(step, 2) + np.tile(origin, 2))
    return DetectionResult(select_owned(detections, tile.core, lengths, step), surveyed_region)


def merge_tile_results(
    tiles: list[DetectionResult], image: ImageInfo, model: ModelInfo
) -> DetectionResult:
    """Merge the results of all tiles of `image`, suppress duplicates, and assign species."""
    detections = suppress_duplicates(Detections.concatenate([tile.detections for tile in tiles]))
    surveyed_region = shapely.union_all(
        shapely.make_valid([tile.surveyed_region for tile in tiles])
    )
    detections = apply_neighbour_priors(detections, model.isolation_penalty)
    # A box may extend into an adjacent mosaic.
    return DetectionResult(_clip_boxes(detections, (image.width, image.height)), surveyed_region)


def _clip_boxes(detections: Detections, size: Size) -> Detections:
    """Clip the boxes to an image of `size`, and drop those with a side under 2 pixels."""
    boxes = detections.boxes.clip(0, np.tile(size, 2))
    return replace(detections, boxes=boxes)[(boxes[:, 2:] - boxes[:, :2] >= 2).all(axis=1)]


def _pad_tile(patch: Patch, tile: Tile) -> Pixels:
    """Fill nodata with `BLANK_GREY`, so that its colour has no effect, and pad to
    `tile.padded_size`.
    """
    (width, height), (left, top) = patch.size, tile.leading_padding
    window = -left, -top, tile.padded_size[0] - left, tile.padded_size[1] - top
    padded = crop_padded(patch.pixels, window)
    if patch.nodata_mask is not None:
        np.copyto(
            padded[top : top + height, left : left + width],
            BLANK_GREY,
            where=patch.nodata_mask[..., None],
        )
    return padded
