"""Built-in species lists with scientific names, shared by aerial and camera-trap surveys."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wildsurvey.errors import SurveyError

REGIONS = ("Europe", "Africa", "North America")


@dataclass(frozen=True)
class Taxon:
    """A row of `taxa.csv`. A common name that covers several species has their common taxon."""

    name: str
    scientific: str
    rank: str
    """Darwin Core `taxonRank` of `scientific`."""
    regions: tuple[str, ...]
    """Empty for a name that is only a group, or a class of the aerial detector."""
    synonyms: tuple[str, ...]
    group: str
    """The `name` of a higher taxon whose members are easily confused, or ""."""
    synsets: tuple[range, ...]
    """WordNet 3.0 offsets of its ImageNet-22k classes, or else of its most similar relatives'."""


def list_region_species(region: str) -> dict[str, str]:
    """Return the scientific name of each species of `region`, keyed by common name.

    `region` is one of `REGIONS`, in any case and with a space, hyphen or underscore between words.
    Raises SurveyError for any other value.
    """
    key = _normalise_name(region)
    taxa = [taxon for taxon in _read_taxa() if key in map(_normalise_name, taxon.regions)]
    if not taxa:
        raise SurveyError(f"Unknown region {region!r}. Choose one of: {', '.join(REGIONS)}.")
    return {taxon.name: taxon.scientific for taxon in taxa}


def find_taxon(name: str) -> Taxon | None:
    """Return the taxon with this common name, synonym or scientific name, ignoring case, or None.

    A name whose meaning depends on the region, such as "elk" or "fox", returns None.
    """
    return _index_taxa().get(_normalise_name(name))


def find_scientific_name(name: str) -> str:
    """Return the scientific name of `find_taxon(name)`, or "" if there is no such taxon."""
    return taxon.scientific if (taxon := find_taxon(name)) else ""


def find_listed_taxa(species: Mapping[str, str]) -> list[Taxon | None]:
    """Return the taxon of each entry of `species`, which maps names to scientific names.

    The scientific name identifies an entry whose name is a code or is in another language.
    """
    return [find_taxon(scientific) or find_taxon(name) for name, scientific in species.items()]


def map_species_to_groups(species: Mapping[str, str]) -> dict[str, str]:
    """Return the group name of each entry of `species` that has one, such as "deer" for "roe deer".

    If a group is itself listed, its name in `species` is used.
    """
    taxa = {
        name: taxon for name, taxon in zip(species, find_listed_taxa(species), strict=True) if taxon
    }
    listed_names = {taxon.name: name for name, taxon in taxa.items()}
    return {
        name: listed_names.get(taxon.group, taxon.group)
        for name, taxon in taxa.items()
        if taxon.group
    }


def _parse_range(text: str) -> range:
    """Parse an integer, or an inclusive range such as "3-5"."""
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def _normalise_name(name: str) -> str:
    return " ".join(name.replace("_", " ").replace("-", " ").split()).casefold()


@cache
def _read_taxa() -> list[Taxon]:
    with Path(__file__).with_name("taxa.csv").open(encoding="utf-8", newline="") as file:
        return [
            Taxon(
                row["name"],
                row["scientific"],
                row["rank"],
                tuple(filter(None, row["regions"].split("|"))),
                tuple(filter(None, row["synonyms"].split("|"))),
                row["group"],
                tuple(map(_parse_range, row["synsets"].split("|"))),
            )
            for row in csv.DictReader(file)
        ]


@cache
def _index_taxa() -> dict[str, Taxon]:
    """Return the taxa by normalised common name, scientific name and synonym."""
    return {
        _normalise_name(name): taxon
        for taxon in _read_taxa()
        for name in (taxon.name, taxon.scientific, *taxon.synonyms)
    }
