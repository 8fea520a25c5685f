"""Write a mission as a QGroundControl plan file of MAVLink mission items."""

import json
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import Any

from wildsurvey.sampling.planning.flight_designs import NADIR_PITCH_DEG, FlightDesign
from wildsurvey.sampling.planning.missions import (
    Mission,
    MissionLimits,
    Waypoint,
    list_photo_ranges,
)

LIMITS = MissionLimits(max_waypoint_count=126, max_waypoint_spacing_m=899)
"""Those of older PX4 firmware: 256 mission items, and a default `MIS_DIST_WPS` of 900 m. A mission
has at most two items per waypoint, and four others."""
_FRAME_MISSION, _FRAME_GLOBAL_RELATIVE_ALT = 2, 3
_AUTOPILOT_PX4, _VEHICLE_QUADROTOR = 12, 2
_RELATIVE_ALTITUDE_MODE = 1
_MOUNT_MODE_MAVLINK_TARGETING = 2
_SPEED_TYPE_GROUNDSPEED, _THROTTLE_UNCHANGED = 1, -1


class _MavlinkCommand(IntEnum):
    """Members of MAVLink's `MAV_CMD`."""

    NAV_WAYPOINT = 16
    NAV_RETURN_TO_LAUNCH = 20
    NAV_TAKEOFF = 22
    DO_CHANGE_SPEED = 178
    DO_MOUNT_CONTROL = 205
    DO_SET_CAM_TRIGG_DIST = 206


def write_qgroundcontrol_plan(mission: Mission, design: FlightDesign, path: Path) -> None:
    """Write `mission` for a multirotor, with a take-off and a return to launch."""
    items = [
        {"type": "SimpleItem", "autoContinue": True, "doJumpId": number, **item}
        for number, item in enumerate(_generate_items(mission, design), 1)
    ]
    plan = {
        "fileType": "Plan",
        "version": 1,
        "groundStation": "WildSurvey",
        "mission": {
            "version": 2,
            "firmwareType": _AUTOPILOT_PX4,
            "vehicleType": _VEHICLE_QUADROTOR,
            "globalPlanAltitudeMode": _RELATIVE_ALTITUDE_MODE,
            "cruiseSpeed": design.speed_m_s,
            "hoverSpeed": design.speed_m_s,
            "plannedHomePosition": [*_round_position(mission[0]), 0],
            "items": items,
        },
        "geoFence": {"version": 2, "circles": [], "polygons": []},
        "rallyPoints": {"version": 2, "points": []},
    }
    path.write_text(json.dumps(plan, indent=2), "ascii")


def _generate_items(mission: Mission, design: FlightDesign) -> Iterator[dict[str, Any]]:
    """Yield MAVLink items: take-off, speed, gimbal, waypoints with triggers, and return."""
    yield _build_navigation_item(_MavlinkCommand.NAV_TAKEOFF, mission[0], design)
    yield _build_action_item(
        _MavlinkCommand.DO_CHANGE_SPEED,
        [_SPEED_TYPE_GROUNDSPEED, design.speed_m_s, _THROTTLE_UNCHANGED],
    )
    yield _build_action_item(
        _MavlinkCommand.DO_MOUNT_CONTROL,
        [NADIR_PITCH_DEG, 0, 0, 0, 0, 0, _MOUNT_MODE_MAVLINK_TARGETING],
    )
    photo_ranges = list_photo_ranges(mission)
    trigger_distances_m = dict.fromkeys(photo_ranges, design.trigger_distance_m) | dict.fromkeys(
        photo_ranges.values(), 0
    )
    for index, waypoint in enumerate(mission):
        yield _build_navigation_item(_MavlinkCommand.NAV_WAYPOINT, waypoint, design)
        if index in trigger_distances_m:
            # The third parameter also takes a photo immediately, at each end of the leg.
            parameters = [trigger_distances_m[index], 0, 1]
            yield _build_action_item(_MavlinkCommand.DO_SET_CAM_TRIGG_DIST, parameters)
    yield _build_action_item(_MavlinkCommand.NAV_RETURN_TO_LAUNCH, [])


def _build_navigation_item(
    command: _MavlinkCommand, waypoint: Waypoint, design: FlightDesign
) -> dict[str, Any]:
    return {
        "command": command,
        "frame": _FRAME_GLOBAL_RELATIVE_ALT,
        # A null yaw is NaN in MAVLink, which leaves the heading to the autopilot.
        "params": [0, 0, 0, None, *_round_position(waypoint), design.height_m],
        "Altitude": design.height_m,
        "AltitudeMode": _RELATIVE_ALTITUDE_MODE,
        "AMSLAltAboveTerrain": None,
    }


def _build_action_item(command: _MavlinkCommand, parameters: list[float]) -> dict[str, Any]:
    padding = [0] * (7 - len(parameters))
    return {"command": command, "frame": _FRAME_MISSION, "params": [*parameters, *padding]}


def _round_position(waypoint: Waypoint) -> tuple[float, float]:
    """Return (latitude, longitude) to eight decimals."""
    return round(waypoint.latitude, 8), round(waypoint.longitude, 8)
