"""Ultralytics' task-aligned loss (Feng et al. 2021), tuned for counting over localisation.

Unlike Ultralytics' implementation, it has no data-dependent shapes or device synchronisation, so
the whole step can be captured as one CUDA graph.
"""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F  # noqa: N812
from ultralytics.nn.modules import Detect
from ultralytics.utils.loss import DFLoss
from ultralytics.utils.metrics import bbox_iou
from ultralytics.utils.tal import bbox2dist, dist2bbox, make_anchors

from wildsurvey.networks.config import MIN_LARGE_ANIMAL_PX, SCREENER_CELL_PX
from wildsurvey.training.augmentation.pasting import CELL_PX
from wildsurvey.training.engine.batches import CropBatch

_MIN_SIDE_PX = 12
"""Smaller boxes are enlarged to this size when selecting candidate anchors."""
_ANCHORS_PER_ANIMAL = 10
_BOX_GAIN = 5.0
_BIN_GAIN = 1.5
_EPSILON = 1e-9
_SCREENING_ANIMAL_WEIGHT = 4.0


def compute_screening_loss(logits: Tensor, batch: CropBatch) -> Tensor:
    """Return the loss of a `Screener`'s `logits` (crops, 2, rows, columns).

    The cell that contains a box's centre is positive. Other cells that overlap a box are ignored.
    """
    logits = logits.float()
    starts = torch.arange(logits.shape[2], device=logits.device) * SCREENER_CELL_PX
    ends = starts + SCREENER_CELL_PX
    low, high = batch.boxes[..., :2, None], batch.boxes[..., 2:, None]
    is_box = (batch.class_ids >= 0)[..., None, None]

    def build_cell_mask(is_in_range: Tensor) -> Tensor:
        columns, rows = (is_in_range & is_box).float().unbind(2)
        return (rows.transpose(1, 2) @ columns).clamp(max=1)[:, None]

    has_centre = (starts <= (low + high) / 2) & ((low + high) / 2 < ends)
    is_large = (high - low).amax(2, keepdim=True) >= MIN_LARGE_ANIMAL_PX
    is_centre = torch.cat([build_cell_mask(has_centre), build_cell_mask(has_centre & is_large)], 1)
    is_background = 1 - build_cell_mask((starts < high) & (low < ends))
    background_weights = -F.max_pool2d(-batch.weights[:, None], SCREENER_CELL_PX // CELL_PX)
    missed = _SCREENING_ANIMAL_WEIGHT * is_centre * F.softplus(-logits)
    return (missed + is_background * background_weights * F.softplus(logits)).sum() / len(logits)


class DetectionLoss:
    """The loss of any Ultralytics `Detect` head on crops of one size."""

    def __init__(self, head: Detect, crop_px: int, device: torch.device) -> None:
        self._bins = head.reg_max
        strides = head.stride.tolist()
        grids = [torch.empty(1, 1, crop_px // int(step), crop_px // int(step)) for step in strides]
        anchors, stride = make_anchors(grids, head.stride.cpu(), 0.5)
        self._anchors, self._stride = anchors.to(device), stride.to(device)
        self._points = self._anchors * self._stride
        self._columns, self._rows = (self._points // CELL_PX).long().T

    def __call__(self, outputs: dict[str, Any], batch: CropBatch) -> Tensor:
        """Return the scalar loss for `outputs`, the head's result in training mode."""
        logits = outputs["scores"].float().transpose(1, 2)
        # A head with one class is class-agnostic.
        batch = batch._replace(class_ids=batch.class_ids.clamp(max=logits.shape[2] - 1))
        sides = bins = outputs["boxes"].float().transpose(1, 2)
        if self._bins > 1:
            steps = torch.arange(self._bins, device=bins.device)
            sides = (bins.unflatten(2, (4, self._bins)).softmax(3) * steps).sum(3)
        boxes = dist2bbox(sides, self._anchors, xywh=False) * self._stride
        target_indices, target_scores = assign_anchors(
            self._points, boxes.detach(), logits.detach(), batch
        )
        true_boxes = batch.boxes.gather(1, target_indices[..., None].expand(-1, -1, 4))
        classes = torch.arange(logits.shape[2], device=logits.device)
        class_targets = (
            batch.class_ids.gather(1, target_indices)[..., None] == classes
        ) * target_scores[..., None]

        is_assigned = target_scores > 0
        anchor_weights = torch.where(is_assigned, 1.0, batch.weights[:, self._rows, self._columns])
        class_loss = (
            F.binary_cross_entropy_with_logits(logits, class_targets, reduction="none").sum(2)
            * anchor_weights
        )
        # An unassigned anchor's box may be inverted, which gives a non-finite gradient.
        boxes = torch.where(is_assigned[..., None], boxes, true_boxes)
        box_loss = _BOX_GAIN * (1 - bbox_iou(boxes, true_boxes, xywh=False, CIoU=True)[..., 0])
        if self._bins > 1:
            true_sides = bbox2dist(self._anchors, true_boxes / self._stride, self._bins - 1)
            distribution_loss = DFLoss(self._bins)(
                bins.reshape(-1, self._bins), true_sides.reshape(-1, 4)
            )
            box_loss = box_loss + _BIN_GAIN * distribution_loss.view_as(box_loss)
        total: Tensor = (class_loss + box_loss * target_scores).sum() / target_scores.sum().clamp(
            min=1
        )
        return total


def assign_anchors(
    points: Tensor, boxes: Tensor, logits: Tensor, batch: CropBatch
) -> tuple[Tensor, Tensor]:
    """Return each anchor's assigned slot in `batch.boxes`, and its target score.

    Each animal's best anchor has a target of 1. The usual target is the IoU, but a one-pixel error
    lowers the IoU of a small box far more, which would put small animals below the threshold.
    """
    top_left, bottom_right = batch.boxes[:, :, None, :2], batch.boxes[:, :, None, 2:]
    half_size = (bottom_right - top_left).clamp(min=_MIN_SIDE_PX) / 2
    is_inside = ((points - (top_left + bottom_right) / 2).abs() < half_size).all(3) & (
        batch.class_ids >= 0
    )[..., None]
    low, high = boxes[:, None, :, :2], boxes[:, None, :, 2:]
    intersection = _compute_area(torch.minimum(bottom_right, high) - torch.maximum(top_left, low))
    iou = (
        intersection
        / (
            _compute_area(bottom_right - top_left)
            + _compute_area(high - low)
            - intersection
            + _EPSILON
        )
        * is_inside
    )
    species = batch.class_ids.clamp(min=0)[..., None].expand_as(iou)
    alignment = logits.transpose(1, 2).sigmoid().gather(1, species).sqrt() * iou**4

    is_selected = (alignment >= alignment.topk(_ANCHORS_PER_ANIMAL).values[..., -1:]) & (
        alignment > 0
    )
    target_indices = (iou * is_selected).argmax(1, keepdim=True)
    is_selected &= target_indices == torch.arange(iou.shape[1], device=iou.device)[:, None]
    alignment = alignment * is_selected
    # Cap the target score when the best IoU is below 0.3.
    max_scores = ((iou * is_selected).amax(2, keepdim=True) / 0.3).clamp(max=1)
    target_scores = alignment * max_scores / (alignment.amax(2, keepdim=True) + _EPSILON)
    return target_indices[:, 0], target_scores.amax(1)


def _compute_area(sides: Tensor) -> Tensor:
    sides = sides.clamp(min=0)
    return sides[..., 0] * sides[..., 1]
