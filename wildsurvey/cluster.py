"""Run tasks on a Dask cluster, and yield their results in order."""

import hashlib
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platformdirs

from wildsurvey import __version__
from wildsurvey.errors import ClusterError

_CONNECT_TIMEOUT_S, _WORKER_TIMEOUT_S = 10, 60
_MAX_PENDING_PER_THREAD = 3
"""Maximum number of pending tasks per worker thread. Results are ordered, so a slow task blocks
later ones.
"""
model_load_lock = threading.Lock()
"""Held on a worker while it loads a model, so that its threads load each once."""


@dataclass(frozen=True)
class ModelBundle:
    """The contents of a model file or directory, for workers that do not share the caller's file
    system.
    """

    digest: str
    name: str
    files: dict[str, bytes]

    @staticmethod
    def from_path(model: Path) -> ModelBundle:
        """Read a model file, or the files of a model directory, into a bundle."""
        paths = sorted(filter(Path.is_file, model.iterdir())) if model.is_dir() else [model]
        files = {path.relative_to(model.parent).as_posix(): path.read_bytes() for path in paths}
        digest = hashlib.sha256(b"".join([model.name.encode(), *files.values()])).hexdigest()
        return ModelBundle(digest[:32], model.name, files)

    def extract(self) -> Path:
        """Write the bundle to this machine's cache if absent, and return the model's path."""
        cache_directory = platformdirs.user_cache_path(
            "wildsurvey", appauthor=False, ensure_exists=True
        )
        directory = cache_directory / f"parcel-{self.digest}"
        if not directory.is_dir():
            with tempfile.TemporaryDirectory(dir=cache_directory) as temporary_directory:
                for name, content in self.files.items():
                    Path(temporary_directory, "whole", name).parent.mkdir(
                        parents=True, exist_ok=True
                    )
                    Path(temporary_directory, "whole", name).write_bytes(content)
                with suppress(OSError):  # Another worker extracted it first.
                    Path(temporary_directory, "whole").rename(directory)
        return directory / self.name


def map_on_cluster[Result](
    address: str, function: Callable[[Any, Any], Result], shared: object, batches: Iterable[object]
) -> Generator[Result]:
    """Yield `function(shared, batch)` for each of `batches` in order, using the scheduler at
    `address`.

    A batch is retried if its worker dies. Raises ClusterError if the cluster is unavailable or
    fails.
    """
    with _connect_client(address) as client:
        # A task, unlike scattered data, can be made again if the worker that holds it dies.
        shared_future = client.submit(_unwrap_shared, [shared], __version__, pure=False)
        pending: deque[Any] = deque()
        max_pending = 0
        for index, batch in enumerate(batches):
            if index % 50 == 0:
                max_pending = _MAX_PENDING_PER_THREAD * max(sum(client.nthreads().values()), 1)
            pending.append(
                client.submit(function, shared_future, batch, pure=False, priority=-index)
            )
            while len(pending) >= max_pending:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _unwrap_shared(wrapped: list[object], version: str) -> object:
    """Return the only item of `wrapped`, or raise ClusterError if `version` is not the worker's."""
    if version != __version__:
        raise ClusterError(
            f"A worker has WildSurvey {__version__}, and this computer {version}. Install the same "
            "version on both."
        )
    return wrapped[0]


@contextmanager
def _connect_client(address: str) -> Iterator[Any]:
    """Yield a Dask client that has a worker, converting cluster failures to ClusterError."""
    try:
        import distributed
    except ImportError as error:
        raise ClusterError(
            "--scheduler needs Dask. Install WildSurvey with its `cluster` extra, here and on each "
            "worker."
        ) from error
    try:
        client = distributed.Client(address, timeout=_CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(
            f"No Dask scheduler answers at {address}. Check the address, such as "
            "tcp://10.0.0.5:8786, and that `dask scheduler` is running."
        ) from error
    with client:
        try:
            client.wait_for_workers(1, _WORKER_TIMEOUT_S)
            yield client
        except (
            distributed.KilledWorker,
            distributed.client.FutureCancelledError,
            OSError,
        ) as error:
            raise ClusterError(
                f"The cluster at {address} has no workers, or stopped ({type(error).__name__}). "
                "Check their logs, and run this again: what was found is kept."
            ) from error
