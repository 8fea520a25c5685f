"""Test the shipped two-stage model on synthetic animals."""

import numpy as np
import pytest
from PIL import Image

from benchmarks.simulation.wildlife.herds import render_herd
from tests.files import assert_same_points, get_box_centres
from wildsurvey.detection import tiling
from wildsurvey.detection.pipeline import DetectionTask, detect_in_images
from wildsurvey.detection.screening import SEARCH_CELL_PX, select_blocks
from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.patches import Patch
from wildsurvey.networks.backends import load_detector
from wildsurvey.networks.model_files import resolve_model_path


def detect_in_pixels(pixels, directory, backend="openvino"):
    Image.fromarray(pixels).save(directory / "photo.jpg", quality=95)
    detector = load_detector(resolve_model_path(None), backend)
    task = DetectionTask(0, directory / "photo.jpg", ImageInfo("photo", *pixels.shape[1::-1]))
    *_, image_event = detect_in_images([task], detector, detector.info.confidence)
    return image_event.result.detections


@pytest.mark.parametrize("length_px", [18, 60, 110, 250])
def test_detector_finds_each_animal_once_at_any_size(length_px, tmp_path):
    """At 250 px the image has several tiles."""
    pixels, boxes = render_herd(512, 384, 8, "seal", seed=3)
    factor = length_px / np.median(compute_box_lengths(boxes))
    resized = Patch(pixels).resize((round(512 * factor), round(384 * factor))).pixels
    detections = detect_in_pixels(resized, tmp_path)
    assert_same_points(detections.centres, factor * get_box_centres(boxes), tolerance=length_px / 4)


def test_int8_and_float_backends_agree_on_boxes_and_species(herd, tmp_path):
    quantised, float_detections = (
        detect_in_pixels(herd[0], tmp_path, name) for name in ("openvino", "torch")
    )
    assert len(float_detections) == 30
    assert_same_points(quantised.centres, float_detections.centres, tolerance=2)
    assert set(quantised.class_ids) == set(float_detections.class_ids) == {0}


def test_detections_do_not_depend_on_tile_size(herd, tmp_path, monkeypatch):
    pixels = np.tile(herd[0], (2, 2, 1))[:1200, :1700]
    whole = detect_in_pixels(pixels, tmp_path)
    monkeypatch.setattr(tiling, "_SE_YOLO_TILE_PX", 768)
    tiled = detect_in_pixels(pixels, tmp_path)
    assert len(whole) > 60
    assert_same_points(tiled.centres, whole.centres, tolerance=1e-3)
    assert tiled.scores == pytest.approx(whole.scores, abs=1e-4)


def test_screener_skips_empty_ground_and_keeps_lone_animal(tmp_path):
    pixels, boxes = render_herd(1536, 1024, 1, "cattle", seed=3)
    detector = load_detector(resolve_model_path(None), "openvino")
    blocks = select_blocks(pixels, (0, 0, 1536, 1024), detector.screen)
    assert sum(block.cell_flags.sum() for block in blocks) * SEARCH_CELL_PX**2 < 0.5 * 1536 * 1024
    assert_same_points(detect_in_pixels(pixels, tmp_path).centres, get_box_centres(boxes), 8)
