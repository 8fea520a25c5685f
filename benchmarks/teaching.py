"""Fine-tune a detector on some photos of one source, and score it on the others.

    python benchmarks/teaching.py DATA.yaml [--split test] [--source harbor] [--animals 200]
                                  [--minutes 5] [--species NAME] [--clicks] [--model MODEL]

Tiles are named PHOTO-NUMBER. Fully annotated tiles are sampled from a third of the photos until
they contain --animals animals. With --clicks, those animals are spread over more tiles, and the
rest of each tile is unreviewed and unlabelled. --species gives them a class name that is new to the
model.
"""

import argparse
import os
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from wildsurvey.geometry.boxes import create_empty_boxes
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.networks.backends import load_detector
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.training.datasets.labels import Split
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.training.evaluation.prediction import predict_split
from wildsurvey.training.finetuning.annotated_images import AnnotatedImage
from wildsurvey.training.finetuning.site_adaptation import fine_tune_detector

CLICKS_PER_TILE = 4


def get_photo_name(image):
    return image.path.stem.rsplit("-", 1)[0]


def sample_annotated_images(tiles, remaining_count, use_clicks, rng):
    for tile in rng.sample(tiles, len(tiles)):
        if remaining_count <= 0:
            return
        if use_clicks:
            rows = rng.sample(range(len(tile.boxes)), min(len(tile.boxes), CLICKS_PER_TILE))
            boxes, class_ids = tile.boxes[rows], tile.class_ids[rows]
            tile = replace(
                tile, boxes=boxes, class_ids=class_ids, annotated_regions=create_empty_boxes()
            )
        if len(tile.boxes) <= remaining_count:
            remaining_count -= len(tile.boxes)
            yield AnnotatedImage(tile, ImageInfo("photo", tile.width, tile.height))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--source", default="harbor")
    parser.add_argument("--animals", type=int, default=200)
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--species")
    parser.add_argument("--clicks", action="store_true")
    parser.add_argument("--model")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    split, rng = read_split(options.data, options.split), random.Random(options.seed)
    tiles = [image for image in split.images if image.source == options.source]
    labelled_species = split.classes[np.concatenate([tile.class_ids for tile in tiles])[0]]
    classes = (options.species or labelled_species,)
    tiles = [replace(tile, class_ids=0 * tile.class_ids) for tile in tiles]
    photos = sorted({get_photo_name(tile) for tile in tiles})
    training_photos = rng.sample(photos, -(-len(photos) // 3))
    training_tiles = [tile for tile in tiles if get_photo_name(tile) in training_photos]
    annotated_images = list(
        sample_annotated_images(training_tiles, options.animals, options.clicks, rng)
    )
    test_split = Split(
        classes, [tile for tile in tiles if get_photo_name(tile) not in training_photos], []
    )
    print(
        f"{sum(len(annotated_image.labels.boxes) for annotated_image in annotated_images)} "
        f"animals in {len(annotated_images)} tiles of",
        f"{len(training_photos)} photos; scored on the other {len(photos) - len(training_photos)}",
    )
    base_model = resolve_model_path(options.model)
    with tempfile.TemporaryDirectory() as output_directory:
        start_time, start_cpu_s = time.monotonic(), time.process_time()
        result = fine_tune_detector(
            annotated_images, classes, base_model, Path(output_directory), 60 * options.minutes
        )
        print(
            f"{time.monotonic() - start_time:.0f} s, {time.process_time() - start_cpu_s:.0f} CPU "
            "s,",
            f"load {os.getloadavg()[1]:.1f}; held back: F1 {result.before.score.f1:.3f} to",
            f"{result.after.score.f1:.3f} on {result.after.score.animals} animals",
        )
        for label, model in (("before", base_model), ("after", Path(output_directory))):
            scores = predict_split(test_split, load_detector(model)).compute_metrics()
            print(
                f"{label}: F1 {scores.f1:.3f} ({scores.f1_any_species:.3f} as any species),",
                f"count {scores.count_error:+.1%} of {scores.animals:,};",
                f"best confidence {scores.best_confidence}",
            )


if __name__ == "__main__":
    main()
