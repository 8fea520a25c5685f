"""JSON for the review widget that lists the contents of an image window."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from wildsurvey.geometry.boxes import BOX_COLUMNS, create_empty_boxes
from wildsurvey.store.decisions import Box
from wildsurvey.values import Flags, Floats, Ints
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.review.queues import list_low_confidence_boxes
from wildsurvey.workflows.reviewing import build_decision_fields

_MAX_BOXES = 3000


@dataclass(frozen=True)
class ReviewWindow:
    """A pixel box within one image."""

    image_id: int
    box: Box
    focus: int | None = None
    """ID of the detection under review, if any."""
    is_manual: bool = False
    """Whether to send unreviewed detections as hints, so that every animal must be annotated."""


@dataclass(frozen=True)
class _DetectionIndex:
    """Detections as NumPy arrays, because pandas adds milliseconds to each of
    many window queries.
    """

    rows_by_image: dict[int, Ints]
    ids: Ints
    boxes: Floats
    groups: Ints
    animal_lonlat: Floats
    """Coordinates of the counted animals in images of known scale, sorted by longitude."""
    animal_groups: Ints
    is_reviewed: Flags
    is_animal_reviewed: Flags


def serialise_windows(results: Results, windows: Sequence[ReviewWindow]) -> list[dict[str, Any]]:
    """Return the `boxes`, `hints` and `rings` of each window, in image pixels.

    `hints` are boxes below the confidence threshold. `rings` are the positions of animals counted
    in other images. `boxes` is None if a window without a focus has more than `_MAX_BOXES`.
    """
    detection_index, pending = _build_detection_index(results), []
    contents: list[dict[str, Any]] = []
    for window in windows:
        image_rows = detection_index.rows_by_image.get(window.image_id, np.empty(0, int))
        rows = image_rows[
            _intersects_window(detection_index.boxes[image_rows], window.box)
            | (detection_index.ids[image_rows] == window.focus)
        ]
        if len(rows) > _MAX_BOXES and window.focus is None:
            contents.append({"boxes": None, "hints": [], "rings": []})
            continue
        low_confidence_boxes = (
            create_empty_boxes()
            if window.focus
            else list_low_confidence_boxes(results.raw, window.image_id)
        )
        if window.is_manual:
            is_reviewed = detection_index.is_reviewed[rows]
            low_confidence_boxes, rows = (
                detection_index.boxes[rows[~is_reviewed]],
                rows[is_reviewed],
            )
        content: dict[str, Any] = {
            "hints": low_confidence_boxes[_intersects_window(low_confidence_boxes, window.box)][
                :_MAX_BOXES
            ]
            .round(1)
            .tolist(),
            "rings": _project_external_animals(results, window, detection_index.groups[image_rows]),
        }
        contents.append(content)
        pending.append((content, rows.tolist()))
    boxes = _serialise_rows(results, sorted({row for _, rows in pending for row in rows}))
    for content, row_indices in pending:
        content["boxes"] = [boxes[row] for row in row_indices]
    return contents


def _serialise_rows(results: Results, row_indices: list[int]) -> dict[int, dict[str, Any]]:
    """Return the review widget's fields for each detection, by row index."""
    rows = results.detections.iloc[row_indices]
    boxes = build_decision_fields(results, rows).assign(
        id=rows.index,
        object_id=rows["group"],
        review=rows["review"],
        is_annotated=rows["mark"] != "",
        counted=rows["animal_id"].notna(),
        confidence=rows["confidence"].round(3),
    )
    return dict(zip(row_indices, boxes.to_dict("records"), strict=True))


def _project_external_animals(
    results: Results, window: ReviewWindow, image_groups: Ints
) -> list[list[float]]:
    """Return the pixel positions in `window` of animals that only other images show."""
    if window.image_id not in results.footprints.index:
        return []
    placement, detection_index = (
        results.images.at[window.image_id, "info"].placement,
        _build_detection_index(results),
    )
    usable_region = shapely.box(*window.box).intersection(
        results.images.at[window.image_id, "usable_px"]
    )
    if usable_region.is_empty:
        return []
    west, south, east, north = placement.shape_to_lonlat(usable_region).bounds
    wrap_count = round(
        (results.images.at[window.image_id, "longitude"] - placement.centre[0]) / 360
    )
    longitude_slice = slice(
        *np.searchsorted(
            detection_index.animal_lonlat[:, 0], np.add([west, east], 360 * wrap_count)
        )
    )
    lonlat, groups = (
        detection_index.animal_lonlat[longitude_slice],
        detection_index.animal_groups[longitude_slice],
    )
    indices = np.flatnonzero((south <= lonlat[:, 1]) & (lonlat[:, 1] <= north))
    if window.is_manual:
        indices = indices[detection_index.is_animal_reviewed[longitude_slice][indices]]
    indices = indices[~np.isin(groups[indices], image_groups)][:_MAX_BOXES]
    return list(placement.to_pixels(lonlat[indices]).round(1).tolist())


def _intersects_window(boxes: Floats, window: Box) -> Any:
    return ((boxes[:, 2:] >= window[:2]) & (boxes[:, :2] <= window[2:])).all(axis=1)


@cache_in_results("review")
def _build_detection_index(results: Results) -> _DetectionIndex:
    """Index detections by image, and georeferenced animals by longitude."""
    rows = results.detections
    georeferenced = rows["is_best"] & rows["animal_id"].notna()
    georeferenced = np.flatnonzero(georeferenced & rows["image_id"].isin(results.footprints.index))
    lonlat, groups = rows[["longitude", "latitude"]].to_numpy(float), rows["group"].to_numpy()
    georeferenced = georeferenced[np.argsort(lonlat[georeferenced, 0])]
    by_image = dict(rows.groupby("image_id").indices)
    boxes = np.ascontiguousarray(rows[BOX_COLUMNS], float)
    is_reviewed = rows["since"].notna().to_numpy()
    return _DetectionIndex(
        by_image,
        rows.index.to_numpy(),
        boxes,
        groups,
        lonlat[georeferenced],
        groups[georeferenced],
        is_reviewed,
        is_reviewed[georeferenced],
    )
