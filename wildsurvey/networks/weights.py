"""Load and save torch networks, without ever running code from a model file."""

import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from ultralytics.nn.modules import Detect
from ultralytics.nn.tasks import torch_safe_load

from wildsurvey.errors import ModelError
from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.config import STRIDE_PX
from wildsurvey.networks.model_files import (
    WEIGHTS_FILE,
    ModelInfo,
    make_corrupt_model_error,
    read_model_info,
)
from wildsurvey.networks.screener import Screener
from wildsurvey.networks.se_yolo import SeYolo

_ULTRALYTICS_CONFIDENCE = 0.25
_CLASSIFIER_PREFIX, _SCREENER_PREFIX = "classifier.", "screener."


@dataclass(frozen=True)
class Networks:
    """The float networks of a model. `classifier` is None for a single-stage model."""

    detector: SeYolo
    classifier: CropClassifier | None = None
    screener: Screener | None = None

    def list_by_prefix(self) -> dict[str, nn.Module]:
        """Return each network by the prefix of its tensors' names in the weights file."""
        networks = {
            _CLASSIFIER_PREFIX: self.classifier,
            _SCREENER_PREFIX: self.screener,
            "": self.detector,
        }
        return {prefix: network for prefix, network in networks.items() if network is not None}

    def make_tile_network(self, crop_px: int) -> TileNetwork:
        """Switch the detector, trained on crops of `crop_px`, to inference on tiles."""
        self.detector.set_pooling_window(crop_px)
        return TileNetwork(self.detector)

    def collect_tensors(self) -> dict[str, Tensor]:
        """Return the live tensors of all networks, by their names in the weights file."""
        return {
            name: tensor
            for prefix, network in self.list_by_prefix().items()
            for name, tensor in network.state_dict(prefix=prefix).items()
        }


class TileNetwork(nn.Module):
    """Any Ultralytics-headed network, from 0..255 RGB to centre, size and scores per anchor."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network
        for module in network.modules():
            if isinstance(module, Detect):
                module.dynamic = True
        self.eval()

    def forward(self, tiles: Tensor) -> Tensor:
        """Return decoded anchors for `tiles`, whose values are 0 to 255."""
        dtype = next(self.parameters()).dtype
        anchors: Tensor = self.network(tiles.to(dtype) / 255)[0]
        return anchors


def load_tile_network(model: Path) -> tuple[TileNetwork, ModelInfo]:
    """Load a model directory or an Ultralytics checkpoint for inference on tiles."""
    if model.is_file():
        return _load_checkpoint(model)
    networks, info = load_networks(model)
    return networks.make_tile_network(info.crop_px), info


def load_networks(directory: Path) -> tuple[Networks, ModelInfo]:
    """Load the float networks of a model directory."""
    if directory.is_file() or (info := read_model_info(directory)).network is None:
        raise ModelError(f"{directory} is not SE-YOLO. Give a folder made by `wildsurvey train`.")
    detector = SeYolo(info.network, info.network_class_count)
    classifier = CropClassifier(info.classifier, len(info.classes)) if info.classifier else None
    networks = Networks(detector, classifier, Screener() if info.has_screener else None)
    try:
        tensors = safetensors.torch.load_file(directory / WEIGHTS_FILE)
        for prefix, network in networks.list_by_prefix().items():
            names = [name for name in tensors if name.startswith(prefix)]
            network.load_state_dict({name[len(prefix) :]: tensors.pop(name) for name in names})
    except (OSError, SafetensorError, RuntimeError) as error:
        raise make_corrupt_model_error(directory / WEIGHTS_FILE) from error
    return networks, info


def save_weights(networks: Networks, directory: Path) -> None:
    """Replace the weights file atomically. The classifier's matrices are stored as float16."""
    tensors = {
        name: tensor.half() if name.startswith(_CLASSIFIER_PREFIX) and tensor.ndim > 1 else tensor
        for name, tensor in networks.collect_tensors().items()
    }
    content = safetensors.torch.save({name: t.cpu().contiguous() for name, t in tensors.items()})
    with write_atomically(directory / WEIGHTS_FILE) as temporary_path:
        temporary_path.write_bytes(content)


def _load_checkpoint(path: Path) -> tuple[TileNetwork, ModelInfo]:
    load_error = ModelError(
        f"{path.name} is not an Ultralytics detection model that can be loaded safely. "
        "Give the best.pt of a YOLO detection run."
    )
    try:
        checkpoint: Any = torch_safe_load(str(path), safe_only=True)[0]
        network = (checkpoint.get("ema") or checkpoint["model"]).float()
        head = network.model[-1]
    except (pickle.UnpicklingError, EOFError, RuntimeError, TypeError, LookupError) as error:
        raise load_error from error
    except (AttributeError, ImportError, ValueError) as error:
        raise load_error from error
    if not isinstance(head, Detect) or getattr(network, "task", "detect") != "detect":
        raise load_error
    if (stride_px := int(head.stride.max())) > STRIDE_PX:
        raise ModelError(
            f"{path.name} has a stride of {stride_px} px, as a P6 model does, and the limit is "
            f"{STRIDE_PX} px. Train a standard YOLO detection model, such as yolo11n."
        )
    # In end-to-end mode a head keeps only its best 300 boxes. A fused one has no other branches.
    if head.cv2 is None:
        head.cv2, head.cv3 = head.one2one_cv2, head.one2one_cv3
    head.end2end = False
    crop_px = (checkpoint.get("train_args") or {}).get("imgsz", 640)
    info = ModelInfo(
        classes=tuple(str(name) for _, name in sorted(network.names.items())),
        confidence=_ULTRALYTICS_CONFIDENCE,
        crop_px=int(torch.tensor(crop_px).max()),
    )
    return TileNetwork(network), info
