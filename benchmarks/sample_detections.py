"""Run the built-in detector on the sample, and rewrite each year's cached detections.

    python benchmarks/sample_detections.py

Run it after any change to the built-in model, the detection pipeline or the sample's imagery.
"""

import tempfile
from pathlib import Path

from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.sample.catalogue import SAMPLE_YEARS
from wildsurvey.workflows.sample.detection_cache import CACHE_FILE, write_detection_cache
from wildsurvey.workflows.sample.preparation import import_sample_imagery
from wildsurvey.workflows.surveys import open_survey

for year in SAMPLE_YEARS:
    with tempfile.TemporaryDirectory() as survey_directory:
        survey = open_survey(Path(survey_directory), create=True)
        import_sample_imagery(year, survey)
        if failures := detect_animals(survey):
            raise SystemExit(f"{failures[0].source}: {failures[0].reason}")
        write_detection_cache(survey, year.data_directory / CACHE_FILE)
    print(year.data_directory / CACHE_FILE)
