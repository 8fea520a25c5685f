from functools import partial

import geopandas as gpd
import numpy as np
import pytest
import shapely
from scipy.stats import kstest

from benchmarks.simulation import parks
from tests.files import GEOD
from wildsurvey.errors import AreaError
from wildsurvey.geometry.geodesy import project_to_plane_m, unproject_from_plane_m
from wildsurvey.sampling.planning.flight_designs import CAMERAS, FlightDesign
from wildsurvey.sampling.planning.layout import (
    generate_transects,
    get_leg_endpoints,
    summarise_flight_effort,
)
from wildsurvey.sampling.units.zones import clean_zones

PHANTOM_CAMERA = CAMERAS["DJI Phantom 4 Pro"]
make_clipped_design = partial(FlightDesign, past_edge=False)


def make_zones(origin, shape):
    lonlat_shape = shapely.transform(
        shape, lambda points_m: unproject_from_plane_m(points_m, np.array(origin, float))
    )
    return clean_zones(gpd.GeoDataFrame(geometry=[lonlat_shape], crs="EPSG:4326"))


def test_flight_statistics_for_square_match_manual_calculation():
    design = make_clipped_design(
        spacing_m=500, seed=1, camera=PHANTOM_CAMERA, overlap_percent=50, speed_m_s=10
    )
    assert (design.strip_m, design.photo_step_m) == pytest.approx((150, 50))
    zones = make_zones((33, -2), shapely.box(0, 0, 2000, 990))
    statistics = summarise_flight_effort(generate_transects(zones, design), zones, design).iloc[0]
    seconds = (4 * 990 + 3 * 500) / 10 + 4 * 10
    expected = [1.98, 500, 4, 3.96, 0.3, 4 * 21, seconds / 60]
    assert statistics.to_list() == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("origin", [(33, -2), (15, 78), (180, -17)])
@pytest.mark.parametrize("bearing", [0, 37, 90, 300])
def test_transects_keep_spacing_and_bearing_at_any_origin(origin, bearing):
    zones = make_zones(origin, shapely.Point(0, 0).buffer(3000))
    starts, stops = get_leg_endpoints(
        generate_transects(zones, make_clipped_design(spacing_m=700, seed=3, bearing_deg=bearing))
    )
    leg_bearings = GEOD.inv(*starts.T, *stops.T)[0]
    bearing_errors = (leg_bearings - bearing - 180 * np.arange(len(leg_bearings)) + 180) % 360 - 180
    assert len(bearing_errors) >= 8 and np.abs(bearing_errors).max() < 0.2
    midpoints = (starts + stops) / 2
    assert GEOD.inv(*midpoints[:-1].T, *midpoints[1:].T)[2] == pytest.approx(700, rel=0.01)


def test_transects_cover_both_halves_of_self_intersecting_boundary():
    bow_tie = shapely.Polygon([(0, 0), (4000, 2000), (4000, 0), (0, 2000)])
    legs = generate_transects(
        make_zones((33, -2), bow_tie), make_clipped_design(spacing_m=50, seed=0, bearing_deg=90)
    )
    assert legs["length_m"].sum() * 50 == pytest.approx(4e6, rel=0.02)


def test_transects_exclude_holes_and_include_islands():
    strata = parks.build_park_strata()
    legs = generate_transects(
        parks.georeference_strata(strata), make_clipped_design(spacing_m=100, seed=0)
    )
    legs_m = shapely.transform(
        legs.geometry.to_numpy(), lambda lonlat: project_to_plane_m(lonlat, parks.ORIGIN)
    )
    for name, shape in strata.items():
        stratum_legs = shapely.multilinestrings(legs_m[legs["stratum"] == name])
        assert shape.buffer(1).contains(stratum_legs)
        assert stratum_legs.length * 100 == pytest.approx(shape.area, rel=0.01)
    assert legs["transect"].nunique() < len(legs)


def test_coverage_probability_is_uniform_up_to_boundary():
    zones, starts = make_zones(parks.ORIGIN, shapely.box(0, 0, 1000, 1000)), []
    boundary_point, interior_point = shapely.points([(1, 999), (601, 500)])
    for seed in range(60):
        legs = generate_transects(
            zones, FlightDesign(spacing_m=300, seed=seed, camera=PHANTOM_CAMERA)
        )
        strips = shapely.union_all(parks.build_strips(legs, 150))
        assert strips.contains(boundary_point) == strips.contains(interior_point)
        starts.append(
            project_to_plane_m(get_leg_endpoints(legs)[0], parks.ORIGIN)[0, 0] % 300 / 300
        )
    assert kstest(starts, "uniform").pvalue > 0.01


def test_transect_layout_rejects_spacing_in_wrong_unit():
    with pytest.raises(AreaError, match="the spacing is in metres"):
        generate_transects(
            make_zones((33, -2), shapely.box(0, 0, 2e4, 2e4)), FlightDesign(spacing_m=1, seed=0)
        )
