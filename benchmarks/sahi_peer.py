"""The baseline: SAHI with YOLO11n, on 640 px slices that overlap by 20%.

    python sahi_peer.py prepare FOLDER PHOTO [WEIGHTS.pt]     write the torch and INT8 models
    python sahi_peer.py run MODEL IMAGES OUT.csv              print the seconds from files to boxes

Every optional setting favours the baseline. It uses all cores, skips its extra whole-image pass,
reads mosaics with GDAL, and is timed after model loading and warm-up. Without WEIGHTS.pt it uses
random weights, which have the same inference cost and produce no boxes to merge.
"""

import csv
import os
import sys
import time
from pathlib import Path

os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", OMP_NUM_THREADS=str(os.cpu_count()))
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1")

import numpy as np
import rasterio
import torch
import yaml
from PIL import Image
from sahi import AutoDetectionModel
from sahi.predict import get_sliced_prediction
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel

Image.MAX_IMAGE_PIXELS = None


def prepare_models(output_directory, photo_path, weights=None):
    yolo, output_directory = YOLO(weights or "yolo11n.yaml"), Path(output_directory)
    if not weights:
        yolo.model = DetectionModel("yolo11n.yaml", nc=5, verbose=False)
        # With untrained batch norm, activations decay to denormals, which slow inference.
        for module in yolo.model.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = 1.0
        with torch.no_grad():
            yolo.model.train()(torch.rand(2, 3, 256, 256))
            for branch in yolo.model.model[-1].cv3:
                branch[-1].weight *= 1e-3  # Suppress false positives on real images.
    (openvino_directory := output_directory / "yolo_openvino_model").mkdir(parents=True)
    torch.save({"model": yolo.model.eval(), "train_args": {}}, output_directory / "yolo.pt")

    # The Ultralytics exporter requires the removed torch.jit. Build the same static model here.
    import openvino

    from wildsurvey.networks.conversion import quantise_model

    network = yolo.model.float().fuse(verbose=False)
    head = network.model[-1]
    head.export, head.format, head.stride = True, "openvino", head.stride.tolist()
    with torch.no_grad():
        program = torch.export.export(network, (torch.zeros(1, 3, 640, 640),))
    pixels = np.asarray(Image.open(photo_path)) / np.float32(255)
    crops = [pixels[640 * y :, 640 * x :][:640, :640] for x, y in np.ndindex(8, 4)]
    model = quantise_model(openvino.convert_model(program, input=[1, 3, 640, 640]), crops)
    openvino.save_model(model, openvino_directory / "yolo.xml", compress_to_fp16=False)
    metadata = {
        "task": "detect",
        "stride": 32,
        "batch": 1,
        "imgsz": [640, 640],
        "names": yolo.names,
    }
    (openvino_directory / "metadata.yaml").write_text(yaml.safe_dump(metadata))


def read_image(path):
    if path.suffix != ".tif":
        return str(path)
    with rasterio.open(path, num_threads="all_cpus") as mosaic:
        pixels = np.empty((*mosaic.shape, 3), np.uint8)
        mosaic.read(out=pixels.transpose(2, 0, 1))
    return pixels


def run_sliced_inference(model_path, image_directory, output_path):
    model = AutoDetectionModel.from_pretrained(
        "ultralytics",
        model_path=model_path,
        device="cpu",
        confidence_threshold=0.25,
        image_size=640,
    )
    model.perform_inference(np.zeros((640, 640, 3), np.uint8))
    torch.set_num_threads(os.cpu_count())
    rows, start_time = [], time.perf_counter()
    for path in sorted(Path(image_directory).iterdir()):
        result = get_sliced_prediction(
            read_image(path),
            model,
            slice_height=640,
            slice_width=640,
            overlap_height_ratio=0.2,
            overlap_width_ratio=0.2,
            perform_standard_pred=False,
            postprocess_class_agnostic=True,
            verbose=0,
        )
        rows += [
            (path, prediction.score.value, *prediction.bbox.to_xyxy())
            for prediction in result.object_prediction_list
        ]
    print(time.perf_counter() - start_time)
    with Path(output_path).open("w", newline="") as file:
        csv.writer(file).writerows([("source", "confidence", "x1", "y1", "x2", "y2"), *rows])


{"prepare": prepare_models, "run": run_sliced_inference}[sys.argv[1]](*sys.argv[2:])
