"""Install and run SpeciesNet (github.com/google/cameratrapai) through its makers' package.

The package requires Python below 3.15 and another OpenCV build, so it runs as a subprocess in a
virtual environment of its own. Its weights are a pickle, so they are hashed before every load.
"""

import base64
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import Image

from wildsurvey.errors import ModelError
from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.networks import hub
from wildsurvey.species.regions import find_scientific_name
from wildsurvey.values import Floats, Pixels

MODEL_ID = "speciesnet-v4.0.3a"
ARCHIVE_URL = "https://www.kaggle.com/api/v1/models/google/speciesnet/pyTorch/v4.0.3a/1/download"
WEIGHTS_FILE = "always_crop_99710272_22x8_v12_epoch_00148.pt"
LABELS_FILE = "always_crop_99710272_22x8_v12_epoch_00148.labels.20260609.txt"
SHA256_BY_FILE = {
    WEIGHTS_FILE: "d099632044e92a0446869e06e5eb282e24706d5266b4acf5b42f5f23e2b50ade",
    LABELS_FILE: "e0c41415d9b29dfd6d2e2494205d1197d28595cc6f69cb129495f9827155547e",
}
_REQUIREMENT, _PYTHON_VERSION = "speciesnet==5.0.6", "3.14"
_INSTALLED_MARKER = "installed"


def get_model_directory() -> Path:
    """Return the directory of SpeciesNet's weights, labels and virtual environment."""
    return hub.get_models_directory() / MODEL_ID


def get_interpreter_path() -> Path:
    """Return the Python interpreter of SpeciesNet's virtual environment."""
    executable = "Scripts/python.exe" if os.name == "nt" else "bin/python"
    return get_model_directory() / "environment" / executable


def is_installed() -> bool:
    """Return whether the package and the model files are on this computer."""
    names = (*SHA256_BY_FILE, _INSTALLED_MARKER)
    paths = (get_interpreter_path(), *map(get_model_directory().joinpath, names))
    return all(path.is_file() for path in paths)


def install_speciesnet(archive_url: str = ARCHIVE_URL) -> None:
    """Download the model files and install the package, skipping whichever is present.

    Raises ModelError if either fails, or if a file does not match `SHA256_BY_FILE`.
    """
    directory = get_model_directory()
    if not all((directory / name).is_file() for name in SHA256_BY_FILE):
        _download_model_files(archive_url, directory)
    if not is_installed():
        _install_package(directory / "environment")
        (directory / _INSTALLED_MARKER).write_text(_REQUIREMENT, "utf-8")


@contextmanager
def open_classifier() -> Iterator[Callable[[Pixels], Floats]]:
    """Yield a thread-safe function from a tight crop to the probability of each label.

    Raises ModelError if a model file does not match its hash, or if the subprocess exits.
    """
    directory, labels, lock = get_model_directory(), read_labels(), threading.Lock()
    for name in SHA256_BY_FILE:
        _validate_hash(directory / name, name)
    # The makers' info.json is unverified, names the pickle to load, and triggers a download.
    info = dict.fromkeys(("detector", "taxonomy", "geofence"), "unused") | {
        "version": MODEL_ID,
        "type": "always_crop",
        "classifier": WEIGHTS_FILE,
        "classifier_labels": LABELS_FILE,
    }
    (directory / "info.json").write_text(json.dumps(info), "utf-8")
    script_path, log_path = Path(__file__).with_name("speciesnet_worker.py"), directory / "log.txt"
    with log_path.open("wb") as log:
        process = subprocess.Popen(
            [get_interpreter_path(), "-I", script_path, directory],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            env=os.environ | {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "0"},
        )

    def classify_crop(crop: Pixels) -> Floats:
        assert process.stdin and process.stdout
        Image.fromarray(crop).save(buffer := io.BytesIO(), "PNG", compress_level=1)
        response = b""
        with lock, suppress(OSError):
            process.stdin.write(base64.b64encode(buffer.getvalue()) + b"\n")
            process.stdin.flush()
            response = process.stdout.readline()
        if not response:
            raise ModelError(
                f"SpeciesNet exited with an error, which is in {log_path}. Delete {directory} and "
                "download SpeciesNet again, or leave it deleted to use the other species model."
            )
        probabilities = json.loads(response)
        return np.array([probabilities[label] for label in labels], np.float32)

    try:
        yield classify_crop
    finally:
        process.kill()
        process.communicate()


