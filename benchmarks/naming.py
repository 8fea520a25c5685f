"""Measure few-shot species classification accuracy with 20 examples of each of three species.

    python benchmarks/naming.py DATA.yaml [--model MODEL]

No available labelled survey contains three species, so animals come from three sources outside
`train`. They are scored on their original backgrounds, and again pasted on one shared background,
so that the background cannot leak the class. Without --model, embeddings come from the pretrained
network if it has been downloaded, and otherwise from the built-in detector.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np

from wildsurvey.geometry.boxes import compute_box_lengths
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.networks import hub
from wildsurvey.networks.features import embed_with_classifier
from wildsurvey.species.classification import predict_species
from wildsurvey.species.embeddings import extract_square_crop
from wildsurvey.training.augmentation.sprites import extract_sprite, paste_sprite
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.workflows.review.species_proposals import append_size_feature, embed_crops

SOURCE_TRIPLES = (("field", "steppe", "marsh"), ("beach", "harbor", "steppe"))
ANIMALS_PER_SOURCE, EXAMPLES_PER_SPECIES, TRIAL_COUNT = 100, 20, 20


def collect_crops(images, background, rng):
    """Yield each animal's original crop, its crop on `background`, and its length in pixels."""
    for image in rng.permutation(images):
        pixels = decode_photo(image.path).pixels
        for box in image.boxes[: 5 if len(images) > 20 else None]:
            if cutout := extract_sprite(pixels, box):
                top, left = (rng.random(2) * (np.array(background.shape[:2]) - 300)).astype(int)
                patch = background[top : top + 300, left : left + 300].copy()
                paste_sprite(patch, cutout[0], 20, 20)
                crops = (
                    extract_square_crop(pixels, box).copy(),
                    extract_square_crop(patch, cutout[1] + 20),
                )
                yield *crops, compute_box_lengths(box[None])[0]


def score_embeddings(embeddings, names, rng):
    accuracies = []
    for _ in range(TRIAL_COUNT):
        labels = np.full(len(names), "", object)
        for name in set(names):
            labels[
                rng.choice(np.flatnonzero(names == name), EXAMPLES_PER_SPECIES, replace=False)
            ] = name
        is_correct = np.array(predict_species(embeddings, labels.tolist()).names) == names
        accuracies.append(is_correct[labels == ""].mean())
    return f"{np.mean(accuracies):.1%} ({min(accuracies):.1%} to {max(accuracies):.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", type=Path)
    options, rng = parser.parse_args(), np.random.default_rng(0)
    images = read_split(options.data, "val").images + read_split(options.data, "test").images
    background = decode_photo(
        next(image.path for image in images if image.source == "savanna")
    ).pixels
    default_model_name = (
        hub.EMBEDDER.name if hub.is_available_offline(hub.EMBEDDER) else "the built-in detector"
    )
    embed = partial(embed_with_classifier, options.model) if options.model else embed_crops
    print("By", options.model or default_model_name)
    for sources in SOURCE_TRIPLES:
        rows = []
        for source in sources:
            samples = collect_crops(
                [image for image in images if image.source == source], background, rng
            )
            rows += [
                (source, *row) for _, row in zip(range(ANIMALS_PER_SOURCE), samples, strict=False)
            ]
        names, original_crops, pasted_crops, lengths = zip(*rows, strict=True)
        for label, crops in (("own ground", original_crops), ("one ground", pasted_crops)):
            embeddings = append_size_feature(embed(list(crops)), np.array(lengths))
            print(
                f"{', '.join(sources)}, {label}: "
                f"{score_embeddings(embeddings, np.array(names), rng)}"
            )


if __name__ == "__main__":
    main()
