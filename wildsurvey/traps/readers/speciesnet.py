"""Read the predictions JSON of SpeciesNet (github.com/google/cameratrapai)."""

import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict

from wildsurvey.errors import TableError
from wildsurvey.traps.names import EMPTY, PERSON, UNKNOWN, UNNAMED, VEHICLE, get_reserved_name
from wildsurvey.traps.readers import batches
from wildsurvey.traps.readers.batches import NO_BOX, Box, ImportBatch
from wildsurvey.traps.readers.options import DEFAULT_OPTIONS, ImportOptions
from wildsurvey.values import Skipped

_MIN_DETECTION_CONFIDENCE = 0.2
"""The lowest detector score that SpeciesNet's ensemble treats as a detection."""
_LABEL_FIELD_COUNT = 7
_DETECTOR_CATEGORIES = {"1": UNNAMED, "2": PERSON, "3": VEHICLE}


class _SpeciesNetModel(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


class _SpeciesNetDetection(_SpeciesNetModel):
    category: str
    conf: float
    bbox: Box


class _SpeciesNetImage(_SpeciesNetModel):
    filepath: str
    prediction: str | None = None
    prediction_score: float | None = None
    detections: list[_SpeciesNetDetection] | None = None
    failures: list[str] | None = None


class _SpeciesNetOutput(_SpeciesNetModel):
    predictions: list[_SpeciesNetImage]


def is_predictions_file(path: Path) -> bool:
    """Return whether the first key of the JSON file at `path` is `predictions`."""
    with suppress(OSError), path.open("rb") as file:
        return bool(re.match(rb'\W*"predictions"', file.read(256)))
    return False


def parse_label(label: str) -> tuple[str, str]:
    """Return the name and scientific name in `id;class;order;family;genus;species;common name`.

    Blanks, people and vehicles get their reserved names. Any other text is returned as the name.
    """
    fields = label.split(";")
    if len(fields) != _LABEL_FIELD_COUNT:
        return get_reserved_name(label) or label, ""
    *ranks, epithet, common_name = fields[1:]
    if ranks[-1] == "homo":
        return PERSON, ""
    lowest_rank = next(filter(None, reversed(ranks)), "")
    scientific_name = f"{lowest_rank.capitalize()} {epithet}".strip()
    name = common_name or scientific_name
    return get_reserved_name(name) or name, scientific_name


def read_predictions(path: Path, options: ImportOptions = DEFAULT_OPTIONS) -> ImportBatch:
    """Read a SpeciesNet JSON file. It has no capture times, so they come from the photos."""
    remedy = "Give the JSON file that SpeciesNet wrote."
    images = batches.read_json(path, _SpeciesNetOutput, remedy).predictions
    if not images:
        raise TableError(f"{path.name} lists no images. Run SpeciesNet on the cards again.")
    rows, skipped = [], []
    for image in {image.filepath: image for image in images}.values():
        rows += [(image.filepath, *sighting) for sighting in _list_sightings(image)]
        if image.failures and not image.prediction:
            reason = f"SpeciesNet failed on it ({', '.join(image.failures)}). Copy it again."
            skipped.append(Skipped(image.filepath, reason))
    table = pd.DataFrame(rows, columns=["source", "species", "confidence", "box"])
    batch = batches.build_detector_batch(path, table, options)
    batch.skipped = skipped
    batch.scientific_names = dict(map(parse_label, {image.prediction or "" for image in images}))
    return batch


def _list_sightings(image: _SpeciesNetImage) -> list[tuple[str, float, Box]]:
    """Return (name, confidence, box) rows. The prediction names every box of its own category."""
    name = parse_label(image.prediction or "")[0]
    score = np.nan if image.prediction_score is None else image.prediction_score
    if name == EMPTY:
        return [(EMPTY, score, NO_BOX)]
    detections = [
        (_DETECTOR_CATEGORIES[detection.category], detection.conf, detection.bbox)
        for detection in image.detections or ()
        if detection.conf >= _MIN_DETECTION_CONFIDENCE
        and detection.category in _DETECTOR_CATEGORIES
    ]
    if name == UNKNOWN:
        is_detector_only = image.detections is not None and not image.prediction
        return detections or [(EMPTY if is_detector_only else UNKNOWN, np.nan, NO_BOX)]
    category = get_reserved_name(name) or UNNAMED
    named = [(name, score, box) for label, _, box in detections if label == category]
    if not named:
        # The classifier saw the best box, so its prediction replaces that box's category.
        detections.sort(key=lambda detection: detection[1])
        named = [(name, score, detections.pop()[2] if detections else NO_BOX)]
    return named + [detection for detection in detections if detection[0] != category]
