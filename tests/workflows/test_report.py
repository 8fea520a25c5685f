"""The PDF's brief and technical annex."""

import pypdf
import pytest

from tests.hand_flights import add_photos, store_mock_detections
from tests.outputs import read_map_content, read_pdf
from tests.workflows.test_comparing import count_block
from wildsurvey.workflows.covers import change_cover
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.publishing import publish_survey, render_output
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.species import set_species
from wildsurvey.workflows.surveys import change_settings, set_area
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.years import set_typed_figures


def read_page(path, index):
    return " ".join(pypdf.PdfReader(path).pages[index].extract_text().split())


def test_report_has_one_page_brief_and_annex_with_carcass_ratio(survey, tmp_path):
    change_settings(survey, species=("seal",))
    set_species(survey, "dead seal", parent="seal", is_carcass=True)
    count_block(survey, tmp_path, 2026, 40)
    decide(results := load_results(survey), results.animals.index[:4], "confirmed", "dead seal")
    set_typed_figures(survey, [{"year": 2019, "species": "seal", "estimate": 90, "se": 5}])
    change_cover(survey, prepared_by="Survey office")
    estimates = {entry.species: entry.estimate for entry in estimate_survey(survey).headline}
    assert estimates == pytest.approx({"seal": 36, "dead seal": 4, "All species": 36})

    (path,) = publish_survey(survey, tmp_path / "out", ["report.pdf"])
    brief, text = read_page(path, 0), read_pdf(path)
    for expected in ("seal 36", "Fit to quote", "2019\N{EN DASH}2026", "Survey office Prepared by"):
        assert expected in brief
    assert read_page(path, 1).startswith("Technical annex")
    assert "seal Estimate, fit to quote 36 36 100% 90%" in text
    assert "seal: carcass ratio 10.0%" in text and "All species" not in text
    assert b",dead\n" in render_output(survey, "darwin-core.csv")


def test_report_gives_design_and_no_scaled_figure_for_unreviewed_detections(survey, tmp_path):
    change_settings(survey, species=("cattle",))
    # Three transects of five photos, which are 20 m and 2 s apart, and 40 m wide.
    centres_m = [(200 * line, 20 * (4 - step if line % 2 else step)) for line in range(3)
                 for step in range(5)]  # fmt: skip
    add_photos(survey, tmp_path / "flight", centres_m)
    store_mock_detections(survey, lambda index: [(200, 150, 0.9)] * (index in (2, 7)))
    set_area(survey, 10.0)
    (estimate,) = estimate_survey(survey).estimates
    assert estimate.estimate == pytest.approx(2 * 10 / (3 * 0.04 * 0.11), rel=0.01)

    report_path, map_path = publish_survey(survey, tmp_path / "out", ["report.pdf", "map.html"])
    text = read_pdf(report_path)
    assert "cattle 2 unreviewed detections" in text and f"{estimate.estimate:,.0f}" not in text
    assert read_map_content(map_path)["headlines"][1:] == ["cattle: 2 (unreviewed detections)"]
    for expected in (
        "10.0 3 0.0132 0.1%",
        "Ground speed, median 10.0 m/s",
        "Effective strip width, median 40 m",
        "Camera 400 \N{MULTIPLICATION SIGN} 300 px",
        "Jolly, G. M. (1969)",
    ):
        assert expected in text


def test_report_separates_baited_and_unbaited_stations(survey, tmp_path):
    (tmp_path / "records.csv").write_text(
        "station,time,species,count\n"
        "Ford,2026-03-02T05:00:00,boar,2\nFeeder,2026-03-03T21:00:00,boar,9\n"
    )
    period = "2026-03-01T00:00:00,2026-03-10T12:00:00"
    (tmp_path / "deployments.csv").write_text(
        f"station,start,end,baited\nFord,{period},false\nFeeder,{period},true\n"
    )
    for name in ("records.csv", "deployments.csv"):
        add_traps(survey, [tmp_path / name])
    text = read_pdf(*publish_survey(survey, tmp_path / "out", ["report.pdf"]))
    unbaited_text, _, baited_text = text.partition("At 1 baited station")
    assert "boar 1 2 10.5" in unbaited_text and "boar 1 9 10.5" in baited_text
    assert "between 2 March 2026 and 3 March 2026" in text
