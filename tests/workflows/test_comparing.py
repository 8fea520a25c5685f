import shutil
from datetime import date

import numpy as np
import pandas as pd
import pytest
from affine import Affine

from benchmarks.true_boxes import store_boxes
from tests.files import UTM_TRANSFORM, write_raster
from wildsurvey import resources
from wildsurvey.errors import TableError
from wildsurvey.estimation.annual_estimates import AnnualEstimate, AnnualStratumEstimate
from wildsurvey.estimation.annual_tables import MANUAL_COLUMNS
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.store.documents import write_document
from wildsurvey.workflows.archiving import pack_survey, unpack_survey
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.comparing import compare_years, format_comparison_warnings, tabulate_years
from wildsurvey.workflows.covers import change_cover, read_report_settings
from wildsurvey.workflows.detectors import find_survey_model
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide, finish_tiles
from wildsurvey.workflows.species import rename_species
from wildsurvey.workflows.surveys import change_settings, create_survey, read_settings
from wildsurvey.workflows.years import (
    OtherYears,
    copy_settings_to_next_survey,
    link_surveys,
    read_other_years,
    refresh_linked_estimates,
    set_typed_figures,
)


def compare_manual_estimates(survey, *rows):
    keys = ("year", "estimate", "se", "area_km2")
    set_typed_figures(survey, [dict(zip(keys, row, strict=False), species="kob") for row in rows])
    (history,) = compare_years(load_results(survey))
    return history.verdict, " ".join(history.conclusions + history.cautions)


@pytest.mark.parametrize(
    ("rows", "verdict", "expected_text"),
    [
        ([(2020, 1000, 30), (2022, 880, 40)], "A real decline", "95% CI -21% to -2%"),
        ([(2020, 1000, 30), (2022, 950, 40)], "No clear change", "140 animals (14%) or more"),
        ([(2022, 1500, 30), (2020, 1000, 40)], "A real increase", "1,000 in 2020 to 1,500 in 2022"),
        ([(2020, 100, 60), (2022, 50, 40)], "No clear change", "even the loss of every animal"),
        ([(2020, 100, 6), (2022, 90, 8)], "No clear change", "95% CI -28% to +10%"),
        ([(2020, 60, 0), (2022, 50, 0)], "A real decline", "complete counts"),
        ([(2020, 0), (2022, 50, 4)], "Cannot be tested", "no telling that from chance"),
        ([(2020, 900, 9, 100), (2022, 450, 9, 50)], "Not comparable", "only a change of area"),
        ([(2020, 100, 1), (2021, 90, 1), (2022, 81, 1)], "A real decline", "-10.0% a year"),
        ([(2020, 100, 5), (2021, 200, 9), (2022, 100, 5)], "No steady trend", "go up and down"),
        ([(2020, 100, 5), (2021, 30, 2), (2024, 40, 2)], "A real decline", "more than chance"),
        ([(2018, 90, 9), (2019, 99, 9), (2020, 95, 9), (2021, 0, 0)], "A real decline", "-100%"),
    ],
)
def test_compare_years_gives_expected_verdict_and_explanation(survey, rows, verdict, expected_text):
    actual_verdict, explanation = compare_manual_estimates(survey, *rows)
    assert actual_verdict == verdict and expected_text in explanation


def test_compare_years_uses_common_strata_when_areas_differ(survey):
    north = [AnnualStratumEstimate("North", 50, estimate, 20, 9) for estimate in (400, 410)]
    common = {"species": "kob", "se": 40, "basis": "corrected"}
    both_strata = (north[0], AnnualStratumEstimate("South", 50, 600, 35, 9))
    yearly_estimates = (
        AnnualEstimate(year=2020.2, estimate=1000, area_km2=100, parts=both_strata, **common),
        AnnualEstimate(year=2021.7, estimate=410, area_km2=50, parts=north[1:], **common),
    )
    write_document(survey, OtherYears(carried=yearly_estimates))
    (history,) = compare_years(load_results(survey))
    assert (history.verdict, history.change.size) == ("No clear change", 10)
    assert "all cover (North)" in history.conclusions[0] and "seasons" in history.cautions[0]


def test_historical_estimates_table_is_parsed_and_validated(survey, tmp_path):
    path = tmp_path / "old.csv"
    path.write_text(
        "Kob\nYear;Species;Estimate;Lower;Upper\n2015;Kob;4200;3000,8;5399,2\n2019;kob;3100;;\n"
    )
    set_typed_figures(survey, path)
    (history,) = compare_years(load_results(survey))
    assert history.table["se"].round().fillna(0).to_list() == [612, 0]
    for row, expected_error in (
        ("19;kob;5;;", "year cannot be 19"),
        ("2020;kob;;;", "estimate is missing"),
        ("2020;kob;5;6;7", "The estimate must lie between"),
        ("2020;kob;5;4;", "Give both limits"),
        ("2019;KOB;5;;", "Kob already has a figure for 2019"),
    ):
        (tmp_path / "bad.csv").write_text(f"{path.read_text()}{row}\n")
        with pytest.raises(TableError, match=f"bad.csv, row 5: {expected_error}"):
            set_typed_figures(survey, tmp_path / "bad.csv")


