"""Visit review page: confirm, relabel or reject camera-trap visits with the keyboard."""

from typing import Any

import streamlit as st

from wildsurvey.traps.names import PRIVATE
from wildsurvey.web.api.routes import get_survey_url
from wildsurvey.web.components.review_panel import load_widget
from wildsurvey.web.traps import components
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.traps.reviewing import VisitFilter

QUEUE_LABELS: dict[Any, str] = {
    "unsure": "Least sure first",
    "all": "All, in order of time",
    "empty": "Empty and unprocessed photos",
    "people": "People and vehicles",
    "reviewed": "Already decided",
}

study = components.initialise_trap_page("Check visits")
queue_column, stations_column, species_column = st.columns(3)
visit_filter = VisitFilter(
    kind=queue_column.selectbox("Which", QUEUE_LABELS, format_func=QUEUE_LABELS.__getitem__),
    stations=tuple(stations_column.multiselect("Stations", study.stations, placeholder="All")),
    species=tuple(species_column.multiselect("Species", study.species, placeholder="All")),
)
colours = dict.fromkeys(PRIVATE, "#777777") | assign_trap_colours(study)
load_widget("visits")(
    data={
        "url": f"{get_survey_url(study.survey)}/traps",
        "queue": visit_filter.model_dump(mode="json"),
        "species": [
            {"name": name, "colour": colours[name]}
            for name in (*study.selectable_species, *PRIVATE)
        ],
    },
    key=f"visits-{study.survey.id}-{hash(visit_filter)}",
)
