"""Train and evaluate detectors."""

import math
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from wildsurvey.errors import DatasetError, ModelError
from wildsurvey.networks import model_files
from wildsurvey.networks.backends import Backend, describe_model
from wildsurvey.networks.config import NetworkSize
from wildsurvey.training.datasets.label_errors import LabelErrors
from wildsurvey.training.datasets.splits import ignore_untrained_classes, list_splits, read_split
from wildsurvey.training.engine.recipes import TRAINING_CONFIGS
from wildsurvey.training.evaluation.scoring import Evaluation
from wildsurvey.values import Progress, Skipped, ignore_progress
from wildsurvey.workflows.datasets import evaluate_models
from wildsurvey.workflows.detectors import find_detector
from wildsurvey.workflows.scaling import infer_resolution
from wildsurvey.workflows.traps.training import choose_frame_px, downscale_split
lazy from wildsurvey.training.engine.session import TrainingPlan, can_resume, run_training

_DEFAULT_MINUTES = 60.0


@dataclass(frozen=True)
class TrainingSummary:
    """The outcome of a training run."""

    model: Path
    crops: int
    confidence: float
    f1: float
    has_val: bool
    """Whether the dataset has a validation split. If False, `f1` is measured on the training
    images.
    """
    resolution_m: tuple[float, float] | None
    was_resumed: bool
    skipped: list[Skipped]
    label_errors: LabelErrors


def train_model(
    data: str | Path,
    out: str | Path,
    *,
    start_from: str | Path | None = None,
    size: NetworkSize = "nano",
    minutes: float | None = None,
    resolution_m: tuple[float, float] | None = None,
    batch_size: int | None = None,
    traps: bool = False,
    progress: Progress = ignore_progress,
) -> TrainingSummary:
    """Train SE-YOLO on the dataset `data` within `minutes` and write it to the directory `out`,
    resuming an interrupted run.

    `start_from` is a model directory or "default", and overrides `size`. `resolution_m` is the
    data's (finest, coarsest) ground resolution, to which imagery will be resampled; if None it is
    inferred where possible. If `minutes` is None, a new `paper` network trains for 100 epochs and
    any other for an hour. `traps` treats the images as camera-trap photos. Raises ModelError if
    `out` already holds a model, and DatasetError if the train split has no labels.
    """
    if minutes is None:
        minutes = (
            math.inf if start_from is None and TRAINING_CONFIGS[size].epochs else _DEFAULT_MINUTES
        )
    deadline, data, out = time.monotonic() + 60 * minutes, Path(data), Path(out)
    if out.is_file() or (out / model_files.INFO_FILE).exists():
        raise ModelError(f"{out} already exists. Choose another folder, so that it is not lost.")
    if resolution_m and not 0 < resolution_m[0] <= resolution_m[1]:
        raise ModelError("Give the finest resolution first and the coarsest second, both above 0.")
    initial_model = size if start_from is None else find_detector(start_from)
    split = read_split(data, "train")
    if not any(len(image.boxes) for image in split.images):
        raise DatasetError(
            f"The train split of {data} has no labelled animal. In YOLO layout, each "
            "images/NAME.jpg needs a labels/NAME.txt."
        )
    has_val = "val" in list_splits(data)
    validation = ignore_untrained_classes(read_split(data, "val"), split) if has_val else None

    label_errors = (
        split.label_errors + validation.label_errors if validation else split.label_errors
    )
    if not (resolution_m or traps):
        parent_info = (
            describe_model(initial_model)
            if isinstance(initial_model, Path) and initial_model.is_dir()
            else None
        )
        resolution_m = infer_resolution(split, parent_info)

    model_metadata: dict[str, object] = {"resolution_m": resolution_m}
    was_resumed = can_resume(out)
    with tempfile.TemporaryDirectory() as temporary_directory:
        if traps:
            model_metadata["frame_px"] = frame_px = choose_frame_px(split)
            split = downscale_split(split, frame_px, Path(temporary_directory, "train"))
            validation = validation and downscale_split(
                validation, frame_px, Path(temporary_directory, "val")
            )
        plan = TrainingPlan(initial_model, deadline, model_metadata, batch_size)
        crop_count, f1, skipped = run_training(split, validation, out, plan, progress)
    confidence = model_files.read_model_info(out).confidence
    return TrainingSummary(
        out, crop_count, confidence, f1, has_val, resolution_m, was_resumed, skipped, label_errors
    )


def evaluate_model(
    data: str | Path,
    model: str | Path | None = None,
    *,
    split: str = "val",
    confidence: float | None = None,
    backend: Backend = "auto",
    traps: bool = False,
    progress: Progress = ignore_progress,
) -> tuple[Evaluation, list[Skipped]]:
    """Evaluate a model on one split of the dataset `data`, and return its metrics and the skipped
    files.

    `model` defaults to the built-in one, and `confidence` to the model's threshold. `traps` treats
    the images as camera-trap photos.
    """
    (result,) = evaluate_models(
        data,
        [model],
        split=split,
        confidence=confidence,
        backend=backend,
        with_examples=False,
        traps=traps,
        progress=progress,
    )
    return result.scores, result.skipped
