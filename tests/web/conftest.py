from functools import cache

import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.testclient import TestClient
from streamlit.components.v2 import manifest_scanner

from wildsurvey.web.api.review_routes import REVIEW_ROUTES
from wildsurvey.web.api.routes import ROUTES, get_survey_url
from wildsurvey.web.server.guard import AccessControlMiddleware


@pytest.fixture
def client(survey):
    app = Starlette(
        routes=[*ROUTES, *REVIEW_ROUTES], middleware=[Middleware(AccessControlMiddleware)]
    )
    return TestClient(
        app, base_url=f"http://localhost:8501{get_survey_url(survey)}/", client=("127.0.0.1", 1)
    )


@pytest.fixture(autouse=True)
def omit_samples(monkeypatch):
    monkeypatch.setattr("wildsurvey.web.session.list_sample_surveys", tuple)


@pytest.fixture(scope="session", autouse=True)
def cache_component_manifests():
    """Scan the installed packages for Streamlit components once, not for each AppTest."""
    with pytest.MonkeyPatch.context() as patch:
        cached_scan = cache(manifest_scanner.scan_component_manifests)
        patch.setattr(manifest_scanner, "scan_component_manifests", cached_scan)
        yield
