import json
import math
import shutil
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
import torch
from PIL import Image

from tests.files import write_dataset, write_raster
from wildsurvey.errors import ModelError
from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.imagery.images import describe_image
from wildsurvey.networks.config import read_config
from wildsurvey.networks.model_files import MODEL_FILES, read_model_info, resolve_model_path
from wildsurvey.networks.se_yolo import SeYolo
from wildsurvey.networks.weights import load_networks
from wildsurvey.training.augmentation import crops
from wildsurvey.training.augmentation.crops import CropSampler
from wildsurvey.training.augmentation.pasting import CopyPasteAugmenter
from wildsurvey.training.datasets.label_errors import EMPTY_BOX
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.training.engine import finishing, session
from wildsurvey.training.engine.fitting import fit_network
from wildsurvey.training.engine.recipes import TRAINING_CONFIGS
from wildsurvey.training.evaluation.prediction import Predictions
from wildsurvey.values import Detections
from wildsurvey.workflows.models import evaluate_model, train_model
from wildsurvey.workflows.scaling import infer_resolution

ONE_BATCH_MINUTES = 1e-6
"""A duration that ends each stage after its first batch, on a computer of any speed."""


def test_augmented_boxes_follow_rotation_and_scale(tmp_path, monkeypatch):
    monkeypatch.setattr(CopyPasteAugmenter, "augment_crop", lambda _, crop: crop)
    monkeypatch.setattr(crops, "augment_appearance", lambda pixels, _: pixels)
    pixels = np.zeros((400, 400, 3), np.uint8)
    pixels[150:170, 100:160] = 255
    Image.fromarray(pixels).save(tmp_path / "a.png")
    image = LabelledImage(
        tmp_path / "a.png", 400, 400, np.array([[100, 150, 160, 170.0]]), np.array([0])
    )
    sampler = CropSampler([image], 224, seed=0)
    checked_count = 0
    for crop in (sampler.sample_crop() for _ in range(60)):
        if len(boxes := crop.boxes) and boxes.min() > 8 and boxes.max() < 216:
            rows, columns = np.nonzero(crop.pixels[..., 1] > 135)
            box_centre = (boxes[0, :2] + boxes[0, 2:]) / 2
            assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(box_centre, abs=0.75)
            checked_count += 1
    assert checked_count > 20


def test_crop_downsampling_is_limited_by_animal_size(tmp_path, monkeypatch):
    factors, coarse_px = [], []
    monkeypatch.setattr(CopyPasteAugmenter, "augment_crop", lambda _, crop: crop)
    monkeypatch.setattr(
        crops, "reduce_resolution", lambda pixels, factor: factors.append(factor) or pixels
    )
    Image.new("RGB", (80, 80)).save(tmp_path / "a.png")
    image = LabelledImage(tmp_path / "a.png", 80, 80, np.array([[30, 35, 44, 45.0]]), np.array([0]))
    sampler = CropSampler([image], 224, seed=0)
    for _ in range(200):
        boxes = sampler.sample_crop().boxes
        if factors and (factor := factors.pop()) > 1:
            coarse_px.append(compute_box_lengths(boxes)[0] / factor)
    assert len(coarse_px) > 20
    assert min(coarse_px) == pytest.approx(9)


def test_evaluate_model_matches_classes_by_name(tmp_path):
    scores, _ = evaluate_model(write_dataset(tmp_path, names="{0: Sheep, 1: kob}", class_id=0))
    assert scores.by_species["Sheep"].f1 > 0.9


def test_training_reduces_loss_of_new_network(tmp_path):
    sampler = CropSampler(read_split(write_dataset(tmp_path), "train").images, 64, seed=0)
    narrow_channels = {"stages": ((16, 32),) * 4, "neck": (32, 32)}
    network = SeYolo(read_config("nano").model_copy(update=narrow_channels), 2)
    steps = fit_network(network, sampler, 1e6, batch_size=8)
    losses = [next(steps).loss for _ in range(100)]
    assert np.mean(losses[-15:]) < 0.7 * np.mean(losses[:15])


def test_paper_recipe_stops_after_its_epochs(tmp_path):
    sampler = CropSampler(read_split(write_dataset(tmp_path), "train").images, 64, seed=0)
    network = SeYolo(read_config("nano").model_copy(update={"head_levels": 3, "box_bins": 16}), 2)
    recipe = replace(TRAINING_CONFIGS["paper"], crop_px=64, epochs=4)
    steps = list(fit_network(network, sampler, math.inf, config=recipe, batch_size=4))
    assert [step.crop_count for step in steps] == [4, 8, 12]
    assert math.isfinite(steps[-1].loss)


