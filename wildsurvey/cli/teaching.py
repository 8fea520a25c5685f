"""The `teach`, `detectors` and `labels` commands: fine-tuning, model sharing and label export."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from wildsurvey.cli import console
from wildsurvey.cli.console import print_message, print_progress
lazy from wildsurvey.cli.models import print_scores
lazy from wildsurvey.networks.backends import describe_model
lazy from wildsurvey.workflows import detectors as detector_workflows
lazy from wildsurvey.workflows.datasets import export_dataset
lazy from wildsurvey.workflows.surveys import open_survey, read_settings
lazy from wildsurvey.workflows.teaching import teach_survey

_SurveyArgument = Annotated[Path, Argument(help="The survey folder.")]


def teach(
    survey: _SurveyArgument,
    minutes: Annotated[float, Option(min=0.1, help="The time to teach for.")] = 5,
    name: Annotated[str | None, Option(help="The new detector's. Default: the survey's.")] = None,
) -> None:
    """Teach a survey's detector from its review. A better one is used by the next detect."""
    with print_progress("Teaching") as progress:
        fine_tuning = teach_survey(open_survey(survey), minutes, name, progress)
    print_scores(
        [("before", fine_tuning.outcome.before.score), ("after", fine_tuning.outcome.after.score)]
    )
    print_message(fine_tuning.verdict)
    if fine_tuning.folder and (survey_confidence := read_settings(open_survey(survey)).confidence):
        model_confidence = describe_model(fine_tuning.folder).confidence
        print_message(
            f"The survey keeps its confidence of {survey_confidence}. That score needs "
            f"--confidence {model_confidence}."
        )
    console.exit_with_skipped(fine_tuning.outcome.skipped)


def detectors(
    add: Annotated[Path | None, Option(help="Import an exported zip file or model folder.")] = None,
    rename: Annotated[str | None, Option(help="The detector to give --name.")] = None,
    name: Annotated[str, Option(help="For --add or --rename.")] = "",
    export: Annotated[str | None, Option(help="The detector to write to --out.")] = None,
    out: Annotated[Path, Option(help="For --export.")] = Path("detector.zip"),
) -> None:
    """List this computer's detectors, whose names --model takes. Import, rename or export one."""
    if add:
        print_message(f"Added as '{detector_workflows.import_detector(add, name).name}'.")
    if rename:
        detector_workflows.rename_detector(rename, name)
    if export:
        print_message(f"Wrote {detector_workflows.export_detector(export, out)}.")
    rows = [
        (detector.name, ", ".join(detector.info.classes), str(detector.directory))
        for detector in detector_workflows.list_detectors()
    ]
    console.print_table(("Name", "Species", "Folder"), rows, label_column_count=3)


def labels(
    survey: _SurveyArgument,
    out: Annotated[Path, Option(help="A new folder for the data set.")],
    form: Annotated[Literal["yolo", "voc", "coco", "points"], Option()] = "yolo",
) -> None:
    """Export a survey's reviewed ground as a labelled data set."""
    description, skipped = export_dataset(open_survey(survey), out, form)
    print_message(f"Wrote {description}.")
    console.exit_with_skipped(skipped)
