"""Derived values on disk must equal freshly computed ones, whatever happens to the cache."""

import os
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from filelock import FileLock

from benchmarks.simulation.aerial.files import write_photo
from tests.audited_surveys import build_polygons, build_transect_survey, complete_audit
from tests.hand_flights import build_herd_survey, find_detection_id, store_mock_detections
from wildsurvey.store import derived_values, runs
from wildsurvey.workflows import freezing
from wildsurvey.workflows import results as results_module
from wildsurvey.workflows.archiving import pack_survey
from wildsurvey.workflows.covers import change_cover
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.regrouping import split_views
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.summaries.map_preview import render_map_preview
from wildsurvey.workflows.summaries.precomputation import precompute_results
from wildsurvey.workflows.surveys import change_settings, open_survey, set_area
from wildsurvey.workflows.units import EXCLUDED_UNIT, move_photos


@pytest.fixture(autouse=True)
def cache_small_surveys(monkeypatch):
    monkeypatch.setattr(results_module, "MIN_STORED_SIZE", 0)


@pytest.fixture
def results(survey, tmp_path):
    """Six cattle, each in three photos, with a full disk cache."""
    results = build_herd_survey(survey, tmp_path / "flight")
    precompute_results(survey)
    return results


def clear_memory_caches():
    results_module._derive_raw_results.cache_clear()
    results_module._latest_caches.clear()


def take_snapshot(survey):
    """Return the tables and the estimate that a new process would load."""
    clear_memory_caches()
    results = load_results(survey)
    tables = [results.images, results.detections, results.animals, results.units]
    return [*tables, results.photo_units.to_frame()], repr(estimate_results(results))


def assert_snapshots_equal(actual, expected):
    for actual_table, expected_table in zip(actual[0], expected[0], strict=True):
        pd.testing.assert_frame_equal(actual_table, expected_table, check_exact=True)
    assert actual[1] == expected[1]


def assert_cache_is_current(survey):
    cached_snapshot = take_snapshot(survey)
    shutil.rmtree(survey.cache / "derived")
    assert_snapshots_equal(cached_snapshot, take_snapshot(survey))


def list_cache_files(survey):
    paths = sorted((survey.cache / "derived").glob("*.zip"))
    assert paths
    return paths


def forbid_reading_detections(monkeypatch):
    monkeypatch.setattr(runs, "read_detections", lambda *_: pytest.fail("The cache was not used."))


def test_audited_survey_is_read_back_without_recomputation(survey, tmp_path, monkeypatch):
    complete_audit(build_transect_survey(survey, tmp_path / "flight"))
    shutil.rmtree(survey.cache / "derived")
    expected = take_snapshot(survey)
    monkeypatch.setattr(derived_values, "write_value", lambda *_: pytest.fail("Recomputed."))
    assert_snapshots_equal(take_snapshot(survey), expected)
    assert estimate_results(load_results(survey)).corrected


def test_precompute_results_accepts_survey_without_footprints(survey, tmp_path):
    precompute_results(survey)
    write_photo(tmp_path / "in" / "0.jpg", np.full((300, 400, 3), 90, np.uint8))
    add_imagery(survey, [tmp_path / "in"])
    store_mock_detections(survey, lambda _: [(60, 60, 0.9)])
    precompute_results(survey)
    assert_cache_is_current(survey)


def test_map_preview_follows_report_settings(results, survey):
    preview = render_map_preview(results)
    clear_memory_caches()
    assert render_map_preview(load_results(survey)) == preview
    change_cover(survey, withheld=["cattle"])
    clear_memory_caches()
    assert render_map_preview(load_results(survey)).svg != preview.svg


