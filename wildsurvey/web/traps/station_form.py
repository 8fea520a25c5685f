"""The form that edits deployments and their outages."""

from typing import Any

import pandas as pd
import streamlit as st
from streamlit import column_config as columns

from wildsurvey.errors import TableError
from wildsurvey.traps.deployments import Deployment
from wildsurvey.traps.readers.dates import format_editable_times, parse_typed_times
from wildsurvey.web.components import widgets
from wildsurvey.web.text import format_count
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.results import Study, load_study

# Times are text, because the date picker discards a time that is typed without seconds.
_TIME_HELP = "2025-06-30 or 2025-06-30 14:05. An end with no time includes that whole day."
_COLUMNS: dict[str, Any] = {
    "name": columns.TextColumn("Camera", disabled=True),
    "station": columns.TextColumn("Station", help="Cameras at one station share their visits."),
    "latitude": columns.NumberColumn("Latitude", format="%.5f"),
    "longitude": columns.NumberColumn("Longitude", format="%.5f"),
    "start": columns.TextColumn("Start", help=_TIME_HELP, width=160),
    "end": columns.TextColumn("End", help=_TIME_HELP, width=160),
    "baited": "Baited",
    "time_zone": columns.TextColumn(
        "Time zone", help="What the camera's clock was set to: UTC+2 or Europe/Berlin."
    ),
}
_SAVE_COUNT_KEY = "deployment-save-count"


def render_deployment_editor(study: Study) -> None:
    """Render the deployments and outages in one form, so that every button also saves the edits."""
    deployments = list(study.deployments.values())
    table = pd.DataFrame([deployment.model_dump() for deployment in deployments])[list(_COLUMNS)]
    outages = pd.DataFrame(
        [(deployment.name, *outage) for deployment in deployments for outage in deployment.outages],
        columns=["name", "start", "end"],
    )
    undated_count = sum(not (deployment.start and deployment.end) for deployment in deployments)
    if undated_count:
        st.warning(
            f"No start or no end, and so no effort: {format_count(undated_count, 'camera')}."
        )
    # The key changes only on saving, so that edits survive the page's other actions.
    key = f"{study.survey.id}-{st.session_state.get(_SAVE_COUNT_KEY, 0)}-{hash((*table['name'],))}"
    with st.form(f"deployments-{key}", border=False):
        edited = st.data_editor(
            _format_spans(table).astype({"latitude": float, "longitude": float}),
            column_config=_COLUMNS,
            hide_index=True,
            placeholder="",
            key=f"deployment-table-{key}",
        )
        with st.expander(f"Outages: {len(outages):,}"):
            st.caption("Add a row for each period when a camera was out but not working.")
            camera_column = columns.SelectboxColumn("Camera", options=list(table["name"]))
            outages = st.data_editor(
                _format_spans(outages).astype("str"),
                column_config=_COLUMNS | {"name": camera_column},
                num_rows="dynamic",
                hide_index=True,
                width=640,
                key=f"outage-table-{key}",
            )
        with st.container(horizontal=True):
            time_zone = ""
            if not all(deployment.time_zone for deployment in deployments):
                label = "Time zone of the cameras with none"
                time_zone = st.text_input(label, placeholder="UTC+2", width=300).strip()
            new_station = st.text_input(
                "Add a station that took no photos", help="It still adds effort.", width=300
            ).strip()
        with st.container(horizontal=True):
            should_save = st.form_submit_button("Save deployments", type="primary")
            should_fill_dates = bool(undated_count) and st.form_submit_button(
                "Take the missing dates from the first and last photo",
                help="Right if each camera photographed you when you set it and when you fetched "
                "it. Otherwise effort comes out too low, and rates too high.",
            )
        if should_save or should_fill_dates:
            with widgets.display_errors():
                changes = _collect_changes(deployments, edited, outages, time_zone)
                if new_station:
                    changes.setdefault(new_station, {"time_zone": time_zone})
                stations.change_deployments(study.survey, changes)
                if should_fill_dates:
                    stations.fill_dates(load_study(study.survey))
                st.session_state[_SAVE_COUNT_KEY] = st.session_state.get(_SAVE_COUNT_KEY, 0) + 1
                st.rerun()


def _format_spans(table: pd.DataFrame) -> pd.DataFrame:
    """Convert the columns `start` and `end` from datetimes to editable text."""
    return table.assign(**{name: format_editable_times(table[name]) for name in ("start", "end")})


def _parse_spans(table: pd.DataFrame) -> pd.DataFrame:
    """Parse the text columns `start` and `end`. An end date includes that whole day."""
    return table.assign(
        start=parse_typed_times(table["start"], "Start", date_only_offset=pd.Timedelta(0)),
        end=parse_typed_times(table["end"], "End", date_only_offset=pd.Timedelta(days=1)),
    )


def _collect_changes(
    deployments: list[Deployment], edited: pd.DataFrame, outages: pd.DataFrame, time_zone: str
) -> dict[str, dict[str, Any]]:
    """Return the fields by deployment name. `time_zone` applies to deployments that have none."""
    outages = _parse_spans(outages.reset_index(drop=True)).dropna(how="all")
    if outages.isna().any(axis=None):
        raise TableError("An outage needs a camera, a start and an end. Fill in all three.")
    edited = _parse_spans(edited)
    edited["time_zone"] = edited["time_zone"].fillna("").replace("", time_zone)
    changes = {}
    for deployment, (_, row) in zip(deployments, edited.iterrows(), strict=True):
        spans = outages[outages["name"] == deployment.name][["start", "end"]]
        changes[deployment.name] = row.to_dict() | {"outages": list(spans.itertuples(False, None))}
    return changes
