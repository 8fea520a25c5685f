import numpy as np
import pytest

from wildsurvey.detection import windows
from wildsurvey.detection.screening import select_blocks
from wildsurvey.detection.windows import predict_windows
from wildsurvey.imagery.patches import crop_padded
from wildsurvey.values import BLANK_GREY


def screen_bright_pixels(reduced_tile):
    """Flag red as an animal, and green as a large animal."""
    height, width = (side // 8 for side in reduced_tile.shape[:2])
    is_bright = (reduced_tile[..., :2] > 0) & (reduced_tile[..., :2] < BLANK_GREY // 1.5)
    is_flagged = is_bright.reshape(height, 8, width, 8, 2).any(axis=(1, 3))
    return np.where(is_flagged.transpose(2, 0, 1), 9.0, -9)


def select_windows(pixels, region, screen, scale=1):
    blocks, size = select_blocks(pixels, region, screen), pixels.shape[1::-1]
    return [window for block in blocks for window in windows.list_windows(block, scale, size)]


def list_windows(points, region):
    pixels = np.zeros((700, 1100, 3), np.uint8)
    for x, y in points:
        pixels[y, x, 0] = 255
    return [window.core for window in select_windows(pixels, region, screen_bright_pixels)]


def test_empty_ground_has_no_windows():
    assert list_windows([], (0, 0, 1100, 700)) == []


def test_sparse_block_gives_one_window_per_flagged_cell_of_region():
    points = [(10, 10), (130, 140), (191, 191), (700, 699), (1090, 300)]
    assert list_windows(points, (128, 128, 1024, 700)) == [
        (128, 128, 192, 192),
        (640, 640, 704, 704),
    ]


def test_weak_cell_is_searched_only_in_block_with_strong_cell():
    logits = np.full((2, 38, 70), -9.0)
    logits[0, 3, [3, 11, 43]] = 3, -1, -1
    selected = select_windows(
        np.zeros((512, 1024, 3), np.uint8), (0, 0, 1024, 512), lambda _: logits
    )
    assert [window.core for window in selected] == [(0, 0, 64, 64), (128, 0, 192, 64)]


def test_crowded_block_is_one_window_that_ends_with_region():
    points = [(x, y) for x in range(420, 1000, 64) for y in (300, 400, 460)]
    assert list_windows(points, (-100, -20, 900, 480)) == [(412, -20, 924, 492)]


@pytest.mark.parametrize(
    "window", [(-5, -3, 4, 4), (2, 3, 30, 9), (40, 40, 44, 50), (-9, 0, -5, 4)]
)
def test_crop_padded_fills_outside_with_grey(window):
    pixels = np.random.default_rng(0).integers(256, size=(12, 16, 3), dtype=np.uint8)
    padded = np.pad(pixels, [(50, 50), (50, 50), (0, 0)], constant_values=BLANK_GREY)
    x1, y1, x2, y2 = np.add(window, 50)
    assert np.array_equal(crop_padded(pixels, window), padded[y1:y2, x1:x2])


@pytest.mark.parametrize(
    "points",
    [[(0, 0)], [(639, 575)], [(x, y) for x in range(0, 640, 64) for y in (0, 300, 575)]],
)
def test_windows_at_image_border_have_no_padding_and_anchors_are_in_image_coordinates(points):
    def predict(crop):
        assert BLANK_GREY not in crop
        return np.tile(np.argwhere(crop[..., 0] == 255).T[::-1], (2, 1))

    pixels = np.zeros((576, 640, 3), np.uint8)
    for x, y in points:
        pixels[y, x, 0] = 255
    selected = select_windows(pixels, (0, 0, 640, 576), screen_bright_pixels)
    outputs = predict_windows(pixels, selected, 1, lambda crops: [predict(crop) for crop in crops])
    centres = np.hstack([anchors[:2] for _, anchors in outputs])
    assert set(map(tuple, centres.T.tolist())) == set(points)


def test_block_with_large_animal_is_searched_at_quarter_size():
    def predict_batch(crops):
        assert crops.shape == (1, 192, 192, 3)
        row, column = np.argwhere(crops[0, ..., 1])[0]
        return np.array([[[column], [row], [50], [20], [0.9]]])

    pixels = np.zeros((1536, 1536, 3), np.uint8)
    pixels[600, 800, 1] = 255
    selected = select_windows(pixels, (0, 0, 1536, 1536), screen_bright_pixels, 0.25)
    assert selected[0].block.has_large_animal
    ((window, anchors),) = predict_windows(pixels, selected, 0.25, predict_batch)
    assert window.core == (512, 512, 1024, 1024)
    assert anchors[:, 0].tolist() == [800, 600, 200, 80, 0.9]
