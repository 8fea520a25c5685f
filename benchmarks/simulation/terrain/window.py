"""A pixel rectangle mapped to ground coordinates, which are metres east and north."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from shapely import Polygon

from wildsurvey.values import Floats


@dataclass(frozen=True)
class SceneWindow:
    """A nadir view centred on (`east_m`, `north_m`), with its top edge facing a grid bearing."""

    east_m: float
    north_m: float
    width_px: int
    height_px: int
    gsd_m: float
    bearing_deg: float = 0.0

    @property
    def axes(self) -> Floats:
        """A self-inverse matrix whose columns are the ground directions of the image's x and y
        axes.
        """
        bearing = math.radians(self.bearing_deg)
        cos, sin = math.cos(bearing), math.sin(bearing)
        return np.array([[cos, -sin], [-sin, -cos]])

    @property
    def corners(self) -> Floats:
        """Ground points, clockwise from the top left."""
        width, height = self.width_px, self.height_px
        return self.to_ground([(0, 0), (width, 0), (width, height), (0, height)])

    @property
    def footprint(self) -> Polygon:
        return Polygon(self.corners)

    def to_ground(self, pixel_points: ArrayLike) -> Floats:
        """Convert pixel coordinates, with the origin at the top-left corner, to
        ground coordinates.
        """
        offsets = np.asarray(pixel_points, float) - (self.width_px / 2, self.height_px / 2)
        ground_points: Floats = offsets @ self.axes * self.gsd_m + (self.east_m, self.north_m)
        return ground_points

    def to_pixels(self, ground_points: ArrayLike) -> Floats:
        """Convert ground coordinates to pixel coordinates, with the origin at
        the top-left corner.
        """
        offsets = (np.asarray(ground_points, float) - (self.east_m, self.north_m)) / self.gsd_m
        pixel_points: Floats = offsets @ self.axes + (self.width_px / 2, self.height_px / 2)
        return pixel_points

    def crop(self, left: int, top: int, right: int, bottom: int) -> SceneWindow:
        """Return the window for the given pixel bounds, which may extend beyond this window."""
        east_m, north_m = self.to_ground(((left + right) / 2, (top + bottom) / 2)).tolist()
        return replace(
            self, east_m=east_m, north_m=north_m, width_px=right - left, height_px=bottom - top
        )

    def split(self, side_px: int) -> Iterator[tuple[int, int, int, int]]:
        """Yield the left, top, right and bottom of blocks that cover the window."""
        for top in range(0, self.height_px, side_px):
            for left in range(0, self.width_px, side_px):
                right, bottom = left + side_px, top + side_px
                yield left, top, min(right, self.width_px), min(bottom, self.height_px)
