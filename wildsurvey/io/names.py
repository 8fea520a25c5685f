"""Comparison keys for names that users type, so that spelling variants match across files."""

import re
import unicodedata
from collections.abc import Callable, Iterable

lazy import pandas as pd

_TRAILING_PUNCTUATION = " .,;:"


def normalise_name(name: str) -> str:
    """Return a comparison key that ignores case, underscores, repeated spaces, trailing punctuation
    and Unicode normal form.
    """
    key = " ".join(unicodedata.normalize("NFKC", name).replace("_", " ").split()).casefold()
    return key.rstrip(_TRAILING_PUNCTUATION) or key


def normalise_location_name(name: str) -> str:
    """Return a `normalise_name` key for a station, unit or stratum, which also ignores spaces.

    A space between digits is kept, because grid cells `1_11` and `11_1` are different locations.
    """
    return re.sub(r"(?<!\d) | (?!\d)", "", normalise_name(name))


def unify_spelling(
    names: pd.Series, known_names: Iterable[str] = (), key: Callable[[str], str] = normalise_name
) -> pd.Series:
    """Give names with an equal `key` one spelling: that in `known_names`, or else the most frequent
    one, preferring those without trailing punctuation.
    """
    unique_names = sorted(
        names.value_counts().index, key=lambda name: name != name.rstrip(_TRAILING_PUNCTUATION)
    )
    spellings: dict[str, str] = {}
    for name in (*known_names, *unique_names):
        spellings.setdefault(key(name), name)
    return names.map({name: spellings[key(name)] for name in unique_names})
