"""Run detection on many images, decoding concurrently with inference."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from wildsurvey.detection.tiles import DetectionResult, detect_in_tile, merge_tile_results
from wildsurvey.detection.tiling import Tile, compute_input_scale, plan_tiles
from wildsurvey.errors import ImageryError
from wildsurvey.imagery.adjacency import AdjacentMosaic, SeamlessReader
from wildsurvey.imagery.images import ImageInfo, ImageReader, open_image
from wildsurvey.imagery.patches import Patch
from wildsurvey.imagery.registration.features import Keypoints, extract_keypoints, make_thumbnail
from wildsurvey.networks.backends import Detector
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.values import Pixels


@dataclass(frozen=True, eq=False)
class DetectionTask:
    """One image to process, with the results of any tiles completed by an interrupted run."""

    key: int
    path: Path
    info: ImageInfo
    completed_tiles: Mapping[Tile, DetectionResult] = field(default_factory=dict)
    tiles: Sequence[Tile] | None = None
    """The subset of tiles to process; None processes all."""
    adjacent_mosaics: Sequence[AdjacentMosaic] = ()
    """They supply the rest of an animal that this mosaic's edge bisects."""

    def list_tiles(self, model: ModelInfo) -> Sequence[Tile]:
        """Return the tiles to process with `model`, including the completed ones."""
        windows = [mosaic.window for mosaic in self.adjacent_mosaics]
        return self.tiles or plan_tiles(self.info, model, windows)


@dataclass(frozen=True)
class TileDone:
    """Event: detection finished on one tile."""

    task: DetectionTask
    tile: Tile
    result: DetectionResult


@dataclass(frozen=True)
class ImageDone:
    """Event: all tiles of an image were processed and merged."""

    task: DetectionTask
    result: DetectionResult
    keypoints: Keypoints | None = None
    """Keypoints of a georeferenced photo, so that registration need not decode it again."""


@dataclass(frozen=True)
class ImageFailed:
    """Event: the image could not be read. No part of it may count as surveyed."""

    task: DetectionTask
    reason: str


DetectionEvent = TileDone | ImageDone | ImageFailed


def detect_in_images(
    tasks: Iterable[DetectionTask], detector: Detector, min_score: float
) -> Generator[DetectionEvent]:
    """Yield a `TileDone` per tile, then `ImageDone` or `ImageFailed`, for each task in order.

    Detections below `min_score` are dropped from each tile. Merging may then lower an isolated one
    below it. Memory use is independent of the number of tasks.
    """

    thumbnails: dict[DetectionTask, Pixels] = {}

    def open_task(task: DetectionTask) -> tuple[DetectionTask, ImageReader | ImageFailed]:
        """Open the task's image, and keep a thumbnail of a photo for registration."""
        reduction = int(1 / max(compute_input_scale(task.info, detector.info)))
        try:
            reader = open_image(task.path, task.info, reduction)
        except ImageryError as error:
            return task, ImageFailed(task, str(error))
        if task.info.kind == "photo" and task.info.placement:
            thumbnails[task] = make_thumbnail(reader, task.info)
        if task.adjacent_mosaics:
            size = task.info.width, task.info.height
            reader = SeamlessReader(reader, size, task.adjacent_mosaics)
        return task, reader

    def process_tile(
        work_item: tuple[DetectionTask, Tile, Patch | None] | ImageFailed,
    ) -> TileDone | ImageFailed:
        """Detect in one tile. A patch of None returns the tile's stored result."""
        if isinstance(work_item, ImageFailed):
            return work_item
        task, tile, patch = work_item
        if patch is None:
            return TileDone(task, tile, task.completed_tiles[tile])
        return TileDone(task, tile, detect_in_tile(patch, tile, detector, min_score))

    def finish_image(task: DetectionTask, result: DetectionResult) -> ImageDone:
        """Return the image's completion event, with its keypoints if it has a thumbnail."""
        if (thumbnail := thumbnails.pop(task, None)) is None:
            return ImageDone(task, result)
        animal_boxes = result.detections.boxes[result.detections.scores >= detector.info.confidence]
        return ImageDone(task, result, extract_keypoints(thumbnail, task.info, animal_boxes))

    readers = map_with_prefetch(open_task, tasks, thread_count=(detector.workers + 1) // 2)
    tile_events = map_with_prefetch(
        process_tile, _read_tiles(readers, detector), thread_count=detector.workers
    )
    with closing(readers), closing(tile_events):
        for task, events in groupby(tile_events, lambda event: event.task):
            tile_results = []
            for event in events:
                yield event
                if isinstance(event, ImageFailed):
                    break
                tile_results.append(event.result)
            else:
                yield finish_image(task, merge_tile_results(tile_results, task.info, detector.info))


def map_with_prefetch[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], thread_count: int
) -> Generator[Result]:
    """Map `function` over `items` on a thread pool, in order, with at most two pending items per
    thread.
    """
    pool = ThreadPoolExecutor(thread_count)
    try:
        # `map` submits one item beyond `buffersize` before it waits for each result.
        yield from pool.map(function, items, buffersize=2 * thread_count - 1)
    finally:
        pool.shutdown(cancel_futures=True)


def _read_tiles(
    readers: Iterable[tuple[DetectionTask, ImageReader | ImageFailed]], detector: Detector
) -> Iterator[tuple[DetectionTask, Tile, Patch | None] | ImageFailed]:
    """Read tiles in file order on one thread, as striped files and hard disks need sequential
    access.
    """
    for task, reader in readers:
        if isinstance(reader, ImageFailed):
            yield reader
            continue
        with closing(reader):
            try:
                for tile in task.list_tiles(detector.info):
                    is_done = tile in task.completed_tiles
                    yield task, tile, None if is_done else reader.read(tile.window, tile.size)
            except ImageryError as error:
                yield ImageFailed(task, str(error))
