"""Validate one image's labels against the image file."""

from collections.abc import Mapping, Sequence

import numpy as np

from wildsurvey.errors import DatasetError
from wildsurvey.geometry.boxes import compute_box_centres
from wildsurvey.imagery.readers.photos import ORIENTATION_FLIPS, read_photo_header
from wildsurvey.training.datasets import label_errors as kinds
from wildsurvey.training.datasets.formats.entries import LabelEntry
from wildsurvey.training.datasets.label_errors import LabelErrors
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.values import UNNAMED_SPECIES, Floats

_EDGE_TOLERANCE_PX = 1.5
_ASPECT_RATIO_TOLERANCE = 0.02


def normalise_class_name(name: str) -> str:
    """Collapse the whitespace in `name`. Return `UNNAMED_SPECIES` if it is blank."""
    return " ".join(name.split()) or UNNAMED_SPECIES


def validate_entry(
    entry: LabelEntry, class_ids_by_name: Mapping[str, int], label_errors: LabelErrors
) -> LabelledImage:
    """Return `entry` as a labelled image, with boxes in upright pixels and clipped to the image.

    `class_ids_by_name` has case-folded keys. Errors and corrections are counted in `label_errors`.
    Raise `DatasetError` or `ImageryError` if the image is unusable.
    """
    file_name = entry.path.name
    if entry.error_type:
        label_errors[entry.error_type, file_name] += 1
    if entry.error_message:
        raise DatasetError(entry.error_message)
    class_ids = np.array(
        [class_ids_by_name.get(normalise_class_name(name).casefold(), -1) for name in entry.names],
        int,
    )
    if (class_ids < 0).any():
        label_errors[kinds.UNKNOWN_CLASS, file_name] += 1
        raise DatasetError(
            f"{file_name} has a '{entry.names[int(class_ids.argmin())]}', which is not one of the "
            "classes. Correct it, or add it to 'names'."
        )
    (width, height), camera, _ = read_photo_header(entry.path)
    size = np.array([width, height])
    labelled_size = np.array(entry.size) if min(entry.size) > 0 else size
    mirrored = None
    if not _has_same_aspect_ratio(labelled_size, size):
        # Some annotation tools ignore the EXIF orientation tag.
        mirrored = ORIENTATION_FLIPS[camera.orientation] if camera.orientation > 4 else None
        if not (mirrored and _has_same_aspect_ratio(labelled_size[::-1], size)):
            label_errors[kinds.ASPECT_RATIO_MISMATCH, file_name] += 1
            raise DatasetError(
                f"{file_name} is {width} by {height} pixels, but was labelled at "
                f"{labelled_size[0]:g} by "
                f"{labelled_size[1]:g}. Use the image that was labelled, or correct that size."
            )

    def convert_to_pixels(rows: Sequence[Sequence[float]]) -> Floats:
        corners = np.reshape(rows, (-1, 2, 2)).astype(float)
        if mirrored:
            transposed = (corners / labelled_size)[..., ::-1]
            return np.asarray(
                np.where(mirrored, 1 - transposed[:, ::-1], transposed) * size
            ).reshape(-1, 4)
        return np.asarray(
            corners * (size if entry.is_normalised else size / labelled_size)
        ).reshape(-1, 4)

    unclipped_boxes = convert_to_pixels(entry.boxes)
    boxes, ignored_boxes = (
        unclipped.clip(0, np.tile(size, 2))
        for unclipped in (unclipped_boxes, convert_to_pixels(entry.ignored_boxes))
    )
    had_area, is_valid, is_valid_ignored = (
        (box_array[:, 2:] > box_array[:, :2]).all(axis=1)
        for box_array in (unclipped_boxes, boxes, ignored_boxes)
    )
    is_clipped = (np.abs(unclipped_boxes - boxes) > _EDGE_TOLERANCE_PX).any(axis=1) & (
        not entry.are_points
    )
    error_masks = {kinds.EMPTY_BOX: ~had_area, kinds.OFF_IMAGE: had_area & ~is_valid}
    for error_type, mask in (error_masks | {kinds.PAST_EDGE: is_clipped & is_valid}).items():
        if mask.any():
            label_errors[error_type, file_name] += int(mask.sum())
    return LabelledImage(
        entry.path,
        width,
        height,
        boxes[is_valid],
        class_ids[is_valid],
        ignored_boxes=ignored_boxes[is_valid_ignored],
        points=compute_box_centres(unclipped_boxes[is_valid]) if entry.are_points else None,
    )


def _has_same_aspect_ratio(first_size: Floats, second_size: Floats) -> bool:
    width_ratio, height_ratio = first_size / second_size
    return bool(abs(width_ratio / height_ratio - 1) <= _ASPECT_RATIO_TOLERANCE)
