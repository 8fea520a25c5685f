import shutil
from contextlib import contextmanager
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from run import BROWSER_COMMANDS
from tests.server import APP_COMMAND, serve_app
from wildsurvey.workflows.surveys import create_survey

TIMEOUT_MS = 180_000
"""Long enough for the sample survey to be set up on a slow, busy computer."""
expect.set_options(timeout=TIMEOUT_MS)
# Also require CONNECTED, because a page whose server was killed during a run stays marked as
# running.
RUNNING_SELECTOR = "[data-test-script-state=running][data-test-connection-state=CONNECTED]"
BROWSER_FLAGS = [
    # Unlike request interception, these block other hosts without disabling the HTTP cache.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    # An emulated GPU uses several times the CPU time of software compositing.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # One renderer process serves all pages of a context, and keeps their compiled scripts.
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    "--js-flags=--no-flush-bytecode",
]
# Spinners and loading skeletons would otherwise be painted 60 times a second during each wait.
SKIP_ANIMATIONS_SCRIPT = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("*, ::before, ::after { animation-duration: 0s !important; }");
document.adoptedStyleSheets.push(sheet);"""
_survey_numbers = count(1)


@pytest.fixture(scope="package")
def browser():
    executable = next(filter(None, map(shutil.which, BROWSER_COMMANDS)), None)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=BROWSER_FLAGS) as browser,
    ):
        yield browser


@pytest.fixture(scope="package")
def open_page(browser):
    """A context manager that opens a page. An external request or a script error fails the test.

    Pages share one browser context, so that Streamlit's scripts are cached.
    """
    context = browser.new_context(
        viewport={"width": 1366, "height": 900},
        reduced_motion="reduce",
        ignore_https_errors=True,  # The team server's certificate is self-signed.
    )
    context.set_default_timeout(TIMEOUT_MS)
    context.add_init_script(SKIP_ANIMATIONS_SCRIPT)
    keep_alive_page = context.new_page()  # The renderer process exits with its last page.

    @contextmanager
    def open_checked_page(address, first_page=""):
        errors = []

        def record_external_request(request):
            if not request.url.startswith((address, "data:", "blob:")):
                errors.append(request.url)

        context.on("request", record_external_request)
        try:
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            # Block each action until the script run finishes, because the previous run's widgets
            # remain until then.
            page.add_locator_handler(page.locator(RUNNING_SELECTOR), lambda: None)
            page.goto(f"{address}/{first_page}")
            yield page
            expect(page.get_by_test_id("stException")).to_have_count(0)
        finally:
            context.remove_listener("request", record_external_request)
            for remaining_page in set(context.pages) - {keep_alive_page}:
                remaining_page.close()
        assert errors == []

    return open_checked_page


@pytest.fixture(scope="package")
def server_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="package")
def shared_server(server_directory):
    with serve_app(APP_COMMAND, server_directory) as address:
        yield address


@pytest.fixture
def address(shared_server, server_directory, home, monkeypatch):
    """The URL of the shared server, whose home directory becomes the test's."""
    monkeypatch.setenv("WILDSURVEY_HOME", str(server_directory / "home"))
    return shared_server


@pytest.fixture
def survey(request):
    """An empty survey with a unique name, which the shared server lists if the test uses it."""
    if "address" in request.fixturenames:
        request.getfixturevalue("address")
    return create_survey(f"Park {next(_survey_numbers)}")
