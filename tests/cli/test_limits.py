"""Input over each limit must be rejected, and oversized files within memory and CPU time limits."""

import subprocess
import sys
import zipfile

import numpy as np
import pytest

from benchmarks.simulation.aerial.files import write_photo
from tests.files import write_raster
from wildsurvey.workflows import importing
from wildsurvey.workflows.traps import merging

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs limits on a process")
RESOURCE_LIMITED_SCRIPT = """import resource, runpy
resource.setrlimit(resource.RLIMIT_DATA, (3_000_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
runpy.run_module("wildsurvey.cli")"""


def run_expecting_rejection(directory, *arguments):
    command = [sys.executable, "-c", RESOURCE_LIMITED_SCRIPT, *arguments]
    process = subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)
    assert process.returncode == 2 and "Traceback" not in process.stderr, process.stderr
    return process.stderr


def test_detect_rejects_mosaic_and_photo_over_pixel_limit(tmp_path):
    write_raster(tmp_path / "part.tif", np.ones((8, 8), np.uint8))
    (tmp_path / "huge.vrt").write_text(
        '<VRTDataset rasterXSize="450000" rasterYSize="450000"><VRTRasterBand dataType="Byte">'
        '<SimpleSource><SourceFilename relativeToVRT="1">part.tif</SourceFilename></SimpleSource>'
        "</VRTRasterBand></VRTDataset>"
    )
    write_photo(photo := tmp_path / "huge.jpg", np.zeros((77, 77, 3), np.uint8))
    photo.write_bytes(photo.read_bytes().replace((77).to_bytes(2) * 2, (60_000).to_bytes(2) * 2, 1))
    stderr = run_expecting_rejection(tmp_path, "detect", "huge.vrt", "huge.jpg", "--out", "s")
    assert "200 gigapixels" in stderr and "300 megapixels" in stderr


def test_detect_rejects_too_many_photos(run_cli, tmp_path, monkeypatch):
    assert importing.MAX_IMAGES == 100_000
    monkeypatch.setattr(importing, "MAX_IMAGES", 1000)
    (tmp_path / "flight").mkdir()
    # The files are empty, so the message also shows that the limit is checked before any is read.
    for index in range(1001):
        (tmp_path / "flight" / f"{index}.jpg").touch()
    exit_code, _, stderr = run_cli("detect", "flight", "--out", "s")
    assert exit_code == 2 and "at most 1,000 images" in stderr


def test_traps_rejects_too_many_photos(run_cli, tmp_path, monkeypatch):
    assert merging.MAX_TRAP_PHOTOS == 1_000_000
    monkeypatch.setattr(merging, "MAX_TRAP_PHOTOS", 1000)
    rows = (f"{index}.jpg,A,2026-05-20 10:00:00,fox\n" for index in range(1001))
    (tmp_path / "all.csv").write_text("source,station,time,species\n" + "".join(rows))
    exit_code, _, stderr = run_cli("traps", "all.csv", "--out", "s")
    assert exit_code == 2 and "at most 1,000,000 trap photos" in stderr


def test_traps_rejects_oversized_table_and_archive(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as table:
        table.truncate(500_000_001)
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("A/1.jpg", bytes(50_000_000))
    stderr = run_expecting_rejection(tmp_path, "traps", "huge.csv", "bomb.zip", "--out", "s")
    assert "500 MB" in stderr and "200 times" in stderr
