"""Shared outputs disclose no position finer than their grid."""

from dataclasses import replace
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from affine import Affine

from tests.files import UTM, write_raster
from tests.hand_flights import HEIGHT_PX, WIDTH_PX, build_herd_survey, store_mock_detections
from tests.outputs import read_map_content, read_pdf
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.covers import change_cover
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.estimating import SurveyNote, estimate_results
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.publishing import SHARED_WRITERS, publish_survey, render_output
from wildsurvey.workflows.reports import disclosure
from wildsurvey.workflows.reports.disclosure import disclose_estimate
from wildsurvey.workflows.reports.shared_maps import build_map_data
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide, finish_tiles
from wildsurvey.workflows.species import rename_species, set_species
from wildsurvey.workflows.surveys import change_settings, open_survey, set_area
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.species_names import edit_species_list

CELL_DEG = 0.01
COLONY_DETECTIONS = [(x, y, 0.9) for x in (20, 150, 280, 380) for y in (20, 150, 280)]


def build_mosaic_survey(
    directory, corners_m, zones=None, pixel_m=(0.55, 0.48), detections=COLONY_DETECTIONS
):
    """Build a survey with a mosaic at each north-west UTM corner. The first has `detections`."""
    survey = open_survey(directory / "survey", create=True)
    for index, (east_m, north_m) in enumerate(corners_m):
        pixels = np.full((HEIGHT_PX, WIDTH_PX, 3), 90 + index, np.uint8)
        transform = Affine(pixel_m[0], 0, east_m, 0, -pixel_m[1], north_m)
        write_raster(directory / "mosaics" / f"{index}.tif", pixels, transform)
    add_imagery(survey, [directory / "mosaics"])
    store_mock_detections(survey, lambda index: [] if index else detections)
    set_area(survey, zones)
    return survey


def locate_corner_m(centre_lonlat):
    """Return the north-west UTM corner of a mosaic of 220 by 144 m with this centre."""
    centre = gpd.GeoSeries([shapely.Point(centre_lonlat)], crs=4326).to_crs(UTM)[0]
    return centre.x - 110, centre.y + 72


def render_shared_files(survey, names=("map.html", "darwin-core.csv")):
    """Return the content of the files in `names`, and the text of the report."""
    (report_path,) = publish_survey(survey, survey.directory.parent / "out", ["report.pdf"])
    contents = {name: render_output(survey, name) for name in names}
    return contents | {"report.pdf": read_pdf(report_path)}


def build_zones(**shapes):
    return gpd.GeoDataFrame({"name": list(shapes)}, geometry=list(shapes.values()), crs=4326)


def review_completely(survey):
    """Confirm every detection and search every tile, which makes the count fit to quote."""
    decide(results := load_results(survey), results.animals.index, "confirmed")
    draw_check(survey, 0)
    audit = read_check(load_results(survey))
    finish_tiles(audit, range(len(audit.stored.tiles)))


def test_export_with_colony_zone_on_park_edge_has_only_grid_coordinates(tmp_path):
    zones = Path(__file__).parent / "fixtures" / "edge-zone.geojson"
    survey = build_mosaic_survey(tmp_path, [(700_000, 9_750_000)], zones, (0.64, 0.48))
    assert len(publish_survey(survey, tmp_path / "out", SHARED_WRITERS)) == 4
    content = read_map_content(tmp_path / "out" / "map.html")
    assert [zone["properties"]["name"] for zone in content["zones"]["features"]] == ["Park"]
    features = content["zones"]["features"] + content["cells"]["features"]
    coordinates = gpd.GeoDataFrame.from_features(features).get_coordinates().to_numpy()
    coordinates = np.vstack([coordinates, content["bounds"]]) / CELL_DEG
    assert coordinates == pytest.approx(coordinates.round(), abs=1e-6)
    assert content["species"][0]["seen"] == 12
    assert "searched_km2" not in content["cells"]["features"][0]["properties"]


