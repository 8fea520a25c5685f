"""A small sample count with known animals, for tests of review and estimation."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from benchmarks.true_boxes import store_boxes
from tests.hand_flights import HEIGHT_PX, WIDTH_PX, add_photos, to_degrees
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.flights import set_details
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.sample.reviewer import SimulatedReviewer
from wildsurvey.workflows.surveys import change_settings, set_area

TRANSECT_EASTINGS_M = [0, 100, 200, 300, 400, 500]
PHOTO_CENTRES_M = [(east, north) for east in TRANSECT_EASTINGS_M for north in (0, 31, 62)]
SPECIES = ("cattle", "sheep", "zebra")
_CELL_PX, _BOX_PX = 20, 6


def build_polygons(bounds_m_by_name):
    boxes = [
        shapely.box(*to_degrees(west, south), *to_degrees(east, north))
        for west, south, east, north in bounds_m_by_name.values()
    ]
    return gpd.GeoDataFrame({"name": list(bounds_m_by_name)}, geometry=boxes, crs="EPSG:4326")


def generate_objects(paths, animal_count, false_count, recall, seed):
    """Return boxes in distinct grid cells of the photos in `paths`, with the detector's `species`,
    the `true_species` (null for a false positive) and `is_detected`. Two thirds are cattle.
    """
    rng, shape = (
        np.random.default_rng(seed),
        (len(paths), WIDTH_PX // _CELL_PX, HEIGHT_PX // _CELL_PX),
    )
    count = animal_count + false_count
    photos, *cells = np.unravel_index(rng.choice(np.prod(shape), count, replace=False), shape)
    corners = np.column_stack(cells) * _CELL_PX + 7.3
    species = pd.Series(rng.choice(SPECIES[:2], count, p=(2 / 3, 1 / 3)))
    is_animal = np.arange(count) < animal_count
    return pd.DataFrame(np.hstack([corners, corners + _BOX_PX]), columns=BOX_COLUMNS).assign(
        path=paths.array[photos],
        image_id=paths.index[photos],
        species=species,
        true_species=species.where(is_animal),
        is_detected=~is_animal | (rng.random(count) < recall),
        confidence=rng.uniform(0.5, 0.95, count),
    )


def build_transect_survey(survey, directory, animal_count=300, false_count=30, recall=0.9):
    """Add six transects of three photos in two zones, store detections, and return a reviewer."""
    add_photos(survey, directory, PHOTO_CENTRES_M)
    set_details(survey, trust_scale=True)  # The boxes are smaller than real cattle.
    change_settings(survey, species=SPECIES, confidence=0.3)
    paths = load_results(survey).images["path"]
    objects = generate_objects(paths, animal_count, false_count, recall, seed=0)
    store_boxes(survey, objects[objects["is_detected"]])
    match_animals(survey)
    set_area(survey, build_polygons({"West": (-50, -20, 250, 80), "East": (250, -20, 550, 80)}))
    truth = objects.dropna(subset="true_species")
    return SimulatedReviewer(survey, truth.assign(animal=truth.index))


def complete_audit(reviewer, seed=1):
    """Draw an audit, review 120 detections and 100 tiles, and return it."""
    draw_check(reviewer.survey, seed)
    return read_check(reviewer.run_audit(120, 100))
