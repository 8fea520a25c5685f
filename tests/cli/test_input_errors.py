"""Errors name their cause in the user's terms."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.files import write_dataset
from wildsurvey.errors import SurveyError
from wildsurvey.workflows.surveys import change_settings


def test_estimate_lists_unknown_headings_and_names_column_option(run_cli):
    Path("units.csv").write_text("Recensement 2026\nsecteur;bande;surface;nombre\nNord;1;2;12\n")
    Path("strata.csv").write_text("stratum,area_km2\nNord,100\n")
    exit_code, _, stderr = run_cli("estimate", "units.csv", "--strata", "strata.csv")
    assert exit_code == 2 and "no header row" not in stderr
    assert "headings are secteur, bande, surface, nombre" in stderr and "--column" in stderr


def test_evaluate_rejects_class_names_in_cp1252(run_cli):
    write_dataset(Path("data")).unlink()
    Path("data/classes.txt").write_text("éland\nüland\n", "cp1252")
    exit_code, _, stderr = run_cli("evaluate", "data")
    assert exit_code == 2 and "classes.txt is not UTF-8 text" in stderr


def test_os_error_is_printed_without_error_number(run_cli, monkeypatch):
    def raise_permission_error(*arguments):
        raise PermissionError(errno.EACCES, "Permission denied", "park.zip")

    monkeypatch.setattr("wildsurvey.cli.archives.unpack_survey", raise_permission_error)
    assert run_cli("unpack", "park.zip") == (2, "", "Error: park.zip: Permission denied.\n")


@pytest.mark.parametrize(
    ("changes", "expected_message"),
    [
        ({"confidence": 30}, "confidence cannot be 30. It must be less than or equal to 1."),
        ({"scale": "big"}, "scale cannot be big. It must be a valid number."),
        ({"method": ""}, "method cannot be empty. It must be 'total' or 'sample'."),
        ({"colour": "red"}, "'colour' is not a known setting."),
    ],
)
def test_invalid_setting_message_has_no_pydantic_wording(changes, expected_message, survey):
    with pytest.raises(SurveyError) as exception_info:
        change_settings(survey, **changes)
    assert str(exception_info.value) == expected_message


@pytest.mark.parametrize(("user_value", "expected"), [(None, "OFF"), ("ON", "ON")])
def test_import_keeps_proj_network_set_by_user(user_value, expected):
    environment = {name: value for name, value in os.environ.items() if name != "PROJ_NETWORK"}
    environment |= {"PROJ_NETWORK": user_value} if user_value else {}
    script = "import os, wildsurvey; print(os.environ['PROJ_NETWORK'], end='')"
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == (
        expected
    )
