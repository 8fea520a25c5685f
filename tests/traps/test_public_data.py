import json

import pytest

from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study


def test_visit_counts_match_camtrapr(survey, shared_data):
    expected = json.loads((shared_data / "statistics/station-visits/expected.json").read_text())
    assert (
        add_traps(survey, [shared_data / expected["images"]]).added == expected["computed_images"]
    )
    study = load_study(survey)

    def count_visits(gap_minutes):
        species = study.find_visits(gap_minutes)["species"].astype(str)
        assert "UNID" not in set(species)  # An unidentified animal is no species.
        return species[species != "animal"].value_counts().to_dict()

    assert count_visits(60) == expected["gap_60_min"]["by_species"]
    assert count_visits(8) == expected["computed_gap_8_min_since_last_record"]["by_species"]
    assert count_visits(1) == expected["computed_gap_1_min_since_last_record"]["by_species"]
    assert len(study.find_visits(60)) == expected["gap_60_min_total_with_unid"]
    assert sum(count_visits(0).values()) == expected["gap_0_min_total"]


@pytest.mark.parametrize(
    ("source", "photos", "timed"),
    [
        ("camtrap-dp", 423, 423),
        ("wildlife-insights/cajambre.zip", 5253, 5253),
        ("ena24", 21, 1),
        ("ena24/md_annotations.json", 21, 1),
        ("makes", 9, 9),
        ("one-site", 544, 0),
    ],
)
def test_add_traps_imports_every_photo_of_public_sources(
    survey, shared_data, source, photos, timed
):
    report = add_traps(survey, [shared_data / "traps" / source])
    assert (report.added, report.skipped) == (photos, [])
    assert load_study(survey).photos["time"].count() == timed
