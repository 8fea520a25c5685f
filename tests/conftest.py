import atexit
import gc
import hashlib
import threading
import zlib
from pathlib import Path
from unittest.mock import Mock

import pytest
from cachetools import LRUCache, cached
from hypothesis import settings

from benchmarks.simulation.wildlife.herds import render_herd
from wildsurvey import jobs
from wildsurvey.networks import backends
from wildsurvey.networks.cpu import CpuClassifier, CpuNetwork, CpuScreener
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.surveys import change_settings, create_survey, open_survey

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

_INFERENCE_CACHE_BYTES = 100_000_000
_GROUPED_DIRECTORIES = ("tests/browser/", "tests/training/", "tests/networks/", "tests/release/")
"""Directories that each run on one worker, as their tests share fixtures or slow imports. They take
longest, so they start first.
"""


def pytest_configure():
    # The default threshold of 2,000 allocations spends a tenth of the import time in the collector.
    gc.set_threshold(50_000)


def pytest_collection_finish():
    """Exclude the imported modules from garbage collection, as scanning them takes a second."""
    gc.freeze()
    atexit.register(gc.unfreeze)  # Otherwise nanobind reports the frozen objects as leaks.


def pytest_collection_modifyitems(items):
    """Put each test in the `--dist=loadgroup` group of its directory, or else of its file."""

    def find_directory_index(item):
        matches = [item.nodeid.startswith(directory) for directory in _GROUPED_DIRECTORIES]
        return [*matches, True].index(True)

    items.sort(key=find_directory_index)
    for item in items:
        groups = [*_GROUPED_DIRECTORIES, item.nodeid.partition("::")[0]]
        item.add_marker(pytest.mark.xdist_group(groups[find_directory_index(item)]))


@pytest.fixture(scope="session")
def shared_data():
    """The public data directory beside the checkout. Skips the test if it is absent."""
    directory = Path(__file__).parents[2] / "shared" / "data"
    if not directory.is_dir():
        pytest.skip("../shared/data is absent")
    return directory


@pytest.fixture(scope="session", autouse=True)
def cache_networks():
    """Compile each OpenVINO network once, and run it once on each input, because many tests detect
    the same animals with the same model.
    """

    def cache_by_content(network_class):
        networks = {}

        def load_network(path, *options):
            paths = path, path.with_suffix(".bin")
            if not all(map(Path.is_file, paths)):
                return network_class(path, *options)
            key = *(zlib.crc32(path.read_bytes()) for path in paths), *options
            if key not in networks:
                networks[key] = network = network_class(path, *options)
                network._infer = _cache_inference(network._infer)
            return networks[key]

        return load_network

    with pytest.MonkeyPatch.context() as patch:
        for network_class in (CpuNetwork, CpuClassifier, CpuScreener):
            patch.setattr(backends, network_class.__name__, cache_by_content(network_class))
        yield


def _cache_inference(infer):
    cached_infer = cached(
        LRUCache(_INFERENCE_CACHE_BYTES, lambda outputs: outputs.nbytes),
        key=lambda batch: (batch.shape, hashlib.sha1(batch.tobytes()).digest()),
        lock=threading.Lock(),
    )(infer)
    return lambda batch: cached_infer(batch).copy()


def _redirect_user_directories(patch, directory):
    patch.setenv("WILDSURVEY_HOME", str(directory / "home"))
    patch.delenv("WILDSURVEY_MODELS", raising=False)
    patch.setenv("XDG_CACHE_HOME", str(directory / "cache"))


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """Like `home`, for the fixtures of wider scope, which run before it."""
    with pytest.MonkeyPatch.context() as patch:
        _redirect_user_directories(patch, tmp_path_factory.mktemp("session"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Redirect the survey and cache directories to `tmp_path`, to isolate tests from the user's
    data.
    """
    _redirect_user_directories(monkeypatch, tmp_path)


@pytest.fixture(scope="session")
def herd():
    """Pixels and ground-truth boxes of 30 seals, at 4 cm per pixel."""
    return render_herd(1024, 768, 30, "seal", seed=2)


@pytest.fixture
def survey():
    return create_survey("Test park")


@pytest.fixture
def run_detection(survey):
    """A function that imports imagery into the survey, runs the default detector and returns the
    results.

    The confidence threshold separates the scores of synthetic animals and synthetic background on
    any processor.
    """
    change_settings(survey, confidence=0.3)

    def import_and_detect(*paths):
        add_imagery(survey, paths)
        detect_animals(survey)
        return load_results(survey)

    return import_and_detect


@pytest.fixture
def run_pending_job(monkeypatch):
    """A function that runs the latest started job in this process. No subprocess is started."""
    monkeypatch.setattr(jobs, "subprocess", mock_subprocess := Mock())

    def run_job():
        (command,) = mock_subprocess.Popen.call_args.args
        directory, *arguments = command[command.index(jobs.__name__) + 1 :]
        jobs._run_job(open_survey(directory), *arguments)

    return run_job
