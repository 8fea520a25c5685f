"""Controls that choose a region and a species model, and that start naming."""

import streamlit as st

from wildsurvey import jobs
from wildsurvey.networks import hub
from wildsurvey.species import speciesnet
from wildsurvey.species.regions import REGIONS, list_region_species
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.web.traps.components import render_download_button
from wildsurvey.workflows.traps import naming, searching, species_models
from wildsurvey.workflows.traps.results import Study


def render_naming_controls(study: Study) -> None:
    """Render the next step towards automatic names: a species list, a model, then the run."""
    survey = study.survey
    if (job := jobs.read_job(survey)) and job.is_active:
        return
    if not species_models.has_species_list(study):
        st.info("Choose a region, or edit the species list below, to get a name for each visit.")
        render_region_form(study)
    elif species_models.select_species_model() is None:
        st.info("Download a species model to get a name for each visit, with no labelling.")
        render_species_model_downloads()
    elif not any(searching.count_pending_photos(survey)) and (
        keyframe_count := species_models.count_pending_keyframes(study)
    ):
        if job and job.state == "failed":
            st.error(escape_markdown(job.message))
        st.button(
            f"Name the species in {format_count(keyframe_count, 'crop')}",
            type="primary",
            on_click=jobs.start_trap_detection,
            args=(survey,),
        )


def render_region_form(study: Study) -> None:
    """Render the form that adds a built-in list to the user's species, or replaces the default."""
    with st.form(f"region-{study.survey.id}", border=False):
        row = st.container(horizontal=True, vertical_alignment="bottom")
        region = row.selectbox("Region", REGIONS, None, width=260)
        if row.form_submit_button("Add its species") and region:
            listed = study.settings.species if species_models.has_species_list(study) else {}
            additions = {
                name: scientific_name
                for name, scientific_name in list_region_species(region).items()
                if scientific_name not in listed.values()
            }
            with widgets.display_errors(), st.spinner("Updating the proposed names"):
                naming.set_species_list(study.survey, additions | listed)
                st.rerun()


def render_species_model_downloads() -> None:
    """Render a download button for each species model that would improve on the installed one."""
    with st.container(horizontal=True):
        if not speciesnet.is_installed():
            render_download_button("Install SpeciesNet", species_models.download_speciesnet)
        if species_models.select_species_model() is None:
            render_download_button(
                f"Download ConvNeXt ({hub.SPECIES_CLASSIFIER.megabytes:,} MB)",
                species_models.download_imagenet_model,
            )
    st.caption(
        "SpeciesNet is trained on trap photos, and is used whenever it is installed. It comes from "
        "Kaggle (209 MB), with its own copy of PyTorch. ConvNeXt is a general model from Hugging "
        "Face, and often confuses similar species."
    )
