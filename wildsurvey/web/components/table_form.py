"""Page component that estimates from uploaded count tables, with column mapping."""

from pathlib import Path

import pandas as pd
import streamlit as st

from wildsurvey.errors import TableError
from wildsurvey.estimation.count_layouts import (
    COLUMNS,
    TableLayout,
    TableType,
    complete_layout,
    list_sheets,
)
from wildsurvey.reporting.tables.csv_files import format_csv, tabulate_estimates
from wildsurvey.web.components import widgets
from wildsurvey.web.components.estimate_panel import render_estimates, render_strata_table
from wildsurvey.web.text import escape_markdown
from wildsurvey.workflows.counts import estimate_from_tables

SUCCESSIVE_LABEL = "Evenly spaced transects: take the error from neighbouring ones"
SUCCESSIVE_HELP = "Successive differences. Where density changes across the park, this is narrower."
_LABELS = {
    "stratum": "Stratum",
    "unit": "Transect or block",
    "area_km2": "Area, in km²",
    "species": "Species",
    "count": "Count",
    "units_total": "Units in the whole stratum",
}


def render_table_estimator() -> None:
    """Render uploaders for the count and strata tables, and the estimates computed from them."""
    st.markdown(
        "Estimate from counts made elsewhere, such as by observers in an aircraft. Give CSV or "
        "Excel files, with a row or a column for each species."
    )
    left, right = st.columns(2, gap="large")
    units_upload = left.file_uploader("Counts: `stratum, unit, area_km2, species, count`")
    strata_upload = right.file_uploader("Strata: `stratum, area_km2`, and `units_total` if known")
    if not units_upload:
        return
    with (
        widgets.as_file(units_upload) as units_file,
        widgets.as_file(strata_upload or units_upload) as strata_file,
    ):
        with left:
            units_layout = _render_column_mapping(units_file, "units", units_upload.file_id)
        if not strata_upload and len(list_sheets(units_file)) < 2:
            return
        with right:
            strata_layout = _render_column_mapping(
                strata_file, "strata", (strata_upload or units_upload).file_id
            )
        successive = st.toggle(
            SUCCESSIVE_LABEL, help=f"{SUCCESSIVE_HELP} List them in their order."
        )
        files = units_file, strata_file
        estimates = estimate_from_tables(
            *files,
            units_layout=units_layout,
            strata_layout=strata_layout,
            successive=successive,
            availability=_render_availability_editor(),
            with_total=True,
        )
    render_estimates(estimates)
    render_strata_table(estimates)
    st.download_button(
        "Estimates (CSV)", format_csv(tabulate_estimates(estimates)), "estimates.csv"
    )


def _render_column_mapping(path: Path, table_type: TableType, upload_id: str) -> TableLayout:
    sheets, key = list_sheets(path), f"{table_type}-{upload_id}"
    if not sheets:
        return TableLayout()
    try:
        inferred_layout = complete_layout(path, table_type, TableLayout())
    except TableError as error:
        st.warning(escape_markdown(error))
        inferred_layout = TableLayout(next(iter(sheets)))
    required_columns = {"stratum", "area_km2"} if table_type == "strata" else {"unit", "area_km2"}
    required_columns |= (
        {"species", "count"} if table_type == "units" and not inferred_layout.species else set()
    )
    with st.expander(
        "Sheet and columns", expanded=not required_columns <= set(inferred_layout.columns)
    ):
        sheet = inferred_layout.sheet or next(iter(sheets))
        if len(sheets) > 1:
            sheet = st.selectbox("Sheet", list(sheets), list(sheets).index(sheet), key=key)
            inferred_layout = (
                inferred_layout
                if sheet == inferred_layout.sheet
                else complete_layout(path, table_type, TableLayout(sheet))
            )
        headings, key = sheets[sheet], f"{key}-{sheet}"
        is_wide_format = table_type == "units" and st.toggle(
            "A column for each species", bool(inferred_layout.species), key=f"{key}-wide"
        )
        columns = {}
        for name in COLUMNS[table_type][: 3 if is_wide_format else None]:
            default_index = (
                headings.index(inferred_layout.columns[name])
                if name in inferred_layout.columns
                else None
            )
            columns[name] = (
                st.selectbox(_LABELS[name], headings, default_index, key=f"{key}-{name}") or ""
            )
        if not is_wide_format:
            return TableLayout(sheet, columns, ())
        wide_layout = complete_layout(
            path, table_type, TableLayout(sheet, columns | {"species": "", "count": ""})
        )
        species = st.multiselect(
            "Species columns", headings, wide_layout.species, key=f"{key}-{wide_layout}"
        )
    return TableLayout(sheet, columns, tuple(species))


def _render_availability_editor() -> dict[str, tuple[float, float]]:
    """Render a table, and return each species' visible fraction and its standard error."""
    number_column = st.column_config.NumberColumn
    with st.expander("Animals that cannot be seen from the air"):
        st.caption("For a species that is under canopy or water part of the time.")
        empty_table = pd.DataFrame(columns=["species", "share", "se"]).astype(
            {"species": str, "share": float, "se": float}
        )
        rows = st.data_editor(
            empty_table,
            num_rows="dynamic",
            column_config={
                "species": "Species",
                "share": number_column("Share that can be seen", min_value=0.01, max_value=1),
                "se": number_column("Its SE", min_value=0, max_value=0.5),
            },
        )
    rows = rows.dropna(subset=["species", "share"]).fillna({"se": 0})
    return {name.strip(): (fraction, se) for name, fraction, se in rows.itertuples(index=False)}
