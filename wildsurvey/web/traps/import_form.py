"""The form that imports cards, packages and tables, and asks about ambiguous ones."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import pandas as pd
import streamlit as st

from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.workflows.imagery.uploads import (
    TRAP_UPLOAD_DIRECTORY,
    clear_pending_marker,
    list_pending_batches,
)
from wildsurvey.workflows.surveys import parse_user_path
from wildsurvey.workflows.traps import importing
from wildsurvey.workflows.traps.importing import (
    AmbiguousTableError,
    ImportOptions,
    TrapImport,
    TrapImportPlan,
    UnknownColumnError,
)
from wildsurvey.workflows.traps.results import Study

_CARD_COLUMNS = {"folder": "Folder", "files": "Files", "station": "Station", "species": "Species"}
_DIRECTORY_LAYOUTS = {"Detect": None, "Species": True, "Stations or cameras": False}
_UPLOAD_PROMPT = "Drop cards, zips, packages or tables here. They stay on this computer."
_NO_COLUMN = "None of these"
_MAX_NOTE_COUNT = 10


@dataclass
class _PendingImport:
    """A scanned source, the options given so far by table, and the question that is open."""

    cache_key: tuple[object, ...]
    plan: TrapImportPlan
    options_by_path: dict[Path, ImportOptions] = field(default_factory=dict)
    question: AmbiguousTableError | None = None


def render_import_form(study: Study) -> None:
    """Render the upload area and path input, followed by any pending import or import report."""
    survey, path_key = study.survey, _get_path_key(study)
    st.subheader("Add cards or tables", anchor=False)
    # Questions and reports go above the inputs, where they are visible without scrolling.
    status_container = st.container()
    caption = "Photos are read where they are, so copy them off the cards first."
    _, path_text = widgets.render_import_sources(
        survey, "Look at it", caption, TRAP_UPLOAD_DIRECTORY, _UPLOAD_PROMPT
    )
    with status_container, widgets.display_errors():
        if path_text is not None:
            st.session_state[path_key] = parse_user_path(path_text)
        if path := st.session_state.get(path_key):
            _render_confirmation(study, path, is_upload=False)
        elif batches := list_pending_batches(survey, TRAP_UPLOAD_DIRECTORY):
            _render_confirmation(study, batches[0], is_upload=True)
    if report := st.session_state.pop("trap_report", None):
        with status_container:
            _render_report(report)


def render_skipped_files(study: Study) -> None:
    """Render the table of skipped files, if any, and a button that clears it."""
    if skipped := study.read_skipped():
        st.subheader(f"Skipped: {len(skipped):,}", anchor=False)
        st.dataframe(map(asdict, skipped), column_config={"source": "File", "reason": "Why"})
        st.button("Clear this list", on_click=importing.clear_skipped_files, args=(study.survey,))


def _get_path_key(study: Study) -> str:
    """Return the session state key of the path that is being imported."""
    return f"trap_path-{study.survey.id}"


def _load_pending_import(study: Study, path: Path, is_upload: bool) -> _PendingImport:
    """Return the import plan of `path`, cached in the session until the path changes."""
    layout = st.session_state.get(f"sorting-{path}") or "Detect"
    cache_key = (study.survey, path, path.exists() and path.stat().st_mtime_ns, layout)
    pending: _PendingImport | None = st.session_state.get("trap_plan")
    if pending is None or pending.cache_key != cache_key:
        with st.spinner("Looking through the folders"):
            plan = importing.plan_import(
                study.survey,
                [path],
                relative_to=path if is_upload else path.parent,
                by_species=_DIRECTORY_LAYOUTS[layout],
            )
        pending = st.session_state["trap_plan"] = _PendingImport(cache_key, plan)
    return pending


def _render_confirmation(study: Study, path: Path, *, is_upload: bool) -> None:
    """Render the import plan for `path`, and run it once confirmed or if it needs no user input."""

    def close_confirmation(report: TrapImport | None) -> None:
        """Discard the pending import, keep `report` for display, and rerun the page."""
        st.session_state.update(
            {_get_path_key(study): None, "trap_report": report, "trap_plan": None}
        )
        if is_upload:
            clear_pending_marker(path)
        st.rerun()

    with st.container(border=True):
        heading, pending = st.container(), _load_pending_import(study, path, is_upload)
        if assignments := _render_card_editor(pending.plan, f"cards-{pending.cache_key}"):
            heading.markdown("**Check the station of each folder.** Click a cell to change it.")
            st.radio(
                "The last folders are", _DIRECTORY_LAYOUTS, key=f"sorting-{path}", horizontal=True
            )
        responses = {}
        if question := pending.question:
            options = pending.options_by_path.get(question.path, ImportOptions())
            responses[question.path] = _render_question(question, options)
        with st.container(horizontal=True):
            should_import = st.button("Add", type="primary") or not (assignments or question)
            if st.button("Cancel", key="cancel-cards"):
                close_confirmation(None)
        if should_import:
            pending.options_by_path |= responses
            try:
                with widgets.display_progress("Reading the photos") as progress:
                    report = importing.run_import(
                        study.survey,
                        pending.plan.confirm(assignments),
                        options_by_path=pending.options_by_path,
                        progress=progress,
                    )
            except AmbiguousTableError as error:
                pending.question = error
                st.rerun()
            close_confirmation(report)


def _render_question(question: AmbiguousTableError, options: ImportOptions) -> ImportOptions:
    """Render the input that resolves `question`, and return `options` with the response."""
    if not isinstance(question, UnknownColumnError):
        order = st.radio(escape_markdown(f"{question} Which is it?"), question.choices, None)
        return replace(options, date_order=order)  # type: ignore[arg-type]
    label = escape_markdown(f"Which column of {question.path.name} has the {question.role}?")
    heading: str | None = _NO_COLUMN
    if question.choices:
        heading = st.selectbox(label, [*question.choices, _NO_COLUMN], None)
    if heading == _NO_COLUMN and question.role == "station":
        label = escape_markdown(f"The station of every row of {question.path.name}")
        return replace(options, station=st.text_input(label).strip())
    if heading is None:
        return options
    columns = {**options.columns, question.role: "" if heading == _NO_COLUMN else heading}
    return replace(options, columns=columns)


def _render_card_editor(plan: TrapImportPlan, key: str) -> list[tuple[str, str]]:
    """Render an editable table of the plan's cards, and return each card's (station, species)."""
    table = pd.DataFrame([asdict(card) for cards in plan.cards for card in cards])
    if table.empty:
        return []
    table["folder"] = table["folder"].where(table["folder"] != "", table["deployment"])
    edited = st.data_editor(
        table[list(_CARD_COLUMNS)],
        column_config=_CARD_COLUMNS,
        disabled=["folder", "files"],
        hide_index=True,
        key=key,
    ).fillna("")
    return list(zip(edited["station"], edited["species"], strict=True))


def _render_report(report: TrapImport) -> None:
    if report.added:
        st.success(f"Added {format_count(report.added, 'photo')}.")
    elif report.existing:
        st.info(
            f"Already in the survey, and counted once: {format_count(report.existing, 'photo')}."
        )
    elif report.deployments:
        st.success(f"Read {format_count(report.deployments, 'deployment')}.")
    elif not report.skipped:
        st.warning("No trap photo, clip or table was among those files.")
    for note in report.notes[:_MAX_NOTE_COUNT]:
        st.info(escape_markdown(note))
    if report.skipped:
        st.warning(f"Skipped {len(report.skipped):,}. {escape_markdown(report.skipped[0].reason)}")
