import json

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from wildsurvey.errors import SurveyError
from wildsurvey.traps.analysis import abundance, activity, sun
from wildsurvey.traps.analysis.abundance import Measurement
from wildsurvey.traps.analysis.visits import find_visits
from wildsurvey.traps.deployments import compute_active_intervals, make_deployment, measure_effort
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.stations import change_deployments

START_TIME = pd.Timestamp("2025-06-01")


def get_day_timestamp(day_offset):
    return START_TIME + pd.Timedelta(days=day_offset)


def make_records(*rows):
    table = pd.DataFrame(rows, columns=["station", "species", "time", "count"])
    return table.assign(time=START_TIME + pd.to_timedelta(table["time"], "s"))


def make_camera_deployment(name, start_day, end_day, **fields):
    return make_deployment(
        name=name,
        station=name[0],
        start=get_day_timestamp(start_day),
        end=get_day_timestamp(end_day),
        **fields,
    )


def load_example(shared_data, name, table):
    directory = shared_data / "statistics" / name
    return pd.read_csv(directory / table), json.loads((directory / "expected.json").read_text())


def test_gap_of_exactly_eight_minutes_stays_one_visit():
    visits = find_visits(
        make_records(("A", "fox", 0, 1), ("A", "fox", 480, 3), ("A", "fox", 961, 2))
    )
    assert visits[["records", "group_size"]].to_numpy().tolist() == [[2, 3], [1, 2]]


def test_visits_are_grouped_by_station_and_species_and_exclude_people():
    observations = [("A", "fox"), ("A", "deer"), ("B", "fox"), ("A", "person"), ("A", "empty")]
    visits = find_visits(make_records(*((*observation, 0, 1) for observation in observations)))
    assert set(zip(visits["station"], visits["species"], strict=True)) == set(observations[:3])
    assert find_visits(make_records(("A", "empty", 0, 0))).empty


def test_activity_overlap_matches_kerinci_example(shared_data):
    times, expected = load_example(shared_data, "kerinci", "times.csv")
    tiger, macaque = (24 * times["time"][times["species"] == n] for n in ("tiger", "macaque"))
    name, overlap = activity.estimate_overlap(tiger, macaque)
    assert (name, overlap.estimate) == ("Δ₄", approx(expected["dhat4"], abs=1e-4))
    assert overlap.lower < overlap.estimate < overlap.upper


def test_activity_level_matches_bci_example(shared_data):
    times, expected = load_example(shared_data, "bci-activity", "times.csv")
    level = activity.estimate_activity_level(24 * times["time"])
    assert level.estimate == approx(expected["computed_activity_level"], abs=1e-4)


def test_density_matches_published_fox_example(shared_data):
    inputs, expected = load_example(shared_data, "fox-rem", "inputs.csv")
    parameters = {row.parameter: Measurement(row.estimate, row.se) for row in inputs.itertuples()}
    density = abundance.estimate_density(
        *(parameters[name] for name in ("trap_rate", "overall_speed", "radius", "angle"))
    )
    published = [expected[name] for name in ("density_per_km2", "se", "lower", "upper")]
    assert [density.value, density.se, *density.compute_interval()] == approx(published, rel=1e-5)


def test_overlap_is_one_for_identical_and_zero_for_opposite_activity():
    hours = np.random.default_rng(0).normal(0, 1, 30) % 24
    assert activity.estimate_overlap(hours, hours)[1].estimate == approx(1)
    name, opposite_overlap = activity.estimate_overlap(hours, hours + 12)
    assert (name, opposite_overlap.estimate) == ("Δ₁", approx(0, abs=0.01))


def test_effort_excludes_outages_and_counts_overlapping_days_once():
    cameras = [
        make_camera_deployment("A1", 0, 10, outages=[(get_day_timestamp(2), get_day_timestamp(5))]),
        make_camera_deployment("A2", 4, 12),
    ]
    assert measure_effort(compute_active_intervals(cameras))["camera_days"].tolist() == [10]


