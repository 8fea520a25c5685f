import os
import shutil
import struct
import zipfile
from pathlib import PurePath

import pandas as pd
import pytest
from PIL import Image
from PIL.ExifTags import IFD, Base

from tests.trap_files import NIGHT_TIME, get_sorted_rows, write_trap_photo, write_trap_video
from wildsurvey.errors import TableError
from wildsurvey.traps.readers.cards import propose_cards
from wildsurvey.traps.readers.media import read_capture_time
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.importing import add_traps, plan_import, run_import
from wildsurvey.workflows.traps.results import load_study


@pytest.mark.parametrize(
    "expected",
    [
        {"North/DCIM/100MEDIA": ("North", ""), "South/DCIM/101RECNX": ("South", "")},
        {"North/100MEDIA": ("North", ""), "North/101MEDIA": ("North", "")},
        {"Ranger": ("Ranger", ""), "Vehicle track": ("Vehicle track", "")},
        {"Trap 1/cam A": ("Trap 1", ""), "Trap 1/cam B": ("Trap 1", "")},
        {"Park/Cam01": ("Cam01", ""), "Park/Cam02": ("Cam02", ""), "Park/Cam03": ("Cam03", "")},
        {"2025-06-01/Ford": ("Ford", ""), "2025-07-01/Ford": ("Ford", "")},
        {"Ford/2025-06-01/DCIM": ("Ford", ""), "Ford/card 2": ("Ford", "")},
        {"A1/fox": ("A1", "fox"), "A2/fox": ("A2", "fox"), "A2/lynx": ("A2", "lynx")},
        {"East/S1": ("East/S1", ""), "West/S1": ("West/S1", "")},
        {"Ford": ("Ford", ""), "Ridge": ("Ridge", "")},
        {"DCIM/100MEDIA": ("cards", "")},
    ],
    ids=lambda expected: next(iter(expected)),
)
def test_stations_and_species_are_inferred_from_directory_names(expected):
    cards = propose_cards(
        [PurePath(directory, "a.jpg") for directory in expected], PurePath("/cards")
    )
    assert {(card.station, card.species) for card in cards} == set(expected.values())


def test_two_cameras_at_one_station_share_visits(survey, tmp_path):
    write_trap_photo(tmp_path / "cards/Trap 1/cam A/fox/IMG_0001.JPG", 0)
    write_trap_photo(tmp_path / "cards/Trap 1/cam B/fox/IMG_0001.JPG", 5)
    add_traps(survey, [tmp_path / "cards"])
    study = load_study(survey)
    assert get_sorted_rows(study.visits, "station", "species", "records") == [("Trap 1", "fox", 2)]
    assert len(study.deployments) == 2


def test_add_traps_deduplicates_repeated_copied_and_zipped_cards(survey, tmp_path):
    write_trap_photo(tmp_path / "cards/A1/fox/1.JPG", 0)
    write_trap_photo(tmp_path / "cards/A1/fox/2.JPG", 1)
    assert add_traps(survey, [tmp_path / "cards"]).added == 2
    before = load_study(survey).records
    shutil.copytree(tmp_path / "cards/A1", tmp_path / "backup/B7")
    shutil.make_archive(tmp_path / "cards", "zip", tmp_path / "cards")
    for source_name in ("cards", "cards.zip", "backup"):
        report = add_traps(survey, [tmp_path / source_name])
        assert (report.added, report.existing) == (0, 2)
    assert "B7" in report.notes[0]
    assert load_study(survey).stations == ["A1"]
    pd.testing.assert_frame_equal(load_study(survey).records, before)


def test_photo_in_two_species_directories_gives_two_records(survey, tmp_path):
    write_trap_photo(tmp_path / "one/A1/fox/1.JPG")
    write_trap_photo(tmp_path / "two/A1/deer/1.JPG")
    add_traps(survey, [tmp_path / "one"])
    add_traps(survey, [tmp_path / "two"])
    assert get_sorted_rows(load_study(survey).records, "photo", "species") == [
        (1, "deer"),
        (1, "fox"),
    ]


def test_import_assigns_same_named_cards_to_confirmed_stations(survey, tmp_path):
    for minutes, station in enumerate(["Ford", "Ridge"]):
        write_trap_photo(tmp_path / "NO NAME/DCIM/100MEDIA/IMG_0001.JPG", minutes)
        run_import(survey, plan_import(survey, [tmp_path / "NO NAME"]).confirm([(station, "")]))
    assert get_sorted_rows(load_study(survey).photos, "station") == [("Ford",), ("Ridge",)]


