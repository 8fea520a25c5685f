"""User-entered flight details that supplement or override file metadata."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from wildsurvey.imagery.metadata.calibration import Calibration

Side = Literal["forward", "right", "back", "left"]
FACING_DEG: dict[Side, float] = {"forward": 0, "right": 90, "back": 180, "left": -90}
_LENS_FIELDS = {"focal_mm", "sensor_width_mm", "focal_35mm", "calibration"}
LengthUnit = Literal["m", "ft"]


class FlightDetails(BaseModel):
    """User-entered values for one flight or for all. A None field defers to the file metadata."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    height_m: float | None = Field(default=None, ge=2, le=10_000, title="The height in metres")
    focal_mm: float | None = Field(default=None, ge=1, le=2000, title="The focal length in mm")
    sensor_width_mm: float | None = Field(
        default=None, ge=1, le=200, title="The sensor width in mm"
    )
    focal_35mm: float | None = Field(default=None, ge=8, le=2000, title="The 35 mm equivalent")
    calibration: Calibration | None = None
    """Always replaces the lens that the photos record."""
    apply_zoom: bool | None = None
    """Whether to multiply the focal length by each photo's recorded digital zoom."""
    crop_factor: float | None = Field(default=None, ge=0.05, le=100, title="The crop factor")
    """The long side of the original photo over that of the part that was kept."""
    tilt_deg: float | None = Field(default=None, ge=0, le=85, title="The tilt from straight down")
    facing: Side | None = Field(default=None, title="The side that the camera faces")
    strip_m: float | None = Field(default=None, gt=0, title="The strip limit in metres")
    logs: tuple[str, ...] | None = None
    log_columns: dict[str, str] | None = None
    """Headings in the logs, by the field that each holds."""
    clock_offset_s: float | None = Field(default=None, gt=-4e9, lt=4e9, title="The clock offset")
    """How far the camera's clock is ahead of the log's."""
    terrain: str | None = None
    terrain_unit: LengthUnit | None = Field(default=None, title="The terrain model's unit")
    take_off: (
        tuple[Annotated[float, Field(ge=-180, le=180)], Annotated[float, Field(ge=-90, le=90)]]
        | None
    ) = Field(default=None, title="The take-off point's longitude or latitude")
    datum_offset_m: float | None = Field(default=None, ge=-500, le=500, title="The datum offset")
    """GPS altitude minus the terrain model's elevation, at the same point on the ground."""
    trust_gps: bool | None = None
    """Whether to disable GPS outlier rejection."""
    trust_scale: bool | None = None
    """Whether to use the scale although a log, GPS baselines or body lengths contradict it."""
    override: bool | None = None
    """Whether these values replace file metadata, instead of only filling missing values."""


@dataclass(frozen=True)
class ResolvedDetails:
    """The effective details of one flight, and the names of the fields that
    override file metadata.
    """

    details: FlightDetails
    overridden_fields: frozenset[str] = frozenset()


def merge_details(layers: Sequence[FlightDetails]) -> ResolvedDetails:
    """Merge `layers`, with later ones taking precedence. `override` applies
    only to its own layer.
    """
    values: dict[str, object] = {}
    overridden_fields: set[str] = set()
    for layer in layers:
        layer_values = layer.model_dump(exclude_none=True, exclude={"override"})
        if (
            layer_values.keys() & _LENS_FIELDS
        ):  # Lens fields from different layers must not be mixed.
            values = {name: value for name, value in values.items() if name not in _LENS_FIELDS}
        values |= layer_values
        overridden_fields = (
            overridden_fields | layer_values.keys()
            if layer.override
            else overridden_fields - layer_values.keys()
        )
    return ResolvedDetails(
        FlightDetails.model_validate(values), frozenset(overridden_fields & values.keys())
    )
