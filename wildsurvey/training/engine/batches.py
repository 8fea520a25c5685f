"""Build fixed-shape training batches, in worker processes when training on a GPU."""

import os
import sys
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from wildsurvey.training.augmentation.candidate_sampling import CandidateSampler
from wildsurvey.training.augmentation.crops import CropSampler
from wildsurvey.training.augmentation.pasting import CELL_PX, get_cell_slices

Sampler = CropSampler | CandidateSampler
_TARGETS_PER_SIDE_PX = 64 / 224
_MAX_WORKER_COUNT = 15


class CropBatch(NamedTuple):
    """Detector inputs and targets. Shapes are constant, so that a CUDA graph can be replayed."""

    pixels: Tensor
    """Shape (crops, rows, columns, 3), RGB."""
    boxes: Tensor
    """Shape (crops, slots, 4): x1, y1, x2, y2."""
    class_ids: Tensor
    """Shape (crops, slots). An unused slot holds -1."""
    weights: Tensor
    """Background loss weights, of shape (crops, cell rows, cell columns). 0 where a cell may
    contain an animal that is not a target.
    """


def sample_crop_batch(sampler: CropSampler, batch_size: int) -> CropBatch:
    """Sample `batch_size` crops. Boxes beyond the slot count are excluded from the loss."""
    side_px = sampler.size_px
    slot_count = round(side_px * _TARGETS_PER_SIDE_PX)
    pixels = np.empty((batch_size, side_px, side_px, 3), np.uint8)
    boxes = np.zeros((batch_size, slot_count, 4), np.float32)
    class_ids = np.full((batch_size, slot_count), -1)
    weights = np.empty((batch_size, side_px // CELL_PX, side_px // CELL_PX), np.float32)
    for row in range(batch_size):
        crop = sampler.sample_crop()
        box_count = min(slot_count, len(crop.boxes))
        pixels[row], weights[row] = crop.pixels, crop.weights
        boxes[row, :box_count], class_ids[row, :box_count] = (
            crop.boxes[:box_count],
            crop.class_ids[:box_count],
        )
        for box in np.vstack([crop.ignored_boxes, crop.boxes[box_count:]]):
            weights[row][get_cell_slices(box)] = 0
    return CropBatch(*map(torch.from_numpy, (pixels, boxes, class_ids, weights)))


def count_loader_workers(device: torch.device) -> int:
    """Return the number of data loader processes to use for `device`.

    It is 0 on a CPU, which the network saturates, and outside Linux, the only platform that can
    safely fork to share decoded images.
    """
    if device.type != "cuda" or sys.platform != "linux":
        return 0
    return min(len(os.sched_getaffinity(0)) - 1, _MAX_WORKER_COUNT)


def stream_batches[BatchType](
    sampler: Sampler, sample_batch: Callable[[], BatchType], worker_count: int
) -> Generator[BatchType]:
    """Call `sample_batch` endlessly, in `worker_count` forked processes or, with 0, in this one."""
    stream = _BatchDataset(sampler, sample_batch)
    if not worker_count:
        yield from stream
        return
    sampler.cache.preload()
    yield from DataLoader(
        stream,
        batch_size=None,
        num_workers=worker_count,
        multiprocessing_context="fork",
        pin_memory=torch.cuda.is_available(),
    )


class _BatchDataset[BatchType](IterableDataset[BatchType]):
    def __init__(self, sampler: Sampler, sample_batch: Callable[[], BatchType]) -> None:
        self._sampler, self._sample_batch = sampler, sample_batch

    def __iter__(self) -> Iterator[BatchType]:
        """Seed the sampler for this worker process, then yield batches indefinitely."""
        if worker := get_worker_info():
            cv2.setNumThreads(0)
            self._sampler.seed_worker(worker.id, worker.num_workers)
            self._sampler.cache.divide_capacity(worker.num_workers)
        while True:
            yield self._sample_batch()
