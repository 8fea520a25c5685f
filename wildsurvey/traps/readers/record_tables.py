"""Read a table of records: our own, camtrapR's, Timelapse's, DeepFaune's or one typed by hand."""

from pathlib import Path, PureWindowsPath

import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.io.names import normalise_location_name, unify_spelling
from wildsurvey.io.tables import read_table
from wildsurvey.traps import names
from wildsurvey.traps.deployments import Deployment, format_utc_offset, make_deployment
from wildsurvey.traps.readers import batches
from wildsurvey.traps.readers.batches import ImportBatch
from wildsurvey.traps.readers.columns import (
    drop_invalid_counts,
    is_flag_set,
    list_other_headings,
    match_headings,
    read_columns,
    report_skipped_rows,
)
from wildsurvey.traps.readers.dates import join_dates_and_times, normalise_offsets, parse_times
from wildsurvey.traps.readers.options import (
    DEFAULT_OPTIONS,
    DateOrder,
    ImportOptions,
    UnknownColumnError,
)
from wildsurvey.traps.tags import TAG_COLUMNS

_LOCATION_COLUMNS = ["station", "name", "camera"]
STATION_HEADINGS = (
    "station stationID stationName site siteID siteName locationName placename location trap trapID"
)
SPECIES_HEADINGS = (
    "species species1 prediction commonName speciesName scientificName animal label taxon"
)
_EXTRA_SPECIES_NUMBERS = (2, 3)
_HEADING_ALIASES = {
    "station": f"{STATION_HEADINGS} locationID",
    "species": SPECIES_HEADINGS,
    "time": "dateTimeOriginal dateTime timestamp dateAndTime captureTime time",
    "date": "date day",
    "month": "month",
    "year": "year",
    "name": "deployment deploymentID",
    "camera": "camera cameraID cameraName",
    "source": "source filePath file fileName path image imageName photo",
    "folder": "relativePath directory folder",
    "count": "count count1 n number individuals nIndividuals numberOfAnimals groupSize animals "
    "quantity individualCount animalCount numberOfIndividuals noOfIndividuals noIndividuals "
    "numIndividuals noOfAnimals noAnimals numAnimals numberSeen noSeen",
    "confidence": "confidence score probability",
    "reviewed": "reviewed",
    **{corner: corner for corner in BOX_COLUMNS},
    "sex": "sex",
    "age": "age ageClass lifeStage",
    "behaviour": "behaviour behavior",
    # Timelapse templates have flags, and numbered fields for further species.
    names.EMPTY: "empty blank",
    names.PERSON: "person people human humanCount",
    names.VEHICLE: "vehicle",
    names.UNNAMED: "animal wildlife",
    **{f"{c}{n}": f"{c}{n}" for c in ("species", "count") for n in _EXTRA_SPECIES_NUMBERS},
    "root": "rootFolder",
    "program": "deleteFlag predictionBase",
}
_COUNT_COLUMNS = ["count", *(f"count{number}" for number in _EXTRA_SPECIES_NUMBERS)]
_FILE_NAME_PATTERN = r"(?i).+\.(?:jpe?g|png|tiff?|avi|mp4|m4v|mov|mkv)"
_MAX_LISTED_NAMES = 8


def get_heading_overrides(options: ImportOptions) -> dict[str, str]:
    """Return `options.columns`, keyed by the readers' column names instead of by role."""
    columns_by_role = {"file": "source", "deployment": "name"}
    return {columns_by_role.get(role, role): heading for role, heading in options.columns.items()}


def is_record_table(path: Path, options: ImportOptions = DEFAULT_OPTIONS) -> bool:
    """Return whether the table has a species column, or both source and time columns."""
    headings = match_headings(path, _HEADING_ALIASES, get_heading_overrides(options))
    return "species" in headings or {"source", "time"} <= headings.keys()


def has_time_column(path: Path) -> bool:
    """Return whether the table has a capture time column, and so may hold records."""
    return "time" in match_headings(path, _HEADING_ALIASES)


