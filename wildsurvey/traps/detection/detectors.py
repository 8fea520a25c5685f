"""Detect animals, people and vehicles in one frame, with the best available detector."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
lazy from scipy.special import softmax

from wildsurvey.detection.stitching import suppress_duplicates
from wildsurvey.detection.tiles import detect_in_tile, merge_tile_results
from wildsurvey.detection.tiling import plan_tiles
from wildsurvey.errors import ModelError
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.imagery.patches import Patch
from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.networks import hub
from wildsurvey.networks.backends import fingerprint_model, load_detector
from wildsurvey.networks.pretrained import PretrainedNetwork
from wildsurvey.traps.detection.background import is_in_banner
from wildsurvey.traps.detection.patch_scores import ScorePatches, load_patch_scorer, verify_group
from wildsurvey.traps.names import PERSON, UNNAMED, VEHICLE, get_reserved_name
from wildsurvey.traps.readers import megadetector
from wildsurvey.traps.readers.media import downscale_to_fit
from wildsurvey.values import Detections, Floats, Pixels

MEGADETECTOR_URL = (
    "https://github.com/agentmorris/MegaDetector/releases/download/v1000.0/md_v1000.0.0-sorrel.pt"
)
MEGADETECTOR_MD5 = "4339a2c8af7a381f18ded7ac2a4df03e"
"""The only hash that its makers publish, in `run_detector.py` of the `megadetector` package."""
_MEGADETECTOR_PX = {"md_v1000.0.0-sorrel.pt": 960, "md_v1000.0.0-larch.pt": 640}
"""Input sizes of the MegaDetector models that Ultralytics can load, fastest first."""
_CLASS_NAMES = (UNNAMED, PERSON, VEHICLE)
# COCO class ids. Wild animals are classified as any of bird to giraffe, or as teddy bear.
_COCO_IDS = ([*range(16, 26), 88], [1], [2, 3, 4, 6, 8])
_ZOOM_PIXELS, _LOW_RESOLUTION_PIXELS, _HIGH_RESOLUTION_PIXELS = 384 * 288, 448 * 336, 640 * 480
_MIN_SECOND_PASS_SCORE = 0.5
_STRIDE_PX = 32
_MIN_TOP_SCORES = np.array([0.1, 0.5, 0.8])
"""Thresholds by class for the top detection. They are low because a miss can lose a visit."""
_MIN_ADDITIONAL_SCORES = np.array([0.7, 0.5, 0.8])
_MIN_CANDIDATE_SCORE = 0.001
_MIN_ZOOM_SCORE = 0.5


@dataclass(frozen=True)
class TrapDetector:
    """A detector for trap frames. `detect` is thread-safe, with boxes as fractions of the frame."""

    id: str
    classes: tuple[str, ...]
    confidence: float
    detect: Callable[[Pixels], Detections]
    detect_zoomed: Callable[[Pixels, Floats], Detections] | None = None
    """Detects in the enlarged quarter of the frame around a box. This and `score_patches` are set
    only for a general-purpose detector, which misses small or dim animals. Its `detect` returns the
    top animal candidate even if that scores below `confidence`.
    """
    score_patches: ScorePatches | None = None


def select_trap_detector(custom_model: str | None = None) -> Path | None:
    """Return `custom_model`, else MegaDetector, else the general detector, or
    None if none exists.
    """
    if custom_model:
        return Path(custom_model)
    weights = (hub.get_models_directory() / name for name in _MEGADETECTOR_PX)
    general = hub.TRAP_DETECTOR.directory if hub.is_available_offline(hub.TRAP_DETECTOR) else None
    return next((path for path in weights if path.is_file()), general)


def get_trap_detector_id(model: Path) -> str:
    """Return the id that is stored with the detections of `model`."""
    return (
        hub.TRAP_DETECTOR.name if model == hub.TRAP_DETECTOR.directory else fingerprint_model(model)
    )


def load_trap_detector(model: Path, min_score: float = 1.0) -> TrapDetector:
    """Load `model`. A `min_score` below its threshold keeps lower-scoring boxes, for evaluation."""
    if model == hub.TRAP_DETECTOR.directory:
        return _load_general_detector()
    detector = load_detector(model, "openvino")
    info, is_megadetector = detector.info, _is_megadetector(model)
    frame_px = info.frame_px or _MEGADETECTOR_PX.get(model.name, info.crop_px)
    confidence = megadetector.CONFIDENCE if is_megadetector else info.confidence
    frame_info = info.model_copy(update={"crop_px": frame_px, "resolution_m": None})

    def detect(pixels: Pixels) -> Detections:
        resized = downscale_to_fit(pixels, frame_px)
        size = (resized.shape[1], resized.shape[0])
        tile_results = []
        for tile in plan_tiles(ImageInfo("photo", *size), frame_info):
            x1, y1, x2, y2 = tile.window
            patch = Patch(resized[y1:y2, x1:x2])
            tile_results.append(detect_in_tile(patch, tile, detector, min(min_score, confidence)))
        detections = merge_tile_results(
            tile_results, ImageInfo("photo", *size), frame_info
        ).detections
        return Detections(
            detections.boxes / np.tile(size, 2), detections.scores, detections.class_ids
        )

    names = (
        _CLASS_NAMES if is_megadetector else tuple(get_reserved_name(n) or n for n in info.labels)
    )
    return TrapDetector(get_trap_detector_id(model), names, confidence, detect)


def download_megadetector(url: str = MEGADETECTOR_URL) -> None:
    """Download MegaDetector unless present. Raise `ModelError` on failure.

    The file is kept only if it matches `MEGADETECTOR_MD5`.
    """
    weights = hub.get_models_directory() / next(iter(_MEGADETECTOR_PX))
    if weights.is_file():
        return
    try:
        weights.parent.mkdir(parents=True, exist_ok=True)
        with write_atomically(weights, ".part.pt") as path:
            hub.download_url(url, path)
            if not hub.has_digest(path, "md5", MEGADETECTOR_MD5):
                raise ModelError(
                    f"The download of MegaDetector does not match its hash, and was deleted. Fetch "
                    f"{url} on another computer and put it in {weights.parent}."
                )
    except OSError as error:
        raise ModelError(
            f"MegaDetector could not be downloaded ({type(error).__name__}). Try again when you "
            f"have internet, or fetch {url} on another computer and put it in {weights.parent}."
        ) from error


def _is_megadetector(model: Path) -> bool:
    return model.name.startswith("md_v")


def _prepare_frame(pixels: Pixels, pixel_count: int) -> Pixels:
    """Resize to about `pixel_count` pixels in multiples of `_STRIDE_PX`, and apply CLAHE."""
    scale = (pixel_count / pixels.shape[0] / pixels.shape[1]) ** 0.5
    size = [_STRIDE_PX * max(1, round(side * scale / _STRIDE_PX)) for side in pixels.shape[1::-1]]
    resized = cv2.resize(
        pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    channels = cv2.cvtColor(resized, cv2.COLOR_RGB2YCrCb)
    channels[..., 0] = cv2.createCLAHE(2.0, (4, 4)).apply(channels[..., 0])
    return np.asarray(cv2.cvtColor(channels, cv2.COLOR_YCrCb2RGB), np.uint8)


def _needs_second_pass(
    pixels: Pixels, detections: Detections, score_patches: ScorePatches | None
) -> bool:
    """Return whether there is a group, or a non-animal, which may be a misclassified skunk."""
    confident = suppress_duplicates(detections[detections.scores >= _MIN_SECOND_PASS_SCORE])
    if confident.class_ids.any():
        return True
    return len(verify_group(pixels, confident, score_patches) if score_patches else confident) > 1


def load_query_detector() -> Callable[[Pixels, int], Detections]:
    """Return a function that runs DETR on a frame that it resizes to a given pixel count.

    The function returns every query's box and most probable class, by descending score.
    """
    network = PretrainedNetwork(hub.ensure_converted(hub.TRAP_DETECTOR))

    def run_network(pixels: Pixels, pixel_count: int) -> Detections:
        queries = network(_prepare_frame(pixels, pixel_count))
        probabilities = softmax(queries[:, 4:], axis=1)
        class_scores = np.column_stack([probabilities[:, ids].sum(axis=1) for ids in _COCO_IDS])
        # A person or vehicle score below its threshold must not mask a low animal score.
        class_scores[class_scores < _MIN_TOP_SCORES * [0, 1, 1]] = 0
        centres, half_sizes = queries[:, :2].astype(float), queries[:, 2:4] / 2
        boxes = np.hstack([centres - half_sizes, centres + half_sizes]).clip(0, 1)
        class_scores[is_in_banner(boxes)] = 0
        detections = Detections(
            boxes, class_scores.max(axis=1).astype(float), class_scores.argmax(axis=1)
        )
        return detections[np.argsort(-detections.scores, kind="stable")]

    return run_network


def _load_general_detector() -> TrapDetector:
    run_network = load_query_detector()
    score_patches = load_patch_scorer() if hub.is_available_offline(hub.EMBEDDER) else None

    def detect(pixels: Pixels) -> Detections:
        detections = run_network(pixels, _LOW_RESOLUTION_PIXELS)
        if _needs_second_pass(pixels, detections, score_patches):
            detections = run_network(pixels, _HIGH_RESOLUTION_PIXELS)
        min_scores = _MIN_ADDITIONAL_SCORES[detections.class_ids]
        min_scores[0] = _MIN_CANDIDATE_SCORE
        return suppress_duplicates(detections[detections.scores >= min_scores])

    def detect_zoomed(pixels: Pixels, box: Floats) -> Detections:
        corner = ((box[:2] + box[2:]) / 2 - 0.25).clip(0, 0.5)
        (left, top), (width, height) = (
            (corner * pixels.shape[1::-1]).astype(int),
            pixels.shape[1::-1],
        )
        quarter = pixels[top : top + height // 2 + 1, left : left + width // 2 + 1]
        detections = run_network(quarter, _ZOOM_PIXELS)
        detections = suppress_duplicates(
            detections[(detections.scores >= _MIN_ZOOM_SCORE) & (detections.class_ids == 0)]
        )
        return Detections(
            detections.boxes / 2 + np.tile(corner, 2), detections.scores / 2, detections.class_ids
        )

    return TrapDetector(
        hub.TRAP_DETECTOR.name,
        _CLASS_NAMES,
        float(_MIN_TOP_SCORES[0]),
        detect,
        detect_zoomed,
        score_patches,
    )
