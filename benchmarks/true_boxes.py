"""Store ground-truth boxes as detections, to measure counting independently of the detector."""

import numpy as np
import shapely

from wildsurvey.detection.tiles import DetectionResult
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.networks.model_files import read_model_info, resolve_model_path
from wildsurvey.store import runs
from wildsurvey.store.images import read_images
from wildsurvey.values import Detections


def store_boxes(survey, boxes):
    """Save `boxes` as the detections of every unprocessed image in `survey`.

    Its columns are `path`, `species`, x1, y1, x2, y2 and optionally `confidence` (default 0.9).
    """
    model = read_model_info(resolve_model_path(None))
    indices_by_path = boxes.groupby(boxes["path"].map(str)).indices
    corners = boxes[BOX_COLUMNS].to_numpy(float)
    scores = boxes["confidence"].to_numpy() if "confidence" in boxes else np.full(len(boxes), 0.9)
    class_ids = boxes["species"].map(model.classes.index).to_numpy(int)
    with survey.connect() as db:
        run = runs.resume_or_start_run(db, "true boxes", model, 0.1)
        pending_images = read_images(db, survey).query("not searched")
        for image_id, path, info in pending_images[["path", "info"]].itertuples():
            box_indices = indices_by_path.get(str(path), [])
            detections = Detections(
                corners[box_indices], scores[box_indices], class_ids[box_indices]
            )
            runs.save_image_detections(
                db,
                run,
                image_id,
                DetectionResult(detections, shapely.box(0, 0, info.width, info.height)),
            )
