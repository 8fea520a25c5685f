"""Small flights of blank photos with specified boxes, whose expected results can be calculated
manually.
"""

from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np
import shapely

from benchmarks.simulation.aerial.files import CaptureMetadata, compute_focal_length_px, write_photo
from tests.files import offset_lonlat
from wildsurvey.detection.tiles import DetectionResult
from wildsurvey.networks.backends import describe_model
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.store import runs
from wildsurvey.store.images import read_images
from wildsurvey.values import Detections
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results

WIDTH_PX, HEIGHT_PX, PIXEL_M = 400, 300, 0.1
"""Each photo is 40 m east to west, and 30 m north to south."""
START_TIME = datetime(2026, 10, 14, 10, 20)


def to_degrees(east_m, north_m):
    return offset_lonlat(*offset_lonlat(33.0, -2.0, 90, east_m), 0, north_m)


def add_photos(survey, directory, centres_m, first_index=0, yaw_deg=0):
    """Write and import photos. Photo N is `N.jpg`, has grey level 20 + 10 N, and is captured 2 N
    seconds after `START_TIME`.
    """
    height_m = PIXEL_M * compute_focal_length_px(24, WIDTH_PX, HEIGHT_PX)
    for photo_index, centre_m in enumerate(centres_m, first_index):
        capture_time = START_TIME + timedelta(seconds=2 * photo_index)
        write_photo(
            directory / f"{photo_index}.jpg",
            np.full((HEIGHT_PX, WIDTH_PX, 3), 20 + 10 * photo_index, np.uint8),
            CaptureMetadata(*to_degrees(*centre_m), height_m, yaw_deg, taken=capture_time),
        )
    add_imagery(survey, [directory])


def store_mock_detections(survey, get_detections, model_id="first", side_px=16, probabilities=None):
    """Store a mock detection run, match the animals and return the results.

    `get_detections(N)` lists the cattle in photo N as pixel x, pixel y and confidence.
    `probabilities` gives every detection's probability by class name.
    """
    model = describe_model(resolve_model_path(None)).model_copy(update={"confidence": 0.3})
    image_bounds = shapely.box(0, 0, WIDTH_PX, HEIGHT_PX)
    with survey.connect() as db:
        run = runs.resume_or_start_run(db, model_id, model, 0.1)
        for image_id, path in read_images(db, survey).query("not searched")["path"].items():
            rows = np.reshape(get_detections(int(path.stem)), (-1, 3)).astype(float)
            boxes = np.hstack([rows[:, :2] - side_px / 2, rows[:, :2] + side_px / 2])
            class_ids = np.full(len(rows), model.classes.index("cattle"))
            detections = Detections(boxes, rows[:, 2], class_ids)
            if probabilities:
                row = [probabilities.get(name, 0) for name in model.classes]
                detections = replace(detections, species_probabilities=np.tile(row, (len(rows), 1)))
            runs.save_image_detections(
                db,
                run,
                image_id,
                DetectionResult(detections, image_bounds),
            )
    match_animals(survey)
    return load_results(survey)


HERD_PX = [(60, 40), (130, 90), (200, 20), (230, 70), (320, 50), (350, 100)]
"""Pixel positions of six cattle in photo 0. Each later photo is 5 m further north."""


def get_herd_detections(photo_index):
    """Return the herd's (x, y, confidence) in one photo. Confidence decreases
    with `photo_index`.
    """
    return [(x, y + 50 * photo_index, 0.95 - 0.1 * photo_index) for x, y in HERD_PX]


def build_herd_survey(survey, directory, photo_count=3, get_detections=get_herd_detections):
    add_photos(survey, directory, [(0, 5 * photo_index) for photo_index in range(photo_count)])
    return store_mock_detections(survey, get_detections)


def find_detection_id(results, photo_index, x):
    """Return the id of the detection in photo `photo_index` whose centre is nearest to pixel column
    `x`.
    """
    photo_detections = results.detections[
        results.detections["source"].str.endswith(f"{photo_index}.jpg")
    ]
    return int(((photo_detections["x1"] + photo_detections["x2"]) / 2 - x).abs().idxmin())
