"""A complete training run: start or resume, fit, quantise, calibrate and choose the threshold."""

import copy
import logging
import shutil
import time
from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import torch
from pydantic import BaseModel, ValidationError

from wildsurvey.errors import ModelError
from wildsurvey.io.atomic_writes import validate_output_files, write_atomically
from wildsurvey.networks import model_files
from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.config import NetworkSize, read_config
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.networks.screener import Screener
from wildsurvey.networks.se_yolo import SeYolo
from wildsurvey.networks.weights import Networks, load_networks, save_weights
from wildsurvey.training.augmentation.candidate_sampling import CandidateSampler
from wildsurvey.training.augmentation.crops import CropSampler, choose_crop_px
from wildsurvey.training.datasets.frames import split_large_images
from wildsurvey.training.datasets.labels import Split
from wildsurvey.training.engine.classifier_trainer import fit_species_head
from wildsurvey.training.engine.finishing import (
    UNVALIDATED_CONFIDENCE_RANGE,
    estimate_finishing_seconds,
    finish_model,
)
from wildsurvey.training.engine.fitting import fit_classifier, fit_network
from wildsurvey.training.engine.mining import collect_candidates
from wildsurvey.training.engine.recipes import TRAINING_CONFIGS, TrainingConfig
from wildsurvey.training.engine.weight_transfer import inherit_networks
from wildsurvey.training.finetuning.interpolation import choose_interpolation
from wildsurvey.values import Progress, Skipped

_logger = logging.getLogger(__name__)

_FINISHING_TIME_FRACTION, _MAX_FINISHING_FACTOR = 0.1, 5
"""A long run reserves this fraction of its time for finishing, up to this multiple of the estimate,
to allow for a slow or busy computer.
"""
_CHECKPOINT_SECONDS = 60.0
_MAX_SINGLE_SITE_ANIMALS, _SINGLE_SITE_BATCH_SIZE = 5000, 16
"""Fine-tuning on at most this many animals uses small batches and weak augmentation."""
_INTERPOLATION_SECONDS = 8.0
_FIRST_STAGE_FRACTION = 0.45
"""Fraction of a two-stage model's schedule that trains the first stage."""
_SCREENER_TIME_FRACTION = 0.08
"""Fraction of the time that trains the screener, before the schedule starts."""
_CANDIDATE_TIME_FRACTION = 0.12
"""Maximum fraction of the second stage's time that is spent collecting its candidates."""
_CHECKPOINT_DIRECTORY, _STATE_FILE = "checkpoint", "state.json"


@dataclass(frozen=True)
class TrainingPlan:
    """The initial model, deadline and options of a training run."""

    start: Path | NetworkSize
    """A model directory to fine-tune, or the size of a new network."""
    deadline: float
    """A `time.monotonic` value. It may be infinite if the configuration sets `epochs`."""
    details: Mapping[str, object] = field(default_factory=dict)
    """Fields of `ModelInfo` to set."""
    batch_size: int | None = None


class _Checkpoint(BaseModel):
    """The progress of a run when its weights were last saved."""

    start: str
    fraction: float = 0.0
    crops: int = 0

    def advance(self, fraction: float, crop_count: int) -> _Checkpoint:
        return _Checkpoint(start=self.start, fraction=fraction, crops=crop_count)


def can_resume(output_directory: Path) -> bool:
    """Return whether `output_directory` holds the checkpoint of an interrupted run."""
    return (output_directory / _CHECKPOINT_DIRECTORY / _STATE_FILE).exists()


