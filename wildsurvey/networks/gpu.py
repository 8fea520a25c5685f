"""Run a torch network on batches of tiles, in half precision on CUDA or single
precision on a CPU.
"""

import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import torch
from torch import Tensor
from ultralytics.nn.modules import Conv, Detect
from ultralytics.utils.torch_utils import fuse_conv_and_bn

from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.weights import TileNetwork
from wildsurvey.values import Floats, Pixels

_BATCH_PIXELS = 12_000_000
"""Enough to fill a large GPU, and few enough for a small one's memory."""
_MAX_WORKERS = 16


class BatchedNetwork:
    """Batches equally shaped tiles submitted by several threads.

    A batch contains the tiles queued while the previous batch ran; it never waits to fill.
    """

    def __init__(self, network: TileNetwork, device: str, half: bool) -> None:
        self._device = torch.device(device)
        self._network = _optimise_network(network, self._device, half)
        # Around a GPU the cores are free to decode, pad and stitch.
        self.workers = min(os.cpu_count() or 1, _MAX_WORKERS) if device == "cuda" else 1
        self._queue: list[tuple[Tensor, Future[Tensor]]] = []
        self._lock = threading.Lock()
        # One thread, as the head keeps its anchors and cuDNN plans each shape anew for a thread.
        self._executor = ThreadPoolExecutor(1)

    def predict(self, tile: Pixels) -> Floats:
        """Return one column per anchor: centre x, y, width, height, then class
        scores. Thread-safe.
        """
        return np.asarray(self.predict_batch(tile[None])[0])

    def predict_batch(self, tiles: Pixels) -> Floats:
        """Return `predict` of each of `tiles`."""
        pixels = torch.from_numpy(np.require(tiles, requirements=("C", "W"))).to(self._device)
        requests = [(tile, Future[Tensor]()) for tile in pixels]
        with self._lock:
            self._queue += requests
        for _ in requests:
            self._executor.submit(self._run_batch)
        return np.asarray(torch.stack([future.result() for _, future in requests]).cpu())

    def _run_batch(self) -> None:
        """Run the network on the next batch of queued tiles, and resolve their futures."""
        if not (batch := self._dequeue_batch()):
            return
        try:
            with torch.inference_mode():
                tiles = torch.stack([pixels for pixels, _ in batch])
                anchors = self._network(tiles.permute(0, 3, 1, 2))
        except Exception as error:  # noqa: BLE001 - raised again in each thread that waits.
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), tile_anchors in zip(batch, anchors, strict=True):
                future.set_result(tile_anchors)

    def _dequeue_batch(self) -> list[tuple[Tensor, Future[Tensor]]]:
        """Dequeue tiles shaped like the oldest. The batch size is a power of two, to limit distinct
        shapes.
        """
        with self._lock:
            if not self._queue:
                return []
            shape = self._queue[0][0].shape
            matching_indices = [
                index for index, (pixels, _) in enumerate(self._queue) if pixels.shape == shape
            ]
            batch_size = min(len(matching_indices), max(1, _BATCH_PIXELS // (shape[0] * shape[1])))
            return [
                self._queue.pop(index)
                for index in matching_indices[: 1 << batch_size.bit_length() - 1][::-1]
            ]


class TorchClassifier:
    """The second stage in torch, in single precision."""

    def __init__(self, network: CropClassifier, device: str) -> None:
        self._network, self._device = network.eval().to(device), device

    def classify(self, crops: Pixels) -> Floats:
        """Return a row of outputs per crop. Thread-safe."""
        with torch.inference_mode():
            inputs = torch.from_numpy(crops).to(self._device).permute(0, 3, 1, 2)
            return np.asarray(self._network(inputs).cpu())


def _optimise_network(network: TileNetwork, device: torch.device, half: bool) -> TileNetwork:
    """Fold each batch norm into its convolution, and set the precision."""
    for module in list(network.modules()):
        if isinstance(module, Conv) and isinstance(getattr(module, "bn", None), torch.nn.Module):
            module.conv = fuse_conv_and_bn(module.conv, module.bn)
            module.bn = torch.nn.Identity()  # type: ignore[assignment]
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if half:
        network.half()
        # Boxes are decoded in full precision: past 1,024 px, half cannot hold part of a pixel.
        head = next(module for module in network.modules() if isinstance(module, Detect))
        head.dfl.float()
        for branch in (*head.cv2, *head.cv3):
            branch.register_forward_hook(lambda _branch, _inputs, output: output.float())
    return network
