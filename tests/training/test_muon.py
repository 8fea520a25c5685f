import torch
from ultralytics.optim.muon import muon_update

from wildsurvey.training.engine.muon import compute_muon_updates


def test_float32_muon_update_matches_ultralytics():
    torch.manual_seed(0)
    shapes = [(16, 8, 3, 3), (48, 16, 1, 1)]
    momentum, reference_momentum = ([torch.zeros(shape) for shape in shapes] for _ in range(2))
    for _ in range(3):
        gradients = [torch.randn(shape) for shape in shapes]
        steps = (
            compute_muon_updates(gradients, momentum),
            muon_update(gradients, reference_momentum),
        )
        for step, expected in zip(*steps, strict=True):
            assert (step - expected).norm() < 0.06 * expected.norm()
