"""Run any model on tiles: OpenVINO on a CPU, torch on CUDA. The CPU path never imports torch."""

import ctypes
import hashlib
import logging
import sys
import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
import platformdirs
lazy import torch

from wildsurvey.errors import ModelError
from wildsurvey.networks import model_files
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.values import Floats, Pixels
lazy from wildsurvey.networks.classifier import CropClassifier
lazy from wildsurvey.networks.conversion import export_openvino
lazy from wildsurvey.networks.cpu import CpuClassifier, CpuNetwork, CpuScreener
lazy from wildsurvey.networks.gpu import BatchedNetwork, TorchClassifier
lazy from wildsurvey.networks.weights import TileNetwork, load_networks, load_tile_network

_logger = logging.getLogger(__name__)

Backend = Literal["auto", "openvino", "torch"]
Predict = Callable[[Pixels], Floats]
"""Maps a tile to one column per anchor: centre x, y, width, height, then the class scores."""
_NEGLIGIBLE_SCORE = 0.002
_TRIAL_PX = 640
_pending_loads: dict[Path, Future[Detector]] = {}


@dataclass(frozen=True)
class Detector:
    """A loaded model. `predict` may be called from `workers` threads at once."""

    info: ModelInfo
    predict: Predict
    workers: int
    backend: str
    classify: Callable[[Pixels], Floats] | None = None
    """The second stage, if there is one. See `CropClassifier` for its inputs and outputs."""
    predict_batch: Predict | None = None
    """`predict` for a stack of equally shaped windows, which a two-stage model needs."""
    screen: Predict | None = None
    """Maps a tile, reduced by `SCREENER_REDUCTION`, to the logits of a `Screener`. None searches
    every pixel.
    """

    def replace_scale(self, scale: float | None) -> Detector:
        """Return a copy that resizes images of unknown resolution by `scale`. None keeps the
        current scale.
        """
        return replace(self, info=self.info.model_copy(update={"scale": scale or self.info.scale}))

    def rename_classes(self, names: Mapping[str, str]) -> Detector:
        """Return a copy with classes renamed by `names`, whose keys are case-folded class names."""
        classes = tuple(names.get(name.casefold(), name) for name in self.info.classes)
        return replace(self, info=self.info.model_copy(update={"classes": classes}))


def load_detector(model: Path, backend: Backend = "auto") -> Detector:
    """Load a model directory or Ultralytics checkpoint. `auto` selects CUDA if it works, else
    OpenVINO.
    """
    if backend != "openvino" and (cuda_detector := _load_cuda(model)):
        detector = cuda_detector
    elif backend == "torch":
        detector = _load_torch(model, "cpu", use_half=False)
    elif pending_load := _pending_loads.pop(model, None):
        detector = pending_load.result()
    else:
        detector = _load_openvino(model if model.is_dir() else _convert_checkpoint(model))
    _logger.info("Loaded model %s: %s, %d workers", model.name, detector.backend, detector.workers)
    return _add_calibration(detector)


def preload_detector(directory: Path) -> Future[Detector]:
    """Start compiling a model for OpenVINO on a background thread, for the next `load_detector`
    call.
    """
    _pending_loads[directory] = ThreadPoolExecutor(1).submit(_load_openvino, directory)
    return _pending_loads[directory]


def describe_model(model: Path) -> ModelInfo:
    """Read a model's classes and defaults."""
    return model_files.read_model_info(model if model.is_dir() else _convert_checkpoint(model))


def fingerprint_model(model: Path, scale: float | None = None) -> str:
    """Return an id of the weights, settings and `scale`, independent of the
    model's path and name.
    """
    weights = model if model.is_file() else model / model_files.WEIGHTS_FILE
    try:
        digest = hashlib.sha256(weights.read_bytes())
    except OSError as error:
        raise model_files.make_corrupt_model_error(weights) from error
    default_scale = 1.0
    if model.is_dir():
        info = model_files.read_model_info(model)
        digest.update(info.model_dump_json(exclude={"name"}).encode())
        default_scale = info.scale
    return digest.hexdigest()[:32] + ("" if scale in (None, default_scale) else f" at {scale}")


