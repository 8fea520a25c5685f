"""Write the data set that the shipped model is trained on.

    python benchmarks/training_data.py DATA.yaml OUT [--clutter IMAGE ...] [--without PREFIX ...]

It is the `train` split of DATA.yaml plus simulated scenes. Without those, a network trained to
reject synthetic stones does not detect the synthetic animals of the sample survey (`savanna`) or of
the tests (`drawn`). No scene uses the sample's seed.

--clutter lists images without animals. Their highest-contrast tiles are added at several scales.
--without excludes sources from `train`, to evaluate a network on unseen sources.
"""

import argparse
import itertools
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import yaml
from PIL import Image

from benchmarks.simulation import reserve
from benchmarks.simulation.terrain.savanna_ground import render_savanna
from benchmarks.simulation.terrain.scene import Scene, find_visible_animals, render_scene
from benchmarks.simulation.terrain.window import SceneWindow
from benchmarks.simulation.wildlife.herds import HERD_PARAMETERS, render_herd
from benchmarks.simulation.wildlife.savanna_herds import SAVANNA_HERDS, generate_savanna_herd
from wildsurvey.geometry.boxes import compute_box_centres
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.training.datasets.splits import read_split

SIDE_PX = 384
MAX_TILES_PER_IMAGE = 16
SAVANNA_SCENE_COUNT = 400
FIRST_SEED = 10_000
"""Greater than every seed used by the sample and the tests."""


def render_scenes(rng):
    """Yield pixels, boxes and species: herds in a landscape, open ground, and plain pasture."""
    scene = reserve.build_scene(FIRST_SEED)
    positions_m = [(400 * rng.random() - 60, 800 * rng.random() - 400) for _ in range(40)]
    for species in HERD_PARAMETERS:
        species_positions_m = [(a.east_m, a.north_m) for a in scene.animals if a.species == species]
        positions_m += rng.choice(species_positions_m, 36, replace=False).tolist()
    for east_m, north_m in positions_m:
        gsd_m, bearing_deg = rng.uniform((0.028, 0), (0.045, 360))
        window = SceneWindow(east_m, north_m, SIDE_PX, SIDE_PX, gsd_m, bearing_deg)
        animals, boxes = find_visible_animals(scene, window)
        yield render_scene(scene, window), boxes, [animal.species for animal in animals]
    for seed, species in enumerate(18 * list(HERD_PARAMETERS), FIRST_SEED):
        yield *render_herd(SIDE_PX, SIDE_PX, 9, species, seed), 9 * [species]


def render_savanna_scenes(rng):
    """Yield pixels, boxes and species for savanna windows with zero, one or two herds."""
    for seed in range(FIRST_SEED, FIRST_SEED + SAVANNA_SCENE_COUNT):
        # The river, a waterhole and the track are all within 110 m of the origin.
        east_m, north_m = rng.uniform((-110, -70), (110, 70) if seed % 2 else (400, 600))
        gsd_m, bearing_deg = rng.uniform((0.03, 0), (0.065, 360))
        window = SceneWindow(east_m, north_m, SIDE_PX, SIDE_PX, gsd_m, bearing_deg)
        animals = []
        for species in rng.choice(list(SAVANNA_HERDS), rng.choice(3, p=(0.2, 0.4, 0.4))).tolist():
            centre_m = window.to_ground(rng.uniform(0.2, 0.8, 2) * SIDE_PX)
            animals += generate_savanna_herd(
                species, centre_m, window.footprint, seed, rng, animals
            )
        scene = Scene(seed, animals, render_savanna)
        animals, boxes = find_visible_animals(scene, window)
        yield render_scene(scene, window), boxes, [animal.species for animal in animals]


def write_scenes(output_directory, classes, render=render_scenes):
    output_directory.mkdir(parents=True)
    for image_index, (pixels, boxes, species) in enumerate(render(np.random.default_rng(0))):
        path = output_directory / f"{output_directory.name}_{image_index}.jpg"
        Image.fromarray(pixels).save(path, quality=(65, 75, 85)[image_index % 3])
        rows = np.hstack([compute_box_centres(boxes), boxes[:, 2:] - boxes[:, :2]]) / SIDE_PX
        lines = [
            f"{classes.index(name)} {' '.join(f'{value:.5f}' for value in row)}\n"
            for name, row in zip(species, rows, strict=True)
        ]
        path.with_suffix(".txt").write_text("".join(lines))


def extract_tiles(pixels):
    tops, lefts = (
        np.linspace(0, side_px - SIDE_PX, -(-side_px // SIDE_PX), dtype=int)
        for side_px in pixels.shape[:2]
    )
    for top, left in itertools.product(tops, lefts):
        yield pixels[top : top + SIDE_PX, left : left + SIDE_PX]


def measure_clutter(tile):
    """Return the 99.5th percentile of the difference-of-Gaussians response at animal scale."""
    grey = tile.mean(axis=2, dtype=np.float32)
    blob_response = cv2.GaussianBlur(grey, (0, 0), 2.5) - cv2.GaussianBlur(grey, (0, 0), 10)
    return np.quantile(np.abs(blob_response), 0.995)


def write_clutter(output_directory, paths):
    output_directory.mkdir(parents=True)
    for image_index, path in enumerate(paths):
        image, tiles = Image.fromarray(decode_photo(path).pixels), []
        while min(image.size) >= SIDE_PX:
            tiles += extract_tiles(np.asarray(image))
            image = image.reduce(2)
        clutter = np.array([measure_clutter(tile) for tile in tiles])
        # One uniform tile is sufficient as a background for copy-paste augmentation.
        tile_count = min(1 + (clutter > 25).sum() // 3, MAX_TILES_PER_IMAGE)
        for rank, index in enumerate(np.argsort(-clutter, kind="stable")[:tile_count]):
            Image.fromarray(tiles[index]).save(
                output_directory / f"clutter_{image_index}_{rank}.jpg", quality=85
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--clutter", type=Path, nargs="+", default=[])
    parser.add_argument("--without", nargs="+", default=[])
    options = parser.parse_args()
    splits = {key: read_split(options.data.resolve(), key) for key in ("train", "val", "test")}
    classes = list(splits["train"].classes)
    writers = {"drawn": (write_scenes, classes)}
    writers["savanna"] = partial(write_scenes, render=render_savanna_scenes), classes
    if options.clutter:
        writers["clutter"] = write_clutter, options.clutter
    train = ["train.txt"]
    for subset_name, (write, source) in writers.items():
        if subset_name not in options.without:
            write(options.out / subset_name, source)
            train.append(subset_name)
    for key, split in splits.items():
        excluded_prefixes = tuple(options.without) if key == "train" else ()
        paths = [
            image.path
            for image in split.images
            if not image.path.name.startswith(excluded_prefixes)
        ]
        (options.out / f"{key}.txt").write_text("".join(f"{path}\n" for path in paths), "utf-8")
    description = {"train": train, "val": "val.txt", "test": "test.txt", "names": classes}
    (options.out / "data.yaml").write_text(yaml.safe_dump(description), "utf-8")
    print(options.out / "data.yaml")


if __name__ == "__main__":
    main()
