"""Score detections against ground-truth boxes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import shapely

from wildsurvey.geometry.boxes import (
    are_points_in_boxes,
    compute_box_centres,
    compute_box_lengths,
    compute_pairwise_iou,
)
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.values import Detections, Flags, Floats, Ints

MATCH_IOU = 0.3
"""Low, because animals are small and their labels loose."""
_AP_IOUS = np.linspace(0.5, 0.95, 10)
_CURVE_THRESHOLDS = np.arange(1, 50) / 50
_CALIBRATION_BINS = np.linspace(0.1, 1, 10)
_SIZE_NAMES = np.array(["under 20 px", "20-50 px", "over 50 px"])


@dataclass(frozen=True)
class Score:
    """Counts and ratios at one threshold. A ratio is None if its denominator is 0."""

    animals: int
    detections: int
    true_positives: int
    precision: float | None
    recall: float | None
    f1: float | None
    count_error: float | None


@dataclass(frozen=True)
class Curve:
    """Precision and recall at each confidence that leaves any detection."""

    confidence: list[float]
    precision: list[float]
    recall: list[float]


@dataclass(frozen=True)
class Evaluation(Score):
    """The overall score, at IoU 0.3 with the right species, and its breakdowns."""

    confidence: float
    images: int
    f1_any_species: float | None
    map50: float | None
    map50_95: float | None
    false_per_true: float | None
    false_per_megapixel: float
    best_confidence: float
    ap50_by_species: dict[str, float]
    f1_any_species_by_source: dict[str, float | None]
    by_species: dict[str, Score]
    by_source: dict[str, Score]
    by_size: dict[str, Score]
    confusion: dict[str, dict[str, int]]
    """Counts of predicted species for each true species."""
    on_ground: dict[str, int]
    """Number of detections of each species that match no animal."""
    curves: dict[str, Curve]
    calibration_error: float | None
    """Expected calibration error, over nine confidence bins from 0.1 to 1."""


def match_boxes(
    detections: Detections, boxes: Floats, class_ids: Ints | None, ious: Floats
) -> Ints:
    """Match detections to `boxes` one to one, greedily by descending confidence.

    Return box indices, or -1, of shape (detections, thresholds in `ious`). If `class_ids` is None,
    classes are ignored.
    """
    i, j, iou = compute_pairwise_iou(detections.boxes, boxes)
    if class_ids is not None:
        iou = np.where(detections.class_ids[i] == class_ids[j], iou, 0)
    order = np.lexsort((-iou, i, -detections.scores[i]))
    matches = np.full((len(detections), len(ious)), -1)
    for column, min_iou in enumerate(ious):
        matched_boxes = set()
        for pair in order[iou[order] >= min_iou]:
            if matches[i[pair], column] < 0 and j[pair] not in matched_boxes:
                matches[i[pair], column] = j[pair]
                matched_boxes.add(j[pair])
    return matches


def find_true_positives(image: LabelledImage, detections: Detections) -> Flags:
    """Return whether each detection matches a box of its class at `MATCH_IOU`."""
    return match_boxes(detections, image.boxes, image.class_ids, np.array([MATCH_IOU]))[:, 0] >= 0


def match_any_species(image: LabelledImage, detections: Detections) -> Ints:
    """Return the index of each detection's matching box of any class, or -1."""
    return match_boxes(detections, image.boxes, None, np.array([MATCH_IOU]))[:, 0]


def prepare_for_scoring(
    image: LabelledImage, detections: Detections
) -> tuple[LabelledImage, Detections]:
    """Return `image` and `detections` without unmatched detections in ignored or unannotated
    regions.

    A point label has no size, so its box takes the size of the most confident detection covering
    it.
    """
    if image.points is not None:
        boxes, point_boxes = image.boxes.copy(), np.tile(image.points, 2)
        i, j = shapely.STRtree(shapely.points(image.points)).query(shapely.box(*detections.boxes.T))
        order = np.argsort(-detections.scores[i], kind="stable")
        rows, best_indices = np.unique(j[order], return_index=True)
        covering_boxes = detections.boxes[i[order][best_indices]]
        boxes[rows] = (
            point_boxes[rows] + covering_boxes - np.tile(compute_box_centres(covering_boxes), 2)
        )
        image = replace(image, boxes=boxes)
    if image.annotated_regions is None and not len(image.ignored_boxes):
        return image, detections
    is_scorable = image.is_annotated(detections.centres) & ~are_points_in_boxes(
        detections.centres, image.ignored_boxes
    )
    return image, detections[is_scorable | (match_any_species(image, detections) >= 0)]


