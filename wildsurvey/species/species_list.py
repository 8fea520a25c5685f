"""A survey's species list, with classes and aliases."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from wildsurvey.detection.species_assignment import choose_class_ids
from wildsurvey.estimation.intervals import ALL_SPECIES, EstimateLevel
from wildsurvey.values import UNNAMED_SPECIES, Floats

_UNLISTED_PRIOR = 0.02
"""Prior odds of a species that the survey's list omits, relative to one that it includes."""
NormalisedName = Annotated[
    str, AfterValidator(lambda text: " ".join(text.split())), Field(max_length=200)
]


class Species(BaseModel):
    """A species list entry: a species or, if `parent` is set, a class of one, such as its pups."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    name: NormalisedName
    scientific: NormalisedName = ""
    parent: NormalisedName = ""
    is_carcass: bool = False
    """Whether this class is the carcasses of `parent`, which are left out of its total."""
    aliases: tuple[NormalisedName, ...] = ()
    """Former names and detector labels."""
    availability: float | None = Field(default=None, ge=0.01, le=1)
    """Fraction of animals visible from the air. A class with None inherits its parent's."""
    availability_se: float = Field(default=0, ge=0, le=0.5)


@dataclass(frozen=True)
class EstimationTarget:
    """A species, class or total to estimate. `members` maps names to their availability entries."""

    name: str
    level: EstimateLevel
    members: Mapping[str, Species]

    @property
    def weights(self) -> dict[str, float]:
        """The weight, 1 / availability, of an observed animal, by member name."""
        return {name: 1 / (entry.availability or 1) for name, entry in self.members.items()}


def build_alias_map(species_list: Sequence[Species]) -> dict[str, str]:
    """Map each case-folded name and alias to its entry's name, for names that a user gives.

    An entry's current name takes precedence over another entry's alias.
    """
    return _map_aliases(species_list) | _map_names(species_list)


def build_label_map(species_list: Sequence[Species]) -> dict[str, str]:
    """Map each case-folded name and alias to its entry's name, for a detector's labels.

    An alias takes precedence, so a renamed species keeps its detections if its old name is reused.
    """
    return _map_names(species_list) | _map_aliases(species_list)


def choose_listed_names(
    probabilities: Floats, classes: Sequence[str], species_list: Sequence[Species]
) -> np.ndarray:
    """Return a listed name or `UNNAMED_SPECIES` for each row of `probabilities` over `classes`.

    Classes that are aliases of one entry are summed. Unlisted classes lose most of their
    probability, unless the list has a species that the model lacks and may take them for.
    """
    aliases, names = build_label_map(species_list), np.array([entry.name for entry in species_list])
    class_names = np.array([aliases.get(name.casefold(), "") for name in classes])
    membership = class_names[:, None] == names
    is_list_known = all(entry.parent or entry.name in class_names for entry in species_list)
    priors = np.where(is_list_known & (class_names == ""), _UNLISTED_PRIOR, 1)
    indices = choose_class_ids(probabilities @ membership / (probabilities @ priors)[:, None])
    return np.append(names, UNNAMED_SPECIES)[indices]


def list_estimation_targets(
    names: Iterable[str], species_list: Sequence[Species]
) -> list[EstimationTarget]:
    """Return a target for each species in `names`, each followed by its classes, then the total.

    A carcass class has a target of its own, but is a member of no other.
    """
    entries = {species_entry.name: species_entry for species_entry in species_list}
    members_by_species: dict[str, dict[str, Species]] = {}
    for name in names:
        entry = entries.get(name) or Species.model_construct(name=name)
        parent = entries.get(entry.parent, entry)
        members_by_species.setdefault(parent.name, {})[name] = (
            entry if entry.availability else parent
        )
    carcass_names = {entry.name for entry in species_list if entry.parent and entry.is_carcass}
    targets, all_members = [], dict[str, Species]()
    for species, members in members_by_species.items():
        live_members = {name: entry for name, entry in members.items() if name not in carcass_names}
        live_members = live_members or {species: entries[species]}
        all_members |= live_members
        targets.append(EstimationTarget(species, "species", live_members))
        targets += [
            EstimationTarget(n, "class", {n: entry}) for n, entry in members.items() if n != species
        ]
    return [*targets, EstimationTarget(ALL_SPECIES, "all", all_members)]


def _map_names(species_list: Sequence[Species]) -> dict[str, str]:
    """Return each species' name by its case-folded name."""
    return {entry.name.casefold(): entry.name for entry in species_list}


def _map_aliases(species_list: Sequence[Species]) -> dict[str, str]:
    """Return each species' name by its case-folded aliases."""
    return {alias.casefold(): entry.name for entry in species_list for alias in entry.aliases}
