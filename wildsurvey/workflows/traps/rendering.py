"""Render trap photos and crops for display."""

from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from wildsurvey.errors import ImageryError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.store.surveys import Survey
from wildsurvey.store.traps.photos import read_photo_paths
from wildsurvey.traps.detection.sequences import FRAME_PX, crop_box
from wildsurvey.traps.names import NO_ANIMAL
from wildsurvey.traps.readers.media import downscale_to_fit, read_frame
from wildsurvey.values import Pixels
from wildsurvey.workflows.traps.results import Study

_BOX_COLOUR = (255, 214, 0)
_CROP_PX = 240


def render_photo(study: Study, photo: int) -> Pixels:
    """Return the photo with its animal boxes drawn. For a clip, use the frame
    with the most boxes.
    """
    boxes = study.read_sightings([photo]).dropna(subset=BOX_COLUMNS)
    boxes = boxes[~boxes["species"].isin(NO_ANIMAL)]
    second = float(boxes["second"].mode()[0]) if len(boxes) else 0.0
    return _draw_boxes(
        read_trap_frame(study.survey, photo, second), boxes[boxes["second"] == second]
    )


def render_crop(study: Study, sighting: pd.Series) -> Pixels:
    """Return a square thumbnail of the sighting's box and its context."""
    pixels = _draw_boxes(
        read_trap_frame(study.survey, sighting["photo"], sighting["second"]), sighting.to_frame().T
    )
    crop = crop_box(pixels, sighting[BOX_COLUMNS].to_numpy(float))
    scale = _CROP_PX / max(crop.shape[:2])
    crop = downscale_to_fit(
        np.asarray(cv2.resize(crop, None, fx=max(scale, 1), fy=max(scale, 1)), np.uint8), _CROP_PX
    )
    vertical_padding, horizontal_padding = ((_CROP_PX - side) for side in crop.shape[:2])
    return np.pad(
        crop,
        (
            (vertical_padding // 2, vertical_padding - vertical_padding // 2),
            (horizontal_padding // 2, horizontal_padding - horizontal_padding // 2),
            (0, 0),
        ),
    )


def read_trap_frame(survey: Survey, photo: int, second: float) -> Pixels:
    """Return the frame at `second` of the photo with id `photo`. Raise
    `ImageryError` if missing.
    """
    with survey.connect() as db:
        files = read_photo_paths(db, survey, [photo])
    if files.empty or not files["path"].item():
        raise ImageryError("The photo is not on this computer. Add its folder to see it.")
    return read_frame(Path(files["path"].item()), second, FRAME_PX)


def _draw_boxes(pixels: Pixels, boxes: pd.DataFrame) -> Pixels:
    annotated = pixels.copy()
    corners = (
        (boxes[BOX_COLUMNS].to_numpy(float) * np.tile(pixels.shape[1::-1], 2)).round().astype(int)
    )
    for x1, y1, x2, y2 in corners.tolist():
        cv2.rectangle(annotated, (x1, y1), (x2, y2), _BOX_COLOUR, max(1, len(pixels) // 300))
    return annotated