def test_add_traps_reports_invalid_files_and_continues(survey, tmp_path):
    valid_path = write_trap_photo(tmp_path / "Ford/good.JPG")
    valid_path.with_name("cut.JPG").write_bytes(valid_path.read_bytes()[:5000])
    for name in ("._good.JPG", "none.jpg", "bad.MP4", "Thumbs.db", "old.wmv", "bad.zip"):
        valid_path.with_name(name).write_bytes(b"" if name == "none.jpg" else b"junk")
    report = add_traps(survey, [valid_path.parent])
    names = {PurePath(skipped_file.source).name for skipped_file in report.skipped}
    assert (report.added, names) == (1, {"cut.JPG", "none.jpg", "bad.MP4", "old.wmv", "bad.zip"})
    write_trap_photo(valid_path.with_name("cut.JPG"), 3)
    add_traps(survey, [valid_path.parent])
    assert not any(
        "cut.JPG" in skipped_file.source for skipped_file in load_study(survey).read_skipped()
    )


def test_add_traps_contains_path_traversal_and_rejects_zip_bomb(survey, tmp_path):
    with zipfile.ZipFile(tmp_path / "up.zip", "w") as archive:
        archive.writestr("../../../../out.jpg", write_trap_photo(tmp_path / "a.jpg").read_bytes())
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.jpg", bytes(10_000_000))
    report = add_traps(survey, [tmp_path / "up.zip", tmp_path / "bomb.zip"])
    assert [path.is_relative_to(survey.directory) for path in tmp_path.rglob("out.jpg")] == [True]
    assert "200 times" in report.skipped[0].reason


def test_photo_without_capture_time_is_listed_and_ignores_mtime(survey, tmp_path):
    os.utime(write_trap_photo(tmp_path / "cards/A1/fox/1.JPG", None), (1.7e9, 1.7e9))
    add_traps(survey, [tmp_path / "cards"])
    stations.change_deployments(survey, {"A1": {"clock_correction_s": 3600}})
    study = load_study(survey)
    assert study.visits.empty
    untimed = stations.list_untimed_photos(study)
    assert untimed["source"].item().endswith("1.JPG")
    stations.set_capture_times(study, pd.Series(NIGHT_TIME, untimed.index))
    assert load_study(survey).visits["start"].tolist() == [NIGHT_TIME]


def test_read_capture_time_reads_maker_note_and_video(tmp_path):
    exif = Image.Exif()
    note = b"\x01\xf1" + bytes(20) + struct.pack("<6H", 0, 0, 22, 6, 1, 2025)
    exif.get_ifd(IFD.Exif)[Base.MakerNote] = note
    Image.new("RGB", (8, 8)).save(tmp_path / "a.jpg", exif=exif)
    assert read_capture_time(tmp_path / "a.jpg") == NIGHT_TIME
    assert read_capture_time(write_trap_video(tmp_path / "a.mp4", [[]])) == NIGHT_TIME
    assert read_capture_time(write_trap_video(tmp_path / "b.mp4", [[]], None)) is None


def test_clock_reset_is_reported_and_corrected(survey, tmp_path):
    factory_offset_minutes = (pd.Timestamp("2017-01-01") - NIGHT_TIME).total_seconds() / 60
    for index, minutes in enumerate(
        [0, 60, factory_offset_minutes + 2, factory_offset_minutes + 32]
    ):
        write_trap_photo(tmp_path / f"Ford/IMG_{index:04}.JPG", minutes)
    add_traps(survey, [tmp_path / "Ford"])
    ((name, reset),) = stations.list_clock_resets(study := load_study(survey))
    assert (name, len(reset.photos)) == ("Ford", 2)
    assert "IMG_0002.JPG" in str(reset)
    stations.correct_clock_reset(study, reset, NIGHT_TIME.replace(day=2))
    study = load_study(survey)
    assert stations.list_clock_resets(study) == []
    assert str(study.photos["time"].max()) == "2025-06-02 22:30:00"


def test_invalid_deployment_edit_changes_nothing(survey):
    with pytest.raises(TableError, match="Deployment B: 'Mars' is not a time zone"):
        stations.change_deployments(survey, {"A": {}, "B": {"time_zone": "Mars"}})
    assert load_study(survey).deployments == {}
