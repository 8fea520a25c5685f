"""Dialogs that create a survey and change its name or kind."""

import streamlit as st

from wildsurvey.networks.backends import describe_model
from wildsurvey.networks.model_files import resolve_model_path
from wildsurvey.species.regions import REGIONS, find_scientific_name, list_region_species
from wildsurvey.web.components import widgets
from wildsurvey.web.navigation import PageEntry
from wildsurvey.web.session import switch_survey
from wildsurvey.workflows import surveys
from wildsurvey.workflows.summaries.contents import get_data_types
from wildsurvey.workflows.surveys import Survey, SurveyKind
from wildsurvey.workflows.traps.naming import set_species_list

KIND_LABELS: dict[SurveyKind, str] = {
    "aerial": "Aerial survey",
    "traps": "Camera traps",
    "both": "Both",
}


@st.dialog("New survey")
def open_creation_dialog(current_page: PageEntry) -> None:
    """Ask for a survey's kind, name and species, then create it and open its first page.

    The default kind is camera traps if `current_page` is a trap page, and otherwise aerial.
    """
    kind = _select_kind("traps" if current_page.scope == "traps" else "aerial")
    region_species = {} if kind == "aerial" else list_region_species(_select_region())
    with st.form("new-survey", border=False), widgets.display_errors():
        name = st.text_input("Name", placeholder="Park and year")
        aerial_species = [] if kind == "traps" else _select_aerial_species()
        trap_species = [] if kind == "aerial" else _select_trap_species(list(region_species))
        if st.form_submit_button("Create", type="primary"):
            survey = surveys.create_survey(
                name, kind=kind, species=surveys.parse_species_list(",".join(aerial_species))
            )
            if kind != "aerial":
                selected = {
                    species: region_species.get(species) or find_scientific_name(species)
                    for species in trap_species
                }
                set_species_list(survey, selected or region_species)
            switch_survey(survey)
            widgets.navigate_to_page(choose_first_page(kind, current_page))


def choose_first_page(kind: SurveyKind, current_page: PageEntry) -> str:
    """Return the name of the page on which a survey created from `current_page` opens."""
    if kind == "traps" or (kind == "both" and current_page.scope == "traps"):
        return "trap_cards"
    return "plan" if current_page.name == "plan" else "survey"


@st.dialog("Rename survey")
def open_rename_dialog(survey: Survey) -> None:
    """Ask for a new name and kind of `survey`, and save them."""
    with st.form("rename-survey", border=False), widgets.display_errors():
        current_name = surveys.read_settings(survey).name
        name = st.text_input("Name", current_name)
        kind = _select_kind(get_data_types(survey).kind)
        st.caption("The kind selects the pages in the menu. Pages that hold data always remain.")
        if st.form_submit_button("Save", type="primary"):
            if name != current_name:
                surveys.rename_survey(survey, name)
            surveys.change_settings(survey, kind=kind)
            st.rerun()


def _select_kind(default: SurveyKind) -> SurveyKind:
    return st.segmented_control(
        "Kind of survey",
        list(KIND_LABELS),
        default=default,
        required=True,
        format_func=KIND_LABELS.__getitem__,
        width="stretch",
    )


def _select_region() -> str:
    return st.segmented_control(
        "Region", REGIONS, default=REGIONS[0], required=True, width="stretch"
    )


def _select_aerial_species() -> list[str]:
    classes = sorted(describe_model(resolve_model_path(None)).classes)
    species = st.multiselect(
        "Species counted from the air",
        classes,
        placeholder="Choose, or type another name",
        accept_new_options=True,
    )
    st.caption(
        "The detector gives only these names. With none chosen, it may give any of its "
        f"{len(classes)}, even one from another continent."
    )
    return species


def _select_trap_species(region_names: list[str]) -> list[str]:
    species = st.multiselect(
        "Species at the cameras",
        sorted(region_names),
        placeholder="Choose, or type another name",
        accept_new_options=True,
    )
    st.caption(
        f"With none chosen, the list is the region's {len(region_names)} species. A shorter list "
        "gives more accurate names."
    )
    return species
