from datetime import datetime

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from affine import Affine

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from benchmarks.simulation.wildlife.herds import render_herd
from tests.files import UTM, UTM_TRANSFORM, offset_lonlat, write_raster
from wildsurvey import resources
from wildsurvey.errors import AreaError, SurveyError
from wildsurvey.species.species_list import Species
from wildsurvey.workflows.counts import estimate_from_tables
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.exporting import export_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings, set_area

# This height gives 4 cm per pixel for a 640 x 480 px photo (diagonal 800 px).
HEIGHT_M = round(0.04 * 24 * 800 / 43.267, 2)
PHOTO_KM2 = 640 * 480 * 0.04**2 / 1e6


@pytest.fixture
def pooled_species(survey):
    """Pool the model's classes, as these tests are about counts."""
    change_settings(survey, species=("animal",))


def write_transect_photos(directory, counts, origin=(33.0, -2.7)):
    """Write north-south transects of three photos each, with all of a transect's animals in its
    first photo.
    """
    for line, count in enumerate(counts):
        for frame in range(3):
            north = 30 * (2 - frame if line % 2 else frame)
            longitude, latitude = offset_lonlat(*offset_lonlat(*origin, 90, 100 * line), 0, north)
            pixels, _ = render_herd(640, 480, count * (frame == 0), "sheep", seed=3 * line + frame)
            write_photo(
                directory / f"{line}{frame}.jpg",
                pixels,
                CaptureMetadata(longitude, latitude, HEIGHT_M),
            )
    return directory


@pytest.mark.parametrize(
    "origin", [(33.0, -2.7), (179.9988, -16.8)], ids=["inland", "antimeridian"]
)
def test_sample_count_uses_transects_as_units(
    origin, pooled_species, run_detection, survey, tmp_path
):
    results = run_detection(write_transect_photos(tmp_path / "in", (2, 0, 7), origin))
    assert estimate_survey(survey).estimates == []
    set_area(survey, 90 * PHOTO_KM2)
    (estimate,) = estimate_survey(survey).estimates
    # Three of thirty units, with a mean of 3 and a variance of 13.
    assert results.units["unit"].to_list() == ["Transect 1", "Transect 2", "Transect 3"]
    assert (estimate.seen, estimate.strata[0].units) == (9, 3)
    assert (estimate.estimate, estimate.se) == pytest.approx(
        (90, 30 * (0.9 * 13 / 3) ** 0.5), rel=0.005
    )

    export_survey(survey, tmp_path / "out")
    (table_estimate,) = estimate_from_tables(
        tmp_path / "out/units.csv", tmp_path / "out/strata.csv"
    )
    assert table_estimate.upper == pytest.approx(estimate.upper)
    assert pd.read_csv(tmp_path / "out/detections.csv")["longitude"].abs().max() <= 180


def test_survey_area_smaller_than_covered_area_gives_no_estimate(run_detection, survey, tmp_path):
    set_area(survey, PHOTO_KM2)
    run_detection(write_transect_photos(tmp_path / "in", (2, 1)))
    survey_estimate = estimate_survey(survey)
    assert survey_estimate.estimates == [] and "is smaller than" in survey_estimate.notes[0]
    with pytest.raises(SurveyError, match="area_km2 cannot be -1"):
        set_area(survey, -1)


def test_photo_overlap_is_counted_once(pooled_species, herd, run_detection, survey, tmp_path):
    for index, left in enumerate((0, 192, 384)):
        shot = CaptureMetadata(*offset_lonlat(33.0, -2.7, 90, 0.04 * left), HEIGHT_M)
        write_photo(tmp_path / "in" / f"{index}.jpg", herd[0][144:624, left : left + 640], shot, 98)
    write_photo(tmp_path / "whole.jpg", herd[0][144:624], None, 98)
    results = run_detection(tmp_path / "in", tmp_path / "whole.jpg")
    is_from_flight, is_from_reference = (
        results.animals["longitude"].isna() == flag for flag in (False, True)
    )
    assert is_from_flight.sum() == is_from_reference.sum() < len(results.detections) / 2.5
    assert estimate_survey(survey).searched_km2 == pytest.approx(PHOTO_KM2 * 1024 / 640, rel=0.005)


def test_single_mosaic_is_not_extrapolated(pooled_species, herd, run_detection, survey, tmp_path):
    run_detection(write_raster(tmp_path / "m.tif", herd[0]))
    set_area(survey, 50.0)
    change_settings(survey, method="sample")
    survey_estimate = estimate_survey(survey)
    (estimate,) = survey_estimate.estimates
    assert (survey_estimate.method, estimate.seen, estimate.estimate, estimate.se) == (
        "total",
        30,
        30,
        None,
    )
    assert estimate.density_km2 == pytest.approx(30 / (1024 * 768 * 0.04**2 / 1e6), rel=0.005)
    assert "never scaled up" in survey_estimate.notes[0]


