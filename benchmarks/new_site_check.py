"""Repeat the full audit on real images from sites outside the detector's training data.

python benchmarks/new_site_check.py DATA.yaml [DRAWS] [CONFIDENCE]

The data set's `test` split forms one survey. Each trial starts from a fresh copy of it. The labels
supply the review decisions for 200 detections and 200 tiles, at an IoU threshold of 0.3.
"""

import copy
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from reviewer import SimulatedReviewer

from wildsurvey.estimation.intervals import ALL_SPECIES
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.store.surveys import DATABASE_FILE
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings, open_survey


def build_ground_truth(split, results):
    image_ids = pd.Series(results.images.index, results.images["path"])
    tables = [
        pd.DataFrame(image.boxes, columns=BOX_COLUMNS).assign(
            image_id=image_ids[image.path], species=np.array(split.classes)[image.class_ids]
        )
        for image in split.images
    ]
    return pd.concat(tables, ignore_index=True).reset_index(names="animal")


def run_audit_trial(survey, reviewer, seed):
    with tempfile.TemporaryDirectory() as survey_directory:
        shutil.copy(survey.directory / DATABASE_FILE, survey_directory)
        reviewer = copy.copy(reviewer)
        reviewer.survey = open_survey(survey_directory)
        draw_check(reviewer.survey, seed)
        reviewer.run_audit(200, 200)
        survey_estimate = estimate_survey(reviewer.survey)
    return [
        (
            corrected.species,
            raw.estimate,
            corrected.estimate,
            corrected.lower,
            corrected.upper,
            corrected.sources.untraced,
        )
        for corrected, raw in zip(survey_estimate.corrected, survey_estimate.raw, strict=True)
        if corrected.sources
    ]


data_yaml, trial_count, confidence = [*sys.argv[1:], *["", 1000, None][len(sys.argv) - 1 :]]
split = read_split(Path(data_yaml).resolve(), "test")
with tempfile.TemporaryDirectory() as temporary_directory:
    survey = open_survey(temporary_directory, create=True)
    change_settings(survey, confidence=confidence)
    add_imagery(survey, [image.path for image in split.images])
    detect_animals(survey)
    results = load_results(survey)
    truth = build_ground_truth(split, results)
    reviewer = SimulatedReviewer(survey, truth)
    true_positive_count = len(reviewer.species)
    print(
        f"{len(results.images)} images at confidence {results.confidence}: recall "
        f"{true_positive_count / len(truth):.2f}, precision "
        f"{true_positive_count / len(results.animals):.2f}"
    )
    rows = [
        row for seed in range(int(trial_count)) for row in run_audit_trial(survey, reviewer, seed)
    ]

table = pd.DataFrame(rows, columns=["species", "raw", "estimate", "lower", "upper", "untraced"])
print("| Species | True | Raw | Mean corrected | Covers | Median interval | With no allowance |")
print("|---|---|---|---|---|---|---|")
for name, true_count in {**truth["species"].value_counts(), ALL_SPECIES: len(truth)}.items():
    species_rows = table[table["species"] == name]
    coverage, unadjusted_coverage = (
        (
            (species_rows["lower"] <= true_count)
            & (true_count <= species_rows["upper"] - allowance)
        ).sum()
        / int(trial_count)
        for allowance in (0, species_rows["untraced"])
    )
    print(
        f"| {name} | {true_count:,} | {species_rows['raw'].mean():,.0f} | "
        f"{species_rows['estimate'].mean():,.0f} | "
        f"{coverage:.1%} | {species_rows['lower'].median():,.0f} to "
        f"{species_rows['upper'].median():,.0f} | "
        f"{unadjusted_coverage:.1%} |"
    )
