"""Write a Camtrap DP 1.0.2 package, which references the photos but does not contain them."""

import json
import mimetypes
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timezone
from pathlib import Path
from typing import Any

import pandas as pd

from wildsurvey import __version__
from wildsurvey.errors import SurveyError
from wildsurvey.reporting.tables.csv_files import format_csv
from wildsurvey.reporting.tables.trap_tables import format_timestamps
from wildsurvey.species.regions import find_scientific_name
from wildsurvey.traps.analysis.visits import match_records_to_visits
from wildsurvey.traps.deployments import Deployment, Design
from wildsurvey.traps.names import NO_ANIMAL, PRIVATE, UNKNOWN, UNNAMED
from wildsurvey.traps.readers.batches import extract_file_names
from wildsurvey.traps.readers.camtrap_dp import (
    BOX_FIELDS,
    DESCRIPTOR_FILE,
    NAME_TAG,
    OBSERVATION_TYPES,
    SOURCE_TITLE,
    TAG_FIELDS,
    UNLINKED_RESOURCE,
    VISIT_ID_PREFIX,
)
from wildsurvey.traps.readers.deployment_tables import format_outages
from wildsurvey.traps.tags import SEPARATOR, TAG_COLUMNS, TAG_VALUES

_STANDARD_URL = "https://raw.githubusercontent.com/tdwg/camtrap-dp/1.0.2"
# The standard requires every column, in this order.
_FIELDS = {
    "deployments": "deploymentID locationID locationName latitude longitude coordinateUncertainty "
    "deploymentStart deploymentEnd setupBy cameraID cameraModel cameraDelay cameraHeight "
    "cameraDepth cameraTilt cameraHeading detectionDistance timestampIssues baitUse featureType "
    "habitat deploymentGroups deploymentTags deploymentComments",
    "media": "mediaID deploymentID captureMethod timestamp filePath filePublic fileName "
    "fileMediatype exifData favorite mediaComments",
    "observations": "observationID deploymentID mediaID eventID eventStart eventEnd "
    "observationLevel observationType cameraSetupType scientificName count lifeStage sex behavior "
    "individualID individualPositionRadius individualPositionAngle individualSpeed bboxX bboxY "
    "bboxWidth bboxHeight classificationMethod classifiedBy classificationTimestamp "
    "classificationProbability observationTags observationComments",
}


@dataclass(frozen=True)
class CamtrapProject:
    """Project metadata for the package descriptor. `scientific_names` is keyed by species."""

    title: str
    contact: str
    design: Design
    scientific_names: Mapping[str, str]


def validate_deployments(deployments: Mapping[int, Deployment]) -> None:
    """Raise `SurveyError` unless `deployments` is non-empty and has all required fields.

    The standard requires a position, start, end and time zone, none of which can be inferred.
    """
    required_fields = {
        "position": "latitude",
        "start": "start",
        "end": "end",
        "time zone": "time_zone",
    }
    validation_errors = [
        f"no {label} for {', '.join(names[:3])}{' and others' * (len(names) > 3)}"
        for label, field in required_fields.items()
        if (
            names := [
                deployment.name
                for deployment in deployments.values()
                if getattr(deployment, field) in (None, "")
            ]
        )
    ]
    if validation_errors or not deployments:
        raise SurveyError(
            "Camtrap DP cannot be written: there is "
            f"{'; '.join(validation_errors) or 'no deployment'}. Enter them under Stations, or "
            "import a table of deployments."
        )


