"""JSON for the review widget of camera-trap visits."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.store.surveys import Survey
from wildsurvey.traps.analysis.visits import select_records
from wildsurvey.traps.names import EMPTY, UNNAMED
from wildsurvey.traps.tags import TAG_COLUMNS
from wildsurvey.workflows.traps.results import Study, load_study
from wildsurvey.workflows.traps.reviewing import VisitFilter, select_visits

_MAX_QUEUE_LENGTH = 20_000
_SIGHTING_COLUMNS = [
    "id",
    "second",
    "box",
    "species",
    "decided",
    "in_visit",
    "entered_count",
    "tags",
]


class VisitReviewQueue(VisitFilter):
    """A visit filter and a token that identifies one snapshot of the matching visits."""

    opened: str
    """Cache key that the widget regenerates whenever it opens a queue, to get
    the current visits.
    """


def list_items(survey: Survey, queue: VisitReviewQueue) -> dict[str, Any]:
    """Return the `ids` of the queue's first `_MAX_QUEUE_LENGTH` visits, and a
    `start` index of 0.
    """
    return {"ids": _load_queue(survey, queue)[1].index[:_MAX_QUEUE_LENGTH].tolist(), "start": 0}


def serialise_items(
    survey: Survey, queue: VisitReviewQueue, ids: Sequence[int]
) -> list[dict[str, Any]]:
    """Return the station, species, frames and sightings of each queued visit in `ids`."""
    study, visits, records = _load_queue(survey, queue)
    sizes, tags = study.read_group_sizes(), study.read_tags()
    return [
        _serialise_visit(study, visit_id, visit, select_records(records, visit), sizes, tags)
        for visit_id, visit in visits[visits.index.isin(ids)].iterrows()
    ]


@lru_cache(2)
def _load_queue(
    survey: Survey, queue: VisitReviewQueue
) -> tuple[Study, pd.DataFrame, pd.DataFrame]:
    """Return a cached snapshot of the study, visits and records, since
    relabelling regroups visits.
    """
    study = load_study(survey)
    return study, *select_visits(study, queue)


def _serialise_visit(
    study: Study,
    visit_id: int,
    visit: pd.Series,
    records: pd.DataFrame,
    sizes: pd.Series,
    tags: pd.DataFrame,
) -> dict[str, Any]:
    sightings = study.read_sightings(records["photo"])
    # Use the snapshot's species: sightings that the classifier has since relabelled still belong to
    # this visit.
    species = (
        study.sightings["species"]
        .reindex(sightings.index)
        .astype("str")
        .fillna(sightings["species"])
    )
    # A box that was rejected by itself is not the animal that may be elsewhere in its photo.
    is_rejected_alone = (
        (sightings["decided"] == EMPTY)
        & sightings["x1"].notna()
        & ~sightings["photo"].isin(records["photo"][records["reviewed"]])
    )
    sightings = sightings.assign(
        id=sightings.index,
        species=species,
        in_visit=(species == visit["species"]) & ~is_rejected_alone,
        entered_count=sizes.reindex(sightings.index, fill_value=0),
        box=[
            None if pd.isna(box[0]) else box for box in sightings[BOX_COLUMNS].to_numpy().tolist()
        ],
        tags=tags.reindex(sightings.index, fill_value="")[TAG_COLUMNS].to_numpy().tolist(),
    )
    by_photo = dict(iter(sightings.groupby("photo")))
    return {
        "id": int(visit_id),
        "station": visit["station"],
        "species": visit["species"],
        "confidence": None if pd.isna(visit["confidence"]) else visit["confidence"],
        "suggestion": _choose_suggestion(sightings) if visit["species"] == UNNAMED else None,
        "reviewed": bool(visit["reviewed"]),
        "frames": [
            _serialise_frame(record, by_photo.get(record.photo, sightings[:0]))
            for record in records.itertuples()
        ],
    }


def _serialise_frame(record: Any, sightings: pd.DataFrame) -> dict[str, Any]:
    """Return one photo of a visit. The whole photo's label is a sighting with an id of None."""
    rows = sightings[_SIGHTING_COLUMNS].to_dict("records")
    return {
        "photo": record.photo,
        "second": next(iter(sightings["second"][sightings["in_visit"]].mode()), 0.0),
        "time": "no time" if pd.isna(record.taken) else f"{record.taken:%a %d %b %Y, %H:%M:%S}",
        "count": record.count,
        "sightings": [
            row if original_species else row | {"id": None}
            for row, original_species in zip(rows, sightings["found"], strict=True)
        ],
    }


def _choose_suggestion(sightings: pd.DataFrame) -> dict[str, Any] | None:
    """Return the `name` with the highest total probability and its mean `confidence`, if any."""
    open_sightings = sightings[
        sightings["in_visit"] & (sightings["suggested"] != "") & (sightings["decided"] == "")
    ]
    probabilities = open_sightings.groupby("suggested")["chance"].sum() / len(open_sightings)
    return (
        {"name": probabilities.idxmax(), "confidence": probabilities.max()}
        if len(probabilities)
        else None
    )
