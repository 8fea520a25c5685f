"""A survey from commit 142298c keeps its results, whichever detector is now built in."""

import io
import json
import math
import shutil
from collections import Counter
from dataclasses import replace

import geopandas as gpd
import pandas as pd
import pytest
import shapely

from tests.release.pinned import EXPECTED, FIXTURES, assert_json_contains, copy_survey
from wildsurvey.store.matches import invalidate_matching
from wildsurvey.workflows.archiving import unpack_survey
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.exporting import export_survey
from wildsurvey.workflows.freezing import open_frozen_result, recompute
from wildsurvey.workflows.imagery import matching
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.planning import make_design, read_design
from wildsurvey.workflows.publishing import publish_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey
from wildsurvey.workflows.traps.results import load_study

TABLE_NAMES = [name for name in EXPECTED["exported_files"] if name.endswith(".csv")]
GEOPACKAGE_LAYERS = "detections boxes animals footprints units zones transects missed cameras"
VECTOR_LAYERS = [(f"{name}.geojson", None) for name in ("animals", "footprints", "units")]
VECTOR_LAYERS += [("detections.gpkg", layer) for layer in GEOPACKAGE_LAYERS.split()]


@pytest.fixture(scope="module", params=["directory", "archive"])
def survey_directory(request, tmp_path_factory):
    """Return a copy of the released survey. Tests share it, so they must not modify it."""
    directory = tmp_path_factory.mktemp("released") / "survey"
    if request.param == "archive":
        unpack_survey(shutil.copy(FIXTURES / "survey.zip", directory.parent), directory)
        return directory
    return copy_survey(directory)


@pytest.fixture(scope="module")
def export_directory(survey_directory):
    directory = survey_directory.parent / "exports"
    vector_files = {file_name for file_name, _ in VECTOR_LAYERS}
    file_names = [*TABLE_NAMES, *vector_files, *EXPECTED["sheet_names"]]
    publish_survey(open_survey(survey_directory), directory, file_names)
    return directory


def assert_table_contains(actual, expected):
    """Assert the same rows in every column of `expected`. `actual` may have additional columns."""
    pd.testing.assert_frame_equal(actual[expected.columns], expected, rtol=1e-9, atol=1e-9)


def assert_csv_matches_release(path):
    actual, expected = pd.read_csv(path), pd.read_csv(FIXTURES / "expected" / path.name)
    if path.name == "estimates.csv":
        expected["se"] = expected["se"].fillna(actual["se"])
        # The allowance for few herds divides a lower margin's limit by at most 1.5.
        lower_ratios = (actual["lower"] / expected["lower"]).dropna()
        assert lower_ratios.between(1 / 1.5, 1).all()
        expected = expected.drop(columns=["lower", "upper"])
    if path.name == "darwin-core.csv":
        # Built-in species now have scientific names, and a small zone no longer widens the patch.
        expected.loc[expected["vernacularName"] == "sheep", "scientificName"] = "Ovis aries"
        expected = expected.replace({"coordinateUncertaintyInMeters": {314: 251}})
        expected = expected.replace({"dataGeneralizations": {"° ": " degrees "}}, regex=True)
    assert_table_contains(actual, expected)


def remove_revised_statistics(record):
    """Return a released estimate without the values that the current estimator changes.

    These are the limits, whose allowances for few and undetected herds now follow the evidence, and
    an SE that the release could not give. A frozen result keeps all of them.
    """
    revised_keys = {"lower", "upper"} | ({"se", "sources"} if record["se"] is None else set())
    record = {key: value for key, value in record.items() if key not in revised_keys}
    if record.get("sources"):
        record["sources"] = {k: v for k, v in record["sources"].items() if k != "untraced"}
    if "strata" in record:
        record["strata"] = list(map(remove_revised_statistics, record["strata"]))
    return record


def assert_estimate_command_matches_release(survey_directory, run_command):
    estimates = json.loads(run_command("estimate", survey_directory, "--json", "--totals"))
    assert_json_contains(estimates, list(map(remove_revised_statistics, EXPECTED["estimates"])))


def assert_frozen_result_matches_release(survey_directory, run_command):
    frozen_directory = survey_directory / EXPECTED["frozen_directory"]
    assert recompute(open_frozen_result(frozen_directory)).same
    estimates = json.loads(run_command("estimate", frozen_directory, "--json", "--totals"))
    assert_json_contains(estimates, EXPECTED["estimates"])


def test_load_results_returns_released_images_and_counts(survey_directory):
    results = load_results(open_survey(survey_directory))
    assert results.images.set_index("source")["content_id"].to_dict() == EXPECTED["content_ids"]
    assert all(path.is_file() for path in results.images["path"])
    assert all(path.is_relative_to(survey_directory) for path in results.images["path"])
    assert results.images["searched"].all()
    assert len(results.detections) == EXPECTED["detection_count"]
    assert results.animals["species"].value_counts().to_dict() == EXPECTED["animal_counts"]


