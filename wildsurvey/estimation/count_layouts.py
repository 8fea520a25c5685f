"""Infer which sheet and columns of a file contain a table of counts or of strata."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from wildsurvey.errors import TableError
from wildsurvey.io.tables import is_numeric_column, list_headers, normalise_heading, read_table

TableType = Literal["units", "strata"]
COLUMNS: dict[TableType, tuple[str, ...]] = {
    "units": ("stratum", "unit", "area_km2", "species", "count"),
    "strata": ("stratum", "area_km2", "units_total"),
}
# "area" is not an alias, because hectares would silently be read as km².
_HEADER_ALIASES = {
    "stratum": ("stratum", "strata", "stratumname", "zone"),
    "unit": ("unit", "unitid", "sampleunit", "transect", "transectid", "block", "plot"),
    "area_km2": ("areakm2", "areasqkm", "km2"),
    "species": ("species", "speciesname", "commonname"),
    "count": ("count", "number", "animals", "individuals"),
    "units_total": ("unitstotal", "totalunits"),
}
_NON_SPECIES_PATTERN = re.compile(
    r"(?:^|[\W_])(?:(?:sub)?totals?|sum|all|mean|average|id|no|nr|row|date|time|day|month"
    r"|year|season|survey|flight|session|start|end|duration|observers?|pilot|notes?|comments?|remarks?"
    r"|basis|area|length"
    r"|width|strip|distance|effort|height|altitude|alt|elevation|speed|bearing|heading|lat|latitude"
    r"|lon|long|longitude|easting|northing|x|y|km|km2|km²|ha|m|ft|density|photos|detections|groups"
    r"|herds|units?|transects?|blocks?|plots?|zone|strat(?:um|a)|cover|temp|temperature|wind|cloud"
    r"|visibility|weather|habitat|fid|objectid|shape|unnamed|index|waypoint|line)(?:$|[\W_\d])",
    re.IGNORECASE,
)
_DATE_PREFIX_PATTERN = "(?:survey|census|count|flight|start|sample|event|obs|observation)?"
_DATE_HEADER_PATTERNS = {
    "date": rf"{_DATE_PREFIX_PATTERN}date(?:time)?"
    r"(?:flown|surveyed|counted|of(?:survey|count|flight)|utc|local|[dmy]{6,8})?|timestamp",
    "year": rf"{_DATE_PREFIX_PATTERN}(?:year|yr)(?:flown|surveyed|of(?:survey|count))?",
    "month": rf"{_DATE_PREFIX_PATTERN}month",
    "season": rf"{_DATE_PREFIX_PATTERN}season",
    "survey": "(?:survey|census)(?:name)?",
}


@dataclass(frozen=True)
class TableLayout:
    """The location of a table within a file. Omitted values are inferred from the headers."""

    sheet: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """The file's header for each canonical column; an empty string if the file lacks the column."""
    species: tuple[str, ...] | None = None
    """The species headers of a wide table, which has one column per species."""


def list_sheets(path: Path) -> dict[str, list[str]]:
    """Return the headers by sheet name. A text file has one sheet with an empty name."""
    return list_headers(path, _get_canonical_column)


def complete_layout(path: Path, table_type: TableType, partial_layout: TableLayout) -> TableLayout:
    """Return `partial_layout` with the sheet, columns and species columns inferred where possible.

    Raise `TableError` if no sheet is specified and several match equally well.
    """
    sheets = list_sheets(path)
    columns_by_sheet = {
        name: _find_columns(headers, table_type, partial_layout) for name, headers in sheets.items()
    }
    sheet = (
        partial_layout.sheet
        if partial_layout.sheet is not None
        else _choose_sheet(path, table_type, sheets, columns_by_sheet)
    )
    if sheet is None or sheet not in sheets:
        return TableLayout(sheet, partial_layout.columns, ())
    columns, species = columns_by_sheet[sheet], partial_layout.species
    if species is None and "unit" in columns and not {"species", "count"} & set(columns):
        candidate_headers = [
            candidate
            for candidate in sheets[sheet]
            if candidate not in columns.values() and not _is_non_species_header(candidate)
        ]
        cells = read_table(
            path, [columns["unit"], *candidate_headers], [], sheet=sheet, validate_formulas=False
        )
        species = tuple(header for header in candidate_headers if is_numeric_column(cells[header]))
    species_by_key = {normalise_heading(header): header for header in species or ()}
    return TableLayout(sheet, columns, tuple(species_by_key.values()))


def get_date_field(header: str) -> str | None:
    """Return "date", "year", "month", "season" or "survey" if `header` names it, or else None."""
    key = normalise_heading(header)
    patterns = _DATE_HEADER_PATTERNS.items()
    return next((name for name, pattern in patterns if re.fullmatch(pattern, key)), None)


def _is_non_species_header(header: str) -> bool:
    """Return whether `header` names a non-species column. "Long-tailed duck" and "No. of kob" are
    species.
    """
    words = re.sub(r"(?i)^n[or]\W+(?=\w)|\blong[- ](?=\w+ed\b)|[ _(]+m\W*$", "", header)
    return bool(
        _NON_SPECIES_PATTERN.search(words)
        or get_date_field(header)
        or not normalise_heading(header)
    )


def _get_canonical_column(header: str) -> str | None:
    return next(
        (name for name, keys in _HEADER_ALIASES.items() if normalise_heading(header) in keys), None
    )


def _find_columns(
    headers: list[str], table_type: TableType, partial_layout: TableLayout
) -> dict[str, str]:
    """Return the header of each column: from `partial_layout`, or else by a known alias."""
    by_key = {normalise_heading(header): header for header in headers}
    unassigned_keys = by_key.keys() - set(map(normalise_heading, partial_layout.columns.values()))
    columns = {}
    for name in COLUMNS[table_type]:
        default_header = next(
            (by_key[key] for key in _HEADER_ALIASES[name] if key in unassigned_keys), ""
        )
        columns[name] = partial_layout.columns.get(name, default_header)
    return {name: header for name, header in columns.items() if header}


def _choose_sheet(
    path: Path,
    table_type: TableType,
    sheets: Mapping[str, list[str]],
    columns_by_sheet: Mapping[str, Mapping[str, str]],
) -> str | None:
    """Return the best-matching sheet. A unit column distinguishes counts from strata."""

    def score_sheet(name: str) -> tuple[int, bool, bool]:
        """Return a sort key: the required columns present, whether the table type fits, and whether
        it is the sheet named Strata.
        """
        required_columns = {"unit" if table_type == "units" else "stratum", "area_km2"}
        has_units = "unit" in map(_get_canonical_column, sheets[name])
        return (
            len(required_columns & set(columns_by_sheet[name])),
            table_type == "units" or not has_units,
            table_type == "strata" and normalise_heading(name) == table_type,
        )

    best = [name for name in sheets if score_sheet(name) == max(map(score_sheet, sheets))]
    if len(best) > 1 and score_sheet(best[0])[0] == 2:
        raise TableError(
            f"{path.name} has {table_type} on several sheets: {', '.join(best)}. Choose the "
            "sheet, or put all the rows on one."
        )
    return next(iter(best), None)
