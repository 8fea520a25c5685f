"""Cards page: import camera-trap memory cards and tables, and start detection."""

import streamlit as st

from wildsurvey.jobs import start_trap_detection
from wildsurvey.networks import hub
from wildsurvey.traps.detection import detectors
from wildsurvey.traps.names import EMPTY, NO_ANIMAL, PRIVATE
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.web.traps import components
from wildsurvey.web.traps.import_form import render_import_form, render_skipped_files
from wildsurvey.workflows.surveys import parse_user_path, read_settings
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.results import Study
from wildsurvey.workflows.traps.searching import choose_trap_model


def render_study_summary(study: Study) -> None:
    """Render the study's counts, detection controls and timestamp warnings."""
    if study.photos.empty:
        st.info(
            "Add the cameras' cards, each in a folder named for its station. Camtrap DP, Wildlife "
            "Insights, MegaDetector, camtrapR, Timelapse, DeepFaune and plain tables work too."
        )
        return
    photos, species = study.records["photo"], study.records["species"]
    metrics = {
        "Stations": len(study.stations),
        "Photos": len(study.photos),
        "With animals": photos[~species.isin(NO_ANIMAL)].nunique(),
        "Empty": (species == EMPTY).sum(),
        "People or vehicles": photos[species.isin(PRIVATE)].nunique(),
        "Visits": len(study.visits),
    }
    with st.container(horizontal=True):
        for label, value in metrics.items():
            st.metric(label, f"{value:,}", border=True)
    components.render_detection_controls(study)
    if untimed_count := int(study.photos["time"].isna().sum()):
        st.warning(
            f"No capture time: {format_count(untimed_count, 'photo')}. Confirm the printed "
            "time, or enter one, under Stations."
        )
    if resets := stations.list_clock_resets(study):
        names = escape_markdown(", ".join(dict.fromkeys(name for name, _ in resets)))
        st.warning(f"A camera's clock seems to have been reset: {names}. Fix it under Stations.")
    with st.container(horizontal=True):
        widgets.render_page_link("trap_stations", "Enter positions and dates")
        widgets.render_page_link("trap_species", "Name the species")
        widgets.render_page_link("trap_visits", "See the visits")


def render_detector_settings(study: Study) -> None:
    """Render the controls that download MegaDetector or select a custom detector."""
    configured_model, model = (
        study.settings.model,
        detectors.select_trap_detector(study.settings.model),
    )
    with st.expander(f"Detector: {escape_markdown(model.name) if model else 'none yet'}"):
        if detectors.select_trap_detector() in (None, hub.TRAP_DETECTOR.directory):
            st.caption(
                "MegaDetector is made for trap photos, and is used once it is on this computer. "
                "With no internet here, put its sorrel weights in "
                f"{escape_markdown(hub.get_models_directory())}"
            )
            components.render_download_button(
                "Download MegaDetector from GitHub", detectors.download_megadetector
            )
        with st.form(f"detector-{study.survey.id}", border=False):
            path_text = st.text_input("Your own model folder or .pt file", configured_model or "")
            st.caption("A new detector goes over the photos again, except those you have reviewed.")
            if st.form_submit_button("Save and run detection"):
                with widgets.display_errors():
                    choose_trap_model(
                        study.survey, parse_user_path(path_text) if path_text.strip() else None
                    )
                    start_trap_detection(study.survey)
                    st.rerun()


study = components.initialise_trap_page("Cards", requires_data=False)
render_study_summary(study)
if read_settings(study.survey).simulated:
    widgets.render_sample_notice()
else:
    render_import_form(study)
render_skipped_files(study)
render_detector_settings(study)
