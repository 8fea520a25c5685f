"""Estimate populations from external count tables."""

from collections.abc import Mapping
from pathlib import Path

from wildsurvey.errors import TableError
from wildsurvey.estimation.count_layouts import TableLayout, complete_layout
from wildsurvey.estimation.count_tables import read_count_tables
from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.io.names import normalise_name
from wildsurvey.review.population import estimate_population
from wildsurvey.values import to_list
from wildsurvey.workflows.census.count_dates import validate_single_survey
from wildsurvey.workflows.species import make_species

__all__ = ["TableLayout", "estimate_from_tables"]


def estimate_from_tables(
    units_file: str | Path,
    strata_file: str | Path,
    *,
    units_layout: TableLayout | None = None,
    strata_layout: TableLayout | None = None,
    successive: bool = False,
    availability: Mapping[str, tuple[float, float]] | None = None,
    with_total: bool = False,
) -> list[SpeciesEstimate]:
    """Apply Jolly's method II to a table of unit counts and a table of strata.

    The layouts describe each file's columns. `successive` estimates variance by successive
    differences. `availability` maps species to (visible fraction, standard error). `with_total`
    appends an estimate for all species combined. Raises TableError for an invalid table, a
    table of several surveys, or an unknown species.
    """
    units_file = Path(units_file)
    units_layout = complete_layout(units_file, "units", units_layout or TableLayout())
    validate_single_survey(units_file, units_layout)
    units, strata = read_count_tables(units_file, Path(strata_file), units_layout, strata_layout)
    names = {normalise_name(name): name for name in units["species"].unique() if name}
    if not names:
        raise TableError(
            f"{units_file.name} names no species. Give a row for each species that was "
            "looked for, even if its count is 0."
        )
    species_list = []
    for name, values in (availability or {}).items():
        if len(to_list(values)) != 2:
            raise TableError(
                f"availability of '{name}' must be (proportion, SE), as in (0.8, 0.05)."
            )
        visible_fraction, se = values
        if normalise_name(name) not in names:
            raise TableError(f"{units_file.name} has no '{name}'. Check the species' spelling.")
        species_list.append(
            make_species(
                names[normalise_name(name)], availability=visible_fraction, availability_se=se
            )
        )
    return estimate_population(
        units, strata, species_list=species_list, successive=successive, with_total=with_total
    )
