"""Test the global `--verbose` option."""

import logging

from wildsurvey.cli.console import log_to_stderr
from wildsurvey.workflows.surveys import open_survey


def test_verbose_option_logs_to_stderr_for_one_command(run_cli, tmp_path):
    open_survey(tmp_path / "survey", create=True)
    arguments = ["export", "survey", "--only", "detections.csv", "--out"]
    exit_code, stdout, stderr = run_cli("--verbose", *arguments, "first")
    assert exit_code == 0
    assert "INFO wildsurvey.workflows.publishing: Exporting 1 files to first" in stderr
    assert "INFO" not in stdout
    exit_code, _, stderr = run_cli(*arguments, "second")
    assert exit_code == 0 and "INFO" not in stderr


def test_log_to_stderr_excludes_other_libraries(capsys):
    with log_to_stderr():
        logging.getLogger("wildsurvey.example").debug("included record")
        logging.getLogger("other_library").info("excluded record")
    stderr = capsys.readouterr().err
    assert stderr.count("included record") == 1 and "excluded record" not in stderr
