"""Forms that correct clocks by card, and enter or change capture times."""

from typing import Any

import pandas as pd
import streamlit as st
from streamlit import column_config as columns

from wildsurvey.traps.readers.dates import format_editable_times, parse_typed_times
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.web.traps import components
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.results import Study

_MAX_LISTED_RESETS = 10
_MAX_LISTED_PHOTOS = 1000
_TIME_FORMAT = "YYYY-MM-DD HH:mm:ss"
_CARD_COLUMNS: dict[str, Any] = {
    "deployment": "Camera",
    "number": "Card",
    "photo_count": "Photos",
    "first": columns.DatetimeColumn("First photo", format=_TIME_FORMAT),
    "last": columns.DatetimeColumn("Last photo", format=_TIME_FORMAT),
    "minutes": columns.NumberColumn(
        "Correction, minutes", help="Added to each photo's time: -60 for a clock an hour fast."
    ),
}
_PHOTO_COLUMNS: dict[str, Any] = {
    "source": columns.TextColumn("File", width=170),
    "time": columns.TextColumn("Taken", help="2025-06-30 14:05. Clear it to undo.", width=160),
    "printed_time": columns.DatetimeColumn("Read from the picture", format=_TIME_FORMAT),
    "warning": "Warning",
}


def render_clock_resets(study: Study) -> None:
    """Render a time correction form for each of the first detected clock resets."""
    for name, reset in stations.list_clock_resets(study)[:_MAX_LISTED_RESETS]:
        with st.form(f"reset-{reset.photos[0]}"):
            st.warning(escape_markdown(f"{name}: {reset}"))
            with st.container(horizontal=True, vertical_alignment="bottom"):
                true_time = st.datetime_input("When was that photo really taken?", None, step=60)
                if st.form_submit_button("Move these photos"):
                    components.run_callback(stations.correct_clock_reset, study, reset, true_time)
                    st.rerun()


def render_card_corrections(study: Study) -> None:
    """Render an editable clock correction for each card."""
    cards = stations.list_cards(study)
    if cards.empty:
        return
    corrections_s = cards["clock_correction_s"]
    title = (
        f"Clock corrections: {(corrections_s != 0).sum():,} of {format_count(len(cards), 'card')}"
    )
    key = f"card-corrections-{study.survey.id}-{hash(tuple(corrections_s.items()))}"
    with st.expander(title), st.form(key, border=False):
        st.caption("A card is the photos that one import added to a camera.")
        edited = st.data_editor(
            cards.assign(minutes=corrections_s / 60)[list(_CARD_COLUMNS)],
            column_config=_CARD_COLUMNS,
            disabled=[name for name in _CARD_COLUMNS if name != "minutes"],
            hide_index=True,
            key=f"{key}-table",
        )
        if st.form_submit_button("Save corrections"):
            with widgets.display_errors():
                seconds = (60 * edited["minutes"].fillna(0)).round()
                stations.set_clock_corrections(study.survey, seconds.to_dict())
                st.rerun()


def render_capture_time_editor(study: Study) -> None:
    """Render an editor for the photos whose time is missing or was entered, if there are any."""
    photos = stations.list_editable_times(study)
    if photos.empty:
        return
    st.subheader("Capture times", anchor=False)
    untimed_count = int(photos["time"].isna().sum())
    st.caption(
        f"Missing, and so in no visit: {untimed_count:,}. Entered: {len(photos) - untimed_count:,}."
    )
    if len(implausible_photos := photos[photos["time"].notna() & (photos["warning"] != "")]):
        source, time, warning = implausible_photos[["source", "time", "warning"]].iloc[0]
        count_text = format_count(len(implausible_photos), "entered time")
        st.warning(escape_markdown(f"Check {count_text}: {source} at {time} is {warning}."))
    table_column, photo_column = st.columns([3, 2])
    station = photo_column.selectbox("Station", photos["station"].unique())
    photos = photos[photos["station"] == station]
    listed = photos[:_MAX_LISTED_PHOTOS]
    with photo_column:
        photo_id = st.selectbox("Photo", listed.index.tolist(), format_func=listed["source"].get)
        components.render_photo_grid(study, [photo_id], [listed.at[photo_id, "source"]], 1)
    with table_column:
        _render_time_table(study, listed)
        entered_ids = photos.index[photos["time"].notna()]
        question = (
            f"Delete {format_count(len(entered_ids), 'entered time')} at "
            f"{escape_markdown(station)}? The photos go back to the camera's own times, if any."
        )
        if len(entered_ids) and render_confirm_button("Undo the entered times", question, "times"):
            stations.set_capture_times(study, pd.Series(pd.NaT, entered_ids, "datetime64[s]"))
            st.rerun()


def _render_time_table(study: Study, photos: pd.DataFrame) -> None:
    is_pending = photos["time"].isna() & photos["printed_time"].notna() & (photos["warning"] == "")
    table = photos.assign(time=format_editable_times(photos["time"]))[list(_PHOTO_COLUMNS)]
    key = f"times-{study.survey.id}-{hash(tuple(table['time'].items()))}"
    with st.form(key, border=False):
        edited = st.data_editor(
            table,
            column_config=_PHOTO_COLUMNS,
            column_order=[name for name in table if name == "time" or table[name].count()],
            disabled=[name for name in table if name != "time"],
            hide_index=True,
            placeholder="",
            key=f"{key}-table",
        )
        with st.container(horizontal=True):
            should_save = st.form_submit_button("Save times")
            should_confirm = is_pending.any() and st.form_submit_button(
                f"Confirm {format_count(int(is_pending.sum()), 'time')} read from the pictures",
                help="Compare a few with their photos first. A time with a warning is left out.",
            )
        if should_save or should_confirm:
            with widgets.display_errors():
                texts = edited["time"].fillna("")
                times = parse_typed_times(texts[texts != table["time"]], "Taken")
                if should_confirm:
                    times = times.combine_first(photos["printed_time"][is_pending])
                stations.set_capture_times(study, times)
                st.rerun()
