"""Fine-tune a detector for one site, and compare it with its parent on holdout data."""

import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from wildsurvey.errors import DatasetError, ModelError
from wildsurvey.networks.backends import Detector, load_detector
from wildsurvey.networks.model_files import read_model_info, write_model_info
from wildsurvey.training.datasets.labels import Split
from wildsurvey.training.evaluation.prediction import Predictions, predict_split
from wildsurvey.training.evaluation.scoring import Score
from wildsurvey.training.finetuning.annotated_images import (
    AnnotatedImage,
    adapt_model_scale,
    extract_annotated_patches,
    split_holdout,
    validate_animal_counts,
)
from wildsurvey.values import Progress, Skipped, ignore_progress
lazy from wildsurvey.training.engine.session import TrainingPlan, run_training

_COMPARISON_SECONDS = 6.0
MIN_ADOPTED_F1 = 0.5
"""Below this, a detector makes over two errors for each animal that it finds and names."""
_MAX_F1_DROP = 0.1
_MAX_PATCH_TIME_FRACTION = 0.3
"""Maximum fraction of the time spent extracting patches."""


@dataclass(frozen=True)
class HoldoutScore:
    """One model's scores on the holdout set."""

    score: Score
    f1_any_species: float
    by_species: dict[str, Score]
    unjudged: int
    """Number of detections in unreviewed regions."""


@dataclass(frozen=True)
class FineTuningResult:
    """Holdout scores before and after fine-tuning, with species matched at IoU 0.3."""

    before: HoldoutScore
    after: HoldoutScore
    animals_taught: int
    searched_share: float
    """Annotated fraction of the holdout area. False positives are counted only there and on
    rejected boxes.
    """
    skipped: list[Skipped]

    @property
    def is_better(self) -> bool:
        """Whether F1 improved while class-agnostic F1 fell by at most `_MAX_F1_DROP`."""
        retains_detection_f1 = (
            self.after.f1_any_species >= self.before.f1_any_species - _MAX_F1_DROP
        )
        return retains_detection_f1 and (self.after.score.f1 or 0) > (self.before.score.f1 or 0)

    @property
    def is_adoptable(self) -> bool:
        """Whether the model is better than its parent and reaches `MIN_ADOPTED_F1`."""
        return self.is_better and (self.after.score.f1 or 0) >= MIN_ADOPTED_F1


def fine_tune_detector(
    annotated_images: Sequence[AnnotatedImage],
    classes: Sequence[str],
    parent: Path,
    output_directory: Path,
    seconds: float,
    *,
    baseline_detector: Detector | None = None,
    confidence: float | None = None,
    progress: Progress = ignore_progress,
) -> FineTuningResult:
    """Fine-tune `parent` into `output_directory` within `seconds`, even if the result is worse.

    `baseline_detector` is the parent with a survey's scale and class names. It is scored at the
    better of its own threshold and `confidence`, since changing a threshold needs no training.
    Raise `ModelError` if the parent is not SE-YOLO, and `DatasetError` if labels are insufficient.
    """
    start_time = time.monotonic()
    reviewed_labels = [
        source_image.labels
        for source_image in annotated_images
        if not source_image.is_pseudo_labelled
    ]
    validate_animal_counts(
        Counter(classes[class_id] for labels in reviewed_labels for class_id in labels.class_ids)
    )
    parent_detector = baseline_detector or load_detector(parent)
    if parent_detector.info.network is None:
        raise ModelError(
            f"{parent.name} is not SE-YOLO, so it cannot be taught here. Choose the built-in "
            "detector, or export the reviewed ground and train it with its own tools."
        )
    scaled_info, zoom = adapt_model_scale(parent_detector.info, annotated_images)

    def report_progress(_: float = 0) -> None:
        progress(min(0.99, (time.monotonic() - start_time) / seconds))

    with tempfile.TemporaryDirectory() as directory:
        reviewed, pseudo_labelled, skipped = [], [], []
        for annotated_image, patches in zip(
            annotated_images,
            extract_annotated_patches(annotated_images, scaled_info, Path(directory)),
            strict=True,
        ):
            report_progress()
            if isinstance(patches, Skipped):
                skipped.append(patches)
            elif annotated_image.is_pseudo_labelled:
                pseudo_labelled += patches
            else:
                reviewed.append(patches)
            has_enough_animals = (
                sum(len(patch.boxes) for patches in reviewed for patch in patches) >= 100
            )
            if (
                has_enough_animals
                and time.monotonic() > start_time + _MAX_PATCH_TIME_FRACTION * seconds
            ):
                break
        if sum(len(patch.boxes) for patches in reviewed for patch in patches) < 2:
            raise DatasetError(f"The reviewed imagery cannot be read. {skipped[0].reason}")
        training_patches, holdout_patches = split_holdout(reviewed)

        split = Split(tuple(classes), training_patches + pseudo_labelled, [])
        details = {"resolution_m": scaled_info.resolution_m}
        plan = TrainingPlan(parent, start_time + seconds - _COMPARISON_SECONDS, details)
        run_training(split, None, output_directory, plan, report_progress)
        holdout_split = replace(split, images=holdout_patches)
        thresholds = dict.fromkeys([None, confidence])
        parent_scores = [
            _score_holdout(
                predict_split(holdout_split, parent_detector.replace_scale(1 / zoom), threshold)
            )
            for threshold in thresholds
        ]
        before = max(parent_scores, key=lambda holdout_score: holdout_score.score.f1 or 0)
        after = _score_holdout(predict_split(holdout_split, load_detector(output_directory)))
    # Set the scale after evaluation, because the patches are already scaled.
    write_model_info(
        output_directory,
        read_model_info(output_directory).model_copy(update={"scale": scaled_info.scale}),
    )
    annotated_fraction = sum(patch.annotated_area_px for patch in holdout_patches) / sum(
        p.width * p.height for p in holdout_patches
    )
    return FineTuningResult(
        before,
        after,
        sum(len(patch.boxes) for patch in training_patches),
        annotated_fraction,
        skipped,
    )


def _score_holdout(predictions: Predictions) -> HoldoutScore:
    scores = predictions.compute_metrics()
    overall = Score(**{field.name: getattr(scores, field.name) for field in fields(Score)})
    return HoldoutScore(
        overall, scores.f1_any_species or 0, scores.by_species, predictions.unscored_count
    )
