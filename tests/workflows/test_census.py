"""One survey holds one census, and a contiguous block of photos is a total count."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import numpy as np
import pytest
import rasterio
import shapely

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.files import write_raster
from tests.hand_flights import (
    add_photos,
    build_herd_survey,
    get_herd_detections,
    store_mock_detections,
    to_degrees,
)
from wildsurvey.detection.tiles import DetectionResult
from wildsurvey.store import runs
from wildsurvey.values import Detections
from wildsurvey.workflows.census.splitting import create_census_survey, select_other_censuses
from wildsurvey.workflows.census.summed_counts import get_summed_count_note
from wildsurvey.workflows.census.validation import MixedCensusError
from wildsurvey.workflows.covers import find_survey_dates
from wildsurvey.workflows.freezing import freeze_result, recompute
from wildsurvey.workflows.imagery.uploads import add_uploads
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.summaries.sampling_frame import build_sampling_frame
from wildsurvey.workflows.surveys import change_settings, create_survey, set_area
from wildsurvey.workflows.units import list_units
from wildsurvey.workflows.years import list_linked_surveys


def write_dated_photos(directory, *days):
    """Write one photo for each ISO date in `days`, and return `directory`."""
    for index, day in enumerate(days):
        capture_time = datetime.fromisoformat(day) + timedelta(hours=9, seconds=index)
        pixels = np.random.default_rng(int(capture_time.timestamp())).integers(
            0, 255, (48, 64, 3), "u1"
        )
        metadata = CaptureMetadata(*to_degrees(0, 30 * index), 30, taken=capture_time)
        write_photo(directory / f"{day}-{index}.jpg", pixels, metadata)
    return directory


def count_images(survey):
    return len(load_results(survey).images)


def test_add_imagery_rejects_two_seasons_and_stores_nothing(survey, tmp_path):
    first = write_dated_photos(tmp_path / "a", "2025-10-14", "2025-10-15")
    second = write_dated_photos(tmp_path / "b", "2026-10-14", "2026-10-14")
    with pytest.raises(MixedCensusError, match="its own survey") as error:
        add_imagery(survey, [first, second])
    assert f"14 October 2025 to 15 October 2025: 2 images ({first})" in str(error.value)
    assert count_images(survey) == 0


def test_add_imagery_rejects_dated_mosaic_of_another_season(survey, tmp_path):
    def write_mosaic(value, **tags):
        path = write_raster(tmp_path / f"{value}.tif", np.full((40, 40, 3), value, np.uint8))
        with rasterio.open(path, "r+") as mosaic:
            mosaic.update_tags(**tags)
        return path

    add_imagery(survey, [write_mosaic(80, TIFFTAG_DATETIME="2026:02:01 09:30:00+00:00")])
    add_imagery(survey, [write_mosaic(90), write_dated_photos(tmp_path / "dry", "2026-02-03")])
    with pytest.raises(MixedCensusError, match="20 August 2026: 1 image"):
        add_imagery(survey, [write_mosaic(100, TIFFTAG_DATETIME="2026:08:20 10:00:00")])
    assert count_images(survey) == 3


def test_add_imagery_rejects_later_season_and_keeps_results(survey, tmp_path):
    add_imagery(survey, [write_dated_photos(tmp_path / "dry", "2026-02-01")])
    results = load_results(survey)
    with pytest.raises(MixedCensusError, match="the census that this survey holds"):
        add_imagery(survey, [write_dated_photos(tmp_path / "wet", "2026-05-01")])
    assert load_results(survey) is results


def test_add_imagery_accepts_consecutive_days_and_weather_delay(survey, tmp_path):
    for day in ("2026-12-30", "2026-12-31", "2027-01-01", "2027-01-12"):
        add_imagery(survey, [write_dated_photos(tmp_path / day, day)])
    assert find_survey_dates(load_results(survey)) == (date(2026, 12, 30), date(2027, 1, 12))


def test_add_imagery_rejects_weekly_flights_over_several_months(survey, tmp_path):
    days = [str(date(2026, 3, 1) + timedelta(weeks=week)) for week in range(12)]
    with pytest.raises(MixedCensusError):
        add_imagery(survey, [write_dated_photos(tmp_path, *days)])


def test_one_census_merges_seasons_once_and_reports_both_dates(survey, tmp_path):
    directory = write_dated_photos(tmp_path / "a", "2025-10-14", "2026-10-14")
    add_imagery(survey, [directory], one_census=True)
    add_imagery(survey, [directory, write_dated_photos(tmp_path / "b", "2026-10-15")])
    assert find_survey_dates(load_results(survey)) == (date(2025, 10, 14), date(2026, 10, 15))
    with pytest.raises(MixedCensusError, match="3 separate censuses"):
        add_imagery(survey, [write_dated_photos(tmp_path / "c", "2027-10-14")])


def test_survey_dates_ignore_reset_camera_clock(survey, tmp_path):
    directory = write_dated_photos(tmp_path, "2015-01-01", "2015-01-01", "2026-10-14")
    add_imagery(survey, [directory], one_census=True)
    assert find_survey_dates(load_results(survey)) == (date(2026, 10, 14),) * 2


def test_create_census_survey_moves_uploads_and_links_surveys(survey):
    batch = write_dated_photos(survey.uploads / "batch", "2025-10-14", "2026-10-14", "2026-10-14")
    (batch / ".new").touch()
    (batch / "notes.md").write_text("A sidecar file")
    set_area(survey, 12.0)
    with pytest.raises(MixedCensusError) as error:
        add_uploads(survey)
    (earlier_census,) = select_other_censuses(error.value.censuses)
    earlier_survey = create_census_survey(survey, earlier_census)
    assert add_uploads(survey).added == 2
    results = load_results(earlier_survey)
    assert (results.settings.name, results.settings.area_km2) == ("Test park (14 October 2025)", 12)
    (path,) = results.images["path"]
    assert path.is_relative_to(earlier_survey.uploads) and path.with_name("notes.md").is_file()
    assert list_linked_surveys(survey) == [earlier_survey]
    assert list_linked_surveys(earlier_survey) == [survey]


def fly_lines(survey, directory, line_count, spacing_m):
    """Store lines of five photos, 40 m wide, in a survey area of 1 km². The first has one cow."""
    centres_m = [
        (spacing_m * line, 20 * (4 - row if line % 2 else row))
        for line, row in np.ndindex(line_count, 5)
    ]
    add_photos(survey, directory, centres_m)
    set_area(survey, 1.0)
    return store_mock_detections(survey, lambda index: [(60, 250, 0.9)] * (index == 0))


@pytest.mark.parametrize(("line_count", "surveyed_m2"), [(1, 40 * 110), (3, 90 * 110)])
def test_block_frozen_by_first_release_recomputes_as_sample(
    survey, tmp_path, line_count, surveyed_m2
):
    fly_lines(survey, tmp_path, line_count, 25)
    frozen = freeze_result(survey, "Block")
    assert recompute(frozen).estimate.estimates[0].estimate == 1
    legacy = replace(frozen, record=frozen.record.model_copy(update={"estimator": 1}))
    (estimate,) = recompute(legacy).estimate.estimates
    assert estimate.estimate == pytest.approx(1e6 / surveyed_m2, rel=0.01)
    assert estimate.strata[0].units == line_count


@pytest.mark.parametrize(
    ("line_count", "spacing_m", "expected_method", "expected_photo_counts"),
    [(3, 25, "total", [15]), (1, 25, "total", [5]), (3, 100, "sample", [5, 5, 5])],
)
def test_contiguous_photos_are_a_total_count(
    survey, tmp_path, line_count, spacing_m, expected_method, expected_photo_counts
):
    results = fly_lines(survey, tmp_path, line_count, spacing_m)
    assert list_units(results)["photos"].to_list() == expected_photo_counts
    for requested_method in (None, "sample"):
        change_settings(survey, method=requested_method)
        sampling_frame = build_sampling_frame(load_results(survey))
        (effort,) = sampling_frame.design.efforts
        assert sampling_frame.method == expected_method
        assert (effort.expansion_factor == 1) == (expected_method == "total")


def test_real_mapping_flight_is_a_total_count(survey, shared_data):
    add_imagery(survey, [shared_data / "flights" / "dji-park"])
    set_area(survey, 1.0)
    with survey.connect() as db:
        run = runs.resume_or_start_run(db, "mock", load_results(survey).model, 0.1)
        for image_id, info in load_results(survey).images["info"].items():
            detections = Detections(np.empty((0, 4)), np.empty(0), np.empty(0, int))
            result = DetectionResult(detections, shapely.box(0, 0, info.width, info.height))
            runs.save_image_detections(db, run, image_id, result)
    results = load_results(survey)
    sampling_frame = build_sampling_frame(results)
    assert results.photo_units[results.photo_units != ""].nunique() == 3
    assert (sampling_frame.method, sampling_frame.can_sample) == ("total", False)
    assert "never scaled up" in sampling_frame.notes[0]


def test_photos_without_position_are_reported_as_summed(survey, tmp_path):
    assert get_summed_count_note(build_herd_survey(survey, tmp_path / "placed")) is None
    for index in (7, 8):
        write_photo(tmp_path / "bare" / f"{index}.jpg", np.full((300, 400, 3), index, "u1"), None)
    bare_survey = create_survey("No GPS")
    add_imagery(bare_survey, [tmp_path / "bare"])
    results = store_mock_detections(bare_survey, lambda _: get_herd_detections(0))
    assert len(results.animals) == 12
    assert "2 images with no position or height are summed" in get_summed_count_note(results)