def test_three_mosaics_give_same_files_with_colony_on_grid_corner_or_inside_cell(tmp_path):
    other_corners_m = [locate_corner_m((33.0 + east, -2.6999)) for east in (0.0045, 0.0088)]
    on_corner, inside_cell = (
        build_mosaic_survey(tmp_path / name, [locate_corner_m(centre), *other_corners_m])
        for name, centre in {"a": (33.0002, -2.6999), "b": (33.006, -2.694)}.items()
    )
    assert render_shared_files(on_corner) == render_shared_files(inside_cell)


@pytest.mark.parametrize("seed", range(4))
def test_shared_files_are_independent_of_colony_position_within_cell(seed, tmp_path):
    rng = np.random.default_rng(seed)
    outline = np.add((33, -2.7), rng.uniform(-0.04, 0.04, (8, 2)))
    park = shapely.multipoints(outline).convex_hull
    anchor = shapely.get_coordinates(park.centroid if seed == 0 else park)[0]
    cell_corner = np.floor(anchor / CELL_DEG) * CELL_DEG
    names = ("map.html", "darwin-core.csv", *(["map.png"] if seed == 1 else []))
    outputs = []
    for index, position in enumerate([rng.choice([0.002, 0.998], 2), rng.uniform(0, 1, 2)]):
        east_m, north_m = locate_corner_m(cell_corner + CELL_DEG * position)
        colony_m = shapely.box(east_m, north_m - 144, east_m + 220, north_m)
        colony = gpd.GeoSeries([colony_m], crs=UTM).to_crs(4326)[0]
        zones = build_zones(Park=park, Colony=colony)
        survey = build_mosaic_survey(tmp_path / str(index), [(east_m, north_m)], zones)
        outputs.append(render_shared_files(survey, names))
    assert outputs[0] == outputs[1] and b"cattle,present,12," in outputs[0]["darwin-core.csv"]


@pytest.mark.parametrize(
    ("layout", "eastings_deg"),
    [
        ("zone on park edge", (33.0045, 33.0085)),
        ("mosaic on park edge", (33.0015, 33.00403)),
        ("mosaic on stratum boundary", (33.0015, 33.0053)),
    ],
)
def test_report_is_independent_of_overlap_with_boundary(layout, eastings_deg, tmp_path):
    outputs = []
    for east_deg in eastings_deg:
        east_m, north_m = locate_corner_m((east_deg, -2.695))
        colony_m = shapely.box(east_m, north_m - 144, east_m + 220, north_m)
        zones = {"Park": shapely.box(32.95, -2.75, 33.005, -2.65)}
        if layout == "zone on park edge":
            zones["Colony"] = gpd.GeoSeries([colony_m], crs=UTM).to_crs(4326)[0]
        elif layout == "mosaic on stratum boundary":
            zones["Buffer"] = shapely.box(33.005, -2.75, 33.05, -2.65)
        directory = tmp_path / str(east_deg)
        survey = build_mosaic_survey(directory, [(east_m, north_m)], build_zones(**zones))
        review_completely(survey)
        outputs.append(render_shared_files(survey))
    assert outputs[0] == outputs[1]
    assert "cattle All 12 12 0 0% 12 to 12 -" in outputs[0]["report.pdf"]
    results = load_results(survey)
    assert disclose_estimate(results, build_map_data(results, exact=True)).has_areas


def test_notes_are_redacted_by_type_whatever_their_text(tmp_path, monkeypatch):
    zones = Path(__file__).parent / "fixtures" / "edge-zone.geojson"
    survey = build_mosaic_survey(tmp_path, [(700_000, 9_750_000)], zones, (0.64, 0.48))
    results = load_results(survey)
    notes = [
        SurveyNote("general", "Images not searched yet: 1."),
        SurveyNote("coverage", "40% of Roost is covered."),
        SurveyNote("unsurveyed strata", "Roost has no imagery."),
    ]
    survey_estimate = replace(estimate_results(results), typed_notes=notes)
    monkeypatch.setattr(disclosure, "estimate_results", lambda _: survey_estimate)
    assert disclose_estimate(results, build_map_data(results)).survey_estimate.notes == [
        "Images not searched yet: 1.",
        "Some strata were not searched, and are missing from the estimates.",
    ]


