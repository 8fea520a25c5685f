import io
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from xml.etree import ElementTree

import geopandas as gpd
import numpy as np
import openpyxl
import pandas as pd
import pyogrio
import pypdf
import pytest
import rasterio
import shapely
from PIL import Image

from benchmarks.simulation.aerial.files import CaptureMetadata, write_photo
from tests.files import GEOD, offset_lonlat
from tests.outputs import read_map_content, read_pdf
from wildsurvey.errors import SurveyError
from wildsurvey.review.population import estimate_population
from wildsurvey.workflows.covers import change_cover, read_logo
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.publishing import (
    SHARED_WRITERS,
    SHARING_GUIDE_FILE,
    WORKING_WRITERS,
    publish_survey,
)
from wildsurvey.workflows.reports.methods import list_limitations
from wildsurvey.workflows.reports.shared_maps import build_map_data, build_remote_camera_map_data
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.species import rename_species, set_species
from wildsurvey.workflows.surveys import change_settings, open_survey, set_area
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.years import set_typed_figures

PARK = '#Réserve "d\'en *haut*" </script> $x$ @a Ёлка'
SPECIES = "=Phoque <b>gris</b> & $1$ φώκια"
STRATUM = "{=1+1} l'étang"
SITE_LONLAT = (33.12137, -2.71863)


def build_survey(directory, pixels, lonlat=SITE_LONLAT):
    """Build a survey of one photo with 30 seals, and a camera trap among them,
    in a park of 12 km².
    """
    shot = CaptureMetadata(*lonlat, 28.4, taken=datetime(2026, 3, 4, 9))
    write_photo(directory / "card" / "DJI_0007.JPG", pixels, shot)
    survey = open_survey(directory / "survey", create=True)
    change_settings(survey, name="March", confidence=0.3, species=("seal",), method="total")
    add_imagery(survey, [directory / "card"])
    detect_animals(survey)
    rename_species(survey, "seal", SPECIES)
    set_species(survey, SPECIES, scientific="Halichoerus grypus")
    west, south = round(lonlat[0], 2), round(lonlat[1], 2)
    park = shapely.box(west - 0.0153, south - 0.0153, west + 0.0157, south + 0.0157)
    set_area(survey, gpd.GeoDataFrame({"name": [STRATUM]}, geometry=[park], crs="EPSG:4326"))
    change_cover(survey, park=PARK, logo_png=read_logo(directory / "card" / "DJI_0007.JPG"))
    visits = "".join(f"Camp,2026-03-0{day}T{day + 3:02}:00:00,fox,1\n" for day in range(1, 8))
    (directory / "records.csv").write_text(f"station,time,species,count\n{visits}")
    station_coordinates = ",".join(map(str, offset_lonlat(*lonlat, 0, 10)))
    (directory / "deployments.csv").write_text(
        f"station,longitude,latitude,start,end\nCamp,{station_coordinates},2026-03-01,2026-03-11\n"
    )
    for table in ("records.csv", "deployments.csv"):
        add_traps(survey, [directory / table])
    set_typed_figures(survey, [{"year": 2019, "species": SPECIES, "estimate": 90, "se": 10}])
    return survey


@pytest.fixture(scope="module")
def processed_survey(herd, tmp_path_factory):
    return build_survey(tmp_path_factory.mktemp("flown"), herd[0])


@pytest.fixture(scope="module")
def published_directory(processed_survey):
    publish_survey(processed_survey, processed_survey.directory.parent / "out")
    return processed_survey.directory.parent / "out"


@pytest.fixture(scope="module")
def exact_directory(processed_survey):
    publish_survey(
        processed_survey, processed_survey.directory.parent / "exact", SHARED_WRITERS, exact=True
    )
    return processed_survey.directory.parent / "exact"


def test_report_contains_methods_results_and_verbatim_names(published_directory, exact_directory):
    text = read_pdf(published_directory / "report.pdf")
    for expected in (
        PARK,
        f"{SPECIES} 30 unreviewed detections",
        "Flown 4 March 2026",
        "do not quote these figures",
        "The survey searched 1 photo. A pixel covers 4.0 cm",
        "a confidence of 0.3 or more, and found 30 animals",
        "Nobody has reviewed the detections.",
        "No species has two comparable estimates",
        "cells of 0.01°",
        "7 records from 1 station",
        "At 1 unbaited station, over 11 camera days:",
        "fox 7 1 63.6 -",
    ):
        assert expected.replace(" ", "") in text.replace(" ", "")
    assert re.search(r" 0 [\d.]+ k?m N ", text)  # The scale bar and the north arrow.
    assert "exact positions" not in text
    pages = pypdf.PdfReader(exact_directory / "exact-report.pdf").pages
    assert (
        read_pdf(exact_directory / "exact-report.pdf").count("Holds the exact positions")
        == len(pages) + 1
    )


