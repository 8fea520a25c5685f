"""Read and validate the units and strata tables of a sample count."""

from pathlib import Path

import pandas as pd

from wildsurvey.estimation.count_layouts import TableLayout, complete_layout
from wildsurvey.io.names import normalise_location_name, unify_spelling
from wildsurvey.io.summary_rows import find_sum_rows, has_sum_word, is_all_species_label
from wildsurvey.io.tables import is_missing_marker, read_table, validate_rows
from wildsurvey.sampling.design import AREA_TOLERANCE

_NO_SPECIES_PATTERN = r"(?i)nil|nothing|none seen|no animals?|0"


def read_count_tables(
    units_path: Path,
    strata_path: Path,
    units_layout: TableLayout | None = None,
    strata_layout: TableLayout | None = None,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the validated units (stratum, unit, area_km2, species, count) and strata tables.

    Strata have columns (stratum, area_km2, units_total), with `units_total` NaN where unknown.
    Spelling variants of a name are unified. A row with an empty species declares a surveyed unit
    and has a count of 0. Raise `TableError` for invalid or inconsistent rows.
    """
    strata_layout = complete_layout(strata_path, "strata", strata_layout or TableLayout())
    strata = _read_strata(strata_path, strata_layout)
    units_layout = complete_layout(units_path, "units", units_layout or TableLayout())
    units = _read_units(units_path, units_layout, strata["stratum"])
    spellings = pd.Series(strata["stratum"].array, index=_normalise_names(strata["stratum"]))
    keys = _normalise_names(units["stratum"])
    unknown = ~keys.isin(spellings.index)
    validate_rows(
        units_path,
        units.assign(file=strata_path.name),
        unknown,
        "stratum '{stratum}' is not in {file}. Correct the name, or add the stratum there.",
    )
    units["stratum"] = keys.map(spellings)
    is_sum = find_sum_rows(strata["stratum"], strata["area_km2"])
    strata = strata[~is_sum | strata["stratum"].isin(units["stratum"])]
    _validate_effort(strata_path, strata, units)
    units = units[["stratum", "unit", "area_km2", "species", "count"]]
    return units.reset_index(drop=True), strata.reset_index(drop=True)


def _read_strata(path: Path, layout: TableLayout) -> pd.DataFrame:
    numeric_columns = ["area_km2", "units_total"]
    strata = read_table(
        path, ["stratum"], numeric_columns, numeric_columns[1:], layout.columns, sheet=layout.sheet
    )
    _validate_names_and_area(path, strata, ["stratum"])
    total = strata["units_total"]
    validate_rows(
        path,
        strata,
        (total < 1) | (total % 1 > 0),
        "units_total is {units_total:g}. Enter a whole number above 0, or leave it empty.",
    )
    validate_rows(
        path,
        strata,
        _normalise_names(strata["stratum"]).duplicated(),
        "stratum '{stratum}' is listed twice. Keep one row with its whole area.",
    )
    return strata


def _read_rows(path: Path, layout: TableLayout, optional_columns: list[str]) -> pd.DataFrame:
    """Return one row per unit and species, indexed by file row number, which may repeat."""
    if not layout.species:
        names, numeric_columns = ["stratum", "unit", "species"], ["area_km2", "count"]
        return read_table(
            path, names, numeric_columns, optional_columns, layout.columns, sheet=layout.sheet
        )
    count_columns = {f"tally {index}": header for index, header in enumerate(layout.species)}
    headers = {**layout.columns, **count_columns}
    wide = read_table(
        path,
        ["stratum", "unit"],
        ["area_km2", *count_columns],
        optional_columns,
        headers,
        sheet=layout.sheet,
        count_columns=list(count_columns),
    )
    long = wide.melt(["stratum", "unit", "area_km2"], None, "species", "count", ignore_index=False)
    return long.assign(species=long["species"].map(count_columns)).sort_index(kind="stable")


def _read_units(path: Path, layout: TableLayout, strata: pd.Series) -> pd.DataFrame:
    """Read and validate the units. The stratum column is optional if there is only one stratum."""
    has_implicit_stratum = len(strata) == 1 and "stratum" not in layout.columns
    units = _read_rows(path, layout, ["stratum"] if has_implicit_stratum else [])
    if has_implicit_stratum:
        units["stratum"] = strata.iloc[0]
    units = _clear_species_placeholders(path, _drop_sum_rows(units, strata))
    _validate_names_and_area(path, units, ["stratum", "unit"])
    _validate_counts(path, units)
    units["count"] = units["count"].fillna(0).astype("int64")
    units["species"] = unify_spelling(units["species"])
    unit_ids = units.groupby(
        [_normalise_names(units[name]) for name in ("stratum", "unit")]
    ).ngroup()
    units["unit"] = _get_first_in_group(units["unit"], [unit_ids])
    first_rows = _get_first_in_group(units.index.to_series(), [unit_ids, units["species"]])
    validate_rows(
        path,
        units.assign(first_row=first_rows),
        (first_rows != units.index) & (units["species"] != ""),
        "unit '{unit}' of stratum '{stratum}' is listed twice for {species}, first in row "
        "{first_row}. Add the counts up into one row, or remove the copy.",
    )
    first_areas = _get_first_in_group(units["area_km2"], [unit_ids])
    validate_rows(
        path,
        units.assign(first_area=first_areas),
        (units["area_km2"] - first_areas).abs() > 1e-9 * first_areas,
        "unit '{unit}' of stratum '{stratum}' has two areas, {first_area:.10g} and "
        "{area_km2:.10g} km². Give it the same area in every row.",
    )
    return units


def _drop_sum_rows(units: pd.DataFrame, stratum_names: pd.Series) -> pd.DataFrame:
    """Drop rows such as "North total", which would otherwise narrow the interval."""
    strata = _normalise_names(units["stratum"])
    is_listed = strata.isin(_normalise_names(stratum_names))
    is_sum = find_sum_rows(unify_spelling(units["unit"]), units["area_km2"], strata)
    # A stratum's only unit may be named "Total count".
    is_sum &= ~(is_listed & is_sum.groupby(strata.to_numpy()).transform("all"))
    is_stratum_sum = (units["unit"] == "") & has_sum_word(units["stratum"]) & ~is_listed
    return units[~(is_sum | is_stratum_sum)]


def _clear_species_placeholders(path: Path, units: pd.DataFrame) -> pd.DataFrame:
    """Clear the species and count of rows such as "none, 0", and of "All species" rows in a table
    that has other species. Raise TableError if such a row is not the sum of its unit's counts.
    """
    species, counts = units["species"], units["count"].fillna(0)
    is_placeholder = is_missing_marker(species) | species.str.fullmatch(_NO_SPECIES_PATTERN)
    is_placeholder &= counts.groupby(species.to_numpy()).transform("max") == 0
    is_sum = is_all_species_label(species)
    is_sum &= not (is_sum | is_placeholder).all()
    unit_keys = [_normalise_names(units[name]).to_numpy() for name in ("stratum", "unit")]
    sums = counts.mask(is_sum, 0).groupby(unit_keys).transform("sum")
    validate_rows(
        path,
        units.assign(sum=sums),
        is_sum & (counts != sums),
        "'{species}' is {count:g}, but the species of unit '{unit}' add up to {sum:g}. Correct the "
        "counts, or delete the row.",
    )
    is_cleared = is_placeholder | is_sum
    return units.assign(species=species.mask(is_cleared, ""), count=units["count"].mask(is_cleared))


def _normalise_names(names: pd.Series) -> pd.Series:
    """Return the comparison key of each of the stratum or unit `names`."""
    return names.map({name: normalise_location_name(name) for name in names.unique()})


def _get_first_in_group(values: pd.Series, groups: list[pd.Series]) -> pd.Series:
    return values.groupby(groups, sort=False).transform("first")


def _validate_names_and_area(path: Path, table: pd.DataFrame, name_columns: list[str]) -> None:
    hint = "Fill it in, or delete the row if it is a note or a total."
    for name in name_columns:
        validate_rows(path, table, table[name] == "", f"{name} is empty. {hint}")
    area = table["area_km2"]
    validate_rows(path, table, area.isna(), f"area_km2 has no value. {hint}")
    validate_rows(path, table, area <= 0, "area_km2 is {area_km2:g}. Enter an area above 0.")


def _validate_counts(path: Path, units: pd.DataFrame) -> None:
    """Raise TableError unless each count is a non-negative integer that has a species."""
    count, has_species = units["count"], units["species"] != ""
    validate_rows(
        path,
        units,
        (count < 0) | (count % 1 > 0),
        "count is {count:g} for '{species}'. Enter a whole number of animals, 0 or more.",
    )
    validate_rows(
        path,
        units,
        has_species & count.isna(),
        "the count of {species} has no value. Enter 0 if none were seen, "
        "or delete the unit's rows if it was not searched.",
    )
    validate_rows(
        path,
        units,
        ~has_species & (count > 0),
        "count is {count:g} but species is empty. Name the species.",
    )


def _validate_effort(path: Path, strata: pd.DataFrame, units: pd.DataFrame) -> None:
    """Raise TableError if a stratum's units exceed its area or its `units_total`."""
    areas = units.drop_duplicates(["stratum", "unit"]).groupby("stratum")["area_km2"]
    effort = strata.join(areas.agg(sampled_km2="sum", units="size"), on="stratum")
    validate_rows(
        path,
        effort,
        effort["sampled_km2"] > effort["area_km2"] * (1 + AREA_TOLERANCE),
        "stratum '{stratum}' is {area_km2:g} km², but its units add up to {sampled_km2:g} km². "
        "Check that both tables give areas in km².",
    )
    validate_rows(
        path,
        effort,
        effort["units"] > effort["units_total"],
        "stratum '{stratum}' has a units_total of {units_total:.0f}, but {units:.0f} units were "
        "counted. Enter how many units the whole stratum holds, or leave it empty.",
    )