def write_camtrap_package(
    path: Path,
    project: CamtrapProject,
    deployments: Mapping[int, Deployment],
    records: pd.DataFrame,
    visits: pd.DataFrame,
    boxes: pd.DataFrame,
) -> None:
    """Write a zipped Camtrap DP package to `path`.

    `records`, `visits` and `boxes` have `TAG_COLUMNS`, and `records` also `source`. A visit is an
    event-level observation, and a record a media-level one. Records that name no file go in an
    additional resource, because as events they would be added to their visits' counts.

    Records with no time, and of people and vehicles, are excluded.
    Raises `SurveyError` if a deployment lacks a required field.
    """
    validate_deployments(deployments)
    deployment_table = _tabulate_deployments(deployments)
    records = records[records["time"].notna() & ~records["species"].isin(PRIVATE)]
    visit_ids = match_records_to_visits(records, visits)
    records = records.astype({"species": "str"}).join(
        deployment_table[["deploymentID", "zone"]], on="deployment"
    )
    records = records.assign(
        timestamp=format_timestamps(records["time"]) + records["zone"],
        eventID=VISIT_ID_PREFIX + (visit_ids + 1).astype("str"),
    )
    record_rows = _describe_animals(_tabulate_record_observations(records, boxes), project)
    event_rows = _describe_animals(
        _tabulate_visit_observations(visits, records, visit_ids), project
    )
    has_media = record_rows["source"] != ""
    tables = {
        "deployments": deployment_table,
        "media": _tabulate_media(records[records["source"] != ""].drop_duplicates("photo")),
        "observations": pd.concat([event_rows, record_rows[has_media]]),
    }
    if not has_media.all():
        tables[UNLINKED_RESOURCE] = record_rows[~has_media]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, table in tables.items():
            columns = _FIELDS[_get_schema_name(name)].split()
            package.writestr(
                f"{name}.csv", format_csv(table.reindex(columns=columns), allow_bom=False)
            )
        descriptor = _build_descriptor(project, tables)
        package.writestr(DESCRIPTOR_FILE, json.dumps(descriptor, indent=2, ensure_ascii=False))


def _get_schema_name(resource_name: str) -> str:
    return "observations" if resource_name == UNLINKED_RESOURCE else resource_name


def _tabulate_deployments(deployments: Mapping[int, Deployment]) -> pd.DataFrame:
    rows = {}
    for deployment_id, deployment in deployments.items():
        assert deployment.start and deployment.end
        offset = deployment.get_utc_offset(deployment.start)
        assert offset is not None
        start, end = (
            time.replace(tzinfo=timezone(offset)).isoformat("T", "seconds")
            for time in (deployment.start, deployment.end)
        )
        rows[deployment_id] = {
            "deploymentID": deployment.name,
            "locationID": deployment.station,
            "locationName": deployment.station,
            "latitude": deployment.latitude,
            "longitude": deployment.longitude,
            "deploymentStart": start,
            "deploymentEnd": end,
            "baitUse": str(deployment.baited).lower(),
            "deploymentTags": format_outages(deployment.outages),
            "zone": start[19:],
        }
    return pd.DataFrame.from_dict(rows, "index")


def _tabulate_media(photos: pd.DataFrame) -> pd.DataFrame:
    """Build the media table, with each `filePath` under its deployment's name.

    An absolute path would disclose the user's directory structure.
    """
    file_names = extract_file_names(photos["source"])
    suffixes = file_names.str.replace(r"^.*(?=\.)", "", regex=True).str.lower()
    media_type_by_suffix = {
        suffix: mimetypes.guess_type(f"a{suffix}")[0] or "" for suffix in suffixes.unique()
    }
    media_types = suffixes.map(media_type_by_suffix).astype("str")
    paths = (
        "media/"
        + photos["deploymentID"].str.replace(r"[^\w -]", "_", regex=True)
        + "/"
        + file_names
    )
    return photos.assign(
        mediaID=photos["photo"],
        filePath=paths.str.replace(r"\.{2,}", ".", regex=True),
        filePublic="false",
        fileName=file_names,
        fileMediatype=media_types.where(media_types.str.match("image/|video/"), "image/jpeg"),
    )


def _tabulate_visit_observations(
    visits: pd.DataFrame, records: pd.DataFrame, visit_ids: pd.Series
) -> pd.DataFrame:
    """Return one row per visit, under the deployment of its first record."""
    first_records = records.loc[visit_ids.index].groupby(visit_ids).first()
    rows = visits.astype({"species": "str"}).join(
        first_records[["deploymentID", "zone", "eventID"]]
    )
    return rows.assign(
        observationID=rows["eventID"],
        eventStart=format_timestamps(rows["start"]) + rows["zone"],
        eventEnd=format_timestamps(rows["end"]) + rows["zone"],
        observationLevel="event",
        count=rows["group_size"],
    )


