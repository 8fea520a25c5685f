"""Run the real app for a test."""

import os
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tests.polling import wait_until

APP_COMMAND = [sys.executable, "-m", "wildsurvey.cli"]
NO_PROXY_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
WATCHDOG_DIRECTORY = Path(__file__).parent / "watchdog"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serve_app(command, directory, port=0, options=(), **environment):
    """Run `command` with the `app` subcommand in `directory`, and yield the app's URL.

    The test fails if the log has a traceback, or if the app or its jobs attempt a non-loopback
    connection.
    """
    with socket.create_server(("127.0.0.1", port)) as listener:
        port = listener.getsockname()[1]
    connection_log = directory / "reached.log"
    environment = os.environ | {"WILDSURVEY_HOME": str(directory / "home")} | environment
    paths = filter(None, [str(WATCHDOG_DIRECTORY), environment.get("PYTHONPATH")])
    environment |= {"PYTHONPATH": os.pathsep.join(paths), "REACHED_LOG": str(connection_log)}
    with (directory / "server.log").open("wb") as log:
        arguments = [*command, "app", "--no-browser", "--port", str(port), *options]
        server = subprocess.Popen(arguments, cwd=directory, env=environment, stdout=log, stderr=log)
    try:
        wait_until(lambda: is_listening(port) or server.poll() is not None)
        assert server.poll() is None, (directory / "server.log").read_text()
        yield f"https://localhost:{port}" if "--team" in options else f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()
    assert "Traceback" not in (directory / "server.log").read_text()
    assert not connection_log.exists(), connection_log.read_text()
