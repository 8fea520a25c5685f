"""Unit tests for keypoint matching and bundle adjustment, on nadir photos with known poses."""

import cv2
import numpy as np
import pytest
from pytest import approx

from wildsurvey.geometry.placement import Placement, compute_offsets_m, offset_lonlat
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.imagery.registration.adjustment import adjust_photos
from wildsurvey.imagery.registration.features import (
    compute_thumbnail_size,
    extract_keypoints,
    match_keypoints,
)

ORIGIN_LONLAT = np.array([[33.0, -2.0]])
WIDTH_PX, HEIGHT_PX, FOCAL_PX, HEIGHT_M = 400, 300, 400, 40.0
"""The ground resolution is 0.1 m per pixel."""
NO_BOXES = np.empty((0, 4))
TIE_PIXELS = np.array([(x, y) for x in (220, 300, 380) for y in (30, 110, 190, 270)], float)


def render_texture(seed=0):
    """Return a 600 x 400 greyscale image of blurred noise."""
    noise = np.random.default_rng(seed).integers(0, 256, (400, 600), np.uint8)
    return cv2.normalize(cv2.GaussianBlur(noise, (0, 0), 1.5), None, 0, 255, cv2.NORM_MINMAX)


def detect_keypoints(pixels, photo_scale=1, animal_boxes=NO_BOXES):
    """Detect keypoints in the top left 400 x 300 pixels, as the thumbnail of a larger photo."""
    info = ImageInfo("photo", photo_scale * WIDTH_PX, photo_scale * HEIGHT_PX)
    return extract_keypoints(pixels[:HEIGHT_PX, :WIDTH_PX].copy(), info, animal_boxes)


def build_photo(east_m, north_m=0.0, yaw_deg=0.0, height_m=HEIGHT_M):
    """Return a nadir photo whose metadata records this pose, relative to `ORIGIN_LONLAT`."""
    position = tuple(offset_lonlat(ORIGIN_LONLAT, np.array([[east_m, north_m]], float))[0])
    cosine, sine = np.cos(np.radians(yaw_deg)), np.sin(np.radians(yaw_deg))
    rotation = np.array([[cosine, sine], [-sine, cosine]])
    centring = np.array([[1, 0, -WIDTH_PX / 2], [0, -1, HEIGHT_PX / 2]])
    matrix = (*(height_m / FOCAL_PX * rotation @ centring).ravel(), 0, 0, 1)
    camera = Camera(position, height_m, FOCAL_PX, yaw_deg, -90, 0, True, 1, None)
    return ImageInfo("photo", WIDTH_PX, HEIGHT_PX, Placement(matrix, position), camera)


def build_tie_points(baseline_m=20):
    """Return exact tie points between a north-up photo and one `baseline_m` east of it."""
    return np.hstack([TIE_PIXELS, TIE_PIXELS - (10 * baseline_m, 0)])


def adjust_flight(photos, tie_points_by_pair):
    return adjust_photos(photos, np.zeros(len(photos), int), tie_points_by_pair)


def measure_residuals_m(first_placement, second_placement, tie_points):
    """Return the ground distance between the two projections of each tie point."""
    first_lonlat = first_placement.to_lonlat(tie_points[:, :2])
    second_lonlat = second_placement.to_lonlat(tie_points[:, 2:])
    return np.linalg.norm(compute_offsets_m(first_lonlat, second_lonlat), axis=1)


@pytest.mark.parametrize(
    ("photo_size", "expected_size"),
    [
        ((320, 240), (320, 240)),
        ((800, 600), (400, 300)),
        ((2400, 1600), (600, 400)),
        ((4000, 6000), (600, 900)),
    ],
)
def test_thumbnail_size_is_one_quarter_within_limits(photo_size, expected_size):
    assert compute_thumbnail_size(*photo_size) == expected_size


def test_extract_keypoints_excludes_animal_boxes():
    def count_keypoints_in_box(keypoints):
        return (np.abs(keypoints.points - (150, 100)) < 50).all(axis=1).sum()

    texture, box = render_texture(), np.array([[400.0, 200, 800, 600]])
    assert count_keypoints_in_box(detect_keypoints(texture, 4)) > 20
    assert count_keypoints_in_box(detect_keypoints(texture, 4, box)) == 0


@pytest.mark.parametrize("photo_scale", [1, 4])
def test_match_keypoints_recovers_translation_in_photo_pixels(photo_scale):
    texture = render_texture()
    tie_points = match_keypoints(
        detect_keypoints(texture, photo_scale), detect_keypoints(texture[40:, 120:], photo_scale)
    )
    expected_shifts_px = np.tile([120 * photo_scale, 40 * photo_scale], (16, 1))
    assert tie_points[:, :2] - tie_points[:, 2:] == approx(expected_shifts_px, abs=2 * photo_scale)


