"""Locate and transcribe the timestamp in a frame's banner.

The recogniser is a small convolutional network that classifies every second column of a text
line. `benchmarks/trap_recogniser.py` trains it on synthetic text.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import time
from functools import cache
from itertools import groupby, product
from pathlib import Path

import cv2
import numpy as np
lazy from scipy.special import softmax

from wildsurvey.networks.pretrained import PretrainedNetwork
from wildsurvey.values import Floats, Pixels

RECOGNISER_PATH = Path(__file__).with_name("recogniser.xml")
ALPHABET = "_0123456789-:APM?"
"""`_` separates characters, `-` is any date separator, and `?` is any other symbol."""
LINE_HEIGHT_PX = 16
_LINE_HEIGHT_FRACTIONS = (0.021, 0.027, 0.035, 0.045, 0.016, 0.058)
"""Line heights to try, as fractions of the frame height, most common first."""
_WIDTH_SCALES = (1.0, 0.65)
_MAX_EDGE_DISTANCE_FRACTION = 0.03
_OTHER_SYMBOL_PRIOR = 0.01
"""A timestamp has no other symbols, and its zeros often resemble the letter O."""
_MIN_PROBABILITY = 0.85
_MIN_SOURCE_HEIGHT_PX = 10
_MIN_SPACE_PITCH = 1.5
"""Distance between two characters, relative to the median, above which there is a space."""
_DATE_PATTERN = re.compile(r"(20\d\d) ?- ?(\d\d) ?- ?(\d\d)|(\d\d) ?- ?(\d\d) ?- ?(20\d\d)")
_CLOCK_PATTERN = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(?::(\d\d))?(?![\d:])(?: ?([AP]|\?M))?")


@dataclass(frozen=True)
class TextLine:
    """A full-width strip of a frame, as fractions of the frame height."""

    top: float
    height: float
    width_scale: float
    """Horizontal scale that gives its font the proportions of the training fonts."""


@dataclass(frozen=True)
class PrintedTimestamp:
    """A transcribed timestamp. `date_fields` are in printed order, and include a 4-digit year."""

    date_fields: tuple[int, ...]
    clock: time
    probability: float
    """The lowest probability of any of its characters."""
    line: TextLine


def read_timestamp(
    pixels: Pixels, expected_line: TextLine | None = None, may_search: bool = True
) -> PrintedTimestamp | None:
    """Return the timestamp near the top or bottom edge of `pixels`, or None if none is legible.

    `expected_line` is the position in another frame of the same camera. It is tried first, and
    about 130 other positions are tried only if `may_search`.
    """
    grey = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    if expected_line and (timestamp := _read_line(grey, expected_line)):
        return timestamp
    lines = _list_candidate_lines() if may_search else ()
    timestamps = [timestamp for line in lines if (timestamp := _read_line(grey, line))]
    # Overlapping lines vote, because one that truncates a character can misread it confidently.
    votes = Counter((timestamp.date_fields, timestamp.clock) for timestamp in timestamps)
    return max(
        timestamps,
        key=lambda timestamp: (
            votes[timestamp.date_fields, timestamp.clock],
            timestamp.probability,
        ),
        default=None,
    )


def parse_transcript(text: str) -> tuple[tuple[int, ...], time, list[int]] | None:
    """Return the date fields, the clock time and their character indices in `text`, or None."""
    if not (date_match := _DATE_PATTERN.search(text)):
        return None
    masked_text = text[: date_match.start()] + " " * len(date_match[0]) + text[date_match.end() :]
    if not (clock_match := _CLOCK_PATTERN.search(masked_text)):
        return None
    hour, minute, second = (int(field or 0) for field in clock_match.groups()[:3])
    if suffix := clock_match[4]:
        if suffix[0] in "AP" and 1 <= hour <= 12:
            hour = hour % 12 + 12 * (suffix[0] == "P")
        else:
            return None
    if hour > 23 or minute > 59 or second > 59:
        return None
    return (
        tuple(int(field) for field in date_match.groups() if field),
        time(hour, minute, second),
        [*range(*date_match.span()), *range(*clock_match.span())],
    )


def _list_candidate_lines() -> Iterator[TextLine]:
    for height, width_scale in product(_LINE_HEIGHT_FRACTIONS, _WIDTH_SCALES):
        for distance in np.arange(-height / 8, _MAX_EDGE_DISTANCE_FRACTION, height / 5).tolist():
            yield TextLine(distance, height, width_scale)
            yield TextLine(1 - distance - height, height, width_scale)


def _read_line(grey: Pixels, line: TextLine) -> PrintedTimestamp | None:
    """Return the timestamp printed in the strip `line`, or None if none is read reliably."""
    top, bottom = round(line.top * len(grey)), round((line.top + line.height) * len(grey))
    if bottom - top < _MIN_SOURCE_HEIGHT_PX:
        return None
    strip = grey[max(top, 0) : bottom]
    padding = ((max(-top, 0), max(bottom - len(grey), 0)), (0, 0))
    strip = np.pad(strip, padding, constant_values=np.median(strip[:, ::8]))
    scale = LINE_HEIGHT_PX / len(strip)
    size = (max(LINE_HEIGHT_PX, round(strip.shape[1] * scale * line.width_scale)), LINE_HEIGHT_PX)
    interpolation = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    strip = np.asarray(cv2.resize(strip, size, interpolation=interpolation), np.uint8)
    text, probabilities = _decode_columns(softmax(_load_recogniser()(strip), axis=0))
    if not (parsed := parse_transcript(text)):
        return None
    date_fields, clock, indices = parsed
    probability = min(probabilities[index] for index in indices)
    if probability < _MIN_PROBABILITY:
        return None
    return PrintedTimestamp(date_fields, clock, probability, line)


def _decode_columns(column_probabilities: Floats) -> tuple[str, list[float]]:
    """Return the text and each character's probability, given a row per symbol of `ALPHABET`."""
    symbol_probabilities = column_probabilities[1:].copy()
    symbol_probabilities[-1] *= _OTHER_SYMBOL_PRIOR
    characters = []
    for is_symbol, run in groupby(
        range(column_probabilities.shape[1]), (column_probabilities[0] < 0.5).__getitem__
    ):
        if is_symbol:
            totals = symbol_probabilities[:, columns := list(run)].sum(axis=1)
            centre = (columns[0] + columns[-1]) / 2
            characters.append((ALPHABET[1 + totals.argmax()], totals.max() / totals.sum(), centre))
    if len(characters) < 2:
        return "", []
    gaps = np.diff([centre for _, _, centre in characters], prepend=characters[0][2])
    text, probabilities, max_gap = "", [], _MIN_SPACE_PITCH * np.median(gaps)
    for (symbol, probability, _), gap in zip(characters, gaps, strict=True):
        if gap > max_gap:
            text += " "
            probabilities.append(1.0)
        text += symbol
        probabilities.append(float(probability))
    return text, probabilities


@cache
def _load_recogniser() -> PretrainedNetwork:
    return PretrainedNetwork(RECOGNISER_PATH, np.zeros((LINE_HEIGHT_PX, 64), np.uint8))
