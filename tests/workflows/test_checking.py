import numpy as np
import pandas as pd
import pytest
import shapely

from tests.hand_flights import HEIGHT_PX, WIDTH_PX, add_photos, store_mock_detections
from wildsurvey.errors import SurveyError
from wildsurvey.geometry.geodesy import compute_area_km2
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.drawing import draw_check
from wildsurvey.workflows.estimating import compute_interval_history, estimate_survey
from wildsurvey.workflows.flights import set_details
from wildsurvey.workflows.freezing import (
    freeze_result,
    list_frozen_results,
    open_frozen_result,
    recompute,
)
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.audit_advice import recommend_audit_step
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.sample.reviewer import SimulatedReviewer
from wildsurvey.workflows.surveys import change_settings

SIDE_PX = 6
PHOTO_CENTRES_M = [(25 * column, 20 * row) for column in range(4) for row in range(5)]


def generate_positions(seed=3):
    """Return (east, north) in metres of 300 cattle, of which the first 220 are detected, then of
    150 rocks.
    """
    rng = np.random.default_rng(seed)
    positions_m = np.mgrid[-18:94:2.0, -13:94:2.0].reshape(2, -1).T
    return rng.permutation(positions_m)[:450] + rng.uniform(0.1, 1.3, (450, 2))


def project_to_photo(photo_index, positions_m):
    pixels = (positions_m - PHOTO_CENTRES_M[photo_index]) * (10, -10) + (
        WIDTH_PX / 2,
        HEIGHT_PX / 2,
    )
    return pixels, ((pixels > 0) & (pixels < (WIDTH_PX, HEIGHT_PX))).all(axis=1)


def get_mock_detections(photo_index):
    pixels, is_inside = project_to_photo(
        photo_index, np.delete(generate_positions(), slice(220, 300), axis=0)
    )
    return [(x, y, 0.9) for x, y in pixels[is_inside]]


@pytest.fixture
def reviewer(survey, tmp_path):
    """A simulated reviewer for overlapping photos with 370 counted objects and 300 true cattle."""
    add_photos(survey, tmp_path / "flight", PHOTO_CENTRES_M)
    set_details(survey, trust_scale=True)  # The boxes are smaller than real cattle.
    change_settings(survey, method="total")
    results = store_mock_detections(survey, get_mock_detections, side_px=SIDE_PX)
    assert len(results.animals) == 370
    views = []
    for image_id, path in results.images["path"].items():
        pixels, is_inside = project_to_photo(int(path.stem), generate_positions()[:300])
        boxes = np.hstack([pixels - SIDE_PX / 2, pixels + SIDE_PX / 2])
        table = pd.DataFrame(boxes, columns=["x1", "y1", "x2", "y2"])[is_inside]
        views.append(table.assign(image_id=image_id, animal=table.index, species="cattle"))
    return SimulatedReviewer(survey, pd.concat(views))


def test_audit_converges_from_unreviewed_to_exact_count(survey, reviewer):
    draw_check(survey, seed=1)
    results = load_results(survey)
    audit = read_check(results)
    infos = results.images.set_index("content_id")["info"]
    tiles = [
        infos[tile.content_id].placement.shape_to_lonlat(tile.shape)
        for tile in audit.stored.tiles.itertuples()
    ]
    surveyed_km2 = estimate_survey(survey).searched_km2
    assert compute_area_km2(np.array(tiles)).sum() == pytest.approx(surveyed_km2, rel=1e-3)
    assert compute_area_km2(shapely.union_all(tiles)) == pytest.approx(surveyed_km2, rel=1e-3)
    assert (estimate_survey(survey).basis, recommend_audit_step(audit).next_item_type) == (
        "unreviewed",
        "detections",
    )

    audit = read_check(reviewer.run_audit(100, 20))
    assert (estimate_survey(survey).basis, recommend_audit_step(audit).next_item_type) == (
        "provisional",
        "tiles",
    )

    audit = read_check(reviewer.run_audit(150, 100))
    survey_estimate = estimate_survey(survey)
    (cattle,) = survey_estimate.estimates
    assert (survey_estimate.basis, survey_estimate.raw[0].estimate) == ("corrected", 370)
    assert survey_estimate.confirmed[0].estimate == cattle.known < cattle.lower < 300 < cattle.upper
    assert cattle.estimate == pytest.approx(300, abs=40)
    assert cattle.sources.sampling == 0 < cattle.sources.detections
    steps = compute_interval_history(audit.results, "cattle")
    widths = steps["upper"] - steps["lower"]
    assert (
        widths.iloc[-1] == pytest.approx(cattle.upper - cattle.lower)
        and widths.iloc[0] > widths.iloc[-1]
    )

    audit = read_check(reviewer.run_audit(370, len(tiles)))
    (cattle,) = estimate_survey(survey).estimates
    assert (cattle.estimate, cattle.lower, cattle.upper) == (300, 300, 300)
    assert recommend_audit_step(audit).next_item_type is None


