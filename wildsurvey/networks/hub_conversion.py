"""Convert a Hugging Face vision model to OpenVINO, with its own pre-processing inside."""

import contextlib
import io
import logging
import warnings
from pathlib import Path
from typing import cast

import nncf
import numpy as np
import openvino as ov
import torch
import transformers
from openvino.preprocess import PrePostProcessor
from PIL import Image
from safetensors import SafetensorError
from sklearn.datasets import load_sample_images
from timm.data.imagenet_info import ImageNetInfo
from torch import Tensor, nn

from wildsurvey.errors import ModelError
from wildsurvey.networks.conversion import quantise_model
from wildsurvey.networks.pretrained import CLASSIFIER_HEAD_FILE
from wildsurvey.resources import SAMPLE
from wildsurvey.values import Pixels

_IMAGENET_MEAN = torch.tensor([123.675, 116.28, 103.53])[:, None, None]
_IMAGENET_SD = torch.tensor([58.395, 57.12, 57.375])[:, None, None]
_CALIBRATION_SIZE = (384, 288)
_MODEL_CLASS_NAMES = {
    "detr": "DetrForObjectDetection",
    "dinov2": "Dinov2Model",
    "timm_wrapper": "TimmWrapperForImageClassification",
}
_ANIMAL_SYNSETS = range(1_313_093, 2_665_985)
"""The WordNet 3.0 offsets of the `noun.animal` file."""


class _ImageNetwork(nn.Module):
    """A network that takes pixel values from 0 to 255, and returns one tensor."""

    def __init__(self, network: nn.Module, model_type: str) -> None:
        super().__init__()
        self.network, self.model_type = network, model_type

    def forward(self, pixels: Tensor) -> Tensor:
        """Normalise `pixels` (0 to 255), and return the model type's features or boxes."""
        outputs = self.network((pixels - _IMAGENET_MEAN) / _IMAGENET_SD)
        if self.model_type == "timm_wrapper":
            return cast("Tensor", outputs)
        if self.model_type == "detr":
            # A row for each of DETR's queries: centre and size as fractions, then the logits.
            return torch.cat([outputs.pred_boxes, outputs.logits], -1)
        # The class token, then a token for each patch in row-major order.
        return cast("Tensor", outputs.last_hidden_state)


def export_pretrained(model_directory: Path, output_path: Path) -> None:
    """Write a model that takes one uint8 RGB image. Only safetensors are read, and no code.

    DETR's convolutions and the other networks' weights become INT8, which at least doubles their
    speed. A timm classifier outputs its pooled features, and its last layer is written to
    `CLASSIFIER_HEAD_FILE` beside `output_path`.
    """
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(model_directory, local_files_only=True)
        model_class = getattr(transformers, _MODEL_CLASS_NAMES[config.model_type])
        network = model_class.from_pretrained(
            model_directory, local_files_only=True, use_safetensors=True
        )
    except (OSError, KeyError, ValueError, RuntimeError, SafetensorError) as error:
        raise ModelError(
            f"The model in {model_directory} is damaged. Delete that folder, and download it again."
        ) from error
    if config.model_type == "timm_wrapper":
        network = network.timm_model
        _save_animal_head(network.get_classifier(), output_path.with_name(CLASSIFIER_HEAD_FILE))
        network.reset_classifier(0)
    model = _convert_module(_ImageNetwork(network, config.model_type))
    preprocessor = PrePostProcessor(
        quantise_model(model, _load_calibration_images())
        if config.model_type == "detr"
        else _compress_weights(model)
    )
    preprocessor.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    preprocessor.input().model().set_layout(ov.Layout("NCHW"))
    ov.save_model(preprocessor.build(), output_path)


def _save_animal_head(layer: nn.Linear, output_path: Path) -> None:
    """Write the rows of an ImageNet-22k classifier's last `layer` whose classes are animals."""
    info = ImageNetInfo("imagenet-22k")
    labels = map(info.index_to_label_name, range(layer.out_features))
    synsets = np.array([int(label.removeprefix("n")) for label in labels])
    rows = np.flatnonzero(np.isin(synsets, _ANIMAL_SYNSETS))
    np.savez(
        output_path,
        weights=layer.weight.detach().numpy()[rows],
        biases=layer.bias.detach().numpy()[rows],
        synsets=synsets[rows],
        lemmas=[info.index_to_description(row) for row in rows.tolist()],
    )


def _convert_module(module: nn.Module) -> ov.Model:
    """Return `module` as an OpenVINO model that accepts any image height and width."""
    example = torch.zeros(1, 3, 224, 448)
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # They concern the libraries' own code.
        dynamic_shapes = [dict.fromkeys((2, 3), torch.export.Dim.AUTO)]
        return ov.convert_model(
            torch.export.export(module.eval(), (example,), dynamic_shapes=dynamic_shapes)
        )


def _compress_weights(model: ov.Model) -> ov.Model:
    """Return `model` with INT8 weights. OpenVINO quantises its activations at run time."""
    nncf.set_log_level(logging.ERROR)
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF draws its progress bars on stdout.
        return nncf.compress_weights(model, mode=nncf.CompressWeightsMode.INT8_SYM)


def _load_calibration_images() -> list[Pixels]:
    """Return scikit-learn's two sample photos in colour and greyscale, and two
    bundled trap photos.
    """
    real_photos = [Image.fromarray(pixels) for pixels in load_sample_images().images]
    synthetic_photos = map(Image.open, sorted(SAMPLE.glob("traps/cards/Ford/**/*.JPG"))[1:20:18])
    photos = (*real_photos, *(photo.convert("L") for photo in real_photos), *synthetic_photos)
    return [np.asarray(photo.convert("RGB").resize(_CALIBRATION_SIZE)) for photo in photos]
