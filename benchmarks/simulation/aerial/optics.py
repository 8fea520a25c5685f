"""Camera geometry for the simulator, independent of the georeferencing code that it tests."""

import math

import cv2
import numpy as np
import shapely
lazy from scipy.spatial.transform import Rotation

from benchmarks.simulation.aerial.flight_config import FlightConfig
from wildsurvey.values import Floats, Pixels

_MAX_OFF_NADIR_DEG = 85.0
_NORTH_EAST_DOWN_TO_EAST_NORTH_UP = np.array([[0, 1, 0], [1, 0, 0], [0, 0, -1]])


class SimulatedLens:
    """Radial distortion. A photo is drawn by a pinhole camera on a larger canvas, then resampled.

    Ideal pixels are that camera's, with the photo's own origin.
    """

    def __init__(self, config: FlightConfig) -> None:
        self._size, self._focal_px = (config.width_px, config.height_px), config.focal_px
        self._centre = np.array(self._size) / 2
        self._ideal_radii = np.linspace(0, 2, 4001)[1:]
        factors = np.polyval([*config.radial_distortion[::-1], 1], self._ideal_radii**2)
        self._radii = np.maximum.accumulate(self._ideal_radii * factors)
        self._is_pinhole = not any(config.radial_distortion)
        self.outline = list_corners(*self._size)
        """The photo's border in ideal pixels."""
        margin_px = np.zeros(2)
        if not self._is_pinhole:
            if self._radii[-1] < np.hypot(*self._centre) / self._focal_px:
                raise ValueError("radial_distortion folds inside the photo. Use a longer lens.")
            border = shapely.Polygon(self.outline).segmentize(config.width_px / 64)
            self.outline = self._undistort(shapely.get_coordinates(border))
            margin_px = np.ceil(np.maximum(-self.outline.min(axis=0), 0)) + 1
            grid = np.indices(self._size[::-1])[::-1].transpose(1, 2, 0) + 0.5
            canvas_points = self._undistort(grid) + margin_px - 0.5
            self._maps = np.ascontiguousarray(canvas_points.transpose(2, 0, 1), np.float32)
        self.canvas_to_ideal = build_similarity_transform(*-margin_px)
        width, height = (self._size + 2 * margin_px).astype(int).tolist()
        self.canvas_size: tuple[int, int] = width, height

    def resample_canvas(self, canvas: Pixels) -> Pixels:
        """Return the photo that the lens makes of `canvas`."""
        if self._is_pinhole:
            return canvas
        return np.asarray(
            cv2.remap(canvas, self._maps[0], self._maps[1], cv2.INTER_LINEAR), np.uint8
        )

    def convert_box(self, canvas_box: Floats) -> Floats:
        """Return the photo's box around the ellipse that is inscribed in `canvas_box`."""
        if self._is_pinhole:
            return canvas_box
        corners = canvas_box.reshape(2, 2) + self.canvas_to_ideal[:2, 2]
        angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        ellipse = corners.mean(axis=0) + circle * np.ptp(corners, axis=0) / 2
        points = self._map_radii(ellipse, self._ideal_radii, self._radii)
        return np.concatenate([points.min(axis=0), points.max(axis=0)])

    def _undistort(self, pixels: Floats) -> Floats:
        return self._map_radii(pixels, self._radii, self._ideal_radii)

    def _map_radii(self, pixels: Floats, source_radii: Floats, target_radii: Floats) -> Floats:
        offsets = pixels - self._centre
        radii = np.linalg.norm(offsets, axis=-1, keepdims=True) / self._focal_px
        factors = np.interp(radii, source_radii, target_radii / source_radii)
        return np.asarray(self._centre + offsets * factors)


def build_camera_mounts(config: FlightConfig) -> dict[str, Floats]:
    """Return each camera's rotation matrix, keyed by its subdirectory name.

    The rows are the camera's right, down and view axes in aircraft (forward, starboard, down)
    coordinates.
    """
    if config.aircraft is None:
        return {"": np.array([[0.0, 1, 0], [-1, 0, 0], [0, 0, 1]])}
    tilt = math.radians(config.aircraft.camera_tilt_deg)
    cos, sin = math.cos(tilt), math.sin(tilt)
    return {
        "left": np.array([[1, 0, 0], [0, cos, sin], [0, -sin, cos]]),
        "right": np.array([[-1, 0, 0], [0, -cos, sin], [0, sin, cos]]),
    }


def compute_ground_homographies(
    config: FlightConfig, mount: Floats, positions_m: Floats, angles_deg: Floats
) -> Floats:
    """Return one pixel-to-ground homography per pose, by inverting the camera projection.

    Rows of `positions_m` are (east, north, height) and rows of `angles_deg` are (yaw, pitch, roll).
    Raises `ValueError` if a corner ray is more than `_MAX_OFF_NADIR_DEG` from nadir.
    """
    attitudes = Rotation.from_euler("ZYX", angles_deg, degrees=True).as_matrix()
    to_camera = mount @ attitudes.transpose(0, 2, 1) @ _NORTH_EAST_DOWN_TO_EAST_NORTH_UP
    focal, width, height = config.focal_px, config.width_px, config.height_px
    intrinsics = np.array([[focal, 0, width / 2], [0, focal, height / 2], [0, 0, 1]])
    corners = np.column_stack([list_corners(width, height), np.ones(4)])
    rays = corners @ np.linalg.inv(intrinsics).T @ to_camera
    if (
        -rays[..., 2] / np.linalg.norm(rays, axis=2) < math.cos(math.radians(_MAX_OFF_NADIR_DEG))
    ).any():
        raise ValueError(
            "A photo would reach the horizon. Use less tilt or roll, or a longer lens."
        )
    from_camera = np.tile(np.eye(3), (len(positions_m), 1, 1))
    from_camera[:, :, 2] = -positions_m
    return np.linalg.inv(intrinsics @ to_camera @ from_camera)


def list_corners(width: float, height: float) -> Floats:
    """Return an image's corners clockwise from the top left, which is the origin (0, 0)."""
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], float)


def build_similarity_transform(
    x: float = 0, y: float = 0, clockwise_deg: float = 0, scale: float = 1
) -> Floats:
    """Return the 3 x 3 matrix that scales, rotates (with y up) and then
    translates by (`x`, `y`).
    """
    angle = math.radians(clockwise_deg)
    cos, sin = scale * math.cos(angle), scale * math.sin(angle)
    return np.array([[cos, sin, x], [-sin, cos, y], [0, 0, 1]])


def convert_to_pixel_centres(homography: Floats) -> Floats:
    """Convert an image-to-image homography from pixel-corner to OpenCV's pixel-centre origin."""
    return (
        build_similarity_transform(-0.5, -0.5) @ homography @ build_similarity_transform(0.5, 0.5)
    )
