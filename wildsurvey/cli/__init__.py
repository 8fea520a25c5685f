"""The `wildsurvey` command. Sub-commands import their dependencies lazily to keep `--help` fast."""

import gc
import io
import sys
from typing import Annotated

import typer

from wildsurvey.cli import (
    archives,
    detection,
    estimates,
    models,
    planning,
    publishing,
    reviews,
    surveys,
    teaching,
    traps,
)
from wildsurvey.cli.console import EXIT_FAILURE, log_to_stderr, print_message
from wildsurvey.errors import WildSurveyError, format_user_error

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("app")(surveys.open_app)
app.command()(planning.plan)
app.command()(detection.detect)
app.command()(traps.traps)
for _review_command in (reviews.species, reviews.check, estimates.estimate, reviews.freeze):
    app.command()(_review_command)
for _command in (publishing.export, models.train, models.evaluate):
    app.command()(_command)
for _archive_command in (archives.pack, archives.unpack, archives.relink):
    app.command()(_archive_command)
for _fine_tuning_command in (teaching.teach, teaching.detectors, teaching.labels):
    app.command()(_fine_tuning_command)


@app.callback(invoke_without_command=True)
def _run_default_command(
    context: typer.Context,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log each step to stderr.")] = False,
) -> None:
    """Find, map and count wildlife in aerial imagery. With no command, open the app."""
    if verbose:
        context.with_resource(log_to_stderr())
    if context.invoked_subcommand is None:
        surveys.open_app()


def main() -> None:
    """Run the CLI. Print a `WildSurveyError` or `OSError` to stderr and exit with status 2."""
    # Imports and image metadata allocate many acyclic objects, which the default rescans often.
    gc.set_threshold(100_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="wildsurvey")
    except (WildSurveyError, OSError) as error:
        print_message(f"Error: {format_user_error(error)}")
        sys.exit(EXIT_FAILURE)
