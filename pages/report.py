"""Report page: shareable reports and maps, working files, and the survey archive."""

from datetime import date
from functools import partial
from itertools import filterfalse
from typing import Any

import streamlit as st

from wildsurvey.reporting.generalisation import CELL_SIZES_DEG
from wildsurvey.reporting.maps.map_data import format_cell_size
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.web.components import archive_panel, widgets
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.covers import (
    change_cover,
    find_survey_dates,
    list_withholdable_species,
    read_logo,
    read_report_settings,
)
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.publishing import (
    SHARED_WRITERS,
    contains_exact_positions,
    get_output_file_name,
    list_output_names,
    render_output,
)
from wildsurvey.workflows.reports.shared_maps import list_withheld_species
from wildsurvey.workflows.reports.working_files import DEFAULT_ANNOTATED_PHOTO_COUNT
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.summaries.map_preview import render_map_preview
from wildsurvey.workflows.surveys import Survey
from wildsurvey.workflows.traps.results import load_study

SHARED_FILE_LABELS = {
    "report.pdf": "Report (PDF)",
    "map.html": "Map for a browser",
    "map.png": "Map to print",
    "darwin-core.csv": "Darwin Core",
}
WORKING_FILE_LABELS = {
    "detections.gpkg": "GeoPackage for QGIS",
    "map.kmz": "Google Earth",
    "shapefiles.zip": "Shapefiles",
    "density.tif": "Density GeoTIFF",
}
LOGO_UPLOAD_COUNT_KEY = "logo-upload-count"


def render_download_button(
    survey: Survey, file_name: str, label: str, exact: bool = False, photo_count: int = 0
) -> None:
    """Render a button that generates and downloads `file_name`. `exact`
    includes exact positions.
    """
    st.download_button(
        label,
        partial(render_output, survey, file_name, exact=exact, max_photos=photo_count),
        get_output_file_name(file_name, exact),
        on_click="ignore",
        type="primary" if file_name == "report.pdf" else "secondary",
    )


def render_privacy_settings(survey: Survey, results: Results) -> None:
    """Render the inputs for the map's grid cell size and withheld species, and save a change."""
    report_settings = read_report_settings(survey)
    cell_sizes = list(dict.fromkeys([None, *CELL_SIZES_DEG, report_settings.cell_deg]))
    cell_size = st.selectbox(
        "Hide positions in",
        [cell_size or 0 for cell_size in cell_sizes],
        cell_sizes.index(report_settings.cell_deg),
        lambda cell_size: (
            format_cell_size(cell_size).capitalize()
            if cell_size
            else "Cells of a kilometre or more"
        ),
        key=f"cell-{survey.id}",
        help="Poachers read reports. Choose cells larger than the animals move in a few weeks.",
    )
    saved_withheld = list_withheld_species(results, report_settings)
    if UNNAMED_SPECIES not in report_settings.withheld:
        saved_withheld -= {UNNAMED_SPECIES}
    names = dict.fromkeys([*list_withholdable_species(results), *sorted(saved_withheld)])
    withheld = st.multiselect(
        "Species to keep off the maps altogether",
        names,
        sorted(saved_withheld),
        placeholder="None",
        key=f"withheld-{survey.id}-{sorted(saved_withheld)}",
        help="Their totals are still reported. Unnamed animals are kept off the maps too.",
    )
    changes: dict[str, Any] = {}
    if (cell_size or None) != report_settings.cell_deg:
        changes["cell_deg"] = cell_size or None
    if set(withheld) != saved_withheld:
        changes["withheld"] = withheld
    if changes:
        change_cover(survey, **changes)
        st.rerun()


def save_report_setting(survey: Survey, field: str, widget_key: str) -> None:
    """Save the value of the widget `widget_key` as the report setting `field`."""
    value = st.session_state[widget_key]
    change_cover(survey, **{field: value.strip() if isinstance(value, str) else value})


