import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from run import find_platform_error


@pytest.mark.parametrize(
    ("machine", "words"),
    [
        (((3, 14), "Linux", "x86_64", 64), "needs Python 3.15"),
        (((3, 15), "Darwin", "x86_64", 64), "not made for Darwin on x86_64"),
        (((3, 15), "Windows", "AMD64", 32), "64-bit Python"),
    ],
)
def test_unsupported_platform_is_rejected(machine, words):
    assert words in find_platform_error(*machine)


def test_supported_platform_is_accepted():
    assert find_platform_error((3, 15), "Windows", "AMD64", 64) == ""


@pytest.mark.parametrize("is_torch_index_reachable", [True, False])
def test_install_uses_pip_only_if_uv_fails(is_torch_index_reachable, monkeypatch):
    commands = []

    def run_step(command):
        commands.append(command)
        return is_torch_index_reachable or "--torch-backend=auto" not in command

    monkeypatch.setattr(run, "run_step", run_step)
    assert run.install_requirements(["-r", "requirements.txt"])
    installers = [command[2] for command in commands if "requirements.txt" in command]
    assert installers == (["uv"] if is_torch_index_reachable else ["uv", "pip"])


def test_lock_file_satisfies_every_dependency_and_leaves_cuda_to_torch():
    lines = (run.ROOT / run.LOCK_FILE).read_text().splitlines()
    pins = [Requirement(line) for line in lines if "==" in line and not line.startswith("#")]
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    for dependency in map(Requirement, project["dependencies"]):
        assert versions[canonicalize_name(dependency.name)] in dependency.specifier
    assert not [name for name in versions if name.startswith(("nvidia-cu", "cuda-", "triton"))]


@pytest.mark.parametrize("failing_tool", ["pytest", "lint-imports", None])
def test_run_checks_runs_every_check_and_reports_failure(failing_tool, monkeypatch, capsys):
    def run_tool(command, **options):
        tool = Path(command[0]).name
        return subprocess.CompletedProcess(command, int(tool == failing_tool), f"{tool} ran\n")

    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setattr(subprocess, "run", run_tool)
    assert run.run_checks([]) == bool(failing_tool)
    stdout, stderr = capsys.readouterr()
    assert stdout.split()[::2] == ["pytest", "ruff", "ruff", "lint-imports", "mypy"]
    assert stderr.split()[:2] == (["Failed:", failing_tool] if failing_tool else [])
