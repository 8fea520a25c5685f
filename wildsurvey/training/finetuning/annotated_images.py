"""Convert reviewed imagery into training and holdout patches."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.detection.scales import compute_scale_for_length
from wildsurvey.detection.tiling import compute_input_scale
from wildsurvey.errors import DatasetError, ImageryError
from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.datasets.tiles import extract_patches
from wildsurvey.values import Skipped

MIN_ANIMAL_COUNT = 12
MIN_ANIMALS_PER_SPECIES = 5
_CORE_PX = 384
_HOLDOUT_FRACTION = 0.22
_MIN_IMAGES_FOR_IMAGE_HOLDOUT = 8


@dataclass(frozen=True)
class AnnotatedImage:
    """The reviewer's annotations of one photo or mosaic."""

    labels: LabelledImage
    info: ImageInfo
    is_pseudo_labelled: bool = False
    """Whether the labels are unreviewed detections, included to prevent forgetting a species."""


def validate_animal_counts(counts_by_species: Mapping[str, int]) -> None:
    """Raise `DatasetError`, stating the shortfall, if there are too few animals to fine-tune on."""
    counts = Counter(counts_by_species)
    if (total := counts.total()) < MIN_ANIMAL_COUNT:
        raise DatasetError(
            f"Teaching needs at least {MIN_ANIMAL_COUNT} animals, and has {total}. Confirm or add "
            f"{MIN_ANIMAL_COUNT - total} more under Review; about 200 give the best result."
        )
    top_species, top_count = counts.most_common(1)[0]
    if top_count < MIN_ANIMALS_PER_SPECIES:
        raise DatasetError(
            f"Teaching needs at least {MIN_ANIMALS_PER_SPECIES} animals of one species. Confirm "
            f"or add "
            f"{MIN_ANIMALS_PER_SPECIES - top_count} more of {top_species} under Review."
        )


def adapt_model_scale(
    model: ModelInfo, annotated_images: Sequence[AnnotatedImage]
) -> tuple[ModelInfo, float]:
    """Return `model` rescaled to suit the median annotated animal length, and the zoom applied."""
    scales = [
        float(np.mean(compute_input_scale(annotated_image.info, model)))
        for annotated_image in annotated_images
    ]
    lengths = [
        compute_box_lengths(annotated_image.labels.boxes) * s
        for annotated_image, s in zip(annotated_images, scales, strict=True)
    ]
    if (zoom := compute_scale_for_length(float(np.median(np.concatenate(lengths))))) == 1:
        return model, 1.0
    input_resolutions_m = [
        annotated_image.info.resolution_m[0] / scale
        for annotated_image, scale in zip(annotated_images, scales, strict=True)
        if annotated_image.info.resolution_m
    ]
    resolution_m = (
        2 * (float(np.median(input_resolutions_m)) / zoom,)
        if input_resolutions_m
        else model.resolution_m
    )
    changes = {"resolution_m": resolution_m, "scale": float(np.clip(model.scale * zoom, 0.1, 2))}
    return model.model_copy(update=changes), zoom


def extract_annotated_patches(
    annotated_images: Sequence[AnnotatedImage], model: ModelInfo | None, directory: Path
) -> Iterator[list[LabelledImage] | Skipped]:
    """Write patches into `directory`, yielding each image's patches, or `Skipped` if unreadable.

    Patches are at the scale of `model`, or at native resolution if it is None.
    """

    def extract_image_patches(annotated_image: AnnotatedImage) -> list[LabelledImage] | Skipped:
        scale = compute_input_scale(annotated_image.info, model) if model else (1.0, 1.0)
        stem = (
            directory / f"{'presumed' if annotated_image.is_pseudo_labelled else 'site'}_"
            f"{_hash_name(annotated_image.labels.path)}"
        )
        try:
            return list(
                extract_patches(annotated_image.labels, annotated_image.info, stem, _CORE_PX, scale)
            )
        except ImageryError as error:
            return Skipped(str(annotated_image.labels.path), str(error))

    return map_with_prefetch(extract_image_patches, annotated_images, thread_count=2)


def split_holdout(
    patches_by_image: Sequence[Sequence[LabelledImage]],
) -> tuple[list[LabelledImage], list[LabelledImage]]:
    """Split the patches into a training set and a holdout set of about a fifth.

    Whole images are held out if enough of them have animals, because patches of one image are
    correlated. Most animals of every species stay in the training set.
    """
    groups = [list(patches) for patches in patches_by_image if patches]
    positive_image_count = sum(any(len(patch.boxes) for patch in group) for group in groups)
    if positive_image_count < _MIN_IMAGES_FOR_IMAGE_HOLDOUT:
        groups = [[patch] for group in groups for patch in group]
    # Sort by hash, so that the holdout set is mostly stable between fine-tuning runs.
    groups.sort(key=lambda group: _hash_name(group[0].path.name))
    # Patches with no animals are stratified as an extra class, -1.
    group_counts = [
        Counter(i for patch in group for i in patch.class_ids.tolist()) or Counter([-1])
        for group in groups
    ]
    totals, holdout_counts = sum(group_counts, Counter[int]()), Counter[int]()
    training_patches, holdout_patches = [], []
    for group, class_counts in zip(groups, group_counts, strict=True):
        is_below_quota = any(
            holdout_counts[i] < _HOLDOUT_FRACTION * totals[i] for i in class_counts
        )
        if is_below_quota and all(
            holdout_counts[i] + n <= 1.6 * _HOLDOUT_FRACTION * totals[i]
            for i, n in class_counts.items()
        ):
            holdout_patches += group
            holdout_counts += class_counts
        else:
            training_patches += group
    if any(len(patch.boxes) for patch in holdout_patches):
        return training_patches, holdout_patches
    return _split_densest_patch(training_patches + holdout_patches)


def _hash_name(name: str | Path) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:10]


def _split_densest_patch(
    patches: Sequence[LabelledImage],
) -> tuple[list[LabelledImage], list[LabelledImage]]:
    """Hold out the right-hand end of the patch with the most boxes, for a single dense herd."""
    *others, densest = sorted(patches, key=lambda patch: len(patch.boxes))
    centres_x = densest.boxes[:, ::2].mean(axis=1)
    boundary_x = float(np.quantile(centres_x, 1 - _HOLDOUT_FRACTION))

    def select_region(mask: np.ndarray, left: float, right: float) -> LabelledImage:
        """Return the patch with only the boxes in `mask` and the columns `left` to `right`."""
        full_extent = np.array([[0.0, 0, densest.width, densest.height]])
        regions = full_extent if densest.annotated_regions is None else densest.annotated_regions
        negative_centres_x = densest.hard_negatives[:, ::2].mean(axis=1)
        return replace(
            densest,
            boxes=densest.boxes[mask],
            class_ids=densest.class_ids[mask],
            hard_negatives=densest.hard_negatives[
                (negative_centres_x >= left) & (negative_centres_x < right)
            ],
            ignored_boxes=np.vstack([densest.ignored_boxes, densest.boxes[~mask]]),
            annotated_regions=regions.clip((left, 0, left, 0), (right, np.inf, right, np.inf)),
        )

    return [*others, select_region(centres_x < boundary_x, 0, boundary_x)], [
        select_region(centres_x >= boundary_x, boundary_x, np.inf)
    ]
