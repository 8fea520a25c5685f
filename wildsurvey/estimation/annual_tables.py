"""Read a table of earlier years' estimates, with their uncertainty as an SE, a CV or limits."""

import math
import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from wildsurvey.errors import TableError
from wildsurvey.estimation.intervals import Z_95
from wildsurvey.io.names import unify_spelling
from wildsurvey.io.summary_rows import is_all_species_label
from wildsurvey.io.tables import (
    is_missing_marker,
    list_headers,
    normalise_heading,
    parse_number_candidates,
    read_table,
)

MANUAL_COLUMNS = ("year", "species", "estimate", "se", "lower", "upper", "area_km2")
_INTERVAL_PATTERN = "(c[il]|conf(idence)?(int(erval)?|limit|bound)?|interval|limit|bound)s?"
_QUALIFIER_PATTERN = rf"(\d\d|pct|percent|{_INTERVAL_PATTERN}){{0,4}}"
_HEADING_PATTERNS = {
    "year": "year|surveyyear",
    "species": "species|commonname|speciesname|taxon",
    "estimate": "estimate|(population|abundance)(estimate|size)?|popest|est",
    "se": "se|(standard|std)err(or)?",
    "lower": f"{_QUALIFIER_PATTERN}(lcl|lci|ll|low(er)?|from){_QUALIFIER_PATTERN}",
    "upper": f"{_QUALIFIER_PATTERN}(ucl|uci|ul|upper|high|to){_QUALIFIER_PATTERN}",
    "area_km2": "(survey)?area(km2|sqkm)",
    "cv": "(pct|percent)?(cv|coef(f|ficient)?(of)?var(iation)?)(pct|percent)?",
    "interval": rf"(\d\d(pct|percent)?|(?=c)){_INTERVAL_PATTERN}{_QUALIFIER_PATTERN}(lowerupper)?",
}
"""Regular expressions for each column's normalised heading."""
_PERCENT_UNIT_PATTERN = re.compile(r"(?i)(?<![\d\s_])[\s_]*(?:%|pct|percent)")
"""A percent sign that is the column's unit, and not part of a confidence level."""
_PLUS_MINUS_PATTERN = re.compile(r"±|\+/?-")
_RANGE_SEPARATOR_PATTERN = re.compile("[-\u2013\u2014\u2212;,]|to")
_MAX_FRACTION_CV, _MIN_PERCENT_CV = 2, 3
_MIN_RELATIVE_MARGIN = 0.005
"""Distinguishes the two values of a margin such as 1,200, which differ by a factor of 1,000."""


def read_annual_table(path: Path) -> pd.DataFrame:
    """Return the `MANUAL_COLUMNS` of the table at `path` by row number, with NaN where empty.

    A CV column fills a missing `se`, and an interval column fills missing limits. Raises TableError
    for an invalid table, or a row whose only uncertainty is ambiguous or not at the 95% level.
    """
    # The last heading of a column takes precedence: an exact name, or else one at the 95% level.
    exact_keys = set(map(normalise_heading, MANUAL_COLUMNS))
    headings = sorted(
        _find_headings(path),
        key=lambda heading: (
            normalise_heading(heading) in exact_keys,
            not _is_other_level(heading),
        ),
    )
    columns = {str(_match_column(heading)): heading for heading in headings}
    text_columns = [
        name for name in columns if name in ("cv", "interval") or _is_other_level(columns[name])
    ]
    numeric_columns = ["year", "estimate"]
    numeric_columns += [
        name for name in MANUAL_COLUMNS[3:] if name in columns.keys() - text_columns
    ]
    table = read_table(path, ["species"], numeric_columns, column_headings=columns)
    if not (is_sum := is_all_species_label(table["species"])).all():
        table = table[~is_sum]
    table = table.assign(species=unify_spelling(table["species"])).reindex(columns=MANUAL_COLUMNS)
    if text_columns:
        # A separate read, because further text columns would prevent the detection of total rows.
        cells = read_table(path, [*MANUAL_COLUMNS[:3], *text_columns], [], column_headings=columns)
        _fill_uncertainty(path, table, cells[text_columns].reindex(table.index), columns)
    return table


def _find_headings(path: Path) -> list[str]:
    """Return the known headings of the sheet that has the most required, then optional, columns."""
    headers = [[*filter(_match_column, row)] for row in list_headers(path, _match_column).values()]
    return max(
        headers,
        key=lambda row: (len({*map(_match_column, row)} & {*MANUAL_COLUMNS[:3]}), len(row)),
        default=[],
    )


def _match_column(heading: str) -> str | None:
    """Return the column that `heading` names, or None. An SE in percent is a CV."""
    key, patterns = normalise_heading(heading), _HEADING_PATTERNS.items()
    column = next((name for name, pattern in patterns if re.fullmatch(pattern, key)), None)
    return "cv" if column == "se" and "%" in heading else column