def test_read_check_returns_released_audit(survey_directory):
    audit = read_check(load_results(open_survey(survey_directory)))
    assert audit is not None
    assert audit.stage == EXPECTED["audit"]["stage"]
    assert audit.detections_done == EXPECTED["audit"]["detections_done"]
    assert audit.tiles_done == EXPECTED["audit"]["tiles_done"]
    assert audit.queue.index.tolist() == EXPECTED["audit"]["detection_ids"]


def test_estimate_command_returns_released_estimates(survey_directory, run_command):
    assert_estimate_command_matches_release(survey_directory, run_command)


def test_frozen_result_recomputes_to_released_estimates(survey_directory, run_command):
    assert_frozen_result_matches_release(survey_directory, run_command)


def test_read_design_returns_released_plan(survey_directory):
    expected_design = make_design(spacing_m=26.6, seed=0, bearing_deg=0, height_m=15)
    assert read_design(open_survey(survey_directory)) == expected_design


def test_load_study_returns_released_visit_counts(survey_directory):
    study = load_study(open_survey(survey_directory))
    for gap_minutes, expected_count in EXPECTED["visit_counts_by_gap_minutes"].items():
        assert len(study.find_visits(gap_minutes=int(gap_minutes))) == expected_count


@pytest.mark.parametrize("file_name", TABLE_NAMES)
def test_exported_table_matches_release(file_name, export_directory):
    assert_csv_matches_release(export_directory / file_name)


@pytest.mark.parametrize(("file_name", "layer"), VECTOR_LAYERS)
def test_exported_layer_matches_release(file_name, layer, export_directory):
    actual = gpd.read_file(export_directory / file_name, layer=layer)
    stem = f"{file_name}-{layer}" if layer else file_name
    expected = pd.read_csv(FIXTURES / "expected" / "layers" / f"{stem}.csv")
    expected_geometries = gpd.GeoSeries.from_wkt(expected.pop("geometry"), crs="EPSG:4326")
    # A round trip through CSV gives both tables the same dtypes and missing values.
    attributes_csv = actual.drop(columns="geometry").to_csv(index=False)
    assert_table_contains(pd.read_csv(io.StringIO(attributes_csv)), expected)
    assert actual.crs == "EPSG:4326"
    assert actual.geom_type.tolist() == expected_geometries.geom_type.tolist()
    distances_deg = shapely.hausdorff_distance(actual.geometry.values, expected_geometries.values)
    assert distances_deg.max() < 2e-8


def test_exported_workbooks_keep_released_sheets_and_earlier_year(export_directory):
    workbooks = {
        file_name: pd.read_excel(export_directory / file_name, sheet_name=None, engine="openpyxl")
        for file_name in EXPECTED["sheet_names"]
    }
    for file_name, sheet_names in EXPECTED["sheet_names"].items():
        assert workbooks[file_name].keys() >= set(sheet_names)
    earlier_year = workbooks["survey.xlsx"]["Years"].iloc[0][["year", "species", "estimate", "se"]]
    assert earlier_year.tolist() == [2020, "buffalo", 300, 40]


def test_detect_animals_keeps_decisions_and_frozen_result(tmp_path, monkeypatch, run_command):
    survey_directory = copy_survey(tmp_path / "survey")
    survey = open_survey(survey_directory)
    # Copying changes modification times, so add the imagery again, as `wildsurvey detect` does.
    monkeypatch.chdir(survey_directory)
    report = add_imagery(survey, ["imagery"])
    assert (report.added, report.detached, report.skipped) == (0, 0, [])
    confirmed_before = load_results(survey).animals.query("review == 'confirmed'")

    assert detect_animals(survey) == []

    results = load_results(survey)
    assert results.images["searched"].all()
    export_survey(survey, tmp_path / "exports", ["decisions.csv"])
    assert_csv_matches_release(tmp_path / "exports" / "decisions.csv")
    confirmed_after = results.animals.query("review == 'confirmed'")
    assert Counter(confirmed_after["species"]) == Counter(confirmed_before["species"])
    assert_frozen_result_matches_release(survey_directory, run_command)


def test_detect_animals_keeps_released_results_if_no_image_is_readable(tmp_path, run_command):
    survey_directory = copy_survey(tmp_path / "survey")
    shutil.rmtree(survey_directory / "imagery")
    assert len(detect_animals(open_survey(survey_directory))) == len(EXPECTED["content_ids"])
    assert_estimate_command_matches_release(survey_directory, run_command)


def test_matching_with_other_rounding_keeps_released_audit(tmp_path, monkeypatch):
    register_photos = matching.register_photos

    def register_with_other_rounding(*arguments):
        registration = register_photos(*arguments)
        for image_id, placement in registration.placements.items():
            matrix = tuple(math.nextafter(value, math.inf) for value in placement.matrix)
            registration.placements[image_id] = replace(placement, matrix=matrix)
        return registration

    monkeypatch.setattr(matching, "register_photos", register_with_other_rounding)
    survey = open_survey(copy_survey(tmp_path / "survey"))
    with survey.connect() as db, db:
        invalidate_matching(db)
    matching.match_animals(survey)
    assert estimate_survey(survey).basis == "corrected"
