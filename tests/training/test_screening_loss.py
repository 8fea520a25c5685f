import torch

from wildsurvey.training.engine.batches import CropBatch
from wildsurvey.training.engine.loss import compute_screening_loss


def test_loss_raises_centre_cell_ignores_rest_of_box_and_lowers_background():
    boxes = torch.tensor([[[20.0, 2, 60, 14], [0, 0, 64, 64]]])
    weights = torch.ones(1, 8, 8)
    weights[0, 7, 0] = 0
    batch = CropBatch(torch.empty(0), boxes, torch.tensor([[0, -1]]), weights)
    logits = torch.zeros(1, 2, 4, 4, requires_grad=True)
    compute_screening_loss(logits, batch).backward()
    expected_signs = [[1, 0, -1, 0], [1, 1, 1, 1], [1, 1, 1, 1], [0, 1, 1, 1]]
    assert logits.grad.sign()[0, 0].tolist() == expected_signs


def test_second_output_is_raised_only_for_large_animals():
    boxes = torch.tensor([[[0.0, 0, 40, 14], [10, 60, 110, 90]]])
    batch = CropBatch(torch.empty(0), boxes, torch.tensor([[0, 0]]), torch.ones(1, 16, 16))
    logits = torch.zeros(1, 2, 8, 8, requires_grad=True)
    compute_screening_loss(logits, batch).backward()
    assert (logits.grad[0] < 0).nonzero().tolist() == [[0, 0, 1], [0, 4, 3], [1, 4, 3]]