def test_historical_estimates_table_accepts_header_aliases(survey, tmp_path):
    (tmp_path / "old.csv").write_text(
        "Year,Common name,Population estimate,Std. error,Lower 95% CL,Upper 95% CL,Area (km²)\n"
        "2015,kob,4200,610,3000,5400,830\n"
    )
    set_typed_figures(survey, tmp_path / "old.csv")
    (estimate,) = read_other_years(survey).typed
    assert [getattr(estimate, column) for column in MANUAL_COLUMNS] == [
        2015,
        "kob",
        4200,
        610,
        3000,
        5400,
        830,
    ]


def test_new_survey_inherits_nothing_from_simulated_survey(survey):
    change_settings(survey, simulated=True)
    change_cover(survey, cell_deg=0.002)
    copy_settings_to_next_survey(survey, next_survey := create_survey("Real park"))
    assert (read_report_settings(next_survey).cell_deg, read_other_years(next_survey).linked) == (
        None,
        {},
    )


def test_verdict_covers_whole_series_and_names_its_years(survey):
    compare_manual_estimates(survey, (2019, 1900, 200), (2025, 590, 110), (2026, 623, 90))
    (history,) = compare_years(load_results(survey))
    assert history.headline == "A real decline, 2019\N{EN DASH}2026"
    assert history.direction == "decline" and not history.change.is_significant
    assert history.conclusions[0].startswith("From 1,900 in 2019 to 623 in 2026 (-67%)")


def test_verdict_names_only_years_that_it_tests(survey):
    _, explanation = compare_manual_estimates(survey, (2001, 5000), (2020, 900, 9), (2022, 900, 9))
    (history,) = compare_years(load_results(survey))
    assert history.year_range == (2020, 2022) and "no SE or confidence limits" in explanation


def test_decline_never_exceeds_earlier_population(survey):
    _, explanation = compare_manual_estimates(survey, (2025, 673, 260), (2026, 400, 115))
    (history,) = compare_years(load_results(survey))
    assert history.change.lower == -673 and "95% CI -78% to +157%" in explanation


@pytest.mark.parametrize(
    ("text", "expected"),
    [("1,900", 1900), ("1 900", 1900), ("1,900.5", 1900.5), ("19,5", 19.5), (" 1900 ", 1900)],
)
def test_typed_figures_accept_separators(survey, text, expected):
    set_typed_figures(survey, [{"year": "2019", "species": "kob", "estimate": text, "se": " "}])
    assert [(entry.estimate, entry.se) for entry in read_other_years(survey).typed] == [
        (expected, None)
    ]


@pytest.mark.parametrize(("text", "cause"), [("1.900", "1.9 or 1900"), ("many", "not a number")])
def test_typed_figures_reject_ambiguous_numbers(survey, text, cause):
    with pytest.raises(TableError, match=f"Row 1: estimate is '{text}', which .* {cause}"):
        set_typed_figures(survey, [{"year": 2019, "species": "kob", "estimate": text}])


def test_unnamed_animals_and_stored_unreviewed_figures_have_no_trend(survey):
    carried = [
        AnnualEstimate(year=year, species=species, estimate=50, se=5, basis=basis)
        for species, basis in (("animal", "corrected"), ("kob", "unreviewed"))
        for year in (2020, 2021)
    ]
    write_document(survey, OtherYears(carried=carried))
    assert compare_years(load_results(survey)) == []
    assert len(tabulate_years(load_results(survey))) == 4


def count_block(survey, directory, year, animal_count, offset_px=0, is_audited=True):
    """Store a total count of seals in a mosaic that is `offset_px` east of the default position.

    The audit confirms every detection, and finds no missed animal.
    """
    transform = UTM_TRANSFORM @ Affine.translation(offset_px, 0)
    pixels = np.full((1024, 1024, 3), year % 256, np.uint8)
    path = write_raster(directory / f"{year}.tif", pixels, transform)
    add_imagery(survey, [path])
    change_cover(survey, surveyed_on=date(year, 5, 1))
    corners = np.array([divmod(index, 10) for index in range(animal_count)]) * 100 + 20
    boxes = pd.DataFrame(np.hstack([corners, corners + 40]), columns=BOX_COLUMNS)
    store_boxes(survey, boxes.assign(path=path, species="seal"))
    match_animals(survey)
    if is_audited:
        draw_check(survey, seed=0)
        audit = read_check(load_results(survey))
        decide(audit.results, audit.queue.index, "confirmed", check=audit)
        finish_tiles(audit, audit.stored.tiles.index)
    return survey


def list_estimates(survey):
    histories = compare_years(load_results(survey))
    return {history.species: history.table["estimate"].to_list() for history in histories}