def read_labels() -> list[str]:
    """Return the labels in output order, each `id;class;order;family;genus;species;common name`."""
    return (get_model_directory() / LABELS_FILE).read_text("utf-8").strip().splitlines()


def sum_listed_probabilities(
    probabilities: Floats, labels: Sequence[str], species: Mapping[str, str]
) -> Floats:
    """Return a column per entry of `species`, which maps names to scientific names.

    `probabilities` has a column per label. Each label counts towards the most specific entry that
    contains it, so a mallard is a `bird` unless mallards are listed. The remainder of a row belongs
    to unlisted species, blanks and labels that are less specific than any entry.
    """
    columns = {}
    for column, (name, scientific_name) in enumerate(species.items()):
        for key in (name, scientific_name or find_scientific_name(name)):
            columns[key.casefold()] = column
    columns.pop("", None)
    membership = np.zeros((len(labels), len(species)), np.float32)
    for row, label in enumerate(labels):
        _, *higher_taxa, genus, epithet, common_name = label.casefold().split(";")
        # The built-in list resolves common names whose genus has been revised.
        keys = (f"{genus} {epithet}", common_name, find_scientific_name(common_name).casefold())
        for key in (*keys, genus, *reversed(higher_taxa)):
            if key in columns:
                membership[row, columns[key]] = 1
                break
    return np.asarray(probabilities @ membership)


def _download_model_files(archive_url: str, directory: Path) -> None:
    try:
        directory.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as temporary_directory:
            hub.download_url(archive_url, archive_path := Path(temporary_directory, "archive"))
            with tarfile.open(archive_path) as archive:
                members = {Path(member.name).name: member for member in archive if member.isfile()}
                for name in SHA256_BY_FILE:
                    source = archive.extractfile(members[name])
                    assert source is not None
                    with write_atomically(directory / name) as path:
                        with path.open("wb") as file:
                            shutil.copyfileobj(source, file)
                        _validate_hash(path, name)
    except (OSError, EOFError, KeyError, tarfile.TarError) as error:
        raise ModelError(
            f"SpeciesNet could not be downloaded ({type(error).__name__}). Try again when you have "
            f"internet, or fetch {archive_url} on another computer and unpack it in {directory}."
        ) from error


def _validate_hash(path: Path, name: str) -> None:
    if not hub.has_digest(path, "sha256", SHA256_BY_FILE[name]):
        raise ModelError(
            f"{name} does not match the SHA-256 hash of {MODEL_ID}, so it was not loaded. Delete "
            f"{get_model_directory()} and download SpeciesNet again."
        )


def _install_package(environment_directory: Path) -> None:
    uv_path = shutil.which("uv") or shutil.which("uv", path=Path(sys.executable).parent)
    if uv_path is None:
        raise ModelError("Installing SpeciesNet requires uv. Run `pip install uv`, then try again.")
    for arguments in (
        ["venv", "--clear", "--python", _PYTHON_VERSION, str(environment_directory)],
        ["pip", "install", "--python", str(get_interpreter_path()), _REQUIREMENT],
    ):
        process = subprocess.run([uv_path, *arguments], capture_output=True, check=False)
        if process.returncode:
            raise ModelError(
                f"{_REQUIREMENT} could not be installed. Try again when you have internet. uv "
                f"reported: {process.stderr.decode(errors='replace').strip()[-400:]}"
            )
