"""Run detection on one camera's photos in sequence, using each frame's neighbours."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, groupby
from pathlib import Path

import numpy as np

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import ImageryError
from wildsurvey.networks.pretrained import WORKER_COUNT
from wildsurvey.species.embeddings import Embed, extract_square_crop
from wildsurvey.traps.detection import background
from wildsurvey.traps.detection.cascade import detect_in_batch
from wildsurvey.traps.detection.detectors import TrapDetector
from wildsurvey.traps.names import UNNAMED
from wildsurvey.traps.readers.media import read_frames
from wildsurvey.values import Detections, Floats, Pixels

FRAME_PX = 1280
EMBEDDING_PX = 154
_NEIGHBOUR_COUNT = 8
"""Number of neighbouring frames on each side."""
_MAX_BATCH_SIZE = 10
_MAX_INTERPOLATION_DISTANCE = 4
_MAX_BURST_SECONDS = 60
_CROP_MARGIN = 0.3
PhotoFile = tuple[int, Path, datetime | None]
"""The id, path and capture time of a photo or clip."""


@dataclass(frozen=True)
class Sighting:
    """One detection in a frame, with `box` as fractions of the frame."""

    second: float
    species: str
    confidence: float
    box: Floats
    embedding: Floats | None


@dataclass(frozen=True)
class PhotoResult:
    """The sightings in one photo or clip, or the error that prevented reading it."""

    photo: int
    sightings: list[Sighting]
    error_message: str = ""


@dataclass(eq=False)
class _Frame:
    photo: int
    second: float
    pixels: Pixels
    features: background.FrameFeatures
    time: datetime | None

    def is_in_burst_of(self, other: _Frame) -> bool:
        """Return whether both are in one clip or close in time. Untimed photos are in no burst."""
        if self.time and other.time and self.photo != other.photo:
            return abs((self.time - other.time).total_seconds()) <= _MAX_BURST_SECONDS
        return self.photo == other.photo


_FrameTask = tuple[_Frame, list[background.FrameFeatures] | None]


@dataclass(frozen=True)
class _FrameResult:
    frame: _Frame
    sightings: list[Sighting]
    candidate: Sighting | None = None
    """In a frame with no sightings, the most probable position of an animal."""


def detect_camera_photos(
    files: Iterable[PhotoFile], detector: TrapDetector, embed: Embed | None
) -> Generator[PhotoResult]:
    """Yield a result for each of one camera's `files`, given in capture order.

    Unreadable files are yielded last. If `embed` is None, sightings have no embeddings.
    """
    failures: deque[PhotoResult] = deque()

    def list_frames() -> Iterator[_Frame]:
        for result in map_with_prefetch(lambda file: _load_frames(*file), files, 1):
            if isinstance(result, PhotoResult):
                failures.append(result)
            else:
                yield from result

    batches = map_with_prefetch(
        lambda batch: _process_batch(batch, detector, embed),
        _split_batches(_attach_neighbours(list_frames())),
        WORKER_COUNT,
    )
    with closing(batches):
        results = _copy_unchanged_results(chain.from_iterable(batches))
        frame_results = _interpolate_bursts(results, embed)
        for photo, group in groupby(frame_results, lambda result: result.frame.photo):
            sightings = [
                replace(sighting, second=result.frame.second)
                for result in group
                for sighting in result.sightings
            ]
            yield PhotoResult(photo, sightings)
    yield from failures


def embed_box(embed: Embed, pixels: Pixels, box: Floats) -> Floats:
    """Return the embedding of the crop around `box`, given as fractions of the frame."""
    return embed(crop_box(pixels, box))


def crop_box(pixels: Pixels, box: Floats) -> Pixels:
    """Return the crop, with a margin, around `box`, given as fractions of the frame."""
    return extract_square_crop(
        pixels, (box * np.tile(pixels.shape[1::-1], 2)).tolist(), _CROP_MARGIN
    )


def _load_frames(photo: int, path: Path, time: datetime | None) -> list[_Frame] | PhotoResult:
    try:
        frames = read_frames(path, FRAME_PX)
    except ImageryError as error:
        return PhotoResult(photo, [], str(error))
    return [
        _Frame(photo, second, pixels, background.extract_features(pixels), time)
        for second, pixels in frames
    ]


def _slide_window[Item](items: Iterable[Item], radius: int) -> Iterator[tuple[list[Item], int]]:
    """Yield each item's window of up to `radius` items on each side, and its index there."""
    window: deque[Item | None] = deque([None] * (2 * radius + 1), 2 * radius + 1)
    for newest in chain(items, [None] * radius):
        window.append(newest)
        if window[radius] is not None:
            padding_count = sum(window[index] is None for index in range(radius))
            yield [item for item in window if item is not None], radius - padding_count


