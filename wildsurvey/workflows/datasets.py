"""Profile labelled datasets, evaluate detectors on them, and export a survey's
review as a dataset.
"""

import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import simplejpeg

from wildsurvey.errors import DatasetError
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.io.atomic_writes import write_files
from wildsurvey.networks.backends import Backend, describe_model, load_detector
from wildsurvey.networks.model_files import ModelInfo, resolve_model_path
from wildsurvey.store.surveys import Survey
from wildsurvey.training.datasets.label_errors import LabelErrors
from wildsurvey.training.datasets.labels import LabelledImage, Split
from wildsurvey.training.datasets.profile import DatasetProfile, profile_split
from wildsurvey.training.datasets.splits import LabelFormat, list_splits, read_split, write_labels
from wildsurvey.training.evaluation.error_gallery import ErrorExample, collect_error_examples
from wildsurvey.training.evaluation.prediction import Predictions, predict_split
from wildsurvey.training.evaluation.scoring import Evaluation
from wildsurvey.training.finetuning.annotated_images import extract_annotated_patches, split_holdout
from wildsurvey.values import BLANK_GREY, UNNAMED_SPECIES, Progress, Skipped, ignore_progress
from wildsurvey.workflows.detectors import find_detector
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.training_data import (
    collect_annotated_images,
    load_configured_detector,
    read_review_data,
)
from wildsurvey.workflows.traps.training import predict_trap_split

__all__ = ["LabelFormat", "list_splits"]

_BOX_MARGIN_PX = 12


@dataclass(frozen=True)
class EvaluationResult:
    """One detector's metrics and its worst error examples."""

    scores: Evaluation
    mistakes: list[ErrorExample]
    unjudged: int
    label_errors: LabelErrors
    skipped: list[Skipped]


def evaluate_models(
    dataset_path: str | Path,
    models: Sequence[str | Path | None],
    *,
    split: str = "val",
    confidence: float | None = None,
    backend: Backend = "auto",
    with_examples: bool = True,
    traps: bool = False,
    progress: Progress = ignore_progress,
) -> list[EvaluationResult]:
    """Evaluate each model on one split of a dataset.

    A model of None is the built-in one, and a `confidence` of None is each model's own threshold.
    `traps` treats the images as camera-trap photos. If the dataset names no species, classes are
    ignored.
    """
    images, paths = (
        read_split(Path(dataset_path), split),
        [find_detector(model) for model in models],
    )
    evaluations = []
    for index, path in enumerate(paths):
        model_progress = _scale_progress(progress, index, len(paths))
        if traps or describe_model(path).frame_px:
            predictions = predict_trap_split(
                images,
                None if path == resolve_model_path(None) else path,
                confidence,
                model_progress,
            )
        else:
            detector = load_detector(path, backend)
            if images.classes == (UNNAMED_SPECIES,):
                detector = detector.rename_classes(
                    {class_name.casefold(): UNNAMED_SPECIES for class_name in detector.info.classes}
                )
            predictions = predict_split(images, detector, confidence, model_progress)
        evaluations.append(_evaluate_predictions(predictions, images.label_errors, with_examples))
    return evaluations


def evaluate_on_review(
    survey: Survey, models: Sequence[str | Path | None], progress: Progress = ignore_progress
) -> list[EvaluationResult]:
    """Evaluate each model on the survey's reviewed regions. Scores are optimistic for a model
    fine-tuned on them.
    """
    evaluations = []
    for index, path in enumerate(map(find_detector, models)):
        detector = load_configured_detector(load_results(survey), path)
        with tempfile.TemporaryDirectory() as temporary_directory:
            classes, crops_by_image, skipped = _crop_reviewed_regions(
                survey, detector.info, Path(temporary_directory)
            )
            split = Split(classes, [crop for crops in crops_by_image for crop in crops], skipped)
            model_progress = _scale_progress(progress, index, len(models))
            predictions = predict_split(split, detector.replace_scale(1), progress=model_progress)
            evaluations.append(
                _evaluate_predictions(predictions, LabelErrors(), with_examples=True)
            )
    return evaluations


def save_error_examples(error_examples: Sequence[ErrorExample], output_directory: Path) -> None:
    """Write each example as a JPEG named by error type, rank and source image."""
    ranks, writers = Counter[str](), {}
    for example in error_examples:
        ranks[example.error_type] += 1
        prefix = f"{example.error_type.replace(' ', '-')}-{ranks[example.error_type]:02}"
        name = f"{prefix}-{Path(example.image).stem}.jpg"
        writers[name] = partial(
            Path.write_bytes, data=simplejpeg.encode_jpeg(example.thumbnail, 92)
        )
    write_files(writers, output_directory, [path.name for path in output_directory.glob("*.jpg")])


