"""Load the progress and results of a survey's audit (the "guided check" in the user interface)."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_centres
from wildsurvey.geometry.geodesy import find_containing_shapes
from wildsurvey.review.annotations import FIRST_ADDED_ID
from wildsurvey.review.audit_sampling import (
    MIN_GROUP_SAMPLE_SIZE,
    order_detections,
    select_audit_sample,
)
from wildsurvey.review.correction import AuditedTiles, AuditSample
from wildsurvey.store import audits
from wildsurvey.store.audits import AuditRecord
from wildsurvey.values import Floats, Ints
from wildsurvey.workflows.drawing import compute_audit_fingerprint
from wildsurvey.workflows.imagery.georeferencing import project_pixels_to_lonlat
from wildsurvey.workflows.results import Results, cache_in_results

MIN_AUDIT_ITEMS = 100
"""Minimum number of detections, and of tiles, before an estimate is assessed for quoting, because
stopping earlier biases it.
"""
MIN_MANUAL_PHOTOS = 30
_PROVISIONAL_GROUP_SIZE, _PROVISIONAL_TILE_COUNT = 5, 10
AuditStage = Literal["begun", "provisional", "enough"]


@dataclass(frozen=True, eq=False)
class GuidedAudit:
    """An audit whose sample matches the survey's current detections and imagery."""

    results: Results
    stored: AuditRecord
    queue: pd.DataFrame
    """The sampled detections in review order, indexed by id. Columns: `row` (index into
    `Results.objects`), `group`, `answered` (in this audit) and `decided` (by any review).
    """
    labels: pd.Index
    """The model label of each group."""

    @property
    def is_manual(self) -> bool:
        """Whether this is a manual count, whose tiles are whole photos and whose queue is empty."""
        return self.stored.parameters.is_manual

    @cached_property
    def detections_done(self) -> int:
        """Number of reviewed detections that count towards the random sample."""
        return int(self._is_sampled.sum())

    @property
    def tiles_done(self) -> int:
        """Number of consecutive completed tiles from the start of the sample."""
        return int(self.stored.tiles["searched"].cummin().sum())

    @property
    def detections_needed(self) -> int:
        """Number of detections required for the "enough" stage, including 30 per label."""
        group_sizes = self.queue["group"].value_counts()
        return min(
            max(MIN_AUDIT_ITEMS, int(group_sizes.clip(upper=MIN_GROUP_SAMPLE_SIZE).sum())),
            len(self.queue),
        )

    @property
    def tiles_needed(self) -> int:
        """Number of tiles required for the "enough" stage."""
        return min(MIN_MANUAL_PHOTOS if self.is_manual else MIN_AUDIT_ITEMS, len(self.stored.tiles))

    @cached_property
    def stage(self) -> AuditStage:
        """Progress against the minimum sample sizes. The "begun" stage yields no corrected
        estimate.
        """
        groups = (
            pd.Series(self._is_sampled).groupby(self.queue["group"].to_numpy()).agg(["sum", "size"])
        )

        def meets_minimums(min_per_group: int, min_detections: int, min_tiles: int) -> bool:
            """Return whether the audit has at least these numbers of reviewed items."""
            meets_totals = self.detections_done >= min_detections and self.tiles_done >= min_tiles
            return meets_totals and bool(
                (groups["sum"] >= groups["size"].clip(upper=min_per_group)).all()
            )

        if meets_minimums(MIN_GROUP_SAMPLE_SIZE, self.detections_needed, self.tiles_needed):
            return "enough"
        return (
            "provisional"
            if meets_minimums(
                _PROVISIONAL_GROUP_SIZE, 0, min(_PROVISIONAL_TILE_COUNT, self.tiles_needed)
            )
            else "begun"
        )

    def collect_results(self, fraction: float = 1.0) -> AuditSample:
        """Return the audit data for the correction estimator, using only the first `fraction` of
        the completed items.
        """
        objects, queue, sample = self.results.objects, self.queue, self.stored.parameters
        groups, is_sampled = np.full(len(objects), -1), np.zeros(len(objects), bool)
        groups[queue["row"]] = queue["group"]
        answered = queue[self._is_sampled]
        by_group = answered.groupby("group")["row"]
        is_in_fraction = by_group.cumcount() < np.ceil(fraction * by_group.transform("size")).clip(
            2
        )
        is_sampled[answered["row"][is_in_fraction]] = True
        tile_count = math.ceil(fraction * self.tiles_done)
        audited_tiles = AuditedTiles(
            self.stored.tiles["weight"].to_numpy()[:tile_count],
            [*self.stored.tiles["key"], sample.last_key or math.inf][tile_count],
            sample.bare_weight,
            sample.crowd,
            {
                group: sample.weights_at_detections[label]
                for group, label in enumerate(self.labels)
                if label in sample.weights_at_detections
            },
        )
        is_certain = (objects["since"] <= self.stored.after_decision).to_numpy()
        miss_tile_indices = np.where(
            self._miss_tile_indices < tile_count, self._miss_tile_indices, -1
        )
        return AuditSample(
            is_certain, groups, is_sampled, miss_tile_indices, audited_tiles, self.is_manual
        )

    @cached_property
    def _is_sampled(self) -> np.ndarray:
        """Whether each queue item is in the random sample that corrects the estimate."""
        return select_audit_sample(
            *(self.queue[name].to_numpy() for name in ("group", "answered", "decided"))
        )

    @cached_property
    def _miss_tile_indices(self) -> Ints:
        """Per object, the tile index of a missed animal annotated since sampling, or -1."""
        results, tiles = self.results, self.stored.tiles[: self.tiles_done]
        objects, views = results.objects, results.detections
        is_unsampled = objects["detected_as"].isna() | self.is_manual
        is_miss = is_unsampled & (objects["since"] > self.stored.after_decision)
        views = views[views["group"].isin(objects["group"][is_miss]) & (views["mark"] != "")]
        image_ids = pd.Series(results.images.index, results.images["content_id"])
        corners, shape_indices = shapely.get_coordinates(
            tiles["shape"].to_numpy(), return_index=True
        )
        corners = _to_common_coordinates(
            results, image_ids[tiles["content_id"]].iloc[shape_indices], corners
        )
        shapes = shapely.set_coordinates(tiles["shape"].to_numpy().copy(), corners)
        centres = compute_box_centres(views[BOX_COLUMNS].to_numpy())
        tile_indices = pd.Series(
            find_containing_shapes(
                _to_common_coordinates(results, views["image_id"], centres), shapes
            )
        )
        tile_indices = (
            tile_indices.where(tile_indices >= 0).groupby(views["group"].to_numpy()).min()
        )
        return np.asarray(objects["group"].map(tile_indices).fillna(-1), int)