@pytest.mark.parametrize(("apart_px", "can_sample"), [(1024, False), (5000, True)])
def test_only_disjoint_mosaics_can_be_sample_blocks(
    apart_px, can_sample, herd, run_detection, survey, tmp_path
):
    write_raster(tmp_path / "in/a.tif", herd[0])
    write_raster(tmp_path / "in/b.tif", herd[0], UTM_TRANSFORM @ Affine.translation(apart_px, 0))
    assert len(run_detection(tmp_path / "in").animals) == 60
    survey_estimate = estimate_survey(survey)
    assert (survey_estimate.method, survey_estimate.can_sample) == ("total", can_sample)


def test_counts_are_split_by_zone(pooled_species, herd, run_detection, survey, tmp_path):
    results = run_detection(write_raster(tmp_path / "m.tif", herd[0]))
    edges = np.array([-100, 400, 800])
    boxes = shapely.box(
        500_000 + 0.04 * edges[:2], 9_699_000, 500_000 + 0.04 * edges[1:], 9_701_000
    )
    set_area(survey, gpd.GeoDataFrame({"name": ["West", "East"]}, geometry=boxes, crs=UTM))
    x = (results.animals["x1"] + results.animals["x2"]) / 2
    west, east, outside = np.histogram(x, [*edges, 2000])[0]
    survey_estimate = estimate_survey(survey)
    tallies = survey_estimate.tallies.set_index("zone")
    assert tallies["seen"].to_dict() == {
        "West": west,
        "East": east,
        "Outside the survey area": outside,
    }
    assert tallies.at["East", "searched_km2"] == pytest.approx(400 * 768 * 0.04**2 / 1e6, rel=0.005)
    assert survey_estimate.estimates[0].estimate == west + east


def test_unlisted_species_is_pooled_and_unsupported_species_is_noted(
    herd, run_detection, survey, tmp_path
):
    run_detection(write_raster(tmp_path / "m.tif", herd[0]))
    change_settings(survey, species=("Okapi", "Elephant"))
    survey_estimate = estimate_survey(survey)
    assert {estimate.species: estimate.seen for estimate in survey_estimate.estimates} == {
        "animal": 30,
        "Elephant": 0,
    }
    assert "does not know Okapi" in survey_estimate.notes[0]

    calf = Species(name="Calf", parent="Elephant")
    change_settings(survey, species=("Elephant", "Calf"), species_details=(calf,))
    estimates = estimate_survey(survey).estimates
    assert {estimate.species: estimate.seen for estimate in estimates}["Elephant"] == 0


@pytest.mark.parametrize("name", ["hillshade", "preview", "coarser"])
def test_auxiliary_raster_does_not_mask_orthomosaic(name, herd, run_detection, tmp_path):
    pixels, downscale_factor = {
        "hillshade": (np.full((768, 1024), 180, np.uint8), 1),
        "preview": (herd[0][::16, ::16], 16),
        "coarser": (np.full((384, 512, 3), 120, np.uint8), 2),
    }[name]
    write_raster(
        tmp_path / "in" / f"a-{name}.tif", pixels, UTM_TRANSFORM @ Affine.scale(downscale_factor)
    )
    write_raster(tmp_path / "in" / "ortho.tif", herd[0])
    assert len(run_detection(tmp_path / "in").animals) == 30


def test_thermal_photo_does_not_mask_paired_colour_photo(herd, run_detection, tmp_path):
    shot = CaptureMetadata(33, -2.7, 28.4)
    write_photo(tmp_path / "in" / "DJI_0001_T.JPG", np.full((512, 640, 3), 90, np.uint8), shot)
    write_photo(tmp_path / "in" / "DJI_0001_V.JPG", herd[0], shot)
    assert len(run_detection(tmp_path / "in").animals) == 30


def test_simultaneous_flights_form_separate_transects(run_detection, tmp_path):
    for line, frame in np.ndindex(2, 5):
        position = offset_lonlat(*offset_lonlat(33, -2.7, 90, 300 * line), 0, 30 * frame)
        shot = CaptureMetadata(*position, 5, taken=datetime(2026, 6, 1, 9, 0, 2 * frame + line))
        write_photo(
            tmp_path / "in" / f"{line}/{frame}.jpg", np.full((96, 128, 3), 90, np.uint8), shot
        )
    assert len(run_detection(tmp_path / "in").units) == 2


def test_set_area_reads_zones_from_exported_geopackage(herd, run_detection, survey, tmp_path):
    run_detection(write_raster(tmp_path / "m.tif", herd[0]))
    export_survey(survey, tmp_path)
    with pytest.raises(AreaError, match="several polygon layers: boxes, footprints"):
        set_area(survey, tmp_path / "detections.gpkg")
    set_area(survey, resources.SAMPLE / "zones.geojson")
    export_survey(survey, tmp_path)
    set_area(survey, tmp_path / "detections.gpkg")
    assert load_results(survey).zones["name"].to_list() == ["Floodplain", "Plains"]


def test_survey_without_detections_gives_zero_count(run_detection, survey, tmp_path):
    run_detection(write_raster(tmp_path / "m.tif", np.full((500, 500, 3), 120, np.uint8)))
    (estimate,) = estimate_survey(survey).estimates
    assert (estimate.species, estimate.seen, estimate.area_km2) == (
        "animal",
        0,
        pytest.approx(4e-4, rel=0.01),
    )
