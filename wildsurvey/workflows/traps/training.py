"""Prepare a data set of trap photos for training, and evaluate a trap detector on one."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import simplejpeg

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import DatasetError, ImageryError, ModelError
from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.networks import hub
from wildsurvey.networks.pretrained import WORKER_COUNT
from wildsurvey.training.datasets.labels import LabelledImage, Split, merge_class_names
from wildsurvey.training.evaluation.prediction import MIN_EVALUATION_SCORE, Predictions
from wildsurvey.training.evaluation.scoring import prepare_for_scoring
from wildsurvey.traps.detection import detectors
from wildsurvey.traps.detection.background import is_night
from wildsurvey.traps.detection.sequences import FRAME_PX
from wildsurvey.traps.names import PRIVATE, UNNAMED, get_reserved_name
from wildsurvey.traps.readers.media import read_frame
from wildsurvey.values import Detections, Pixels, Progress, Skipped, ignore_progress

_LARGE_ANIMAL_PX = 128
_MIN_FRAME_PX = 192


def choose_frame_px(split: Split) -> int:
    """Return the longer frame side at which 90% of the animals fit well inside a training crop."""
    length_fractions = [
        compute_box_lengths(image.boxes) / max(image.width, image.height) for image in split.images
    ]
    side_px = _LARGE_ANIMAL_PX / np.percentile(np.concatenate(length_fractions), 90)
    return int(np.clip(32 * round(side_px / 32), _MIN_FRAME_PX, FRAME_PX))


def downscale_split(split: Split, frame_px: int, directory: Path) -> Split:
    """Write the photos into `directory` with a longer side of at most `frame_px`, and rescale
    labels.
    """
    directory.mkdir(parents=True, exist_ok=True)

    def downscale_image(index: int, image: LabelledImage, pixels: Pixels) -> LabelledImage:
        (path := directory / f"{index}.jpg").write_bytes(simplejpeg.encode_jpeg(pixels, 95))
        height, width = pixels.shape[:2]
        scale = np.tile([width / image.width, height / image.height], 2)
        boxes, ignored_boxes = image.boxes * scale, image.ignored_boxes * scale
        return LabelledImage(
            path, width, height, boxes, image.class_ids, ignored_boxes=ignored_boxes
        )

    images, skipped = _map_frames(split, frame_px, downscale_image)
    return replace(split, images=images, skipped=skipped)


def predict_trap_split(
    split: Split, model: Path | None, confidence: float | None, progress: Progress
) -> Predictions:
    """Run a trap detector on each photo independently, grouping the images as day or night.

    A `model` of None is the best installed detector. One with no species classes is scored with all
    animal classes merged.
    """
    if (model := model or detectors.select_trap_detector()) is None:
        raise ModelError(
            "No detector is on this computer. "
            f"{hub.format_download_instructions(hub.TRAP_DETECTOR)}"
        )
    detector = detectors.load_trap_detector(model, MIN_EVALUATION_SCORE)
    canonical_names = [get_reserved_name(name) or name for name in split.classes]
    if UNNAMED in detector.classes and set(detector.classes) <= {UNNAMED, *PRIVATE}:
        canonical_names = [name if name in PRIVATE else UNNAMED for name in canonical_names]
    classes = merge_class_names(detector.classes, canonical_names)
    class_id_map = np.array(
        [[c.casefold() for c in classes].index(n.casefold()) for n in canonical_names], int
    )

    def predict_image(
        _: int, image: LabelledImage, pixels: Pixels
    ) -> tuple[LabelledImage, Detections]:
        detections = detector.detect(pixels)
        detections = replace(
            detections, boxes=detections.boxes * np.tile([image.width, image.height], 2)
        )
        lighting = "night" if is_night(pixels) else "day"
        image = replace(image, class_ids=class_id_map[image.class_ids], group=lighting)
        return prepare_for_scoring(image, detections)

    results, skipped = _map_frames(split, FRAME_PX, predict_image, progress)
    return Predictions(classes, results, confidence or detector.confidence, skipped, 0)


def _map_frames[Made](
    split: Split,
    frame_px: int,
    transform: Callable[[int, LabelledImage, Pixels], Made],
    progress: Progress = ignore_progress,
) -> tuple[list[Made], list[Skipped]]:
    """Apply `transform` to each image in parallel. Return its results, and the skipped files."""

    def process_image(index: int) -> Made | Skipped:
        image = split.images[index]
        try:
            return transform(index, image, read_frame(image.path, 0, frame_px))
        except ImageryError as error:
            return Skipped(str(image.path), str(error))

    results, skipped = [], list(split.skipped)
    for completed_count, result in enumerate(
        map_with_prefetch(process_image, range(len(split.images)), WORKER_COUNT), 1
    ):
        if isinstance(result, Skipped):
            skipped.append(result)
        else:
            results.append(result)
        progress(completed_count / len(split.images))
    if not results:
        raise DatasetError(f"No image of the split can be read. {skipped[-1].reason}")
    return results, skipped
