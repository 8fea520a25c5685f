"""Access control against other hosts and cross-site requests. Animal locations are sensitive."""

from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from wildsurvey.web.server.sign_in import PasswordAuthenticator

_LOOPBACK_NAMES = ("localhost", "127.0.0.1")
_LOOPBACK_ADDRESSES = ("127.0.0.1", "::1", "::ffff:127.0.0.1")


@dataclass(frozen=True)
class TeamConfig:
    """The host name and the authenticator used in team mode."""

    host: str
    sign_in: PasswordAuthenticator


class AccessControlMiddleware:
    """ASGI middleware that rejects cross-site requests and unexpected Host headers (DNS rebinding).

    If `team` is None the client must have a loopback address, regardless of Streamlit's bind
    address. Otherwise the client must be signed in.
    """

    team: TeamConfig | None = None

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Reject an untrusted request, require sign-in for a team, or else call the app."""
        handler, team = self._app, self.team
        if scope["type"] in ("http", "websocket"):
            is_trusted = _is_trusted_request(scope, team)
            is_authenticated = team is None or team.sign_in.is_signed_in(scope)
            if scope["type"] == "websocket" and not (is_trusted and is_authenticated):
                handler = WebSocketClose(1008)
            elif not is_trusted:
                host_description = f"at {team.host}" if team else "on localhost"
                handler = PlainTextResponse(
                    f"WildSurvey answers only its own pages, {host_description}.", 403
                )
            elif team and not is_authenticated:
                handler = await team.sign_in.handle_request(Request(scope, receive))
        await handler(scope, receive, send)


def _is_trusted_request(scope: Scope, team: TeamConfig | None) -> bool:
    """Return whether the host, client address and origin are those of the app's own pages."""
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if host.partition(":")[0].lower() not in ((team.host,) if team else _LOOPBACK_NAMES):
        return False
    if team is None and (scope.get("client") or ("",))[0] not in _LOOPBACK_ADDRESSES:
        return False
    origin = f"{'https' if team else 'http'}://{host}"
    if headers.get("origin", origin) != origin:
        return False
    # A cross-site <img> request has no Origin header. Cross-site navigation to a page is allowed.
    is_navigation = headers.get("sec-fetch-dest") == "document" and not scope["path"].startswith(
        "/api/"
    )
    return is_navigation or headers.get("sec-fetch-site", "none") in ("none", "same-origin")
