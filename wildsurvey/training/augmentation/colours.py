"""Photometric augmentation: lighting, colour, focus, noise and compression."""

from functools import cache

import cv2
import numpy as np

from wildsurvey.imagery.patches import Patch
from wildsurvey.values import Floats, Pixels

_LUMA = np.array([0.299, 0.587, 0.114])
_LEVELS = np.linspace(0, 1, 256)
_MAX_MEAN_BRIGHTNESS = 0.83
_NOISE_MARGIN_PX = 64


def sample_log_uniform(random: np.random.Generator, low: float, high: float) -> float:
    """Sample from the log-uniform distribution between `low` and `high`."""
    return float(low * (high / low) ** random.random())


def augment_appearance(pixels: Pixels, random: np.random.Generator) -> Pixels:
    """Return a square crop with random colour, gamma, contrast, exposure, sharpness and noise."""
    augmented: np.ndarray = cv2.transform(pixels, _sample_colour_matrix(random))
    levels = _LEVELS ** sample_log_uniform(random, 0.7, 1.4)
    mean = levels[int(augmented[::16, ::16].mean())]
    levels = (levels - mean) * sample_log_uniform(random, 0.65, 1.45) + mean
    exposure = sample_log_uniform(random, 0.5 if random.random() < 0.2 else 0.78, 1.3)
    levels *= min(exposure, _MAX_MEAN_BRIGHTNESS / (mean + 1e-6))
    lookup_table = (levels * 255).clip(0, 255).astype(np.uint8).tobytes()
    # `translate` is several times as fast as `cv2.LUT`, and sampling limits GPU throughput.
    augmented = np.frombuffer(bytearray(augmented.data).translate(lookup_table), np.uint8).reshape(
        augmented.shape
    )
    focus = random.random()
    if focus < 0.2:
        augmented = cv2.GaussianBlur(augmented, (5, 5), random.uniform(0.4, 1.3))
    elif focus < 0.35:
        gain = random.uniform(0.3, 1.2)
        augmented = cv2.addWeighted(
            augmented, 1 + gain, cv2.GaussianBlur(augmented, (3, 3), 0), -gain, 0
        )
    if random.random() < 0.15:
        side_px, strength = len(augmented), random.uniform(0.05, 0.25)
        top, left = random.integers(_NOISE_MARGIN_PX, size=2)
        noise = _generate_noise(side_px + _NOISE_MARGIN_PX)[
            top : top + side_px, left : left + side_px
        ]
        augmented = cv2.addWeighted(augmented, 1, noise, strength, -128 * strength)
    return np.asarray(augmented, np.uint8)


def reduce_resolution(pixels: Pixels, factor: float) -> Pixels:
    """Downscale a square crop by `factor`, then upscale it to its original size
    as detection does.
    """
    side_px = round(len(pixels) / factor)
    crop = Patch(pixels)
    return crop.resize((side_px, side_px)).resize(crop.size).pixels


def recompress_jpeg(pixels: Pixels, random: np.random.Generator) -> Pixels:
    """Encode and decode at a random JPEG quality, which also blurs the chroma of pasted sprites."""
    quality = (cv2.IMWRITE_JPEG_QUALITY, int(random.integers(55, 96)))
    encoded = cv2.imencode(".jpg", pixels, quality)[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR), np.uint8)


def _sample_colour_matrix(random: np.random.Generator) -> Floats:
    """Return a 3x3 RGB matrix with random saturation, white balance and hue rotation."""
    saturation = 0.0 if random.random() < 0.03 else sample_log_uniform(random, 0.6, 1.6)
    hue = random.normal(0, 0.6 if random.random() < 0.15 else 0.1)
    cross_product_matrix = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / np.sqrt(3)
    rotation = np.cos(hue) * np.eye(3) + np.sin(hue) * cross_product_matrix + (1 - np.cos(hue)) / 3
    colour_matrix: Floats = saturation * rotation + (1 - saturation) * _LUMA
    return colour_matrix * random.uniform(0.92, 1.08, (3, 1))


@cache
def _generate_noise(side_px: int) -> Pixels:
    noise = np.random.default_rng(0).normal(128, 32, (side_px, side_px, 1))
    return noise.clip(0, 255).astype(np.uint8).repeat(3, axis=2)
