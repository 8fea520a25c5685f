"""Convert a survey's review decisions into annotated images for fine-tuning,
evaluation or export.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from wildsurvey.detection.stitching import suppress_duplicates
from wildsurvey.geometry.boxes import (
    BOX_COLUMNS,
    are_points_in_boxes,
    compute_box_centres,
    compute_box_lengths,
    create_empty_boxes,
)
from wildsurvey.networks.backends import Detector, load_detector
from wildsurvey.review.annotations import resolve_annotations
from wildsurvey.species.species_list import build_label_map
from wildsurvey.store import audits, decisions, runs
from wildsurvey.training.datasets.labels import LabelledImage, merge_class_names
from wildsurvey.training.finetuning.annotated_images import MIN_ANIMALS_PER_SPECIES, AnnotatedImage
from wildsurvey.values import UNNAMED_SPECIES, Detections, Floats
from wildsurvey.workflows.results import Results, georeference_annotations

_MAX_PSEUDO_LABELS_PER_SPECIES = 40
_GRID_CELLS_PER_SIDE = 8


@dataclass(frozen=True, eq=False)
class ReviewData:
    """A survey's current annotations and its completed audit tiles."""

    results: Results
    annotations: pd.DataFrame
    """Columns: image_id, the box coordinates, verdict and species. Oldest first."""
    tiles: pd.DataFrame
    """Columns: image_id and shape (in pixels)."""

    @property
    def animals(self) -> pd.Series:
        """Number of confirmed animals, indexed by species."""
        return self.annotations["species"][
            self.annotations["verdict"] == "confirmed"
        ].value_counts()

    @property
    def rejection_count(self) -> int:
        """Number of rejected annotations."""
        return int((self.annotations["verdict"] == "rejected").sum())

    @property
    def classes(self) -> tuple[str, ...]:
        """The model's classes, followed by the species that reviewers added."""
        return merge_class_names(self.results.model.classes, sorted(self.animals.index))


def read_review_data(results: Results) -> ReviewData:
    """Load the current annotations and completed audit tiles.

    If any confirmed animal has a species, those without one are relabelled "unsure": they are known
    only not to be background.
    """
    with results.survey.connect() as db:
        annotations = georeference_annotations(
            results.raw, resolve_annotations(decisions.read_decisions(db))
        )
        tiles = [
            audits.read_audit_record(db, audit_id).tiles
            for audit_id, _ in audits.read_audit_parameters(db)
        ]
    is_animal, is_unnamed = (
        annotations["verdict"] == "confirmed",
        annotations["species"] == UNNAMED_SPECIES,
    )
    if (is_animal & ~is_unnamed).any():
        annotations = annotations.assign(
            verdict=annotations["verdict"].mask(is_animal & is_unnamed, "unsure")
        )
    image_ids = dict(zip(results.images["content_id"], results.images.index, strict=True))
    completed_tiles = [
        (image_ids[content_id], shape)
        for audit_tiles in tiles
        for content_id, shape in audit_tiles.loc[
            audit_tiles["searched"], ["content_id", "shape"]
        ].to_numpy()
        if content_id in image_ids
    ]
    return ReviewData(
        results, annotations, pd.DataFrame(completed_tiles, columns=["image_id", "shape"])
    )


def load_configured_detector(results: Results, model_path: Path) -> Detector:
    """Load a detector with the survey's scale, and with its classes mapped to the survey's species
    names.
    """
    detector = load_detector(model_path).replace_scale(results.settings.scale)
    return detector.rename_classes(build_label_map(results.species_list))


def collect_annotated_images(
    review_data: ReviewData, *, with_pseudo_labels: bool = False
) -> list[AnnotatedImage]:
    """Return the annotations of each reviewed image, in a deterministic shuffled order.

    `with_pseudo_labels` prepends the most confident unreviewed detections of species that have too
    few confirmed animals.
    """
    image_ids = sorted({*review_data.annotations["image_id"], *review_data.tiles["image_id"]})
    with review_data.results.survey.connect() as db:
        low_confidence_detections = runs.read_detections(
            db, 0, max_confidence=review_data.results.confidence
        )
    annotated_images = [
        _annotate_reviewed_image(review_data, image_id, low_confidence_detections)
        for image_id in np.random.default_rng(0).permutation(image_ids).tolist()
    ]
    return (
        [*_generate_pseudo_labels(review_data, low_confidence_detections), *annotated_images]
        if with_pseudo_labels
        else annotated_images
    )


def _annotate_reviewed_image(
    review_data: ReviewData, image_id: int, low_confidence_detections: pd.DataFrame
) -> AnnotatedImage:
    results = review_data.results
    annotations = review_data.annotations[review_data.annotations["image_id"] == image_id]
    # Of duplicate annotations, which separate runs can produce, keep the latest.
    order = np.arange(len(annotations))
    annotations = annotations.iloc[
        suppress_duplicates(
            Detections(annotations[BOX_COLUMNS].to_numpy(), 1.0 * order, order)
        ).class_ids
    ]
    animals, rejected, unsure = (
        annotations[annotations["verdict"] == verdict]
        for verdict in ("confirmed", "rejected", "unsure")
    )
    shapes = review_data.tiles["shape"][review_data.tiles["image_id"] == image_id]
    audited_regions = np.vstack([create_empty_boxes(), *map(_fill_with_rectangles, shapes)])
    detections = results.detections[results.detections["image_id"] == image_id]
    low_confidence_boxes = _select_image_boxes(low_confidence_detections, image_id)
    undecided_boxes = np.vstack(
        [
            detections.loc[detections["review"] != "rejected", BOX_COLUMNS].to_numpy(),
            low_confidence_boxes[
                ~are_points_in_boxes(compute_box_centres(low_confidence_boxes), audited_regions)
            ],
            _project_other_views(results, image_id)
            if len(audited_regions)
            else create_empty_boxes(),
        ]
    )
    undecided_boxes = undecided_boxes[
        ~are_points_in_boxes(
            compute_box_centres(undecided_boxes), annotations[BOX_COLUMNS].to_numpy()
        )
    ]
    ignored_boxes = np.vstack([unsure[BOX_COLUMNS].to_numpy(), undecided_boxes])
    return _build_annotated_image(
        review_data,
        image_id,
        animals,
        rejected[BOX_COLUMNS].to_numpy(),
        ignored_boxes,
        audited_regions,
    )


