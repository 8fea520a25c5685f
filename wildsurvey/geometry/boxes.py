"""Geometry of axis-aligned boxes, stored as arrays with one (x1, y1, x2, y2) row per box."""

import numpy as np
import shapely

from wildsurvey.values import Flags, Floats, Ints

BOX_COLUMNS = ["x1", "y1", "x2", "y2"]
"""The DataFrame columns of a box: left, top, right and bottom."""


def create_empty_boxes() -> Floats:
    """Return an empty box array of shape (0, 4)."""
    return np.empty((0, 4))


def compute_box_centres(boxes: Floats) -> Floats:
    """Return the x, y centre of each box."""
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def compute_box_lengths(boxes: Floats) -> Floats:
    """Return the longer side of each box."""
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).max(axis=1))


def compute_box_areas(boxes: Floats) -> Floats:
    """Return the area of each (x1, y1, x2, y2) box."""
    return np.asarray((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))


def are_points_in_boxes(points: Floats, boxes: Floats) -> Flags:
    """Return whether each x, y in `points` is inside any of `boxes`."""
    is_inside = (points[:, None] >= boxes[:, :2]) & (points[:, None] < boxes[:, 2:])
    return np.asarray((is_inside[..., 0] & is_inside[..., 1]).any(axis=1))


def find_overlapping_pairs(first: Floats, second: Floats) -> tuple[Ints, Ints, Floats]:
    """Return indices into `first` and `second` of intersecting boxes, and their common areas."""
    i, j = shapely.STRtree(shapely.box(*second.T)).query(shapely.box(*first.T))
    sides = np.minimum(first[i, 2:], second[j, 2:]) - np.maximum(first[i, :2], second[j, :2])
    return i, j, sides.prod(axis=1)


def compute_pairwise_iou(first: Floats, second: Floats) -> tuple[Ints, Ints, Floats]:
    """Return indices into `first` and `second` of intersecting boxes, and each pair's IoU."""
    i, j, intersections = find_overlapping_pairs(first, second)
    unions = compute_box_areas(first)[i] + compute_box_areas(second)[j] - intersections
    return i, j, intersections / unions
