"""Interpolate between a fine-tuned model and its parent (Wortsman et al. 2022).

With little annotated background, the loss does not constrain what the parent had learnt. The
weights drift, and labels that the parent already fits cannot reveal the regression.
"""

import copy
import random
from collections.abc import Sequence
from dataclasses import replace

from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.networks.weights import Networks
from wildsurvey.training.datasets.labels import LabelledImage, Split
from wildsurvey.training.engine.mining import make_detector
from wildsurvey.training.evaluation.prediction import predict_split

_FRACTIONS = (0.2, 0.45)
_F1_TOLERANCE = 0.02
_MAX_IMAGE_COUNT = 24


def interpolate_weights(parent: Networks, child: Networks, fraction: float) -> Networks:
    """Return networks whose weights lie `fraction` of the way from `parent` to `child`."""
    interpolated, parent_tensors = copy.deepcopy(child), parent.collect_tensors()
    for name, tensor in interpolated.collect_tensors().items():
        if tensor.is_floating_point():
            tensor.copy_(parent_tensors[name].to(tensor.device).lerp(tensor, fraction))
    return interpolated


def choose_interpolation(
    parent: Networks,
    child: Networks,
    info: ModelInfo,
    images: Sequence[LabelledImage],
    thresholds: Sequence[float],
) -> Networks:
    """Return the interpolation nearest `parent` whose best F1 over `thresholds` matches `child`."""
    labelled = [image for image in images if len(image.boxes) or len(image.hard_negatives)]
    sample = random.Random(0).sample(labelled, min(len(labelled), _MAX_IMAGE_COUNT))

    def measure_f1(networks: Networks) -> float:
        detector = make_detector(networks.detector, info, networks.classifier)
        predictions = predict_split(Split(info.classes, sample, []), detector)
        return max(
            replace(predictions, confidence=candidate).compute_metrics().f1 or 0
            for candidate in thresholds
        )

    min_f1 = measure_f1(child) - _F1_TOLERANCE
    candidates = (interpolate_weights(parent, child, fraction) for fraction in _FRACTIONS)
    return next((candidate for candidate in candidates if measure_f1(candidate) >= min_f1), child)
