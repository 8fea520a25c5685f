"""Find, map and count wildlife in aerial imagery. The Python API is `wildsurvey.workflows`."""

import os

__version__ = "0.1.0"

# Our dependencies read these once, on import, so they are set before any of them can load.
os.environ.update(
    YOLO_OFFLINE="1",
    YOLO_AUTOINSTALL="0",
    YOLO_VERBOSE="0",
    ULTRALYTICS_SAFE_LOAD="1",
    OPENVINO_TELEMETRY_OPTOUT="1",
    NNCF_CI="1",
    HF_HUB_DISABLE_TELEMETRY="1",
)
# A request for a datum grid would disclose the survey's region, so it needs the user's opt-in.
os.environ.setdefault("PROJ_NETWORK", "OFF")
# Ultralytics would otherwise hold torch to one thread.
os.environ.setdefault("OMP_NUM_THREADS", str(os.cpu_count() or 1))
