import pytest

from tests.hand_flights import build_herd_survey, get_herd_detections, store_mock_detections
from tests.outputs import read_export
from wildsurvey.errors import SurveyError
from wildsurvey.workflows import species
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.reviewing import decide
from wildsurvey.workflows.summaries.distribution import compute_species_density, find_herds
from wildsurvey.workflows.surveys import change_settings


@pytest.fixture
def results(survey, tmp_path):
    """Six cattle, spaced 6 to 12 m apart."""
    change_settings(survey, method="total", species=("cattle", "sheep"))
    return build_herd_survey(survey, tmp_path / "flight")


def get_headline_estimates(survey):
    return {
        (estimate.species, estimate.level): estimate.estimate
        for estimate in estimate_survey(survey).headline
    }


def confirm_first_animals(survey, count, name):
    results = load_results(survey)
    decide(results, results.animals.index[:count], "confirmed", name)


def test_species_classes_are_counted_separately_and_in_parent_total(survey, results):
    species.set_species(survey, "cattle", scientific="Bos taurus", availability=0.5)
    species.set_species(survey, " Calf ", parent="CATTLE")
    confirm_first_animals(survey, 2, "calf")
    assert get_headline_estimates(survey) == {
        ("cattle", "species"): 12,
        ("Calf", "class"): 4,
        ("sheep", "species"): 0,
        ("All species", "all"): 12,
    }
    assert b"Bos taurus" in read_export(survey, "estimates.csv")
    assert find_herds(load_results(survey))["size"].tolist() == [6]


def test_rename_species_applies_to_decisions_and_later_runs(survey, results):
    confirm_first_animals(survey, 2, "cattle")
    species.rename_species(survey, "cattle", "African buffalo")
    assert set(store_mock_detections(survey, get_herd_detections, "second").animals["species"]) == {
        "African buffalo"
    }


def test_renamed_species_keeps_detections_when_old_name_is_added(survey, results):
    species.set_species(survey, "cattle", scientific="Bos taurus")
    species.rename_species(survey, "cattle", "buffalo")
    assert species.find_species(survey, "buffalo").scientific == "Syncerus caffer"
    species.add_species(survey, "cattle")
    assert load_results(survey).animals["species"].tolist() == 6 * ["buffalo"]
    confirm_first_animals(survey, 1, "cattle")
    species.rename_species(survey, "cattle", "cow")
    counts = load_results(survey).animals["species"].value_counts()
    assert counts.to_dict() == {"buffalo": 5, "cow": 1}


def test_merge_species_sums_counts_and_remove_species_keeps_decisions(survey, results):
    species.set_species(survey, "goat")
    confirm_first_animals(survey, 3, "goat")
    confirm_first_animals(survey, 1, "sheep")
    species.merge_species(survey, "goat", "sheep")
    assert [entry.name for entry in species.list_species(survey)] == ["cattle", "sheep"]
    species.remove_species(survey, "sheep")
    assert get_headline_estimates(survey)["sheep", "species"] == 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda s: species.rename_species(s, "cattle", "Sheep"), "Merge the two"),
        (lambda s: species.rename_species(s, "zebra", "quagga"), "not on the species list"),
        (lambda s: species.merge_species(s, "sheep", "sheep"), "cannot be merged"),
        (lambda s: species.set_species(s, " "), "needs a name"),
        (lambda s: species.set_species(s, "sheep", parent="sheep"), "cannot be a class"),
        (lambda s: species.set_species(s, "sheep", availability=80), "availability cannot be 80"),
    ],
)
def test_invalid_species_change_leaves_list_unchanged(survey, change, cause):
    change_settings(survey, species=("cattle", "sheep"))
    before = species.list_species(survey)
    with pytest.raises(SurveyError, match=cause):
        change(survey)
    assert species.list_species(survey) == before


def test_herds_follow_gap_setting_and_density_grid_sums_to_count(survey, results):
    change_settings(survey, herd_gap_m=7)
    assert sorted(find_herds(load_results(survey))["size"]) == [1, 1, 2, 2]
    grid = compute_species_density(results, "cattle", 10.0)
    assert grid.animals.sum() == pytest.approx(6)
    assert grid.searched_km2.sum() == pytest.approx(40 * 40 / 1e6, rel=0.01)
    # The herd is in the north of the surveyed area, 12 to 20 m from its edge.
    assert grid.animals.sum(axis=1).tolist()[:3] == pytest.approx([0, 5, 1], abs=1)


def test_density_grid_of_all_species_excludes_carcasses(survey, results):
    species.set_species(survey, "dead cattle", parent="cattle", is_carcass=True)
    decide(load_results(survey), results.animals.index[:2], "confirmed", "dead cattle")
    grids = [compute_species_density(load_results(survey), name) for name in (None, "dead cattle")]
    assert [grid.animals.sum() for grid in grids] == pytest.approx([4, 2])


def test_species_list_limits_names_without_a_new_detection_run(survey, results):
    probabilities = {"cattle": 0.8, "buffalo": 0.19, "kob": 0.01}
    store_mock_detections(survey, get_herd_detections, "second", probabilities=probabilities)
    for listed, expected in [
        (("kob", "Buffalo"), "Buffalo"),
        (("seal",), "animal"),
        (None, "cattle"),
    ]:
        change_settings(survey, species=listed)
        assert load_results(survey).animals["species"].tolist() == 6 * [expected]


def test_rename_species_takes_a_detector_class_only_while_it_has_no_animals(survey, results):
    change_settings(survey, species=None)
    species.rename_species(survey, "cattle", "buffalo")
    assert load_results(survey).animals["species"].tolist() == 6 * ["buffalo"]
    assert [entry.name for entry in species.list_species(survey)].count("buffalo") == 1
    with pytest.raises(SurveyError, match="in use already"):
        species.rename_species(survey, "sheep", "buffalo")
