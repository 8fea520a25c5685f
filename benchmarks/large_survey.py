"""Time every step except detection, on simulated mapping flights of two sizes.

python benchmarks/large_survey.py [PHOTOS ...]

The photos are small and overlap by 75% and 60%. Ground-truth boxes replace the detector.
"""

import sys
import tempfile
import time
from pathlib import Path

from true_boxes import store_boxes

from benchmarks.simulation.aerial.flight_simulation import FlightConfig, simulate_flight
from wildsurvey.imagery.warping import lonlat_to_map_px
from wildsurvey.web.api.features import MapView, serialise_visible_animals
from wildsurvey.web.api.layers import LAYER_BUILDERS
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.exporting import DETECTION_FILES, export_survey
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.imagery.rendering import render_map_tile
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.summaries.contents import list_images
from wildsurvey.workflows.surveys import open_survey

PHOTOS_PER_LINE = 100


def time_steps(photo_count, temporary_directory):
    flight_config = FlightConfig(
        lines=photo_count // PHOTOS_PER_LINE,
        photos_per_line=PHOTOS_PER_LINE,
        width_px=400,
        height_px=300,
        gsd_m=0.15,
        animals=photo_count,
    )
    truth = simulate_flight(flight_config, temporary_directory / "flight")
    survey = open_survey(temporary_directory / "survey", create=True)
    print(
        f"{photo_count:,} photos, {len(truth.boxes):,} detections of "
        f"{truth.visible_animal_count:,} animals"
    )
    lonlat = truth.animals[["longitude", "latitude"]].to_numpy()[0]
    species = list(truth.animals["species"].unique())
    zoomed_out_view = MapView(
        bounds=(*lonlat - 1, *lonlat + 1), zoom=13, species=species, confidence=0
    )
    zoomed_in_view = zoomed_out_view.model_copy(
        update={"bounds": (*lonlat - 0.0005, *lonlat + 0.0005), "zoom": 20}
    )
    steps = {
        "read and place": lambda: add_imagery(survey, [temporary_directory / "flight"]),
        "store the true boxes": lambda: store_boxes(survey, truth.boxes),
        "register and match": lambda: match_animals(survey),
        "load the animals": lambda: load_results(survey).animals,
        "list the images": lambda: list_images(load_results(survey)),
        "units and estimate": lambda: estimate_survey(survey),
        "map: ground layers": lambda: [
            build_layer(load_results(survey), zoomed_out_view)
            for build_layer in LAYER_BUILDERS.values()
        ],
        "map: all clusters": lambda: serialise_visible_animals(
            load_results(survey), zoomed_out_view
        ),
        "map: boxes": lambda: serialise_visible_animals(load_results(survey), zoomed_in_view),
        "map: a tile": lambda: render_map_tile(
            load_results(survey), 20, *(lonlat_to_map_px(lonlat, 20) // 256).astype(int)
        ),
        "write detection files": lambda: export_survey(survey, survey.directory, DETECTION_FILES),
    }
    for name, step in steps.items():
        start_time = time.perf_counter()
        step()
        print(f"  {name:24}{time.perf_counter() - start_time:7.2f} s", flush=True)
    print(f"  counted {len(load_results(survey).animals):,}")


for photo_count in map(int, sys.argv[1:] or (1000, 10_000)):
    with tempfile.TemporaryDirectory() as temporary_directory:
        time_steps(photo_count, Path(temporary_directory).resolve())
