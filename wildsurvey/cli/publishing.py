"""The `export` command, which writes a survey's report, maps and tables."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from wildsurvey.cli.console import print_message
lazy from wildsurvey.workflows import covers, publishing
lazy from wildsurvey.workflows.surveys import open_survey, parse_species_list
lazy from wildsurvey.workflows.years import link_surveys, set_typed_figures


def export(
    survey: Annotated[Path, Argument(help="A survey folder.")],
    out: Annotated[Path, Option(help="The folder to write to.")],
    only: Annotated[
        str | None, Option(help="Names of files with commas between, or 'shared'.")
    ] = None,
    exact: Annotated[
        bool,
        Option(
            "--exact", help="Write exact-report.pdf and so on, with exact positions and imagery."
        ),
    ] = False,
    grid: Annotated[
        float | None, Option(help="Set the cells that hide positions, in degrees; 0 for default.")
    ] = None,
    withhold: Annotated[
        str | None, Option(help="Set the species to keep off shared maps, with commas between.")
    ] = None,
    park: Annotated[str | None, Option(help="Set the park's name.")] = None,
    by: Annotated[str | None, Option(help="Set who prepared the report.")] = None,
    logo: Annotated[Path | None, Option(help="Set the logo, from a PNG or JPEG.")] = None,
    date: Annotated[
        datetime | None, Option(formats=["%Y-%m-%d"], help="Set the survey's date.")
    ] = None,
    years: Annotated[Path | None, Option(help="Set other years' figures from a table.")] = None,
    compare: Annotated[
        list[Path] | None, Option(help="Set the surveys to compare with; once for each.")
    ] = None,
    photos: Annotated[int, Option(min=0, help="How many annotated photos to write.")] = 50,
) -> None:
    """Write the report, maps and tables. The working files among them hold exact positions."""
    opened_survey = open_survey(survey)
    report_options: dict[str, Any] = {
        "park": park,
        "prepared_by": by,
        "logo_png": logo and covers.read_logo(logo),
        "surveyed_on": date and date.date(),
    }
    changes = {name: value for name, value in report_options.items() if value is not None}
    if grid is not None:
        changes["cell_deg"] = grid or None
    if withhold is not None:
        changes["withheld"] = parse_species_list(withhold) or ()
    if changes:
        covers.change_cover(opened_survey, **changes)
    if opened_survey.is_read_only and (changes or years or compare):
        print_message("The survey is read-only, so the options apply to this export only.")
    if years:
        set_typed_figures(opened_survey, years)
    if compare:
        link_surveys(opened_survey, map(open_survey, compare))
    file_names = (
        list(publishing.SHARED_WRITERS) if only == "shared" else parse_species_list(only or "")
    )
    written_paths = publishing.publish_survey(
        opened_survey, out, file_names, exact=exact, photos=photos
    )
    print(*written_paths, sep="\n")
    if sensitive_files := [
        path.name for path in written_paths if publishing.contains_exact_positions(path.name)
    ]:
        print_message(
            f"These hold exact positions, so do not pass them on: {', '.join(sensitive_files)}."
        )
