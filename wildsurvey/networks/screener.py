"""The screener: a network, a fifteenth of SE-YOLO's cost, that rules out empty ground."""

from torch import Tensor, nn
from torch.nn import functional as F  # noqa: N812

from wildsurvey.networks.config import SCREENER_REDUCTION

_LAYERS = ((16, 2), (24, 2), (48, 2), (40, 1), (32, 1))
"""Output channels and stride of each 3x3 convolution."""
_INITIAL_LOGIT = -3.0


class Screener(nn.Module):
    """Map RGB images (N, 3, height, width) in 0..1 to two logits per cell of `SCREENER_CELL_PX`.

    The first is high where a cell contains an animal's centre, and the second where that animal is
    at least `MIN_LARGE_ANIMAL_PX` long.
    """

    def __init__(self) -> None:
        super().__init__()
        self.features, channel_count = nn.Sequential(), 3
        for out_channels, stride in _LAYERS:
            convolution = nn.Conv2d(channel_count, out_channels, 3, stride, 1, bias=False)
            self.features.extend([convolution, nn.BatchNorm2d(out_channels), nn.ReLU(True)])
            channel_count = out_channels
        self.head = nn.Conv2d(channel_count, 2, 1)
        assert self.head.bias is not None
        nn.init.constant_(self.head.bias, _INITIAL_LOGIT)

    def forward(self, images: Tensor) -> Tensor:
        logits: Tensor = self.head(self.features(F.avg_pool2d(images, SCREENER_REDUCTION)))
        return logits
