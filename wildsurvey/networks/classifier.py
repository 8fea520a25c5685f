"""The second stage: a network that verifies, refines and names one candidate box from its crop."""

from typing import Any, cast

import torch
from torch import Tensor, nn
lazy import timm

from wildsurvey.networks.config import STRIDE_PX, ClassifierConfig

_IMAGENET_MEAN, _IMAGENET_STD = 115.0, 58.0
_REDUCED_CHANNELS, _HIDDEN_CHANNELS = 128, 256


class CropClassifier(nn.Module):
    """Map crops (N, 4, side, side) in 0..255 to outputs (N, 5 + `class_count`).

    The input channels are RGB and a mask of the candidate box, which identifies the subject in a
    dense herd. The output columns are the objectness logit, four box offsets (see
    `apply_box_offsets`) and one logit per class.
    """

    def __init__(self, config: ClassifierConfig, class_count: int) -> None:
        super().__init__()
        self.config = config
        self.backbone: Any = timm.create_model(
            config.architecture, in_chans=4, num_classes=0, global_pool=""
        )
        channel_count = cast(int, self.backbone.num_features)
        # The feature map is flattened, not pooled, because the box offsets depend on position.
        self.neck = nn.Sequential(
            nn.Conv2d(channel_count, _REDUCED_CHANNELS, 1, bias=False),
            nn.BatchNorm2d(_REDUCED_CHANNELS),
            nn.ReLU(),
            nn.Flatten(),
            nn.Linear(_REDUCED_CHANNELS * (config.input_px // STRIDE_PX) ** 2, _HIDDEN_CHANNELS),
            nn.ReLU(),
        )
        self.box_head = nn.Linear(_HIDDEN_CHANNELS, 5)
        self.species_head = nn.Linear(_HIDDEN_CHANNELS, class_count)

    def load_backbone(self, rgb_weights: dict[str, Tensor]) -> None:
        """Load pretrained RGB weights. The mask channel's filters start at zero."""
        weights = self.backbone.state_dict()
        for name, tensor in weights.items():
            pretrained = rgb_weights[name]
            if pretrained.shape != tensor.shape:
                pretrained = torch.cat([pretrained, torch.zeros_like(pretrained[:, :1])], 1)
            tensor.copy_(pretrained)

    def compute_feature_maps(self, crops: Tensor) -> Tensor:
        """Return the backbone's output at stride 32."""
        normalised = (crops.to(self.box_head.weight.dtype) - _IMAGENET_MEAN) / _IMAGENET_STD
        feature_maps: Tensor = self.backbone.forward_features(normalised)
        return feature_maps

    def forward(self, crops: Tensor) -> Tensor:
        features = self.neck(self.compute_feature_maps(crops))
        return torch.cat([self.box_head(features), self.species_head(features)], 1)
