"""Random, augmented training examples for the second stage."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from wildsurvey.detection.candidates import (
    append_box_mask,
    compute_box_offsets,
    compute_crop_scale,
    warp_square,
)
from wildsurvey.geometry.boxes import are_points_in_boxes, create_empty_boxes
from wildsurvey.networks.config import ClassifierConfig
from wildsurvey.training.augmentation.colours import (
    augment_appearance,
    recompress_jpeg,
    reduce_resolution,
    sample_log_uniform,
)
from wildsurvey.training.augmentation.crops import transform_boxes
from wildsurvey.training.augmentation.image_cache import ImageCache
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.values import Detections, Floats, Pixels

_LABEL_FRACTION, _MATCHED_FRACTION, _RANDOM_FRACTION = 0.32, 0.2, 0.03
"""Fractions of examples that are jittered labels, candidates that overlap a label, and random
boxes. The rest are candidates on the background."""
_NEGATIVE_IOU, _POSITIVE_IOU = 0.25, 0.5
"""The objectness target rises linearly from 0 to 1 between these overlaps with a label."""
_BACKGROUND_IOU = 0.05
_BORDER_PX = 3
_MIN_COARSENED_PX = 11
_REJECTED_WEIGHT = 4.0


class CandidateBatch(NamedTuple):
    """Inputs and targets of `CropClassifier`, with one row per example."""

    crops: Tensor
    """Rows, columns, then RGB and the box mask."""
    objectness: Tensor
    box_offsets: Tensor
    box_weights: Tensor
    """0 where the example has no label or was rotated, which loosens its box."""
    class_ids: Tensor
    """-1 where the example shows no labelled species."""


class _BoxPool:
    """Boxes with the index of their image, sampled in proportion to their weights."""

    def __init__(self, parts: Sequence[tuple[int, Floats, Floats]]) -> None:
        """Pool `parts` of (image index, boxes, sampling weight of each box)."""
        self._boxes = np.vstack([create_empty_boxes(), *(boxes for _, boxes, _ in parts)])
        self._image_indices = [index for index, boxes, _ in parts for _ in boxes]
        self._cumulative_weights = np.hstack([[], *(weights for *_, weights in parts)]).cumsum()

    def __len__(self) -> int:
        return len(self._boxes)

    def sample_box(self, random: np.random.Generator) -> tuple[int, Floats]:
        """Return the image index and the box of a weighted random choice."""
        weights = self._cumulative_weights
        index = weights.searchsorted(random.random() * weights[-1], "right")
        return self._image_indices[index], self._boxes[index]


class CandidateSampler:
    """An endless, seeded source of `CandidateBatch`.

    `candidates` holds the first stage's detections by image path.
    """

    def __init__(
        self,
        images: Sequence[LabelledImage],
        candidates: dict[Path, Detections],
        cache: ImageCache,
        config: ClassifierConfig,
        seed: int,
    ) -> None:
        """Build weighted pools of labels, matched `candidates` and background boxes."""
        self.images, self.cache, self._config = images, cache, config
        self._random = np.random.default_rng(seed)
        self._background: Pixels | None = None
        class_counts = np.bincount(np.concatenate([image.class_ids for image in images]))
        labels, matched, background = [], [], []
        for index, image in enumerate(images):
            # Neither a common species nor a dense herd may dominate.
            weights = class_counts[image.class_ids] ** -0.6 / max(1, len(image.boxes)) ** 0.25
            labels.append((index, image.boxes, weights))
            rejected = image.hard_negatives
            background.append((index, rejected, np.full(len(rejected), _REJECTED_WEIGHT)))
            detections = candidates.get(image.path, Detections.concatenate([]))
            ious = _compute_ious(detections.boxes[:, None], image.boxes).max(axis=1, initial=0)
            is_usable = (ious >= _POSITIVE_IOU) | _is_labelled_region(image, detections)
            on_label = detections[is_usable & (ious >= _BACKGROUND_IOU)]
            mean_weight = weights.sum() / max(1, len(weights))
            matched.append((index, on_label.boxes, np.full(len(on_label), mean_weight)))
            off_label = detections[is_usable & (ious < _BACKGROUND_IOU)]
            # Among labelled animals, a confident candidate is often an animal with no label.
            max_score = 0.3 if len(image.boxes) else 1.0
            background.append(
                (index, off_label.boxes, np.sqrt(off_label.scores.clip(0, max_score)))
            )
        self._labels, self._matched, self._negatives = map(_BoxPool, (labels, matched, background))

    def seed_worker(self, worker_index: int, worker_count: int) -> None:
        """Give this forked copy its own random stream."""
        self._random = self._random.spawn(worker_count)[worker_index]

    def sample_batch(self, batch_size: int) -> CandidateBatch:
        """Return the next `batch_size` examples."""
        examples: list[tuple[Pixels, float, Floats, float, int]] = []
        while len(examples) < batch_size:
            image, box = self._sample_box()
            if (pixels := self.cache.read_pixels(image.path)) is not None:
                examples.append(self._build_example(pixels, image, box))
        crops, objectness, offsets, weights, class_ids = (
            torch.from_numpy(np.array(column)) for column in zip(*examples, strict=True)
        )
        return CandidateBatch(
            crops, objectness.float(), offsets.float(), weights.float(), class_ids
        )

    def _sample_box(self) -> tuple[LabelledImage, Floats]:
        """Return an image and a jittered box: a label, a candidate or background."""
        random = self._random
        choice, jitter = random.random() - _LABEL_FRACTION, 0.04
        if 0 <= choice < _MATCHED_FRACTION and self._matched:
            index, box = self._matched.sample_box(random)
        elif choice >= _MATCHED_FRACTION + _RANDOM_FRACTION and self._negatives:
            index, box = self._negatives.sample_box(random)
            jitter = 0.1
        else:
            index, box = self._labels.sample_box(random)
            jitter = 0.08 if random.random() < 0.8 else 0.22
            if choice >= _MATCHED_FRACTION:
                image, half_size = self.images[index], (box[2:] - box[:2]) / 2
                centre = random.random((1, 2)) * (image.width, image.height)
                if (
                    image.is_annotated(centre)[0]
                    and not are_points_in_boxes(centre, image.ignored_boxes)[0]
                ):
                    box = np.append(centre - half_size, centre + half_size)
        size = box[2:] - box[:2]
        centre = (box[:2] + box[2:]) / 2 + size * random.normal(0, jitter, 2)
        half_size = size * np.exp(random.normal(0, 1.4 * jitter, 2)) / 2
        return self.images[index], np.append(centre - half_size, centre + half_size)

    def _build_example(
        self, pixels: Pixels, image: LabelledImage, box: Floats
    ) -> tuple[Pixels, float, Floats, float, int]:
        """Return an augmented crop of `box`, its objectness, box target and weight, and class."""
        random, side_px = self._random, self._config.input_px
        target_box, iou, class_id = box, 0.0, -1
        if len(image.boxes):
            ious = _compute_ious(box, image.boxes)
            if (iou := float(ious[index := ious.argmax()])) > _NEGATIVE_IOU:
                target_box, class_id = image.boxes[index], int(image.class_ids[index])
        objectness = min(1.0, max(0.0, (iou - _NEGATIVE_IOU) / (_POSITIVE_IOU - _NEGATIVE_IOU)))

        # Oblique photos show animals upright, so the identity is the most frequent rotation.
        angle = np.pi / 2 * random.integers(4) * (random.random() < 0.7)
        is_tilted = random.random() < 0.3
        angle += is_tilted * random.uniform(-0.5, 0.5)
        cos, sin, mirror = np.cos(angle), np.sin(angle), 1 if random.random() < 0.5 else -1
        scale = compute_crop_scale(box, self._config)
        linear = scale * np.array([[mirror * cos, -sin], [mirror * sin, cos]])
        matrix = np.column_stack([linear, side_px / 2 - linear @ (box[:2] + box[2:]) / 2])
        crop_box, crop_target = transform_boxes(np.array([box, target_box]), matrix)
        crop = self._augment_crop(warp_square(pixels, matrix, side_px), crop_box, class_id >= 0)
        return (
            append_box_mask(crop, crop_box[2:] - crop_box[:2]),
            objectness,
            compute_box_offsets(crop_box, crop_target),
            objectness * (not is_tilted),
            class_id,
        )

    def _augment_crop(self, crop: Pixels, box: Floats, has_animal: bool) -> Pixels:
        random = self._random
        if random.random() < 0.2 and self._background is not None:
            crop = _replace_background(crop, box, self._background, random.uniform(1.0, 1.3))
        elif not has_animal and random.random() < 0.2:
            # Rolled, so that the candidate at its centre moves to the corners.
            self._background = np.roll(crop, len(crop) // 2, (0, 1))
        if random.random() < 0.25:
            max_factor = float((box[2:] - box[:2]).max()) / _MIN_COARSENED_PX
            crop = reduce_resolution(crop, sample_log_uniform(random, 1.1, max(1.2, max_factor)))
        if random.random() < 0.8:
            crop = augment_appearance(crop, random)
        return recompress_jpeg(crop, random) if random.random() < 0.1 else crop


def _replace_background(crop: Pixels, box: Floats, background: Pixels, extent: float) -> Pixels:
    """Blend `background` in outside `extent` times `box`, so habitat cannot imply species."""
    coordinates = np.abs(np.arange(len(crop), dtype=np.float32) + 0.5 - len(crop) / 2)
    x_alpha, y_alpha = (
        ((extent * size / 2 - coordinates) / 6 + 1).clip(0, 1)
        for size in (box[2:] - box[:2]).tolist()
    )
    alpha = np.outer(y_alpha, x_alpha)
    return np.asarray(cv2.blendLinear(crop, background, alpha, 1 - alpha), np.uint8)


def _compute_ious(boxes: Floats, other_boxes: Floats) -> Floats:
    """Intersection over union of two arrays of boxes that broadcast against each other."""
    low, high = boxes[..., :2], boxes[..., 2:]
    other_low, other_high = other_boxes[..., :2], other_boxes[..., 2:]
    intersection = (np.minimum(high, other_high) - np.maximum(low, other_low)).clip(0).prod(-1)
    union = (high - low).prod(-1) + (other_high - other_low).prod(-1) - intersection
    return np.asarray(intersection / union)


def _is_labelled_region(image: LabelledImage, detections: Detections) -> np.ndarray:
    """Whether the labels are complete at each detection. Border animals often have no label."""
    is_known = image.is_annotated(detections.centres) & ~are_points_in_boxes(
        detections.centres, image.ignored_boxes
    )
    if not len(image.boxes):
        return np.asarray(is_known)
    limit = np.array([image.width, image.height]) - _BORDER_PX
    is_inside = (detections.boxes[:, :2] > _BORDER_PX) & (detections.boxes[:, 2:] < limit)
    return np.asarray(is_known & is_inside.all(axis=1))
