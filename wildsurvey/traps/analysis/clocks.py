"""Detect camera clock resets, and times that stand for a date alone."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

_MIN_BACKWARD_JUMP = np.timedelta64(30, "m")
_MAX_FILE_NUMBER_GAP = 20
"""Maximum gap between consecutive file numbers, since empty photos may have been deleted."""
_NUMBERED_FILE_PATTERN = r"^(.*?)(?:(\d{3})\w{5}[/\\])?([^/\\]*?)(\d{3,8})\.\w+$"
"""Groups: card directory, DCF directory number, file name prefix and file number."""
_FACTORY_DATE_WINDOW = pd.Timedelta(hours=1)
_LONG_GAP = np.timedelta64(300, "D")
_PLACEHOLDER_TIMES = (pd.Timedelta(0), pd.Timedelta(hours=12))
_MIN_PLACEHOLDER_EXCESS = 3


@dataclass(frozen=True)
class ClockReset:
    """A sequence of photos with invalid timestamps. `source` and `time` describe the first."""

    photos: tuple[int, ...]
    source: str
    time: pd.Timestamp
    previous_time: pd.Timestamp | None
    """The time of the photo before it, if the clock went back."""

    def __str__(self) -> str:
        cause = (
            f"went back from {self.previous_time} to {self.time}"
            if self.previous_time
            else f"reads {self.time}, which looks like its factory date,"
        )
        return (
            f"The camera's clock {cause} at {self.source}. Photos affected: {len(self.photos):,}."
        )


def find_clock_resets(photos: pd.DataFrame) -> list[ClockReset]:
    """Find backward jumps and factory dates in one deployment's `source` and `time` columns."""
    timed = photos[photos["time"].notna()].sort_values("source", kind="stable")
    if timed.empty:
        return []
    times = timed["time"].to_numpy()
    resets: list[ClockReset] = []

    def add_reset(first_index: int, rows: pd.Index, previous_time: pd.Timestamp | None) -> None:
        """Append a reset that starts at photo `first_index` and affects `rows`."""
        photo = timed.iloc[first_index]
        resets.append(
            ClockReset(tuple(rows.tolist()), photo["source"], photo["time"], previous_time)
        )

    end_index = 0
    for first_index in _find_backward_jumps(timed):
        if first_index >= end_index:
            # The sequence ends where the clock was corrected.
            is_corrected = (
                np.abs(np.diff(times[first_index:]))
                >= (times[first_index - 1] - times[first_index]) / 2
            )
            is_long_jump = times[first_index - 1] - times[first_index] > _LONG_GAP
            end_index = (
                first_index + 1 + is_corrected.argmax()
                if is_long_jump and is_corrected.any()
                else len(times)
            )
            add_reset(
                first_index,
                timed.index[first_index:end_index],
                pd.Timestamp(times[first_index - 1]),
            )
    earliest = int(times.argmin())
    start = timed["time"].iloc[earliest]
    is_new_year = start - pd.Timestamp(start.year, 1, 1) < _FACTORY_DATE_WINDOW
    if is_new_year and not any(timed.index[earliest] in reset.photos for reset in resets):
        by_time = timed.sort_values("time", kind="stable")
        gap_indices = np.flatnonzero(np.diff(by_time["time"].to_numpy()) > _LONG_GAP)
        add_reset(earliest, by_time.index[: gap_indices[0] + 1 if len(gap_indices) else None], None)
    return resets


def flag_placeholder_times(times: pd.Series, stations: pd.Series) -> pd.Series:
    """Return whether each of `times` is a date with no real time of day.

    Programs write such dates as 00:00:00 or 12:00:00. That time is a placeholder if it is over
    `_MIN_PLACEHOLDER_EXCESS` times as frequent as any other, at its station or overall. Times that
    are rounded to the hour are therefore kept.
    """
    times_of_day = times - times.dt.normalize()
    is_candidate = times_of_day.isin(_PLACEHOLDER_TIMES)
    is_placeholder = pd.Series(False, times.index)
    for groups in (stations, pd.Series(0, times.index)) if is_candidate.any() else ():
        counts = times_of_day.groupby([groups, times_of_day], observed=True).transform("size")
        max_other_counts = (
            counts.mask(is_candidate, 0).groupby(groups, observed=True).transform("max")
        )
        is_placeholder |= is_candidate & (
            counts > _MIN_PLACEHOLDER_EXCESS * max_other_counts.clip(1)
        )
    return is_placeholder


def _find_backward_jumps(timed: pd.DataFrame) -> list[int]:
    """Return the indices of photos numbered just after another but with an earlier time."""
    indices = np.flatnonzero(np.diff(timed["time"].to_numpy()) < -_MIN_BACKWARD_JUMP) + 1
    # Duplicate names imply two cards, whose file numbers are unrelated.
    if not (len(indices) and timed["source"].is_unique):
        return []
    before, after = (
        timed["source"].iloc[rows].str.extract(_NUMBERED_FILE_PATTERN).reset_index(drop=True)
        for rows in (indices - 1, indices)
    )
    directory_steps, number_steps = (
        after[n].astype(float) - before[n].astype(float) for n in (1, 3)
    )
    # File numbers restart in a new directory.
    is_consecutive = (directory_steps == 1) | (
        (directory_steps.fillna(0) == 0) & number_steps.between(1, _MAX_FILE_NUMBER_GAP)
    )
    return list(
        indices[is_consecutive & (before[0] == after[0]) & (before[2] == after[2])].tolist()
    )