def test_workbook_contains_values_and_no_formulas(processed_survey, published_directory):
    workbook = openpyxl.load_workbook(published_directory / "survey.xlsx")
    cells = [cell for sheet in workbook for row in sheet for cell in row]
    assert {SPECIES, STRATUM, PARK} <= {cell.value for cell in cells}
    assert {cell.data_type for cell in cells} == {"s", "n", "b"}
    sheets = pd.read_excel(published_directory / "survey.xlsx", None, engine="openpyxl")
    (seal_estimate,) = estimate_survey(processed_survey).estimates
    row = sheets["Estimates"].iloc[0]
    assert (row["species"], row["estimate"], row["basis"]) == (SPECIES, 30, "unreviewed")
    assert row["density_km2"] == pytest.approx(seal_estimate.density_km2)
    assert sheets["Years"]["estimate"].to_list() == [90]  # An unreviewed count has no trend.


def test_gis_files_are_readable_and_carry_exact_position_notice(
    processed_survey, published_directory
):
    expected_lonlat = load_results(processed_survey).animals[["longitude", "latitude"]].to_numpy()
    for path, layer, column in (
        ("detections.gpkg", "animals", "species"),
        ("shapefiles.zip", "animals", "species"),
        ("map.kmz", SPECIES, "Name"),
    ):
        animals = gpd.read_file(published_directory / path, layer=layer)
        assert set(animals[column]) == {SPECIES} and animals.crs.to_epsg() == 4326
        assert animals.get_coordinates().to_numpy() == pytest.approx(expected_lonlat, abs=1e-7)
    assert gpd.read_file(published_directory / "shapefiles.zip", layer="zones")[
        "name"
    ].to_list() == [STRATUM]
    with rasterio.open(published_directory / "density.tif") as raster:
        assert raster.descriptions == ("All species", SPECIES)
        cell_km2 = raster.res[0] ** 2 / 1e6
        assert np.nansum(raster.read(2)) * cell_km2 == pytest.approx(30, rel=0.1)
        notices = [raster.tags()["TIFFTAG_IMAGEDESCRIPTION"]]
    notices += [
        pyogrio.read_info(published_directory / "detections.gpkg", "boxes")["layer_metadata"][
            "DESCRIPTION"
        ],
        zipfile.ZipFile(published_directory / "shapefiles.zip").read("README.txt").decode(),
        zipfile.ZipFile(published_directory / "map.kmz").read("doc.kml").decode(),
        (published_directory / "animals.geojson").read_text("utf-8"),
    ]
    assert all("exact positions" in notice for notice in notices)
    shared_section, _, restricted_section = (
        (published_directory / SHARING_GUIDE_FILE).read_text().partition("exact positions")
    )
    assert (
        all(name in shared_section for name in SHARED_WRITERS) and "herds.csv" in restricted_section
    )
    assert {"audit-sample.zip", *(path.name for path in published_directory.iterdir())} > {
        *SHARED_WRITERS,
        *WORKING_WRITERS,
        "visits.csv",
    }
    assert gpd.read_file(published_directory / "detections.gpkg", layer="cameras")[
        "name"
    ].to_list() == ["Camp"]


def test_geopackage_has_style_for_every_layer(published_directory):
    with closing(sqlite3.connect(published_directory / "detections.gpkg")) as db:
        styles = dict(
            db.execute("SELECT f_table_name, styleQML FROM layer_styles WHERE useAsDefault")
        )
    assert {*styles, "layer_styles"} == set(
        pyogrio.list_layers(published_directory / "detections.gpkg")[:, 0]
    )
    categories = ElementTree.fromstring(styles["animals"]).iterfind(".//category")
    assert SPECIES in [category.get("value") for category in categories]


def test_kmz_overlays_cover_animal_positions(published_directory):
    with zipfile.ZipFile(published_directory / "map.kmz") as archive:
        root = ElementTree.fromstring(archive.read("doc.kml"))
        assert {element.text for element in root.iterfind(".//{*}href")} < set(archive.namelist())
    sides = ("west", "south", "east", "north")
    boxes = [
        shapely.box(*(float(box.findtext(f"{{*}}{side}")) for side in sides))
        for box in root.iterfind(".//{*}LatLonBox")
    ]
    assert (
        gpd.read_file(published_directory / "map.kmz", layer=SPECIES)
        .within(shapely.union_all(boxes))
        .all()
    )


