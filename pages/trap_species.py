"""Species labelling page: label crops to train the classifier, and reject false positives."""

import streamlit as st

from wildsurvey.traps.names import EMPTY, PERSON, UNNAMED, VEHICLE
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.web.traps import components, model_controls
from wildsurvey.web.traps.species_form import render_species_list_editor
from wildsurvey.workflows.traps import naming, species_models
from wildsurvey.workflows.traps.results import Study

ROW_COUNT, COLUMN_COUNT = 2, 5
NON_SPECIES_OPTIONS = {
    "not an animal": EMPTY,
    PERSON: PERSON,
    VEHICLE: VEHICLE,
    "cannot tell": UNNAMED,
}


def is_fully_named(study: Study) -> bool:
    """Return whether the study has visits, and each of them has a species."""
    return bool(len(study.visits) and (study.visits["species"] != UNNAMED).all())


def render_proposal_summary(study: Study) -> None:
    """Render how many visits have a name, and how many count as unnamed until confirmed."""
    unnamed_count = int((study.visits["species"] == UNNAMED).sum())
    if is_fully_named(study):
        st.success(f"Every visit has a species: {len(study.visits):,} in all.")
    elif named_count := len(study.visits) - unnamed_count:
        st.write(
            f"Named: {named_count:,} of {format_count(len(study.visits), 'visit')}. A visit whose "
            "proposed name is unsure counts as *animal* until you confirm it."
        )


def render_recurring_detections(study: Study) -> None:
    """Render each group of detections that recurs at a fixed position, with a reject button."""
    if not (groups := naming.list_recurring(study)):
        return
    title = f"In the same place visit after visit: {format_count(len(groups), 'thing')}"
    with st.expander(title, expanded=True):
        st.caption("A stump or the bait? Each counts as an animal until you reject it.")
        last_page_index = max(0, len(groups) - 1) // COLUMN_COUNT
        page_index = (
            st.number_input("Page", 1, last_page_index + 1, width=160) - 1 if last_page_index else 0
        )
        for column, group in zip(
            st.columns(COLUMN_COUNT), groups[COLUMN_COUNT * page_index :], strict=False
        ):
            with column:
                components.render_sighting_crop(study, group.sightings.iloc[0])
                photo_count_text = format_count(len(group.sightings), "photo")
                st.caption(
                    escape_markdown(
                        f"{group.deployment}: {photo_count_text} in {group.visits:,} visits"
                    )
                )
                st.button(
                    "Not an animal",
                    key=f"reject-{group.sightings.index[0]}",
                    on_click=naming.reject_recurring,
                    args=(study.survey, group),
                )


def render_labelling_form(study: Study) -> None:
    """Render the crops that are most informative to the classifier, and save their labels."""
    candidates = naming.select_sightings_to_label(study, ROW_COUNT * COLUMN_COUNT)
    if candidates.empty:
        return
    st.subheader("Name a few crops", anchor=False)
    st.caption(
        "Your names for these crops improve the proposals most. Type to add a species. "
        "A crop that you leave blank is not saved."
    )
    labels = {name: label for label, name in NON_SPECIES_OPTIONS.items() if name != UNNAMED}
    options, selections = [*study.selectable_species, *NON_SPECIES_OPTIONS], {}
    with st.form(f"names-{study.survey.id}-{list(candidates.index)}", border=False):
        columns = [column for _ in range(ROW_COUNT) for column in st.columns(COLUMN_COUNT)]
        for column, (sighting_id, sighting) in zip(columns, candidates.iterrows(), strict=False):
            # These are the least confident predictions, so show each as a placeholder and never as
            # a default that would be saved as a user label.
            species = sighting["suggested"] or sighting["species"]
            prediction = labels.get(species, species)
            with column:
                components.render_sighting_crop(study, sighting)
                selections[sighting_id] = st.selectbox(
                    "Species",
                    options,
                    None,
                    key=f"name-{study.survey.id}-{sighting_id}-{prediction}",
                    placeholder=f"{prediction}?" if prediction in options else "Species",
                    accept_new_options=True,
                    label_visibility="collapsed",
                )
        if st.form_submit_button("Save these names", type="primary"):
            names = {
                sighting_id: NON_SPECIES_OPTIONS.get(name, name)
                for sighting_id, name in selections.items()
                if name
            }
            naming.label_sightings(study.survey, names)
            st.rerun()


def render_species_tables(study: Study) -> None:
    """Render the visit counts per species and the editable species list."""
    visit_counts = study.visits.groupby("species", observed=True)["reviewed"].agg(["size", "sum"])
    counts_column, list_column = st.columns(2, gap="large")
    counts_column.subheader("Visits so far", anchor=False)
    counts_column.dataframe(
        visit_counts.sort_values("size", ascending=False).reset_index(),
        column_config={"species": "Species", "size": "Visits", "sum": "Reviewed"},
        hide_index=True,
    )
    list_column.subheader("Species list", anchor=False)
    with list_column:
        render_species_list_editor(study)
    if species_models.has_species_list(study) or is_fully_named(study):
        model_id = species_models.select_species_model()
        with st.expander(f"Region and species model: {model_id or 'none yet'}"):
            model_controls.render_region_form(study)
            if model_id:
                model_controls.render_species_model_downloads()


study = components.initialise_trap_page("Name species")
components.render_detection_controls(study)
if species_models.has_species_list(study) or not is_fully_named(study):
    model_controls.render_naming_controls(study)
render_proposal_summary(study)
render_recurring_detections(study)
render_labelling_form(study)
widgets.render_page_link("trap_review", "Check the visits")
render_species_tables(study)
