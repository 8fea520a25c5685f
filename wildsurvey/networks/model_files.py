"""The model directory format: `model.json`, float weights and INT8 networks, with no executable
code.
"""

from pathlib import Path
from typing import Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from wildsurvey import resources
from wildsurvey.errors import ModelError
from wildsurvey.networks.config import ClassifierConfig, NetworkConfig
from wildsurvey.values import UNNAMED_SPECIES, Floats, Ints

INFO_FILE = "model.json"
WEIGHTS_FILE = "weights.safetensors"
OPENVINO_FILE = "openvino.xml"
CLASSIFIER_FILE = "classifier.xml"
SCREENER_FILE = "screener.xml"
_REQUIRED_FILES = (INFO_FILE, WEIGHTS_FILE, OPENVINO_FILE, "openvino.bin")
_CLASSIFIER_FILES = (CLASSIFIER_FILE, "classifier.bin")
_SCREENER_FILES = (SCREENER_FILE, "screener.bin")
MODEL_FILES = (*_REQUIRED_FILES, *_CLASSIFIER_FILES, *_SCREENER_FILES)
"""Every file that a model directory may have."""
SCALE_RANGE = (0.1, 4.0)


class ModelInfo(BaseModel):
    """A detector's classes, input requirements and calibration."""

    model_config = ConfigDict(frozen=True)

    classes: tuple[str, ...]
    confidence: float = Field(gt=0, le=1)
    """The default confidence threshold, which maximises F1 on the validation split."""
    crop_px: int = Field(ge=32, le=8192)
    """The side of the images that it was trained on."""
    network: NetworkConfig | None = None
    """None for a network that is not SE-YOLO."""
    frame_px: int | None = None
    """For a camera-trap model, the long side to which a whole photo is downscaled."""
    resolution_m: tuple[float, float] | None = None
    """The finest and coarsest supported ground resolution. Other imagery is resampled."""
    scale: float = Field(default=1.0, ge=SCALE_RANGE[0], le=SCALE_RANGE[1])
    """Resize factor for images of unknown ground resolution."""
    calibration: tuple[tuple[float, float], ...] | None = None
    """For each class, the slope and offset that calibrate a score's logit."""
    name: str = ""
    classifier: ClassifierConfig | None = Field(default=None, exclude_if=lambda value: not value)
    """The second stage. None is not serialised, so single-stage models keep their fingerprints."""
    has_screener: bool = Field(default=False, exclude_if=lambda value: not value)
    """Whether a two-stage model skips empty ground on a CPU."""
    isolation_penalty: float = Field(default=0, ge=0, le=5, exclude_if=lambda value: not value)
    """How far a two-stage model lowers the logit of a detection with no similar neighbour."""

    @property
    def network_class_count(self) -> int:
        """The first stage of a two-stage model is class-agnostic."""
        return 1 if self.classifier else len(self.classes)

    @property
    def labels(self) -> tuple[str, ...]:
        """The label for each class id. A two-stage model's last is for doubtful species."""
        return (*self.classes, UNNAMED_SPECIES) if self.classifier else self.classes

    @property
    def file_names(self) -> tuple[str, ...]:
        """The files of this model's directory."""
        classifier_files = _CLASSIFIER_FILES if self.classifier else ()
        return _REQUIRED_FILES + classifier_files + _SCREENER_FILES * self.has_screener

    @model_validator(mode="after")
    def _validate_fields(self) -> Self:
        if self.calibration is not None and len(self.calibration) != len(self.classes):
            raise ValueError("calibration needs one pair for each class")
        if self.resolution_m and not 0 < self.resolution_m[0] <= self.resolution_m[1]:
            raise ValueError("resolution_m must be the finest and the coarsest, above 0")
        if self.has_screener and not self.classifier:
            raise ValueError("has_screener needs a classifier")
        return self

    def calibrate(self, scores: Floats, class_ids: Ints) -> Floats:
        """Convert raw `scores` to probabilities that the boxes are correct; unchanged without a
        calibration.
        """
        if self.calibration is None:
            return scores
        slopes, offsets = np.array(self.calibration)[class_ids].T
        inverse_odds = 1 / scores.clip(1e-9, 1) - 1
        return np.asarray(1 / (1 + inverse_odds**slopes * np.exp(-offsets)))


def resolve_model_path(model: str | Path | None) -> Path:
    """Resolve a `--model` value to a path, or raise ModelError. None and `default` are the bundled
    model.
    """
    if model is None or str(model) == "default":
        return resources.DEFAULT_MODEL
    path = Path(model).expanduser().resolve()
    if not ((path / INFO_FILE).is_file() or (path.is_file() and path.suffix.lower() == ".pt")):
        raise ModelError(
            f"{model} is not a model. Give a folder made by `wildsurvey train`, "
            "or an Ultralytics .pt file."
        )
    return path


def read_model_info(directory: Path) -> ModelInfo:
    """Read `model.json` from a model directory. Raises ModelError if it is missing or invalid."""
    try:
        return ModelInfo.model_validate_json((directory / INFO_FILE).read_bytes())
    except (OSError, ValidationError) as error:
        raise make_corrupt_model_error(directory / INFO_FILE) from error


def write_model_info(directory: Path, info: ModelInfo) -> None:
    """Write `info` to `model.json` in `directory`."""
    (directory / INFO_FILE).write_text(info.model_dump_json(indent=2) + "\n", "utf-8")


def make_corrupt_model_error(path: Path) -> ModelError:
    """Return the ModelError for a missing or corrupt model file."""
    return ModelError(f"{path} is missing or damaged. Copy the whole model folder again.")
