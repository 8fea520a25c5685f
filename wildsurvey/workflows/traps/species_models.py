"""Run the installed species model, SpeciesNet or else ConvNeXt, on a few crops of each visit."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import ImageryError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.networks import hub
from wildsurvey.networks.pretrained import WORKER_COUNT
from wildsurvey.species import imagenet, speciesnet
from wildsurvey.species.classification import SpeciesPredictions
from wildsurvey.species.embeddings import extract_square_crop
from wildsurvey.species.regions import map_species_to_groups
from wildsurvey.store.surveys import Database
from wildsurvey.store.traps import photos as photo_store
from wildsurvey.store.traps import sightings as sighting_store
from wildsurvey.store.traps import species_features
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.detection import proposals
from wildsurvey.traps.detection.background import slice_box
from wildsurvey.traps.detection.sequences import FRAME_PX
from wildsurvey.traps.names import DEFAULT_SPECIES
from wildsurvey.traps.readers.media import read_frame
from wildsurvey.values import Floats, Pixels, Progress
from wildsurvey.workflows.traps.results import Study

EncodeBox = Callable[[Pixels, Floats], Floats]
"""Maps a frame and a box, as fractions of the frame, to a vector."""
_IMAGENET_CROP_MARGIN = 0.15


def select_species_model() -> str | None:
    """Return the id of the best installed species model, or None."""
    if speciesnet.is_installed():
        return speciesnet.MODEL_ID
    model = hub.SPECIES_CLASSIFIER
    return model.name if hub.is_available_offline(model) else None


def download_imagenet_model() -> None:
    """Download and convert ConvNeXt, and the embedding model that naming also needs."""
    hub.download(hub.EMBEDDER)
    hub.download(hub.SPECIES_CLASSIFIER)


def download_speciesnet() -> None:
    """Install SpeciesNet, and the embedding model that naming also needs."""
    hub.download(hub.EMBEDDER)
    speciesnet.install_speciesnet()


def has_species_list(study: Study) -> bool:
    """Return whether the user has chosen a list. The default one describes no real place."""
    return study.settings.species not in ({}, DEFAULT_SPECIES)


def read_crops(study: Study) -> tuple[pd.DataFrame, Floats]:
    """Return the sightings that have an embedding, with a `visit` number, and their embeddings."""
    with study.survey.connect() as db:
        ids, embeddings = sighting_store.read_embeddings(db)
    boxes = study.read_sightings()
    is_present = np.isin(ids, boxes.index)
    photos = study.photos[["deployment"]].assign(
        moment=study.moments, is_timed=study.photos["time"].notna()
    )
    crops = boxes.loc[np.array(ids, int)[is_present]].join(photos, on="photo")
    embeddings = embeddings[is_present]
    visits = proposals.assign_visits(crops, embeddings, study.settings.gap_minutes)
    return crops.assign(visit=visits), embeddings


def count_pending_keyframes(study: Study) -> int:
    """Return the number of crops that `encode_keyframes` would process."""
    return len(_list_pending_keyframes(study, select_species_model()))


def encode_keyframes(study: Study, progress: Progress) -> None:
    """Store the species model's output for each keyframe that lacks it.

    Does nothing if there is no species list or no installed model.
    """
    model_id = select_species_model()
    if model_id and len(keyframes := _list_pending_keyframes(study, model_id)):
        write_features = partial(species_features.write_features, model_id=model_id)
        with _open_encoder(model_id) as encode:
            encode_boxes(study, keyframes, encode, write_features, progress)


def predict_keyframes(study: Study, crops: pd.DataFrame) -> proposals.KeyframePredictions | None:
    """Return the listed species' probabilities for those of `crops` that have a stored output."""
    if not (has_species_list(study) and (model_id := select_species_model())):
        return None
    with study.survey.connect() as db:
        vectors = species_features.read_features(db, model_id)
    if not len(rows := np.flatnonzero(crops.index.isin(vectors))):
        return None
    features = np.array([vectors[sighting_id] for sighting_id in crops.index[rows]], np.float32)
    species = study.settings.species
    if model_id == speciesnet.MODEL_ID:
        labels = speciesnet.read_labels()
        probabilities = speciesnet.sum_listed_probabilities(features, labels, species)
        features = np.sqrt(probabilities)
    else:
        probabilities = imagenet.classify_features(features, species)
        features /= np.linalg.norm(features, axis=1, keepdims=True)
    predictions = SpeciesPredictions(tuple(species), probabilities)
    return proposals.KeyframePredictions(
        rows, predictions, features, map_species_to_groups(species)
    )


def encode_boxes(
    study: Study,
    boxes: pd.DataFrame,
    encode: EncodeBox,
    write_vectors: Callable[[Database, Mapping[int, Floats]], None],
    progress: Progress,
) -> None:
    """Encode each sighting in `boxes` and store its vector. An unreadable photo is recorded."""
    paths, frames = (
        study.read_files(boxes["photo"].unique())["path"],
        boxes.groupby(["photo", "second"]),
    )

    def encode_frame(frame: tuple[tuple[int, float], pd.DataFrame]) -> dict[int, Floats]:
        (photo_id, second), group = frame
        try:
            pixels = read_frame(Path(paths[photo_id]), second, FRAME_PX)
        except ImageryError as error:
            with open_trap_transaction(study.survey) as db:
                photo_store.record_photo_error(db, int(photo_id), str(error))
            return {}
        return {
            sighting_id: encode(pixels, box.to_numpy())
            for sighting_id, box in group[BOX_COLUMNS].iterrows()
        }

    for completed_count, vectors in enumerate(
        map_with_prefetch(encode_frame, frames, WORKER_COUNT), 1
    ):
        with open_trap_transaction(study.survey) as db:
            write_vectors(db, vectors)
        progress(completed_count / frames.ngroups)


@lru_cache(1)
def _list_pending_keyframes(study: Study, model_id: str | None) -> pd.DataFrame:
    """Return the sightings that represent each visit and have no vector from `model_id`."""
    if not (model_id and has_species_list(study)):
        return pd.DataFrame()
    crops, embeddings = read_crops(study)
    keyframes = crops.iloc[proposals.select_keyframes(crops, embeddings)]
    with study.survey.connect() as db:
        encoded_ids = species_features.read_features(db, model_id).keys()
    return keyframes[~keyframes.index.isin(encoded_ids)]


@contextmanager
def _open_encoder(model_id: str) -> Iterator[EncodeBox]:
    """Yield a function that computes the species model's vector for a box in a frame."""
    if model_id == speciesnet.MODEL_ID:
        with speciesnet.open_classifier() as classify_crop:
            # SpeciesNet was trained on crops with no margin.
            yield lambda pixels, box: classify_crop(slice_box(pixels, box))
    else:
        encode_crop = imagenet.load_image_encoder()
        yield lambda pixels, box: encode_crop(
            extract_square_crop(
                pixels, (box * np.tile(pixels.shape[1::-1], 2)).tolist(), _IMAGENET_CROP_MARGIN
            )
        )
