"""Start a real Dask scheduler, its workers and an HTTP file server on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import distributed

from tests.polling import wait_until
from tests.server import is_listening

_FILE_SERVER_SCRIPT = """import sys, uvicorn; from starlette.staticfiles import StaticFiles
uvicorn.run(StaticFiles(directory=sys.argv[1]), port=int(sys.argv[2]), log_level="error")"""


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def run_python_process(*arguments, port=None):
    """Yield a Python subprocess, once it listens on `port` if given. Kill it on exit."""
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        wait_until(lambda: not port or is_listening(port) or process.poll() is not None)
        assert process.poll() is None
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def start_cluster(worker_count=2):
    """Yield the scheduler's address and the workers' processes."""
    port, loopback_options = find_free_port(), ["--host", "127.0.0.1", "--no-dashboard"]
    loopback_options += ["--dashboard-address", "127.0.0.1:0"]
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack:
        stack.enter_context(
            run_python_process(
                "-m", "dask", "scheduler", "--port", port, *loopback_options, port=port
            )
        )
        worker_arguments = [
            "-m",
            "dask",
            "worker",
            address,
            "--nthreads",
            1,
            "--no-nanny",
            *loopback_options,
        ]
        processes = [
            stack.enter_context(run_python_process(*worker_arguments)) for _ in range(worker_count)
        ]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(worker_count, 120)
        yield address, processes


@contextmanager
def serve_files(directory):
    with run_python_process(
        "-c", _FILE_SERVER_SCRIPT, directory, port := find_free_port(), port=port
    ):
        yield f"http://127.0.0.1:{port}"
