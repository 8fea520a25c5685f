"""Read a Wildlife Insights project export."""

from pathlib import Path

import pandas as pd

from wildsurvey.traps.names import EMPTY, PERSON
from wildsurvey.traps.readers.batches import ImportBatch, add_unlisted_deployments, normalise_rows
from wildsurvey.traps.readers.columns import (
    drop_invalid_counts,
    is_flag_set,
    read_columns,
    report_skipped_rows,
)
from wildsurvey.traps.readers.dates import parse_times
from wildsurvey.traps.readers.deployment_tables import read_deployment_table
from wildsurvey.traps.readers.options import DEFAULT_OPTIONS, ImportOptions

_TAXONOMIC_RANKS = ["genus", "family", "order", "class"]
_HEADING_ALIASES = {
    "deployment": "deployment_id",
    "photo": "image_id sequence_id",
    "source": "filename",
    "time": "timestamp start_time",
    "name": "common_name",
    "epithet": "species",
    "blank": "is_blank",
    "identified_by": "identified_by",
    "count": "number_of_objects group_size",
    "confidence": "cv_confidence",
    "sex": "sex",
    "age": "age",
    "behaviour": "behavior",
    **{rank: rank for rank in _TAXONOMIC_RANKS},
}


def is_export(directory: Path) -> bool:
    """Return whether `directory` has deployments.csv and a table of sequences or images."""
    return (directory / "deployments.csv").is_file() and bool(_list_tables(directory))


def read_export(directory: Path, options: ImportOptions = DEFAULT_OPTIONS) -> ImportBatch:
    """Read the export in `directory`. Its photos are remote, and are not downloaded."""
    batch = read_deployment_table(directory / "deployments.csv", options)
    tables = []
    for path in _list_tables(directory):
        table = read_columns(
            path, _HEADING_ALIASES, ["deployment", "time"], ["count", "confidence"]
        )
        has_no_deployment = table["deployment"] == ""
        message = "It has no deployment_id. Fill it in."
        batch.skipped += report_skipped_rows(path, table, has_no_deployment, message)
        table, skipped = drop_invalid_counts(path, table[~has_no_deployment])
        batch.skipped += skipped
        tables.append(
            table.assign(time=parse_times(path, table["time"], options.date_order)["time"])
        )
    table = pd.concat(tables, ignore_index=True)
    scientific = table[_TAXONOMIC_RANKS].replace("", None).bfill(axis=1)["genus"].fillna("")
    scientific = (scientific + " " + table["epithet"]).str.strip()
    species = table["name"].where(table["name"] != "", scientific)
    species = species.mask(is_flag_set(table["blank"]), EMPTY)
    table["species"] = species.mask(table["genus"] == "Homo", PERSON)
    table["photo"] = table["photo"].where(table["photo"] != "", table.index.astype(str))
    table["reviewed"] = ~table["identified_by"].str.fullmatch("(?i)computer vision|")
    batch.rows = normalise_rows(table)
    batch.scientific_names = dict(zip(table["species"], scientific, strict=True))
    return add_unlisted_deployments(batch, "deployments.csv")


def _list_tables(directory: Path) -> list[Path]:
    """Return the sequence tables, which hold a sequence project's labels, or
    else the image tables.
    """
    return sorted(directory.glob("sequences*.csv")) or sorted(directory.glob("images*.csv"))
