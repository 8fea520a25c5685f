"""Page component that edits a survey's species list."""

from typing import Any

import pandas as pd
import streamlit as st

from wildsurvey.species.regions import REGIONS, find_scientific_name, list_region_species
from wildsurvey.species.species_list import Species
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows import species as workflow
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.surveys import Survey

_COLUMNS: dict[str, Any] = {
    "name": "Common name",
    "scientific": "Scientific name",
    "parent": "Class of",
    "availability": "Share that can be seen",
    "availability_se": "Its SE",
    "aliases": "Also called",
}
_NEW_SPECIES_OPTION = "A new species or class"


def render_species_editor(results: Results) -> None:
    """Render the species table and the controls that add, edit, merge or remove a species."""
    survey, species_list = results.survey, results.species_list
    table = pd.DataFrame([species.model_dump() for species in species_list])[list(_COLUMNS)]
    table = table.assign(
        scientific=[entry.scientific or find_scientific_name(entry.name) for entry in species_list],
        aliases=table["aliases"].map(", ".join),
        availability_se=table["availability_se"].where(table["availability"].notna()),
    ).astype({"availability": float})
    st.dataframe(table, column_config=_COLUMNS, hide_index=True, placeholder="")
    st.caption(
        f"What the detector finds outside this list is tallied as '{UNNAMED_SPECIES}'. A class, "
        "such as seal pup, is tallied on its own and with its species."
    )
    key = f"{survey.id}-{results.revision}"
    with widgets.display_errors():
        _render_built_in_species(survey, species_list, key)
    name = st.selectbox(
        "Add or change",
        [None, *table["name"]],
        format_func=lambda option: option or _NEW_SPECIES_OPTION,
        key=f"species-{key}",
        width=360,
    )
    entry = next((species for species in species_list if species.name == name), None)
    other_names = [species.name for species in species_list if species is not entry]
    with widgets.display_errors():
        _render_species_form(
            survey,
            entry,
            [
                candidate.name
                for candidate in species_list
                if candidate is not entry and not candidate.parent
            ],
            key,
        )
        if entry and other_names:
            _render_merge_and_remove(survey, entry, other_names)


def _render_species_form(
    survey: Survey, entry: Species | None, parents: list[str], key: str
) -> None:
    initial = entry or Species(name="")
    with st.form(f"entry-{key}-{initial.name}", border=False):
        with st.container(horizontal=True):
            name = st.text_input("Common name", initial.name)
            scientific = st.text_input(
                "Scientific name",
                initial.scientific,
                placeholder=find_scientific_name(initial.name),
            )
            parent_index = parents.index(initial.parent) if initial.parent in parents else None
            parent = st.selectbox("Class of", parents, parent_index, placeholder="No other species")
        with st.container(horizontal=True):
            availability = st.number_input(
                "Share that can be seen", 0.01, 1.0, initial.availability, 0.05, placeholder="All",
                help="For animals that are under canopy or water part of the time. The estimate is "
                "divided by it.",
            )  # fmt: skip
            se = st.number_input(
                "Its standard error", 0.0, 0.5, float(initial.availability_se), 0.01
            )
        is_carcass = st.checkbox(
            "This class is carcasses",
            initial.is_carcass,
            help="They are left out of the species' estimate, and give its carcass ratio.",
        )
        if st.form_submit_button("Save species", type="primary"):
            details = {
                "scientific": scientific,
                "parent": parent or "",
                "is_carcass": is_carcass,
                "availability": availability,
                "availability_se": se,
            }
            if entry is None:
                workflow.add_species(survey, name, **details)
            else:
                if name != entry.name:
                    workflow.rename_species(survey, entry.name, name)
                    if scientific == entry.scientific:
                        del details["scientific"]
                workflow.set_species(survey, name, **details)
            st.rerun()


def _render_built_in_species(survey: Survey, species_list: list[Species], key: str) -> None:
    """Render controls that add species from a region's built-in list."""
    listed_keys = {species.name.casefold() for species in species_list}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        region = st.selectbox(
            "Built-in list", REGIONS, None, placeholder="Region", key="species-region", width=200
        )
        scientific_names = list_region_species(region) if region else {}
        names = st.multiselect(
            "Its species",
            [name for name in scientific_names if name.casefold() not in listed_keys],
            format_func=lambda name: f"{name} ({scientific_names[name]})",
            disabled=not region,
            key=f"built-in-{key}-{region}",
        )
        if st.button("Add to the list", disabled=not names):
            for name in names:
                workflow.add_species(survey, name)
            st.rerun()


def _render_merge_and_remove(survey: Survey, entry: Species, other_names: list[str]) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        target_name = st.selectbox("Merge it into", other_names, None, width=360)
        name = escape_markdown(entry.name)
        if render_confirm_button(
            "Merge for good",
            f"Count every **{name}** as **{escape_markdown(target_name)}**? Its decisions are "
            "renamed, and the two cannot be separated again.",
            "merge-species",
            disabled=target_name is None,
        ):
            workflow.merge_species(survey, entry.name, str(target_name))
            st.rerun()
        if render_confirm_button(
            "Remove from the list",
            f"Remove **{name}**? Its detections are then tallied as '{UNNAMED_SPECIES}'. Adding "
            "it again restores its details.",
            "remove-species",
        ):
            workflow.remove_species(survey, entry.name)
            st.rerun()
