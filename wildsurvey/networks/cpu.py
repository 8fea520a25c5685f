"""Run a model's networks in OpenVINO on the CPU."""

import os
import threading
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from wildsurvey.networks.model_files import make_corrupt_model_error
from wildsurvey.values import Floats, Pixels

_OPTIONS = {
    # One stream per tile is faster than one tile on all cores. Streams are capped at four, so that
    # memory does not grow with the core count.
    "PERFORMANCE_HINT": "THROUGHPUT",
    "NUM_STREAMS": str(min(os.cpu_count() or 1, 4)),
    "ENABLE_CPU_PINNING": False,  # The decoders need the same cores.
    "INFERENCE_PRECISION_HINT": "f32",  # In bf16, a box's position is coarser than a pixel.
}
_STATIC_SHAPE_THRESHOLD_PIXELS = 30_000_000


class CpuNetwork:
    """An OpenVINO network that is recompiled with a static shape when one tile shape recurs.

    A static shape runs a third faster, with the same results up to rounding. But compiling costs as
    much as inference on a 24 MP photo, which a directory of mixed sizes would pay for every image.
    """

    def __init__(self, path: Path, can_recompile: bool = True) -> None:
        """Compile the OpenVINO model at `path`. `can_recompile` allows static input shapes."""
        self._core, self._can_recompile = ov.Core(), can_recompile
        try:
            self._model = self._core.read_model(path)
            self._dynamic_model = self._core.compile_model(self._model, "CPU", _OPTIONS)
        except RuntimeError as error:
            raise make_corrupt_model_error(path) from error
        self.workers = int(self._dynamic_model.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS"))
        self._static_models: dict[tuple[int, ...], Any] = {}
        self._pixel_counts: Counter[tuple[int, ...]] = Counter()
        self._lock = threading.Lock()
        self._thread = threading.local()
        # OpenVINO's binding sets itself up on first use, and can deadlock if two threads race to.
        self.class_count = len(self.predict(np.zeros((64, 64, 3), np.uint8))) - 4

    def predict(self, tile: Pixels) -> Floats:
        """Return one column per anchor: centre x, y, width, height, then class
        scores. Thread-safe.
        """
        return np.asarray(self._infer(tile[None])[0])

    def predict_batch(self, tiles: Pixels) -> Floats:
        """Return `predict` of each of `tiles`, for a network that was exported with batches."""
        return self._infer(tiles)

    def _infer(self, batch: Pixels) -> Floats:
        compiled = self._select_compiled_model(batch.shape[1:])
        if getattr(self._thread, "compiled", None) is not compiled:
            self._thread.compiled, self._thread.request = compiled, compiled.create_infer_request()
        return np.asarray(self._thread.request.infer(batch, share_inputs=True)[0])

    def _select_compiled_model(self, shape: tuple[int, ...]) -> Any:
        """Return a model compiled for `shape` once that shape is frequent, or the dynamic one."""
        if not self._can_recompile:
            return self._dynamic_model
        with self._lock:
            if shape in self._static_models:
                self._pixel_counts.clear()
                return self._static_models[shape]
            self._pixel_counts[shape] += shape[0] * shape[1]
            if self._pixel_counts[shape] < _STATIC_SHAPE_THRESHOLD_PIXELS:
                return self._dynamic_model
            self._pixel_counts.clear()
        model = self._model.clone()
        model.reshape([1, *shape])
        # Cache only one static model, because each has its own working memory.
        self._static_models = {
            shape: (compiled := self._core.compile_model(model, "CPU", _OPTIONS))
        }
        return compiled


class _CompiledModel:
    """An OpenVINO model with one inference request per thread."""

    _batch_size = 1

    def __init__(self, path: Path) -> None:
        core = ov.Core()
        try:
            model = core.read_model(path)
            model.reshape([self._batch_size, *model.input().partial_shape[1:]])
            self._compiled = core.compile_model(model, "CPU", _OPTIONS)
        except RuntimeError as error:
            raise make_corrupt_model_error(path) from error
        self._thread = threading.local()

    def _infer(self, batch: Pixels) -> Floats:
        if not hasattr(self._thread, "request"):
            self._thread.request = self._compiled.create_infer_request()
        return np.asarray(self._thread.request.infer(batch, share_inputs=True)[0])


class CpuScreener(_CompiledModel):
    """The screener, compiled for tiles of any shape."""

    def screen(self, tile: Pixels) -> Floats:
        """Return the logits (2, rows, columns) of a reduced tile. Thread-safe."""
        return np.asarray(self._infer(tile[None])[0])


class CpuClassifier(_CompiledModel):
    """The second stage, compiled for one batch size, which is faster than a dynamic one."""

    # Each call has a fixed cost, but a tile's last batch is padded.
    _batch_size = 4

    @property
    def class_count(self) -> int:
        return int(self._compiled.output().shape[1]) - 5

    def classify(self, crops: Pixels) -> Floats:
        """Return a row of outputs per crop. Thread-safe."""
        padding = np.zeros((-len(crops) % self._batch_size, *crops.shape[1:]), np.uint8)
        batches = np.vstack([crops, padding]).reshape(-1, self._batch_size, *crops.shape[1:])
        return np.vstack([self._infer(batch) for batch in batches])[: len(crops)]
