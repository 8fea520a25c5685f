"""Read a camera calibration from XMP or from a file, and scale it to a photo."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import cv2

from wildsurvey.errors import ImageryError, format_os_error
from wildsurvey.geometry.lens import Coefficients, Lens
from wildsurvey.imagery.metadata.xmp import XmpProperties

ORIENTATION_FLIPS = {
    1: (0, 0),
    2: (1, 0),
    3: (1, 1),
    4: (0, 1),
    5: (0, 0),
    6: (1, 0),
    7: (1, 1),
    8: (0, 1),
}
"""For each EXIF orientation, whether x and y are flipped. From 5 up, the axes
are first transposed.
"""
_FOCAL_RANGE = 0.1, 100.0
_MAX_OFFSET = 0.1
"""With `_FOCAL_RANGE`, the bounds of a plausible calibration, as fractions of the long side."""
_FORMAT_HINT = (
    "Give OpenDroneMap's cameras.json, Metashape's XML, or OpenCV's YAML or XML with "
    "camera_matrix, distortion_coefficients, image_width and image_height."
)


@dataclass(frozen=True)
class Calibration:
    """Interior orientation on the sensor's axes. Lengths are fractions of the sensor's long side,
    as in OpenSfM, so that they hold for a resized photo.
    """

    focal: tuple[float, float]
    offset: tuple[float, float]
    """From the image centre to the principal point."""
    coefficients: Coefficients

    @property
    def is_plausible(self) -> bool:
        """Whether the values are finite and in the range of a real camera."""
        return (
            all(_FOCAL_RANGE[0] < focal < _FOCAL_RANGE[1] for focal in self.focal)
            and all(abs(offset) < _MAX_OFFSET for offset in self.offset)
            and all(map(math.isfinite, self.coefficients))
        )

    def build_lens(self, focal_px: float, width: int, height: int, orientation: int) -> Lens:
        """Return the lens of an upright photo of `width` x `height` pixels.

        `focal_px` sets the scale, and so includes any digital zoom. `orientation` is EXIF's.
        """
        scale = focal_px / self.focal[0]
        k1, k2, p1, p2, k3 = self.coefficients
        # The decentring terms (p2, p1) transform as a vector (x, y).
        x_axis = self.focal[0], self.offset[0], p2
        y_axis = self.focal[1], self.offset[1], p1
        if is_transposed := orientation > 4:
            x_axis, y_axis = y_axis, x_axis
        sign_x, sign_y = (1 - 2 * is_flipped for is_flipped in ORIENTATION_FLIPS[orientation])
        if (height > width) != is_transposed:
            # The pixels were rotated in an unknown direction, so only the radial terms hold.
            sign_x = sign_y = 0
        return Lens(
            (scale * x_axis[0], scale * y_axis[0]),
            (width / 2 + sign_x * scale * x_axis[1], height / 2 + sign_y * scale * y_axis[1]),
            (k1, k2, sign_y * y_axis[2], sign_x * x_axis[2], k3),
        )


def read_xmp_calibration(
    properties: XmpProperties, original_long_px: float, sensor_mm: tuple[float, float] | None
) -> Calibration | None:
    """Return the calibration that DJI, Skydio or Pix4D's schema records, or None.

    `original_long_px` is the long side before any resizing, and `sensor_mm` the sensor's long and
    short side, both from EXIF.
    """
    calibration = (
        _read_dji(properties, original_long_px)
        or _read_skydio(properties, original_long_px)
        or _read_pix4d(properties, sensor_mm)
    )
    return calibration if calibration and calibration.is_plausible else None


def read_calibration_file(path: Path) -> Calibration:
    """Read one camera from an OpenDroneMap, Metashape or OpenCV file, or raise ImageryError."""
    try:
        text = path.read_text("utf-8-sig")
        if "camera_matrix" in text:
            calibration = _parse_opencv(text)
        elif text.lstrip().startswith("<"):
            calibration = _parse_metashape(text)
        else:
            calibration = _parse_opensfm(text, path.name)
        if not calibration.is_plausible:
            raise ValueError("focal length or principal point out of range")
    except OSError as error:
        raise ImageryError(
            f"{path} cannot be read ({format_os_error(error)}). Check the path."
        ) from error
    # OpenCV's bindings report a parse error as SystemError.
    except (
        *(ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError, SystemError),
        *(ElementTree.ParseError, cv2.error),
    ) as error:
        raise ImageryError(
            f"{path.name} holds no Brown calibration of a frame camera. {_FORMAT_HINT}"
        ) from error
    return calibration


def _normalise(
    long_side: float, focal: Sequence[float], offset: Sequence[float], coefficients: Sequence[float]
) -> Calibration:
    """Return a `Calibration` with `focal` and `offset` divided by `long_side`."""
    k1, k2, p1, p2, k3 = map(float, coefficients)
    return Calibration(
        (focal[0] / long_side, focal[1] / long_side),
        (offset[0] / long_side, offset[1] / long_side),
        (k1, k2, p1, p2, k3),
    )


def _read_dji(properties: XmpProperties, original_long_px: float) -> Calibration | None:
    # The optical centre is nominal. Unlike the EXIF size, editors do not update it on resizing.
    centre_px = properties.get_number("drone-dji:CalibratedOpticalCenterX") or 0
    long_px = 2 * centre_px if centre_px > 0 else original_long_px
    values = properties.get_numbers("drone-dji:DewarpData")
    if len(values) == 9 and any(values) and properties.get_number("drone-dji:DewarpFlag") != 1:
        return _normalise(long_px, values[:2], values[2:4], values[4:])
    if focal_px := properties.get_number("drone-dji:CalibratedFocalLength"):
        return _normalise(long_px, (focal_px, focal_px), (0, 0), [0] * 5)
    return None


def _read_skydio(properties: XmpProperties, original_long_px: float) -> Calibration | None:
    radial = properties.get_numbers("drone-skydio:DewarpData")
    focal_x, focal_y, centre_x, centre_y = (
        properties.get_number(f"drone-skydio:Calibrated{name}.{axis}")
        for name in ("FocalLength", "OpticalCenter")
        for axis in "XY"
    )
    # A thermal frame carries the calibration of the colour camera beside it.
    is_thermal = properties.get("drone-skydio:CameraSource") == "INFRARED"
    if is_thermal or not (focal_x and focal_y and centre_x and centre_y and len(radial) == 3):
        return None
    if abs(centre_x / original_long_px - 0.5) > _MAX_OFFSET:
        original_long_px = 2 * centre_x  # An editor has updated the EXIF size.
    # The centre refers to the whole 4:3 sensor, even in a 16:9 photo.
    offset = centre_x - original_long_px / 2, centre_y - original_long_px * 3 / 8
    return _normalise(original_long_px, (focal_x, focal_y), offset, (*radial[:2], 0, 0, radial[2]))


def _read_pix4d(
    properties: XmpProperties, sensor_mm: tuple[float, float] | None
) -> Calibration | None:
    focal_mm = properties.get_number("camera:PerspectiveFocalLength")
    centre_mm = properties.get_numbers("camera:PrincipalPoint")
    distortion = properties.get_numbers("camera:PerspectiveDistortion")
    is_in_mm = properties.get("camera:PerspectiveFocalLengthUnits", "mm") == "mm"
    if not (sensor_mm and focal_mm and is_in_mm and len(centre_mm) == 2 and len(distortion) == 5):
        return None
    offset = centre_mm[0] - sensor_mm[0] / 2, centre_mm[1] - sensor_mm[1] / 2
    k1, k2, k3, p1, p2 = distortion
    return _normalise(sensor_mm[0], (focal_mm, focal_mm), offset, (k1, k2, p1, p2, k3))


def _parse_opensfm(text: str, file_name: str) -> Calibration:
    document = json.loads(text)
    cameras = document[0]["cameras"] if isinstance(document, list) else document
    if any(
        camera["projection_type"] not in ("brown", "perspective") for camera in cameras.values()
    ):
        raise ValueError("unsupported projection_type")
    if len(cameras) > 1:
        raise ImageryError(
            f"{file_name} holds {len(cameras)} cameras: {', '.join(cameras)}. Keep only this "
            "flight's."
        )
    (camera,) = cameras.values()
    return _normalise(
        1,
        [camera.get("focal") or camera[name] for name in ("focal_x", "focal_y")],
        [camera.get(name, 0) for name in ("c_x", "c_y")],
        [camera.get(name, 0) for name in ("k1", "k2", "p1", "p2", "k3")],
    )


def _parse_metashape(text: str) -> Calibration:
    root = ElementTree.fromstring(text)

    def get_values(names: str) -> list[float]:
        """Return the numbers in the elements with the space-separated `names`; 0 if absent."""
        return [float(root.findtext(name, "0")) for name in names.split()]

    focal, affinity, k4 = get_values("f b1 k4")
    if root.findtext("projection") != "frame" or k4:
        raise ValueError("unsupported projection or k4")
    # Metashape's p1 and p2 are OpenCV's p2 and p1.
    return _normalise(
        max(get_values("width height")),
        (focal + affinity, focal),
        get_values("cx cy"),
        get_values("k1 k2 p2 p1 k3"),
    )


def _parse_opencv(text: str) -> Calibration:
    storage = cv2.FileStorage(text, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
    width, height = (storage.getNode(f"image_{side}").real() for side in ("width", "height"))
    (focal_x, _, centre_x), (_, focal_y, centre_y), _ = (
        storage.getNode("camera_matrix").mat().tolist()
    )
    coefficients = [*storage.getNode("distortion_coefficients").mat().ravel().tolist(), 0]
    if any(coefficients[5:]):
        raise ValueError("unsupported rational or thin-prism terms")
    offset = centre_x - (width - 1) / 2, centre_y - (height - 1) / 2
    return _normalise(max(width, height), (focal_x, focal_y), offset, coefficients[:5])