def _attach_neighbours(frames: Iterator[_Frame]) -> Iterator[_FrameTask]:
    """Yield each frame with its neighbours' features, or None if it can reuse the previous result.

    Frames are compared with the last processed frame, so that gradual change accumulates.
    """
    last_processed = None
    for window, index in _slide_window(frames, _NEIGHBOUR_COUNT):
        frame = window.pop(index)
        if last_processed and background.is_unchanged(
            frame.features.texture, last_processed.features.texture
        ):
            yield frame, None
        else:
            last_processed = frame
            yield frame, [other.features for other in window]


def _split_batches(tasks: Iterable[_FrameTask]) -> Iterator[list[_FrameTask]]:
    """Yield up to `_MAX_BATCH_SIZE` consecutive frames, all in one burst or all untimed."""
    batch: list[_FrameTask] = []
    for frame, neighbours in tasks:
        previous = batch[-1][0] if batch else frame
        is_new_burst = (frame.time or previous.time) and not frame.is_in_burst_of(previous)
        if is_new_burst or len(batch) == _MAX_BATCH_SIZE:
            yield batch
            batch = []
        batch.append((frame, neighbours))
    if batch:
        yield batch


def _process_batch(
    batch: list[_FrameTask], detector: TrapDetector, embed: Embed | None
) -> list[_FrameResult | _Frame]:
    """Return a result for each frame of `batch`, or the frame itself if it is unchanged."""
    changed = [(frame, neighbours) for frame, neighbours in batch if neighbours is not None]
    outputs = detect_in_batch(
        [(frame.pixels, frame.features, neighbours) for frame, neighbours in changed],
        detector,
        is_burst=len(batch) > 1 and batch[0][0].is_in_burst_of(batch[1][0]),
    )

    def list_sightings(frame: _Frame, detections: Detections) -> list[Sighting]:
        return [
            Sighting(frame.second, detector.classes[class_id], float(score), box, None)
            for box, score, class_id in zip(
                detections.boxes, detections.scores, detections.class_ids, strict=True
            )
        ]

    results: dict[_Frame, _FrameResult] = {}
    # Keyframes come first, as the other frames reuse their embeddings.
    for (frame, _), output in sorted(
        zip(changed, outputs, strict=True), key=lambda pair: pair[1].keyframe_index is not None
    ):
        sightings = list_sightings(frame, output.detections)
        if output.keyframe_index is None:
            sightings = [_embed_sighting(sighting, frame, embed) for sighting in sightings]
        else:
            (source,) = results[changed[output.keyframe_index][0]].sightings
            sightings = [replace(sighting, embedding=source.embedding) for sighting in sightings]
        candidate = list_sightings(frame, output.rejected)[0] if output.rejected else None
        results[frame] = _FrameResult(frame, sightings, candidate)
    return [results.get(frame, frame) for frame, _ in batch]


def _copy_unchanged_results(results: Iterable[_FrameResult | _Frame]) -> Iterator[_FrameResult]:
    latest_sightings: list[Sighting] = []
    for result in results:
        if isinstance(result, _Frame):
            yield _FrameResult(result, latest_sightings)
        else:
            latest_sightings = result.sightings
            yield result


def _interpolate_bursts(
    results: Iterable[_FrameResult], embed: Embed | None
) -> Iterator[_FrameResult]:
    """Accept a frame's candidate if its burst has an animal shortly before it and after it."""
    for window, index in _slide_window(results, _MAX_INTERPOLATION_DISTANCE):
        frame, candidate = window[index].frame, window[index].candidate
        if candidate and all(
            any(
                any(sighting.species == UNNAMED for sighting in other.sightings)
                and frame.is_in_burst_of(other.frame)
                for other in side
            )
            for side in (window[:index], window[index + 1 :])
        ):
            yield _FrameResult(frame, [_embed_sighting(candidate, frame, embed)])
        else:
            yield window[index]


def _embed_sighting(sighting: Sighting, frame: _Frame, embed: Embed | None) -> Sighting:
    if embed is None or sighting.species != UNNAMED:
        return sighting
    return replace(sighting, embedding=embed_box(embed, frame.pixels, sighting.box))
