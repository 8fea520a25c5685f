"""Generate evenly spaced transects over strata, and summarise the flight effort."""

from collections.abc import Iterator

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.errors import AreaError
from wildsurvey.geometry.geodesy import compute_area_km2, project_to_plane_m, unproject_from_plane_m
from wildsurvey.geometry.placement import ELLIPSOID
from wildsurvey.sampling.planning.flight_designs import FlightDesign
from wildsurvey.values import WGS84, Floats, Ints, to_complex_points, to_xy_array

MAX_TRANSECTS = 10_000
TURN_SECONDS = 10.0
_MIN_LEG_LENGTH_M = 1.0
_MAX_VERTEX_SPACING_M = 2000.0
"""Up to this length, a line that is straight in degrees is within 1 m of the flown line."""


def generate_transects(zones: gpd.GeoDataFrame, design: FlightDesign) -> gpd.GeoDataFrame:
    """Return the legs in flight order and direction: `transect`, `stratum`, `length_m`, geometry.

    Each stratum has an independent uniform random start, so every line across it is equally
    probable. A transect has several legs where a concavity or hole interrupts it. Raise `AreaError`
    if a stratum would have more than `MAX_TRANSECTS`.
    """
    starts = np.random.default_rng(design.seed).random(len(zones))
    rows, number = [], 0
    for name, zone, start in zip(zones["name"], zones.geometry, starts, strict=True):
        for legs in _generate_stratum_transects(name, zone, start, design):
            number += 1
            rows += [(f"Transect {number}", name, *leg) for leg in legs]
    return gpd.GeoDataFrame(
        rows, columns=["transect", "stratum", "length_m", "geometry"], crs=WGS84
    )


def get_leg_endpoints(legs: gpd.GeoDataFrame) -> tuple[Floats, Floats]:
    """Return the start points and end points of `legs`, as (longitude, latitude) arrays."""
    starts, stops = (shapely.get_point(legs.geometry.to_numpy(), end) for end in (0, -1))
    return shapely.get_coordinates(starts), shapely.get_coordinates(stops)


def summarise_flight_effort(
    legs: gpd.GeoDataFrame, zones: gpd.GeoDataFrame, design: FlightDesign
) -> pd.DataFrame:
    """Return by stratum: area_km2, spacing_m, transects, length_km, cover, photos and minutes.

    The time includes the transit from each leg to the next in its stratum, and one turn per leg.
    """
    starts, stops = get_leg_endpoints(legs)
    has_next_leg = (legs["stratum"] == legs["stratum"].shift(-1)).to_numpy()
    transit_m = ELLIPSOID.inv(*stops.T, *np.roll(starts, -1, axis=0).T)[2] * has_next_leg
    seconds = (legs["length_m"] + transit_m) / design.speed_m_s + TURN_SECONDS
    leg_table = pd.DataFrame(legs).assign(
        length_km=legs["length_m"] / 1000,
        photos=count_photos(legs["length_m"], design),
        minutes=seconds / 60,
    )
    sums = leg_table.groupby("stratum").agg(
        {"transect": "nunique", "length_km": "sum", "photos": "sum", "minutes": "sum"}
    )
    table = sums.reindex(zones["name"], fill_value=0).rename(columns={"transect": "transects"})
    table.insert(0, "area_km2", compute_area_km2(zones.geometry.to_numpy()))
    table.insert(1, "spacing_m", [design.get_spacing_m(name) for name in table.index])
    coverage = (design.strip_m / table["spacing_m"]).clip(upper=1).where(table["transects"] > 0, 0)
    table.insert(4, "cover", coverage)
    return table.rename_axis("stratum")


def count_photos(length_m: Floats | float, design: FlightDesign) -> Ints:
    """Return the number of photos per leg: one at each end, and enough between for the overlap."""
    return np.asarray(np.ceil(length_m / design.photo_step_m) + 1, int)


def _generate_stratum_transects(
    name: str, zone: shapely.Geometry, start_fraction: float, design: FlightDesign
) -> Iterator[list[tuple[float, shapely.LineString]]]:
    """Yield each transect's legs, computed on a plane whose x axis is parallel to the transects."""
    origin = np.array(zone.centroid.coords[0])
    direction = np.exp(1j * np.radians(90 - design.bearing_deg))
    projected = shapely.transform(
        zone.segmentize(0.01),
        lambda lonlat: to_xy_array(
            to_complex_points(project_to_plane_m(lonlat, origin)) / direction
        ),
    )
    projected = shapely.make_valid(projected, method="structure", keep_collapsed=False)
    spacing_m = design.get_spacing_m(name)
    margin_m = min(design.strip_m, spacing_m) / 2 * design.past_edge
    min_x_m, min_y_m, max_x_m, max_y_m = projected.bounds
    if (max_y_m - min_y_m) / spacing_m > MAX_TRANSECTS:
        raise AreaError(
            f"A spacing of {spacing_m:g} m gives {name} over {MAX_TRANSECTS:,} transects. "
            "Widen it: the spacing is in metres."
        )
    is_reversed = False
    for y_m in np.arange(
        min_y_m - margin_m + start_fraction * spacing_m, max_y_m + margin_m, spacing_m
    ):
        line = shapely.LineString([(min_x_m - 1, y_m), (max_x_m + 1, y_m)])
        spans = _find_spans(
            projected & (line.buffer(margin_m, cap_style="flat") if margin_m else line)
        )
        legs = []
        for begin_m, end_m in spans[::-1, ::-1] if is_reversed else spans:
            length_m = abs(end_m - begin_m)
            steps_m = np.linspace(begin_m, end_m, int(length_m // _MAX_VERTEX_SPACING_M) + 2)
            lonlat = unproject_from_plane_m(to_xy_array((steps_m + 1j * y_m) * direction), origin)
            legs.append((length_m, shapely.LineString(lonlat)))
        if legs:
            is_reversed = not is_reversed
            yield legs


def _find_spans(pieces: shapely.Geometry) -> Floats:
    """Return the merged (min x, max x) intervals of `pieces`, in ascending order."""
    spans: list[list[float]] = []
    parts = shapely.get_parts(pieces)
    for left, _, right, _ in sorted(shapely.bounds(parts[~shapely.is_empty(parts)]).tolist()):
        if spans and left <= spans[-1][1] + _MIN_LEG_LENGTH_M:
            spans[-1][1] = max(spans[-1][1], right)
        else:
            spans.append([left, right])
    return np.reshape([span for span in spans if span[1] - span[0] >= _MIN_LEG_LENGTH_M], (-1, 2))
