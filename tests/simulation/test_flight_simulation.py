"""Test that simulated pixels, metadata and ground truth agree, with the configured error sizes."""

from dataclasses import replace
from datetime import datetime
from xml.etree import ElementTree

import cv2
import numpy as np
import pandas as pd
import pytest
import shapely
from PIL import Image
from PIL.ExifTags import IFD, Base
from pyproj import Geod, Transformer

from benchmarks.simulation.aerial.flight_simulation import (
    CREWED_FLIGHT_CONFIG,
    Aircraft,
    FlightConfig,
    simulate_flight,
)
from benchmarks.simulation.aerial.optics import (
    build_camera_mounts,
    compute_ground_homographies,
    convert_to_pixel_centres,
    list_corners,
)
from wildsurvey.detection.pipeline import DetectionTask, ImageDone, detect_in_images
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.geometry.placement import apply_homography
from wildsurvey.imagery.images import describe_image
from wildsurvey.imagery.metadata.cameras import Camera
from wildsurvey.imagery.pinhole import georeference_photo
from wildsurvey.networks.backends import load_detector
from wildsurvey.resources import DEFAULT_MODEL
from wildsurvey.training.evaluation.scoring import match_boxes

SMALL_FLIGHT = FlightConfig(
    lines=2, photos_per_line=4, width_px=480, height_px=360, gsd_m=0.1, animals=40
)
TINY_FLIGHT = replace(SMALL_FLIGHT, width_px=64, height_px=48, gsd_m=1, animals=0)
NO_ERRORS = {"gps_error_m": 0, "yaw_error_deg": 0, "height_error": 0, "height_noise": 0}
NO_PERTURBATION = {"track_wobble_m": 0, "yaw_wobble_deg": 0, "height_wobble": 0, "tilt_deg": 0}


def convert_to_metres(truth, lonlat):
    to_site = Transformer.from_crs(4326, truth.site.crs, always_xy=True)
    return np.column_stack(to_site.transform(*np.asarray(lonlat).T))


def locate_boxes(truth):
    """Return the true ground position of each box centre, in metres."""
    to_ground = np.stack(truth.boxes["path"].map(truth.photos.set_index("path")["to_ground"]))
    centres = truth.boxes[BOX_COLUMNS].to_numpy().reshape(-1, 2, 2).mean(axis=1, keepdims=True)
    return apply_homography(to_ground, centres)[:, 0]


def read_grey(path):
    return cv2.imread(str(path), cv2.IMREAD_GRAYSCALE).astype(np.float32)


def correlate_photos(truth, first_index, second_index):
    """Return the pixel correlation of two photos over their true overlap."""
    first, second = truth.photos.iloc[first_index], truth.photos.iloc[second_index]
    first_pixels = read_grey(first.path)
    matrix = convert_to_pixel_centres(np.linalg.inv(first.to_ground) @ second.to_ground)
    warped_pixels = cv2.warpPerspective(
        read_grey(second.path), matrix, first_pixels.shape[::-1], borderValue=-1e6
    )
    return np.corrcoef(first_pixels[warped_pixels > 0], warped_pixels[warped_pixels > 0])[0, 1]


@pytest.mark.parametrize(("longitude", "latitude"), [(34.8, -2.3), (179.9999, 71)])
def test_error_free_metadata_georeferences_photos_exactly(tmp_path, longitude, latitude):
    position_options = {"longitude": longitude, "latitude": latitude, "ferry_m": 900, "overlap": -1}
    truth = simulate_flight(
        replace(TINY_FLIGHT, **NO_ERRORS, **position_options, tilt_deg=0), tmp_path
    )
    corners = list_corners(64, 48)
    for photo in truth.photos.itertuples():
        corners_m = convert_to_metres(
            truth, describe_image(photo.path).placement.to_lonlat(corners)
        )
        assert corners_m == pytest.approx(apply_homography(photo.to_ground, corners), abs=0.02)


