"""The Model page's panels for detector evaluation and data set profiling."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd
import streamlit as st

from wildsurvey.training.datasets.label_errors import LabelErrors, describe_label_errors
from wildsurvey.training.evaluation.scoring import Evaluation, Score
from wildsurvey.values import Skipped
from wildsurvey.web.charts import model_charts as charts
from wildsurvey.web.colours import assign_species_colours
from wildsurvey.web.components import widgets
from wildsurvey.web.text import escape_markdown, format_count
from wildsurvey.wording import format_number
from wildsurvey.workflows import datasets
from wildsurvey.workflows.datasets import EvaluationResult
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.review import review_scores
from wildsurvey.workflows.surveys import parse_user_path

_DATA_HELP = "A YAML file, a folder in YOLO, VOC or COCO form, a COCO file, or a CSV of points."
_REVIEWED_OPTION, _DATASET_OPTION = "This survey's reviewed ground", "A labelled data set"
_METRICS = {
    "F1": ("f1", ".3f"),
    "Precision": ("precision", ".3f"),
    "Recall": ("recall", ".3f"),
    "Count error": ("count_error", "+.1%"),
    "F1, any species": ("f1_any_species", ".3f"),
    "mAP50": ("map50", ".3f"),
    "mAP50-95": ("map50_95", ".3f"),
    "False positives per true": ("false_per_true", ".2f"),
    "False positives per megapixel": ("false_per_megapixel", ".2f"),
    "Confidence threshold": ("confidence", ".2f"),
    "Calibration error": ("calibration_error", ".3f"),
}
_REVIEW_METRICS = (*list(_METRICS)[:5], "Confidence threshold")
_GALLERY_TITLES = {
    "false alarm": "False alarms",
    "missed": "Missed",
    "wrong species": "Wrong species",
}


def render_score_table(scores: Mapping[str, Score], heading: str) -> None:
    """Render a row of counts and metrics per score. `heading` is the title of the name column."""
    rows = [
        {
            heading: name,
            "Animals": score.animals,
            "Detections": score.detections,
            "Wrong": score.detections - score.true_positives,
            **{label: _format_metric(score, label) for label in list(_METRICS)[:4]},
        }
        for name, score in scores.items()
    ]
    st.dataframe(rows, hide_index=True)


def render_review_scores(results: Results) -> None:
    """Render the current detection run's scores against the review decisions, if any."""
    if not (scores := review_scores.score_current_run(results)):
        return
    survey_estimate, rows = estimate_results(results), []
    for species, score in scores.by_species.items():
        species_result = survey_estimate.get_result(species)
        recall = species_result.evidence.recall if species_result else None
        rows.append(
            {
                "Species": species,
                "Reviewed detections": score.detections,
                "Wrong": score.detections - score.true_positives,
                "Precision": _format_metric(score, "Precision"),
                "Missed or misnamed": score.animals - score.true_positives,
                "Recall in the guided check": format_number(recall, 3),
            }
        )
    st.dataframe(rows, hide_index=True)
    st.caption("This detection run, against your review. Unreviewed detections are left out.")


