import numpy as np
import pytest

from wildsurvey.imagery.metadata.gps_outliers import find_gps_outliers


def find_outlier_indices(east_m, seconds="steady"):
    east_m = np.array(east_m, float)
    if isinstance(seconds, str):
        seconds = 2.0 * np.arange(len(east_m)) if seconds == "steady" else np.nan * east_m
    positions = np.column_stack([33 + east_m / 111_320, np.zeros(len(east_m))])
    return np.flatnonzero(find_gps_outliers(positions, np.array(seconds, float))).tolist()


def make_line_positions(start_m=0, photo_count=20, **offsets_m):
    east_m = start_m + 20.0 * np.arange(photo_count)
    for name, offset_m in offsets_m.items():
        east_m[int(name[1:])] += offset_m
    return east_m.tolist()


@pytest.mark.parametrize("clock", ["steady", "none"])
@pytest.mark.parametrize("rows", [[0], [1], [7], [19], [7, 8], [5, 7], [7, 8, 9, 10]])
def test_gps_outliers_include_jumps_but_not_their_neighbours(rows, clock):
    assert (
        find_outlier_indices(make_line_positions(**{f"p{row}": 50_000 for row in rows}), clock)
        == rows
    )


def test_gps_outliers_include_jump_exceeding_aircraft_speed():
    assert find_outlier_indices(make_line_positions(p7=400)) == [7]


def test_gps_outliers_include_stale_initial_fix():
    assert find_outlier_indices([-9000] * 5 + make_line_positions()) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("row", [0, 1, 2])
def test_gps_outlier_is_detected_among_three_photos(row):
    assert find_outlier_indices(make_line_positions(photo_count=3, **{f"p{row}": 50_000})) == [row]


@pytest.mark.parametrize("clock", ["steady", "none"])
def test_gps_outliers_exclude_second_site(clock):
    assert find_outlier_indices(make_line_positions() + make_line_positions(30_000, 4), clock) == []


def test_gps_outliers_exclude_reachable_isolated_photo():
    assert find_outlier_indices([*make_line_positions(), 30_000], [*range(0, 40, 2), 3600]) == []


def test_gps_outliers_exclude_bursts_from_fast_aircraft():
    assert (
        find_outlier_indices(np.repeat(np.arange(6) * 6000, 3), np.repeat(np.arange(6) * 100, 3))
        == []
    )


def test_gps_outliers_exclude_interleaved_aircraft():
    assert (
        find_outlier_indices(
            np.column_stack([make_line_positions(), make_line_positions(5000)]).ravel(),
            np.arange(40),
        )
        == []
    )
