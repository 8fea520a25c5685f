"""Filter and sort detected objects for free (non-random) review."""

from functools import lru_cache
from typing import Literal

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict

from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.store import runs
from wildsurvey.store.decisions import Verdict
from wildsurvey.values import Floats
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.summaries.sampling_frame import build_sampling_frame

DEFAULT_LENGTH_PX = 32.0
"""Animal length assumed while the survey has no detections."""
ReviewSortOrder = Literal["surest", "least sure", "species", "unit", "image"]


class ReviewFilter(BaseModel):
    """Filters and a sort order. An empty filter matches every object."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    species: tuple[str, ...] = ()
    verdicts: tuple[Verdict, ...] = ("unreviewed",)
    units: tuple[str, ...] = ()
    confidence: tuple[float, float] = (0, 1)
    order: ReviewSortOrder = "surest"


def select_objects(results: Results, review_filter: ReviewFilter) -> pd.Index:
    """Return the best-view detection id of each animal or rejected object that matches
    `review_filter`, in its sort order.
    """
    objects = results.objects
    objects = objects[objects["detected_as"].notna() | objects["since"].notna()]
    if review_filter.units or review_filter.order == "unit":
        objects = objects.assign(unit=_assign_unit_names(results, objects))
    objects = objects[objects["confidence"].between(*review_filter.confidence)]
    for column, allowed_values in (
        ("species", review_filter.species),
        ("review", review_filter.verdicts),
        ("unit", review_filter.units),
    ):
        objects = objects[objects[column].isin(allowed_values)] if allowed_values else objects
    sort_columns = {"species": ["species"], "unit": ["unit"], "image": ["image_id", "y1"]}.get(
        review_filter.order, []
    )
    ascending = [True] * len(sort_columns) + [review_filter.order == "least sure"]
    return objects.sort_values(
        [*sort_columns, "confidence"], ascending=ascending, kind="stable"
    ).index


def list_unit_names(results: Results) -> list[str]:
    """Return the unit names of a sample count, or the zone names of a total count."""
    unit_parts = build_sampling_frame(results.raw).unit_parts
    return list(results.zones["name"] if unit_parts is None else unit_parts["unit"].unique())


@lru_cache(32)
def list_low_confidence_boxes(raw_results: Results, image_id: int) -> Floats:
    """Return one image's boxes below the confidence threshold, as (n, 4) pixel coordinates x1, y1,
    x2, y2.
    """
    with raw_results.survey.connect() as db:
        detections = runs.read_detections(
            db, 0, max_confidence=raw_results.confidence, image_id=image_id
        )
    return np.asarray(detections[BOX_COLUMNS], float)


def measure_length_px(raw_results: Results, image_id: int) -> float:
    """Return the lower-quartile animal length of the survey, in pixels of image `image_id`."""
    return float(measure_lengths_px(raw_results)[image_id])


@cache_in_results("tracks", is_stored=True)
def measure_lengths_px(raw_results: Results) -> pd.Series:
    """Return the lower-quartile animal length of the survey in each image's pixels, indexed by
    image id.
    """
    detected, resolutions = (
        raw_results.objects.dropna(subset="detected_as"),
        raw_results.images["resolution_m"],
    )
    if detected.empty:
        return pd.Series(DEFAULT_LENGTH_PX, raw_results.images.index)
    scales = (resolutions / resolutions.median()).fillna(1)
    lengths = (detected["x2"] - detected["x1"]).clip(lower=detected["y2"] - detected["y1"])
    return (lengths * detected["image_id"].map(scales)).quantile(0.25) / scales


def _assign_unit_names(results: Results, objects: pd.DataFrame) -> pd.Categorical:
    sampling_frame = build_sampling_frame(results.raw)
    locations = sampling_frame.locate_objects(objects)
    names = (
        locations["zone"]
        if sampling_frame.unit_parts is None
        else locations["unit"].map(sampling_frame.unit_parts["unit"])
    )
    return pd.Categorical(
        names.where(names.isin(list_unit_names(results))), list_unit_names(results), True
    )
