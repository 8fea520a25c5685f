"""Propose species for aerial detections by few-shot learning from those that a reviewer has
labelled.

Proposals are not stored; they become decisions only when a reviewer accepts them.
"""

from contextlib import closing, suppress
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wildsurvey.detection.pipeline import map_with_prefetch
from wildsurvey.errors import ImageryError, SurveyError
from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_lengths
from wildsurvey.imagery.images import open_image
from wildsurvey.networks import hub
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.networks.pretrained import WORKER_COUNT
from wildsurvey.species.classification import predict_species, select_crops_to_label
from wildsurvey.species.embeddings import extract_square_crop, load_embedder
from wildsurvey.values import UNNAMED_SPECIES, Floats, Pixels, Progress, ignore_progress
from wildsurvey.workflows.results import Results
lazy from wildsurvey.networks.features import embed_with_classifier

MAX_EMBEDDED_ANIMALS = 1500
_SIZE_WEIGHT = 0.5
"""Weight of an animal's log length relative to its unit-norm appearance embedding."""


@dataclass(frozen=True, eq=False)
class Embeddings:
    """One embedding per animal. `ids` holds each animal's best-view detection id."""

    run_id: int | None
    ids: pd.Index
    vectors: Floats


def embed_animals(results: Results, progress: Progress = ignore_progress) -> Embeddings:
    """Embed confirmed animals and a random sample of the others, at most `MAX_EMBEDDED_ANIMALS` in
    total.

    Raises SurveyError if fewer than two crops can be read.
    """
    animals = results.animals.sample(frac=1, random_state=0)
    confirmed = (
        animals[animals["review"] == "confirmed"]
        .groupby("species")
        .head(MAX_EMBEDDED_ANIMALS // 15)
    )
    animals = pd.concat([confirmed, animals[animals["review"] != "confirmed"]])[
        :MAX_EMBEDDED_ANIMALS
    ]
    crops: dict[int, Pixels] = {}
    for image_id, rows in animals.groupby("image_id"):
        with suppress(ImageryError):
            crops |= _extract_crops(results, image_id, rows)
        progress(0.4 * len(crops) / len(animals))
    if len(crops) < 2:
        raise SurveyError("There are no animals to name, or their images cannot be read.")
    animals = animals.loc[list(crops)]
    embeddings = embed_crops(list(crops.values()), lambda fraction: progress(0.4 + 0.6 * fraction))
    # Resizing discards body length, the feature that most often separates species from above.
    resolutions = animals["image_id"].map(results.images["resolution_m"])
    lengths = compute_box_lengths(animals[BOX_COLUMNS].to_numpy()) * resolutions.fillna(
        resolutions.median()
    ).fillna(1)
    return Embeddings(
        results.run_id, animals.index, append_size_feature(embeddings, lengths.to_numpy())
    )


def embed_crops(crops: list[Pixels], progress: Progress = ignore_progress) -> Floats:
    """Return one embedding per crop, from the pretrained network if it is downloaded and otherwise
    from the built-in detector.
    """
    if not hub.is_available_offline(hub.EMBEDDER):
        return embed_with_classifier(resolve_model_path(None), crops)
    vectors = []
    for vector in map_with_prefetch(load_embedder(), crops, WORKER_COUNT):
        vectors.append(vector)
        progress(len(vectors) / len(crops))
    return np.array(vectors)


def append_size_feature(embeddings: Floats, lengths: Floats) -> Floats:
    """Append the weighted log of each length relative to the median, and rescale each row to unit
    norm.
    """
    features = np.column_stack([embeddings, _SIZE_WEIGHT * np.log(lengths / np.median(lengths))])
    return np.asarray(features / np.linalg.norm(features, axis=1, keepdims=True))


def propose_species(
    results: Results, embeddings: Embeddings, query_count: int = 12
) -> pd.DataFrame:
    """Return proposals for the unlabelled animals, indexed by detection id, most probable first.

    Columns: `species` (empty until two species have labels), `chance` (probability) and `ask` (True
        for up to `query_count` animals to label next).
    """
    row_indices = np.flatnonzero(embeddings.ids.isin(results.animals.index))
    animals, vectors = (
        results.animals.loc[embeddings.ids[row_indices]],
        embeddings.vectors[row_indices],
    )
    is_labelled = (animals["review"] == "confirmed") & (animals["species"] != UNNAMED_SPECIES)
    names = animals["species"].where(is_labelled, "").to_list()
    proposals = predict_species(vectors, names)
    is_queried = np.isin(
        np.arange(len(row_indices)), select_crops_to_label(vectors, names, proposals, query_count)
    )
    table = {"species": proposals.names, "chance": proposals.confidence, "ask": is_queried}
    return pd.DataFrame(table, animals.index)[~is_labelled].sort_values("chance", ascending=False)


def _extract_crops(results: Results, image_id: int, detections: pd.DataFrame) -> dict[int, Pixels]:
    path, info = results.images.loc[image_id, ["path", "info"]]
    crops, boxes = {}, detections[BOX_COLUMNS].to_numpy()
    margins = compute_box_lengths(boxes)[:, None] * (-1, -1, 1, 1) / 2
    windows = (boxes + margins).clip(0, 2 * (info.width, info.height)).astype(int)
    with closing(open_image(path, info)) as reader:
        for detection_id, box, (x1, y1, x2, y2) in zip(
            detections.index, boxes, windows.tolist(), strict=True
        ):
            patch = reader.read((x1, y1, x2, y2), (x2 - x1, y2 - y1))
            crops[detection_id] = extract_square_crop(
                patch.pixels, (box - (x1, y1, x1, y1)).tolist()
            ).copy()
    return crops