def test_manually_reviewed_detections_are_excluded_from_audit_sample(survey, reviewer):
    true_positive_ids = reviewer.species.index
    reviewer.review_detections(true_positive_ids[:50])
    draw_check(survey, seed=2)
    audit = read_check(reviewer.run_audit(100, 100))
    assert len(audit.queue) == 320 and not audit.queue.index.isin(true_positive_ids[:50]).any()
    (before,) = estimate_survey(survey).estimates
    reviewer.review_detections(
        true_positive_ids[50:][~true_positive_ids[50:].isin(audit.queue.index[:100])][:60]
    )
    (after,) = estimate_survey(survey).estimates
    # Choosing only true positives says nothing about the total, so the estimate must not rise.
    assert (after.estimate, after.known) == (pytest.approx(before.estimate), before.known + 60)


def test_audit_counts_only_contiguous_responses_and_unsure_widens_interval(survey, reviewer):
    draw_check(survey, seed=3)
    audit = read_check(reviewer.run_audit(120, 100))
    (baseline_estimate,) = estimate_survey(survey).estimates
    decide(audit.results, audit.queue.index[[40]], "unreviewed")
    assert read_check(load_results(survey)).detections_done == 40
    decide(audit.results, audit.queue.index[40:70], "unsure", check=audit)
    assert read_check(load_results(survey)).detections_done == 120
    assert estimate_survey(survey).estimates[0].se > 1.2 * baseline_estimate.se


def test_new_run_invalidates_audit_but_not_frozen_result(survey, reviewer):
    draw_check(survey, seed=4)
    confirmed_count = (reviewer.run_audit(100, 100).animals["review"] == "confirmed").sum()
    before = estimate_survey(survey)
    frozen = freeze_result(survey, "For the director")

    store_mock_detections(survey, get_mock_detections, "second", SIDE_PX + 1)
    survey_estimate = estimate_survey(survey)
    assert (survey_estimate.basis, survey_estimate.confirmed[0].estimate) == (
        "partly reviewed",
        confirmed_count,
    )
    assert any("Draw a new check" in note for note in survey_estimate.notes)
    draw_check(survey, seed=5)
    assert len(read_check(load_results(survey)).queue) == 270

    recomputed = recompute(open_frozen_result(*list_frozen_results(survey)))
    assert recomputed.same and recomputed.estimate.headline == before.headline
    frozen.record.figures["headline"][0]["upper"] += 0.01
    assert not recompute(frozen).same
    with (frozen.directory / "frozen.sqlite").open("ab") as file:
        file.write(b"\0")
    with pytest.raises(SurveyError, match="has changed since it was frozen"):
        recompute(frozen)


def test_audit_and_freeze_require_detection_run(survey, tmp_path):
    add_photos(survey, tmp_path / "flight", PHOTO_CENTRES_M[:2])
    with pytest.raises(SurveyError, match="Find the animals first"):
        draw_check(survey)
    with pytest.raises(SurveyError, match="no estimate to freeze"):
        freeze_result(survey, "Too soon")
    assert list_frozen_results(survey) == []


def test_audit_corrects_survey_without_detections(survey, tmp_path):
    add_photos(survey, tmp_path / "flight", PHOTO_CENTRES_M[:2])
    change_settings(survey, method="total")
    store_mock_detections(survey, lambda photo_index: [])
    cow = {"x1": 9, "y1": 280, "x2": 19, "y2": 290, "image_id": 1, "animal": 0, "species": "cattle"}
    draw_check(survey)
    SimulatedReviewer(survey, pd.DataFrame([cow])).run_audit(100, 100)
    survey_estimate = estimate_survey(survey)
    assert (
        survey_estimate.basis,
        survey_estimate.raw[0].estimate,
        survey_estimate.estimates[0].estimate,
    ) == (
        "corrected",
        0,
        1,
    )
