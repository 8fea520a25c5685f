"""Page component that defines sampling units and assigns photos to them."""

from pathlib import Path, PurePath
from typing import Any

import geopandas as gpd
import pandas as pd
import streamlit as st

from wildsurvey.sampling.units.membership import are_blocks
from wildsurvey.sampling.units.user_units import read_unit_plan
from wildsurvey.web import maps
from wildsurvey.web.charts.unit_chart import plot_photo_units
from wildsurvey.web.components import widgets
from wildsurvey.web.components.confirmation import render_confirm_button
from wildsurvey.web.components.shape_editor import render_shape_editor
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.workflows.planning import read_saved_plan
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.surveys import Survey
from wildsurvey.workflows.units import (
    EXCLUDED_UNIT,
    list_photo_sequences,
    list_photos,
    list_units,
    move_photos,
    set_units,
)

_NOTES_KEY = "unit_notes"
_COLUMNS: dict[str, Any] = {
    "unit": "Unit",
    "first": "From",
    "last": "To",
    "photos": st.column_config.NumberColumn("Photos", format="%,d"),
    "chosen": st.column_config.CheckboxColumn("Your choice"),
    "area_km2": st.column_config.NumberColumn("Searched, km²", format="%,.4f"),
}


def render_unit_editor(survey: Survey, results: Results) -> None:
    """Render the assignment of photos to sampling units, with controls that edit both."""
    st.subheader("Transects and blocks", anchor=False)
    if results.footprints.empty:
        st.markdown("These show once imagery of known area has been searched.")
    else:
        st.markdown(_format_unit_summary(results))
    for note in st.session_state.pop(_NOTES_KEY, []):
        st.info(escape_markdown(note))
    if not results.photo_units.empty:
        with widgets.display_errors():
            _render_photo_assignment(survey, results)
    if not results.units.empty:
        with st.expander("Ground in each unit"):
            st.dataframe(list_units(results), column_config=_COLUMNS, hide_index=True)
    with widgets.display_errors():
        _render_unit_source_input(survey, results)


def _format_unit_summary(results: Results) -> str:
    shapes, photo_units = results.unit_shapes, results.photo_units
    unit_count_text = format_count(int((~results.units["in_full"].astype(bool)).sum()), "unit")
    if shapes.empty:
        source = "one for each separate mosaic" if photo_units.empty else "found from the track"
    else:
        source = f"from your {format_count(len(shapes), 'block' if are_blocks(shapes) else 'line')}"
    text = f"**{unit_count_text}** with searched ground, {source}."
    if set(photo_units) - {EXCLUDED_UNIT, *results.units["unit"]}:
        text += " Flight lines that lie side by side are joined, because they are not independent."
    if len(results.units) == 1:
        text += " One block of ground is a total count, and is not scaled up."
    elif excluded_count := int((photo_units == EXCLUDED_UNIT).sum()):
        text += (
            f" A sample count leaves out {excluded_count:,} of "
            f"{format_count(len(photo_units), 'photo')}."
        )
    return text


def _render_photo_assignment(survey: Survey, results: Results) -> None:
    photos, segments = list_photos(results), list_photo_sequences(results)
    # Each change renumbers the rows, so include the revision in the key to reset the selection.
    key = f"{survey.id}-{results.revision}"
    chart_container = st.container()
    st.caption("Tick one or more rows to move their photos, leave them out or bring them back.")
    table = st.dataframe(
        segments.replace({"unit": {EXCLUDED_UNIT: "(left out)"}}),
        column_config=_COLUMNS,
        hide_index=True,
        height=min(38 + 35 * len(segments), 283),
        on_select="rerun",
        key=f"stretches-{key}",
    )
    selected_rows = table["selection"]["rows"]
    selected_photos = _render_range_slider(
        photos[photos["stretch"].isin(segments.index[selected_rows])], f"{key}-{selected_rows}"
    )
    chart_container.plotly_chart(
        plot_photo_units(photos, selected_photos.index), config={"displaylogo": False}
    )
    if selected_photos.empty:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if not are_blocks(results.unit_shapes):
            names = [*results.unit_shapes["name"], *photos["unit"].unique()]
            unit = st.selectbox(
                "Unit",
                [name for name in dict.fromkeys(names) if name != EXCLUDED_UNIT],
                None,
                placeholder="Choose one, or type a new name",
                accept_new_options=True,
                key=f"unit-{key}",
                width=280,
            )
            label = f"Put {format_count(len(selected_photos), 'photo')} in it"
            _render_move_button(survey, selected_photos, label, unit, bool(unit))
        _render_move_button(
            survey,
            selected_photos,
            "Leave out",
            EXCLUDED_UNIT,
            (selected_photos["unit"] != EXCLUDED_UNIT).any(),
        )
        _render_move_button(
            survey, selected_photos, "Undo my choice", None, selected_photos["chosen"].any()
        )


