"""Species proposals from a list, with stand-ins for ConvNeXt and SpeciesNet."""

import hashlib
import io
import sys
import tarfile

import numpy as np
import pytest

from tests.trap_files import CLASS_COLOURS, get_sorted_rows, patch_trap_models, write_trap_photo
from wildsurvey.errors import ModelError
from wildsurvey.networks import hub
from wildsurvey.species import imagenet, speciesnet
from wildsurvey.species.regions import list_region_species
from wildsurvey.workflows.traps import naming, species_models
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.reviewing import VisitFilter, select_visits
from wildsurvey.workflows.traps.searching import find_trap_animals

LABELS = [
    "1;mammalia;carnivora;canidae;vulpes;vulpes;red fox",
    "2;mammalia;artiodactyla;suidae;sus;scrofa;wild boar",
    "3;aves;anseriformes;anatidae;anas;platyrhynchos;mallard",
    "4;mammalia;carnivora;mustelidae;neovison;vison;american mink",
    "5;mammalia;carnivora;canidae;;;canine family",
    "6;;;;;;blank",
]
# The interface of speciesnet 5.0.6. A red crop is the first label, and any other the second.
STAND_IN_PACKAGE = """
import json, pathlib
def BBox(*corners): return corners
class SpeciesNetClassifier:
    def __init__(self, directory):
        print("Loading")
        info = json.loads(pathlib.Path(directory, "info.json").read_text())
        self.labels = pathlib.Path(directory, info["classifier_labels"]).read_text().splitlines()
    def preprocess(self, image, boxes): return [image.resize((1, 1)).getpixel((0, 0))]
    def predict(self, path, crops, num_classes):
        classes = self.labels if crops[0][2] < 128 else [*self.labels[1:], self.labels[0]]
        return {"classifications_list": [{"classes": classes, "scores": [0.9] + 5 * [0.02]}]}
"""


@pytest.fixture
def run_naming(survey, tmp_path, monkeypatch):
    """Return a function that writes frames, each `[minute, *animals]`, and returns the study."""
    patch_trap_models(monkeypatch)

    def name_frames(*frames, species=None):
        for index, frame in enumerate(frames):
            write_trap_photo(tmp_path / f"Ford/{index:03}.JPG", *frame)
        add_traps(survey, [tmp_path / "Ford"])
        if species != {}:
            naming.set_species_list(survey, species or list_region_species("Europe"))
        assert find_trap_animals(survey) == []
        return load_study(survey)

    return name_frames


