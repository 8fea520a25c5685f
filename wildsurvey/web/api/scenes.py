"""JSON for the review widget: the item IDs of a queue, and an image region
(scene) for each item.
"""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
import pandas as pd
import shapely
from pydantic import BaseModel, ConfigDict

from wildsurvey.errors import SurveyError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.values import Floats
from wildsurvey.web.api.windows import ReviewWindow, serialise_windows
from wildsurvey.workflows.checking import GuidedAudit, read_check
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.queues import ReviewFilter, measure_length_px, select_objects

_MAX_AUDIT_ITEMS = 5000
_VIEW_TO_BOX_RATIO, _MIN_VIEW_PX = 7, 140
_TILE_MARGIN = 0.06
_ASPECT_RATIO = 2.0
"""Width-to-height ratio of the image window, chosen to fill the viewer."""


class ReviewQueue(BaseModel):
    """The items to review: filtered detections, whole images, or an audit's detections or tiles."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Literal["chosen", "images", "detections", "tiles"]
    choice: ReviewFilter = ReviewFilter()
    check: int | None = None


def list_items(results: Results, queue: ReviewQueue) -> dict[str, Any]:
    """Return the queue's item `ids` and the `start` index, which skips completed audit items.

    Raise `SurveyError` if the queue's audit is no longer current.
    """
    if queue.kind == "chosen":
        return {"ids": select_objects(results, queue.choice).tolist(), "start": 0}
    if queue.kind == "images":
        return {"ids": results.images.index[results.images["searched"]].tolist(), "start": 0}
    audit = _get_audit(results, queue)
    is_done = audit.stored.tiles["searched"] if queue.kind == "tiles" else audit.queue["answered"]
    start_index = int(is_done.cummin().sum())
    return {"ids": is_done.index[: start_index + _MAX_AUDIT_ITEMS].tolist(), "start": start_index}


def serialise_items(
    results: Results, queue: ReviewQueue, ids: Sequence[int]
) -> list[dict[str, Any]]:
    """Return a scene for each of `ids`, omitting detections that no longer exist."""
    if queue.kind == "images":
        infos = results.images["info"][ids]
        views = {
            item_id: np.array([0.0, 0, info.width, info.height]) for item_id, info in infos.items()
        }
        scenes = [_build_scene(results, item_id, item_id, view) for item_id, view in views.items()]
    elif queue.kind == "tiles":
        tiles = _get_audit(results, queue).stored.tiles.loc[ids]
        image_ids = pd.Series(results.images.index, results.images["content_id"])
        scenes = [
            _build_tile_scene(results, int(image_ids[tile.content_id]), tile)
            for tile in tiles.itertuples()
        ]
    else:
        is_completed = (
            _get_audit(results, queue).queue["answered"] if queue.kind == "detections" else {}
        )
        rows = results.detections.reindex(ids).dropna(subset="image_id")
        scenes = [
            _build_detection_scene(results, item_id, int(image_id), box)
            | {"done": bool(is_completed.get(item_id, False))}
            for item_id, image_id, box in zip(
                rows.index, rows["image_id"], rows[BOX_COLUMNS].to_numpy(), strict=True
            )
        ]
    is_manual = queue.kind == "tiles" and _get_audit(results, queue).is_manual
    windows = [
        ReviewWindow(entry["image"], entry["window"], entry["focus"], is_manual) for entry in scenes
    ]
    return [
        scene | window_content
        for scene, window_content in zip(scenes, serialise_windows(results, windows), strict=True)
    ]


def _get_audit(results: Results, queue: ReviewQueue) -> GuidedAudit:
    """Return the current audit. Raise SurveyError if `queue` refers to another."""
    audit = read_check(results)
    if audit is None or audit.stored.id != queue.check:
        raise SurveyError("The survey has changed since this check was drawn. Reload the page.")
    return audit


def _build_tile_scene(results: Results, image_id: int, tile: Any) -> dict[str, Any]:
    bounds = np.array(tile.shape.bounds)
    # Display a narrow partial tile at about the scale of a full tile, with its surroundings.
    side = max(*(bounds[2:] - bounds[:2]), 12 * measure_length_px(results.raw, image_id))
    half_size = np.maximum((bounds[2:] - bounds[:2]) / 2 + _TILE_MARGIN * side, 0.4 * side)
    view = np.tile((bounds[:2] + bounds[2:]) / 2, 2) + np.append(-half_size, half_size)
    rings = shapely.get_rings(shapely.get_parts(tile.shape))
    outline = [shapely.get_coordinates(ring).round(1).tolist() for ring in rings]
    scene = _build_scene(results, tile.Index, image_id, view)
    return scene | {"outline": outline, "done": bool(tile.searched)}


def _build_detection_scene(
    results: Results, item_id: int, image_id: int, box: Floats
) -> dict[str, Any]:
    half_size = max(_VIEW_TO_BOX_RATIO * (box[2:] - box[:2]).max(), _MIN_VIEW_PX) / 2
    view = np.tile((box[:2] + box[2:]) / 2, 2) + half_size * np.array([-1, -1, 1, 1])
    return _build_scene(results, item_id, image_id, view) | {"focus": int(item_id)}


def _build_scene(results: Results, item_id: int, image_id: int, view: Floats) -> dict[str, Any]:
    """Build a scene. `view` is the pixel box that must be visible; `window` is the region sent for
    it.
    """
    source, content_id, info, usable_region = (
        results.images.at[image_id, name] for name in ("source", "content_id", "info", "usable_px")
    )
    centre, view_size = (view[:2] + view[2:]) / 2, view[2:] - view[:2]
    half_size = np.maximum(view_size, [_ASPECT_RATIO * view_size[1], view_size[0] / 1.3]) / 2
    size = (info.width, info.height)
    top_left, bottom_right = (
        np.floor(centre - half_size).clip(0, size),
        np.ceil(centre + half_size).clip(0, size),
    )
    # An oblique photo's pixel size varies across the image, and is unknown outside the counted
    # strip.
    in_range = info.placement and shapely.distance(usable_region, shapely.Point(centre)) == 0
    return {
        "id": int(item_id),
        "title": source,
        "image": int(image_id),
        "content_id": content_id,
        "size": size,
        "pixel_m": info.placement.resolution_m(*centre)[0] if in_range else None,
        "length_px": measure_length_px(results.raw, image_id),
        "view": view.tolist(),
        "window": np.append(top_left, bottom_right).tolist(),
        "focus": None,
    }
