import numpy as np
import pandas as pd
import pytest

from tests.tracks import (
    METRES_PER_DEGREE,
    NO_SHAPES,
    TURN_LABEL,
    add_gps_noise,
    build_footprints,
    make_parallel_transects,
    sample_track,
)
from wildsurvey.sampling.units.membership import assign_photos
from wildsurvey.sampling.units.transects import estimate_headings

FERRY_LABEL = -2


def make_parallel_flight(step_m=15, spacing_m=40, lengths_m=(400,) * 6, turn=TURN_LABEL):
    return sample_track(*make_parallel_transects(lengths_m, spacing_m, turn), step_m)


def make_flight_with_ferry_legs():
    corners, labels = make_parallel_transects([400] * 4, 100)
    return sample_track(
        [-900 - 700j, *corners, -900 - 700j], [FERRY_LABEL, *labels, FERRY_LABEL], 20
    )


def make_hovering_flight():
    photos = make_parallel_flight(20, 60)
    return photos.loc[photos.index.repeat(np.where(photos.index % 17 == 3, 25, 1))]


def make_battery_change_flight():
    """Return a flight that returns to base from the middle of line 3 with the camera running."""
    corners, labels = make_parallel_transects([600] * 5, 80)
    corners[5:5] = [160 + 0j, -500 - 100j, 160 - 20j]
    labels[4:5] = [2, FERRY_LABEL, FERRY_LABEL, 2]
    return sample_track(corners, labels, 15)


def make_cross_hatch_flight():
    corners, labels = make_parallel_transects([400] * 5, 80)
    perpendicular_corners = [160 + 1j * (corner - 160).conjugate() for corner in corners]
    perpendicular_labels = [label + 5 * (label >= 0) for label in labels]
    return sample_track(
        corners + perpendicular_corners, [*labels, TURN_LABEL, *perpendicular_labels], 12
    )


def make_zigzag_flight(lengths_m, spacing_m):
    corners = [
        spacing_m * leg + 1j * length_m * (leg % 2) for leg, length_m in enumerate(lengths_m)
    ]
    return sample_track(corners, range(len(corners) - 1), 20)


def make_multi_directory_flight():
    photos = make_parallel_flight()
    return photos.assign(flight=[f"{100 + row // 43}MEDIA" for row in photos.index])


def make_two_aircraft_flight():
    """Return two flights with one directory and clock, distinguishable only by file name."""
    first = make_parallel_flight(lengths_m=[400] * 3)
    second = first.assign(
        point=first["point"] + 900, line=first["line"].mask(first["line"] >= 0, first["line"] + 3)
    )
    named_flights = [
        flight_photos.assign(source=[f"{name}{row:04}" for row in flight_photos.index])
        for name, flight_photos in (("a", first), ("b", second))
    ]
    return pd.concat(named_flights).sort_index(kind="stable")


def make_one_way_flight():
    corners = [80 * line + end for line in range(4) for end in (0, 400j)]
    return sample_track(corners, [0, None, 1, None, 2, None, 3], 8)


def make_radial_flight():
    ends = [np.exp(0.25j * line) * np.array([600, 1200])[:: (-1) ** line] for line in range(5)]
    return sample_track(np.concatenate(ends), make_parallel_transects([1] * 5, 1)[1], 20)


def make_flight_per_line():
    """Return one flight per line, each starting and ending at the same launch point."""
    flights = [
        sample_track(
            [-700, 300 * line - 400j, 300 * line + 400j, -700], [FERRY_LABEL, line, FERRY_LABEL], 20
        )
        for line in range(3)
    ]
    return pd.concat(flight_photos.assign(flight=str(n)) for n, flight_photos in enumerate(flights))


