"""Survey page: import imagery, list the imported files, and start detection."""

from dataclasses import asdict
from typing import Any

import streamlit as st

from wildsurvey.jobs import start_detection
from wildsurvey.web.census.import_question import run_imagery_import
from wildsurvey.web.components import archive_panel, widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.text import escape_markdown, format_count, format_review_status
from wildsurvey.workflows.census.summed_counts import get_summed_count_note
from wildsurvey.workflows.detecting import MIN_STORED_SCORE, set_survey_model
from wildsurvey.workflows.importing import ImageryImportReport, remove_imagery
from wildsurvey.workflows.results import MOSAIC_OVERLAP_NOTE, Results, load_results
from wildsurvey.workflows.summaries.contents import list_images, strip_cli_options
from wildsurvey.workflows.surveys import (
    Survey,
    change_settings,
    parse_species_list,
    parse_user_path,
    read_settings,
    rename_survey,
)

IMAGE_COLUMNS: dict[str, Any] = {
    "source": "File",
    "kind": "Kind",
    "pixels": "Pixels",
    "resolution_cm": st.column_config.NumberColumn("cm a pixel", format="%.1f"),
    "latitude": st.column_config.NumberColumn("Latitude", format="%.5f"),
    "longitude": st.column_config.NumberColumn("Longitude", format="%.5f"),
    "status": "Status",
    "animals": "Animals",
    "detections": "Detections",
    "note": "Note",
}
DETECTIONS_HELP = "Photos overlap, so one animal may be detected in several. It is counted once."


def render_survey_summary(survey: Survey, results: Results) -> None:
    """Render the image and animal counts, the detection button and links to the next pages."""
    if results.images.empty:
        st.info("This survey has no imagery yet. Add an orthomosaic, flight photos or a video.")
        widgets.render_page_link("plan", "Not flown yet? Plan the flight")
        return
    image_types, is_processed = results.images["kind"], results.images["searched"]
    with st.container(horizontal=True):
        st.metric("Mosaics", f"{(image_types == 'mosaic').sum():,}", border=True)
        st.metric("Photos", f"{(image_types == 'photo').sum():,}", border=True)
        st.metric("Processed", f"{is_processed.sum():,} of {len(is_processed):,}", border=True)
        animal_count_text = f"{len(results.animals):,}" if is_processed.any() else None
        st.metric(
            f"Animals found ({format_review_status(results.animals['review'])})",
            animal_count_text,
            border=True,
        )
        detection_count_text = f"{results.animals['views'].sum():,}" if is_processed.any() else None
        summed_count_note = get_summed_count_note(results)
        help_text = None if summed_count_note else DETECTIONS_HELP
        st.metric("Detections of them", detection_count_text, border=True, help=help_text)
    if summed_count_note:
        st.warning(summed_count_note)
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.render_detection_button(survey, results)
        if (image_types == "photo").any():
            widgets.render_page_link("flights", "Check the flights")
        widgets.render_page_link("map", "See the map")
        if is_processed.any():
            widgets.render_page_link("overview", "See the results and the next step")
    if results.settings.species is None:
        st.caption(
            "The detector calls what it finds "
            f"{escape_markdown(', '.join(results.model.classes))}. List the species that live here "
            "under **Survey settings**, so that no other name is given."
        )


def render_import_form(survey: Survey) -> None:
    """Render the upload area and path input, and import the submitted imagery."""
    if read_settings(survey).simulated:
        widgets.render_sample_notice()
        return
    st.subheader("Add imagery", anchor=False)
    has_uploaded, path_text = widgets.render_import_sources(
        survey, "Add", "It is read where it is, with no copy, so leave it there."
    )
    with widgets.display_errors():
        source_path = None if path_text is None else parse_user_path(path_text)
        if report := run_imagery_import(survey, source_path, has_uploaded):
            render_import_report(report)


