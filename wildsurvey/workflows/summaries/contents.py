"""Summarise a survey's contents, and tabulate its images with warnings about their metadata."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.geometry.placement import unwrap_longitudes
from wildsurvey.imagery.images import ImageInfo, check_files_exist
from wildsurvey.store.images import count_images
from wildsurvey.store.surveys import Survey, SurveyKind, read_settings
from wildsurvey.store.traps.study import read_deployments
from wildsurvey.store.units import read_units
from wildsurvey.tracking.ownership import MAX_RESOLUTION_M
from wildsurvey.wording import format_count
from wildsurvey.workflows.imagery.photo_warnings import get_georeferencing_warning
from wildsurvey.workflows.results import Results, cache_in_results

_MISSING_FILE_NOTE = (
    "The file is gone. Its results are kept: add it from its new place, or remove it."
)


@dataclass(frozen=True)
class SurveyDataTypes:
    """Whether a survey uses aerial imagery, camera traps or both."""

    has_aerial: bool
    has_traps: bool

    @property
    def kind(self) -> SurveyKind:
        """The equivalent value of `Settings.kind`."""
        if self.has_aerial == self.has_traps:
            return "both"
        return "aerial" if self.has_aerial else "traps"


def get_data_types(survey: Survey) -> SurveyDataTypes:
    """Return the data types that the survey holds or that its `kind` setting declares.

    A survey with neither data nor a `kind` has both types.
    """
    with survey.connect() as db:
        kind, has_plan = read_settings(db).kind, not read_units(db).empty
    image_count, station_count = _count_contents(survey)
    has_aerial = image_count > 0 or has_plan or kind in ("aerial", "both")
    has_traps = station_count > 0 or kind in ("traps", "both")
    if has_aerial or has_traps:
        return SurveyDataTypes(has_aerial, has_traps)
    return SurveyDataTypes(has_aerial=True, has_traps=True)


def describe_contents(survey: Survey) -> str:
    """Return the counts of aerial images and trap stations as text, without loading results."""
    data_types, (image_count, station_count) = get_data_types(survey), _count_contents(survey)
    parts = [
        *[format_count(image_count, "aerial image")] * data_types.has_aerial,
        *[format_count(station_count, "camera-trap station")] * data_types.has_traps,
    ]
    return ", ".join(parts)


def _count_contents(survey: Survey) -> tuple[int, int]:
    """Return the numbers of aerial images and of trap stations."""
    with survey.connect() as db:
        stations = {deployment.station for deployment in read_deployments(db).values()}
        return count_images(db), len(stations)


def list_images(results: Results) -> pd.DataFrame:
    """Return one row per image, indexed by id.

    Columns: source, kind, pixels, resolution_cm, latitude, longitude, status, animals, detections
        and note. The counts are null for unprocessed images.
    """
    table, paths = _tabulate_images(results), results.images["path_text"].tolist()
    return table.assign(note=table["note"].where(check_files_exist(paths), _MISSING_FILE_NOTE))


@cache_in_results("imagery", is_stored=True)
def describe_images(raw_results: Results) -> pd.DataFrame:
    """Return each image's size in `pixels` as text, and a `note` on its metadata, or ""."""
    infos, resolutions = raw_results.images["info"], raw_results.images["resolution_m"]
    columns = {
        "pixels": [f"{info.width:,} x {info.height:,}" for info in infos],
        "note": list(map(_get_metadata_warning, infos, resolutions, strict=True)),
    }
    return pd.DataFrame(columns, infos.index, dtype=str)


@cache_in_results("review")
def _tabulate_images(results: Results) -> pd.DataFrame:
    images, descriptions = results.images, describe_images(results)
    status = np.where(images["problem"].isna(), "waiting", "unreadable")
    animal_counts = results.animals["image_id"].value_counts().reindex(images.index, fill_value=0)
    detection_counts = (
        results.detections["image_id"].value_counts().reindex(images.index, fill_value=0)
    )
    columns = {
        "source": images["source"],
        "kind": images["kind"],
        "pixels": descriptions["pixels"],
        "resolution_cm": 100 * images["resolution_m"],
        "latitude": images["latitude"],
        "longitude": unwrap_longitudes(images["longitude"], 0),
        "status": np.where(images["searched"], "searched", status),
        "animals": animal_counts.astype("Int64").where(images["searched"]),
        "detections": detection_counts.astype("Int64").where(images["searched"]),
        "note": descriptions["note"],
    }
    return pd.DataFrame(columns, images.index)


def strip_cli_options(note: str) -> str:
    """Remove parenthesised CLI options, such as "(--log)", from `note` for
    display on a web page.
    """
    return re.sub(r" \(--[^)]*\)", "", note)


def get_image_warning(path: Path, info: ImageInfo, resolution_m: float) -> str:
    """Return a message on what limits the use of an image, including a missing file, or ""."""
    return (
        _get_metadata_warning(info, resolution_m)
        if check_files_exist([path])[0]
        else _MISSING_FILE_NOTE
    )


def _get_metadata_warning(info: ImageInfo, resolution_m: float) -> str:
    if warning := get_georeferencing_warning(info):
        return warning
    if info.position is None:
        return "No coordinate system: its animals are tallied, but not mapped or used for density."
    if resolution_m > MAX_RESOLUTION_M:
        return "Coarser than 10 cm a pixel: expect to miss all but the largest animals."
    if not info.in_colour:
        return "Grey or thermal: the detector was trained on colour imagery, which is preferred."
    return ""