def test_abundance_separates_baited_stations_and_includes_zero_counts():
    active_intervals = compute_active_intervals(
        [
            make_camera_deployment("A", 0, 10),
            make_camera_deployment("B", 0, 30),
            make_camera_deployment("C", 0, 5, baited=True),
        ]
    )
    observations = [("A", 1), ("A", 2), ("A", 20), ("C", 1)]  # Deployment A ends before day 20.
    visits = find_visits(
        make_records(*((station, "fox", 86_400 * days, 1) for station, days in observations))
    )
    unbaited, baited = abundance.estimate_abundance(visits, active_intervals).itertuples()
    assert (unbaited.rai, baited.rai) == (approx(5), approx(20))
    assert unbaited.lower < 5 < unbaited.upper
    assert np.isnan(baited.lower)
    with pytest.raises(SurveyError, match="bait draws them in"):
        abundance.estimate_passage_rate(visits, active_intervals)


def test_visit_at_change_of_bait_is_counted_once():
    active_intervals = compute_active_intervals(
        [make_camera_deployment("A1", 0, 10), make_camera_deployment("A2", 10, 20, baited=True)]
    )
    visits = find_visits(make_records(*(("A", "fox", 86_400 * days, 1) for days in (10, 20))))
    assert abundance.estimate_abundance(visits, active_intervals)["visits"].tolist() == [0, 2]


def test_identical_stations_give_exact_poisson_interval():
    assert abundance.compute_rate_interval(np.array([2, 2]), np.ones(2) / 2) == approx(
        (1.09, 10.24), abs=0.01
    )


@pytest.mark.parametrize("stations", [3, 10, 30])
def test_rate_interval_has_nominal_coverage_for_heterogeneous_stations(stations):
    rng, covered = np.random.default_rng(0), []
    for _ in range(1000):
        days = rng.uniform(10, 40, stations)
        counts = rng.poisson(days * 0.3 * rng.exponential(size=stations))
        lower, upper = abundance.compute_rate_interval(counts, days)
        covered.append(lower <= 0.3 <= upper)
    assert 0.92 <= np.mean(covered) <= 0.99


def test_detection_history_distinguishes_absence_from_no_effort():
    active_intervals = compute_active_intervals(
        [make_camera_deployment("A", 0, 21), make_camera_deployment("B", 7, 17)]
    )
    visits = find_visits(make_records(("A", "fox", 86_400 * 8, 1)))
    histories, effort = abundance.build_histories(visits, active_intervals, 7)
    assert histories.iloc[:, 2:].fillna(-1).to_numpy().tolist() == [[0, 1, 0], [-1, 0, 0]]
    assert effort.iloc[1, 1:].tolist() == [0, 7, 3]


def test_detection_history_keeps_visit_at_end_of_deployment():
    active_intervals = compute_active_intervals(
        [make_camera_deployment("A", 0, 7), make_camera_deployment("B", 0, 14)]
    )
    visits = find_visits(make_records(("A", "fox", 86_400 * 7, 1)))
    histories, _ = abundance.build_histories(visits, active_intervals, 7)
    assert histories.iloc[0, 2:].fillna(-1).tolist() == [1, -1]


@pytest.mark.parametrize("has_dates", [True, False])
def test_sun_time_uses_utc_offset_of_each_deployment(survey, import_table, has_dates):
    """The visits are at sunrise in Berlin, on clocks that were set to winter and summer time."""
    import_table(
        "station,deployment,time,species\n"
        "Ford,winter,2025-01-15 08:10:00,fox\nFord,summer,2025-06-21 04:43:00,fox\n"
    )
    fields = {"latitude": 52.52, "longitude": 13.40, "time_zone": "Europe/Berlin"}
    starts = {"winter": pd.Timestamp("2025-01-01"), "summer": pd.Timestamp("2025-06-01")}
    change_deployments(
        survey,
        {name: fields | {"start": start if has_dates else None} for name, start in starts.items()},
    )
    study = load_study(survey)
    assert study.stations == ["Ford"]
    assert study.find_hours(study.visits, use_sun_time=True) == approx([6, 6], abs=0.05)


def test_sun_time_maps_sunrise_to_six_and_is_nan_in_polar_day():
    times = pd.Series(pd.to_datetime(["2025-06-21 04:43", "2025-06-21 21:33"]))
    assert sun.convert_to_sun_hours(times, sun.SolarSite(52.52, 13.40, 2)) == approx(
        [6, 18], abs=0.03
    )
    assert np.isnan(sun.convert_to_sun_hours(times, sun.SolarSite(78, 15, 2))).all()
