"""Every command, option, file, column and Python name in the docs at commit 142298c still exists.

The lists are literal, so that a change to the docs cannot change what is tested.
"""

import importlib
import json
import re

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
from affine import Affine

from tests.files import write_dataset, write_raster
from tests.release.pinned import copy_survey
from wildsurvey.errors import WildSurveyError
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.flights import set_details
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings, open_survey
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study

OPTIONS_BY_COMMAND = {
    "app": "--port --no-browser --team --root --certificate",
    "check": "--draw",
    "detect": """
        --out --model --confidence --species --scale --scheduler --height --focal-length
        --sensor-width --focal-35mm --tilt --facing --strip --log --clock-offset --terrain
        --take-off --datum-offset --all-flights --clear-details --trust-gps --override""",
    "detectors": "--add --rename --name --export --out",
    "estimate": """
        --strata --json --totals --zones --area-km2 --units --method --height-error --successive
        --availability --column --species-columns --sheet --strata-sheet""",
    "evaluate": "--model --split --confidence --backend --mistakes --json --traps",
    "export": """
        --out --only --exact --park --by --logo --date --grid --withhold --photos --compare
        --years""",
    "freeze": "--name",
    "labels": "--out --form",
    "pack": "--out --no-imagery",
    "plan": """
        --out --spacing --bearing --seed --camera --height --overlap --speed --battery --past-edge
        --inside --earlier --strata --species --precision --survey""",
    "relink": "",
    "species": "--scientific --class-of --rename --merge-into --remove",
    "teach": "--minutes --name",
    "train": "--out --from --minutes --size --batch --resolution-cm --traps",
    "traps": """
        --out --gap --download-model --download-megadetector --model --dates --species-folders
        --no-species-folders --time-zone --all --scheduler""",
    "unpack": "--out",
}
CHOICES_BY_OPTION = {
    ("evaluate", "--backend"): "auto openvino torch",
    ("labels", "--form"): "yolo voc coco points",
    ("train", "--size"): "nano paper",
    ("traps", "--dates"): "day-first month-first",
}
FUNCTIONS_BY_MODULE = {
    "archiving": "pack_survey unpack_survey",
    "checking": "read_check",
    "comparing": "compare_years",
    "counts": "estimate_from_tables",
    "covers": "change_cover",
    "datasets": "export_dataset",
    "detecting": "detect_animals",
    "detectors": "export_detector import_detector",
    "drawing": "draw_check",
    "estimating": "estimate_survey",
    "exporting": "export_survey",
    "flights": "set_details",
    "freezing": "freeze_result recompute",
    "importing": "add_imagery",
    "models": "train_model evaluate_model",
    "planning": "make_design plan_flight export_plan adopt_plan",
    "publishing": "publish_survey",
    "regrouping": "split_views join_animals",
    "relinking": "find_imagery",
    "results": "load_results",
    "reviewing": "decide add_animals finish_tiles",
    "scaling": "choose_scale",
    "species": "set_species",
    "surveys": "open_survey change_settings set_area",
    "teaching": "teach_survey",
    "traps.exporting": "export_traps",
    "traps.importing": "add_traps",
    "traps.results": "load_study",
    "traps.searching": "find_trap_animals",
    "units": "set_units move_photos",
    "years": "link_surveys set_typed_figures",
}
SHARED_FILES = "report.pdf map.html map.png darwin-core.csv"
WORKING_FILES = """
    which-files-to-share.txt survey.xlsx detections.gpkg map.kmz shapefiles.zip density.tif
    annotated-photos.zip detections.csv animals.geojson footprints.geojson units.geojson
    estimates.csv tallies.csv units.csv strata.csv decisions.csv herds.csv records.csv visits.csv
    deployments.csv abundance.csv histories.csv history_effort.csv traps.xlsx camtrap-dp.zip"""
