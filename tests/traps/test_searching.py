import json
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pandas as pd
import pytest

from benchmarks.simulation.trap_scenes import save_trap_photo
from tests.trap_files import (
    NIGHT_TIME,
    get_sorted_rows,
    patch_trap_models,
    render_mock_frame,
    write_trap_photo,
    write_trap_video,
)
from wildsurvey.errors import ModelError
from wildsurvey.store.traps.photos import override_photo_times
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.detection import detectors
from wildsurvey.values import Detections
from wildsurvey.workflows.traps import naming
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.searching import count_pending_photos, find_trap_animals


@pytest.fixture
def detector_calls(monkeypatch):
    return patch_trap_models(monkeypatch)


@pytest.fixture
def run_detection(survey, tmp_path, detector_calls):
    """Return a function that writes frames, each `[minute, *animals]`, and runs detection."""

    def detect_in_frames(*frames):
        for index, frame in enumerate(frames):
            write_trap_photo(tmp_path / f"Ford/{index:03}.JPG", *frame)
        add_traps(survey, [tmp_path / "Ford"])
        assert find_trap_animals(survey) == []
        return load_study(survey)

    return detect_in_frames


def test_detection_counts_animals_and_visits_exclude_people_and_empty_photos(run_detection):
    study = run_detection(
        [0, ("fox", 50)], [1, ("fox", 50), ("fox", 200)], [2], [30, ("person", 9)]
    )
    assert get_sorted_rows(study.records, "photo", "species", "count") == [
        (1, "animal", 1),
        (2, "animal", 2),
        (3, "empty", 0),
        (4, "person", 1),
    ]
    assert get_sorted_rows(study.visits, "species", "records", "group_size") == [("animal", 2, 2)]


def test_stationary_animal_is_detected_once_and_forms_one_visit(run_detection, detector_calls):
    study = run_detection(*([minute, ("boar", 100)] for minute in range(21)))
    assert len(detector_calls) == 1
    assert get_sorted_rows(study.visits, "records", "group_size") == [(21, 1)]
    assert naming.list_recurring(study) == []


def list_burst_frames(*other_animals):
    """Return six frames of a moving fox, a second apart. The fourth also has `other_animals`."""
    frames = [[index / 60, ("fox", 20 + 50 * index)] for index in range(6)]
    frames[3] += other_animals
    return frames


def test_detector_runs_once_for_burst_of_one_animal(run_detection, detector_calls):
    study = run_detection(*list_burst_frames(), [0.1])
    assert len(detector_calls) == 1
    assert study.records.sort_values("photo")["count"].tolist() == [1] * 6 + [0]
    boxes = study.read_sightings().sort_values("photo")
    centres_px = (boxes["x1"] + boxes["x2"]) / 2 * 448
    assert centres_px.tolist() == pytest.approx([40 + 50 * index for index in range(6)], abs=10)


def test_detector_runs_for_each_burst(run_detection, detector_calls):
    run_detection(*([2 * index, ("fox", 20 + 50 * index)] for index in range(4)))
    assert len(detector_calls) == 4


def test_typed_times_split_photos_into_bursts(survey, tmp_path, detector_calls):
    for index in range(4):
        write_trap_photo(tmp_path / f"Ford/{index}.JPG", None, ("fox", 20 + 50 * index))
    add_traps(survey, [tmp_path / "Ford"])
    times = pd.Series(pd.date_range(NIGHT_TIME, periods=4, freq="h"), range(1, 5))
    with open_trap_transaction(survey) as db:
        override_photo_times(db, times)
    find_trap_animals(survey)
    assert len(detector_calls) == 4


@pytest.mark.parametrize(
    ("other_animals", "extra_box_px", "expected_count"),
    [
        ([], [70, 130, 112, 180], 1),
        ([], [300, 150, 340, 190], 1),
        ([("boar", 135)], [300, 150, 340, 190], 2),
    ],
    ids=["antlers", "stone", "stone beside pair"],
)
def test_additional_box_with_no_body_is_not_counted(
    run_detection, monkeypatch, other_animals, extra_box_px, expected_count
):
    def detect_with_extra_box(pixels):
        box = np.array([extra_box_px]) / np.tile(pixels.shape[1::-1], 2)
        extra = Detections(box, np.array([0.75]), np.array([0]))
        return Detections.concatenate([original.detect(pixels), extra])

    original = detectors.load_trap_detector(None)
    detector = replace(original, detect=detect_with_extra_box)
    monkeypatch.setattr(detectors, "load_trap_detector", lambda model: detector)
    study = run_detection([0, ("fox", 100), *other_animals])
    assert study.visits["group_size"].tolist() == [expected_count]


