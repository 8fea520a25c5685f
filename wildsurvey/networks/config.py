"""The sizes of SE-YOLO, as plain data that loads without torch."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from wildsurvey import resources

NetworkSize = Literal["nano", "paper"]

STRIDE_PX = 32
"""The network's maximum stride. Input dimensions must be multiples of it."""
SCREENER_CELL_PX = 16
"""The stride of the screener's output."""
SCREENER_REDUCTION = 2
"""The screener's layers see the image reduced by this factor."""
MIN_LARGE_ANIMAL_PX = 90
"""Animals of at least this length are detected in a reduced copy of the image."""


class NetworkConfig(BaseModel):
    """The architecture parameters of one SE-YOLO size."""

    model_config = ConfigDict(frozen=True)

    stem: tuple[tuple[int, int, int], ...]
    """Channels, kernel and stride of each convolution down to stride 4."""
    stages: tuple[tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int]]
    """Hidden and output channels of the ELAN stages at strides 4, 8, 16 and 32."""
    neck: tuple[int, int]
    """Channels at strides 8 and 16."""
    branch_depth: int
    """Number of 3x3 convolutions in each branch of an ELAN block."""
    head_levels: Literal[1, 3]
    """Predict at stride 8 alone, or at 8, 16 and 32."""
    box_bins: int
    """Bins of each box side's distribution; 1 regresses it directly."""
    activation: Literal["relu", "silu"]
    pooled_paths: bool
    """Whether to use YOLOv7's max-pool paths: MP downsampling and the pyramid pool."""
    squeeze_excite: bool = True
    """False only for the ablation baseline without SE blocks."""


class ClassifierConfig(BaseModel):
    """The second stage of a detector."""

    model_config = ConfigDict(frozen=True)

    architecture: Literal["convnext_pico"] = "convnext_pico"
    """The backbone's name in timm."""
    input_px: int = Field(default=64, ge=64, le=256, multiple_of=STRIDE_PX)
    context_factor: float = Field(default=1.6, ge=1, le=4)
    """Side of a candidate's crop, as a multiple of the longer side of its box."""


def read_config(size: NetworkSize) -> NetworkConfig:
    """Read one of the bundled sizes."""
    path = resources.NETWORK_CONFIGS / f"{size}.json"
    return NetworkConfig.model_validate_json(path.read_bytes())