DETECTION_COLUMNS = "source species confidence x1 y1 x2 y2 longitude latitude animal_id review"
COLUMNS_BY_FILE = {
    "abundance.csv": "species baited stations camera_days visits rai lower upper",
    "animals.geojson": "zone views",
    "darwin-core.csv": "coordinateUncertaintyInMeters dataGeneralizations",
    "deployments.csv": "station deployment latitude longitude start end outages baited time_zone",
    "detections.csv": DETECTION_COLUMNS,
    "detections.gpkg": DETECTION_COLUMNS,
    "estimates.csv": "level basis",
    "footprints.geojson": "source unit",
    "records.csv": "source station time species count confidence deployment reviewed",
    "strata.csv": "stratum area_km2 units_total basis",
    "tallies.csv": "basis",
    "units.csv": "stratum unit area_km2 species count basis",
    "units.geojson": "area_km2",
    "visits.csv": "station species start end records group_size minutes reviewed",
}
FLIGHT_FILES = "transects.geojson transects.kml transects.gpx waypoints.csv"
WAYPOINT_COLUMNS = """
    latitude longitude height_m heading_deg speed_m_s photo_step_m photos waypoint transect
    stratum"""
EVALUATION_FIELDS = """
    precision recall f1 confidence f1_any_species animals detections true_positives count_error
    map50 map50_95 false_per_true false_per_megapixel best_confidence calibration_error by_species
    by_source by_size confusion on_ground curves faults"""


def assert_names_present(expected_names, actual_names):
    """Assert that `actual_names` has each of the whitespace-separated `expected_names`."""
    assert set(expected_names.split()) - set(actual_names) == set()


def list_file_names(directory):
    return [path.name for path in directory.iterdir()]


@pytest.fixture(scope="module")
def survey_directory(tmp_path_factory):
    return copy_survey(tmp_path_factory.mktemp("released") / "survey")


@pytest.fixture(scope="module")
def export_directory(survey_directory, run_command):
    run_command("export", survey_directory, "--out", survey_directory.parent / "exports")
    return survey_directory.parent / "exports"


@pytest.mark.parametrize("command", OPTIONS_BY_COMMAND)
def test_command_has_documented_options(command, run_command):
    help_text = run_command(command, "--help")
    assert f"wildsurvey {command}" in help_text
    # Read the option column only, because descriptions mention other options.
    declarations = re.findall(r"^  (-\S+(?: \S+)*)", help_text, re.MULTILINE)
    assert_names_present(
        OPTIONS_BY_COMMAND[command], re.findall(r"--[\w-]+", " ".join(declarations))
    )


@pytest.mark.parametrize(("command", "option"), CHOICES_BY_OPTION)
def test_option_has_documented_choices(command, option, run_command):
    (choices,) = re.findall(rf"^  {option} (\S+)", run_command(command, "--help"), re.MULTILINE)
    assert_names_present(CHOICES_BY_OPTION[command, option], re.findall(r"[\w-]+", choices))


@pytest.mark.parametrize("module_name", FUNCTIONS_BY_MODULE)
def test_workflow_module_has_documented_functions(module_name):
    module = importlib.import_module(f"wildsurvey.workflows.{module_name}")
    for function_name in FUNCTIONS_BY_MODULE[module_name].split():
        assert callable(getattr(module, function_name))


def test_export_command_writes_documented_files(export_directory):
    assert_names_present(f"{SHARED_FILES} {WORKING_FILES}", list_file_names(export_directory))
    layer_names = gpd.list_layers(export_directory / "detections.gpkg")["name"]
    assert_names_present("detections boxes animals footprints units zones", layer_names)


def test_export_command_prefixes_exact_files(survey_directory, tmp_path, run_command):
    options = ["--out", tmp_path / "exports", "--only", "darwin-core.csv", "--exact"]
    run_command("export", survey_directory, *options)
    assert list_file_names(tmp_path / "exports") == ["exact-darwin-core.csv"]


