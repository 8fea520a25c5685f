"""The ground truth of a simulated flight."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd
import shapely

from benchmarks.simulation.aerial.flights import SceneOrigin
from wildsurvey.values import Floats


@dataclass(frozen=True, eq=False)
class FlightGroundTruth:
    """The true photo geometry, boxes and animals of a simulated flight.

    Ground coordinates are metres east and north of the block's centre; see `site.to_degrees`.
    """

    site: SceneOrigin
    photos: pd.DataFrame
    """In the order taken: `path`, `line` (0 in turns and ferry legs), `seconds` since the start,
    `height_m`, `to_ground` (the homography from ideal pixels) and `footprint` (a ground polygon).
    """
    boxes: pd.DataFrame
    """Columns: `path`, `animal`, `species`, `x1`, `y1`, `x2`, `y2`. A box truncated by the image
    border is clipped, and is included if at least 35% of its area is visible.
    """
    animals: pd.DataFrame
    """By `animal`: `species`, `herd`, `length_m`, and `longitude` and `latitude` at the start."""
    range_km2: float
    """The area over which the animals are spread."""
    track: Path | None
    """A crewed aircraft's GPX file."""
    scene_to_ground: Floats | None
    """The homography from the pixels of a given scene."""

    @property
    def visible_animal_count(self) -> int:
        """Number of animals with a box in any photo, which is the expected result of a count."""
        return int(self.boxes["animal"].nunique())

    @property
    def total_animal_count(self) -> int:
        return len(self.animals)

    @property
    def density_km2(self) -> float:
        """Animals per km² over the whole range, including those that were not photographed."""
        return self.total_animal_count / self.range_km2

    @cached_property
    def searched_km2(self) -> float:
        """Area of the union of all photo footprints."""
        return _compute_footprint_area_km2(self.photos)

    @cached_property
    def searched_on_lines_km2(self) -> float:
        """Area of the union of the photo footprints, excluding turns and ferry legs."""
        return _compute_footprint_area_km2(self.photos[self.photos["line"] > 0])


def _compute_footprint_area_km2(photos: pd.DataFrame) -> float:
    return float(shapely.union_all(photos["footprint"].to_numpy()).area) / 1e6
