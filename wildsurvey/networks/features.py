"""Embed crops of animals with the classifier of a two-stage model, which needs no download."""

from collections.abc import Sequence
from itertools import batched
from pathlib import Path

import cv2
import numpy as np
import torch

from wildsurvey.networks.weights import load_networks
from wildsurvey.values import Floats, Pixels

_SUBJECT_FRACTION = 0.75
"""Fraction of the classifier's input side that a crop fills, matching the
animal size in training.
"""
_BATCH_SIZE = 32


def embed_with_classifier(model: Path, crops: Sequence[Pixels]) -> Floats:
    """Return a unit vector per square crop, averaged over two opposite orientations."""
    classifier = load_networks(model)[0].classifier
    assert classifier is not None
    side_px = round(classifier.config.input_px * _SUBJECT_FRACTION)
    padding = ((0, 0), *2 * [2 * ((classifier.config.input_px - side_px) // 2,)], (0, 0))
    vectors = []
    for batch in batched(crops, _BATCH_SIZE, strict=False):
        resized = np.stack(
            [cv2.resize(crop, (side_px, side_px), interpolation=cv2.INTER_AREA) for crop in batch]
        )
        mask = np.pad(np.full_like(resized[..., :1], 255), padding)
        inputs = torch.from_numpy(np.concat([np.pad(resized, padding, "edge"), mask], 3))
        inputs = inputs.permute(0, 3, 1, 2)
        with torch.inference_mode():
            feature_maps = classifier.eval().compute_feature_maps(
                torch.cat([inputs, inputs.flip(2, 3)])
            )
        vectors.append(feature_maps.mean((2, 3)).unflatten(0, (2, -1)).mean(0).numpy())
    features = np.vstack(vectors)
    # The offset and the scale of each channel are arbitrary.
    features = (features - features.mean(axis=0)) / (features.std(axis=0) + 1e-4)
    return np.asarray(features / (np.linalg.norm(features, axis=1, keepdims=True) + 1e-9))
