"""The building blocks of SE-YOLO."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F  # noqa: N812
from ultralytics.nn.modules import Conv

from wildsurvey.networks.config import STRIDE_PX


class Elan(nn.Module):
    """YOLOv7's efficient layer aggregation block (Wang, Bochkovskiy and Liao 2022)."""

    def __init__(
        self, in_channels: int, hidden_channels: int, out_channels: int, depth: int
    ) -> None:
        super().__init__()
        self.bypass = Conv(in_channels, hidden_channels)
        self.entry = Conv(in_channels, hidden_channels)
        self.branches = nn.ModuleList(
            nn.Sequential(*(Conv(hidden_channels, hidden_channels, 3) for _ in range(depth)))
            for _ in range(2)
        )
        self.merge = Conv(4 * hidden_channels, out_channels)

    def forward(self, features: Tensor) -> Tensor:
        branch_outputs = [self.bypass(features), self.entry(features)]
        for branch in self.branches:
            branch_outputs.append(branch(branch_outputs[-1]))
        merged: Tensor = self.merge(torch.cat(branch_outputs, 1))
        return merged


class SqueezeExcite(nn.Module):
    """Average pool, FC, ReLU, FC, sigmoid, rescale (Hu, Shen and Sun 2018).

    Pooling is global in training. On a tile larger than the training crops, a global mean would
    make scores depend on distant background, and therefore on the tiling. With `window_cells` set,
    each cell is gated by the mean of a crop-sized window around it instead.
    """

    def __init__(self, channels: int, stride_px: int) -> None:
        super().__init__()
        self.cell = STRIDE_PX // stride_px
        self.window_cells: int | None = None
        hidden_channels = max(8, channels // 8)
        self.gate = nn.Sequential(
            nn.Conv2d(channels, hidden_channels, 1),
            nn.ReLU(),
            nn.Conv2d(hidden_channels, channels, 1),
            nn.Sigmoid(),
        )

    def forward(self, features: Tensor) -> Tensor:
        gates: Tensor
        if self.window_cells is None:
            gates = self.gate(F.adaptive_avg_pool2d(features, 1))
        else:
            cells = F.avg_pool2d(features, self.cell)
            means = F.avg_pool2d(
                cells, self.window_cells, 1, self.window_cells // 2, count_include_pad=False
            )
            gates = F.interpolate(self.gate(means), scale_factor=float(self.cell))
        return features * gates


class PooledDown(nn.Module):
    """YOLOv7's MP block: half the channels by max pooling, half by a strided convolution."""

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        half_channels = out_channels // 2
        self.pooled = nn.Sequential(nn.MaxPool2d(2), Conv(in_channels, half_channels))
        self.strided = nn.Sequential(
            Conv(in_channels, half_channels), Conv(half_channels, half_channels, 3, 2)
        )

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([self.pooled(features), self.strided(features)], 1)


class PyramidPool(nn.Module):
    """YOLOv7's SPPCSPC block: max pools of three sizes beside a bypass."""

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        self.bypass = Conv(in_channels, out_channels)
        self.entry = nn.Sequential(
            Conv(in_channels, out_channels),
            Conv(out_channels, out_channels, 3),
            Conv(out_channels, out_channels),
        )
        self.exit = nn.Sequential(
            Conv(4 * out_channels, out_channels), Conv(out_channels, out_channels, 3)
        )
        self.merge = Conv(2 * out_channels, out_channels)

    def forward(self, features: Tensor) -> Tensor:
        entry = self.entry(features)
        pools = [F.max_pool2d(entry, size, 1, size // 2) for size in (5, 9, 13)]
        pooled = self.exit(torch.cat([entry, *pools], 1))
        merged: Tensor = self.merge(torch.cat([pooled, self.bypass(features)], 1))
        return merged
