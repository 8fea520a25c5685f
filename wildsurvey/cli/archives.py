"""The `pack`, `unpack` and `relink` commands, which transfer a survey between machines."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wildsurvey.cli import console
from wildsurvey.cli.console import print_message
lazy from wildsurvey.values import Skipped
lazy from wildsurvey.workflows.archiving import pack_survey, unpack_survey
lazy from wildsurvey.workflows.relinking import find_imagery
lazy from wildsurvey.workflows.surveys import open_survey


def pack(
    survey: Annotated[Path, Argument(help="A survey folder.")],
    out: Annotated[Path, Option(help="The zip file to write.")],
    imagery: Annotated[bool, Option(help="Put the photos and mosaics in it.")] = True,
) -> None:
    """Write a survey as one archive. It holds exact positions."""
    with console.print_progress("Packing") as progress:
        skipped = pack_survey(open_survey(survey), out, imagery=imagery, progress=progress)
    print(out)
    console.exit_with_skipped(skipped)


def unpack(
    archive: Annotated[Path, Argument(help="A zip file made by `pack`.")],
    out: Annotated[Path | None, Option(help="A new folder. Default: among the app's.")] = None,
) -> None:
    """Open an archive as a survey."""
    with console.print_progress("Unpacking") as progress:
        print(unpack_survey(archive, out, progress).directory)


def relink(
    survey: Annotated[Path, Argument(help="A survey folder.")],
    folder: Annotated[Path, Argument(help="Where its imagery is now.")],
) -> None:
    """Find imagery that has moved, or that an archive left out."""
    with console.print_progress("Looking") as progress:
        relink_result = find_imagery(open_survey(survey), folder, progress)
    print_message(f"Images found again: {relink_result.relinked:,}.")
    console.exit_with_skipped(
        [Skipped(source, f"It is not in {folder}.") for source in relink_result.missing]
    )
