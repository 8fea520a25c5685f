"""Build a minimal Ultralytics network, as the time to convert one grows with its layer count."""

from ultralytics.nn.tasks import DetectionModel


def build_minimal_yolo(class_count):
    """Return five strided convolutions and a `Detect` head at strides 8, 16 and 32."""
    layers = {
        "backbone": [[-1, 1, "Conv", [16, 3, 2]] for _ in range(5)],
        "head": [[[2, 3, 4], 1, "Detect", ["nc"]]],
    }
    return DetectionModel({"nc": class_count, **layers}, verbose=False)
