import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from benchmarks.simulation.wildlife.herds import render_herd
from tests.files import assert_same_points, get_box_centres, write_raster
from wildsurvey.detection.pipeline import (
    DetectionTask,
    ImageDone,
    TileDone,
    detect_in_images,
    map_with_prefetch,
)
from wildsurvey.detection.stitching import suppress_duplicates
from wildsurvey.imagery.images import describe_image
from wildsurvey.networks.backends import Detector
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.values import Detections


def find_blobs(tile):
    """Detect coloured squares exactly, including those truncated by the tile border."""
    columns = []
    for channel in (0, 1):
        stats = cv2.connectedComponentsWithStats((tile[..., channel] > 200).astype(np.uint8))[2]
        columns += [(x + w / 2, y + h / 2, w, h, 0.9) for x, y, w, h, _ in stats[1:]]
    return np.array(columns, float).reshape(-1, 5).T


BLOB_DETECTOR = Detector(
    ModelInfo(classes=("blob",), confidence=0.5, crop_px=512), find_blobs, 2, "test"
)


def collect_detection_events(path, detector=BLOB_DETECTOR, finished_tiles=None):
    return list(
        detect_in_images(
            [DetectionTask(1, path, describe_image(path), finished_tiles or {})], detector, 0.1
        )
    )


@settings(max_examples=15)
@given(st.integers(0, 200), st.integers(0, 200), st.integers(8, 150))
def test_stitching_keeps_touching_animals_separate_at_any_seam(tmp_path_factory, left, top, side):
    pixels = np.zeros((1100, 1300, 3), np.uint8)
    boxes = []
    for y in range(top, 1100 - side, side + 40):
        for index, x in enumerate(range(left, 1300 - side, side)):
            pixels[y : y + side, x : x + side, index % 2] = 255
            boxes.append((x, y, x + side, y + side))
    path = tmp_path_factory.mktemp("seams") / "a.png"
    Image.fromarray(pixels).save(path, compress_level=1)
    detections = collect_detection_events(path)[-1].result.detections
    assert sorted(map(tuple, detections.boxes.tolist())) == sorted(boxes)


def test_resumed_detection_skips_finished_tiles(tmp_path):
    pixels = np.full((600, 1400, 3), 60, np.uint8)
    pixels[100:130, 100:130, 0] = pixels[400:430, 1300:1330, 0] = 255
    path = write_raster(tmp_path / "m.tif", pixels)
    *tiles, image_event = collect_detection_events(path)
    assert all(isinstance(event, TileDone) for event in tiles) and isinstance(
        image_event, ImageDone
    )
    calls = []
    counting_detector = Detector(
        BLOB_DETECTOR.info, lambda tile: calls.append(1) or find_blobs(tile), 1, "test"
    )
    resumed = collect_detection_events(
        path, counting_detector, {event.tile: event.result for event in tiles[:3]}
    )[-1]
    assert len(calls) == len(tiles) - 3
    assert resumed.result.detections.boxes.tolist() == image_event.result.detections.boxes.tolist()


def test_detection_skips_nodata_tiles(tmp_path):
    pixels = np.zeros((400, 3000, 3), np.uint8)
    pixels[:, :200] = 60
    calls = []
    counting_detector = Detector(
        BLOB_DETECTOR.info, lambda tile: calls.append(1) or find_blobs(tile), 1, "test"
    )
    image_event = collect_detection_events(
        write_raster(tmp_path / "m.tif", pixels, nodata=0), counting_detector
    )[-1]
    assert len(calls) == 1
    assert image_event.result.surveyed_region.area == pytest.approx(200 * 400, rel=0.03)


def test_suppress_duplicates_is_class_agnostic():
    boxes = np.array([[0, 0, 20, 20], [1, 1, 21, 21], [18, 0, 38, 20.0]])
    retained = suppress_duplicates(
        Detections(boxes, np.array([0.5, 0.8, 0.4]), np.array([0, 1, 0]))
    )
    assert (retained.class_ids.tolist(), retained.scores.tolist()) == ([1, 0], [0.8, 0.4])


def test_suppressed_box_does_not_suppress_others():
    boxes = np.array([[0, 0, 20, 20], [5, 0, 25, 20], [10, 0, 30, 20.0]])
    retained = suppress_duplicates(Detections(boxes, np.array([0.9, 0.8, 0.7]), np.zeros(3, int)))
    assert retained.scores.tolist() == [0.9, 0.7]


def test_parallel_map_limits_prefetch():
    consumed = []
    results = map_with_prefetch(abs, (consumed.append(n) or n for n in range(1000)), thread_count=2)
    assert [next(results), next(results)] == [0, 1]
    assert len(consumed) < 8


@pytest.fixture(scope="module")
def dense_herd():
    return render_herd(3600, 3000, 1500, "sheep", seed=2)


def test_detection_finds_all_1500_animals_in_one_image(dense_herd, run_detection, tmp_path):
    results = run_detection(write_raster(tmp_path / "m.tif", dense_herd[0]))
    assert_same_points(get_box_centres(results.animals), get_box_centres(dense_herd[1]), 15)


@pytest.mark.parametrize("shift", [(13, 7), (610, 431)])
def test_count_is_stable_under_tile_grid_shift(shift, dense_herd, run_detection, tmp_path):
    shifted = np.pad(dense_herd[0], ((shift[1], 0), (shift[0], 0), (0, 0)))
    count = len(run_detection(write_raster(tmp_path / "m.tif", shifted, nodata=0)).animals)
    assert count == pytest.approx(1500, rel=0.02)
