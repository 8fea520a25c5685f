"""SE-YOLO: an ELAN network with squeeze-and-excitation, under an Ultralytics head."""

from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F  # noqa: N812
from ultralytics.nn.modules import Conv, Detect

from wildsurvey.networks.blocks import Elan, PooledDown, PyramidPool, SqueezeExcite
from wildsurvey.networks.config import STRIDE_PX, NetworkConfig


class _Head(Detect):
    """Ultralytics sets `Detect.legacy` for the whole process when it builds an older YOLO."""

    legacy = False


class SeYolo(nn.Module):
    """Maps RGB in 0..1, channels first, to the output of an Ultralytics `Detect` head."""

    def __init__(self, config: NetworkConfig, class_count: int) -> None:
        super().__init__()
        self.config = config
        self.stem, channels = _build_stem(config)
        self.stages = nn.ModuleList()
        for level, (hidden_channels, out_channels) in enumerate(config.stages):
            layers: list[nn.Module] = []
            if level > 0:
                reduced = channels if config.pooled_paths else out_channels
                layers.append(_build_downsampler(config, channels, reduced))
                channels = reduced
            layers.append(Elan(channels, hidden_channels, out_channels, config.branch_depth))
            if level < 3 and config.squeeze_excite:
                layers.append(SqueezeExcite(out_channels, stride_px=4 << level))
            self.stages.append(nn.Sequential(*layers))
            channels = out_channels

        fine, medium = config.neck
        coarse = 2 * medium if config.pooled_paths else channels
        self.top = PyramidPool(channels, coarse) if config.pooled_paths else nn.Identity()
        self.to_middle = _TopDown(config, coarse, config.stages[2][1], medium)
        self.to_fine = _TopDown(config, medium, config.stages[1][1], fine)
        widths = (fine, medium, coarse)[: config.head_levels]
        self.downs = nn.ModuleList(_build_downsampler(config, a, b) for a, b in pairwise(widths))
        self.merges = nn.ModuleList(
            Elan(2 * width, width // 2, width, config.branch_depth) for width in widths[1:]
        )
        self.head = _Head(class_count, reg_max=config.box_bins, ch=widths)
        self.head.stride = torch.tensor([8.0, 16.0, 32.0][: config.head_levels])
        Detect.bias_init(self.head)
        for module in self.modules():
            if isinstance(module, Conv):
                module.act = nn.ReLU(True) if config.activation == "relu" else nn.SiLU(True)

    def set_pooling_window(self, window_px: int | None) -> None:
        """Set the pooling window of every squeeze-and-excitation block. None pools globally."""
        for module in self.modules():
            if isinstance(module, SqueezeExcite):
                module.window_cells = None if window_px is None else window_px // STRIDE_PX | 1

    def forward(self, images: Tensor) -> Any:
        features = [self.stem(images)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        coarse = self.top(features[4])
        medium = self.to_middle(coarse, features[3])
        levels = [self.to_fine(medium, features[2])]
        for down, merge, lateral in zip(self.downs, self.merges, (medium, coarse), strict=False):
            levels.append(merge(torch.cat([down(levels[-1]), lateral], 1)))
        return self.head(levels)


class _TopDown(nn.Module):
    """Upsample a coarser feature level and merge it with the next finer one."""

    def __init__(self, config: NetworkConfig, coarser: int, finer: int, out_channels: int) -> None:
        super().__init__()
        self.reduce = Conv(coarser, out_channels // 2)
        self.merge = Elan(
            out_channels // 2 + finer, out_channels // 2, out_channels, config.branch_depth
        )

    def forward(self, coarser: Tensor, finer: Tensor) -> Tensor:
        upsampled = F.interpolate(self.reduce(coarser), scale_factor=2.0)
        merged: Tensor = self.merge(torch.cat([upsampled, finer], 1))
        return merged


def _build_stem(config: NetworkConfig) -> tuple[nn.Sequential, int]:
    """Return the network's first convolutions, and their output channel count."""
    stem, channels = nn.Sequential(), 3
    for out_channels, kernel, stride in config.stem:
        stem.append(Conv(channels, out_channels, kernel, stride, p=(kernel - stride + 1) // 2))
        channels = out_channels
    return stem, channels


def _build_downsampler(config: NetworkConfig, in_channels: int, out_channels: int) -> nn.Module:
    return (
        PooledDown(in_channels, out_channels)
        if config.pooled_paths
        else Conv(in_channels, out_channels, 3, 2)
    )
