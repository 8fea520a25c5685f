"""The rule for writing files: only unmodified outputs of WildSurvey are replaced."""

import errno
import os
import stat
import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from PIL import Image

from wildsurvey.errors import SurveyError
from wildsurvey.io.atomic_writes import render_file, validate_output_files, write_files
from wildsurvey.reporting.tables.csv_files import format_csv

RELEASED_OUTPUTS = Path(__file__).parent / "fixtures" / "released-outputs.zip"
"""What `export` and `plan` wrote at commit 142298c. The imagery was removed from `map.kmz`."""


def make_writers(contents):
    return {name: partial(Path.write_text, data=text) for name, text in contents.items()}


def read_directory(directory):
    return {path.name: path.read_text() for path in directory.iterdir()}


@pytest.fixture
def directory(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def released_names(directory):
    with zipfile.ZipFile(RELEASED_OUTPUTS) as archive:
        archive.extractall(directory)
        return archive.namelist()


def test_write_files_replaces_moved_outputs_of_any_type(directory):
    write_files(make_writers({"a.plan": "1", "b.R": "2"}), directory)
    write_files(make_writers({"a.plan": "3", "b.R": "4"}), directory)
    moved_directory = directory.rename(directory.with_name("moved"))
    write_files(make_writers({"a.plan": "5", "b.R": "6"}), moved_directory)
    assert read_directory(moved_directory) == {"a.plan": "5", "b.R": "6"}


def test_write_files_replaces_outputs_of_release(directory, released_names):
    write_files(make_writers(dict.fromkeys(released_names, "new")), directory)
    assert read_directory(directory) == dict.fromkeys(released_names, "new")
    assert len(released_names) == 33


def test_write_files_rejects_user_file_with_any_output_name(directory, released_names):
    for name in released_names:
        (directory / name).write_text("station,time,species,count\nFord,2026-01-01,fox,1\n")
    Image.new("RGB", (3508, 2480)).save(directory / "map.png")
    Image.new("RGB", (8, 8)).save(directory / "report.pdf")
    Image.new("RGB", (8, 8)).save(directory / "density.tif")
    openpyxl.Workbook().save(directory / "survey.xlsx")
    with zipfile.ZipFile(directory / "shapefiles.zip", "w") as archive:
        archive.writestr("README.txt", "Park boundaries")
    for name in released_names:
        with pytest.raises(SurveyError, match=f"^{name} in .* would be overwritten"):
            validate_output_files([name], directory)


def test_write_files_changes_nothing_if_one_output_was_edited(directory):
    header = "species,size,longitude,latitude\n"
    write_files(make_writers({"a.txt": "old", "herds.csv": header}), directory)
    (directory / "herds.csv").write_text(f"{header}kob,12,30,0\n")
    before = read_directory(directory)
    with pytest.raises(SurveyError, match=r"^herds\.csv in .* modified since"):
        write_files(make_writers({"a.txt": "new", "herds.csv": header}), directory)
    assert read_directory(directory) == before


def test_write_files_rejects_released_table_saved_by_spreadsheet(directory, released_names):
    path = directory / "units.csv"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    with pytest.raises(SurveyError, match="would be overwritten"):
        write_files(make_writers({"units.csv": "new"}), directory)


def test_write_files_recognises_table_from_another_computer(directory, tmp_path, monkeypatch):
    write_files({"audit.csv": partial(Path.write_bytes, data=b"item,weight\n1,2\n")}, directory)
    monkeypatch.setenv("WILDSURVEY_HOME", str(tmp_path / "other-home"))
    write_files({"audit.csv": partial(Path.write_bytes, data=b"item,weight\n3,4\n")}, directory)
    assert read_directory(directory) == {"audit.csv": "item,weight\n3,4\n"}


def test_write_files_deletes_only_own_stale_outputs(directory):
    write_files(make_writers({"density.tif": "old", "visits.csv": "old"}), directory)
    (directory / "records.csv").write_text("the user's")
    (directory / "map.png").write_text("the user's")
    writers = dict.fromkeys(("density.tif", "map.png"), lambda path: None)
    assert write_files(writers, directory, ["visits.csv", "records.csv"]) == []
    assert read_directory(directory) == dict.fromkeys(("records.csv", "map.png"), "the user's")


@pytest.mark.parametrize(
    "error", [OSError("No space left on device"), OSError(errno.ENOSPC, "No space left on device")]
)
def test_write_files_on_full_disk_reports_cause_and_keeps_outputs(error, directory, monkeypatch):
    write_files(make_writers({"a.txt": "old", "b.txt": "old"}), directory)

    def copy_first_file(source, target):
        target.write_text("partial")
        if source.name == "b.txt":
            raise error

    monkeypatch.setattr("shutil.copyfile", copy_first_file)
    with pytest.raises(SurveyError, match=r"\(No space left on device\)"):
        write_files(make_writers({"a.txt": "new", "b.txt": "new"}), directory)
    assert read_directory(directory) == {"a.txt": "old", "b.txt": "old"}


def test_killed_write_leaves_nothing_in_output_directory(directory, tmp_path):
    script = (
        "import os, sys, pathlib; from wildsurvey.io.atomic_writes import write_files;"
        "write_files({'a': pathlib.Path.touch, 'b': lambda path: os._exit(9)},"
        "pathlib.Path(sys.argv[1]))"
    )
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    process = subprocess.run([sys.executable, "-c", script, directory], env=environment)
    assert process.returncode == 9 and not any(directory.iterdir())


def test_output_has_permissions_of_output_directory_not_of_staged_file(directory):
    (path,) = write_files({"a.txt": partial(Path.touch, mode=0o600)}, directory)
    (directory / "reference.txt").touch()
    assert stat.filemode(path.stat().st_mode) == stat.filemode(
        (directory / "reference.txt").stat().st_mode
    )


def test_render_file_reports_missing_data(directory):
    with pytest.raises(SurveyError, match=r"no data for density\.tif"):
        render_file("density.tif", lambda path: None, directory)


@pytest.mark.parametrize(
    ("name", "allow_bom", "has_bom"),
    [
        ("éland", True, True),
        ("éland", False, False),
        ("Zone 5° S", True, True),
        ("eland", True, False),
    ],
)
def test_csv_has_bom_only_where_excel_would_corrupt_a_name(name, allow_bom, has_bom, tmp_path):
    content = format_csv(pd.DataFrame({"species": [name]}), allow_bom=allow_bom)
    assert content == f"{'\ufeff' * has_bom}species\n{name}\n".encode()
    (tmp_path / "a.csv").write_bytes(content)
    assert pd.read_csv(tmp_path / "a.csv")["species"].to_list() == [name]


def test_csv_spells_units_of_generated_notes_in_ascii():
    notes = {"method": ["2.5 km² searched"], "dataGeneralizations": ["cells of 0.1° (about 11 km)"]}
    assert format_csv(pd.DataFrame(notes | {"note": [None]})) == (
        b"method,dataGeneralizations,note\n2.5 km2 searched,cells of 0.1 degrees (about 11 km),\n"
    )