def _tabulate_record_observations(records: pd.DataFrame, boxes: pd.DataFrame) -> pd.DataFrame:
    """Return one row per box if a record's box counts sum to its count, else one per record."""
    key_columns = ["photo", "species"]
    boxes = boxes[~boxes["species"].isin(NO_ANIMAL) & (boxes["x2"] > boxes["x1"])]
    boxes = boxes[boxes["y2"] > boxes["y1"]]
    box_columns = [boxes["x1"], boxes["y1"], boxes["x2"] - boxes["x1"], boxes["y2"] - boxes["y1"]]
    box_rows = boxes[key_columns].assign(
        **{
            name: column.round(5).clip(1e-5, 1)
            for name, column in zip(BOX_FIELDS, box_columns, strict=True)
        },
        **{f"box_{column}": boxes[column] for column in ("count", *TAG_COLUMNS)},
        count=boxes.groupby(key_columns)["count"].transform("sum"),
    )
    rows = records.merge(box_rows, "left", [*key_columns, "count"])
    has_media = rows["source"] != ""
    return rows.assign(
        **{name: rows[f"box_{name}"].fillna(rows[name]) for name in ("count", *TAG_COLUMNS)},
        observationID=(rows.index + 1).astype("str"),
        mediaID=rows["photo"].astype("Int64").where(has_media),
        eventID=rows["eventID"].where(has_media, "record-" + rows["photo"].astype("str")),
        eventStart=rows["timestamp"],
        eventEnd=rows["timestamp"],
        observationLevel=has_media.map({True: "media", False: "event"}),
    )


def _describe_animals(rows: pd.DataFrame, project: CamtrapProject) -> pd.DataFrame:
    """Add the fields that derive from `species`, `count`, `reviewed`, `confidence` and the tags."""
    species, is_animal = rows["species"], ~rows["species"].isin(NO_ANIMAL)
    is_named = is_animal & (species != UNNAMED)
    scientific_names = species.map(
        {
            name: project.scientific_names.get(name) or find_scientific_name(name) or name
            for name in species.unique().tolist()
        }
    )
    fields, listed_tags = {}, pd.Series("", rows.index, "str")
    for column, field in TAG_FIELDS.items():
        values = rows[column].astype("str")
        is_standard = values.isin(["", *TAG_VALUES[column]])
        fields[field] = values.where(is_standard)
        pairs = f"{field}:" + values.str.replace(SEPARATOR, f" | {field}:") + " | "
        listed_tags += pairs.mask(is_standard, "")
    listed_tags += (NAME_TAG + species).where(is_named & (scientific_names != species), "")
    method = rows["reviewed"].map({True: "human", False: "machine"})
    return rows.assign(
        **fields,
        behavior=rows["behaviour"],
        observationType=species.map(OBSERVATION_TYPES).fillna("animal"),
        scientificName=scientific_names.where(is_named).astype("str"),
        count=rows["count"].astype("Int64").where(is_animal),
        classificationMethod=method.where(
            (rows["reviewed"] | rows["confidence"].notna()) & (species != UNKNOWN)
        ),
        classificationProbability=rows["confidence"].round(3).clip(0, 1),
        observationTags=listed_tags.str.removesuffix(" | "),
    )


def _build_descriptor(project: CamtrapProject, tables: dict[str, pd.DataFrame]) -> dict[str, Any]:
    """Return the content of datapackage.json."""
    deployment_table, observations = tables["deployments"], tables["observations"]
    points = deployment_table[["longitude", "latitude"]].drop_duplicates().to_numpy().tolist()
    return {
        "profile": f"{_STANDARD_URL}/camtrap-dp-profile.json",
        "resources": [
            {
                "name": name,
                "path": f"{name}.csv",
                "profile": "tabular-data-resource",
                "format": "csv",
                "mediatype": "text/csv",
                "encoding": "utf-8",
                "schema": f"{_STANDARD_URL}/{_get_schema_name(name)}-table-schema.json",
            }
            for name in tables
        ],
        "created": datetime.now(UTC).isoformat("T", "seconds"),
        "title": project.title,
        "contributors": [{"title": project.contact or project.title, "role": "contact"}],
        "sources": [{"title": SOURCE_TITLE, "version": __version__}],
        "project": {
            "title": project.title,
            "samplingDesign": project.design,
            "captureMethod": ["activityDetection"],
            "individualAnimals": False,
            "observationLevel": sorted(observations["observationLevel"].unique()),
        },
        "spatial": {"type": "MultiPoint", "coordinates": points},
        "temporal": {
            "start": deployment_table["deploymentStart"].min()[:10],
            "end": deployment_table["deploymentEnd"].max()[:10],
        },
        "taxonomic": [
            {"scientificName": scientific_name}
            for scientific_name in sorted(observations["scientificName"].dropna().unique())
        ],
    }