def test_annotated_photo_has_box_around_each_animal(processed_survey, published_directory):
    with zipfile.ZipFile(published_directory / "annotated-photos.zip") as archive:
        assert archive.namelist() == ["1-DJI_0007.jpg", "README.txt"]
        photo = Image.open(io.BytesIO(archive.read("1-DJI_0007.jpg")))
    assert not photo.getexif()
    pixels, boxes = np.asarray(photo, int), load_results(processed_survey).detections
    edges = pixels[(boxes["y1"] - 2).astype(int), ((boxes["x1"] + boxes["x2"]) / 2).astype(int)]
    assert np.median(edges[:, 2] - edges[:, 0]) > 40  # Blue, on sand.


def test_darwin_core_uncertainty_around_cell_centre_covers_animals(
    processed_survey, published_directory, exact_directory
):
    row, fox = pd.read_csv(published_directory / "darwin-core.csv").itertuples()
    assert (fox.scientificName, fox.organismQuantity) == ("Vulpes vulpes", 7)
    assert (fox.eventDate, fox.decimalLongitude) == ("2026-03-01/2026-03-07", 33.125)
    assert (row.scientificName, row.vernacularName) == ("Halichoerus grypus", f"'{SPECIES}")
    assert (row.individualCount, row.eventDate, row.datasetName) == (30, "2026-03-04", PARK)
    assert (row.decimalLongitude, row.decimalLatitude) == (33.125, -2.715)
    distance_m = GEOD.inv(row.decimalLongitude, row.decimalLatitude, *SITE_LONLAT)[2]
    assert 500 < distance_m < row.coordinateUncertaintyInMeters == 941
    assert pd.read_csv(exact_directory / "exact-darwin-core.csv")["occurrenceID"].nunique() == 31


def find_location_leaks(path):
    """Return the coordinates within 30 m of `SITE_LONLAT`, and the identifying metadata, in a file
    or its embedded objects.
    """
    parts = [path.read_bytes()]
    if path.suffix == ".pdf":
        reader = pypdf.PdfReader(path)
        objects = [reader.get_object(number) for number in reader.xref[0]]
        parts = [str(pdf_object).encode() for pdf_object in objects] + [read_pdf(path).encode()]
        # Exclude drawing commands, which contain unrelated numbers.
        # test_shared_files_are_independent_of_position_within_cell covers them.
        parts += [
            stream.get_data()
            for stream in objects
            if hasattr(stream, "get_data")
            and "/Subtype" in stream
            and stream["/Subtype"] != "/Form"
        ]
    content = b" ".join(parts)
    numbers = np.array(re.findall(rb"\d+\.\d{3,}", content), float)
    is_near = np.abs(numbers[:, None] - np.abs(SITE_LONLAT)).min(axis=1, initial=1) < 3e-4
    return numbers[is_near].tolist() + re.findall(
        rb"Exif\0|GPSL|drone-dji|DJI_0007|eXIf|Camp\b", content
    )


def test_shared_files_contain_no_exact_positions(
    processed_survey, published_directory, exact_directory
):
    assert {
        name: find_location_leaks(published_directory / name)
        for name in (*SHARED_WRITERS, "survey.xlsx")
    } == {name: [] for name in (*SHARED_WRITERS, "survey.xlsx")}
    content = read_map_content(published_directory / "map.html")
    assert (content["overlays"], content["animals"], content["units"]["features"]) == ([], [[]], [])
    # Positive control: find_location_leaks detects positions in files that contain them.
    assert len(find_location_leaks(exact_directory / "exact-darwin-core.csv")) == 62
    assert len(find_location_leaks(exact_directory / "exact-map.html")) >= 60
    assert find_location_leaks(processed_survey.directory.parent / "card" / "DJI_0007.JPG")


def test_shared_files_are_independent_of_position_within_cell(herd, published_directory, tmp_path):
    moved_survey = build_survey(tmp_path, herd[0], offset_lonlat(*SITE_LONLAT, 90, 300))
    for path in publish_survey(moved_survey, tmp_path / "out", SHARED_WRITERS):
        assert path.read_bytes() == (published_directory / path.name).read_bytes(), path.name


