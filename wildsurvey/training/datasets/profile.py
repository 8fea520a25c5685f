"""Data set statistics: class balance, box sizes and a t-SNE projection of the animals."""

import random
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
lazy from sklearn.manifold import TSNE

from wildsurvey.errors import ImageryError
from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.species.embeddings import extract_square_crop
from wildsurvey.training.datasets.label_errors import LabelErrors
from wildsurvey.training.datasets.labels import Split
from wildsurvey.values import Pixels, Progress, Skipped, ignore_progress
lazy from wildsurvey.networks.features import embed_with_classifier

_MAX_CROP_COUNT = 900
_MIN_CROP_COUNT = 8
_MAX_PIXELS_PER_SPECIES = 300_000_000


@dataclass(frozen=True, eq=False)
class DatasetProfile:
    images: pd.DataFrame
    """A row for each image: `name` and `animals`."""
    animals: pd.DataFrame
    """A row for each animal: `image`, `species`, `length_px`, and for a sample t-SNE's `x`, `y`."""
    label_errors: LabelErrors
    skipped: list[Skipped]


def profile_split(
    split: Split, model: Path, progress: Progress = ignore_progress
) -> DatasetProfile:
    """Return the statistics of `split`. t-SNE uses features from `model`, an SE-YOLO directory."""
    counts = [len(image.boxes) for image in split.images]
    images = pd.DataFrame({"name": [image.path.name for image in split.images], "animals": counts})
    boxes = np.vstack([image.boxes for image in split.images])
    class_ids = np.concatenate([image.class_ids for image in split.images])
    image_indices = np.repeat(images.index, counts)
    animals = pd.DataFrame(
        {
            "image": images["name"].to_numpy()[image_indices],
            "species": np.array(split.classes, str)[class_ids],
            "length_px": compute_box_lengths(boxes),
            "x": np.nan,
            "y": np.nan,
        }
    )
    sample = _sample_animals(split, animals.assign(number=image_indices))
    crops: dict[int, Pixels] = {}
    for image_index, rows in sample.groupby("number"):
        with suppress(ImageryError):
            pixels = decode_photo(split.images[image_index].path).pixels
            crops |= {
                row: extract_square_crop(pixels, boxes[row].tolist()).copy() for row in rows.index
            }
        progress(0.6 * len(crops) / len(sample))
    if len(crops) >= _MIN_CROP_COUNT:
        tsne = TSNE(perplexity=min(30, len(crops) / 4), max_iter=500, random_state=0)
        features = embed_with_classifier(model, list(crops.values()))
        animals.loc[list(crops), ["x", "y"]] = tsne.fit_transform(features)
    return DatasetProfile(images, animals, split.label_errors, split.skipped)


def _sample_animals(split: Split, animals: pd.DataFrame) -> pd.DataFrame:
    """Sample equally per species, limiting the pixels to decode to `_MAX_PIXELS_PER_SPECIES`."""
    parts = [animals[:0]]
    for _, rows in animals.groupby("species"):
        image_indices = rows["number"].unique().tolist()
        random.Random(0).shuffle(image_indices)
        cumulative_pixels = np.cumsum(
            [split.images[n].width * split.images[n].height for n in image_indices]
        )
        rows = rows[
            rows["number"].isin(
                image_indices[: 1 + cumulative_pixels.searchsorted(_MAX_PIXELS_PER_SPECIES)]
            )
        ]
        parts.append(rows.sample(frac=1, random_state=0)[: _MAX_CROP_COUNT // len(split.classes)])
    return pd.concat(parts)
