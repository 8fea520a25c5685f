"""Find the animals in a survey's unlabelled trap photos."""

import logging
import time
from functools import partial
from pathlib import Path

import pandas as pd

from wildsurvey.errors import ModelError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.networks import hub
from wildsurvey.networks.backends import describe_model
from wildsurvey.species.embeddings import Embed, load_embedder
from wildsurvey.store.locks import acquire_detection_lock
from wildsurvey.store.surveys import Survey
from wildsurvey.store.traps import photos as photo_store
from wildsurvey.store.traps import sightings as sighting_store
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.detection import detectors
from wildsurvey.traps.detection.distributed import detect_across_cameras
from wildsurvey.traps.detection.sequences import EMBEDDING_PX, PhotoResult, embed_box
from wildsurvey.traps.names import UNNAMED
from wildsurvey.values import Progress, Skipped, ignore_progress
from wildsurvey.workflows.detectors import find_detector
from wildsurvey.workflows.traps.naming import propose_species
from wildsurvey.workflows.traps.results import Study, change_trap_settings, load_study
from wildsurvey.workflows.traps.species_models import (
    count_pending_keyframes,
    encode_boxes,
    encode_keyframes,
)

_SAVE_INTERVAL_SECONDS = 3.0
_logger = logging.getLogger(__name__)


def download_models() -> None:
    """Download the embedding model and, if no detector is installed, the best that is reachable.

    That is MegaDetector from GitHub, or else the general detector from Hugging Face.
    """
    if detectors.select_trap_detector() is None:
        try:
            detectors.download_megadetector()
        except ModelError as error:
            _logger.warning("Downloading the general detector instead: %s", error)
            hub.download(hub.TRAP_DETECTOR)
    hub.download(hub.EMBEDDER)


def choose_trap_model(survey: Survey, model: str | Path | None) -> None:
    """Validate `model` and store it as the survey's trap detector.

    None or "default" selects the best installed detector. Raise `ModelError` for an aerial model.
    """
    path = None if model is None or str(model) == "default" else find_detector(model)
    if path and describe_model(path).network and not describe_model(path).frame_px:
        raise ModelError(f"{model} was trained on aerial imagery. Train one with --traps.")
    change_trap_settings(survey, model=path and str(path))


def count_pending_photos(survey: Survey) -> tuple[int, int]:
    """Return the numbers of unlabelled photos and of photos with boxes that lack embeddings."""
    with survey.connect() as db:
        return len(photo_store.list_pending_photos(db)), len(
            sighting_store.list_photos_missing_embeddings(db)
        )


def find_trap_animals(
    survey: Survey, progress: Progress = ignore_progress, scheduler: str | None = None
) -> list[Skipped]:
    """Detect and name the animals in each unlabelled local photo, and return those that failed.

    Results are saved every few seconds; call again to resume. A new detector also reprocesses an
    earlier detector's photos, except reviewed ones. `scheduler` is an optional Dask address.
    """
    with acquire_detection_lock(survey):
        study = load_study(survey)
        model = detectors.select_trap_detector(study.settings.model)
        if model is None and count_pending_photos(survey)[0]:
            raise ModelError(
                f"No detector is on this computer. "
                f"{hub.format_download_instructions(hub.TRAP_DETECTOR)}"
            )
        with survey.connect() as db:
            pending = (
                photo_store.list_pending_photos(db, detectors.get_trap_detector_id(model))
                if model
                else []
            )
        if not (pending or count_pending_photos(survey)[1] or count_pending_keyframes(study)):
            return []
        progress(0)
        embed = load_embedder(EMBEDDING_PX) if hub.is_available_offline(hub.EMBEDDER) else None
        failures = []
        if model and pending:
            failures = _detect_pending_photos(study, pending, model, embed, progress, scheduler)
        if embed:
            _embed_boxes(study, embed, progress)
        try:
            encode_keyframes(load_study(survey), progress)
        finally:
            propose_species(survey)
    return failures


def _detect_pending_photos(
    study: Study,
    ids: list[int],
    model: Path,
    embed: Embed | None,
    progress: Progress,
    scheduler: str | None,
) -> list[Skipped]:
    pending = study.read_files(ids).join(study.photos, how="inner").sort_values(["time", "source"])
    cameras = (
        [
            (photo_id, Path(path), None if pd.isna(capture_time) else capture_time)
            for photo_id, path, capture_time in group[["path", "time"]].itertuples()
        ]
        for _, group in pending.groupby("deployment")
    )
    model_id, results = (
        detectors.get_trap_detector_id(model),
        detect_across_cameras(cameras, model, embed, scheduler),
    )
    failures, unsaved, saved_at = [], [], time.monotonic()
    try:
        for completed_count, result in enumerate(results, 1):
            unsaved.append(result)
            if result.error_message:
                failures.append(Skipped(pending.at[result.photo, "source"], result.error_message))
            if time.monotonic() - saved_at > _SAVE_INTERVAL_SECONDS:
                _save_results(study.survey, unsaved, model_id)
                unsaved, saved_at = [], time.monotonic()
            progress(completed_count / len(pending))
    finally:
        results.close()
        _save_results(study.survey, unsaved, model_id)
    return failures


def _save_results(survey: Survey, results: list[PhotoResult], model_id: str) -> None:
    with open_trap_transaction(survey) as db:
        # Meanwhile the user may have labelled a photo, or removed it.
        pending_ids = photo_store.list_pending_photos(
            db, model_id, photo_ids=[result.photo for result in results]
        )
        processed = [
            result for result in results if result.photo in pending_ids and not result.error_message
        ]
        for result in results:
            if result.error_message:
                photo_store.record_photo_error(db, result.photo, result.error_message)
        photos = [result.photo for result in processed]
        sighting_store.remove_sightings(db, photos)
        photo_store.set_photos_processed(db, photos, model_id)
        rows = [
            (
                result.photo,
                sighting.second,
                sighting.species,
                sighting.confidence,
                sighting.embedding,
                *sighting.box,
            )
            for result in processed
            for sighting in result.sightings
        ]
        sightings = pd.DataFrame(
            rows, columns=["photo", "second", "species", "confidence", "vector", *BOX_COLUMNS]
        )
        sighting_store.insert_sightings(db, sightings.assign(count=1, reviewed=False))


def _embed_boxes(study: Study, embed: Embed, progress: Progress) -> None:
    """Embed boxes that were imported, or detected before the embedding model was installed."""
    with study.survey.connect() as db:
        photos = sighting_store.list_photos_missing_embeddings(db)
    boxes = study.read_sightings(photos)
    boxes = boxes[boxes["found"] == UNNAMED].dropna(subset=BOX_COLUMNS)
    encode_boxes(study, boxes, partial(embed_box, embed), sighting_store.write_embeddings, progress)
