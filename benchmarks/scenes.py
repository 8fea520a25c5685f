"""Build large test images from cells of the `val` split of a YOLO data set."""

import itertools
import random
from collections import Counter
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
import rasterio
from affine import Affine
from rasterio.windows import Window

from wildsurvey.geometry.boxes import compute_box_centres
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.training.datasets.splits import read_split

CRS = "EPSG:32736"
GEOTRANSFORM = Affine(0.03, 0, 500_000, 0, -0.03, 9_700_000)
"""The 3 cm pixel size is inside the shipped model's range, so no resampling occurs."""
CELL_PX = 384
MIN_DUPLICATE_MATCHES = 6
"""Two cells with this many geometrically consistent feature matches show the same area."""


class ImageCell(NamedTuple):
    pixels: np.ndarray
    source: str
    class_ids: list[int]
    """Class IDs of the labelled animals whose box centre is in the cell."""
    boxes: np.ndarray


@cache
def _extract_cells(data_yaml):
    """Return every complete cell of every image, preserving the proportion of background."""
    cells = []
    for image in read_split(data_yaml, "val").images:
        pixels = decode_photo(image.path).pixels
        cell_origins = compute_box_centres(image.boxes) // CELL_PX * CELL_PX
        cells += [
            ImageCell(
                pixels[top : top + CELL_PX, left : left + CELL_PX],
                image.source,
                image.class_ids[is_in_cell := (cell_origins == (left, top)).all(axis=1)].tolist(),
                (image.boxes[is_in_cell] - (left, top) * 2).clip(0, CELL_PX),
            )
            for top in range(0, pixels.shape[0] - CELL_PX + 1, CELL_PX)
            for left in range(0, pixels.shape[1] - CELL_PX + 1, CELL_PX)
        ]
    return cells


def make_composite(data_yaml, width, height, seed=0):
    """Return an RGB image of shuffled cells at their native resolution."""
    cells = _extract_cells(data_yaml)
    shuffled = itertools.cycle(random.Random(seed).sample(cells, len(cells)))
    return _join_cells(shuffled, width, height)


def make_labelled_composite(data_yaml, width, height, is_dense, seed=0, is_savanna=False):
    """Return a composite image and its ground-truth boxes.

    If `is_dense`, every cell contains animals. Otherwise one cell in twenty does. `is_savanna`
    uses only the Virunga flight and its empty ground, with animals in one cell in a hundred.
    """
    cells, rng = _extract_cells(data_yaml), random.Random(seed)
    if is_savanna:
        cells = [cell for cell in cells if cell.source in ("virunga", "bare")]
    cells_by_occupancy = [
        [cell for cell in cells if bool(cell.class_ids) == has_animals]
        for has_animals in (False, True)
    ]
    corners = list(itertools.product(range(0, height, CELL_PX), range(0, width, CELL_PX)))
    occupancy = 0.01 if is_savanna else 0.05
    selected_cells = [
        rng.choice(cells_by_occupancy[is_dense or rng.random() < occupancy]) for _ in corners
    ]
    boxes = np.vstack(
        [c.boxes + origin[::-1] * 2 for c, origin in zip(selected_cells, corners, strict=True)]
    )
    return _join_cells(iter(selected_cells), width, height), filter_boxes_by_centre(
        boxes, width, height
    )


def filter_boxes_by_centre(boxes, width, height):
    """Return the boxes whose centre is less than (`width`, `height`)."""
    return boxes[(compute_box_centres(boxes) < (width, height)).all(axis=1)]


def make_flight_scene(data_yaml, width=5760, height=4224, seed=0):
    """Return a composite for a simulated flight, with balanced species and no duplicate cells.

    Up to 75% of the cells contain animals. Its resolution is `GEOTRANSFORM.a`.
    """
    rng = random.Random(seed)
    cell_count = -(-width // CELL_PX) * -(-height // CELL_PX)
    cells = _extract_cells(data_yaml)
    cells = rng.sample(cells, len(cells))
    empty_cells = [cell for cell in cells if not cell.class_ids]
    cells_by_animal_count = sorted(cells, key=lambda cell: -min(len(cell.class_ids), 5))
    occupied_cells = _balance_species([cell for cell in cells_by_animal_count if cell.class_ids])[
        : 3 * cell_count // 4
    ]
    selected_cells = list(
        itertools.islice(_drop_duplicate_cells(occupied_cells + empty_cells), cell_count)
    )
    if len(selected_cells) < cell_count:
        raise ValueError(
            f"{data_yaml} fills {len(selected_cells)} of {cell_count} cells. Ask for less."
        )
    return _join_cells(iter(rng.sample(selected_cells, cell_count)), width, height)


def _join_cells(cells, width, height):
    rows = [
        np.hstack([next(cells).pixels for _ in range(0, width, CELL_PX)])
        for _ in range(0, height, CELL_PX)
    ]
    return np.ascontiguousarray(np.vstack(rows)[:height, :width])


def _balance_species(cells):
    """Order `cells` so that every prefix has similar animal counts for all species."""
    totals, ranks = Counter(), []
    for cell in cells:
        ranks.append(totals[cell.class_ids[0]])
        totals.update(cell.class_ids)
    return [cells[index] for index in np.argsort(ranks, kind="stable")]


def _drop_duplicate_cells(cells):
    """Skip cells that show the same area as an earlier cell, as overlapping tiles and frames do."""
    sift, matcher, retained_features = (
        cv2.SIFT.create(300, contrastThreshold=0.01),
        cv2.BFMatcher(),
        [],
    )

    def is_duplicate(first_features, other_features):
        pairs = matcher.knnMatch(first_features[1], other_features[1], k=2)
        matches = [best for best, second in pairs if best.distance < 0.75 * second.distance]
        matches = list({match.trainIdx: match for match in matches}.values())
        if len(matches) < MIN_DUPLICATE_MATCHES:
            return False
        source_points = np.float32([first_features[0][match.queryIdx].pt for match in matches])
        target_points = np.float32([other_features[0][match.trainIdx].pt for match in matches])
        return (
            cv2.estimateAffinePartial2D(source_points, target_points)[1].sum()
            >= MIN_DUPLICATE_MATCHES
        )

    for cell in cells:
        features = sift.detectAndCompute(cv2.cvtColor(cell.pixels, cv2.COLOR_RGB2GRAY), None)
        if len(features[0]) >= MIN_DUPLICATE_MATCHES:
            if any(
                source == cell.source and is_duplicate(features, other_features)
                for source, other_features in retained_features
            ):
                continue
            retained_features.append((cell.source, features))
        yield cell


def write_mosaic(path, pattern, width, height, transform=GEOTRANSFORM, **layout):
    """Repeat `pattern` over a GeoTIFF with no overviews, without holding it in memory."""
    shape = {"width": width, "height": height, "count": 3, "dtype": "uint8", "bigtiff": "if_safer"}
    with rasterio.open(
        path, "w", "GTiff", crs=CRS, transform=transform, **shape, **layout
    ) as mosaic:
        for top in range(0, height, 512):
            rows = pattern.take(range(top, min(top + 512, height)), axis=0, mode="wrap")
            band = np.tile(rows, (1, -(-width // pattern.shape[1]), 1))[:, :width]
            mosaic.write(band.transpose(2, 0, 1), window=Window(0, top, width, len(band)))
    return path
