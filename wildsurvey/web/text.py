"""Format numbers and escape user text for pages."""

import re

import pandas as pd

from wildsurvey.review.annotations import CONFIRMED, UNREVIEWED
from wildsurvey.wording import format_area, format_count, format_duration

__all__ = [
    "escape_markdown",
    "format_area",
    "format_count",
    "format_duration",
    "format_review_status",
]


def escape_markdown(text: object) -> str:
    """Escape `text` for Markdown elements, where user text could otherwise load a remote image.

    Whitespace is collapsed. A word joiner after each colon stops Streamlit from parsing `:smile:`
    or `:red[...]`.
    """
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(str(text).split()))
    return re.sub(r":(?=\S)", ":\u2060", escaped)


def format_review_status(reviews: pd.Series) -> str:
    """Return "N confirmed" for a series of review verdicts, or "unreviewed" if none is reviewed."""
    confirmed = int((reviews == CONFIRMED).sum())
    return f"{confirmed:,} confirmed" if (reviews != UNREVIEWED).any() else UNREVIEWED