@cache_in_results("review")
def read_check(results: Results) -> GuidedAudit | None:
    """Return the latest audit that matches `results`, or None.

    A new detection run, confidence threshold or image invalidates earlier audits. A manual count
    is invalidated only by a change to the images.
    """
    if not results.review_revision:
        return None
    with results.survey.connect() as db:
        matching_ids = [
            audit_id
            for audit_id, sample in audits.read_audit_parameters(db)
            if sample.basis
            == compute_audit_fingerprint(
                results, sample.is_manual, has_strip_limits=sample.has_strip_limits
            )
        ]
        if not matching_ids:
            return None
        stored = audits.read_audit_record(db, matching_ids[0])
    objects = results.objects
    is_eligible = objects["detected_as"].notna() & ~(objects["since"] <= stored.after_decision)
    row_indices = np.flatnonzero(is_eligible & (not stored.parameters.is_manual))
    eligible_objects = objects[["label", "check", "since"]].iloc[row_indices]
    assert (eligible_objects.index < FIRST_ADDED_ID).all()
    groups, labels = pd.factorize(eligible_objects["label"], sort=True)
    queue = pd.DataFrame(
        {
            "row": row_indices,
            "group": groups,
            "answered": eligible_objects["check"] >= stored.id,
            "decided": eligible_objects["since"].notna(),
        }
    )
    order = order_detections(stored.parameters.seed, eligible_objects.index.to_numpy(int), groups)
    return GuidedAudit(results, stored, queue.iloc[order], labels)


def has_outdated_audit(results: Results) -> bool:
    """Return whether audits exist but none matches the current detections and imagery."""
    with results.survey.connect() as db:
        return bool(audits.read_audit_parameters(db)) and read_check(results) is None


def _to_common_coordinates(results: Results, image_ids: pd.Series, pixels: Floats) -> Floats:
    """Convert `pixels` to longitude and latitude. Each image without a footprint gets a disjoint
    range outside valid coordinates.
    """
    is_georeferenced = image_ids.isin(results.footprints.index).to_numpy()
    coordinates = pixels + 1e7 * image_ids.to_numpy()[:, None]
    coordinates[is_georeferenced] = project_pixels_to_lonlat(
        results.images, image_ids[is_georeferenced], pixels[is_georeferenced]
    )
    return np.asarray(coordinates)
