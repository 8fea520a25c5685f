"""The Model page's panel for few-shot species labelling."""

import pandas as pd
import streamlit as st

from wildsurvey.errors import ImageryError
from wildsurvey.networks import hub
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.workflows.imagery.rendering import render_crop
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.species_proposals import Embeddings, embed_animals, propose_species
from wildsurvey.workflows.reviewing import decide

_PAGE_SIZE = 18
_UNCERTAIN_GROUP = "Most useful to name"
_REJECT_OPTION, _SKIP_OPTION = "(not an animal)", "(decide later)"


def render_labelling_panel(results: Results) -> None:
    """Render the controls that embed the animals' crops and confirm the proposed species."""
    st.write(
        "Name about 20 of each species, here or under Review. The rest are then sorted by their "
        "looks and size, for you to agree to a screen at a time. Teaching passes the names on to "
        "the detector."
    )
    if results.animals.empty:
        st.info("There are no animals to name yet. Find some on the Survey page.")
        return
    key = f"looks-{results.survey.id}"
    embeddings: Embeddings | None = st.session_state.get(key)
    is_ready = embeddings is not None and embeddings.run_id == results.run_id
    if st.button("Sort again" if is_ready else "Sort the animals by their looks"):
        with (
            widgets.display_errors(),
            widgets.display_progress("Looking at each animal") as progress,
        ):
            st.session_state[key] = embed_animals(results, progress)
            st.rerun()
    _render_download_button()
    if embeddings is None or not is_ready:
        return
    proposals = propose_species(results, embeddings, _PAGE_SIZE)
    if proposals.empty:
        st.success("All of these have been named.")
        return
    groups = {_UNCERTAIN_GROUP: proposals[proposals["ask"]]} | {
        f"Like {species}": rows for species, rows in proposals.groupby("species") if species
    }
    if len(groups) == 1:
        st.info("Names are proposed once you have named animals of two species.")
    group = st.selectbox("Show", list(groups), key=f"naming-{results.survey.id}")
    st.caption(f"{format_count(len(groups[group]), 'animal')}. Correct any name that is wrong.")
    _render_label_form(results, groups[group][:_PAGE_SIZE], prefill=group != _UNCERTAIN_GROUP)


def _render_download_button() -> None:
    """Render a button that downloads the embedding model, unless it is installed."""
    if hub.is_available_offline(hub.EMBEDDER):
        return
    label = f"Download a network that sorts similar species better ({hub.EMBEDDER.megabytes} MB)"
    if st.button(label, help="From huggingface.co. Sorting works without it."):
        with widgets.display_errors(), st.spinner("Downloading"):
            hub.download(hub.EMBEDDER)
            st.rerun()


def _render_label_form(results: Results, rows: pd.DataFrame, prefill: bool) -> None:
    names, widget_keys = [entry.name for entry in results.species_list], {}
    with st.form("naming", border=False):
        with st.container(horizontal=True):
            for detection_id, species in rows["species"].items():
                with st.container(width=150, gap=None):
                    try:
                        st.image(render_crop(results, detection_id), width=150)
                    except ImageryError as error:
                        st.caption(escape_markdown(error))
                        continue
                    default_index = names.index(species) if prefill and species in names else None
                    widget_keys[detection_id] = key = (
                        f"name-{results.run_id}-{detection_id}-{default_index}"
                    )
                    st.selectbox(
                        "Species",
                        [*names, _REJECT_OPTION, _SKIP_OPTION],
                        default_index,
                        key=key,
                        placeholder="Species",
                        label_visibility="collapsed",
                    )
        st.form_submit_button(
            "Confirm these names",
            type="primary",
            on_click=_save_labels,
            args=(results, widget_keys),
        )


def _save_labels(results: Results, widget_keys: dict[int, str]) -> None:
    labels = pd.Series(
        {detection_id: st.session_state[key] for detection_id, key in widget_keys.items()}
    ).dropna()
    for species, rows in labels.groupby(labels):
        if species == _REJECT_OPTION:
            decide(results, rows.index, "rejected")
        elif species != _SKIP_OPTION:
            decide(results, rows.index, "confirmed", species)
