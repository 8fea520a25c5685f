"""The years of the bundled sample, and the paths of their files and surveys."""

import json
from dataclasses import dataclass
from pathlib import Path

from wildsurvey import resources
from wildsurvey.store.surveys import Survey
from wildsurvey.workflows.surveys import get_home_directory


@dataclass(frozen=True)
class SampleYear:
    """One survey of the sample. `data_subdirectory` is relative to `resources.SAMPLE`, and
    `imagery_subdirectory` is relative to `data_subdirectory`.
    """

    name: str
    survey_directory_name: str
    data_subdirectory: str
    imagery_subdirectory: str

    @property
    def data_directory(self) -> Path:
        """The directory of this year's ground truth, to which image sources are relative."""
        return resources.SAMPLE / self.data_subdirectory

    @property
    def survey_directory(self) -> Path:
        """The survey's directory under the home directory, which may not exist yet."""
        return get_home_directory() / "surveys" / self.survey_directory_name


LATEST_YEAR = SampleYear("Sample reserve (simulated)", "savanna", ".", "imagery")
SAMPLE_YEARS = (
    SampleYear("Sample, 2024 (simulated)", "savanna-2024", "earliest", "transects"),
    SampleYear("Sample, 2025 (simulated)", "savanna-2025", "earlier", "transects"),
    LATEST_YEAR,
)


def find_sample_year(survey: Survey) -> SampleYear | None:
    """Return the year that `survey` holds, or None if it is not one of the sample's surveys."""
    return next((year for year in SAMPLE_YEARS if year.survey_directory == survey.directory), None)


def find_sample_background(survey: Survey) -> tuple[Path, tuple[float, ...]] | None:
    """Return the path of a north-up image of the sample park without animals, and its (west,
    south, east, north) bounds in degrees. Returns None for any other survey.
    """
    if find_sample_year(survey) is None:
        return None
    bounds = json.loads((resources.SAMPLE / "background.json").read_bytes())["bbox"]
    return resources.SAMPLE / "background.jpg", tuple(bounds)
