"""Fit the patch probe of `wildsurvey.traps.detection.patch_scores` on the development cameras.

python -m benchmarks.trap_probe ../shared/data

The labels are DETR's confident boxes. No photo of `bursts`, `one-site` or an odd-numbered `night`
camera is used.
"""

import argparse
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from wildsurvey.geometry.boxes import find_overlapping_pairs
from wildsurvey.networks import hub
from wildsurvey.species.embeddings import load_token_encoder
from wildsurvey.traps.detection import background, patch_scores
from wildsurvey.traps.detection.detectors import load_query_detector
from wildsurvey.traps.detection.sequences import FRAME_PX
from wildsurvey.traps.readers.media import read_frame

REGULARISATION, POSITIVE_WEIGHT_FRACTION = 5000, 0.15
MIN_POSITIVE_SCORE, MIN_IGNORED_SCORE = 0.8, 0.1


def read_development_photos(trap_directory):
    """Yield each photo's pixels, up to three changed boxes, and whether it is from `night`."""
    for camera_directory in sorted(trap_directory.glob("night/*[02468]")):
        frames = [read_frame(path, 0, FRAME_PX) for path in sorted(camera_directory.glob("*.jpg"))]
        features = [background.extract_features(pixels) for pixels in frames]
        for index, pixels in enumerate(frames):
            neighbours, boxes = features[:index] + features[index + 1 :], []
            if references := background.select_references(features[index], neighbours):
                change = background.compute_change(features[index], references)
                for _ in range(3):
                    boxes.append(background.find_changed_region(change, boxes).box)
            yield pixels, boxes, True
    for pattern in ("makes/*", "ena24/*.jpg", "camtrap-dp/media/*"):
        for path in sorted(trap_directory.glob(pattern)):
            yield read_frame(path, 0, FRAME_PX), [], False


def sample_windows(pixels, object_boxes, changed_boxes, is_night, rng):
    """Return crop windows on the first of `object_boxes`, then windows that overlap none of them.

    The few photos that are not from `night` give more, for balance.
    """
    corner, size = object_boxes[0][:2], object_boxes[0][2:] - object_boxes[0][:2]
    jittered = [
        (corner + size * rng.random(2), size * rng.uniform(0.3, 1.5) / 2)
        for _ in range(1 if is_night else 2)
    ]
    random = [(rng.random(2), rng.uniform(0.03, 0.12)) for _ in range(40)]
    animal_windows, other_windows = (
        np.array(
            [
                patch_scores.compute_window(pixels, box)
                for box in (
                    *boxes,
                    *(np.r_[centre - half, centre + half] for centre, half in extra),
                )
            ]
        )
        for boxes, extra in ((object_boxes[:1], jittered), (changed_boxes, random))
    )
    overlapping_rows = find_overlapping_pairs(other_windows, object_boxes)[0]
    background_windows = np.delete(other_windows, overlapping_rows, axis=0)
    return [*animal_windows, *background_windows[: 3 if is_night else 6]]


def flag_patches_in_box(window, box, margin_patches):
    """Return whether each patch of `window` has its centre within `margin_patches` of `box`."""
    rows, columns = np.indices(2 * [patch_scores.GRID_SIZE]).reshape(2, -1) + 0.5
    corners = (box.reshape(2, 2) - window[:2]) / (window[2:] - window[:2])
    left, top, right, bottom = corners.ravel() * patch_scores.GRID_SIZE
    distances = np.max([left - columns, columns - right, top - rows, rows - bottom], axis=0)
    return distances < margin_patches


def collect_patches(trap_directory):
    """Return a matrix of tokens inside the top box for each crop, and one of background tokens."""
    hub.download(hub.TRAP_DETECTOR)
    hub.download(hub.EMBEDDER)
    detect_queries, encode_tokens = load_query_detector(), load_token_encoder()
    rng, positives, negatives = np.random.default_rng(0), [], []
    for pixels, changed_boxes, is_night in read_development_photos(trap_directory):
        queries = detect_queries(pixels, 448 * 336)
        if queries.scores[0] < MIN_POSITIVE_SCORE or queries.class_ids[0]:
            continue
        boxes = queries.boxes[queries.scores > MIN_IGNORED_SCORE]
        for window in sample_windows(pixels, boxes, changed_boxes, is_night, rng):
            tokens = patch_scores.encode_crop(background.slice_box(pixels, window), encode_tokens)
            if (is_inside := flag_patches_in_box(window, boxes[0], 0.2)).any():
                positives.append(tokens[1:][is_inside])
            is_near_object = np.any([flag_patches_in_box(window, box, 1) for box in boxes], axis=0)
            negatives.append(tokens[1:][~is_near_object][::2])
    return positives, np.vstack(negatives)


def fit_probe(positives, negatives):
    """Fit twice. The second fit keeps the better half of each box, as boxes include background."""
    selected = positives
    for _ in range(2):
        weights = np.concatenate([np.full(len(tokens), 1 / len(tokens)) for tokens in selected])
        weights *= POSITIVE_WEIGHT_FRACTION * len(negatives) / weights.sum()
        probe = LogisticRegression(alpha=REGULARISATION).fit(
            np.vstack([*selected, negatives]),
            np.repeat([1, 0], [len(weights), len(negatives)]),
            sample_weight=np.append(weights, np.ones(len(negatives))),
        )
        selected = [
            tokens[(logits := probe.decision_function(tokens)) >= np.median(logits)]
            for tokens in positives
        ]
    return np.append(probe.coef_[0], probe.intercept_).astype(np.float32)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    trap_directory = parser.parse_args().data / "traps"
    np.save(patch_scores.PROBE_PATH, fit_probe(*collect_patches(trap_directory)))