def render_evaluation_panel(
    results: Results, detector_paths: Mapping[str, Path], current_name: str
) -> None:
    """Render the panel that evaluates detectors on the reviewed regions or on a labelled data set.

    `detector_paths` is keyed by detector name, and `current_name` is preselected.
    """
    source = st.radio("Score on", [_REVIEWED_OPTION, _DATASET_OPTION], horizontal=True)
    dataset_path, split = (
        _render_dataset_inputs("scored", "val") if source == _DATASET_OPTION else (None, "")
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = st.multiselect("Detectors", list(detector_paths), [current_name], max_selections=4)
        is_disabled = not names or (source == _DATASET_OPTION and not dataset_path)
        is_requested = st.button("Score", type="primary", disabled=is_disabled)
    key, revision = f"evaluations-{results.survey.id}", (results.revision, results.review_revision)
    if is_requested:
        models = [detector_paths[name] for name in names]
        st.session_state.pop(key, None)
        with widgets.display_errors(), widgets.display_progress("Running detection") as progress:
            if dataset_path:
                evaluations = datasets.evaluate_models(
                    dataset_path, models, split=split, progress=progress
                )
            else:
                evaluations = review_scores.evaluate_detectors(results, models, progress)
            results_by_model = dict(zip(names, evaluations, strict=True))
            st.session_state[key] = dataset_path, split, revision, results_by_model
    if key not in st.session_state:
        return
    dataset_path, split, scored_revision, results_by_model = st.session_state[key]
    if dataset_path:
        st.caption(
            f"On {escape_markdown(split)} of {escape_markdown(dataset_path)}. A match needs IoU "
            "0.3 and the right species."
        )
    elif scored_revision == revision:
        st.caption(
            "Other detectors are run on the reviewed boxes and searched tiles. These flatter a "
            "detector that found them or was taught on them, above all in recall."
        )
    else:
        return  # The review has changed, so these scores no longer agree with it.
    _render_evaluations(results_by_model, assign_species_colours(results), bool(dataset_path))


def render_dataset_profile(results: Results) -> None:
    """Render the panel that loads a data set and displays its statistics and label errors."""
    dataset_path, split = _render_dataset_inputs("profiled", "train")
    if st.button("Look at it", type="primary", disabled=not dataset_path) and dataset_path:
        st.session_state.pop("profile", None)
        with widgets.display_errors(), widgets.display_progress("Reading the data set") as progress:
            st.session_state["profile"] = datasets.profile_dataset(dataset_path, split, progress)
    if not (profile := st.session_state.get("profile")):
        return
    animals, images = profile.animals, profile.images
    with st.container(horizontal=True):
        st.metric("Images", f"{len(images):,}", border=True)
        st.metric("With no animals", f"{(images['animals'] == 0).sum():,}", border=True)
        st.metric("Animals", f"{len(animals):,}", border=True)
    _render_dataset_warnings(profile.label_errors, profile.skipped)
    colours = charts.assign_class_colours(animals["species"], assign_species_colours(results))
    figures = (
        charts.plot_class_balance(animals, colours),
        charts.plot_box_sizes(animals, colours),
        charts.plot_animals_per_image(images),
        charts.plot_embeddings(animals, colours),
    )
    for column, figure in zip(2 * st.columns(2, gap="large"), figures, strict=True):
        column.plotly_chart(figure)


def _render_dataset_inputs(key: str, default_split: str) -> tuple[Path | None, str]:
    """Render inputs for a data set, and return its path, or None, and the split's name."""
    path_column, split_column = st.columns([4, 1])
    if text := path_column.text_input("Data set", key=f"data-{key}", help=_DATA_HELP).strip():
        with widgets.display_errors():
            splits = datasets.list_splits(parse_user_path(text)) or [default_split]
            default_index = splits.index(default_split) if default_split in splits else 0
            return parse_user_path(text), split_column.selectbox(
                "Split", splits, default_index, key=f"split-{key}"
            )
    return None, default_split


def _format_metric(score: Score, label: str) -> str:
    field, format_spec = _METRICS[label]
    return "-" if (value := getattr(score, field)) is None else format(value, format_spec)


def _render_dataset_warnings(label_errors: LabelErrors, skipped: list[Skipped]) -> None:
    if label_errors:
        st.warning(escape_markdown(" ".join(describe_label_errors(label_errors))))
    if skipped:
        st.warning(
            f"Skipped {format_count(len(skipped), 'image')}. {escape_markdown(skipped[0].reason)}"
        )


def _render_evaluations(
    results_by_model: dict[str, EvaluationResult],
    survey_colours: Mapping[str, str],
    is_dataset: bool,
) -> None:
    scores: dict[str, Evaluation] = {name: entry.scores for name, entry in results_by_model.items()}
    first_result = next(iter(results_by_model.values()))
    _render_dataset_warnings(first_result.label_errors, first_result.skipped)
    # A partial review cannot measure box accuracy, or the rate of errors by area.
    labels = [label for label in _METRICS if is_dataset or label in _REVIEW_METRICS]
    summary: list[dict[str, Any]] = [
        {"Detector": name, **{label: _format_metric(entry, label) for label in labels}}
        for name, entry in scores.items()
    ]
    st.dataframe(pd.DataFrame(summary), hide_index=True)
    colours = charts.assign_class_colours(
        (species for entry in scores.values() for species in entry.curves), survey_colours
    )
    name = st.selectbox("Details of", list(scores)) if len(scores) > 1 else next(iter(scores))
    left, right = st.columns(2, gap="large")
    left.plotly_chart(charts.plot_precision_recall(scores, colours))
    right.plotly_chart(charts.plot_confusion_matrix(scores[name]))
    groups = {
        "Species": scores[name].by_species,
        "Size": scores[name].by_size,
    } | ({"Source": scores[name].by_source} if is_dataset else {})
    for tab, (heading, group) in zip(st.tabs(list(groups)), groups.items(), strict=True):
        with tab:
            render_score_table(group, heading)
    for error_type, title in _GALLERY_TITLES.items():
        if worst_errors := [
            error for error in results_by_model[name].mistakes if error.error_type == error_type
        ]:
            st.subheader(f"{title}: the worst", anchor=False)
            with st.container(horizontal=True):
                for entry in worst_errors:
                    prediction_text = (
                        f"called {entry.predicted_species}" if entry.predicted_species else ""
                    )
                    caption = ", ".join(
                        filter(None, (entry.species, prediction_text, f"{entry.confidence:.2f}"))
                    )
                    st.image(
                        entry.thumbnail,
                        escape_markdown(f"{caption}. {entry.image[-40:]}"),
                        width=160,
                    )
