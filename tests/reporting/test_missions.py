"""Check mission files against each app's published format, and read them back to the plan.

Sources: the Litchi CSV description at litchiutilities.com and `DJIWaypoint` in DJI's Mobile SDK 4;
the WPML reference in DJI's Cloud API documentation; QGroundControl's Plan File Format.
"""

import json
from itertools import pairwise
from xml.etree import ElementTree
from zipfile import ZipFile

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely

from benchmarks.simulation import parks
from tests.files import GEOD
from wildsurvey.geometry.geodesy import project_to_plane_m
from wildsurvey.reporting.missions.flight_apps import FLIGHT_APPS
from wildsurvey.workflows import planning

NAMESPACES = {"": "http://www.opengis.net/kml/2.2", "wpml": "http://www.dji.com/wpmz/1.0.2"}
HEIGHT_M, SPEED_M_S, PHOTO_STEP_M = 110, 11, 46.4


def build_box_zone(*bounds):
    return gpd.GeoDataFrame({"name": ["Park"]}, geometry=[shapely.box(*bounds)], crs=4326)


SCENARIOS = {
    "bays and strata": (parks.georeference_strata(parks.build_park_strata()), 2500, 30),
    "legs beyond a battery": (build_box_zone(20, 60, 20.1, 60.3), 3000, 20),
    "many short legs": (build_box_zone(33, -3, 33.06, -2.999), 25, 240),
    "legs beyond the waypoint limit": (build_box_zone(33, -4, 33.05, -2), 3000, 1000),
    "antimeridian": (build_box_zone(179.97, -17, 180.03, -16.96), 1500, 30),
}


def export_plan(directory, scenario="bays and strata"):
    zones, spacing_m, battery_minutes = SCENARIOS[scenario]
    design = planning.make_design(
        spacing_m=spacing_m,
        battery_minutes=battery_minutes,
        bearing_deg=60 if scenario == "antimeridian" else 0,
        height_m=HEIGHT_M,
        speed_m_s=SPEED_M_S,
        seed=3,
    )
    plan = planning.plan_flight(zones, design)
    planning.export_plan(plan, directory)
    return plan


def read_litchi_route(path):
    """Return (longitude, latitude, photo interval in metres to the next waypoint, or 0) rows."""
    table = pd.read_csv(path)
    return table[["longitude", "latitude"]].assign(step=table["photo_distinterval"].clip(0)).values


def read_wpml_document(path, name):
    with ZipFile(path) as archive:
        return ElementTree.fromstring(archive.read(f"wpmz/{name}")).find("Document", NAMESPACES)


def read_fields(element):
    """Return the `wpml:` children of `element` as a nested dictionary, without action groups."""
    return {
        name: read_fields(child) if len(child) else child.text
        for child in element.findall("wpml:*", NAMESPACES)
        if (name := child.tag.partition("}")[2]) != "actionGroup"
    }


def read_wpml_route(path, name="waylines.wpml"):
    document = read_wpml_document(path, name)
    points = document.findall("Folder/Placemark/Point/coordinates", NAMESPACES)
    route = np.array([[*map(float, point.text.split(",")), 0] for point in points])
    for group in map(read_fields, document.findall(".//wpml:actionGroup", NAMESPACES)):
        if group["action"]["actionActuatorFunc"] == "takePhoto":
            rows = slice(int(group["actionGroupStartIndex"]), int(group["actionGroupEndIndex"]))
            route[rows, 2] = group["actionTrigger"]["actionTriggerParam"]
    return route


def read_qgroundcontrol_route(path):
    route, items = [], json.loads(path.read_text())["mission"]["items"]
    assert len(items) <= 256
    for item in items:
        if item["command"] == 16:
            route.append([item["params"][5], item["params"][4], route[-1][2] if route else 0])
        elif item["command"] == 206:
            route[-1][2] = item["params"][0]
    return np.array(route)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_missions_photograph_exactly_the_planned_legs_within_limits(scenario, tmp_path):
    plan = export_plan(tmp_path, scenario)
    origin = np.array(plan.zones.union_all().centroid.coords[0])
    planned_m = plan.legs["length_m"].sum()
    legs = shapely.transform(plan.legs.geometry.values, lambda xy: project_to_plane_m(xy, origin))
    for pattern, read_route, max_waypoint_count, max_spacing_m in (
        ("litchi-*.csv", read_litchi_route, 99, 1999),
        ("dji-*.kmz", read_wpml_route, 65_535, 1999),
        ("qgroundcontrol-*.plan", read_qgroundcontrol_route, 126, 900),
    ):
        segments = []
        for route in map(read_route, sorted(tmp_path.glob(pattern))):
            steps_m = GEOD.inv(*route[:-1, :2].T, *route[1:, :2].T)[2]
            assert 2 <= len(route) <= max_waypoint_count and np.abs(route[:, 0]).max() <= 180
            assert steps_m.min() >= 0.5 and steps_m.max() <= max_spacing_m + 0.05
            assert steps_m.sum() / SPEED_M_S < 60 * plan.design.battery_minutes
            assert set(route[:, 2]) == {0, PHOTO_STEP_M} and route[-1, 2] == 0
            segments += [(start[:2], end[:2]) for start, end in pairwise(route) if start[2]]
        points = project_to_plane_m(np.reshape(segments, (-1, 2)), origin)
        lines = shapely.linestrings(points.reshape(-1, 2, 2))
        assert shapely.length(lines).sum() == pytest.approx(planned_m, rel=1e-3)
        flown, planned = shapely.multilinestrings(lines), shapely.multilinestrings(legs)
        assert shapely.hausdorff_distance(flown, planned) < 0.1
        assert points[0] == pytest.approx(legs[0].coords[0], abs=0.1)
        assert points[-1] == pytest.approx(legs[-1].coords[-1], abs=0.1)


