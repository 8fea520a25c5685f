"""Extract animal crops and compute their embeddings."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from wildsurvey.networks import hub
from wildsurvey.networks.pretrained import PretrainedNetwork
from wildsurvey.values import Floats, Pixels

Embed = Callable[[Pixels], Floats]
"""Maps a crop of any size to a unit vector. Thread-safe."""
_MAX_CONTRAST_GAIN = 4


def load_embedder(crop_px: int = 224) -> Embed:
    """Return the embedding function. Raises ModelError with instructions if the model is not
    downloaded.

    `crop_px` must be a multiple of the network's 14 px patch size. Only embeddings with the same
    `crop_px` are comparable.
    """
    network = load_token_encoder()
    return lambda crop: pool_tokens(network(resize_crop(crop, crop_px)))


def load_token_encoder() -> PretrainedNetwork:
    """Return DINOv2, whose output is the class token, then a token per patch in row-major order."""
    return _compile_network(hub.ensure_converted(hub.EMBEDDER))


def pool_tokens(tokens: Floats) -> Floats:
    """Return the class token and mean patch token as a unit vector, as in DINOv2's evaluation."""
    vector = np.concatenate([tokens[0], tokens[1:].mean(axis=0)])
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


def resize_crop(crop: Pixels, side_px: int) -> Pixels:
    """Return `crop` resized to a square of `side_px`."""
    interpolation = cv2.INTER_AREA if crop.shape[1] > side_px else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(crop, (side_px, side_px), interpolation=interpolation), np.uint8)


def stretch_contrast(crop: Pixels) -> Pixels:
    """Return `crop` scaled towards the full range of values, which infrared crops do not use."""
    low, high = np.percentile(crop, [0.5, 99.5])
    gain = min(_MAX_CONTRAST_GAIN, 255 / max(high - low, 1))
    return np.asarray(((crop - low) * gain).clip(0, 255), np.uint8)


def extract_square_crop(pixels: Pixels, pixel_box: Sequence[float], margin: float = 0.1) -> Pixels:
    """Return a square view around `pixel_box` (x1, y1, x2, y2), shifted or clipped to the image.

    `margin` is added on each side, as a fraction of the box's longer side.
    """
    x1, y1, x2, y2 = pixel_box
    side = max(x2 - x1, y2 - y1, 8) * (1 + 2 * margin)
    spans = []
    for centre, limit in (((y1 + y2) / 2, pixels.shape[0]), ((x1 + x2) / 2, pixels.shape[1])):
        length = min(round(side), limit)
        start = min(max(round(centre - length / 2), 0), limit - length)
        spans.append(slice(start, start + length))
    return pixels[tuple(spans)]


@lru_cache(1)
def _compile_network(path: Path) -> PretrainedNetwork:
    """Compile once for both the embedder and the patch probe, as it takes over a second."""
    return PretrainedNetwork(path)
