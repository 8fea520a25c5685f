"""Review trap photos a visit at a time."""

from collections.abc import Sequence
from typing import Annotated, Literal

import pandas as pd
from pydantic import BaseModel, ConfigDict, Field

from wildsurvey.species.regions import map_species_to_groups
from wildsurvey.store.surveys import Survey
from wildsurvey.store.traps import details as detail_store
from wildsurvey.store.traps import sightings as store
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.analysis.visits import find_visits
from wildsurvey.traps.names import EMPTY, NO_ANIMAL, PRIVATE, UNKNOWN, UNNAMED
from wildsurvey.traps.tags import TAG_COLUMNS, normalise_tag
from wildsurvey.workflows.traps.naming import propose_species
from wildsurvey.workflows.traps.results import Study

REVIEW_ROUND_SIZE = 30
"""Number of least confident visits to review before the proposals are recomputed."""
_Id = Annotated[int, Field(ge=0, lt=2**62)]
_Name = Annotated[str, Field(max_length=200)]


class VisitFilter(BaseModel):
    """Which visits to review. An empty `stations` or `species` selects all."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Literal["unsure", "all", "empty", "people", "reviewed"] = "unsure"
    stations: tuple[str, ...] = ()
    species: tuple[str, ...] = ()


class TrapReviewUpdate(BaseModel):
    """An idempotent update of labels, counts and tags. A label of "" clears the decision.

    In `counts` and `tags`, a sighting id of None selects the label of the whole photo.
    """

    model_config = ConfigDict(extra="forbid")

    sightings: dict[_Id, _Name] = {}
    photos: dict[_Id, _Name] = {}
    """Labels of whole photos: an animal that has no box, or "empty" once seen to be so."""
    counts: list[tuple[_Id, _Id | None, Annotated[int, Field(ge=1, le=10**6)] | None]] = []
    """(photo, sighting, count of its species). None reverts to the number of boxes."""
    tags: list[tuple[_Id, _Id | None, _Name, _Name, _Name]] = []
    """(photo, sighting, sex, age, behaviour)."""


def select_visits(study: Study, visit_filter: VisitFilter) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the visits that match `visit_filter`, and their records.

    An untimed photo is a separate visit with a synthetic `time`. `taken` holds the original time.
    """
    species = study.records["species"]
    masks = {"empty": species.isin([EMPTY, UNKNOWN]), "people": species.isin(PRIVATE)}
    masks["reviewed"] = study.records["reviewed"]
    is_selected = masks.get(visit_filter.kind, ~species.isin(NO_ANIMAL))
    if visit_filter.stations:
        is_selected &= study.records["station"].isin(visit_filter.stations)
    if visit_filter.species and visit_filter.kind not in ("empty", "people"):
        is_selected &= species.isin(visit_filter.species)
    records = study.records[is_selected].assign(taken=study.records["time"])
    synthetic_times = (records["photo"].to_numpy() * 10**7 + 10**10).astype("datetime64[s]")
    records["time"] = records["time"].fillna(pd.Series(synthetic_times, records.index))
    visits = find_visits(records, study.settings.gap_minutes, only_animals=False)
    if visit_filter.kind in masks:
        visits = visits.sort_values("reviewed", kind="stable")
    if visit_filter.kind == "unsure":
        visits = visits[~visits["reviewed"]]
        # Confident detections with no species are the most informative. Labels with no confidence
        # sort last.
        groups = set(map_species_to_groups(study.settings.species).values())
        lacks_species = visits["species"].isin(
            [UNNAMED, *groups.difference(study.settings.species)]
        )
        priority = visits["confidence"].mask(lacks_species, -visits["confidence"])
        visits = visits.loc[priority.sort_values(kind="stable").index[:REVIEW_ROUND_SIZE]]
    return visits, records


def save_review_updates(survey: Survey, updates: Sequence[TrapReviewUpdate]) -> None:
    """Store `updates` in order in one transaction, then recompute the species proposals."""
    with open_trap_transaction(survey) as db:
        for update in updates:
            store.write_decisions(db, update.sightings)
            store.write_photo_labels(db, update.photos)
            detail_store.write_group_sizes(db, update.counts)
            tags = [
                (photo_id, sighting_id, *map(normalise_tag, texts, TAG_COLUMNS, strict=True))
                for photo_id, sighting_id, *texts in update.tags
            ]
            detail_store.write_tags(db, tags, is_imported=False)
    propose_species(survey)
