"""The editor of a trap study's species list."""

import pandas as pd
import streamlit as st

from wildsurvey.web.components import widgets
from wildsurvey.workflows.traps.naming import propose_species
from wildsurvey.workflows.traps.results import Study
from wildsurvey.workflows.traps.species_names import edit_species_list

_COLUMNS = {"former_name": None, "name": "Name", "scientific_name": "Scientific name"}


def render_species_list_editor(study: Study) -> None:
    """Render the editable species list, and save it on submission."""
    rows = [(name, name, study.settings.species.get(name, "")) for name in study.selectable_species]
    with st.form(f"list-{study.survey.id}-{hash(tuple(rows))}", border=False):
        edited = st.data_editor(
            pd.DataFrame(rows, columns=list(_COLUMNS), dtype="str"),
            column_config=_COLUMNS,
            num_rows="dynamic",
            hide_index=True,
        )
        st.caption("Records follow a changed name. Two rows with one name are merged.")
        if st.form_submit_button("Save the list"):
            with widgets.display_errors():
                edit_species_list(study.survey, edited.fillna("").itertuples(index=False))
                propose_species(study.survey)
                st.rerun()
