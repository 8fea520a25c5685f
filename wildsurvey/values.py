"""Types and constants shared by all packages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""An RGB image: rows, columns, 3."""
Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]
Points = NDArray[np.complexfloating]
"""Planar positions or offsets as complex metres, east + i·north, so that rotation is
multiplication.
"""

Progress = Callable[[float], None]
"""Callback that receives the completed fraction, 0 to 1. It may raise to cancel the work."""

WGS84 = "EPSG:4326"

UNNAMED_SPECIES = "animal"
"""The label of an animal whose species is unknown or doubtful."""

BLANK_GREY = 114
"""The grey level that fills nodata and padding, in training and in detection."""


def to_complex_points(plane_m: Floats) -> Points:
    """Convert an array whose last axis is (east, north) to complex numbers, east + i·north."""
    return np.asarray(plane_m[..., 0] + 1j * plane_m[..., 1])


def to_xy_array(points: Points) -> Floats:
    """Convert complex points to an array whose last axis is (east, north)."""
    return np.ascontiguousarray(points, complex)[..., None].view(float)


def to_list(values: object) -> list[Any]:
    """Return an argument that takes several values as a list. A `str` is one value, because its
    characters include paths such as "/" and ".".
    """
    return [values] if isinstance(values, str) or not isinstance(values, Iterable) else list(values)


def ignore_progress(fraction: float) -> None:
    """Do nothing; the default `Progress` callback."""


@dataclass(frozen=True)
class Skipped:
    """A file that was not used. The reason is a sentence that names it and gives the remedy."""

    source: str
    reason: str


@dataclass(frozen=True)
class Detections:
    """Boxes in one image, as pixel x1, y1, x2, y2, each with a confidence and a class."""

    boxes: Floats
    scores: Floats
    class_ids: Ints
    """Indices into `ModelInfo.labels`."""
    species_probabilities: Floats | None = None
    """From a two-stage model: a row per box and a column per class."""

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Flags | Ints) -> Detections:
        probabilities = self.species_probabilities
        return Detections(
            self.boxes[rows],
            self.scores[rows],
            self.class_ids[rows],
            None if probabilities is None else probabilities[rows],
        )

    @property
    def centres(self) -> Floats:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @property
    def lengths(self) -> Floats:
        """The longer side of each box."""
        return np.asarray((self.boxes[:, 2:] - self.boxes[:, :2]).max(axis=1))

    @staticmethod
    def concatenate(parts: Sequence[Detections]) -> Detections:
        """Concatenate the detections of one model. No parts gives no detections."""
        probabilities = [p for part in parts if (p := part.species_probabilities) is not None]
        return Detections(
            np.concatenate([np.empty((0, 4)), *(part.boxes for part in parts)]),
            np.concatenate([np.empty(0), *(part.scores for part in parts)]),
            np.concatenate([np.empty(0, np.int64), *(part.class_ids for part in parts)]),
            np.concatenate(probabilities) if probabilities else None,
        )
