"""Read a table of deployments: our own, camtrapR's, Camtrap DP's or Wildlife Insights'."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.io.tables import is_missing_marker, parse_degrees
from wildsurvey.traps.deployments import Span, format_utc_offset, make_deployment
from wildsurvey.traps.readers.batches import ImportBatch, normalise_rows
from wildsurvey.traps.readers.columns import (
    list_known_columns,
    list_other_headings,
    match_headings,
    read_columns,
    report_skipped_rows,
)
from wildsurvey.traps.readers.dates import join_dates_and_times, normalise_offsets, parse_times
from wildsurvey.traps.readers.options import DEFAULT_OPTIONS, ImportOptions, UnknownColumnError
from wildsurvey.traps.readers.record_tables import (
    SPECIES_HEADINGS,
    STATION_HEADINGS,
    derive_deployment_names,
    format_unread_columns_note,
    get_heading_overrides,
)
from wildsurvey.values import Skipped

_OUTAGE_NUMBERS = range(1, 10)
_HEADING_ALIASES = {
    "station": STATION_HEADINGS,
    "place_id": "locationID",
    "name": "deployment deploymentID",
    "camera": "camera cameraID",
    "latitude": "latitude lat decimalLatitude latitudeDD latDD latitudeWGS84 gpsLatitude gpsLat",
    "longitude": "longitude lon long lng decimalLongitude longitudeDD lonDD longDD longitudeWGS84 "
    "gpsLongitude gpsLon gpsLong",
    "start": "start deploymentStart startDate setupDate setup from dateStart deploymentDate "
    "dateDeployed deployed dateSet setDate dateInstalled installDate installationDate",
    "end": "end deploymentEnd endDate retrievalDate retrieval to dateEnd dateRetrieved retrieved "
    "dateCollected collectionDate dateRemoved removalDate",
    "start_time": "startTime setupTime deploymentTime timeDeployed timeSet",
    "end_time": "endTime retrievalTime timeRetrieved timeCollected",
    "baited": "baited baitUse baitType bait",
    "time_zone": "timeZone tz utcOffset",
    "clock_correction_s": "clockCorrection_s",
    "outages": "outages deploymentTags tags",
    **{f"{end}{n}": f"problem{n}_{end}" for n in _OUTAGE_NUMBERS for end in ("from", "to")},
}
_LOCATION_COLUMNS = {"station", "place_id", "name", "camera"}
_DISTINCTIVE_COLUMNS = {"start", "start_time", "latitude"}
_NUMERIC_COLUMNS = ["clock_correction_s"]
_UNBAITED_VALUES = ["", "no", "n", "none", "false", "0", "unbaited", "-"]
_OUTAGE_PATTERN = re.compile(r"outage:([\d:T-]+)/([\d:T-]+)")


def is_deployment_table(path: Path) -> bool:
    """Return whether the table has a start or latitude column."""
    return bool(_DISTINCTIVE_COLUMNS & match_headings(path, _HEADING_ALIASES).keys())


def list_deployment_sheets(path: Path) -> list[str]:
    """Return the workbook's sheets that have stations with dates or positions, and no species."""
    columns_by_sheet = list_known_columns(path, _HEADING_ALIASES | {"species": SPECIES_HEADINGS})
    return [
        sheet
        for sheet, columns in columns_by_sheet.items()
        if columns & _LOCATION_COLUMNS
        and columns & _DISTINCTIVE_COLUMNS
        and "species" not in columns
    ]


def format_outages(outages: tuple[Span, ...]) -> str:
    """Format `outages` as Camtrap DP tags, since the standard has no field for them."""
    return " | ".join(f"outage:{start.isoformat()}/{end.isoformat()}" for start, end in outages)


