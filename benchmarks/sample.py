"""Time the sample's first opening, score its detections, and compare its estimates with the truth.

python benchmarks/sample.py
"""

import os
import tempfile
import time

import numpy as np
import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.evaluation.scoring import score_detections
from wildsurvey.values import Detections
from wildsurvey.workflows.comparing import compare_years
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.status_text import format_headline, format_qualifier
from wildsurvey.workflows.sample.catalogue import SAMPLE_YEARS
from wildsurvey.workflows.sample.preparation import populate_sample_surveys


def pair_with_truth(raw_results, data_directory):
    truth = pd.read_csv(data_directory / "true_boxes.csv")
    get_class_ids = pd.Index(raw_results.model.labels).get_indexer
    for image in raw_results.images.itertuples():
        true_boxes = truth[truth["source"] == image.path.relative_to(data_directory).as_posix()]
        detections = raw_results.detections[raw_results.detections["image_id"] == image.Index]
        size = image.info.width, image.info.height
        yield (
            LabelledImage(
                image.path,
                *size,
                true_boxes[BOX_COLUMNS].to_numpy(float),
                get_class_ids(true_boxes["species"]),
            ),
            Detections(
                np.array(detections[BOX_COLUMNS]),
                np.array(detections["confidence"]),
                get_class_ids(detections["species"]),
            ),
        )


with tempfile.TemporaryDirectory() as home_directory:
    os.environ["WILDSURVEY_HOME"] = home_directory
    start_s = time.process_time()
    sample_surveys = populate_sample_surveys()
    print(f"First opening: {time.process_time() - start_s:.1f} CPU seconds")
    for year, survey in zip(SAMPLE_YEARS, sample_surveys, strict=True):
        results = load_results(survey)
        pairs = list(pair_with_truth(results.raw, year.data_directory))
        scores = score_detections(pairs, results.model.labels, results.confidence)
        print(
            f"{year.name}: {scores.animals} boxes,",
            f"recall {scores.recall:.3f}, precision {scores.precision:.3f}",
        )
        true_counts = pd.read_csv(year.data_directory / "true_animals.csv")[
            "species"
        ].value_counts()
        for result in estimate_results(results).species_results:
            print(
                f"  {result.species}: {format_headline(result)} ({format_qualifier(result)});",
                f"true {true_counts.get(result.species, 0)}",
            )
    for history in compare_years(results):
        print(f"{history.species}: {history.headline}")
