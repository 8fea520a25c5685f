"""Score visits and group sizes on sequences that are composed from real animals and backgrounds.

python -m benchmarks.trap_groups ../shared/data [--seed N]
"""

import argparse
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from scipy import ndimage

from benchmarks.simulation.trap_scenes import save_trap_photo
from benchmarks.trap_photos import EMPTY_CLASS, create_processed_survey, format_proportion
from wildsurvey.networks import hub
from wildsurvey.traps.detection.background import is_night
from wildsurvey.traps.detection.detectors import load_trap_detector
from wildsurvey.traps.names import NO_ANIMAL
from wildsurvey.traps.readers.media import read_frame
from wildsurvey.workflows.traps.naming import label_sightings
from wildsurvey.workflows.traps.results import load_study

FRAME_SIZE = np.array([1024, 768])
FRAMES_PER_VISIT, CAMERA_COUNT, MAX_OCCLUDED_FRACTION = 5, 4, 0.25
LARGE_ANIMAL_CLASS_IDS = [1, 3, 4, 13, 20, 22, 23, 24]
START_TIME = datetime(2025, 6, 1)


def extract_cutouts(trap_directory):
    """Return cutouts of single, untruncated animals, keyed by whether the photo is a night photo.

    Each item is (class ID, RGBA cutout, most similar empty frame).
    """
    table = pd.read_csv(trap_directory / "one-site.csv")
    photos = [read_frame(trap_directory / "one-site" / name, 0, 1024) for name in table["file"]]
    empty_frames = [photos[row] for row in table.index[table["class_id"] == EMPTY_CLASS]]
    detector, animals = load_trap_detector(hub.TRAP_DETECTOR.directory), {False: [], True: []}
    for row, class_id in table["class_id"][table["class_id"].isin(LARGE_ANIMAL_CLASS_IDS)][
        ::2
    ].items():
        detections = detector.detect(pixels := photos[row])
        detections = detections[detections.scores >= detector.confidence]
        if (
            len(detections) != 1
            or not 0.03 < detections.boxes.min() < detections.boxes.max() < 0.97
        ):
            continue
        background = min(empty_frames, key=lambda empty: cv2.absdiff(empty, pixels).mean())
        pixels, background = (
            cv2.resize(image, FRAME_SIZE, None, 0, 0, cv2.INTER_CUBIC)
            for image in (pixels, background)
        )
        x1, y1, x2, y2 = (detections.boxes[0] * np.tile(FRAME_SIZE, 2)).astype(int)
        difference = cv2.GaussianBlur(cv2.absdiff(pixels, background).max(axis=2), (0, 0), 3)
        mask = difference[y1:y2, x1:x2] > max(8, 1.3 * np.percentile(difference, 75))
        alpha = cv2.GaussianBlur(ndimage.binary_fill_holes(mask) * np.uint8(255), (0, 0), 2)
        if x2 - x1 > 150 and 0.3 < mask.mean() < 0.75:
            animals[is_night(pixels)].append(
                (class_id, np.dstack([pixels[y1:y2, x1:x2], alpha]), background)
            )
    return animals


def compose_frame(background, cutouts, is_night_scene, rng):
    """Paste `cutouts` on `background`, scaled by perspective, with at most 25%
    pairwise occlusion.
    """
    frame, positioned_sprites = background.astype(np.float32), []
    for cutout in cutouts:
        for _ in range(500):
            bottom_fraction = rng.uniform(0.42, 0.92)
            scale = (90 + 130 * bottom_fraction) * rng.uniform(0.8, 1.1) / max(cutout.shape[:2])
            size = (scale * np.array(cutout.shape[1::-1])).astype(int)
            corner = np.array(
                [rng.uniform(0, FRAME_SIZE[0] - size[0]), bottom_fraction * FRAME_SIZE[1] - size[1]]
            )
            box = np.concatenate([corner.astype(int), corner.astype(int) + size])
            if all(
                compute_occluded_fraction(box, other) <= MAX_OCCLUDED_FRACTION
                for other, _ in positioned_sprites
            ):
                break
        sprite = cv2.resize(cutout, size, interpolation=cv2.INTER_AREA)
        positioned_sprites.append((box, sprite[:, :: rng.choice([1, -1])]))
    for (x1, y1, x2, y2), sprite in sorted(positioned_sprites, key=lambda item: item[0][3]):
        region = frame[y1:y2, x1:x2]
        region += (sprite[..., :3] - region) * (sprite[..., 3:] / 255)
    if is_night_scene:
        frame[:] = frame.mean(axis=2, keepdims=True)
    return (frame + rng.normal(0, 2, (*frame.shape[:2], 1))).clip(0, 255).astype(np.uint8)


