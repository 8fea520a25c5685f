"""Reject an import that would merge the imagery of separate censuses into one count."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wildsurvey.errors import SurveyError
from wildsurvey.sampling.census_periods import CensusPeriod, convert_to_date, group_census_periods
from wildsurvey.store.images import ImageFile, read_images
from wildsurvey.store.surveys import Survey
from wildsurvey.wording import format_count


@dataclass(frozen=True)
class CensusImagery:
    """The photos of one census period in a rejected import."""

    period: CensusPeriod
    new_paths: list[Path]
    """The photos and videos of the period that were being imported."""
    is_in_survey: bool
    """Whether the survey already has photos of the period."""

    @property
    def description(self) -> str:
        """The period's dates and image count."""
        days = dict.fromkeys((self.period.first_date, self.period.last_date))
        dates = " to ".join(f"{day.day} {day:%B %Y}" for day in days)
        suffix = ", the census that this survey holds" if self.is_in_survey else ""
        return f"{dates}: {format_count(self.period.photo_count, 'image')}{suffix}"

    @property
    def location(self) -> str:
        """The common parent of `new_paths`, or "" if they are on different drives or absent."""
        is_one_drive = len({path.anchor for path in self.new_paths}) == 1
        return os.path.commonpath(self.new_paths) if is_one_drive else ""


class MixedCensusError(SurveyError):
    """An import would add a census period to a survey. `censuses` is in chronological order."""

    def __init__(self, censuses: Sequence[CensusImagery]) -> None:
        self.censuses = list(censuses)
        descriptions = "".join(
            f"\n  {census.description}" + f" ({census.location})" * bool(census.location)
            for census in censuses
        )
        super().__init__(
            f"Nothing was added, because the capture dates belong to {len(censuses)} separate "
            f"censuses, whose animals must not be summed:{descriptions}\n"
            "Give each its own survey (a separate --out directory), and compare them under Trends. "
            "If they are one census, or a date is that of a wrong clock or of a mosaic's "
            "processing, pass --one-census (one_census=True in Python)."
        )


def validate_single_census(
    survey: Survey, files: Sequence[ImageFile], video_sources: Mapping[Path, str]
) -> None:
    """Raise `MixedCensusError` if importing `files` would add a second or further census period.

    Periods that the survey already holds were accepted earlier. Files without a timestamp are not
    tested. `video_sources` has the source name of each video whose frames are
    among `files`.
    """
    new_dates = {
        file.path: convert_to_date(seconds)
        for file in files
        if (seconds := file.info.timestamp_seconds) is not None
    }
    if not new_dates:
        return
    with survey.connect() as db:
        stored_infos = read_images(db, survey).set_index("path")["info"]
    stored_dates = {
        path: convert_to_date(seconds)
        for path, info in stored_infos.items()
        if (seconds := info.timestamp_seconds) is not None
    }
    periods = group_census_periods((stored_dates | new_dates).values())
    if len(periods) <= max(1, len(group_census_periods(stored_dates.values()))):
        return
    videos = {source: path for path, source in video_sources.items()}
    input_dates = {
        videos.get(file.source.rpartition("@")[0], file.path): new_dates[file.path]
        for file in files
        if file.path in new_dates
    }
    retained_dates = {day for path, day in stored_dates.items() if path not in new_dates}
    raise MixedCensusError(
        [
            CensusImagery(
                period,
                [path for path, day in input_dates.items() if day in period],
                any(day in period for day in retained_dates),
            )
            for period in periods
        ]
    )
