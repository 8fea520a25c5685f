import shutil
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from PIL import Image

from benchmarks.simulation.wildlife.herds import render_herd
from tests.files import assert_same_points, get_box_centres, write_raster
from tests.workflows.test_comparing import count_block
from wildsurvey.errors import DatasetError
from wildsurvey.networks.model_files import read_model_info, resolve_model_path, write_model_info
from wildsurvey.training.datasets.splits import read_split
from wildsurvey.training.evaluation.scoring import Score
from wildsurvey.training.finetuning.site_adaptation import FineTuningResult, HoldoutScore
from wildsurvey.values import BLANK_GREY
from wildsurvey.workflows import datasets, reviewing, teaching
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.detectors import list_detectors, rename_detector
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.freezing import list_frozen_results, open_frozen_result, recompute
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review import review_scores, species_proposals
from wildsurvey.workflows.review.training_data import collect_annotated_images, read_review_data
from wildsurvey.workflows.species import set_species
from wildsurvey.workflows.surveys import change_settings


@pytest.fixture
def seal_results(survey, run_detection, herd, tmp_path):
    return run_detection(write_raster(tmp_path / "beach.tif", herd[0]))


def test_training_images_include_every_decision_type(survey, seal_results):
    ids = seal_results.animals.index
    set_species(survey, "walrus")
    reviewing.decide(load_results(survey), ids[:3], "confirmed", "walrus")
    reviewing.decide(seal_results, ids[3:5], "rejected")
    reviewing.decide(seal_results, ids[5:7], "confirmed")
    reviewing.decide(load_results(survey), ids[6:7], "unreviewed")
    reviewing.add_animals(seal_results, seal_results.images.index[0], [(0, 0, 9, 9)], "seal")
    draw_check(survey, seed=0)
    audit = read_check(load_results(survey))
    reviewing.finish_tiles(audit, [0])
    reviewed = read_review_data(load_results(survey))
    (labels,) = (annotated_image.labels for annotated_image in collect_annotated_images(reviewed))
    assert sorted(reviewed.classes[i] for i in labels.class_ids) == 2 * ["seal"] + 3 * ["walrus"]
    assert_same_points(
        get_box_centres(labels.hard_negatives),
        get_box_centres(seal_results.animals.loc[ids[3:5]]),
        0.01,
    )
    assert {*map(tuple, get_box_centres(seal_results.animals[6:]))} <= {
        *map(tuple, get_box_centres(labels.ignored_boxes))
    }
    assert labels.annotated_area_px == pytest.approx(
        audit.stored.tiles["shape"].iloc[0].area, rel=0.02
    )
    with pytest.raises(DatasetError, match=r"has 5\. Confirm or add 7 more"):
        teaching.teach_survey(survey)


def test_unreviewed_species_is_pseudo_labelled_unless_disputed(
    survey, run_detection, seal_results, tmp_path
):
    Image.fromarray(render_herd(384, 384, 6, "sheep")[0]).save(tmp_path / "sheep.png")
    results = run_detection(tmp_path / "sheep.png")
    set_species(survey, "walrus")
    reviewing.decide(load_results(survey), seal_results.animals.index[:6], "confirmed", "walrus")
    reviewed = read_review_data(load_results(survey))
    (pseudo_labels,) = [
        annotated_image.labels
        for annotated_image in collect_annotated_images(reviewed, with_pseudo_labels=True)
        if annotated_image.is_pseudo_labelled
    ]
    assert {reviewed.classes[i] for i in pseudo_labels.class_ids} == {"sheep"}
    assert len(pseudo_labels.boxes) == (results.animals["species"] == "sheep").sum()


def test_fine_tuning_discards_detector_without_improvement(survey, seal_results, monkeypatch):
    def copy_parent(split, validation, output_directory, plan, progress):
        assert sum(len(tile.boxes) for tile in split.images) < 28
        shutil.copytree(plan.start, output_directory, dirs_exist_ok=True)

    monkeypatch.setattr("wildsurvey.training.finetuning.site_adaptation.run_training", copy_parent)
    reviewing.decide(seal_results, seal_results.animals.index, "confirmed")
    change_settings(survey, confidence=0.99)
    result = teaching.teach_survey(survey)
    assert result.outcome.animals_taught + result.outcome.after.score.animals == 30
    assert "the old one is kept" in result.verdict
    assert (load_results(survey).settings.model, len(list_detectors())) == (None, 1)
    assert teaching.read_fine_tuning_record(survey) == result


def test_fine_tuning_on_new_species_requires_retained_detection_score(
    survey, seal_results, monkeypatch
):
    def rename_parent(split, validation, output_directory, plan, progress):
        shutil.copytree(plan.start, output_directory, dirs_exist_ok=True)
        info = read_model_info(output_directory)
        write_model_info(
            output_directory, info.model_copy(update={"classes": ("walrus", *info.classes[1:])})
        )

    monkeypatch.setattr(
        "wildsurvey.training.finetuning.site_adaptation.run_training", rename_parent
    )
    set_species(survey, "walrus")
    reviewing.decide(load_results(survey), seal_results.animals.index, "confirmed", "walrus")
    result = teaching.teach_survey(survey)
    assert "0.00 before. Whatever the species, it is 1.00, against 1.00." in result.verdict
    assert not replace(
        result.outcome, after=replace(result.outcome.after, f1_any_species=0.8)
    ).is_better
    rename_detector(result.folder, "Haul-out")
    assert "saved as 'Haul-out'" in teaching.read_fine_tuning_record(survey).verdict


