"""Download pretrained networks from Hugging Face on request, and cache them in OpenVINO format."""

import hashlib
import os
import shutil
import tempfile
import urllib.request
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

import platformdirs
from filelock import FileLock
lazy from huggingface_hub import constants, hf_hub_download

from wildsurvey.errors import ModelError
from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.networks.model_files import OPENVINO_FILE
lazy from wildsurvey.networks.hub_conversion import export_pretrained

_WEIGHTS_FILE = "model.safetensors"
_FILES = ("config.json", _WEIGHTS_FILE)
_MAX_TIMEOUT_S = 86_400
"""Cap on the timeout: users of a mirror may set years, which overflows the hub's HTTP client."""


@dataclass(frozen=True)
class HubModel:
    """A Hugging Face model at a pinned commit, with its purpose and download size for messages."""

    repository: str
    revision: str
    weights_sha256: str
    purpose: str
    megabytes: int
    openvino_file: str = OPENVINO_FILE
    """Rename this when the outputs change, so that stored copies are converted again."""

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def directory(self) -> Path:
        """The directory for its downloaded or manually copied files and its OpenVINO conversion."""
        return get_models_directory() / self.name


TRAP_DETECTOR = HubModel(
    "facebook/detr-resnet-50",
    "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81",
    "finds animals",
    167,
)
EMBEDDER = HubModel(
    "facebook/dinov2-small",
    "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
    "tells species apart",
    88,
    "tokens.xml",
)
SPECIES_CLASSIFIER = HubModel(
    "timm/convnext_tiny.fb_in22k",
    "342f2588bb2ea79d793d0712c9be16ec6ae0149a",
    "2b40f8d53b566a8c08c0c75f93ff5ac6fa33bd213afb27ee40766af7ffe5943b",
    "names species from a list",
    178,
)


def get_models_directory() -> Path:
    """Return `WILDSURVEY_MODELS`, or else `models` in `WILDSURVEY_HOME` or the user's data
    directory.
    """
    home = os.environ.get("WILDSURVEY_HOME") or platformdirs.user_data_path("wildsurvey", False)
    return Path(os.environ.get("WILDSURVEY_MODELS") or Path(home, "models")).resolve()


def is_available_offline(model: HubModel) -> bool:
    """Return whether the model's weights or OpenVINO conversion are stored locally."""
    return (model.directory / model.openvino_file).is_file() or _has_weights(model)


def download(model: HubModel) -> None:
    """Download and convert `model` unless it is stored locally.

    Raises ModelError if the download fails, or if the weights differ from `model.weights_sha256`.
    """
    if not is_available_offline(model):
        constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _MAX_TIMEOUT_S)
        try:
            for name in _FILES:
                hf_hub_download(
                    model.repository,
                    name,
                    revision=model.revision,
                    local_dir=model.directory,
                    token=False,
                )
        # The exception types depend on the hub's HTTP client.
        except Exception as error:
            raise ModelError(
                f"{model.repository} could not be downloaded ({type(error).__name__}). "
                f"{format_download_instructions(model)}"
            ) from error
        if not has_digest(model.directory / _WEIGHTS_FILE, "sha256", model.weights_sha256):
            (model.directory / _WEIGHTS_FILE).unlink()
            raise ModelError(
                f"The download of {model.repository} does not match its SHA-256 hash, and was "
                "deleted. Download it again, on another network if possible."
            )
    ensure_converted(model)


def download_url(url: str, output_path: Path) -> None:
    """Write the response from `url` to `output_path`. Raises OSError on any network failure."""
    try:
        with urllib.request.urlopen(url, timeout=30) as response, output_path.open("wb") as file:
            shutil.copyfileobj(response, file)
    except HTTPException as error:
        raise ConnectionError(f"Invalid response from {url}.") from error


def has_digest(path: Path, algorithm: str, expected_digest: str) -> bool:
    """Return whether the file's hexadecimal digest by hashlib's `algorithm` is as expected."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest() == expected_digest


def format_download_instructions(model: HubModel) -> str:
    """Return instructions for downloading `model` or copying it from another computer."""
    return (
        f"Download the model that {model.purpose} when you have internet ({model.megabytes:,} MB), "
        f"or fetch {' and '.join(_FILES)} from huggingface.co/{model.repository} on another "
        f"computer and put them in {model.directory}."
    )


def ensure_converted(model: HubModel) -> Path:
    """Return the model's OpenVINO path, converting it on first use. Raises ModelError if not
    downloaded.
    """
    if not is_available_offline(model):
        raise ModelError(
            f"{model.name} is not on this computer. {format_download_instructions(model)}"
        )
    openvino_path = model.directory / model.openvino_file
    if not openvino_path.is_file():
        with (
            FileLock(model.directory / ".lock"),
            tempfile.TemporaryDirectory() as temporary_directory,
        ):
            if not openvino_path.is_file():
                export_pretrained(model.directory, Path(temporary_directory, openvino_path.name))
                # The main XML is moved last, to signal completion.
                names = {path.name for path in Path(temporary_directory).iterdir()}
                other_names = names - {openvino_path.name}
                for output_path in (*map(model.directory.joinpath, other_names), openvino_path):
                    with write_atomically(output_path) as temporary_path:
                        shutil.move(Path(temporary_directory, output_path.name), temporary_path)
    return openvino_path


def _has_weights(model: HubModel) -> bool:
    return all((model.directory / name).is_file() for name in _FILES)
