import asyncio

import pytest

from tests.hand_flights import build_herd_survey
from wildsurvey.web.server import preloading
from wildsurvey.workflows import results as results_module
from wildsurvey.workflows.surveys import register_survey


class SynchronousThread:
    def __init__(self, target, daemon):
        self.start = target


@pytest.mark.parametrize(("state", "expected_count"), [("large", 1), ("small", 0), ("corrupt", 0)])
def test_preload_latest_survey_loads_only_large_survey(
    survey, tmp_path, monkeypatch, state, expected_count
):
    results, loaded_surveys = build_herd_survey(survey, tmp_path / "flight"), []
    register_survey(survey)
    if state != "small":
        monkeypatch.setattr(results_module, "MIN_STORED_SIZE", 0)
    if state == "corrupt":
        (survey.directory / "survey.sqlite").write_bytes(b"corrupt" * 1000)
    monkeypatch.setattr(preloading, "Thread", SynchronousThread)
    monkeypatch.setattr(
        preloading, "load_results", lambda survey: loaded_surveys.append(survey) or results
    )
    asyncio.run(preloading.preload_latest_survey(None).__aenter__())
    assert loaded_surveys == [survey] * expected_count
