"""The built-in species lists."""

import re

import pytest

from wildsurvey.errors import SurveyError
from wildsurvey.networks.model_files import read_model_info
from wildsurvey.resources import DEFAULT_MODEL
from wildsurvey.species.regions import (
    REGIONS,
    find_scientific_name,
    find_taxon,
    list_region_species,
    map_species_to_groups,
)


@pytest.mark.parametrize("region", REGIONS)
def test_region_names_resolve_to_distinct_well_formed_taxa(region):
    species = list_region_species(region)
    assert len(set(species.values())) == len(species) >= 50
    for name, scientific_name in species.items():
        assert re.fullmatch(r"[A-Z][a-z]+( [a-z]+)?", scientific_name)
        assert find_taxon(name) is find_taxon(scientific_name)
        assert (find_taxon(name).rank == "species") == (" " in scientific_name)


@pytest.mark.parametrize("region", REGIONS)
def test_every_group_has_a_scientific_name(region):
    groups = map_species_to_groups(list_region_species(region))
    assert len(groups) > 20
    assert all(map(find_scientific_name, groups.values()))


def test_map_species_to_groups_uses_listed_name_of_group():
    species = {"Reh": "Capreolus capreolus", "Hirsche": "Cervidae", "stoat": "", "saola": ""}
    expected = {"Reh": "Hirsche", "Hirsche": "Hirsche", "stoat": "mustelid"}
    assert map_species_to_groups(species) == expected


def test_every_aerial_detector_class_has_a_scientific_name():
    names = {name: find_scientific_name(name) for name in read_model_info(DEFAULT_MODEL).classes}
    assert all(names.values())
    assert (names["kob"], names["zebra"], names["bird"]) == ("Kobus kob", "Equus", "Aves")


def test_find_scientific_name_accepts_synonyms_and_rejects_ambiguous_names():
    assert find_scientific_name("Mountain_Lion") == "Puma concolor"
    assert find_scientific_name("white tailed deer") == "Odocoileus virginianus"
    assert find_scientific_name("elk") == find_scientific_name("") == ""


def test_list_region_species_normalises_region_and_rejects_unknown():
    assert list_region_species("north-america")["coyote"] == "Canis latrans"
    with pytest.raises(SurveyError, match="Europe, Africa, North America"):
        list_region_species("Asia")
