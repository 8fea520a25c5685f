"""Validation of the withheld species in the report settings."""

import pytest

from wildsurvey.errors import SurveyError
from wildsurvey.store.documents import write_document
from wildsurvey.workflows.covers import ReportSettings, change_cover, read_report_settings
from wildsurvey.workflows.species import rename_species
from wildsurvey.workflows.surveys import change_settings


@pytest.fixture(autouse=True)
def set_species_list(survey):
    change_settings(survey, species=("Black rhino", "seal"))
    rename_species(survey, "seal", "fur seal")


@pytest.mark.parametrize(
    ("withheld", "expected_names"),
    [
        (["black RHINO", "Black rhino"], ("Black rhino",)),
        ("fur seal", ("fur seal",)),
        (["SEAL", "animal"], ("fur seal", "animal")),
        ([], ()),
    ],
)
def test_change_cover_resolves_withheld_names(survey, withheld, expected_names):
    change_cover(survey, withheld=withheld)
    assert read_report_settings(survey).withheld == expected_names


def test_change_cover_rejects_unknown_species_and_stores_nothing(survey):
    with pytest.raises(SurveyError, match=r"no species 'black rino'.*Black rhino, fur seal"):
        change_cover(survey, park="Kafue", withheld=["fur seal", "black rino"])
    assert read_report_settings(survey) == ReportSettings()


def test_stored_unknown_species_does_not_block_changes(survey):
    write_document(survey, ReportSettings(withheld=("pangolin",)))
    change_cover(survey, park="Kafue")
    change_cover(survey, withheld=[*read_report_settings(survey).withheld, "fur seal"])
    assert read_report_settings(survey) == ReportSettings(
        park="Kafue", withheld=("pangolin", "fur seal")
    )
