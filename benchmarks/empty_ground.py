"""Count false positives in photos without animals, at the scale that a survey would use.

python benchmarks/empty_ground.py DIRECTORY [--model MODEL]
"""

import argparse
from collections import Counter
from pathlib import Path

from wildsurvey.detection.pipeline import DetectionTask, ImageDone, detect_in_images
from wildsurvey.imagery.images import describe_image
from wildsurvey.networks.backends import load_detector
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.training.datasets.formats.entries import list_photos
from wildsurvey.values import Detections
from wildsurvey.workflows.detecting import MIN_STORED_SCORE


def detect_false_positives(photo_directory, detector):
    """Return the detections above the confidence threshold, and the megapixels processed."""
    tasks = [
        DetectionTask(key, path, describe_image(path))
        for key, path in enumerate(list_photos(photo_directory))
    ]
    events = detect_in_images(tasks, detector, MIN_STORED_SCORE)
    detections = Detections.concatenate(
        [event.result.detections for event in events if isinstance(event, ImageDone)]
    )
    megapixels = sum(task.info.width * task.info.height for task in tasks) / 1e6
    return detections[detections.scores >= detector.info.confidence], megapixels


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--model")
    options = parser.parse_args()
    detector = load_detector(resolve_model_path(options.model))
    detections, megapixels = detect_false_positives(options.directory, detector)
    print(
        f"{len(detections)} boxes in {megapixels:.1f} MP, or "
        f"{24 * len(detections) / megapixels:.1f} in 24:",
        dict(Counter(detector.info.labels[class_id] for class_id in detections.class_ids)),
    )


if __name__ == "__main__":
    main()
