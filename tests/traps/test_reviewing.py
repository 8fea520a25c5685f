import pandas as pd
import pytest

from tests.trap_files import get_sorted_rows, patch_trap_models, write_trap_photo
from wildsurvey.web.traps import scenes, timeline
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.traps import stations
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.reviewing import TrapReviewUpdate, save_review_updates
from wildsurvey.workflows.traps.searching import count_pending_photos, find_trap_animals


@pytest.fixture
def cards(survey, tmp_path, monkeypatch):
    """Visits by a fox, two boar, a fox again and a fox with no time; then an empty photo."""
    patch_trap_models(monkeypatch)
    frames = [[0, ("fox", 50)], [60, ("boar", 20), ("boar", 200)], [61, ("boar", 90)]]
    for number, frame in enumerate([*frames, [3000, ("fox", 300)], [None, ("fox", 9)], [3100]]):
        write_trap_photo(tmp_path / f"Ford/{number}.JPG", *frame)
    add_traps(survey, [tmp_path / "Ford"])
    find_trap_animals(survey)
    return tmp_path / "Ford"


def load_review_queue(survey, queue_type, opened=""):
    queue = scenes.VisitReviewQueue(kind=queue_type, opened=opened)
    return scenes.serialise_items(survey, queue, scenes.list_items(survey, queue)["ids"])


def make_species_update(scene, species):
    ids = [sighting["id"] for frame in scene["frames"] for sighting in frame["sightings"]]
    return TrapReviewUpdate(sightings=dict.fromkeys(ids, species))


def test_labelled_visits_train_classifier_and_leave_queue(survey, cards):
    fox, boar, _, untimed = load_review_queue(survey, "all")
    assert [frame["count"] for frame in boar["frames"]] == [2, 1]
    assert untimed["frames"][0]["time"] == "no time"
    save_review_updates(
        survey, [make_species_update(fox, "fox"), make_species_update(boar, "wild boar")]
    )
    assert [scene["species"] for scene in load_review_queue(survey, "unsure")] == ["fox", "fox"]
    # The visits of the first queue stay intact after the classifier relabels them.
    assert load_review_queue(survey, "all")[2]["frames"][0]["sightings"][0]["in_visit"]
    save_review_updates(survey, [make_species_update(boar, "")])
    assert get_sorted_rows(load_study(survey).visits, "species") == [
        ("animal",),
        ("animal",),
        ("fox",),
    ]


def test_missed_animal_and_count_can_be_added_and_reverted(survey, cards):
    ((frame,),) = (scene["frames"] for scene in load_review_queue(survey, "empty"))
    photo_id = frame["photo"]
    update = TrapReviewUpdate(photos={photo_id: "deer"}, counts=[(photo_id, None, 3)])
    save_review_updates(survey, [update, update])
    assert ("deer", 3) in get_sorted_rows(load_study(survey).visits, "species", "group_size")
    save_review_updates(
        survey, [TrapReviewUpdate(photos={photo_id: ""}, counts=[(photo_id, None, None)])]
    )
    assert get_sorted_rows(load_study(survey).records.query("photo == @photo_id"), "species") == [
        ("empty",)
    ]


def test_import_and_detection_preserve_review_decisions(survey, cards):
    write_trap_photo(cards / "new.JPG", 5000, ("fox", 120))
    add_traps(survey, [cards])
    save_review_updates(
        survey,
        [
            make_species_update(load_review_queue(survey, "all")[0], "lynx"),
            TrapReviewUpdate(photos={7: "empty"}),
        ],
    )
    (cards / "labels.csv").write_text("file,station,time,species\n0.JPG,Ford,,badger\n")
    assert add_traps(survey, [cards / "labels.csv"]).existing == 1
    assert count_pending_photos(survey)[0] == 0
    records = load_study(survey).records.query("photo in (1, 7)")
    assert get_sorted_rows(records, "species") == [("empty",), ("lynx",)]


def test_timeline_shades_nights_and_outages_and_aggregates_dense_visits(survey, cards, monkeypatch):
    first, last = pd.Timestamp("2025-06-01"), pd.Timestamp("2025-06-05")
    outage = (pd.Timestamp("2025-06-02"), pd.Timestamp("2025-06-03"))
    location = {"latitude": 52.52, "longitude": 13.4, "time_zone": "Europe/Berlin"}
    stations.change_deployments(
        survey, {"Ford": location | {"start": first, "end": last, "outages": [outage]}}
    )
    study, view = load_study(survey), timeline.TimelineView(["Ford"], ["animal"], first, last)

    def build_traces():
        figure = timeline.plot_timeline(
            study, view.select(study.visits), view, assign_trap_colours(study)
        )
        return {trace.name: trace for trace in figure.data}

    traces = build_traces()
    assert set(pd.to_datetime(traces["No camera"].x)) == set(outage)
    assert set(pd.to_datetime(traces["Night"].x).hour) == {21, 4}
    assert [point[1] for point in traces["animal"].customdata] == [1, 2, 1]
    monkeypatch.setattr(timeline, "MAX_MARKERS", 2)
    assert [point[3] for point in build_traces()["animal"].customdata] == [2, 1]