def make_crewed_flight(step_m=80, lengths_m=(9000, 12000, 12000, 10000, 2500)):
    """Return lines 1.2 km apart with 40 m deviation, semicircular turns and two ferry legs."""
    corners, labels = [-15_000 - 14_000j], [FERRY_LABEL]
    for line, length_m in enumerate(lengths_m):
        direction = (-1) ** line
        start_m = -direction * (lengths_m[max(line - 1, 0)] if line else length_m) / 2
        north_m = np.linspace(start_m, direction * length_m / 2, 60)
        deviation_m = 40 * np.sin(np.linspace(0, 2 * np.pi * (length_m // 3000), 60))
        corners += list(1200 * line + deviation_m + 1j * north_m)
        labels += [line] * 59
        if line + 1 < len(lengths_m):
            arc = -600 * np.exp(-1j * direction * np.linspace(0, np.pi, 20)[1:-1])
            corners += list(1200 * line + 600 + 1j * north_m[-1] + arc)
            labels += [TURN_LABEL] * 19
    return sample_track([*corners, 20_000 - 9000j], [*labels, FERRY_LABEL], step_m)


def make_two_camera_flight():
    return pd.concat(
        [make_crewed_flight().assign(flight="left"), make_crewed_flight(95).assign(flight="right")]
    )


DRONE_PATTERNS = {
    "5 m apart": lambda: make_parallel_flight(5, 30),
    "30 m apart": lambda: make_parallel_flight(30, 60),
    "camera off in turns": lambda: make_parallel_flight(10, 25, turn=None),
    "lines shorter than their spacing": lambda: make_parallel_flight(20, 500, [300] * 5),
    "short lines in the corners": lambda: make_parallel_flight(
        12, 50, [70, 250, 500, 500, 250, 70]
    ),
    "ferry legs": make_flight_with_ferry_legs,
    "hovering": make_hovering_flight,
    "new battery": make_battery_change_flight,
    "cross-hatch": make_cross_hatch_flight,
    "zigzag": lambda: make_zigzag_flight([800] * 7, 150),
    "narrow zigzag": lambda: make_zigzag_flight([1500] * 5, 100),
    "uneven zigzag": lambda: make_zigzag_flight([0, 400, 0, 900, 0, 1300, 0, 500, 0], 300),
    "single line": lambda: make_parallel_flight(5, lengths_m=[900]),
    "several folders": make_multi_directory_flight,
    "two aircraft": make_two_aircraft_flight,
    "one way": make_one_way_flight,
    "fan": make_radial_flight,
    "a flight each": make_flight_per_line,
}
CREWED_PATTERNS = {
    "wide turns": make_crewed_flight,
    "two cameras": make_two_camera_flight,
    "sparse": lambda: make_crewed_flight(500),
}


def assert_finds_lines(photos, swath_m):
    """Assert that each true line is one unit, to which only adjacent photos are added.

    Return the unit names of the photos that are not on a line.
    """
    photos = build_footprints(photos, swath_m)
    units = assign_photos(photos, NO_SHAPES)
    is_on_line = photos["line"] >= 0
    names = units[is_on_line].groupby(photos["line"]).agg(lambda names: names.mode()[0])
    assert sorted(names) == sorted(set(units) - {""})
    is_misassigned = units[is_on_line] != photos["line"][is_on_line].map(names)
    assert is_misassigned.groupby(photos["line"]).sum().max() <= 4
    assigned_off_line = photos.geometry[~is_on_line & (units != "")].to_numpy()
    max_distance_m = 2 * swath_m + photos["point"].diff().abs().median()
    lines = photos.geometry[is_on_line].union_all()
    assert all(
        lines.distance(shape) * METRES_PER_DEGREE < max_distance_m for shape in assigned_off_line
    )
    return units[~is_on_line]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("pattern", DRONE_PATTERNS)
def test_unit_assignment_finds_lines_in_drone_patterns(pattern, seed):
    assert_finds_lines(add_gps_noise(DRONE_PATTERNS[pattern](), seed), 60)


@pytest.mark.parametrize("pattern", CREWED_PATTERNS)
def test_unit_assignment_finds_lines_in_crewed_patterns(pattern):
    off_line = assert_finds_lines(add_gps_noise(CREWED_PATTERNS[pattern](), 0), 150)
    assert (off_line == "").mean() > 0.9


def test_unit_assignment_excludes_nearly_collinear_ferry_leg():
    corners, labels = make_parallel_transects([400] * 4, 100)
    start = corners[0] - 3000j * np.exp(0.33j)
    assert_finds_lines(
        add_gps_noise(sample_track([start, *corners], [FERRY_LABEL, *labels], 20), 0), 60
    )


def test_unit_assignment_treats_isolated_line_as_transect():
    corners, labels = make_parallel_transects([400] * 4, 100)
    photos = sample_track([*corners, 2000, 2600 + 300j], [*labels, None, 4], 20)
    assert_finds_lines(add_gps_noise(photos, 0), 60)


@pytest.mark.parametrize("seed", range(5))
def test_unit_assignment_treats_scattered_photos_as_plots(seed):
    points = np.random.default_rng(seed).uniform(0, 90_000, (40, 2)) @ [1, 1j]
    photos = build_footprints(pd.DataFrame({"point": points.repeat(2), "flight": "a"}), 20)
    units = assign_photos(photos, NO_SHAPES)
    assert units.to_list() == [f"Plot {1 + row // 2}" for row in range(80)]


def test_unit_assignment_excludes_outlier_photos():
    outliers = pd.DataFrame({"point": [900, 905, 1500j], "line": FERRY_LABEL, "flight": "herd"})
    assert set(assert_finds_lines(pd.concat([make_parallel_flight(turn=None), outliers]), 60)) == {
        ""
    }


def compute_point_headings(points):
    return estimate_headings(np.column_stack([points.real, points.imag]) / METRES_PER_DEGREE)


def test_heading_of_last_photo_follows_its_line():
    north = 40j * np.arange(5)
    assert compute_point_headings(np.r_[north, 90 + north[::-1]]) == pytest.approx(
        [0] * 5 + [180] * 5, abs=0.01
    )
    assert compute_point_headings(np.array([0, 3])) == pytest.approx([90, 90])


@pytest.mark.parametrize("speed_m_per_s", [5, 15, 50])
def test_headings_are_stable_under_gps_noise(speed_m_per_s):
    photos = add_gps_noise(make_parallel_flight(speed_m_per_s, 300, [2000] * 3), 0)
    errors = (
        compute_point_headings(photos["point"].to_numpy()) - 180 * photos["line"] + 180
    ) % 360 - 180
    assert errors[photos["line"] >= 0].abs().quantile(0.95) < 3


def test_headings_follow_wide_turn():
    angles = np.arange(0, 4, 0.1)
    errors = (
        compute_point_headings(500 * np.exp(1j * angles)) + np.degrees(angles) + 180
    ) % 360 - 180
    assert np.median(np.abs(errors)) < 0.1
    assert np.abs(errors[2:-2]).max() < 3, "Half a step's turn, where only one side is known."
