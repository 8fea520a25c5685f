"""Measure how the count of a real herd changes under transformations of its imagery.

    python benchmarks/stability.py DATA.yaml [--model MODEL] [--split KEY] [--only SOURCE ...]

Each source's images with the most animals are joined into one mosaic, at approximately their true
resolution. The mosaic is then shifted under new coordinates, given a nodata collar, resampled by
factors of 0.5 and 2, and photographed by a simulated drone. Every count uses the full survey
workflow.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from affine import Affine
from scenes import GEOTRANSFORM, write_mosaic

from benchmarks.simulation.aerial.flight_simulation import FlightConfig, simulate_flight
from wildsurvey.imagery.patches import Patch
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.workflows.detecting import detect_animals, set_survey_model
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey

SOURCES = {
    "steppe": (0.05, 1),
    "field": (0.035, 1),
    "virunga": (0.024, 3),
    "aed": (0.07, 3),
    "beach": (0.04, 3),
    "harbor": (0.035, 3),
}
"""Metres per pixel, and the number of images along each side of the mosaic."""
SHIFTS_PX = ((5, 3), (13, 22), (100, 250))
COLLAR_PX = 333


def build_scene(images, side_count):
    """Return the joined pixels and the number of labelled animals."""
    images = sorted(images, key=lambda image: -len(image.boxes))[: side_count**2]
    tiles = [decode_photo(image.path).pixels for image in images]
    rows = [np.hstack(tiles[start::side_count]) for start in range(side_count)]
    return np.vstack(rows), sum(len(image.boxes) for image in images)


def count_animals(model, write_imagery):
    with tempfile.TemporaryDirectory() as directory:
        (imagery_directory := Path(directory, "imagery")).mkdir()
        write_imagery(imagery_directory)
        survey = open_survey(Path(directory, "survey"), create=True)
        set_survey_model(survey, model)
        add_imagery(survey, [imagery_directory])
        detect_animals(survey)
        return len(load_results(survey).animals)


def count_mosaic(model, pixels, resolution_m, **options):
    transform = GEOTRANSFORM * Affine.scale(resolution_m / GEOTRANSFORM.a)
    size = pixels.shape[1::-1]
    return count_animals(
        model,
        lambda directory: write_mosaic(directory / "m.tif", pixels, *size, transform, **options),
    )


def count_variants(model, scene, resolution_m):
    """Yield the counts of the scene, of each shift, the collar, half, double and the flight."""
    yield count_mosaic(model, scene, resolution_m)
    paddings = [((top, 0), (left, 0), (0, 0)) for left, top in SHIFTS_PX]
    for padding in (*paddings, (*2 * [(COLLAR_PX, COLLAR_PX)], (0, 0))):
        yield count_mosaic(model, np.pad(scene, padding), resolution_m, nodata=0)
    for factor in (0.5, 2):
        size = round(scene.shape[1] * factor), round(scene.shape[0] * factor)
        yield count_mosaic(model, Patch(scene).resize(size).pixels, resolution_m / factor)
    yield count_animals(
        model, partial(simulate_flight, FlightConfig(gsd_m=resolution_m), scene=scene)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--split", default="val")
    parser.add_argument("--only", nargs="+", choices=SOURCES, default=SOURCES)
    options = parser.parse_args()
    split = read_split(options.data, options.split)
    print("| Source | cm | Labelled | Count | 3 shifts | | | Collar | Halved | Doubled | Flight |")
    for source in options.only:
        resolution_m, side_count = SOURCES[source]
        if images := [image for image in split.images if image.source == source]:
            scene, label_count = build_scene(images, side_count)
            count, *counts = count_variants(options.model, scene, resolution_m)
            changes = " | ".join(f"{variant_count / count - 1:+.1%}" for variant_count in counts)
            print(f"| {source} | {100 * resolution_m:g} | {label_count} | {count} | {changes} |")


if __name__ == "__main__":
    main()
