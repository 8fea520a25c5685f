"""Write planned legs for Google Earth, a GPS and a mission planner."""

from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd

from wildsurvey.geometry.placement import ELLIPSOID, unwrap_longitudes
from wildsurvey.reporting.maps import kml
from wildsurvey.reporting.maps.layers import wrap_longitudes
from wildsurvey.sampling.planning.flight_designs import FlightDesign
from wildsurvey.sampling.planning.layout import get_leg_endpoints
from wildsurvey.values import WGS84

TRANSECT_COLOUR = "#0B3D91"
MISSED_COLOUR = "#D7191C"


def tabulate_waypoints(legs: gpd.GeoDataFrame, design: FlightDesign) -> pd.DataFrame:
    """Return a row for each endpoint of each leg, in flight order.

    The `photos` column is `start` where photography begins and `stop` where it ends.
    """
    starts, stops = get_leg_endpoints(legs)
    forward_azimuths_deg, back_azimuths_deg, _ = ELLIPSOID.inv(*starts.T, *stops.T)
    longitudes, latitudes = np.stack([starts, stops], axis=1).reshape(-1, 2).T
    columns = {
        "latitude": latitudes.round(7),
        "longitude": unwrap_longitudes(longitudes, 0).round(7),
        "height_m": design.height_m,
        "heading_deg": np.column_stack([forward_azimuths_deg, back_azimuths_deg + 180])
        .ravel()
        .round(1)
        % 360,
        "speed_m_s": design.speed_m_s,
        "photo_step_m": design.trigger_distance_m,
        "photos": ["start", "stop"] * len(legs),
        "waypoint": np.arange(2 * len(legs)) + 1,
        "transect": legs["transect"].repeat(2).to_numpy(),
        "stratum": legs["stratum"].repeat(2).to_numpy(),
    }
    return pd.DataFrame(columns)


def write_flight_kml(legs: gpd.GeoDataFrame, design: FlightDesign, path: Path) -> None:
    """Write `legs` as KML.

    The file has no other geometry, because flight apps treat every shape as part of the mission.
    """
    description = (
        f"Fly {design.height_m:g} m above the ground at {design.speed_m_s:g} m/s, with a photo "
        f"every {design.photo_step_m:.1f} m."
    )
    root, document = kml.create_document("Transects", description)
    kml.add_style(document, "transect", TRANSECT_COLOUR)
    for leg in wrap_longitudes(legs).itertuples():
        placemark = kml.add_placemark(document, leg.transect, "transect", {"stratum": leg.stratum})
        kml.add_geometry(placemark, leg.geometry)
    path.write_bytes(kml.serialise_xml(root))


def write_flight_gpx(waypoints: pd.DataFrame, path: Path) -> None:
    """Write `waypoints` as GPX 1.1, with one route per stratum.

    Elevations are omitted, because GPX measures them from sea level and not from the ground.
    """
    route_points = gpd.GeoDataFrame(
        {
            "route_fid": pd.factorize(waypoints["stratum"])[0],
            "route_name": waypoints["stratum"],
            # Many GPS receivers truncate names and then merge points whose names are equal.
            "name": waypoints["waypoint"].map("WP{:03}".format),
            "desc": waypoints["transect"] + ", " + waypoints["photos"],
        },
        geometry=gpd.points_from_xy(waypoints["longitude"], waypoints["latitude"]),
        crs=WGS84,
    )
    route_points.to_file(path, driver="GPX", layer="route_points", CREATOR="WildSurvey")
