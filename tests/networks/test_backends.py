import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from ultralytics.nn.tasks import DetectionModel

from tests.release.pinned import FIXTURES
from wildsurvey.errors import ModelError
from wildsurvey.networks import backends, cpu
from wildsurvey.networks.backends import Detector, load_detector
from wildsurvey.networks.model_files import read_model_info, resolve_model_path


def test_int8_backend_matches_float_backend(herd):
    openvino_result, torch_result = (
        load_detector(resolve_model_path(None), name).predict(herd[0])
        for name in ("openvino", "torch")
    )
    is_confident = torch_result[4:].max(axis=0) > 0.3
    assert is_confident.sum() > 30
    assert np.abs(openvino_result[:4] - torch_result[:4])[:, is_confident].mean() < 1
    assert np.abs(openvino_result[4:] - torch_result[4:])[:, is_confident].mean() < 0.02


@pytest.mark.parametrize(
    ("design", "is_fused"),
    [("yolo11n.yaml", False), ("yolo26n.yaml", False), ("yolo26n.yaml", True)],
)
def test_ultralytics_model_returns_all_anchors(design, is_fused, herd, tmp_path):
    network = DetectionModel(design, nc=2, verbose=False)
    if is_fused:
        network.model[-1].end2end = True
        assert network.fuse(verbose=False).model[-1].cv2 is None
    network.names = {0: "kob", 1: "zebra"}
    torch.save({"model": network, "train_args": {"imgsz": 512}}, tmp_path / "best.pt")
    tile = np.ascontiguousarray(herd[0][:320, :480])
    openvino_detector, torch_detector = (
        load_detector(tmp_path / "best.pt", name) for name in ("openvino", "torch")
    )
    assert (openvino_detector.info.classes, openvino_detector.info.crop_px) == (
        ("kob", "zebra"),
        512,
    )
    assert openvino_detector.predict(tile).shape == (6, 40 * 60 + 20 * 30 + 10 * 15)
    assert openvino_detector.predict(tile) == pytest.approx(torch_detector.predict(tile), abs=0.05)


def test_model_with_stride_of_64_px_is_rejected(tmp_path):
    network = DetectionModel("yolov8n-p6.yaml", nc=2, verbose=False)
    torch.save({"model": network}, tmp_path / "best.pt")
    with pytest.raises(ModelError, match=r"best\.pt has a stride of 64 px.*standard YOLO"):
        load_detector(tmp_path / "best.pt")


@pytest.mark.parametrize(
    ("half_output", "float_output", "expected_backend"),
    [
        (0.5, 0.5, "half"),
        (np.nan, 0.5, "float"),
        (np.nan, np.nan, "OpenVINO on the CPU"),
        (None, None, "OpenVINO on the CPU"),
    ],
)
def test_gpu_that_fails_trial_tile_is_not_used(
    half_output, float_output, expected_backend, monkeypatch
):
    """An output of None stands for a GPU for which torch has no kernels."""

    def load_mock_gpu(model, device, use_half):
        def predict(tile):
            if (output := half_output if use_half else float_output) is None:
                raise RuntimeError("CUDA error: no kernel image is available")
            return np.full((5, 10), output)

        return Detector(read_model_info(model), predict, 1, "half" if use_half else "float")

    monkeypatch.setattr(backends, "_has_cuda", lambda: True)
    monkeypatch.setattr(backends, "_load_torch", load_mock_gpu)
    assert load_detector(FIXTURES / "model").backend == expected_backend


class PicklePayload:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_load_detector_does_not_execute_pickled_code(tmp_path):
    torch.save({"model": PicklePayload(tmp_path / "ran")}, tmp_path / "bad.pt")
    with pytest.raises(ModelError, match=r"bad\.pt"):
        load_detector(tmp_path / "bad.pt")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("content", [b"", b"not a model"])
def test_load_detector_rejects_corrupt_checkpoint(content, tmp_path):
    (tmp_path / "bad.pt").write_bytes(content)
    with pytest.raises(ModelError, match=r"bad\.pt"):
        load_detector(tmp_path / "bad.pt")


@pytest.mark.parametrize(
    ("part", "backend"),
    [
        ("model.json", "auto"),
        ("classifier.xml", "openvino"),
        ("openvino.xml", "openvino"),
        ("screener.xml", "openvino"),
        ("weights.safetensors", "torch"),
    ],
)
def test_load_detector_error_names_corrupt_file(part, backend, tmp_path):
    shutil.copytree(resolve_model_path(None), tmp_path / "model")
    (tmp_path / "model" / part).write_text("{")
    with pytest.raises(ModelError, match=part):
        load_detector(tmp_path / "model", backend)


def predict_with_dynamic_and_static_shape(model_directory, pixels, monkeypatch):
    monkeypatch.setattr(cpu, "_STATIC_SHAPE_THRESHOLD_PIXELS", 2 * 1024 * 768)
    network = cpu.CpuNetwork(model_directory / "openvino.xml")
    first, second = network.predict(pixels), network.predict(pixels)
    assert list(network._static_models) == [pixels.shape]
    return first, second


def test_static_shape_compilation_preserves_output_of_released_model(herd, monkeypatch):
    outputs = predict_with_dynamic_and_static_shape(FIXTURES / "model", herd[0], monkeypatch)
    assert np.array_equal(*outputs)


def test_static_shape_compilation_changes_shipped_model_only_by_rounding(herd, monkeypatch):
    """The two sets of kernels may round an activation to adjacent INT8 levels."""
    first, second = predict_with_dynamic_and_static_shape(
        resolve_model_path(None), herd[0], monkeypatch
    )
    assert np.abs(first[4] - second[4]).max() < 0.02
    assert np.abs(first[:4] - second[:4])[:, first[4] > 0.05].max() < 1
