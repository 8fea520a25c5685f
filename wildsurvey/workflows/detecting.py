"""Run detection on a survey's imagery."""

import logging
from contextlib import closing
from pathlib import Path

import numpy as np

from wildsurvey.detection.distributed import detect_on_cluster
from wildsurvey.detection.pipeline import DetectionTask, ImageDone, ImageFailed, detect_in_images
from wildsurvey.errors import SurveyError
from wildsurvey.imagery.adjacency import find_adjacent_mosaics
from wildsurvey.networks.backends import Detector, describe_model, load_detector
from wildsurvey.networks.model_files import ModelInfo, resolve_model_path
from wildsurvey.store import images, runs
from wildsurvey.store.locks import acquire_detection_lock
from wildsurvey.store.matches import read_keypoints, save_keypoints
from wildsurvey.store.surveys import Database, Survey, read_settings
from wildsurvey.values import Progress, Skipped, ignore_progress
from wildsurvey.workflows.detectors import (
    NO_DETECTOR_ID,
    compute_run_fingerprint,
    find_detector,
    find_survey_model,
)
from wildsurvey.workflows.freezing import preserve_quotable_result
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.imagery.photo_warnings import (
    THERMAL_FRAME_REASON,
    is_unsupported_thermal_frame,
)
from wildsurvey.workflows.surveys import change_settings
lazy from wildsurvey.workflows.summaries.precomputation import precompute_results

_logger = logging.getLogger(__name__)

MIN_STORED_SCORE = 0.1
"""Boxes are stored down to this score, so the confidence threshold can change without a new run."""
MAX_DETECTIONS = 2_000_000
_DETECTION_PROGRESS_FRACTION = 0.95
"""Fraction of the reported progress assigned to detection; the remainder is matching."""


def set_survey_model(survey: Survey, model: str | Path | None) -> ModelInfo:
    """Validate `model` (a path or saved name) and select it for the survey's next detection run.
    None selects the built-in model.
    """
    path = find_detector(model)
    info = describe_model(path)
    stored_path = (
        path.relative_to(survey.directory) if path.is_relative_to(survey.directory) else path
    )
    change_settings(
        survey, model=None if path == resolve_model_path(None) else stored_path.as_posix()
    )
    return info


def detect_animals(
    survey: Survey, progress: Progress = ignore_progress, scheduler: str | None = None
) -> list[Skipped]:
    """Run the survey's model on every unprocessed image, match the detections, and return the
    images that failed.

    Results are saved per image, and per tile in a mosaic, so calling again resumes. `scheduler` is
    the address of a Dask scheduler whose workers run the detection. Raises SurveyError above
    `MAX_DETECTIONS` detections. A quotable result that the run invalidates is frozen first.
    """
    return _run_detection(survey, progress, scheduler, has_detector=True)


def measure_imagery(survey: Survey, progress: Progress = ignore_progress) -> list[Skipped]:
    """Do what `detect_animals` does without loading a detector: measure each image's usable area
    and register the photos. Earlier runs stay stored, and `detect_animals` resumes them.
    """
    return _run_detection(survey, progress, None, has_detector=False)


def _build_empty_detector(model_info: ModelInfo) -> Detector:
    """Return a detector with the classes of `model_info` that predicts no anchors."""
    anchors = np.empty((4 + len(model_info.classes), 0))
    changes = {"name": NO_DETECTOR_ID, "classifier": None, "has_screener": False}
    return Detector(model_info.model_copy(update=changes), lambda _: anchors, 2, NO_DETECTOR_ID)


