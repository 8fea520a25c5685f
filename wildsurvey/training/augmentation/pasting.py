"""Copy-paste augmentation with animals and distractors."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from wildsurvey.training.augmentation.colours import recompress_jpeg, sample_log_uniform
from wildsurvey.training.augmentation.sprites import (
    Sprite,
    extract_sprite,
    generate_stone,
    generate_structure,
    paste_sprite,
)
from wildsurvey.values import Floats, Ints, Pixels

CELL_PX = 8
_ANIMAL_PASTE_PROBABILITY = 0.2
_EMPTY_CROP_PASTE_PROBABILITY = 0.45
"""Higher for crops with no animals, so that their background does not predict absence."""
_DISTRACTOR_PASTE_PROBABILITY = 0.55
_DISTRACTOR_WEIGHT = 4
"""Loss weight of a distractor or hard negative, relative to ordinary background."""
_POOL_SIZE = 300


@dataclass(frozen=True)
class Crop:
    """A square of training pixels, with boxes as x1, y1, x2, y2."""

    pixels: Pixels
    boxes: Floats
    class_ids: Ints
    ignored_boxes: Floats
    """Boxes excluded from the loss, such as animals truncated by the crop."""
    hard_negatives: Floats
    weights: Floats
    """The background loss weight of each cell of `CELL_PX` pixels."""


class CopyPasteAugmenter:
    """Extracts sprites from the crops that it augments, and pastes them onto later crops."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._animals: deque[tuple[Sprite, Floats, int]] = deque(maxlen=_POOL_SIZE)
        self._distractors: deque[Sprite] = deque(maxlen=_POOL_SIZE)

    def augment_crop(self, crop: Crop) -> Crop:
        """Return `crop` with sprites pasted clear of its animals. Its arrays
        are modified in place.
        """
        random = self._random
        occupied_boxes = np.vstack([crop.boxes, crop.ignored_boxes])
        if len(crop.boxes) and random.random() < 0.2:
            self._store_animal(crop, occupied_boxes)
        if len(crop.hard_negatives) and random.random() < 0.6:
            hard_negative = crop.hard_negatives[random.integers(len(crop.hard_negatives))]
            self._store_background_sprite(crop.pixels, hard_negative, occupied_boxes)
        if random.random() < 0.12:
            self._store_distractor(crop, occupied_boxes)
        initial_count = len(occupied_boxes)
        probability = _ANIMAL_PASTE_PROBABILITY if initial_count else _EMPTY_CROP_PASTE_PROBABILITY
        if self._animals and random.random() < probability:
            for index in random.integers(len(self._animals), size=random.integers(1, 5)):
                sprite, box, class_id = self._animals[index]
                if (
                    extent := self._try_paste_sprite(crop.pixels, sprite, occupied_boxes)
                ) is not None:
                    occupied_boxes = np.vstack([occupied_boxes, box + np.tile(extent[:2], 2)])
                    boxes = np.vstack([crop.boxes, occupied_boxes[-1]])
                    crop = replace(crop, boxes=boxes, class_ids=np.append(crop.class_ids, class_id))
        first_distractor_index = len(occupied_boxes)
        if self._distractors and random.random() < _DISTRACTOR_PASTE_PROBABILITY:
            for index in random.integers(len(self._distractors), size=random.integers(1, 6)):
                if (
                    extent := self._try_paste_sprite(
                        crop.pixels, self._distractors[index], occupied_boxes
                    )
                ) is not None:
                    occupied_boxes = np.vstack([occupied_boxes, extent])
        for box in np.vstack([crop.hard_negatives, occupied_boxes[first_distractor_index:]]):
            crop.weights[get_cell_slices(box)] = _DISTRACTOR_WEIGHT
        if random.random() < (0.4 if len(occupied_boxes) > initial_count else 0.1):
            crop = replace(crop, pixels=recompress_jpeg(crop.pixels, random))
        return crop

    def _store_animal(self, crop: Crop, occupied_boxes: Floats) -> None:
        """Cut out a random animal for later pasting, unless it overlaps another box."""
        index = self._random.integers(len(crop.boxes))
        box = crop.boxes[index]
        # Skip overlapping boxes, whose sprite would include part of an unlabelled neighbour.
        if _count_overlaps(box, occupied_boxes) == 1 and (
            extracted := extract_sprite(crop.pixels, box)
        ):
            self._animals.append((*extracted, int(crop.class_ids[index])))

    def _store_distractor(self, crop: Crop, occupied_boxes: Floats) -> None:
        """Generate or cut out an object that is not an animal, for later pasting."""
        random, pixels = self._random, crop.pixels
        choice = random.random()
        if choice < 0.45:
            self._distractors.append(generate_stone(pixels, random))
        elif choice < 0.55:
            self._distractors.append(generate_structure(pixels, random))
        elif crop.weights.min() >= 1:
            # Extract background in the same way as animals, so that seams do not predict the class.
            # The point with the highest contrast is often a stone or vegetation.
            points = random.integers(len(pixels), size=(24, 2))
            levels = pixels[points[:, 1], points[:, 0], 1].astype(float)
            point = points[np.abs(levels - levels.mean()).argmax()]
            half_size = sample_log_uniform(random, 5, 32) * random.uniform(0.6, 1, 2)
            self._store_background_sprite(
                pixels, np.append(point - half_size, point + half_size), occupied_boxes
            )

    def _store_background_sprite(self, pixels: Pixels, box: Floats, occupied_boxes: Floats) -> None:
        if not _count_overlaps(box, occupied_boxes) and (extracted := extract_sprite(pixels, box)):
            self._distractors.append(extracted[0])

    def _try_paste_sprite(
        self, pixels: Pixels, sprite: Sprite, occupied_boxes: Floats
    ) -> Floats | None:
        """Paste at one random position. Return the sprite's extent, or None if it does not fit
        there.
        """
        size = np.array(sprite.foreground.shape[1::-1])
        if size.max() >= len(pixels):
            return None
        corner = (self._random.random(2) * (len(pixels) - size)).astype(int)
        extent = np.append(corner, corner + size).astype(float)
        if _count_overlaps(extent, occupied_boxes):
            return None
        paste_sprite(pixels, sprite, *corner.tolist())
        return extent


def get_cell_slices(box: Floats) -> tuple[slice, slice]:
    """Return the row and column slices of a crop's `weights` that `box` overlaps."""
    x1, y1, x2, y2 = (int(side) // CELL_PX for side in box.tolist())
    return slice(y1, y2 + 1), slice(x1, x2 + 1)


def _count_overlaps(box: Floats, other_boxes: Floats) -> int:
    return int(((other_boxes[:, :2] < box[2:]) & (other_boxes[:, 2:] > box[:2])).all(axis=1).sum())
