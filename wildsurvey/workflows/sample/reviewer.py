"""A simulated reviewer that decides from ground truth."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_centres
from wildsurvey.store.surveys import Survey
from wildsurvey.tracking.animals import find_overlapping_boxes, match_pairs_greedily
from wildsurvey.workflows.checking import GuidedAudit, read_check
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.reviewing import add_animals, decide, finish_tiles


class SimulatedReviewer:
    """Review a survey from `truth`, which has one row per view of an animal.

    Its columns are `image_id`, the box, `species` and the `animal` identifier. Decisions are
    recorded under `name`, which defaults to the operating system user name.
    """

    def __init__(
        self, survey: Survey, truth: pd.DataFrame, min_iou: float = 0.3, name: str | None = None
    ) -> None:
        self.survey, self.truth, self.name = survey, truth.reset_index(drop=True), name
        counted_objects = load_results(survey).raw.objects.dropna(subset="detected_as")
        pairs = find_overlapping_boxes(counted_objects, self.truth)
        pairs = pairs[pairs["iou"] >= min_iou]
        pairs = pairs.assign(cost=-pairs["iou"], animal=pairs["row"].map(self.truth["animal"]))
        pairs = match_pairs_greedily(pairs, "animal", "detection")
        self.species = pd.Series(self.truth["species"][pairs["row"]].to_numpy(), pairs["detection"])
        self.missed_boxes = self.truth[~self.truth["animal"].isin(pairs["animal"])]

    def review_detections(
        self, detection_ids: Iterable[int], audit: GuidedAudit | None = None
    ) -> None:
        """Confirm each detection that matches a true box, with its true species. Reject the
        rest.
        """
        results = load_results(self.survey)
        true_species = self.species.reindex(list(detection_ids)).fillna("")
        for species in sorted(true_species.unique()):
            decide(
                results,
                true_species.index[true_species == species],
                "confirmed" if species else "rejected",
                species,
                reviewer=self.name,
                check=audit,
            )

    def run_audit(self, detection_count: int, tile_count: int) -> Results:
        """Continue the current audit, which must exist, until `detection_count` detections and
        `tile_count` tiles are reviewed.
        """
        audit = read_check(load_results(self.survey))
        assert audit is not None
        queue = audit.queue.iloc[:detection_count]
        self.review_detections(queue.index[~queue["answered"]], audit)
        results, sampled_tiles = audit.results, audit.stored.tiles[audit.tiles_done : tile_count]
        box_centres = compute_box_centres(self.missed_boxes[BOX_COLUMNS].to_numpy())
        content_ids = self.missed_boxes["image_id"].map(results.images["content_id"]).to_numpy()
        is_in_sampled_tile = np.zeros(len(box_centres), bool)
        for content_id, shape in sampled_tiles[["content_id", "shape"]].to_numpy():
            is_in_sampled_tile |= (content_ids == content_id) & shapely.contains_xy(
                shape, box_centres
            )
        for _, rows in self.missed_boxes[is_in_sampled_tile].groupby(["image_id", "species"]):
            image_id, species = rows[["image_id", "species"]].iloc[0]
            boxes = rows[BOX_COLUMNS].to_numpy().tolist()
            add_animals(results, image_id, boxes, species, self.name)
        self.missed_boxes = self.missed_boxes[~is_in_sampled_tile]
        finish_tiles(audit, sampled_tiles.index, self.name)
        return load_results(self.survey)
