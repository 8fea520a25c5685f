import io
import shutil

import pandas as pd
import pytest

from tests.audited_surveys import build_transect_survey, complete_audit
from tests.hand_flights import add_photos, build_herd_survey
from tests.outputs import read_export
from wildsurvey.errors import WildSurveyError
from wildsurvey.geometry.boxes import BOX_COLUMNS
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check, draw_manual_count
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.flights import set_details
from wildsurvey.workflows.freezing import (
    freeze_result,
    list_frozen_results,
    open_frozen_result,
    preserve_quotable_result,
    recompute,
)
from wildsurvey.workflows.imagery.matching import match_animals
from wildsurvey.workflows.importing import remove_imagery
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.audit_advice import recommend_audit_step
from wildsurvey.workflows.review.status_text import format_reason, format_result
from wildsurvey.workflows.reviewing import add_animals, decide, finish_tiles
from wildsurvey.workflows.surveys import change_settings, open_survey


def read_exported_totals(survey):
    table = pd.read_csv(io.BytesIO(read_export(survey, "estimates.csv")))
    return table[table["stratum"] == "All strata"].set_index("species")


def test_status_progresses_from_unscaled_detections_to_estimate(survey, reviewer):
    animals = load_results(survey).animals
    cattle_ids = animals.index[animals["species"] == "cattle"]
    cattle = estimate_survey(survey).get_result("cattle")
    assert format_result(cattle) == f"cattle: {len(cattle_ids)} (unreviewed detections)"
    exported = read_exported_totals(survey).loc["cattle"]
    assert (exported["status"], exported["reported"]) == ("unreviewed", len(cattle_ids))
    assert exported["estimate"] > 2 * len(cattle_ids)

    reviewer.review_detections(cattle_ids.intersection(reviewer.species.index)[:12])
    survey_estimate = estimate_survey(survey)
    cattle = survey_estimate.get_result("cattle")
    assert format_result(cattle) == "cattle: at least 12 (confirmed; no estimate)"
    assert survey_estimate.get_result("sheep").status == "unreviewed"

    complete_audit(reviewer)
    survey_estimate = estimate_survey(survey)
    cattle, expansion_factor = survey_estimate.get_result("cattle"), 60_000 / (18 * 40 * 30)
    true_count = (reviewer.truth["species"] == "cattle").sum()
    assert cattle.is_quotable and cattle.lower < expansion_factor * true_count < cattle.upper
    assert (cattle.evidence.recall, cattle.evidence.precision) == pytest.approx((0.9, 0.9), abs=0.1)
    assert format_result(survey_estimate.get_result("zebra")) == "zebra: 0 (confirmed; no estimate)"
    assert survey_estimate.get_result("All species") is None
    exported = read_exported_totals(survey).loc["cattle"]
    assert (exported["status"], exported["units"]) == ("estimate", 6)
    assert exported["cv"] == pytest.approx(cattle.cv) and exported["degrees_of_freedom"] > 1


def test_decisions_after_audit_move_estimate(survey, reviewer):
    audit = complete_audit(reviewer)
    before = estimate_survey(survey).get_result("cattle").value
    unreviewed = audit.results.animals.query("review == 'unreviewed'")
    decide(audit.results, unreviewed.query("species == 'cattle'").index[:90], "rejected")
    sheep_ids = unreviewed.query("species == 'sheep' and zone == 'West'").index[:12]
    decide(audit.results, sheep_ids, "confirmed", "zebra")
    survey_estimate = estimate_survey(survey)
    assert 0.5 < survey_estimate.get_result("cattle").value / before < 0.65
    zebra = next(entry for entry in survey_estimate.estimates if entry.species == "zebra")
    west = next(stratum for stratum in zebra.strata if stratum.stratum == "West")
    assert zebra.estimate == pytest.approx(12 * west.area_km2 / west.sampled_km2)
    assert "West" not in zebra.note


def test_unnamed_animals_are_never_quotable(survey, reviewer):
    audit = complete_audit(reviewer)
    decide(audit.results, audit.queue.index[:120], "confirmed", "animal", check=audit)
    result = estimate_survey(survey).get_result("animal")
    assert (result.status, result.value, result.upper) == ("minimum", 120, None)


def test_manual_count_replaces_failed_detector(survey, tmp_path):
    reviewer = build_transect_survey(survey, tmp_path / "flight", 12, false_count=200, recall=0.1)
    audit = complete_audit(reviewer)
    survey_estimate = estimate_survey(survey)
    assert survey_estimate.has_detector_failure and not survey_estimate.has_quotable_result
    assert "does not work here" in format_reason(survey_estimate.get_result("cattle"))
    assert "count random photos by hand" in recommend_audit_step(audit).message

    draw_manual_count(survey, seed=1)
    audit = read_check(load_results(survey))
    assert (audit.is_manual, len(audit.queue), audit.tiles_needed) == (True, 0, 18)
    undecided_ids = audit.results.animals.query("review == 'unreviewed'").index
    reviewer.review_detections(undecided_ids.intersection(reviewer.species.index))
    reviewer.run_audit(0, 18)
    change_settings(survey, method="total", confidence=0.6)
    results = {result.species: result for result in estimate_survey(survey).species_results}
    for name, true_count in reviewer.truth["species"].value_counts().items():
        result = results[name]
        assert (result.value, result.lower, result.upper) == (true_count,) * 3
        assert result.is_quotable


