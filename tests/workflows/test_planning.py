from dataclasses import replace

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely

from benchmarks.simulation import parks
from tests.files import offset_lonlat
from tests.flight_files import write_drone_flight
from wildsurvey.errors import AreaError, SurveyError
from wildsurvey.estimation.intervals import StratumEstimate
from wildsurvey.workflows import planning
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import set_area
from wildsurvey.workflows.units import set_units

SPECIAL_CHARACTER_NAME = '=Forêt "d\'en <b>haut</b>" & 森林'
STRATA = parks.build_park_strata()
ZONES = parks.georeference_strata(STRATA)


def make_previous_estimate(name, area_km2, estimate, se):
    effort = {"area_km2": area_km2, "sampled_km2": area_km2 / 10, "units": 10, "in_full": not se}
    statistics = {"estimate": estimate, "se": se, "density_km2": estimate / area_km2}
    return StratumEstimate(stratum=name, seen=1, known=1, note="", **effort, **statistics)


def test_plan_flight_reprojects_boundary():
    design = planning.make_design(spacing_m=2000, seed=4)
    expected, actual = (
        planning.plan_flight(zones, design).legs.total_bounds
        for zones in (ZONES, ZONES.to_crs(ZONES.estimate_utm_crs()))
    )
    assert actual == pytest.approx(expected, abs=1e-6)


def test_export_plan_round_trips_in_every_format(tmp_path):
    zones = ZONES.assign(name=[SPECIAL_CHARACTER_NAME, "Plains"])
    plan = planning.plan_flight(zones, planning.make_design(spacing_m=2000, seed=4))
    planning.export_plan(plan, tmp_path)
    for name in ("transects.geojson", "transects.kml"):
        lines = gpd.read_file(tmp_path / name)
        assert lines["stratum"].to_list() == plan.legs["stratum"].to_list()
        assert (
            shapely.hausdorff_distance(lines.geometry.array, plan.legs.geometry.array).max() < 1e-7
        )
    routes = gpd.read_file(tmp_path / "transects.gpx", layer="routes")
    assert routes["name"].to_list() == [SPECIAL_CHARACTER_NAME, "Plains"]
    table = pd.read_csv(tmp_path / "waypoints.csv")
    points = table[["longitude", "latitude"]].to_numpy()
    assert routes.get_coordinates().to_numpy() == pytest.approx(points, abs=1e-7)
    assert points[::2] == pytest.approx(np.array([leg.coords[0] for leg in plan.legs.geometry]))
    assert table["stratum"][0] == f"'{SPECIAL_CHARACTER_NAME}"
    assert set(table["heading_deg"].round() % 360) == {0, 180}


def test_adopted_plan_and_exported_files_give_same_units(survey, tmp_path):
    plan = planning.plan_flight(ZONES, planning.make_design(spacing_m=2000))
    planning.adopt_plan(survey, plan)
    reloaded_plan = planning.plan_flight(load_results(survey).zones, planning.read_design(survey))
    assert planning.is_adopted(load_results(survey), reloaded_plan)
    other_plan = planning.plan_flight(ZONES, planning.make_design(spacing_m=2000, seed=10**7))
    assert not planning.is_adopted(load_results(survey), other_plan)
    for path in planning.export_plan(plan, tmp_path)[:2]:
        set_units(survey, path)
        assert (
            load_results(survey).unit_shapes["name"].to_list() == plan.transects["name"].to_list()
        )


def test_choose_spacings_allocates_effort_by_variance():
    areas = shapely.area(list(STRATA.values())) / 1e6
    # Each stratum's SE corresponds to a dispersion of 10 or 40 at a sampling fraction of 0.1.
    previous_estimates = [
        make_previous_estimate(name, area, 20 * area, (dispersion * area * 9) ** 0.5)
        for name, area, dispersion in zip(("hills", "plains"), areas, (10, 40), strict=True)
    ]
    design = planning.choose_spacings(
        ZONES, planning.make_design(spacing_m=500), previous_estimates, 0.04
    )
    assert design.get_spacing_m("Hills") == pytest.approx(
        2 * design.get_spacing_m("Plains"), rel=1e-3
    )
    cv, missing_strata = planning.predict_precision(
        planning.plan_flight(ZONES, design), previous_estimates
    )
    assert (cv, missing_strata) == (pytest.approx(0.04, rel=1e-3), [])
    low_precision_plan = planning.plan_flight(
        ZONES, planning.choose_spacings(ZONES, design, previous_estimates, 0.9)
    )
    assert low_precision_plan.strata["transects"].min() >= 4
    assert planning.predict_precision(low_precision_plan, previous_estimates[:1])[1] == ["Plains"]
    with pytest.raises(SurveyError, match="sample count that saw it"):
        planning.choose_spacings(ZONES, design, [make_previous_estimate("Hills", 50, 80, 0.0)], 0.1)


