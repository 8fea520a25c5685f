"""A manual count needs no detector."""

import numpy as np
import pytest

from tests.files import write_raster
from wildsurvey.errors import ModelError
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.detecting import detect_animals
from wildsurvey.workflows.drawing import draw_manual_count
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.flights import set_mosaic_crs
from wildsurvey.workflows.freezing import list_frozen_results, open_frozen_result
from wildsurvey.workflows.importing import add_imagery
from wildsurvey.workflows.reports.methods import describe_methods
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import add_animals, finish_tiles
from wildsurvey.workflows.summaries.next_steps import assess_progress
from wildsurvey.workflows.surveys import change_settings


def test_manual_count_gives_estimate_when_model_is_missing(survey, tmp_path):
    pixels = np.full((300, 400, 3), 90, np.uint8)
    pixels[:, 200:] = 0
    add_imagery(survey, [write_raster(tmp_path / "mosaic.tif", pixels, nodata=0)])
    change_settings(survey, model=str(tmp_path / "missing"), species=("kob",))
    with pytest.raises(ModelError):
        detect_animals(survey)

    draw_manual_count(survey, seed=1)
    audit = read_check(results := load_results(survey))
    assert assess_progress(results).stages == {
        "Imagery": True,
        "Manual count": False,
        "Report": False,
    }
    assert [result.status for result in estimate_survey(survey).species_results] == ["minimum"]
    boxes = [(20 + 30 * index, 50, 40 + 30 * index, 70) for index in range(4)]
    add_animals(results, results.images.index[0], boxes, "kob")
    finish_tiles(audit, range(len(audit.stored.tiles)))

    survey_estimate = estimate_survey(survey)
    (result,) = survey_estimate.species_results
    assert (result.status, result.value) == ("estimate", 4)
    assert survey_estimate.searched_km2 == pytest.approx(200 * 300 * 0.04**2 / 1e6, rel=0.05)
    methods = " ".join(describe_methods(load_results(survey), survey_estimate))
    assert "No detector was used." in methods and "detector had not counted" not in methods


def test_quotable_count_is_frozen_before_mosaic_gets_crs(survey, tmp_path):
    pixels = np.full((300, 400, 3), 90, np.uint8)
    add_imagery(survey, [write_raster(tmp_path / "mosaic.tif", pixels, crs=None)])
    change_settings(survey, species=("kob",))
    draw_manual_count(survey, seed=1)
    audit = read_check(results := load_results(survey))
    add_animals(results, results.images.index[0], [(20, 50, 40, 70)], "kob")
    finish_tiles(audit, range(len(audit.stored.tiles)))

    set_mosaic_crs(survey, "EPSG:32736")
    frozen = open_frozen_result(*list_frozen_results(survey))
    assert frozen.record.reported == ["kob: 1 (complete count, all reviewed)"]
