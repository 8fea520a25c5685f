"""Flight planning parameters, and the photo geometry derived from them."""

from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from wildsurvey.io.names import normalise_name

NADIR_PITCH_DEG = -90
_STRICT_CONFIG = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
_Spacing = Annotated[float, Field(ge=1, le=1_000_000)]


class Optics(BaseModel):
    """A nadir camera, with its image width across the flight track."""

    model_config = _STRICT_CONFIG

    width_px: int = Field(ge=16, le=100_000)
    height_px: int = Field(ge=16, le=100_000)
    sensor_width_mm: float = Field(ge=1, le=200)
    focal_mm: float = Field(ge=1, le=2000)


def _make_optics(width_px: int, height_px: int, sensor_width_mm: float, focal_mm: float) -> Optics:
    return Optics(
        width_px=width_px, height_px=height_px, sensor_width_mm=sensor_width_mm, focal_mm=focal_mm
    )


CAMERAS = {
    "DJI Mavic 3 Enterprise": _make_optics(5280, 3956, 17.3, 12.29),
    "DJI Phantom 4 Pro": _make_optics(5472, 3648, 13.2, 8.8),
    "DJI Mavic 2 Pro": _make_optics(5472, 3648, 13.2, 10.26),
    "DJI Zenmuse P1, 35 mm": _make_optics(8192, 5460, 35.9, 35),
    "Full frame 24 MP, 50 mm": _make_optics(6000, 4000, 36, 50),
}


class FlightDesign(BaseModel):
    """Parameters of evenly spaced transects and their flight. The layout is deterministic."""

    storage_key: ClassVar[str] = "FlightDesign"
    model_config = _STRICT_CONFIG

    spacing_m: _Spacing
    seed: int = Field(ge=0)
    """Seed for each stratum's random start."""
    stratum_spacings_m: dict[str, _Spacing] = {}
    """Overrides of `spacing_m`, by stratum name."""
    bearing_deg: float = Field(default=0, ge=0, le=360)
    past_edge: bool = True
    """Whether to fly wherever the strip intersects a stratum, giving its edge equal coverage."""
    camera: Optics = next(iter(CAMERAS.values()))
    height_m: float = Field(default=100, ge=2, le=10_000)
    overlap_percent: float = Field(default=60, ge=0, le=95)
    speed_m_s: float = Field(default=12, ge=0.5, le=150)
    battery_minutes: float = Field(default=30, ge=1, le=1440)
    """Survey time per battery or tank, excluding the reserve and transit."""

    @property
    def strip_m(self) -> float:
        """Ground width of a photo across the track."""
        return self.height_m * self.camera.sensor_width_mm / self.camera.focal_mm

    @property
    def resolution_m(self) -> float:
        """Ground sample distance in metres per pixel."""
        return self.strip_m / self.camera.width_px

    @property
    def photo_step_m(self) -> float:
        """The distance flown from one photo to the next."""
        return self.resolution_m * self.camera.height_px * (1 - self.overlap_percent / 100)

    @property
    def trigger_distance_m(self) -> float:
        """`photo_step_m` rounded to 0.1 m for a camera trigger, for which 0 would mean off."""
        return max(0.1, round(self.photo_step_m, 1))

    def get_spacing_m(self, stratum: str) -> float:
        """Return the transect spacing for `stratum`, defaulting to `spacing_m`."""
        spacings_m = {
            normalise_name(name): value for name, value in self.stratum_spacings_m.items()
        }
        default_m = spacings_m.get(normalise_name(stratum), self.spacing_m)
        return self.stratum_spacings_m.get(stratum, default_m)


def get_camera_name(camera: Optics) -> str | None:
    """Return the key of `camera` in `CAMERAS`, or None if it is not a preset."""
    return next((name for name, preset in CAMERAS.items() if preset == camera), None)
