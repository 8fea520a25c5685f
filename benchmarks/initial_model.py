"""Write the two-stage model from which the shipped one is trained.

    python benchmarks/initial_model.py OUTPUT_DIRECTORY [--first-stage MODEL]

The classifier's backbone has ImageNet weights, which are downloaded from Hugging Face. The
screener is random. The first stage is random too, or is that of the single-stage `--first-stage`
model, made class-agnostic. Pass the result to `wildsurvey train --from`.
"""

import argparse
from pathlib import Path

import safetensors.torch
from huggingface_hub import hf_hub_download

from wildsurvey.networks.classifier import CropClassifier
from wildsurvey.networks.config import ClassifierConfig, read_config
from wildsurvey.networks.model_files import ModelInfo, write_model_info
from wildsurvey.networks.screener import Screener
from wildsurvey.networks.se_yolo import SeYolo
from wildsurvey.networks.weights import Networks, load_networks, save_weights

BACKBONE_REPOSITORY = "timm/convnext_pico.d1_in1k"
CROP_PX = 160


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--first-stage", type=Path)
    options = parser.parse_args()
    detector = SeYolo(read_config("nano"), class_count=1)
    if options.first_stage:
        weights = load_networks(options.first_stage)[0].detector.state_dict()
        for key in ("head.cv3.0.2.weight", "head.cv3.0.2.bias"):
            weights[key] = weights[key].mean(0, keepdim=True)
        detector.load_state_dict(weights)
    classifier = CropClassifier(ClassifierConfig(), class_count=1)
    weights_path = hf_hub_download(BACKBONE_REPOSITORY, "model.safetensors")
    classifier.load_backbone(safetensors.torch.load_file(weights_path))
    options.output_directory.mkdir(parents=True)
    save_weights(Networks(detector, classifier, Screener()), options.output_directory)
    info = ModelInfo(
        classes=("animal",),
        confidence=0.5,
        crop_px=CROP_PX,
        network=detector.config,
        classifier=classifier.config,
        has_screener=True,
    )
    write_model_info(options.output_directory, info)


if __name__ == "__main__":
    main()
