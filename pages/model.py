"""Model page: evaluate, fine-tune, import and export detectors."""

import tempfile
from pathlib import Path
from typing import get_args

import streamlit as st

from wildsurvey import jobs
from wildsurvey.errors import DatasetError
from wildsurvey.networks.model_files import SCALE_RANGE
from wildsurvey.training.finetuning.annotated_images import (
    MIN_ANIMALS_PER_SPECIES,
    validate_animal_counts,
)
from wildsurvey.web.components import widgets
from wildsurvey.web.components.naming_panel import render_labelling_panel
from wildsurvey.web.evaluation.score_panels import (
    render_dataset_profile,
    render_evaluation_panel,
    render_review_scores,
    render_score_table,
)
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.workflows import datasets, detectors, scaling, teaching
from wildsurvey.workflows.detecting import set_survey_model
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review.training_data import ReviewData, read_review_data
from wildsurvey.workflows.surveys import Survey, change_settings

FORMAT_LABELS = {"yolo": "YOLO", "voc": "Pascal VOC", "coco": "COCO", "points": "Points in a CSV"}


def render_detector_status(
    survey: Survey, results: Results, detector_name: str, is_busy: bool
) -> None:
    """Render the active detector's name, its warnings, and a rerun button if
    detections are stale.
    """
    st.write(f"This survey's detector is **{escape_markdown(detector_name)}**.")
    with widgets.display_errors():
        detectors.find_survey_model(survey, results.settings)
    if teaching.is_detection_outdated(results) and not is_busy:
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            st.button(
                "Find the animals again", type="primary", on_click=restart_detection, args=(survey,)
            )
            st.write(
                "These results are from an earlier detection run. A new run keeps every review "
                "decision, uses the detector's own confidence threshold, and needs a new guided "
                "check. An estimate that is fit to quote is frozen first."
            )
    for warning in scaling.list_resolution_warnings(results):
        st.warning(escape_markdown(warning))


def restart_detection(survey: Survey) -> None:
    """Reset the confidence threshold to the detector's default and start detection."""
    change_settings(survey, confidence=None)
    jobs.start_detection(survey)