def test_predicted_precision_matches_simulation():
    rng, strata = np.random.default_rng(0), {"Square": shapely.box(0, 0, 6000, 6000)}
    zones, predicted, errors = parks.georeference_strata(strata), [], []
    for seed in range(80):
        plan = planning.plan_flight(zones, planning.make_design(spacing_m=400, seed=seed))
        animals = parks.generate_animal_positions(strata["Square"], 6, rng)
        estimate = parks.estimate_from_strips(plan.legs, plan.design.strip_m, strata, animals)
        predicted.append(planning.predict_precision(plan, estimate.strata)[0])
        errors.append(estimate.estimate / len(animals) - 1)
    assert np.mean(predicted) == pytest.approx(np.std(errors), rel=0.2)


def test_plan_coverage_reports_unflown_segments_and_distant_area(survey, tmp_path):
    lines = [
        shapely.LineString([(33, latitude), offset_lonlat(33, latitude, 90, 1000)])
        for latitude in (-2.7, -2.71)
    ]
    set_units(survey, gpd.GeoDataFrame({"name": ["A", "B"]}, geometry=lines, crs="EPSG:4326"))
    assert planning.list_unflown_transects(load_results(survey)) is None
    flown_m = [*range(0, 401, 40), *range(720, 1001, 40)]
    # The track is 45 m off the transect, so the footprints do not cover the transect.
    positions = [
        offset_lonlat(*offset_lonlat(33, -2.7, 90, distance_m), 0, 45) for distance_m in flown_m
    ]
    add_imagery(survey, [write_drone_flight(tmp_path / "card", positions)])
    missed = planning.list_unflown_transects(load_results(survey))
    assert missed["photos"].to_list() == [len(flown_m), 0]
    assert missed["missed_m"].to_list() == pytest.approx([320 - 54, 1000], abs=4)
    assert missed.geometry[0].centroid.x == pytest.approx(
        offset_lonlat(33, -2.7, 90, 560)[0], abs=5e-5
    )
    with pytest.raises(SurveyError, match="a survey of its own"):
        planning.adopt_plan(
            survey, planning.plan_flight(ZONES, planning.make_design(spacing_m=900))
        )

    set_area(survey, gpd.GeoDataFrame(geometry=[shapely.box(33, -3, 34, -2)], crs="EPSG:4326"))
    assert planning.get_area_distance_warning(load_results(survey)) is None
    set_area(survey, gpd.GeoDataFrame(geometry=[shapely.box(34, -3, 35, -2)], crs="EPSG:4326"))
    assert "lies 110 km from the nearest imagery" in planning.get_area_distance_warning(
        load_results(survey)
    )


def test_poor_or_invalid_design_gives_warnings_or_errors():
    design = planning.make_design(
        spacing_m=4000, seed=1, height_m=400, speed_m_s=60, overlap_percent=95
    )
    warnings = " ".join(planning.list_plan_warnings(planning.plan_flight(ZONES, design)))
    assert (
        "Fewer than 5" in warnings and "Fly under 188 m" in warnings and "every 0.35 s" in warnings
    )
    with pytest.raises(AreaError, match="No transect falls in the area"):
        planning.plan_flight(ZONES, planning.make_design(spacing_m=900_000, seed=1))
    with pytest.raises(SurveyError, match="spacing_m cannot be -5"):
        planning.make_design(spacing_m=-5)


def test_predicted_precision_uses_stratum_outside_mosaic():
    plan = planning.plan_flight(ZONES, planning.make_design(spacing_m=900, seed=1))
    plains = replace(make_previous_estimate("Plains", 50, 0, 0.0), in_full=False)
    hills = make_previous_estimate("Hills", 50, 600, 90)
    split_hills = [
        make_previous_estimate("Hills (mosaic)", 1, 100, 0.0),
        replace(hills, stratum="Hills (outside the mosaic)"),
    ]
    expected_cv, _ = planning.predict_precision(plan, [hills, plains])
    assert planning.predict_precision(plan, [*split_hills, plains]) == (expected_cv, [])


def test_export_plan_deletes_earlier_missions_and_keeps_user_files(tmp_path):
    def export(spacing_m):
        design = planning.make_design(spacing_m=spacing_m, seed=1)
        return planning.export_plan(planning.plan_flight(ZONES, design), tmp_path / "out")

    earlier_paths = export(1500)
    (user_path := tmp_path / "out" / "litchi-99.csv").write_text("my own mission")
    paths = export(4000)
    assert len(paths) < len(earlier_paths)
    assert {*(tmp_path / "out").iterdir()} == {*paths, user_path}
    (tmp_path / "out" / "waypoints.csv").write_text("my own waypoints")
    with pytest.raises(SurveyError, match=r"waypoints\.csv"):
        export(1500)


def test_plan_beyond_app_limits_gets_no_missions_and_a_warning(tmp_path):
    plan = planning.plan_flight(ZONES, planning.make_design(spacing_m=4000, speed_m_s=20, seed=1))
    suffixes = {path.suffix for path in planning.export_plan(plan, tmp_path)}
    assert ".plan" in suffixes and ".kmz" not in suffixes and not [*tmp_path.glob("litchi*")]
    expected_warning = "There are no missions for Litchi, because the speed is over 15 m/s."
    assert expected_warning in planning.list_plan_warnings(plan)