@pytest.mark.parametrize(
    ("flight_config", "side", "body_deg", "camera_deg", "on_gimbal"),
    [
        (SMALL_FLIGHT, "", (130, 7, -11), (130, 7, -11), False),
        (SMALL_FLIGHT, "", (130, 7, 0), (130, -83, 0), True),
        (CREWED_FLIGHT_CONFIG, "right", (20, 0, 6), (110, -51, 0), True),
        (CREWED_FLIGHT_CONFIG, "left", (20, 0, 6), (-70, -39, 0), True),
    ],
)
def test_tilted_cameras_match_pinhole_model(flight_config, side, body_deg, camera_deg, on_gimbal):
    size = (flight_config.width_px, flight_config.height_px)
    camera = Camera((0, 0), 90, flight_config.focal_px, *camera_deg, on_gimbal, 1, None)
    expected_matrix = np.reshape(georeference_photo(camera, *size).matrix, (3, 3))
    (actual_matrix,) = compute_ground_homographies(
        flight_config, build_camera_mounts(flight_config)[side], np.array([[0, 0, 90]]), [body_deg]
    )
    assert apply_homography(actual_matrix, list_corners(*size)) == pytest.approx(
        apply_homography(expected_matrix, list_corners(*size))
    )


@pytest.mark.parametrize(("seed", "height_ratio"), [(0, 1.05), (1, 0.95)])
def test_metadata_errors_match_configured_magnitudes(tmp_path, seed, height_ratio):
    truth = simulate_flight(
        replace(TINY_FLIGHT, seed=seed, photos_per_line=100, tilt_deg=0), tmp_path
    )
    cameras = pd.DataFrame([describe_image(path).camera for path in truth.photos["path"]])
    centre, top = apply_homography(
        np.stack(truth.photos["to_ground"]), [(32, 24), (32, 0)]
    ).swapaxes(0, 1)
    position_errors_m = convert_to_metres(truth, cameras["position"].tolist()) - centre
    yaw_errors_deg = (
        cameras["yaw_deg"] - np.degrees(np.arctan2(*(top - centre).T)) + 180
    ) % 360 - 180
    ratios = cameras["height_m"] / truth.photos["height_m"]
    assert position_errors_m.std(axis=0) == pytest.approx([3, 3], rel=0.15)
    assert abs(np.corrcoef(position_errors_m[1:, 0], position_errors_m[:-1, 0])[0, 1]) < 0.2
    assert yaw_errors_deg.std() == pytest.approx(3, rel=0.15)
    assert (ratios.mean(), ratios.std()) == pytest.approx((height_ratio, 0.01), abs=0.003)


def test_steady_flight_area_matches_manual_calculation(tmp_path):
    flight_config = replace(
        TINY_FLIGHT, **NO_PERTURBATION, lines=3, ferry_m=150, photos_in_turns=True
    )
    truth = simulate_flight(flight_config, tmp_path)
    lines = truth.photos["line"]
    assert lines[lines.diff() != 0].tolist() == [0, 1, 0, 2, 0, 3, 0]
    assert truth.photos["seconds"][lines == 2].diff().dropna().tolist() == pytest.approx([1.5] * 3)
    assert truth.searched_on_lines_km2 * 1e6 == pytest.approx((64 + 2 * 25.6) * (48 + 3 * 12))
    assert truth.searched_km2 > 1.5 * truth.searched_on_lines_km2
    spaced_truth = simulate_flight(replace(TINY_FLIGHT, **NO_PERTURBATION, sidelap=-1), tmp_path)
    assert spaced_truth.searched_km2 * 1e6 == pytest.approx(2 * 64 * (48 + 3 * 12))


def test_overlapping_photos_correlate_on_land_but_not_water(tmp_path):
    land = simulate_flight(replace(SMALL_FLIGHT, animals=0), tmp_path / "land")
    assert min(correlate_photos(land, 0, 1), correlate_photos(land, 0, 7)) > 0.9
    water = simulate_flight(replace(SMALL_FLIGHT, animals=0, ground="water"), tmp_path / "water")
    assert abs(correlate_photos(water, 0, 1)) < 0.15
    first, second = (read_grey(path) for path in water.photos["path"][:2])
    assert cv2.matchTemplate(first, second[100:228, 100:228], cv2.TM_CCOEFF_NORMED).max() < 0.3


def test_land_texture_does_not_repeat(tmp_path):
    truth = simulate_flight(
        replace(SMALL_FLIGHT, **NO_PERTURBATION, animals=0, overlap=-1, sidelap=-1), tmp_path
    )
    greys = [read_grey(path) for path in truth.photos["path"]]
    first, *others = (grey - cv2.blur(grey, (15, 15)) for grey in greys)
    assert cv2.matchTemplate(np.hstack(others), first[:96, :96], cv2.TM_CCOEFF_NORMED).max() < 0.35


