"""Read the fixtures that commit 142298c wrote, and compare current output with them."""

import json
import shutil
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURES / "expected" / "values.json").read_text("utf-8"))


def copy_survey(output_directory):
    """Copy the released survey, restoring the frozen result's model, which is stored only once."""
    shutil.copytree(FIXTURES / "survey", output_directory, copy_function=shutil.copyfile)
    shutil.copytree(FIXTURES / "model", output_directory / EXPECTED["frozen_directory"] / "model")
    return output_directory


def assert_json_contains(actual, expected, json_path="$"):
    """Assert that `actual` has every value in `expected`. Its objects may have additional keys."""
    match expected:
        case dict():
            for key, value in expected.items():
                assert key in actual, f"{json_path}.{key} is missing"
                assert_json_contains(actual[key], value, f"{json_path}.{key}")
        case list():
            assert len(actual) == len(expected), json_path
            for index, value in enumerate(expected):
                assert_json_contains(actual[index], value, f"{json_path}[{index}]")
        case float():
            assert actual == pytest.approx(expected, rel=1e-9, abs=1e-9), json_path
        case _:
            assert actual == expected, json_path
