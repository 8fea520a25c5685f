"""Extract keypoints from photos, and match them to obtain tie points."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from wildsurvey.geometry.lens import Lens
from wildsurvey.geometry.placement import apply_homography
from wildsurvey.imagery.images import ImageInfo, ImageReader
from wildsurvey.imagery.patches import Size
from wildsurvey.values import Floats, to_complex_points

_THUMBNAIL_PX = (400, 900)
"""Bounds on the long side, which is otherwise a quarter of the photo's, so that cost scales with
detection's.
"""
_BORDER_PX = 12
_CONTRAST_WINDOW_PX = (25, 25)
_MIN_KEYPOINT_BUDGET = 600
_SEED_MATCH_COUNT = 80
_MIN_TIE_POINTS = 8
"""Unrelated photos produce up to four inliers by chance."""
MAX_TIE_POINTS = 16
_TOLERANCE_PX = 2.0
_MIN_OBLIQUE_ANGLE = np.radians(15)
_HALF_PIXEL = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
NO_TIE_POINTS = np.empty((0, 4))


@dataclass(frozen=True)
class Keypoints:
    """ORB features (Rublee et al. 2011), in pixels of a rectified thumbnail of the photo."""

    to_photo: Floats
    """The homography from that view to the upright photo."""
    points: Floats
    descriptors: NDArray[np.uint8]


def compute_thumbnail_size(width: int, height: int) -> Size:
    """Return the width and height at which a photo is registered."""
    long_side_px = max(width, height)
    scale = min(1.0, np.clip(long_side_px / 4, *_THUMBNAIL_PX) / long_side_px)
    return max(1, round(width * scale)), max(1, round(height * scale))


def make_thumbnail(photo: ImageReader, info: ImageInfo) -> NDArray[np.uint8]:
    """Return a greyscale thumbnail. It halves repeatedly, as other ratios are much slower in
    OpenCV.
    """
    size = compute_thumbnail_size(info.width, info.height)
    pixels = photo.read((0, 0, info.width, info.height), size).pixels
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    while grey.shape[1] >= 2 * size[0] and min(grey.shape) > 1:
        grey = cv2.resize(grey, (grey.shape[1] // 2, grey.shape[0] // 2))
    return np.asarray(cv2.resize(grey, size), np.uint8)


def compute_rectification(info: ImageInfo) -> tuple[Floats, Size]:
    """Return the homography from the rectified thumbnail to the photo, and that thumbnail's size.

    Oblique photos are rectified to a nadir view, because perspective shear prevents their features
    from matching. The view is independent of heading and height.
    """
    size = compute_thumbnail_size(info.width, info.height)
    upscale = np.diag([info.width / size[0], info.height / size[1], 1])
    if info.placement is None or info.camera is None or info.camera.focal_px is None:
        return upscale, size
    to_ground = np.reshape(info.placement.matrix, (3, 3))
    if np.hypot(*to_ground[2, :2]) * info.camera.focal_px < np.sin(_MIN_OBLIQUE_ANGLE):
        return upscale, size
    pinhole_info = replace(info, placement=replace(info.placement, lens=None))
    corners = shapely.get_coordinates(pinhole_info.compute_usable_region())
    if not len(corners):
        return upscale, size
    first_corner, second_corner = to_complex_points(apply_homography(to_ground, corners[:2]))
    rotation = 1 / (second_corner - first_corner).conjugate()
    rectification = (
        np.array([[rotation.real, rotation.imag, 0], [rotation.imag, -rotation.real, 0], [0, 0, 1]])
        @ to_ground
    )
    outline = apply_homography(rectification, corners)
    scale = np.sqrt(np.prod(size) / shapely.Polygon(outline).area)
    left, top = scale * outline.min(axis=0)
    to_photo = np.linalg.inv(
        np.array([[scale, 0, -left], [0, scale, -top], [0, 0, 1]]) @ rectification
    )
    width, height = np.ceil(scale * np.ptp(outline, axis=0)).astype(int).tolist()
    return to_photo / to_photo[2, 2], (width, height)


def extract_keypoints(
    thumbnail: NDArray[np.uint8], info: ImageInfo, animal_boxes: Floats
) -> Keypoints:
    """Extract keypoints outside `animal_boxes` (photo pixels), because animals may move between
    photos.
    """
    scale_factors = np.divide((info.width, info.height), thumbnail.shape[::-1])
    background_mask = np.full_like(thumbnail, 255)
    for x1, y1, x2, y2 in (animal_boxes / np.tile(scale_factors, 2)).astype(int).tolist():
        background_mask[max(0, y1 - 2) : y2 + 3, max(0, x1 - 2) : x2 + 3] = 0
    to_photo, size = compute_rectification(info)
    if not np.allclose(warp := np.diag([*1 / scale_factors, 1]) @ to_photo, np.eye(3)):
        # Pixels measure from their corners here, and from their centres in OpenCV.
        warp = np.linalg.inv(_HALF_PIXEL) @ warp @ _HALF_PIXEL
        inverse_warp_flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        thumbnail = np.asarray(
            cv2.warpPerspective(
                thumbnail, warp, size, None, inverse_warp_flags, cv2.BORDER_REFLECT
            ),
            np.uint8,
        )
        background_mask = np.asarray(
            cv2.warpPerspective(background_mask, warp, size, None, inverse_warp_flags), np.uint8
        )
    # Local contrast normalisation distributes keypoints over open ground. Otherwise they cluster on
    # trees, whose crowns have parallax.
    intensities = thumbnail.astype(np.float32)
    high_pass = intensities - cv2.blur(intensities, _CONTRAST_WINDOW_PX)
    contrast = cv2.blur(np.abs(high_pass), _CONTRAST_WINDOW_PX) + 2
    equalised = (128 + 30 * high_pass / contrast).clip(0, 255).astype(np.uint8)
    keypoint_budget = max(_MIN_KEYPOINT_BUDGET, *thumbnail.shape)
    orb = cv2.ORB.create(
        keypoint_budget, nlevels=1, edgeThreshold=_BORDER_PX, scoreType=cv2.ORB_FAST_SCORE
    )
    keypoints, descriptors = orb.detectAndCompute(equalised, background_mask)
    if not keypoints:
        return Keypoints(to_photo, np.empty((0, 2)), np.empty((0, 32), np.uint8))
    points = np.asarray(cv2.KeyPoint.convert(keypoints)) + 0.5
    return Keypoints(to_photo, points, np.asarray(descriptors, np.uint8))


def match_keypoints(
    first: Keypoints,
    second: Keypoints,
    lenses: tuple[Lens | None, Lens | None] = (None, None),
    max_count: int = MAX_TIE_POINTS,
) -> Floats:
    """Return up to `max_count` tie points, as rows of recorded pixel x, y in `first` and x, y in
    `second`; empty if unmatched. `lenses` are those of the two photos.

    No heading prior is used, because some cameras record it with a 180° error.
    """
    if min(len(first.points), len(second.points)) < _MIN_TIE_POINTS:
        return NO_TIE_POINTS
    distances, nearest = cv2.batchDistance(
        first.descriptors, second.descriptors, cv2.CV_32S, normType=cv2.NORM_HAMMING, K=2
    )
    rows = np.argsort(distances[:, 0] / np.maximum(distances[:, 1], 1), kind="stable")
    rows = rows[np.sort(np.unique(nearest[rows, 0], return_index=True)[1])]
    recorded_points = first.points[rows], second.points[nearest[rows, 0]]
    first_points = _undistort_view_points(recorded_points[0], first.to_photo, lenses[0])
    second_points = _undistort_view_points(recorded_points[1], second.to_photo, lenses[1])
    # A similarity transform needs only two inliers, so RANSAC finds it at a low inlier ratio.
    _, seed_mask = cv2.estimateAffinePartial2D(
        first_points[:_SEED_MATCH_COUNT],
        second_points[:_SEED_MATCH_COUNT],
        None,
        cv2.RANSAC,
        2 * _TOLERANCE_PX,
        400,
    )
    inliers = np.flatnonzero(seed_mask)
    for tolerance_factor in (2, 1):
        if len(inliers) < _MIN_TIE_POINTS:
            return NO_TIE_POINTS
        homography, _ = cv2.findHomography(first_points[inliers], second_points[inliers])
        if homography is None:
            return NO_TIE_POINTS
        residuals = cv2.perspectiveTransform(first_points[None], homography)[0] - second_points
        inliers = np.flatnonzero(
            np.linalg.norm(residuals, axis=1) < tolerance_factor * _TOLERANCE_PX
        )
    if len(inliers) < _MIN_TIE_POINTS:
        return NO_TIE_POINTS
    photo_points = (
        apply_homography(first.to_photo, recorded_points[0][inliers]),
        apply_homography(second.to_photo, recorded_points[1][inliers]),
    )
    return _sample_farthest_points(np.hstack(photo_points), max_count)


def _undistort_view_points(points: Floats, to_photo: Floats, lens: Lens | None) -> Floats:
    """Remove lens distortion from `points`, which the homography `to_photo` maps to pixels."""
    if lens is None:
        return points
    ideal_pixels = lens.undistort(apply_homography(to_photo, points))
    return apply_homography(np.linalg.inv(to_photo), ideal_pixels)


def _sample_farthest_points(tie_points: Floats, max_count: int) -> Floats:
    """Select widely spaced tie points, which constrain a pair as well as the full set does."""
    points = to_complex_points(tie_points[:, :2])
    distances = np.abs(points - points.mean())
    selected_indices = []
    for _ in range(min(max_count, len(tie_points))):
        selected_indices.append(distances.argmax())
        distances = np.minimum(distances, np.abs(points - points[selected_indices[-1]]))
    return tie_points[selected_indices]