def profile_dataset(
    dataset_path: str | Path, split: str = "train", progress: Progress = ignore_progress
) -> DatasetProfile:
    """Return the counts and sizes of one split's animals, with a similarity layout of a sample of
    them.
    """
    return profile_split(read_split(Path(dataset_path), split), resolve_model_path(None), progress)


def export_dataset(
    survey: Survey, out: Path, form: LabelFormat = "yolo"
) -> tuple[Path, list[Skipped]]:
    """Write the reviewed regions as `train` and `val` crops in format `form`, and return the YAML
    path and the skipped images.

    Unreviewed pixels are filled with grey, because no format can label them as unknown. Raises
    DatasetError if `out` is not empty or the survey has no readable reviewed animal.
    """
    if out.is_file() or (out.exists() and any(out.iterdir())):
        raise DatasetError(f"{out} is not empty. Choose a new folder for the data set.")
    with tempfile.TemporaryDirectory() as temporary_directory:
        classes, crops_by_image, skipped = _crop_reviewed_regions(
            survey, None, Path(temporary_directory)
        )
        splits = {
            split_name: [_save_masked_crop(crop, out / "images" / split_name) for crop in crops]
            for split_name, crops in zip(
                ("train", "val"), split_holdout(crops_by_image), strict=True
            )
        }
    return write_labels(out, splits, classes, form), skipped


def pack_dataset(survey: Survey, dataset_format: LabelFormat) -> bytes:
    """Return the output of `export_dataset` as zip file content."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        export_dataset(survey, Path(temporary_directory, "data"), dataset_format)
        return Path(
            shutil.make_archive(f"{temporary_directory}/data", "zip", f"{temporary_directory}/data")
        ).read_bytes()


def _scale_progress(progress: Progress, index: int, count: int) -> Progress:
    """Return a callback that reports step `index` of `count` equal steps to `progress`."""
    return lambda fraction: progress((index + fraction) / count)


def _evaluate_predictions(
    predictions: Predictions, label_errors: LabelErrors, with_examples: bool
) -> EvaluationResult:
    error_examples = collect_error_examples(predictions) if with_examples else []
    return EvaluationResult(
        predictions.compute_metrics(),
        error_examples,
        predictions.unscored_count,
        label_errors,
        predictions.skipped,
    )


def _crop_reviewed_regions(
    survey: Survey, model: ModelInfo | None, output_directory: Path
) -> tuple[tuple[str, ...], list[list[LabelledImage]], list[Skipped]]:
    """Write crops of reviewed regions. Return the classes, crops by image, and skipped files."""
    reviewed = read_review_data(load_results(survey))
    outcomes = list(
        extract_annotated_patches(collect_annotated_images(reviewed), model, output_directory)
    )
    crops_by_image = [outcome for outcome in outcomes if isinstance(outcome, list)]
    skipped = [outcome for outcome in outcomes if isinstance(outcome, Skipped)]
    if not any(len(crop.boxes) for crops in crops_by_image for crop in crops):
        hint = skipped[0].reason if skipped else "Confirm or add some under Review."
        raise DatasetError(f"This survey has no reviewed animal that can be read. {hint}")
    return reviewed.classes, crops_by_image, skipped


def _save_masked_crop(crop: LabelledImage, output_directory: Path) -> LabelledImage:
    """Write `crop` with its unreviewed pixels grey, and return it with the new path."""
    assert crop.annotated_regions is not None
    labelled_mask = np.zeros((crop.height, crop.width), bool)
    margin = np.array([-1, -1, 1, 1]) * _BOX_MARGIN_PX
    labelled_regions = np.vstack(
        [crop.annotated_regions, crop.boxes + margin, crop.hard_negatives + margin]
    )
    for boxes, is_labelled in (
        (labelled_regions, True),
        (crop.ignored_boxes, False),
        (crop.boxes, True),
    ):
        for x1, y1, x2, y2 in boxes.round().clip(0).astype(int):
            labelled_mask[y1:y2, x1:x2] = is_labelled
    pixels = np.where(
        labelled_mask[..., None], decode_photo(crop.path).pixels, np.uint8(BLANK_GREY)
    )
    output_directory.mkdir(parents=True, exist_ok=True)
    path = output_directory / f"{crop.path.stem}_{output_directory.name}.jpg"
    path.write_bytes(simplejpeg.encode_jpeg(pixels, 95))
    return replace(crop, path=path)