def test_true_boxes_enclose_rendered_animals(tmp_path):
    truth = simulate_flight(replace(SMALL_FLIGHT, species=("cattle",), tilt_deg=5), tmp_path)
    for path, boxes in truth.boxes.groupby("path"):
        is_dark, is_in_box = read_grey(path) < 75, np.zeros((360, 480), bool)
        for x1, y1, x2, y2 in boxes[BOX_COLUMNS].to_numpy().round().astype(int):
            is_in_box[max(y1 - 1, 0) : y2 + 1, max(x1 - 1, 0) : x2 + 1] = True
            assert is_dark[y1:y2, x1:x2].mean() > 0.15
        assert not (is_dark & ~is_in_box)[8:-8, 8:-8].any()
    boxes = truth.boxes[BOX_COLUMNS].to_numpy()
    assert ((boxes >= 0) & (boxes <= (480, 360) * 2)).all()
    is_untruncated = ((boxes > 0) & (boxes < (480, 360) * 2)).all(axis=1)
    true_m = convert_to_metres(
        truth, truth.animals.loc[truth.boxes["animal"], ["longitude", "latitude"]]
    )
    assert not is_untruncated.all()
    assert np.hypot(*(locate_boxes(truth) - true_m)[is_untruncated].T).max() < 0.2
    assert len(boxes) > 2 * truth.visible_animal_count > 2 * 30


def test_animals_are_rendered_at_their_capture_time_positions(tmp_path):
    truth = simulate_flight(replace(SMALL_FLIGHT, walk_m_s=1, drift_m=0, largest_herd=4), tmp_path)
    observations = truth.boxes.merge(truth.photos).assign(place=locate_boxes(truth) @ (1, 1j))
    observations = observations[
        (observations[BOX_COLUMNS] > 0).all(axis=1)
        & (observations["x2"] < 480)
        & (observations["y2"] < 360)
    ]
    by_animal = observations[observations["line"] == 1].groupby("animal")
    speeds = (by_animal["place"].diff().abs() / by_animal["seconds"].diff()).dropna()
    assert 0.3 < speeds.median() < 1


def test_simulated_flight_is_deterministic_per_seed(tmp_path):
    flight_config = replace(TINY_FLIGHT, animals=20, walk_m_s=1, photos_per_line=1)
    first_bytes, same_seed_bytes, other_seed_bytes = (
        simulate_flight(replace(flight_config, seed=seed), tmp_path / name)
        .photos["path"][1]
        .read_bytes()
        for name, seed in (("one", 3), ("same", 3), ("other", 5))
    )
    assert first_bytes == same_seed_bytes != other_seed_bytes


@pytest.mark.parametrize("background", ["land", "water"])
def test_shipped_detector_finds_simulated_animals(tmp_path, background):
    flight_config = FlightConfig(
        lines=1, photos_per_line=1, ground=background, animals=80, largest_herd=15
    )
    truth = simulate_flight(flight_config, tmp_path)
    path, detector = truth.photos["path"][0], load_detector(DEFAULT_MODEL)
    events = detect_in_images([DetectionTask(1, path, describe_image(path))], detector, 0.1)
    (detections,) = (event.result.detections for event in events if isinstance(event, ImageDone))
    is_true_positive = (
        match_boxes(detections, truth.boxes[BOX_COLUMNS].to_numpy(), None, np.array([0.3])).ravel()
        >= 0
    )
    counted = is_true_positive[detections.scores >= detector.info.confidence]
    assert is_true_positive.sum() > 0.95 * len(truth.boxes)
    assert counted.mean() > 0.95
    assert counted.sum() > 0.9 * len(truth.boxes)