def test_litchi_csv_matches_published_format(tmp_path):
    export_plan(tmp_path)
    actions = ",".join(f"actiontype{slot},actionparam{slot}" for slot in range(1, 16))
    assert (tmp_path / "litchi-01.csv").read_bytes().splitlines()[0].decode("ascii") == (
        "latitude,longitude,altitude(m),heading(deg),curvesize(m),rotationdir,gimbalmode,"
        f"gimbalpitchangle,{actions},altitudemode,speed(m/s),poi_latitude,poi_longitude,"
        "poi_altitude(m),poi_altitudemode,photo_timeinterval,photo_distinterval"
    )
    table = pd.read_csv(tmp_path / "litchi-01.csv")
    assert table.loc[0, ["actiontype1", "actionparam1"]].to_list() == [5, -90]
    assert set(table["heading(deg)"][table["photo_distinterval"] > 0]) == {0, 180}
    assert table["heading(deg)"].between(0, 360).all()
    varying_columns = ["latitude", "longitude", "heading(deg)", "photo_distinterval"]
    (constants,) = table[1:].drop(columns=varying_columns).drop_duplicates().to_dict("records")
    assert constants == {
        "altitude(m)": HEIGHT_M,
        "curvesize(m)": 0.2,
        "rotationdir": 0,
        "gimbalmode": 2,
        "gimbalpitchangle": -90,
        **{f"actiontype{slot}": -1 for slot in range(1, 16)},
        **{f"actionparam{slot}": 0 for slot in range(1, 16)},
        "altitudemode": 1,
        "speed(m/s)": SPEED_M_S,
        **dict.fromkeys(
            ["poi_latitude", "poi_longitude", "poi_altitude(m)", "poi_altitudemode"], 0
        ),
        "photo_timeinterval": -1,
    }


def test_wpml_kmz_matches_published_format(tmp_path):
    export_plan(tmp_path)
    path, height, speed = tmp_path / "dji-01.kmz", f"{HEIGHT_M}.0", f"{SPEED_M_S}.0"
    heading = {"waypointHeadingMode": "followWayline", "waypointHeadingPathMode": "followBadArc"}
    turn_mode = "toPointAndStopWithDiscontinuityCurvature"
    expected_template = {
        "templateType": "waypoint",
        "templateId": "0",
        "waylineCoordinateSysParam": {
            "coordinateMode": "WGS84",
            "heightMode": "relativeToStartPoint",
        },
        "autoFlightSpeed": speed,
        "globalHeight": height,
        "gimbalPitchMode": "usePointSetting",
        "globalWaypointHeadingParam": heading,
        "globalWaypointTurnMode": turn_mode,
        "globalUseStraightLine": "1",
        "payloadParam": {"payloadPositionIndex": "0", "imageFormat": "wide"},
    }
    expected_template_waypoint = {
        "ellipsoidHeight": height,
        "height": height,
        **{f"useGlobal{name}": "1" for name in ("Height", "Speed", "HeadingParam", "TurnParam")},
        "gimbalPitchAngle": "-90",
    }
    expected_wayline = {
        "templateId": "0",
        "waylineId": "0",
        "autoFlightSpeed": speed,
        "executeHeightMode": "relativeToStartPoint",
    }
    expected_wayline_waypoint = {
        "executeHeight": height,
        "waypointSpeed": speed,
        "waypointHeadingParam": heading,
        "waypointTurnParam": {"waypointTurnMode": turn_mode, "waypointTurnDampingDist": "0"},
        "useStraightLine": "1",
    }
    for name, expected_route, expected_waypoint in (
        ("template.kml", expected_template, expected_template_waypoint),
        ("waylines.wpml", expected_wayline, expected_wayline_waypoint),
    ):
        document = read_wpml_document(path, name)
        assert read_fields(document)["missionConfig"] == {
            "flyToWaylineMode": "safely",
            "finishAction": "goHome",
            "exitOnRCLost": "executeLostAction",
            "executeRCLostAction": "goBack",
            "takeOffSecurityHeight": height,
            "globalTransitionalSpeed": speed,
            "globalRTHHeight": height,
            "droneInfo": {"droneEnumValue": "77", "droneSubEnumValue": "0"},
            "payloadInfo": {"payloadEnumValue": "66", "payloadPositionIndex": "0"},
        }
        (route,) = document.findall("Folder", NAMESPACES)
        assert read_fields(route) == expected_route
        for index, placemark in enumerate(route.findall("Placemark", NAMESPACES)):
            assert read_fields(placemark) == {"index": str(index), **expected_waypoint}
        assert read_wpml_route(path, name) == pytest.approx(read_wpml_route(path))


