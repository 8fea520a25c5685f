"""The Python API's handling of a single value, or another container, where it takes a list."""

from pathlib import Path

import pandas as pd
import pytest

from tests.files import write_raster
from wildsurvey.errors import SurveyError, TableError
from wildsurvey.workflows.counts import estimate_from_tables
from wildsurvey.workflows.flights import read_flight_details, set_details
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.planning import make_design
from wildsurvey.workflows.surveys import change_settings, create_survey, read_settings
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.years import link_surveys, read_other_years, set_typed_figures


@pytest.mark.parametrize("path_type", [str, Path])
def test_single_path_is_not_split_into_characters(survey, herd, tmp_path, monkeypatch, path_type):
    directory = tmp_path / "field"
    for name in ("a.tif", "b.tif"):
        write_raster(directory / name, herd[0][:64, :64] + (name == "a.tif"))
        (directory / name).with_suffix(".csv").write_text(
            f"station,time,species\n{name},2025-06-01 22:00,fox\n"
        )
    monkeypatch.chdir(directory)
    reports = add_imagery(survey, path_type("a.tif")), add_traps(survey, path_type("a.csv"))
    assert [(report.added, report.skipped) for report in reports] == [(1, []), (1, [])]


def test_set_details_rejects_unknown_flight(survey):
    with pytest.raises(SurveyError, match="no flight 'Monday'"):
        set_details(survey, "Monday", height_m=90)
    assert read_flight_details(survey) == {}


def test_other_years_accept_data_frame_and_single_survey(survey):
    table = pd.DataFrame({"year": [2019, 2020], "species": "kob", "estimate": 50, "se": [4, None]})
    set_typed_figures(survey, table)
    link_surveys(survey, other_survey := create_survey("Last year"))
    other_years = read_other_years(survey)
    assert [entry.se for entry in other_years.typed] == [4, None]
    assert list(other_years.linked) == [str(other_survey.directory)]


def test_other_years_accept_directory_and_reject_single_mapping(survey):
    link_surveys(survey, directory := str(create_survey("Last year").directory))
    assert list(read_other_years(survey).linked) == [directory]
    with pytest.raises(TableError, match="list of mappings"):
        set_typed_figures(survey, {"year": 2019, "species": "kob", "estimate": 5})


def test_estimate_from_tables_rejects_availability_without_se(tmp_path):
    (tmp_path / "units.csv").write_text("unit,area_km2,kob\n1,2,3\n")
    (tmp_path / "strata.csv").write_text("stratum,area_km2\nA,10\n")
    with pytest.raises(TableError, match="availability of 'kob' must be"):
        estimate_from_tables(
            tmp_path / "units.csv", tmp_path / "strata.csv", availability={"kob": 0.8}
        )


def test_change_settings_strips_species_names(survey):
    change_settings(survey, species=["kob", " zebra "])
    assert read_settings(survey).species == ("kob", "zebra")


def test_stratum_spacing_is_matched_ignoring_case():
    design = make_design(spacing_m=200, stratum_spacings_m={"plains": 100})
    assert (design.get_spacing_m("Plains"), design.get_spacing_m("Coast")) == (100, 200)
