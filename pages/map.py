"""Map page: detected animals overlaid on the survey's imagery."""

import pandas as pd
import streamlit as st

from wildsurvey.web import maps
from wildsurvey.web.api import features
from wildsurvey.web.components import widgets
from wildsurvey.web.text import format_count, format_review_status
from wildsurvey.workflows.census.summed_counts import get_summed_count_note
from wildsurvey.workflows.results import Results


def select_image(results: Results) -> int:
    """Render the image selector with Previous and Next buttons, and return the selected image ID.

    Images are in file order. The default is the one with the most detections.
    """
    detection_counts = (
        results.detections["image_id"].value_counts().reindex(results.images.index, fill_value=0)
    )
    labels = {
        image_id: f"{source} ({format_count(detection_counts[image_id], 'detection')})"
        for image_id, source in results.images["source"].items()
    }
    key = f"image-{results.survey.id}"
    if st.session_state.get(key) not in labels:
        st.session_state[key] = int(detection_counts.idxmax())
    with st.container(horizontal=True, vertical_alignment="center"):
        image_id = st.selectbox(
            "Image", labels, format_func=labels.__getitem__, key=key, label_visibility="collapsed"
        )
        index = results.images.index.get_loc(image_id)
        earlier, later = detection_counts.iloc[:index], detection_counts.iloc[index + 1 :]
        for label, candidate_ids in (
            ("Previous", earlier.index[::-1]),
            ("Next", later.index),
            ("Next with detections", later.index[later > 0]),
        ):
            st.button(
                label,
                disabled=candidate_ids.empty,
                on_click=st.session_state.update,
                args=({key: next(iter(candidate_ids), None)},),
            )
    return int(image_id)


def render_map_footer(results: Results, animals: pd.DataFrame) -> None:
    """Render the count of the filtered `animals`, the layer toggles and notes on unmapped
    images.
    """
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.caption(
            f"{format_count(len(animals), 'animal')} shown, from "
            f"{format_count(int(animals['views'].sum()), 'detection')}, "
            f"{format_review_status(animals['review'])}. "
            "Click a ring to zoom in, and an animal to see its views."
        )
        st.toggle(
            "Show what is not counted",
            key="uncounted",
            help="Dashed boxes. A reviewer rejected it, other views of that ground showed nothing "
            "there, or another image sees it better. Click one to see why.",
        )
        st.toggle(
            "Online base map",
            key="online",
            help="Fetches OpenStreetMap, whose server then learns which area you are looking at.",
        )
    has_position = results.images["longitude"].notna()
    if position_only_count := int((results.images.geometry.isna() & has_position).sum()):
        st.info(
            f"Marked **!** and not drawn: {format_count(position_only_count, 'photo')} with a "
            "position but no footprint. Click a mark to see what is missing."
        )
    if no_position_count := int((~has_position).sum()):
        st.info(
            f"Not on the map: {format_count(no_position_count, 'image')} with no position. "
            "See them under Single images."
        )


def render_image_footer(detections: pd.DataFrame) -> None:
    """Render the counts of one image's filtered `detections`."""
    st.caption(
        f"{format_count(detections['animal_id'].nunique(), 'animal')} in this image, from "
        f"{format_count(len(detections), 'detection')}, "
        f"{format_review_status(detections['review'])}. A dashed box is not counted. Click a box "
        "to see why, and the animal's other views."
    )


survey, results = widgets.initialise_page("Map")
if results.images.empty:
    st.info("There is nothing to map yet.")
    widgets.render_page_link("survey", "Add imagery")
    st.stop()
widgets.render_detection_button(survey, results)

views = ["Map", "Single images"] if maps.has_map_data(results) else ["Single images"]
view_column, species_column, confidence_column = st.columns([3, 5, 3], gap="medium")
view = view_column.segmented_control(
    "View", views, default=views[0], required=True, key=f"view-{survey.id}-{len(views)}"
)
detected_species = list(results.detections["species"].value_counts().index)
species = species_column.multiselect("Species", detected_species, detected_species)
min_confidence = confidence_column.slider(
    "Confidence threshold",
    min(results.confidence, 0.99),
    1.0,
    help="This filters only the map. The threshold for counting is in the survey settings.",
)

if view == "Map":
    image_id = None
    online = st.session_state.get("online", False)
    base_map = maps.build_survey_map(results, online=online, for_animals=True)
else:
    image_id = select_image(results)
    base_map = maps.build_image_viewer(results, image_id)

include_uncounted = st.session_state.get("uncounted", False)
with widgets.create_viewport_row():
    maps.render_filled_map(
        base_map,
        maps.build_animal_layer(results, species, min_confidence, image_id, include_uncounted),
    )

if image_id is None:
    located_animals = results.animals[results.animals["longitude"].notna()]
    render_map_footer(results, features.filter_rows(located_animals, species, min_confidence))
else:
    image_detections = results.detections[results.detections["image_id"] == image_id]
    render_image_footer(features.filter_rows(image_detections, species, min_confidence))
if summed_count_note := get_summed_count_note(results):
    st.caption(summed_count_note)
