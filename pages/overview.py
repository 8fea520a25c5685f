"""Overview page: the survey's map, a card for each species, and the next step."""

import streamlit as st

from wildsurvey.jobs import read_job
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.web import maps
from wildsurvey.web.components import archive_panel, widgets
from wildsurvey.web.overview import cards
from wildsurvey.web.session import get_current_survey
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.results import Results, load_results
from wildsurvey.workflows.summaries.next_steps import assess_progress
from wildsurvey.workflows.traps.results import Study, load_study
from wildsurvey.workflows.traps.stations import list_station_markers


def render_header(results: Results, study: Study, can_present: bool) -> None:
    """Render the title, the caption and, if `can_present`, the Present button."""
    caption = escape_markdown(cards.format_survey_caption(results, study))
    if results.settings.simulated:
        caption = f"{widgets.format_simulation_notice(results.survey)} {caption}"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        with st.container():
            widgets.render_page_header("Overview", results.settings.name)
            if caption:
                st.caption(caption)
        if can_present:
            widgets.load_component("overview/launcher")(
                data={"survey_id": results.survey.id}, width="content"
            )


def render_map(results: Results, study: Study) -> None:
    """Render the imagery with all counted animals, or else the trap stations, if they have
    positions. The cards serve as the legend.
    """
    species = dict.fromkeys([*results.listed_species, UNNAMED_SPECIES])
    if maps.has_map_data(results):
        maps.render_filled_map(
            maps.build_survey_map(results, for_animals=True, minimal=True),
            maps.build_animal_layer(results, species, 0, has_legend=False),
        )
    elif len(results.detections):
        image_id = int(results.detections["image_id"].mode()[0])
        maps.render_filled_map(
            maps.build_image_viewer(results, image_id),
            maps.build_animal_layer(results, species, 0, image_id, has_legend=False),
        )
    elif station_markers := list_station_markers(study):
        maps.render_filled_map(maps.build_station_map(station_markers))


def render_next_step(results: Results) -> None:
    """Render the workflow stages, the recommended step and links to its alternatives."""
    progress = assess_progress(results)
    step, *alternatives = progress.steps
    badges = [
        f":green-badge[✓ {stage}]" if is_complete else f":gray-badge[{stage}]"
        for stage, is_complete in progress.stages.items()
    ]
    with st.container(horizontal=True, vertical_alignment="center", key="next-step"):
        st.markdown(
            f"**Next:** {escape_markdown(step.reason)}  \n{' '.join(badges)}", width="stretch"
        )
        for alternative in alternatives:
            widgets.render_page_link(alternative.page, alternative.action)
        if st.button(step.action, type="primary"):
            widgets.navigate_to_page(step.page)


survey = get_current_survey()
job = read_job(survey)
results, study = load_results(survey), load_study(survey)
card_data = cards.serialise_cards(results, study)
render_header(results, study, can_present=bool(card_data["cards"]))
widgets.render_job_status(results, job)
archive_panel.render_relink_form(results)
if card_data["cards"] or maps.has_map_data(results):
    with widgets.create_viewport_row():
        render_map(results, study)
        if card_data["cards"]:
            widgets.load_component("overview/cards")(data=card_data, key="species-cards")
if not (job and job.is_active):
    render_next_step(results)
