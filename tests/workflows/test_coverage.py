import geopandas as gpd
import pandas as pd
import pytest
import shapely

from tests.hand_flights import add_photos, store_mock_detections, to_degrees
from wildsurvey.workflows.imagery.coverage import (
    build_track_lines,
    find_coverage_gaps,
    list_track_photos,
)
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import set_area

RING_M = [(-35, -25), (0, -25), (35, -25), (35, 0), (35, 25), (0, 25), (-35, 25), (-35, 0)]
"""110 m by 80 m, around a hole of 30 m by 20 m."""


def measure_gaps_m2(survey, zone_m=None):
    if zone_m:
        zone = shapely.box(*to_degrees(*zone_m[:2]), *to_degrees(*zone_m[2:]))
        set_area(survey, gpd.GeoDataFrame({"name": ["Zone"]}, geometry=[zone], crs=4326))
    return (1e6 * find_coverage_gaps(load_results(survey))["area_km2"]).to_list()


def test_gaps_include_holes_and_remainder_of_nearly_covered_zone(survey, tmp_path):
    add_photos(survey, tmp_path / "flight", RING_M)
    assert measure_gaps_m2(survey, (-50, -35, 60, 35)) == []
    store_mock_detections(survey, lambda number: [])
    assert measure_gaps_m2(survey) == pytest.approx([600, 350], rel=0.01)
    assert measure_gaps_m2(survey, (-50, -35, 300, 35)) == pytest.approx([600], rel=0.01)


def test_track_is_ordered_by_capture_time(survey, tmp_path):
    add_photos(survey, tmp_path / "flight", [(0, 0), (0, 20), (0, 40)], first_index=8)
    track = list_track_photos(load_results(survey))
    assert [path.stem for path in track["path"]] == ["8", "9", "10"]
    assert track["number"].to_list() == [1, 2, 3]


def test_track_splits_between_flights_and_at_excluded_photos():
    track = pd.DataFrame(
        {
            "flight": list("aaaaaaabbc"),
            "seconds": [0, 2, 4, 6, 8, 4000, 4002, None, None, 0],
            "left_out": [True, False, False, False, True, *[False] * 5],
            "longitude": range(10),
            "latitude": 0,
        }
    )
    lines = build_track_lines(track)
    assert [list(line.xy[0]) for line in lines.geometry] == [
        [0, 1], [1, 2, 3], [3, 4], [5, 6], [7, 8]
    ]  # fmt: skip
    assert lines["left_out"].to_list() == [True, False, True, False, False]
    assert build_track_lines(track[:0]).empty and build_track_lines(track[:1]).empty
