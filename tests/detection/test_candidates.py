import numpy as np
import pytest

from wildsurvey.detection.candidates import (
    apply_box_offsets,
    compute_box_offsets,
    extract_crops,
    warp_square,
)
from wildsurvey.networks.config import ClassifierConfig
from wildsurvey.values import BLANK_GREY


@pytest.mark.parametrize("length_px", [16, 40, 250])
def test_extract_crops_aligns_subject_with_mask_at_any_size(length_px):
    pixels = np.zeros((700, 700, 3), np.uint8)
    pixels[301 : 301 + length_px // 2, 203 : 203 + length_px] = 255
    box = np.array([[203, 301, 203 + length_px, 301 + length_px // 2]], float)
    (crop,) = extract_crops(pixels, box, ClassifierConfig(input_px=64, context_factor=1.6))
    expected = np.zeros((64, 64), bool)
    expected[22:42, 12:52] = True
    assert np.array_equal(crop[..., 3] == 255, expected)
    assert ((crop[..., 0] > 127) != expected).sum() <= 4


def test_warp_square_antialiases_and_fills_outside_with_grey():
    stripes = np.zeros((256, 256, 3), np.uint8)
    stripes[:, ::4] = 200
    warped = warp_square(stripes, np.array([[0.25, 0, 32], [0, 0.25, 0]]), 64)
    assert (warped[:, :32] == BLANK_GREY).all()
    assert (warped[:, 32:] == 50).all()


def test_apply_box_offsets_inverts_compute_box_offsets():
    boxes, targets = np.array([[10, 20, 50, 40.0]]), np.array([[14, 18, 60, 39.0]])
    assert apply_box_offsets(boxes, compute_box_offsets(boxes, targets)) == pytest.approx(targets)


def test_apply_box_offsets_never_inverts_a_box():
    refined = apply_box_offsets(np.array([[0, 0, 10, 10.0]]), np.array([[99, 99, -99, -99.0]]))
    assert refined == pytest.approx(np.array([[4, 4, 6, 6]]))
