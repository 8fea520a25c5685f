"""Lenses from metadata and calibration files, and the fit of an unrecorded one."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image
from PIL.ExifTags import Base

from tests.camera_files import FOCAL_PX, NADIR_XMP, write_tagged_photo
from wildsurvey.errors import ImageryError
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.geometry.lens import Lens
from wildsurvey.imagery.images import describe_image
from wildsurvey.imagery.metadata.calibration import Calibration, read_calibration_file
from wildsurvey.imagery.readers.previews import PreviewSource
from wildsurvey.imagery.registration.distortion import fit_radial_distortion
from wildsurvey.imagery.warping import lonlat_to_map_px, warp_to_tile

COEFFICIENTS = (-0.27, 0.11, 0.001, 0.002, -0.03)
CALIBRATION = Calibration((1.2, 1.2), (0.01, -0.005), COEFFICIENTS)
ORIGINAL_SIZE = {Base.ExifImageWidth: 4000, Base.ExifImageHeight: 3000}
DEWARP_XMP = 'drone-dji:DewarpData="2022-06-08;4800,4800,40,-20,-0.27,0.11,0.001,0.002,-0.03" '


def flatten(lens):
    return [*lens.focal_px, *lens.principal_px, *lens.coefficients]


def measure_area_m2(info):
    return 1e6 * compute_area_km2(info.placement.shape_to_lonlat(info.compute_usable_region()))


@pytest.mark.parametrize(
    ("xmp", "exif_tags", "coefficients"),
    [
        (DEWARP_XMP + 'drone-dji:DewarpFlag="0"', ORIGINAL_SIZE, COEFFICIENTS),
        (DEWARP_XMP + 'drone-dji:CalibratedOpticalCenterX="2000"', {}, COEFFICIENTS),
        (
            'Camera:PerspectiveFocalLength="9.6" Camera:PrincipalPoint="4.08,2.96"'
            "><Camera:PerspectiveDistortion><rdf:Seq><rdf:li>-0.27</rdf:li><rdf:li>0.11</rdf:li>"
            "<rdf:li>-0.03</rdf:li><rdf:li>0.001</rdf:li><rdf:li>0.002</rdf:li></rdf:Seq>"
            "</Camera:PerspectiveDistortion>",
            ORIGINAL_SIZE | {Base.FocalPlaneXResolution: 500, Base.FocalPlaneResolutionUnit: 4},
            COEFFICIENTS,
        ),
        (
            'drone-skydio:DewarpData="-0.27,0.11,-0.03">'
            '<drone-skydio:CalibratedFocalLength drone-skydio:X="4800" drone-skydio:Y="4800"/>'
            '<drone-skydio:CalibratedOpticalCenter drone-skydio:X="2040" drone-skydio:Y="1480"/>',
            ORIGINAL_SIZE,
            (-0.27, 0.11, 0, 0, -0.03),
        ),
    ],
    ids=["DJI", "DJI without EXIF size", "Pix4D", "Skydio"],
)
def test_recorded_lens_is_scaled_to_resized_photo(xmp, exif_tags, coefficients, tmp_path):
    info = describe_image(write_tagged_photo(tmp_path / "a.jpg", NADIR_XMP + xmp, exif_tags))
    assert flatten(info.placement.lens) == pytest.approx([480, 480, 204, 148, *coefficients])


def test_dewarped_photo_keeps_only_calibrated_focal_length(tmp_path):
    xmp = f'{NADIR_XMP}{DEWARP_XMP} drone-dji:DewarpFlag="1" drone-dji:CalibratedFocalLength="5200"'
    info = describe_image(write_tagged_photo(tmp_path / "a.jpg", xmp, ORIGINAL_SIZE))
    assert info.placement.lens is None
    assert info.resolution_m[0] == pytest.approx(50 / 520)


def test_calibration_for_another_image_size_keeps_nominal_focal_length(tmp_path):
    info = describe_image(write_tagged_photo(tmp_path / "a.jpg", NADIR_XMP + DEWARP_XMP))
    assert info.camera.focal_px == pytest.approx(FOCAL_PX, rel=1e-4)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_lens_follows_exif_orientation(orientation):
    def orient_points(points):
        points, size = (points[:, ::-1], (300, 400)) if orientation > 4 else (points, (400, 300))
        flips = {2: (1, 0), 3: (1, 1), 4: (0, 1), 6: (1, 0), 7: (1, 1), 8: (0, 1)}
        return np.where(flips.get(orientation, (0, 0)), size - points, points), size

    ideal = np.array([[30.0, 40], [380, 100]])
    expected, size = orient_points(CALIBRATION.build_lens(480, 400, 300, 1).distort(ideal))
    lens = CALIBRATION.build_lens(480, *size, orientation)
    assert lens.distort(orient_points(ideal)[0]) == pytest.approx(expected)


@pytest.fixture
def wide_photo(tmp_path):
    xmp = NADIR_XMP + 'drone-dji:DewarpData="2019;267,267,0,0,-0.2671,0.112,0,0,-0.0332"'
    path = tmp_path / "a.jpg"
    write_tagged_photo(path, xmp, {Base.FocalLengthIn35mmFilm: 24}, size=(400, 267))
    return path, describe_image(path)


def test_footprint_area_matches_integral_over_ground(wide_photo):
    _, info = wide_photo
    ground = np.mgrid[-1.3:1.3:0.002, -1.3:1.3:0.002]
    squared_radii = (ground**2).sum(axis=0)
    x, y = 267 * ground * np.polyval([-0.0332, 0.112, -0.2671, 1], squared_radii)
    is_visible = (abs(x) < 200) & (abs(y) < 133.5) & (squared_radii < 1.3**2)
    expected_m2 = is_visible.sum() * (0.002 * 50) ** 2
    assert expected_m2 > 1.35 * 400 * 267 * (50 / 267) ** 2
    assert measure_area_m2(info) == pytest.approx(expected_m2, rel=0.005)


def test_strip_limit_is_straight_on_ground_despite_distortion(wide_photo):
    _, info = wide_photo
    info = info.replace_camera(replace(info.camera, strip_m=30))
    footprint = info.placement.shape_to_lonlat(info.compute_usable_region())
    east_m = (shapely.get_coordinates(footprint)[:, 0] - 33) * 111_196
    assert abs(east_m).max() == pytest.approx(30, abs=0.02)
    assert (abs(east_m) > 29.98).sum() > 20


def test_lens_that_folds_inside_photo_excludes_corners(wide_photo):
    _, info = wide_photo
    calibration = replace(info.camera.calibration, coefficients=(-0.27, 0, 0, 0, 0))
    region = info.replace_camera(
        replace(info.camera, calibration=calibration)
    ).compute_usable_region()
    assert shapely.contains_xy(region, [2, 30], [2, 133]).tolist() == [False, True]


def test_map_tile_shows_corner_pixel_at_its_ground_position(wide_photo, tmp_path):
    path, info = wide_photo
    pixels = np.zeros((267, 400, 3), np.uint8)
    pixels[17:23, 27:33] = 255
    Image.fromarray(pixels).save(path)
    (expected_px,) = lonlat_to_map_px(info.placement.to_lonlat(np.array([[30.0, 20]])), 19)
    corner_px = expected_px.round() - 40
    footprint = info.placement.shape_to_lonlat(info.compute_usable_region())
    tile = warp_to_tile(PreviewSource(path, info, tmp_path / "a.tif"), footprint, corner_px, 19)
    rows, columns = np.nonzero(tile.pixels[20:60, 20:60, 0] > 128)
    actual_px = corner_px + 20.5 + (columns.mean(), rows.mean())
    assert actual_px == pytest.approx(expected_px, abs=0.5)


def format_opencv_file(suffix):
    storage = cv2.FileStorage(suffix, cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
    storage.write("image_width", 4000)
    storage.write("image_height", 3000)
    storage.write("camera_matrix", np.array([[4800, 0, 2039.5], [0, 4800, 1479.5], [0, 0, 1]]))
    storage.write("distortion_coefficients", np.array([COEFFICIENTS]))
    return storage.releaseAndGetString()


OPENSFM_CAMERA = {"projection_type": "brown", "focal_x": 1.2, "focal_y": 1.2, "c_x": 0.01}
OPENSFM_CAMERA |= {"c_y": -0.005, "k1": -0.27, "k2": 0.11, "p1": 0.001, "p2": 0.002, "k3": -0.03}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"dji": OPENSFM_CAMERA}),
        "\ufeff" + json.dumps([{"cameras": {"dji": OPENSFM_CAMERA}}]),
        "<calibration><projection>frame</projection><width>4000</width><height>3000</height>"
        "<f>4800</f><cx>40</cx><cy>-20</cy><k1>-0.27</k1><k2>0.11</k2><k3>-0.03</k3>"
        "<p1>0.002</p1><p2>0.001</p2></calibration>",
        format_opencv_file(".yaml"),
        format_opencv_file(".xml"),
    ],
    ids=["cameras.json", "reconstruction.json", "Metashape", "OpenCV YAML", "OpenCV XML"],
)
def test_calibration_formats_give_same_lens(text, tmp_path):
    (tmp_path / "lens").write_text(text, "utf-8")
    lens = read_calibration_file(tmp_path / "lens").build_lens(480, 400, 300, 1)
    assert flatten(lens) == pytest.approx([480, 480, 204, 148, *COEFFICIENTS])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no Brown calibration"),
        ("camera_matrix: [", "holds no Brown calibration"),
        ("<calibration><projection>fisheye</projection></calibration>", "of a frame camera"),
        (json.dumps({"a": OPENSFM_CAMERA | {"focal_x": 4800}}), "holds no Brown calibration"),
        (json.dumps({"a": OPENSFM_CAMERA, "b": OPENSFM_CAMERA}), "holds 2 cameras: a, b"),
    ],
)
def test_read_calibration_file_states_cause(text, message, tmp_path):
    (tmp_path / "lens").write_text(text)
    with pytest.raises(ImageryError, match=message):
        read_calibration_file(tmp_path / "lens")


def simulate_tie_points(lens, relief, pair_count=40):
    """Return tie points of 800 x 600 photos. `relief` is the SD of each point's height, as a
    fraction of the flight's.
    """
    rng, pairs = np.random.default_rng(0), []
    for _ in range(pair_count):
        first = rng.uniform((0, 0), (800, 600), (60, 2))
        parallax = rng.normal((0, 200), 30) * rng.normal(1, relief, (60, 1))
        second = lens.distort(lens.undistort(first) + parallax)
        is_visible = ((second > 0) & (second < (800, 600))).all(axis=1)
        pairs.append(rng.normal(np.hstack([first, second])[is_visible], 0.7))
    return pairs


@pytest.mark.parametrize(
    "radial", [(-0.1126, 0.0149, -0.0271), (-0.2671, 0.112, -0.0332), (-0.11, 0, 0), (0.05, 0, 0)]
)
def test_fit_radial_distortion_recovers_footprint_area(radial):
    lens = Lens((555, 555), (400, 300), (*radial[:2], 0, 0, radial[2]))
    fitted_lens = fit_radial_distortion(simulate_tie_points(lens, 0.002), 555, 800, 600)
    outline = shapely.box(0, 0, 800, 600).segmentize(20)
    assert shapely.transform(outline, fitted_lens.undistort).area == pytest.approx(
        shapely.transform(outline, lens.undistort).area, rel=0.02
    )


@pytest.mark.parametrize(("k1", "relief", "pair_count"), [(0, 0, 40), (0, 0.03, 40), (-0.1, 0, 4)])
def test_fit_radial_distortion_needs_significant_evidence(k1, relief, pair_count):
    pairs = simulate_tie_points(Lens((555, 555), (400, 300), (k1, 0, 0, 0, 0)), relief, pair_count)
    assert fit_radial_distortion(pairs, 555, 800, 600) is None