@pytest.mark.parametrize(("offset_px", "is_comparable"), [(20, True), (300, False), (1024, False)])
def test_comparison_requires_shared_ground(survey, tmp_path, offset_px, is_comparable):
    earlier_survey = count_block(create_survey("Earlier"), tmp_path, 2025, 50)
    link_surveys(count_block(survey, tmp_path, 2026, 20, offset_px), [earlier_survey])
    (history,) = compare_years(load_results(survey))
    assert history.verdict == ("A real decline" if is_comparable else "Not comparable")
    assert ("from 50 in 2025 to 20" in history.conclusions[0].lower()) == is_comparable
    assert history.table["same_area"].to_list() == [is_comparable, True]


def test_typed_figure_does_not_join_surveys_of_different_ground(survey):
    common = {"species": "kob", "se": 10, "basis": "corrected", "area_km2": 1}
    carried = [
        AnnualEstimate(year=2020, estimate=900, bounds=(0, 0, 1, 1), **common),
        AnnualEstimate(year=2021, estimate=300, bounds=(1, 0, 2, 1), **common),
    ]
    write_document(survey, OtherYears(carried=carried))
    verdict, explanation = compare_manual_estimates(survey, (2022, 300, 10))
    assert verdict == "No clear change" and "another area are left out" in explanation


def test_unreviewed_survey_is_left_out_of_trend_with_warning(survey, tmp_path):
    count_block(survey, tmp_path, 2026, 30, is_audited=False)
    set_typed_figures(survey, [{"year": 2010, "species": "seal", "estimate": 90, "se": 5}])
    assert list_estimates(survey) == {}
    assert "left out for seal" in format_comparison_warnings(load_results(survey), [])


def test_next_survey_uses_detector_stored_in_unpacked_survey(survey):
    shutil.copytree(resources.DEFAULT_MODEL, model_directory := survey.directory / "model/custom")
    change_settings(survey, model="model/custom")
    copy_settings_to_next_survey(survey, next_survey := create_survey("Next year"))
    assert find_survey_model(next_survey, read_settings(next_survey)) == model_directory


def test_linked_survey_estimates_update_and_persist_after_deletion(survey, tmp_path):
    count_block(survey, tmp_path, 2026, 30)
    change_cover(survey, surveyed_on=None)
    next_survey = create_survey("Next year")
    copy_settings_to_next_survey(survey, next_survey)
    set_typed_figures(next_survey, [{"year": 2010, "species": "seal", "estimate": 90, "se": 5}])
    assert list_estimates(next_survey) == {}  # A mosaic has no date.
    change_cover(survey, surveyed_on=date(2026, 5, 1))
    assert list_estimates(next_survey) == {"seal": [90, 30]}
    set_typed_figures(survey, [{"year": 2010, "species": "kob", "estimate": 70}])
    assert "no figure for kob, which other years have" in format_comparison_warnings(
        load_results(survey), []
    )
    decide(load_results(survey), load_results(survey).animals.index[:4], "rejected")
    rename_species(next_survey, "seal", "phoque")
    expected_estimates = {"phoque": [90, 26]}
    assert list_estimates(next_survey) == expected_estimates
    pack_survey(next_survey, tmp_path / "next.zip")
    shutil.rmtree(survey.directory)
    assert refresh_linked_estimates(next_survey) == [survey]
    assert list_estimates(next_survey) == expected_estimates
    assert list_estimates(unpack_survey(tmp_path / "next.zip")) == expected_estimates
    assert create_survey("Test park").directory == survey.directory
    assert list_estimates(next_survey) == expected_estimates
    assert read_other_years(next_survey).linked == {}


def compare_with_stored_survey(survey, typed_rows):
    """Return the history of (year, species, estimate) rows and of 1,440 kob in July 2026."""
    surveyed = AnnualEstimate(year=2026.53, species="kob", estimate=1440, se=9, basis="corrected")
    write_document(survey, OtherYears(carried=(surveyed,)))
    keys = ("year", "species", "estimate")
    set_typed_figures(survey, [dict(zip(keys, row, strict=True), se=9) for row in typed_rows])
    (history,) = compare_years(load_results(survey))
    return history


def test_compare_years_matches_species_ignoring_trailing_punctuation(survey):
    history = compare_with_stored_survey(survey, [(2024, "Kob.", 1000), (2025, "kob", 1200)])
    assert (history.species, len(history.estimates)) == ("kob", 3)
    with pytest.raises(TableError, match="already has a figure"):
        compare_with_stored_survey(survey, [(2024, "Kob.", 1000), (2024, "kob", 1200)])


def test_annual_rate_dates_typed_years_to_season_of_latest_survey(survey):
    history = compare_with_stored_survey(survey, [(2024, "kob", 1000), (2025, "kob", 1200)])
    assert np.expm1(history.trend.rate.size) == pytest.approx(0.2)
    assert (history.year_range, history.change_since_year) == ((2024, 2026), 2025)


@pytest.mark.parametrize(("typed_estimate", "expected_change"), [(1440, 240), (1400, 40)])
def test_compare_years_omits_typed_copy_of_survey(survey, typed_estimate, expected_change):
    rows = [(2025, "kob", 1200), (2026, "kob", typed_estimate)]
    assert compare_with_stored_survey(survey, rows).change.size == expected_change
