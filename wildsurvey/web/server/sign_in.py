"""Password authentication for team mode."""

import asyncio
import secrets
import time
from urllib.parse import parse_qs

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import Scope

_SIGN_IN_PATH = "/sign-in"
_COOKIE_NAME = "__Host-wildsurvey"
_SESSION_SECONDS = 7 * 24 * 3600
_MAX_FORM_BYTES = 4096
_FAILURE_DELAY_SECONDS = 1.0
_FORM_TEMPLATE = """<!doctype html><html lang="en"><title>WildSurvey</title>
<meta name="viewport" content="width=device-width">
<form method="post" action="{path}" style="margin:20vh auto;width:18rem;font:1rem/2.2 sans-serif">
<h1>WildSurvey</h1><label>The team's password
<input name="password" type="password" autofocus required style="font:inherit;width:100%"></label>
<p><button style="font:inherit">Sign in</button> {message}</p></form></html>"""


class PasswordAuthenticator:
    """Authenticate with a shared password. Sessions are in memory, so a restart
    invalidates them.
    """

    def __init__(self, password: str) -> None:
        self._password = password.encode()
        self._expiry_times: dict[str, float] = {}
        self._attempt_lock = asyncio.Lock()

    def is_signed_in(self, scope: Scope) -> bool:
        """Return whether the connection has the cookie of an unexpired session."""
        return (
            self._expiry_times.get(HTTPConnection(scope).cookies.get(_COOKIE_NAME, ""), 0)
            > time.time()
        )

    async def handle_request(self, request: Request) -> Response:
        """Respond to an unauthenticated request.

        A POST of the correct password gets a session cookie and a redirect. Any other request gets
        the sign-in form with status 401.
        """
        if (request.method, request.url.path) != ("POST", _SIGN_IN_PATH):
            return _create_form_response("")
        if not 0 < int(request.headers.get("content-length", 0)) <= _MAX_FORM_BYTES:
            return _create_form_response("")
        submitted_password = parse_qs((await request.body()).decode(errors="replace")).get(
            "password", [""]
        )[0]
        # The lock serialises attempts, so that the failure delay limits the rate across all
        # connections.
        async with self._attempt_lock:
            if not secrets.compare_digest(submitted_password.encode(), self._password):
                await asyncio.sleep(_FAILURE_DELAY_SECONDS)
                return _create_form_response("That is not the password.")
        token, response = secrets.token_urlsafe(), RedirectResponse("/", 303)
        self._expiry_times[token] = time.time() + _SESSION_SECONDS
        response.set_cookie(_COOKIE_NAME, token, _SESSION_SECONDS, secure=True, httponly=True)
        return response


def _create_form_response(message: str) -> Response:
    """Return the sign-in page with `message`, as HTTP 401."""
    return HTMLResponse(
        _FORM_TEMPLATE.format(path=_SIGN_IN_PATH, message=message),
        401,
        {"Cache-Control": "no-store"},
    )
