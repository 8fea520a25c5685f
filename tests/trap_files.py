"""Camera-trap files with known contents, and colour-based stubs for the pretrained models."""

from datetime import datetime, timedelta

import av
import cv2
import numpy as np

from benchmarks.simulation.trap_scenes import draw_clearing, save_trap_photo
from wildsurvey.traps.detection import detectors
from wildsurvey.traps.names import PERSON, UNNAMED
from wildsurvey.values import Detections
from wildsurvey.workflows.traps import searching

NIGHT_TIME = datetime(2025, 6, 1, 22)
CLASS_COLOURS = {
    "fox": (255, 0, 0),
    "boar": (255, 0, 255),
    "stump": (255, 255, 0),
    PERSON: (0, 0, 255),
}
CLASS_COLOURS["mouse"] = (0, 255, 255)
"""The stand-in detector cannot see a mouse."""
_BACKGROUND = draw_clearing(0)


def render_mock_frame(*animals):
    """Render a frame. Each of `animals` is a key of `CLASS_COLOURS` and its left edge in pixels."""
    pixels = _BACKGROUND.copy()
    for name, left in animals:
        side = 14 if name == "mouse" else 40
        pixels[150 : 150 + side, left : left + side] = CLASS_COLOURS[name]
    return pixels


def write_trap_photo(path, minutes=0, *animals):
    time = None if minutes is None else NIGHT_TIME + timedelta(minutes=minutes)
    save_trap_photo(path, render_mock_frame(*animals), time)
    return path


def write_trap_video(path, frames, time=NIGHT_TIME):
    """Write a video in which each of `frames` lasts one second."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(path, "w") as container:
        if time:
            container.metadata["creation_time"] = f"{time.isoformat()}Z"
        stream = container.add_stream("mpeg4", 2, width=448, height=252, bit_rate=2_000_000)
        for animals in frames:
            for _ in range(2):
                container.mux(
                    stream.encode(av.VideoFrame.from_ndarray(render_mock_frame(*animals), "rgb24"))
                )
        container.mux(stream.encode())
    return path


def _mask_colour(pixels, name):
    return (np.abs(pixels.astype(int) - CLASS_COLOURS[name]).max(axis=2) < 70).view(np.uint8)


def _embed_crop(crop):
    fractions = np.array([0.02, *(_mask_colour(crop, name).mean() for name in CLASS_COLOURS)])
    return fractions / np.linalg.norm(fractions)


def _score_patches(crop):
    mask = sum(_mask_colour(crop, name) for name in ("fox", "boar", "stump", "mouse"))
    fractions = cv2.resize(mask.astype(np.float32), (8, 8), interpolation=cv2.INTER_AREA)
    return np.where(fractions > 0.1, 5.0, -9.0), _embed_crop(crop)


def patch_trap_models(monkeypatch, name="colours"):
    """Replace the detector and embedder with stubs. Return the list that records the detector's
    input frames.
    """
    processed_frames = []

    def detect_colours(pixels):
        processed_frames.append(pixels)
        boxes, class_ids = [], []
        for class_name in ("fox", "boar", "stump", PERSON):
            for x, y, w, h, area in cv2.connectedComponentsWithStats(
                _mask_colour(pixels, class_name)
            )[2][1:]:
                if area > 200:
                    boxes.append([x, y, x + w, y + h] / np.tile(pixels.shape[1::-1], 2))
                    class_ids.append(int(class_name == PERSON))
        return Detections(
            np.reshape(boxes, (-1, 4)), np.full(len(class_ids), 0.8), np.array(class_ids, int)
        )

    detector = detectors.TrapDetector(
        name,
        (UNNAMED, PERSON),
        0.5,
        detect_colours,
        lambda *_: Detections.concatenate([]),
        _score_patches,
    )
    monkeypatch.setattr(detectors, "select_trap_detector", lambda model=None: name)
    monkeypatch.setattr(detectors, "get_trap_detector_id", lambda model: name)
    monkeypatch.setattr(detectors, "load_trap_detector", lambda model: detector)
    monkeypatch.setattr(
        searching.hub,
        "is_available_offline",
        lambda model: model != searching.hub.SPECIES_CLASSIFIER,
    )
    monkeypatch.setattr(searching, "load_embedder", lambda crop_px: _embed_crop)
    return processed_frames


def get_sorted_rows(table, *columns):
    """Return `columns` of `table` as sorted tuples, with times as strings."""
    values = (
        table[list(columns)]
        .astype(object)
        .map(lambda value: str(value) if hasattr(value, "hour") else value)
    )
    return sorted(values.itertuples(index=False, name=None))
