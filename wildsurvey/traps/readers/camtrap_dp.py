"""Read a Camtrap DP 0.1.6 or 1.0 package (camtrap-dp.tdwg.org). Its URLs are never fetched."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import BaseModel

from wildsurvey.errors import TableError
from wildsurvey.traps import names
from wildsurvey.traps.readers import batches
from wildsurvey.traps.readers.batches import ImportBatch
from wildsurvey.traps.readers.columns import drop_invalid_counts, read_columns, report_skipped_rows
from wildsurvey.traps.readers.dates import convert_to_offsets, normalise_offsets, parse_times
from wildsurvey.traps.readers.deployment_tables import read_deployment_table
from wildsurvey.traps.readers.options import DEFAULT_OPTIONS, ImportOptions
from wildsurvey.traps.tags import SEPARATOR

DESCRIPTOR_FILE = "datapackage.json"
OBSERVATION_TYPES = {
    names.EMPTY: "blank",
    names.UNKNOWN: "unclassified",
    names.PERSON: "human",
    names.VEHICLE: "vehicle",
}
"""The `observationType` of each name that is not an animal's."""
NAME_TAG = "name:"
"""Prefix of the last of the `observationTags`, which holds a species' non-scientific name."""
TAG_FIELDS = {"sex": "sex", "age": "lifeStage"}
"""The field of each single-valued tag. Several values go in `observationTags`, as `sex:male`."""
SOURCE_TITLE = "WildSurvey"
VISIT_ID_PREFIX = "visit-"
"""Marks WildSurvey's event observations, which summarise other rows and are not read back."""
UNLINKED_RESOURCE = "records-without-media"
"""WildSurvey's additional resource: observations of single records that name no file."""
BOX_FIELDS = ["bboxX", "bboxY", "bboxWidth", "bboxHeight"]
_MEDIA_HEADINGS = {
    "photo": "mediaID",
    "deployment": "deploymentID",
    "time": "timestamp",
    "address": "filePath",
    "source": "fileName",
    "sequence": "sequenceID",
}
_OBSERVATION_HEADINGS = {
    "deployment": "deploymentID",
    "photo": "mediaID",
    "event": "eventID",
    "sequence": "sequenceID",
    "start": "eventStart timestamp",
    "end": "eventEnd",
    "level": "observationLevel",
    "type": "observationType",
    "scientific": "scientificName",
    "tags": "observationTags",
    "method": "classificationMethod",
    "count": "count",
    "confidence": "classificationProbability classificationConfidence",
    "classifier": "classifiedBy",
    "classified_at": "classificationTimestamp",
    "behaviour": "behavior behaviour",
    **TAG_FIELDS,
    **{field: field for field in BOX_FIELDS},
}


class _Resource(BaseModel):
    name: str = ""
    path: str | list[str] = ""


class _PackageSource(BaseModel):
    title: str | None = None


class _Package(BaseModel):
    resources: list[_Resource]
    sources: list[_PackageSource] | None = None


def read_package(directory: Path, options: ImportOptions = DEFAULT_OPTIONS) -> ImportBatch:
    """Read the package in `directory`.

    A photo takes its own observations, or else its event's, and a person's rather than a machine's.
    """
    package = batches.read_json(directory / DESCRIPTOR_FILE, _Package, "Export the package again.")
    is_native = any(source.title == SOURCE_TITLE for source in package.sources or ())
    deployments_path, media_path, path = (
        _find_table(directory, package, name) for name in ("deployments", "media", "observations")
    )
    batch = read_deployment_table(deployments_path, options)
    zones = {
        deployment.name: deployment.get_utc_offset(deployment.start)
        for deployment in batch.deployments
        if deployment.start
    }
    media = read_columns(
        media_path, _MEDIA_HEADINGS, ["photo", "deployment", "time"], may_be_empty=True
    )
    media_times = parse_times(media_path, media["time"], options.date_order)
    # Events must match their photos even if the deployment's row is missing or invalid.
    offsets_s = (
        pd.to_timedelta(pd.Series(zones, dtype=object))
        .dt.total_seconds()
        .combine_first(normalise_offsets(media_times, media["deployment"])[1])
    )
    media = media.assign(
        time=convert_to_offsets(media_times, media["deployment"], offsets_s),
        path=batches.locate_files(media["address"], directory),
        source=media["source"].where(media["source"] != "", media["address"]),
    ).drop_duplicates("photo")
    observations = _read_observations(path)
    if is_native:
        is_visit = observations["event"].str.startswith(VISIT_ID_PREFIX)
        observations = observations[~(is_visit & (observations["level"] == "event"))]
        if any(resource.name == UNLINKED_RESOURCE for resource in package.resources):
            unlinked = _read_observations(_find_table(directory, package, UNLINKED_RESOURCE))
            observations = pd.concat([observations, unlinked], ignore_index=True)
    observations, skipped = drop_invalid_counts(path, observations)
    for column in ("start", "end"):
        times = parse_times(path, observations[column], options.date_order)
        observations[column] = convert_to_offsets(times, observations["deployment"], offsets_s)
    observations = observations.assign(
        **batches.convert_to_corner_columns(observations[BOX_FIELDS].to_numpy(float)),
        **{column: _resolve_tag(observations, column) for column in TAG_FIELDS},
        species=_resolve_species(observations),
        reviewed=observations["method"] == "human",
    )
    is_media_level = (observations["level"] != "event") & observations["photo"].isin(media["photo"])
    sequences = media["sequence"][media["sequence"] != ""]
    is_sequence_level = ~is_media_level & observations["sequence"].isin(sequences)
    is_event_level = ~is_media_level & ~is_sequence_level
    is_untimed = is_event_level & observations["start"].isna()
    batch.skipped += skipped + report_skipped_rows(
        path, observations, is_untimed, "It has no eventStart. Add it."
    )
    event_labels, events_without_photos = _assign_events_to_photos(
        observations[is_event_level & ~is_untimed], media[:0] if is_native else media
    )
    sequence_labels = observations[is_sequence_level].drop(columns="photo")
    event_labels = pd.concat(
        [event_labels, sequence_labels.merge(media[["photo", "sequence"]], on="sequence")]
    )
    # Some programs list every photo as unclassified, and keep the species with the event.
    photo_labels = observations[is_media_level & (observations["species"] != names.UNKNOWN)]
    labels = pd.concat(
        [photo_labels.assign(is_own=True), event_labels.assign(is_own=False)], ignore_index=True
    )
    if not is_native:
        # WildSurvey writes one classification per animal, and may mix methods within a photo.
        labels = _select_classifications(labels)
        events_without_photos = _select_classifications(events_without_photos.assign(is_own=False))
    labels = labels.drop(columns=["deployment", "sequence"])
    rows = pd.concat(
        [media.merge(labels, "left", "photo"), events_without_photos], ignore_index=True
    )
    defaults = {"species": "", "source": "", "path": "", "reviewed": False}
    batch.rows = batches.normalise_rows(rows.fillna(defaults).astype({"reviewed": bool}))
    batch.scientific_names = dict(
        zip(observations["species"], observations["scientific"], strict=True)
    )
    return batches.add_unlisted_deployments(batch, deployments_path.name)