def run_training(
    split: Split,
    validation: Split | None,
    output_directory: Path,
    plan: TrainingPlan,
    progress: Progress,
) -> tuple[int, float, list[Skipped]]:
    """Train a model into `output_directory`, resuming from its checkpoint if there is one.

    Return the number of crops trained on, the F1 and the skipped files.
    """
    checkpoint_directory = output_directory / _CHECKPOINT_DIRECTORY
    if not can_resume(output_directory):
        # A checkpoint directory is ours if it has the metadata that a run writes first.
        is_ours = (checkpoint_directory / model_files.INFO_FILE).exists()
        names = [*model_files.MODEL_FILES, *([] if is_ours else [_CHECKPOINT_DIRECTORY])]
        validate_output_files(names, output_directory)
    networks, info, checkpoint = _initialise_run(checkpoint_directory, plan, split)
    checkpoint_directory.mkdir(parents=True, exist_ok=True)
    _logger.info(
        "Training on %d images of %d classes, from %.0f%% of the schedule",
        len(split.images),
        len(split.classes),
        100 * checkpoint.fraction,
    )
    upright, animal_count = (
        "frame_px" in plan.details,
        sum(len(training_image.boxes) for training_image in split.images),
    )
    is_single_site = (
        isinstance(plan.start, Path) and not upright and animal_count <= _MAX_SINGLE_SITE_ANIMALS
    )
    if is_single_site:
        # So few animals cannot show that a screener keeps a new species.
        networks = replace(networks, screener=None)
        crop_px = choose_crop_px(split.images, info.crop_px)
        info = info.model_copy(update={"crop_px": crop_px, "has_screener": False})
        plan = replace(plan, batch_size=plan.batch_size or _SINGLE_SITE_BATCH_SIZE)
    model_files.write_model_info(checkpoint_directory, info.model_copy(update=plan.details))
    patch_seconds = (plan.deadline - time.monotonic()) / 3
    images, unsplit = split_large_images(
        split.images, checkpoint_directory / "pieces", patch_seconds
    )
    sampler = CropSampler(images, info.crop_px, checkpoint.crops, upright, is_single_site)
    # A run interrupted during quantisation needs no more training.
    crop_count = checkpoint.crops
    if checkpoint.fraction < 1:
        remaining_seconds = plan.deadline - time.monotonic()
        is_partial = any(image.annotated_regions is not None for image in images)
        estimated_seconds = (
            estimate_finishing_seconds(info, validation) + is_partial * _INTERPOLATION_SECONDS
        )
        reserved_seconds = min(
            _FINISHING_TIME_FRACTION * remaining_seconds, _MAX_FINISHING_FACTOR * estimated_seconds
        )
        seconds = remaining_seconds - min(
            max(estimated_seconds, reserved_seconds), 0.6 * remaining_seconds
        )
        _logger.debug("Fitting for at most %.0f seconds", seconds)
        parent = copy.deepcopy(networks) if is_partial else None
        steps = _fit_stages(networks, info, sampler, plan, seconds, checkpoint)
        crop_count = _save_checkpoints(checkpoint_directory, steps, progress)
        if parent is not None:
            child, thresholds = load_networks(checkpoint_directory)[0], UNVALIDATED_CONFIDENCE_RANGE
            save_weights(
                choose_interpolation(parent, child, info, images, thresholds), checkpoint_directory
            )
    f1, unscored = finish_model(checkpoint_directory, sampler, validation, plan.deadline)
    _logger.info("Training finished: %d crops, F1 %.3f", crop_count, f1)
    shutil.rmtree(checkpoint_directory / "pieces", ignore_errors=True)
    # Copy the metadata file last, because its presence marks the model as complete.
    for file_name in info.file_names[::-1]:
        shutil.copy(checkpoint_directory / file_name, output_directory)
    shutil.rmtree(checkpoint_directory)
    unreadable = [Skipped(str(path), reason) for path, reason in sampler.cache.errors.items()]
    return crop_count, f1, split.skipped + unsplit + unscored + unreadable


def _initialise_run(
    checkpoint_directory: Path, plan: TrainingPlan, split: Split
) -> tuple[Networks, ModelInfo, _Checkpoint]:
    if can_resume(checkpoint_directory.parent):
        return _resume_run(checkpoint_directory, plan, split)
    torch.manual_seed(0)
    if isinstance(plan.start, Path):
        # A camera-trap model is single-stage, so that a doubtful person is never an "animal".
        networks, crop_px = inherit_networks(plan.start, split, "frame_px" not in plan.details)
    else:
        networks = Networks(SeYolo(read_config(plan.start), len(split.classes)))
        crop_px = TRAINING_CONFIGS[plan.start].crop_px
    info = ModelInfo(
        classes=split.classes,
        confidence=UNVALIDATED_CONFIDENCE_RANGE[0],
        crop_px=crop_px,
        network=networks.detector.config,
        classifier=networks.classifier.config if networks.classifier else None,
        has_screener=networks.screener is not None,
    )
    return networks, info, _Checkpoint(start=str(plan.start))


