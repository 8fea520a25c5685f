"""Write a mission as a Litchi Mission Hub CSV file."""

import csv
from pathlib import Path

from wildsurvey.sampling.planning.flight_designs import NADIR_PITCH_DEG, FlightDesign
from wildsurvey.sampling.planning.missions import Mission, MissionLimits, Waypoint

LIMITS = MissionLimits(
    max_waypoint_count=99, max_waypoint_spacing_m=1999, max_speed_m_s=15, max_height_m=500
)
"""Those of `WaypointMission` in DJI's Mobile SDK 4, on which Litchi runs."""
_ACTION_SLOT_COUNT = 15
_DISABLED = -1
_TILT_CAMERA_ACTION = 5
_INTERPOLATE_GIMBAL_MODE = 2
_ABOVE_GROUND_ALTITUDE_MODE = 1
_MIN_CURVE_RADIUS_M = 0.2


def write_litchi_csv(mission: Mission, design: FlightDesign, path: Path) -> None:
    """Write `mission` with Litchi's 46 metric columns, as ASCII with no byte order mark."""
    rows = [_build_row(waypoint, design, index == 0) for index, waypoint in enumerate(mission)]
    with path.open("w", encoding="ascii", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def _build_row(waypoint: Waypoint, design: FlightDesign, is_first: bool) -> dict[str, object]:
    """Return a waypoint's CSV values by heading. The first also tilts the camera down."""
    actions: dict[str, int] = {}
    for slot in range(1, _ACTION_SLOT_COUNT + 1):
        actions |= {f"actiontype{slot}": _DISABLED, f"actionparam{slot}": 0}
    if is_first:
        actions |= {"actiontype1": _TILT_CAMERA_ACTION, "actionparam1": NADIR_PITCH_DEG}
    return {
        "latitude": f"{waypoint.latitude:.8f}",
        "longitude": f"{waypoint.longitude:.8f}",
        "altitude(m)": design.height_m,
        "heading(deg)": round(waypoint.heading_deg) % 360,
        "curvesize(m)": _MIN_CURVE_RADIUS_M,
        "rotationdir": 0,
        "gimbalmode": _INTERPOLATE_GIMBAL_MODE,
        "gimbalpitchangle": NADIR_PITCH_DEG,
        **actions,
        "altitudemode": _ABOVE_GROUND_ALTITUDE_MODE,
        "speed(m/s)": design.speed_m_s,
        "poi_latitude": 0,
        "poi_longitude": 0,
        "poi_altitude(m)": 0,
        "poi_altitudemode": 0,
        "photo_timeinterval": _DISABLED,
        "photo_distinterval": design.trigger_distance_m if waypoint.is_photographing else _DISABLED,
    }
