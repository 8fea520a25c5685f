"""Write a season-sized survey directly to the database, without running detection.

python benchmarks/season.py IMAGE_DIRECTORY PHOTOS

Transects have 500 photos of 24 MP with 60% forward overlap. Every photo is a hard link to one file
and has about 20 detections, which are grouped into tracks as matching would group them.
"""

import os
import sys
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from benchmarks.simulation.wildlife.herds import render_herd
from wildsurvey.geometry.placement import offset_lonlat
from wildsurvey.imagery.images import describe_image
from wildsurvey.networks.model_files import read_model_info, resolve_model_path
from wildsurvey.store import images, matches, runs
from wildsurvey.workflows.surveys import change_settings, create_survey

PHOTOS_PER_LINE, LINE_SPACING_M, STEP_PX = 500, 1000, 1600
WIDTH_PX, HEIGHT_PX, ANIMALS_PER_STEP, HERD_SIZE = 6000, 4000, 8, 20
START_TIME = datetime(2026, 10, 14, 6)


def make_season_survey(image_directory, photo_count):
    """Create the survey in the application's home directory, with imagery in `image_directory`."""
    background = np.tile(render_herd(1000, 1000, 1, "cattle")[0], (4, 6, 1))
    write_photo(
        original := image_directory / "original.jpg",
        background,
        CaptureMetadata(33, -2, 120, taken=START_TIME),
        optimise=False,
    )
    info, survey = describe_image(original), create_survey(f"{photo_count:,} photos")
    pixel_m, (line, step) = info.resolution_m[0], np.divmod(np.arange(photo_count), PHOTOS_PER_LINE)
    along_track_index = np.where(line % 2, PHOTOS_PER_LINE - 1 - step, step)
    steps_m = np.column_stack([line * LINE_SPACING_M, along_track_index * STEP_PX * pixel_m])
    positions = offset_lonlat(np.tile([33.0, -2.0], (photo_count, 1)), steps_m)
    image_bounds_wkb, model = (
        shapely.box(0, 0, WIDTH_PX, HEIGHT_PX).wkb,
        read_model_info(resolve_model_path(None)),
    )
    with survey.connect() as db:
        run = runs.resume_or_start_run(db, "true boxes", model, 0.1)
        with db:
            for photo_index, position in enumerate(positions.tolist()):
                os.link(original, path := image_directory / f"{photo_index:06}.jpg")
                camera = replace(
                    info.camera, position=tuple(position), **build_time_fields(photo_index)
                )
                image_info = replace(info.replace_camera(camera), recorded=None)
                file = images.ImageFile(
                    path,
                    path.name,
                    images.get_file_signature(path),
                    f"{photo_index:032x}",
                    image_info,
                )
                images.insert_image(db, survey, file)
            db.execute(
                "INSERT INTO searches SELECT ?, id, ? FROM images", (run.id, image_bounds_wkb)
            )
            observations = build_observations(photo_count // PHOTOS_PER_LINE, model.classes[:3])
            rows = observations[["image_id", "label", "confidence", "x1", "y1", "x2", "y2"]]
            query = f"INSERT INTO detections VALUES (?, {run.id}, ?, ?, ?, ?, ?, ?, ?, NULL)"
            db.executemany(query, rows.itertuples(name=None))
        matches.begin_matching(db)
        matches.save_matching(db, {}, observations)
    length_km = PHOTOS_PER_LINE * STEP_PX * pixel_m / 1000
    change_settings(survey, area_km2=length_km * (line.max() + 1) * LINE_SPACING_M / 1000)
    return survey


def build_time_fields(photo_index):
    capture_time = START_TIME + timedelta(
        seconds=2 * photo_index + 30 * (photo_index // PHOTOS_PER_LINE)
    )
    return {"taken": capture_time.isoformat()}


def build_observations(line_count, species):
    rng, herd_count = (
        np.random.default_rng(0),
        line_count * PHOTOS_PER_LINE * ANIMALS_PER_STEP // HERD_SIZE,
    )
    herd_ids = np.repeat(np.arange(herd_count), HERD_SIZE)
    herd_centres = rng.uniform(
        (900, 0), (WIDTH_PX - 900, PHOTOS_PER_LINE * STEP_PX), (herd_count, 2)
    )
    x, north = (herd_centres[herd_ids] + rng.uniform(-800, 800, (len(herd_ids), 2))).T
    animals = pd.DataFrame({"animal": np.arange(len(herd_ids)), "x": x, "north": north})
    animals = animals.assign(
        line=herd_ids % line_count, label=rng.choice(species, herd_count)[herd_ids]
    )
    observations = pd.concat(
        animals.assign(flown=(north / STEP_PX).round() + n) for n in (-1, 0, 1)
    )
    observations["y"] = HEIGHT_PX / 2 - (observations["north"] - observations["flown"] * STEP_PX)
    observations = observations[
        observations["y"].between(20, HEIGHT_PX - 20)
        & observations["flown"].between(0, PHOTOS_PER_LINE - 1)
    ]
    step = observations["flown"].mask(
        observations["line"] % 2 == 1, PHOTOS_PER_LINE - 1 - observations["flown"]
    )
    observations = observations.assign(
        image_id=(observations["line"] * PHOTOS_PER_LINE + step + 1).astype(int),
        confidence=rng.uniform(0.7, 1, len(observations)),
        support=1.0,
        rank=(observations["y"] - HEIGHT_PX / 2).abs(),
        **{
            f"{axis}{n}": observations[axis] + offset_px
            for axis in "xy"
            for n, offset_px in ((1, -18), (2, 18))
        },
    )
    return observations.sort_values("image_id").set_axis(np.arange(1, len(observations) + 1))


if __name__ == "__main__":
    print(make_season_survey(Path(sys.argv[1]).resolve(), int(sys.argv[2])).directory)
