"""Tabulate camera-trap records, visits and deployments, excluding people and vehicles."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.reporting.tables.csv_files import write_csv
from wildsurvey.traps.analysis.visits import VISIT_COLUMNS
from wildsurvey.traps.deployments import Deployment
from wildsurvey.traps.names import PRIVATE
from wildsurvey.traps.readers.deployment_tables import format_outages
from wildsurvey.traps.tags import TAG_COLUMNS

_RECORD_COLUMNS = ["source", "station", "time", "species", "count", "confidence"]


def tabulate_records(
    records: pd.DataFrame, sources: pd.Series, deployments: Mapping[int, Deployment]
) -> pd.DataFrame:
    """Return the records for export, sorted by station and time, without people and vehicles.

    `records` has `TAG_COLUMNS`. `sources` maps each photo ID to its source path.
    """
    public_records = records[~records["species"].isin(PRIVATE)].sort_values(
        ["station", "time", "photo"]
    )
    table = public_records.assign(
        source=public_records["photo"].map(sources),
        confidence=public_records["confidence"].round(3),
        deployment=public_records["deployment"].map(
            {deployment_id: deployment.name for deployment_id, deployment in deployments.items()}
        ),
    )
    string_dtypes = dict.fromkeys(("source", "station", "species", "deployment"), "str")
    return table[[*_RECORD_COLUMNS, "deployment", "reviewed", *TAG_COLUMNS]].astype(string_dtypes)


def tabulate_visits(visits: pd.DataFrame) -> pd.DataFrame:
    """Return `visits`, which has `TAG_COLUMNS`, with each duration in a `minutes` column."""
    minutes = ((visits["end"] - visits["start"]).dt.total_seconds() / 60).round(2)
    table = (
        visits[VISIT_COLUMNS]
        .assign(minutes=minutes, reviewed=visits["reviewed"])
        .join(visits[TAG_COLUMNS])
    )
    return table.astype({"station": "str", "species": "str"})


def tabulate_deployments(deployments: Iterable[Deployment]) -> pd.DataFrame:
    """Return one row per deployment.

    The clock correction is omitted, because it is already applied to the exported times.
    """
    rows = [
        deployment.model_dump() | {"outages": format_outages(deployment.outages)}
        for deployment in deployments
    ]
    table = pd.DataFrame(rows, columns=list(Deployment.model_fields))
    table = table.astype(dict.fromkeys(("start", "end"), "datetime64[s]"))
    return table.drop(columns="clock_correction_s").rename(columns={"name": "deployment"})


def format_timestamps(times: pd.Series) -> pd.Series:
    """Format `times` as ISO 8601 strings, with an empty string for a missing value."""
    text = np.datetime_as_string(times.to_numpy("datetime64[s]"))
    return pd.Series(text, times.index, "str").where(times.notna(), "")


def write_csv_with_timestamps(table: pd.DataFrame, path: Path) -> None:
    """Write `table` as CSV, with its datetime columns in ISO 8601 format."""
    times = {
        name: format_timestamps(column)
        for name, column in table.items()
        if column.dtype.kind == "M"
    }
    write_csv(table.assign(**times), path)