def _resume_run(
    checkpoint_directory: Path, plan: TrainingPlan, split: Split
) -> tuple[Networks, ModelInfo, _Checkpoint]:
    remedy = "Delete that folder to start again, or change --out."
    try:
        checkpoint = _Checkpoint.model_validate_json(
            (checkpoint_directory / _STATE_FILE).read_bytes()
        )
        networks, info = load_networks(checkpoint_directory)
    except (ValidationError, ModelError) as error:
        raise ModelError(f"{checkpoint_directory} is damaged. {remedy}") from error
    if (info.classes, checkpoint.start) != (split.classes, str(plan.start)):
        raise ModelError(
            f"{checkpoint_directory} is from a run with other classes, --from or --size. {remedy}"
        )
    return networks, info, checkpoint


def _fit_stages(
    networks: Networks,
    info: ModelInfo,
    sampler: CropSampler,
    plan: TrainingPlan,
    seconds: float,
    checkpoint: _Checkpoint,
) -> Generator[tuple[Networks, _Checkpoint]]:
    """Train each network from `checkpoint`, yielding the averaged weights after each batch."""
    start, deadline = plan.start, time.monotonic() + seconds
    if networks.screener and not checkpoint.fraction:
        screener_seconds = _SCREENER_TIME_FRACTION * seconds
        for step in fit_network(networks.screener, sampler, screener_seconds, is_trained=True):
            assert isinstance(step.network, Screener)
            networks = replace(networks, screener=step.network)
            yield networks, checkpoint
        seconds -= screener_seconds
    boundary = _FIRST_STAGE_FRACTION if networks.classifier else 1.0
    if checkpoint.fraction < boundary:
        is_trained, crop_count = isinstance(start, Path), checkpoint.crops
        for step in fit_network(
            networks.detector,
            sampler,
            seconds * (boundary - checkpoint.fraction) / (1 - checkpoint.fraction),
            config=TrainingConfig(info.crop_px, gpu_batch=32)
            if isinstance(start, Path)
            else TRAINING_CONFIGS[start],
            batch_size=plan.batch_size,
            is_trained=is_trained,
            start_fraction=checkpoint.fraction / boundary,
        ):
            assert isinstance(step.network, SeYolo)
            networks = replace(networks, detector=step.network)
            checkpoint = checkpoint.advance(boundary * step.fraction, crop_count + step.crop_count)
            yield networks, checkpoint
    if (classifier := networks.classifier) is None:
        return
    max_seconds = _CANDIDATE_TIME_FRACTION * (deadline - time.monotonic())
    candidates = CandidateSampler(
        sampler.images,
        collect_candidates(networks.detector, sampler.images, info.crop_px, max_seconds),
        sampler.cache,
        classifier.config,
        seed=checkpoint.crops,
    )
    start_fraction, crop_count = (checkpoint.fraction - boundary) / (1 - boundary), checkpoint.crops
    if not start_fraction:
        fit_species_head(classifier, candidates)
    for step in fit_classifier(classifier, candidates, deadline - time.monotonic(), start_fraction):
        assert isinstance(step.network, CropClassifier)
        fraction = 1 - (1 - boundary) * (1 - step.fraction)
        yield (
            replace(networks, classifier=step.network),
            checkpoint.advance(fraction, crop_count + step.crop_count),
        )


def _save_checkpoints(
    checkpoint_directory: Path, steps: Generator[tuple[Networks, _Checkpoint]], progress: Progress
) -> int:
    """Run `steps`, saving periodically and at the end. Return the total number of crops."""
    crop_count, saved_at = 0, time.monotonic()
    with closing(steps):
        for networks, state in steps:
            if state.fraction >= 1 or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
                save_weights(networks, checkpoint_directory)
                with write_atomically(checkpoint_directory / _STATE_FILE) as temporary_path:
                    temporary_path.write_bytes(state.model_dump_json().encode())
                saved_at = time.monotonic()
            crop_count = state.crops
            progress(state.fraction)
    return crop_count