def test_withheld_species_publishes_only_total_at_antimeridian(herd, tmp_path):
    survey = build_survey(tmp_path, herd[0], (179.99995, -16.8))
    publish_survey(survey, tmp_path, ["darwin-core.csv", "map.kmz", "density.tif", "map.png"])
    table = pd.read_csv(tmp_path / "darwin-core.csv")
    assert (
        set(table["decimalLongitude"].abs()) == {179.995} and table["individualCount"].sum() == 30
    )
    assert gpd.read_file(tmp_path / "map.kmz", layer=SPECIES).geometry.x.abs().max() <= 180
    change_cover(survey, withheld=["SEAL", "Fox"])  # The first is its former name.
    publish_survey(survey, tmp_path, ["darwin-core.csv", "map.html", "report.pdf"], exact=True)
    assert pd.read_csv(tmp_path / "darwin-core.csv").equals(table)
    assert pd.read_csv(tmp_path / "exact-darwin-core.csv").empty
    assert read_map_content(tmp_path / "exact-map.html")["animals"] == []
    text = read_pdf(tmp_path / "exact-report.pdf")
    assert f"{SPECIES} 30" in text and "Examples" not in text


@pytest.mark.parametrize(
    ("counts", "expected_note"),
    [
        ([3, 5, 0, 0], "The interval does not allow for the error of every stratum."),
        ([3, 5, 1, 4], ""),
        ([0, 0, 0, 0], "None were seen, but some may live in the part that was not searched."),
    ],
)
def test_limitations_redact_only_notes_that_name_strata(processed_survey, counts, expected_note):
    # The stratum N is a substring of "None were seen".
    units = pd.DataFrame({"stratum": ["N", "N", "Marsh", "Marsh"], "unit": list("abcd")})
    (estimate,) = estimate_population(
        units.assign(area_km2=1.0, species=SPECIES, count=counts),
        pd.DataFrame({"stratum": ["N", "Marsh"], "area_km2": 10.0, "units_total": np.nan}),
    )
    survey_estimate = replace(estimate_survey(processed_survey), headline=[estimate])
    full_notes, redacted_notes = (
        list_limitations(load_results(processed_survey), survey_estimate, withheld)
        for withheld in ((), {SPECIES})
    )
    assert ("Marsh" in " ".join(full_notes)) == (counts == [3, 5, 0, 0])
    assert "Marsh" not in " ".join(redacted_notes)
    species_notes = [note for note in redacted_notes if note.startswith(f"For {SPECIES}: ")]
    assert species_notes == [f"For {SPECIES}: {expected_note}"] * bool(expected_note)


@pytest.mark.parametrize("has_photo", [False, True])
def test_publish_survey_writes_files_without_georeferenced_imagery(
    survey, run_detection, herd, tmp_path, has_photo
):
    if has_photo:
        write_photo(tmp_path / "a.jpg", herd[0])
        run_detection(tmp_path / "a.jpg")
    written = {path.name for path in publish_survey(survey, tmp_path / "out")}
    assert {*SHARED_WRITERS, *WORKING_WRITERS} - written == {"density.tif", "audit-sample.zip"}
    expected = "seal 30" if has_photo else "No aerial imagery has been searched"
    assert expected in read_pdf(tmp_path / "out" / "report.pdf")


def test_distant_cameras_get_separate_map(processed_survey, tmp_path):
    survey = open_survey(shutil.copytree(processed_survey.directory, tmp_path / "copy"))
    (tmp_path / "d.csv").write_text(
        "station,longitude,latitude,start,end\nFar,19.8641,54.2122,2026-03-01,2026-03-11\n"
    )
    add_traps(survey, [tmp_path / "d.csv"])
    main_map, distant_map = (
        build_map(load_results(survey))
        for build_map in (build_map_data, build_remote_camera_map_data)
    )
    assert (main_map.cell_deg, main_map.cells["cameras"].sum()) == (0.01, 1)
    assert distant_map.cells[["longitude", "latitude"]].to_numpy().tolist() == [[19.865, 54.215]]


def test_invalid_publishing_options_report_cause(survey, tmp_path):
    (tmp_path / "logo.png").write_text("<svg/>")
    with pytest.raises(SurveyError, match=r"logo\.png cannot be read as a picture"):
        read_logo(tmp_path / "logo.png")
    with pytest.raises(SurveyError, match=r"no file 'report\.doc'"):
        publish_survey(survey, tmp_path, ["report.doc"])
    with pytest.raises(SurveyError, match="cell_deg cannot be -1"):
        change_cover(survey, cell_deg=-1)
