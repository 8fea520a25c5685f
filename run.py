"""Set WildSurvey up in .venv, then open it.

python run.py          open the app
python run.py test     run every check; further arguments go to pytest
python run.py ...      any `wildsurvey` command, such as: detect photos --out my-survey
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS_DIRECTORY = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS_DIRECTORY / ("python.exe" if os.name == "nt" else "python")
LOCK_FILE = "requirements.txt"
UV_REQUIREMENT = "uv>=0.14,<0.15"
# Large trees of which WildSurvey imports at most a few modules. Those are compiled on import.
UNCOMPILED_PATH_PATTERN = r"[\\/](tests|polars|torch[\\/]testing|transformers[\\/]models)[\\/]"
# The headless shell is first because it uses the least CPU time.
BROWSER_COMMANDS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
STATIC_CHECKS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["lint-imports"],
    ["mypy"],
)
# tests/conftest.py defines the groups and their order.
PYTEST_OPTIONS = "--numprocesses=2", "--dist=loadgroup", "--no-loadscope-reorder"
MIN_PYTHON_VERSION = 3, 15
# Where both torch and OpenVINO have wheels.
SUPPORTED_PLATFORMS = {
    ("Linux", "x86_64"),
    ("Linux", "aarch64"),
    ("Darwin", "arm64"),
    ("Windows", "AMD64"),
}


def find_platform_error(version: "tuple[int, ...]", system: str, machine: str, bits: int) -> str:
    """Return an error message if this Python version or platform is unsupported, otherwise ""."""
    if version[:2] < MIN_PYTHON_VERSION:
        required, current = (f"{parts[0]}.{parts[1]}" for parts in (MIN_PYTHON_VERSION, version))
        return (
            f"WildSurvey needs Python {required} or later, not {current}. Get it from python.org."
        )
    if bits != 64:
        return "WildSurvey needs a 64-bit Python. Get one from python.org."
    if (system, machine) not in SUPPORTED_PLATFORMS:
        return (
            f"WildSurvey needs torch, which is not made for {system} on {machine}. "
            "Use 64-bit Windows or Linux, or a Mac with Apple silicon and its native Python."
        )
    return ""


def run_step(command: "list[str]") -> bool:
    """Run an installation command, and return whether it succeeded."""
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode == 0


def install_requirements(requirements: "list[str]") -> bool:
    """Install `requirements` into .venv, and return whether that succeeded.

    uv selects the torch build for this machine, CPU or CUDA, from PyTorch's own index. Where that
    is unreachable, pip installs the default build from the index that the user has configured.
    """
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
    uv = [str(PYTHON), "-m", "uv", "pip", "install", "--torch-backend=auto", "--no-cache"]
    if run_step([*pip, UV_REQUIREMENT]) and run_step([*uv, *requirements]):
        return True
    print("Installing with pip instead, with the default build of torch.", file=sys.stderr)
    return run_step([*pip, *requirements])


def install_project(for_tests: bool) -> None:
    """Install the project into .venv, unless it is up to date. `for_tests` adds the test
    dependencies.
    """
    specification = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", LOCK_FILE))
    expected_hash = hashlib.sha256(specification + bytes(ROOT)).hexdigest()
    marker_path = VENV / ("installed-for-tests" if for_tests else "installed")
    venv_config = VENV / "pyvenv.cfg"
    is_outdated = venv_config.exists() and "version = {}.{}.".format(
        *sys.version_info
    ) not in venv_config.read_text("utf-8")
    if (
        not is_outdated
        and PYTHON.exists()
        and marker_path.exists()
        and marker_path.read_text() == expected_hash
    ):
        return
    print("Installing WildSurvey into .venv. This needs the internet, once.", file=sys.stderr)
    requirements = ["-r", LOCK_FILE, *["-e", ".[test]"] * for_tests]
    is_installed = run_step(
        [sys.executable, "-m", "venv", *["--clear"] * is_outdated, str(VENV)]
    ) and install_requirements(requirements)
    if not is_installed:
        sys.exit("The installation failed; the cause is above. Fix it, and run this again.")
    # Compiling in parallel, without the unused modules, is much faster than pip's compilation.
    compile_command = [str(PYTHON), "-W", "ignore", "-m", "compileall", "-qq", "-j0"]
    run_step([*compile_command, "-x", UNCOMPILED_PATH_PATTERN, str(VENV), "wildsurvey"])
    for path in (marker_path, VENV / "installed"):
        path.write_text(expected_hash)


def install_browser() -> None:
    """Install Playwright's Chromium for the browser tests, unless Chromium or Chrome is on the
    PATH.
    """
    if not any(map(shutil.which, BROWSER_COMMANDS)):
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=False)


def run_checks(pytest_arguments: "list[str]") -> int:
    """Run pytest and, beside it, each static check, whose output is printed last. A failure stops
    no other check.
    """

    def run_check(command: "list[str]", is_captured: bool = True) -> "tuple[int, str]":
        process = subprocess.run(
            [str(SCRIPTS_DIRECTORY / command[0]), *command[1:]],
            cwd=ROOT,
            stdout=subprocess.PIPE if is_captured else None,
            stderr=subprocess.STDOUT,
            errors="replace",
            check=False,
        )
        return process.returncode, process.stdout or ""

    # Two test processes share the cores, and torch's threads would spin waiting for each other.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    pytest_command = ["pytest", *PYTEST_OPTIONS, *pytest_arguments]
    with ThreadPoolExecutor(1) as executor:
        static_results = executor.map(run_check, STATIC_CHECKS)
        results = [run_check(pytest_command, is_captured=False), *static_results]
    failed = []
    for command, (exit_code, output) in zip([pytest_command, *STATIC_CHECKS], results):
        print(output, end="")
        if exit_code:
            failed.append(" ".join(command))
    if failed:
        print(f"Failed: {'; '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


def main(arguments: "list[str]") -> int:
    bits = 64 if sys.maxsize > 2**32 else 32
    platform_error = find_platform_error(
        sys.version_info[:2], platform.system(), platform.machine(), bits
    )
    if platform_error:
        sys.exit(platform_error)
    is_test_run = arguments[:1] == ["test"]
    install_project(is_test_run)
    if is_test_run:
        install_browser()
        return run_checks(arguments[1:])
    command = [str(PYTHON), "-P", "-m", "wildsurvey.cli", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # So that stopping this process stops the app.
    try:
        return subprocess.run(command, check=False).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
