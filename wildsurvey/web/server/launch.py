"""Start the web server, on localhost or in team mode."""

import hashlib
import re
import socket
import ssl
from pathlib import Path

from streamlit.web import cli
lazy import trustme

from wildsurvey import resources
from wildsurvey.confinement import restrict_file_access
from wildsurvey.errors import SurveyError
from wildsurvey.web.server.guard import AccessControlMiddleware, TeamConfig
from wildsurvey.web.server.sign_in import PasswordAuthenticator
lazy from wildsurvey.workflows.surveys import get_home_directory, list_surveys

MIN_PASSWORD_LENGTH = 12


def launch_app(port: int | None, open_browser: bool, *server_options: str) -> None:
    """Run Streamlit with `server_options` until interrupted. If `port` is None, Streamlit selects
    one.

    Streamlit reads its configuration from the app's directory, regardless of the working directory.
    """
    arguments = [
        "run",
        str(resources.APP),
        f"--server.headless={not open_browser}",
        *server_options,
    ]
    if port is not None:
        arguments.append(f"--server.port={port}")
    cli.main(arguments, prog_name="streamlit")


def configure_team_mode(
    host: str, root: Path, password: str, certificate: Path | None
) -> tuple[list[str], str]:
    """Enable authentication and confine file access to `root` and the app's own directories.

    Return the Streamlit options and the certificate's SHA-256 fingerprint. `certificate` is a PEM
    file that includes the private key; if None, one is generated and stored. Raise `SurveyError` if
    `host`, `root`, `password` or `certificate` is invalid.
    """
    host = host.lower()
    if len(password) < MIN_PASSWORD_LENGTH:
        raise SurveyError(f"The team's password needs at least {MIN_PASSWORD_LENGTH} characters.")
    if not root.is_dir():
        raise SurveyError(f"{root} is not a folder. Give --root the one that the team may read.")
    address = _resolve_local_address(host)
    certificate = certificate or _ensure_certificate(
        host, get_home_directory() / f"team-{host}.pem"
    )
    fingerprint = _compute_fingerprint(certificate)
    AccessControlMiddleware.team = TeamConfig(host, PasswordAuthenticator(password))
    survey_directories = [survey.directory for survey in list_surveys()]
    restrict_file_access(root, [get_home_directory(), resources.SAMPLE, *survey_directories])
    options = {
        "server.address": address,
        "server.allowedHosts": host,
        "browser.serverAddress": host,
        "server.sslCertFile": certificate,
        "server.sslKeyFile": certificate,
    }
    return [f"--{name}={value}" for name, value in options.items()], fingerprint


def _resolve_local_address(host: str) -> str:
    """Resolve `host` to a local IPv4 address, so that the server binds only to that interface."""
    try:
        if re.fullmatch(r"[\w.-]+", host):
            address = socket.gethostbyname(host)
            socket.create_server((address, 0)).close()
            return address
    except OSError, UnicodeError:
        pass
    raise SurveyError(f"{host} is not this computer. Give --team its name or IPv4 address.")


def _ensure_certificate(host: str, path: Path) -> Path:

    if not path.exists():
        path.touch(0o600)
        trustme.CA().issue_cert(host).private_key_and_cert_chain_pem.write_to_path(path)
    return path


def _compute_fingerprint(certificate: Path) -> str:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, password="")
    except OSError as error:
        raise SurveyError(
            f"{certificate} cannot be used. Give one PEM file that holds the certificate and its "
            "private key, with no passphrase."
        ) from error
    text = certificate.read_text("ascii", "ignore").partition(ssl.PEM_HEADER)[2]
    leaf_pem = ssl.PEM_HEADER + text.partition(ssl.PEM_FOOTER)[0] + ssl.PEM_FOOTER
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(leaf_pem)).hexdigest()
