"""Time the torch back end from JPEG files to stitched boxes, adding one optimisation at a time.

    python benchmarks/cuda_speed.py DATA.yaml [--photos 48] [--model MODEL]

Start-up and the first pass over each image size are not timed. Runs on the CPU if there is no GPU.
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

import simplejpeg
import torch
from scenes import make_composite

from wildsurvey.detection.pipeline import DetectionTask, ImageDone, detect_in_images
from wildsurvey.imagery.images import ImageInfo
from wildsurvey.networks import gpu
from wildsurvey.networks.backends import Detector
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.networks.weights import load_networks, load_tile_network

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
SCENE_COUNT = 6
REPEAT_COUNT = 3


def write_photos(data_yaml, output_directory, width, height, photo_count):
    paths = [
        output_directory / f"{width}_{seed}.jpg" for seed in range(min(SCENE_COUNT, photo_count))
    ]
    for seed, path in enumerate(paths):
        pixels = make_composite(data_yaml, width, height, seed)
        path.write_bytes(simplejpeg.encode_jpeg(pixels, 95, colorsubsampling="420"))
    info = ImageInfo("photo", width, height)
    return [DetectionTask(key, paths[key % len(paths)], info) for key in range(photo_count)]


def time_detection(tasks, detector):
    """Return the elapsed seconds and the number of animals detected."""
    start_time, animal_count = time.perf_counter(), 0
    for event in detect_in_images(tasks, detector, 0.1):
        if isinstance(event, ImageDone):
            animal_count += int((event.result.detections.scores >= detector.info.confidence).sum())
    return time.perf_counter() - start_time, animal_count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--photos", type=int, default=48)
    parser.add_argument("--model")
    options = parser.parse_args()
    device_name = torch.cuda.get_device_name() if DEVICE == "cuda" else "the CPU"
    print(f"{device_name}, {os.cpu_count()} cores; the median of {REPEAT_COUNT} passes")
    settings = {
        "float, one thread": (False, 1, 0),
        "float, parallel": (False, None, 0),
        "half, parallel": (True, None, 0),
        "half, parallel, batched": (True, None, gpu._BATCH_PIXELS),
    }
    with tempfile.TemporaryDirectory() as temporary_directory:
        for width, height, count_multiplier in ((6000, 4000, 1), (640, 512, 6)):
            tasks = write_photos(
                options.data,
                Path(temporary_directory),
                width,
                height,
                count_multiplier * options.photos,
            )
            print(f"{len(tasks)} photos of {width} x {height}")
            for label, (use_half_precision, worker_count, batch_pixels) in settings.items():
                gpu._BATCH_PIXELS = batch_pixels
                network, info = load_tile_network(resolve_model_path(options.model))
                batched = gpu.BatchedNetwork(network, DEVICE, use_half_precision)
                classifier = load_networks(resolve_model_path(options.model))[0].classifier
                classify = classifier and gpu.TorchClassifier(classifier, DEVICE).classify
                worker_count = worker_count or batched.workers
                detector = Detector(
                    info, batched.predict, worker_count, label, classify, batched.predict_batch
                )
                passes = [time_detection(tasks, detector) for _ in range(1 + REPEAT_COUNT)][1:]
                seconds_per_photo = statistics.median(seconds for seconds, _ in passes) / len(tasks)
                print(
                    f"  {label:26}{1000 * seconds_per_photo:8.1f} ms a "
                    f"photo{width * height / seconds_per_photo / 1e6:7.0f}",
                    f"MP/s {passes[-1][1]:8,} animals",
                    flush=True,
                )


if __name__ == "__main__":
    main()
