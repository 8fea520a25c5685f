"""One optimisation step of the second stage."""

import torch
from torch import Tensor
from torch.nn import functional as F  # noqa: N812

from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.training.augmentation.candidate_sampling import CandidateBatch, CandidateSampler
from wildsurvey.training.engine.trainer import WeightAverage, has_fast_bf16

_BACKBONE_RATE, _HEAD_RATE = 3e-4, 1.5e-3
_WEIGHT_DECAY = 0.05
_LABEL_SMOOTHING = 0.05
_SPECIES_GAIN, _BOX_GAIN = 0.5, 0.5
_HEAD_FIT_CROPS, _HEAD_FIT_PENALTY = 384, 0.01


class ClassifierTrainer:
    """Trains `network` with AdamW, and keeps an exponential moving average of its weights."""

    def __init__(self, network: CropClassifier, device: torch.device) -> None:
        network.train().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._network, self._device = network, device
        self._average = WeightAverage(network)
        self.average = self._average.network
        self._use_bf16 = has_fast_bf16(device)
        groups = [
            {
                "params": [
                    weights
                    for name, weights in network.named_parameters()
                    if name.startswith("backbone") == is_backbone and (weights.ndim > 1) == decays
                ],
                "base_rate": _BACKBONE_RATE if is_backbone else _HEAD_RATE,
                "weight_decay": _WEIGHT_DECAY * decays,
            }
            for is_backbone in (True, False)
            for decays in (True, False)
        ]
        self._optimiser = torch.optim.AdamW(groups, fused=True)

    def train_step(self, batch: CandidateBatch, rate_factor: float) -> float:
        """Take one step at `rate_factor` times the base learning rate, and return the loss."""
        for group in self._optimiser.param_groups:
            group["lr"] = group["base_rate"] * rate_factor
        batch = CandidateBatch(*(part.to(self._device, non_blocking=True) for part in batch))
        with torch.autocast(self._device.type, torch.bfloat16, self._use_bf16):
            outputs = self._network(batch.crops.permute(0, 3, 1, 2))
        loss = _compute_loss(outputs.float(), batch)
        self._optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 5.0)
        self._optimiser.step()
        self._average.advance_decay()
        self._average.update()
        return loss.item()


def fit_species_head(network: CropClassifier, sampler: CandidateSampler) -> None:
    """Refit the species head by logistic regression, regularised towards its present weights.

    A new species is then named from the start, which a few hundred gradient steps cannot achieve.
    """
    batch = sampler.sample_batch(_HEAD_FIT_CROPS)
    is_named = batch.class_ids >= 0
    if not is_named.any():
        return
    with torch.no_grad():
        crops = batch.crops[is_named].permute(0, 3, 1, 2)
        features = network.eval().neck(network.compute_feature_maps(crops))
    parameters = list(network.species_head.parameters())
    initial = torch.nn.utils.parameters_to_vector(parameters).detach()
    optimiser = torch.optim.LBFGS(parameters, max_iter=40, line_search_fn="strong_wolfe")

    def compute_objective() -> Tensor:
        """Return the species head's penalised cross-entropy, after back-propagating it."""
        optimiser.zero_grad()
        logits, class_ids = network.species_head(features), batch.class_ids[is_named]
        loss = F.cross_entropy(logits, class_ids, label_smoothing=_LABEL_SMOOTHING)
        change = torch.nn.utils.parameters_to_vector(parameters) - initial
        loss = loss + _HEAD_FIT_PENALTY * change.square().sum()
        loss.backward()
        return loss

    optimiser.step(compute_objective)


def _compute_loss(outputs: Tensor, batch: CandidateBatch) -> Tensor:
    objectness = F.binary_cross_entropy_with_logits(outputs[:, 0], batch.objectness)
    box_errors = F.smooth_l1_loss(outputs[:, 1:5], batch.box_offsets, reduction="none", beta=0.1)
    species_errors = F.cross_entropy(
        outputs[:, 5:],
        batch.class_ids,
        ignore_index=-1,
        reduction="none",
        label_smoothing=_LABEL_SMOOTHING,
    )
    box = (box_errors.mean(1) * batch.box_weights).sum() / batch.box_weights.sum().clamp(min=1)
    species = (species_errors * batch.objectness).sum() / batch.objectness.sum().clamp(min=1)
    return objectness + _BOX_GAIN * box + _SPECIES_GAIN * species