def compute_occluded_fraction(first, second):
    intersection_area = (
        (np.minimum(first[2:], second[2:]) - np.maximum(first[:2], second[:2])).clip(0).prod()
    )
    return intersection_area / min((box[2:] - box[:2]).prod() for box in (first, second))


def write_visits(card_directory, animals, rng):
    """Write five frames per visit: partial group, full group twice, partial group, empty."""
    truth = []
    for is_night_scene in (False, True):
        for camera in range(CAMERA_COUNT):
            station = f"{'N' if is_night_scene else 'D'}{camera}"
            for hour, group_size in enumerate(rng.permutation(8) + 1):
                start = START_TIME + timedelta(days=int(hour), hours=1 if is_night_scene else 12)
                _, cutout, background = animals[is_night_scene][
                    rng.integers(len(animals[is_night_scene]))
                ]
                counts = [
                    rng.integers(1, group_size + 1),
                    group_size,
                    group_size,
                    rng.integers(1, group_size + 1),
                    0,
                ]
                for step, count in enumerate(counts):
                    path = card_directory / station / f"IMG_{hour * FRAMES_PER_VISIT + step:04}.JPG"
                    time = start + timedelta(seconds=20 * step)
                    save_trap_photo(
                        path, compose_frame(background, [cutout] * count, is_night_scene, rng), time
                    )
                truth.append((station, is_night_scene, start, group_size))
    return pd.DataFrame(truth, columns=["station", "night", "start", "group"])


def score_visits(truth, visits):
    visits = visits.assign(station=visits["station"].astype(str), day=visits["start"].dt.date)
    paired = truth.assign(day=truth["start"].dt.date).merge(visits, "left", ["station", "day"])
    paired["error"] = paired["group_size"] - paired["group"]
    for name, subset in (
        ("Day", paired[~paired["night"]]),
        ("Night", paired[paired["night"]]),
        ("All", paired),
    ):
        print(
            f"{name}: visits found {format_proportion(subset['error'].notna())}; group size "
            f"within 1 "
            f"{format_proportion(subset['error'].abs() <= 1)}; exact "
            f"{format_proportion(subset['error'] == 0)}; "
            f"mean error {subset['error'].mean():+.2f}"
        )


def score_pairs(work_directory, animals, rng):
    """Label three crops of each of two species, then check that mixed photos give two records."""
    has_both_species = []
    for is_night_scene in (False, True):
        for trial in range(3):
            card_directory = work_directory / f"pair-{is_night_scene}-{trial}"
            shuffled = [
                animals[is_night_scene][i] for i in rng.permutation(len(animals[is_night_scene]))
            ]
            class_id, first, background = shuffled[0]
            pair = [
                first,
                next(
                    cutout for other_class_id, cutout, _ in shuffled if other_class_id != class_id
                ),
            ]
            for step, cutouts in enumerate([pair[:1]] * 3 + [pair[1:]] * 3 + [pair] * 5):
                time = START_TIME + timedelta(hours=step)
                save_trap_photo(
                    card_directory / f"{step:02}.JPG",
                    compose_frame(background, cutouts, is_night_scene, rng),
                    time,
                )
            survey = create_processed_survey(card_directory, work_directory / "surveys")
            boxes = load_study(survey).read_sightings().query("photo <= 6")
            label_sightings(survey, boxes["photo"].map(lambda id_: "AB"[id_ > 3]).to_dict())
            records = load_study(survey).records.query("photo > 6")
            names = records["species"].astype(str).groupby(records["photo"]).agg(set)
            has_both_species += [
                photo_species - set(NO_ANIMAL) == {"A", "B"} for photo_species in names
            ]
    print(
        f"Photos of two species that gave the two records: "
        f"{format_proportion(pd.Series(has_both_species))}"
    )


def main(data_directory, seed, work_directory):
    for model in (hub.TRAP_DETECTOR, hub.EMBEDDER):
        hub.download(model)
    rng = np.random.default_rng(seed)
    animals = extract_cutouts(data_directory / "traps")
    print(f"Cut-outs: {len(animals[False])} by day, {len(animals[True])} by night")
    truth = write_visits(work_directory / "cards", animals, rng)
    truth.to_csv(work_directory / "truth.csv", index=False)
    score_visits(
        truth,
        load_study(
            create_processed_survey(work_directory / "cards", work_directory / "surveys")
        ).visits,
    )
    score_pairs(work_directory, animals, rng)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="A folder in which to keep the photos.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        main(options.data, options.seed, options.keep or Path(temporary_directory))