def test_export_dataset_masks_unreviewed_regions(survey, seal_results, tmp_path):
    reviewing.decide(seal_results, seal_results.animals.index[:20], "confirmed")
    data, _ = datasets.export_dataset(survey, tmp_path / "out", "coco")
    tiles = [tile for key in ("train", "val") for tile in read_split(data, key).images]
    assert sum(len(tile.boxes) for tile in tiles) == 20
    for tile in tiles:
        is_grey = np.abs(np.asarray(Image.open(tile.path), int) - BLANK_GREY).max(axis=2) < 3
        assert is_grey.mean() > 0.6
        assert all(is_grey[y1:y2, x1:x2].mean() < 0.2 for x1, y1, x2, y2 in tile.boxes.astype(int))
    (evaluation,) = datasets.evaluate_on_review(survey, [None])
    assert (evaluation.scores.animals, evaluation.scores.f1) == (20, 1)
    assert evaluation.unjudged >= 5
    with pytest.raises(DatasetError, match="is not empty"):
        datasets.export_dataset(survey, tmp_path / "out")


def test_species_proposals_generalise_from_few_labels_and_store_no_decisions(
    survey, run_detection, tmp_path
):
    names = {"seal": "walrus", "sheep": "goat", "cattle": "kob"}
    for rendered_species, name in names.items():
        Image.fromarray(render_herd(640, 512, 20, rendered_species)[0]).save(
            tmp_path / f"{name}.png"
        )
        set_species(survey, name)
    results = run_detection(*tmp_path.glob("*.png"))
    expected_species = results.animals["source"].str.extract(r"(\w+)\.png")[0]
    for name, rows in expected_species.groupby(expected_species):
        reviewing.decide(results, rows.index[:8], "confirmed", name)
    results = load_results(survey)
    proposed = species_proposals.propose_species(
        results, species_proposals.embed_animals(results), query_count=5
    )
    assert (len(proposed), proposed["ask"].sum()) == (len(expected_species) - 24, 5)
    assert (proposed["species"] == expected_species[proposed.index]).mean() >= 0.9
    assert load_results(survey).review_revision == results.review_revision


def test_fine_tuning_discards_improved_detector_below_minimum_f1(survey, tmp_path, monkeypatch):
    def build_score(true_positive_count):
        f1 = true_positive_count / 20
        score = Score(20, 20, true_positive_count, f1, f1, f1, 0.0)
        return HoldoutScore(score, f1, {"seal": score}, 0)

    outcome = FineTuningResult(build_score(0), build_score(3), 80, 0.5, [])
    monkeypatch.setattr(teaching, "fine_tune_detector", lambda *_, **__: outcome)
    expected_results = load_results(count_block(survey, tmp_path, 2026, 30))
    record = teaching.teach_survey(survey)
    assert outcome.is_better and record.folder is None
    assert "too poor to use" in record.verdict and "F1 is 0.15" in record.verdict
    assert load_results(survey) is expected_results and len(list_detectors()) == 1
    assert replace(outcome, after=build_score(10)).is_adoptable


def test_new_detection_run_freezes_quotable_result(survey, tmp_path):
    detect_animals(count_block(survey, tmp_path, 2026, 30))
    (directory,) = list_frozen_results(survey)
    assert read_check(load_results(survey)) is None
    result = recompute(open_frozen_result(directory)).estimate.get_result("seal")
    assert (result.is_quotable, result.value) == (True, 30)


def test_scores_of_current_run_agree_with_review(survey, tmp_path):
    results = load_results(count_block(survey, tmp_path, 2026, 30, is_audited=False))
    assert review_scores.score_current_run(results) is None
    ids = results.animals.index
    reviewing.decide(results, ids[:5], "rejected")
    assert review_scores.score_current_run(load_results(survey)).precision == 0
    reviewing.decide(results, ids[5:18], "confirmed")
    reviewing.decide(results, ids[18:20], "confirmed", "sheep")
    reviewing.add_animals(results, results.images.index[0], [(900, 970, 940, 999)], "seal")
    with patch.object(review_scores, "is_detection_outdated", return_value=False):
        (evaluation,) = review_scores.evaluate_detectors(
            load_results(survey), [resolve_model_path(None)]
        )
    scores = evaluation.scores
    assert (scores.precision, scores.recall, scores.on_ground) == (13 / 20, 13 / 16, {"seal": 5})
    assert Counter(example.error_type for example in evaluation.mistakes) == {
        "false alarm": 5,
        "wrong species": 2,
        "missed": 1,
    }
