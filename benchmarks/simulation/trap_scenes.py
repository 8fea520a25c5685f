"""Render camera-trap photos of a clearing, in daylight or infrared, with animals in side view."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import IFD, Base

from wildsurvey.values import Floats, Pixels

WIDTH_PX, HEIGHT_PX = 448, 252
_HORIZON_FRACTION = 0.36
_SUPERSAMPLING = 3
"""Shapes are drawn at this multiple of the resolution and downsampled, for anti-aliasing."""
_Colour = tuple[int, int, int]


@dataclass(frozen=True)
class _BodyDimensions:
    """Dimensions in metres. `head` is (forward offset, upward offset, size)
    from the body's front.
    """

    coat: _Colour
    body: tuple[float, float]
    leg_m: float
    head: tuple[float, float, float]
    ear_m: float
    tail: tuple[float, float]


_BODY_DIMENSIONS = {
    "wild boar": _BodyDimensions(
        (84, 70, 60), (1.2, 0.62), 0.24, (0.06, -0.02, 0.5), 0.11, (0.2, 0.03)
    ),
    "fox": _BodyDimensions((190, 104, 48), (0.7, 0.25), 0.24, (0.08, 0.13, 0.24), 0.1, (0.5, 0.14)),
    "raccoon dog": _BodyDimensions(
        (122, 110, 92), (0.64, 0.34), 0.12, (0.05, 0.0, 0.22), 0.05, (0.24, 0.14)
    ),
    "deer": _BodyDimensions(
        (156, 116, 76), (1.05, 0.42), 0.62, (0.16, 0.5, 0.3), 0.15, (0.09, 0.07)
    ),
    "bird": _BodyDimensions(
        (44, 46, 58), (0.34, 0.18), 0.11, (0.02, 0.12, 0.15), 0.0, (0.22, 0.05)
    ),
}
SPECIES = tuple(_BODY_DIMENSIONS)


@dataclass(frozen=True)
class TrapAnimalPose:
    """An animal's pose. `x` and `foot_y` are fractions of the frame; `facing`
    is 1 (right) or -1.
    """

    species: str
    x: float
    foot_y: float
    facing: int
    stride: float = 0.0
    size_factor: float = 1.0


def draw_clearing(seed: int) -> Pixels:
    """Return the RGB background of a forest clearing, determined by `seed`."""
    rng = np.random.default_rng(seed)

    def sample_noise(grid_size: int) -> Floats:
        coarse = rng.normal(size=(grid_size, grid_size)).astype(np.float32)
        return np.asarray(cv2.resize(coarse, (WIDTH_PX, HEIGHT_PX), interpolation=cv2.INTER_CUBIC))

    y_fractions = np.linspace(0, 1, HEIGHT_PX)[:, None] + 0.015 * sample_noise(9)
    grass = (0.5 + 0.4 * sample_noise(10)).clip(0, 1)[..., None]
    ground_colours = grass * (112, 136, 72) + (1 - grass) * (146, 126, 92)
    is_ground = ((y_fractions - _HORIZON_FRACTION) * 25).clip(0, 1)[..., None]
    scene = is_ground * ground_colours + (1 - is_ground) * np.array([66, 92, 60])
    scene = (scene * (1 + 0.08 * sample_noise(30) + 0.04 * sample_noise(80))[..., None]).astype(
        np.uint8
    )
    for base_y in np.sort(rng.uniform(_HORIZON_FRACTION, _HORIZON_FRACTION + 0.1, 12)):
        x, brightness = int(rng.uniform(0, WIDTH_PX)), rng.uniform(0.7, 1.3)
        top, bark_colour = (
            (x + int(rng.normal(0, 6)), -9),
            (66 * brightness, 56 * brightness, 46 * brightness),
        )
        width = int(3 + 110 * (base_y - _HORIZON_FRACTION))
        cv2.line(scene, (x, int(base_y * HEIGHT_PX)), top, bark_colour, width, cv2.LINE_AA)
    return np.asarray(scene)


def draw_frame(
    clearing: Pixels, poses: Sequence[TrapAnimalPose], is_night: bool
) -> tuple[Pixels, Floats]:
    """Return the frame's pixels and each animal's box (x1, y1, x2, y2) as
    fractions of the frame.
    """
    frame, boxes = clearing.astype(float), np.zeros((len(poses), 4))
    for index in np.argsort([pose.foot_y for pose in poses]):
        layer = _draw_animal(poses[index], is_night)
        frame = frame * (1 - layer[..., 3:] / 255) + layer[..., :3]
        left, top, width, height = cv2.boundingRect((layer[..., 3] > 127).astype(np.uint8))
        boxes[index] = left, top, left + width, top + height
    if is_night:
        y, x = np.ogrid[-1.5 : 0.5 : HEIGHT_PX * 1j, -1 : 1 : WIDTH_PX * 1j]
        illumination = 0.12 + np.exp(-(y**2) / 0.9 - x**2 / 0.9)
        frame = np.dstack([frame.mean(axis=2) * illumination] * 3)
    return frame.clip(0, 255).astype(np.uint8), boxes / ((WIDTH_PX, HEIGHT_PX) * 2)


def save_trap_photo(path: Path, pixels: Pixels, time: datetime | None, quality: int = 85) -> None:
    """Write a JPEG with `time`, unless it is None, in the EXIF data and on a banner."""
    exif, output_pixels = Image.Exif(), pixels.copy()
    if time:
        exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal] = f"{time:%Y:%m:%d %H:%M:%S}"
        banner_px = len(pixels) // 18
        output_pixels[-banner_px:] = 0
        text_origin, white = (4, len(pixels) - banner_px // 4), (255, 255, 255)
        cv2.putText(output_pixels, f"{time}", text_origin, 0, banner_px / 40, white, 1, cv2.LINE_AA)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(output_pixels).save(path, "JPEG", exif=exif, quality=quality, optimize=True)


def _draw_animal(pose: TrapAnimalPose, is_night: bool) -> Pixels:
    """Return the animal as a frame-sized RGBA layer with premultiplied alpha."""
    dimensions = _BODY_DIMENSIONS[pose.species]
    layer = np.zeros((HEIGHT_PX * _SUPERSAMPLING, WIDTH_PX * _SUPERSAMPLING, 4), np.uint8)
    scale = _SUPERSAMPLING * pose.size_factor * 150 * (pose.foot_y - _HORIZON_FRACTION + 0.12)
    (length, depth), (head_forward_m, head_up_m, head_m) = dimensions.body, dimensions.head
    centre_height_m = dimensions.leg_m + depth * 0.4

    def to_pixel(forward: float, up: float) -> tuple[int, int]:
        x, y = pose.x * layer.shape[1], pose.foot_y * layer.shape[0]
        return round(x + pose.facing * forward * scale), round(y - up * scale)

    def compute_colour(brightness: float) -> tuple[float, ...]:
        return (*(min(255, level * brightness + 115 * is_night) for level in dimensions.coat), 255)

    def draw_limb(
        start: tuple[float, float], end: tuple[float, float], width: float, brightness: float
    ) -> None:
        cv2.line(
            layer,
            to_pixel(*start),
            to_pixel(*end),
            compute_colour(brightness),
            max(1, round(width * scale)),
        )

    def draw_ellipse(
        centre: tuple[float, float], diameters: tuple[float, float], tilt: float, brightness: float
    ) -> None:
        axes = [max(1, round(side * scale / 2)) for side in diameters]
        cv2.ellipse(
            layer,
            to_pixel(*centre),
            axes,
            tilt * pose.facing,
            0,
            360,
            compute_colour(brightness),
            -1,
        )

    hips = (0.0,) if pose.species == "bird" else (-0.33 * length, 0.3 * length)
    for hip in hips:
        for side, brightness in ((1, 0.5), (-1, 0.7)):
            swing = side * np.sin(pose.stride + 3 * hip) * 0.35 * dimensions.leg_m
            draw_limb(
                (hip, centre_height_m),
                (hip + swing / 2, dimensions.leg_m / 2),
                0.2 * depth,
                brightness,
            )
            draw_limb(
                (hip + swing / 2, dimensions.leg_m / 2), (hip + swing, 0), 0.11 * depth, brightness
            )
    draw_ellipse(
        (-length / 2 - 0.38 * dimensions.tail[0], centre_height_m), dimensions.tail, -22, 0.9
    )
    head_centre = (length / 2 + head_forward_m, centre_height_m + head_up_m)
    draw_limb((0.3 * length, centre_height_m), head_centre, 0.5 * min(depth, head_m), 0.9)
    draw_ellipse((0, centre_height_m), (length, depth), 0, 0.85)
    draw_ellipse((0.02, centre_height_m + 0.12 * depth), (0.88 * length, 0.72 * depth), 0, 1)
    draw_ellipse(head_centre, (0.8 * head_m, 0.62 * head_m), 20, 1.05)
    draw_ellipse(
        (head_centre[0] + 0.38 * head_m, head_centre[1] - 0.17 * head_m),
        (0.6 * head_m, 0.28 * head_m),
        25,
        0.8,
    )
    if dimensions.ear_m:
        ear = (
            head_centre[0] - 0.2 * head_m,
            head_centre[1] + 0.26 * head_m + 0.3 * dimensions.ear_m,
        )
        draw_ellipse(ear, (0.5 * dimensions.ear_m, 1.2 * dimensions.ear_m), -15, 0.65)
    eye = to_pixel(head_centre[0] + 0.14 * head_m, head_centre[1] + 0.05 * head_m)
    cv2.circle(
        layer, eye, max(2, round(0.018 * scale)), (255,) * 4 if is_night else (0, 0, 0, 255), -1
    )
    return np.asarray(
        cv2.resize(layer, (WIDTH_PX, HEIGHT_PX), interpolation=cv2.INTER_AREA), np.uint8
    )