@pytest.mark.parametrize(
    ("other_class", "expected_rows"),
    [("fox", [("animal", 2)]), ("person", [("animal", 1), ("person", 1)])],
)
def test_second_object_in_one_frame_of_burst_is_detected(run_detection, other_class, expected_rows):
    records = run_detection(*list_burst_frames((other_class, 380))).records
    assert get_sorted_rows(records.query("photo == 4"), "species", "count") == expected_rows


def test_person_after_larger_change_in_same_burst_is_detected(run_detection):
    frames = [[0], [0.1, ("fox", 20), ("fox", 55)], [0.2, ("person", 300)], [0.3], [0.4]]
    records = run_detection(*frames).records
    assert get_sorted_rows(records.query("photo == 3"), "species") == [("person",)]


def test_stationary_animal_is_kept_while_background_changes(
    run_detection, tmp_path, detector_calls
):
    for index in range(5):
        pixels = render_mock_frame(("boar", 100))
        pixels[60:80, 250 + 30 * index : 270 + 30 * index] //= 2
        time = NIGHT_TIME + timedelta(seconds=index)
        save_trap_photo(tmp_path / f"Ford/{index}.JPG", pixels, time)
    assert run_detection().records["count"].tolist() == [1] * 5
    assert len(detector_calls) == 1


@pytest.mark.parametrize(("point_count", "expected_count"), [(2, 1), (12, 0)], ids=["eyes", "rain"])
def test_few_new_bright_points_at_night_are_an_animal(
    run_detection, tmp_path, point_count, expected_count
):
    for index in range(5):
        pixels = np.full((252, 448, 3), 20, np.uint8)
        pixels[60:62, 60:62] = 255  # A reflector, which is in every frame.
        for left in range(200, 200 + 12 * point_count * (index == 2), 12):
            pixels[120:122, left : left + 2] = 255
        save_trap_photo(tmp_path / f"Ford/{index}.JPG", pixels, NIGHT_TIME + timedelta(hours=index))
    records = run_detection().records.sort_values("photo")
    assert records["count"].tolist() == [0, 0, expected_count, 0, 0]


def test_patch_scores_find_animal_missed_by_detector(run_detection):
    study = run_detection([0], [1], [2, ("mouse", 300)], [3], [4])
    assert get_sorted_rows(study.records.query("species == 'animal'"), "photo") == [(3,)]
    (box,) = study.read_sightings().itertuples()
    assert box.x1 < 307 / 448 < box.x2 < box.x1 + 0.1


@pytest.mark.parametrize(
    ("last_frame", "expected_count"), [([2, ("fox", 150)], 1), ([2.5, ("fox", 150)], 0), ([2], 0)]
)
def test_faint_change_is_kept_only_between_animals_of_its_burst(
    run_detection, monkeypatch, last_frame, expected_count
):
    def score_patches(crop):
        logits, descriptor = original.score_patches(crop)
        return np.full_like(logits, 5.0 if len(original.detect(crop)) else -20.0), descriptor

    original = detectors.load_trap_detector(None)
    detector = replace(original, score_patches=score_patches)
    monkeypatch.setattr(detectors, "load_trap_detector", lambda model: detector)
    study = run_detection([0, ("fox", 50)], [1, ("mouse", 300)], last_frame, [3], [4], [5])
    assert study.records.set_index("photo").at[2, "count"] == expected_count
    assert (study.records.query("photo > 3")["species"] == "empty").all()


def test_changed_region_beside_detection_is_redetected_in_crop(run_detection, monkeypatch):
    def detect_in_crop(pixels, box):
        return Detections(box[None], np.array([0.4]), np.array([0]))

    detector = replace(detectors.load_trap_detector(None), detect_zoomed=detect_in_crop)
    monkeypatch.setattr(detectors, "load_trap_detector", lambda model: detector)
    study = run_detection([0], [1], [2, ("fox", 50), ("mouse", 300)], [3], [4, ("fox", 150)], [5])
    assert get_sorted_rows(study.records.query("count > 0"), "photo", "count") == [(3, 2), (5, 1)]