@pytest.mark.parametrize("scene_gsd_m", [None, 0.04])
def test_flight_covers_and_renders_supplied_scene(tmp_path, scene_gsd_m):
    noise = np.random.default_rng(0).integers(0, 220, (30, 50, 3), np.uint8)
    scene = cv2.resize(noise, (1000, 600))
    flight_config = replace(
        SMALL_FLIGHT, bearing_deg=70, overlap=0.3, sidelap=0.3, scene_gsd_m=scene_gsd_m
    )
    truth = simulate_flight(flight_config, tmp_path, scene)
    outline = shapely.Polygon(apply_homography(truth.scene_to_ground, list_corners(1000, 600)))
    assert outline.area == pytest.approx(600_000 * (scene_gsd_m or 0.1) ** 2)
    assert shapely.union_all(truth.photos["footprint"]).contains(outline)
    assert truth.visible_animal_count == truth.total_animal_count == 0
    photo = max(
        truth.photos.itertuples(), key=lambda candidate: (candidate.footprint & outline).area
    )
    to_scene = convert_to_pixel_centres(np.linalg.inv(truth.scene_to_ground) @ photo.to_ground)
    with Image.open(photo.path) as image:
        red = np.asarray(image, np.float32)[..., 0]
    reprojected = cv2.warpPerspective(red, to_scene, (1000, 600), borderValue=-1e6)
    assert np.corrcoef(reprojected[reprojected > 0], scene[reprojected > 0, 0])[0, 1] > 0.9


def test_crewed_photos_are_georeferenced_by_track_and_clock_offset(tmp_path):
    aircraft = Aircraft(roll_deg=0, crab_deg=0, clock_offset_s=-3620)
    flight_config = replace(
        CREWED_FLIGHT_CONFIG,
        **NO_PERTURBATION,
        width_px=64,
        height_px=48,
        animals=0,
        aircraft=aircraft,
    )
    truth = simulate_flight(
        replace(flight_config, lines=2, photos_per_line=20, bearing_deg=0), tmp_path
    )
    points = ElementTree.parse(truth.track).findall(".//{http://www.topografix.com/GPX/1/1}trkpt")
    track_m = convert_to_metres(truth, [(float(p.get("lon")), float(p.get("lat"))) for p in points])
    times = pd.DatetimeIndex([point.find("{*}time").text for point in points]).tz_localize(None)
    assert set(np.diff(times)) == {np.timedelta64(1, "s")}
    position_errors_m = []
    for photo in truth.photos.itertuples():
        with Image.open(photo.path) as image:
            exif = image.getexif()
            assert "xmp" not in image.info and IFD.GPSInfo not in exif
        capture_time = datetime.strptime(
            exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal], "%Y:%m:%d %H:%M:%S"
        )
        fix_m = track_m[times.get_loc(capture_time + pd.Timedelta(seconds=3620))]
        north = 1 if photo.line == 1 else -1
        east = north if photo.path.parent.name == "right" else -north
        ahead_m = (90 * east, 40 * north * (photo.seconds % 1))
        position_errors_m.append(apply_homography(photo.to_ground, [(32, 24)])[0] - ahead_m - fix_m)
    assert np.sqrt(np.mean(np.square(position_errors_m), axis=0)) == pytest.approx([3, 3], rel=0.3)


def test_crewed_flight_has_configured_roll_and_true_density(tmp_path):
    flight_config = replace(
        CREWED_FLIGHT_CONFIG, width_px=96, height_px=72, animals=3000, species=("cattle",)
    )
    truth = simulate_flight(flight_config, tmp_path)
    centres = apply_homography(np.stack(truth.photos["to_ground"]), [(48, 36)])[:, 0]
    separation_m = np.hypot(*(centres[::2] - centres[1::2]).T)
    # Left and right are 2 h / cos(2 roll) apart.
    rolls_deg = (
        np.degrees(np.arccos(np.minimum(2 * truth.photos["height_m"][::2] / separation_m, 1))) / 2
    )
    assert np.sqrt(np.mean(rolls_deg**2)) == pytest.approx(4, rel=0.3)
    assert truth.visible_animal_count / truth.searched_km2 == pytest.approx(
        truth.density_km2, rel=0.1
    )
    outline = shapely.transform(shapely.union_all(truth.photos["footprint"]), truth.site.to_degrees)
    area_m2 = Geod(ellps="WGS84").geometry_area_perimeter(shapely.orient_polygons(outline))[0]
    assert truth.searched_km2 * 1e6 == pytest.approx(area_m2, rel=1e-4)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"overlap": 75}, "overlap is 75"),
        ({"lines": 0}, "lines is 0"),
        ({"species": ("giraffe",)}, "giraffe cannot be drawn"),
        ({"aircraft": Aircraft(camera_tilt_deg=58)}, "horizon"),
    ],
)
def test_simulated_flight_rejects_invalid_settings(tmp_path, change, message):
    with pytest.raises(ValueError, match=message):
        simulate_flight(replace(TINY_FLIGHT, **change), tmp_path)
    assert not list(tmp_path.iterdir())
