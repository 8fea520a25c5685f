"""Mine hard negatives: background that a partly trained network detects as animals."""

import copy
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from torch import nn

from wildsurvey.geometry.boxes import find_overlapping_pairs
from wildsurvey.networks.backends import Detector, make_torch_detector
from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.networks.se_yolo import SeYolo
from wildsurvey.networks.weights import TileNetwork
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.evaluation.prediction import detect_labelled_images
from wildsurvey.values import Detections, Floats

_MIN_SCORE = 0.12
_MAX_SCORE = 0.6
"""In images with animals, a detection above this score is usually an unlabelled animal."""
_MAX_NEGATIVES_PER_IMAGE = 5
_EMPTY_PIXELS_PER_NEGATIVE = 100_000
"""A large image with no animals may give more hard negatives, at this density."""
_MIN_CANDIDATE_SCORE = 0.025
_EDGE_PX = 4


def make_detector(
    network: nn.Module, info: ModelInfo, classifier: CropClassifier | None = None
) -> Detector:
    """Wrap copies of networks that are still in training."""
    device, network = next(network.parameters()).device.type, copy.deepcopy(network)
    if isinstance(network, SeYolo):
        network.set_pooling_window(info.crop_px)
    detector = make_torch_detector(
        TileNetwork(network), copy.deepcopy(classifier), info, device, use_half=device == "cuda"
    )
    return replace(detector, workers=min(detector.workers, 4))


def collect_candidates(
    network: nn.Module, images: Sequence[LabelledImage], crop_px: int, seconds: float
) -> dict[Path, Detections]:
    """Run `network` alone on `images`, in random order, for at most `seconds`."""
    deadline = time.monotonic() + seconds
    detector = make_detector(network, ModelInfo(classes=(), confidence=1, crop_px=crop_px))
    shuffled = random.Random(0).sample(images, len(images))
    results, _ = detect_labelled_images(shuffled, detector, _MIN_CANDIDATE_SCORE, deadline=deadline)
    return {image.path: detections for image, detections in results}


def mine_hard_negatives(
    network: nn.Module, images: Sequence[LabelledImage], crop_px: int, seconds: float
) -> list[LabelledImage]:
    """Return `images`, with hard negatives added to those processed within `seconds`."""
    candidates = collect_candidates(network, images, crop_px, seconds)
    return [
        replace(image, hard_negatives=_add_hard_negatives(image, candidates[image.path]))
        if image.path in candidates
        else image
        for image in images
    ]


def _add_hard_negatives(image: LabelledImage, detections: Detections) -> Floats:
    """Return the image's hard negatives, extended by detections that overlap no label."""
    max_corner = np.array([image.width, image.height]) - _EDGE_PX
    # Animals truncated by the image border are often unlabelled.
    is_usable = ((detections.boxes[:, :2] > _EDGE_PX) & (detections.boxes[:, 2:] < max_corner)).all(
        axis=1
    )
    is_usable &= image.is_annotated(detections.centres) & (detections.scores >= _MIN_SCORE)
    if len(image.boxes):
        is_usable &= detections.scores < _MAX_SCORE
    labelled_boxes = np.vstack([image.boxes, image.ignored_boxes, image.hard_negatives])
    is_usable[find_overlapping_pairs(detections.boxes, labelled_boxes)[0]] = False
    empty_px = 0 if len(image.boxes) else image.width * image.height
    max_count = max(_MAX_NEGATIVES_PER_IMAGE, empty_px // _EMPTY_PIXELS_PER_NEGATIVE)
    return np.vstack([image.hard_negatives, detections[is_usable].boxes[:max_count]])
