"""Record review decisions, which persist across detection runs."""

import getpass
import uuid
from collections.abc import Iterable, Sequence
from typing import get_args

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wildsurvey.errors import SurveyError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.io.validation_errors import format_field_error
from wildsurvey.review.annotations import CONFIRMED, FIRST_ADDED_ID
from wildsurvey.species.species_list import NormalisedName, build_alias_map
from wildsurvey.store import audits, decisions
from wildsurvey.store.decisions import Box, Decision, Verdict
from wildsurvey.store.surveys import Survey
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.workflows.checking import GuidedAudit
from wildsurvey.workflows.results import Results

SIMULATED_REVIEWER = "Simulation (ground truth)"
"""The reviewer name on the sample's pre-answered audit."""


_BOXES_ADAPTER = TypeAdapter(list[Box])


class TileReview(BaseModel):
    """Sets or clears the completed flag (`searched`) of one tile in the audit
    whose id is `check`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    check: int = Field(ge=0, lt=2**53)
    tile: int = Field(ge=0, lt=2**53)
    searched: bool = True
    reviewer: NormalisedName = ""


def save_reviews(survey: Survey, reviews: Sequence[Decision | TileReview]) -> None:
    """Store decisions and tile reviews in order, in one transaction."""
    with survey.connect() as db, decisions.open_review_transaction(db):
        decisions.add_decisions(db, (review for review in reviews if isinstance(review, Decision)))
        for review in reviews:
            if isinstance(review, TileReview):
                audits.set_tile_status(
                    db, review.check, review.tile, review.searched, review.reviewer
                )


def decide(
    results: Results,
    detection_ids: Iterable[int],
    verdict: Verdict,
    species: str | None = None,
    *,
    reviewer: str | None = None,
    check: GuidedAudit | None = None,
) -> None:
    """Record `verdict`, and optionally `species`, for the animals of `detection_ids`. "unreviewed"
    reverts a decision.

    Pass `check` only when reviewing detections sampled by that audit. `reviewer` defaults to the
    operating system user name. Raises SurveyError for an unknown id, verdict or species.
    """
    if verdict not in get_args(Verdict):
        raise SurveyError(f"verdict cannot be {verdict!r}. Use {', '.join(get_args(Verdict))}.")
    ids = _validate_ids("detection_ids", detection_ids, results.detections.index)
    rows = build_decision_fields(results, results.detections.loc[ids])
    changes: dict[str, object] = {"verdict": verdict, "check": check.stored.id if check else None}
    if species not in (None, ""):
        changes["species"] = _resolve_species_name(results, species)
    _save_decisions(results, reviewer, [row | changes for row in rows.to_dict("records")])


def add_animals(
    results: Results, image_id: int, boxes: Iterable[Box], species: str, reviewer: str | None = None
) -> None:
    """Add confirmed animals that the detector missed, as pixel boxes (x1, y1, x2, y2) in one image.

    Raises SurveyError if `species` is not listed, `image_id` is not a processed image, or a box is
    invalid or has its centre outside the image.
    """
    _validate_ids("image_id", [image_id], results.images.index[results.images["searched"]])
    info = results.images.at[image_id, "info"]
    try:
        boxes = _BOXES_ADAPTER.validate_python(boxes)
    except ValidationError as error:
        raise SurveyError("boxes must be a list of (x1, y1, x2, y2), in pixels.") from error
    for x1, y1, x2, y2 in boxes:
        if not (0 <= x1 + x2 <= 2 * info.width and 0 <= y1 + y2 <= 2 * info.height):
            raise SurveyError(
                f"The box {x1:g}, {y1:g}, {x2:g}, {y2:g} is outside image {image_id}, which is "
                f"{info.width} by {info.height} pixels."
            )
    common_fields = {
        "content_id": results.images.at[image_id, "content_id"],
        "found": None,
        "verdict": CONFIRMED,
        "species": _resolve_species_name(results, species),
    }
    _save_decisions(
        results, reviewer, [common_fields | {"mark": uuid.uuid4().hex, "box": box} for box in boxes]
    )


def finish_tiles(check: GuidedAudit, positions: Iterable[int], reviewer: str | None = None) -> None:
    """Record that all missed animals are annotated in the audit tiles whose indices are
    `positions`. Raises SurveyError for an index that is not in the sample.
    """
    reviewer_name = reviewer or get_user_name()
    reviews = [
        TileReview(check=check.stored.id, tile=tile_index, reviewer=reviewer_name)
        for tile_index in _validate_ids("positions", positions, check.stored.tiles.index)
    ]
    save_reviews(check.results.survey, reviews)


def build_decision_fields(results: Results, detections: pd.DataFrame) -> pd.DataFrame:
    """Return the fields of a decision on each detection: mark (annotation id), content_id, box,
    found (the detector's box, or None) and species.
    """
    content_ids = detections["image_id"].map(results.images["content_id"])
    detected = results.raw.detections.loc[
        detections.index[detections.index < FIRST_ADDED_ID], BOX_COLUMNS
    ]
    original_boxes = dict(zip(detected.index, detected.to_numpy().tolist(), strict=True))
    # Annotation ids are deterministic, so concurrent sessions give one box the same id.
    annotation_ids = [
        annotation_id
        or f"{content_id} "
        f"{' '.join(f'{coordinate:.1f}' for coordinate in original_boxes[detection_id])}"
        for detection_id, annotation_id, content_id in zip(
            detections.index, detections["mark"], content_ids, strict=True
        )
    ]
    box_columns = {
        "box": detections[BOX_COLUMNS].to_numpy().tolist(),
        "found": [original_boxes.get(detection_id) for detection_id in detections.index],
    }
    return detections[["species"]].assign(
        mark=annotation_ids,
        content_id=content_ids,
        **{
            name: pd.Series(values, detections.index, object)
            for name, values in box_columns.items()
        },
    )


def get_default_reviewer(survey: Survey) -> str:
    """Return the survey's most recent human reviewer, or else the operating system user name."""
    with survey.connect() as db:
        reviewer = decisions.read_last_reviewer(db)
    return get_user_name() if reviewer in ("", SIMULATED_REVIEWER) else reviewer


def get_user_name() -> str:
    """Return the operating system user name, or "" if it is unavailable."""
    try:
        return getpass.getuser()
    except KeyError, OSError:
        return ""


def _validate_ids(parameter_name: str, ids: Iterable[int], valid_ids: pd.Index) -> list[int]:
    """Return `ids` as a list. Raise SurveyError unless each is an integer in `valid_ids`."""
    if not isinstance(ids, Iterable) or isinstance(ids, str):
        raise SurveyError(f"{parameter_name} must be a list of integers, not {ids!r}.")
    ids = list(ids)
    for value in ids:
        if not isinstance(value, int | np.integer) or isinstance(value, bool):
            raise SurveyError(f"{parameter_name} takes integers, not {value!r}.")
        if value not in valid_ids:
            raise SurveyError(
                f"{parameter_name}: {value} is not in these results. Take it from the index of the "
                "current results."
            )
    return list(map(int, ids))


def _resolve_species_name(results: Results, name: object) -> str:
    canonical_names = build_alias_map(results.species_list) | {UNNAMED_SPECIES: UNNAMED_SPECIES}
    if not isinstance(name, str) or name.casefold() not in canonical_names:
        raise SurveyError(f"'{name}' is not on the survey's species list. Add it there first.")
    return canonical_names[name.casefold()]


def _save_decisions(
    results: Results, reviewer: str | None, rows: Sequence[dict[str, object]]
) -> None:
    context_fields = {
        "reviewer": reviewer or get_user_name(),
        "run": results.run_id,
        "confidence": results.confidence,
    }
    try:
        validated_decisions = [
            Decision.model_validate(row | context_fields | {"key": uuid.uuid4().hex})
            for row in rows
        ]
    except ValidationError as error:
        raise SurveyError(f"The decision cannot be saved. {format_field_error(error)}") from error
    save_reviews(results.survey, validated_decisions)
