import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tests.files import write_raster
from wildsurvey.errors import SurveyError
from wildsurvey.web.api.review_routes import REVIEW_ROUTES
from wildsurvey.web.api.routes import ROUTES, get_survey_url
from wildsurvey.web.server import sign_in
from wildsurvey.web.server.guard import AccessControlMiddleware
from wildsurvey.web.server.launch import configure_team_mode
from wildsurvey.web.traps.routes import TRAP_ROUTES
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.surveys import parse_user_path

PASSWORD = "kob über the river"
ALL_ROUTES = [*ROUTES, *REVIEW_ROUTES, *TRAP_ROUTES]


def create_remote_client(base_url):
    app = Starlette(routes=ALL_ROUTES, middleware=[Middleware(AccessControlMiddleware)])
    return TestClient(app, base_url, client=("192.0.2.7", 1), follow_redirects=False)


@pytest.fixture
def shared_directory(survey, tmp_path, monkeypatch):
    monkeypatch.setattr(AccessControlMiddleware, "team", None)
    monkeypatch.setattr(sign_in, "_FAILURE_DELAY_SECONDS", 0)
    monkeypatch.setenv("WILDSURVEY_CONFINED_TO", "")
    (tmp_path / "shared").mkdir()
    configure_team_mode("localhost", tmp_path / "shared", PASSWORD, None)
    return tmp_path / "shared"


def test_remote_client_is_rejected_by_default_despite_localhost_header(survey):
    assert (
        create_remote_client("http://localhost").get(f"{get_survey_url(survey)}/zones").status_code
        == 403
    )


def test_every_route_requires_authentication(shared_directory, survey):
    client = create_remote_client("https://localhost")
    for route in ALL_ROUTES:
        for method in getattr(route, "methods", None) or ["GET"]:
            assert client.request(method, route.path).status_code == 401
    with (
        pytest.raises(WebSocketDisconnect) as disconnect,
        client.websocket_connect("wss://localhost/"),
    ):
        pass
    assert disconnect.value.code == 1008
    assert "not the password" in client.post("/sign-in", data={"password": "kob"}).text
    assert client.get(zones := f"{get_survey_url(survey)}/zones").status_code == 401

    cookie = client.post("/sign-in", data={"password": PASSWORD}).headers["set-cookie"]
    assert "HttpOnly" in cookie and "Secure" in cookie
    assert client.get(zones).status_code == 200
    assert client.get(zones, headers={"origin": "https://x.test"}).status_code == 403


def test_team_mode_restricts_paths_to_shared_directory(shared_directory, survey, herd, tmp_path):
    outside_path = write_raster(tmp_path / "secret.tif", herd[0])
    assert parse_user_path("flight") == shared_directory / "flight"
    (shared_directory / "up").symlink_to(tmp_path)
    for text in (
        str(outside_path),
        "../secret.tif",
        "up/secret.tif",
        "~",
        "/vsicurl/http://x.test/a.tif",
    ):
        with pytest.raises(SurveyError, match="outside the shared folder"):
            parse_user_path(text)
    (shared_directory / "link.tif").symlink_to(outside_path)
    (shared_directory / "view.vrt").write_text(
        '<VRTDataset rasterXSize="9" rasterYSize="9"><VRTRasterBand dataType="Byte" band="1">'
        f"<SimpleSource><SourceFilename>{outside_path}</SourceFilename></SimpleSource>"
        "</VRTRasterBand></VRTDataset>"
    )
    write_raster(shared_directory / "ours.tif", herd[0])
    report = add_imagery(survey, [shared_directory])
    assert (report.added, len(report.skipped)) == (1, 3)
    assert all(
        "outside the shared folder" in skipped_file.reason for skipped_file in report.skipped
    )


def test_team_mode_rejects_short_password_and_invalid_certificate(tmp_path):
    with pytest.raises(SurveyError, match="at least 12"):
        configure_team_mode("localhost", tmp_path, "kob", None)
    (tmp_path / "a.pem").write_text("no")
    with pytest.raises(SurveyError, match=r"a\.pem cannot be used"):
        configure_team_mode("localhost", tmp_path, PASSWORD, tmp_path / "a.pem")
    assert AccessControlMiddleware.team is None