def _run_detection(
    survey: Survey, progress: Progress, scheduler: str | None, *, has_detector: bool
) -> list[Skipped]:
    with (
        acquire_detection_lock(survey),
        preserve_quotable_result(survey, "a new detection run"),
        survey.connect() as db,
    ):
        settings, previous_run = read_settings(db), runs.read_current_run(db)
        if has_detector:
            model = find_survey_model(survey, settings)
            detector = load_detector(model, "openvino" if scheduler else "auto")
            detector = detector.replace_scale(settings.scale)
            model_id = compute_run_fingerprint(survey, settings)
        else:
            model, model_id = resolve_model_path(None), NO_DETECTOR_ID
            detector = _build_empty_detector(
                previous_run.model if previous_run else describe_model(model)
            )
        confidence = settings.confidence or detector.info.confidence
        run = runs.resume_or_start_run(
            db, model_id, detector.info, min(MIN_STORED_SCORE, confidence)
        )
        all_images = images.read_images(db, survey)
        pending_images = all_images.query("not searched")
        adjacent_mosaics = find_adjacent_mosaics(all_images[["path", "info"]].itertuples())
        file_signatures, failures = pending_images["stamp"].to_dict(), {}

        def record_failure(image_id: int, reason: str) -> None:
            images.record_image_error(db, image_id, reason)
            failures[image_id] = Skipped(pending_images.at[image_id, "source"], reason)

        def is_unchanged(task_key: int, path: Path) -> bool:
            """Record a failure for a modified file. The reader reports an inaccessible one."""
            if task_key not in failures and images.get_file_signature(path) not in (
                file_signatures[task_key],
                "",
            ):
                record_failure(
                    task_key, f"{path.name} has changed since it was added. Add it again."
                )
            return task_key not in failures

        if has_detector:
            for image_id, info in pending_images["info"].items():
                if is_unsupported_thermal_frame(info, settings):
                    record_failure(image_id, THERMAL_FRAME_REASON)
        tasks = (
            DetectionTask(
                task_key,
                path,
                info,
                runs.read_tiles(db, run, task_key),
                adjacent_mosaics=adjacent_mosaics.get(task_key, ()),
            )
            for task_key, path, info in pending_images[["path", "info"]].itertuples()
            if is_unchanged(task_key, path)
        )
        if scheduler and not pending_images.empty:
            events = detect_on_cluster(scheduler, tasks, model, detector.info, run.min_score)
        else:
            events = detect_in_images(tasks, detector, run.min_score)
        total_px = sum(info.width * info.height for info in pending_images["info"])
        done_px, detection_count = 0, runs.count_detections(db, run, confidence)
        _logger.info(
            "Detection run %d: %d pending images, %.1f megapixels",
            run.id,
            len(pending_images),
            total_px / 1e6,
        )
        progress(0)
        with closing(events):
            # Recheck the file signature after reading, so no result from a modified file is stored.
            for event in (
                candidate
                for candidate in events
                if is_unchanged(candidate.task.key, candidate.task.path)
            ):
                if isinstance(event, ImageFailed):
                    record_failure(event.task.key, event.reason)
                elif isinstance(event, ImageDone):
                    detection_count += int((event.result.detections.scores >= confidence).sum())
                    _validate_detection_count(detection_count)
                    _save_image_result(db, run, event)
                    _logger.debug("Saved the detections of image %d", event.task.key)
                else:
                    if event.task.info.kind == "mosaic":
                        runs.save_tile(db, run, event.task.key, event.tile, event.result)
                    x1, y1, x2, y2 = event.tile.core
                    done_px += (x2 - x1) * (y2 - y1)
                    progress(_DETECTION_PROGRESS_FRACTION * done_px / total_px)
        _logger.info(
            "Detection run %d finished: %d detections at confidence %.2f, %d failed images",
            run.id,
            detection_count,
            confidence,
            len(failures),
        )
        if failures and previous_run:
            # A new model must not hide the earlier results if none of the imagery is readable.
            runs.revert_empty_run(db, previous_run)
        match_animals(
            survey,
            lambda fraction: progress(
                _DETECTION_PROGRESS_FRACTION + (1 - _DETECTION_PROGRESS_FRACTION) * fraction
            ),
        )
    precompute_results(survey)
    return list(failures.values())


def _validate_detection_count(detection_count: int) -> None:
    if detection_count > MAX_DETECTIONS:
        raise SurveyError(
            f"A survey holds at most {MAX_DETECTIONS:,} detections. Raise the confidence, "
            "or split the survey in two."
        )


def _save_image_result(db: Database, run: runs.DetectionRun, event: ImageDone) -> None:
    # Keep existing keypoints: new ones would change the poses and invalidate earlier audits.
    if event.keypoints is not None and not read_keypoints(db, event.task.key):
        save_keypoints(db, event.task.key, event.keypoints)
    runs.save_image_detections(db, run, event.task.key, event.result)
