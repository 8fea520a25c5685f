"""Recognise the rows of a table that summarise other rows, such as "Total" or "Mean"."""

import numpy as np
import pandas as pd

_TOTAL_PATTERN = r"(?:grand |sub[- ]?|sous[- ])?totals?|tot|sum|totaal|totale|gesamt|summe"
_ALL_LOCATIONS_PATTERN = (
    r"(?:all|total) (?:strata|zones|units|transects|blocks|plots|stations|sites|cameras)"
)
_STATISTIC_PATTERN = (
    r"(?:mean|average|avg|median|moyenne|mittelwert|promedio|gemiddelde|minimum|maximum|variance"
    r"|(?:standard|std?)\.? ?(?:dev|deviation|err|error))(?: per \w+)?"
)
_ABBREVIATION_PATTERN = "sd|se|cv|min|max"
"""Statistics that can also be names, such as SE for south-east."""
_LABEL_PATTERN = f"{_TOTAL_PATTERN}|{_ALL_LOCATIONS_PATTERN}|{_STATISTIC_PATTERN}"
_ALL_SPECIES_PATTERN = f"{_TOTAL_PATTERN}|all|(?:all|total) (?:species|animals|count)"
_SUM_WORD_PATTERN = r"(?:^|[\W_])(?:(?:sub)?totals?|sum|all|overall|combined)(?:$|[\W_])"
_SUM_TOLERANCE = 0.02
"""Relative to the sum. It allows for values that were rounded after they were added."""
_MAX_QUALIFIER_COUNT = 2
"""Other text cells in a summary row with no parent label. A trap record has at least three."""


def is_all_species_label(cells: pd.Series) -> pd.Series:
    """Return a mask of the `cells` of a species column that stand for all species together."""
    return _match_labels(cells, _ALL_SPECIES_PATTERN)


def has_sum_word(names: pd.Series) -> pd.Series:
    """Return a mask of the `names` that may be sums: "North total", but also "All Saints"."""
    return names.str.contains(_SUM_WORD_PATTERN, case=False)


def find_summary_rows(text_cells: pd.DataFrame, leading_cells: pd.Series) -> pd.Series:
    """Return a mask of the summary rows. A label with no rows to summarise is a name.

    text_cells: The table's text columns, ordered from the broadest grouping to the finest.
    leading_cells: Each row's first non-empty cell if it can only be a label, and otherwise "".
    """
    is_label = pd.DataFrame(
        {
            column: _find_labels(cells, text_cells.iloc[:, :depth])
            for depth, (column, cells) in enumerate(text_cells.items())
        },
        text_cells.index,
    )
    is_name = (text_cells != "") & ~is_label
    is_summary = _match_labels(leading_cells, _LABEL_PATTERN)
    for depth, column in enumerate(text_cells):
        if not is_label[column].any():
            continue
        if depth == 0:
            # A stratum or station may be named Total or SE, in which case it has complete rows.
            cells, child_levels = text_cells[column], is_name.drop(columns=column)
            is_complete = child_levels.all(axis=1) & (not child_levels.empty)
            is_group = _match_labels(cells, f"{_TOTAL_PATTERN}|{_ABBREVIATION_PATTERN}")
            is_group &= cells.isin(cells[is_complete])
            is_summary |= is_label[column] & ~is_group & is_name[column].any()
        else:
            parents = [cells.str.casefold() for _, cells in text_cells.iloc[:, :depth].items()]
            has_siblings = is_name[column].groupby(parents).transform("any")
            has_no_parent = (parents[-1] == "") & (is_name.sum(axis=1) <= _MAX_QUALIFIER_COUNT)
            is_summary |= is_label[column] & (has_siblings | has_no_parent)
    return is_summary


def find_sum_rows(
    names: pd.Series, values: pd.Series, groups: pd.Series | None = None
) -> pd.Series:
    """Return a mask of the rows whose name `has_sum_word` and whose value is the sum of the other
    names' values, in the row's group or in the whole table. A name may repeat within its group.
    """
    keys = np.zeros(len(names)) if groups is None else groups.to_numpy()
    is_candidate = has_sum_word(names)
    addends = values.mask(is_candidate | pd.MultiIndex.from_arrays([keys, names]).duplicated())
    is_group_sum, is_table_sum = (
        (values - sums).abs() < _SUM_TOLERANCE * sums
        for sums in (addends.groupby(keys).transform("sum"), addends.sum())
    )
    return is_candidate & (is_group_sum | is_table_sum)


def _find_labels(cells: pd.Series, parent_cells: pd.DataFrame) -> pd.Series:
    """Return a mask of the `cells`, in row order, that name a total or a statistic.

    An abbreviation counts if it follows a statistic that has the same `parent_cells`, or if `cells`
    has both Min and Max.
    """
    is_label = _match_labels(cells, _LABEL_PATTERN)
    is_abbreviation = _match_labels(cells, _ABBREVIATION_PATTERN)
    if not is_abbreviation.any():
        return is_label
    is_statistic = _match_labels(cells, _STATISTIC_PATTERN)
    is_minimum, is_maximum = _match_labels(cells, "min"), _match_labels(cells, "max")
    if is_minimum.any() and is_maximum.any():
        is_statistic |= is_minimum | is_maximum
    starts_run = ~is_abbreviation | (parent_cells != parent_cells.shift()).any(axis=1)
    return is_label | is_statistic.groupby(starts_run.cumsum()).cummax()


def _match_labels(cells: pd.Series, pattern: str) -> pd.Series:
    """Return whether each of `cells` matches `pattern`, ignoring case and trailing punctuation."""
    # Arrow's \W matches every non-ASCII letter.
    return cells.str.fullmatch(f"(?:{pattern})[ .:;,=*>-]*", case=False)
