"""An irregular park with herds, in planar coordinates in metres, for testing flight plans."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.geometry.geodesy import project_to_plane_m, unproject_from_plane_m
from wildsurvey.review.population import estimate_population
from wildsurvey.values import Floats

ORIGIN = np.array([27.4, -24.6])


def build_park_strata() -> dict[str, shapely.Geometry]:
    """Return two strata by name, 19 km across, with bays, a lake, a narrow arm and an island."""
    angles = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    radii_m = 6000 + 1500 * np.sin(3 * angles) + 800 * np.cos(7 * angles + 1)
    main_area = shapely.Polygon(
        np.column_stack([np.cos(angles), np.sin(angles)]) * radii_m[:, None]
    )
    arm = shapely.LineString([(4000, 0), (9000, 1500), (11_000, 4500)]).buffer(300, quad_segs=3)
    lake, island = (
        shapely.Point(centre).buffer(radius_m, quad_segs=4)
        for centre, radius_m in (((-1800, 600), 1300), ((-7500, -6500), 900))
    )
    park = (main_area | arm | island) - lake
    west = shapely.Polygon([(-2e4, -2e4), (3000, -2e4), (-2000, 2e4), (-2e4, 2e4)])
    return {"Hills": park & west, "Plains": park - west}


def georeference_strata(strata: dict[str, shapely.Geometry]) -> gpd.GeoDataFrame:
    """Convert `strata` to survey zones in WGS 84, centred on `ORIGIN`."""
    shapes = shapely.transform(
        list(strata.values()), lambda points_m: unproject_from_plane_m(points_m, ORIGIN)
    )
    return gpd.GeoDataFrame({"name": list(strata)}, geometry=shapes, crs="EPSG:4326")


def build_strips(legs: gpd.GeoDataFrame, width_m: float, overhang_m: float = 0) -> np.ndarray:
    """Return each leg's planar strip polygon, extended by `overhang_m` at both ends."""
    ends = [shapely.get_point(legs.geometry.to_numpy(), end) for end in (0, -1)]
    starts, stops = (
        project_to_plane_m(shapely.get_coordinates(endpoints), ORIGIN) for endpoints in ends
    )
    extension_m = (
        overhang_m * (stops - starts) / np.linalg.norm(stops - starts, axis=1, keepdims=True)
    )
    lines = shapely.linestrings(np.stack([starts - extension_m, stops + extension_m], axis=1))
    return np.asarray(shapely.buffer(lines, width_m / 2, cap_style="flat"))


def generate_animal_positions(
    shape: shapely.Geometry, herds_per_km2: float, rng: np.random.Generator
) -> Floats:
    """Return animal positions inside `shape`. Herd sizes are log-normal (median 6, log-SD 0.7)."""
    west, south, east, north = shape.bounds
    herd_count = round(herds_per_km2 * (east - west) * (north - south) / 1e6)
    centres = rng.uniform((west, south), (east, north), (herd_count, 2))
    points = centres.repeat(np.ceil(rng.lognormal(np.log(6), 0.7, herd_count)).astype(int), axis=0)
    points += rng.normal(0, 12, points.shape)
    return np.asarray(points[shapely.contains_xy(shape, *points.T)])


def estimate_from_strips(
    legs: gpd.GeoDataFrame, width_m: float, strata: dict[str, shapely.Geometry], animals: Floats
) -> SpeciesEstimate:
    """Return the population estimate from an error-free count of `animals` along `legs`."""
    strips = shapely.intersection(build_strips(legs, width_m), legs["stratum"].map(strata))
    strip_indices, _ = shapely.STRtree(shapely.points(animals)).query(strips, "contains")
    strip_counts = pd.DataFrame(
        {
            "count": np.bincount(strip_indices, minlength=len(legs)),
            "area_km2": shapely.area(strips) / 1e6,
        }
    )
    units = strip_counts.groupby(
        [legs["stratum"], legs["transect"].rename("unit")], sort=False
    ).sum()
    areas = pd.DataFrame({"stratum": list(strata), "units_total": np.nan})
    areas["area_km2"] = shapely.area(list(strata.values())) / 1e6
    return estimate_population(units.reset_index().assign(species="animal"), areas)[0]
