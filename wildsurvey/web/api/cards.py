"""JSON for the map's detail cards of one animal or one photo."""

from typing import Any

import pandas as pd

from wildsurvey.review.annotations import REJECTED
from wildsurvey.web.text import format_count
from wildsurvey.workflows.regrouping import list_merge_candidates, list_views
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.summaries.contents import get_image_warning


def serialise_animal(results: Results, detection_id: int) -> dict[str, Any]:
    """Return the species, count status and all views of the animal that
    `detection_id` belongs to.
    """
    views = list_views(results, detection_id)
    is_regrouped = bool(views["grouping"].notna().any())
    return {
        "species": views["species"].iloc[0],
        "summary": f"{format_count(len(views), 'detection')}, "
        f"{_format_count_status(views, is_regrouped)}",
        "regrouped": is_regrouped,
        "views": _serialise_views(results, views),
    }


def serialise_nearby_animals(results: Results, detection_id: int) -> list[dict[str, Any]]:
    """Return the best view of each animal that could be merged with that of `detection_id`."""
    nearby = list_merge_candidates(results, detection_id)
    # Detections in a photo of unknown scale take the camera's position, so their distance is
    # unknown.
    source_image_id = results.detections.at[detection_id, "image_id"]
    has_scale = nearby["image_id"].isin(results.footprints.index) & (
        source_image_id in results.footprints.index
    )
    distances = (nearby["distance_m"].map("{:,.1f} m away".format)).where(has_scale, "nearby")
    return [
        view | {"summary": distance + ("" if is_counted else ", not counted")}
        for view, distance, is_counted in zip(
            _serialise_views(results, nearby), distances, nearby["animal_id"].notna(), strict=True
        )
    ]


def serialise_photo(results: Results, image_id: int) -> dict[str, Any]:
    """Return a photo's name, georeferencing note and GeoJSON footprint (None if unknown)."""
    image_row = results.images.loc[[image_id]]
    footprint = image_row.geometry.iloc[0]
    return {
        "name": image_row["source"].iloc[0],
        "note": get_image_warning(*image_row[["path", "info", "resolution_m"]].iloc[0]),
        "footprint": None
        if footprint is None or footprint.is_empty
        else footprint.__geo_interface__,
    }


def _format_count_status(views: pd.DataFrame, is_regrouped: bool) -> str:
    """Return a phrase on whether the animal with these `views` is counted, and why."""
    review = views["review"].iloc[0]
    if review == REJECTED:
        return "not counted: a reviewer rejected it"
    if views["animal_id"].notna().any():
        return f"counted as one animal, {'as you grouped it' if is_regrouped else review}"
    if not views["in_range"].any():
        return "not counted: it lies beyond the searched strip of a tilted photo"
    return "not counted: other views show nothing here, or another image sees this ground better"


def _serialise_views(results: Results, views: pd.DataFrame) -> list[dict[str, Any]]:
    properties = views[["species", "source", "confidence"]].assign(
        id=views.index,
        image=views["image_id"],
        can_overlay=views["image_id"].isin(results.footprints.index),
    )
    return list(properties.to_dict("records"))
