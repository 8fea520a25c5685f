"""Initialise networks for a new class list from a parent model's weights."""

import random
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from wildsurvey.networks.backends import load_detector
from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.se_yolo import SeYolo
from wildsurvey.networks.weights import Networks, load_networks
from wildsurvey.training.datasets.labels import Split
from wildsurvey.training.evaluation.prediction import predict_split

_PREDICTION_SECONDS = 3.0
_MIN_SCORE = 0.05
_NEW_CLASS_BIAS = 0.3
"""In log-odds, so that a new class does not tie with the one that it was copied from."""


def inherit_networks(
    parent_directory: Path, split: Split, keep_classifier: bool = True
) -> tuple[Networks, int]:
    """Return networks for the classes of `split`, and their crop size in pixels.

    Classes carry over by name. In a single-stage model, a new class starts as the class that the
    parent predicts for it, or else as the mean of all classes.
    """
    networks, info = load_networks(parent_directory)
    rows = {name.casefold(): row for row, name in enumerate(info.classes)}
    is_new = torch.tensor([name.casefold() not in rows for name in split.classes])
    if networks.classifier is not None and keep_classifier:
        classifier = CropClassifier(networks.classifier.config, len(split.classes))
        weights = networks.classifier.state_dict()
        for key in ("species_head.weight", "species_head.bias"):
            weights[key] = _select_rows(weights[key], split, rows)
        classifier.load_state_dict(weights)
        return replace(networks, classifier=classifier), info.crop_px
    if networks.classifier is not None:
        rows = {}
    elif is_new.any():
        parent_classes = _predict_parent_classes(parent_directory, split)
        rows = {new.casefold(): rows[old.casefold()] for new, old in parent_classes.items()} | rows
    parent = networks.detector
    network = SeYolo(parent.config, len(split.classes))
    weights = parent.state_dict()
    for level in range(parent.config.head_levels):
        for part in ("weight", "bias"):
            key = f"head.cv3.{level}.2.{part}"
            weights[key] = _select_rows(weights[key], split, rows)
        weights[key] += _NEW_CLASS_BIAS * is_new
    # Above 64 classes the head is wider, so its mismatched tensors keep their initial values.
    shapes = {key: value.shape for key, value in network.state_dict().items()}
    compatible_weights = {
        key: value for key, value in weights.items() if value.shape == shapes[key]
    }
    network.load_state_dict(compatible_weights, strict=False)
    return Networks(network), info.crop_px


def _select_rows(weights: Tensor, split: Split, rows: Mapping[str, int]) -> Tensor:
    """Return each class's row of `weights`, or the mean row for a name that `rows` lacks."""
    indices = (rows.get(name.casefold()) for name in split.classes)
    return torch.stack([weights.mean(0) if index is None else weights[index] for index in indices])


def _predict_parent_classes(parent_directory: Path, split: Split) -> dict[str, str]:
    """Return the class that the parent most often predicts for each true class."""
    images = [image for image in split.images if len(image.boxes)]
    sample = replace(split, images=random.Random(0).sample(images, len(images)))
    detector = load_detector(parent_directory)
    deadline = time.monotonic() + _PREDICTION_SECONDS
    confusion = (
        predict_split(sample, detector, _MIN_SCORE, deadline=deadline).compute_metrics().confusion
    )
    return {
        true_class: max(predicted_counts, key=predicted_counts.__getitem__)
        for true_class, predicted_counts in confusion.items()
    }