def read_record_table(path: Path, options: ImportOptions = DEFAULT_OPTIONS) -> ImportBatch:
    """Read a table of records, skipping invalid rows.

    Raise `AmbiguousTableError` if `options` leave it ambiguous, and `TableError` if it is unusable.
    """
    overrides = get_heading_overrides(options)
    headings = match_headings(path, _HEADING_ALIASES, overrides)
    other_headings = list_other_headings(path, headings)
    required = [
        "date" if "date" in headings else "time",
        "source" if "source" in headings else "species",
    ]
    for column in required:
        if column not in headings and column not in overrides and other_headings:
            raise UnknownColumnError(path, column, other_headings)
    numeric_columns = [*_COUNT_COLUMNS, "confidence", *BOX_COLUMNS]
    table = read_columns(path, _HEADING_ALIASES, required, numeric_columns, overrides=overrides)
    if "source" not in headings and overrides.get("source") != "":
        _validate_no_file_column(path, other_headings)
    table, notes = _drop_duplicate_rows(path, table, headings, other_headings)
    is_program_export = bool(headings.keys() & {"root", "program"})
    table, skipped = drop_invalid_counts(path, _expand_labels(table, is_program_export))
    directories = table["folder"].str.rstrip("/\\")
    is_file_name = (
        (directories != "") & (table["source"] != "") & ~table["source"].str.contains(r"[/\\]")
    )
    table["source"] = table["source"].mask(is_file_name, directories + "/" + table["source"])
    is_blank = (table[["source", "time", "date", "species"]] == "").all(axis=1)
    skipped += report_skipped_rows(
        path, table, is_blank, "It has no file, time or species. Fill it in."
    )
    table = table[~is_blank]
    has_locations = bool((table[_LOCATION_COLUMNS] != "").any(axis=None))
    if has_locations:
        lacks_station = (table[_LOCATION_COLUMNS] == "").all(axis=1)
        skipped += report_skipped_rows(
            path, table, lacks_station, "It has no station. Fill it in on every row."
        )
        table = table[~lacks_station]
    if table.empty:
        raise TableError(f"{skipped[0].source}: {skipped[0].reason} No row can be used.")
    table = table.reset_index(names="row_number")
    if has_locations or options.station:
        table["station"] = table["station"] if has_locations else options.station
        table["deployment"], deployments = _assign_deployments(table)
    else:
        table["deployment"], deployments = _infer_deployments(
            path, table, other_headings, is_program_export
        )
        stations = _format_names(sorted({deployment.station for deployment in deployments}))
        notes.append(f"{path.name} takes its stations from the files' folders: {stations}.")
    if other_headings and not {"species", "count"} <= headings.keys():
        absent = "count" if "species" in headings else "species"
        notes.append(format_unread_columns_note(path, absent, other_headings))
    time_notes, offsets = _parse_record_times(path, table, options.date_order)
    photos = table.groupby(["deployment", "source", "time"], dropna=False, sort=False).ngroup()
    table.loc[
        ~table[BOX_COLUMNS].apply(lambda side: side.between(0, 1)).all(axis=1), BOX_COLUMNS
    ] = float("nan")
    rows = table.assign(
        photo=photos.where(table["source"] != "", -table["row_number"]),
        path=batches.locate_files(table["source"], path.parent),
        confidence=table["confidence"] / (100 if table["confidence"].max() > 1 else 1),
        reviewed=is_flag_set(table["reviewed"]),
    )
    zones = {name: format_utc_offset(seconds) for name, seconds in offsets.dropna().items()}
    zoned_deployments = [
        deployment.model_copy(update={"time_zone": zones.get(deployment.name, "")})
        for deployment in deployments
    ]
    return ImportBatch(batches.normalise_rows(rows), zoned_deployments, skipped, notes + time_notes)


def format_unread_columns_note(path: Path, missing_column: str, other_headings: list[str]) -> str:
    """Return a note that `missing_column` is absent and `other_headings` are not read."""
    return (
        f"{path.name} has no {missing_column} column. It has {_format_names(other_headings)}, "
        "which are not read."
    )


def _format_names(items: list[str]) -> str:
    """Join the first few `items` with commas, adding "and others" if there are more."""
    return ", ".join(items[:_MAX_LISTED_NAMES]) + " and others" * (len(items) > _MAX_LISTED_NAMES)


def _read_other_columns(path: Path, other_headings: list[str]) -> pd.DataFrame:
    """Return the cells under `other_headings` as text, or an empty table on failure."""
    if not other_headings:
        return pd.DataFrame()
    try:
        return read_table(path, other_headings, [], validate_formulas=False)
    except TableError:
        # The columns are empty, or several sheets have them.
        return pd.DataFrame()


def _validate_no_file_column(path: Path, other_headings: list[str]) -> None:
    """Raise `UnknownColumnError` if an unknown column has file names, which group rows by photo."""
    cells = _read_other_columns(path, other_headings)
    if choices := [name for name in cells if cells[name].str.fullmatch(_FILE_NAME_PATTERN).any()]:
        raise UnknownColumnError(path, "file", choices)


def _drop_duplicate_rows(
    path: Path, table: pd.DataFrame, headings: dict[str, str], other_headings: list[str]
) -> tuple[pd.DataFrame, list[str]]:
    """Drop rows that name a file and repeat another in every column, including unknown ones."""
    cells = table[list(headings)][table["source"] != ""]
    cells = cells[cells.duplicated(keep=False)]
    if len(cells):
        other_cells = _read_other_columns(path, other_headings).add_prefix("other ")
        cells = cells.join(other_cells)
    duplicates = cells.index[cells.duplicated()]
    note = f"{path.name} repeats {len(duplicates):,} of its rows. Each is counted once."
    return table.drop(duplicates), [note] if len(duplicates) else []