def test_recurring_false_positive_counts_until_rejected(run_detection, survey):
    stump = ("stump", 20)
    study = run_detection(*([60 * hour, stump, ("fox", 100 + 60 * hour)] for hour in range(4)))
    assert study.visits["group_size"].tolist() == [2] * 4
    (group,) = naming.list_recurring(study)
    assert (group.deployment, group.visits) == ("Ford", 4)
    naming.reject_recurring(survey, group)
    assert load_study(survey).visits["group_size"].tolist() == [1] * 4


def test_recurring_detections_exclude_moving_animals(run_detection):
    frames = [
        [60 * visit + step, ("fox", 50 + 90 * step)] for visit in range(4) for step in range(3)
    ]
    assert naming.list_recurring(run_detection(*frames)) == []


def test_two_labels_classify_mixed_photo_into_two_records(run_detection, survey):
    boars = [("boar", 20), ("boar", 120), ("boar", 220)]
    study = run_detection([0, ("fox", 50)], [60, ("boar", 150)], [120, *boars, ("fox", 350)])
    assert len(naming.select_sightings_to_label(study, 2)) == 2
    first, second = study.read_sightings([1, 2]).index
    naming.label_sightings(survey, {first: "Fox", second: "wild_boar"})
    records = load_study(survey).records.query("photo == 3")
    assert get_sorted_rows(records, "species", "count", "reviewed") == [
        ("fox", 1, False),
        ("wild boar", 3, False),
    ]


def test_video_count_is_maximum_over_frames(run_detection, tmp_path):
    write_trap_video(
        tmp_path / "Ford/a.mp4", [[("fox", 20)], [("fox", 90), ("fox", 200)], [("fox", 300)]]
    )
    assert get_sorted_rows(run_detection().visits, "records", "group_size") == [(1, 2)]


def test_interrupted_detection_resumes_and_new_detector_preserves_decisions(
    survey, tmp_path, monkeypatch, detector_calls
):
    for index in range(4):
        write_trap_photo(tmp_path / f"Ford/{index}.JPG", 2 * index, ("fox", 80 * index))
    add_traps(survey, [tmp_path / "Ford"])

    def raise_interrupt(fraction):
        if fraction >= 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        find_trap_animals(survey, raise_interrupt)
    assert count_pending_photos(survey) == (2, 0)
    find_trap_animals(survey)
    naming.label_sightings(survey, {load_study(survey).read_sightings([1]).index[0]: "fox"})
    new_detector_calls = patch_trap_models(monkeypatch, "better")
    find_trap_animals(survey)
    assert len(new_detector_calls) == 3
    assert get_sorted_rows(load_study(survey).records, "species", "count") == [
        ("animal", 1)
    ] * 3 + [("fox", 1)]


def test_missing_photo_is_reported_and_stays_unknown(survey, tmp_path, detector_calls):
    deleted_path = write_trap_photo(tmp_path / "Ford/1.JPG")
    add_traps(survey, [deleted_path.parent])
    deleted_path.unlink()
    assert "1.JPG cannot be opened" in find_trap_animals(survey)[0].reason
    assert get_sorted_rows(load_study(survey).records, "species") == [("unknown",)]


def test_imported_boxes_reach_classifier_without_detection(survey, tmp_path, detector_calls):
    write_trap_photo(tmp_path / "Ford/1.JPG", 0, ("fox", 45))
    detection = {"category": "1", "conf": 0.9, "bbox": [0.1, 0.6, 0.1, 0.15]}
    images = [{"file": "Ford/1.JPG", "detections": [detection]}]
    (tmp_path / "md.json").write_text(
        json.dumps({"images": images, "detection_categories": {"1": "animal"}})
    )
    add_traps(survey, [tmp_path / "md.json"])
    find_trap_animals(survey)
    assert (len(detector_calls), len(naming.select_sightings_to_label(load_study(survey), 5))) == (
        0,
        1,
    )


def test_missing_model_error_gives_download_instructions(survey, tmp_path):
    add_traps(survey, [write_trap_photo(tmp_path / "Ford/1.JPG")])
    with pytest.raises(ModelError, match="on another computer"):
        find_trap_animals(survey)
