"""Apply manual corrections to matching: split one animal's views, or merge two animals."""

from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from wildsurvey.errors import SurveyError
from wildsurvey.geometry.geodesy import approximate_offsets_m
from wildsurvey.review.annotations import FIRST_ADDED_ID
from wildsurvey.store.matches import read_groupings, replace_groupings
from wildsurvey.workflows.results import Results

_MAX_MERGE_CANDIDATES = 12
_MERGE_RADIUS_M = 200.0
"""Approximate maximum distance that an animal moves between adjacent flight lines."""


def list_views(results: Results, detection_id: int) -> pd.DataFrame:
    """Return all detections in the group of `detection_id`, counted or not, best view first."""
    detections = results.detections
    views = detections[detections["group"] == detections.at[detection_id, "group"]]
    return views.sort_values("is_best", ascending=False, kind="stable")


def list_merge_candidates(results: Results, detection_id: int) -> pd.DataFrame:
    """Return the best view of each nearby animal that could be merged with this one, by ascending
    `distance_m`.

    Animals that share an image with this one are necessarily distinct, and are excluded.
    """
    detections, views = results.detections, list_views(results, detection_id)
    same_image_groups = detections["group"][detections["image_id"].isin(views["image_id"])]
    candidates = detections[detections["is_best"] & ~detections["group"].isin(same_image_groups)]
    view_lonlat, candidate_lonlat = (
        rows[["longitude", "latitude"]].to_numpy(float) for rows in (views, candidates)
    )
    candidates = candidates.assign(
        distance_m=np.linalg.norm(approximate_offsets_m(view_lonlat[0], candidate_lonlat), axis=1)
    )
    return candidates[candidates["distance_m"] <= _MERGE_RADIUS_M].nsmallest(
        _MAX_MERGE_CANDIDATES, "distance_m"
    )


def split_views(results: Results, detection_ids: Collection[int]) -> None:
    """Split `detection_ids` off as a separate animal. Raises SurveyError unless they are a
    non-empty proper subset of one animal's views.
    """
    results = _require_raw_detections(results, detection_ids)
    views = list_views(results, next(iter(detection_ids))) if detection_ids else pd.DataFrame()
    is_selected = views.index.isin(detection_ids)
    if is_selected.all() or is_selected.sum() < len(set(detection_ids)):
        raise SurveyError("Choose some of one animal's views to split off, but not all of them.")
    boxes = _add_content_ids(results, views)
    _store_groupings(
        results, _read_stored_groupings(results, views), [boxes[is_selected], boxes[~is_selected]]
    )


def join_animals(results: Results, first_detection: int, second_detection: int) -> None:
    """Merge the animals of two detection ids. Raises SurveyError if they are already one animal or
    share an image.
    """
    results = _require_raw_detections(results, (first_detection, second_detection))
    first_views, second_views = (
        list_views(results, detection_id) for detection_id in (first_detection, second_detection)
    )
    if second_detection in first_views.index:
        raise SurveyError("Those are views of one animal already. Choose another animal.")
    if not (
        common_sources := first_views["source"][
            first_views["image_id"].isin(second_views["image_id"])
        ]
    ).empty:
        raise SurveyError(
            f"Both are in {common_sources.iloc[0]}, so they are two animals. If one of those views "
            "is wrongly linked, split it off first."
        )
    views = pd.concat([first_views, second_views])
    stored_groupings = _read_stored_groupings(results, views)
    hidden_groupings = stored_groupings[~stored_groupings.index.isin(views["grouping"])]
    _store_groupings(
        results, stored_groupings, [pd.concat([_add_content_ids(results, views), hidden_groupings])]
    )


def reset_grouping(results: Results, detection_id: int) -> None:
    """Undo the manual splits and merges of an animal, and transitively of every animal involved in
    them.
    """
    results = _require_raw_detections(results, [detection_id])
    detections = results.detections
    affected, previous_count = list_views(results, detection_id), 0
    while len(affected) > previous_count:
        previous_count = len(affected)
        groups = detections["group"][detections["linked"].isin(affected["linked"])]
        affected = detections[detections["group"].isin(groups)]
    _store_groupings(results, _read_stored_groupings(results, affected), [])


def _require_raw_detections(results: Results, detection_ids: Collection[int]) -> Results:
    """Return the raw results. Raises SurveyError if any id is a box added by a reviewer."""
    if max(detection_ids, default=0) >= FIRST_ADDED_ID:
        raise SurveyError(
            "That box was added by a reviewer, and goes by its position. If it is a second count "
            "of one animal, reject it on the Review page."
        )
    return results.raw


def _read_stored_groupings(results: Results, views: pd.DataFrame) -> pd.DataFrame:
    """Return the stored grouping rows of these views' animals, including rows hidden by the current
    model or threshold.

    If omitted, hidden rows would later reappear as a separate animal.
    """
    with results.survey.connect() as db:
        stored_groupings = read_groupings(db)
    return stored_groupings[
        stored_groupings["animal"].isin(
            stored_groupings["animal"][stored_groupings.index.isin(views["grouping"])]
        )
    ]


def _add_content_ids(results: Results, views: pd.DataFrame) -> pd.DataFrame:
    return views.assign(content_id=views["image_id"].map(results.images["content_id"]))


def _store_groupings(
    results: Results, old_groupings: pd.DataFrame, groups: Sequence[pd.DataFrame]
) -> None:
    """Replace `old_groupings` with `groups`, each of which holds one animal's views."""
    with results.survey.connect() as db:
        replace_groupings(db, old_groupings.index, groups)
