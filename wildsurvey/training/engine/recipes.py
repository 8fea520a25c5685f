"""Training configurations, importable without torch."""

from dataclasses import dataclass
from typing import Literal

from wildsurvey.networks.config import NetworkSize


@dataclass(frozen=True)
class TrainingConfig:
    """Hyperparameters for training the detector."""

    crop_px: int
    optimiser: Literal["muon", "sgd"] = "muon"
    gpu_batch: int = 128
    epochs: int | None = None
    """Training ends after this many crops for each image, if time has not run out first."""


TRAINING_CONFIGS: dict[NetworkSize, TrainingConfig] = {
    "nano": TrainingConfig(crop_px=224),
    # As published for SE-YOLO on WAID.
    "paper": TrainingConfig(crop_px=640, optimiser="sgd", gpu_batch=32, epochs=100),
}
