"""Decisions, times and clock corrections can be changed, and survive other changes."""

import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime

import pandas as pd
import pytest

from tests.trap_files import NIGHT_TIME, get_sorted_rows, write_trap_photo
from wildsurvey.errors import SurveyError, TableError
from wildsurvey.store.schema import MIGRATIONS
from wildsurvey.store.surveys import DATABASE_FILE, open_survey
from wildsurvey.store.traps import photos as photo_store
from wildsurvey.store.traps import sightings as sighting_store
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.readers.dates import parse_typed_times
from wildsurvey.web.traps import scenes
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.exporting import export_traps
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.reviewing import TrapReviewUpdate, save_review_updates
from wildsurvey.workflows.traps.species_names import edit_species_list

BOX_TABLE = (
    "file,station,time,species,x1,y1,x2,y2\n1.JPG,Ford,2025-06-01 22:00,animal,0.1,0.1,0.3,0.3\n"
)
HOUR = pd.Timedelta(hours=1)


def list_scenes(survey, queue_type):
    queue = scenes.VisitReviewQueue(kind=queue_type, opened=str(load_study(survey).revision))
    return scenes.serialise_items(survey, queue, scenes.list_items(survey, queue)["ids"])


def list_records(survey):
    return get_sorted_rows(load_study(survey).records, "species", "count", "reviewed")


def save_update(survey, **fields):
    save_review_updates(survey, [TrapReviewUpdate(**fields)])


def write_proposal(survey, name, *, is_confident=True):
    proposal = pd.DataFrame({"proposed": name, "chance": 0.4, "is_confident": is_confident}, [1])
    with open_trap_transaction(survey) as db:
        sighting_store.write_proposals(db, proposal)


def test_rejected_box_leaves_its_photo_open_for_review(survey, import_table):
    import_table(BOX_TABLE)
    save_update(survey, sightings={1: "empty"})
    assert list_records(survey) == [("empty", 0, False)]
    (scene,) = list_scenes(survey, "empty")
    assert [box["in_visit"] for box in scene["frames"][0]["sightings"]] == [False]
    save_update(survey, photos={1: "badger"})
    assert list_records(survey) == [("badger", 1, True)]
    assert load_study(survey).read_sightings()["decided"].tolist() == ["empty"]


def test_new_boxes_are_added_beside_rejected_box_but_not_over_it(survey, import_table):
    import_table(BOX_TABLE)
    save_update(survey, sightings={1: "empty"})
    import_table(BOX_TABLE + "1.JPG,Ford,2025-06-01 22:00,badger,0.5,0.5,0.7,0.7\n")
    assert list_records(survey) == [("badger", 1, False)]


@pytest.mark.parametrize(("name", "queue_type"), [("empty", "empty"), ("person", "people")])
def test_visit_rejected_by_mistake_is_listed_and_can_be_reopened(
    survey, import_table, name, queue_type
):
    import_table(BOX_TABLE)
    save_update(survey, sightings={1: name}, photos={1: "empty" if name == "empty" else ""})
    for listing_queue_type in (queue_type, "reviewed"):
        (scene,) = list_scenes(survey, listing_queue_type)
        assert (scene["species"], scene["reviewed"]) == (name, True)
        assert all(box["in_visit"] for box in scene["frames"][0]["sightings"])
    save_update(survey, sightings={1: ""}, photos={1: ""})
    assert list_records(survey) == [("animal", 1, False)]


def test_group_size_survives_renaming_by_classifier(survey, import_table):
    import_table(BOX_TABLE)
    save_update(survey, counts=[(1, 1, 3)])
    write_proposal(survey, "wild boar")
    assert list_records(survey) == [("wild boar", 3, False)]
    save_update(survey, counts=[(1, 1, None)])
    assert list_records(survey) == [("wild boar", 1, False)]


def test_unconfident_proposal_is_unnamed_until_confirmed(survey, import_table):
    import_table(BOX_TABLE)
    write_proposal(survey, "fox", is_confident=False)
    assert list_records(survey) == [("animal", 1, False)]
    assert list_scenes(survey, "unsure")[0]["suggestion"] == {"name": "fox", "confidence": 0.4}
    save_update(survey, sightings={1: "fox"})
    assert list_records(survey) == [("fox", 1, True)]