def read_deployment_table(
    path: Path, options: ImportOptions = DEFAULT_OPTIONS, sheet: str | None = None
) -> ImportBatch:
    """Return a batch of deployments with no rows. Invalid deployments are listed in `skipped`."""
    overrides = get_heading_overrides(options)
    headings = match_headings(path, _HEADING_ALIASES, overrides, sheet)
    table = read_columns(
        path, _HEADING_ALIASES, [], _NUMERIC_COLUMNS, overrides=overrides, sheet=sheet
    )
    if not headings.keys() & _LOCATION_COLUMNS:
        if not options.station and (other_headings := list_other_headings(path, headings)):
            raise UnknownColumnError(path, "station", other_headings)
        table["station"] = options.station
    table, notes = _drop_single_value_rows(path, table, list(headings))
    notes += _describe_missing_columns(path, headings)
    table["station"] = table["station"].where(table["station"] != "", table["place_id"])
    table["name"], table["station"] = derive_deployment_names(table)
    if (table["name"] == "").all():
        raise TableError(f"{path.name} has no column headed station. Add it.")
    is_unnamed = table["name"] == ""
    skipped = report_skipped_rows(path, table, is_unnamed, "It has no station. Fill it in.")
    table = table[~is_unnamed]
    # Add a numeric suffix to repeated deployment names.
    occurrence = table.groupby("name").cumcount()
    table["name"] += (" (" + (occurrence + 1).astype(str) + ")").where(occurrence > 0, "")
    columns = ["start", "end", *(f"{end}{n}" for n in _OUTAGE_NUMBERS for end in ("from", "to"))]
    for column in ("start", "end"):
        table[column] = _join_time_column(table[column], table[f"{column}_time"])
    time_texts = table[columns].stack()
    parsed = parse_times(path, time_texts, options.date_order)
    rows = pd.Series(time_texts.index.get_level_values(0), time_texts.index)
    times, offsets = normalise_offsets(parsed, rows)
    # An end date with no time of day includes that whole day.
    is_end_date = time_texts.index.get_level_values(1).str.match("end|to") & ~parsed["has_clock"]
    if "date" in headings.get("end", "").lower():
        # Wildlife Insights and spreadsheets append 00:00:00 to a date.
        is_midnight = parsed["time"] == parsed["time"].dt.normalize()
        is_midnight &= rows.map(is_missing_marker(table["end_time"]))
        is_end_date |= is_midnight & (time_texts.index.get_level_values(1) == "end")
    times = times.mask(is_end_date, times + pd.Timedelta(days=1))
    unparsed = time_texts[(time_texts != "") & times.isna()]
    batch = ImportBatch(normalise_rows(pd.DataFrame()), [], skipped, notes)
    for row_number, row in table.iterrows():
        row_times = times[row_number]
        outage_spans = [(row_times[f"from{n}"], row_times[f"to{n}"]) for n in _OUTAGE_NUMBERS]
        zone = "" if pd.isna(offsets[row_number]) else format_utc_offset(offsets[row_number])
        try:
            if row_number in unparsed.index:
                raise TableError(
                    f"'{unparsed[row_number].iloc[0]}' is not a date. Write 2025-06-30."
                )
            deployment = make_deployment(
                **row[["name", "station", *_NUMERIC_COLUMNS]],
                **_parse_position(row["latitude"], row["longitude"]),
                start=row_times["start"],
                end=row_times["end"],
                outages=_parse_outages(row["outages"], outage_spans, row_times["end"]),
                baited=row["baited"].lower() not in _UNBAITED_VALUES,
                time_zone=row["time_zone"] or zone,
            )
            batch.deployments.append(deployment)
        except TableError as error:
            batch.skipped.append(Skipped(f"{path.name}, row {row_number}", str(error)))
    return batch


def _join_time_column(dates: pd.Series, times: pd.Series) -> pd.Series:
    """Return `join_dates_and_times`, ignoring `times` that are missing or have no date."""
    has_date = (dates != "") | times.str.contains(r"\d{4}[-/.]|[-/.]\d{4}")
    return join_dates_and_times(dates, times.where(has_date & ~is_missing_marker(times), ""))


def _describe_missing_columns(path: Path, headings: dict[str, str]) -> list[str]:
    """Return a note if the table lacks dates or positions, and has columns that may hold them."""
    missing_columns = [c for c in ("start", "end", "latitude", "longitude") if c not in headings]
    if not (missing_columns and (other_headings := list_other_headings(path, headings))):
        return []
    return [format_unread_columns_note(path, " or ".join(missing_columns), other_headings)]


def _drop_single_value_rows(
    path: Path, table: pd.DataFrame, columns: list[str]
) -> tuple[pd.DataFrame, list[str]]:
    """Drop rows with only one of `columns` filled, unless all are such. Return any note too.

    Such a row is a remark, or a station that adds no effort and that its records will create.
    """
    has_single_value = (table[columns].notna() & (table[columns] != "")).sum(axis=1) == 1
    if has_single_value.all() or not has_single_value.any():
        return table, []
    note = (
        f"{path.name} has rows with only one value, which are not read as deployments: "
        f"{has_single_value.sum():,}, starting at row {has_single_value.idxmax()}."
    )
    return table[~has_single_value], [note]


def _parse_position(latitude_text: str, longitude_text: str) -> dict[str, float]:
    """Return the `latitude` and `longitude` fields, or none for 0, 0, which stands for no fix."""
    latitude, longitude = parse_degrees(latitude_text, "NS"), parse_degrees(longitude_text, "EW")
    return {} if latitude == longitude == 0 else {"latitude": latitude, "longitude": longitude}


def _parse_outages(tags: str, outage_spans: list[Span], deployment_end: datetime) -> list[Span]:
    """Combine tagged outages and camtrapR problem periods, which end at `deployment_end` by
    default.
    """
    outages = [(start, deployment_end if pd.isna(end) else end) for start, end in outage_spans]
    for start, end in _OUTAGE_PATTERN.findall(tags):
        with suppress(ValueError):
            outages.append((datetime.fromisoformat(start), datetime.fromisoformat(end)))
    return [span for span in outages if pd.notna(span[0]) and pd.notna(span[1])]
