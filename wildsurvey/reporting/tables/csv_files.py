"""Tabulate estimates, and write CSV files that are safe from spreadsheet formula injection."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wildsurvey.estimation.intervals import SpeciesEstimate

ALL_STRATA = "All strata"
DetectionCounts = Mapping[tuple[str, str], int]
"""The number of detections by species and stratum."""
AlternativeEstimates = Mapping[str, Sequence[SpeciesEstimate]]
"""Alternative estimates, such as the uncorrected ones, by name and in the same species order."""
_ARROW_DTYPES, _MIN_ARROW_ROWS = ("str", "float64", "int64", "Int64"), 1000
_FORMULA_START = r"^([=+\-@\t\r])"
_NOTE_COLUMNS = ["note", "survey_notes", "method", "dataGeneralizations"]
_ASCII_UNITS = {" km²": " km2", "° ": " degrees "}
"""Applied to generated notes, so that only users' text makes a file need a BOM."""
_STATISTIC_COLUMNS = ["estimate", "se", "lower", "upper", "density_km2", "area_km2"]


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """Write `table` to `path` in the format of `format_csv`."""
    path.write_bytes(format_csv(table))


def format_csv(table: pd.DataFrame, *, allow_bom: bool = True) -> bytes:
    """Return `table` as UTF-8 CSV, escaping text that a spreadsheet would evaluate as a formula.

    Excel decodes a CSV file in the system code page unless it has a byte order mark (BOM), but some
    other readers take a BOM for part of the first heading. So it is written only if the text is not
    ASCII, and never if `allow_bom` is False.
    """
    table = table.replace(dict.fromkeys(_NOTE_COLUMNS, _ASCII_UNITS), regex=True)
    escaped_columns = {
        # The prefix "./" escapes a path without changing the file that it refers to.
        name: table[name].str.replace(
            _FORMULA_START, r"./\1" if name == "source" else r"'\1", regex=True
        )
        for name in table
        if pd.api.types.is_string_dtype(table[name]) and table[name].str.match(_FORMULA_START).any()
    }
    text = _format_rows(table.assign(**escaped_columns))
    return text.encode("utf-8-sig" if allow_bom and not text.isascii() else "utf-8")


def _format_rows(table: pd.DataFrame) -> str:
    """Return the text of `DataFrame.to_csv`. Arrow formats a large table of strings and numbers
    several times faster, but its own CSV writer quotes every string and writes 2.0 as 2.
    """
    has_plain_columns = all(dtype.name in _ARROW_DTYPES for dtype in table.dtypes)
    if len(table) < _MIN_ARROW_ROWS or table.shape[1] < 2 or not has_plain_columns:
        return str(table.to_csv(index=False, lineterminator="\n"))
    columns = [_format_column(values) for _, values in table.items()]
    rows = pc.binary_join_element_wise(*columns, ",", null_handling="replace")
    (body,) = pc.binary_join(pa.ListArray.from_arrays([0, len(rows)], rows), "\n").to_pylist()
    return f"{_format_rows(table[:0])}{body}\n"


def _format_column(values: pd.Series) -> pa.Array:
    texts = pa.chunked_array(pa.array(values)).combine_chunks().cast(pa.string())
    if values.dtype == "str":
        needs_quotes = pc.fill_null(pc.match_substring_regex(texts, '[",\r\n]'), False)
        escaped = pc.replace_substring(texts.filter(needs_quotes), '"', '""')
        quoted = pc.binary_join_element_wise('"', escaped, '"', "")
        return pc.replace_with_mask(texts, needs_quotes, quoted)
    if values.dtype == float:
        numbers = values.to_numpy()
        texts = pc.if_else(
            numbers == numbers.round(), pc.binary_join_element_wise(texts, ".0", ""), texts
        )
        # Arrow and Python change to exponent notation at different magnitudes.
        is_extreme = (numbers != 0) & ((abs(numbers) < 1e-4) | (abs(numbers) >= 1e9))
        extreme_texts = pa.array(map(repr, numbers[is_extreme].tolist()), pa.string())
        return pc.replace_with_mask(texts, is_extreme, extreme_texts)
    return texts


def serialise_estimates(
    estimates: Sequence[SpeciesEstimate],
    detection_counts: DetectionCounts | None = None,
    alternatives: AlternativeEstimates | None = None,
) -> list[dict[str, Any]]:
    """Return one dictionary per estimate.

    `detection_counts` adds a `detections` key, and `alternatives` adds one key per name, to each
    dictionary and to each of its `strata`.
    """
    records: list[dict[str, Any]] = [
        {"species": estimate.species}
        | asdict(estimate)
        | {"cv": estimate.cv}
        | {"strata": [asdict(stratum) | {"cv": stratum.cv} for stratum in estimate.strata]}
        for estimate in estimates
    ]
    for species_index, record in enumerate(records):
        for alternative_name, alternative_estimates in (alternatives or {}).items():
            record[alternative_name] = (
                alternative_estimates[species_index].estimate if alternative_estimates else None
            )
            for stratum_index, stratum in enumerate(record["strata"]):
                stratum[alternative_name] = (
                    alternative_estimates[species_index].strata[stratum_index].estimate
                    if alternative_estimates
                    else None
                )
        if detection_counts is not None:
            for stratum in record["strata"]:
                stratum["detections"] = detection_counts.get(
                    (record["species"], stratum["stratum"]), 0
                )
            record["detections"] = sum(stratum["detections"] for stratum in record["strata"])
    return records


def tabulate_estimates(
    estimates: Sequence[SpeciesEstimate],
    detection_counts: DetectionCounts | None = None,
    alternatives: AlternativeEstimates | None = None,
) -> pd.DataFrame:
    """Return a total row per species, followed by a row per stratum if there are several."""
    rows = []
    for record in serialise_estimates(estimates, detection_counts, alternatives):
        rows.append(record | {"stratum": ALL_STRATA})
        if len(record["strata"]) > 1:
            shared_fields = {"species": record["species"], "level": record["level"]}
            rows += [stratum | shared_fields for stratum in record["strata"]]
    count_columns = ["seen"] if detection_counts is None else ["seen", "detections"]
    float_columns = [
        *_STATISTIC_COLUMNS,
        *(alternatives or ()),
        "bootstrap_lower",
        "bootstrap_upper",
    ]
    columns = ["species", "stratum", *count_columns, *float_columns, "level", "note"]
    table = pd.DataFrame(rows, columns=[*columns, "cv", "units", "degrees_of_freedom"])
    return table.astype(dict.fromkeys([*float_columns, "cv", "degrees_of_freedom"], float))
