"""Split labelled frames and mosaics into patches small enough for training."""

import math
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import simplejpeg

from wildsurvey.geometry.boxes import are_points_in_boxes, compute_box_areas, compute_box_centres
from wildsurvey.imagery.images import ImageInfo, open_image
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.values import BLANK_GREY, Floats

_MARGIN_PX = 64
_MIN_VISIBLE_FRACTION = 0.25
"""Minimum fraction of a truncated box's area for it to be a target (Delplanque et al. 2022)."""
_JPEG_QUALITY = 97


def extract_patches(
    image: LabelledImage,
    info: ImageInfo,
    stem: Path,
    core_px: int,
    scale: tuple[float, float] = (1.0, 1.0),
) -> Iterator[LabelledImage]:
    """Write `stem`_left_top.jpg for each annotated patch, and yield its labels.

    `core_px` is the maximum patch size without margins, after resizing by `scale`. Each animal is a
    target in one patch only, and an ignored box in the margins of the others.
    """
    size, factors = np.array([image.width, image.height]), np.array(scale)
    cores = _plan_cores(image, core_px / factors)
    if not len(cores):
        return
    stem.parent.mkdir(parents=True, exist_ok=True)
    margin = np.ceil(_MARGIN_PX / factors).astype(int)
    with closing(open_image(image.path, info, int(1 / max(scale)))) as reader:
        for core in cores:
            top_left, bottom_right = (
                np.maximum(core[:2] - margin, 0),
                np.minimum(core[2:] + margin, size),
            )
            x1, y1, x2, y2 = np.append(top_left, bottom_right).tolist()
            width, height = (
                ((bottom_right - top_left) * factors).round().clip(1).astype(int).tolist()
            )
            patch = reader.read((x1, y1, x2, y2), (width, height)).resize((width, height))
            pixels = np.array(patch.pixels, order="C")
            if patch.nodata_mask is not None:
                pixels[patch.nodata_mask] = BLANK_GREY
            path = stem.with_name(f"{stem.name}_{x1}_{y1}.jpg")
            path.write_bytes(simplejpeg.encode_jpeg(pixels, _JPEG_QUALITY))
            yield _transform_labels(
                image, core, np.append(top_left, bottom_right), path, width, height
            )


def _plan_cores(image: LabelledImage, max_size: Floats) -> np.ndarray:
    """Return equal grid cells as x1, y1, x2, y2 in row-major order, omitting unannotated cells."""
    xs, ys = (
        np.linspace(0, side, math.ceil(side / max_side) + 1).round().astype(int)
        for side, max_side in zip((image.width, image.height), max_size, strict=True)
    )
    if image.annotated_regions is None:
        cells = product(pairwise(ys), pairwise(xs))
        return np.array([(x1, y1, x2, y2) for (y1, y2), (x1, x2) in cells])
    centres = compute_box_centres(np.vstack([image.boxes, image.hard_negatives]))
    # Inset the regions to skip cells that barely overlap them.
    inset = (image.annotated_regions[:, 2:] - image.annotated_regions[:, :2]) / 8
    spans = np.vstack(
        [np.hstack([centres, centres]), image.annotated_regions + np.hstack([inset, -inset])]
    )
    columns = (xs.searchsorted(spans[:, ::2], "right") - 1).clip(0, len(xs) - 2)
    rows = (ys.searchsorted(spans[:, 1::2], "right") - 1).clip(0, len(ys) - 2)
    selected_cells = {
        cell
        for (top, bottom), (left, right) in zip(rows, columns, strict=True)
        for cell in product(range(top, bottom + 1), range(left, right + 1))
    }
    return np.array([(xs[c], ys[r], xs[c + 1], ys[r + 1]) for r, c in sorted(selected_cells)])


def _transform_labels(
    image: LabelledImage, core: Floats, window: Floats, path: Path, width: int, height: int
) -> LabelledImage:
    """Return the labels of the patch `window`, whose targets are the boxes centred in `core`."""

    def clip_boxes(boxes: Floats, bounds: Floats) -> Floats:
        return boxes.clip(np.tile(bounds[:2], 2), np.tile(bounds[2:], 2))

    def transform_to_patch(boxes: Floats) -> Floats:
        boxes = clip_boxes(boxes, window)
        factors = np.tile((width, height) / (window[2:] - window[:2]), 2)
        return np.asarray((boxes[compute_box_areas(boxes) > 0] - np.tile(window[:2], 2)) * factors)

    is_target = are_points_in_boxes(compute_box_centres(image.boxes), core[None])
    visible_areas = compute_box_areas(clip_boxes(image.boxes, window))
    is_target &= visible_areas > _MIN_VISIBLE_FRACTION * compute_box_areas(image.boxes)
    return LabelledImage(
        path,
        width,
        height,
        transform_to_patch(image.boxes[is_target]),
        image.class_ids[is_target],
        hard_negatives=transform_to_patch(
            image.hard_negatives[
                are_points_in_boxes(compute_box_centres(image.hard_negatives), core[None])
            ]
        ),
        ignored_boxes=transform_to_patch(np.vstack([image.ignored_boxes, image.boxes[~is_target]])),
        annotated_regions=None
        if image.annotated_regions is None
        else transform_to_patch(clip_boxes(image.annotated_regions, core)),
    )
