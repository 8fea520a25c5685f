"""One optimisation step of the detector: loss, optimiser and moving average of the weights."""

import copy
import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Detect
from ultralytics.optim.muon import muon_update

from wildsurvey.networks.screener import Screener
from wildsurvey.training.engine.batches import CropBatch
from wildsurvey.training.engine.loss import DetectionLoss, compute_screening_loss
from wildsurvey.training.engine.muon import compute_muon_updates
from wildsurvey.training.engine.recipes import TrainingConfig

_FILTER_RATE = 0.02
_OTHER_RATE = 0.004
_FILTER_DECAY = 0.03
_SGD_RATE, _SGD_MOMENTUM, _SGD_DECAY = 0.01, 0.937, 0.0005
_AVERAGE_DECAY = 0.998
_AVERAGE_RAMP_STEPS = 1000
_STEPS_BEFORE_CAPTURE = 3


class WeightAverage:
    """An exponential moving average of the weights of `source`, held in `network`."""

    def __init__(self, source: nn.Module) -> None:
        self.network = copy.deepcopy(source).eval().requires_grad_(False)
        self._sources, self._averages = (
            _list_float_tensors(source),
            _list_float_tensors(self.network),
        )
        self._update_weight = torch.zeros((), device=self._sources[0].device)
        self._step_count = 0

    def advance_decay(self) -> None:
        """Set the decay of the next `update`. It is separate, as a CUDA graph replays `update`."""
        self._step_count += 1
        decay = _AVERAGE_DECAY * (1 - math.exp(-self._step_count / _AVERAGE_RAMP_STEPS))
        self._update_weight.fill_(1 - decay)

    @torch.no_grad()
    def update(self) -> None:
        """Move the average towards the current weights of `source`."""
        differences = torch._foreach_sub(self._sources, self._averages)
        torch._foreach_add_(self._averages, torch._foreach_mul(differences, self._update_weight))


class Trainer:
    """Trains a `Screener` or any network with an Ultralytics `Detect` head, batch by batch.

    A small network's step is limited by kernel launch overhead. On a GPU the step is captured once
    as a CUDA graph and replayed, so every value that changes between steps is held in a tensor.
    """

    def __init__(self, network: nn.Module, config: TrainingConfig, device: torch.device) -> None:
        network.train().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._average = WeightAverage(network)
        self.average = self._average.network
        self._network, self._device = network, device
        self._loss: Callable[[Any, CropBatch], Tensor] = compute_screening_loss
        if not isinstance(network, Screener):
            head = next(module for module in network.modules() if isinstance(module, Detect))
            self._loss = DetectionLoss(head, config.crop_px, device)
        self._use_bf16 = has_fast_bf16(device)
        self._filter_rate, self._other_rate = (torch.zeros((), device=device) for _ in range(2))
        self._use_sgd = config.optimiser == "sgd"
        trainable = [weights for weights in network.parameters() if weights.requires_grad]
        self._filters: list[Tensor] = [weights for weights in trainable if _is_filter(weights)]
        others = [weights for weights in trainable if not _is_filter(weights)]
        self._optimiser: torch.optim.Optimizer
        if self._use_sgd:
            groups: list[dict[str, Any]] = [
                {"params": self._filters, "weight_decay": _SGD_DECAY},
                {"params": others},
            ]
            self._optimiser = torch.optim.SGD(
                groups, self._other_rate, _SGD_MOMENTUM, nesterov=True, fused=True
            )
        else:
            # Muon's orthogonalised steps suit the filters; gains, biases and outputs take AdamW.
            self._momenta = [torch.zeros_like(weights) for weights in self._filters]
            self._optimiser = torch.optim.AdamW(
                others,
                self._other_rate,
                weight_decay=0,
                fused=True,
                capturable=device.type == "cuda",
            )
        self._step_count = 0
        self._captured_graph: tuple[torch.cuda.CUDAGraph, CropBatch, Tensor] | None = None

    def train_step(self, batch: CropBatch, rate_factor: float) -> float:
        """Take one step at `rate_factor` times the full learning rate, and return the loss."""
        self._step_count += 1
        self._filter_rate.fill_(_FILTER_RATE * rate_factor)
        self._other_rate.fill_((_SGD_RATE if self._use_sgd else _OTHER_RATE) * rate_factor)
        self._average.advance_decay()
        if self._device.type == "cuda":
            return self._replay_graph(batch).item()
        slot_count = max(1, int((batch.class_ids >= 0).sum(1).max()))
        trimmed_batch = batch._replace(
            boxes=batch.boxes[:, :slot_count], class_ids=batch.class_ids[:, :slot_count]
        )
        return self._run_step(trimmed_batch).item()

    def _replay_graph(self, batch: CropBatch) -> Tensor:
        """Run a training step as a CUDA graph, captured after warm-up, and return the loss."""
        if self._captured_graph is None:
            inputs = CropBatch(*(part.to(self._device) for part in batch))
            if self._step_count <= _STEPS_BEFORE_CAPTURE:
                # Lazy library initialisation must run on a side stream before capture.
                torch.cuda.synchronize()
                with torch.cuda.stream(torch.cuda.Stream()):
                    loss = self._run_step(inputs)
                torch.cuda.synchronize()
                return loss
            graph = torch.cuda.CUDAGraph()
            self._network.zero_grad()
            # The data loader's thread continues to pin memory during capture.
            with torch.cuda.graph(graph, capture_error_mode="thread_local"):
                self._captured_graph = graph, inputs, self._run_step(inputs)
        graph, inputs, loss = self._captured_graph
        for static_input, part in zip(inputs, batch, strict=True):
            static_input.copy_(part, non_blocking=True)
        graph.replay()
        return loss

    def _run_step(self, batch: CropBatch) -> Tensor:
        images = batch.pixels.permute(0, 3, 1, 2) / 255
        with torch.autocast(self._device.type, torch.bfloat16, self._use_bf16, cache_enabled=False):
            outputs = self._network(images)
        loss = self._loss(outputs, batch)
        self._network.zero_grad()
        # SGD's published rate is for a loss summed over the batch, as YOLO's is.
        (loss * (len(images) if self._use_sgd else 1)).backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), 10.0)
        self._optimiser.step()
        if not self._use_sgd:
            self._step_filters()
        self._average.update()
        return loss.detach()

    @torch.no_grad()
    def _step_filters(self) -> None:
        """Apply a Muon update with weight decay to the convolution filters."""
        gradients = [weights.grad for weights in self._filters if weights.grad is not None]
        updates = list(
            (muon_update if self._use_bf16 else compute_muon_updates)(gradients, self._momenta)
        )
        torch._foreach_add_(updates, self._filters, alpha=_FILTER_DECAY)
        torch._foreach_sub_(self._filters, torch._foreach_mul(updates, self._filter_rate))


def _list_float_tensors(network: nn.Module) -> list[Tensor]:
    return [value for value in network.state_dict().values() if value.is_floating_point()]


def _is_filter(weights: Tensor) -> bool:
    """Return whether `weights` are convolution filters that Muon should update."""
    return weights.ndim == 4 and weights.shape[0] >= 16 and weights.shape[1] > 1


def has_fast_bf16(device: torch.device) -> bool:
    """Return whether `device` runs bfloat16 faster than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    # With AVX-512 BF16 but no AMX, float32 is up to 1.6 times as fast.
    return bool(torch.cpu._is_amx_tile_supported())