def render_fine_tuning_panel(survey: Survey, reviewed: ReviewData, is_busy: bool) -> None:
    """Render the latest fine-tuning result, the training data, and the training and export
    forms.
    """
    if (latest_run := teaching.read_fine_tuning_record(survey)) and not is_busy:
        render_fine_tuning_result(latest_run)
    try:
        validate_animal_counts(reviewed.animals.to_dict())
    except DatasetError as error:
        st.info(escape_markdown(error))
        return
    counts = ", ".join(f"{name} {count:,}" for name, count in reviewed.animals.items())
    is_below_minimum = reviewed.animals.min() < MIN_ANIMALS_PER_SPECIES
    minimum_note = (
        f" A new species needs at least {MIN_ANIMALS_PER_SPECIES}." if is_below_minimum else ""
    )
    st.caption(
        f"To learn from: {escape_markdown(counts)}. Also "
        f"{format_count(reviewed.rejection_count, 'rejected detection')} and "
        f"{format_count(len(reviewed.tiles), 'searched tile')}.{minimum_note} About a fifth is "
        "held back to test the new detector."
    )
    with st.form("teach", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Name for the new detector", reviewed.results.settings.name)
        minutes = st.number_input("Minutes", 0.2, 600.0, teaching.DEFAULT_MINUTES, 1.0, "%g")
        if st.form_submit_button("Teach this site", type="primary", disabled=is_busy):
            with widgets.display_errors():
                jobs.start_fine_tuning(survey, minutes, detectors.normalise_detector_name(name))
                st.rerun()
    with st.expander("Export the reviewed ground as a data set"):
        dataset_format = st.radio(
            "Form", get_args(datasets.LabelFormat), format_func=FORMAT_LABELS.get, horizontal=True
        )
        st.download_button(
            "Download the data set",
            lambda: datasets.pack_dataset(survey, dataset_format),
            f"reviewed-{dataset_format}.zip",
        )
        st.caption("Ground that nobody has searched is greyed out.")


def render_fine_tuning_result(latest_run: teaching.FineTuningRecord) -> None:
    """Render the scores on the held-out data before and after fine-tuning."""
    outcome = latest_run.outcome
    (st.success if latest_run.name else st.info)(escape_markdown(latest_run.verdict))
    evaluations = {"before": outcome.before, "after": outcome.after}
    rows = {f"All, {stage}": evaluation.score for stage, evaluation in evaluations.items()}
    if len(species := sorted(outcome.before.by_species | outcome.after.by_species)) > 1:
        rows |= {
            f"{name}, {stage}": evaluation.by_species[name]
            for name in species
            for stage, evaluation in evaluations.items()
            if name in evaluation.by_species
        }
    render_score_table(rows, "Held-back ground")
    st.caption(
        f"{outcome.searched_share:.0%} of that ground has been searched. On the rest, boxes that "
        f"nobody has reviewed are not scored: {outcome.before.unjudged:,} before and "
        f"{outcome.after.unjudged:,} after. Searching tiles in the guided check makes this fairer."
    )
    if skipped := outcome.skipped:
        st.warning(
            f"Skipped {format_count(len(skipped), 'image')}. {escape_markdown(skipped[0].reason)}"
        )


def render_detector_list(
    survey: Survey, saved_detectors: list[detectors.SavedDetector], current_name: str
) -> None:
    """Render the saved detectors, with controls that select, export, rename or import one."""
    by_name = {detector.name: detector for detector in saved_detectors}
    st.dataframe(
        [
            {
                "Detector": detector.name,
                "Species": ", ".join(detector.info.classes),
                "Confidence threshold": detector.info.confidence,
                "In use here": detector.name == current_name,
            }
            for detector in saved_detectors
        ],
        hide_index=True,
    )
    default_index = list(by_name).index(current_name) if current_name in by_name else 0
    selected = by_name[st.selectbox("Detector", list(by_name), default_index, width=400)]
    with st.container(horizontal=True):
        if st.button("Use in this survey", disabled=selected.name == current_name):
            set_survey_model(survey, selected.directory)
            st.rerun()
        st.download_button(
            "Export",
            lambda: export_detector_bytes(selected.directory),
            f"{selected.directory.name}.zip",
        )
        with (
            st.popover("Rename", disabled=not selected.can_be_renamed),
            st.form("rename", border=False),
        ):
            name = st.text_input("New name", selected.name)
            if st.form_submit_button("Save the name"):
                with widgets.display_errors():
                    detectors.rename_detector(selected.directory, name)
                    st.rerun()
    with st.form("import", clear_on_submit=True, border=False):
        upload = st.file_uploader("A detector that someone has exported", type="zip")
        if st.form_submit_button("Import") and upload:
            with widgets.display_errors():
                with widgets.as_file(upload) as path:
                    detectors.import_detector(path)
                st.rerun()


def export_detector_bytes(model_directory: Path) -> bytes:
    """Return the detector in `model_directory` as the bytes of a zip archive."""
    with tempfile.TemporaryDirectory() as temporary_directory:
        return detectors.export_detector(
            model_directory, Path(temporary_directory, "model.zip")
        ).read_bytes()


def render_scale_controls(survey: Survey, results: Results) -> None:
    """Render the scale factor controls, if any image has an unknown resolution."""
    if not (unknown_scale_count := int(results.images["resolution_m"].isna().sum())):
        return
    st.subheader("Scale", anchor=False)
    st.write(
        f"The ground resolution of {format_count(unknown_scale_count, 'image')} is unknown, so "
        "their animals may be larger or smaller than the detector expects."
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        auto_scale_clicked = st.button("Find the best scale")
        scale = results.settings.scale
        new_scale = st.number_input("Enlarge by", *SCALE_RANGE, scale, 0.1, width=200)
    if new_scale != scale:
        change_settings(survey, scale=new_scale)
        st.rerun()
    if auto_scale_clicked:
        with (
            widgets.display_errors(),
            widgets.display_progress("Trying several scales") as progress,
        ):
            if scaling.choose_scale(survey, progress):
                st.rerun()
            st.info("No scale showed animals. Mark a few under Review, and teach from those.")


survey, results = widgets.initialise_page("Model")
job, saved_detectors = jobs.read_job(survey), detectors.list_detectors(survey)
is_busy = bool(job and job.is_active)
active_model_path = detectors.get_survey_model_path(survey, results.settings)
detector_paths = {detector.name: detector.directory for detector in saved_detectors}
current_name = next(
    (name for name, directory in detector_paths.items() if directory == active_model_path),
    str(active_model_path),
)
with st.container():
    if job and job.state == "failed" and results.matched and not results.waiting:
        st.error(escape_markdown(job.message))
    render_detector_status(survey, results, current_name, is_busy)
render_review_scores(results)
fine_tuning_tab, labelling_tab, evaluation_tab, detectors_tab, dataset_tab = st.tabs(
    ["Teach this site", "Name species", "Scores", "Detectors", "Data set"]
)
with fine_tuning_tab:
    render_fine_tuning_panel(survey, read_review_data(results), is_busy)
with labelling_tab:
    render_labelling_panel(results)
with detectors_tab:
    render_detector_list(survey, saved_detectors, current_name)
    render_scale_controls(survey, results)
with evaluation_tab:
    render_evaluation_panel(
        results, detector_paths | {current_name: active_model_path}, current_name
    )
with dataset_tab:
    render_dataset_profile(results)
