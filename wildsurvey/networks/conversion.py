"""Convert a torch network to OpenVINO, in float or INT8."""

import contextlib
import copy
import io
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import openvino as ov
import torch
from openvino import opset13
from openvino.preprocess import PrePostProcessor
from torch import nn
from torch.export import Dim, export
from ultralytics.nn.modules import Detect
lazy import nncf
lazy from nncf.quantization.range_estimator import RangeEstimatorParametersSet

from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.config import SCREENER_REDUCTION, STRIDE_PX
from wildsurvey.networks.model_files import CLASSIFIER_FILE, OPENVINO_FILE, SCREENER_FILE
from wildsurvey.networks.screener import Screener
from wildsurvey.networks.weights import TileNetwork
from wildsurvey.values import Pixels

CALIBRATION_BATCH_SIZE = 8
_MAX_CELLS = 256
_MIN_ANIMAL_SCORE = 0.2
_WEIGHT_LEVELS = 63.5
"""Steps from zero to a filter's largest weight, in NNCF's seven-bit quantisation."""


def export_openvino(
    network: TileNetwork,
    output_directory: Path,
    calibration: Sequence[Pixels] = (),
    is_batched: bool = False,
) -> None:
    """Write a model that takes one uint8 tile of any size, or several if `is_batched`.

    It is INT8 if there are `calibration` crops.
    """
    model = _convert_to_openvino(_round_filters(network) if calibration else network, is_batched)
    if calibration:
        # Many small crops have no animal, so their mean range would clip the animals' activations.
        model = quantise_model(model, calibration, use_full_range=True)
        _correct_score_bias(model, network, calibration)
    _save_with_uint8_input(model, output_directory / OPENVINO_FILE)