def _is_other_level(heading: str) -> bool:
    """Return whether `heading` states a confidence level other than 95%."""
    return bool(set(re.findall(r"\d\d", heading)) - {"95"})


def _fill_uncertainty(
    path: Path, table: pd.DataFrame, cells: pd.DataFrame, headings: Mapping[str, str]
) -> None:
    """Fill the missing `se`, `lower` and `upper` of `table` in place, from the text in `cells`."""
    errors: dict[int, str] = {}
    for column in sorted(cells):  # "cv" precedes "interval", whose margin also gives an SE.
        texts, heading = cells[column].dropna(), headings[column]
        texts = texts[~is_missing_marker(texts)]
        for row, text in texts.items():
            estimate = table.at[row, "estimate"]
            try:
                if _is_other_level(heading):
                    raise TableError("which is not at the 95% level. Give the SE or 95% limits.")
                if column == "cv":
                    values = {"se": estimate * _parse_cv(text, heading, texts)}
                else:
                    values = _parse_interval(text, heading, estimate)
            except TableError as error:
                errors.setdefault(row, f"{heading} is '{text:.40}', {error}")
            else:
                for name, value in values.items():
                    if math.isnan(table.at[row, name]):
                        table.at[row, name] = value
    for row, message in sorted(errors.items()):
        if table.loc[row, ["se", "lower", "upper"]].isna().all():
            raise TableError(f"{path.name}, row {row}: {message}")


def _parse_ratio(text: str) -> float:
    """Return a CV or percentage without its percent sign, or NaN. It has no thousands separator."""
    return min(parse_number_candidates(text.strip("% ")).values(), default=math.nan)


def _parse_cv(text: str, heading: str, column_texts: pd.Series) -> float:
    """Return the CV in `text` as a fraction. If it has no percent sign, the unit is inferred from
    `heading` and the other such values in `column_texts`.
    """
    if not (value := _parse_ratio(text)) >= 0:
        raise TableError("which is not a number of 0 or more. Write it as in 0.15 or 15%.")
    if "%" in text or value == 0:
        return value / 100
    values = [_parse_ratio(cell) for cell in column_texts.unique() if "%" not in cell]
    values = [number for number in values if number > 0]
    if _PERCENT_UNIT_PATTERN.search(heading):
        if max(values) >= 1:
            return value / 100
    elif min(values) >= _MIN_PERCENT_CV:
        return value / 100
    elif min(values) < 1 and max(values) <= _MAX_FRACTION_CV:
        return value
    raise TableError(
        "and the column could hold fractions or percentages. Write every value as a fraction "
        "(0.15) under the heading CV, or as a percentage (15) under CV (%), or give the SE."
    )


def _parse_interval(text: str, heading: str, estimate: float) -> dict[str, float]:
    """Return `lower` and `upper` for a range such as "2,300-4,200", and also `se` for a margin such
    as "±950" or "±20%".
    """
    text = text.strip("()[] ")
    if _PLUS_MINUS_PATTERN.match(text) or _PLUS_MINUS_PATTERN.search(heading):
        margin = _parse_margin(_PLUS_MINUS_PATTERN.sub("", text).strip(), heading, estimate)
        return {"se": margin / Z_95, "lower": max(estimate - margin, 0), "upper": estimate + margin}
    if parse_number_candidates(text.strip("% ")):
        raise TableError(
            "which could be a limit, the width or half the width of the interval. Write it as in "
            "±950 or 2300-4200, or use columns headed lower and upper."
        )
    limits = {
        (lower, upper)
        for match in _RANGE_SEPARATOR_PATTERN.finditer(text)
        for mark, lower in parse_number_candidates(text[: match.start()].strip()).items()
        if (upper := parse_number_candidates(text[match.end() :].strip()).get(mark)) is not None
        and lower <= estimate <= upper
    }
    if len(limits) != 1:
        raise TableError(
            f"which is not one range around the estimate of {estimate:g}. Write it as in "
            "2300-4200, with no thousands separators."
        )
    ((lower, upper),) = limits
    return {"lower": max(lower, 0), "upper": upper}


def _parse_margin(text: str, heading: str, estimate: float) -> float:
    """Return the half-width in animals for `text`, which may be a percentage of `estimate`."""
    margins = sorted(parse_number_candidates(text.strip("% ")).values())
    if not margins or margins[0] < 0:
        raise TableError("which is not a margin. Write it as in ±950 or ±20%.")
    if "%" in text:
        return estimate * margins[0] / 100
    if _PERCENT_UNIT_PATTERN.search(heading):
        if 0 < margins[0] < 1:
            raise TableError("which could be a fraction or a percentage. Write it as in ±20%.")
        return estimate * margins[0] / 100
    return margins[0] if margins[0] >= _MIN_RELATIVE_MARGIN * estimate else margins[-1]