CHANGES = {
    "confidence": lambda results: change_settings(results.survey, confidence=0.8),
    "species": lambda results: change_settings(results.survey, species=["sheep"]),
    "zones": lambda results: set_area(results.survey, build_polygons({"A": (-50, -50, 0, 50)})),
    "exclusion": lambda results: move_photos(results.survey, [1], EXCLUDED_UNIT),
    "split": lambda results: split_views(results, [find_detection_id(results, 2, 60)]),
    "rejection": lambda results: decide(results, results.animals.index[:1], "rejected"),
    "run": lambda results: store_mock_detections(results.survey, lambda _: [(60, 60, 0.9)], "new"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_change_invalidates_cached_values(results, change, monkeypatch):
    before = take_snapshot(results.survey)
    CHANGES[change](results)
    with monkeypatch.context() as patch:
        if change not in ("confidence", "run"):
            forbid_reading_detections(patch)
        with pytest.raises(AssertionError):
            assert_snapshots_equal(take_snapshot(results.survey), before)
    assert_cache_is_current(results.survey)


def test_restored_backup_does_not_reuse_later_values(results, survey, tmp_path):
    with closing(sqlite3.connect(tmp_path / "backup")) as backup:
        with survey.connect() as db:
            db.backup(backup)
        decide(results, results.animals.index[:1], "rejected")
        take_snapshot(survey)
        with survey.connect() as db:
            backup.backup(db)
    decide(results, results.animals.index[:2], "rejected")
    clear_memory_caches()
    assert estimate_results(load_results(survey)).tallies["seen"].sum() == 4


def test_new_code_version_recomputes_values(results, survey, monkeypatch):
    contents = [path.read_bytes() for path in list_cache_files(survey)]
    monkeypatch.setattr(derived_values, "CODE_VERSION", "next")
    clear_memory_caches()
    precompute_results(survey)
    assert {path.read_bytes() for path in list_cache_files(survey)}.isdisjoint(contents)


@pytest.mark.parametrize("damage", ["empty", "truncated", "zeroed", "swapped"])
def test_damaged_cache_files_are_recomputed(results, survey, damage):
    expected, paths = take_snapshot(survey), list_cache_files(survey)
    contents = [path.read_bytes() for path in paths]
    for index, (path, content) in enumerate(zip(paths, contents, strict=True)):
        middle = len(content) // 2
        damaged_contents = {
            "empty": b"",
            "truncated": content[:middle],
            "zeroed": content[:middle] + bytes(64) + content[middle + 64 :],
            "swapped": contents[index - 1],
        }
        path.write_bytes(damaged_contents[damage])
    assert_snapshots_equal(take_snapshot(survey), expected)


def test_value_is_not_written_while_another_writer_holds_its_lock(results, survey):
    expected, paths = take_snapshot(survey), list_cache_files(survey)
    largest_path = max(paths, key=lambda path: path.stat().st_size)
    largest_path.unlink()
    with FileLock(largest_path.with_suffix(".lock")):
        assert_snapshots_equal(take_snapshot(survey), expected)
    assert not largest_path.exists()


def test_deleted_cache_directory_is_tolerated_while_survey_is_open(results, survey):
    expected = take_snapshot(survey)
    shutil.rmtree(survey.cache)
    assert_snapshots_equal(take_snapshot(survey), expected)


def test_read_only_survey_reads_its_cache_and_writes_none(results, survey, monkeypatch):
    expected, access = take_snapshot(survey), os.access
    monkeypatch.setattr(
        os,
        "access",
        lambda path, mode, **options: (
            not (mode & os.W_OK and Path(path).is_relative_to(survey.directory))
            and access(path, mode, **options)
        ),
    )
    read_only_survey = open_survey(survey.directory)
    with monkeypatch.context() as patch:
        forbid_reading_detections(patch)
        assert_snapshots_equal(take_snapshot(read_only_survey), expected)
    shutil.rmtree(survey.cache / "derived")
    assert_snapshots_equal(take_snapshot(read_only_survey), expected)
    assert not [*survey.cache.glob("derived"), *read_only_survey.cache.glob("derived")]


def test_freeze_result_uses_cache_and_is_reproducible(results, survey, monkeypatch):
    clear_memory_caches()
    with monkeypatch.context() as patch:
        forbid_reading_detections(patch)
        frozen = freezing.freeze_result(survey, "Sent")
    assert freezing.recompute(frozen).same


def test_freeze_result_excludes_decision_made_after_snapshot(results, survey, monkeypatch):
    write_copy = freezing.write_database_copy

    def write_copy_then_decide(db, path):
        write_copy(db, path)
        decide(results, results.animals.index[:1], "rejected")

    monkeypatch.setattr(freezing, "write_database_copy", write_copy_then_decide)
    frozen = freezing.freeze_result(survey, "Sent")
    assert frozen.record.figures["headline"][0]["seen"] == 6
    assert freezing.recompute(frozen).same


def test_archive_excludes_cache(results, survey, tmp_path):
    pack_survey(survey, tmp_path / "park.zip", imagery=False)
    with zipfile.ZipFile(tmp_path / "park.zip") as archive:
        assert archive.namelist() == ["survey.sqlite"]