def score_detections(
    results: Sequence[tuple[LabelledImage, Detections]], classes: Sequence[str], confidence: float
) -> Evaluation:
    """Compute metrics at the `confidence` threshold. All class ids must index `classes`."""
    names = np.array(classes)
    tables = [_tabulate_matches(image, detections, names) for image, detections in results]
    truth = pd.concat([table for table, _ in tables], ignore_index=True)
    ranked = pd.concat([table for _, table in tables], ignore_index=True)
    ranked = ranked.sort_values("score", ascending=False, kind="stable")
    accepted = ranked[ranked["score"] >= confidence]
    overall = _compute_score(len(truth), accepted["hit"])
    false_positive_count = overall.detections - overall.true_positives
    precisions = {
        name: [
            _compute_average_precision(ranked.loc[ranked["species"] == name, i], count)
            for i in _AP_IOUS
        ]
        for name, count in sorted(truth["species"].value_counts().items())
    }
    mean_precisions = np.mean([*precisions.values()], axis=0) if precisions else None
    any_species = _score_by_column(truth, accepted.assign(hit=accepted["truly"] != ""), "source")
    matched = accepted[accepted["truly"] != ""]
    return Evaluation(
        **vars(overall),
        confidence=confidence,
        images=len(results),
        f1_any_species=_compute_score(len(truth), accepted["truly"] != "").f1,
        map50=None if mean_precisions is None else float(mean_precisions[0]),
        map50_95=None if mean_precisions is None else float(mean_precisions.mean()),
        ap50_by_species={name: values[0] for name, values in precisions.items()},
        f1_any_species_by_source={name: score.f1 for name, score in any_species.items()},
        false_per_true=_divide_or_none(false_positive_count, overall.true_positives),
        false_per_megapixel=false_positive_count
        * 1e6
        / sum(image.width * image.height for image, _ in results),
        best_confidence=_choose_threshold(ranked, len(truth), confidence),
        by_species=_score_by_column(truth, accepted, "species"),
        by_source=_score_by_column(truth, accepted, "source"),
        by_size=_score_by_column(truth, accepted, "size"),
        confusion={
            true_species: rows["species"].value_counts().to_dict()
            for true_species, rows in matched.groupby("truly")
        },
        on_ground=accepted.loc[accepted["truly"] == "", "species"].value_counts().to_dict(),
        curves={
            name: _compute_curve(ranked[ranked["species"] == name], count)
            for name, count in sorted(truth["species"].value_counts().items())
        },
        calibration_error=_compute_calibration_error(ranked),
    )


def _tabulate_matches(
    image: LabelledImage, detections: Detections, names: np.ndarray
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return a table of ground-truth boxes and a table of detections."""
    matches = match_boxes(detections, image.boxes, image.class_ids, np.append(MATCH_IOU, _AP_IOUS))
    any_species = match_any_species(image, detections)
    species, sizes = names[image.class_ids], _classify_sizes(image.boxes)
    is_true_positive = matches[:, 0] >= 0
    # A true positive takes its ground-truth box's size class, so that recall cannot exceed 1.
    detection_sizes = _classify_sizes(detections.boxes)
    detection_sizes[is_true_positive] = sizes[matches[is_true_positive, 0]]
    columns = {
        "species": names[detections.class_ids],
        "source": image.source,
        "size": detection_sizes,
        "score": detections.scores,
        "hit": is_true_positive,
        "truly": np.append(species, "")[any_species],
        **dict(zip(_AP_IOUS, (matches[:, 1:] >= 0).T, strict=True)),
    }
    truth = pd.DataFrame({"species": species, "source": image.source, "size": sizes})
    return truth, pd.DataFrame(columns)


def _classify_sizes(boxes: Floats) -> np.ndarray:
    """Return each box's size class, split at a longer side of 20 and 50 pixels."""
    lengths = compute_box_lengths(boxes)
    return np.asarray(_SIZE_NAMES[(lengths >= 20).astype(int) + (lengths > 50)])


def _compute_score(animal_count: int, is_true_positive: pd.Series) -> Score:
    true_positive_count, detection_count = int(is_true_positive.sum()), len(is_true_positive)
    return Score(
        animals=animal_count,
        detections=detection_count,
        true_positives=true_positive_count,
        precision=_divide_or_none(true_positive_count, detection_count),
        recall=_divide_or_none(true_positive_count, animal_count),
        f1=_divide_or_none(2 * true_positive_count, detection_count + animal_count),
        count_error=_divide_or_none(detection_count - animal_count, animal_count),
    )


def _score_by_column(truth: pd.DataFrame, accepted: pd.DataFrame, column: str) -> dict[str, Score]:
    return {
        name: _compute_score(
            int((truth[column] == name).sum()), accepted.loc[accepted[column] == name, "hit"]
        )
        for name in sorted({*truth[column], *accepted[column]})
    }


def _compute_average_precision(ranked_true_positives: pd.Series, animal_count: int) -> float:
    """The area under the precision envelope, over every recall step (Everingham et al. 2010)."""
    is_true_positive = ranked_true_positives.to_numpy(bool)
    precision = is_true_positive.cumsum() / np.arange(1, len(is_true_positive) + 1)
    return float(
        np.maximum.accumulate(precision[::-1])[::-1][is_true_positive].sum() / animal_count
    )


def _compute_curve(ranked: pd.DataFrame, animal_count: int) -> Curve:
    """Return precision and recall by threshold, from detections in descending score order."""
    counts = np.searchsorted(-ranked["score"].to_numpy(float), -_CURVE_THRESHOLDS, "right")
    thresholds, counts = _CURVE_THRESHOLDS[counts > 0], counts[counts > 0]
    true_positive_count = ranked["hit"].to_numpy(bool).cumsum()[counts - 1]
    return Curve(
        *(
            line.round(4).tolist()
            for line in (
                thresholds,
                true_positive_count / counts,
                true_positive_count / animal_count,
            )
        )
    )


def _compute_calibration_error(ranked: pd.DataFrame) -> float | None:
    bins = pd.cut(ranked["score"], _CALIBRATION_BINS)
    bin_errors = (ranked["score"] - ranked["hit"]).groupby(bins).sum()
    return _divide_or_none(float(bin_errors.abs().sum()), int(bins.notna().sum()))


def _choose_threshold(ranked: pd.DataFrame, animal_count: int, default: float) -> float:
    """Return the median of the thresholds with near-maximal F1, as the exact maximum is noisy."""
    thresholds = np.arange(10, 91) / 100
    f1 = np.array(
        [
            _compute_score(animal_count, ranked["hit"][ranked["score"] >= threshold]).f1 or 0
            for threshold in thresholds
        ]
    )
    return round(float(np.median(thresholds[f1 >= f1.max() - 0.002])), 2) if f1.any() else default


def _divide_or_none(numerator: float, denominator: float) -> float | None:
    return numerator / denominator if denominator else None
