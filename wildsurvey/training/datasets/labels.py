"""Labelled images, independent of the source data set format or survey."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import shapely

from wildsurvey.geometry.boxes import are_points_in_boxes, create_empty_boxes
from wildsurvey.training.datasets.label_errors import LabelErrors
from wildsurvey.values import Flags, Floats, Ints, Skipped


@dataclass(frozen=True)
class LabelledImage:
    """One image with its ground-truth boxes, as x1, y1, x2, y2 in upright pixels."""

    path: Path
    width: int
    height: int
    boxes: Floats
    class_ids: Ints
    hard_negatives: Floats = field(default_factory=create_empty_boxes)
    """Boxes of known false positives."""
    ignored_boxes: Floats = field(default_factory=create_empty_boxes)
    """Boxes that may contain animals, and count as neither targets nor background."""
    annotated_regions: Floats | None = None
    """The rectangles in which every animal is labelled. None is the whole image."""
    points: Floats | None = None
    """The x, y of each animal if only points were annotated. The box sizes are then estimates."""
    group: str = ""
    """The key for score breakdowns, which overrides the file name prefix."""

    @property
    def source(self) -> str:
        """The key for score breakdowns: `group`, or the file name up to its first underscore."""
        prefix, underscore, _ = self.path.name.partition("_")
        return self.group or (prefix if underscore else "other")

    @property
    def annotated_area_px(self) -> float:
        """The area, in square pixels, in which every animal is labelled."""
        if self.annotated_regions is None:
            return self.width * self.height
        return float(shapely.union_all(shapely.box(*self.annotated_regions.T)).area)

    def is_annotated(self, points: Floats) -> Flags:
        """Return whether each x, y is in an annotated region, a labelled box or a hard negative."""
        if self.annotated_regions is None:
            return np.ones(len(points), bool)
        return are_points_in_boxes(
            points, np.vstack([self.annotated_regions, self.boxes, self.hard_negatives])
        )


@dataclass(frozen=True)
class Split:
    """The usable images of one split, with its skipped files and label errors."""

    classes: tuple[str, ...]
    images: list[LabelledImage]
    skipped: list[Skipped]
    label_errors: LabelErrors = field(default_factory=LabelErrors)


def merge_class_names(
    first: Sequence[str], additional: Sequence[str] = (), spelt_as: Sequence[str] = ()
) -> tuple[str, ...]:
    """Return the ordered, case-insensitive union of the names. `spelt_as` sets their spelling."""
    names_by_key: dict[str, str] = {}
    for name in (*first, *additional):
        names_by_key.setdefault(name.casefold(), name)
    return tuple((names_by_key | {name.casefold(): name for name in spelt_as}).values())
