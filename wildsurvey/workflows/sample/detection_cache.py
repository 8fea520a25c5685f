"""Save a survey's detection run to a file and restore it, so the sample opens without inference."""

from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from wildsurvey.detection.tiles import DetectionResult
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.networks.backends import describe_model
from wildsurvey.store import runs
from wildsurvey.store.images import read_images
from wildsurvey.store.locks import acquire_detection_lock
from wildsurvey.store.surveys import Survey
from wildsurvey.values import Detections
from wildsurvey.workflows.detectors import compute_run_fingerprint, find_survey_model
from wildsurvey.workflows.surveys import read_settings

CACHE_FILE = "detections.npz"


def write_detection_cache(survey: Survey, path: Path) -> None:
    """Write the completed current run of `survey`, made by a two-stage model, to `path`."""
    with survey.connect() as db:
        run, model_id = runs.read_current_run(db), runs.read_model_id(db)
        assert run is not None and model_id is not None
        images, detections = read_images(db, survey), runs.read_detections(db, 0)
        detection_ids, probabilities = runs.read_species_probabilities(db, run, 0)
    np.savez_compressed(
        path,
        model_id=model_id,
        min_score=run.min_score,
        content_ids=images["content_id"].to_numpy(str),
        regions=shapely.to_wkt(shapely.from_wkb(images["searched_px"].to_numpy())).astype(str),
        image_indices=images.index.get_indexer(detections["image_id"]),
        boxes=detections[BOX_COLUMNS].to_numpy(np.float32),
        scores=detections["confidence"].to_numpy(np.float32),
        class_ids=pd.Index(run.model.labels).get_indexer(detections["label"]),
        probabilities=pd.DataFrame(probabilities, detection_ids)
        .loc[detections.index]
        .to_numpy(np.float16),
    )


def restore_detection_cache(survey: Survey, path: Path) -> bool:
    """Store the cached detections of the survey's unprocessed images, and return whether every
    image is then processed.

    Stores nothing if `path` is missing or was written with a model other than the survey's.
    """
    if not path.is_file():
        return False
    with np.load(path) as file:
        cache = dict(file)
    settings = read_settings(survey)
    if (model_id := compute_run_fingerprint(survey, settings)) != cache["model_id"]:
        return False
    model = describe_model(find_survey_model(survey, settings))
    boxes, scores, probabilities = (
        cache[name].astype(float) for name in ("boxes", "scores", "probabilities")
    )
    detections = Detections(boxes, scores, cache["class_ids"], probabilities)
    with acquire_detection_lock(survey), survey.connect() as db:
        run = runs.resume_or_start_run(db, model_id, model, float(cache["min_score"]))
        content_ids = read_images(db, survey).query("not searched")["content_id"]
        image_indices = pd.Index(cache["content_ids"]).get_indexer(content_ids)
        for image_id, image_index in zip(content_ids.index, image_indices, strict=True):
            if image_index >= 0:
                result = DetectionResult(
                    detections[cache["image_indices"] == image_index],
                    shapely.from_wkt(cache["regions"][image_index]),
                )
                runs.save_image_detections(db, run, image_id, result)
    return bool((image_indices >= 0).all())
