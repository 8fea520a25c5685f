"""Time WildSurvey for `speed.py`. Each action prints its duration in seconds.

python own_speed.py run IMAGES OUT.csv    import, detect and match, after the model is loaded
python own_speed.py decode IMAGES         read every tile; CPU time divided by the core count
"""

import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from wildsurvey.detection.tiling import plan_tiles
from wildsurvey.imagery.images import describe_image, open_image
from wildsurvey.networks.backends import describe_model, preload_detector
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey


def time_pipeline(image_directory, output_path):
    preload_detector(resolve_model_path(None)).result()
    with tempfile.TemporaryDirectory() as survey_directory:
        survey, start_time = open_survey(survey_directory, create=True), time.perf_counter()
        add_imagery(survey, [image_directory])
        detect_animals(survey)
        seconds = time.perf_counter() - start_time
        load_results(survey).detections.to_csv(output_path)
    return seconds


def plan_image_tiles(image_directory):
    model = describe_model(resolve_model_path(None))
    infos = {path: describe_image(path) for path in sorted(Path(image_directory).iterdir())}
    return [(path, info, plan_tiles(info, model)) for path, info in infos.items()]


def time_decoding(image_directory):
    tile_plans, start_time = plan_image_tiles(image_directory), time.process_time()
    for path, info, tiles in tile_plans:
        with closing(open_image(path, info)) as reader:
            for tile in tiles:
                reader.read(tile.window, tile.size)
    return (time.process_time() - start_time) / os.cpu_count()


print({"run": time_pipeline, "decode": time_decoding}[sys.argv[1]](*sys.argv[2:]))