def _expand_labels(table: pd.DataFrame, is_program_export: bool) -> pd.DataFrame:
    """Apply the flag columns, and add a row, under the same number, for each further label."""
    is_boolean = table["species"].str.fullmatch("true|false", case=False)
    is_animal = is_flag_set(table[names.UNNAMED].mask(is_boolean, table["species"]))
    species = table["species"].mask(is_boolean, "")
    is_unlabelled = names.unify_species(species) == names.UNKNOWN
    # Timelapse and DeepFaune write a count of 0 where nobody has counted.
    is_zero_count = (table["count"] == 0) & (not is_program_export)
    is_empty = is_flag_set(table[names.EMPTY]).where(is_unlabelled, is_zero_count)
    table = table.assign(
        species=species.mask(is_unlabelled & is_animal, names.UNNAMED).mask(is_empty, names.EMPTY)
    )
    cleared_fields = dict.fromkeys(TAG_COLUMNS, "") | dict.fromkeys(BOX_COLUMNS, float("nan"))
    parts = []
    for name in names.PRIVATE:
        flagged = table[is_flag_set(table[name])]
        flagged = flagged[names.unify_species(flagged["species"]) != name]
        parts.append(flagged.assign(species=name, count=1, **cleared_fields))
    for number in _EXTRA_SPECIES_NUMBERS:
        rows = table[table[f"species{number}"] != ""]
        labels = {column: rows[f"{column}{number}"] for column in ("species", "count")}
        parts.append(rows.assign(**labels, **cleared_fields))
    return pd.concat([table, *parts]).sort_index(kind="stable") if any(map(len, parts)) else table


def derive_deployment_names(table: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
    """Return each row's deployment and station names, from `station`, `name` and `camera`."""
    explicit_names, cameras = table["name"], table["camera"]
    base_names = explicit_names.where(explicit_names != "", cameras)
    stations = unify_spelling(
        table["station"].where(table["station"] != "", base_names), key=normalise_location_name
    )
    # One camera may have stood at several stations, and each station may have its "camera 1".
    is_unique = (base_names == table["station"]) | (table["station"] == "")
    is_unique |= (explicit_names != "") & (
        stations.groupby(explicit_names).transform("nunique") == 1
    )
    return base_names.where(is_unique, stations + "/" + base_names).where(
        base_names != "", stations
    ), stations


def _assign_deployments(table: pd.DataFrame) -> tuple[pd.Series, list[Deployment]]:
    """Return each row's deployment name, and the distinct deployments."""
    deployment_names, stations = derive_deployment_names(table)
    first_stations = stations.groupby(deployment_names).first()
    return deployment_names, [
        make_deployment(name=name, station=station) for name, station in first_stations.items()
    ]


def _infer_deployments(
    path: Path, table: pd.DataFrame, other_headings: list[str], is_program_export: bool
) -> tuple[pd.Series, list[Deployment]]:
    """Infer deployments from directories. Raise `UnknownColumnError` if they name no station."""
    root_name = PureWindowsPath(table["root"].iloc[0]).name
    deployment_names, deployments = batches.infer_deployments_from_paths(
        table, Path(root_name or path.name)
    )
    stations = {deployment.station for deployment in deployments}
    # One shared directory, such as "images", says nothing against an unknown station column.
    is_inconclusive = len(stations) == 1 and other_headings and not is_program_export
    if path.name in stations or is_inconclusive:
        raise UnknownColumnError(path, "station", other_headings)
    return deployment_names, deployments


def _parse_record_times(
    path: Path, table: pd.DataFrame, order: DateOrder | None
) -> tuple[list[str], pd.Series]:
    """Parse `table["time"]` in place, with `date` for times of day. Return
    notes and UTC offsets.
    """
    is_day_number = table["date"].str.fullmatch(r"\d\d?") & (table["year"] != "")
    dates = table["date"].mask(
        is_day_number, table["year"] + "-" + table["month"] + "-" + table["date"]
    )
    time_texts = join_dates_and_times(dates, table["time"])
    parsed = parse_times(path, time_texts, order)
    has_date = parsed["time"].notna()
    if has_date.any() and not parsed["has_clock"].any():
        raise TableError(
            f"{path.name} has dates but no times of day, so its visits cannot be told apart. "
            "Add a column headed time."
        )
    # R and spreadsheets write midnight as a bare date. An empty cell for the time is not midnight.
    is_date_only = has_date & ~parsed["has_clock"]
    parsed["time"] = parsed["time"].mask(
        is_date_only & (table["date"] != "") & table["time"].eq("")
    )
    midnight_count = int((is_date_only & parsed["time"].notna()).sum())
    table["time"], offsets = normalise_offsets(parsed, table["deployment"])
    notes = []
    if midnight_count:
        notes.append(
            f"{path.name} has a bare date in {midnight_count:,} of its rows, which is read as "
            "midnight."
        )
    if len(unparsed := time_texts[~has_date & (time_texts != "")]):
        notes.append(
            f"{path.name} has a time that cannot be read in {len(unparsed):,} of its rows, such as "
            f"'{unparsed.iloc[0]:.40}' in row {table.at[unparsed.index[0], 'row_number']}. Write "
            "it as 2025-06-30 14:05."
        )
    return notes, offsets