def _generate_pseudo_labels(
    review_data: ReviewData, low_confidence_detections: pd.DataFrame
) -> Iterator[AnnotatedImage]:
    """Yield pseudo-labelled images for rarely reviewed species, to prevent
    catastrophic forgetting.
    """
    objects, views = review_data.results.objects, review_data.results.detections
    decided = objects[objects["review"].isin(["confirmed", "rejected"])]
    is_correct = (decided["review"] == "confirmed") & (decided["species"] == decided["detected_as"])
    unreliable_species = (
        is_correct.groupby(decided["detected_as"])
        .mean()
        .loc[lambda precision: precision < 0.5]
        .index
    )
    reviewed_species = review_data.animals.loc[lambda count: count >= MIN_ANIMALS_PER_SPECIES].index
    class_names = {name.casefold() for name in review_data.classes}
    unreviewed = objects[
        objects["animal_id"].notna()
        & objects["since"].isna()
        & ~objects["species"].isin([*unreliable_species, *reviewed_species, UNNAMED_SPECIES])
    ]
    unreviewed = unreviewed.assign(
        species=unreviewed["species"].where(
            unreviewed["species"].str.casefold().isin(class_names), unreviewed["label"]
        )
    )
    top_detections = (
        unreviewed.sort_values("confidence").groupby("species").tail(_MAX_PSEUDO_LABELS_PER_SPECIES)
    )
    for image_id, animals in top_detections.groupby("image_id"):
        ignored_boxes = np.vstack(
            [
                _select_image_boxes(views.drop(animals.index), image_id),
                _select_image_boxes(low_confidence_detections, image_id),
            ]
        )
        annotated_image = _build_annotated_image(
            review_data,
            image_id,
            animals,
            create_empty_boxes(),
            ignored_boxes,
            create_empty_boxes(),
        )
        yield AnnotatedImage(annotated_image.labels, annotated_image.info, is_pseudo_labelled=True)


def _build_annotated_image(
    review_data: ReviewData,
    image_id: int,
    animals: pd.DataFrame,
    hard_negatives: Floats,
    ignored_boxes: Floats,
    audited_regions: Floats,
) -> AnnotatedImage:
    path, info = review_data.results.images.loc[image_id, ["path", "info"]]
    class_index = pd.Index([name.casefold() for name in review_data.classes])
    class_ids = class_index.get_indexer(animals["species"].str.casefold())
    boxes = animals[BOX_COLUMNS].to_numpy()
    size = info.width, info.height
    return AnnotatedImage(
        LabelledImage(
            path, *size, boxes, class_ids, hard_negatives, ignored_boxes, audited_regions
        ),
        info,
    )


def _select_image_boxes(rows: pd.DataFrame, image_id: int) -> Floats:
    return np.asarray(rows.loc[rows["image_id"] == image_id, BOX_COLUMNS], float)


def _project_other_views(results: Results, image_id: int) -> Floats:
    """Return boxes in this image around animals detected only in other images, which reviewers need
    not annotate again.
    """
    placement, animals = results.images.at[image_id, "info"].placement, results.animals
    if placement is None:
        return create_empty_boxes()
    lonlat = animals[["longitude", "latitude"]].to_numpy(float)
    groups_in_image = results.detections["group"][results.detections["image_id"] == image_id]
    is_selected = shapely.contains_xy(results.images.geometry[image_id], lonlat)
    is_selected &= ~animals["group"].isin(groups_in_image).to_numpy()
    centres, radii = (
        placement.to_pixels(lonlat[is_selected]),
        compute_box_lengths(animals[BOX_COLUMNS].to_numpy()[is_selected]),
    )
    return np.hstack([centres - radii[:, None], centres + radii[:, None]])


def _fill_with_rectangles(shape: shapely.Geometry) -> Floats:
    """Return boxes inside `shape`: its bounds if rectangular, or else cells of a grid."""
    x1, y1, x2, y2 = shape.bounds
    if shape.area > 0.99 * (x2 - x1) * (y2 - y1):
        return np.array([shape.bounds])
    step = np.array([x2 - x1, y2 - y1]) / _GRID_CELLS_PER_SIDE
    corners = np.indices((_GRID_CELLS_PER_SIDE, _GRID_CELLS_PER_SIDE)).reshape(2, -1).T * step + (
        x1,
        y1,
    )
    cells = np.hstack([corners, corners + step])
    return np.asarray(cells[shapely.covers(shape.buffer(1), shapely.box(*cells.T))])
