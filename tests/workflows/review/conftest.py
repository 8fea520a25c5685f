import pytest

from tests.audited_surveys import build_transect_survey


@pytest.fixture
def reviewer(survey, tmp_path):
    """A simulated reviewer for a sample count of 300 animals, with recall and precision 0.9."""
    return build_transect_survey(survey, tmp_path / "flight")
