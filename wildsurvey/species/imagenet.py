"""Classify crops with no labels, by mapping a species list onto ImageNet-22k's animal classes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
lazy from scipy.special import logsumexp, softmax

from wildsurvey.networks import hub
from wildsurvey.networks.pretrained import CLASSIFIER_HEAD_FILE, PretrainedNetwork
from wildsurvey.species.embeddings import Embed, resize_crop, stretch_contrast
from wildsurvey.species.regions import REGIONS, Taxon, find_listed_taxa, list_region_species
from wildsurvey.values import Floats, Ints

_CROP_PX = 160
_TEMPERATURE = 1.6
"""Divides the logits, as the network is overconfident between relatives on trap crops."""
_UNLISTED_PRIOR = 0.02
"""Prior odds of a built-in species that the list omits, relative to one that it includes."""


@dataclass(frozen=True)
class ClassifierHead:
    """The network's last layer, with a row per animal class."""

    weights: Floats
    biases: Floats
    synsets: Ints
    """Each class's WordNet 3.0 offset."""
    lemmas: list[list[str]]
    """Each class's case-folded common and scientific names."""

    def find_rows(self, name: str, scientific_name: str, taxon: Taxon | None) -> Ints:
        """Return the rows of `taxon`, or else those with a matching lemma. May be empty."""
        if taxon:
            return np.flatnonzero(np.isin(self.synsets, np.concatenate(taxon.synsets)))
        for key in (scientific_name.casefold(), name.casefold()):
            if rows := [row for row, lemmas in enumerate(self.lemmas) if key in lemmas]:
                return np.array(rows)
        return np.empty(0, int)


def load_image_encoder() -> Embed:
    """Return a function from a crop to its features. Raises ModelError if not downloaded."""
    network = PretrainedNetwork(hub.ensure_converted(hub.SPECIES_CLASSIFIER))
    return lambda crop: network(stretch_contrast(resize_crop(crop, _CROP_PX)))


def load_classifier_head() -> ClassifierHead:
    """Return the last layer. Raises ModelError if the model is not downloaded."""
    return _read_head(hub.ensure_converted(hub.SPECIES_CLASSIFIER).with_name(CLASSIFIER_HEAD_FILE))


def classify_features(features: Floats, species: Mapping[str, str]) -> Floats:
    """Return a column of probabilities per entry of `species`, a map of names to scientific names.

    The remainder of a row belongs to unlisted built-in species, so that an animal that is missing
    from the list gets a low confidence. An entry that matches no class has probability 0.
    """
    head = load_classifier_head()
    listed_rows = _find_class_rows(head, species)
    built_in = {
        name: scientific_name
        for region in REGIONS
        for name, scientific_name in list_region_species(region).items()
    }
    all_listed_rows = np.concatenate(listed_rows)
    unlisted_rows = [
        np.setdiff1d(rows, all_listed_rows) for rows in _find_class_rows(head, built_in)
    ]
    logits = np.full((len(features), len(species) + len(built_in)), -np.inf, np.float32)
    for column, rows in enumerate((*listed_rows, *unlisted_rows)):
        if len(rows):
            class_logits = features @ head.weights[rows].T + head.biases[rows]
            # The mean, because ImageNet has over 100 classes of dog and one of fallow deer.
            logits[:, column] = logsumexp(class_logits, axis=1) - np.log(len(rows))
    logits /= _TEMPERATURE
    logits[:, len(species) :] += np.log(_UNLISTED_PRIOR)
    return np.asarray(softmax(logits, axis=1)[:, : len(species)])


def _find_class_rows(head: ClassifierHead, species: Mapping[str, str]) -> list[Ints]:
    taxa = find_listed_taxa(species)
    return list(map(head.find_rows, species, species.values(), taxa, strict=True))


@lru_cache(1)
def _read_head(path: Path) -> ClassifierHead:
    with np.load(path) as arrays:
        lemmas = [text.casefold().split(", ") for text in arrays["lemmas"].tolist()]
        return ClassifierHead(arrays["weights"], arrays["biases"], arrays["synsets"], lemmas)
