"""Test model conversion and loading on small networks with random weights."""

import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import timm
import torch
import transformers

from tests.trap_files import render_mock_frame
from tests.ultralytics_models import build_minimal_yolo
from wildsurvey.errors import ModelError
from wildsurvey.networks import hub
from wildsurvey.species import imagenet
from wildsurvey.species.embeddings import load_embedder
from wildsurvey.species.regions import REGIONS, find_taxon, list_region_species
from wildsurvey.traps.detection import detectors
from wildsurvey.workflows.traps import searching


def test_embedder_matches_torch_model():
    torch.manual_seed(0)
    config = transformers.Dinov2Config(hidden_size=32, num_hidden_layers=1, num_attention_heads=2)
    (network := transformers.Dinov2Model(config).eval()).save_pretrained(hub.EMBEDDER.directory)
    crop = render_mock_frame(("fox", 50))[:224, :224]
    scaled = (crop / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    tokens = network(torch.tensor(scaled).float().permute(2, 0, 1)[None])[0][0].detach().numpy()
    expected = np.concatenate([tokens[0], tokens[1:].mean(axis=0)])
    assert load_embedder()(crop) @ expected / np.linalg.norm(expected) > 0.999


def test_species_classifier_matches_torch_model():
    torch.manual_seed(0)
    arguments = {"depths": (1, 1, 1, 1), "dims": (8, 8, 8, 8)}
    network = timm.create_model("convnext_tiny", num_classes=21841, **arguments).eval()
    timm.models.save_for_hf(
        network, hub.SPECIES_CLASSIFIER.directory, model_args=arguments, safe_serialization=True
    )
    crop = np.random.default_rng(0).integers(0, 256, (160, 160, 3), np.uint8)
    scaled = (crop / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    expected = network(torch.tensor(scaled).float().permute(2, 0, 1)[None])[0].detach().numpy()
    head = imagenet.load_classifier_head()
    (row,) = head.find_rows("fallow deer", "", find_taxon("fallow deer"))
    assert head.lemmas[row] == ["fallow deer", "dama dama"]
    logits = head.weights @ imagenet.load_image_encoder()(crop) + head.biases
    names = timm.data.ImageNetInfo("imagenet-22k").label_names()
    is_animal = np.isin(names, [f"n{synset:08}" for synset in head.synsets])
    assert np.corrcoef(logits, expected[is_animal])[0, 1] > 0.99
    for region in REGIONS:
        for name in list_region_species(region):
            assert len(head.find_rows(name, "", find_taxon(name))), name


def test_general_detector_sums_animal_class_probabilities(monkeypatch):
    def make_query(x, **probabilities):
        logits = np.full(92, -20.0)
        for name, probability in (
            probabilities | {"nothing": 1 - sum(probabilities.values())}
        ).items():
            logits[{"person": 1, "dog": 18, "bear": 23, "nothing": 91}[name]] = np.log(probability)
        return [x, 0.5, 0.1, 0.2, *logits]

    queries = [
        make_query(0.2, dog=0.45, bear=0.45),
        make_query(0.21, dog=0.8),
        make_query(0.5, bear=0.3),
    ]
    queries.append(make_query(0.8, person=0.7))
    monkeypatch.setattr(hub, "ensure_converted", lambda model: None)
    monkeypatch.setattr(detectors, "PretrainedNetwork", lambda path: lambda _: np.array(queries))
    detector = detectors.load_trap_detector(hub.TRAP_DETECTOR.directory)
    detections = detector.detect(render_mock_frame())
    assert [detector.classes[class_id] for class_id in detections.class_ids] == ["animal", "person"]
    assert detections.boxes[0] == pytest.approx([0.15, 0.4, 0.25, 0.6])
    del queries[:2], queries[-1]
    assert detector.detect(render_mock_frame()).scores == pytest.approx([0.3])
    queries[0] = make_query(0.5, dog=0.9)
    crop_detections = detector.detect_zoomed(render_mock_frame(), np.array([0.9, 0.9, 1, 1]))
    assert crop_detections.boxes[0] == pytest.approx([0.725, 0.7, 0.775, 0.8])
    queries[0][1:4] = 0.02, 0.1, 0.03  # Temperature text in the info banner.
    assert len(detector.detect(render_mock_frame())) == 0


def test_megadetector_is_downloaded_validated_and_preferred(tmp_path, monkeypatch):
    network = build_minimal_yolo(class_count=3)
    network.model[-1].cv3[2][-1].bias.data[1] = 5  # Predict person everywhere.
    torch.save({"model": network}, tmp_path / "good.pt")
    (tmp_path / "bad.pt").write_text("<html>Sign in to this network</html>")
    digest = hashlib.md5((tmp_path / "good.pt").read_bytes()).hexdigest()
    monkeypatch.setattr(detectors, "MEGADETECTOR_MD5", digest)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        base_url = f"http://127.0.0.1:{server.server_port}"
        for name in ("bad.pt", "absent.pt"):
            with pytest.raises(ModelError, match="on another computer"):
                detectors.download_megadetector(f"{base_url}/{name}")
            assert detectors.select_trap_detector() is None
        detectors.download_megadetector(f"{base_url}/good.pt")
        server.shutdown()
    detector = detectors.load_trap_detector(detectors.select_trap_detector())
    detections = detector.detect(render_mock_frame())
    assert {detector.classes[class_id] for class_id in detections.class_ids} == {"person"}
    assert 0 <= detections.boxes.min() < 0.9 < detections.boxes.max() <= 1


@pytest.mark.parametrize("is_megadetector_reachable", [True, False])
def test_download_models_falls_back_to_general_detector(monkeypatch, is_megadetector_reachable):
    def download_megadetector():
        if not is_megadetector_reachable:
            raise ModelError("offline")

    downloaded_models = []
    monkeypatch.setattr(detectors, "download_megadetector", download_megadetector)
    monkeypatch.setattr(hub, "download", downloaded_models.append)
    searching.download_models()
    assert (hub.TRAP_DETECTOR in downloaded_models) != is_megadetector_reachable
    assert hub.EMBEDDER in downloaded_models


def test_hub_download_deletes_weights_with_wrong_hash(monkeypatch):
    def write_file(repository, name, local_dir, **options):
        local_dir.mkdir(parents=True, exist_ok=True)
        (local_dir / name).write_text("<html>Sign in to this network</html>")

    monkeypatch.setattr(hub, "hf_hub_download", write_file)
    with pytest.raises(ModelError, match="SHA-256"):
        hub.download(hub.EMBEDDER)
    assert not hub.is_available_offline(hub.EMBEDDER)
