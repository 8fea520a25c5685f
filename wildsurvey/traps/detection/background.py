"""Background subtraction between the frames of a stationary trap camera."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import cv2
import numpy as np

from wildsurvey.values import Flags, Floats, Ints, Pixels

_TEXTURE_PIXELS = 256 * 256
_BANNER_FRACTIONS = (0.047, 0.078)
"""Fractions of the frame height, at top and bottom, where cameras overlay the timestamp."""
_MAX_UNCHANGED_DIFFERENCE = 0.04
_REFERENCE_CONTRAST = 0.1
"""The local contrast of a reference frame at which a difference is halved."""
_MAX_REFERENCE_COUNT = 5
_NOISE_FLOOR = 0.01
_MASK_MARGIN_PX = 10
_HIGHLIGHT_SCALE = 1.75
"""Size of the highlight map relative to the texture, at which an eye is still a distinct point."""
_RING_KERNEL = np.pad(np.zeros((7, 7), np.uint8), 1, constant_values=1)
_MIN_EYESHINE_CONTRAST, _MAX_EYESHINE_COUNT = 40, 6


@dataclass(frozen=True)
class FrameFeatures:
    """Downscaled maps of one frame."""

    texture: Floats
    """Local contrast, which is invariant to exposure and cloud cover."""
    highlights: Floats | None
    """Grey levels by which each pixel exceeds a whole ring around it, or None in daylight."""

    @cached_property
    def difference_scale(self) -> Floats:
        """The divisor of a difference from this frame, which rises with its local contrast.

        A difference at high contrast is usually vegetation in the wind, camera shake, or an animal
        in this frame itself.
        """
        contrast = np.sqrt(_apply_gaussian_blur(self.texture**2, 3))
        return np.asarray(1 + contrast / _REFERENCE_CONTRAST)


@dataclass(frozen=True)
class ChangedRegion:
    """The region where a frame differs most from its neighbours."""

    box: Floats
    """x1, y1, x2, y2 as fractions of the frame."""
    peak: float
    noise: float
    """The 99th percentile of the change in the rest of the frame, which wind raises."""

    @property
    def prominence(self) -> float:
        return self.peak / self.noise


def extract_features(pixels: Pixels) -> FrameFeatures:
    """Return the maps by which a frame is compared with others. Both are zero in the banners."""
    scale = (_TEXTURE_PIXELS / pixels.shape[0] / pixels.shape[1]) ** 0.5
    size = [max(16, round(side * scale)) for side in pixels.shape[1::-1]]
    grey = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA).mean(axis=2, dtype=np.float32)
    top, bottom = (round(fraction * len(grey)) for fraction in _BANNER_FRACTIONS)
    log_intensity = np.log(_apply_gaussian_blur(grey[top:-bottom], 1) + 10)
    texture = np.pad(
        log_intensity - _apply_gaussian_blur(log_intensity, 10), ((top, bottom), (0, 0))
    )
    if not is_night(pixels):
        return FrameFeatures(texture, None)
    enlarged_size = [round(side * _HIGHLIGHT_SCALE) for side in size]
    intensity = cv2.resize(
        cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), enlarged_size, interpolation=cv2.INTER_AREA
    )
    highlights = cv2.subtract(intensity, cv2.dilate(intensity, _RING_KERNEL)).astype(np.float32)
    highlights[: round(top * _HIGHLIGHT_SCALE)] = highlights[
        -round(bottom * _HIGHLIGHT_SCALE) :
    ] = 0
    return FrameFeatures(texture, highlights)


def is_unchanged(texture: Floats, earlier: Floats) -> bool:
    """Return whether two textures differ everywhere by no more than sensor noise."""
    return texture.shape == earlier.shape and bool(
        _compute_difference(texture, earlier).max() < _MAX_UNCHANGED_DIFFERENCE
    )


def select_references(
    frame: FrameFeatures, neighbours: Iterable[FrameFeatures]
) -> list[FrameFeatures]:
    """Return the few `neighbours` of the same shape that are most similar to `frame`."""
    comparable = [other for other in neighbours if other.texture.shape == frame.texture.shape]
    distances = [
        np.abs(frame.texture[::4, ::4] - other.texture[::4, ::4]).mean() for other in comparable
    ]
    return [
        comparable[index]
        for index in np.argsort(distances)[:_MAX_REFERENCE_COUNT]
        if distances[index] < 2 * min(distances) + 0.003
    ]


def compute_change(frame: FrameFeatures, references: Sequence[FrameFeatures]) -> Floats:
    """Return each texture pixel's median difference from `references`, which must not be empty."""
    differences = [
        _compute_difference(frame.texture, other.texture) / other.difference_scale
        for other in references
    ]
    return _compute_low_median(differences)