@pytest.mark.parametrize("file_name", COLUMNS_BY_FILE)
def test_exported_file_has_documented_columns(file_name, export_directory):
    path = export_directory / file_name
    layer = "detections" if path.suffix == ".gpkg" else None
    table = pd.read_csv(path) if path.suffix == ".csv" else gpd.read_file(path, layer=layer)
    assert_names_present(COLUMNS_BY_FILE[file_name], table.columns)


@pytest.mark.parametrize("method", ["total", "sample"])
def test_estimate_command_accepts_documented_method(method, tmp_path, run_command):
    survey_directory = copy_survey(tmp_path / "survey")
    estimates = json.loads(run_command("estimate", survey_directory, "--method", method, "--json"))
    (buffalo,) = (estimate for estimate in estimates if estimate["species"] == "buffalo")
    # Only a sample count is scaled up, here by a factor of 8.
    assert (buffalo["estimate"] > 2 * buffalo["seen"]) == (method == "sample")


def test_traps_command_writes_documented_files(survey_directory, tmp_path, run_command):
    run_command("traps", survey_directory / "traps", "--out", tmp_path / "survey")
    assert_names_present("records.csv visits.csv", list_file_names(tmp_path / "survey"))


def test_plan_command_writes_documented_files(export_directory, tmp_path, run_command):
    options = ["--spacing", 20, "--seed", 0, "--out", tmp_path / "plan"]
    run_command("plan", export_directory / "detections.gpkg", *options)
    assert_names_present(FLIGHT_FILES, list_file_names(tmp_path / "plan"))
    assert_names_present(WAYPOINT_COLUMNS, pd.read_csv(tmp_path / "plan" / "waypoints.csv").columns)


def test_evaluate_command_prints_documented_fields(model_directory, tmp_path, run_command):
    dataset_path = write_dataset(tmp_path / "dataset")
    scores = json.loads(run_command("evaluate", dataset_path, "--model", model_directory, "--json"))
    assert_names_present(EVALUATION_FIELDS, scores)


def test_python_results_have_documented_attributes(survey_directory):
    survey = open_survey(survey_directory)
    assert isinstance(load_results(survey).animals, pd.DataFrame)
    result = estimate_survey(survey).estimates[0]
    assert result.species == "buffalo"
    assert result.lower < result.estimate < result.upper
    study = load_study(survey)
    assert not study.find_visits(gap_minutes=30).empty
    assert not study.abundance.empty


def test_python_functions_accept_documented_keywords(survey_directory, tmp_path):
    survey = open_survey(tmp_path / "survey", create=True)
    report = add_imagery(survey, [survey_directory / "imagery" / "flight"])
    assert report.skipped + add_traps(survey, [survey_directory / "traps"]).skipped == []
    change_settings(survey, species=("seal", "sheep"))
    track_path = tmp_path / "geo.txt"
    track_path.write_text("EPSG:4326\nDJI_0001.JPG 34.8 -2.3\n")
    terrain_path = write_raster(
        tmp_path / "terrain.tif",
        np.full((4, 4), 1000, np.float32),
        Affine(0.01, 0, 34.78, 0, -0.01, -2.28),
        "EPSG:4326",
    )
    for details in (
        {"height_m": 90, "tilt_deg": 45, "strip_m": 200},
        *({"facing": side} for side in ("left", "right", "forward", "back")),
        {"focal_mm": 8.8, "sensor_width_mm": 13.2},
        {"focal_35mm": 24},
        {"logs": [track_path], "clock_offset_s": 12},
        {"terrain": terrain_path, "take_off": (34.8, -2.3), "datum_offset_m": 5},
    ):
        set_details(survey, report.flights, **details)
    # Unknown keywords are rejected, so the calls above show that each keyword is recognised.
    with pytest.raises(WildSurveyError):
        set_details(survey, report.flights, unknown_keyword=1)
    with pytest.raises(WildSurveyError):
        change_settings(survey, unknown_keyword=1)
