"""Sex, age and behaviour tags. A tag's text holds one or more values, joined with "|"."""

import pandas as pd

from wildsurvey.io.names import normalise_name

TAG_COLUMNS = ["sex", "age", "behaviour"]
SEPARATOR = "|"
UNDETERMINED = "unknown"
"""The sex or age of the remaining animals, in a group where only some have one."""
TAG_VALUES = {"sex": ("female", "male"), "age": ("adult", "subadult", "juvenile")}
"""Camtrap DP's `sex` and `lifeStage` values. Behaviour is free text."""
_SYNONYMS = {
    "f": "female",
    "m": "male",
    "sub-adult": "subadult",
    "sub adult": "subadult",
    "offspring": "juvenile",
    "young": "juvenile",
    **dict.fromkeys(("", "undefined", "undetermined", "na", "n/a", "?"), UNDETERMINED),
}


def normalise_tag(text: str, column: str) -> str:
    """Return the distinct lower-case values of `text`, or "" if none is determined.

    `column` is one of `TAG_COLUMNS`. Behaviours keep their order, because Camtrap DP lists the
    dominant one first. Sexes and ages are sorted.
    """
    names = map(normalise_name, text.split(SEPARATOR))
    values = dict.fromkeys(_SYNONYMS.get(name, name) for name in names)
    if column not in TAG_VALUES or len(values) == 1:
        return SEPARATOR.join(value for value in values if value != UNDETERMINED)
    return SEPARATOR.join(sorted(values))


def normalise_tags(table: pd.DataFrame) -> pd.DataFrame:
    """Return the `TAG_COLUMNS` of `table`, normalised by `normalise_tag`."""
    texts = table[TAG_COLUMNS].fillna("").astype("str")
    return texts.apply(
        lambda column: column.map(
            {text: normalise_tag(text, column.name) for text in column.unique().tolist()}
        )
    ).astype("str")


def merge_tags(tags: pd.DataFrame, group_ids: pd.Series) -> pd.DataFrame:
    """Return the union of each group's tags, indexed by the ids of groups that have any.

    `tags` has `TAG_COLUMNS`, and may omit untagged rows of `group_ids`, whose index it shares.
    """
    group_ids = group_ids[group_ids.isin(group_ids[group_ids.index.isin(tags.index)])]
    rows = tags[TAG_COLUMNS].reindex(group_ids.index, fill_value="").assign(group=group_ids)
    rows = rows.drop_duplicates().set_index("group")
    joined = (rows + SEPARATOR).groupby("group").sum()
    return normalise_tags(joined.apply(lambda column: column.str[:-1]))
