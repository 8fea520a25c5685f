"""The `species`, `check` and `freeze` commands: species list, audit and frozen results."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wildsurvey.cli import console
from wildsurvey.errors import SurveyError
lazy from wildsurvey.workflows import species as workflow
lazy from wildsurvey.workflows.checking import read_check
lazy from wildsurvey.workflows.drawing import draw_check, draw_manual_count
lazy from wildsurvey.workflows.freezing import freeze_result
lazy from wildsurvey.workflows.results import load_results
lazy from wildsurvey.workflows.review.audit_advice import recommend_audit_step
lazy from wildsurvey.workflows.surveys import open_survey

_SurveyArgument = Annotated[Path, Argument(help="A survey folder.")]
_OptionalText = str | None


def species(
    survey: _SurveyArgument,
    name: Annotated[_OptionalText, Argument(help="The species to add or change.")] = None,
    scientific: Annotated[_OptionalText, Option(help="Its scientific name.")] = None,
    class_of: Annotated[_OptionalText, Option(help="The species that it is a class of.")] = None,
    carcass: Annotated[bool | None, Option(help="Whether this class is carcasses.")] = None,
    rename: Annotated[_OptionalText, Option(help="Its new name.")] = None,
    merge_into: Annotated[_OptionalText, Option(help="The species to count it as.")] = None,
    remove: Annotated[bool, Option("--remove", help="Take it off the list.")] = False,
) -> None:
    """Show or change a survey's species list."""
    opened_survey = open_survey(survey)
    details = {
        field: value
        for field, value in {
            "scientific": scientific,
            "parent": class_of,
            "is_carcass": carcass,
        }.items()
        if value is not None
    }
    change_count = sum(map(bool, (details, rename, merge_into, remove)))
    if change_count > (name is not None):
        raise SurveyError("Name one species, and make one kind of change to it at a time.")
    if name is not None:
        if rename:
            workflow.rename_species(opened_survey, name, rename)
        elif merge_into:
            workflow.merge_species(opened_survey, name, merge_into)
        elif remove:
            workflow.remove_species(opened_survey, name)
        else:
            workflow.set_species(opened_survey, name, **details)
    rows = [
        (entry.name, entry.scientific, entry.parent, ", ".join(entry.aliases))
        for entry in workflow.list_species(opened_survey)
    ]
    console.print_table(
        ["Name", "Scientific name", "Class of", "Also called"], rows, label_column_count=4
    )


def check(
    survey: _SurveyArgument,
    draw: Annotated[bool, Option("--draw", help="Draw a new check. Decisions are kept.")] = False,
    manual: Annotated[
        bool, Option("--manual", help="Draw random photos to count by hand, with no detector.")
    ] = False,
) -> None:
    """Say how far a survey's guided check or manual count has come, and what to do next."""
    opened_survey = open_survey(survey)
    if manual:
        with console.print_progress("Reading the imagery") as progress:
            draw_manual_count(opened_survey, progress=progress)
    elif draw:
        draw_check(opened_survey)
    if (audit := read_check(load_results(opened_survey))) is None:
        print(
            "No check is drawn for these detections. Draw one with --draw, or on the Review page."
        )
        return
    if audit.is_manual:
        print(f"Photos counted: {audit.tiles_done:,}. Count them on the Review page.")
    else:
        print(
            f"Detections checked: {audit.detections_done:,}. Tiles searched: {audit.tiles_done:,}."
        )
    print(recommend_audit_step(audit).message)


def freeze(
    survey: _SurveyArgument,
    name: Annotated[str, Option(help="What to call the result.")] = "Result",
) -> None:
    """Fix a survey's estimate with all that it rests on. `estimate FOLDER` works it out again."""
    print(freeze_result(open_survey(survey), name).directory)