def test_tags_reach_every_export_and_survive_reimport(survey, import_table, tmp_path):
    import_table(BOX_TABLE)
    save_update(survey, tags=[(1, 1, "Female", "juvenile|adult", "rooting|walking")])
    import_table(BOX_TABLE)
    import_table("station,lat,lon,start,end,tz\nFord,50,9,2025-06-01,2025-06-09,UTC\n")
    export_traps(survey, directory := tmp_path / "out")
    tables = [pd.read_csv(directory / f"{name}.csv") for name in ("visits", "records")]
    tables.append(pd.read_excel(directory / "traps.xlsx", "visits", engine="calamine"))
    for table in tables:
        assert get_sorted_rows(table, "sex", "age", "behaviour") == [
            ("female", "adult|juvenile", "rooting|walking")
        ]
    with zipfile.ZipFile(directory / "camtrap-dp.zip") as package:
        observations = pd.read_csv(package.open("observations.csv"), keep_default_na=False)
    columns = ("observationLevel", "sex", "lifeStage", "behavior", "observationTags")
    assert get_sorted_rows(observations, *columns) == [
        (level, "female", "", "rooting|walking", "lifeStage:adult | lifeStage:juvenile")
        for level in ("event", "media")
    ]
    for name in ("camtrap-dp.zip", "records.csv"):
        add_traps(copy := open_survey(tmp_path / f"{name}-copy", create=True), [directory / name])
        assert get_sorted_rows(load_study(copy).tagged_visits, "sex", "age", "behaviour") == [
            ("female", "adult|juvenile", "rooting|walking")
        ]


def test_renamed_species_keeps_records_through_reimport(survey, import_table):
    text = "station,time,species\nA,2025-06-01 22:00,PBE\nA,2025-06-02 22:00,TRA\n"
    import_table(text)
    edit_species_list(survey, [("PBE", "leopard cat", "Prionailurus"), ("TRA", "Blank", "")])
    for _ in range(2):
        assert get_sorted_rows(load_study(survey).records, "species") == [
            ("empty",),
            ("leopard cat",),
        ]
        assert import_table(text).added == 0
    assert load_study(survey).settings.species == {"leopard cat": "Prionailurus"}
    with pytest.raises(SurveyError, match="leopard cat needs a name"):
        edit_species_list(survey, [("leopard cat", " ", "")])


def test_species_names_can_be_swapped(survey, import_table):
    import_table(
        "station,time,species,count\nA,2025-06-01 22:00,fox,1\nA,2025-06-01 22:00,deer,2\n"
    )
    edit_species_list(survey, [("fox", "deer", ""), ("deer", "fox", "")])
    assert get_sorted_rows(load_study(survey).records, "species", "count") == [
        ("deer", 1),
        ("fox", 2),
    ]


@pytest.fixture
def add_card(survey, tmp_path):
    """A function that imports one fox photo at station Ford for each of `minutes`."""

    def write_and_import(*minutes):
        for minute in minutes:
            write_trap_photo(tmp_path / f"cards/Ford/fox/{minute}.JPG", minute)
        return add_traps(survey, [tmp_path / "cards"])

    return write_and_import


def test_later_card_does_not_take_earlier_clock_correction(survey, add_card):
    add_card(0)
    stations.change_deployments(survey, {"Ford": {"clock_correction_s": 3600}})
    assert "has a clock correction" in add_card(600).notes[0]
    assert load_study(survey).photos["time"].tolist() == [NIGHT_TIME + HOUR, NIGHT_TIME + 10 * HOUR]
    stations.set_clock_corrections(survey, {2: -7200})
    stations.change_deployments(survey, {"Ford": {"baited": True}})
    cards = stations.list_cards(load_study(survey))
    assert cards["first"].tolist() == [NIGHT_TIME + HOUR, NIGHT_TIME + 8 * HOUR]


