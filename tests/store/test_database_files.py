"""Opening a survey database: older formats, damaged files, read-only drives and network shares."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.hand_flights import build_herd_survey
from tests.release.pinned import EXPECTED, copy_survey
from wildsurvey.errors import SurveyError
from wildsurvey.io.volumes import is_network_path
from wildsurvey.store import surveys as store
from wildsurvey.store.schema import MIGRATIONS
from wildsurvey.workflows.archiving import pack_survey, unpack_survey
from wildsurvey.workflows.covers import change_cover
from wildsurvey.workflows.publishing import publish_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.surveys import (
    change_settings,
    create_survey,
    delete_survey,
    is_in_home_directory,
    list_surveys,
    open_survey,
    read_settings,
    register_survey,
    rename_survey,
)

REWRITTEN_TABLES = {"survey", "trap_study", "trap_counts", "trap_sightings", "sqlite_sequence"}
"""Tables whose existing rows format 3 changes."""


def read_tree(directory):
    return {path: path.is_file() and path.read_bytes() for path in directory.rglob("*")}


def read_pragma(survey, name):
    with survey.connect() as db:
        return db.execute(f"PRAGMA {name}").fetchone()[0]


@pytest.mark.parametrize("version", [1, 2])
def test_open_survey_migrates_earlier_format_with_all_rows(version, tmp_path):
    directory = copy_survey(tmp_path / "survey")
    with closing(sqlite3.connect(directory / store.DATABASE_FILE)) as db:
        db.executescript(f"{';'.join(MIGRATIONS[1:version])}; PRAGMA user_version = {version}")
        names = {
            name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type='table'")
        }
        cursors = {name: db.execute(f"SELECT * FROM {name}") for name in names - REWRITTEN_TABLES}
        expected_rows = {
            f"SELECT {', '.join(column[0] for column in cursor.description)} FROM {name}": set(
                cursor
            )
            for name, cursor in cursors.items()
        }
    survey = open_survey(directory)
    with survey.connect() as db:
        assert {query: set(db.execute(query)) for query in expected_rows} == expected_rows
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    assert read_pragma(survey, "user_version") == 4 and len(survey.uid) == 32
    assert open_survey(directory).uid == survey.uid
    animal_counts = load_results(survey).animals["species"].value_counts().to_dict()
    assert animal_counts == EXPECTED["animal_counts"]


def test_failed_migration_leaves_database_unchanged(survey, monkeypatch):
    monkeypatch.setattr(store, "MIGRATIONS", (*MIGRATIONS, "DROP TABLE zones; DROP TABLE missing"))
    with pytest.raises(SurveyError, match="no such table"):
        open_survey(survey.directory)
    with survey.connect() as db:
        assert store.read_zones(db).empty
    assert read_pragma(survey, "user_version") == len(MIGRATIONS)


@pytest.mark.parametrize("create", [False, True])
def test_open_survey_rejects_empty_database(create, tmp_path):
    (tmp_path / store.DATABASE_FILE).touch()
    with pytest.raises(SurveyError, match="is empty or is not a survey database"):
        open_survey(tmp_path, create=create)
    assert (tmp_path / store.DATABASE_FILE).stat().st_size == 0


def test_unknown_stored_setting_raises_survey_error(survey):
    with survey.connect() as db, db:
        db.execute("""UPDATE survey SET settings = '{"colour": "red"}'""")
    with pytest.raises(SurveyError, match=r"'colour' is not a known setting.*upgrade"):
        load_results(survey)


def test_new_survey_in_directory_of_deleted_survey_has_own_results(tmp_path):
    def build_survey(animal_count):
        survey = open_survey(tmp_path / "survey", create=True)
        boxes = [(50 + 50 * index, 50, 0.9) for index in range(animal_count)]
        return survey.uid, build_herd_survey(survey, tmp_path / "flight", 1, lambda _: boxes)

    first_uid, _ = build_survey(2)
    shutil.rmtree(tmp_path / "survey")
    second_uid, results = build_survey(5)
    assert second_uid != first_uid and len(results.animals) == 5


def test_read_only_survey_is_exported_and_packed_without_modification(tmp_path, monkeypatch):
    directory = copy_survey(tmp_path / "survey")
    before, access = read_tree(directory), os.access
    # File modes do not restrict the root user, so mock the read-only drive.
    monkeypatch.setattr(
        os,
        "access",
        lambda path, mode, **options: (
            not (mode & os.W_OK and Path(path).is_relative_to(directory))
            and access(path, mode, **options)
        ),
    )
    survey = open_survey(directory)
    change_cover(survey, withheld=["buffalo"])
    publish_survey(survey, tmp_path / "out", ["darwin-core.csv", "survey.xlsx", "visits.csv"])
    occurrences = (tmp_path / "out" / "darwin-core.csv").read_text("utf-8")
    assert "sheep" in occurrences and "buffalo" not in occurrences
    assert pack_survey(survey, tmp_path / "park.zip") == []
    results = load_results(survey)
    assert len(load_results(unpack_survey(tmp_path / "park.zip")).animals) == len(results.animals)
    with pytest.raises(SurveyError, match="is read-only"):
        decide(results, results.animals.index[:1], "rejected")
    assert read_tree(directory) == before


def test_survey_on_network_share_uses_rollback_journal(survey, tmp_path, monkeypatch):
    assert read_pragma(survey, "journal_mode") == "wal"
    share = shutil.copytree(survey.directory, tmp_path.resolve() / "share" / "survey").parent
    mounts = [
        SimpleNamespace(mountpoint=share.anchor, fstype="ext4", opts="rw"),
        SimpleNamespace(mountpoint=str(share), fstype="cifs", opts="rw"),
    ]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    assert is_network_path(share) and not is_network_path(share.with_name("share-2"))
    for shared_survey in (open_survey(share / "survey"), open_survey(share / "new", create=True)):
        results = build_herd_survey(shared_survey, tmp_path / "flight")
        decide(results, results.animals.index[:1], "rejected")
        assert len(load_results(shared_survey).animals) == 5
        assert read_pragma(shared_survey, "journal_mode") == "delete"


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("test  PARK", "exists")])
def test_blank_or_duplicate_survey_name_is_rejected(name, cause, survey):
    other_survey = create_survey("Other park", kind="traps", species=["fox"])
    with pytest.raises(SurveyError, match=cause):
        create_survey(name)
    with pytest.raises(SurveyError, match=cause):
        rename_survey(other_survey, name)
    rename_survey(other_survey, "OTHER park")
    settings = read_settings(other_survey)
    assert (settings.name, settings.kind, settings.species) == ("OTHER park", "traps", ("fox",))
    assert len(list_surveys()) == 2


def test_delete_survey_deletes_only_managed_directories(survey, tmp_path):
    register_survey(external_survey := open_survey(tmp_path / "photos", create=True))
    before = read_tree(external_survey.directory)
    assert is_in_home_directory(survey) and not is_in_home_directory(external_survey)
    delete_survey(external_survey)
    delete_survey(survey)
    assert list_surveys() == [] and read_tree(external_survey.directory) == before
    with pytest.raises(SurveyError, match="is missing"):
        change_settings(survey, name="Deleted")
    assert not survey.directory.exists()


@pytest.mark.parametrize("is_released", [False, True])
def test_concurrent_calls_create_or_migrate_survey_once(is_released, tmp_path):
    directory = copy_survey(tmp_path / "survey") if is_released else tmp_path / "survey"
    with ThreadPoolExecutor(4) as pool:
        uids = set(pool.map(lambda _: open_survey(directory, create=True).uid, range(4)))
    assert len(uids) == 1
