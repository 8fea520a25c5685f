"""Read the time that is printed on photos whose metadata has none, for the user to confirm."""

from contextlib import suppress
from pathlib import Path

import pandas as pd

from wildsurvey.errors import ImageryError
from wildsurvey.store.surveys import Survey
from wildsurvey.store.traps import photos as photo_store
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.readers.media import read_frame
from wildsurvey.traps.timestamps.calendar_dates import resolve_timestamps
from wildsurvey.traps.timestamps.recognition import PrintedTimestamp, TextLine, read_timestamp
from wildsurvey.values import Progress, ignore_progress

_FRAME_PX = 1600
_MAX_CONSECUTIVE_FAILURES = 10
"""After this many, a camera's photos are read only at the last position that had a timestamp."""


def read_printed_times(
    survey: Survey, date_order: str | None = None, progress: Progress = ignore_progress
) -> int:
    """Store the printed time of each photo that has no time, and return the number read.

    `date_order` is "day-first" or "month-first", for a camera whose dates could all be either.
    Without it they stay unread. A stored time enters no result until it is confirmed.
    """
    with survey.connect() as db:
        if not (photo_ids := photo_store.list_photos_missing_times(db)):
            return 0
        photos = photo_store.read_photo_paths(db, survey, photo_ids).join(
            photo_store.read_photos(db)["deployment"]
        )
    completed_count, read_count = 0, 0
    for _, camera_photos in photos.sort_values("source").groupby("deployment"):
        timestamps: dict[int, PrintedTimestamp] = {}
        line: TextLine | None = None
        failure_count = 0
        for photo_id, path in camera_photos["path"].items():
            progress((completed_count := completed_count + 1) / len(photos))
            scan_all_lines = failure_count < _MAX_CONSECUTIVE_FAILURES
            if not (line or scan_all_lines):
                continue
            failure_count += 1
            with suppress(ImageryError):  # Detection reports an unreadable file.
                if timestamp := read_timestamp(
                    read_frame(Path(path), 0, _FRAME_PX), line, scan_all_lines
                ):
                    timestamps[photo_id], line, failure_count = timestamp, timestamp.line, 0
        if times := resolve_timestamps(timestamps, date_order):
            with open_trap_transaction(survey) as db:
                photo_store.write_printed_times(db, pd.Series(times))
            read_count += len(times)
    return read_count