def render_report_settings(survey: Survey, results: Results) -> None:
    """Render the inputs for the report's park name, author, date and logo.

    Each change is saved immediately, so that a download has what the inputs show.
    """
    report_settings, dates = read_report_settings(survey), find_survey_dates(results)

    def bind_setting(field: str) -> dict[str, Any]:
        """Return the widget arguments that save the report setting `field` on change."""
        key = f"{field}-{survey.id}"
        return {"key": key, "on_change": partial(save_report_setting, survey, field, key)}

    st.text_input(
        "Park",
        report_settings.park,
        200,
        placeholder=results.settings.name,
        live=True,
        **bind_setting("park"),
    )
    st.text_input(
        "Prepared by", report_settings.prepared_by, 200, live=True, **bind_setting("prepared_by")
    )
    st.date_input(
        "Date of the survey",
        report_settings.surveyed_on,
        date(1900, 1, 1),
        help=f"Leave it empty to use the photos' own{f', {dates[0]}' if dates else ''}.",
        **bind_setting("surveyed_on"),
    )
    # A new key empties the uploader, which would otherwise save a removed logo again.
    upload_count = st.session_state.get(LOGO_UPLOAD_COUNT_KEY, 0)
    if upload := st.file_uploader("Logo, as PNG or JPEG", key=f"logo-{survey.id}-{upload_count}"):
        with widgets.as_file(upload) as path:
            change_cover(survey, logo_png=read_logo(path))
        st.session_state[LOGO_UPLOAD_COUNT_KEY] = upload_count + 1
        st.rerun()
    if report_settings.logo_png:
        st.image(report_settings.logo_png, width=120)
        st.button("Remove the logo", on_click=partial(change_cover, survey, logo_png=None))


def render_shared_downloads(survey: Survey, results: Results) -> None:
    """Render the downloads of the shareable files, their settings and a map preview."""
    st.subheader("To share", anchor=False)
    buttons = st.container(horizontal=True)
    settings_column, preview_column = st.columns([2, 3], gap="large")
    with settings_column, widgets.display_errors():
        render_privacy_settings(survey, results)
        exact = st.toggle(
            "Show exact positions and imagery",
            key=f"exact-{survey.id}",
            help="For your own staff. It is off again whenever you come back to this page.",
        )
        with st.expander("Park's name, logo and date"):
            render_report_settings(survey, results)
    with buttons:
        for name, label in SHARED_FILE_LABELS.items():
            render_download_button(survey, name, label, exact)
    preview = render_map_preview(results, exact)
    (preview_column.error if exact else preview_column.caption)(escape_markdown(preview.notice))
    if preview.cell_count == 1 and not exact:
        preview_column.info(
            "The whole survey fits in one cell. Smaller cells show more, and hide less."
        )
    if preview.svg:
        preview_column.image(preview.svg, width=640)


def render_working_downloads(survey: Survey) -> None:
    """Render the downloads of the workbook and of the files that contain exact positions."""
    st.subheader("Working files", anchor=False)
    labelled_names = {*SHARED_WRITERS, *WORKING_FILE_LABELS, "survey.xlsx", "annotated-photos.zip"}
    output_names = list_output_names(survey)
    other_names = [name for name in output_names if name not in labelled_names]
    with st.container(horizontal=True, vertical_alignment="center"):
        render_download_button(survey, "survey.xlsx", "Excel workbook")
        with st.popover("Tables"), st.container(horizontal=True, width=480):
            for name in filterfalse(contains_exact_positions, other_names):
                render_download_button(survey, name, name)
        st.caption("Every figure, by stratum, unit and station, with no coordinates.")
    st.warning("The files below hold **exact positions**. Keep them within your team.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        for name, label in WORKING_FILE_LABELS.items():
            if name in output_names:
                render_download_button(survey, name, label)
        with st.popover("Tables with positions"), st.container(horizontal=True, width=480):
            for name in filter(contains_exact_positions, other_names):
                render_download_button(survey, name, name)
        with st.popover("Annotated photos"):
            photo_count = st.number_input(
                "How many, the fullest first", 1, 500, DEFAULT_ANNOTATED_PHOTO_COUNT, 10
            )
            render_download_button(
                survey, "annotated-photos.zip", "Download them", photo_count=photo_count
            )


survey, results = widgets.initialise_page("Report")
has_processed_images = results.images["searched"].any()
if has_processed_images or len(load_study(survey).photos):
    if (
        has_processed_images
        and not (survey_estimate := estimate_results(results)).has_quotable_result
    ):
        st.warning(escape_markdown(survey_estimate.advice))
    render_shared_downloads(survey, results)
    render_working_downloads(survey)
else:
    st.info("There is nothing to report until imagery has been searched, or cards read.")
    widgets.render_page_link("survey", "Add imagery")
st.subheader("Take the survey to another computer", anchor=False)
with widgets.display_errors():
    archive_panel.render_archive_form(survey)
