"""Train the shipped architecture and its baselines with equal data and time, and score them.

    python benchmarks/baselines.py train DATA.yaml OUT --minutes 4 [--only NAME ...]
    python benchmarks/baselines.py score DATA.yaml OUT

Training uses a GPU if available. Scoring runs on the CPU: SE-YOLO in INT8, YOLO11n in float. Each
model is scored at its own optimal confidence threshold.

se-yolo       the `nano` size
no-se         the same, without its SE blocks
yolo11n       from scratch, with the Ultralytics trainer and augmentation
yolo11n-ours  from scratch, with WildSurvey's loop, loss and crops, so only the network differs
"""

import argparse
import math
import shutil
import tempfile
from collections import deque
from dataclasses import replace
from pathlib import Path

import torch

from wildsurvey.networks import model_files
from wildsurvey.networks.backends import load_detector
from wildsurvey.networks.config import read_config
from wildsurvey.networks.se_yolo import SeYolo
from wildsurvey.networks.weights import Networks, save_weights
from wildsurvey.training.augmentation.crops import CropSampler
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.training.engine.finishing import finish_model
from wildsurvey.training.engine.fitting import fit_network
from wildsurvey.training.evaluation.prediction import predict_split

MODEL_NAMES = ("se-yolo", "no-se", "yolo11n", "yolo11n-ours")
CROP_PX = 224
TILE_PX = 384
"""Side length of the majority of training images."""


def run_training(network, sampler, duration_s):
    last_step = deque(fit_network(network, sampler, duration_s), maxlen=1)[0]
    print(f"{last_step.crop_count:,} crops", flush=True)
    return last_step.network


def train_se_yolo(output_directory, classes, sampler, duration_s, squeeze_excite):
    config = read_config("nano").model_copy(update={"squeeze_excite": squeeze_excite})
    output_directory.mkdir()
    save_weights(
        Networks(run_training(SeYolo(config, len(classes)), sampler, duration_s)), output_directory
    )
    info = model_files.ModelInfo(
        classes=classes, confidence=0.5, crop_px=CROP_PX, network=config, resolution_m=(0.028, 0.05)
    )
    model_files.write_model_info(output_directory, info)


def train_yolo_with_wildsurvey(output_path, classes, sampler, duration_s):
    from ultralytics.nn.tasks import DetectionModel

    network = run_training(
        DetectionModel("yolo11n.yaml", nc=len(classes), verbose=False), sampler, duration_s
    )
    network.names = dict(enumerate(classes))
    torch.save({"model": network.cpu().half(), "train_args": {"imgsz": CROP_PX}}, output_path)


def train_yolo_with_ultralytics(output_path, data_yaml, duration_s):
    from ultralytics import YOLO

    with tempfile.TemporaryDirectory() as temporary_directory:
        yolo = YOLO("yolo11n.yaml")
        settings = {"imgsz": TILE_PX, "batch": 64, "workers": 8, "cache": "ram", "flipud": 0.5}
        yolo.train(
            data=data_yaml,
            time=duration_s / 3600,
            val=False,
            plots=False,
            project=temporary_directory,
            **settings,
        )
        print(f"{yolo.trainer.epoch + 1} epochs", flush=True)
        shutil.copy(yolo.trainer.last, output_path)


def train_models(data_yaml, output_directory, model_names, duration_s):
    split = read_split(data_yaml, "train")
    sampler = CropSampler(split.images, CROP_PX, seed=0)
    sampler.cache.preload()
    output_directory.mkdir(parents=True, exist_ok=True)
    for name in model_names:
        print(name, end=": ", flush=True)
        torch.manual_seed(0)
        sampler.set_labels(split.images)
        if name == "yolo11n":
            train_yolo_with_ultralytics(output_directory / f"{name}.pt", data_yaml, duration_s)
        elif name == "yolo11n-ours":
            train_yolo_with_wildsurvey(
                output_directory / f"{name}.pt", split.classes, sampler, duration_s
            )
        else:
            train_se_yolo(
                output_directory / name, split.classes, sampler, duration_s, name == "se-yolo"
            )


def score_models(data_yaml, output_directory, model_names):
    validation, new_sites = read_split(data_yaml, "val"), read_split(data_yaml, "test")
    print("model           F1  mAP50  mAP50-95  F1 at new sites, any species")
    for name in model_names:
        model_path = output_directory / (f"{name}.pt" if name.startswith("yolo") else name)
        if model_path.is_dir():
            sampler = CropSampler(read_split(data_yaml, "train").images, CROP_PX, seed=0)
            finish_model(model_path, sampler, validation, math.inf)
        detector = load_detector(model_path, "openvino")
        predictions = predict_split(validation, detector)
        scores = replace(
            predictions, confidence=predictions.compute_metrics().best_confidence
        ).compute_metrics()
        new_site_scores = predict_split(new_sites, detector, scores.confidence).compute_metrics()
        print(
            f"{name:13}{scores.f1:.3f}  {scores.map50:.3f}  {scores.map50_95:8.3f}",
            f" {new_site_scores.f1_any_species:.3f}",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("train", "score"))
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=4)
    parser.add_argument("--only", nargs="+", choices=MODEL_NAMES, default=MODEL_NAMES)
    options = parser.parse_args()
    if options.action == "train":
        train_models(options.data.resolve(), options.out, options.only, 60 * options.minutes)
    else:
        score_models(options.data, options.out, options.only)


if __name__ == "__main__":
    main()
