"""Project a photo through its lens and camera attitude onto flat ground."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely

from wildsurvey.geometry.lens import Lens
from wildsurvey.geometry.placement import Placement
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.values import Floats

_MAX_PIXEL_SIZE_M = 0.1
"""An oblique photo is clipped where its ground pixel size exceeds this."""
_DEPTH_LIMIT_RANGE = 2.0, 4.0
"""Bounds on the clipping depth along the optical axis, in flight heights. The lower keeps a
uniformly coarse photo whole; the upper excludes ground near the horizon, where tilt errors are
amplified.
"""
_ORIENTATION_ROTATION_DEG = {3: 180.0, 6: -90.0, 8: 90.0}
_MIN_ORIENTATION_SENSOR_TILT_DEG = 20.0
"""Within this angle of nadir, a camera's orientation sensor is unreliable."""


def georeference_photo(camera: Camera, width: int, height: int) -> Placement | None:
    """Return the placement of an upright photo.

    Returns None if the camera lacks a position, height or focal length, or if no usable ground is
    in view.
    """
    if camera.position is None or camera.height_m is None or camera.focal_px is None:
        return None
    lens = camera.build_lens(width, height)
    north, east, down = _build_ray_matrix(camera, lens)
    matrix = np.array([east * camera.height_m, north * camera.height_m, down])
    placement = Placement(
        tuple(matrix.ravel().tolist()),
        camera.position,
        lens=lens if any(lens.coefficients) else None,
    )
    return None if compute_usable_polygon(placement, width, height, camera).is_empty else placement


def compute_usable_polygon(
    placement: Placement, width: int, height: int, camera: Camera | None = None
) -> shapely.Geometry:
    """Return the pixel polygon within the depth limit and strip of `camera`; without one, the whole
    image.
    """
    half_planes = _list_half_planes(placement, camera) if camera else []
    if placement.lens is None:
        return _make_polygon(_clip_box((0.0, 0.0, width, height), half_planes))
    outline, ideal_outline, ideal_bounds = _build_outlines(placement.lens, width, height)
    corners = _clip_box(ideal_bounds, half_planes)
    if corners == _clip_box(ideal_bounds, []):
        return outline
    clipped = shapely.Polygon(corners).intersection(ideal_outline)
    return placement.lens.distort_shape(clipped).intersection(outline)


@lru_cache(16)
def _build_outlines(
    lens: Lens, width: int, height: int
) -> tuple[shapely.Geometry, shapely.Geometry, tuple[float, ...]]:
    """Return the pixel region where `lens` is valid, the same in ideal pixels, and its bounds."""
    outline = shapely.box(0, 0, width, height).intersection(lens.build_valid_region())
    ideal_outline = shapely.transform(outline.segmentize(lens.max_segment_px / 2), lens.undistort)
    return outline, ideal_outline, ideal_outline.bounds


def _clip_box(
    bounds: tuple[float, ...], half_planes: list[Floats]
) -> tuple[tuple[float, float], ...]:
    """Return the corners of the part of the rectangle `bounds` that is in all `half_planes`."""
    left, top, right, bottom = bounds
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    for half_plane in half_planes:
        corners = _clip_polygon(corners, half_plane)
    return tuple(corners)


_make_polygon = lru_cache(16)(shapely.Polygon)
"""Nearly all of a flight's photos are usable whole, and so share one shape."""


def _list_half_planes(placement: Placement, camera: Camera) -> list[Floats]:
    """Return line coefficients (a, b, c) with a·x + b·y + c > 0 for usable ideal pixels."""
    assert camera.height_m and camera.focal_px
    east, north, down = np.reshape(placement.matrix, (3, 3))
    depth = min(
        max(_MAX_PIXEL_SIZE_M * camera.focal_px / camera.height_m, _DEPTH_LIMIT_RANGE[0]),
        _DEPTH_LIMIT_RANGE[1],
    )
    # The last row gives flight height over depth.
    half_planes = [down - (0, 0, 1 / depth)]
    if camera.strip_m is not None:
        course_deg = camera.yaw_deg if camera.course_deg is None else camera.course_deg
        course = np.radians(course_deg or 0)
        cross_track = east * np.cos(course) - north * np.sin(course)
        half_planes += [camera.strip_m * down - cross_track, camera.strip_m * down + cross_track]
    return half_planes


def _clip_polygon(
    corners: list[tuple[float, float]], half_plane: Floats
) -> list[tuple[float, float]]:
    """Clip a polygon to one half-plane (one step of the Sutherland-Hodgman algorithm)."""
    a, b, c = half_plane.tolist()
    clipped = []
    for (x, y), (next_x, next_y) in pairwise(corners + corners[:1]):
        signed_distance, next_signed_distance = a * x + b * y + c, a * next_x + b * next_y + c
        if signed_distance > 0:
            clipped.append((x, y))
        if (signed_distance > 0) != (next_signed_distance > 0):
            fraction = signed_distance / (signed_distance - next_signed_distance)
            clipped.append((x + fraction * (next_x - x), y + fraction * (next_y - y)))
    return clipped


def _build_ray_matrix(camera: Camera, lens: Lens) -> Floats:
    """Return the matrix from ideal pixel (x, y, 1) to a ray (north, east, down)."""
    (focal_x, focal_y), (x, y) = lens.focal_px, lens.principal_px
    forward_right_down = np.array(
        [[0, 0, 1], [1 / focal_x, 0, -x / focal_x], [0, 1 / focal_y, -y / focal_y]]
    )
    attitude = (
        _build_rotation(2, camera.yaw_deg or 0)
        @ _build_rotation(1, camera.pitch_deg)
        @ _build_rotation(0, camera.roll_deg)
    )
    if not camera.on_gimbal:
        attitude = (
            attitude
            @ _build_rotation(2, camera.facing_deg)
            @ _build_rotation(1, camera.tilt_deg - 90)
        )
        if camera.tilt_deg < _MIN_ORIENTATION_SENSOR_TILT_DEG:
            # `facing_deg` refers to the sensor's top edge, regardless of the EXIF orientation.
            attitude = attitude @ _build_rotation(
                0, _ORIENTATION_ROTATION_DEG.get(camera.orientation, 0.0)
            )
    rays: Floats = attitude @ forward_right_down
    return rays


def _build_rotation(axis: int, degrees: float) -> Floats:
    """Return a right-handed rotation matrix about axis 0 (roll), 1 (pitch) or 2 (yaw).

    SciPy's `Rotation` differs in the last bit, and audit fingerprints hash placements exactly.
    """
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[[first, first, second, second], [first, second, first, second]] = cos, -sin, sin, cos
    return matrix
