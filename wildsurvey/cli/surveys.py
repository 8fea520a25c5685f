"""The `app` command, which starts the web server."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, prompt

from wildsurvey.cli.console import print_message
from wildsurvey.errors import SurveyError
lazy from wildsurvey.web.server.launch import configure_team_mode, launch_app
lazy from wildsurvey.workflows.surveys import open_survey, register_survey


def open_app(
    survey: Annotated[Path | None, Argument(help="A survey folder to open first.")] = None,
    port: Annotated[int | None, Option(help="Default: 8501, or the next that is free.")] = None,
    browser: Annotated[bool, Option(help="Open a browser tab.")] = True,
    team: Annotated[
        str | None, Option(help="Serve others too, at this name or address of this computer.")
    ] = None,
    root: Annotated[Path | None, Option(help="The one folder that the team may read.")] = None,
    certificate: Annotated[
        Path | None, Option(help="The team's TLS certificate and key, as one PEM file.")
    ] = None,
) -> None:
    """Open the app. For a team, the password is asked for, or taken from WILDSURVEY_PASSWORD."""
    if bool(team) != bool(root) or (certificate and not team):
        raise SurveyError("To serve a team, give both --team NAME and --root FOLDER.")
    if survey:
        register_survey(open_survey(survey))
    server_options: list[str] = []
    if team and root:
        password = os.environ.pop("WILDSURVEY_PASSWORD", "") or prompt(
            "The team's password", hide_input=True, confirmation_prompt=True
        )
        server_options, fingerprint = configure_team_mode(team, root, password, certificate)
        print_message(f"The password opens every survey. The certificate's SHA-256: {fingerprint}")
    launch_app(port, browser, *server_options)
