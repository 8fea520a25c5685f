"""Run detection on a cluster, with the same tiles and results as a local run."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from wildsurvey.cluster import ModelBundle, map_on_cluster, model_load_lock
from wildsurvey.detection.pipeline import (
    DetectionEvent,
    DetectionTask,
    ImageDone,
    ImageFailed,
    TileDone,
    detect_in_images,
)
from wildsurvey.detection.tiles import DetectionResult, merge_tile_results
from wildsurvey.detection.tiling import Tile
from wildsurvey.networks.backends import Detector, load_detector
from wildsurvey.networks.model_files import ModelInfo

_BATCH_PIXELS = 100_000_000
"""A few seconds of work, which amortises transfer overhead and limits the cost
of a worker failure.
"""
_MAX_PHOTOS_PER_BATCH = 32
_detector_cache: dict[str, Detector] = {}


@dataclass(frozen=True)
class _AerialJobConfig:
    """Configuration shared by all batches of one detection run."""

    model: ModelBundle
    info: ModelInfo
    min_score: float


def detect_on_cluster(
    address: str, tasks: Iterable[DetectionTask], model: Path, info: ModelInfo, min_score: float
) -> Generator[DetectionEvent]:
    """Yield the events of `detect_in_images`, computed by the Dask scheduler at `address`.

    Every worker must be able to read the images at the same paths or URLs.
    """
    submitted: deque[DetectionTask] = deque()

    def record_task(task: DetectionTask) -> DetectionTask:
        """Append `task` to the submitted tasks, and return it."""
        submitted.append(task)
        return task

    config, batches = (
        _AerialJobConfig(ModelBundle.from_path(model), info, min_score),
        _batch_tasks(map(record_task, tasks), info),
    )
    with closing(map_on_cluster(address, _process_batch, config, batches)) as batch_results:
        events = (event for batch_result in batch_results for event in batch_result)
        for _, image_events in groupby(events, lambda event: event.task.key):
            yield from _merge_image_events(submitted.popleft(), image_events, info)


def _merge_image_events(
    task: DetectionTask, events: Iterable[DetectionEvent], info: ModelInfo
) -> Iterator[DetectionEvent]:
    """Yield one image's events from all its batches, merging the tiles of a mosaic."""
    tile_results: dict[Tile, DetectionResult] = dict(task.completed_tiles)
    yield from (TileDone(task, *item) for item in task.completed_tiles.items())
    for event in events:
        if isinstance(event, ImageFailed) or task.info.kind == "photo":
            yield replace(event, task=task)
        elif isinstance(event, TileDone) and event.tile not in tile_results:
            tile_results[event.tile] = event.result
            yield replace(event, task=task)
        if isinstance(event, ImageFailed):
            return
    if task.info.kind == "mosaic":
        results = [tile_results[tile] for tile in task.list_tiles(info)]
        yield ImageDone(task, merge_tile_results(results, task.info, info))


def _batch_tasks(tasks: Iterable[DetectionTask], info: ModelInfo) -> Iterator[list[DetectionTask]]:
    """Group photos into batches, and split each mosaic into batches of tiles."""
    photos: list[DetectionTask] = []
    for task in tasks:
        pixel_count = sum(photo.info.width * photo.info.height for photo in photos)
        is_full = pixel_count >= _BATCH_PIXELS or len(photos) >= _MAX_PHOTOS_PER_BATCH
        if photos and (is_full or task.info.kind == "mosaic"):
            yield photos
            photos = []
        if task.info.kind == "photo":
            photos.append(task)
        else:
            yield from (
                [replace(task, completed_tiles={}, tiles=tile_batch)]
                for tile_batch in _batch_tiles(task, info)
            )
    if photos:
        yield photos


def _batch_tiles(task: DetectionTask, info: ModelInfo) -> list[list[Tile]]:
    """Batch the remaining tiles. A striped file is batched by row, so that no strip is decoded
    twice.
    """
    planned = list(task.list_tiles(info))
    # A fully processed mosaic still needs one batch, so that its events are emitted in order.
    remaining = [tile for tile in planned if tile not in task.completed_tiles] or planned[:1]
    if task.info.affordable_rows is not None:
        return [list(row) for _, row in groupby(remaining, lambda tile: tile.window[1])]
    batch_size = max(1, _BATCH_PIXELS // (remaining[0].size[0] * remaining[0].size[1]))
    return [remaining[start : start + batch_size] for start in range(0, len(remaining), batch_size)]


def _process_batch(config: _AerialJobConfig, tasks: list[DetectionTask]) -> list[DetectionEvent]:
    """Run detection on one batch, on a worker."""
    with model_load_lock:
        if config.model.digest not in _detector_cache:
            _detector_cache.clear()
            _detector_cache[config.model.digest] = load_detector(config.model.extract())
        detector = replace(_detector_cache[config.model.digest], info=config.info)
    return list(detect_in_images(tasks, detector, config.min_score))
