"""Run trap detection locally or on a Dask cluster."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from itertools import batched
from pathlib import Path

from wildsurvey.cluster import ModelBundle, map_on_cluster, model_load_lock
from wildsurvey.networks import hub
from wildsurvey.species.embeddings import Embed, load_embedder
from wildsurvey.traps.detection import detectors
from wildsurvey.traps.detection.sequences import (
    EMBEDDING_PX,
    PhotoFile,
    PhotoResult,
    detect_camera_photos,
)

CameraFiles = Sequence[PhotoFile]
"""One camera's photos, in capture order."""
_PHOTOS_PER_TASK = 500


@dataclass(frozen=True)
class _TrapWorkerConfig:
    model: ModelBundle | None
    """None for the general detector. Like the species model, each worker must have its own copy."""
    use_embeddings: bool


def detect_across_cameras(
    cameras: Iterable[CameraFiles], model: Path, embed: Embed | None, scheduler: str | None
) -> Generator[PhotoResult]:
    """Yield a result for each photo of `cameras`, locally if `scheduler` is None.

    Otherwise `scheduler` is a Dask address, and its workers must have the photos at the same paths.
    """
    if scheduler is None:
        detector = detectors.load_trap_detector(model)
        for files in cameras:
            yield from detect_camera_photos(files, detector, embed)
        return
    config = _TrapWorkerConfig(
        None if model == hub.TRAP_DETECTOR.directory else ModelBundle.from_path(model),
        embed is not None,
    )
    chunks = (
        chunk for files in cameras for chunk in batched(files, _PHOTOS_PER_TASK, strict=False)
    )
    with closing(map_on_cluster(scheduler, _detect_chunk, config, chunks)) as results:
        for result in results:
            yield from result


def _detect_chunk(config: _TrapWorkerConfig, files: CameraFiles) -> list[PhotoResult]:
    """Process one chunk of files on a worker."""
    with model_load_lock:
        models = _load_models(
            config.model.extract() if config.model else hub.TRAP_DETECTOR.directory,
            config.use_embeddings,
        )
    return list(detect_camera_photos(files, *models))


@lru_cache(1)
def _load_models(model: Path, use_embeddings: bool) -> tuple[detectors.TrapDetector, Embed | None]:
    return detectors.load_trap_detector(model), load_embedder(
        EMBEDDING_PX
    ) if use_embeddings else None
