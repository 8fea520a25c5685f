"""Muon's update in single precision. Ultralytics' own is in bfloat16, which most CPUs emulate."""

import torch
from torch import Tensor

_MOMENTUM = 0.95
_QUINTIC_COEFFICIENTS = (3.4445, -4.7750, 2.0315)
_ITERATIONS = 5


def compute_muon_updates(gradients: list[Tensor], momenta: list[Tensor]) -> list[Tensor]:
    """Update `momenta` in place and return each filter's step, like
    `ultralytics.optim.muon_update`.
    """
    return [
        _orthogonalise(gradient.lerp(momentum.lerp_(gradient, 1 - _MOMENTUM), _MOMENTUM))
        for gradient, momentum in zip(gradients, momenta, strict=True)
    ]


def _orthogonalise(step: Tensor) -> Tensor:
    """Bring the singular values near 1, by Newton-Schulz iteration (Jordan et al. 2024)."""
    matrix = step.flatten(1) / (step.norm() + 1e-7)
    is_tall = matrix.shape[0] > matrix.shape[1]
    wide, (linear, cubic, quintic) = matrix.T if is_tall else matrix, _QUINTIC_COEFFICIENTS
    for _ in range(_ITERATIONS):
        gram = wide @ wide.T
        terms = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        wide = torch.addmm(wide, terms, wide, beta=linear)
    result: Tensor = (wide.T if is_tall else wide).reshape(step.shape)
    return result
