"""Write a mission as a DJI WPML 1.0.2 route: a KMZ with a template file and an execution file."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile

from wildsurvey.reporting.maps import kml
from wildsurvey.sampling.planning.flight_designs import (
    NADIR_PITCH_DEG,
    FlightDesign,
    get_camera_name,
)
from wildsurvey.sampling.planning.missions import Mission, MissionLimits, list_photo_ranges

LIMITS = MissionLimits(max_waypoint_count=65_535, max_waypoint_spacing_m=1999, max_speed_m_s=15)
"""WPML sets no maximum spacing, so that of DJI's earlier waypoint missions is used."""
_NAMESPACES = {
    "xmlns": "http://www.opengis.net/kml/2.2",
    "xmlns:wpml": "http://www.dji.com/wpmz/1.0.2",
}
_MAVIC_3E_ENUM_VALUES = (77, 66)
_ENUM_VALUES_BY_CAMERA = {"DJI Zenmuse P1, 35 mm": (89, 50)}
"""The (drone, payload) enumeration values. Other cameras are declared as a Mavic 3 Enterprise."""
_HEIGHT_MODE = "relativeToStartPoint"
_TURN_MODE = "toPointAndStopWithDiscontinuityCurvature"
_HEADING_PARAMETERS = {
    "waypointHeadingMode": "followWayline",
    "waypointHeadingPathMode": "followBadArc",
}
_ACTION_PARAMETERS: dict[str, dict[str, object]] = {
    "gimbalRotate": {
        "gimbalHeadingYawBase": "north",
        "gimbalRotateMode": "absoluteAngle",
        "gimbalPitchRotateEnable": 1,
        "gimbalPitchRotateAngle": NADIR_PITCH_DEG,
        "gimbalRollRotateEnable": 0,
        "gimbalRollRotateAngle": 0,
        "gimbalYawRotateEnable": 0,
        "gimbalYawRotateAngle": 0,
        "gimbalRotateTimeEnable": 0,
        "gimbalRotateTime": 0,
        "payloadPositionIndex": 0,
    },
    "takePhoto": {
        "payloadPositionIndex": 0,
        "fileSuffix": "survey",
        "useGlobalPayloadLensIndex": 1,
    },
}


def write_wpml_kmz(mission: Mission, design: FlightDesign, path: Path) -> None:
    """Write `mission` as a waypoint route that returns home at its end, or on loss of signal."""
    template_fields = {
        "templateType": "waypoint",
        "templateId": 0,
        "waylineCoordinateSysParam": {"coordinateMode": "WGS84", "heightMode": _HEIGHT_MODE},
        "autoFlightSpeed": design.speed_m_s,
        "globalHeight": design.height_m,
        "gimbalPitchMode": "usePointSetting",
        "globalWaypointHeadingParam": _HEADING_PARAMETERS,
        "globalWaypointTurnMode": _TURN_MODE,
        "globalUseStraightLine": 1,
        "payloadParam": {"payloadPositionIndex": 0, "imageFormat": "wide"},
    }
    template_waypoint_fields = {
        "ellipsoidHeight": design.height_m,
        "height": design.height_m,
        "useGlobalHeight": 1,
        "useGlobalSpeed": 1,
        "useGlobalHeadingParam": 1,
        "useGlobalTurnParam": 1,
        "gimbalPitchAngle": NADIR_PITCH_DEG,
    }
    wayline_fields = {
        "templateId": 0,
        "executeHeightMode": _HEIGHT_MODE,
        "waylineId": 0,
        "autoFlightSpeed": design.speed_m_s,
    }
    wayline_waypoint_fields = {
        "executeHeight": design.height_m,
        "waypointSpeed": design.speed_m_s,
        "waypointHeadingParam": _HEADING_PARAMETERS,
        "waypointTurnParam": {"waypointTurnMode": _TURN_MODE, "waypointTurnDampingDist": 0},
        "useStraightLine": 1,
    }
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, route_fields, waypoint_fields in (
            ("wpmz/template.kml", template_fields, template_waypoint_fields),
            ("wpmz/waylines.wpml", wayline_fields, wayline_waypoint_fields),
        ):
            root = _build_document(mission, design, route_fields, waypoint_fields)
            archive.writestr(name, kml.serialise_xml(root))


def _build_document(
    mission: Mission,
    design: FlightDesign,
    route_fields: Mapping[str, Any],
    waypoint_fields: Mapping[str, Any],
) -> Element:
    """Return the KML tree of one WPML file, with a placemark and actions for each waypoint."""
    root = Element("kml", _NAMESPACES)
    document = kml.add_element(root, "Document")
    _add_fields(document, {"missionConfig": _build_mission_config(design)})
    route = kml.add_element(document, "Folder")
    _add_fields(route, route_fields)
    photo_ranges, group_ids = list_photo_ranges(mission), count()
    for index, waypoint in enumerate(mission):
        placemark = kml.add_element(route, "Placemark")
        kml.add_point(placemark, *waypoint.lonlat)
        _add_fields(placemark, {"index": index, **waypoint_fields})
        if index not in photo_ranges:
            continue
        arrival_trigger = {"actionTriggerType": "reachPoint"}
        interval_trigger = {
            "actionTriggerType": "multipleDistance",
            "actionTriggerParam": design.trigger_distance_m,
        }
        for end_index, trigger, action in (
            (index, arrival_trigger, "gimbalRotate"),
            (photo_ranges[index], interval_trigger, "takePhoto"),
        ):
            action_group = {
                "actionGroupId": next(group_ids),
                "actionGroupStartIndex": index,
                "actionGroupEndIndex": end_index,
                "actionGroupMode": "sequence",
                "actionTrigger": trigger,
                "action": {
                    "actionId": 0,
                    "actionActuatorFunc": action,
                    "actionActuatorFuncParam": _ACTION_PARAMETERS[action],
                },
            }
            _add_fields(placemark, {"actionGroup": action_group})
    return root


def _build_mission_config(design: FlightDesign) -> dict[str, Any]:
    drone_value, payload_value = _ENUM_VALUES_BY_CAMERA.get(
        get_camera_name(design.camera) or "", _MAVIC_3E_ENUM_VALUES
    )
    return {
        "flyToWaylineMode": "safely",
        "finishAction": "goHome",
        "exitOnRCLost": "executeLostAction",
        "executeRCLostAction": "goBack",
        "takeOffSecurityHeight": min(design.height_m, 1500),
        "globalTransitionalSpeed": design.speed_m_s,
        "globalRTHHeight": design.height_m,
        "droneInfo": {"droneEnumValue": drone_value, "droneSubEnumValue": 0},
        "payloadInfo": {"payloadEnumValue": payload_value, "payloadPositionIndex": 0},
    }


def _add_fields(parent: Element, fields: Mapping[str, Any]) -> None:
    """Append a `wpml:` element for each field, recursing into values that are mappings."""
    for name, value in fields.items():
        if isinstance(value, Mapping):
            _add_fields(kml.add_element(parent, f"wpml:{name}"), value)
        else:
            kml.add_element(parent, f"wpml:{name}", value)
