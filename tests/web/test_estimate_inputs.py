"""The Estimate page's inputs: the survey area, and tables of counts."""

import io
from unittest.mock import patch

import pandas as pd
import streamlit as st

from tests.audited_surveys import build_polygons, build_transect_survey
from tests.files import write_workbook
from tests.web.app_runner import find_widget, get_page_text, run_app_page
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.surveys import set_area


def test_estimate_page_accepts_numeric_then_uploaded_area(survey, tmp_path):
    build_transect_survey(survey, tmp_path / "flight")
    set_area(survey, None)
    app = run_app_page(survey, "estimate")
    assert "Give the survey area" in get_page_text(app)
    find_widget(app.number_input, "Area in km²").set_value(2.5)
    find_widget(app.button, "Use this area").click().run()
    assert "searched of 2.50 km²" in get_page_text(app)
    assert "unreviewed detections" in get_page_text(app)
    find_widget(app.segmented_control, "Set the survey area").set_value("Upload it").run()
    zones = build_polygons({"West": (-50, -20, 250, 80), "East": (250, -20, 550, 80)})
    app.file_uploader[0].upload("zones.geojson", zones.to_json().encode()).run()
    assert "in 2 zones" in get_page_text(app)

    app = run_app_page(survey, "survey")
    find_widget(app.text_input, "Survey name").set_value("Renamed")
    find_widget(app.text_input, "Species here, with commas between").set_value("cattle")
    find_widget(app.button, "Save").click().run()
    assert app.header[0].value == "Survey: Renamed"
    app = run_app_page(survey, "estimate")
    assert [metric.label for metric in app.metric] == ["cattle", "animal"]
    assert "in 2 zones" in get_page_text(app)


def test_estimate_page_accepts_count_tables(survey, tmp_path):
    app = run_app_page(survey, "estimate")
    find_widget(app.segmented_control, "Counts from").set_value("A table of counts").run()
    assert "Estimate from counts made elsewhere" in get_page_text(app)
    counts_uploader, strata_uploader = app.file_uploader
    counts_uploader.upload(
        "u.csv", b"Stratum;Unit;Area km2;Species;Count\nA;1;1;kob;2\nA;2;1;kob;6\n"
    )
    strata_uploader.upload("wrong.csv", b"stratum,area_km2\nB,10\n").run()
    assert escape_markdown("u.csv") in app.error[0].value
    with patch.object(st, "download_button", wraps=st.download_button) as download_button:
        app.file_uploader[1].set_value(("s.csv", b"stratum,area_km2\nA,10\n", "text/csv")).run()
    assert [metric.value for metric in app.metric] == ["40"]
    label, content, _ = download_button.call_args.args
    assert label == "Estimates (CSV)"
    assert pd.read_csv(io.BytesIO(content))["estimate"].to_list() == [40, 40]

    wide_rows = [["Kob count"], ["Line", "Searched", "Kob", "Oribi"], [1, 1, 2, None], [2, 1, 6, 1]]
    workbook = write_workbook(tmp_path / "w.xlsx", {"Counts": wide_rows})
    app.file_uploader[0].set_value(("w.xlsx", workbook.read_bytes(), "application/zip")).run()
    assert escape_markdown("w.xlsx") in app.error[0].value
    for label, heading in (("Transect or block", "Line"), ("Area, in km²", "Searched")):
        next(widget for widget in app.selectbox if widget.label == label).set_value(heading).run()
    find_widget(app.toggle, "A column for each species").set_value(True).run()
    assert [metric.value for metric in app.metric] == ["40", "5"]