def _render_range_slider(photos: pd.DataFrame, key: str) -> pd.DataFrame:
    """Render a range slider over `photos` and return the selected slice."""
    if len(photos) < 2:
        return photos
    first, last = st.slider("Which of these photos", 1, len(photos), (1, len(photos)), key=key)
    photos = photos.iloc[first - 1 : last]
    first_name, last_name = (PurePath(source).name for source in photos["source"].iloc[[0, -1]])
    st.caption(
        f"{format_count(len(photos), 'photo')}, from {escape_markdown(first_name)} to "
        f"{escape_markdown(last_name)}."
    )
    return photos


def _render_move_button(
    survey: Survey, photos: pd.DataFrame, label: str, unit: str | None, enabled: bool
) -> None:
    """Render a button that assigns `photos` to `unit`."""
    if st.button(label, disabled=not enabled):
        move_photos(survey, photos.index, unit)
        st.rerun()


def _render_unit_source_input(survey: Survey, results: Results) -> None:
    question = _format_unit_change_question(results)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        input_method = st.segmented_control(
            "Use your own transects or blocks",
            ["Upload them", "Draw them"],
            key=f"unit-source-{survey.id}-{results.revision}",
        )
        if not results.unit_shapes.empty and render_confirm_button(
            "Find them from the track instead", question, "track-units"
        ):
            set_units(survey, None)
            st.rerun()
    if input_method == "Upload them":
        upload = st.file_uploader(
            "Lines or polygons, as GeoJSON, KML, KMZ, GeoPackage or a zipped shapefile. "
            "A `stratum` column on blocks that fill the survey area sets the strata too.",
            key=f"units-{survey.id}-{results.revision}",
        )
        if upload:
            with widgets.as_file(upload) as path:
                if len(results.zones) and read_unit_plan(path).strata is not None:
                    question += f" Their strata replace {format_count(len(results.zones), 'zone')}."
                if not question or render_confirm_button("Use this file", question, "unit-file"):
                    _apply_units(survey, path)
    elif input_method and not maps.has_map_data(results):
        st.info("None of the imagery has a position, so there is no map to draw on.")
    elif input_method:
        st.caption("Draw a line along each transect, or a shape round each block.")
        shapes = render_shape_editor(
            results, "Unit", "Use the drawn units", allow_lines=True, question=question
        )
        if shapes is not None:
            _apply_units(survey, shapes)


def _format_unit_change_question(results: Results) -> str:
    """State what replacing the units deletes, or return "" if it deletes nothing."""
    deleted_items = []
    if unit_count := len(results.unit_shapes):
        owner = "the saved plan's" if read_saved_plan(results) else "your"
        deleted_items.append(f"{owner} {format_count(unit_count, 'unit')}")
    if moved_count := int((results.images["unit_choice"].dropna() != EXCLUDED_UNIT).sum()):
        deleted_items.append(f"your choice of unit for {format_count(moved_count, 'photo')}")
    return f"This deletes {' and '.join(deleted_items)}." if deleted_items else ""


def _apply_units(survey: Survey, units: Path | gpd.GeoDataFrame) -> None:
    """Store `units` as the survey's sampling units, and rerun the page with any notes."""
    st.session_state[_NOTES_KEY] = set_units(survey, units)
    st.rerun()
