"""Select the detection scale, infer dataset resolution, and warn about insufficient resolution."""

import random
from contextlib import suppress

import numpy as np

from wildsurvey.detection.pipeline import DetectionTask
from wildsurvey.detection.scales import estimate_scale
from wildsurvey.errors import ImageryError, SurveyError
from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_lengths
from wildsurvey.imagery.images import describe_image
from wildsurvey.networks.backends import load_detector
from wildsurvey.networks.model_files import ModelInfo
from wildsurvey.species.body_lengths import MIN_BODY_LENGTH_PX, find_body_length_m
from wildsurvey.store.surveys import Survey
from wildsurvey.training.datasets.labels import Split
from wildsurvey.values import Progress, ignore_progress
from wildsurvey.workflows.detectors import find_survey_model
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.surveys import change_settings

_MAX_SAMPLE_IMAGES, _MAX_SAMPLE_PIXELS = 12, 80_000_000
_MAX_IMAGE_PIXELS = 300_000_000
_MIN_MEASURED_ANIMALS = 5
_MAX_RECOMMENDED_RESOLUTION_M = 0.1
_METADATA_SAMPLE_SIZE, _MIN_FULL_FRAME_WIDTH_PX = 20, 2000
_RESOLUTION_TOLERANCE_RATIO = 1.4
"""Tolerance on a resolution inferred from a species' typical body length."""


def choose_scale(survey: Survey, progress: Progress = ignore_progress) -> float | None:
    """Run detection at several scales on a sample of the images of unknown resolution, then store
    and return the best scale.

    Returns None and changes nothing if there are no such images or no scale finds animals. Raises
    SurveyError if all such images are too large.
    """
    results = load_results(survey)
    images = results.images[results.images["resolution_m"].isna()]
    if images.empty:
        return None
    confidence_sums = results.detections.groupby("image_id")["confidence"].sum()
    images = images.assign(
        pixels=[info.width * info.height for info in images["info"]], sureness=confidence_sums
    ).sample(frac=1, random_state=0)
    images = images[images["pixels"] <= _MAX_IMAGE_PIXELS]
    images = images.sort_values("sureness", ascending=False, kind="stable")[:_MAX_SAMPLE_IMAGES]
    images = images[images["pixels"].cumsum() - images["pixels"] < _MAX_SAMPLE_PIXELS]
    if images.empty:
        raise SurveyError("The images are too large to try at several scales. Enter the scale.")
    tasks = [DetectionTask(*row) for row in images[["path", "info"]].itertuples()]
    if scale := estimate_scale(
        tasks, load_detector(find_survey_model(survey, results.settings)), progress
    ):
        change_settings(survey, scale=scale)
    return scale


def infer_resolution(split: Split, parent_model: ModelInfo | None) -> tuple[float, float] | None:
    """Return a dataset's (finest, coarsest) ground resolution in metres per pixel, from image
    metadata.

    Falls back to the range of `parent_model` if the box sizes are consistent with it, and otherwise
    to None.
    """
    sample, metadata_resolutions = (
        random.Random(0).sample(split.images, min(len(split.images), _METADATA_SAMPLE_SIZE)),
        [],
    )
    for image in sample:
        with suppress(ImageryError):
            info = describe_image(image.path)
            # Ignore small images: a crop may retain the metadata of its source photo.
            if info.resolution_m and (
                info.kind == "mosaic" or info.width >= _MIN_FULL_FRAME_WIDTH_PX
            ):
                metadata_resolutions.append(info.resolution_m[0])
    if 2 * len(metadata_resolutions) > len(sample):
        finest, coarsest = np.quantile(metadata_resolutions, (0.1, 0.9)).tolist()
        return finest, coarsest
    if not (parent_model and parent_model.resolution_m):
        return None
    lengths_m = np.array([find_body_length_m(name) for name in split.classes], float)
    implied_resolutions = np.concatenate(
        [
            lengths_m[labelled_image.class_ids] / compute_box_lengths(labelled_image.boxes)
            for labelled_image in split.images
        ]
    )
    finest, coarsest = parent_model.resolution_m
    is_in_range = (implied_resolutions > finest / _RESOLUTION_TOLERANCE_RATIO) & (
        implied_resolutions < coarsest * _RESOLUTION_TOLERANCE_RATIO
    )
    return parent_model.resolution_m if is_in_range.mean() > 0.5 else None


def list_resolution_warnings(results: Results) -> list[str]:
    """Return a warning for each listed species whose body length spans too few pixels in some
    images.
    """
    resolutions, warnings = results.images["resolution_m"].dropna(), []
    confirmed = results.objects[results.objects["review"] == "confirmed"]
    for species in results.settings.species or ():
        animals = confirmed[confirmed["species"] == species]
        lengths_m = (
            compute_box_lengths(animals[BOX_COLUMNS].to_numpy())
            * animals["image_id"].map(resolutions)
        ).dropna()
        is_measured = len(lengths_m) >= _MIN_MEASURED_ANIMALS
        if not (length_m := np.median(lengths_m) if is_measured else find_body_length_m(species)):
            continue
        coarse_resolutions = resolutions[length_m / resolutions < MIN_BODY_LENGTH_PX]
        if len(coarse_resolutions):
            required_resolution_m = min(
                length_m / MIN_BODY_LENGTH_PX, _MAX_RECOMMENDED_RESOLUTION_M
            )
            warnings.append(
                f"Too coarse for {species}: in {len(coarse_resolutions):,} of "
                f"{len(results.images):,} images one is about "
                f"{length_m / coarse_resolutions.median():.0f} pixels long, and many under "
                f"{MIN_BODY_LENGTH_PX} are missed. Fly low enough for "
                f"{100 * required_resolution_m:.1f} cm a pixel or finer."
            )
    return warnings