def test_wpml_action_groups_match_published_format(tmp_path):
    export_plan(tmp_path)
    document = read_wpml_document(tmp_path / "dji-01.kmz", "waylines.wpml")
    groups = [*map(read_fields, document.findall(".//wpml:actionGroup", NAMESPACES))]
    assert [int(group["actionGroupId"]) for group in groups] == [*range(len(groups))]
    for gimbal_group, photo_group in zip(groups[::2], groups[1::2], strict=True):
        start_index = photo_group["actionGroupStartIndex"]
        assert gimbal_group["actionGroupStartIndex"] == start_index
        assert gimbal_group["actionGroupEndIndex"] == start_index
        assert gimbal_group["actionGroupMode"] == photo_group["actionGroupMode"] == "sequence"
        assert gimbal_group["actionTrigger"] == {"actionTriggerType": "reachPoint"}
        assert gimbal_group["action"] == {
            "actionId": "0",
            "actionActuatorFunc": "gimbalRotate",
            "actionActuatorFuncParam": {
                "payloadPositionIndex": "0",
                "gimbalHeadingYawBase": "north",
                "gimbalRotateMode": "absoluteAngle",
                "gimbalPitchRotateEnable": "1",
                "gimbalPitchRotateAngle": "-90",
                **{f"gimbal{axis}RotateEnable": "0" for axis in ("Roll", "Yaw")},
                **{f"gimbal{axis}RotateAngle": "0" for axis in ("Roll", "Yaw")},
                "gimbalRotateTimeEnable": "0",
                "gimbalRotateTime": "0",
            },
        }
        assert photo_group["actionTrigger"]["actionTriggerType"] == "multipleDistance"
        assert photo_group["action"]["actionActuatorFuncParam"] == {
            "payloadPositionIndex": "0",
            "fileSuffix": "survey",
            "useGlobalPayloadLensIndex": "1",
        }


def test_qgroundcontrol_plan_matches_published_format(tmp_path):
    export_plan(tmp_path)
    plan = json.loads((tmp_path / "qgroundcontrol-01.plan").read_text())
    items = plan["mission"].pop("items")
    assert plan == {
        "fileType": "Plan",
        "version": 1,
        "groundStation": "WildSurvey",
        "geoFence": {"circles": [], "polygons": [], "version": 2},
        "rallyPoints": {"points": [], "version": 2},
        "mission": {
            "version": 2,
            "firmwareType": 12,
            "globalPlanAltitudeMode": 1,
            "vehicleType": 2,
            "cruiseSpeed": SPEED_M_S,
            "hoverSpeed": SPEED_M_S,
            "plannedHomePosition": [*items[0]["params"][4:6], 0],
        },
    }
    assert [item["command"] for item in (*items[:5], *items[-2:])] == [
        22,
        178,
        205,
        16,
        206,
        206,
        20,
    ]
    assert items[1]["params"] == [1, SPEED_M_S, -1, 0, 0, 0, 0]
    assert items[2]["params"] == [-90, 0, 0, 0, 0, 0, 2]
    for number, item in enumerate(items, 1):
        command, parameters = item.pop("command"), item.pop("params")
        expected_fields = {"type": "SimpleItem", "autoContinue": True, "doJumpId": number}
        if command in (16, 22):
            assert parameters[:4] == [0, 0, 0, None] and parameters[6] == HEIGHT_M
            altitude = {"Altitude": HEIGHT_M, "AltitudeMode": 1, "AMSLAltAboveTerrain": None}
            assert item == {**expected_fields, "frame": 3, **altitude}
        else:
            assert item == {**expected_fields, "frame": 2} and len(parameters) == 7


def test_download_is_a_single_mission_or_an_archive_of_all(tmp_path):
    plan = export_plan(tmp_path)
    for app in FLIGHT_APPS:
        name, write_archive = app.prepare_download(plan.legs, plan.design)
        write_archive(tmp_path / name)
        with ZipFile(tmp_path / name) as archive:
            expected_paths = sorted(tmp_path.glob(f"{app.file_stem}-*{app.file_suffix}"))
            assert archive.namelist() == [path.name for path in expected_paths]
        name, _ = app.prepare_download(plan.legs[:1], plan.design)
        assert name == f"{app.file_stem}-01{app.file_suffix}"
