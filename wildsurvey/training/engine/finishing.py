"""Turn trained float weights into a model: quantise, calibrate and choose the threshold."""

import random
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from wildsurvey.networks import model_files
from wildsurvey.networks.backends import load_detector
from wildsurvey.networks.conversion import (
    CALIBRATION_BATCH_SIZE,
    export_classifier,
    export_openvino,
    export_screener,
)
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.networks.weights import load_networks
from wildsurvey.training.augmentation.candidate_sampling import CandidateSampler
from wildsurvey.training.augmentation.crops import CropSampler
from wildsurvey.training.datasets.labels import Split
from wildsurvey.training.engine.calibration import fit_calibration, get_calibration_class_ids
from wildsurvey.training.evaluation.prediction import Predictions, predict_split
from wildsurvey.values import Skipped

UNVALIDATED_CONFIDENCE_RANGE = (0.4, 0.55)
"""Limits of a threshold chosen on training images, where a network is overconfident."""
_MAX_QUANTISING_CROPS, _MAX_QUANTISING_PIXELS = 300, 300 * 224**2
_DETECTOR_SECONDS, _CLASSIFIER_SECONDS, _SCORING_SECONDS = 26.0, 14.0, 20.0
_MIN_VALIDATION_ANIMALS = 100
_UNVALIDATED_SCORING_SECONDS = 3.0


def estimate_finishing_seconds(info: ModelInfo, validation: Split | None) -> float:
    """Return the usual duration of `finish_model` on two cores."""
    optional = _CLASSIFIER_SECONDS * bool(info.classifier) + _SCORING_SECONDS * bool(validation)
    return _DETECTOR_SECONDS + optional


def finish_model(
    directory: Path, sampler: CropSampler, validation: Split | None, deadline: float
) -> tuple[float, list[Skipped]]:
    """Add the INT8 networks and the threshold to `directory`, and calibrate on `validation`.

    Return the F1 on `validation`, or else on the training images, and the skipped files.
    `deadline` is a `time.monotonic` value.
    """
    info = model_files.read_model_info(directory).model_copy(update={"calibration": None})
    model_files.write_model_info(directory, info)
    time_fraction = (deadline - time.monotonic()) / estimate_finishing_seconds(info, validation)
    _quantise_networks(directory, sampler, min(1.0, max(0.1, time_fraction)) ** 2)
    if validation is None:
        split = Split(info.classes, [image for image in sampler.images if len(image.boxes)], [])
        predictions = _run_model(directory, split, _UNVALIDATED_SCORING_SECONDS)
        confidence = float(
            np.clip(predictions.compute_metrics().best_confidence, *UNVALIDATED_CONFIDENCE_RANGE)
        )
    else:
        predictions = _run_model(directory, validation, deadline - 5 - time.monotonic())
        info, predictions = _calibrate_model(info, predictions)
        scores = predictions.compute_metrics()
        has_enough_animals = scores.animals >= _MIN_VALIDATION_ANIMALS
        confidence = scores.best_confidence if has_enough_animals else info.confidence
    model_files.write_model_info(directory, info.model_copy(update={"confidence": confidence}))
    return replace(
        predictions, confidence=confidence
    ).compute_metrics().f1 or 0, predictions.skipped * bool(validation)


def _quantise_networks(directory: Path, sampler: CropSampler, sample_fraction: float) -> None:
    networks, info = load_networks(directory)
    max_count = min(_MAX_QUANTISING_CROPS, _MAX_QUANTISING_PIXELS / info.crop_px**2)
    count = max(4, round(sample_fraction * max_count))
    crops = [sampler.sample_crop().pixels for _ in range(count)]
    tile_network = networks.make_tile_network(info.crop_px)
    export_openvino(tile_network, directory, crops, is_batched=bool(info.classifier))
    if networks.screener:
        export_screener(networks.screener, directory, crops)
    if info.classifier and (classifier := networks.classifier):
        candidates = CandidateSampler(sampler.images, {}, sampler.cache, info.classifier, seed=0)
        batch = candidates.sample_batch(CALIBRATION_BATCH_SIZE * max(4, count // 8))
        export_classifier(classifier, directory, batch.crops.numpy())


def _calibrate_model(info: ModelInfo, predictions: Predictions) -> tuple[ModelInfo, Predictions]:
    calibration = fit_calibration(predictions.results, len(info.classes))
    info = info.model_copy(update={"calibration": calibration})
    calibrated = []
    for image, detections in predictions.results:
        scores = info.calibrate(detections.scores, get_calibration_class_ids(detections))
        calibrated.append((image, replace(detections, scores=scores)))
    return info, replace(predictions, results=calibrated)


def _run_model(directory: Path, split: Split, max_seconds: float) -> Predictions:
    """Predict the shuffled images of `split` with OpenVINO, for at most `max_seconds`."""
    detector = load_detector(directory, "openvino")
    # Shuffled, so that a run that reaches the deadline has scored a random sample.
    images = random.Random(0).sample(split.images, len(split.images))
    deadline = time.monotonic() + max_seconds
    return predict_split(replace(split, images=images), detector, deadline=deadline)
