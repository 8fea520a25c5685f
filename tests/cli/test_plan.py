from pathlib import Path

import geopandas as gpd
import pytest
import shapely

from wildsurvey import resources
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import open_survey

ZONES_PATH = resources.SAMPLE / "zones.geojson"


@pytest.fixture
def run_plan(run_cli):
    return lambda *options: run_cli("plan", *options)


def test_plan_is_reproducible_with_seed_and_random_without(run_plan):
    exit_code, stdout, _ = run_plan(
        ZONES_PATH, "--spacing", 100, "--bearing", 90, "--out", "a", "--survey", "s"
    )
    seed = stdout.rpartition("Seed: ")[2].strip(".\n")
    run_plan(ZONES_PATH, "--spacing", 100, "--bearing", 90, "--out", "b", "--seed", seed)
    run_plan(ZONES_PATH, "--spacing", 100, "--bearing", 90, "--out", "c")
    first, repeated, other = (Path(name, "transects.geojson").read_text() for name in "abc")
    assert exit_code == 0 and first == repeated != other
    lines = gpd.read_file("a/transects.geojson")
    assert lines.within(gpd.read_file(ZONES_PATH).union_all().buffer(1e-6)).all()
    assert len(load_results(open_survey("s")).unit_shapes) == lines["transect"].nunique()


def test_plan_meets_target_precision_from_count_table(run_plan):
    rows = [
        f"{stratum},{unit},0.01,kob,{count}"
        for stratum in ("Floodplain", "Plains")
        for unit, count in enumerate((2, 9, 4))
    ]
    Path("u.csv").write_text("\n".join(["stratum,unit,area_km2,species,count", *rows]))
    Path("s.csv").write_text("stratum,area_km2\nFloodplain,0.19\nPlains,0.22\n")
    options = "--earlier u.csv --strata s.csv --precision 10 --bearing 90 --height 30 --camera p1"
    exit_code, stdout, stderr = run_plan(ZONES_PATH, "--out", "a", *options.split())
    assert (
        exit_code == 0
        and "SE of 10% of the estimate for kob" in stderr
        and "strip of 31 m" in stdout
    )


def test_invalid_plan_options_report_cause(run_plan):
    with pytest.warns(UserWarning, match="crs"):
        gpd.GeoDataFrame(geometry=[shapely.box(0, 0, 900, 900)]).to_file("bare.gpkg")
    for options, reason in (
        (("bare.gpkg", "--spacing", 100), "bare.gpkg: The shapes have no coordinate system"),
        ((ZONES_PATH,), "Give --spacing"),
        ((ZONES_PATH, "--spacing", 0), "spacing_m cannot be 0"),
        ((ZONES_PATH, "--spacing", "nan"), "spacing_m cannot be nan"),
        ((ZONES_PATH, "--spacing", 100, "--camera", "mavic"), "does not name one camera"),
        ((ZONES_PATH, "--spacing", 100, "--camera", "4000,3000,6,x"), "focal_mm cannot be x"),
    ):
        exit_code, _, stderr = run_plan(*options, "--out", "a")
        assert exit_code == 2 and reason in stderr and not Path("a").exists()
