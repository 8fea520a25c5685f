"""Read MegaDetector's batch output, with the species that a classifier has added to it."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field

from wildsurvey.errors import TableError
from wildsurvey.traps.names import EMPTY, UNKNOWN, UNNAMED, get_reserved_name
from wildsurvey.traps.readers import batches
from wildsurvey.traps.readers.batches import NO_BOX, Box, ImportBatch
from wildsurvey.traps.readers.dates import parse_times
from wildsurvey.traps.readers.options import DEFAULT_OPTIONS, ImportOptions
from wildsurvey.traps.readers.speciesnet import parse_label
from wildsurvey.values import Skipped

CONFIDENCE = 0.2
"""The threshold that MegaDetector's authors recommend from version 5 onwards."""
_PRE_VERSION_5_CONFIDENCE = 0.8


class _OutputModel(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


class _Detection(_OutputModel):
    category: str
    conf: float
    bbox: Box
    classifications: list[tuple[str, float]] | None = None
    frame_number: int = 0


class _ExifMetadata(_OutputModel):
    DateTimeOriginal: str | None = None


class _MegaDetectorImage(_OutputModel):
    file: str
    datetime: str | None = None
    exif_metadata: _ExifMetadata | None = None
    manually_checked: bool = False
    """Set by AddaxAI."""
    failure: str | None = None
    frame_rate: float | None = None
    detections: list[_Detection] | None = None


class _Thresholds(_OutputModel):
    megadetector_version: str | None = None
    typical_detection_threshold: float | None = None
    typical_classification_threshold: float = 0.5


class _Info(_OutputModel):
    format_version: str | None = None
    detector: str | None = None
    detector_metadata: _Thresholds = Field(default_factory=_Thresholds)
    classifier_metadata: _Thresholds = Field(default_factory=_Thresholds)


class _Output(_OutputModel):
    images: list[_MegaDetectorImage]
    detection_categories: dict[str, str]
    classification_categories: dict[str, str] = Field(default_factory=dict)
    info: _Info = Field(default_factory=_Info)


def read_output(path: Path, options: ImportOptions = DEFAULT_OPTIONS) -> ImportBatch:
    """Read a MegaDetector JSON file, applying its detection and classification thresholds.

    A detection whose category the file does not list is ignored, as the format specifies.
    """
    remedy = "Give the JSON file that MegaDetector or SpeciesNet wrote."
    output = batches.read_json(path, _Output, remedy)
    if not output.images:
        raise TableError(f"{path.name} lists no images. Run MegaDetector on the cards again.")
    threshold, rows, skipped = _choose_threshold(output.info), [], []
    for image in {image.file: image for image in output.images}.values():
        time = image.datetime or (image.exif_metadata and image.exif_metadata.DateTimeOriginal)
        sightings = [
            (*_choose_label(box, output), box.frame_number / (image.frame_rate or 30), box.bbox)
            for box in image.detections or ()
            if box.conf >= threshold and box.category in output.detection_categories
        ]
        default_name = UNKNOWN if image.detections is None or image.failure else EMPTY
        rows += [
            (image.file, time or "", image.manually_checked, *sighting)
            for sighting in sightings or [(default_name, np.nan, 0.0, NO_BOX)]
        ]
        if image.failure:
            reason = f"MegaDetector could not read it ({image.failure}). Copy it again."
            skipped.append(Skipped(image.file, reason))
    columns = ["source", "time", "reviewed", "species", "confidence", "second", "box"]
    table = pd.DataFrame(rows, columns=columns)
    table["time"] = parse_times(path, table["time"], options.date_order)["time"]
    batch = batches.build_detector_batch(path, table, options)
    batch.skipped = skipped
    batch.notes.append(f"{path.name} is read at a confidence threshold of {threshold:g}.")
    return batch


def _choose_threshold(info: _Info) -> float:
    """Return the file's typical threshold, or else that of its detector's version."""
    metadata = info.detector_metadata
    if metadata.typical_detection_threshold is not None:
        return metadata.typical_detection_threshold
    if detector := metadata.megadetector_version or info.detector:
        is_before_version_5 = bool(
            re.search(r"(?i)(?:^|md_?|megadetector_?)v[234](?!\d)", detector)
        )
    else:
        # Version 4 wrote format 1.0, and no detector name.
        is_before_version_5 = info.format_version == "1.0"
    return _PRE_VERSION_5_CONFIDENCE if is_before_version_5 else CONFIDENCE


def _choose_label(detection: _Detection, output: _Output) -> tuple[str, float]:
    """Return (name, confidence): the classifier's if confident, or else the detector's."""
    category = output.detection_categories[detection.category]
    label, probability = max(detection.classifications or [("", 0.0)], key=lambda pair: pair[1])
    is_confident = probability >= output.info.classifier_metadata.typical_classification_threshold
    name = parse_label(output.classification_categories.get(label, "").replace("_", " "))[0]
    if (
        is_confident
        and get_reserved_name(category) == UNNAMED
        and get_reserved_name(name) != UNKNOWN
    ):
        return name, probability
    return category, detection.conf
