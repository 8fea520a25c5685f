import io
import shutil
import sys
from contextlib import redirect_stdout

import pytest

from tests.release.pinned import FIXTURES
from wildsurvey.cli import main


@pytest.fixture(scope="session")
def run_command():
    """Return a function that runs `wildsurvey`, asserts exit status 0 and returns stdout."""

    def run(*arguments):
        with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as stdout:
            patch.setattr(sys, "argv", ["wildsurvey", *map(str, arguments)])
            with pytest.raises(SystemExit) as exit_info:
                main()
        assert exit_info.value.code == 0
        return stdout.getvalue()

    return run


@pytest.fixture(scope="module", autouse=True)
def isolate_user_directories(tmp_path_factory):
    """Cover the module-scoped fixtures, which run before the function-scoped `home` fixture."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WILDSURVEY_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def model_directory(tmp_path):
    return shutil.copytree(FIXTURES / "model", tmp_path / "released-model")
