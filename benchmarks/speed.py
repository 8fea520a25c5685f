"""Compare the speed of WildSurvey and the SAHI baselines on the same files and cores.

python benchmarks/speed.py DATA.yaml [--weights YOLO11N.pt] [--only WORD...] [--torch]

The imagery is composed from the data set's `val` split. Timing covers files on disk to merged
boxes. F1 is class-agnostic at an IoU of 0.3: WildSurvey's at its default confidence threshold, the
baseline's at its optimal one. `--weights` is a YOLO11n from `baselines.py`. `--torch` adds the
slower torch baseline to every case.
"""

import argparse
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from measuring import measure_command
from scenes import filter_boxes_by_centre, make_labelled_composite, write_mosaic

from benchmarks.simulation.aerial.files import CaptureMetadata, compute_focal_length_px, write_photo
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.tracking.animals import find_overlapping_boxes, match_pairs_greedily

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
BASELINE_DIRECTORY = BENCHMARK_DIRECTORY / ".peer"
TILED_LAYOUT = {"tiled": True, "compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 90}
PATTERN_PX = 7680


def make_photo_writer(photo_count, width, height, is_dense, is_savanna=False):
    def write_imagery(data_yaml, directory):
        """Write photos at 3 cm per pixel, so that both detectors run at full resolution."""
        height_m = 0.03 * compute_focal_length_px(24, width, height)
        for index in range(photo_count):
            pixels, boxes = make_labelled_composite(
                data_yaml, width, height, is_dense, index, is_savanna
            )
            path, shot = (
                directory / f"{index:03}.jpg",
                CaptureMetadata(33, -2 + 0.002 * index, height_m),
            )
            write_photo(path, pixels, shot, quality=95, optimise=False)
            yield path, boxes, width * height

    return write_imagery


def make_mosaic_writer(side_px, is_dense, is_savanna=False, **layout):
    def write_imagery(data_yaml, directory):
        pattern, boxes = make_labelled_composite(
            data_yaml, PATTERN_PX, PATTERN_PX, is_dense, 0, is_savanna
        )
        corners = itertools.product(range(0, side_px, PATTERN_PX), repeat=2)
        boxes = filter_boxes_by_centre(
            np.vstack([boxes + origin * 2 for origin in corners]), side_px, side_px
        )
        yield (
            write_mosaic(directory / "m.tif", pattern, side_px, side_px, **layout),
            boxes,
            side_px**2,
        )

    return write_imagery


CASES = {
    "savanna, 12 photos of 24 MP": make_photo_writer(12, 6000, 4000, False, True),
    "savanna, tiled mosaic of 1 GP": make_mosaic_writer(31_623, False, True, **TILED_LAYOUT),
    "24 photos of 24 MP, sparse": make_photo_writer(24, 6000, 4000, False),
    "8 photos of 24 MP, crowded": make_photo_writer(8, 6000, 4000, True),
    "100 photos of 1.8 MP, sparse": make_photo_writer(100, 1536, 1152, False),
    "striped mosaic of 0.2 GP, crowded": make_mosaic_writer(14_143, True, blockysize=1),
}


def run_baseline(*arguments):
    """Run SAHI, installed separately without dependencies as it requires another OpenCV build."""
    if not BASELINE_DIRECTORY.exists():
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-deps",
            "--target",
            BASELINE_DIRECTORY,
        ]
        subprocess.run([*pip, "sahi==0.17.0", "tqdm"], check=True)
    command = [sys.executable, BENCHMARK_DIRECTORY / "sahi_peer.py", *arguments]
    return measure_command(command, env=os.environ | {"PYTHONPATH": str(BASELINE_DIRECTORY)})


def run_wildsurvey(*arguments):
    return measure_command([sys.executable, BENCHMARK_DIRECTORY / "own_speed.py", *arguments])


def read_seconds(measurement):
    return float(measurement.output.split()[-1])


def format_f1(detections_path, truth, image_ids, use_best_threshold):
    detections = pd.read_csv(detections_path).sort_values(
        "confidence", ascending=False, ignore_index=True
    )
    if detections.empty:
        return "-"
    detections["image_id"] = detections["source"].map(image_ids)
    pairs = find_overlapping_boxes(detections, truth).query("iou >= 0.3")
    pairs = match_pairs_greedily(
        pairs.assign(cost=pairs["detection"] - pairs["iou"]), "detection", "row"
    )
    f1 = (
        2 * detections.index.isin(pairs["detection"]).cumsum() / (detections.index + 1 + len(truth))
    )
    return f"{f1.max() if use_best_threshold else f1[-1]:.3f}"


def compare_detectors(name, generated_images, temporary_directory, baselines):
    image_directory, output_path = generated_images[0][0].parent, temporary_directory / "found.csv"
    truth = pd.concat(
        [
            pd.DataFrame(boxes, columns=BOX_COLUMNS).assign(image_id=image_id)
            for image_id, (_, boxes, _) in enumerate(generated_images)
        ],
        ignore_index=True,
    )
    image_ids = {str(path): image_id for image_id, (path, _, _) in enumerate(generated_images)}
    megapixels = sum(pixel_count for *_, pixel_count in generated_images) / 1e6

    def print_row(label, measurement, wildsurvey_s, f1):
        seconds = read_seconds(measurement)
        cells = [name, label, f"{seconds:.1f}", f"{megapixels / seconds:.1f}"]
        cells += [f"{seconds / wildsurvey_s:.2f}", f"{measurement.peak_gb:.1f}", f1]
        print(f"| {' | '.join(cells)} |", flush=True)

    measurement = run_wildsurvey("run", image_directory, output_path)
    print_row(
        "WildSurvey",
        measurement,
        wildsurvey_s := read_seconds(measurement),
        format_f1(output_path, truth, image_ids, False),
    )
    print_row("decoding alone", run_wildsurvey("decode", image_directory), wildsurvey_s, "")
    for label, model in baselines.items():
        print_row(
            label,
            run_baseline("run", model, image_directory, output_path),
            wildsurvey_s,
            format_f1(output_path, truth, image_ids, True),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--only", nargs="+", default=[""])
    parser.add_argument("--torch", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        temporary_directory = Path(directory).resolve()
        ((sample, _, _),) = make_photo_writer(1, 6000, 4000, True)(
            options.data, temporary_directory
        )
        run_baseline(
            "prepare", temporary_directory / "peer", sample, *filter(None, [options.weights])
        )
        baselines = {"SAHI, OpenVINO INT8": next(temporary_directory.glob("peer/*openvino_model"))}
        torch_baseline = {"SAHI, torch": temporary_directory / "peer" / "yolo.pt"}
        print(
            "| Imagery | Who | Seconds | MP/s | Times ours | Memory, GB | F1 |\n" + "|---" * 7 + "|"
        )
        for name, write_imagery in CASES.items():
            if any(word in name for word in options.only):
                (image_directory := temporary_directory / "images").mkdir()
                compare_detectors(
                    name,
                    list(write_imagery(options.data, image_directory)),
                    temporary_directory,
                    baselines | torch_baseline if options.torch else baselines,
                )
                shutil.rmtree(image_directory)


if __name__ == "__main__":
    main()