def render_import_report(report: ImageryImportReport) -> None:
    """Render the numbers of added, duplicate and skipped files."""
    if report.added:
        st.success(f"Added {format_count(report.added, 'image')}.")
    if duplicate_count := report.existing + len(report.copies):
        st.info(
            f"Already in the survey, and counted once: {format_count(duplicate_count, 'image')}."
        )
    if report.warning:
        st.warning(report.warning)
    if report.skipped:
        first_reason = escape_markdown(report.skipped[0].reason)
        st.warning(f"Skipped {format_count(len(report.skipped), 'file')}. {first_reason}")
    elif not (report.added or duplicate_count):
        st.warning("No imagery was among those files. Add GeoTIFF, JPEG, PNG, TIFF or MP4.")


def render_file_tables(survey: Survey, results: Results) -> None:
    """Render the tables of skipped files and images, with a button that removes selected images."""
    if results.skipped:
        st.subheader(f"Skipped: {format_count(len(results.skipped), 'file')}", anchor=False)
        st.caption("These add no animals and no surveyed area.")
        reasons = [asdict(file) for file in results.skipped]
        st.dataframe(reasons, column_config={"source": "File", "reason": "Why"})
    if results.images.empty:
        return
    st.subheader("Imagery", anchor=False)
    table = list_images(results)
    table["status"] = table["status"].replace("searched", "processed")
    table["note"] = table["note"].astype("category").map(strip_cli_options).astype(str)
    for note, count in table["note"][table["note"] != ""].value_counts().items():
        st.warning(f"{format_count(count, 'image')}. {escape_markdown(note)}")
    if results.lost_to_mosaics:
        st.info(MOSAIC_OVERLAP_NOTE.format(results.lost_to_mosaics))
    table_state = st.dataframe(
        table,
        column_config=IMAGE_COLUMNS,
        hide_index=True,
        placeholder="",
        on_select="rerun",
        key=f"images-{survey.id}-{len(table)}",
    )
    selected_rows = table_state["selection"]["rows"]
    count_text = format_count(len(selected_rows), "image")
    if not selected_rows:
        st.caption("Tick rows to remove their images from the survey.")
        return
    selection = table.iloc[selected_rows]
    question = (
        f"Remove {count_text} and {format_count(int(selection['detections'].sum()), 'detection')}? "
        "The estimates are recomputed, and a guided check must be drawn again. The files "
        "themselves are not deleted."
    )
    if render_confirm_button(f"Remove {count_text} from the survey", question, "images"):
        with widgets.display_errors():
            remove_imagery(survey, selection.index.to_list())
            st.rerun()


def render_settings_form(survey: Survey, results: Results) -> None:
    """Render the form for the survey's name, species, confidence threshold and detector."""
    settings = results.settings
    with st.expander("Survey settings"), st.form(f"settings-{survey.id}", border=False):
        name = st.text_input("Survey name", settings.name)
        species = st.text_input(
            "Species here, with commas between",
            saved_species_text := ", ".join(settings.species or ()),
            placeholder=", ".join(results.model.classes),
            help="Anything that the detector finds outside this list is tallied as 'animal'.",
        )
        confidence = st.number_input(
            "Confidence threshold",
            min(MIN_STORED_SCORE, results.confidence),
            1.0,
            results.confidence,
            0.05,
            help="Detections below it are not counted. A lower threshold finds more animals, and "
            f"more false positives. The detector's default is {results.model.confidence}.",
        )
        model = st.text_input(
            "Detector", settings.model or "", placeholder="Built in; or a model folder or .pt file"
        )
        st.caption(f"The survey is kept in {escape_markdown(survey.directory)}")
        if st.form_submit_button("Save"):
            with widgets.display_errors():
                if name != settings.name:
                    rename_survey(survey, name)
                if model != (settings.model or ""):
                    set_survey_model(survey, parse_user_path(model) if model.strip() else None)
                    start_detection(survey)
                change_settings(
                    survey,
                    species=settings.species
                    if species == saved_species_text
                    else parse_species_list(species),
                    confidence=None if confidence == results.model.confidence else confidence,
                )
                st.rerun()


survey, results = widgets.initialise_page("Survey")
archive_panel.render_relink_form(results)
summary_container = st.container()
render_import_form(survey)
results = load_results(survey)
with summary_container:
    render_survey_summary(survey, results)
render_file_tables(survey, results)
render_settings_form(survey, results)
