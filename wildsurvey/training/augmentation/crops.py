"""Random, augmented training crops, most of them around an animal."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wildsurvey.detection.candidates import warp_square
from wildsurvey.errors import DatasetError
from wildsurvey.geometry.boxes import compute_box_centres, compute_box_lengths
from wildsurvey.networks.config import STRIDE_PX
from wildsurvey.training.augmentation.colours import (
    augment_appearance,
    reduce_resolution,
    sample_log_uniform,
)
from wildsurvey.training.augmentation.image_cache import ImageCache
from wildsurvey.training.augmentation.pasting import CELL_PX, CopyPasteAugmenter, Crop
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.values import Floats, Pixels

_MIN_CROP_PX = 128
_ANIMAL_CROP_FRACTION = 0.62
_HARD_NEGATIVE_CROP_FRACTION = 0.15
_EMPTY_IMAGE_WEIGHT = 6
"""Sampling weight of images with no animals, which are rare in data sets but dominate surveys."""
_EMPTY_CELL_WEIGHT = 4.0
"""Loss weight in images with no animals, where a detection cannot be an unlabelled animal."""
_SCALE_RANGE = (0.4, 1.9)
_MIN_ANIMAL_PX, _MAX_ANIMAL_FRACTION = 12, 0.75
"""Scaling keeps the chosen animal between this length and this fraction of the crop."""
_SITE_SCALE_RANGE, _SITE_RECOLOUR_PROBABILITY = (0.75, 1.35), 0.5
_DOWNSCALE_PROBABILITY, _MAX_DOWNSCALE_FACTOR = 0.2, 2.4
_MIN_DOWNSCALED_ANIMAL_PX = 9
"""Minimum median animal length after downscaling."""
_MIN_VISIBLE_FRACTION = 0.85
"""An animal with a smaller fraction inside the crop is excluded from the loss. Tiles overlap, so
detection needs truncated animals only at the image border, where the labels have them too.
"""
_UNANNOTATED_WEIGHT = 0.03
"""Loss weight outside annotated regions, which are mostly empty but must not
outweigh the labels.
"""


class CropSampler:
    """An endless, seeded source of square crops with their boxes and class ids."""

    def __init__(
        self,
        images: Sequence[LabelledImage],
        size_px: int,
        seed: int,
        upright: bool = False,
        is_single_site: bool = False,
        cache: ImageCache | None = None,
    ) -> None:
        """`upright` disables quarter turns. `is_single_site` weakens the augmentation, so that a
        short fine-tuning run fits the site's actual appearance.
        """
        self.size_px, self._upright = size_px, upright
        self._scale_range = _SITE_SCALE_RANGE if is_single_site else _SCALE_RANGE
        self._recolour_probability = _SITE_RECOLOUR_PROBABILITY if is_single_site else 1.0
        self._downscale_probability = 0.0 if is_single_site else _DOWNSCALE_PROBABILITY
        self._random = np.random.default_rng(seed)
        self._paster = CopyPasteAugmenter(self._random)
        self.set_labels(images)
        self.cache = cache or ImageCache(images)

    def set_labels(self, images: Sequence[LabelledImage]) -> None:
        """Replace the labels of the same images. Raise `DatasetError` if none has an animal."""
        if not any(len(image.boxes) for image in images):
            raise DatasetError("No image with a labelled animal can be read. Check the files.")
        self.images = images
        self._cumulative_animal_weights = _compute_image_weights(images).cumsum()
        self._cumulative_negative_weights = np.sqrt(
            [len(image.hard_negatives) for image in images]
        ).cumsum()
        background_weights = np.array(
            [1 if len(image.boxes) else _EMPTY_IMAGE_WEIGHT for image in images]
        )
        self._cumulative_background_weights = (
            background_weights * np.sqrt([i.width * i.height for i in images])
        ).cumsum()

    def sample_crop(self) -> Crop:
        """Return the next crop, skipping images that `cache` cannot decode."""
        while (crop := self._try_sample_crop()) is None:
            pass
        return crop

    def seed_worker(self, worker_index: int, worker_count: int) -> None:
        """Give this forked copy its own random stream."""
        self._random = self._random.spawn(worker_count)[worker_index]
        self._paster = CopyPasteAugmenter(self._random)

    def _sample_image(self, cumulative_weights: np.ndarray) -> LabelledImage:
        threshold = self._random.random() * cumulative_weights[-1]
        return self.images[int(cumulative_weights.searchsorted(threshold, "right"))]

    def _try_sample_crop(self) -> Crop | None:
        """Return a randomly placed and scaled crop, or None if its image is unreadable."""
        random, size = self._random, self.size_px
        scale = sample_log_uniform(random, *self._scale_range) if random.random() < 0.65 else 1.0
        scale *= sample_log_uniform(random, 0.9, 1.1)
        image, centre, length_px = self._choose_subject()
        if length_px:
            min_scale = min(1.0, _MIN_ANIMAL_PX / length_px)
            scale = min(max(scale, min_scale), _MAX_ANIMAL_FRACTION * size / length_px)
        half_extent_px = size / scale / 2
        centre = centre + min(
            0.8 * half_extent_px, half_extent_px - 0.4 * length_px
        ) * random.uniform(-1, 1, 2)
        if (source := self.cache.read_pixels(image.path)) is None:
            return None
        # Some crops extend past the image, so that training includes borders and nodata.
        extent = np.array([image.width, image.height])
        inset = np.minimum(half_extent_px * (0.7 if random.random() < 0.15 else 1.0), extent / 2)
        centre = centre.clip(inset, extent - inset)

        linear = scale * _sample_linear_transform(random, self._upright)
        matrix = np.column_stack([linear, size / 2 - linear @ centre])
        crop = self._paster.augment_crop(_extract_crop(source, image, matrix, size))
        if random.random() >= self._recolour_probability:
            return crop
        if random.random() < self._downscale_probability:
            length_px = (
                float(np.median(compute_box_lengths(crop.boxes))) if len(crop.boxes) else np.inf
            )
            factor = min(
                random.uniform(1.2, _MAX_DOWNSCALE_FACTOR), length_px / _MIN_DOWNSCALED_ANIMAL_PX
            )
            crop = replace(crop, pixels=reduce_resolution(crop.pixels, max(1.0, float(factor))))
        return replace(crop, pixels=augment_appearance(crop.pixels, random))

    def _choose_subject(self) -> tuple[LabelledImage, Floats, float]:
        """Return the image, centre and length of an animal, a hard negative or a random point."""
        random = self._random
        if (choice := random.random()) < _ANIMAL_CROP_FRACTION:
            image = self._sample_image(self._cumulative_animal_weights)
            boxes = image.boxes
        elif choice > 1 - _HARD_NEGATIVE_CROP_FRACTION and self._cumulative_negative_weights[-1]:
            image = self._sample_image(self._cumulative_negative_weights)
            boxes = image.hard_negatives
        else:
            image = self._sample_image(self._cumulative_background_weights)
            return image, random.random(2) * (image.width, image.height), 0.0
        box = boxes[random.integers(len(boxes))]
        return image, (box[:2] + box[2:]) / 2, float((box[2:] - box[:2]).max())


def choose_crop_px(images: Sequence[LabelledImage], max_crop_px: int) -> int:
    """Return the smallest crop size that holds the animals with context, up to `max_crop_px`.

    Smaller crops allow more training steps in the same time.
    """
    length_px = np.quantile(
        np.concatenate([compute_box_lengths(image.boxes) for image in images]), 0.95
    )
    cell_count = int(np.ceil(2.5 * length_px / STRIDE_PX))
    return min(max(STRIDE_PX * cell_count, _MIN_CROP_PX), max_crop_px)


def _extract_crop(source: Pixels, image: LabelledImage, matrix: Floats, size_px: int) -> Crop:
    """Warp `source` and its labels by the affine `matrix` into a square training crop."""
    all_boxes = np.vstack([image.boxes, image.ignored_boxes, image.hard_negatives])
    boxes, visible_fractions = _transform_and_clip_boxes(all_boxes, matrix, size_px)
    rows = np.arange(len(all_boxes))
    is_hard_negative = rows >= len(image.boxes) + len(image.ignored_boxes)
    is_target = (rows < len(image.boxes)) & (visible_fractions >= _MIN_VISIBLE_FRACTION)
    cell_count = size_px // CELL_PX
    weights = np.full((cell_count, cell_count), 1.0 if len(image.boxes) else _EMPTY_CELL_WEIGHT)
    if image.annotated_regions is not None:
        centres = (np.indices((cell_count, cell_count)).reshape(2, -1)[::-1].T + 0.5) * CELL_PX
        is_annotated = image.is_annotated((centres - matrix[:, 2]) @ np.linalg.inv(matrix[:, :2]).T)
        weights = np.where(is_annotated, 1, _UNANNOTATED_WEIGHT).reshape(cell_count, cell_count)
    return Crop(
        pixels=warp_square(source, matrix, size_px),
        boxes=boxes[is_target],
        class_ids=image.class_ids[rows[is_target]],
        ignored_boxes=boxes[(visible_fractions > 0) & ~is_target & ~is_hard_negative],
        hard_negatives=boxes[is_hard_negative & (visible_fractions > 0)],
        weights=weights,
    )


def _compute_image_weights(images: Sequence[LabelledImage]) -> Floats:
    """Return sampling weights, damped so that no common species or dense herd dominates."""
    class_counts = np.bincount(np.concatenate([image.class_ids for image in images]))
    return np.array([np.sqrt(np.sum(class_counts[image.class_ids] ** -0.8)) for image in images])


def _sample_linear_transform(random: np.random.Generator, upright: bool) -> Floats:
    """Return a 2x2 matrix of a quarter turn, mirror, stretch and small tilt. Tilt loosens boxes."""
    tilt = (random.random() < 0.5) * random.uniform(-0.45, 0.45)
    # Oblique photos show animals upright, so the identity is the most frequent rotation.
    is_upright = upright or random.random() < 0.3
    angle = tilt / 3 if is_upright else random.integers(4) * np.pi / 2 + tilt
    cos, sin = np.cos(angle), np.sin(angle)
    stretch = sample_log_uniform(random, 0.92, 1.08)
    mirror = -1 if random.random() < 0.5 else 1
    return np.asarray(np.array([[cos, -sin], [sin, cos]]) * (mirror * stretch, 1 / stretch))


def transform_boxes(boxes: Floats, matrix: Floats) -> Floats:
    """Apply the 2x3 affine `matrix` to the ellipse inscribed in each box, and return its bounds."""
    centres = compute_box_centres(boxes) @ matrix[:, :2].T + matrix[:, 2]
    radii = np.sqrt(((boxes[:, 2:] - boxes[:, :2]) / 2) ** 2 @ matrix[:, :2].T ** 2)
    return np.hstack([centres - radii, centres + radii])


def _transform_and_clip_boxes(boxes: Floats, matrix: Floats, size_px: int) -> tuple[Floats, Floats]:
    """Return the transformed boxes, clipped to the crop, and the visible fraction of each."""
    transformed = transform_boxes(boxes, matrix)
    clipped = transformed.clip(0, size_px)
    sides, full_sides = (corners[:, 2:] - corners[:, :2] for corners in (clipped, transformed))
    return clipped, sides.prod(axis=1) / full_sides.prod(axis=1) * (sides > 2).all(axis=1)