def export_classifier(network: CropClassifier, directory: Path, crops: Pixels) -> None:
    """Write the second stage in INT8, calibrated on `crops` (N, side, side, 4)."""
    _silence_nncf()
    batches = np.split(crops, len(crops) // CALIBRATION_BATCH_SIZE)
    example = torch.zeros(batches[0].shape).permute(0, 3, 1, 2).contiguous()
    with torch.no_grad():
        program = export(copy.deepcopy(network).cpu().eval(), (example,))
    model = ov.convert_model(program, input=list(example.shape))
    # Quantising the stem and the residual stream too makes the logits' error four times as large.
    operations = {operation: operation.get_type_name() for operation in model.get_ordered_ops()}
    stem = next(operation for operation, name in operations.items() if name == "Convolution")
    float_names = [
        operation.get_friendly_name()
        for operation, name in operations.items()
        if operation is stem or name in ("MVN", "Add", "Multiply", "Gelu")
    ]
    model = quantise_model(model, batches, float_names, preset=nncf.QuantizationPreset.MIXED)
    _save_with_uint8_input(model, directory / CLASSIFIER_FILE)


def export_screener(network: Screener, directory: Path, crops: Sequence[Pixels]) -> None:
    """Write the screener in INT8 for one uint8 tile of any size, calibrated on `crops`.

    The caller reduces each tile by `SCREENER_REDUCTION`, which OpenCV does faster than OpenVINO.
    """
    layers = copy.deepcopy(nn.Sequential(network.features, network.head)).eval()
    with torch.no_grad():
        next(layers.parameters()).div_(255)
    scale = 1 / SCREENER_REDUCTION
    reduced_crops = [
        np.asarray(cv2.resize(crop, None, fx=scale, fy=scale), np.uint8) for crop in crops
    ]
    model = quantise_model(_convert_to_openvino(layers), reduced_crops, use_full_range=True)
    _save_with_uint8_input(model, directory / SCREENER_FILE)


@torch.no_grad()
def _round_filters(network: nn.Module) -> nn.Module:
    """Return a copy whose weights lie on the INT8 grid, with each kernel's sum kept (Guo et al.
    2022).

    Rounding each weight to the nearest step changes those sums, which biases the scores on evenly
    bright ground such as sand.
    """
    network = copy.deepcopy(network)
    for module in network.modules():
        if isinstance(module, nn.Conv2d) and module.kernel_size != (1, 1):
            weights = module.weight.flatten(2)
            step = weights.abs().amax((1, 2), keepdim=True).clamp(min=1e-12) / _WEIGHT_LEVELS
            levels = weights / step
            # The largest weight defines the step, so the weights near it are left as they are.
            is_free = levels.abs() < int(_WEIGHT_LEVELS)
            floors = torch.where(is_free, levels.floor(), levels)
            remainders = levels - floors
            ranks = remainders.argsort(2, descending=True).argsort(2)
            levels = floors + (ranks < remainders.sum(2, keepdim=True).round())
            module.weight.copy_((levels * step).view_as(module.weight))
    return network


def _correct_score_bias(model: ov.Model, network: TileNetwork, crops: Sequence[Pixels]) -> None:
    """Offset the INT8 `model`'s logits so that on animals their mean is that of `network`.

    NNCF's own correction averages over all anchors, nearly all of which are background.
    """
    compiled = ov.Core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    batches = np.array(crops, np.float32).transpose(0, 3, 1, 2)[:, None]
    with torch.no_grad():
        expected = torch.cat([network(torch.from_numpy(batch))[:, 4:] for batch in batches])
    actual = torch.from_numpy(np.concatenate([compiled(batch)[0][:, 4:] for batch in batches]))
    errors = (expected.logit(1e-6) - actual.logit(1e-6))[expected > _MIN_ANIMAL_SCORE]
    if len(errors):
        *_, sigmoid = (op for op in model.get_ordered_ops() if op.get_type_name() == "Sigmoid")
        offset = opset13.constant(np.float32(errors.mean().item()))
        sigmoid.input(0).replace_source_output(
            opset13.add(sigmoid.input_value(0), offset).output(0)
        )


def _save_with_uint8_input(model: ov.Model, path: Path) -> None:
    """Save `model` with preprocessing that accepts uint8 pixels in NHWC order."""
    preprocessor = PrePostProcessor(model)
    preprocessor.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    preprocessor.input().model().set_layout(ov.Layout("NCHW"))
    ov.save_model(preprocessor.build(), path, compress_to_fp16=False)


def _convert_to_openvino(network: nn.Module, is_batched: bool = False) -> ov.Model:
    network = copy.deepcopy(network).cpu()
    for module in network.modules():
        if isinstance(module, Detect):
            # The export cannot read a number out of a tensor, as the head does for each stride.
            module.stride = module.stride.tolist()  # type: ignore[assignment]
    dynamic_dimensions: dict[int, object] = {
        axis: STRIDE_PX * Dim(f"cells_{axis}", min=2, max=_MAX_CELLS) for axis in (2, 3)
    }
    if is_batched:
        dynamic_dimensions[0] = Dim("batch")
    example = torch.zeros(2 if is_batched else 1, 3, 256, 288)
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # Warns of the head's cached anchors.
        program = export(network, (example,), dynamic_shapes=(dynamic_dimensions,))
    return ov.convert_model(program, input=[-1 if is_batched else 1, 3, -1, -1])


def quantise_model(
    model: ov.Model,
    crops: Sequence[Pixels],
    float_names: Sequence[str] = (),
    preset: nncf.QuantizationPreset | None = None,
    use_full_range: bool = False,
) -> ov.Model:
    """Return `model` in INT8, except for the operations in `float_names`.

    Each of `crops` is one calibration image or batch, channels last. By default an activation's
    range is the mean of the crops' ranges; with `use_full_range` it is their union.
    """
    _silence_nncf()
    samples = nncf.Dataset(
        crops, lambda crop: np.array(crop, np.float32, ndmin=4).transpose(0, 3, 1, 2)
    )
    # Seven-bit weights cannot saturate the 16-bit sums of AVX2 processors without VNNI.
    advanced = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
    if use_full_range:
        advanced.activations_range_estimator_params = RangeEstimatorParametersSet.MINMAX
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws its progress bars on stdout.
        return nncf.quantize(
            model,
            samples,
            preset=preset,
            subset_size=len(crops),
            ignored_scope=nncf.Scope(
                names=[*_list_decoding_operations(model), *float_names], validate=False
            ),
            advanced_parameters=advanced,
        )


def _silence_nncf() -> None:
    # Importing NNCF makes torch look for a CUDA compiler, which nothing here needs.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    nncf.set_log_level(logging.ERROR)


def _list_decoding_operations(model: ov.Model) -> list[str]:
    """Return the names of operations after the last convolutions; INT8 cannot represent pixel
    positions.
    """
    names: set[str] = set()
    pending = list(model.get_results())
    while pending:
        node = pending.pop()
        if node.get_friendly_name() in names or node.get_type_name() == "ShapeOf":
            continue
        if node.get_type_name() != "Convolution" or "dfl" in node.get_friendly_name():
            names.add(node.get_friendly_name())
            pending.extend(value.get_node() for value in node.input_values())
    return sorted(names)
