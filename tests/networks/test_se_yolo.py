import pytest
import torch

from wildsurvey.networks.blocks import Elan, SqueezeExcite
from wildsurvey.networks.config import read_config
from wildsurvey.networks.se_yolo import SeYolo


@pytest.mark.parametrize(
    ("size", "anchors", "millions"), [("nano", 64, (0.4, 1)), ("paper", 64 + 16 + 4, (25, 40))]
)
def test_se_yolo_has_se_blocks_after_first_three_stages(size, anchors, millions):
    network = SeYolo(read_config(size), 6).eval()
    assert [type(stage[-1]) for stage in network.stages] == [SqueezeExcite] * 3 + [Elan]
    assert millions[0] < sum(p.numel() for p in network.parameters()) / 1e6 < millions[1]
    assert network(torch.rand(1, 3, 64, 64))[0].shape == (1, 4 + 6, anchors)


def test_windowed_squeeze_excite_matches_global_pooling_on_crop():
    torch.manual_seed(0)
    block = SqueezeExcite(16, stride_px=32)
    crop = torch.rand(1, 16, 7, 7)
    tile = torch.cat([crop, 9 * torch.rand(1, 16, 7, 50)], dim=3)
    crop_output = block(crop)[..., 3, 3]
    assert not torch.allclose(block(tile)[..., 3, 3], crop_output, atol=1e-3)
    block.window_cells = 7
    assert torch.allclose(block(tile)[..., 3, 3], crop_output, atol=1e-6)


def test_head_layout_is_unaffected_by_building_older_yolo(monkeypatch):
    expected_keys = SeYolo(read_config("nano"), 1).state_dict().keys()
    monkeypatch.setattr("ultralytics.nn.modules.Detect.legacy", True)
    assert SeYolo(read_config("nano"), 1).state_dict().keys() == expected_keys