def has_fingerprint(model: Path, fingerprint: str | None) -> bool:
    """Return whether `fingerprint` identifies `model` at any scale; False if the model is
    unreadable.
    """
    try:
        return bool(fingerprint and fingerprint.startswith(fingerprint_model(model)))
    except ModelError:
        return False


def _add_calibration(detector: Detector) -> Detector:
    """Return `detector` with calibrated scores, if it has a calibration and only one stage."""

    def predict(tile: Pixels) -> Floats:
        anchors = detector.predict(tile)
        scores = anchors[4:]
        indices = np.unravel_index(np.flatnonzero(scores > _NEGLIGIBLE_SCORE), scores.shape)
        scores[indices] = detector.info.calibrate(scores[indices], indices[0])
        return anchors

    # A two-stage model calibrates the combined score of both stages instead.
    is_calibrated_here = detector.info.calibration and not detector.info.classifier
    return replace(detector, predict=predict) if is_calibrated_here else detector


def _has_cuda() -> bool:
    """Check for the NVIDIA driver first, because importing torch takes seconds."""
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False

    return torch.cuda.is_available()


def _load_openvino(directory: Path) -> Detector:
    info = model_files.read_model_info(directory)
    # A two-stage search alternates between shapes, and must round alike from start to end.
    network = CpuNetwork(directory / model_files.OPENVINO_FILE, not info.classifier)
    classifier = CpuClassifier(directory / model_files.CLASSIFIER_FILE) if info.classifier else None
    class_counts = network.class_count, (classifier or network).class_count
    if class_counts != (info.network_class_count, len(info.classes)):
        raise model_files.make_corrupt_model_error(directory / model_files.INFO_FILE)
    classify = classifier.classify if classifier else None
    screener = CpuScreener(directory / model_files.SCREENER_FILE) if info.has_screener else None
    return Detector(
        info,
        network.predict,
        network.workers,
        "OpenVINO on the CPU",
        classify,
        network.predict_batch,
        screener.screen if screener else None,
    )


def _load_cuda(model: Path) -> Detector | None:
    """Load `model` on the GPU in the fastest precision that passes a trial tile, or return None.

    A GPU older than torch's build raises an error, and a GTX 16xx returns NaN in half precision.
    """
    if not _has_cuda():
        return None
    tile = np.random.default_rng(0).integers(256, size=(_TRIAL_PX, _TRIAL_PX, 3), dtype=np.uint8)
    try:
        for use_half in (True, False):
            detector = _load_torch(model, "cuda", use_half)
            if np.isfinite(detector.predict(tile)).all():
                return detector
    except RuntimeError:
        _logger.debug("The trial tile raised an error on the GPU", exc_info=True)
    _logger.warning("The GPU failed a trial tile, so detection runs on the CPU")
    return None


def _load_torch(model: Path, device: str, use_half: bool) -> Detector:
    if model.is_file():
        (network, info), classifier = load_tile_network(model), None
    else:
        networks, info = load_networks(model)
        network, classifier = networks.make_tile_network(info.crop_px), networks.classifier
    return make_torch_detector(network, classifier, info, device, use_half)


def make_torch_detector(
    network: TileNetwork,
    classifier: CropClassifier | None,
    info: ModelInfo,
    device: str,
    use_half: bool,
) -> Detector:
    """Wrap the networks, which are modified in place, for inference on `device`."""
    batched = BatchedNetwork(network, device, half=use_half)
    classify = TorchClassifier(classifier, device).classify if classifier else None
    backend = f"torch on {device.upper()}"
    return Detector(
        info, batched.predict, batched.workers, backend, classify, batched.predict_batch
    )


def _convert_checkpoint(checkpoint: Path) -> Path:
    """Convert an Ultralytics checkpoint once, and keep the result in the user's cache."""
    cache_directory = platformdirs.user_cache_path(
        "wildsurvey", appauthor=False, ensure_exists=True
    )
    directory = cache_directory / fingerprint_model(checkpoint)
    if not directory.is_dir():
        network, info = load_tile_network(checkpoint)
        temporary_directory = Path(tempfile.mkdtemp(dir=cache_directory))
        export_openvino(network, temporary_directory)
        model_files.write_model_info(temporary_directory, info)
        temporary_directory.rename(directory)
    return directory