def test_report_withholds_strata_of_herd_in_divided_cell_of_large_mosaic(tmp_path):
    zones = build_zones(
        West=shapely.box(32.95, -2.75, 33.005, -2.65), East=shapely.box(33.005, -2.75, 33.05, -2.65)
    )
    texts = []
    for herd_x_px in (190, 240, 30):  # In each part of the divided cell, then in another cell.
        corners_m = [locate_corner_m((32.987, -2.68))]
        survey = build_mosaic_survey(
            tmp_path / str(herd_x_px),
            corners_m,
            zones,
            (10, 10),
            [(herd_x_px, 170 + index, 0.9) for index in range(3)],
        )
        review_completely(survey)
        texts.append(render_shared_files(survey, ())["report.pdf"])
    assert texts[0] == texts[1] and "Strata are withheld for cattle" in texts[0]
    assert "Sampling intensity" in texts[0] and "West 3 0 0% 3 to 3" in texts[2]


def test_unnamed_animals_are_withheld_with_any_species(survey, tmp_path):
    change_settings(survey, species=("fur seal", "sheep"), method="total")
    assert set(build_herd_survey(survey, tmp_path / "flight").animals["species"]) == {"animal"}
    assert b"animal,present,6" in render_output(survey, "darwin-core.csv")
    change_cover(survey, withheld=["fur seal"])
    publish_survey(survey, tmp_path / "out", ["darwin-core.csv", "map.html", "report.pdf"])
    assert pd.read_csv(tmp_path / "out" / "darwin-core.csv").empty
    assert read_map_content(tmp_path / "out" / "map.html")["species"] == []
    assert "Examples" not in read_pdf(tmp_path / "out" / "report.pdf")


def test_renamed_species_stays_withheld_when_its_old_name_is_reused(survey, tmp_path):
    change_settings(survey, species=("cattle",))
    build_herd_survey(survey, tmp_path / "flight")
    change_cover(survey, withheld=["cattle"])
    rename_species(survey, "cattle", "rhino")
    set_species(survey, "cattle")
    assert b"present" not in render_output(survey, "darwin-core.csv")


def import_trap_species(survey, directory, name):
    """Import a positioned station with one visit by `name` and one by a fox."""
    (directory / "deployments.csv").write_text("station,latitude,longitude\nFord,-2.1,34.1\n")
    (directory / "records.csv").write_text(
        f"station,time,species\nFord,2025-06-13 22:00,{name}\nFord,2025-06-14 22:00,fox\n"
    )
    add_traps(survey, [directory / "deployments.csv", directory / "records.csv"])


@pytest.mark.parametrize("trap_name", ["Roe_deer.", "Capreolus capreolus", "deer"])
def test_withheld_species_is_matched_under_its_other_trap_names(survey, tmp_path, trap_name):
    change_settings(survey, species=("roe deer",))
    change_cover(survey, withheld=["roe deer"])
    import_trap_species(survey, tmp_path, trap_name)
    assert build_map_data(load_results(survey)).visits["species"].tolist() == ["fox"]


def test_renamed_trap_species_stays_withheld(survey, tmp_path):
    import_trap_species(survey, tmp_path, "BRH")
    change_cover(survey, withheld=["BRH"])
    edit_species_list(survey, [("BRH", "black rhino", ""), ("fox", "fox", "")])
    assert build_map_data(load_results(survey)).visits["species"].tolist() == ["fox"]
    change_cover(survey, withheld=[])
    change_cover(survey, withheld=["BRH"])
    assert build_map_data(load_results(survey)).visits["species"].tolist() == ["fox"]


def test_darwin_core_has_scientific_names_of_built_in_species_and_classes(survey, tmp_path):
    change_settings(survey, species=("cattle", "sheep", "snark"))
    set_species(survey, "lamb", parent="sheep")
    build_herd_survey(survey, tmp_path / "flight")
    for index, name in enumerate(("sheep", "lamb", "snark")):
        decide(results := load_results(survey), results.animals.index[[index]], "confirmed", name)
    table = pd.read_csv(*publish_survey(survey, tmp_path, ["darwin-core.csv"]))
    assert table.set_index("vernacularName")["scientificName"].to_dict() == {
        "cattle": "Bos taurus",
        "sheep": "Ovis aries",
        "lamb": "Ovis aries",
        "snark": "Animalia",
    }
