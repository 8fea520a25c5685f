"""GIS layers carry the same counts and estimates as the exported tables."""

import zipfile

import geopandas as gpd
import pandas as pd
import pytest

from tests.audited_surveys import complete_audit
from wildsurvey.estimation.intervals import StratumEstimate
from wildsurvey.workflows.publishing import publish_survey
from wildsurvey.workflows.reports.result_layers import (
    _sum_strata,
    build_unit_layer,
    build_zone_layer,
    shorten_field_names,
)
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.species import rename_species
from wildsurvey.workflows.surveys import change_settings, set_area

LAYER_FILES = ["detections.gpkg", "shapefiles.zip", "zones.geojson", "units.geojson"]


def test_layers_match_tables_in_every_format(reviewer, tmp_path):
    complete_audit(reviewer)
    names = [*LAYER_FILES, "estimates.csv", "units.csv", "herds.csv"]
    publish_survey(reviewer.survey, tmp_path, names)
    zones, units, animals = (
        gpd.read_file(tmp_path / "detections.gpkg", layer=name)
        for name in ("zones", "units", "animals")
    )
    estimates = pd.read_csv(tmp_path / "estimates.csv").query("species == 'cattle'")
    estimates = estimates.set_index("stratum").loc[zones["name"]]
    assert set(zones["cattle_status"]) == {"estimate"}
    for name in ("seen", "estimate", "se", "lower", "upper"):
        assert zones[f"cattle_{name}"].to_list() == pytest.approx(list(estimates[name]), abs=0.06)

    counts = pd.read_csv(tmp_path / "units.csv").query("species == 'cattle'").set_index("unit")
    units = units.set_index("unit")
    assert units["cattle_seen"].to_dict() == counts["count"].to_dict()
    assert units["stratum"].to_dict() == counts["stratum"].to_dict()
    cattle = animals[animals["species"] == "cattle"]
    assert cattle["unit"].value_counts().to_dict() == counts["count"].to_dict()
    assert units["cattle_confirmed"].sum() == (cattle["review"] == "confirmed").sum() > 0
    herds = pd.read_csv(tmp_path / "herds.csv").set_index(["herd", "species"])
    assert animals.groupby(["herd", "species"]).size().to_dict() == herds["size"].to_dict()
    images = load_results(reviewer.survey).images.set_index("source")
    times = (pd.to_datetime(animals["time"]) - pd.Timestamp(0)).dt.total_seconds()
    assert times.to_list() == (animals["source"].map(images["seconds"]) // 1).to_list()

    with zipfile.ZipFile(tmp_path / "shapefiles.zip") as archive:
        full_names = pd.read_csv(archive.open("fields.csv"), index_col="field")["full_name"]
    shapefile = gpd.read_file(tmp_path / "shapefiles.zip", layer="zones")
    for layer in (shapefile.rename(columns=full_names), gpd.read_file(tmp_path / "zones.geojson")):
        assert list(layer) == list(zones)
        assert layer["cattle_upper"].to_list() == pytest.approx(zones["cattle_upper"].to_list())
    assert "sheep_seen" in gpd.read_file(tmp_path / "units.geojson")


def test_zone_layer_has_no_scaled_figure_for_unreviewed_detections(reviewer):
    results = load_results(reviewer.survey)
    zones = build_zone_layer(results)
    assert set(zones["cattle_status"]) == {"unreviewed"}
    assert zones["cattle_seen"].sum() == (results.animals["species"] == "cattle").sum()
    assert zones.filter(regex="_(estimate|se|lower|upper|density)$").isna().all(axis=None)


@pytest.mark.parametrize("method", ["sample", "total"])
def test_unit_layer_counts_every_animal_without_survey_area(method, reviewer):
    set_area(reviewer.survey, None)
    change_settings(reviewer.survey, method=method)
    rename_species(reviewer.survey, "sheep", "Cattle!")
    results = load_results(reviewer.survey)
    units = build_unit_layer(results)
    assert units[["cattle_seen", "cattle2_seen"]].sum().to_list() == list(
        results.animals["species"].value_counts()
    )


def test_sum_strata_adds_margins_in_quadrature():
    common_fields = {"seen": 1, "known": 1, "density_km2": 0, "units": 2, "note": "", "stratum": ""}
    common_fields |= {"sampled_km2": 1, "in_full": False, "area_km2": 5}
    strata = [
        StratumEstimate(estimate=100, se=3, lower=94, upper=109, **common_fields),
        StratumEstimate(estimate=50, se=4, lower=42, upper=62, **common_fields),
        StratumEstimate(estimate=0, **common_fields),
    ]
    assert _sum_strata(strata) == pytest.approx([150, 5, 140, 165, 10])


def test_shorten_field_names_gives_unique_ascii_names():
    prefixes = ("zebra_foal", "zebra", "éland", "象", "斑马")
    names = [f"{prefix}_{suffix}" for prefix in prefixes for suffix in ("se", "confirmed")]
    short_names = shorten_field_names(["area_km2", "animal_id", *names])
    assert list(short_names) == names
    assert list(short_names.values())[::2] == [
        "zebr2_se",
        "zebra_se",
        "eland_se",
        "sp_se",
        "sp2_se",
    ]
    assert short_names["zebra_confirmed"] == "zebra_conf"
