"""Configuration of a simulated flight: lines, camera, errors, background and animals."""

import math
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from benchmarks.simulation.aerial.files import compute_focal_length_px
from benchmarks.simulation.wildlife.bodies import BODY_MODELS


@dataclass(frozen=True)
class Aircraft:
    """A crewed aircraft with a fixed camera on each side. Its attitude is not recorded."""

    camera_tilt_deg: float = 45.0
    """Angle of each camera from nadir."""
    roll_deg: float = 4.0
    """SD of the smoothly varying roll angle."""
    crab_deg: float = 3.0
    """Angle between the heading and the flight line, caused by a constant crosswind."""
    clock_offset_s: float = 0.0
    """Camera clock time minus the UTC time of the GPS track."""


@dataclass(frozen=True)
class FlightConfig:
    """Parameters of one simulated flight, by a drone unless `aircraft` is set.

    Fields named `wobble` or `error` are standard deviations, except `height_error`.
    """

    seed: int = 0
    longitude: float = 34.8
    latitude: float = -2.3
    """With `longitude`, the centre of the block."""
    start: datetime = datetime(2026, 10, 14, 10, 20)

    lines: int = 4
    photos_per_line: int = 12
    bearing_deg: float = 25.0
    """Bearing of the first line. Subsequent lines are to its right."""
    overlap: float = 0.75
    sidelap: float = 0.6
    """Negative for spaced transects: -1 leaves a gap as wide as the swath."""
    speed_m_s: float = 8.0
    turn_s: float = 10.0
    """Minimum turn duration. A wide turn takes longer at `speed_m_s`."""
    ferry_m: float = 0.0
    """Distance from the launch point to the first line. Photos are also taken on ferry legs."""
    photos_in_turns: bool = False
    aircraft: Aircraft | None = None

    width_px: int = 1600
    height_px: int = 1200
    focal_35mm: int = 24
    radial_distortion: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """Brown's k1, k2 and k3."""
    records_lens: bool = True
    """Whether a drone's photos record any distortion, as DJI's `DewarpData`."""
    gsd_m: float = 0.04
    """Ground sample distance at nadir, which determines the flight height if `height_m` is None."""
    height_m: float | None = None

    track_wobble_m: float = 1.0
    yaw_wobble_deg: float = 2.0
    height_wobble: float = 0.01
    tilt_deg: float = 1.0
    """SD of the camera's pitch and roll, which the metadata does not record."""
    exposure_wobble: float = 0.06
    sensor_noise: float = 2.0
    """SD in grey levels."""

    gps_error_m: float = 3.0
    """SD per axis, independent for each photo or track point."""
    yaw_error_deg: float = 3.0
    height_error: float = 0.05
    """Relative bias of all recorded heights: positive for an even `seed`, otherwise negative."""
    height_noise: float = 0.01

    ground: Literal["land", "water"] = "land"
    scene_gsd_m: float | None = None
    """Ground sample distance of a supplied scene image. None means `gsd_m`."""
    animals: int = 300
    species: tuple[str, ...] = ()
    """By default, cattle and sheep on land, and seals and birds on water."""
    largest_herd: int = 80
    solitary_fraction: float = 0.08
    walk_m_s: float = 0.0
    """Maximum herd speed. Each herd moves at 0.3 to 1 times this, and 0 also disables drift."""
    drift_m: float = 1.0
    """Root-mean-square displacement of an animal within its herd in one minute."""
    milling: bool = False
    """Whether each animal has an independent speed and heading."""

    def __post_init__(self) -> None:
        positive_fields = (
            "lines",
            "photos_per_line",
            "speed_m_s",
            "width_px",
            "height_px",
            "focal_35mm",
        )
        for name in (*positive_fields, "gsd_m", "height_m", "scene_gsd_m", "largest_herd"):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise ValueError(f"{name} is {value}. Give a number above 0.")
        for name in ("overlap", "sidelap"):
            if not (value := getattr(self, name)) < 1:
                raise ValueError(f"{name} is {value}. Give a share below 1, such as 0.6.")
        if self.ground not in ("land", "water"):
            raise ValueError(f"There is no ground '{self.ground}'. Choose land or water.")
        if unknown_species := sorted(set(self.species) - set(BODY_MODELS)):
            raise ValueError(
                f"A {unknown_species[0]} cannot be drawn. Choose from {', '.join(BODY_MODELS)}."
            )

    @property
    def focal_px(self) -> float:
        return compute_focal_length_px(self.focal_35mm, self.width_px, self.height_px)

    @property
    def flight_height_m(self) -> float:
        return self.height_m or self.gsd_m * self.focal_px

    @property
    def centre_gsd_m(self) -> float:
        """Ground width of a photo's centre pixel."""
        tilt_deg = self.aircraft.camera_tilt_deg if self.aircraft else 0
        return self.flight_height_m / self.focal_px / math.cos(math.radians(tilt_deg))

    @property
    def swath_m(self) -> float:
        """Ground width of a line. For an aircraft, it includes the gap between the two cameras."""
        if self.aircraft is None:
            return self.width_px * self.centre_gsd_m
        half_field_of_view = math.atan(self.height_px / 2 / self.focal_px)
        far_edge_angle = math.radians(self.aircraft.camera_tilt_deg) + half_field_of_view
        return 2 * self.flight_height_m * math.tan(far_edge_angle)

    @property
    def frame_m(self) -> float:
        """Along-track ground length of a photo, through its centre."""
        return self.centre_gsd_m * (self.width_px if self.aircraft else self.height_px)

    @property
    def step_m(self) -> float:
        """Distance between consecutive photos on a line."""
        return self.frame_m * (1 - self.overlap)

    @property
    def line_spacing_m(self) -> float:
        return self.swath_m * (1 - self.sidelap)

    @property
    def covers_block(self) -> bool:
        """Whether the flight is a total count rather than a sample count."""
        return self.aircraft is None and min(self.sidelap, self.overlap) >= 0


MAVIC_3E_DISTORTION = -0.1126, 0.0149, -0.0271
PHANTOM_4_RTK_DISTORTION = -0.2671, 0.1120, -0.0332
"""Radial terms typical of these cameras' factory calibrations."""

CREWED_FLIGHT_CONFIG = FlightConfig(
    aircraft=Aircraft(),
    height_m=90,
    focal_35mm=35,
    speed_m_s=40,
    turn_s=40,
    photos_per_line=25,
    overlap=0.4,
    sidelap=-0.3,
    track_wobble_m=5,
    height_wobble=0.02,
    animals=6000,
    largest_herd=6,
    solitary_fraction=0.3,
)
"""A transect count from a light aircraft. Derive variants with `dataclasses.replace`.

It has many small herds, so that sampling error does not mask an error in the surveyed area.
"""