def test_match_keypoints_matches_photo_rotated_by_180_degrees():
    pixels = render_texture()[:HEIGHT_PX, :WIDTH_PX]
    tie_points = match_keypoints(detect_keypoints(pixels), detect_keypoints(pixels[::-1, ::-1]))
    assert tie_points[:, :2] + tie_points[:, 2:] == approx(np.tile([WIDTH_PX, HEIGHT_PX], (16, 1)))


@pytest.mark.parametrize("is_featureless", [False, True])
def test_match_keypoints_returns_nothing_without_overlap(is_featureless):
    pixels = np.full((HEIGHT_PX, WIDTH_PX), 90, np.uint8) if is_featureless else render_texture(1)
    assert match_keypoints(detect_keypoints(render_texture()), detect_keypoints(pixels)).shape == (
        0,
        4,
    )


def test_adjust_photos_preserves_exact_metadata():
    photos = [build_photo(0), build_photo(20)]
    placements, _ = adjust_flight(photos, {(0, 1): build_tie_points()})
    for index, photo in enumerate(photos):
        assert placements[index].matrix == approx(photo.placement.matrix, abs=1e-3)
        assert placements[index].centre == approx(photo.placement.centre, abs=1e-8)


def test_adjust_photos_splits_gps_error_between_two_photos():
    # The recorded baseline is 22 m, and the tie points give 20 m.
    photos, tie_points = [build_photo(0), build_photo(22)], build_tie_points()
    placements, _ = adjust_flight(photos, {(0, 1): tie_points})
    centres = np.array([placements[0].centre, placements[1].centre])
    offsets_m = compute_offsets_m(ORIGIN_LONLAT.repeat(2, axis=0), centres)
    assert offsets_m == approx(np.array([[1, 0], [21, 0]]), abs=0.1)
    assert measure_residuals_m(placements[0], placements[1], tie_points).max() < 0.05


@pytest.mark.parametrize("yaw_error_deg", [8, 180])
def test_adjust_photos_corrects_yaw_error(yaw_error_deg):
    photos = [build_photo(0), build_photo(20, yaw_deg=yaw_error_deg), build_photo(40)]
    tie_points = build_tie_points()
    placements, _ = adjust_flight(photos, {(0, 1): tie_points, (1, 2): tie_points})
    assert measure_residuals_m(photos[0].placement, photos[1].placement, tie_points).max() > 2
    assert measure_residuals_m(placements[0], placements[1], tie_points).max() < 0.05
    assert measure_residuals_m(placements[1], placements[2], tie_points).max() < 0.05


def test_adjust_photos_corrects_height_error_shared_by_flight():
    photos = [build_photo(20 * index, height_m=1.1 * HEIGHT_M) for index in range(20)]
    pairs = {(index, index + 1): build_tie_points() for index in range(19)}
    placements, _ = adjust_flight(photos, pairs)
    assert photos[10].placement.resolution_m(200, 150) == approx((0.11, 0.11))
    assert placements[10].resolution_m(200, 150) == approx((0.1, 0.1), rel=0.01)


def test_adjust_photos_downweights_outlier_tie_point():
    tie_points = build_tie_points()
    pairs = {(0, 1): np.vstack([tie_points, [300, 150, 140, 180]])}
    placements, _ = adjust_flight([build_photo(0), build_photo(20)], pairs)
    assert measure_residuals_m(placements[0], placements[1], tie_points).max() < 0.05


@pytest.mark.parametrize(
    ("recorded_baseline_m", "tie_points"),
    [
        (100, build_tie_points()),
        (20, build_tie_points(baseline_m=0)),
        (20, build_tie_points()[:5]),
        (20, build_tie_points()[:0]),
    ],
    ids=["contradicts GPS", "fixed to camera", "five tie points", "no tie points"],
)
def test_adjust_photos_rejects_implausible_pair(recorded_baseline_m, tie_points):
    photos = [build_photo(0), build_photo(recorded_baseline_m)]
    placements, block_ids = adjust_flight(photos, {(0, 1): tie_points})
    assert (placements, block_ids.tolist()) == ({}, [0, 1])


def test_adjust_photos_numbers_connected_blocks():
    photos = [build_photo(east_m) for east_m in (0, 20, 200, 400, 420)]
    pairs = {(0, 1): build_tie_points(), (3, 4): build_tie_points()}
    placements, block_ids = adjust_flight(photos, pairs)
    assert (sorted(placements), block_ids.tolist()) == ([0, 1, 3, 4], [0, 0, 1, 2, 2])