def test_manual_count_expands_sampled_photos_and_ignores_detections(survey, reviewer):
    change_settings(survey, method="total")
    draw_manual_count(survey, seed=2)
    audit = read_check(load_results(survey))
    tiles, images = audit.stored.tiles, audit.results.images
    image_ids = images.index[images["content_id"].isin(tiles["content_id"][:12])]
    animals = audit.results.animals[audit.results.animals["image_id"].isin(image_ids)]
    reviewer.review_detections(animals.index.intersection(reviewer.species.index))
    reviewer.run_audit(0, 12)
    probability = tiles.at[0, "weight"] * tiles.at[12, "key"]
    true_count = reviewer.truth["image_id"].isin(image_ids).sum()
    assert probability < 1
    assert estimate_survey(survey).corrected[-1].estimate == pytest.approx(
        true_count / probability, rel=0.01
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda survey: change_settings(survey, confidence=0.7),
        lambda survey: remove_imagery(survey, [1]),
        lambda survey: set_details(survey, height_m=40, override=True),
    ],
    ids=["threshold", "images", "georeferencing"],
)
def test_quotable_result_is_frozen_only_before_change_that_voids_it(survey, reviewer, change):
    complete_audit(reviewer)
    before = estimate_survey(survey)
    with preserve_quotable_result(survey, "a harmless change"):
        assert len(list_frozen_results(survey)) == 1
    assert list_frozen_results(survey) == []

    change(survey)
    assert not estimate_survey(survey).has_quotable_result
    frozen = open_frozen_result(*list_frozen_results(survey))
    assert frozen.record.reported == list(map(format_result, before.species_results))
    assert recompute(frozen).estimate.species_results == before.species_results


@pytest.mark.parametrize("draw_sample", [draw_check, draw_manual_count])
def test_wider_strip_voids_audit_that_sampled_only_narrow_strip(survey, reviewer, draw_sample):
    def set_strip(strip_m):
        set_details(survey, strip_m=strip_m)
        match_animals(survey)

    set_strip(10)
    draw_sample(survey, seed=1)
    set_strip(20)
    assert read_check(load_results(survey)) is None
    set_strip(10)
    assert read_check(load_results(survey)) is not None


def test_audit_stored_without_strip_limits_stays_valid(survey, reviewer):
    draw_check(survey, seed=1)
    with survey.connect() as db, db:
        db.execute("UPDATE checks SET draw = json_remove(draw, '$.has_strip_limits')")
    set_details(survey, strip_m=20)
    match_animals(survey)
    assert read_check(load_results(survey)) is not None


def test_freeze_result_is_idempotent_until_survey_changes(survey, tmp_path):
    results = build_herd_survey(survey, tmp_path / "flight")
    change_settings(survey, method="total")
    assert freeze_result(survey, "Sent") == freeze_result(survey, "Sent")
    decide(results, results.animals.index[:1], "rejected")
    freeze_result(survey, "Sent")
    assert len(list_frozen_results(survey)) == 2


def test_load_results_distinguishes_recreated_survey(tmp_path):
    for photo_count in (1, 2):
        survey = open_survey(tmp_path / "survey", create=True)
        add_photos(survey, tmp_path / f"flight{photo_count}", [(0, 0)], first_index=photo_count)
        assert [path.stem for path in load_results(survey).images["path"]] == [str(photo_count)]
        shutil.rmtree(survey.directory)


def test_review_functions_reject_invalid_arguments(survey, tmp_path):
    results = build_herd_survey(survey, tmp_path / "flight")
    draw_check(survey)
    detection_id, image_id = results.detections.index[0], results.images.index[0]
    box = (10, 10, 20, 20)
    calls_by_message = {
        "999 is not in these results": lambda: decide(results, [999], "confirmed"),
        "must be a list of integers": lambda: decide(results, detection_id, "confirmed"),
        "takes integers, not 'a'": lambda: decide(results, ["a"], "confirmed"),
        "verdict cannot be 'yes'": lambda: decide(results, [detection_id], "yes"),
        "'7' is not on": lambda: decide(results, [detection_id], "confirmed", 7),
        "image_id: 999": lambda: add_animals(results, 999, [box], "cattle"),
        "boxes must be a list": lambda: add_animals(results, image_id, box, "cattle"),
        "outside image": lambda: add_animals(results, image_id, [(900, 0, 910, 9)], "cattle"),
        "a box must be": lambda: add_animals(results, image_id, [(20, 20, 10, 10)], "cattle"),
        "'None' is not on": lambda: add_animals(results, image_id, [box], None),
        "positions: 5000": lambda: finish_tiles(read_check(load_results(survey)), [5000]),
    }
    for message, call in calls_by_message.items():
        with pytest.raises(WildSurveyError, match=message):
            call()
    assert (load_results(survey).detections["review"] == "unreviewed").all()
    add_animals(results, image_id, results.detections[BOX_COLUMNS].to_numpy()[:1] + 30, "cattle")
    assert len(load_results(survey).animals) == len(results.animals) + 1