def test_clock_correction_in_table_applies_to_first_card(survey, import_table, add_card):
    import_table("station,start,clock_correction_s\nFord,2025-06-01,3600\n")
    add_card(0)
    assert load_study(survey).photos["time"].item() == NIGHT_TIME + HOUR


def test_only_dates_taken_from_photos_follow_clock_correction(survey, add_card):
    add_card(0, 600)
    stations.fill_dates(load_study(survey))
    stations.set_clock_corrections(survey, {1: 3600})
    study = load_study(survey)
    assert (study.deployments[1].start, study.deployments[1].end) == tuple(study.photos["time"])
    assert study.abundance["visits"].item() == 2
    stations.change_deployments(survey, {"Ford": {"start": datetime(2025, 5, 1)}})
    stations.set_clock_corrections(survey, {1: 0})
    deployment = load_study(survey).deployments[1]
    assert (deployment.start, deployment.end) == (datetime(2025, 5, 1), NIGHT_TIME + 10 * HOUR)


def test_entered_time_in_future_has_warning_and_is_editable(survey, add_card):
    add_card(None)

    def enter_time(time):
        stations.set_capture_times(load_study(survey), pd.Series([time], [1], "datetime64[s]"))
        return stations.list_editable_times(load_study(survey)).loc[1]

    assert enter_time(datetime(2142, 6, 1))["warning"] == "in the future"
    assert any("in the future" in caution for caution in load_study(survey).cautions)
    assert enter_time(NIGHT_TIME)[["time", "warning"]].tolist() == [NIGHT_TIME, ""]
    assert pd.isna(enter_time(pd.NaT)["time"])


def test_printed_time_is_listed_but_not_counted(survey, add_card):
    add_card(None)
    with open_trap_transaction(survey) as db:
        assert photo_store.list_photos_missing_times(db) == [1]
        photo_store.write_printed_times(db, pd.Series({1: NIGHT_TIME}))
        assert photo_store.list_photos_missing_times(db) == []
    study = load_study(survey)
    assert study.visits.empty
    assert stations.list_editable_times(study)["printed_time"].item() == NIGHT_TIME


def test_parse_typed_times_accepts_missing_seconds_and_rejects_ambiguity():
    texts = pd.Series(["2025-06-01 22:10", "2025-06-01", None])
    times = parse_typed_times(texts, "End", pd.Timedelta(days=1))
    assert times.tolist() == [datetime(2025, 6, 1, 22, 10), datetime(2025, 6, 2), pd.NaT]
    for text in ("2025-06-01", "01/02/2025 10:00", "soon"):
        with pytest.raises(TableError, match="Write it as"):
            parse_typed_times(pd.Series([text]), "Taken")


def test_format_1_survey_keeps_corrections_group_sizes_and_rejections(tmp_path):
    details = json.dumps({"name": "Ford", "station": "Ford", "clock_correction_s": 3600})
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as db:
        db.executescript(f"""{MIGRATIONS[0]}
            PRAGMA user_version = 1;
            INSERT INTO trap_deployments VALUES (1, 'Ford', '{details}');
            INSERT INTO trap_photos (deployment, source, known_as, time, examined_by)
                SELECT 1, value, value, 86400 * value, 'model' FROM json_each('[1, 2, 3]');
            INSERT INTO trap_sightings
                (photo, second, species, count, reviewed, x1, y1, x2, y2, proposed, decided) VALUES
                (1, 0, 'animal', 1, 0, 0, 0, 1, 1, NULL, 'fox'),
                (2, 0, 'animal', 1, 0, 0, 0, 1, 1, 'deer', NULL),
                (3, 0, 'animal', 1, 0, 0, 0, 1, 1, NULL, 'empty');
            INSERT INTO trap_counts VALUES (1, 'fox', 4), (2, 'animal', 3);
        """)
    records = load_study(open_survey(tmp_path)).records
    assert get_sorted_rows(records, "time", "species", "count", "reviewed") == [
        ("1970-01-02 01:00:00", "fox", 4, True),
        ("1970-01-03 01:00:00", "deer", 3, False),
        ("1970-01-04 01:00:00", "empty", 0, True),
    ]
