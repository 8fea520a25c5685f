"""Run a pretrained network on the CPU, from several threads at once."""

import os
import threading
from pathlib import Path

import numpy as np
import openvino as ov

from wildsurvey.errors import ModelError
from wildsurvey.values import Floats, Pixels

WORKER_COUNT = min(os.cpu_count() or 1, 4)
CLASSIFIER_HEAD_FILE = "head.npz"
"""A classifier's last layer: `weights` and `biases`, with each class's `synsets` and `lemmas`."""
_OPTIONS = {
    "PERFORMANCE_HINT": "THROUGHPUT",
    "NUM_STREAMS": str(WORKER_COUNT),
    "ENABLE_CPU_PINNING": False,
    # Run-time INT8 activations need float32, and are about twice as fast as OpenVINO's choice of
    # bf16 on processors without AMX.
    "INFERENCE_PRECISION_HINT": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 32,
}


class PretrainedNetwork:
    """A thread-safe callable that maps one image to the network's first output.

    `example` is a valid input, by default a 224 px RGB image.
    """

    def __init__(self, path: Path, example: Pixels | None = None) -> None:
        """Compile the OpenVINO model at `path`, and warm it up on `example`."""
        try:
            self._compiled = ov.Core().compile_model(path, "CPU", _OPTIONS)
        except RuntimeError as error:
            raise ModelError(
                f"{path} is damaged. Delete its folder, and download the model again."
            ) from error
        self._thread = threading.local()
        # OpenVINO's binding can deadlock if two threads race to make its first call.
        self(np.zeros((224, 224, 3), np.uint8) if example is None else example)

    def __call__(self, pixels: Pixels) -> Floats:
        """Return the network's output for one image or token sequence. Thread-safe."""
        if not hasattr(self._thread, "request"):
            self._thread.request = self._compiled.create_infer_request()
        return np.asarray(self._thread.request.infer(np.ascontiguousarray(pixels)[None])[0][0])
