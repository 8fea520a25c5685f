"""The `train` and `evaluate` commands."""

import time
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from wildsurvey.cli import console
from wildsurvey.cli.console import format_optional_number, print_progress
lazy from wildsurvey.training.datasets.label_errors import (
    LabelErrors,
    count_label_errors,
    describe_label_errors,
)
lazy from wildsurvey.training.evaluation.scoring import Evaluation, Score
lazy from wildsurvey.workflows.datasets import evaluate_models, save_error_examples
lazy from wildsurvey.workflows.models import train_model

_MIN_USABLE_F1 = 0.3
_DatasetArgument = Annotated[
    Path, Argument(help="A data set's YAML file or folder, a COCO file, or a CSV of points.")
]
_TrapsOption = Annotated[bool, Option("--traps", help="The images are camera-trap photos.")]


def train(
    data: _DatasetArgument,
    out: Annotated[Path, Option(help="The model folder to make.")],
    start_from: Annotated[
        str | None, Option("--from", help="A model folder to adapt, or 'default'.")
    ] = None,
    minutes: Annotated[
        float | None, Option(min=0.01, help="For the whole command. Default: 60, or 100 epochs.")
    ] = None,
    size: Annotated[
        Literal["nano", "paper"], Option(help="paper follows the published recipe.")
    ] = "nano",
    resolution_cm: Annotated[
        tuple[float, float] | None, Option(help="The data's finest and coarsest pixel size.")
    ] = None,
    batch: Annotated[int | None, Option(min=2, help="Crops a step, if memory is short.")] = None,
    traps: _TrapsOption = False,
) -> None:
    """Train SE-YOLO. Run the same command again to resume a run that was cut off."""
    start_time = time.monotonic()

    with print_progress("Training") as progress:
        training = train_model(
            data,
            out,
            start_from=start_from,
            size=size,
            minutes=minutes and minutes - (time.monotonic() - start_time) / 60,
            resolution_m=resolution_cm and (resolution_cm[0] / 100, resolution_cm[1] / 100),
            batch_size=batch,
            traps=traps,
            progress=progress,
        )
    _print_label_errors(training.label_errors)
    if training.resolution_m:
        finest, coarsest = (100 * pixel_size_m for pixel_size_m in training.resolution_m)
        console.print_message(
            f"It will resample imagery to between {finest:.3g} and {coarsest:.3g} cm a pixel."
        )
    elif not traps:
        console.print_message(
            "The data's resolution is unknown, so the model will search imagery as it is. Keep to "
            "that resolution, or train with --resolution-cm."
        )
    resume_note = ", resumed from a checkpoint" * training.was_resumed
    evaluation_split = "val" if training.has_val else "the images that it learnt from"
    advice = "That is too poor to use: allow more --minutes, or start --from default."
    console.print_message(
        f"Trained on {training.crops:,} crops{resume_note}. At its confidence of "
        f"{training.confidence}, its F1 on {evaluation_split} is {training.f1:.2f}. "
        + (advice if training.f1 < _MIN_USABLE_F1 else f"Use it with --model {out}")
    )
    console.exit_with_skipped(training.skipped)


def evaluate(
    data: _DatasetArgument,
    model: Annotated[
        list[str] | None,
        Option(help="A model folder, name or Ultralytics .pt file. Repeat it to compare."),
    ] = None,
    split: Annotated[str, Option(help="The split's key in the YAML file.")] = "val",
    confidence: Annotated[float | None, Option(min=0.001, max=1, help="Default: its own.")] = None,
    backend: Annotated[
        Literal["auto", "openvino", "torch"], Option(help="openvino is INT8; torch is float.")
    ] = "auto",
    mistakes: Annotated[
        Path | None, Option(help="A folder for pictures of the first model's worst mistakes.")
    ] = None,
    traps: _TrapsOption = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Score a detector on labelled images, through the same tiling as detect."""
    models = model or ["default"]
    with print_progress("Scoring") as progress:
        evaluations = evaluate_models(
            data,
            models,
            split=split,
            confidence=confidence,
            backend=backend,
            with_examples=mistakes is not None,
            traps=traps,
            progress=progress,
        )
    first_evaluation, named_evaluations = (
        evaluations[0],
        list(zip(models, evaluations, strict=True)),
    )
    if mistakes:
        save_error_examples(first_evaluation.mistakes, mistakes)
    if as_json:
        records = [
            {
                "model": name,
                **asdict(result.scores),
                "faults": count_label_errors(result.label_errors),
            }
            for name, result in named_evaluations
        ]
        console.print_json(records if len(records) > 1 else records[0])
    else:
        for name, evaluation in named_evaluations:
            _print_evaluation(name, evaluation.scores)
        if len(named_evaluations) > 1:
            print_scores((name, evaluation.scores) for name, evaluation in named_evaluations)
    _print_label_errors(first_evaluation.label_errors)
    console.exit_with_skipped(first_evaluation.skipped)


def print_scores(scores: Iterable[tuple[str, Score]]) -> None:
    """Print a table with the counts, precision, recall, F1 and count error of each named score."""
    rows = [
        [
            name,
            f"{score.animals:,}",
            f"{score.detections:,}",
            *(
                format_optional_number(ratio, ".3f")
                for ratio in (score.precision, score.recall, score.f1)
            ),
            format_optional_number(score.count_error, "+.1%"),
        ]
        for name, score in scores
    ]
    console.print_table(("", "Animals", "Found", "Precision", "Recall", "F1", "Count"), rows)


def _print_evaluation(model: str, scores: Evaluation) -> None:
    groups = ({"all": scores}, scores.by_species, scores.by_source, scores.by_size)
    print_scores(row for group in groups for row in group.items())
    print(
        f"{model} at confidence {scores.confidence}, IoU 0.3 and the right species. "
        f"mAP50 {format_optional_number(scores.map50, '.3f')}, "
        f"mAP50-95 {format_optional_number(scores.map50_95, '.3f')}. False positives: "
        f"{scores.false_per_megapixel:.2f} a megapixel, "
        f"{format_optional_number(scores.false_per_true, '.2f')} a true one."
    )
    for title, values in (
        ("AP50 by species", scores.ap50_by_species),
        ("F1 for any species, by source", scores.f1_any_species_by_source),
    ):
        formatted_metrics = (
            f"{name} {format_optional_number(value, '.3f')}" for name, value in values.items()
        )
        print(f"{title}: {', '.join(formatted_metrics) or 'none'}.")
    for true_species, predicted_counts in scores.confusion.items():
        if misclassifications := [
            f"{count:,} {name}" for name, count in predicted_counts.items() if name != true_species
        ]:
            print(f"Truly {true_species}, but called otherwise: {', '.join(misclassifications)}.")
    print()


def _print_label_errors(label_errors: LabelErrors) -> None:
    for message in describe_label_errors(label_errors):
        console.print_message(message)