def test_train_model_resumes_in_each_stage_and_names_new_species(tmp_path, monkeypatch):
    data_yaml = write_dataset(tmp_path / "data", names="[seal, goat]")
    output_directory = tmp_path / "model"
    with (data_yaml.parent / "labels/val/plain_4.txt").open("a") as labels:
        labels.write("1 .5 .5 0 0")
    initial_paths = sorted((tmp_path / "data").rglob("*"))
    monkeypatch.setattr(session, "_CHECKPOINT_SECONDS", 0)

    def train_one_batch(**options):
        """Interrupt training after its first batch, and return the checkpoint's state."""
        interrupt = Mock(side_effect=KeyboardInterrupt)
        with pytest.raises(KeyboardInterrupt):
            train_model(
                data_yaml, output_directory, start_from="default", progress=interrupt, **options
            )
        assert not (output_directory / "model.json").exists()
        return json.loads((output_directory / "checkpoint/state.json").read_text())

    assert train_one_batch()["crops"] == 16
    with pytest.raises(ModelError, match="other classes, --from or --size"):
        train_model(data_yaml, output_directory, size="paper")
    damaged = shutil.copytree(output_directory, tmp_path / "damaged")
    (damaged / "checkpoint/state.json").write_text("{")
    with pytest.raises(ModelError, match="checkpoint is damaged"):
        train_model(data_yaml, damaged, start_from="default")

    assert train_one_batch(minutes=ONE_BATCH_MINUTES)["fraction"] == session._FIRST_STAGE_FRACTION
    monkeypatch.setattr(session, "fit_network", lambda *_, **__: pytest.fail("Stage 1 is done."))
    training = train_model(
        data_yaml, output_directory, start_from="default", minutes=ONE_BATCH_MINUTES
    )
    assert (training.was_resumed, training.crops) == (True, 16 + 16 + 32)
    assert training.label_errors == {(EMPTY_BOX, "plain_4.jpg"): 1}
    assert read_model_info(output_directory).classes == ("seal", "goat")
    expected_names = {name for name in MODEL_FILES if not name.startswith("screener")}
    assert {path.name for path in output_directory.iterdir()} == expected_names
    scores, _ = evaluate_model(data_yaml, output_directory)
    assert min(training.f1, scores.f1, scores.by_species["goat"].f1) > 0.8
    assert sorted((tmp_path / "data").rglob("*")) == initial_paths
    with pytest.raises(ModelError, match="already exists"):
        train_model(data_yaml, output_directory)


def test_training_on_large_data_set_updates_screener(tmp_path, monkeypatch):
    monkeypatch.setattr(session, "_MAX_SINGLE_SITE_ANIMALS", 0)
    data_yaml, output_directory = write_dataset(tmp_path / "data"), tmp_path / "model"
    training = train_model(
        data_yaml, output_directory, start_from="default", minutes=ONE_BATCH_MINUTES
    )
    assert {path.name for path in output_directory.iterdir()} == set(MODEL_FILES)
    parent, child = (
        load_networks(path)[0] for path in (resolve_model_path(None), output_directory)
    )
    assert not torch.equal(parent.screener.head.weight, child.screener.head.weight)
    assert training.f1 > 0.8
    assert (
        read_model_info(output_directory).resolution_m
        == read_model_info(resolve_model_path(None)).resolution_m
    )


def test_infer_resolution_uses_images_or_compatible_base_model(tmp_path):
    split, base_model = (
        read_split(write_dataset(tmp_path), "train"),
        read_model_info(resolve_model_path(None)),
    )
    assert infer_resolution(split, base_model) == base_model.resolution_m
    for incompatible_species in ("elephant", "tern", "okapi"):
        assert (
            infer_resolution(replace(split, classes=("seal", incompatible_species)), base_model)
            is None
        )
    mosaic = write_raster(tmp_path / "m.tif", np.full((384, 384, 3), 99, np.uint8))
    split = replace(split, images=[replace(split.images[0], path=mosaic)])
    assert infer_resolution(split, None) == pytest.approx(describe_image(mosaic).resolution_m, 1e-3)


def test_memorised_training_images_do_not_raise_confidence_threshold(tmp_path, monkeypatch):
    split = read_split(write_dataset(tmp_path / "data"), "train")
    model = shutil.copytree(resolve_model_path(None), tmp_path / "model")
    results = [
        (image, Detections(image.boxes, np.full(len(image.boxes), 0.99), image.class_ids))
        for image in split.images
    ]
    false_positive = Detections(np.array([[0, 0, 4, 4.0]]), np.array([0.7]), np.array([0]))
    predictions = Predictions(
        split.classes, [*results, (split.images[0], false_positive)], 0.4, [], 0
    )
    assert predictions.compute_metrics().best_confidence > 0.7
    monkeypatch.setattr(finishing, "_quantise_networks", lambda *_: None)
    monkeypatch.setattr(finishing, "_run_model", lambda *_: predictions)
    finishing.finish_model(model, CropSampler(split.images, 64, seed=0), None, deadline=0)
    assert read_model_info(model).confidence == 0.55


def test_shipped_model_meets_minimum_f1(shared_data):
    assert evaluate_model(shared_data / "aerial" / "data.yaml", backend="openvino")[0].f1 >= 0.83