def _find_table(directory: Path, package: _Package, name: str) -> Path:
    """Return the path of resource `name`. Raise TableError unless it is in `directory`."""
    declared_path = {resource.name: resource.path for resource in package.resources}.get(name)
    is_local = isinstance(declared_path, str) and "//" not in declared_path.replace("\\", "/")
    path = (directory / str(declared_path if is_local else f"{name}.csv")).resolve()
    if not (path.is_relative_to(directory.resolve()) and path.is_file()):
        raise TableError(f"The package in {directory.name} lacks {name}.csv. Put it in there.")
    return path


def _read_observations(path: Path) -> pd.DataFrame:
    numeric_columns = ["count", "confidence", *BOX_FIELDS]
    return read_columns(
        path, _OBSERVATION_HEADINGS, ["deployment", "type"], numeric_columns, may_be_empty=True
    )


def _select_classifications(labels: pd.DataFrame) -> pd.DataFrame:
    """Keep one classification of each `photo`, since alternatives must not be added up.

    A label precedes none, a person a machine, and a photo's own rows its event's. Events are
    mutually exclusive. Among a photo's own rows, one machine is kept, or one person per species.
    """
    rank = 4 * (labels["species"] != names.UNKNOWN) + 2 * labels["reviewed"] + labels["is_own"]
    labels = labels[rank == rank.groupby(labels["photo"]).transform("max")]
    ordered = labels.assign(
        is_named=labels["species"] != names.UNNAMED,
        scope=labels["species"].where(labels["reviewed"], ""),
    ).sort_values(["is_named", "classified_at"], kind="stable")
    latest_classifier = ordered.groupby(["photo", "scope"])["classifier"].transform("last")
    is_latest = (ordered["classifier"] == latest_classifier).reindex(labels.index)
    return labels[is_latest | ~labels["is_own"]]


def _resolve_tag(observations: pd.DataFrame, column: str) -> pd.Series:
    """Return the sex or age `column`, from `observationTags` where its own field is empty."""
    pattern = rf"(?:^|\| ?){TAG_FIELDS[column]}:([^|]+)"
    tags = observations["tags"]
    listed_values = {text: SEPARATOR.join(re.findall(pattern, text)) for text in tags.unique()}
    return observations[column].where(observations[column] != "", tags.map(listed_values))


def _resolve_species(observations: pd.DataFrame) -> pd.Series:
    """Return each observation's species, or the reserved name of its `observationType`."""
    tagged = observations["tags"].str.extract(rf"(?:^|\| ?){NAME_TAG}(.+)$")[0]
    animals = tagged.fillna(observations["scientific"]).replace("", names.UNNAMED)
    names_by_type = {
        observation_type: name for name, observation_type in OBSERVATION_TYPES.items()
    } | {"unknown": names.UNKNOWN}
    return observations["type"].str.lower().map(names_by_type).fillna(animals)


def _assign_events_to_photos(
    events: pd.DataFrame, media: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return event labels for the photos, and a record for each event with no photo."""
    label_parts, events_without_photos = [events[:0]], [events[:0]]
    by_camera = dict(iter(media.dropna(subset="time").sort_values("time").groupby("deployment")))
    for camera, camera_events in events.groupby("deployment"):
        photos = by_camera.get(camera, media[:0])
        first = photos["time"].searchsorted(camera_events["start"])
        stop = (
            photos["time"]
            .searchsorted(camera_events["end"].fillna(camera_events["start"]), "right")
            .clip(first)
        )
        photo_indices = np.concatenate(list(map(np.arange, first, stop, strict=True)))
        repeated_events = camera_events.iloc[np.repeat(np.arange(len(camera_events)), stop - first)]
        label_parts.append(repeated_events.assign(photo=photos["photo"].to_numpy()[photo_indices]))
        events_without_photos.append(camera_events[stop == first])
    labels, unmatched_events = pd.concat(label_parts), pd.concat(events_without_photos)
    key = unmatched_events["deployment"] + unmatched_events["start"].astype(str)
    return labels, unmatched_events.assign(time=unmatched_events["start"], photo=key)
