"""Measure the georeferencing error between corresponding points in photos of a real flight.

python benchmarks/registration.py FOLDER

Correspondences are full-resolution SIFT matches in every pair of photos, verified only by epipolar
geometry. They therefore include treetops and roofs, and none is a tie point used by registration.
"""

import sys
import tempfile
from itertools import combinations

import cv2
import numpy as np

from wildsurvey.geometry.placement import compute_offsets_m
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.store.images import read_images
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey

MIN_CORRESPONDENCES = 30


def find_correspondences(paths):
    """Yield the keys of each overlapping photo pair and its matched pixels, of shape (n, 2, 2)."""
    sift = cv2.SIFT.create(8000, contrastThreshold=0.02)
    features = {key: sift.detectAndCompute(decode_photo(paths[key]).pixels, None) for key in paths}
    for first, second in combinations(paths, 2):
        (first_keypoints, first_descriptors), (second_keypoints, second_descriptors) = (
            features[first],
            features[second],
        )
        nearest = cv2.FlannBasedMatcher().knnMatch(first_descriptors, second_descriptors, 2)
        matches = [
            best for best, second_best in nearest if best.distance < 0.75 * second_best.distance
        ]
        if len(matches) >= MIN_CORRESPONDENCES:
            correspondences = (
                np.array(
                    [
                        (first_keypoints[m.queryIdx].pt, second_keypoints[m.trainIdx].pt)
                        for m in matches
                    ]
                )
                + 0.5
            )
            _, inliers = cv2.findFundamentalMat(
                correspondences[:, 0], correspondences[:, 1], cv2.USAC_MAGSAC, 1.5
            )
            if inliers is not None and inliers.sum() >= MIN_CORRESPONDENCES:
                yield (first, second), correspondences[inliers.ravel() > 0]


def measure_errors_m(correspondences, infos):
    """Return the ground distances in metres between corresponding points, per photo pair."""
    return [
        np.linalg.norm(
            compute_offsets_m(
                *(
                    infos[key].placement.to_lonlat(pixels[:, index])
                    for index, key in enumerate(pair)
                )
            ),
            axis=1,
        )
        for pair, pixels in correspondences.items()
    ]


def main():
    with tempfile.TemporaryDirectory() as temporary_directory:
        survey = open_survey(temporary_directory, create=True)
        add_imagery(survey, sys.argv[1:])
        detect_animals(survey)
        images = load_results(survey).images
        with survey.connect() as db:
            placements = {"metadata": read_images(db, survey)["info"], "registered": images["info"]}
    correspondences = dict(find_correspondences(images["path"].to_dict()))
    print(
        f"{len(images)} photos, {images['registered'].sum()} registered, {len(correspondences)} "
        "pairs"
    )
    print(f"{'':12}{'median':>10}{'90% within':>12}{'median pair':>13}")
    for name, infos in placements.items():
        errors_m = measure_errors_m(correspondences, infos)
        median, percentile_90 = np.percentile(np.concatenate(errors_m), (50, 90))
        print(
            f"{name:12}{median:8.2f} m{percentile_90:10.2f} "
            f"m{np.median([*map(np.median, errors_m)]):11.2f} m"
        )


if __name__ == "__main__":
    main()
