"""Train a network for a given duration, on a GPU if one is available.

The learning rate schedule depends on elapsed time, not epochs, so it always decays fully.
"""

import ctypes
import math
import platform
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial

import torch
from torch import nn

from wildsurvey.errors import ModelError
from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.screener import Screener
from wildsurvey.training.augmentation.candidate_sampling import CandidateSampler
from wildsurvey.training.augmentation.crops import CropSampler
from wildsurvey.training.engine.batches import (
    count_loader_workers,
    sample_crop_batch,
    stream_batches,
)
from wildsurvey.training.engine.classifier_trainer import ClassifierTrainer
from wildsurvey.training.engine.mining import mine_hard_negatives
from wildsurvey.training.engine.recipes import TrainingConfig
from wildsurvey.training.engine.trainer import Trainer

_WARM_UP_STEPS = 60
_MIN_RATE_FACTOR, _FULL_RATE_CROPS = 0.2, 300_000
_MINING_FRACTION = 0.15
_MAX_MINING_TIME_FRACTION = 0.06
"""Maximum fraction of the training time spent on hard negative mining."""
_MIN_SECONDS_FOR_MINING = 45.0
_CPU_BATCH_SIZE, _MAX_CPU_BATCH_PIXELS = 32, 32 * 224**2
_CLASSIFIER_BATCH_SIZES = {"cpu": 32, "cuda": 256}


@dataclass(frozen=True)
class TrainingStep:
    """The training state after one batch."""

    network: nn.Module
    """The moving average of the weights, which is the model to save."""
    crop_count: int
    fraction: float
    loss: float


def fit_network(
    network: nn.Module,
    sampler: CropSampler,
    seconds: float,
    *,
    config: TrainingConfig | None = None,
    batch_size: int | None = None,
    is_trained: bool = False,
    start_fraction: float = 0.0,
) -> Generator[TrainingStep]:
    """Train for `seconds`, from `start_fraction` of the schedule, yielding after each batch."""
    start_time, config = time.monotonic(), config or TrainingConfig(sampler.size_px)
    device = _choose_device()
    cpu_batch_size = min(_CPU_BATCH_SIZE, _MAX_CPU_BATCH_PIXELS // sampler.size_px**2)
    batch_size = batch_size or (config.gpu_batch if device.type == "cuda" else cpu_batch_size)
    max_step_count = (config.epochs or math.inf) * len(sampler.images) / batch_size
    _disable_malloc_trimming()
    trainer = Trainer(network, config, device)
    fraction, step_count, rate_factor = start_fraction, 0, _MIN_RATE_FACTOR if is_trained else 1.0
    # A partly trained network has the false positives that a converged one has at new sites.
    use_mining = seconds >= _MIN_SECONDS_FOR_MINING and config.optimiser == "muon"
    use_mining &= not isinstance(network, Screener)
    for phase_end in (_MINING_FRACTION, 1.0) if use_mining else (1.0,):
        sample_batch = partial(sample_crop_batch, sampler, batch_size)
        batches = stream_batches(sampler, sample_batch, count_loader_workers(device))
        with closing(batches), _report_out_of_memory(batch_size):
            while fraction < phase_end:
                step_count += 1
                loss = trainer.train_step(
                    next(batches), rate_factor * _schedule_rate(step_count, fraction)
                )
                elapsed_fraction = (time.monotonic() - start_time) / max(seconds, 1e-9)
                fraction_advanced = max(
                    (1 - start_fraction) * elapsed_fraction, step_count / max_step_count
                )
                fraction = min(1.0, start_fraction + fraction_advanced)
                if is_trained:
                    rate_factor = _limit_rate(
                        step_count * batch_size / max(fraction_advanced, 1e-9)
                    )
                yield TrainingStep(trainer.average, step_count * batch_size, fraction, loss)
        if fraction < 1:
            mining_seconds = _MAX_MINING_TIME_FRACTION * seconds
            sampler.set_labels(
                mine_hard_negatives(trainer.average, sampler.images, config.crop_px, mining_seconds)
            )


def fit_classifier(
    classifier: CropClassifier,
    sampler: CandidateSampler,
    seconds: float,
    start_fraction: float = 0.0,
) -> Generator[TrainingStep]:
    """Fine-tune for `seconds`, from `start_fraction` of the schedule, yielding after each batch."""
    start_time, device = time.monotonic(), _choose_device()
    _disable_malloc_trimming()
    trainer, batch_size = (
        ClassifierTrainer(classifier, device),
        _CLASSIFIER_BATCH_SIZES[device.type],
    )
    fraction, step_count, rate_factor = start_fraction, 0, _MIN_RATE_FACTOR
    sample_batch = partial(sampler.sample_batch, batch_size)
    with closing(stream_batches(sampler, sample_batch, count_loader_workers(device))) as batches:
        while fraction < 1:
            step_count += 1
            rate = rate_factor * _schedule_rate(step_count, fraction)
            loss = trainer.train_step(next(batches), rate)
            fraction_advanced = (
                (1 - start_fraction) * (time.monotonic() - start_time) / max(seconds, 1e-9)
            )
            fraction = min(1.0, start_fraction + fraction_advanced)
            rate_factor = _limit_rate(step_count * batch_size / max(fraction_advanced, 1e-9))
            yield TrainingStep(trainer.average, step_count * batch_size, fraction, loss)


def _choose_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def _schedule_rate(step_count: int, fraction: float) -> float:
    """Return the learning rate factor: a linear warm-up, a plateau, then a linear decay."""
    return min(1, step_count / _WARM_UP_STEPS) * max(0.02, min(1, 1.25 * (1 - fraction)))


def _limit_rate(expected_crop_count: float) -> float:
    """Return a rate factor that is lower for short fine-tuning runs, which cannot reconverge."""
    return min(1.0, _MIN_RATE_FACTOR + expected_crop_count / _FULL_RATE_CROPS)


@contextmanager
def _report_out_of_memory(batch_size: int) -> Iterator[None]:
    try:
        yield
    except torch.OutOfMemoryError as error:
        raise ModelError(
            f"The GPU has too little memory for batches of {batch_size}. Give a smaller --batch."
        ) from error


def _disable_malloc_trimming() -> None:
    """Stop glibc returning each batch's buffers to the kernel, which costs a
    third of a CPU step.
    """
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4
        libc = ctypes.CDLL("libc.so.6")
        libc.mallopt(trim_threshold, 2**31 - 1)
        libc.mallopt(mmap_max, 0)