@pytest.fixture
def encoded_crops(monkeypatch):
    """Replace ConvNeXt with a colour model, to which a stump is equally a red and a roe deer."""
    crops, colours = [], np.array([CLASS_COLOURS[name] for name in ("fox", "boar", "stump")])
    # Feature index, WordNet offset and lemmas. Feature 3 is never active.
    classes = [
        (0, 2119022, ["red fox", "vulpes vulpes"]),
        (1, 2396427, ["wild boar", "sus scrofa"]),
        (2, 2431122, ["red deer", "cervus elaphus"]),
        (2, 2433546, ["roe deer", "capreolus capreolus"]),
        (2, 2431628, ["sambar", "cervus unicolor"]),
        (3, 2121808, ["domestic cat"]),
    ]
    indices, synsets, lemmas = zip(*classes, strict=True)
    weights = 12 * np.eye(4)[list(indices)]
    head = imagenet.ClassifierHead(weights, np.zeros(len(classes)), np.array(synsets), list(lemmas))

    def encode_crop(crop):
        crops.append(crop)
        centre = crop[len(crop) // 2, crop.shape[1] // 2]
        return np.eye(4)[np.abs(colours - centre).sum(axis=1).argmin()]

    monkeypatch.setattr(species_models, "select_species_model", lambda: "colours")
    monkeypatch.setattr(imagenet, "load_image_encoder", lambda: encode_crop)
    monkeypatch.setattr(imagenet, "load_classifier_head", lambda: head)
    return crops


@pytest.fixture
def speciesnet_archive(tmp_path, monkeypatch):
    """Return the URL of an archive with the layout of SpeciesNet's, and pin its hashes."""
    contents = {
        speciesnet.WEIGHTS_FILE: b"weights",
        speciesnet.LABELS_FILE: "\n".join(LABELS).encode(),
    }
    with tarfile.open(tmp_path / "model.tar.gz", "w:gz") as archive:
        for name, content in contents.items():
            (member := tarfile.TarInfo(name)).size = len(content)
            archive.addfile(member, io.BytesIO(content))
            monkeypatch.setitem(
                speciesnet.SHA256_BY_FILE, name, hashlib.sha256(content).hexdigest()
            )
    # The worker's isolated mode ignores PYTHONPATH, so a wrapper adds the stand-in's directory.
    (tmp_path / "speciesnet.py").write_text(STAND_IN_PACKAGE)
    (wrapper := tmp_path / "python").write_text(
        f'#!/bin/sh\nshift\nPYTHONPATH="{tmp_path}" exec "{sys.executable}" -P "$@"\n'
    )
    wrapper.chmod(0o755)
    monkeypatch.setattr(speciesnet, "get_interpreter_path", lambda: wrapper)
    monkeypatch.setattr(speciesnet, "_install_package", lambda directory: None)
    return (tmp_path / "model.tar.gz").as_uri()


def test_region_names_visits_with_no_labels(run_naming, encoded_crops):
    study = run_naming(
        *([index, ("fox", 20 + 30 * index)] for index in range(9)), [60, ("boar", 9)]
    )
    assert get_sorted_rows(study.visits, "species", "records") == [("red fox", 9), ("wild boar", 1)]
    assert study.visits["confidence"].between(0.9, 1).all()
    assert len(encoded_crops) <= 4
    assert species_models.count_pending_keyframes(study) == 0


def test_mixed_group_keeps_both_species(run_naming, encoded_crops):
    study = run_naming([0, ("boar", 20), ("boar", 120), ("fox", 350)])
    assert get_sorted_rows(study.visits, "species", "group_size") == [
        ("red fox", 1),
        ("wild boar", 2),
    ]


def test_unsure_name_stays_unnamed_until_one_label_settles_it(run_naming, encoded_crops, survey):
    species = {"red deer": "", "sambar": "", "red fox": ""}
    study = run_naming(
        [0, ("stump", 20)], [60, ("stump", 200)], [120, ("fox", 90)], species=species
    )
    assert study.visits["species"].tolist() == ["animal", "animal", "red fox"]
    sighting = study.read_sightings([1]).iloc[0]
    assert (sighting["suggested"], sighting["chance"]) == ("red deer", pytest.approx(0.5, abs=0.01))
    naming.label_sightings(survey, {sighting.name: "sambar"})
    assert load_study(survey).visits["species"].tolist() == ["sambar", "sambar", "red fox"]


def test_confused_relatives_get_group_name_until_labelled(run_naming, encoded_crops, survey):
    study = run_naming([0, ("fox", 90)], [60, ("stump", 20)], [120, ("stump", 200)])
    assert study.visits["species"].tolist() == ["red fox", "deer", "deer"]
    assert study.visits["confidence"].between(0.9, 1).all()
    review_queue, _ = select_visits(study, VisitFilter())
    assert review_queue["species"].tolist() == ["deer", "deer", "red fox"]
    naming.label_sightings(survey, {study.read_sightings([2]).index[0]: "roe deer"})
    assert load_study(survey).visits["species"].tolist() == ["red fox", "roe deer", "roe deer"]


def test_classify_features_matches_lemmas_and_gives_zero_to_unknown_name(encoded_crops):
    species = {"CU": "Cervus unicolor", "saola": "Pseudoryx nghetinhensis"}
    (probabilities,) = imagenet.classify_features(np.eye(4)[[2]], species)
    assert probabilities[0] > 0.8
    assert probabilities[1] == 0


def test_unlisted_species_is_not_given_a_listed_name(run_naming, encoded_crops):
    study = run_naming(
        [0, ("boar", 20)], [60, ("fox", 9)], species={"VV": "Vulpes vulpes", "cat": ""}
    )
    assert study.visits["species"].tolist() == ["animal", "VV"]


def test_default_list_names_nothing_until_region_is_chosen(run_naming, encoded_crops, survey):
    assert run_naming([0, ("boar", 20)], species={}).visits["species"].tolist() == ["animal"]
    assert encoded_crops == []
    naming.set_species_list(survey, list_region_species("Europe"))
    find_trap_animals(survey)
    assert load_study(survey).visits["species"].tolist() == ["wild boar"]


def test_speciesnet_labels_count_towards_most_specific_listed_taxon():
    species = {"fox": "Vulpes vulpes", "canid": "Canidae", "bird": "", "mink": "Neogale vison"}
    probabilities = np.array([[0.4, 0.25, 0.15, 0.1, 0.07, 0.03]])
    assert speciesnet.sum_listed_probabilities(probabilities, LABELS, species)[0] == pytest.approx(
        [0.4, 0.07, 0.15, 0.1]
    )


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in interpreter is a shell script.")
def test_speciesnet_names_visits_in_subprocess(run_naming, speciesnet_archive):
    speciesnet.install_speciesnet(speciesnet_archive)
    study = run_naming([0, ("fox", 20)], [60, ("boar", 200)])
    assert study.visits["species"].tolist() == ["red fox", "wild boar"]
    assert study.visits["confidence"].tolist() == pytest.approx([0.9, 0.9], abs=0.01)


def test_speciesnet_rejects_changed_weights_on_load_and_on_download(
    speciesnet_archive, monkeypatch
):
    speciesnet.install_speciesnet(speciesnet_archive)
    weights_path = hub.get_models_directory() / speciesnet.MODEL_ID / speciesnet.WEIGHTS_FILE
    weights_path.write_bytes(b"other weights")
    with pytest.raises(ModelError, match="SHA-256"), speciesnet.open_classifier():
        pass
    weights_path.unlink()
    monkeypatch.setitem(speciesnet.SHA256_BY_FILE, speciesnet.WEIGHTS_FILE, "0" * 64)
    with pytest.raises(ModelError, match="SHA-256"):
        speciesnet.install_speciesnet(speciesnet_archive)
    assert not weights_path.exists()