def find_eyeshine(frame: FrameFeatures, references: Sequence[FrameFeatures]) -> Floats | None:
    """Return the fractional box of the brightest point that most `references` lack, or None.

    Many such points are rain or snow, and give None too.
    """
    other_highlights = [other.highlights for other in references if other.highlights is not None]
    if frame.highlights is None or not other_highlights:
        return None
    excess = _compute_low_median(
        [frame.highlights - 2 * cv2.dilate(other, np.ones((3, 3))) for other in other_highlights]
    )
    is_bright = excess >= _MIN_EYESHINE_CONTRAST
    point_count = cv2.connectedComponents(is_bright.view(np.uint8))[0] - 1
    if not 0 < point_count <= _MAX_EYESHINE_COUNT:
        return None
    pixel_box = find_component_box(is_bright, int(excess.argmax()))
    return np.asarray(pixel_box / np.tile(excess.shape[::-1], 2))


def find_changed_region(change: Floats, excluded_boxes: Iterable[Floats] = ()) -> ChangedRegion:
    """Return the peak of `change` outside `excluded_boxes`, given as fractions of the frame."""
    change, size = change.copy(), np.tile(change.shape[::-1], 2)
    for box in excluded_boxes:
        _mask_box(change, np.rint(box * size).astype(int))
    peak = float(change.max())
    pixel_box = find_component_box(change >= peak / 2, int(change.argmax()))
    _mask_box(change, pixel_box)
    return ChangedRegion(pixel_box / size, peak, float(np.percentile(change, 99)) + _NOISE_FLOOR)


def find_component_box(mask: Flags, flat_index: int) -> Ints:
    """Return the pixel box of the connected component of `mask` that contains `flat_index`."""
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    left, top, width, height = statistics[int(labels.flat[flat_index]), :4].tolist()
    return np.array([left, top, left + width, top + height])


def slice_box[Array: np.ndarray](image: Array, box: Floats) -> Array:
    """Return a view of at least one pixel of `image` in `box`, given as fractions of the frame."""
    size = np.array(image.shape[1::-1])
    left, top = np.rint(box[:2] * size).clip(0, size - 1).astype(int)
    right, bottom = np.rint(box[2:] * size).astype(int)
    return cast("Array", image[top : max(bottom, top + 1), left : max(right, left + 1)])


def is_in_banner(boxes: Floats) -> Flags:
    """Return whether each box, as fractions of the frame, is entirely within a text banner."""
    return np.asarray(
        (boxes[:, 3] < _BANNER_FRACTIONS[0]) | (boxes[:, 1] > 1 - _BANNER_FRACTIONS[0])
    )


def is_night(pixels: Pixels) -> bool:
    """Return whether a frame is monochrome (infrared) or dark."""
    central_pixels = pixels[len(pixels) // 8 : -(len(pixels) // 8) or None : 4, ::4]
    return bool(
        np.percentile(np.ptp(central_pixels, axis=2), 90) < 8 or np.median(central_pixels) < 45
    )


def _mask_box(change: Floats, pixel_box: Ints) -> None:
    """Set `change` to zero, in place, within `pixel_box` and a margin."""
    (left, top), (right, bottom) = (
        (pixel_box[:2] - _MASK_MARGIN_PX).clip(0),
        pixel_box[2:] + _MASK_MARGIN_PX,
    )
    change[top:bottom, left:right] = 0


def _compute_difference(first: Floats, second: Floats) -> Floats:
    """Return the local root mean square difference of two images."""
    return np.asarray(np.sqrt(_apply_gaussian_blur((first - second) ** 2, 2.5)))


def _compute_low_median(maps: Sequence[Floats]) -> Floats:
    """Return each pixel's median, which is robust to a reference that contains an animal."""
    # A partial selection sort of whole maps is over ten times faster than `np.sort` on axis 0.
    ordered, median_index = list(maps), (len(maps) - 1) // 2
    for low in range(median_index + 1):
        for high in range(low + 1, len(ordered)):
            pair = ordered[low], ordered[high]
            ordered[low], ordered[high] = np.minimum(*pair), np.maximum(*pair)
    return ordered[median_index]


def _apply_gaussian_blur(values: Floats, sigma_px: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(values, (0, 0), sigma_px), np.float32)
